"""Silhouettes, a block of rows at a time, so that no table of all distances is ever held."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.distances import Distance
from kmeans_gui.engine.kernels.jit import kernel, kernel_with
from kmeans_gui.engine.kernels.threads import over_chunks

_BLOCK = 64
_MOST_DIRECT_COLUMNS = 16  # with more, a matrix product is the quicker way to the distances


@kernel
def draw_by_cluster(labels: Labels, sizes: Ints, starts: Ints, rows: Ints) -> None:
    """Fill `rows[starts[c]:starts[c + 1]]` with a random sample of cluster c.

    A row's luck depends on its position alone, so two clusterings of one table get nearly the same sample.
    """
    unseen = sizes.copy()
    filled = starts.copy()
    state = np.uint64(0)
    for row in range(len(labels)):
        state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        cluster = labels[row]
        if cluster >= 0:
            luck = (state >> np.uint64(32)) / 2.0**32
            if luck * unseen[cluster] < starts[cluster + 1] - filled[cluster]:
                rows[filled[cluster]] = row
                filled[cluster] += 1
            unseen[cluster] -= 1


@kernel_with(fastmath={"contract"})
def _distances(columns: Floats, points: Floats, out: Floats) -> None:
    """From each of `points` to each of a block of points, which is given transposed."""
    for other in range(len(points)):
        row = out[other]
        for i in range(len(row)):
            row[i] = 0.0
        for column in range(len(columns)):
            value, block = points[other, column], columns[column]
            for i in range(len(row)):
                row[i] += (block[i] - value) ** 2
        for i in range(len(row)):
            row[i] = np.sqrt(row[i])


@kernel
def _products_to_distances(products: Floats, points: Floats, norms: Floats, block: Floats, block_norms: Floats) -> None:
    for other in range(len(points)):
        row, norm = products[other], norms[other]
        for i in range(len(row)):
            row[i] = norm + block_norms[i] - 2 * row[i]
        for i in range(len(row)):
            if row[i] < 1e-6 * norm:  # the subtraction has lost its digits
                row[i] = 0.0
                for column in range(points.shape[1]):
                    row[i] += (points[other, column] - block[i, column]) ** 2
        for i in range(len(row)):
            row[i] = np.sqrt(row[i])


@kernel
def _score_block(distances: Floats, rows: Ints, labellings: Labels, sizes: Ints, out: Floats) -> None:
    """`distances` are from every point to the points `rows`."""
    sums = np.empty((sizes.shape[1], len(rows)))
    for which in range(len(labellings)):
        labels, size = labellings[which], sizes[which]
        sums[:] = 0.0
        for other in range(len(labels)):
            if labels[other] >= 0:
                total, row = sums[labels[other]], distances[other]
                for i in range(len(rows)):
                    total[i] += row[i]
        for i in range(len(rows)):
            own = labels[rows[i]]
            if own >= 0 and size[own] > 1:
                within, nearest = sums[own, i] / (size[own] - 1), np.inf
                for cluster in range(len(size)):
                    if cluster != own and size[cluster]:
                        nearest = min(nearest, sums[cluster, i] / size[cluster])
                if within != nearest:
                    out[which, rows[i]] = (nearest - within) / max(nearest, within)


def silhouette_values(points: Floats, labellings: Labels, scored: Ints, distance: Distance) -> Floats:
    """For each labelling, which share the work on distances, the silhouettes of the rows `scored`; 0 for the rest."""
    euclidean = distance.name == "euclidean"
    if euclidean:
        points = points - points[0]
        points /= np.abs(points).max() or 1.0  # so that tiny values survive being squared
    norms = np.einsum("ij,ij->i", points, points)
    clusters = int(labellings.max()) + 1
    sizes = np.array([np.bincount(labels[labels >= 0], minlength=clusters) for labels in labellings])
    values = np.zeros(labellings.shape)

    def score(start: int, stop: int) -> None:
        rows = scored[start:stop]
        block = points[rows]
        if not euclidean:
            distances = distance.between(points, block)
        elif points.shape[1] > _MOST_DIRECT_COLUMNS:
            distances = points @ block.T
            _products_to_distances(distances, points, norms, block, norms[rows])
        else:
            distances = np.empty((len(points), len(rows)))
            _distances(np.ascontiguousarray(block.T), points, distances)
        _score_block(distances, rows, labellings, sizes, values)

    over_chunks(score, len(scored), _BLOCK if len(points) <= 500 * _BLOCK else _BLOCK // 8)
    return values
