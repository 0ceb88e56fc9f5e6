"""k-means on the students who have a mark for every part."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.lloyd import converge
from kmeans_gui.engine.kmeans.starts import distinct_count, weighted_rows
from kmeans_gui.grades.exact import Ratios
from kmeans_gui.grades.sums import Sums
from kmeans_gui.progress import checkpoint

_EXACT_FLOATS = 2**53


@dataclass(frozen=True, eq=False)
class Split:
    labels: Labels  # 0 is the group with the worst mean total
    cuts: Floats  # midway between each group's mean total and the next one's


@dataclass(frozen=True, eq=False)
class Cohort:
    """Sorted by their marks, so that nothing depends on the order of the table's rows."""

    rows: Ints  # in the table
    points: Floats
    totals: Ratios  # of all the table's rows
    sign: int

    @classmethod
    def of(cls, sums: Sums, sign: int) -> "Cohort":
        rows = np.flatnonzero(~np.isnan(sums.parts).any(axis=1) & ~np.isnan(sums.totals))
        # Only ratios matter to k-means. As the smallest whole numbers, the same marks give the same points, and the
        # same ties, in whatever units the weights were typed.
        terms = np.column_stack([term[rows] for term in sums.terms])
        points = (terms // max(np.gcd.reduce(terms, axis=None, initial=0), 1)).astype(float)
        checkpoint()
        order = _sorting(points)
        return cls(rows[order], np.ascontiguousarray(points[order]), sums.exact, sign)

    def __len__(self) -> int:
        return len(self.rows)

    def split(self, k: int) -> Split | None:
        """None with fewer than k distinct students."""
        labels = k_means(self.points, k)
        if labels is None:
            return None
        means = [self.totals.mean(self.rows[labels == label]) for label in range(k)]
        ranking = sorted(range(k), key=lambda label: self.sign * means[label])
        cuts = [float((means[worse] + means[better]) / 2) for worse, better in pairwise(ranking)]
        return Split(np.argsort(ranking).astype(np.int32)[labels], np.array(cuts))


def _sorting(points: Floats) -> Ints:
    """By the last column first. Whole numbers that pack into one key sort several times as fast."""
    spans = [int(top) + 1 for top in points.max(axis=0, initial=0)]
    if math.prod(spans) > _EXACT_FLOATS:
        return np.lexsort(points.T)
    return np.argsort(points @ np.cumprod([1.0, *spans[:-1]]))


def k_means(points: Floats, k: int) -> Labels | None:
    """From the weighted start; None with fewer than k distinct points."""
    if len(points) < k or distinct_count(data := Dataset.of(points), k) < k:
        return None
    return converge(data, data.points[weighted_rows(data, k)]).labels()
