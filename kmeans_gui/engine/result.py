"""A step with everything worked out, as scripts, exports and views read it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, TypeVar

import numpy as np

from kmeans_gui.engine.arrays import LEFT_OUT, Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset, row_number
from kmeans_gui.engine.distances import Given
from kmeans_gui.engine.frames import NO_GAPS, Gaps
from kmeans_gui.engine.kernels.tallies import cluster_means, cluster_sizes, squared_distances_to_own, total_error
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.model import Model
from kmeans_gui.engine.picture import Picture
from kmeans_gui.engine.rules import NearestCentre, NearestRow
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.step import SSE, RowColumn, Rule, Step

T = TypeVar("T")


class Result:
    """`labels` and the other figures for each row are for all the rows that `gaps` knows of."""

    def __init__(
        self, method: Method, data: Dataset, settings: Settings, step: Step, gaps: Gaps = NO_GAPS, reason: str = ""
    ) -> None:
        self.method = method
        self._data = data
        self.settings = settings
        self.step = step
        self.reason = reason  # for Python: why this method or k was chosen, if that was left to the data
        self.iterations = step.iteration
        self.converged = step.converged
        self._gaps = gaps
        self._labels = step.labels()
        self.labels: Labels = gaps.spread(self._labels, LEFT_OUT)

    def __repr__(self) -> str:
        return f"Result({self.method.id}, k={self.k}, iterations={self.iterations}, converged={self.converged})"

    def __reduce__(self) -> tuple[Any, ...]:
        """A step's functions hold the whole run, so only their outcomes are kept."""
        step = replace(
            self.step,
            labels=partial(_kept, self._labels),
            picture=Picture,
            columns=partial(_kept, self.row_columns),
            rule=partial(_kept, self.rule),
        )
        data = replace(self._data, row_name=row_number)
        return _restored, (self.method.id, data, dict(self.settings), step, self._gaps, self.reason)

    @cached_property
    def data(self) -> Dataset:
        """In float64, which a script's float32 becomes only when it is asked for here."""
        points = self._data.points
        return self._data if points.dtype == np.float64 else replace(self._data, points=points.astype(np.float64))

    def predict(self, points: object) -> Labels:
        """The cluster of each new row, after the same preparation. A frame's columns are found by their names."""
        return self.model.predict(points)

    @cached_property
    def model(self) -> Model:
        return Model.of(self._data, self.rule, self._gaps.missing)

    @cached_property
    def rule(self) -> Rule:
        if self.step.rule:
            return self.step.rule()
        if self.method.nearest_centre and self._data.measured is None:
            return NearestCentre(self.scaled_centres)
        if self.method.family in ("density", "grid"):
            return NearestRow.within_reach(self._data, self._labels)
        return NearestRow(self._data.coordinates, self._labels)

    @cached_property
    def row_columns(self) -> Sequence[RowColumn]:
        return self.step.columns()

    @property
    def columns(self) -> dict[str, Any]:
        """What the method says about each row besides its cluster, as arrays by name."""
        columns = {}
        for column in self.row_columns:
            values = self._gaps.spread(column.values, np.nan)
            words = np.array([*map(str, column.words), ""])
            columns[str(column.name)] = words[column.places(values)] if column.words else values
        return columns

    @property
    def scale(self) -> str:
        return self._data.scaling.kind

    @property
    def message(self) -> str:
        return str(self.step.message)

    @cached_property
    def k(self) -> int:
        return max(0, int(self._labels.max()) + 1) if self.step.centres is None else len(self.step.centres)

    @cached_property
    def sizes(self) -> Ints:
        return cluster_sizes(self._labels, self.k)

    @cached_property
    def scaled_centres(self) -> Floats:
        """The method's centres, or the clusters' means where it has none."""
        if self.step.centres is not None:
            return self.step.centres
        return cluster_means(self._data.points, self._labels, self.k)

    @cached_property
    def centres(self) -> Floats:
        """In the data's own units. After logarithms, estimates or a change of length, they are the plain means."""
        fitted, values = self._data.in_units(self.scaled_centres.copy()), self._data.values
        if values is None:
            return fitted
        gaps = np.isnan(values)
        means = cluster_means(np.where(gaps, 0, values), self._labels, self.k)
        if gaps.any():
            with np.errstate(invalid="ignore"):  # a cluster with no value in a column has no mean there
                means /= cluster_means(np.logical_not(gaps).astype(np.float64), self._labels, self.k)
        return np.where(self.sizes[:, None] > 0, means, fitted)

    @cached_property
    def squared_distances(self) -> Floats:
        """From each row to its centre, in the scaled space; NaN for a row in no cluster."""
        squares = squared_distances_to_own(self._data.points, self._labels, self.scaled_centres)
        spread: Floats = self._gaps.spread(squares, np.nan)
        return spread

    @cached_property
    def distances(self) -> Floats:
        """From each row to its centre, by the distance in use."""
        if self._data.measured is None:
            distances = self._data.distances_to_own(self._labels, self.scaled_centres)
        elif isinstance(self.rule, NearestCentre):
            distances = self._data.distances_to_own(self._labels, self.rule.centres)
        else:
            distances = np.full(len(self._data), np.nan)
        spread: Floats = self._gaps.spread(distances, np.nan)
        return spread

    @cached_property
    def sse(self) -> float:
        if isinstance(distance := self._data.distance, Given):  # the points are only a layout
            order = np.argsort(self._labels, kind="stable")
            clusters = np.split(order, np.searchsorted(self._labels[order], np.arange(self.k)))[1:]
            return float(sum(_pairwise_error(distance.matrix, rows) for rows in clusters if len(rows) > 1))
        if self.method.objective is SSE and self.step.objective is not None:
            return self.step.objective
        return total_error(self._data.points, self._labels, self.scaled_centres)


def _pairwise_error(matrix: Floats, rows: Ints) -> float:
    """A cluster's SSE is also the sum of its squared distances over all pairs, divided by its size."""
    return sum(float(np.square(matrix[row, rows]).sum()) for row in rows) / (2 * len(rows))


def _kept(value: T) -> T:
    return value


def _restored(method_id: str, data: Dataset, settings: Settings, step: Step, gaps: Gaps, reason: str) -> Result:
    return Result(find_method(method_id), data, settings, step, gaps, reason)
