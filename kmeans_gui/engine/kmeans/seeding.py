"""The loops behind the starts."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.exact import add_value, squared_distance
from kmeans_gui.engine.kernels.jit import inner_kernel, twin_kernel


@inner_kernel
def lie_apart(points: Floats, row: int, other: int) -> bool:
    """Whether the squared distance is above 0, which the first column nearly always tells."""
    for column in range(points.shape[1]):
        difference = np.float64(points[row, column]) - points[other, column]
        if difference * difference > 0:
            return True
    return False


@twin_kernel(for_each="chosen")
def collect_distinct(points: Floats, candidates: Ints, chosen: Ints, count: int) -> int:
    """Add to the first `count` of `chosen` each candidate row that lies apart from them, until it is full."""
    for row in candidates:
        if count == len(chosen):
            break
        other = 0
        while other < count and lie_apart(points, row, chosen[other]):
            other += 1
        if other == count:
            chosen[count] = row
            count += 1
    return count


@inner_kernel
def comes_first(points: Floats, row: int, other: int) -> bool:
    """Whether `row` has the smaller coordinates, first column first."""
    for column in range(points.shape[1]):
        if points[row, column] != points[other, column]:
            return bool(points[row, column] < points[other, column])
    return False


@twin_kernel()
def approach(points: Floats, centre: Floats, distances: Floats, start: int, stop: int) -> int:
    """Lower the rows' squared distances to what they are from a new centre, and return the row now farthest."""
    farthest, most = start, -1.0
    for row in range(max(0, start), stop):
        distance = min(distances[row], squared_distance(points, row, centre, 0))
        distances[row] = distance
        if distance > most or (distance == most and comes_first(points, row, farthest)):
            farthest, most = row, distance
    return farthest


@twin_kernel()
def column_limits(points: Floats, limits: Floats) -> None:
    """Widen `limits`, a row of minima and one of maxima, to take in the points."""
    for start in range(0, len(points), 64):
        block = points[start : start + 64]
        for column in range(points.shape[1]):
            low, high = limits[0, column], limits[1, column]
            for row in range(len(block)):
                value = block[row, column]
                low, high = value if value < low else low, value if value > high else high
            limits[0, column], limits[1, column] = low, high


@twin_kernel()
def add_shifted(points: Floats, shift: Floats, sums: Floats) -> None:
    """Add up each column, as the sums of one cluster."""
    for row in range(len(points)):
        for column in range(points.shape[1]):
            add_value(sums, 0, column, points[row, column] + shift[column])


@twin_kernel()
def write_scores(points: Floats, shift: Floats, factor: Floats, scores: Floats) -> None:
    for row in range(len(points)):
        score = 0.0
        for column in range(points.shape[1]):
            score += (points[row, column] + shift[column]) * factor[column]
        scores[row] = score
