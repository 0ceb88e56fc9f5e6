"""Nearest centres by a float32 screen, 16 points at a time, with Hamerly's bounds to skip settled points.

The screen gives a sure lower bound on the distance to each centre and a sure upper bound on the nearest. Where these
leave any doubt, the exact float64 distances decide. The gap between them is how far the centres may drift before the
point need be looked at again.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.exact import count_of, relabel, squared_distance
from kmeans_gui.engine.kernels.jit import bare_kernel, inner_kernel
from kmeans_gui.engine.kernels.simd import (
    LANES,
    TRANSPOSED_COLUMNS,
    add,
    if_less,
    load,
    load_one,
    look_up,
    lowest_bit,
    multiply,
    multiply_add,
    not_above,
    prefetch,
    spread,
    square_root,
    store,
    transpose,
)
from kmeans_gui.engine.kmeans.relay import Relay, claim_part, first_to_come, hand_in, open_pass

Singles = NDArray[np.float32]

GROUP = 4  # centres screened together
BATCH = 3072  # rows checked for drift together
FAR = 1e30  # a squared length, in the screen's units, past which float32 is not trusted
NEAR = 1e-30  # covers underflow
ROUND_UP, ROUND_DOWN = 1 + 2.0**-20, 1 - 2.0**-20
BEST, GAP, NORM, UPPER, SCORES = range(5)  # rows of `Scratch.lanes`


class Screen(NamedTuple):
    points: Floats
    counts: Ints  # how many times each counts
    frame: Floats  # the screen's origin in each column, then its scale
    packed: Singles  # the points in that frame, with room to read past the end
    labels: Labels  # this and `due` too have room past the end
    due: Singles  # for each point, the drift of its cluster at which it must be looked at again
    drift: Singles  # for each cluster, how far its centre and the fastest other have moved in all
    weights: Singles  # groups x (columns + 1) x GROUP: -2 times each centre, then its squared length


class Scratch(NamedTuple):
    """One thread's own."""

    rows: Ints
    starts: Ints
    clusters: Ints
    lanes: Singles  # rows of LANES: the findings, a score for each centre, and the points' columns


@inner_kernel
def tolerance(columns: int) -> float:
    """The screen's error is under this share of the squared lengths of the point and the centre."""
    return (2 * columns + 24) * 2.0**-24


