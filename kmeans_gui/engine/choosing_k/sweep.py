"""A good k-means solution for each of many k, for about the cost of one run each."""

import math
from collections.abc import Iterable

import numpy as np

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.lloyd import Solution, converge
from kmeans_gui.engine.kmeans.refine import least_useful, settled
from kmeans_gui.engine.kmeans.starts import distinct_count, kmeans_plus_plus_rows, require_distinct
from kmeans_gui.progress import part

SPARE = 1.5  # times the largest k: enough centres to start with one in every cluster
SHRINK = 0.85  # the least share of the centres that one round keeps


def sweep(data: Dataset, ks: Iterable[int], seed: int = 0) -> list[Solution]:
    """One solution for each k, in the order given.

    It starts with too many centres, and takes the least useful away a few at a time, letting the rest settle. On large
    tables a solution may stop just short of converging.
    """
    wanted = list(ks)
    if not wanted:
        return []
    require_distinct(data, max(wanted))
    found = {1: converge(data, data.points[:1])} if 1 in wanted else {}
    if larger := sorted(set(wanted) - {1}, reverse=True):
        sizes = _sizes(distinct_count(data, math.ceil(SPARE * larger[0]) + 1), larger)
        centres = data.points[kmeans_plus_plus_rows(data, sizes[0], seed)]
        for index, k in enumerate(sizes):
            with part(index / len(sizes)):
                lloyd = settled(data, np.delete(centres, least_useful(data, centres, len(centres) - k), axis=0))
                centres = lloyd.centres
                if k in larger:
                    found[k] = lloyd.solution()
    return [found[k] for k in wanted]


def _sizes(first: int, falling: list[int]) -> list[int]:
    """The numbers of centres to go through."""
    sizes = [first]
    for k in falling:
        while sizes[-1] > k:
            sizes.append(max(k, int(sizes[-1] * SHRINK)))
    return sizes
