"""How finely each column was measured."""

import math

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.shared.thinning import sampled_rows

_SAMPLE = 20_000
_FEWEST_DISTINCT = 20
_FEWEST_LEVELS = 4  # a column with fewer different values is not taken to be rounded
_SAME_STEP = 1.01  # gaps within this ratio are equal, but for floating-point error
_MOST_DISTINCT = 0.75  # as a share of the rows; with more, the repeats are few


def smallest_gaps(points: Floats) -> Floats:
    """For each column, the least difference between unequal values: 1 for whole marks, infinite for a constant."""
    return np.array([gaps.min(initial=np.inf) for gaps in _gaps(points)])


def bulk_widths(points: Floats) -> Floats:
    """For each column, its range if every gap between two values were a usual one; infinite for a constant."""
    return np.array(
        [len(gaps) * np.sort(gaps)[(len(gaps) - 1) // 2] if len(gaps) else np.inf for gaps in _gaps(points)]
    )


def rounding_steps(points: Floats) -> Floats:
    """For each column, the step that it is rounded to, if most of its values are one step apart; or else 0."""
    steps = np.zeros(points.shape[1])
    for column, gaps in enumerate(_gaps(points)):
        if _FEWEST_LEVELS <= len(gaps) + 1 <= len(points) / 2 and np.median(gaps) <= _SAME_STEP * gaps.min():
            steps[column] = gaps.min()
    return steps


def without_copies(points: Floats) -> Ints:
    """The rows, less their repeats if there are many that rounding can't explain."""
    distinct = np.sort(np.unique(points, axis=0, return_index=True)[1])
    possible = np.log1p(np.ptp(points, axis=0) / smallest_gaps(points)).sum()
    many_repeats = _FEWEST_DISTINCT <= len(distinct) <= _MOST_DISTINCT * len(points)
    unlikely_by_chance = possible > 2 * math.log(10 * len(distinct))
    return distinct if many_repeats and unlikely_by_chance else np.arange(len(points))


def _gaps(points: Floats) -> list[Floats]:
    ordered = np.sort(points[sampled_rows(len(points), _SAMPLE)].T, axis=1)
    return [gaps[gaps > 0] for gaps in np.diff(ordered, axis=1)]
