"""The two axes of the scatter: where each row lies on them, and where a centre or a shape does."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from kmeans_gui.data.features import Features
from kmeans_gui.data.table import Table
from kmeans_gui.engine.analysis.projection import Components, principal_components
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import LARGEST_VALUE
from kmeans_gui.text import tr
from kmeans_gui.ui.plots.scatter.camera import Bounds, Extent, Pair
from kmeans_gui.ui.plots.scatter.raster import read_only

ROW = "row"
COMPONENTS = ("pc1", "pc2")

Choice = int | str  # a column's key, ROW, or one of COMPONENTS


@dataclass(frozen=True, eq=False)
class Axis:
    choice: Choice
    name: str
    values: Floats  # for each of the table's rows; NaN for one that can't be drawn
    range: Pair | None
    source: pl.Series | None = None  # the numbers that `values` was made from

    @classmethod
    def of(cls, choice: Choice, name: str, values: Floats, source: pl.Series | None = None) -> "Axis":
        values = read_only(np.ascontiguousarray(values, np.float64))
        low, high = (float(extreme.reduce(values, initial=np.nan)) for extreme in (np.fmin, np.fmax))
        if low < -LARGEST_VALUE or high > LARGEST_VALUE:
            return cls.of(choice, name, np.where(np.abs(values) <= LARGEST_VALUE, values, np.nan), source)
        return cls(choice, name, values, (low, high) if low <= high else None, source)


@dataclass(frozen=True, eq=False)
class Plane:
    table: Table
    x: Axis
    y: Axis
    components: Components | None = None

    @classmethod
    def of_columns(cls, table: Table, choices: tuple[Choice, Choice], before: "Plane | None" = None) -> "Plane":
        """Takes over what is unchanged from the plane before."""

        def axis(choice: Choice) -> Axis:
            column = next((column for column in table.columns if column.key == choice), None)
            if column is None:
                return Axis.of(ROW, tr("Row"), np.arange(1.0, len(table) + 1))
            for old in (before.x, before.y) if before else ():
                if old.source is column.numbers:
                    return Axis(choice, column.name, old.values, old.range, old.source)
            return Axis.of(choice, column.name, column.values(), column.numbers)

        return cls(table, axis(choices[0]), axis(choices[1]))

    @classmethod
    def of_components(cls, features: Features) -> "Plane":
        components = principal_components(features.data.points)
        scores = components.project(features.data.points)

        def axis(index: int) -> Axis:
            name = tr("Component {n} ({share:.0%} of the variance)", n=index + 1, share=components.shares[index])
            return Axis.of(COMPONENTS[index], name, features.values_by_row(scores[:, index]))

        return cls(features.table, axis(0), axis(1), components)

    @property
    def choices(self) -> tuple[Choice, Choice]:
        return self.x.choice, self.y.choice

    @cached_property
    def columns(self) -> tuple[int | None, int | None]:
        """The table's column on each axis."""
        index: dict[Choice, int] = {column.key: at for at, column in enumerate(self.table.columns)}
        return index.get(self.x.choice), index.get(self.y.choice)

    @cached_property
    def undrawn(self) -> int:
        return int(np.count_nonzero(np.isnan(self.x.values) | np.isnan(self.y.values)))

    @property
    def bounds(self) -> Bounds | None:
        return (self.x.range, self.y.range) if self.x.range and self.y.range else None

    @property
    def extent(self) -> Extent:
        return Extent.around(self.bounds, ROW not in self.choices) if self.bounds else Extent()

    def at(self, rows: Ints) -> Floats:
        return np.column_stack([self.x.values[rows], self.y.values[rows]])

    def within(self, bounds: Bounds) -> Ints:
        (left, right), (bottom, top) = bounds
        x, y = self.x.values, self.y.values
        return np.flatnonzero((x >= left) & (x <= right) & (y >= bottom) & (y <= top))

    def projection(self, features: Features) -> "Projection | None":
        """None where an axis is no feature, so that a centre has no place along it."""
        if self.components is not None:
            return Projection(self.components.axes, self.components.mean, np.zeros(2))
        scaling, width = features.data.scaling, len(features.columns)
        matrix, shift = np.zeros((2, width)), np.full(2, (len(self.table) + 1) / 2)
        for axis, column in enumerate(self.columns):
            if column in features.columns:
                feature = features.columns.index(column)
                matrix[axis, feature], shift[axis] = scaling.unit[feature], scaling.offset[feature]
            elif column is not None:
                return None
        return Projection(matrix, np.zeros(width), shift) if matrix.any() else None


@dataclass(frozen=True, eq=False)
class Projection:
    """From the scaled space of a method onto the plane. Along an axis of row numbers everything is in the middle."""

    matrix: Floats  # 2 x features
    origin: Floats
    shift: Floats

    def __call__(self, points: Floats) -> Floats:
        placed: Floats = (points - self.origin) @ self.matrix.T + self.shift
        return placed

    @property
    def flat_axis(self) -> int | None:
        """The axis along which nothing varies, if there is one."""
        return next((axis for axis in (0, 1) if not self.matrix[axis].any()), None)

    def moved(self, point: Floats, to: Pair) -> Floats:
        """The point nearest to `point` that lies at `to` on the plane."""
        shifted: Floats = point + np.linalg.pinv(self._directions()) @ ((to - self(point)) / self._lengths())
        return shifted

    def _lengths(self) -> Floats:
        lengths: Floats = np.abs(self.matrix).max(axis=1)
        return np.where(lengths > 0, lengths, 1.0)

    def _directions(self) -> Floats:
        return self.matrix / self._lengths()[:, None]
