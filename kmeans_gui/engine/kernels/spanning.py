"""Prim's algorithm over all pairs: for any distance, and for tables too small or too wide for a k-d tree to help."""

from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.metric import BLOCK, Metric, measure
from kmeans_gui.engine.kernels.pacing import in_slices


def visit_nearest(metric: Metric, leaving: Floats, entering: Floats) -> tuple[Ints, Floats, Ints]:
    """From the first row on, visit the row that is nearest to any visited one, and the earlier row at a tie.

    A link is at least as long as its source's `leaving` and its target's `entering`. Returns the rows in the order
    of the visits, the length of the link to each, and its source.
    """
    count = len(leaving)
    # By place: the rows that are waiting come first, then the visited ones, latest first.
    rows, reach, source = np.arange(count - 1, -1, -1), np.full(count, np.inf), np.zeros(count, np.int64)
    by_place = metric._replace(columns=metric.columns[:, ::-1].copy())
    state = (by_place, leaving, entering[::-1].copy(), rows, reach, source, np.array([count - 1]))
    in_slices(partial(_visit, *state), len(metric.columns) // 4)
    return rows[::-1].copy(), reach[::-1].copy(), source[::-1].copy()


@kernel
def _visit(
    metric: Metric, leaving: Floats, entering: Floats, rows: Ints, reach: Floats, source: Ints, left: Ints, work: int
) -> float:
    waiting, room, columns = left[0], np.empty(BLOCK), metric.columns
    bits = reach.view(np.int64)  # they order as the distances do, and their least is found by vector instructions
    block_least = np.empty(len(rows) // BLOCK + 1, np.int64)
    while work > 0 and waiting:
        latest, least = rows[waiting], bits[0]
        shortest = leaving[latest]
        for start in range(0, waiting, BLOCK):
            stop = min(waiting, start + BLOCK)
            gaps, own_entering = room[: stop - start], entering[start:stop]
            own_reach, own_source, own_bits = reach[start:stop], source[start:stop], bits[start:stop]
            measure(metric, waiting, start, gaps)
            for index in range(len(gaps)):
                link = max(gaps[index], shortest, own_entering[index])
                own_source[index] += (link < own_reach[index]) * (latest - own_source[index])
                own_reach[index] = min(own_reach[index], link)
            lowest = own_bits[0]
            for index in range(len(own_bits)):
                lowest = min(lowest, own_bits[index])
            block_least[start // BLOCK], least = lowest, min(least, lowest)
        best = -1
        for start in range(0, waiting, BLOCK):
            for place in range(start, min(waiting, start + BLOCK) if block_least[start // BLOCK] == least else 0):
                if bits[place] == least and (best < 0 or rows[place] < rows[best]):
                    best = place
        work, waiting = work - waiting, waiting - 1
        for numbers in (rows, source):
            numbers[best], numbers[waiting] = numbers[waiting], numbers[best]
        for values in (reach, entering):
            values[best], values[waiting] = values[waiting], values[best]
        for column in range(len(columns)):
            columns[column, best], columns[column, waiting] = columns[column, waiting], columns[column, best]
    left[0] = waiting
    return float(1 - (waiting / len(rows)) ** 2)
