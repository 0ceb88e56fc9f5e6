"""Costs and modes over columns of numbers and of categories. A negative code is a missing category."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.jit import kernel


@kernel
def cheapest_prototype(
    columns: Floats,
    codes: Labels,
    means: Floats,
    modes: Labels,
    gamma: float,
    start: int,
    stop: int,
    labels: Labels,
    costs: Floats,
) -> None:
    """`columns` and `codes` are transposed. A tie goes to the lower number, and a missing category costs nothing."""
    buffer = np.empty(512)
    for first in range(start, stop, len(buffer)):
        last = min(first + len(buffer), stop)
        cost, least, label = buffer[: last - first], costs[first:last], labels[first:last]
        least[:] = np.inf
        for cluster in range(len(means)):
            cost[:] = 0.0
            for column in range(len(codes)):
                categories, mode = codes[column, first:last], modes[cluster, column]
                for i in range(len(cost)):
                    cost[i] += gamma if (categories[i] != mode) & (categories[i] >= 0) else 0.0
            for column in range(len(columns)):
                values, mean = columns[column, first:last], means[cluster, column]
                for i in range(len(cost)):
                    cost[i] += (values[i] - mean) ** 2
            for i in range(len(cost)):
                label[i] = cluster if cost[i] < least[i] else label[i]
                least[i] = min(cost[i], least[i])


@kernel
def column_modes(codes: Labels, by_cluster: Ints, sizes: Ints, levels: int, modes: Labels) -> None:
    """Each cluster's commonest category in one column, the lowest code in a tie, or -1 if it has none."""
    counts = np.zeros(levels, np.int64)
    start = 0
    for cluster in range(len(sizes)):
        rows = by_cluster[start : start + sizes[cluster]]
        mode, most = -1, 0
        for row in rows:
            code = codes[row]
            if code >= 0:
                counts[code] += 1
                if counts[code] > most or (counts[code] == most and code < mode):
                    mode, most = code, counts[code]
        for row in rows:
            if codes[row] >= 0:
                counts[codes[row]] = 0
        modes[cluster] = mode
        start += sizes[cluster]
