"""Checking our totals against one that the sheet already has."""

from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.data.table import SAMPLE_ROWS, Column
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.files.layout.totals import rounding_of
from kmeans_gui.grades.rounding import brief
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import GradeSettings
from kmeans_gui.text import Text

_FEWEST_STUDENTS = 3
_STRAYS = 0.1  # the share of a sheet's totals that may have been changed by hand
_ROUND_WEIGHTS = (5, 1, 0.5, 0.1, 0.01)  # the roundest that fits is the one that somebody typed


@dataclass(frozen=True, eq=False)
class OwnTotal:
    """A total in the sheet that ours doesn't follow."""

    column: Column
    weights: list[float] | None  # of the scheme's parts, in per cent, that would give it; None if none would
    sentence: Text
    settings: GradeSettings | None  # with those weights


def own_total(grading: Grading) -> OwnTotal | None:
    """None if the sheet has no total of its own, or ours follows it."""
    rows = np.sort(grading.cohort.rows)[:SAMPLE_ROWS]
    found = []
    for column in reversed(_candidates(grading)):
        known = rows[np.isfinite(column.values()[rows])]
        theirs = column.values()[known]
        if len(known) < _FEWEST_STUDENTS or not np.ptp(theirs):
            continue
        if any(_follows(theirs, ours[known]) for ours in (grading.sums.unrounded, grading.totals)):
            return None
        weights = _weights_that_give(theirs, grading.sums.parts[known])
        # Otherwise it may well be the total of a few scores, such as the homework.
        if (weights and all(weights)) or _names_the_total(column):
            found.append(_described(grading, column, weights))
    return min(found, key=lambda each: each.weights is None, default=None)


def _candidates(grading: Grading) -> list[Column]:
    scores = {column.key for column in grading.scheme.columns}
    others = (column for column in grading.table.columns if column.numeric and column.key not in scores)
    return [column for column in others if column.reason == "total" or _names_the_total(column)]


def _names_the_total(column: Column) -> bool:
    return words("columns", "total").make_up(bare_name(column.name))


def _follows(theirs: Floats, ours: Floats) -> bool:
    """On any scale, since theirs may be a sum, a mean or a percentage."""
    if not ours.any():
        return False
    factors = 1.0, float(np.median(theirs[ours != 0] / ours[ours != 0])), float(theirs @ ours / (ours @ ours))
    allowed = rounding_of(theirs) * np.array([1, 1.5, 1.5])  # a fitted factor is itself a little out
    misses = (np.mean(np.abs(factor * ours - theirs) > most) for factor, most in zip(factors, allowed, strict=True))
    return any(share <= _STRAYS for share in misses)


def _weights_that_give(theirs: Floats, parts: Floats) -> list[float] | None:
    if len(theirs) <= parts.shape[1]:
        return None
    errors = np.abs(parts @ np.linalg.lstsq(parts, theirs)[0] - theirs)
    usual = errors <= np.quantile(errors, 1 - _STRAYS, method="higher")
    fitted = np.linalg.lstsq(parts[usual], theirs[usual])[0].clip(0)
    if not fitted.any():
        return None
    for step in _ROUND_WEIGHTS:
        weights = (np.round(100 * fitted / fitted.sum() / step) * step).round(2)
        if weights.any() and _follows(theirs, parts @ weights / weights.sum()):
            return list((100 * weights / weights.sum()).tolist())
    return None


def _described(grading: Grading, column: Column, weights: list[float] | None) -> OwnTotal:
    if weights is None:
        sentence = Text(
            "The totals here differ from the sheet's own, {column}, and no weights give it.", column=column.name
        )
        return OwnTotal(column, None, sentence, None)
    scheme, settings = grading.scheme, grading.settings
    pairs = list(zip(scheme.parts, weights, strict=True))
    sentence = Text(
        "The totals here differ from the sheet's own, {column}. These weights would give it: {weights}.",
        column=column.name,
        weights=[f"{part.name} {brief(weight)}%" for part, weight in pairs],
    )
    by_key = {scheme.columns[score].key: weight for part, weight in pairs for score in part.scores}
    parts = tuple(replace(part, weight=max(by_key.get(key, 0) for key in part.columns)) for part in settings.parts)
    loose = dict.fromkeys(settings.weights, 0.0) | by_key
    return OwnTotal(column, weights, sentence, replace(settings, weights=loose, parts=parts))
