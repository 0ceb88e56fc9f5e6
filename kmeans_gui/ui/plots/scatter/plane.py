"""The two axes of the scatter: which they are, and where each row lies on them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from kmeans_gui.data.features import Features, feature_columns
from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import LARGEST_VALUE, Dataset
from kmeans_gui.engine.distances import Given, GreatCircle
from kmeans_gui.engine.projection import Components, principal_components
from kmeans_gui.engine.scaling import Logarithm
from kmeans_gui.text import tr
from kmeans_gui.ui.plots.base import Bounds, Pair
from kmeans_gui.ui.plots.scatter.camera import Extent
from kmeans_gui.ui.plots.scatter.projection import Projection, east_of
from kmeans_gui.ui.plots.scatter.raster import read_only
from kmeans_gui.ui.work.frame import Frame

ROW = "row"
LINE = "line"  # no second axis: the first is a number line
COMPONENTS = ("pc1", "pc2")

Choice = int | str  # a column's key, ROW, LINE, or one of COMPONENTS
Choices = tuple[Choice, Choice]

_MOST_NARROW = 3  # features; of more, two columns would show less than half
_MOST_ON_THE_LINE = 100  # rows; more are strewn about it, to show where they are thick
_STREWN = 0.3  # of the way from the line to the edge
_CENTRES_ABOVE_THE_LINE = 0.5
_WIDE_OCEAN = 180  # degrees; a map is cut elsewhere than at its usual edge only to close a gap wider than this
_GOLDEN = 0.6180339887  # multiples of it, less their whole part, spread evenly
_UNIT = re.compile(r"[(（\[]([^()（）\[\]]+)[)）\]]\s*$")


def is_wide(table: Table) -> bool:
    return len(feature_columns(table)) > _MOST_NARROW


def column_axes(table: Table, wanted: Sequence[Choice]) -> Choices | None:
    """The wanted axes that the table has, then its first features. A lone feature is drawn on a number line."""
    numeric = table.numeric_keys
    if not numeric:
        return None
    spare: list[Choice] = [table.columns[index].key for index in feature_columns(table)[:2]] or [*numeric[:2]]
    x, y = (choice if choice in (ROW, LINE, *numeric) else None for choice in (*wanted, None, None)[:2])
    if x is None or x == LINE:
        x = next(choice for choice in (*spare, *numeric, ROW) if choice != y)
    return x, next(choice for choice in (*spare, LINE) if choice != x) if y is None else y


def suggested_axes(frame: Frame) -> tuple[Choice, ...]:
    """Those that the distance or the step's picture calls for, if any."""
    distance, axes = frame.features.data.distance, frame.picture.axes
    if distance.caption:
        return COMPONENTS
    if isinstance(distance, GreatCircle):
        axes = 1 - distance.latitude, distance.latitude
    return tuple(frame.features.table.columns[frame.features.columns[axis]].key for axis in axes[:2])


def logarithms_of(features: Features) -> dict[Choice, Logarithm]:
    """By the key of each column whose logarithm is clustered. On a plain axis its rows would crowd into a corner."""
    columns = features.table.columns
    return {columns[features.columns[each.column]].key: each for each in features.data.scaling.logarithms}


def space_of(data: Dataset) -> tuple[str, str]:
    return data.scaling.kind, data.distance.name


@dataclass(frozen=True, eq=False)
class Dimension:
    choice: Choice
    name: str
    values: Floats  # for each of the table's rows; NaN for one that can't be drawn
    range: Pair | None
    source: pl.Series | None = None  # the numbers that `values` was made from
    logarithm: Logarithm | None = None  # that has been taken of them

    @classmethod
    def of(cls, choice: Choice, name: str, values: Floats, source: pl.Series | None = None) -> "Dimension":
        values = read_only(np.ascontiguousarray(values, np.float64))
        low, high = (float(extreme.reduce(values, initial=np.nan)) for extreme in (np.fmin, np.fmax))
        if low < -LARGEST_VALUE or high > LARGEST_VALUE:
            return cls.of(choice, name, np.where(np.abs(values) <= LARGEST_VALUE, values, np.nan), source)
        return cls(choice, name, values, (low, high) if low <= high else None, source)

    def in_units(self, place: float) -> float:
        """The column's value at a place along the axis."""
        return float(self.logarithm.undo(np.array(place)) if self.logarithm else place)

    def stretch(self, place: float) -> float:
        """How many of the column's units go to one along the axis there."""
        return max(self.in_units(place) + self.logarithm.shift, self.logarithm.floor) if self.logarithm else 1


