"""The students whose result deserves a second look, and those who must sit again."""

import math

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.grades.rounding import DECIMALS
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import PASS, USUAL_MARGIN


def margin_of(grading: Grading) -> float:
    """Where lower is better, the usual one is the same share of the scale, as far as that is known."""
    if grading.settings.margin is not None:
        return grading.settings.margin
    if not grading.scheme.lower_is_better:
        return USUAL_MARGIN
    worst = np.nanmax([*grading.scheme.full_marks, grading.cuts.pass_mark, np.fmax.reduce(grading.totals)])
    return float(np.round(USUAL_MARGIN * np.ceil(worst) / 100, DECIMALS))


def borderline_rows(grading: Grading) -> Ints:
    """Nearest to the line first. A resit that is passed settles a result; an override doesn't take it off the list."""
    line, sums = grading.cuts.applied, grading.sums
    distances = np.abs(sums.totals - line).round(DECIMALS)
    only_by_minimum = grading.missed_minimum & grading.reaches(sums.totals, line)
    rows = np.flatnonzero(((distances <= margin_of(grading)) | only_by_minimum) & ~grading.by_resit)
    return rows[np.argsort(gaps_to_cross(grading, rows).round(DECIMALS), kind="stable")]


def gaps_to_cross(grading: Grading, rows: Ints) -> Floats:
    """How far each total would have to move to change sides. Rounded to a whole number, 59.4 is 0.1 from 60."""
    line, decimals = grading.cuts.applied, grading.settings.decimals
    if grading.scheme.lower_is_better:
        return np.abs(grading.sums.totals[rows] - line)
    if decimals is not None:
        line = (math.ceil(round(line * 10**decimals, 6)) - 0.5) / 10.0**decimals
    return np.abs(grading.sums.unrounded[rows] - line)


def resit_rows(grading: Grading) -> Ints:
    """Those who have not passed, as they failed, were absent or deferred."""
    missed = grading.marks.students_with("absent") | grading.marks.students_with("deferred")
    return np.flatnonzero((grading.results != PASS) & (missed | ~np.isnan(grading.totals)))
