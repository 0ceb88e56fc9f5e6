"""A step with everything worked out, as scripts, exports and views read it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, TypeVar

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset, row_number
from kmeans_gui.engine.frames import matching_parts
from kmeans_gui.engine.kernels.tallies import cluster_means, cluster_sizes, squared_distances_to_own, total_error
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.model import Model, NearestCentre, NearestRow
from kmeans_gui.engine.picture import Picture
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.step import SSE, RowColumn, Rule, Step

T = TypeVar("T")


class Result:
    def __init__(self, method: Method, data: Dataset, settings: Settings, step: Step) -> None:
        self.method = method
        self.data = data
        self.settings = settings
        self.step = step
        self.labels: Labels = step.labels()
        self.iterations = step.iteration
        self.converged = step.converged

    def __repr__(self) -> str:
        return f"Result({self.method.id}, k={self.k}, iterations={self.iterations}, converged={self.converged})"

    def __reduce__(self) -> tuple[Any, ...]:
        """A step's functions hold the whole run, so only their outcomes are kept."""
        step = replace(
            self.step,
            labels=partial(_kept, self.labels),
            picture=Picture,
            columns=partial(_kept, self.row_columns),
            rule=partial(_kept, self.model.rule),
        )
        return _restored, (self.method.id, replace(self.data, row_name=row_number), dict(self.settings), step)

    def predict(self, points: object) -> Labels:
        """The cluster of each new row, after the same preparation. A frame's columns are found by their names."""
        model = self.model
        parts = matching_parts(points, model.column_names, model.text_names)
        return model.rule(model.prepare(parts.numbers(), parts.text))

    @cached_property
    def model(self) -> Model:
        return Model.of(self.data, self._rule())

    @cached_property
    def row_columns(self) -> Sequence[RowColumn]:
        return self.step.columns()

    @property
    def columns(self) -> dict[str, Any]:
        """What the method says about each row besides its cluster, as arrays by name."""
        return {
            str(column.name): np.array([*map(str, column.words), ""])[column.places(column.values)]
            if column.words
            else column.values
            for column in self.row_columns
        }

    @property
    def message(self) -> str:
        return str(self.step.message)

    @cached_property
    def k(self) -> int:
        return max(0, int(self.labels.max()) + 1) if self.step.centres is None else len(self.step.centres)

    @cached_property
    def sizes(self) -> Ints:
        return cluster_sizes(self.labels, self.k)

    @cached_property
    def scaled_centres(self) -> Floats:
        """The method's centres, or the clusters' means where it has none."""
        return cluster_means(self.data.points, self.labels, self.k) if self.step.centres is None else self.step.centres

    @cached_property
    def centres(self) -> Floats:
        """In the data's own units."""
        return self.data.in_units(self.scaled_centres.copy())

    @cached_property
    def squared_distances(self) -> Floats:
        """From each row to its centre, in the scaled space; NaN for a row in no cluster."""
        return squared_distances_to_own(self.data.points, self.labels, self.scaled_centres)

    @cached_property
    def sse(self) -> float:
        if self.method.objective is SSE and self.step.objective is not None:
            return self.step.objective
        return total_error(self.data.points, self.labels, self.scaled_centres)

    def _rule(self) -> Rule:
        if self.step.rule:
            return self.step.rule()
        if self.method.nearest_centre and self.data.measured is None:
            return NearestCentre(self.scaled_centres)
        if self.method.family in ("density", "grid"):
            return NearestRow.within_reach(self.data, self.labels)
        return NearestRow(self.data.coordinates, self.labels)


def _kept(value: T) -> T:
    return value


def _restored(method_id: str, data: Dataset, settings: Settings, step: Step) -> Result:
    return Result(find_method(method_id), data, settings, step)
