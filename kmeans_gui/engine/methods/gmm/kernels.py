"""One pass of expectation-maximisation over a block of rows at a time. `columns` is the transposed points.

`moments[c]` gathers, over the rows' shares of component c, the products of (x - mean, 1) with itself, in its lower
triangle: so the scatter, then in the last row the sums, and in the corner the total share.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.arrays import Floats, Labels
from kmeans_gui.engine.kernels.jit import inner_kernel, kernel_with
from kmeans_gui.engine.kernels.simd import LANES, add, if_less, load, multiply, multiply_add, spread, store, subtract

BLOCK = 256
NEGLIGIBLE = -36.0  # the logarithm of a share that rounding would lose
_LOGGED_TOGETHER = 64  # totals, each from 1 to k, whose product still fits a float
_FEW_COLUMNS = 4  # in which taking every row is quicker than picking those that have a share

_SQUARINGS = 7
_SERIES = tuple(2.0 ** (-_SQUARINGS * power) / math.factorial(power) for power in range(11, -1, -1))

_Rows = NDArray[np.uint32]

_ANY_ORDER = {"reassoc", "nsz", "contract", "nnan"}
vectorised = kernel_with(_nrt=False, fastmath=_ANY_ORDER)


@vectorised
def _log_density(
    columns: Floats, first: int, mean: Floats, whitening: Floats, constant: float, full: bool, work: Floats, out: Floats
) -> None:
    count, width = len(out), len(columns)
    for i in range(count):
        out[i] = constant
    whitened = work[width]
    for column in range(width):
        values, centred = columns[column, first : first + count], work[column]
        centre, scale = mean[column], whitening[column, column]
        for i in range(count):
            centred[i] = values[i] - centre
            whitened[i] = scale * centred[i]
        if full:
            weights = whitening[column]
            for j in range(0, column - 3, 4):
                a, b, c, d = weights[j], weights[j + 1], weights[j + 2], weights[j + 3]
                for i in range(count):
                    whitened[i] += a * work[j, i] + b * work[j + 1, i] + c * work[j + 2, i] + d * work[j + 3, i]
            for j in range(column - column % 4, column):
                a = weights[j]
                for i in range(count):
                    whitened[i] += a * work[j, i]
        for i in range(count):
            out[i] -= 0.5 * whitened[i] * whitened[i]


@inner_kernel
def _exp(x: Any) -> Any:
    """For lanes from NEGLIGIBLE to 0, to about 14 digits: the series of a root of it, squared again and again."""
    value = spread(0.0)
    for coefficient in _SERIES:
        value = multiply_add(value, x, coefficient)
    for _ in range(_SQUARINGS):
        value = multiply(value, value)
    return value


@inner_kernel
def _exponentiate(shares: Floats, first: int, work: Floats) -> None:
    """For the rows from `first` on, densities over the highest. `work` gets its logarithm, its place, and their sum."""
    top, best, total = load(shares, first), spread(0.0), spread(0.0)
    for component in range(1, len(shares)):
        value = load(shares, component * BLOCK + first)
        top, best = if_less(top, value, value, top), if_less(top, value, float(component), best)
    for component in range(len(shares)):
        gap = subtract(load(shares, component * BLOCK + first), top)
        value = if_less(NEGLIGIBLE, gap, _exp(gap), 0.0)
        store(shares, component * BLOCK + first, value)
        total = add(total, value)
    store(work, first, top)
    store(work, BLOCK + first, best)
    store(work, 2 * BLOCK + first, total)


@vectorised
def _normalise(shares: Floats, labels: Labels, work: Floats) -> float:
    """Turn log densities into shares of each row, and return the rows' log-likelihood."""
    count, top, best, total = len(labels), work[0], work[1], work[2]
    for first in range(0, count, LANES):
        _exponentiate(shares, first, work)
    for i in range(count):
        labels[i] = best[i]
    likelihood = 0.0
    for i in range(count):
        likelihood += top[i]
    for first in range(0, count, _LOGGED_TOGETHER):
        product = 1.0
        for value in total[first : min(count, first + _LOGGED_TOGETHER)]:
            product *= value
        likelihood += math.log(product)
    for i in range(count):
        total[i] = 1 / total[i]
    for component in range(len(shares)):
        for i in range(count):
            shares[component, i] *= total[i]
    return likelihood


