"""Where the borders of a clustering run: through gaps, or between rows that are next to each other."""

import math
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.engine.arrays import NOISE, Bools, Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import OnSphere
from kmeans_gui.engine.kernels.neighbours import nearest_neighbours
from kmeans_gui.engine.shared.neighbourhood import is_wide, over_distances, tree_of
from kmeans_gui.engine.shared.resolution import rounding_steps, without_copies
from kmeans_gui.engine.shared.thinning import sampled_rows

NEIGHBOURS, _FEWEST_NEIGHBOURS = 10, 3
_MOST_ROWS, _FEWEST_ROWS = 10_000, 1000
_PAIRS_BY_COLUMNS = 200_000_000
_LEAST_COLUMNS_IN_A_TREE, _LEAST_COLUMNS_BY_PAIRS = 8, 40  # what a pair costs, however few columns it has
_TREE_COLUMNS = 3  # up to this many, neighbours are found without measuring most pairs


def affordable_rows(data: Dataset) -> int:
    """How many rows' neighbours can be found in a moment."""
    columns = data.coordinates.shape[1]
    if data.distance.straight and columns <= _TREE_COLUMNS:
        return _MOST_ROWS
    least = _LEAST_COLUMNS_IN_A_TREE if data.distance.straight else _LEAST_COLUMNS_BY_PAIRS
    return max(_FEWEST_ROWS, math.isqrt(_PAIRS_BY_COLUMNS // max(columns, least)))


def smoothed_sample(data: Dataset, most: int) -> tuple[Ints, Dataset]:
    """Some rows, without the gaps that copies or rounding make: whole-number marks have one after every mark."""

    def build() -> tuple[Ints, Dataset]:
        rows = sampled_rows(len(data), most)
        rows = rows[without_copies(data.coordinates[rows])]
        sample = data.subset(rows)
        if data.measured is None and not isinstance(data.distance, OnSphere):
            steps = rounding_steps(sample.points)
            if steps.any():
                spread = steps * np.random.default_rng(0).uniform(-0.5, 0.5, sample.points.shape)
                sample = replace(sample, points=sample.points + spread)
        return rows, sample

    return data.memo(("smoothed sample", min(most, len(data))), build)


@dataclass(frozen=True, eq=False)
class Neighbours:
    """Links from each of some rows to the nearest of them. The methods take labels for the whole table."""

    rows: Ints
    links: Ints  # for each, places in `rows`, its own among them
    radii: Floats  # the length of its longest link

    @classmethod
    def of(cls, data: Dataset) -> "Neighbours":
        rows, sample = smoothed_sample(data, affordable_rows(data))
        count = min(len(rows), 1 + int(np.clip(len(rows) // NEIGHBOURS, _FEWEST_NEIGHBOURS, NEIGHBOURS)))
        return data.memo("neighbours", lambda: cls(rows, *_nearest(sample, count)))

    def count_small(self, labels: Labels) -> int:
        """Clusters that can't hold all the links of one of their rows."""
        sizes = np.bincount(labels[self.rows][labels[self.rows] != NOISE], minlength=labels.max() + 1)
        return int(np.count_nonzero(sizes < self.links.shape[1]))

    def in_small_clusters(self, labels: Labels) -> Bools:
        """For each of `rows`, whether it is in one of those. There must be no noise."""
        own = labels[self.rows]
        return np.asarray(np.bincount(own)[own] < self.links.shape[1])

    def share_cut(self, labels: Labels, ignored: Bools) -> float:
        """The share of a cluster's links that cross its border, as a mean over the clusters: the normalised cut."""
        own = self._without_noise(labels[self.rows])
        starts, ends = np.broadcast_arrays(own[~ignored, None], own[self.links[~ignored]])
        k, crossing = int(own.max()) + 1, starts != ends
        cut = np.bincount(starts[crossing], minlength=k) + np.bincount(ends[crossing], minlength=k)
        links = np.bincount(starts.ravel(), minlength=k) + np.bincount(ends.ravel(), minlength=k)
        return float((cut / np.maximum(links, 1)).mean())

    def thinning(self, labels: Labels) -> float:
        """How many times farther apart the rows are at the borders than in their clusters as a whole."""
        own = labels[self.rows]
        crossing = (own[self.links] != own[:, None]).sum(axis=1)
        if not crossing.any():
            return math.inf
        logs = np.log(np.maximum(self.radii, self.radii.min(where=self.radii > 0, initial=self.radii.max() or 1)))
        usual = np.bincount(own, logs)[own] / np.bincount(own)[own]
        return math.exp(np.average(logs - usual, weights=crossing))

    def _without_noise(self, labels: Labels) -> Labels:
        """Noise joins a neighbour's cluster, or leaving out the rows at a border would pass for a gap."""
        labels = labels.copy()
        while True:
            noise = np.flatnonzero(labels == NOISE)
            around = labels[self.links[noise]]
            joined = around[np.arange(len(noise)), (around != NOISE).argmax(axis=1)]
            if (joined == NOISE).all():
                return np.where(labels == NOISE, labels.max() + 1, labels)
            labels[noise] = joined


def _nearest(data: Dataset, count: int) -> tuple[Ints, Floats]:
    """Nearest first."""
    if is_wide(data) or not data.distance.straight:

        def nearest_in(table: Floats) -> Floats:
            found = np.argpartition(table, count - 1)[:, :count]
            return np.hstack([found, np.take_along_axis(table, found, 1)])

        found, lengths = np.hsplit(over_distances(data, np.arange(len(data)), nearest_in), 2)
    else:
        tree = tree_of(data)
        places, squared = nearest_neighbours(tree, count)
        found, lengths = np.empty_like(places), np.empty_like(squared)
        found[tree.rows], lengths[tree.rows] = tree.rows[places], np.sqrt(squared)
    return np.take_along_axis(found, lengths.argsort(kind="stable"), 1).astype(np.int64), lengths.max(axis=1)
