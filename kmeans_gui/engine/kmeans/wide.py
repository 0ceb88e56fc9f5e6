"""Nearest centres in many columns, by Elkan's bounds and products of 16-bit whole numbers.

Each point keeps a lower bound on its distance to every centre, and measures only the blocks of 16 centres in which one
may be as near as its own. It measures between rounded copies, which take a quarter of the room and whose products are
exact, so the true distance is within the two rounding errors. Where that leaves any doubt, float64 decides.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.exact import squared_distance
from kmeans_gui.engine.kernels.jit import bare_kernel, inner_kernel, kernel_with
from kmeans_gui.engine.kernels.simd import (
    LANES,
    add,
    add_products,
    as_doubles,
    as_singles,
    if_less,
    least_of,
    load,
    lowest_bit,
    multiply,
    multiply_add,
    no_products,
    not_above,
    prefetch,
    square_root,
    store,
    subtract,
)
from kmeans_gui.engine.kmeans.screen import ROUND_DOWN, ROUND_UP, Singles

Codes = NDArray[np.int16]

CODE_LENGTH = 32_000  # of each rounded row; the product of two then fits 32 bits
LINE = 32  # codes in a cache line
NEAR, FAR = 1e-18, 1e18  # in the frame's scale: the lengths whose squares float32 can hold
TINY = 1e-150  # in the points' own: a length that covers the underflow of squares
ROUGHNESS = 1e-9  # covers the order in which squares are added
BATCH = 240  # rows that stay in the cache while all the centres go by
TOGETHER = 6  # rows measured at once; their sums fit the registers of any processor
STEP, SQUARE, ERROR = range(3)  # rows of `Rounded.facts`


class Rounded(NamedTuple):
    """Rows, from the frame's origin, as whole multiples of a step that each has for itself."""

    codes: Codes  # filled up with zeros to whole lines
    facts: Floats  # for each row: its step, its squared length, and how far rounding may have moved it


class Centres(NamedTuple):
    """Filled up to whole blocks with some that are infinitely far, and whose drift is -inf."""

    rounded: Rounded
    blocks: Codes  # blocks x pairs of columns x LANES x 2
    moved: Singles  # since the last pass
    drift: Singles  # in all


class Bounds(NamedTuple):
    frame: Floats  # the origin in each column, then the scale that bounds and moves are in
    lower: Singles  # rows x centres: a lower bound plus the centre's drift at the time, so that it needs no upkeep
    upper: Singles  # on each row's distance to its own centre; FAR if unknown
    labels: Labels


@kernel_with(_nrt=False, fastmath={"reassoc", "contract"})
def rough_distance(one: Floats, other: Floats) -> float:
    """Right but for the last few bits, as the squares are added in whatever order is quickest."""
    square = 0.0
    for column in range(len(one)):
        difference = one[column] - other[column]
        square += difference * difference
    return math.sqrt(square)


@bare_kernel
def round_rows(values: Floats, frame: Floats, rounded: Rounded, start: int, stop: int) -> None:
    columns = values.shape[1]
    for row in range(max(0, start), stop):
        own, codes, square = values[row], rounded.codes[row], np.int32(0)
        step = (rough_distance(own, frame) + TINY) / CODE_LENGTH
        per_step = 1 / step
        for column in range(columns):
            code = np.int32(np.rint((own[column] - frame[column]) * per_step))
            codes[column], square = code, np.int32(square + code * code)
        rounded.facts[STEP, row], rounded.facts[SQUARE, row] = step, square * step * step
        # Half a step in each column, and a little for all the arithmetic that follows.
        rounded.facts[ERROR, row] = (step * (math.sqrt(columns) / 2 + 0.05) + TINY) * frame[-1] + NEAR


