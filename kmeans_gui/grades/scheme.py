"""The marking scheme as it applies to one table: the scores, their parts and weights, and the scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.grades.scores import column_of, doubtful_scores, full_marks_of, header_weight, score_columns
from kmeans_gui.grades.settings import USUAL_PASS_MARK, GradeSettings, Part, usable_size
from kmeans_gui.text import InputError, Text

_MOST_NAMED = 10


class Question(InputError):
    """What only the teacher can settle: the window asks, and the command names the option."""

    about = ""  # "columns", "full_marks", "weights", "pass_mark" or "resit_full_marks"

    @classmethod
    def of(cls, about: str, text: Text) -> "Question":
        question = cls(text.template, **text.fields)
        question.about = about
        return question


@dataclass(frozen=True)
class SchemePart:
    """One of the teacher's parts, or a score that is in none."""

    name: str
    scores: list[int]  # places in `Scheme.columns`
    weight: float
    drop: int
    minimum: float | None


@dataclass(frozen=True, eq=False)
class Scheme:
    columns: Sequence[Column]  # only those that weigh something, in the table's order
    full_marks: Floats  # where lower is better: the worst mark, or NaN if nobody has stated it
    parts: Sequence[SchemePart]
    weights_from: str  # "teacher", "headers" or "full_marks"
    pass_mark: float
    lower_is_better: bool
    resit: Column | None
    resit_full_marks: float
    resit_cap: float

    @classmethod
    def of(cls, table: Table, settings: GradeSettings) -> "Scheme":
        if not len(table):
            raise InputError("There are no students yet. Open a sheet of marks.")
        if not score_columns(table, settings):
            raise InputError("There is no column of marks to grade. Choose at least one.")
        if doubted := doubtful_scores(table, settings):
            raise Question.of("columns", doubted[0].why)
        columns = _counted(table, settings)
        if not columns:
            raise InputError("Every weight is 0. Give at least one score a weight.")
        full_marks = np.array([_checked_full_marks(column, settings) for column in columns])
        weights_from, parts = _weighed_parts(table, settings, columns, _possible(full_marks, settings.lower_is_better))
        pass_mark = _pass_mark(settings)
        resit = column_of(table, settings.resit)
        return cls(
            columns,
            full_marks,
            parts,
            weights_from,
            pass_mark,
            settings.lower_is_better,
            resit,
            _resit_full_marks(resit, settings, full_marks) if resit else math.nan,
            _resit_cap(settings, pass_mark),
        )

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @cached_property
    def short_names(self) -> list[str]:
        return _short_names(self.columns)

    @property
    def sign(self) -> int:
        """Times this, a better mark is a larger number."""
        return -1 if self.lower_is_better else 1

    @property
    def scale(self) -> int:
        """What a whole share is in a total: 100 for per cent, or 1 for the scale's own units."""
        return 1 if self.lower_is_better else 100

    @property
    def unit(self) -> str:
        return "" if self.lower_is_better else "%"

    @property
    def possible(self) -> Floats:
        """What each mark is divided by."""
        return _possible(self.full_marks, self.lower_is_better)

    @property
    def plain_sum(self) -> bool:
        """Whether the total is just all the marks over all the full marks."""
        return self.weights_from == "full_marks" and not self.lower_is_better and len(self.parts) == len(self.columns)

    @cached_property
    def weights(self) -> Floats:
        """Of each score: a part's weight is shared out by full marks."""
        weights, possible = np.zeros(len(self.columns)), self.possible
        for part in self.parts:
            weights[part.scores] = part.weight * (possible[part.scores] / possible[part.scores].sum())
        return weights

    @property
    def shares(self) -> Floats:
        return self.weights / float(self.weights.sum())


def unconfirmed(table: Table, settings: GradeSettings) -> list[Column]:
    """The scores that count, and whose full marks are needed but nobody has stated."""
    if not _needs_full_marks(settings):
        return []
    return [column for column in _counted(table, settings) if full_marks_of(column, settings) is None]


def parts_of(table: Table, settings: GradeSettings) -> list[Part]:
    """In the table's order, with a part for each score that is in none. The weights are the teacher's, or None."""
    columns = score_columns(table, settings)
    keys = {column.key for column in columns}
    owners = {key: part for part in settings.parts for key in part.columns}
    parts = (
        owners.get(column.key) or Part(name.strip() or "?", (column.key,), settings.weights.get(column.key))
        for column, name in zip(columns, _short_names(columns), strict=True)
    )
    return [replace(part, columns=tuple(key for key in part.columns if key in keys)) for part in dict.fromkeys(parts)]


