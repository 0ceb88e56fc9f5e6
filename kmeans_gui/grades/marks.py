"""From cells to the marks that count, and what stands in the way of a total."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.numbers import missing_kind
from kmeans_gui.data.table import Column
from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.grades.scheme import Scheme
from kmeans_gui.grades.settings import GAP_KINDS, GradeSettings
from kmeans_gui.progress import checkpoint

_WILDEST_BONUS = 1000  # times the full marks
_WILDEST_MARK = 1e9  # on a scale with no stated end
_HAIR = 1 + 1e-14  # a formula's 100.00000000000001 is not over 100


@dataclass(frozen=True, eq=False)
class Flaw:
    """The cells of one score that are not ordinary marks, all in the same way."""

    score: int  # its place in the scheme
    kind: str  # a key of GAP_KINDS, "over" or "under"
    choice: str  # a key of GAP_CHOICES, or "resit" where the resit mark fills a deferred score
    rows: Ints


@dataclass(frozen=True, eq=False)
class Marks:
    sat: Floats  # students x scores: the marks in the sheet, with NaN for anything else
    counted: Floats  # the same, with what stands in for a missing mark
    blocked: Bools  # a flaw makes the student incomplete
    flaws: Sequence[Flaw]
    resits: Floats  # in marks; NaN for none, and for one that is out of range

    @classmethod
    def of(cls, scheme: Scheme, settings: GradeSettings) -> "Marks":
        students = len(scheme.columns[0].cells)
        sat, counted = (np.empty((students, len(scheme.columns)), order="F") for _ in range(2))
        blocked = np.zeros(students, bool)
        resits = _resits(scheme, settings, students)
        flaws: list[Flaw] = []
        for score, column in enumerate(scheme.columns):
            checkpoint()
            sat[:, score] = counted[:, score] = column.values()
            full_marks = scheme.full_marks[score]
            for flaw in _flaws(score, column, _highest(full_marks, settings), settings, ~np.isnan(resits)):
                flaws.append(flaw)
                sat[flaw.rows, score] = counted[flaw.rows, score] = np.nan
                if flaw.choice == "zero":
                    counted[flaw.rows, score] = full_marks if scheme.lower_is_better else 0
                elif flaw.choice == "resit":
                    worth = 1 if scheme.lower_is_better else full_marks / scheme.resit_full_marks
                    counted[flaw.rows, score] = resits[flaw.rows] * worth
                elif flaw.choice == "incomplete":
                    blocked[flaw.rows] = True
        return cls(sat, counted, blocked, flaws, resits)

    def cells_of_kind(self, *kinds: str) -> int:
        return sum(len(flaw.rows) for flaw in self.flaws if flaw.kind in kinds)

    def students_with(self, kind: str, score: int | None = None) -> Bools:
        """Those with a cell of that kind, in one score or in any."""
        who = np.zeros(len(self.sat), bool)
        for flaw in self.flaws:
            if flaw.kind == kind and score in (None, flaw.score):
                who[flaw.rows] = True
        return who


def _highest(full_marks: float, settings: GradeSettings) -> float:
    if np.isnan(full_marks):
        return _WILDEST_MARK
    return full_marks * (_WILDEST_BONUS if settings.bonus and not settings.lower_is_better else _HAIR)


def _resits(scheme: Scheme, settings: GradeSettings, students: int) -> Floats:
    if scheme.resit is None:
        return np.full(students, np.nan)
    marks = scheme.resit.values()
    return np.where((marks >= 0) & (marks <= _highest(scheme.resit_full_marks, settings)), marks, np.nan)


def _flaws(score: int, column: Column, highest: float, settings: GradeSettings, resat: Bools) -> list[Flaw]:
    marks = column.values()
    flaws = [
        Flaw(score, "under", "incomplete", np.flatnonzero(marks < 0)),
        Flaw(score, "over", "incomplete", np.flatnonzero(marks > highest)),
    ]
    gaps = np.flatnonzero(np.isnan(marks))
    if len(gaps):
        cells = column.cells.gather(gaps)
        kinds = cells.replace_strict({cell: missing_kind(cell) or "other" for cell in cells.unique()})
        for kind in GAP_KINDS:
            rows = gaps[(kinds == kind).to_numpy()]
            if kind == "deferred":
                flaws.append(Flaw(score, kind, "resit", rows[resat[rows]]))
                rows = rows[~resat[rows]]
            flaws.append(Flaw(score, kind, settings.gap_choice(kind), rows))
    return [flaw for flaw in flaws if len(flaw.rows)]
