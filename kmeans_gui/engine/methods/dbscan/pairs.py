"""DBSCAN by measuring all pairs, for the distances that a k-d tree can't search by."""

from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import NOISE, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.metric import Metric, measure
from kmeans_gui.engine.kernels.pacing import in_slices
from kmeans_gui.engine.methods.dbscan.growth import Growth
from kmeans_gui.engine.shared.neighbourhood import metric_of, over_distances

ROUNDING = 1 + 1e-12  # 0.1 + 0.2 is within 0.3


def grow_by_pairs(data: Dataset, eps: float, min_points: int) -> Growth:
    metric, reach = metric_of(data), eps * ROUNDING
    core = over_distances(data, np.arange(len(data)), lambda table: (table <= reach).sum(axis=1)) >= min_points
    joined, reached_from = np.empty((2, len(data)), np.int64)
    growth, counts = Growth(np.full(len(data), NOISE, np.int32), core, joined, reached_from), np.zeros(4, np.int64)
    in_slices(partial(_grow, metric, reach, growth, counts), len(metric.columns))
    return growth._replace(joined=joined[: counts[0]], reached_from=reached_from[: counts[0]])


@kernel
def _grow(metric: Metric, eps: float, growth: Growth, counts: Ints, work: int) -> float:
    labels, core, joined, reached_from = growth
    distances = np.empty(len(labels))
    taken, expanded, seed, clusters = counts[0], counts[1], counts[2], counts[3]
    while work > 0:
        if expanded == taken:
            while seed < len(labels) and (labels[seed] != NOISE or not core[seed]):
                seed += 1
            if seed == len(labels):
                break
            labels[seed], joined[taken], reached_from[taken] = clusters, seed, taken
            taken, clusters = taken + 1, clusters + 1
        if core[joined[expanded]]:
            measure(metric, joined[expanded], 0, distances)
            work -= len(labels)
            for other in range(len(labels)):
                if distances[other] <= eps and labels[other] == NOISE:
                    labels[other], joined[taken], reached_from[taken] = clusters - 1, other, expanded
                    taken += 1
        expanded += 1
    counts[0], counts[1], counts[2], counts[3] = taken, expanded, seed, clusters
    return 1.0 if seed == len(labels) else float(expanded / (len(labels) + 1))
