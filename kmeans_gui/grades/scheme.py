"""The marking scheme: which columns are scores, what each is out of, and what it weighs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.numbers import missing_kind
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.grades.settings import GradeSettings, usable_size
from kmeans_gui.text import InputError

_USUAL_FULL_MARKS = (1, 5, 10, 20, 30, 50, 100, 120, 150)
_MARKS_SAMPLED = 2000


def has_own_columns(table: Table, settings: GradeSettings) -> bool:
    """Not if they were chosen in a table that this one, with all its keys newer, has since replaced."""
    if not settings.columns:
        return settings.columns is not None
    newest = max(settings.columns)
    return any(column.key <= newest for column in table.columns)


def score_columns(table: Table, settings: GradeSettings) -> list[Column]:
    """In the table's order."""
    if not has_own_columns(table, settings):
        measures = [column for column in table.columns if column.numeric and (column.used or _missed_by_all(column))]
        return [column for column in measures if not _describes_student(column)]
    chosen = set(settings.columns or ())
    return [column for column in table.columns if column.key in chosen]


def full_marks_of(column: Column, settings: GradeSettings) -> float | None:
    """As the teacher or the file states them; never a guess."""
    return settings.full_marks.get(column.key, column.full_marks)


def unconfirmed(table: Table, settings: GradeSettings) -> list[Column]:
    """The scores that count, and whose full marks nobody has stated."""
    return [column for column in _counted(table, settings) if full_marks_of(column, settings) is None]


def suggest_full_marks(column: Column) -> float:
    """A round number that holds the marks, slips like 850 for 85 apart. Only ever offered, to be confirmed."""
    marks = column.values()[:: len(column.cells) // _MARKS_SAMPLED + 1]
    marks = marks[marks > 0]
    if not len(marks) or column.cells.head(_MARKS_SAMPLED).str.contains("[%％]").any():
        return 100
    if len(marks) > 3:
        marks = marks[marks <= 3 * np.quantile(marks, 0.9, method="lower")]
    best = float(marks.max())
    return next((usual for usual in _USUAL_FULL_MARKS if usual >= best), min(math.ceil(best / 100) * 100, 1e9))


@dataclass(frozen=True, eq=False)
class Scheme:
    columns: Sequence[Column]  # only those that weigh something
    full_marks: Floats
    weights: Floats

    @classmethod
    def of(cls, table: Table, settings: GradeSettings) -> "Scheme":
        if not len(table):
            raise InputError("There are no students yet. Open a sheet of marks.")
        if not score_columns(table, settings):
            raise InputError("There is no column of marks to grade. Choose at least one.")
        columns = _counted(table, settings)
        if not columns:
            raise InputError("Every weight is 0. Give at least one score a weight.")
        full_marks = [_checked_full_marks(column, settings) for column in columns]
        weights = full_marks
        if has_own_weights(table, settings):
            if lacking := [column.name for column in columns if column.key not in settings.weights]:
                raise InputError("Give a weight for {columns}, or clear the other weights.", columns=lacking[:10])
            weights = [settings.weights[column.key] for column in columns]
        return cls(columns, np.array(full_marks, float), np.array(weights, float))

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def shares(self) -> Floats:
        return self.weights / float(self.weights.sum())

    @property
    def points_per_mark(self) -> Floats:
        """What one mark in each score adds to the total of a student who has every score."""
        return 100 * self.shares / self.full_marks


def has_own_weights(table: Table, settings: GradeSettings) -> bool:
    return any(column.key in settings.weights for column in score_columns(table, settings))


def _describes_student(column: Column) -> bool:
    """Age or credits may be clustered, but are no marks."""
    return column.full_marks is None and words("columns", "no_score").are(bare_name(column.name))


def _missed_by_all(column: Column) -> bool:
    """An exam that nobody has sat has nothing to cluster, but it is still a score: nobody may pass without it."""
    return column.reason == "empty" and any(missing_kind(c) in ("absent", "deferred") for c in column.cells.head(20))


def _counted(table: Table, settings: GradeSettings) -> list[Column]:
    return [column for column in score_columns(table, settings) if settings.weights.get(column.key) != 0]


def _checked_full_marks(column: Column, settings: GradeSettings) -> float:
    if not column.numeric:
        raise InputError("{column} holds text, not marks. Leave it out of the scores.", column=column.name)
    full_marks = full_marks_of(column, settings)
    if full_marks is None:
        raise InputError("The full marks of {column} are not confirmed yet.", column=column.name)
    if not usable_size(full_marks):
        raise InputError(
            "{column} is out of {value:num}, so it has no percentage. Give its full marks, or leave it out.",
            column=column.name,
            value=full_marks,
        )
    return full_marks
