"""What is left of a run for assigning new rows: the fitted preparation and a rule, all in plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.engine.arrays import LEFT_OUT, Floats, Labels
from kmeans_gui.engine.dataset import Categories, Dataset
from kmeans_gui.engine.distances import Distance, Given, Gower
from kmeans_gui.engine.filling import Filling
from kmeans_gui.engine.frames import Gaps, matching_parts
from kmeans_gui.engine.scaling import Scaling
from kmeans_gui.engine.settings import AUTO
from kmeans_gui.engine.step import Rule
from kmeans_gui.text import InputError


@dataclass(frozen=True, eq=False)
class Model:
    column_names: tuple[str, ...]
    scaling: Scaling
    missing: str | None  # None: a gap is refused
    filling: Filling | None  # None where gaps are not estimated
    distance: Distance
    categories: Categories | None  # their names and levels, with no rows
    rule: Rule

    @classmethod
    def of(cls, data: Dataset, rule: Rule, missing: str | None) -> "Model":
        known = data.categories and replace(data.categories, codes=data.categories.codes[:0].copy())
        filling = None
        if missing == AUTO and data.points.size:
            filling = Filling.fit(
                data.scaling.apply(data.in_units(data.points) if data.values is None else data.values)
            )
        return cls(data.column_names, data.scaling, missing, filling, data.distance, known, rule)

    @property
    def text_names(self) -> tuple[str, ...]:
        return self.categories.names if self.categories else ()

    def predict(self, points: object) -> Labels:
        """A frame's columns are found by their names. A row with too many gaps gets the label LEFT_OUT."""
        self.check_takes_new_rows()
        parts = matching_parts(points, self.column_names, self.text_names)
        values = parts.numbers(allow_gaps=self.missing is not None)
        gaps = Gaps.of(values, self.missing)
        kept = gaps.select(values)
        own = self.rule(self.prepare(kept, gaps.select_cells(parts.text))) if len(kept) else np.empty(0, np.int32)
        labels: Labels = gaps.spread(own, LEFT_OUT)
        return labels

    def check_takes_new_rows(self) -> None:
        if isinstance(self.distance, Given):
            raise InputError("New rows can't be placed among rows that are known only by a matrix of distances.")

    def prepare(self, values: Floats, text: Sequence[Sequence[str]] = ()) -> Dataset:
        """`values` are in the data's units, and `text` has the cells of each column of categories."""
        if values.shape[1] != len(self.column_names):
            raise InputError(
                "The new rows have {given} {given:column|columns}, but the clusters were found in {n}.",
                given=values.shape[1],
                n=len(self.column_names),
            )
        categories = self.categories and self.categories.of_other_rows(text)
        scaled = self.scaling.apply(values)
        if self.filling:
            scaled = self.filling.filled(scaled.copy())
        codes = categories.codes if categories else None
        return Dataset(
            np.ascontiguousarray(self.distance.place(scaled)),
            self.scaling,
            self.column_names,
            categories=categories,
            distance=self.distance,
            measured=self.distance.coordinates(scaled, codes) if isinstance(self.distance, Gower) else None,
        )