def has_own_weights(table: Table, settings: GradeSettings) -> bool:
    return any(part.weight is not None for part in parts_of(table, settings))


def _counted(table: Table, settings: GradeSettings) -> list[Column]:
    columns = score_columns(table, settings)
    if settings.header_weights and not has_own_weights(table, settings):
        return [column for column in columns if header_weight(column.name) != 0]
    idle = {key for part in parts_of(table, settings) if part.weight == 0 for key in part.columns}
    return [column for column in columns if column.key not in idle]


def _weighed_parts(
    table: Table, settings: GradeSettings, columns: Sequence[Column], possible: Floats
) -> tuple[str, list[SchemePart]]:
    places = {column.key: place for place, column in enumerate(columns)}
    parts = [part for part in parts_of(table, settings) if places.keys() & part.columns]
    source, by_score = "full_marks", possible
    if has_own_weights(table, settings):
        source = "teacher"
        if lacking := [part.name for part in parts if part.weight is None][:_MOST_NAMED]:
            raise Question.of(
                "weights", Text("Give a weight for {columns}, or clear the other weights.", columns=lacking)
            )
    elif settings.header_weights and any(header_weight(column.name) for column in columns):
        source, by_score = "headers", _header_weights(columns)
    weighed = []
    for part in parts:
        scores = sorted(places[key] for key in part.columns if key in places)
        weight = part.weight or math.fsum(by_score[scores])
        weighed.append(SchemePart(part.name, scores, weight, min(part.drop, len(scores) - 1), part.minimum))
    return source, weighed


def _header_weights(columns: Sequence[Column]) -> Floats:
    weights = np.array([header_weight(column.name) for column in columns], float)
    if lacking := [columns[place].name for place in np.flatnonzero(np.isnan(weights))[:_MOST_NAMED]]:
        raise Question.of("weights", Text("Some headers give a weight, but not {columns}.", columns=lacking))
    if not math.isclose(weights.sum(), 100):
        raise Question.of("weights", Text("The weights in the headers add up to {n:num}%, not 100%.", n=weights.sum()))
    return weights


def _short_names(columns: Sequence[Column]) -> list[str]:
    """Without what follows in brackets, unless that is what tells two apart."""
    names = [bare_name(column.name) for column in columns]
    return names if len(set(names)) == len(names) else [column.name for column in columns]


def _possible(full_marks: Floats, lower_is_better: bool) -> Floats:
    return np.ones(len(full_marks)) if lower_is_better else full_marks


def _needs_full_marks(settings: GradeSettings) -> bool:
    """Where lower is better, 0 would be the best mark, so a missing one counts as the worst, which must be known."""
    return not settings.lower_is_better or "zero" in settings.gaps.values()


def _checked_full_marks(column: Column, settings: GradeSettings) -> float:
    if not column.numeric:
        raise InputError("{column} holds text, not marks. Leave it out of the scores.", column=column.name)
    full_marks = full_marks_of(column, settings)
    if full_marks is None:
        if not _needs_full_marks(settings):
            return math.nan
        raise Question.of("full_marks", Text("The full marks of {column} are not confirmed yet.", column=column.name))
    if not usable_size(full_marks):
        raise InputError(
            "{column} is out of {value:num}, so it has no percentage. Give its full marks, or leave it out.",
            column=column.name,
            value=full_marks,
        )
    return float(full_marks)


def _pass_mark(settings: GradeSettings) -> float:
    if settings.pass_mark is not None:
        return float(settings.pass_mark)
    if settings.lower_is_better:
        raise Question.of("pass_mark", Text("Where lower is better, give the worst total that still passes."))
    return float(USUAL_PASS_MARK)


def _resit_full_marks(resit: Column, settings: GradeSettings, full_marks: Floats) -> float:
    """A resit stands for the whole course, so where that is plainly marked out of 100, it is too."""
    if not resit.numeric:
        raise InputError("{column} holds text, not resit marks.", column=resit.name)
    if stated := full_marks_of(resit, settings):
        return stated
    if settings.lower_is_better:
        return float(full_marks.max())
    if 100 in (full_marks.max(), full_marks.sum()):
        return 100
    raise Question.of("resit_full_marks", Text("The full marks of {column} are not confirmed yet.", column=resit.name))


def _resit_cap(settings: GradeSettings, pass_mark: float) -> float:
    cap = pass_mark if settings.resit_cap is None else settings.resit_cap
    if cap > pass_mark if settings.lower_is_better else cap < pass_mark:
        raise InputError("The cap on resits, {cap:num}, is worse than the pass mark, {n:num}.", cap=cap, n=pass_mark)
    return cap
