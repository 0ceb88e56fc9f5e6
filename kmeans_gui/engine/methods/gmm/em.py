"""Fitting a mixture of Gaussians by expectation-maximisation.

The work is done in units of each column's least allowed deviation, so that "no variance below 1" keeps a component
from collapsing whatever the data's units, and leaves every other fit exactly as it would be.
"""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.origin import typical_point
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.methods.gmm.iterating import ROUNDING, SHAPES, maximise, skip_rounds, write_densities
from kmeans_gui.engine.methods.gmm.kernels import BLOCK, expect, gather_labelled
from kmeans_gui.engine.shared.resolution import bulk_widths, smallest_gaps
from kmeans_gui.engine.step import RowColumn
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text

_FINEST = 1e-6  # of a column's range; anything less would be lost in the rounding of a covariance matrix
_FAR = 100  # times the bulk of a column: its range counts no further, or a wild value would blur all the others
_WIDEST_RATIO = 1e100  # past this, squares would overflow
_WORK_AT_ONCE = 40_000_000
_CHUNKS_AT_ONCE = 16
_MOST_FACTORISED = 16  # columns; with more, LAPACK is the quicker
_MOST_PROBABILITIES = 20  # clusters that each get a column
_DECIMALS = 6


@dataclass(frozen=True, eq=False)
class Mixture:
    weights: Floats
    means: Floats
    covariances: Floats  # k x d x d, before the floor


@dataclass(frozen=True, eq=False)
class Round:
    """The expectation step with `mixture`, and the maximisation step that follows unless it is the last round."""

    mixture: Mixture
    likelihood: float
    gain: float
    updated: Mixture | None
    converged: bool
    number: int  # from 1


@dataclass(frozen=True, eq=False)
class MostProbable:
    """A fitted mixture, apart from its data."""

    origin: Floats
    unit: Floats
    densities: tuple[Floats, Floats, Floats, bool]

    def __call__(self, data: Dataset) -> Labels:
        return np.asarray(self.shares(data.points).argmax(axis=1), np.int32)

    def columns(self, data: Dataset) -> list[RowColumn]:
        shares = self.shares(data.points).round(_DECIMALS)
        each = shares.T if shares.shape[1] <= _MOST_PROBABILITIES else ()
        return [
            RowColumn(Text("probability"), shares.max(axis=1)),
            *(RowColumn(Text("probability_{n}", n=n), own, detail=True) for n, own in enumerate(each, 1)),
        ]

    def shares(self, points: Floats) -> Floats:
        k, d = self.densities[0].shape
        shares, labels, nothing = np.empty((k, BLOCK)), np.empty(BLOCK, np.int32), np.empty((0, d + 1, d + 1))
        found = np.empty((len(points), k))
        for first in range(0, len(points), BLOCK):
            columns = np.array(((points[first : first + BLOCK] - self.origin) / self.unit).T, order="C")
            expect(columns, *self.densities, 0, columns.shape[1], labels, shares, nothing)
            found[first : first + BLOCK] = shares[:, : columns.shape[1]].T
        return found


