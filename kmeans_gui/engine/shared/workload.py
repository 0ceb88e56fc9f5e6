"""How long a method would take, judged before it starts.

The work is counted and not timed, so a table is taken or refused alike on every computer. The rates are those of one
core of an ordinary one, and a method says how many passes over the rows' neighbours its whole run is worth.
"""

import math

import numpy as np

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.kdtree import build_tree
from kmeans_gui.engine.kernels.neighbours import squared_k_distances
from kmeans_gui.engine.method import LONGEST_SECONDS
from kmeans_gui.engine.shared.thinning import evenly_spaced, sampled_rows

_FOR_A_PAIR, _FOR_A_COLUMN, _FOR_A_GOWER_COLUMN = 2e-9, 0.3e-9, 1e-9  # seconds
_SAMPLED_VALUES, _MOST_SAMPLED, _FEWEST_SAMPLED = 1_000_000, 32_000, 400
_ALWAYS_QUICK = 4  # columns
_GROWTH = 4  # from the smaller sample to the larger
_PROBES, _NEIGHBOURS = 48, 5


def pair_seconds(data: Dataset, passes: float) -> float:
    """For measuring from every row to every row, so many times."""
    column = _FOR_A_GOWER_COLUMN if data.distance.name == "gower" else _FOR_A_COLUMN
    return passes * len(data) ** 2 * (_FOR_A_PAIR + column * int(data.coordinates.shape[1]))


def search_seconds(data: Dataset, passes: float, radius: float | None = None, quick: float = LONGEST_SECONDS) -> float:
    """For finding every row's neighbours, so many times. A tree search that is sure to be `quick` counts as 0."""
    at_most = pair_seconds(data, passes)
    if not data.distance.straight:
        return at_most
    if at_most < quick or data.points.shape[1] <= _ALWAYS_QUICK:
        return 0.0
    return at_most * data.memo(("share searched", radius), lambda: _share_searched(data, radius))


def _share_searched(data: Dataset, radius: float | None) -> float:
    """Of the rows, by one search in the k-d tree. It is counted on two samples, and extended as a power."""
    rows = min(len(data), _MOST_SAMPLED, max(_FEWEST_SAMPLED, _SAMPLED_VALUES // data.points.shape[1]))
    reach = math.inf if radius is None else data.distance.chord(radius)
    fewer, more = (_measured_by_a_search(data, size, reach) for size in (rows // _GROWTH, rows))
    power = min(1.0, max(0.0, math.log(more / fewer, _GROWTH)))
    return more * math.pow(len(data) / rows, power) / len(data)


def _measured_by_a_search(data: Dataset, rows: int, reach: float) -> float:
    tree = build_tree(data.points[sampled_rows(len(data), rows)])
    places, leaves = evenly_spaced(rows, _PROBES), len(tree.start) // 2
    squared = np.minimum(squared_k_distances(tree, _NEIGHBOURS, places), reach * reach)
    low, high = tree.low[leaves:], tree.high[leaves:]
    gaps = np.array([((np.clip(point, low, high) - point) ** 2).sum(axis=1) for point in tree.points[places]])
    return max(1.0, float((gaps < squared[:, None]).sum(axis=1).mean())) * rows / leaves
