"""Measuring by any distance. `measure` is the one place where each is worked out."""

import math
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.jit import bare_kernel, kernel

EUCLIDEAN, SQUARED, GREAT_CIRCLE, MANHATTAN, GOWER, GIVEN = range(6)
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
    if kind == EUCLIDEAN and len(columns) == 2:  # the commonest case, in one pass
        across, up, x, y = columns[0, start:stop], columns[1, start:stop], columns[0, row], columns[1, row]
        for i in range(len(out)):
            out[i] = math.sqrt((across[i] - x) ** 2 + (up[i] - y) ** 2)
    elif kind == GIVEN:
        distances, indexes = given[int(columns[0, row])], columns[0, start:stop]
        for i in range(len(out)):
            out[i] = distances[int(indexes[i])]
    elif kind == GOWER:
        _measure_gower(columns, row, start, out)
    else:
        for i in range(len(out)):
            out[i] = 0.0
        if kind == MANHATTAN:
            for column in range(len(columns)):
                values, origin = columns[column, start:stop], columns[column, row]
                for i in range(len(out)):
                    out[i] += abs(values[i] - origin)
        else:
            _add_squares(columns, row, start, out)
        from_squared_chords(kind, out)


@bare_kernel
def _add_squares(columns: Floats, row: int, start: int, out: Floats) -> None:
    """Four columns at a time, which spares most of the writing."""
    stop, whole = start + len(out), len(columns) // 4 * 4
    for at in range(0, whole, 4):
        a, b = columns[at, start:stop], columns[at + 1, start:stop]
        c, d = columns[at + 2, start:stop], columns[at + 3, start:stop]
        w, x, y, z = columns[at, row], columns[at + 1, row], columns[at + 2, row], columns[at + 3, row]
        for i in range(len(out)):
            out[i] = out[i] + (a[i] - w) ** 2 + (b[i] - x) ** 2 + (c[i] - y) ** 2 + (d[i] - z) ** 2
    for at in range(whole, len(columns)):
        a, w = columns[at, start:stop], columns[at, row]
        for i in range(len(out)):
            out[i] += (a[i] - w) ** 2


@bare_kernel
def from_squared_chords(kind: int, values: Floats) -> None:
    """Squared straight lines become distances."""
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


@bare_kernel
def measure_to_boxes(metric: Metric, row: int, low: Floats, high: Floats, out: Floats) -> None:
    """No more than the distance from a row to any point in each box. The boxes' corners are transposed."""
    for box in range(len(out)):
        out[box] = 0.0
    for column in range(0 if metric.kind in (GOWER, GIVEN) else len(low)):
        value, lows, highs = metric.columns[column, row], low[column], high[column]
        for box in range(len(out)):
            gap = max(max(lows[box] - value, value - highs[box]), 0.0)
            out[box] += gap * (1.0 if metric.kind == MANHATTAN else gap)
    from_squared_chords(metric.kind, out)


@bare_kernel
def measure_table(metric: Metric, rows: Ints, table: Floats) -> None:
    """From each of `rows` to as many of the first rows as the table is wide."""
    for index in range(len(rows)):
        measure(metric, rows[index], 0, table[index])


@kernel
def find_nearest(metric: Metric, nearest: Labels, least: Floats) -> None:
    """The metric's rows are those to place and then their targets. A tie goes to the lower target."""
    room = np.empty(BLOCK)
    for start in range(0, len(nearest), BLOCK):
        own, own_least = nearest[start : start + BLOCK], least[start : start + BLOCK]
        distances = room[: len(own)]
        for target in range(metric.columns.shape[1] - len(nearest)):
            measure(metric, len(nearest) + target, start, distances)
            for i in range(len(distances)):
                own[i] = target if distances[i] < own_least[i] else own[i]
                own_least[i] = min(own_least[i], distances[i])