class Fitter:
    def __init__(self, data: Dataset, shape: str) -> None:
        self.data, self.shape = data, shape
        self.full = shape in ("full", "shared")
        self.columns = np.array(data.points.T, order="C")
        self.origin = typical_point(data.points)
        span = self.columns.max(axis=1) - self.columns.min(axis=1)
        span = np.clip(_FAR * bulk_widths(data.points), span / _WIDEST_RATIO, span)
        # Rounding to steps of g has a variance of g² / 12, so a narrower component would only be fitting the rounding.
        unit = np.maximum(np.minimum(smallest_gaps(data.points), span) / math.sqrt(12), _FINEST * span)
        varying = unit[unit > 0] if unit.any() else np.ones(1)
        if shape == "spherical":
            self.unit = np.full(len(unit), max(varying.min(), _FINEST * span.max()))
        else:
            self.unit = np.where(unit > 0, unit, varying.min())
        self.columns -= self.origin[:, None]
        self.columns /= self.unit[:, None]
        self._log_unit = float(np.log(self.unit).sum())

    def centres(self, mixture: Mixture) -> Floats:
        centres: Floats = self.origin + mixture.means * self.unit
        return centres

    def covariances(self, mixture: Mixture) -> Floats:
        """After the floor, in the dataset's units."""
        variances, axes = self._axes(mixture)
        floored = (axes * self._floored(variances)[:, None, :]) @ axes.swapaxes(1, 2)
        covariances: Floats = floored * np.outer(self.unit, self.unit)
        return covariances

    def adopted(self, mixture: Mixture, other: "Fitter") -> Mixture:
        """Another fitter's mixture in this one's units."""
        means = (other.centres(mixture) - self.origin) / self.unit
        return Mixture(mixture.weights, means, other.covariances(mixture) / np.outer(self.unit, self.unit))

    def narrow_count(self, mixture: Mixture) -> int:
        """How many components are held at the least allowed spread in some direction."""
        return int(np.count_nonzero(self._axes(mixture)[0].min(axis=1) < 1))

    def bic(self, k: int, likelihood: float) -> float:
        """Lower is better."""
        d = len(self.columns)
        spreads = {"full": k * d * (d + 1) // 2, "shared": d * (d + 1) // 2, "diagonal": k * d, "spherical": k}
        return (k - 1 + k * d + spreads[self.shape]) * math.log(len(self.data)) - 2 * likelihood

    def from_labels(self, labels: Labels, k: int) -> Mixture:
        d = len(self.columns)
        sums = np.column_stack([np.bincount(labels, column, k) for column in self.columns])
        means, moments = sums / np.bincount(labels, minlength=k)[:, None], np.zeros((k, d + 1, d + 1))
        chunk = BLOCK * (1 + _WORK_AT_ONCE // (BLOCK * (k + d) * d))
        for start in range(0, len(labels), chunk):
            checkpoint()
            gather_labelled(self.columns, labels, means, start, min(len(labels), start + chunk), moments)
        return self._maximise(means, moments)

    def rounds(self, mixture: Mixture, tolerance: float, most: int, every: bool = True) -> Iterator[Round]:
        """At most `most` maximisation steps. `tolerance` is the least gain in log-likelihood for each row.

        Without `every`, rounds before the last may be left out.
        """
        done, before, least_gain = 0, -math.inf, tolerance * len(self.data)
        while True:
            if not every:
                mixture, skipped, before = self._skip(mixture, before, least_gain, most - done)
                done += skipped
            _, likelihood, moments = self._expect(mixture, with_moments=done < most)
            converged = abs(likelihood - before) < least_gain
            updated = None if converged or done == most else self._maximise(mixture.means, moments)
            yield Round(mixture, likelihood, likelihood - before, updated, converged, done + 1)
            if updated is None:
                return
            mixture, before, done = updated, likelihood, done + 1

    def last_round(self, labels: Labels, k: int, tolerance: float, most: int) -> Round:
        return deque(self.rounds(self.from_labels(labels, k), tolerance, most, every=False), maxlen=1)[0]

    def _skip(self, mixture: Mixture, before: float, least_gain: float, most: int) -> tuple[Mixture, int, float]:
        """The same rounds within one kernel, where the table is a single chunk."""
        if len(self.data) > self._chunk(mixture) or len(self.columns) > _MOST_FACTORISED:
            return mixture, 0, before
        parts = mixture.weights.copy(), mixture.means.copy(), mixture.covariances.copy()
        most = min(most, _WORK_AT_ONCE // (self._work(mixture) * len(self.data)))
        done, before = skip_rounds(
            self.columns, SHAPES.index(self.shape), self._log_unit, *parts, before, least_gain, most
        )
        return Mixture(*parts), done, before

    def _work(self, mixture: Mixture) -> int:
        """For each row."""
        k, d = mixture.means.shape
        return int(k * (30 + d * (d if self.full else 3)))

    def _chunk(self, mixture: Mixture) -> int:
        return BLOCK * min(max(_WORK_AT_ONCE // (self._work(mixture) * BLOCK), 1), 32)

    @property
    def fewest_rows(self) -> int:
        """That give a component a shape. With fewer, a high likelihood means nothing."""
        return len(self.columns) + 1 if self.shape == "full" else 2

    def is_supported(self, mixture: Mixture) -> bool:
        return bool(mixture.weights.min() * len(self.data) > self.fewest_rows - 0.5)

    def labels(self, mixture: Mixture) -> Labels:
        return self._expect(mixture, with_moments=False)[0]

    def shares(self, mixture: Mixture, rows: Ints) -> Floats:
        """For each of a few rows, the probability of each component."""
        return self.rule(mixture).shares(self.data.points[rows])

    def rule(self, mixture: Mixture) -> MostProbable:
        return MostProbable(self.origin, self.unit, self._densities(mixture))

    def _floored(self, variances: Floats) -> Floats:
        floored: Floats = np.maximum(variances, ROUNDING * variances[:, -1:] if self.full else 1).clip(min=1)
        return floored

    def _axes(self, mixture: Mixture) -> tuple[Floats, Floats]:
        if self.full:
            return np.linalg.eigh(mixture.covariances)
        return mixture.covariances.diagonal(axis1=1, axis2=2), np.eye(len(self.columns))[None]

    def _densities(self, mixture: Mixture) -> tuple[Floats, Floats, Floats, bool]:
        whitenings, constants = np.zeros_like(mixture.covariances), np.empty_like(mixture.weights)
        narrow = len(self.columns) <= _MOST_FACTORISED
        if narrow and write_densities(mixture.weights, mixture.covariances, self._log_unit, whitenings, constants):
            return mixture.means, whitenings, constants, self.full
        variances, axes = self._axes(mixture)
        deviations = np.sqrt(self._floored(variances))
        whitenings = axes.swapaxes(1, 2) / deviations[:, :, None]
        if self.full:  # turned until lower triangular, which halves the work for each row
            whitenings = np.flip(np.linalg.qr(whitenings[:, :, ::-1], mode="r"), (1, 2))
        volumes = np.log(deviations * math.sqrt(2 * math.pi)).sum(axis=1) + self._log_unit
        return mixture.means, np.array(whitenings, order="C"), np.log(mixture.weights) - volumes, self.full

    def _expect(self, mixture: Mixture, with_moments: bool) -> tuple[Labels, float, Floats]:
        (k, d), count = mixture.means.shape, len(self.data)
        densities, labels = self._densities(mixture), np.empty(count, np.int32)
        likelihood, moments = 0.0, np.zeros((k if with_moments else 0, d + 1, d + 1))
        chunk = self._chunk(mixture)

        def part(offset: int, start: int, stop: int) -> tuple[float, Floats]:
            own, shares = np.zeros_like(moments), np.empty((k, BLOCK))
            return expect(self.columns, *densities, offset + start, offset + stop, labels, shares, own), own

        batch = chunk * _CHUNKS_AT_ONCE  # each chunk has its own moments, so only a few are held at a time
        for offset in range(0, count, batch):
            for own_likelihood, own in over_chunks(partial(part, offset), min(batch, count - offset), chunk):
                likelihood += own_likelihood
                moments += own
        return labels, likelihood, moments

    def _maximise(self, means: Floats, moments: Floats) -> Mixture:
        k, d = means.shape
        mixture = Mixture(np.empty(k), means.copy(), np.empty((k, d, d)))
        maximise(moments, SHAPES.index(self.shape), mixture.weights, mixture.means, mixture.covariances)
        return mixture
