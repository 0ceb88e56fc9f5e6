"""The figures of the total and of each score, and how well the questions did their job."""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import INCOMPLETE, PASS, USUAL_EXCELLENCE
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text

HARD, EASY, WEAK_DISCRIMINATION = 0.3, 0.9, 0.2
_EXTREME_PERCENT = 27
_FLAG_DECIMALS = 12  # so that exactly 0.3 is not under 0.3


@dataclass(frozen=True, eq=False)
class Statistics:
    """Of everybody who has the mark. Rates are shares of 1, and a figure that can't be had is NaN."""

    count: int
    mean: float
    sd: float  # the sample's
    median: float
    highest: float
    lowest: float
    passed: int
    pass_rate: float
    excellence_rate: float
    tens: Ints  # how many have under 10%, 10% to under 20% ... 90% or more; empty where lower is better
    difficulty: float
    discrimination: float

    @property
    def flags(self) -> list[Text]:
        difficulty, discrimination = np.round([self.difficulty, self.discrimination], _FLAG_DECIMALS)
        flags = [
            (difficulty < HARD, Text("hard")),
            (difficulty > EASY, Text("easy")),
            (discrimination < WEAK_DISCRIMINATION, Text("hardly tells strong from weak")),
        ]
        return [words for raised, words in flags if raised]


@dataclass(frozen=True)
class Reliability:
    alpha: float  # Cronbach's; NaN with fewer than two scores or students, or no spread
    standard_error: float  # of measurement, in raw marks


def excellence_of(grading: Grading) -> float:
    """NaN on a scale where lower is better, until the teacher gives one."""
    if grading.settings.excellence is not None:
        return grading.settings.excellence
    return math.nan if grading.scheme.lower_is_better else USUAL_EXCELLENCE


def score_statistics(grading: Grading, who: Bools | Ints | None = None) -> list[Statistics]:
    """In marks, for each of the scheme's scores. `who` picks rows, such as one class."""
    rows = slice(None) if who is None else who
    contrast = _extremes(grading.scheme.sign * grading.sums.unrounded[rows])
    sat, found = grading.marks.sat[rows], []
    for score, full_marks in enumerate(grading.scheme.full_marks.tolist()):
        checkpoint()
        scaled = grading.on_scale(sat, score)
        passes = grading.reaches(scaled, grading.cuts.pass_mark)[~np.isnan(scaled)]
        found.append(_statistics(grading, sat[:, score], scaled, passes, full_marks, contrast))
    return found


def total_statistics(grading: Grading, who: Bools | Ints | None = None) -> Statistics:
    """Of the totals as recorded. The pass rate is that of the results, among the students who have one."""
    rows = slice(None) if who is None else who
    totals, results = grading.totals[rows], grading.results[rows]
    full_marks = float(grading.scheme.full_marks.max()) if grading.scheme.lower_is_better else 100
    passes = results[results != INCOMPLETE] == PASS
    return _statistics(grading, totals, totals, passes, full_marks, _extremes(grading.scheme.sign * totals))


def reliability(grading: Grading) -> Reliability:
    """Of the raw marks of the students who have them all."""
    marks = grading.marks.sat[~np.isnan(grading.marks.sat).any(axis=1)]
    students, scores = marks.shape
    sums = marks.sum(axis=1)
    if students < 2 or scores < 2 or np.allclose(sums, sums[0], rtol=1e-12, atol=0):
        return Reliability(math.nan, math.nan)
    alpha = float(scores / (scores - 1) * (1 - marks.var(axis=0, ddof=1).sum() / sums.var(ddof=1)))
    return Reliability(alpha, math.sqrt(sums.var(ddof=1) * max(1 - alpha, 0)))


def _statistics(
    grading: Grading, marks: Floats, scaled: Floats, passes: Bools, full_marks: float, extremes: tuple[Floats, Floats]
) -> Statistics:
    has = ~np.isnan(marks)
    marks, scaled, lower_is_better = marks[has], scaled[has], grading.scheme.lower_is_better
    best, worst = (_ratio(float(marks @ weights[has]), float(weights[has].sum())) for weights in extremes)
    mean, excellence = _ratio(float(marks.sum()), len(marks)), excellence_of(grading)
    excellent = math.nan if math.isnan(excellence) else int(grading.reaches(scaled, excellence).sum())
    return Statistics(
        count=len(marks),
        mean=mean,
        sd=float(marks.std(ddof=1)) if len(marks) > 1 else math.nan,
        median=float(np.median(marks)) if len(marks) else math.nan,
        highest=float(marks.max()) if len(marks) else math.nan,
        lowest=float(marks.min()) if len(marks) else math.nan,
        passed=int(passes.sum()),
        pass_rate=_ratio(int(passes.sum()), len(passes)),
        excellence_rate=_ratio(excellent, len(marks)),
        tens=np.zeros(0, int)
        if lower_is_better
        else np.bincount(np.minimum(scaled // 10, 9).astype(int), minlength=10),
        difficulty=1 - mean / full_marks if lower_is_better else mean / full_marks,
        discrimination=grading.scheme.sign * (best - worst) / full_marks,
    )


def _extremes(merits: Floats) -> tuple[Floats, Floats]:
    """How much each student counts among the best 27%, and among the worst."""
    size = (_EXTREME_PERCENT * int(np.count_nonzero(~np.isnan(merits))) + 50) // 100
    return _among_first(-merits, size), _among_first(merits, size)


def _among_first(values: Floats, size: int) -> Floats:
    """Students who tie for the last places share them, so that the order of the rows decides nothing."""
    if not size:
        return np.zeros(len(values))
    last = np.partition(values, size - 1)[size - 1]
    inside, tied = values < last, values == last
    return np.asarray(inside + tied * ((size - inside.sum()) / tied.sum()))


def _ratio(top: float, bottom: float) -> float:
    return top / bottom if bottom else math.nan