@bare_kernel
def aim(centres: Centres, frame: Floats, old: Floats, new: Floats, start: int, stop: int) -> None:
    """Get these of the `new` centres ready for a pass."""
    round_rows(new, frame, centres.rounded, start, stop)
    for centre in range(max(0, start), stop):
        moved = ((rough_distance(old[centre], new[centre]) + TINY) * frame[-1] + NEAR) * ROUND_UP
        centres.moved[centre] = min(moved, FAR)
        centres.drift[centre] = min((centres.drift[centre] + moved) * ROUND_UP, FAR)
        codes, lane = centres.rounded.codes[centre], centres.blocks[centre // LANES, :, centre % LANES]
        for pair in range(len(lane)):
            lane[pair, 0], lane[pair, 1] = codes[2 * pair], codes[2 * pair + 1]


@inner_kernel
def rivals_of(bounds: Bounds, drift: Singles, row: int, first: int) -> int:
    """A bit for each other centre, in the block from `first` on, that may be as near to the row as its own."""
    lane = np.uint64(bounds.labels[np.uint64(row)] - first)
    limits = add(load(drift, first), bounds.upper[np.uint64(row)])
    found: int = not_above(load(bounds.lower, row * len(drift) + first), limits)
    return found & ~(1 << int(min(lane, np.uint64(LANES))))


@inner_kernel
def has_rival(bounds: Bounds, drift: Singles, row: int) -> bool:
    rivals = 0
    for first in range(0, len(drift), LANES):
        rivals |= rivals_of(bounds, drift, row, first)
    return rivals != 0


@inner_kernel
def record(points: Rounded, centres: Centres, bounds: Bounds, row: int, first: int, products: object) -> None:
    """Take in a row's products with a block. The row goes to one of those centres if that lowers its upper bound."""
    at, scale, facts, width = np.uint64(row), bounds.frame[-1], centres.rounded.facts, len(centres.drift)
    squares = add(load(facts, SQUARE * width + first), points.facts[SQUARE, at])
    crossed = multiply(as_doubles(products), load(facts, STEP * width + first))
    squares = as_singles(multiply(multiply(multiply_add(crossed, -2 * points.facts[STEP, at], squares), scale), scale))
    distances = square_root(if_less(squares, 0.0, 0.0, squares))
    errors = as_singles(add(load(facts, ERROR * width + first), points.facts[ERROR, at]))
    lower = subtract(if_less(distances, FAR, distances, FAR), errors)
    lower = add(lower, load(centres.drift, first))
    lower = if_less(lower, 0.0, 0.0, lower)
    store(bounds.lower, row * width + first, multiply(if_less(lower, FAR, lower, FAR), ROUND_DOWN))
    upper = add(distances, errors)
    least = least_of(upper)
    if least < bounds.upper[at]:
        bounds.labels[at], bounds.upper[at] = first + lowest_bit(not_above(upper, least)), least


@bare_kernel
def measure(points: Rounded, centres: Centres, bounds: Bounds, first: int, rows: Ints, count: int) -> None:
    """The first `count` of the rows against the block of centres from `first` on."""
    codes, blocks, width = points.codes, centres.blocks, points.codes.shape[1]
    for index in range(2 * TOGETHER):
        rows[np.uint64(count + index)] = rows[np.uint64(max(0, count - 1))]
    for start in range(0, count, TOGETHER):
        these = rows[start:]
        p, q, r, s, t, u = these[0], these[1], these[2], these[3], these[4], these[5]
        a = b = c = d = e = f = no_products(codes)
        for line in range(0, width, LINE):
            for index in range(TOGETHER, 2 * TOGETHER):
                prefetch(codes, these[index] * width + line)
            for pair in range(LINE // 2):
                column = line + 2 * pair
                at = first * width + column * LANES
                a = add_products(a, codes, p * width + column, blocks, at)
                b = add_products(b, codes, q * width + column, blocks, at)
                c = add_products(c, codes, r * width + column, blocks, at)
                d = add_products(d, codes, s * width + column, blocks, at)
                e = add_products(e, codes, t * width + column, blocks, at)
                f = add_products(f, codes, u * width + column, blocks, at)
        for row, products in ((p, a), (q, b), (r, c), (s, d), (t, e), (u, f)):
            record(points, centres, bounds, row, first, products)


@inner_kernel
def settle(values: Floats, means: Floats, drift: Singles, bounds: Bounds, row: int) -> None:
    """Decide a row that rounding left in doubt: by float64 and, in a near tie, by the exact arithmetic."""
    best = int(np.int64(bounds.labels[row]))
    least = rough_distance(values[row], means[best])
    for first in range(0, len(means), LANES):
        rivals = rivals_of(bounds, drift, row, first)
        while rivals:
            rival = first + lowest_bit(rivals)
            rivals &= rivals - 1
            distance = rough_distance(values[row], means[rival])
            lead = least - distance
            if abs(lead) <= least * ROUGHNESS + TINY:
                lead = squared_distance(values, row, means, best) - squared_distance(values, row, means, rival)
            if lead > 0 or (lead == 0 and rival < best):
                best, least = rival, distance
    bounds.labels[row], bounds.upper[row] = best, min(((least + TINY) * bounds.frame[-1] + NEAR) * ROUND_UP, FAR)


@bare_kernel
def assign_rows(
    values: Floats, points: Rounded, means: Floats, centres: Centres, bounds: Bounds, rows: Ints, listed: Ints
) -> None:
    """Uses up `rows`. `listed` is room for a batch of them, and some more."""
    drift, due = centres.drift, 0
    for row in rows:
        at = np.uint64(row)
        bounds.upper[at] = min((bounds.upper[at] + centres.moved[np.uint64(bounds.labels[at])]) * ROUND_UP, FAR)
        rows[np.uint64(due)] = row
        due += has_rival(bounds, drift, row)
    for start in range(0, due, BATCH):
        batch = rows[start : min(due, start + BATCH)]
        for own_block in (True, False):  # a row's own comes first, as a lower upper bound spares it some of the others
            for first in range(0, len(drift), LANES):
                count = 0
                for row in batch:
                    listed[np.uint64(count)] = row
                    if own_block:
                        count += bounds.labels[np.uint64(row)] // LANES == first // LANES
                    else:
                        count += rivals_of(bounds, drift, row, first) != 0
                measure(points, centres, bounds, first, listed, count)
        for row in batch:
            if has_rival(bounds, drift, row):
                settle(values, means, drift, bounds, row)
