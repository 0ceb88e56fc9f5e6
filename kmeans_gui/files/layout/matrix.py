"""Knowing a table of distances, whose blank half, zeros and sums would mislead every other rule."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.data.table import Column
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.files.formats.grid import Grid, blanks, frame_of, frame_of_rows, widened
from kmeans_gui.files.layout.row_kinds import Rows

_CORNER = 40  # so many rows and columns show what the table is
_SMALLEST = 3
_MOST_RESULTS = 8  # columns that exports may have added


def are_distances(square: Floats) -> bool:
    """Whole or one triangle, with zeros or nothing on the diagonal."""
    rows, columns = square.shape
    if rows != columns or rows < _SMALLEST or (square < 0).any() or np.nan_to_num(square.diagonal()).any():
        return False
    upper, lower = square[np.triu_indices(rows, 1)], square.T[np.triu_indices(rows, 1)]
    if not (np.fmax(upper, lower) > 0).mean() > 0.5:
        return False
    one_triangle = any(not np.nan_to_num(half).any() for half in (upper, lower))
    return one_triangle or np.allclose(upper, lower, rtol=0.01)


def with_whole_triangle(grid: Grid) -> Grid:
    """Books and R print a triangle without its empty first row and last column, or the other way round. Adds them."""
    cells = grid.cells
    if cells.height != cells.width or cells.height < _SMALLEST or grid.options.header_row not in (None, 1):
        return grid
    if cells[0, 0] and not cells[0, -1]:  # a header with no cell over the names
        cells = pl.concat([frame_of_rows([("", *cells.row(0)[:-1])]), cells[1:]], how="diagonal").fill_null("")
    across, down = ([name.strip() for name in names[1:]] for names in (cells.row(0), cells.to_series().to_list()))
    if not all(across) or across == down:
        return grid
    if across[1:] == down[:-1] and not cells[1, -1].strip():
        whole = pl.concat([cells[:1], _row_named(across[0], cells), cells[1:]])
        columns = [*whole.get_columns(), _column_named(down[-1], whole)]
    elif down[1:] == across[:-1] and not cells[-1, 1].strip():
        whole = pl.concat([cells, _row_named(across[-1], cells)])
        columns = [whole.to_series(), _column_named(down[0], whole), *whole.get_columns()[1:]]
    else:
        return grid
    return replace(grid, cells=frame_of(columns), lengths=grid.lengths[:0], cut_short=False)


def _row_named(name: str, cells: pl.DataFrame) -> pl.DataFrame:
    return widened(frame_of([pl.Series([name])]), cells.width)


def _column_named(name: str, cells: pl.DataFrame) -> pl.Series:
    return pl.Series([name]).append(blanks(cells.height - 1))


def matrix_corner(head: Rows, height: int, width: int) -> tuple[int, int] | None:
    """The row and column of a sheet's first distance, after any header and names; None if it is no matrix."""
    for row, column in ((1, 1), (1, 0), (0, 1), (0, 0)):
        size = min(height - row, _CORNER)
        spare_columns = (width - column) - (height - row)
        if spare_columns in range(_MOST_RESULTS + 1):
            corner = np.s_[row : row + size, column : column + size]
            has_names = not head.number[0, column : column + size].all() or not head.number[0, 0]
            if (has_names or not row) and not head.text[corner].any() and are_distances(head.values[corner]):
                return row, column
    return None


def distance_columns(columns: Sequence[Column]) -> range:
    """Those of a distance matrix, after any that name its rows; none in any other table."""
    size = len(columns[0].cells)
    first = len(columns) - size
    if first not in (0, 1) or not all(column.numeric for column in columns[first:]):
        return range(0)
    corner = np.column_stack([column.values()[:_CORNER] for column in columns[first : first + _CORNER]])
    return range(first, len(columns)) if are_distances(corner) else range(0)
