"""Exact distances from every point, over a copy in which each block of rows lies column by column.

The innermost loops run along a block, so they become vector instructions and still give `squared_distance`'s bits.
"""

import math

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.exact import count_of
from kmeans_gui.engine.kernels.jit import bare_kernel, inner_kernel, twin_kernel


@inner_kernel
def measure_block(block: Floats, centre: Floats, distances: Floats) -> None:
    for index in range(len(distances)):
        difference = block[0, index] - centre[0]
        distances[index] = difference * difference
    for column in range(1, len(centre)):
        value = centre[column]
        for index in range(len(distances)):
            difference = block[column, index] - value
            distances[index] += difference * difference


@twin_kernel(for_each="centres")
def appraise(blocks: Floats, count: int, counts: Ints, centres: Floats, scratch: Floats, figures: Floats) -> None:
    """For each cluster, add up the SSE of the first `count` points, and how far it would rise without its centre."""
    distances, least, second, best = scratch[0], scratch[1], scratch[2], scratch[3]
    width = len(distances)
    for block in range(len(blocks)):
        for index in range(width):
            least[index] = second[index] = math.inf
        for centre in range(len(centres)):
            measure_block(blocks[block], centres[centre], distances)
            for index in range(width):
                distance, nearest, runner_up, number = distances[index], least[index], second[index], best[index]
                loser = distance if distance > nearest else nearest
                second[index] = loser if loser < runner_up else runner_up
                best[index] = number + (distance < nearest) * (centre - number)
                least[index] = distance if distance < nearest else nearest
        for index in range(min(width, count - block * width)):
            times = count_of(counts, block * width + index)
            figures[0, np.uint32(best[index])] += times * least[index]
            figures[1, np.uint32(best[index])] += times * (second[index] - least[index])


@inner_kernel
def pick(weights: Floats, target: float) -> tuple[int, float]:
    """The place at which the running sum passes `target`, never one of weight 0, and what is left of `target`."""
    place, left = 0, target
    for index in range(len(weights)):
        if weights[index] > 0:
            place, left = index, target
            target -= weights[index]
            if target < 0:
                break
    return place, left


@bare_kernel
def try_candidates(points: Floats, blocks: Floats, rows: Ints, current: Floats, trials: Floats, totals: Floats) -> int:
    """For each candidate row, the squared distances if it too were a centre, and their sum in each block.

    Returns the candidate with the lowest sum.
    """
    for block in range(len(blocks)):
        before = current[block]
        for trial in range(len(rows)):
            after = trials[trial, block]
            measure_block(blocks[block], points[rows[trial]], after)
            for index in range(len(after)):
                after[index] = after[index] if after[index] < before[index] else before[index]
            a = b = c = d = 0.0
            for index in range(len(after) // 4):
                a, b = a + after[4 * index], b + after[4 * index + 1]
                c, d = c + after[4 * index + 2], d + after[4 * index + 3]
            totals[trial, block] = (a + b) + (c + d)
    best, least = 0, math.inf
    for trial in range(len(rows)):
        total = 0.0
        for block in range(len(blocks)):
            total += totals[trial, block]
        if total < least:
            best, least = trial, total
    return best


@twin_kernel(for_each="chosen")
def greedy_plus_plus(
    points: Floats, blocks: Floats, draws: Floats, chosen: Ints, rows: Ints, distances: Floats, totals: Floats
) -> None:
    """Fill `chosen`. Each has a row of `draws` in [0, 1), one for each candidate.

    The last of `distances` and of `totals` are those to the centres chosen so far; the others are for the candidates.
    """
    current, sums = distances[-1], totals[-1]
    for centre in range(len(chosen)):
        total = 0.0
        for block in range(len(blocks)):
            total += sums[block]
        for trial in range(len(rows)):
            if total == math.inf:  # no centre yet, so any one row
                rows[trial] = int(draws[centre, 0] * len(points))
            else:
                block, left = pick(sums, draws[centre, trial] * total)
                rows[trial] = block * current.shape[1] + pick(current[block], left)[0]
        best = try_candidates(points, blocks, rows[: 1 if total == math.inf else len(rows)], current, distances, totals)
        chosen[centre] = rows[best]
        for block in range(len(blocks)):
            sums[block] = totals[best, block]
            for index in range(current.shape[1]):
                current[block, index] = distances[best, block, index]
