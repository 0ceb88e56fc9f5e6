"""A balanced k-d tree, and the pieces from which searches in it are made.

Node 1 is the root, node i has the children 2i and 2i + 1, and the second half of the nodes are the leaves. A point's
`place` is its index in the tree's own order, in which each leaf's points lie together.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import kernel, kernel_with
from kmeans_gui.engine.kernels.threads import over_chunks, over_chunks_reporting

STACK = 64  # more nodes than a search ever has waiting
_SHARED_FROM = 65536  # values, to be worth another thread


class Tree(NamedTuple):
    points: Floats  # by place
    rows: Ints  # by place
    leaf_of: Ints  # by place
    start: Ints  # by node, its first place
    stop: Ints
    axis: Ints  # by node, the column that divides its children
    low: Floats  # by node, the box around its points
    high: Floats

    def by_row(self, values: np.ndarray) -> np.ndarray:
        ordered = np.empty_like(values)
        ordered[self.rows] = values
        return ordered

    def search_each(self, work: Callable[[int, int], object], count: int) -> None:
        """`work(start, stop)` on all cores, in chunks that are short enough to be cancelled."""
        over_chunks_reporting(work, count, self._searches_at_once)

    def search_leaves(self, work: Callable[[int, int], object]) -> None:
        """As `search_each`, for work that takes the leaves, counted from 0."""
        leaves = len(self.start) // 2
        over_chunks_reporting(work, leaves, max(1, self._searches_at_once * leaves // len(self.rows)))

    @property
    def _searches_at_once(self) -> int:
        """In many columns one search may visit every point."""
        return 4096 if self.points.shape[1] <= 4 else max(1, min(1024, 200_000_000 // self.points.size))


def build_tree(points: Floats) -> Tree:
    count, columns = points.shape
    leaves = 1 << ((count - 1) // (16 if columns <= 4 else 32)).bit_length()
    start, stop, axis = np.zeros((3, 2 * leaves), np.int64)
    low, high = np.zeros((2, 2 * leaves, columns))
    tree = Tree(points.copy(), np.arange(count), np.empty(count, np.int64), start, stop, axis, low, high)
    stop[1] = count
    if points.size <= _SHARED_FROM:
        _divide(tree, 1, 0, 2 * leaves - 1)  # every node comes after its parent
        return tree
    for depth in range(leaves.bit_length()):
        level = 1 << depth
        over_chunks(partial(_divide, tree, level), level, max(1, level * _SHARED_FROM // points.size))
    return tree


@kernel
def _divide(tree: Tree, level: int, first: int, last: int) -> None:
    points, rows, leaf_of, start, stop, axis, low, high = tree
    for node in range(level + first, level + last):
        widest = -1.0
        for column in range(points.shape[1]):
            least, most = np.inf, -np.inf
            for place in range(start[node], stop[node]):
                least, most = min(least, points[place, column]), max(most, points[place, column])
            low[node, column], high[node, column] = least, most
            if most - least > widest:
                widest, axis[node] = most - least, column
        if 2 * node >= len(start):
            for place in range(start[node], stop[node]):
                leaf_of[place] = node
        else:
            middle = (start[node] + stop[node]) // 2
            _select(points, rows, axis[node], start[node], stop[node] - 1, middle)
            start[2 * node], stop[2 * node] = start[node], middle
            start[2 * node + 1], stop[2 * node + 1] = middle, stop[node]


@kernel
def _select(points: Floats, rows: Ints, axis: int, first: int, last: int, middle: int) -> None:
    """Hoare's selection, with scattered pivots so that sorted or periodic rows are no slower."""
    scatter = 1
    while first < last:
        scatter = scatter * 48271 % 2147483647
        a, b, c = points[first + scatter % (last - first), axis], points[middle, axis], points[last, axis]
        pivot = max(min(a, b), min(max(a, b), c))
        left, right = first, last
        while left <= right:
            while points[left, axis] < pivot:
                left += 1
            while points[right, axis] > pivot:
                right -= 1
            if left <= right:
                for column in range(points.shape[1]):
                    points[left, column], points[right, column] = points[right, column], points[left, column]
                rows[left], rows[right] = rows[right], rows[left]
                left, right = left + 1, right - 1
        if right < middle:
            first = left
        if middle < left:
            last = right


@kernel_with(fastmath={"reassoc"}, forceinline=True)
def squared_gap(these: Floats, this: int, those: Floats, that: int) -> float:
    """The squared distance between a row of one array and a row of another."""
    if these.shape[1] == 2:
        across, up = these[this, 0] - those[that, 0], these[this, 1] - those[that, 1]
        return float(across * across + up * up)
    total = 0.0
    for column in range(these.shape[1]):
        total += (these[this, column] - those[that, column]) ** 2
    return total


@kernel_with(fastmath={"reassoc"}, forceinline=True)
def squared_gap_to_box(points: Floats, place: int, low: Floats, high: Floats, node: int) -> float:
    total = 0.0
    for column in range(points.shape[1]):
        value = points[place, column]
        total += max(low[node, column] - value, value - high[node, column], 0.0) ** 2
    return total


@kernel_with(fastmath={"reassoc"}, forceinline=True)
def squared_gap_between_boxes(low: Floats, high: Floats, node: int, other: int) -> float:
    total = 0.0
    for column in range(low.shape[1]):
        total += max(low[other, column] - high[node, column], low[node, column] - high[other, column], 0.0) ** 2
    return total


@kernel_with(forceinline=True)
def stack_from_leaf(stack: Ints, leaf: int, leaves: int) -> int:
    """Stack nodes that cover the whole tree, to come off nearest first: the leaf, its sibling, its parent's..."""
    depth = 0
    while leaves >> depth > 1:
        depth += 1
    for up in range(depth):
        stack[depth - 1 - up] = (leaf >> up) ^ 1
    stack[depth] = leaf
    return depth + 1


@kernel_with(forceinline=True)
def stack_children(stack: Ints, size: int, node: int, second_is_nearer: bool) -> int:
    stack[size], stack[size + 1] = 2 * node + 1 - second_is_nearer, 2 * node + second_is_nearer
    return size + 2
