"""Lloyd's algorithm: assign each point to its nearest centre, move each centre to its points' mean, and repeat."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import Manhattan
from kmeans_gui.engine.kernels import exact
from kmeans_gui.engine.kernels.tallies import cluster_sizes, squared_distances_to_own, total_error
from kmeans_gui.engine.kmeans.assigners import assigner_for, labels_for, nearest
from kmeans_gui.engine.kmeans.coreset import Coreset
from kmeans_gui.progress import checkpoint

__all__ = ["MAX_ITER", "Lloyd", "Partition", "Solution", "converge", "nearest"]

MAX_ITER = 1000


@dataclass(frozen=True, eq=False)
class Partition:
    """Labels, held as the centres that they come from, so that a long history takes no room."""

    data: Dataset
    centres: Floats
    refills: tuple[tuple[int, int], ...] = ()  # (row, the emptied cluster that took it)

    def __call__(self) -> Labels:
        labels = labels_for(self.data, self.centres)
        for row, cluster in self.refills:
            labels[row] = cluster
        return labels


@dataclass(frozen=True, eq=False)
class Solution:
    centres: Floats
    iterations: int
    sse: float
    converged: bool
    labels: Callable[[], Labels]


class Lloyd:
    """A run in progress. `centres` is replaced, never changed, so it can be kept."""

    def __init__(self, data: Dataset, centres: Floats) -> None:
        self.data = data
        self.centres = data.distance.as_centres(np.array(centres, np.float64, order="C"))
        self.partition = Partition(data, self.centres)
        self.iterations = 0
        self.converged = False
        self._scatter: tuple[Floats, float, float] | None = None
        self._assigner = assigner_for(data, len(self.centres))

    def labels(self) -> Labels:
        return self._assigner.labels()

    def sizes(self) -> Ints:
        sizes: Ints = self._assigner.sizes[:, : len(self.centres)].sum(axis=0)
        return sizes

    def sse(self) -> float:
        if isinstance(self.data, Coreset):
            squares = squared_distances_to_own(self.data.points, self.labels(), self.centres)
            return float((squares * self.data.counts).sum())
        return total_error(self.data.points, self.labels(), self.centres)

    def quick_sse(self) -> float:
        """`sse` to nine digits or more, from the clusters' sizes and means where their rounding allows.

        The SSE is the points' fixed scatter about an origin, less that of the means, plus the means' from the centres.
        """
        means = np.empty_like(self.centres)
        if self.data.points.size < 100_000 or self._assigner.write_means(means) != exact.MOVED:
            return self.sse()
        sizes = self.sizes()[:, None]
        origin = self._scatter[0] if self._scatter else np.average(means, axis=0, weights=sizes[:, 0])
        away, off = np.abs(means - origin), np.abs(means - self.centres)
        between = float((sizes * (away - off) * (away + off)).sum())
        self._scatter = self._scatter or (origin, self.sse() + between, abs(between))
        _, scatter, first_between = self._scatter
        doubt = 1e-13 * (scatter + first_between) + 1e-15 * (sizes * np.abs(means) * (away + off)).sum()
        return scatter - between if doubt < 1e-10 * (scatter - between) else self.sse()

    def assign(self, most_passes: int = 1, few_changes: int = 0) -> int:
        """One pass or, if allowed, more with moves between. Returns how many points the last one changed."""
        checkpoint()
        if self.data.distance.name != "euclidean":  # the assigners' own moves are to plain means
            most_passes = 1
        self.centres, passes, changed = self._assigner.advance(self.centres, most_passes, few_changes)
        self.partition = Partition(self.data, self.centres)
        self.iterations += passes
        self.converged = changed == 0
        return changed

    def move(self) -> None:
        assigner, means = self._assigner, np.empty_like(self.centres)
        if assigner.write_means(means) != exact.MOVED:
            assigner.adopt(self._refilled_labels())
            assigner.write_means(means)
            means = np.where(np.isnan(means), self.centres, means)  # with fewer points than centres
        distance = self.data.distance
        if isinstance(distance, Manhattan) and distance.medians:
            for cluster in np.flatnonzero(self.sizes()):
                means[cluster] = np.median(self.data.points[self.labels() == cluster], axis=0)
        self.centres = distance.as_centres(means)

    def run(self, max_iter: int, few_changes: int = 0) -> None:
        """To the end, or until a pass after the first changes only `few_changes` points."""
        while self.iterations < max_iter:
            changed = self.assign(max_iter - self.iterations, few_changes)
            if not changed or (changed <= few_changes and self.sizes().all()):
                return
            self.move()
        self.stop()

    def stop(self) -> None:
        """End at the limit, with each point at its nearest centre unless that would empty a cluster."""
        self._assigner.advance(self.centres, 1, 0)
        if self.sizes().all():
            self.partition = Partition(self.data, self.centres)
        else:
            self._assigner.adopt(self.partition())

    def solution(self) -> Solution:
        return Solution(self.centres, self.iterations, self.sse(), self.converged, self.partition)

    def _refilled_labels(self) -> Labels:
        """Each empty cluster takes the point that is farthest from its own centre, and not alone there."""
        labels = self.labels()
        sizes = cluster_sizes(labels, len(self.centres))
        distances = squared_distances_to_own(self.data.points, labels, self.centres)
        refills = []
        for cluster in np.flatnonzero(sizes == 0).tolist():
            row = int(distances.argmax())
            while sizes[labels[row]] < 2 and distances[row] >= 0:
                distances[row] = -1
                row = int(distances.argmax())
            if distances[row] >= 0:
                sizes[labels[row]] -= 1
                labels[row] = cluster
                refills.append((row, cluster))
        self.partition = Partition(self.data, self.centres, tuple(refills))
        return labels


def converge(data: Dataset, centres: Floats, max_iter: int = MAX_ITER) -> Solution:
    lloyd = Lloyd(data, centres)
    lloyd.run(max_iter)
    return lloyd.solution()
