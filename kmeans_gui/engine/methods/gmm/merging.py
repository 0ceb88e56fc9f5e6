"""A start that allows for clusters of unlike size, spread and shape, which k-means cuts across."""

import math

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.jit import bare_kernel
from kmeans_gui.engine.kmeans.lloyd import Lloyd
from kmeans_gui.engine.kmeans.starts import distinct_count, kmeans_plus_plus_rows
from kmeans_gui.engine.methods.gmm.iterating import factorise
from kmeans_gui.engine.methods.gmm.kernels import gather_labelled
from kmeans_gui.progress import checkpoint

_SPARE_PIECES = 8
_ITERATIONS = 10


def merged_pieces(data: Dataset, k: int, seed: int) -> Labels | None:
    """Cut the rows into many pieces, then keep merging the pair whose one Gaussian loses the least likelihood."""
    standard = Dataset.of(data.points, "standard")
    count, d = distinct_count(standard, 2 * k + _SPARE_PIECES), standard.points.shape[1]
    if count <= k:
        return None
    pieces = Lloyd(standard, standard.points[kmeans_plus_plus_rows(standard, count, seed)])
    pieces.run(_ITERATIONS)
    labels, moments = pieces.labels(), np.zeros((count, d + 1, d + 1))
    gather_labelled(np.array(standard.points.T, order="C"), labels, np.zeros((count, d)), 0, len(data), moments)
    prior, scratch = max(pieces.sse() / standard.points.size, 1e-9), np.empty((d, d))
    owners, costs, losses = np.arange(count), np.empty(count), np.full((count, count), np.inf)
    for piece in range(count):
        checkpoint()
        _weigh(moments, prior, piece, owners[:piece], costs, losses, scratch)
    for _ in range(count - k):
        checkpoint()
        goes, stays = divmod(int(losses.argmin()), count)
        owners[owners == goes] = stays
        moments[stays] += moments[goes]
        losses[goes] = losses[:, goes] = np.inf
        _weigh(moments, prior, stays, owners, costs, losses, scratch)
    return np.unique(owners, return_inverse=True)[1].astype(np.int32)[labels]


@bare_kernel
def _weigh(
    moments: Floats, prior: float, group: int, owners: Ints, costs: Floats, losses: Floats, scratch: Floats
) -> None:
    """The group's cost, and the loss in merging it with each other that still owns itself, below the diagonal."""
    costs[group] = _cost(moments[group], moments[group], 0.0, prior, scratch)
    for other in range(len(owners)):
        if owners[other] == other != group:
            merged = _cost(moments[group], moments[other], 1.0, prior, scratch)
            losses[max(group, other), min(group, other)] = merged - costs[group] - costs[other]


@bare_kernel
def _cost(one: Floats, other: Floats, share: float, prior: float, covariance: Floats) -> float:
    """Minus the log-likelihood of one group with a share of another, but for a constant.

    `prior` is a variance, which gives a shape to groups of too few rows.
    """
    d = len(covariance)
    size = one[d, d] + share * other[d, d]
    for i in range(d):
        mean = (one[d, i] + share * other[d, i]) / size
        for j in range(i + 1):
            covariance[i, j] = (one[i, j] + share * other[i, j] - mean * (one[d, j] + share * other[d, j])) / (size + d)
    factorise(covariance, -d * prior / (size + d), covariance)
    log_volume = 0.0
    for i in range(d):
        log_volume += math.log(covariance[i, i])
    return float(size * (log_volume - math.log(size)))
