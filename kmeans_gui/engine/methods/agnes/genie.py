"""Genie (Gagolewski, Bartoszuk and Cena 2016): single linkage that doesn't let the clusters' sizes grow too unequal.

While the Gini index of the sizes is over a threshold, the next merge is the shortest link of a smallest cluster.
"""

from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.engine.kernels.jit import bare_kernel, kernel
from kmeans_gui.engine.kernels.union_find import find_root


class GenieOrder(NamedTuple):
    """By merge."""

    links: Ints  # indexes into the spanning tree's
    gini: Floats  # just before
    forced: Bools  # whether only the smallest clusters might merge


def genie_order(pairs: Ints, lengths: Floats, threshold: float) -> GenieOrder:
    """From the minimum spanning tree, shortest link first. Copies of a row merge first and stay together."""
    order = GenieOrder(np.empty(len(pairs), np.int64), np.empty(len(pairs)), np.empty(len(pairs), np.bool_))
    _order(pairs, int(np.count_nonzero(lengths == 0)), threshold, order)
    return order


@kernel
def _order(pairs: Ints, copies: int, threshold: float, order: GenieOrder) -> None:
    rows = len(pairs) + 1
    parents, sizes = np.arange(rows), np.ones(rows, np.int64)
    next_unused = np.arange(rows)  # as disjoint sets, in which a link's root is the first unused one from it on
    of_size, totals = np.zeros(rows + 1, np.int64), np.zeros((rows + 1, 2), np.int64)
    _tally(of_size, totals, 1, rows)
    differences, smallest, searched = 0, 1, 0  # of the sizes, over all pairs of clusters
    for merge in range(len(pairs)):
        while of_size[smallest] == 0:
            smallest, searched = smallest + 1, 0
        clusters = rows - merge
        gini = differences / ((clusters - 1) * rows)
        forced = gini > threshold and merge >= copies
        link = find_root(next_unused, searched if forced else 0)
        one, other = find_root(parents, pairs[link, 0]), find_root(parents, pairs[link, 1])
        while forced and min(sizes[one], sizes[other]) > smallest:
            searched = link = find_root(next_unused, link + 1)
            one, other = find_root(parents, pairs[link, 0]), find_root(parents, pairs[link, 1])
        order.links[merge], order.gini[merge], order.forced[merge] = link, gini, forced
        next_unused[link] = link + 1
        both = sizes[one] + sizes[other]
        _tally(of_size, totals, sizes[one], -1)
        differences -= _differences(totals, sizes[one], clusters - 1, rows - sizes[one])
        _tally(of_size, totals, sizes[other], -1)
        differences -= _differences(totals, sizes[other], clusters - 2, rows - both)
        differences += _differences(totals, both, clusters - 2, rows - both)
        _tally(of_size, totals, both, 1)
        stays, goes = (one, other) if sizes[one] > sizes[other] else (other, one)
        parents[goes], sizes[stays] = stays, both


@bare_kernel
def _tally(of_size: Ints, totals: Ints, size: int, count: int) -> None:
    """Add clusters of one size. `totals` is a Fenwick tree, by size, of clusters and of their rows."""
    of_size[size] += count
    node = size
    while node < len(totals):
        totals[node, 0] += count
        totals[node, 1] += count * size
        node += node & -node


@bare_kernel
def _differences(totals: Ints, size: int, clusters: int, rows: int) -> int:
    """The sum of how far each tallied cluster's size is from this one. There are so many, with so many rows."""
    smaller = their_rows = 0
    node = size
    while node:
        smaller, their_rows = smaller + totals[node, 0], their_rows + totals[node, 1]
        node -= node & -node
    return size * (2 * smaller - clusters) + rows - 2 * their_rows
