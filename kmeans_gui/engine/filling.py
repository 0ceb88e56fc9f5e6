"""Estimating the gaps of a row from its other values, by linear regression on them."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.engine.auto_scale import judged_rows
from kmeans_gui.engine.kernels.threads import over_chunks, rows_per_chunk
from kmeans_gui.text import Text

MISSING = {"auto": Text("Estimate a few gaps"), "leave-out": Text("Leave the row out")}
_ENOUGH = 0.75  # the share of its values that a row needs
_ROUNDS = 3
_MOST_RELATED_COLUMNS = 300  # in a wider table, a gap gets its column's mean
_LEAST_SHRINKAGE = 0.01


def takes_part(gaps: Ints, columns: int, missing: str) -> Bools:
    """`gaps` is each row's count of them."""
    return gaps <= ((1 - _ENOUGH) * columns if missing == "auto" else 0)


@dataclass(frozen=True, eq=False)
class Filling:
    mean: Floats
    deviation: Floats
    low: Floats  # no estimate lies beyond the values that were seen
    high: Floats
    precision: Floats | None  # the inverse of the columns' correlations

    @classmethod
    def fit(cls, points: Floats) -> "Filling":
        """NaN is a gap. Correlations and estimates improve each other for a few rounds."""
        sample = points[judged_rows(*points.shape)]
        for column in np.flatnonzero(np.isnan(sample).all(axis=0)):  # the sample has missed a sparse column's values
            sample[:, column] = np.nanmean(points[:, column])
        low, high = np.nanmin(sample, axis=0), np.nanmax(sample, axis=0)
        mean, deviation = np.nanmean(sample, axis=0).clip(low, high), np.nanstd(sample, axis=0)
        deviation[deviation == 0] = 1
        filling = cls(mean, deviation, low, high, None)
        rows, columns = sample.shape
        shrinkage = max(_LEAST_SHRINKAGE, columns / (rows + columns))  # few rows can't tell many correlations
        for _ in range(_ROUNDS if columns <= _MOST_RELATED_COLUMNS else 0):
            standard = (filling.filled(sample.copy()) - mean) / deviation
            correlations = (1 - shrinkage) * (standard.T @ standard) / rows + shrinkage * np.eye(columns)
            filling = cls(mean, deviation, low, high, np.linalg.inv(correlations))
        return filling

    def filled(self, points: Floats) -> Floats:
        """Changes `points`, and returns them."""
        over_chunks(lambda start, stop: self._fill(points[start:stop]), len(points), rows_per_chunk(len(self.mean)))
        return points

    def _fill(self, points: Floats) -> None:
        gaps = np.isnan(points)
        counts = np.count_nonzero(gaps, axis=1)
        for count in np.unique(counts[counts > 0]).tolist():  # rows with as many gaps are solved together
            rows = np.flatnonzero(counts == count)
            columns = np.nonzero(gaps[rows])[1].reshape(-1, count)
            estimates = self.mean[columns]
            if self.precision is not None:
                known = np.where(gaps[rows], 0, (points[rows] - self.mean) / self.deviation)
                pull = np.take_along_axis(known @ self.precision, columns, axis=1)
                among_gaps = self.precision[columns[:, :, None], columns[:, None, :]]
                estimates -= self.deviation[columns] * np.linalg.solve(among_gaps, pull[:, :, None])[:, :, 0]
            points[rows[:, None], columns] = estimates.clip(self.low[columns], self.high[columns])
