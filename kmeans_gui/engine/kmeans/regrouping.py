"""Bringing the clusters' sums up to date after a pass, where rows are wide. Each cluster is one thread's alone."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.exact import add_value, count_of
from kmeans_gui.engine.kernels.jit import bare_kernel
from kmeans_gui.engine.kernels.simd import prefetch

STRETCH = 128  # columns added between requests for those of a coming row
ROW, CLUSTER, TIMES = range(3)  # columns of a list of changes


@bare_kernel
def list_changes(before: Labels, labels: Labels, counts: Ints, places: Ints, changes: Ints) -> None:
    """Each row that left or joined a cluster, and how many times to add it. A cluster's go from its place on."""
    for row in range(len(labels)):
        if before[row] != labels[row]:
            for cluster, sign in ((before[row], -1), (labels[row], 1)):
                if cluster >= 0:
                    change = changes[places[cluster]]
                    change[ROW], change[CLUSTER], change[TIMES] = row, cluster, sign * count_of(counts, row)
                    places[cluster] += 1


@bare_kernel
def apply_changes(values: Floats, changes: Ints, sums: Floats, sizes: Ints) -> None:
    columns = values.shape[1]
    for index in range(len(changes)):
        row, cluster, times = changes[index, ROW], changes[index, CLUSTER], changes[index, TIMES]
        ahead = changes[min(index + 2, len(changes) - 1), ROW] * columns
        sizes[cluster] += times
        for start in range(0, columns, STRETCH):
            for column in range(start, start + STRETCH, 8):
                prefetch(values, ahead + column)
            for column in range(np.uint64(start), np.uint64(min(columns, start + STRETCH))):
                add_value(sums, cluster, column, times * values[row, column])
