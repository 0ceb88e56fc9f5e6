"""From a grid of cells to a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from kmeans_gui.data.table import Table
from kmeans_gui.files.formats.grid import Grid
from kmeans_gui.files.layout.body import Body
from kmeans_gui.files.layout.columns import distinct_names, table_of, with_side_notes
from kmeans_gui.files.layout.gathering import draft_of, is_blank
from kmeans_gui.files.layout.header import HEAD_ROWS
from kmeans_gui.files.layout.notices import notices
from kmeans_gui.files.layout.row_kinds import Rows
from kmeans_gui.files.options import NO_COLUMN, NO_HEADER, ReadOptions
from kmeans_gui.text import InputError, Text

_NOTHING, _TEXT_ALONE, _A_FEW_NUMBERS, _A_TABLE = range(4)
_LIST_LENGTH = 6  # a lone column of fewer numbers may be a cover sheet's


@dataclass(frozen=True, eq=False)
class Reading:
    table: Table
    options: ReadOptions  # as decided; None where a choice doesn't arise, such as the encoding of a workbook
    notices: list[Text] = field(default_factory=list)
    header_rows: tuple[int, ...] = ()  # of the sheet, from 0
    aside: Mapping[int, str] = field(default_factory=dict)  # the sheet's other rows that are not records
    sheet_columns: tuple[int, ...] = ()  # the sheet's column for each of the table's

    @property
    def has_header(self) -> bool:
        return self.options.header_row != NO_HEADER


def read_grid(grid: Grid) -> Reading:
    body = Body(grid)
    top, columns = body.top, body.records().get_columns()
    header, stated = ([*cells, *[""] * len(columns)] for cells in (top.names, body.full_marks))
    kept = tuple(index for index, cells in enumerate(columns) if header[index] or not is_blank(cells))
    has_header = bool(top.header_rows)
    names = distinct_names([header[index] for index in kept], has_header)
    drafts = [draft_of(name, columns[index]) for index, name in zip(kept, names, strict=True)]
    if has_header:
        drafts = with_side_notes(drafts, kept, header)
    table = table_of(drafts, [stated[index] for index in kept], grid, has_header)
    options = _as_decided(grid.options, table, top.header_rows)
    return Reading(table, options, notices(table, grid, body.aside, has_header), top.header_rows, body.aside, kept)


def best_sheet(grids: Iterable[Grid]) -> Grid:
    """The first that holds a table, or else the most like one."""
    best, best_merit = None, -1
    for grid in grids:
        if (merit := _merit(grid)) == _A_TABLE:
            return grid
        if merit > best_merit:
            best, best_merit = grid, merit
    if best is None:
        raise InputError("It is empty.")
    return best


def _merit(grid: Grid) -> int:
    head = grid.cells.head(HEAD_ROWS)
    if not head.height:
        return _NOTHING
    numbers = Rows.of(head).number
    rows_of_numbers = (numbers.sum(axis=1) > 1).sum()
    if rows_of_numbers > 1 or numbers.sum(axis=0).max() >= _LIST_LENGTH:
        return _A_TABLE
    return _A_FEW_NUMBERS if numbers.any() else _TEXT_ALONE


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