@dataclass(frozen=True, eq=False)
class Plane:
    table: Table
    x: Dimension
    y: Dimension
    components: Components | None = None
    space: tuple[str, str] | None = None  # that the components are of
    west: float | None = None  # where x is a longitude, that of the left edge, from which it runs on past 180
    caption: str = ""  # where the rows are not drawn at their own values

    @classmethod
    def of_columns(
        cls, table: Table, choices: Choices, logarithms: Mapping[Choice, Logarithm], before: "Plane | None" = None
    ) -> "Plane":
        """Takes over what is unchanged from the plane before."""

        def dimension(choice: Choice) -> Dimension:
            if choice == ROW:
                return Dimension.of(ROW, tr("Row"), np.arange(1.0, len(table) + 1))
            if choice == LINE:
                height = 2 * _STREWN * (len(table) > _MOST_ON_THE_LINE)
                strewn = Dimension.of(LINE, "", height * (table.ids.to_numpy() * _GOLDEN % 1 - 0.5))
                return replace(strewn, range=(-0.7, 0.8))
            column = next(column for column in table.columns if column.key == choice)
            logarithm = logarithms.get(choice)
            for old in (before.x, before.y) if before else ():
                if old.source is column.numbers and old.logarithm == logarithm:
                    return replace(old, choice=choice, name=column.name)
            values = logarithm.apply(column.values()) if logarithm else column.values()
            return replace(Dimension.of(choice, column.name, values, column.numbers), logarithm=logarithm)

        return cls(table, dimension(choices[0]), dimension(choices[1]))

    @classmethod
    def of_components(cls, features: Features) -> "Plane":
        data = features.data
        components = principal_components(data.points)
        scores = components.project(data.points)

        def dimension(index: int) -> Dimension:
            name = tr("Component {n} ({share:.0%} of the variance)", n=index + 1, share=components.shares[index])
            name = tr("Layout axis {n}", n=index + 1) if isinstance(data.distance, Given) else name
            return Dimension.of(COMPONENTS[index], name, features.values_by_row(scores[:, index]))

        caption = str(data.distance.caption or "")
        return cls(features.table, dimension(0), dimension(1), components, space_of(data), caption=caption)

    @classmethod
    def of_frame(cls, frame: Frame, wanted: Sequence[Choice] = ()) -> "Plane":
        """On the wanted axes, or else on those that the window would open on."""
        table = frame.features.table
        wanted = tuple(wanted) or suggested_axes(frame) or (COMPONENTS if is_wide(table) else ())
        choices = None if wanted == COMPONENTS else column_axes(table, wanted)
        if choices is None:
            return cls.of_components(frame.features)
        return cls.of_columns(table, choices, logarithms_of(frame.features)).as_map(frame)

    def as_map(self, frame: Frame) -> "Plane":
        """If x is a longitude, so that places on either side of the date line lie together."""
        longitude = isinstance(frame.features.data.distance, GreatCircle) and self.x.choice == suggested_axes(frame)[0]
        if not longitude or self.west is not None or self.x.range is None:
            return self
        degrees = np.unique(np.floor(self.x.values[np.isfinite(self.x.values)]))
        gaps = np.diff(degrees, append=degrees[0] + 360)
        if gaps.max() <= max(gaps[-1], _WIDE_OCEAN):
            return replace(self, west=-np.inf)
        west = float(degrees[gaps.argmax()] + gaps.max() / 2)
        return replace(self, west=west, x=Dimension.of(self.x.choice, self.x.name, east_of(west, self.x.values)))

    @property
    def choices(self) -> Choices:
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

    def extent(self, scaled: bool) -> Extent:
        """Columns have one unit if the method measures both as they are, and their headers don't say otherwise."""
        one_unit = not scaled and all(at is not None and self.table.columns[at].used for at in self.columns)
        one_unit &= _UNIT.findall(self.x.name) == _UNIT.findall(self.y.name)
        if self.bounds is None:
            return Extent((50, 0), (110, 2), False) if self.y.choice == LINE else Extent()
        return Extent.around(self.bounds, one_unit or self.components is not None)

    def at(self, rows: Ints) -> Floats:
        return np.column_stack([self.x.values[rows], self.y.values[rows]])

    def within(self, bounds: Bounds) -> Ints:
        (left, right), (bottom, top) = bounds
        x, y = self.x.values, self.y.values
        return np.flatnonzero((x >= left) & (x <= right) & (y >= bottom) & (y <= top))

    def projection(self, features: Features) -> Projection | None:
        """None where a centre has no place: on an axis that is no feature, or on those of another space."""
        data = features.data
        if self.components is not None:
            return Projection(data, components=self.components) if self.space == space_of(data) else None
        if data.distance.caption or not set(self.columns) - {None} <= set(features.columns):
            return None
        x, y = (None if column is None else features.columns.index(column) for column in self.columns)
        level = _CENTRES_ABOVE_THE_LINE if self.y.choice == LINE else (len(self.table) + 1) / 2
        logarithms = self.x.logarithm, self.y.logarithm
        return None if x is None and y is None else Projection(data, (x, y), level, self.west, logarithms)
