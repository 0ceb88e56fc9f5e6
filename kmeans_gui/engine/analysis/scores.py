"""How good a clustering is, and how well it agrees with another."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.analysis.projection import column_moments
from kmeans_gui.engine.analysis.silhouette import draw_by_cluster, silhouette_values
from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import EUCLIDEAN
from kmeans_gui.engine.kernels.tallies import cluster_sizes

_FEWEST_SAMPLED = 20  # from each cluster, so that a small one is still measured


@dataclass(frozen=True, eq=False)
class Silhouettes:
    rows: Ints  # those that were measured, cluster by cluster
    labels: Labels  # of those rows
    values: Floats  # of those rows
    by_cluster: Floats  # NaN for a cluster with no row measured
    mean: float
    sampled: bool


def silhouette_sample_size(columns: int) -> int:
    """Silhouettes are exact up to this many rows, and from a sample of about this many above."""
    return 5000 if columns <= 200 else 2000


def silhouettes(data: Dataset | Floats, labels: Labels) -> Silhouettes | None:
    """Rows with a negative label take no part. None unless there are two clusters, one of them with two rows."""
    return silhouettes_of_each(data, [labels])[0]


def silhouettes_of_each(data: Dataset | Floats, labellings: Iterable[Labels]) -> list[Silhouettes | None]:
    """The same figures as one at a time, but each distance is worked out once."""
    points, distance = (data.coordinates, data.distance) if isinstance(data, Dataset) else (data, EUCLIDEAN)
    samples = [_Sample.of(labels, points.shape[1]) for labels in labellings]
    drawn = [sample for sample in samples if sample]
    if not drawn:
        return [None] * len(samples)
    rows = np.unique(np.concatenate([sample.rows for sample in drawn]))
    labels, scored = np.full((len(drawn), len(rows)), -1, np.int32), np.zeros(len(rows), bool)
    for own, sample in zip(labels, drawn, strict=True):
        own[np.searchsorted(rows, sample.rows)] = sample.labels
        scored[np.searchsorted(rows, sample.scored)] = True
    values = iter(silhouette_values(points[rows], labels, np.flatnonzero(scored), distance))
    return [each.summed_up(next(values)[np.searchsorted(rows, each.scored)]) if each else None for each in samples]


@dataclass(frozen=True, eq=False)
class _Sample:
    """The rows that stand for each cluster: all of them, on a small table."""

    rows: Ints
    labels: Labels
    sizes: Ints  # of the whole clusters
    every: int  # with very many clusters, only one in this many of `rows` is scored

    @classmethod
    def of(cls, labels: Labels, columns: int) -> "_Sample | None":
        labels = np.require(labels, np.int32, ["C", "W"])
        sizes = cluster_sizes(labels, max(0, int(labels.max()) + 1)).astype(np.int64)
        clusters, members = int(np.count_nonzero(sizes)), int(sizes.sum())
        if not 2 <= clusters < members or not columns:
            return None
        wanted = silhouette_sample_size(columns)
        fewest = max(2, min(_FEWEST_SAMPLED, wanted // clusters))
        quotas = np.minimum(sizes, np.maximum(fewest, np.rint(sizes * (wanted / members)).astype(np.int64)))
        starts = np.concatenate([[0], np.cumsum(quotas)])
        rows = np.empty(starts[-1], np.int64)
        draw_by_cluster(labels, sizes, starts, rows)
        return cls(rows, labels[rows], sizes, max(1, len(rows) // wanted))

    @property
    def scored(self) -> Ints:
        return self.rows[:: self.every]

    def summed_up(self, values: Floats) -> Silhouettes:
        own, k = self.labels[:: self.every], len(self.sizes)
        with np.errstate(invalid="ignore"):
            by_cluster = np.bincount(own, values, k) / np.bincount(own, minlength=k)
        mean = float(np.average(values, weights=self.sizes[own] / np.bincount(self.labels)[own]))
        return Silhouettes(self.scored, own, values, by_cluster, mean, sampled=len(values) < int(self.sizes.sum()))


@dataclass(frozen=True, eq=False)
class CrossTable:
    """How often each label of one labelling meets each of another. Only the pairs that occur are kept."""

    first: Ints  # the distinct labels, rising
    second: Ints
    rows: Ints  # for each pair, its place in `first`
    columns: Ints  # and in `second`
    counts: Ints

    @classmethod
    def of(cls, a: Ints, b: Ints) -> "CrossTable":
        first, in_first = _distinct(a)
        second, in_second = _distinct(b)
        pairs, in_pairs = _distinct(in_first * len(second) + in_second)
        return cls(first, second, pairs // len(second), pairs % len(second), np.bincount(in_pairs))

    def corner(self, rows: int, columns: int) -> tuple[Ints, Ints]:
        """Up to `rows` x `columns` counts, and the label of each column, ordered to put matches on a diagonal."""
        by_count = np.argsort(-self.counts, kind="stable")
        fullest = by_count[np.unique(self.columns[by_count], return_index=True)[1]]  # each column's largest count
        order = np.lexsort((-self.counts[fullest], self.rows[fullest]))
        places = np.argsort(order)[self.columns]
        table = np.zeros((min(rows, len(self.first)), min(columns, len(self.second))), np.int64)
        inside = (self.rows < rows) & (places < columns)
        table[self.rows[inside], places[inside]] = self.counts[inside]
        return table, self.second[order[:columns]]

    @property
    def adjusted_rand(self) -> float:
        together = _pairs(self.counts)
        in_first = _pairs(np.bincount(self.rows, self.counts))
        in_second = _pairs(np.bincount(self.columns, self.counts))
        if in_first == in_second == together:
            return 1.0
        # In whole numbers, which Python never rounds.
        total = _pairs(self.counts.sum(keepdims=True))
        chance = in_first * in_second
        return 2 * (together * total - chance) / ((in_first + in_second) * total - 2 * chance)


def adjusted_rand(a: Ints, b: Ints) -> float:
    """1 for the same groups under any names, about 0 for chance. Noise is a class like any other."""
    return CrossTable.of(a, b).adjusted_rand


def column_shares(points: Floats) -> Floats:
    """Each column's part of the squared distances between all rows; all 0 if the rows are all the same."""
    _, variances = column_moments(points)
    return variances / (variances.sum() or 1.0)


def dominant_column(shares: Floats) -> int | None:
    """The column that has a third of the distances or more, and six times the mean of the others that vary."""
    varying = np.sort(shares[shares > 0])
    if len(varying) < 2 or varying[-1] < max(1 / 3, 6 * varying[:-1].mean()):
        return None
    return int(shares.argmax())


def _pairs(sizes: Ints | Floats) -> int:
    whole = sizes.astype(np.int64)
    return int((whole * (whole - 1) // 2).sum())


def _distinct(labels: Ints) -> tuple[Ints, Ints]:
    """As `np.unique` with `return_inverse`, but without sorting where the labels are small whole numbers."""
    labels = np.asarray(labels)
    if labels.dtype.kind != "i" or int(labels.max()) - int(labels.min()) > len(labels):
        return np.unique(labels, return_inverse=True)
    low = int(labels.min())
    shifted = labels.astype(np.int64) - low
    present = np.bincount(shifted) > 0
    return np.flatnonzero(present) + low, (np.cumsum(present) - 1)[shifted]
