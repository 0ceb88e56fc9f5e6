"""DBSCAN in many columns, where a tree rules out few pairs. It keeps one bit for each pair of rows.

Products in float32 settle nearly all pairs; where their error bound leaves doubt, the distance itself decides.
"""

from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import NOISE, Bools, Floats, Ints, Labels
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.kdtree import squared_gap
from kmeans_gui.engine.kernels.origin import typical_point
from kmeans_gui.engine.kernels.simd import LANES, load, load_one, lowest_bit, multiply_add, not_above
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.kmeans.screen import NEAR, Singles, tolerance
from kmeans_gui.engine.methods.dbscan.growth import Growth

_TILE = 4 * LANES  # rows, and the bits of a word
_WORK_AT_ONCE = 20_000_000


def grow_wide_clusters(points: Floats, eps: float, min_points: int) -> Growth:
    near = _close_pairs(points, eps)
    core = np.bitwise_count(near.view(np.uint64)).sum(axis=1) >= min_points
    labels = np.full(len(points), NOISE, np.int32)
    joined, reached_from = np.empty((2, len(points)), np.int64)
    taken = _spread(near, core, labels, joined, reached_from)
    return Growth(labels, core, joined[:taken], reached_from[:taken])


def _close_pairs(points: Floats, eps: float) -> Ints:
    """For each row, a bit for every row within eps."""
    count, columns = points.shape
    words = -(-count // _TILE)
    centred = points - typical_point(points)
    unit = max(float(centred.max()), -float(centred.min()), eps)
    centred /= unit
    squares = np.einsum("ij,ij->i", centred, centred)
    doubts = 2 * tolerance(columns) * squares + NEAR
    # A tile has its rows' values column by column, then the least that their squared lengths can be, then the doubts.
    padded = np.zeros((words * _TILE, columns + 2), np.float32)
    padded[:count, :-2], padded[:count, -2], padded[:count, -1] = centred, squares - doubts, doubts
    padded[count:, -2] = np.inf
    tiles = np.array(padded.reshape(words, _TILE, -1).swapaxes(1, 2), order="C")
    padded *= -2
    limits, near = (eps / unit) ** 2 - squares + doubts, np.zeros((count, words), np.int64)
    mark = partial(_mark, points, eps * eps, tiles, padded, limits, doubts, near)
    over_chunks(mark, words, 1 + _WORK_AT_ONCE // (_TILE * points.size))
    return near


@kernel
def _mark(
    points: Floats,
    squared_eps: float,
    tiles: Singles,
    weights: Singles,
    limits: Floats,
    doubts: Floats,
    near: Ints,
    first: int,
    last: int,
) -> None:
    """These tiles against themselves and all later ones. No other call writes to the same words."""
    columns = points.shape[1]
    for own in range(first, last):
        for word in range(own, len(tiles)):
            at = word * (columns + 2) * _TILE
            end = at + columns * _TILE
            for row in range(own * _TILE, min(len(points), (own + 1) * _TILE)):
                a, b = load(tiles, end), load(tiles, end + LANES)
                c, d = load(tiles, end + 2 * LANES), load(tiles, end + 3 * LANES)
                for column in range(columns):
                    weight, place = load_one(weights, row * (columns + 2) + column), at + column * _TILE
                    a = multiply_add(load(tiles, place), weight, a)
                    b = multiply_add(load(tiles, place + LANES), weight, b)
                    c = multiply_add(load(tiles, place + 2 * LANES), weight, c)
                    d = multiply_add(load(tiles, place + 3 * LANES), weight, d)
                maybe = sure = shift = 0
                for least in (a, b, c, d):
                    most = multiply_add(load(tiles, end + _TILE + shift), 2.0, least)
                    maybe |= not_above(least, limits[row]) << shift
                    sure |= not_above(most, limits[row] - 2 * doubts[row]) << shift
                    shift += LANES
                while maybe:
                    bit = lowest_bit(maybe)
                    maybe &= maybe - 1
                    if sure >> bit & 1 or squared_gap(points, row, points, word * _TILE + bit) <= squared_eps:
                        near[row, word] |= 1 << bit
                        near[word * _TILE + bit, own] |= 1 << (row % _TILE)


@kernel
def _spread(near: Ints, core: Bools, labels: Labels, joined: Ints, reached_from: Ints) -> int:
    free = np.full(near.shape[1], -1)
    taken = expanded = clusters = 0
    for seed in range(len(core)):
        if not core[seed] or labels[seed] != NOISE:
            continue
        labels[seed], joined[taken], reached_from[taken] = clusters, seed, taken
        free[seed // _TILE] ^= 1 << (seed % _TILE)
        taken += 1
        while expanded < taken:
            row = joined[expanded]
            for word in range(len(free) if core[row] else 0):
                new = near[row, word] & free[word]
                free[word] ^= new
                while new:
                    other = word * _TILE + lowest_bit(new)
                    labels[other], joined[taken], reached_from[taken] = clusters, other, expanded
                    taken, new = taken + 1, new & (new - 1)
            expanded += 1
        clusters += 1
    return taken
