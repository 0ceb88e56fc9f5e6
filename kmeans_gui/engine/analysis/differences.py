"""How columns differ between clusters: means, the analysis of variance, and the chi-square test."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.kernels.jit import kernel

_LEAST_EXPECTED, _MOST_THIN_CELLS = 5, 0.2  # Cochran's rule for trusting chi-square's p


@kernel
def _tally(values: Floats, labels: Labels, origins: Floats, counts: Floats, sums: Floats, squares: Floats) -> None:
    """About each cluster's first value, so that a large offset costs no digits and equal values give exactly 0."""
    for row in range(len(values)):
        cluster = labels[row]
        if cluster >= 0:
            for column in range(values.shape[1]):
                value = values[row, column]
                if not np.isnan(value):
                    if counts[cluster, column] == 0:
                        origins[cluster, column] = value
                    offset = value - origins[cluster, column]
                    counts[cluster, column] += 1
                    sums[cluster, column] += offset
                    squares[cluster, column] += offset * offset


@dataclass(frozen=True, eq=False)
class Anova:
    """One way, for each column. Gaps, and rows in no cluster, take no part. A figure that doesn't exist is NaN."""

    counts: Floats  # clusters x columns, as are the next two
    means: Floats
    sds: Floats
    overall_mean: Floats
    overall_sd: Floats
    between: Floats  # sums of squares
    within: Floats

    @classmethod
    def of(cls, values: Floats, labels: Labels, k: int) -> "Anova":
        origins, counts, sums, squares = (np.zeros((k, values.shape[1])) for _ in range(4))
        _tally(np.require(values, np.float64, ["C", "W"]), labels, origins, counts, sums, squares)
        with np.errstate(invalid="ignore", divide="ignore"):
            means, total = origins + sums / counts, counts.sum(axis=0)
            squares = (squares - sums * (sums / counts)).clip(0)
            lowest = np.fmin.reduce(means, axis=0, initial=np.inf)
            overall = lowest + np.nansum(counts * (means - lowest), axis=0) / total
            between, within = np.nansum(counts * (means - overall) ** 2, axis=0), np.nansum(squares, axis=0)
            sd = np.sqrt((between + within) / (total - 1).clip(0))
            return cls(counts, means, np.sqrt(squares / (counts - 1)), overall, sd, between, within)

    @property
    def degrees(self) -> tuple[Ints, Ints]:
        """Of freedom: between the clusters, and within them."""
        clusters = np.count_nonzero(self.counts, axis=0)
        return (clusters - 1).clip(0), self.counts.sum(axis=0).astype(np.int64) - clusters

    @property
    def f(self) -> Floats:
        between, within = self.degrees
        with np.errstate(invalid="ignore", divide="ignore"):
            return np.asarray((self.between / between) / (self.within / within))

    @property
    def p(self) -> Floats:
        from scipy.special import fdtrc

        return np.asarray(fdtrc(*self.degrees, self.f))

    @property
    def eta_squared(self) -> Floats:
        with np.errstate(invalid="ignore"):
            return self.between / (self.between + self.within)

    @property
    def ranking(self) -> Ints:
        """The columns, from the one that differs most."""
        return np.argsort(-self.eta_squared, kind="stable")

    def standardised(self, values: Floats) -> Floats:
        """In standard deviations from each column's overall mean."""
        return (values - self.overall_mean) / np.where(self.overall_sd > 0, self.overall_sd, np.inf)


@dataclass(frozen=True, eq=False)
class Contingency:
    """Pearson's chi-square, with no correction for continuity. Without two clusters and two categories it is NaN."""

    counts: Ints  # clusters x categories
    chi_square: float
    degrees: int
    cramers_v: float
    thin: bool  # too many cells expect too few rows for p to be trusted

    @classmethod
    def of(cls, codes: Labels, levels: int, labels: Labels, k: int) -> "Contingency":
        """A negative code is a gap."""
        known = (codes >= 0) & (labels >= 0)
        counts = np.bincount(labels[known].astype(np.int64) * levels + codes[known], minlength=k * levels)
        counts = counts.reshape(k, levels)
        seen = counts[counts.any(axis=1)][:, counts.any(axis=0)]
        if min(seen.shape) < 2:
            return cls(counts, np.nan, 0, np.nan, False)
        expected = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
        chi_square = float(((seen - expected) ** 2 / expected).sum())
        return cls(
            counts,
            chi_square,
            (seen.shape[0] - 1) * (seen.shape[1] - 1),
            float(np.sqrt(chi_square / seen.sum() / (min(seen.shape) - 1))),
            bool(np.mean(expected < _LEAST_EXPECTED) > _MOST_THIN_CELLS),
        )

    @property
    def p(self) -> float:
        from scipy.special import chdtrc

        return float(chdtrc(self.degrees, self.chi_square))

    @property
    def shares(self) -> Floats:
        """Of each cluster's rows that have a category."""
        with np.errstate(invalid="ignore"):
            return np.asarray(self.counts / self.counts.sum(axis=1, keepdims=True))
