"""Ward, complete and average linkage, by chains of nearest neighbours.

Each returns the merges, lowest first: a row from each of the two clusters, and the height.
"""

from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.jit import kernel, kernel_with
from kmeans_gui.engine.kernels.kdtree import (
    STACK,
    Tree,
    build_tree,
    squared_gap,
    squared_gap_to_box,
    stack_children,
    stack_from_leaf,
)
from kmeans_gui.engine.kernels.metric import EUCLIDEAN, SQUARED, Metric, measure
from kmeans_gui.engine.kernels.origin import typical_point
from kmeans_gui.engine.kernels.pacing import in_slices
from kmeans_gui.engine.kernels.threads import over_chunks

_CACHED_ROWS = 500
_LINKS_WORTH_KEEPING = 16


class _Chain:
    """Follows nearest neighbours until two clusters are each other's. A cluster lives at one of its points' places."""

    def __init__(self, count: int) -> None:
        self.pairs, self.heights = np.empty((count - 1, 2), np.int64), np.empty(count - 1)
        self.links = np.zeros(2 * count, np.int64)
        self.counts = np.array([0, 1])  # of merges, and of links
        self.arrays = (self.pairs, self.heights, self.links, self.counts)

    def merges(self, rows: Ints) -> tuple[Ints, Floats]:
        order = np.argsort(self.heights, kind="stable")
        return rows[self.pairs[order]], self.heights[order]


def ward_merges(points: Floats, weights: Floats) -> tuple[Ints, Floats]:
    """Needs no matrix: the clusters' means stay in a k-d tree whose boxes follow them."""
    tree = build_tree(points - typical_point(points))
    sizes, chain = weights[tree.rows], _Chain(len(points))
    smallest = np.full(len(tree.start), sizes.min())
    in_slices(partial(_follow_ward, tree, sizes, smallest, *chain.arrays), points.shape[1])
    pairs, costs = chain.merges(tree.rows)
    return pairs, np.sqrt(2 * costs)


