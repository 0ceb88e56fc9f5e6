"""Chameleon's first phase: the graph of nearest neighbours, cut into small parts."""

import heapq
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.engine.kernels.kdtree import Tree, build_tree
from kmeans_gui.engine.kernels.neighbours import nearest_neighbours
from kmeans_gui.engine.methods.chameleon.bisection import Graph, bisect, connected_parts, contract
from kmeans_gui.progress import checkpoint

_LEAST_SHARE = 0.25


@dataclass(frozen=True, eq=False)
class Network:
    """The vertices are the different points, in the tree's order, so that rows that are alike can't be parted."""

    tree: Tree
    vertex_of: Ints  # by row
    graph: Graph
    ends: Ints  # two vertices for each edge
    weights: Floats

    @classmethod
    def of(cls, points: Floats, neighbours: int) -> "Network":
        order = np.lexsort(points.T)
        ordered = points[order]
        new = np.concatenate([[True], (ordered[1:] != ordered[:-1]).any(axis=1)])
        tree = build_tree(ordered[new])
        count = len(tree.rows)
        vertex_of = np.empty(len(points), np.int64)
        vertex_of[order] = tree.by_row(np.arange(count))[np.cumsum(new) - 1]
        found, squared = nearest_neighbours(tree, min(neighbours + 1, count))
        own = np.arange(count)[:, None]
        # An edge that both of its ends found is taken from the lower one.
        kept = (found > own) | ((found < own) & ~_mutual(found))
        ends = np.column_stack([np.nonzero(kept)[0], found[kept]])
        lengths = np.sqrt(squared[kept])
        usual = (float(np.median(lengths)) if len(lengths) else 0) or 1.0
        weights = usual / (usual / 10 + lengths)  # inverse distances, but bounded where points almost coincide
        checkpoint()
        by_source = np.argsort(ends.ravel(), kind="stable")
        starts = np.concatenate([[0], np.cumsum(np.bincount(ends.ravel(), minlength=count))])
        graph = Graph(starts, ends.ravel()[by_source ^ 1], weights[by_source // 2], np.ones(count, np.int64))
        return cls(tree, vertex_of, graph, ends, weights)

    def subgraph(self, vertices: Ints) -> Graph:
        groups = np.full(len(self.graph.sizes), -1)
        groups[vertices] = np.arange(len(vertices))
        return contract(self.graph, vertices, groups, len(vertices))


def _mutual(found: Ints) -> Bools:
    own = np.arange(len(found))[:, None]
    mutual = np.zeros(found.shape, np.bool_)
    for column in np.ascontiguousarray(found.T):
        checkpoint()
        mutual |= column[found] == own
    return mutual


@dataclass(frozen=True, eq=False)
class Partition:
    """Parts are numbered as they arise: the graph's own pieces, and then the smaller side of each cut."""

    part_of: Ints  # by vertex
    pieces: int
    cut_from: list[int]  # by cut

    def after(self, cuts: int) -> Ints:
        earlier = np.arange(self.pieces + len(self.cut_from))
        for cut in range(cuts, len(self.cut_from)):
            earlier[self.pieces + cut] = earlier[self.cut_from[cut]]
        return earlier[self.part_of]


def partition(network: Network, largest: int, fewest: int) -> Partition:
    """Bisect the largest part until none is larger than `largest` and there are at least `fewest`."""
    part_of = connected_parts(network.graph, np.zeros(len(network.graph.sizes), np.bool_))
    members = members_of(part_of)
    pieces, cut_from = len(members), []
    waiting = sorted((-len(vertices), part) for part, vertices in enumerate(members))
    while -waiting[0][0] > (largest if len(members) >= fewest else 1):
        checkpoint()
        part = heapq.heappop(waiting)[1]
        side = _cut_in_two(network.subgraph(members[part]))
        smaller, members[part] = sorted((members[part][side], members[part][~side]), key=len)
        part_of[smaller] = len(members)
        heapq.heappush(waiting, (-len(members[part]), part))
        heapq.heappush(waiting, (-len(smaller), len(members)))
        members.append(smaller)
        cut_from.append(part)
    return Partition(part_of, pieces, cut_from)


def _cut_in_two(graph: Graph) -> Bools:
    """Stray scraps of either side go over to the other, which only lightens the cut and leaves both connected."""
    side = bisect(graph, _LEAST_SHARE).side
    for _ in range(2):
        parts = connected_parts(graph, side)
        side = parts != np.bincount(parts[side]).argmax()
    return side


def members_of(parts: Ints) -> list[Ints]:
    return np.split(np.argsort(parts, kind="stable"), np.cumsum(np.bincount(parts))[:-1])
