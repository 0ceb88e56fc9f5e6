"""The one reader of tables, for files and pasted cells."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from kmeans_gui.data.blocks import Block
from kmeans_gui.data.numbers import are_numbers
from kmeans_gui.data.words import words
from kmeans_gui.files.formats.arff import arff_grid, is_arff
from kmeans_gui.files.formats.decoding import as_utf8, find_encoding
from kmeans_gui.files.formats.delimited import delimited_grid
from kmeans_gui.files.formats.grid import Grid, widened
from kmeans_gui.files.formats.parquet import parquet_grid
from kmeans_gui.files.layout.sheets import best_sheet
from kmeans_gui.files.layout.table import Reading as Reading
from kmeans_gui.files.layout.table import read_grid
from kmeans_gui.files.limits import check_bytes, check_columns
from kmeans_gui.files.options import ALL_SHEETS, AUTOMATIC, NO_SEPARATOR, SPACES, Ambiguous, ReadOptions
from kmeans_gui.files.sheets import Sheet, stacked_sheets
from kmeans_gui.text import InputError, Text

_ZIP, _OLE, _PARQUET = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"PAR1\x15"
_SPSS = (b"$FL2", b"$FL3")
_STATA = re.compile(rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01")  # older files begin with a version and a byte order
_SIGNATURE_BYTES = 16
_TELLING_ROWS = 10
_MOST_NAMED = 5


def read_table(path: Path, options: ReadOptions = AUTOMATIC) -> Reading:
    with naming(path):
        return read_grids(*open_grids(path, options))


def open_grids(path: Path, options: ReadOptions) -> tuple[list[Grid], ReadOptions]:
    """One grid or, where the options that come back ask for all the sheets, one for each.

    The kind of file is told by its content: some programs call their text files .xls.
    """
    check_bytes(path.stat().st_size)
    if not path.is_file():
        raise InputError("It is a folder, a pipe or a device, not a file. Save the table as a file first.")
    with path.open("rb") as raw:
        signature = raw.read(_SIGNATURE_BYTES)
    if not signature.startswith((_ZIP, _OLE)):
        return [_only_grid(path, signature, options)], replace(options, sheet=None)

    from kmeans_gui.files.formats.workbook import Workbook  # each format's library loads only when it is needed

    book = Workbook(path, zipped=signature.startswith(_ZIP))
    options = replace(options, sheet=None if options.sheet is None else book.sheet_meant_by(options.sheet))
    grids = book.grids(options)
    return list(grids) if options.sheet == ALL_SHEETS else [best_sheet(grids)], options


def read_grids(grids: Sequence[Grid], options: ReadOptions) -> Reading:
    return _read_all(grids, options) if options.sheet == ALL_SHEETS else _read_one(grids[0])


def read_pasted(text: str) -> Reading:
    return read_grid(_pasted_grid(text, "\t" if "\t" in text else None))


def pasted_cells(text: str) -> Block:
    """The raw columns. Spreadsheets part cells with tabs; text without any is split only if that yields numbers."""
    if "\t" not in text:
        with suppress(Ambiguous):
            grid = _pasted_grid(text, None)
            numbers = [are_numbers(column).any() for column in grid.cells.head(_TELLING_ROWS).get_columns()]
            if any(numbers) and (grid.options.separator != SPACES or sum(numbers) > 1):
                return _block(grid)
    return _block(_pasted_grid(text, "\t" if "\t" in text else NO_SEPARATOR))


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name before whatever goes wrong in reading it."""
    try:
        with _within(path.name):
            yield
    except FileNotFoundError:
        raise InputError("There is no file {name}.", name=path) from None
    except OSError as error:
        raise InputError("{name} could not be read: {cause}.", name=path.name, cause=error.strerror or error) from None


@contextmanager
def _within(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        kept = {field: value for field, value in error.text.fields.items() if field in ("option", "samples")}
        error.text = Text("{name}: {problem}", name=name, problem=error.text, **kept)
        raise


def _only_grid(path: Path, signature: bytes, options: ReadOptions) -> Grid:
    if signature.startswith(_PARQUET):
        return parquet_grid(path, options)
    if signature.startswith(_SPSS) or _STATA.match(signature):
        from kmeans_gui.files.formats.labelled import labelled_grid

        return labelled_grid(path, signature.startswith(_SPSS), options)
    text = path.read_bytes()
    encoding = options.encoding or find_encoding(text)
    text, options = as_utf8(text, encoding), replace(options, encoding=encoding)
    return arff_grid(text, options) if is_arff(text) else delimited_grid(text, options)


def _read_one(grid: Grid) -> Reading:
    reading = read_grid(grid)
    notices = [*grid.notices, *_about_formulas(grid, reading), *reading.notices]
    return replace(reading, notices=notices, sheet_names=grid.sheet_names)


def _read_all(grids: Sequence[Grid], options: ReadOptions) -> Reading:
    """Each sheet has its own titles and footers. Rows and columns are chosen in the whole table."""
    sheets, remarks = [], []
    for grid in grids:
        own = replace(grid.options, columns=None, name_column=None, known_column=None, keep_rows=None)
        if (grid.cells != "").sum_horizontal().gt(0).sum() > 1:  # a header and a row, at the least
            with _within(str(own.sheet)):
                reading = read_grid(replace(grid, options=own))
                remarks += _about_formulas(grid, reading)
            sheets.append(Sheet(grid, reading.table))
    if not sheets:
        raise InputError("It is empty.")
    whole = stacked_sheets(sheets, options)
    return replace(whole, notices=[*remarks, *whole.notices])


def _about_formulas(grid: Grid, reading: Reading) -> list[Text]:
    """Formulas with no saved result are refused among the records, unless their column would not be used anyway."""
    columns, aside = [], reading.aside
    for place, column in zip(reading.sheet_columns, reading.table.columns, strict=True):
        rows = grid.uncalculated.get(place, ())
        if any(row not in aside and row < grid.cells.height for row in rows):
            columns.append(column)
    if not columns:
        return []
    problem = InputError(
        "The formulas in {names} were saved without their results. "
        "Open the file in a spreadsheet program, let it calculate, and save it again.",
        names=[column.name for column in columns[:_MOST_NAMED]],
    )
    if grid.options.columns is None:
        needed = not all(words("columns", "total").make_up(column.name) for column in columns)
    else:
        needed = any(column.used for column in columns)
    if needed:
        raise problem
    return [problem.text]


def _pasted_grid(text: str, separator: str | None) -> Grid:
    return delimited_grid(as_utf8(text.encode(errors="replace"), "utf_8"), ReadOptions(separator=separator))


def _block(grid: Grid) -> Block:
    if not grid.cells.height:
        raise InputError("There are no cells to paste.")
    check_columns(width := int(grid.lengths.max()))
    return widened(grid.cells, width).get_columns()
