"""Finding the few far rows that have taken a cluster to themselves, such as those with 9999 for "missing"."""

import math

import numpy as np

from kmeans_gui.engine.arrays import Ints
from kmeans_gui.engine.result import Result

_FEW_ROWS, _FEW_SHARE, _MOST_ROWS = 3, 0.01, 100
_OF_A_FAIR_SHARE = 0.25  # the most that such a cluster holds, of what each would if all were equal
_FAR = 5  # its distance from the nearest real cluster, in those clusters' typical radii


def outliers(result: Result) -> Ints:
    """Rows of the dataset."""
    sizes, rows = result.sizes, int(result.sizes.sum())
    fair_share = rows / max(1, int(np.count_nonzero(sizes)))
    few = min(max(_FEW_ROWS, _FEW_SHARE * rows), _MOST_ROWS, _OF_A_FAIR_SHARE * fair_share)
    small, large = np.flatnonzero((sizes > 0) & (sizes <= few)), np.flatnonzero(sizes > few)
    if not len(small) or not result.data.points.size or len(small) > _MOST_ROWS:
        return np.empty(0, np.int64)
    centres, weights = result.scaled_centres, sizes[large] / sizes[large].sum()
    within = result.squared_distances[np.isin(result.labels, large)].mean()
    between = weights @ np.square(centres[large] - weights @ centres[large]).sum(axis=1)
    reach = max(_FAR * math.sqrt(within), math.sqrt(within + between))  # a large k makes every radius small
    far = [label for label in small if np.linalg.norm(centres[large] - centres[label], axis=1).min() > reach]
    return np.flatnonzero(np.isin(result.labels, far))
