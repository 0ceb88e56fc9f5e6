"""Telling a row of full marks from a student who has them all, whatever its label says."""

import re

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.files.layout.row_kinds import Rows

_ROUND = 5
_MOST_BEYOND = 0.1  # of a column's cells may exceed its full marks: bonus marks, slips, or figures beneath the table
_FURTHEST = 4  # times the best mark; a sum is round now and then, but further out of reach
_FURTHEST_IF_NAMED = 2
_HIGHEST_IF_NAMED = 1000
_FEWEST_STUDENTS = 5
_FEWEST_UNREACHED = 3  # columns


def are_full_marks(rows: Rows, row: int, students: Ints, numeric: Bools, set_apart: bool) -> bool:
    """`set_apart` says that the row is known to be unlike the students, as by having no id."""
    columns = np.flatnonzero(numeric & rows.filled[row])
    if len(columns) < 2 or not rows.number[row, columns].all() or _has_weights(rows.cells[row]):
        return False
    stated, marks = rows.values[row, columns], rows.values[np.ix_(students, columns)]
    best = np.fmax.reduce(marks, axis=0, initial=0)
    if (stated % 1).any() or (stated < 0).any() or not _are_round(stated, best):
        return False
    if set_apart:
        within = (marks > stated).sum(axis=0) <= _MOST_BEYOND * len(students)
        return bool(((best == 0) | (within & (stated <= _FURTHEST * best))).all())
    within_reach = (best <= stated) & (stated <= np.minimum(_FURTHEST_IF_NAMED * best, _HIGHEST_IF_NAMED))
    if not within_reach.all() or len(students) < _FEWEST_STUDENTS or rows.text[row].sum() != 1:
        return False
    unreached = int((best < stated).sum())
    if _is_unlike_the_names(rows, row, students):
        return unreached > 0 or not _is_ranked(marks)
    return unreached >= max(len(columns) - 1, _FEWEST_UNREACHED) and not _is_ranked(marks)


def _has_weights(cells: list[str]) -> bool:
    return any(cell.endswith("%") and cell[0].isdigit() and not cell.startswith("100") for cell in cells)


def _are_round(stated: Floats, best: Floats) -> bool:
    """Each of them, or else their sum, as in 4 + 6 + 8 + 12. A row of the best marks may have a round sum by chance."""
    return not (stated % _ROUND).any() or (stated.sum() % _ROUND == 0 and bool((stated > best).any()))


def _is_ranked(marks: Floats) -> bool:
    """Where the best come first, the first may well have full marks."""
    return any((np.diff(values) <= 0).all() for values in (np.nansum(marks, axis=1), *marks.T))


def _is_unlike_the_names(rows: Rows, row: int, students: Ints) -> bool:
    """One word where every name has two, say, or a full stop that no name has."""
    column = int(rows.text[row].argmax())
    shapes = {_shape(rows.cells[student][column]) for student in students.tolist()}
    return len(shapes) < len(students) / 2 and _shape(rows.cells[row][column]) not in shapes


def _shape(name: str) -> tuple[bool, bool, bool]:
    return " " in name, "." in name, bool(re.search(r"\d", name))
