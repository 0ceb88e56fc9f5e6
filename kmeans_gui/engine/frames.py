"""Arrays and data frames from scripts, taken apart into numbers and text."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from numbers import Integral, Real
from typing import Any

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats
from kmeans_gui.engine.dataset import as_points, numbered_columns
from kmeans_gui.engine.filling import MISSING, takes_part
from kmeans_gui.text import InputError


@dataclass(frozen=True, eq=False)
class Parts:
    cells: object  # not checked yet, and with 0 in place of any text, so that a refusal names the right column
    names: list[str]  # of the columns of numbers; none if they have no names
    text: list[list[str]]  # each text column's cells
    text_names: list[str]
    numeric: Bools | None = None  # for each column, where some are of text

    def numbers(self, allow_gaps: bool, singles: bool = False) -> Floats:
        points = as_points(self.cells, allow_gaps=allow_gaps, singles=singles)
        return points if self.numeric is None else points[:, self.numeric]


@dataclass(frozen=True, eq=False)
class Gaps:
    """What became of a script's rows with NaN."""

    missing: str | None = None  # None: they are refused
    kept: Bools | None = None  # None if every row is

    @classmethod
    def of(cls, values: Floats, missing: str | None) -> "Gaps":
        if missing is None:
            return cls()
        if not isinstance(missing, str) or missing not in MISSING:
            raise InputError(
                "{name} must be one of {choices}, not {value}.", name="missing", choices=list(MISSING), value=missing
            )
        kept = takes_part(np.count_nonzero(np.isnan(values), axis=1), values.shape[1], missing)
        return cls(missing, None if kept.all() else kept)

    def select(self, values: Floats) -> Floats:
        return values if self.kept is None else values[self.kept]

    def select_cells(self, text: list[list[str]]) -> list[list[str]]:
        return text if self.kept is None else [list(compress(cells, self.kept)) for cells in text]

    def among_kept(self, rows: Any) -> Any:
        """The places of start rows. What is no list of rows is left for the method to refuse."""
        places = np.asarray(rows, dtype=object)
        if self.kept is None or not all(isinstance(row, Integral) for row in places.flat):
            return rows
        if not np.isin(rows, np.flatnonzero(self.kept)).all():
            raise InputError("A start row has too many gaps to be clustered, or is not among the rows.")
        return (np.cumsum(self.kept) - 1)[np.asarray(rows, np.int64)]

    def spread(self, own: Any, other: float) -> Any:
        """A value for each of the script's rows, from one for each that was kept."""
        if self.kept is None:
            return own
        spread = np.full(len(self.kept), other, own.dtype)
        spread[self.kept] = own
        return spread


NO_GAPS = Gaps()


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
