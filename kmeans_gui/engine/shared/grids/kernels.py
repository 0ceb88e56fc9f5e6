"""Cells of a grid. A cell's key is its index in the flattened grid, last column fastest."""

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.union_find import find_root


@kernel
def cell_keys(points: Floats, low: Floats, extent: Floats, shape: Ints, keys: Ints) -> None:
    """A cell holds its lower edge; those at the ends also hold all that lies beyond."""
    for row in range(len(points)):
        key = 0
        for column in range(len(shape)):
            # Multiplied first, so that a whole number on an edge is placed exactly.
            place = (points[row, column] - low[column]) * shape[column] / extent[column]
            key = key * shape[column] + int(min(max(place, 0.0), shape[column] - 1.0))
        keys[row] = key


@kernel
def join_neighbours(keys: Ints, places: Ints, shape: Ints, offsets: Ints, parents: Ints) -> None:
    """Join each of the rising `keys` to the cells at these offsets from it. A set's root is its first cell."""
    for offset in offsets:
        jump = 0
        for column in range(len(shape)):
            jump = jump * shape[column] + offset[column]
        other = 0
        for cell in range(len(keys)):
            while other < len(keys) - 1 and keys[other] < keys[cell] + jump:
                other += 1
            touching = keys[other] == keys[cell] + jump
            for column in range(len(shape) if touching else 0):
                touching &= places[other, column] == places[cell, column] + offset[column]
            if touching:
                first, second = find_root(parents, cell), find_root(parents, other)
                parents[max(first, second)] = min(first, second)
    for cell in range(len(keys)):
        parents[cell] = parents[parents[cell]]
