"""Whether the totals really fall into two groups. k-means finds two in any class, so it can't say."""

import math
from enum import Enum, auto

import numpy as np

from kmeans_gui.grades.rule import LOWER, UPPER, Grading

_LEAST_EXPLAINED = 0.2
_DEEP_DIP = 0.6
_STANDARD_ERRORS = 2


class Shape(Enum):
    NO_GROUPS = auto()
    TWO_GROUPS = auto()
    TOO_FEW = auto()  # a dip, but one that chance could make
    ONE_CROWD = auto()
    STRENGTHS = auto()  # the groups differ in which scores are high, and hardly in total


def shape_of(grading: Grading) -> Shape:
    """Count the students in equal stretches of the total: around each group's mean, and between the two.

    In one crowd, however skewed, no stretch between is the emptiest. The share of the variance that the groups
    explain would not do: it is high for any small class, and low for a small group far from a large one.
    """
    if grading.cuts.class_cut is None:
        return Shape.NO_GROUPS
    rows = grading.cohort.rows
    totals, groups = grading.scheme.sign * grading.sums.totals[rows], grading.groups[rows]
    lower, upper = totals[groups == LOWER].mean(), totals[groups == UPPER].mean()
    upper_share = np.mean(groups == UPPER)
    if upper_share * (1 - upper_share) * (upper - lower) ** 2 <= _LEAST_EXPLAINED * totals.var() + 1e-12:
        return Shape.STRENGTHS
    # Coarse marks, such as 0 to 5, have gaps by nature: each total is spread over one step of the scale.
    steps = np.diff(np.unique(totals.round(6)))
    grain = steps.min() if len(steps) > 2 else 1e-6
    below = [np.clip((lower + (upper - lower) * edge / 6 - totals) / grain + 0.5, 0, 1).sum() for edge in range(-1, 8)]
    stretches = np.subtract(below[2:], below[:-2])  # each a third of the way between the means, overlapping by half
    side, middle = min(stretches[0], stretches[-1]), stretches[2:-2].min()
    if middle >= _DEEP_DIP * side:
        return Shape.ONE_CROWD
    return Shape.TWO_GROUPS if side - middle >= _STANDARD_ERRORS * math.sqrt(side + middle) else Shape.TOO_FEW
