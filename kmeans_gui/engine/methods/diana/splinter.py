"""DIANA's splits, without a matrix of distances."""

import heapq
from functools import partial
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.metric import Metric, measure
from kmeans_gui.engine.kernels.pacing import slice_work
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.progress import checkpoint


class Splits(NamedTuple):
    """Widest first."""

    rest: Ints  # a row that never leaves what remains
    splinter: Ints  # and one that never leaves the splinter group
    diameters: Floats
    moved: list[Ints]  # the splinter group's rows, in the order in which they joined it


class _Members(NamedTuple):
    """Each cluster's members lie together, and a split moves the splinter group to their end."""

    metric: Metric
    rows: Ints
    sums: Floats  # of the distances to the other members
    farthest: Floats  # the distance to `partner`; once a split has parted them, only an upper bound
    partner: Ints  # a row
    place_of: Ints  # by row


def divide(metric: Metric) -> Splits:
    """Reorders the metric's rows."""
    columns, count = metric.columns.shape
    rows, partner, place_of = np.tile(np.arange(count), (3, 1))
    members = _Members(metric, rows, np.empty(count), np.empty(count), partner, place_of)
    at_once = max(1, slice_work(columns) // count)
    over_chunks(partial(_measure, members, 0, count), count, at_once)
    to_splinter = np.zeros(count)
    waiting = [(-members.farthest.max(), 0, count)] if count > 1 else []
    found: list[tuple[int, int, float]] = []
    moved = []
    while waiting:
        negated, start, stop = heapq.heappop(waiting)
        middle, finished = stop, False
        while not finished:
            checkpoint(len(found) / count)
            middle, finished = _grow_splinter(members, to_splinter, start, middle, stop, at_once)
        found.append((start, middle, -negated))
        moved.append(rows[middle:stop][::-1].copy())
        for first, last in (start, middle), (middle, stop):
            if last - first > 1:
                while (diameter := _diameter(members, first, last, at_once)) < 0:
                    checkpoint()
                heapq.heappush(waiting, (-diameter, first, last))
    places = np.array([split[:2] for split in found], np.int64).reshape(-1, 2)
    return Splits(rows[places[:, 0]], rows[places[:, 1]], np.array([split[2] for split in found]), moved)


@kernel
def _measure(members: _Members, start: int, stop: int, first: int, last: int) -> None:
    metric, rows, sums, farthest, partner, _ = members
    distances = np.empty(stop - start)
    for place in range(first, last):
        total, most, far = 0.0, 0.0, place
        measure(metric, place, start, distances)
        for index, distance in enumerate(distances):
            total += distance
            if distance > most:
                most, far = distance, start + index
        sums[place], farthest[place], partner[place] = total, most, rows[far]


@kernel
def _diameter(members: _Members, start: int, stop: int, moves: int) -> float:
    """Negative if it takes more moves."""
    _, _, _, farthest, partner, place_of = members
    for _move in range(moves):
        widest = start
        for place in range(start, stop):
            if farthest[place] > farthest[widest]:
                widest = place
        if farthest[widest] == 0 or start <= place_of[partner[widest]] < stop:
            return float(farthest[widest])
        _measure(members, start, stop, widest, widest + 1)
    return -1.0


@kernel
def _grow_splinter(
    members: _Members, to_splinter: Floats, start: int, middle: int, stop: int, moves: int
) -> tuple[int, bool]:
    """Places from `middle` on are the splinter group so far. `sums` are always over a member's own side."""
    metric, rows, sums, farthest, partner, place_of = members
    distances = np.empty(stop - start)
    for _move in range(moves):
        rest, splinter = middle - start, stop - middle
        mover, best = -1, 0.0 if splinter else -np.inf
        for place in range(start, middle if rest > 1 else start):
            if not splinter:
                to_splinter[place] = 0.0
            gain = sums[place] / (rest - 1) - to_splinter[place] / max(splinter, 1)
            if gain > best or (gain == best and mover >= 0 and rows[place] < rows[mover]):
                mover, best = place, gain
        # Rows that are all alike go one at a time, whatever rounding has left in their sums.
        if mover < 0 or (splinter and farthest[mover] == 0):
            return middle, True
        middle -= 1
        for column in metric.columns:
            column[mover], column[middle] = column[middle], column[mover]
        for values in (sums, farthest, to_splinter):
            values[mover], values[middle] = values[middle], values[mover]
        for numbers in (rows, partner):
            numbers[mover], numbers[middle] = numbers[middle], numbers[mover]
        place_of[rows[mover]], place_of[rows[middle]] = mover, middle
        sums[middle] = to_splinter[middle]
        measure(metric, middle, start, distances)
        for place in range(start, middle):
            distance = distances[place - start]
            sums[place] -= distance
            to_splinter[place] += distance
        for place in range(middle + 1, stop):
            sums[place] += distances[place - start]
    return middle, False
