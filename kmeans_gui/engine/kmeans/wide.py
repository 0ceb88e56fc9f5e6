"""Nearest centres in many columns, by Elkan's bounds and products of 16-bit whole numbers.

Each point keeps a lower bound on its distance to every centre, and measures only those that may have come nearer than
its own. It measures between rounded copies, which take a quarter of the room and whose products are exact, so the true
distance is within the two rounding errors. Where that leaves any doubt, the float64 distances decide.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.exact import add_value, count_of, squared_distance
from kmeans_gui.engine.kernels.jit import bare_kernel, inner_kernel, kernel_with
from kmeans_gui.engine.kernels.simd import LANES, PAIRS, add, load, lowest_bit, not_above, prefetch, products, total
from kmeans_gui.engine.kmeans.screen import FAR, NEAR, ROUND_DOWN, ROUND_UP, Singles

CODE_LENGTH = 32_000  # of each rounded row; the product of two then fits 32 bits
TINY = 1e-150  # a length that covers the underflow of squares
ROUGHNESS = 1e-9  # covers the order in which squares are added
BATCH = 16  # rows
WORD = 2 * LANES  # centres whose bits are gathered in one number
TOGETHER = 4  # pairs of a row and a centre
STRETCH = 128  # columns added between requests for those of a coming row
ROW, CENTRE, PRODUCT = range(3)  # columns of a list of pairs
TIMES = PRODUCT  # its last column, in a list of changes
STEP, SQUARE, ERROR = range(3)  # columns of `Rounded.facts`


class Rounded(NamedTuple):
    """Rows, from an origin, as whole multiples of a step that each has for itself."""

    codes: NDArray[np.int16]  # filled up with zeros to a multiple of PAIRS columns
    facts: Floats  # for each row: its step, its squared length, and how far rounding may have moved it


class Bounds(NamedTuple):
    """In the frame's scale. A bound holds its centre's drift when it was taken, and so needs no upkeep."""

    frame: Floats  # the origin in each column, then the scale
    drift: Singles  # how far each centre has moved in all; filled up with -inf to a multiple of LANES
    lower: Singles  # rows x centres: a lower bound plus the drift; 0 if unknown
    upper: Floats  # for each row: an upper bound on the distance to its own centre, less the drift; inf if unknown
    labels: Labels


@kernel_with(_nrt=False, fastmath={"reassoc", "contract"})
def rough_distance(one: Floats, other: Floats) -> float:
    """Right but for the last few bits, as the squares are added in whatever order is quickest."""
    square = 0.0
    for column in range(len(one)):
        difference = one[column] - other[column]
        square += difference * difference
    return math.sqrt(square)


@inner_kernel
def product(one: Rounded, row: int, other: Rounded, other_row: int) -> int:
    width = one.codes.shape[1]
    sums = products(one.codes, row * width, other.codes, other_row * width)
    for at in range(PAIRS, width, PAIRS):
        sums = add(sums, products(one.codes, row * width + at, other.codes, other_row * width + at))
    found: int = total(sums)
    return found


@bare_kernel
def round_rows(values: Floats, frame: Floats, rounded: Rounded, start: int, stop: int) -> None:
    columns = values.shape[1]
    for row in range(max(0, start), stop):
        step = (rough_distance(values[row], frame) + TINY) / CODE_LENGTH
        own, codes, per_step = values[row], rounded.codes[row], 1 / step
        for column in range(columns):
            codes[column] = np.int32(np.rint((own[column] - frame[column]) * per_step))
        rounded.facts[row, STEP] = step
        rounded.facts[row, SQUARE] = product(rounded, row, rounded, row) * step * step
        # Half a step in each column, and a little for all the arithmetic that follows.
        rounded.facts[row, ERROR] = step * (math.sqrt(columns) / 2 + 0.01) + TINY


@bare_kernel
def aim(bounds: Bounds, old: Floats, new: Floats, rounded: Rounded, start: int, stop: int) -> None:
    """Get these of the `new` centres ready for a pass."""
    round_rows(new, bounds.frame, rounded, start, stop)
    for centre in range(start, stop):
        moved = (rough_distance(old[centre], new[centre]) + TINY) * bounds.frame[-1]
        bounds.drift[centre] = min((bounds.drift[centre] + moved + NEAR) * ROUND_UP, FAR)


@inner_kernel
def rivals_of(bounds: Bounds, row: int, first: int) -> int:
    """A bit for each of the WORD centres from `first` on that may be as near to the row as its own."""
    own, width = bounds.labels[np.uint64(row)], len(bounds.drift)
    reach = bounds.upper[np.uint64(row)] + bounds.drift[np.uint64(own)] * ROUND_UP
    reach, found = min(reach * ROUND_UP + NEAR, FAR), 0
    for at in range(first, min(first + WORD, width), LANES):
        found |= not_above(load(bounds.lower, row * width + at), add(load(bounds.drift, at), reach)) << (at - first)
    return found & ~(1 << (own - first) if first <= own < first + WORD else 0)


@inner_kernel
def list_in_doubt(bounds: Bounds, rows: Ints) -> int:
    """Move the rows that have a rival to the front, and count them."""
    count = 0
    for row in rows:
        rivals = 0
        for first in range(0, len(bounds.drift), WORD):
            rivals |= rivals_of(bounds, row, first)
        rows[np.uint64(count)] = row
        count += rivals != 0
    return count


@inner_kernel
def list_pairs(bounds: Bounds, rows: Ints, pairs: Ints) -> int:
    """List each row with each of its rivals, and count the pairs. Centres stay in the cache while rows go by."""
    count = 0
    for first in range(0, len(bounds.drift), WORD):
        for row in rows:
            rivals = rivals_of(bounds, row, first)
            while rivals:
                pairs[np.uint64(count), ROW], pairs[np.uint64(count), CENTRE] = row, first + lowest_bit(rivals)
                rivals &= rivals - 1
                count += 1
    return count


@inner_kernel
def record(bounds: Bounds, row: int, centre: int, distance: float, error: float) -> None:
    """Take in a measurement. The row goes to the centre if that lowers its upper bound."""
    at, drift, scale = np.uint64(row), bounds.drift[np.uint64(centre)], bounds.frame[-1]
    bounds.lower[at, np.uint64(centre)] = min(max(0.0, distance - error) * scale + drift, FAR) * ROUND_DOWN
    most = (distance + error) * scale * ROUND_UP
    if most < bounds.upper[at] + bounds.drift[np.uint64(bounds.labels[at])]:
        bounds.labels[at], bounds.upper[at] = centre, most - drift


@inner_kernel
def measure(points: Rounded, centres: Rounded, bounds: Bounds, pairs: Ints, count: int, coming: Ints) -> None:
    """Meanwhile fetch the rows that are `coming`, one for each few pairs."""
    width = points.codes.shape[1]
    for index in range(count, count + TOGETHER):
        pairs[index, ROW] = pairs[index, CENTRE] = 0
    for first in range(0, count, TOGETHER):
        four, ahead = pairs[first:], coming[min(first // TOGETHER, len(coming) - 1)] * width
        prefetch(points.codes, ahead)
        p, q, r, s = four[0, ROW] * width, four[1, ROW] * width, four[2, ROW] * width, four[3, ROW] * width
        t, u, v, w = four[0, CENTRE] * width, four[1, CENTRE] * width, four[2, CENTRE] * width, four[3, CENTRE] * width
        a, b = products(points.codes, p, centres.codes, t), products(points.codes, q, centres.codes, u)
        c, d = products(points.codes, r, centres.codes, v), products(points.codes, s, centres.codes, w)
        for at in range(PAIRS, width, PAIRS):
            prefetch(points.codes, ahead + at)
            a = add(a, products(points.codes, p + at, centres.codes, t + at))
            b = add(b, products(points.codes, q + at, centres.codes, u + at))
            c = add(c, products(points.codes, r + at, centres.codes, v + at))
            d = add(d, products(points.codes, s + at, centres.codes, w + at))
        four[0, PRODUCT], four[1, PRODUCT], four[2, PRODUCT], four[3, PRODUCT] = total(a), total(b), total(c), total(d)
    for index in range(count):
        row, centre = pairs[index, ROW], pairs[index, CENTRE]
        point, other = points.facts[np.uint64(row)], centres.facts[np.uint64(centre)]
        square = point[SQUARE] + other[SQUARE] - 2.0 * pairs[index, PRODUCT] * point[STEP] * other[STEP]
        record(bounds, row, centre, math.sqrt(max(0.0, square)), point[ERROR] + other[ERROR])


@inner_kernel
def list_own(bounds: Bounds, rows: Ints, pairs: Ints) -> int:
    """List each row with its own centre, and count the pairs."""
    for index, row in enumerate(rows):
        pairs[index, ROW], pairs[index, CENTRE] = row, bounds.labels[np.uint64(row)]
    return len(rows)


@inner_kernel
def settle(values: Floats, means: Floats, bounds: Bounds, rows: Ints, pairs: Ints) -> None:
    """Decide the rows that rounding left in doubt: by float64 and, in a near tie, by the exact arithmetic."""
    count = list_own(bounds, rows, pairs)
    for index in range(count + list_pairs(bounds, rows, pairs[count:])):
        row, centre = pairs[index, ROW], pairs[index, CENTRE]
        distance = rough_distance(values[row], means[centre])
        record(bounds, row, centre, distance, distance * ROUGHNESS + TINY)
    for index in range(list_pairs(bounds, rows, pairs)):
        row, centre = pairs[index, ROW], pairs[index, CENTRE]
        own = bounds.labels[row]
        if (squared_distance(values, row, means, centre), centre) < (squared_distance(values, row, means, own), own):
            bounds.labels[row], bounds.upper[row] = centre, math.inf


@bare_kernel
def assign_rows(
    values: Floats, points: Rounded, means: Floats, centres: Rounded, bounds: Bounds, rows: Ints, pairs: Ints
) -> None:
    """Each stage goes through a batch of rows, so that the processor can work on several at once."""
    due = rows[: list_in_doubt(bounds, rows)]
    for start in range(0, len(due), BATCH):
        batch = due[start : start + BATCH]
        coming = due[min(start + BATCH, len(due) - 1) : start + 2 * BATCH]
        measure(points, centres, bounds, pairs, list_own(bounds, batch, pairs), batch[-1:])
        measure(points, centres, bounds, pairs, list_pairs(bounds, batch, pairs), coming)
        settle(values, means, bounds, batch[: list_in_doubt(bounds, batch)], pairs)


@bare_kernel
def list_changes(before: Labels, labels: Labels, counts: Ints, ends: Ints, changes: Ints) -> None:
    """By cluster: each row that left or joined it, and how many times it is to be added. `ends` start as the starts."""
    for row in range(len(labels)):
        if before[row] != labels[row]:
            for cluster, sign in ((before[row], -1), (labels[row], 1)):
                if cluster >= 0:
                    change = changes[ends[cluster]]
                    change[ROW], change[CENTRE], change[TIMES] = row, cluster, sign * count_of(counts, row)
                    ends[cluster] += 1


@bare_kernel
def apply_changes(values: Floats, changes: Ints, sums: Floats, sizes: Ints) -> None:
    columns = values.shape[1]
    for index in range(len(changes)):
        row, cluster, times = changes[index, ROW], changes[index, CENTRE], changes[index, TIMES]
        ahead = changes[min(index + 2, len(changes) - 1), ROW] * columns
        sizes[cluster] += times
        for start in range(0, columns, STRETCH):
            for column in range(start, start + STRETCH, 8):
                prefetch(values, ahead + column)
            for column in range(np.uint64(start), np.uint64(min(columns, start + STRETCH))):
                add_value(sums, cluster, column, times * values[row, column])