def matrix_merges(data: Dataset, linkage: str) -> tuple[Ints, Floats]:
    """Complete, average or Ward linkage."""
    points, count, ward = data.coordinates, len(data), linkage == "ward"
    alive = np.arange(count)
    # In a tree's order, successive links read the same parts of the matrix.
    rows = build_tree(points).rows if count > _CACHED_ROWS else alive.copy()
    offsets = alive * (2 * count - alive - 3) // 2 - 1  # the distance of i < j is at offsets[i] + j
    matrix = np.empty(count * (count - 1) // 2)
    metric = data.distance.metric(points[rows])
    metric = metric._replace(kind=SQUARED) if ward and metric.kind == EUCLIDEAN else metric
    over_chunks(partial(_measure, metric, offsets, matrix), count, max(1, 4_000_000 // points.size))
    if ward and data.distance.kind != EUCLIDEAN:
        matrix *= matrix
    nearest, chain = np.empty(count, np.int64), _Chain(count)
    _first_nearest(matrix, offsets, nearest)
    state = (matrix, offsets, alive, nearest, np.ones(count), linkage == "average", ward)
    in_slices(partial(_follow_matrix, *state, *chain.arrays), 1)
    pairs, heights = chain.merges(rows)
    return pairs, np.sqrt(heights) if ward else heights


@kernel
def _follow_ward(
    tree: Tree, sizes: Floats, smallest: Floats, pairs: Ints, costs: Floats, links: Ints, counts: Ints, work: int
) -> float:
    means, _, leaf_of, start, stop, axis, low, high = tree
    leaves = len(start) // 2
    stack = np.empty(STACK, np.int64)
    done, length = counts[0], counts[1]
    while work > 0 and done < len(pairs):
        tip = links[length - 1]
        own = sizes[tip]
        previous = links[length - 2] if length > 1 else -1
        nearest, least = previous, np.inf
        if previous >= 0:
            least = own * sizes[previous] / (own + sizes[previous]) * squared_gap(means, tip, means, previous)
        size = stack_from_leaf(stack, leaf_of[tip], leaves)
        while size:
            size, work = size - 1, work - 4
            node = stack[size]
            if smallest[node] == np.inf:
                continue
            if own * smallest[node] * squared_gap_to_box(means, tip, low, high, node) >= least * (own + smallest[node]):
                continue
            if node < leaves:
                size = stack_children(stack, size, node, means[tip, axis[node]] >= low[2 * node + 1, axis[node]])
                continue
            work -= stop[node] - start[node]
            for other in range(start[node], stop[node]):
                if sizes[other] > 0 and other != tip:
                    cost = own * sizes[other] / (own + sizes[other]) * squared_gap(means, tip, means, other)
                    if cost < least:
                        nearest, least = other, cost
        if nearest != previous:
            links[length] = nearest
            length += 1
            continue
        stays, goes = (tip, previous) if own > sizes[previous] else (previous, tip)
        sizes[stays] += sizes[goes]
        for column in range(means.shape[1]):
            means[stays, column] += (means[goes, column] - means[stays, column]) * (sizes[goes] / sizes[stays])
        sizes[goes] = 0
        _refit(means, sizes, start, stop, low, high, smallest, leaf_of[stays])
        _refit(means, sizes, start, stop, low, high, smallest, leaf_of[goes])
        pairs[done, 0], pairs[done, 1], costs[done] = stays, goes, least
        done, length = done + 1, length - 2
        # Going on with a chain grows vast clusters among single rows, and each search from one must look at its whole
        # rim. So short chains are dropped, and new ones start from each cluster in turn. Rounding can also let a
        # chain cross itself, and so merge away a link that is still in it.
        if length < _LINKS_WORTH_KEEPING or sizes[links[length - 1]] == 0 or sizes[links[length - 2]] == 0:
            links[0], length = (links[0] + 1) % len(means), 1
            while sizes[links[0]] == 0:
                links[0] = (links[0] + 1) % len(means)
    counts[0], counts[1] = done, length
    return float((done + 1) / len(means))


@kernel
def _refit(
    means: Floats, sizes: Floats, start: Ints, stop: Ints, low: Floats, high: Floats, smallest: Floats, leaf: int
) -> None:
    """Fit the boxes and the smallest sizes, from a leaf up, to the clusters that are left."""
    smallest[leaf] = np.inf
    for column in range(means.shape[1]):
        low[leaf, column], high[leaf, column] = np.inf, -np.inf
    for place in range(start[leaf], stop[leaf]):
        if sizes[place] > 0:
            smallest[leaf] = min(smallest[leaf], sizes[place])
            for column in range(means.shape[1]):
                low[leaf, column] = min(low[leaf, column], means[place, column])
                high[leaf, column] = max(high[leaf, column], means[place, column])
    node, changed = leaf >> 1, True
    while node and changed:
        fewest = min(smallest[2 * node], smallest[2 * node + 1])
        changed = fewest != smallest[node]
        smallest[node] = fewest
        for column in range(means.shape[1]):
            least = min(low[2 * node, column], low[2 * node + 1, column])
            most = max(high[2 * node, column], high[2 * node + 1, column])
            changed |= least != low[node, column] or most != high[node, column]
            low[node, column], high[node, column] = least, most
        node >>= 1


@kernel
def _measure(metric: Metric, offsets: Ints, matrix: Floats, first: int, last: int) -> None:
    for place in range(first, last):
        measure(metric, place, place + 1, matrix[offsets[place] + place + 1 : offsets[place] + len(offsets)])


@kernel
def _first_nearest(matrix: Floats, offsets: Ints, nearest: Ints) -> None:
    least = np.full(len(nearest), np.inf)
    for place in range(len(nearest)):
        own = matrix[offsets[place] + place + 1 : offsets[place] + len(nearest)]
        later, later_least = nearest[place + 1 :], least[place + 1 :]
        best, lowest = nearest[place], least[place]
        for index in range(len(own)):
            if own[index] < lowest:
                best, lowest = place + 1 + index, own[index]
            if own[index] < later_least[index]:
                later[index], later_least[index] = place, own[index]
        nearest[place] = best


@kernel_with(forceinline=True)
def _cell(offsets: Ints, one: int, other: int) -> np.uint64:
    """Unsigned, which spares the check for a negative index."""
    return np.uint64(offsets[np.uint64(min(one, other))] + max(one, other))


@kernel
def _follow_matrix(
    matrix: Floats,
    offsets: Ints,
    alive: Ints,
    nearest: Ints,
    sizes: Floats,
    average: bool,
    ward: bool,
    pairs: Ints,
    heights: Floats,
    links: Ints,
    counts: Ints,
    work: int,
) -> float:
    """A cluster's `nearest` holds until that one merges, as no merge brings a cluster nearer than its parts were."""
    done, length = counts[0], counts[1]
    while work > 0 and done < len(pairs):
        left, tip = len(alive) - done, links[length - 1]
        work -= left
        best, least = nearest[tip], np.inf
        for index in range(left if best < 0 else 0):
            if alive[index] != tip and matrix[_cell(offsets, tip, alive[index])] < least:
                best, least = alive[index], matrix[_cell(offsets, tip, alive[index])]
        nearest[tip], previous, least = best, links[length - 2], matrix[_cell(offsets, tip, best)]
        if length == 1 or least < matrix[_cell(offsets, tip, previous)]:
            links[length] = best
            length += 1
            continue
        stays, goes = min(tip, previous), max(tip, previous)
        joining, both = sizes[goes], sizes[stays] + sizes[goes]
        lowest = np.inf
        for index in range(left - 1):
            other = alive[index] = alive[index + (alive[index] >= goes)]
            if other == stays:
                continue
            cell = _cell(offsets, other, stays)
            near, far = matrix[cell], matrix[_cell(offsets, other, goes)]
            if ward:  # Lance and Williams's update, of squared distances
                rise = joining * (far - near) + sizes[other] * (far - least)
                merged = max(min(near, far), near + rise / (both + sizes[other]))
            else:
                merged = near + (far - near) * (joining / both) if average else max(near, far)
            matrix[cell] = merged
            if merged < lowest:
                best, lowest = other, merged
            if nearest[other] == stays or nearest[other] == goes:
                nearest[other] = -1
        sizes[stays], nearest[stays] = both, best
        pairs[done, 0], pairs[done, 1], heights[done] = stays, goes, least
        done, length = done + 1, length - 2
        if length == 0:
            links[0], length = alive[0], 1
    counts[0], counts[1] = done, length
    return float((done + 1) / len(alive))
