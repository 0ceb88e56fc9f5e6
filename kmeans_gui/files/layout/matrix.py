"""Knowing a table of distances, whose blank half, zeros and sums would mislead every other rule."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.data.table import Column
from kmeans_gui.engine.arrays import Floats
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


def matrix_corner(head: Rows, height: int, width: int) -> tuple[int, int] | None:
    """The row and column of a sheet's first distance, after any header and names; None if it is no matrix."""
    for row, column in ((1, 1), (1, 0), (0, 1), (0, 0)):
        size = min(height - row, _CORNER)
        if (width - column) - (height - row) in range(_MOST_RESULTS + 1):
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
