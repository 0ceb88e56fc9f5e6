"""The one reader of tables, for files and pasted cells."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from kmeans_gui.data.blocks import Block
from kmeans_gui.data.numbers import are_numbers
from kmeans_gui.files.formats.decoding import as_utf8, find_encoding
from kmeans_gui.files.formats.delimited import delimited_grid
from kmeans_gui.files.formats.grid import Grid, widened
from kmeans_gui.files.layout.table import Reading as Reading
from kmeans_gui.files.layout.table import best_sheet, read_grid
from kmeans_gui.files.limits import check_bytes, check_columns
from kmeans_gui.files.options import AUTOMATIC, NO_SEPARATOR, SPACES, Ambiguous, ReadOptions
from kmeans_gui.text import InputError

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TELLING_ROWS = 10


def read_table(path: Path, options: ReadOptions = AUTOMATIC) -> Reading:
    with naming(path):
        return read_grid(open_grid(path, options))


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
        yield
    except Ambiguous as error:
        raise Ambiguous("{name}: {problem}", name=path.name, problem=error.text, option=error.option) from None
    except InputError as error:
        raise InputError("{name}: {problem}", name=path.name, problem=error.text) from None
    except FileNotFoundError:
        raise InputError("There is no file {name}.", name=path) from None
    except OSError as error:
        raise InputError("{name} could not be read: {cause}.", name=path.name, cause=error.strerror or error) from None


def open_grid(path: Path, options: ReadOptions) -> Grid:
    """The kind of file is told by its content: some programs call their text files .xls."""
    check_bytes(path.stat().st_size)
    if not path.is_file():
        raise InputError("It is a folder, a pipe or a device, not a file. Save the table as a file first.")
    with path.open("rb") as raw:
        signature = raw.read(4)
    if signature not in (_ZIP, _OLE):
        data = path.read_bytes()
        encoding = options.encoding or find_encoding(data)
        return delimited_grid(as_utf8(data, encoding), replace(options, encoding=encoding))

    from kmeans_gui.files.formats.workbook import sheets_of  # only workbooks need its library

    return best_sheet(sheets_of(path, signature == _ZIP, options))


def _pasted_grid(text: str, separator: str | None) -> Grid:
    return delimited_grid(as_utf8(text.encode(errors="replace"), "utf_8"), ReadOptions(separator=separator))


def _block(grid: Grid) -> Block:
    if not grid.cells.height:
        raise InputError("There are no cells to paste.")
    check_columns(width := int(grid.lengths.max()))
    return widened(grid.cells, width).get_columns()
