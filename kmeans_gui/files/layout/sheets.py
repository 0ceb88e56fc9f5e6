"""Which sheet of a workbook holds the table."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from kmeans_gui.data.words import fold
from kmeans_gui.files.formats.grid import Grid
from kmeans_gui.files.layout.header import HEAD_ROWS
from kmeans_gui.files.layout.row_kinds import Rows
from kmeans_gui.text import InputError

_NOTHING, _TEXT_ALONE, _A_FEW_NUMBERS, _A_TABLE = range(4)
_LIST_LENGTH = 6  # a lone column of fewer numbers may be a cover sheet's
_LONGEST_CARD = 40  # rows
_SHEETS_AHEAD = 3
_HEADER_DEPTH = 10  # rows


def best_sheet(grids: Iterable[Grid]) -> Grid:
    """The first that holds a table, or else the most like one."""
    best, best_merit, remaining = None, -1, iter(grids)
    for grid in remaining:
        if (merit := _merit(grid)) == _A_TABLE:
            return _table_behind(grid, remaining)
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


def _table_behind(grid: Grid, later: Iterator[Grid]) -> Grid:
    """One pupil's card, or a page of averages, has a row for each column of the sheet that it is drawn from."""
    if grid.cells.height > _LONGEST_CARD:
        return grid
    card = Rows.of(grid.cells)
    labels = {fold(card.label(row)) for row in range(len(card)) if card.number[row].any()} - {""}
    with suppress(InputError):  # a later sheet that can't be read is no reason to refuse this one
        for other in islice(later, _SHEETS_AHEAD):
            if other.cells.height > grid.cells.height and _merit(other) == _A_TABLE:
                shared = max(len(labels & set(map(fold, row))) for row in other.cells.head(_HEADER_DEPTH).rows())
                if shared >= max(2, len(labels) / 3):
                    return other
    return grid