@vectorised
def _gather_moments(
    columns: Floats, first: int, shares: Floats, mean: Floats, full: bool, work: Floats, rows: _Rows, moments: Floats
) -> None:
    """Add the rows from `first` that have a share. `work` has two more rows than there are columns."""
    width = len(columns)
    weights, weighted = work[width], work[width + 1]
    every_row = width <= _FEW_COLUMNS
    count = len(shares) if every_row else 0
    for i in range(count):
        weights[i] = shares[i]
    for i in range(count, len(shares)):
        rows[count], weights[count] = i, shares[i]
        count += shares[i] > 0
    total = 0.0
    for i in range(count):
        total += weights[i]
    moments[width, width] += total
    for column in range(width if count else 0):
        values, centred, centre = columns[column, first:], work[column], mean[column]
        if every_row:
            for i in range(count):
                centred[i] = values[i] - centre
        else:
            for i in range(count):
                centred[i] = values[rows[i]] - centre
        total = 0.0
        for i in range(count):
            weighted[i] = weights[i] * centred[i]
            total += weighted[i]
        moments[width, column] += total
        in_fours = column - column % 4 if full else 0
        for j in range(0, in_fours, 4):
            a = b = c = d = 0.0
            for i in range(count):
                a += weighted[i] * work[j, i]
                b += weighted[i] * work[j + 1, i]
                c += weighted[i] * work[j + 2, i]
                d += weighted[i] * work[j + 3, i]
            moments[column, j] += a
            moments[column, j + 1] += b
            moments[column, j + 2] += c
            moments[column, j + 3] += d
        for j in range(in_fours if full else column, column + 1):
            total = 0.0
            for i in range(count):
                total += weighted[i] * work[j, i]
            moments[column, j] += total


@kernel_with(fastmath=_ANY_ORDER)
def expect(
    columns: Floats,
    means: Floats,
    whitenings: Floats,
    constants: Floats,
    full: bool,
    start: int,
    stop: int,
    labels: Labels,
    shares: Floats,
    moments: Floats,
) -> float:
    """Label the rows, return their log-likelihood, and add to `moments` unless it is empty.

    `shares`, components x BLOCK, is left holding the last block's.
    """
    work, rows = np.empty((len(columns) + 2, BLOCK)), np.empty(BLOCK, np.uint32)
    likelihood = 0.0
    for first in range(start, stop, BLOCK):
        count = min(BLOCK, stop - first)
        for c in range(len(means)):
            _log_density(columns, first, means[c], whitenings[c], constants[c], full, work, shares[c, :count])
        likelihood += _normalise(shares, labels[first : first + count], work)
        for c in range(len(moments)):
            _gather_moments(columns, first, shares[c, :count], means[c], full, work, rows, moments[c])
    return likelihood


@kernel_with(fastmath=_ANY_ORDER)
def gather_labelled(columns: Floats, labels: Labels, means: Floats, start: int, stop: int, moments: Floats) -> None:
    """Add each of these rows, whole, to the moments of the component that it is labelled with."""
    work, rows, shares = np.empty((len(columns) + 2, BLOCK)), np.empty(BLOCK, np.uint32), np.empty(BLOCK)
    for first in range(start, stop, BLOCK):
        own = labels[first : min(stop, first + BLOCK)]
        for c in range(len(means)):
            for i in range(len(own)):
                shares[i] = own[i] == c
            _gather_moments(columns, first, shares[: len(own)], means[c], True, work, rows, moments[c])
