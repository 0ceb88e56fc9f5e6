"""Chameleon's second phase: merge the parts that are joined as well, and as closely, as each is within itself."""

import heapq
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Ints
from kmeans_gui.engine.kernels.reachability import order_by_reachability
from kmeans_gui.engine.kernels.union_find import join_pairs
from kmeans_gui.engine.methods.chameleon.bisection import bisect
from kmeans_gui.engine.methods.chameleon.graph import Network, members_of
from kmeans_gui.engine.settings import Settings
from kmeans_gui.progress import checkpoint

_LEAST_SHARE = 0.48
_CANDIDATES = 8


class Candidate(NamedTuple):
    """A pair of clusters, each known by one of its parts."""

    score: float
    one: int
    other: int
    interconnectivity: float
    closeness: float


class _Cut(NamedTuple):
    weight: float
    edges: int

    @property
    def mean(self) -> float:
        return self.weight / self.edges if self.edges else 0.0


@dataclass(eq=False)
class _Cluster:
    part: int
    vertices: Ints
    inner: _Cut
    links: dict[int, _Cut]  # by the other cluster's index


def merge_parts(network: Network, part_of: Ints, settings: Settings) -> tuple[Ints, list[list[Candidate]]]:
    """The pairs of parts that merge, and the best candidates at each merge; none where no edge was left."""
    merging = _Merging(network, part_of, settings)
    wanted = len(merging.clusters) - settings["k"]
    choices: list[list[Candidate]] = []
    while len(choices) < wanted and (best := merging.merge_best()):
        checkpoint(len(choices) / wanted)
        choices.append(best)
    pairs = np.array([[best[0].one, best[0].other] for best in choices], np.int64).reshape(-1, 2)
    if len(pairs) < wanted:
        pairs = _with_nearest_pairs(network, part_of, pairs)[:wanted]
    return pairs, choices + [[]] * (wanted - len(choices))


def _with_nearest_pairs(network: Network, part_of: Ints, pairs: Ints) -> Ints:
    """Go on by single linkage."""
    spanning = order_by_reachability(network.tree, np.zeros(len(part_of)))
    links = np.column_stack([spanning.reached_from, spanning.rows])[np.argsort(spanning.reachability, kind="stable")]
    pairs = np.concatenate([pairs, network.tree.by_row(part_of)[links]])
    roots, parts = pairs.copy(), int(part_of.max()) + 1
    join_pairs(np.arange(parts), np.ones(parts, np.int64), roots)
    return pairs.compress(roots[:, 0] != roots[:, 1], axis=0)


class _Merging:
    def __init__(self, network: Network, part_of: Ints, settings: Settings) -> None:
        self._network, self._k, self._alpha = network, settings["k"], settings["alpha"]
        self._scrap_size = settings["part_size"] / 2
        self.clusters = {part: self._cluster(part, vertices) for part, vertices in enumerate(members_of(part_of))}
        self._made = count = len(self.clusters)
        self._queue: list[tuple[float, int, int]] = []
        self._scraps: set[int] = set()  # small clusters that have an edge to another
        ends = np.sort(part_of[network.ends], axis=1)
        across = ends[:, 0] != ends[:, 1]
        codes, pair_of, edges = np.unique(ends[across] @ [count, 1], return_inverse=True, return_counts=True)
        weights = np.bincount(pair_of, network.weights[across])
        for code, weight, number in zip(codes.tolist(), weights.tolist(), edges.tolist(), strict=True):
            self._link(code // count, code % count, _Cut(weight, number))

    def merge_best(self) -> list[Candidate]:
        """Once only k sizeable clusters are left, scraps go first: else a clump of noise could cost a real cluster."""
        only_scraps = len(self.clusters) - len(self._scraps) <= self._k
        best: list[tuple[float, int, int]] = []
        passed_over: list[tuple[float, int, int]] = []
        while self._queue and len(best) < _CANDIDATES:
            entry = heapq.heappop(self._queue)
            if entry[1] in self.clusters and entry[2] in self.clusters:
                (passed_over if only_scraps and self._scraps.isdisjoint(entry[1:]) else best).append(entry)
        candidates = [self._candidate(one, other) for _, one, other in best]
        for entry in best[1:] + passed_over:
            heapq.heappush(self._queue, entry)
        if best:
            self._merge(*best[0][1:])
        return candidates

    def _cluster(self, part: int, vertices: Ints) -> _Cluster:
        checkpoint()
        inner = _Cut(*bisect(self._network.subgraph(vertices), _LEAST_SHARE)[1:]) if len(vertices) > 1 else _Cut(0, 0)
        return _Cluster(part, vertices, inner, {})

    def _merge(self, one: int, other: int) -> None:
        first, second = self.clusters.pop(one), self.clusters.pop(other)
        self._scraps -= {one, other}
        merged, self._made = self._made, self._made + 1
        self.clusters[merged] = self._cluster(first.part, np.sort(np.concatenate([first.vertices, second.vertices])))
        for index in (first.links.keys() | second.links.keys()) - {one, other}:
            cuts = [self.clusters[index].links.pop(gone, _Cut(0, 0)) for gone in (one, other)]
            self._link(index, merged, _Cut(cuts[0].weight + cuts[1].weight, cuts[0].edges + cuts[1].edges))

    def _link(self, one: int, other: int, cut: _Cut) -> None:
        self.clusters[one].links[other] = self.clusters[other].links[one] = cut
        self._scraps.update(index for index in (one, other) if len(self.clusters[index].vertices) < self._scrap_size)
        heapq.heappush(self._queue, (-self._candidate(one, other).score, one, other))

    def _candidate(self, one: int, other: int) -> Candidate:
        first, second = self.clusters[one], self.clusters[other]
        cut, inner = first.links[other], (first.inner.weight + second.inner.weight) / 2
        if inner == 0:  # two lone points have nothing within to compare with
            return Candidate(math.pow(cut.mean, 1 + self._alpha), first.part, second.part, cut.mean, cut.mean)
        share = len(first.vertices) / (len(first.vertices) + len(second.vertices))
        interconnectivity = cut.weight / inner
        closeness = cut.mean / (share * first.inner.mean + (1 - share) * second.inner.mean)
        return Candidate(
            interconnectivity * closeness**self._alpha, first.part, second.part, interconnectivity, closeness
        )
