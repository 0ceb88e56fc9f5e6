"""Measuring by any distance. `measure` is the one place where each is worked out."""

import math
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Labels
from kmeans_gui.engine.kernels.jit import bare_kernel, kernel

EUCLIDEAN, COSINE, GREAT_CIRCLE, MANHATTAN, GOWER, GIVEN = range(6)
EARTH_RADIUS = 6371.0088  # km, the mean
BLOCK = 512  # distances that stay in the processor's nearest cache


class Metric(NamedTuple):
    kind: int
    columns: Floats  # the rows' coordinates, transposed so that loops over rows use vector instructions
    given: Floats  # for GIVEN, the matrix, in which a row's one coordinate is its index


@bare_kernel
def measure(metric: Metric, row: int, start: int, out: Floats) -> None:
    """The distances from `row` to the rows from `start` on, as many as `out` holds."""
    kind, columns, given = metric
    stop = start + len(out)
    if kind == GIVEN:
        distances, indexes = given[int(columns[0, row])], columns[0, start:stop]
        for i in range(len(out)):
            out[i] = distances[int(indexes[i])]
    elif kind == GOWER:
        _measure_gower(columns, row, start, out)
    else:
        for i in range(len(out)):
            out[i] = 0.0
        for column in range(len(columns)):
            values, origin = columns[column, start:stop], columns[column, row]
            if kind == MANHATTAN:
                for i in range(len(out)):
                    out[i] += abs(values[i] - origin)
            else:
                for i in range(len(out)):
                    out[i] += (values[i] - origin) ** 2
        from_squared_chords(kind, out)


@bare_kernel
def from_squared_chords(kind: int, values: Floats) -> None:
    """Squared straight lines become distances. COSINE's sphere is of the size at which they are so already."""
    if kind in (EUCLIDEAN, GREAT_CIRCLE):
        for i in range(len(values)):
            values[i] = math.sqrt(values[i])
    if kind == GREAT_CIRCLE:
        for i in range(len(values)):
            values[i] = 2 * EARTH_RADIUS * math.asin(min(values[i] / (2 * EARTH_RADIUS), 1.0))


@bare_kernel
def _measure_gower(columns: Floats, row: int, start: int, out: Floats) -> None:
    """Numbers run from 0 to 1 and categories are whole, so two categories differ by 1. A negative one is missing."""
    for i in range(len(out)):
        total, compared = 0.0, 0
        for column in range(len(columns)):
            one, other = columns[column, row], columns[column, start + i]
            known = min(one, other) >= 0
            total += known * min(abs(one - other), 1.0)
            compared += known
        out[i] = total / compared if compared else (0.0 if row == start + i else 1.0)


@kernel
def measure_table(metric: Metric, targets: int, table: Floats, first: int, last: int) -> None:
    """From each row to each target. The metric's first `targets` rows are the targets, and the others follow."""
    for row in range(first, last):
        measure(metric, targets + row, 0, table[row])


@kernel
def find_nearest(metric: Metric, targets: int, nearest: Labels, least: Floats, first: int, last: int) -> None:
    """Each row's nearest target, with the rows as in `measure_table`. A tie goes to the lower number."""
    room = np.empty(BLOCK)
    for start in range(first, last, BLOCK):
        distances = room[: min(BLOCK, last - start)]
        own, own_least = nearest[start : start + BLOCK], least[start : start + BLOCK]
        for target in range(targets):
            measure(metric, target, targets + start, distances)
            for i in range(len(distances)):
                if distances[i] < own_least[i]:
                    own[i], own_least[i] = target, distances[i]
