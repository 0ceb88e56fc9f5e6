"""The rest of an EM round as kernels, so that a small table's many short rounds don't wait on Python."""

import math

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.kernels.jit import bare_kernel, kernel
from kmeans_gui.engine.methods.gmm.kernels import BLOCK, expect, vectorised

SHAPES = ("full", "shared", "diagonal", "spherical")
_FULL, _SHARED, _DIAGONAL, _SPHERICAL = range(len(SHAPES))
ROUNDING = 1e-14  # of a component's largest variance


@bare_kernel
def maximise(moments: Floats, shape: int, weights: Floats, means: Floats, covariances: Floats) -> None:
    """`moments` are about `means`, which are moved, and only their lower triangles are filled."""
    k, d = means.shape
    rows = 0.0
    for c in range(k):
        total = weights[c] = max(moments[c, d, d], 1e-100)  # a component that has lost every row stays where it is
        rows, spread = rows + total, 0.0
        for i in range(d):
            shift = moments[c, d, i] / total
            means[c, i] += shift
            for j in range(i + 1):
                covariance = moments[c, i, j] / total - shift * (moments[c, d, j] / total)
                covariances[c, i, j] = covariances[c, j, i] = covariance if i == j or shape < _DIAGONAL else 0.0
            spread += covariances[c, i, i] / d
        for i in range(d if shape == _SPHERICAL else 0):
            covariances[c, i, i] = spread
    for c in range(k):
        weights[c] /= rows
    for i in range(d if shape == _SHARED else 0):
        for j in range(d):
            pooled = 0.0
            for c in range(k):
                pooled += weights[c] * covariances[c, i, j]
            for c in range(k):
                covariances[c, i, j] = pooled


@vectorised
def factorise(matrix: Floats, less: float, lower: Floats) -> bool:
    """Cholesky's factor of the matrix with `less` taken off its diagonal, if no variance is that small."""
    for i in range(len(matrix)):
        for j in range(i + 1):
            rest = matrix[i, j] - (less if i == j else 0.0)
            for earlier in range(j):
                rest -= lower[i, earlier] * lower[j, earlier]
            if i == j and rest <= 0:
                return False
            lower[i, j] = math.sqrt(rest) if i == j else rest / lower[j, j]
    return True


@bare_kernel
def write_densities(
    weights: Floats, covariances: Floats, log_unit: float, whitenings: Floats, constants: Floats
) -> bool:
    """What `expect` takes, into zeroed `whitenings`. False, and no use, if a variance must be held at its floor."""
    d = covariances.shape[1]
    for c in range(len(weights)):
        lower, trace = whitenings[c], 0.0
        for i in range(d):
            trace += covariances[c, i, i]
        if not factorise(covariances[c], max(1.0, ROUNDING * trace), lower):
            return False
        factorise(covariances[c], 0.0, lower)
        constants[c] = math.log(weights[c]) - log_unit - d / 2 * math.log(2 * math.pi)
        for i in range(d):  # inverted in place, row by row
            constants[c] -= math.log(lower[i, i])
            for j in range(i):
                total = 0.0
                for between in range(j, i):
                    total += lower[i, between] * lower[between, j]
                lower[i, j] = -total / lower[i, i]
            lower[i, i] = 1 / lower[i, i]
    return True


@kernel
def skip_rounds(
    columns: Floats,
    shape: int,
    log_unit: float,
    weights: Floats,
    means: Floats,
    covariances: Floats,
    before: float,
    least_gain: float,
    most: int,
) -> tuple[int, float]:
    """Update the mixture, up to the round that gains too little or needs a floor.

    Returns how many rounds that made, and the log-likelihood in the last, which is `before` for the next.
    """
    (k, d), count = means.shape, columns.shape[1]
    whitenings, constants, moments = np.zeros((k, d, d)), np.empty(k), np.empty((k, d + 1, d + 1))
    labels, shares = np.empty(count, np.int32), np.empty((k, BLOCK))
    for done in range(most):
        if not write_densities(weights, covariances, log_unit, whitenings, constants):
            return done, before
        moments[:] = 0.0
        likelihood = expect(columns, means, whitenings, constants, shape < _DIAGONAL, 0, count, labels, shares, moments)
        if abs(likelihood - before) < least_gain:
            return done, before
        maximise(moments, shape, weights, means, covariances)
        before = likelihood
    return most, before
