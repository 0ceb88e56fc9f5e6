"""DBSCAN's two passes: find the core points, then grow clusters from them. No list of neighbours is ever kept."""

from functools import partial
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import NOISE, Bools, Ints, Labels
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.kdtree import STACK, Tree, squared_gap, squared_gap_to_box, stack_from_leaf
from kmeans_gui.engine.kernels.pacing import in_slices


class Growth(NamedTuple):
    labels: Labels  # by row
    core: Bools  # by row
    joined: Ints  # the rows of all clusters, in the order in which they joined
    reached_from: Ints  # for each of those, the index in `joined` of the core point that brought it in, or its own


def grow_clusters(tree: Tree, eps: float, min_points: int) -> Growth:
    count = len(tree.rows)
    squared_eps = eps * eps
    core = np.empty(count, np.bool_)
    tree.search_each(partial(_find_cores, tree, squared_eps, min_points, core), count)
    seeds = tree.by_row(np.arange(count))
    seeds = seeds[core[seeds]]
    labels = np.full(count, NOISE, np.int32)
    joined, reached_from = np.empty((2, count), np.int64)
    free, counts = tree.stop - tree.start, np.zeros(4, np.int64)
    in_slices(
        partial(_grow, tree, squared_eps, core, seeds, labels, joined, reached_from, free, counts), tree.points.shape[1]
    )
    return Growth(tree.by_row(labels), tree.by_row(core), tree.rows[joined[: counts[0]]], reached_from[: counts[0]])


@kernel
def _find_cores(tree: Tree, squared_eps: float, min_points: int, core: Bools, first: int, last: int) -> None:
    points, _, leaf_of, start, stop, _, low, high = tree
    leaves = len(start) // 2
    stack = np.empty(STACK, np.int64)
    for place in range(first, last):
        within = 0
        size = stack_from_leaf(stack, leaf_of[place], leaves)
        while size and within < min_points:
            size -= 1
            node = stack[size]
            if squared_gap_to_box(points, place, low, high, node) > squared_eps:
                continue
            if node < leaves:
                stack[size], stack[size + 1] = 2 * node, 2 * node + 1
                size += 2
            else:
                for other in range(start[node], stop[node]):
                    within += squared_gap(points, place, points, other) <= squared_eps
        core[place] = within >= min_points


@kernel
def _grow(
    tree: Tree,
    squared_eps: float,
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
        place = joined[expanded]
        repeated = expanded > 0 and squared_gap(points, place, points, joined[expanded - 1]) == 0
        size = stack_from_leaf(stack, leaf_of[place], leaves) if core[place] and not repeated else 0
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
            for other in range(start[node], stop[node]):
                if labels[other] == NOISE and squared_gap(points, place, points, other) <= squared_eps:
                    labels[other], joined[taken], reached_from[taken] = clusters - 1, other, expanded
                    taken += 1
            _take(free, node, taken - before)
        expanded += 1
    counts[0], counts[1], counts[2], counts[3] = taken, expanded, next_seed, clusters
    return 1.0 if finished else float(expanded / (len(points) + 1))


@kernel
def _take(free: Ints, node: int, count: int) -> None:
    while node and count:
        free[node] -= count
        node >>= 1
