"""Which columns are scores in a sheet of marks, and which of them must be asked about."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.numbers import are_done_or_not, missing_kind
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import words
from kmeans_gui.files.layout.evidence import marks_a_score
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.text import InputError, Text

# Clustering leaves these out on the evidence of their values alone, which a hard exam or a short quiz may give too.
_MAY_BE_SCORES = ("background", "category", "perhaps_id")
_LOWEST_BEST = 0.25  # of the full marks
_CELLS_SEEN = 20
_MOST_SUGGESTED = 12


@dataclass(frozen=True, eq=False)
class Doubt:
    column: Column
    why: Text


def likely_scores(table: Table) -> list[Column]:
    """In the table's order, with those that `doubts` may ask about."""
    return [column for column in table.columns if _may_be_score(column) and not _describes_student(column)]


def doubts(scores: Sequence[Column], full_marks_of: Callable[[Column], float | None]) -> list[Doubt]:
    """The scores that must not count until somebody says so."""
    return [Doubt(column, why) for column in scores if (why := _why_in_doubt(column, full_marks_of(column)))]


def refusal(found: Sequence[Doubt], scores: Sequence[Column]) -> InputError:
    """For the command line, which can't ask."""
    doubted = [doubt.column for doubt in found]
    others = [column.name for column in scores if column not in doubted]
    if not others or len(others) > _MOST_SUGGESTED:
        return InputError("{why} Name the scores with --columns.", why=found[0].why)
    return InputError(
        '{why} Name the scores with --columns, such as --columns "{names}".', why=found[0].why, names=",".join(others)
    )


def _may_be_score(column: Column) -> bool:
    if not column.numeric:
        is_assignment = marks_a_score(column.name) or bool(re.search(r"\(\d+\)$", column.name))
        return column.full_marks is not None or (is_assignment and are_done_or_not(column.cells.head(_CELLS_SEEN)))
    return column.used or column.reason in _MAY_BE_SCORES or _missed_by_all(column)


def _describes_student(column: Column) -> bool:
    """Age or credits may be clustered, but are no marks."""
    return column.full_marks is None and words("columns", "no_score").are(bare_name(column.name))


def _missed_by_all(column: Column) -> bool:
    """An exam that nobody has sat has nothing to cluster, but it is still a score: nobody may pass without it."""
    kinds = map(missing_kind, column.cells.head(_CELLS_SEEN))
    return column.reason == "empty" and any(kind in ("absent", "deferred") for kind in kinds)


def _why_in_doubt(column: Column, full_marks: float | None) -> Text | None:
    name = column.name
    if not column.numeric:
        return Text("{name} seems to be a score, but holds words in place of marks.", name=name)
    if column.full_marks is not None or marks_a_score(name):
        return None
    if column.reason == "perhaps_id" and not column.used:
        return Text("{name} may not be a score: its numbers look like ids.", name=name)
    marks = column.values()[np.isfinite(column.values())]
    if not full_marks or not len(marks):
        return None
    if np.mean(marks > full_marks) > 0.5:
        return Text(
            "{name} may not be a score: most of its values are over the full marks of {full:num}.",
            name=name,
            full=full_marks,
        )
    if marks.max() < _LOWEST_BEST * full_marks:
        return Text(
            "{name} may not be a score: its highest value is {best:num}, and the full marks are {full:num}.",
            name=name,
            best=float(marks.max()),
            full=full_marks,
        )
    return None
