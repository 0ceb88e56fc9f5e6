"""Sizes, means and distances of labelled points. Rows with a negative label are in no cluster."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.exact import ONE_EACH, add_labelled, write_means
from kmeans_gui.engine.kernels.jit import twin_kernel
from kmeans_gui.engine.kernels.threads import over_chunks, rows_per_chunk


def cluster_sizes(labels: Labels, k: int) -> Ints:
    sizes = np.zeros(k, np.int64)
    _count(_as_labels(labels), sizes)
    return sizes


def cluster_means(points: Floats, labels: Labels, k: int) -> Floats:
    """NaN for an empty cluster."""
    sums, sizes = np.zeros((1, k, 3, points.shape[1])), np.zeros((1, k), np.int64)
    means = np.empty((k, points.shape[1]))
    add_labelled(points, ONE_EACH, _as_labels(labels), sums[0], sizes[0])
    write_means(sums, sizes, means)
    return means


def squared_distances_to_own(points: Floats, labels: Labels, centres: Floats) -> Floats:
    squared = np.empty(len(points))
    _measure_chunks(points, labels, centres, squared)
    return squared


def total_error(points: Floats, labels: Labels, centres: Floats) -> float:
    """SSE."""
    return sum(_measure_chunks(points, labels, centres, np.empty(0)))


def _as_labels(labels: Labels) -> Labels:
    return np.ascontiguousarray(labels, np.int32)


def _measure_chunks(points: Floats, labels: Labels, centres: Floats, squared: Floats) -> list[float]:
    labels, centres = _as_labels(labels), np.array(centres, float, order="C")
    return over_chunks(
        lambda start, stop: float(_measure(points[start:stop], labels[start:stop], centres, squared[start:stop])),
        len(points),
        rows_per_chunk(points.shape[1]),
    )


@twin_kernel()
def _count(labels: Labels, sizes: Ints) -> None:
    for label in labels:
        if 0 <= label < len(sizes):
            sizes[label] += 1


@twin_kernel()
def _measure(points: Floats, labels: Labels, centres: Floats, squared: Floats) -> float:
    """The sum of the squared distances, which are also written to `squared` unless it is empty."""
    total = 0.0
    for row in range(len(points)):
        label, distance = labels[row], np.nan
        if 0 <= label < len(centres):
            distance = 0.0
            for column in range(points.shape[1]):
                difference = points[row, column] - centres[label, column]
                distance += difference * difference
            total += distance
        if len(squared):
            squared[row] = distance
    return total
