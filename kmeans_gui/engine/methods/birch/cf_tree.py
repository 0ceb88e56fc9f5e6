"""BIRCH's tree of clustering features.

A feature is a count, a mean and the sum of squared distances from that mean. Sums of squares about the origin, as
first published, would cancel on data that lies far from it.
"""

from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.kdtree import STACK, squared_gap

_SUBCLUSTERS, _NODES, _ROOT = range(3)


class Features(NamedTuple):
    counts: Floats
    means: Floats
    scatter: Floats


class Level(NamedTuple):
    """The entries at one depth of the tree, from left to right."""

    features: Features
    parents: Ints  # each one's place on the level above
    subclusters: Ints | None  # their numbers, on the lowest level


class _Nodes(NamedTuple):
    """Entries below `len(sizes)` are subclusters; entry `len(sizes) + i` sums up node i."""

    entries: Ints
    sizes: Ints
    tally: Ints


class CFTree:
    def __init__(self, columns: int, threshold: float, branching: int, room: int) -> None:
        self.threshold, self.room = threshold, room
        slots = room + 1
        self._features = Features(np.zeros(2 * slots), np.zeros((2 * slots, columns)), np.zeros(2 * slots))
        self._nodes = _Nodes(np.empty((slots, branching + 1), np.int64), np.zeros(slots, np.int64), np.array([0, 1, 0]))

    def __len__(self) -> int:
        return int(self._nodes.tally[_SUBCLUSTERS])

    def subclusters(self) -> Features:
        return Features(*(values[: len(self)] for values in self._features))

    def top_levels(self, most: int) -> list[Level]:
        """The root's entries, and those below as long as a level has at most `most`."""
        entries, sizes, tally = self._nodes
        nodes, levels = tally[[_ROOT]], list[Level]()
        while not levels or (levels[-1].subclusters is None and sizes[nodes].sum() <= most):
            own = np.concatenate([entries[node, : sizes[node]] for node in nodes])
            features = Features(*(values[own] for values in self._features))
            parents = np.repeat(np.arange(len(nodes)), sizes[nodes])
            levels.append(Level(features, parents, own if own[0] < len(sizes) else None))
            nodes = own - len(sizes)
        return levels

    @property
    def node_count(self) -> int:
        return int(self._nodes.tally[_NODES])

    def insert(self, items: Features, homes: Labels) -> int:
        """Note each item's subcluster in `homes`. Returns how many went in: it stops once the tree is over its room."""
        return _insert(self._features, self._nodes, self.threshold * self.threshold, items, homes)

    def next_threshold(self) -> float:
        """One at which about half of the subclusters could merge with another in their leaf."""
        radii = np.sqrt(_closest_merges(self._features, self._nodes))
        return 1.01 * max(self.threshold, float(np.median(radii[radii > 0])) if radii.any() else 0)


@kernel
def _merged_scatter(these: Features, this: int, those: Features, that: int) -> float:
    one, other = these.counts[this], those.counts[that]
    between = one * other / (one + other) * squared_gap(these.means, this, those.means, that)
    return float(these.scatter[this] + those.scatter[that] + between)


@kernel
def _absorb(features: Features, entry: int, items: Features, item: int) -> None:
    features.scatter[entry] = _merged_scatter(features, entry, items, item)
    features.counts[entry] += items.counts[item]
    share = items.counts[item] / features.counts[entry]
    for column in range(items.means.shape[1]):
        features.means[entry, column] += (items.means[item, column] - features.means[entry, column]) * share


@kernel
def _insert(features: Features, nodes: _Nodes, squared_threshold: float, items: Features, homes: Labels) -> int:
    entries, sizes, tally = nodes
    means, item_means = features.means, items.means
    slots = len(sizes)
    path = np.empty(STACK, np.int64)
    for item in range(len(items.counts)):
        depth, nearest = 0, slots + tally[_ROOT]
        while nearest >= slots:
            node = path[depth] = nearest - slots
            if depth:
                _absorb(features, nearest, items, item)
            depth, nearest, least = depth + 1, -1, np.inf
            for index in range(sizes[node]):
                gap = squared_gap(item_means, item, means, entries[node, index])
                if gap < least:
                    nearest, least = entries[node, index], gap
        added = -1
        if nearest < 0 or _merged_scatter(features, nearest, items, item) > squared_threshold * (
            features.counts[nearest] + items.counts[item]
        ):
            nearest = added = tally[_SUBCLUSTERS]
            tally[_SUBCLUSTERS] += 1
        _absorb(features, nearest, items, item)
        homes[item] = nearest
        while added >= 0:
            if depth:
                depth -= 1
                node = path[depth]
            else:  # the root has split, so the tree grows a level
                node = tally[_NODES]
                entries[node, 0], sizes[node] = slots + tally[_ROOT], 1
                tally[_ROOT], tally[_NODES] = node, node + 1
            entries[node, sizes[node]] = added
            sizes[node] += 1
            added = slots + _split(features, nodes, node) if sizes[node] == entries.shape[1] else -1
        if tally[_SUBCLUSTERS] == slots:
            return item + 1
    return len(items.counts)


@kernel
def _split(features: Features, nodes: _Nodes, node: int) -> int:
    """Share a node's entries between its two farthest, with at least two for each. Returns the new node."""
    entries, sizes, tally = nodes
    means, count = features.means, sizes[node]
    one, other, widest = entries[node, 0], entries[node, 1], 0.0
    for first in entries[node]:
        for second in entries[node]:
            gap = squared_gap(means, first, means, second)
            if gap > widest:
                one, other, widest = first, second, gap
    leanings, kept = np.empty(count), 0
    for index in range(count):  # an insertion sort, from the one seed's side to the other's
        entry, place = entries[node, index], index
        leaning = squared_gap(means, entry, means, one) - squared_gap(means, entry, means, other)
        kept += leaning <= 0
        while place and leanings[place - 1] > leaning:
            leanings[place], entries[node, place] = leanings[place - 1], entries[node, place - 1]
            place -= 1
        leanings[place], entries[node, place] = leaning, entry
    new = tally[_NODES]
    tally[_NODES] += 1
    sizes[node] = kept = min(max(kept, 2), count - 2)
    sizes[new] = count - kept
    summary = len(sizes) + node
    features.counts[summary] = features.scatter[summary] = 0
    for column in range(means.shape[1]):
        means[summary, column] = 0
    for index in range(count):
        if index >= kept:
            entries[new, index - kept] = entries[node, index]
        _absorb(features, summary if index < kept else len(sizes) + new, features, entries[node, index])
    return int(new)


@kernel
def _closest_merges(features: Features, nodes: _Nodes) -> Floats:
    """For each subcluster, the least squared radius of a merge with another in its leaf."""
    entries, sizes, tally = nodes
    least = np.full(tally[_SUBCLUSTERS], np.inf)
    for node in range(tally[_NODES]):
        for one in entries[node, : sizes[node]]:
            for other in entries[node, : sizes[node]]:
                if one != other and one < len(sizes):
                    count = features.counts[one] + features.counts[other]
                    least[one] = min(least[one], _merged_scatter(features, one, features, other) / count)
    return least
