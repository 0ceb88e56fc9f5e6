"""How finely each column was measured."""

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.shared.thinning import sampled_rows

_SAMPLE = 20_000


def smallest_gaps(points: Floats) -> Floats:
    """For each column, the least difference between unequal values: 1 for whole marks, infinite for a constant."""
    return np.array([gaps.min(initial=np.inf) for gaps in _gaps(points)])


def bulk_widths(points: Floats) -> Floats:
    """For each column, its range if every gap between two values were a usual one; infinite for a constant."""
    return np.array(
        [len(gaps) * np.sort(gaps)[(len(gaps) - 1) // 2] if len(gaps) else np.inf for gaps in _gaps(points)]
    )


def _gaps(points: Floats) -> list[Floats]:
    ordered = np.sort(points[sampled_rows(len(points), _SAMPLE)].T, axis=1)
    return [gaps[gaps > 0] for gaps in np.diff(ordered, axis=1)]
