"""DBSCAN's two passes: find the core points, then grow clusters from them. No list of neighbours is ever kept."""

from functools import partial
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import NOISE, Bools, Ints, Labels
from kmeans_gui.engine.kernels.jit import bare_kernel, kernel, kernel_with
from kmeans_gui.engine.kernels.kdtree import STACK, Tree, squared_gap, squared_gap_between_boxes, squared_gap_to_box
from kmeans_gui.engine.kernels.pacing import in_slices

_ROUNDING = 1 + 1e-12


class Growth(NamedTuple):
    labels: Labels  # by row
    core: Bools  # by row
    joined: Ints  # the rows of all clusters, in the order in which they joined
    reached_from: Ints  # for each of those, the index in `joined` of the core point that brought it in, or its own


def grow_clusters(tree: Tree, eps: float, min_points: int, in_order: bool = True) -> Growth:
    """Without `in_order` the clusters are the same and come sooner, but how they grew is lost."""
    count = len(tree.rows)
    squared_eps = eps * eps
    core, sides = np.empty(count, np.bool_), np.empty(len(tree.start), np.int64)
    _find_sides(tree, squared_eps, sides)
    tree.search_each(partial(_find_cores, tree, sides, squared_eps, min_points, core), count)
    seeds = tree.by_row(np.arange(count))
    seeds = seeds[core[seeds]]
    labels = np.full(count, NOISE, np.int32)
    joined, reached_from = np.empty((2, count + 1), np.int64)
    free, counts = tree.stop - tree.start, np.zeros(4, np.int64)
    state = (core, seeds, labels, joined, reached_from, free, counts)
    in_slices(partial(_grow, tree, sides, squared_eps, in_order, *state), tree.points.shape[1])
    return Growth(tree.by_row(labels), tree.by_row(core), tree.rows[joined[: counts[0]]], reached_from[: counts[0]])


@bare_kernel
def _find_sides(tree: Tree, squared_eps: float, sides: Ints) -> None:
    """For each leaf, bit i is set if the sibling of the node i levels above it comes within eps."""
    for leaf in range(len(sides) // 2, len(sides)):
        sides[leaf], up = 0, 0
        while leaf >> up > 1:
            apart = squared_gap_between_boxes(tree.low, tree.high, leaf, (leaf >> up) ^ 1)
            sides[leaf] |= (apart <= squared_eps * _ROUNDING) << up
            up += 1


@kernel_with(forceinline=True)
def _stack_near(stack: Ints, leaf: int, sides: int) -> int:
    """Stack the nodes that may hold a neighbour of the leaf's points, to come off nearest first."""
    size = up = 0
    while sides >> up:
        up += 1
    for level in range(up - 1, -1, -1):
        stack[size] = (leaf >> level) ^ 1
        size += sides >> level & 1
    stack[size] = leaf
    return size + 1


@kernel
def _find_cores(
    tree: Tree, sides: Ints, squared_eps: float, min_points: int, core: Bools, first: int, last: int
) -> None:
    points, _, leaf_of, start, stop, _, low, high = tree
    leaves = len(start) // 2
    stack = np.empty(STACK, np.int64)
    for place in range(first, last):
        within = 0
        size = _stack_near(stack, leaf_of[place], sides[leaf_of[place]])
        while size and within < min_points:
            size -= 1
            node = stack[size]
            if squared_gap_to_box(points, place, low, high, node) > squared_eps:
                continue
            if node < leaves:
                stack[size], stack[size + 1] = 2 * node, 2 * node + 1
                size += 2
            else:
                for other in range(np.uint64(start[node]), np.uint64(stop[node])):
                    within += squared_gap(points, place, points, other) <= squared_eps
        core[place] = within >= min_points


@kernel
def _grow(
    tree: Tree,
    sides: Ints,
    squared_eps: float,
    in_order: bool,
    core: Bools,
    seeds: Ints,
    labels: Labels,
    joined: Ints,
    reached_from: Ints,
    free: Ints,
    counts: Ints,
    work: int,
) -> float:
    """`free` counts each node's points that are in no cluster yet, so a search skips what is already taken."""
    points, _, leaf_of, start, stop, _, low, high = tree
    leaves = len(start) // 2
    stack = np.empty(STACK, np.int64)
    taken, expanded, next_seed, clusters = counts[0], counts[1], counts[2], counts[3]
    finished = False
    while work > 0:
        if expanded == taken:
            while next_seed < len(seeds) and labels[seeds[next_seed]] != NOISE:
                next_seed += 1
            finished = next_seed == len(seeds)
            if finished:
                break
            seed = seeds[next_seed]
            labels[seed], joined[taken], reached_from[taken] = clusters, seed, taken
            taken, clusters = taken + 1, clusters + 1
            _take(free, leaf_of[seed], 1)
        if not in_order:  # the latest rows take in the most, and leave the others nothing to search
            joined[expanded], joined[taken - 1] = joined[taken - 1], joined[expanded]
        place = joined[expanded]
        copy = expanded > 0 and squared_gap(points, place, points, joined[expanded - 1]) == 0
        size = _stack_near(stack, leaf_of[place], sides[leaf_of[place]]) if core[place] and not copy else 0
        while size:
            size, work = size - 1, work - 1
            node = stack[size]
            if free[node] == 0 or squared_gap_to_box(points, place, low, high, node) > squared_eps:
                continue
            if node < leaves:
                stack[size], stack[size + 1] = 2 * node, 2 * node + 1
                size += 2
                continue
            before, work = taken, work - (stop[node] - start[node])
            for other in range(np.uint64(start[node]), np.uint64(stop[node])):
                joined[taken] = other  # and kept only if it joins, which spares a branch that is hard to guess
                taken += (labels[other] == NOISE) & (squared_gap(points, place, points, other) <= squared_eps)
            for index in range(before, taken):
                labels[joined[index]], reached_from[index] = clusters - 1, expanded
            _take(free, node, taken - before)
        expanded += 1
    counts[0], counts[1], counts[2], counts[3] = taken, expanded, next_seed, clusters
    return 1.0 if finished else float(expanded / (len(points) + 1))


@kernel
def _take(free: Ints, node: int, count: int) -> None:
    while node and count:
        free[node] -= count
        node >>= 1
