"""Silhouettes: how much nearer each row is to its own cluster than to the next."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import EUCLIDEAN
from kmeans_gui.engine.kernels.tallies import cluster_sizes
from kmeans_gui.engine.silhouettes.kernels import draw_by_cluster, silhouette_values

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
