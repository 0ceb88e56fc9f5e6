"""Arrays and data frames from scripts, taken apart into numbers and text."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats
from kmeans_gui.engine.dataset import as_points, numbered_columns
from kmeans_gui.text import InputError


@dataclass(frozen=True, eq=False)
class Parts:
    cells: object  # not checked yet, and with 0 in place of any text, so that a refusal names the right column
    names: list[str]  # of the columns of numbers; none if they have no names
    text: list[list[str]]  # each text column's cells
    text_names: list[str]
    numeric: Bools | None = None  # for each column, where some are of text

    def numbers(self) -> Floats:
        points = as_points(self.cells)
        return points if self.numeric is None else points[:, self.numeric]


def parts_of(points: object, takes_text: bool) -> Parts:
    """A frame's columns keep their names. For a method that takes text, a column that holds any is of categories."""
    names = _names(points)
    if takes_text and not (isinstance(points, np.ndarray) and points.dtype.kind not in "OU"):
        cells = _cells(points)
        is_text = [any(isinstance(cell, str) for cell in column) for column in cells.T] if cells.ndim == 2 else []
        if any(is_text):
            return _split(cells, names, is_text)
    return Parts(points, names, [], [])


def matching_parts(points: Any, names: Sequence[str], text_names: Sequence[str]) -> Parts:
    """New rows, in the columns that were clustered: a frame's are found by name, and any others go by their place."""
    wanted, own = [*names, *text_names], _names(points)
    numbered = numbered_columns(len(wanted))
    unnamed = sorted(wanted) == sorted(numbered)
    if own and (not unnamed or set(wanted) <= set(own)):
        if lacking := [name for name in wanted if name not in own]:
            raise InputError("The new rows lack {n:the column|the columns} {names}.", n=len(lacking), names=lacking[:8])
        if own != wanted:
            points = points[[points.columns[own.index(name)] for name in wanted]]
        order = wanted
    else:
        order = numbered if unnamed else wanted
    if not text_names:
        return Parts(points, list(names), [], [])
    cells = _cells(points)
    if cells.shape[1:] != (len(order),):
        raise InputError("The new rows must have these columns: {names}.", names=order[:40])
    return _split(cells, order, [name in text_names for name in order])


def _names(points: object) -> list[str]:
    return [str(name) for name in getattr(points, "columns", ())]


def _cells(points: object) -> Any:
    cells = np.asarray(points, dtype=object)
    return cells[:, None] if cells.ndim == 1 else cells


def _split(cells: Any, names: Sequence[str], is_text: list[bool]) -> Parts:
    named, numeric = np.array(names or numbered_columns(len(is_text))), np.logical_not(is_text)
    text = [list(map(_category, column)) for column in cells.T[is_text]]
    return Parts(np.where(numeric, cells, 0.0), named[numeric].tolist(), text, named[is_text].tolist(), numeric)


def _category(cell: object) -> str:
    """Empty for None, NaN and a frame's own marks for a missing value."""
    return str(cell) if isinstance(cell, str | Real) and cell == cell else ""
