"""From a grid of cells to a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import polars as pl

from kmeans_gui.data.table import AsideRow, Table
from kmeans_gui.engine.kernels.threads import parallel_map
from kmeans_gui.files.formats.grid import Grid
from kmeans_gui.files.layout.body import Body
from kmeans_gui.files.layout.columns import column_names, table_of, with_rows_kept, with_side_notes
from kmeans_gui.files.layout.exported import WAS_HIDDEN
from kmeans_gui.files.layout.gathering import Draft, declared_draft, draft_of, is_blank
from kmeans_gui.files.layout.matrix import with_whole_triangle
from kmeans_gui.files.layout.notices import notices
from kmeans_gui.files.options import NO_COLUMN, NO_HEADER, ReadOptions
from kmeans_gui.text import Text

_FEWEST_FOR_THREADS = 50_000  # rows; the work on a shorter column is mostly Python's


@dataclass(frozen=True, eq=False)
class Reading:
    table: Table
    options: ReadOptions  # as decided; None where a choice doesn't arise, such as the encoding of a workbook
    notices: list[Text] = field(default_factory=list)
    header_rows: tuple[int, ...] = ()  # of the sheet, from 0
    sheet_columns: tuple[int, ...] = ()  # the sheet's column for each of the table's
    sheet_names: tuple[str, ...] = ()  # of the workbook, if only one of them was read

    @property
    def aside(self) -> dict[int, str]:
        """The reason for each of the sheet's other rows that is not a record."""
        return {row.number - 1: row.reason for row in self.table.aside}

    @property
    def has_header(self) -> bool:
        return self.options.header_row != NO_HEADER


def read_grid(grid: Grid) -> Reading:
    grid = with_whole_triangle(grid)
    body = Body(grid)
    top, columns = body.top, body.records().get_columns()
    header, stated = ([*cells, *[""] * len(columns)] for cells in (top.names, body.full_marks))
    kept = tuple(index for index, cells in enumerate(columns) if header[index] or not is_blank(cells))
    has_header = bool(top.header_rows)
    names = column_names([header[index] for index in kept], has_header)
    named = [(index, name, columns[index]) for index, name in zip(kept, names, strict=True)]
    each = parallel_map if len(body.rows) >= _FEWEST_FOR_THREADS else map
    drafts = list(each(lambda column: _draft(grid, *column), named))
    if has_header:
        drafts = with_side_notes(drafts, kept, header)
    full_marks = [stated[index] or grid.full_marks.get(header[index], "") for index in kept]
    table = _with_aside(table_of(drafts, full_marks, grid, has_header), grid, body, kept)
    hidden = [row + 1 for row in body.rows[np.isin(body.rows, list(grid.hidden_rows))].tolist()]
    table = with_rows_kept(table, grid.options)
    options = _as_decided(grid.options, table, top.header_rows)
    return Reading(table, options, notices(table, grid, hidden, has_header), top.header_rows, kept)


def _draft(grid: Grid, index: int, name: str, cells: pl.Series) -> Draft:
    draft = declared_draft(name, cells, grid.declared[index]) if grid.declared else draft_of(name, cells)
    is_hidden = (index in grid.hidden_columns or name.endswith(WAS_HIDDEN)) and draft.column.numeric
    return replace(draft, column=replace(draft.column, reason="hidden")) if is_hidden else draft


def _with_aside(table: Table, grid: Grid, body: Body, columns: Sequence[int]) -> Table:
    """Ids go to the records and the rows set aside alike, in the file's order, so that each has a place to go to."""
    if not body.aside:
        return table
    rows = sorted(body.aside)
    ids = np.searchsorted(body.rows, rows) + np.arange(len(rows))
    aside = tuple(
        AsideRow(row + 1, row_id, body.aside[row], {key: cell for key, cell in enumerate(cells) if cell})
        for row, row_id, cells in zip(rows, ids.tolist(), grid.cells[rows, list(columns)].rows(), strict=True)
    )
    count = len(table) + len(rows)
    return replace(table, ids=pl.Series(np.delete(np.arange(count, dtype=np.int64), ids)), next_id=count, aside=aside)


def _as_decided(options: ReadOptions, table: Table, header_rows: tuple[int, ...]) -> ReadOptions:
    def name(index: int | None) -> str:
        return NO_COLUMN if index is None else table.columns[index].name

    return replace(
        options,
        decimal=options.decimal or next((c.decimal for c in table.columns if c.is_feature), "."),
        header_row=header_rows[0] + 1 if header_rows else NO_HEADER,
        columns=tuple(column.name for column in table.columns if column.used),
        name_column=name(table.name_column),
        known_column=name(table.known_column),
    )
