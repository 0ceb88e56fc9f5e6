"""CURE's merging: two clusters are as far apart as their nearest representatives."""

from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.kdtree import squared_gap
from kmeans_gui.engine.kernels.pacing import in_slices
from kmeans_gui.engine.shared.merges import Merges

_UNKNOWN = -1


class _State(NamedTuple):
    """A cluster is known by one of its points. Each pair's distance is at least the `gap` of one of the two."""

    owner: Ints  # by point
    shrunk: Floats  # by point, where it stands if it is a representative
    next_chosen: Ints  # by point, its cluster's next representative
    first_chosen: Ints  # by cluster, as are the next five
    sizes: Ints
    means: Floats
    reach: Floats  # from the mean to the farthest representative
    closest: Ints
    gap: Floats  # squared; only a lower bound while `closest` is unknown
    alive: Ints
    stays: Ints  # by merge
    goes: Ints
    heights: Floats


class Agglomeration:
    """Outliers merge into one extra item, after the last point."""

    def __init__(self, points: Floats, representatives: int, shrink: float) -> None:
        count = len(points)
        self._points, self._representatives, self._shrink = points, representatives, shrink
        self.done = 0
        self._state = _State(
            owner=np.arange(count),
            shrunk=points.copy(),
            next_chosen=np.full(count, -1),
            first_chosen=np.arange(count),
            sizes=np.ones(count, np.int64),
            means=points.copy(),
            reach=np.zeros(count),
            closest=np.full(count, _UNKNOWN),
            gap=np.full(count, -1.0),
            alive=np.arange(count),
            stays=np.empty(count, np.int64),
            goes=np.empty(count, np.int64),
            heights=np.zeros(count),
        )

    def sizes(self) -> Ints:
        return self._state.sizes[self._state.alive[: len(self._points) - self.done]]

    def merge_down_to(self, clusters: int, fewest: int) -> None:
        """Clusters that coincide go on merging, down to `fewest`."""

        def advance(work: int) -> float:
            self.done, finished = _merge(
                self._points, self._state, self._representatives, self._shrink, self.done, clusters, fewest, work
            )
            return 1.0 if finished else self.done / len(self._points)

        in_slices(advance, self._points.shape[1])

    def remove_smaller_than(self, size: float) -> None:
        state, sizes = self._state, self.sizes()
        kept, removed = state.alive[: len(sizes)][sizes >= size], state.alive[: len(sizes)][sizes < size]
        state.alive[: len(kept)] = kept
        state.closest[np.isin(state.closest, removed)] = _UNKNOWN
        moves = slice(self.done, self.done + len(removed))
        state.stays[moves], state.goes[moves] = len(self._points), removed
        self.done = moves.stop

    def merges(self) -> Merges:
        state, done = self._state, self.done
        return Merges(len(self._points) + 1, state.stays[:done], state.goes[:done], state.heights[:done])


@kernel
def choose_scattered(points: Floats, members: Ints, most: int, means: Floats, cluster: int) -> Ints:
    """The member farthest from the mean, then each that is farthest from those before. Also writes the mean."""
    for column in range(points.shape[1]):
        origin, total = points[members[0], column], 0.0
        for member in members:
            total += points[member, column] - origin
        means[cluster, column] = origin + total / len(members)
    gaps, chosen = np.empty(len(members)), np.empty(most, np.int64)
    for count in range(most):
        farthest = 0
        for index in range(len(members)):
            if count:
                gap = squared_gap(points, members[index], points, chosen[count - 1])
                gaps[index] = gap if count == 1 else min(gap, gaps[index])
            else:
                gaps[index] = squared_gap(points, members[index], means, cluster)
            if gaps[index] > gaps[farthest]:
                farthest = index
        if count and gaps[farthest] == 0:
            return chosen[:count]
        chosen[count] = members[farthest]
    return chosen


@kernel
def _merge(
    points: Floats, state: _State, most: int, shrink: float, done: int, clusters: int, fewest: int, work: int
) -> tuple[int, bool]:
    owner, shrunk, next_chosen, first_chosen, sizes, means, reach, closest, gap, alive, stays, goes, heights = state
    members = np.empty(len(points), np.int64)
    while work > 0:
        left = len(points) - done
        work -= len(points)
        if left <= fewest:
            return done, True
        one, least = -1, np.inf
        for cluster in alive[:left]:
            if gap[cluster] < least:
                one, least = cluster, gap[cluster]
        other = closest[one]
        if other == _UNKNOWN:
            _find_closest(state, one, left)
            continue
        if left <= clusters and least > 0:
            return done, True
        if sizes[other] > sizes[one]:
            one, other = other, one
        stays[done], goes[done], heights[done] = one, other, np.sqrt(least)
        done += 1
        size = kept = 0
        for point in range(len(points)):
            if owner[point] == one or owner[point] == other:
                owner[point], members[size] = one, point
                size += 1
        for cluster in alive[:left]:
            if closest[cluster] == one or closest[cluster] == other:
                closest[cluster] = _UNKNOWN
            alive[kept] = cluster
            kept += cluster != other
        work -= size * most
        sizes[one], first_chosen[one], reach[one], closest[one], gap[one] = size, -1, 0.0, _UNKNOWN, -1.0
        for point in choose_scattered(points, members[:size], most, means, one):
            for column in range(points.shape[1]):
                shrunk[point, column] = points[point, column] + shrink * (means[one, column] - points[point, column])
            next_chosen[point], first_chosen[one] = first_chosen[one], point
            reach[one] = max(reach[one], np.sqrt(squared_gap(shrunk, point, means, one)))
    return done, False


@kernel
def _find_closest(state: _State, cluster: int, left: int) -> None:
    _, shrunk, next_chosen, first_chosen, _, means, reach, closest, gap, alive, _, _, _ = state
    least, bound = np.inf, np.inf
    for other in alive[:left]:
        if squared_gap(means, cluster, means, other) >= (bound + reach[other]) ** 2 or other == cluster:
            continue
        mine = first_chosen[cluster]
        while mine >= 0:
            theirs = first_chosen[other]
            while theirs >= 0:
                squared = squared_gap(shrunk, mine, shrunk, theirs)
                if squared < least:
                    least, closest[cluster] = squared, other
                    bound = np.sqrt(least) + reach[cluster]
                theirs = next_chosen[theirs]
            mine = next_chosen[mine]
    gap[cluster] = least
