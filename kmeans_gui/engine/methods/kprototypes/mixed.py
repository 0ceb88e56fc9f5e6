"""Rows of numbers and categories, and their prototypes.

The cost of a row to a prototype is their squared distance, plus gamma for each category in which they differ.
"""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.tallies import cluster_means, cluster_sizes
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.methods.kprototypes.kernels import cheapest_prototype, column_modes
from kmeans_gui.engine.projection import column_moments
from kmeans_gui.text import InputError


@dataclass(frozen=True, eq=False)
class Prototypes:
    means: Floats
    modes: Labels  # clusters x text columns; -1 where a cluster has no category


@dataclass(frozen=True, eq=False)
class Assignment:
    labels: Labels
    cost: float
    refilled: int  # clusters that were left empty, and took the costliest row


@dataclass(frozen=True, eq=False)
class Cheapest:
    """The rule for new rows."""

    prototypes: Prototypes
    gamma: float

    def __call__(self, data: Dataset) -> Labels:
        return MixedRows(data, self.gamma).cheapest(self.prototypes)[0]


def balanced_gamma(data: Dataset) -> float:
    """The weight at which a typical text column counts as much as a typical column of numbers."""
    if data.categories is None or not data.points.size:
        return 1.0
    counts = [np.bincount(column[column >= 0]) for column in data.categories.codes.T]
    impurity = np.mean([1 - ((count / count.sum()) ** 2).sum() if count.any() else 0.0 for count in counts])
    variance = column_moments(data.points)[1].mean()
    return float(f"{variance / impurity:.3g}") if variance and impurity else 1.0


class MixedRows:
    def __init__(self, data: Dataset, gamma: float) -> None:
        self.data = data
        self.gamma = gamma
        self.columns = np.array(data.points.T, order="C")
        codes = data.categories.codes if data.categories else np.empty((len(data), 0), np.int32)
        self.codes = np.array(codes.T, np.int32, order="C")

    def as_prototypes(self, rows: Ints) -> Prototypes:
        return Prototypes(self.data.points[rows], np.array(self.codes[:, rows].T, order="C"))

    def cheapest(self, prototypes: Prototypes) -> tuple[Labels, Floats]:
        labels, costs = np.zeros(len(self.data), np.int32), np.empty(len(self.data))
        given = (self.columns, self.codes, prototypes.means, prototypes.modes, self.gamma)
        work = len(prototypes.means) * (len(self.columns) + len(self.codes))
        chunk = int(np.clip(10**8 // work, 64, 32768))
        over_chunks(lambda start, stop: cheapest_prototype(*given, start, stop, labels, costs), len(labels), chunk)
        return labels, costs

    def assign(self, prototypes: Prototypes) -> Assignment:
        labels, costs = self.cheapest(prototypes)
        sizes = cluster_sizes(labels, len(prototypes.means))
        empty = np.flatnonzero(sizes == 0)
        for cluster in empty:
            row = np.argmax(np.where(sizes[labels] > 1, costs, -1))
            sizes[labels[row]] -= 1
            labels[row], costs[row], sizes[cluster] = cluster, 0, 1
        return Assignment(labels, float(costs.sum()), len(empty))

    def summarise(self, labels: Labels, k: int) -> Prototypes:
        modes = np.empty((len(self.codes), k), np.int32)
        if self.data.categories:
            by_cluster, sizes = np.argsort(labels.astype(np.int16), kind="stable"), cluster_sizes(labels, k)
            for codes, levels, out in zip(self.codes, self.data.categories.levels, modes, strict=True):
                column_modes(codes, by_cluster, sizes, len(levels), out)
        means = cluster_means(self.data.points, labels, k) if len(self.columns) else np.empty((k, 0))
        return Prototypes(means, np.array(modes.T, order="C"))

    def costs_to(self, row: int) -> Floats:
        return self.cheapest(self.as_prototypes(np.array([row])))[1]

    def spread_rows(self, k: int, seed: int) -> Ints:
        """Greedy k-means++, with the mixed cost in place of the squared distance."""
        random = np.random.default_rng(seed)
        rows = [int(random.integers(len(self.data)))]
        costs = self.costs_to(rows[0])
        while len(rows) < k:
            running = np.cumsum(costs)
            if running[-1] == 0:
                raise InputError(
                    "There {n:is|are} only {n} distinct {n:point|points}, too few for {k} clusters. "
                    "Lower k or add points.",
                    n=len(rows),
                    k=k,
                )
            draws = (1 - random.random(2 + int(math.log(k)))) * running[-1]
            trials = ((int(row), np.minimum(costs, self.costs_to(row))) for row in np.searchsorted(running, draws))
            row, costs = min(trials, key=lambda trial: trial[1].sum())
            rows.append(row)
        return np.array(rows)
