"""The arithmetic that defines k-means here. Every faster route must give the same bits as these kernels.

A cluster's sum is held in two floats, so that it doesn't depend on the order in which points came and went, and the
mean is rounded only once. `sums[cluster]` has three rows: the sum, its rounding error, and how much even that lost.
"""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.jit import inner_kernel, twin_kernel

MOVED, EMPTY_CLUSTER, WORN_SUMS = range(3)
ONE_EACH = np.empty(0, np.int64)  # in place of how many times each row counts


@inner_kernel
def squared_distance(points: Floats, row: int, centres: Floats, centre: int) -> float:
    total = 0.0
    for column in range(points.shape[1]):
        difference = points[row, column] - centres[centre, column]
        total += difference * difference
    return total


@inner_kernel
def nearest_centre(points: Floats, row: int, centres: Floats) -> int:
    """A tie goes to the lower number."""
    best, least = 0, np.inf
    for centre in range(len(centres)):
        distance = squared_distance(points, row, centres, centre)
        if distance < least:
            best, least = centre, distance
    return best


@inner_kernel
def two_sum(a: float, b: float) -> tuple[float, float]:
    """The rounded sum, and exactly what the rounding dropped (Knuth)."""
    total = a + b
    share = total - a
    return total, (a - (total - share)) + (b - share)


@inner_kernel
def accumulate(total: tuple[float, float, float], value: float) -> tuple[float, float, float]:
    high, error = two_sum(total[0], value)
    low, lost = two_sum(total[1], error)
    return high, low, total[2] + abs(lost)


@inner_kernel
def add_value(sums: Floats, cluster: int, column: int, value: float) -> None:
    total = sums[cluster, 0, column], sums[cluster, 1, column], sums[cluster, 2, column]
    sums[cluster, 0, column], sums[cluster, 1, column], sums[cluster, 2, column] = accumulate(total, value)


@inner_kernel
def add_point(sums: Floats, sizes: Ints, cluster: int, points: Floats, row: int, times: int) -> None:
    sizes[cluster] += times
    for column in range(points.shape[1]):
        add_value(sums, cluster, column, times * points[row, column])


@inner_kernel
def count_of(counts: Ints, row: int) -> int:
    return counts[row] if len(counts) else 1


@inner_kernel
def relabel(points: Floats, row: int, times: int, cluster: int, labels: Labels, sums: Floats, sizes: Ints) -> None:
    if labels[row] >= 0:
        add_point(sums, sizes, labels[row], points, row, -times)
    add_point(sums, sizes, cluster, points, row, times)
    labels[row] = cluster


@twin_kernel(for_each="centres")
def plain_pass(points: Floats, centres: Floats, labels: Labels, sums: Floats, sizes: Ints) -> int:
    """Give each point to its nearest centre, in plain Python, and count those that changed."""
    changed = 0
    for row in range(len(points)):
        cluster = nearest_centre(points, row, centres)
        if cluster != labels[row]:
            relabel(points, row, 1, cluster, labels, sums, sizes)
            changed += 1
    return changed


@twin_kernel()
def add_labelled(points: Floats, counts: Ints, labels: Labels, sums: Floats, sizes: Ints) -> None:
    for row in range(len(points)):
        if labels[row] >= 0:
            add_point(sums, sizes, labels[row], points, row, count_of(counts, row))


@inner_kernel
def divide(high: float, low: float, count: int) -> float:
    """(high + low) / count, rounded once. Halves of the quotient multiply exactly by any count below 2**26."""
    high, low = two_sum(high, low)
    quotient = high / count
    spread = quotient * 134217729.0
    head = spread - (spread - quotient)
    return quotient + (((high - head * count) - (quotient - head) * count) + low) / count


@twin_kernel()
def write_means(sums: Floats, sizes: Ints, means: Floats) -> int:
    """Means from the sums and sizes of all parts of the table (the first axis); NaN for an empty cluster."""
    outcome = MOVED
    for cluster in range(len(means)):
        count = 0
        for part in range(len(sizes)):
            count += sizes[part, cluster]
        for column in range(means.shape[1]):
            total, worn = (0.0, 0.0, 0.0), 0.0
            for part in range(len(sizes)):
                total = accumulate(accumulate(total, sums[part, cluster, 0, column]), sums[part, cluster, 1, column])
                worn += sums[part, cluster, 2, column]
            high, low, lost = total
            means[cluster, column] = divide(high, low, count) if count else np.nan
            if count == 0:
                outcome = EMPTY_CLUSTER
            elif outcome == MOVED and worn + lost > 1e-22 * abs(high + low):  # a vast outlier has been and gone
                outcome = WORN_SUMS
    return outcome
