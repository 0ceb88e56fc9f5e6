"""The one reader of tables, for files and pasted cells."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import polars as pl

from kmeans_gui.data.blocks import Block
from kmeans_gui.data.numbers import are_numbers
from kmeans_gui.data.table import Table
from kmeans_gui.files.formats.delimited import sheet_of_file, sheet_of_text
from kmeans_gui.files.formats.sheet import Cells, Sheet, frame_of, widened
from kmeans_gui.files.layout.body import Body
from kmeans_gui.files.layout.columns import distinct_names, table_of, with_side_notes
from kmeans_gui.files.layout.gathering import TextNeeded, gathered
from kmeans_gui.files.layout.header import HEAD_ROWS
from kmeans_gui.files.layout.notices import notices
from kmeans_gui.files.layout.row_kinds import Rows
from kmeans_gui.files.limits import check_bytes, check_columns
from kmeans_gui.files.options import AUTOMATIC, NO_COLUMN, NO_HEADER, NO_SEPARATOR, SPACES, Ambiguous, ReadOptions
from kmeans_gui.text import InputError, Text

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, eq=False)
class Reading:
    table: Table
    options: ReadOptions  # as decided; None where a choice doesn't arise, such as the encoding of a workbook
    notices: list[Text] = field(default_factory=list)
    header_rows: tuple[int, ...] = ()  # of the sheet, from 0
    aside: Mapping[int, str] = field(default_factory=dict)  # the sheet's other rows that are not records
    sheet_columns: tuple[int, ...] = ()  # the sheet's column for each of the table's
    # After a lean reading, the table's cells in batches, read from the file again.
    cells: Cells | None = None

    @property
    def has_header(self) -> bool:
        return self.options.header_row != NO_HEADER


def read_table(
    path: Path, options: ReadOptions = AUTOMATIC, lean: bool = False, under_way: Callable[[], object] = lambda: None
) -> Reading:
    """A `lean` reading saves time and memory: in its table, plain numbers past the first rows have blank cells.

    `under_way` is called once the header is found. What is left to do then seldom needs the interpreter.
    """
    with naming(path):
        stamp = _stamp(path)
        sheet = open_sheet(path, options)
        body = Body(sheet)
        under_way()
        if lean and not sheet.in_workbook:
            with suppress(TextNeeded):
                reading = read_body(body, lean=True)
                return replace(reading, cells=partial(_read_again, path, stamp, body, reading.sheet_columns))
        return read_body(body)


def read_pasted(text: str) -> Reading:
    return read_body(Body(sheet_of_text(text, ReadOptions(separator="\t" if "\t" in text else None))))


def pasted_cells(text: str) -> Block:
    """The raw columns. Spreadsheets part cells with tabs; text without any is split only if that yields numbers."""
    if "\t" not in text:
        with suppress(Ambiguous):
            sheet = sheet_of_text(text, AUTOMATIC)
            head = sheet.head(10).cells
            numbers = [are_numbers(column).any() for column in head.get_columns()]
            if any(numbers) and (sheet.options.separator != SPACES or sum(numbers) > 1):
                return _grid(sheet)
    return _grid(sheet_of_text(text, ReadOptions(separator="\t" if "\t" in text else NO_SEPARATOR)))


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name before whatever goes wrong in reading it."""
    try:
        yield
    except Ambiguous as error:
        raise Ambiguous("{name}: {problem}", name=path.name, problem=error.text, option=error.option) from None
    except InputError as error:
        raise InputError("{name}: {problem}", name=path.name, problem=error.text) from None
    except FileNotFoundError:
        raise InputError("There is no file {name}.", name=path) from None
    except OSError as error:
        raise InputError("{name} could not be read: {cause}.", name=path.name, cause=error.strerror or error) from None


def open_sheet(path: Path, options: ReadOptions) -> Sheet:
    """The kind of file is told by its content: some programs call their text files .xls."""
    check_bytes(path.stat().st_size)
    if not path.is_file():
        raise InputError("It is a folder, a pipe or a device, not a file. Save the table as a file first.")
    with path.open("rb") as raw:
        signature = raw.read(4)
    if signature not in (_ZIP, _OLE):
        return sheet_of_file(path, options)

    from kmeans_gui.files.formats.workbook import sheets_of  # only workbooks need its library

    best, best_merit = None, -1
    for sheet in sheets_of(path, signature == _ZIP, options):
        if (merit := _merit(sheet)) > best_merit:
            best, best_merit = sheet, merit
        if merit == 3:
            break
    if best is None:
        raise InputError("It is empty.")
    return best


def read_body(body: Body, lean: bool = False) -> Reading:
    sheet, top = body.sheet, body.top
    gatherers = gathered(body.batches, lean)
    header, stated = ([*cells, *[""] * len(gatherers)] for cells in (top.names, body.full_marks))
    kept = tuple(index for index, gatherer in enumerate(gatherers) if header[index] or not gatherer.is_blank())
    has_header = bool(top.header_rows)
    names = distinct_names([header[index] for index in kept], has_header)
    drafts = [gatherers[index].draft(name) for index, name in zip(kept, names, strict=True)]
    if has_header:
        drafts = with_side_notes(drafts, kept, header)
    table = table_of(drafts, [stated[index] for index in kept], sheet, has_header)
    options = _as_decided(sheet.options, table, top.header_rows)
    return Reading(table, options, notices(table, sheet, body.aside, has_header), top.header_rows, body.aside, kept)


def _merit(sheet: Sheet) -> int:
    """3 for a table of numbers, 2 for a few such as a cover sheet has, 1 for text alone and 0 for nothing."""
    head = sheet.head(HEAD_ROWS).cells
    if not head.height:
        return 0
    numbers = Rows.of(head).number
    if (numbers.sum(axis=1) > 1).sum() > 1 or numbers.sum(axis=0).max() > 5:
        return 3
    return 2 if numbers.any() else 1


def _as_decided(options: ReadOptions, table: Table, header_rows: tuple[int, ...]) -> ReadOptions:
    def name(index: int | None) -> str:
        return NO_COLUMN if index is None else table.columns[index].name

    return replace(
        options,
        decimal=options.decimal or next((c.decimal for c in table.columns if c.used and c.numeric), "."),
        header_row=header_rows[0] + 1 if header_rows else NO_HEADER,
        columns=tuple(column.name for column in table.columns if column.used),
        name_column=name(table.name_column),
        known_column=name(table.known_column),
    )


def _grid(sheet: Sheet) -> Block:
    batches = list(sheet.batches({}))
    width = max((max(batch.lengths, default=0) or batch.cells.width for batch in batches), default=0)
    check_columns(width)
    if not width:
        raise InputError("There are no cells to paste.")
    return pl.concat([widened(batch.cells, width) for batch in batches]).get_columns()


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _read_again(path: Path, stamp: tuple[int, int], body: Body, kept: Sequence[int]) -> Iterator[pl.DataFrame]:
    with naming(path):
        for cells in body.batches({}):
            if _stamp(path) != stamp:
                raise InputError("It changed while it was being used. Try again.")
            columns = widened(cells, kept[-1] + 1).get_columns()
            yield frame_of(columns[index] for index in kept)