@inner_kernel
def aim(screen: Screen, old: Floats, new: Floats) -> None:
    """Get ready for a pass with the `new` centres."""
    k, columns = new.shape
    scale, weights = screen.frame[columns], screen.weights
    most = next_most = 0.0
    for centre in range(k):
        step = squared_distance(old, centre, new, centre)
        next_most = max(next_most, min(most, step))
        most = max(most, step)
    for centre in range(len(weights) * GROUP):
        length = math.inf
        if centre < k:
            step = squared_distance(old, centre, new, centre)
            both = (math.sqrt(step) + math.sqrt(next_most if step == most else most)) * scale
            screen.drift[centre] = (screen.drift[centre] + both + NEAR) * ROUND_UP
            length = 0.0
            for column in range(columns):
                value = (new[centre, column] - screen.frame[column]) * scale
                weights[centre // GROUP, column, centre % GROUP] = -2 * value
                length += value * value
        if length > FAR:
            length = FAR / 2
            for column in range(columns):
                weights[centre // GROUP, column, centre % GROUP] = 0
        weights[centre // GROUP, columns, centre % GROUP] = length * (1 - tolerance(columns))


@inner_kernel
def screen_tile(packed: Singles, weights: Singles, scratch: Scratch, first: int) -> None:
    """Fill `scratch.lanes` for the 16 rows from `scratch.starts[first]` on."""
    tile, columns = scratch.lanes[SCORES + len(weights) * GROUP :], weights.shape[1] - 1
    norm = odd_norm = spread(np.float32(0))
    for column in range(0, columns, TRANSPOSED_COLUMNS):
        transpose(packed, scratch.starts, first, column, tile)
    for column in range(columns):
        x = load(tile, column * LANES)
        norm, odd_norm = odd_norm, multiply_add(x, x, norm)
    norm = add(norm, odd_norm)
    best, least, second = spread(np.float32(0)), spread(np.float32(FAR)), spread(np.float32(FAR))
    share, ahead = LANES // len(weights) + 1, LANES if columns > 32 else 2 * LANES
    for group in range(len(weights)):
        at = group * (columns + 1) * GROUP
        end = at + columns * GROUP
        a, b = load_one(weights, end), load_one(weights, end + 1)
        c, d = load_one(weights, end + 2), load_one(weights, end + 3)
        for column in range(columns):
            x = load(tile, column * LANES)
            a = multiply_add(x, load_one(weights, at), a)
            b = multiply_add(x, load_one(weights, at + 1), b)
            c = multiply_add(x, load_one(weights, at + 2), c)
            d = multiply_add(x, load_one(weights, at + 3), d)
            at += GROUP
        for lane in range(group * share, min(LANES, (group + 1) * share)):
            for column in range(0, columns + LANES - 1, LANES):
                prefetch(packed, scratch.starts[np.uint64(first + ahead + lane)] + column)
        centre = group * GROUP
        for score in (a, b, c, d):
            store(scratch.lanes, (SCORES + centre) * LANES, score)
            loser = if_less(least, score, score, least)
            second = if_less(loser, second, loser, second)
            best = if_less(score, least, np.float32(centre), best)
            least = if_less(least, score, least, score)
            centre += 1
    error = tolerance(columns)
    lower = multiply_add(norm, 1 - error, second)
    lower = if_less(lower, 0.0, 0.0, if_less(lower, FAR / 1e4, lower, FAR / 1e4))
    upper = multiply_add(multiply_add(norm, 1 + 5 * error, least), 1 + 5 * error, NEAR)
    upper = if_less(norm, FAR / 1e4, if_less(upper, FAR / 1e4, upper, math.inf), math.inf)
    store(scratch.lanes, BEST * LANES, best)
    store(scratch.lanes, GAP * LANES, multiply_add(square_root(upper), -ROUND_UP, square_root(lower)))
    store(scratch.lanes, NORM * LANES, multiply(norm, 1 - error))
    store(scratch.lanes, UPPER * LANES, upper)


@inner_kernel
def settle(screen: Screen, centres: Floats, scratch: Scratch, row: int, lane: int) -> tuple[int, float]:
    """The nearest centre and the gap, from exact distances to the centres that the screen could not rule out."""
    scale, norm, upper = screen.frame[-1], scratch.lanes[NORM, lane], scratch.lanes[UPPER, lane]
    best, least, second, ruled_out = 0, math.inf, math.inf, FAR / 1e4 if upper < math.inf else math.inf
    for centre in range(len(centres)):
        lower = scratch.lanes[SCORES + centre, lane] + norm
        if lower > 1.01 * upper:
            ruled_out = min(ruled_out, lower)
            continue
        distance = squared_distance(screen.points, row, centres, centre)
        second = min(second, max(least, distance))
        if distance < least:
            best, least = centre, distance
    second = min(math.sqrt(second) * scale, math.sqrt(ruled_out), FAR)
    return best, second * ROUND_DOWN - math.sqrt(least) * scale - math.sqrt(NEAR)


@bare_kernel
def pack(points: Floats, frame: Floats, packed: Singles) -> None:
    scale = frame[-1]
    for row in range(len(points)):
        for column in range(points.shape[1]):
            packed[row, column] = (points[row, column] - frame[column]) * scale


@inner_kernel
def list_due(screen: Screen, rows: Ints, start: int, stop: int) -> int:
    """List the rows that must be looked at again, and count them."""
    count = 0
    for first in range(start, stop, 3 * LANES):
        listed = 0
        for at in range(0, min(3 * LANES, stop - first), LANES):
            listed |= not_above(load(screen.due, first + at), look_up(screen.drift, screen.labels, first + at)) << at
        listed &= (1 << min(3 * LANES, stop - first)) - 1
        while listed:
            rows[np.uint64(count)] = first + lowest_bit(listed)
            listed &= listed - 1
            count += 1
    return count


@inner_kernel
def screen_rows(screen: Screen, relay: Relay, scratch: Scratch, part: int, start: int, stop: int) -> int:
    """Returns how many points changed cluster."""
    labels, due, drift, rows, found = screen.labels, screen.due, screen.drift, scratch.rows, scratch.lanes
    columns, sums, sizes = screen.points.shape[1], relay.sums[part], relay.sizes[part]
    # Indexes that are unsigned, or plainly not negative, spare numba a test each.
    count, changed = list_due(screen, rows, start, stop), 0
    for index in range(count + 3 * LANES):
        scratch.starts[index] = (rows[index] if index < count else start) * columns
    for first in range(0, count, LANES):
        screen_tile(screen.packed, screen.weights, scratch, first)
        for lane in range(min(LANES, count - first)):
            row = max(0, rows[np.uint64(first + lane)])
            cluster, gap = int(found[BEST, lane]), float(found[GAP, lane])
            if not gap > 0:
                cluster, gap = settle(screen, relay.centres, scratch, row, lane)
            due[row] = (gap + drift[np.uint64(cluster)]) * ROUND_DOWN
            if cluster != labels[row]:
                rows[np.uint64(changed)], scratch.clusters[np.uint64(changed)] = row, cluster
                changed += 1
    # The sums come afterwards, so that the float64 rows can be fetched ahead.
    for index in range(changed):
        if len(sums):
            for column in range(0, columns + 7, 8):
                prefetch(screen.points, rows[min(index + 6, changed - 1)] * columns + column)
            times = count_of(screen.counts, rows[index])
            relabel(screen.points, rows[index], times, scratch.clusters[index], labels, sums, sizes)
        else:
            labels[rows[index]] = scratch.clusters[index]
    return changed


@bare_kernel
def run_screen(screen: Screen, relay: Relay, scratch: Scratch, most_parts: int) -> None:
    """Take part in the relay, which starts from `relay.means`, for so many parts at most."""
    count, parts = len(screen.points), len(relay.sizes)
    due = first_to_come(relay.board)
    for turn in range(most_parts + 1):
        if due:
            aim(screen, relay.centres, relay.means)
            open_pass(relay)
        part = claim_part(relay.board, parts) if turn < most_parts else -1
        if part < 0:
            return
        changed, stop = 0, count * (part + 1) // parts
        for start in range(count * part // parts, stop, BATCH):
            changed += screen_rows(screen, relay, scratch, part, start, min(stop, start + BATCH))
        due = hand_in(relay, changed)
