"""What a method is given: checked points, and the names that its sentences need."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.distance_matrix import first_copies, layout, whole_matrix
from kmeans_gui.engine.distances import DISTANCE_TYPES, EUCLIDEAN, Distance, Given, fit_distance
from kmeans_gui.engine.kernels.tallies import squared_distances_to_own
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.scaling import Scaling
from kmeans_gui.text import InputError

T = TypeVar("T")

LARGEST_VALUE = 1e145  # sums of squares over the largest table still fit a float
FEWEST_WIDE_COLUMNS = 128


def row_number(row: int) -> str:
    return str(row + 1)


def numbered_columns(count: int) -> list[str]:
    return [f"x{column + 1}" for column in range(count)]


@dataclass(frozen=True, eq=False)
class Categories:
    """Text columns, for the methods that take them."""

    codes: Labels  # rows x text columns; -1 is a missing category
    names: tuple[str, ...]
    levels: tuple[tuple[str, ...], ...]  # for each column, the text of each code

    @classmethod
    def of(cls, names: Sequence[str], columns: Sequence[Sequence[str]]) -> "Categories":
        levels = tuple(tuple(sorted({cell.strip() for cell in set(column)} - {""})) for column in columns)
        return cls(np.empty((0, len(levels)), np.int32), tuple(names), levels).of_other_rows(columns)

    def of_other_rows(self, columns: Sequence[Sequence[str]]) -> "Categories":
        """A category that is not among these levels counts as missing."""
        codes = np.empty((len(columns[0]), len(columns)), np.int32)
        for index, (column, known) in enumerate(zip(columns, self.levels, strict=True)):
            code = {level: number for number, level in enumerate(known)}
            codes[:, index] = [code.get(cell.strip(), -1) for cell in column]
        return replace(self, codes=codes)


@dataclass(frozen=True, eq=False)
class Dataset:
    points: Floats  # rows x columns, scaled, finite, C-contiguous; may be the caller's array, so never change it
    scaling: Scaling
    column_names: tuple[str, ...]
    row_name: Callable[[int], str] = row_number
    categories: Categories | None = None
    distance: Distance = EUCLIDEAN
    measured: Floats | None = None  # what the distance measures, where that is not the points
    values: Floats | None = None  # in the data's units, with NaN for a gap, where the points don't tell them
    _memo: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(
        cls,
        values: object,
        scale: str = "none",
        column_names: Sequence[str] | None = None,
        row_name: Callable[[int], str] = row_number,
        categories: Categories | None = None,
    ) -> "Dataset":
        points = as_points(values, allow_no_columns=categories is not None)
        scaling = Scaling.fit(points, scale)
        names = column_names or numbered_columns(points.shape[1])
        return cls(scaling.apply(points), scaling, tuple(names), row_name, categories)

    def __len__(self) -> int:
        return len(self.points)

    def measured_by(self, name: str) -> "Dataset":
        """The same rows, compared by another distance than the Euclidean."""
        if not isinstance(name, str) or name not in DISTANCE_TYPES:
            raise InputError(
                "distance must be one of {choices}, not {value}.", choices=list(DISTANCE_TYPES), value=name
            )
        if name == self.distance.name:
            return self
        assert self.distance is EUCLIDEAN
        values, scaling = self.points, self.scaling
        if not DISTANCE_TYPES[name].scalable:
            values = scaling.undo(values)
            scaling = Scaling.fit(values, "none")
        if name == Given.name:
            matrix = whole_matrix(values)
            measured = first_copies(matrix)
            points = layout(matrix)[measured[:, 0].astype(np.int64)]
            plain = replace(self, points=points, scaling=Scaling.fit(points, "none"), column_names=("MDS 1", "MDS 2"))
            return replace(plain, distance=Given(matrix), measured=measured)
        distance = fit_distance(name, values, self.column_names)
        placed = replace(self, points=np.ascontiguousarray(distance.place(values)), scaling=scaling, distance=distance)
        if name != "gower":
            return placed
        return replace(
            placed, measured=distance.coordinates(values, self.categories.codes if self.categories else None)
        )

    @property
    def coordinates(self) -> Floats:
        """The rows as `distance` takes them."""
        return self.points if self.measured is None else self.measured

    def between(self, rows: Ints, others: Ints) -> Floats:
        """A row of distances for each of `rows`."""
        return self.distance.between(self.coordinates[rows], self.coordinates[others])

    def apart(self, row: int, other: int) -> float:
        return float(self.between(np.array([row]), np.array([other]))[0, 0])

    def distances_to_own(self, labels: Labels, centres: Floats) -> Floats:
        """From each row to its cluster's centre, which is given as `coordinates` are; NaN for a row in none."""
        if self.distance.straight:
            return self.distance.from_chords(np.sqrt(squared_distances_to_own(self.points, labels, centres)))
        distances, order = np.full(len(self), np.nan), np.argsort(labels, kind="stable")
        members = np.split(order, np.searchsorted(labels[order], np.arange(len(centres))))[1:]
        for centre, rows in zip(centres, members, strict=True):
            distances[rows] = self.distance.between(centre[None], self.coordinates[rows])[0]
        return distances

    def in_units(self, points: Floats) -> Floats:
        """Points, centres or a picture's coordinates, with a column in the data's units for each of `column_names`."""
        return self.scaling.undo(self.distance.restore(points))

    def placed(self, values: Floats) -> Floats:
        """Values in the data's units, such as typed centres, as points."""
        return self.distance.place(self.scaling.apply(values))

    def subset(self, rows: Ints) -> "Dataset":
        return replace(
            self,
            points=self.points[rows],
            row_name=lambda row: self.row_name(int(rows[row])),
            categories=self.categories and replace(self.categories, codes=self.categories.codes[rows]),
            measured=None if self.measured is None else self.measured[rows],
            values=None if self.values is None else self.values[rows],
        )

    def memo(self, key: Hashable, build: Callable[[], T]) -> T:
        """Keep what runs on the same points can share, such as a tree. It must not be changed afterwards."""
        value: T = self._memo[key] if key in self._memo else self._memo.setdefault(key, build())
        return value

    def forget(self) -> None:
        """Free all that `memo` has kept."""
        self._memo.clear()


def as_points(
    values: object, allow_no_columns: bool = False, allow_gaps: bool = False, singles: bool = False
) -> Floats:
    """Anything like an n x d array as one that kernels take; a flat list is one column.

    With `singles`, a wide array of float32 stays one, as copying it could take longer than clustering it.
    """
    try:
        array = np.asanyarray(values)
        if array.dtype.kind in "cmM" or (type(array) is not np.ndarray and np.ma.is_masked(array)):
            raise TypeError("dates, or complex or masked values")
        kept = singles and array.dtype == np.float32 and array.ndim == 2 and array.shape[1] >= FEWEST_WIDE_COLUMNS
        points: Floats = np.require(array, np.float32 if kept else np.float64, ["C", "W", "E", "A"])
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(
            "The points must be real numbers, the same count in every row ({cause}).", cause=error
        ) from None
    if points.ndim == 1:
        points = points.reshape(-1, 1)
    if points.ndim != 2:
        raise InputError("The points must be rows and columns, not an array of {n} dimensions.", n=points.ndim)
    if len(points) == 0 or (points.shape[1] == 0 and not allow_no_columns):
        raise InputError("There are no points to cluster.")
    if not _within_limits(points.ravel()):
        points = points.astype(np.float64, copy=False)
        faults = np.abs(points) > LARGEST_VALUE if allow_gaps else ~(np.abs(points) <= LARGEST_VALUE)
        if not faults.any():
            return points
        row, column = np.argwhere(faults)[0]
        place = {"row": row + 1, "column": column + 1, "value": points[row, column]}
        if np.isfinite(points[row, column]):
            raise InputError("Row {row}, column {column}: {value} is too large, as its square overflows.", **place)
        raise InputError("Row {row}, column {column} is {value}: NaN and infinity can't be clustered.", **place)
    return points


def _within_limits(values: Floats) -> bool:
    def check(start: int, stop: int) -> bool:  # in chunks that stay in the cache for the second look
        return float(values[start:stop].min()) >= -LARGEST_VALUE and float(values[start:stop].max()) <= LARGEST_VALUE

    return all(over_chunks(check, len(values), 2**18))


def as_centres(values: object, columns: int) -> Floats:
    """A checked copy of centres that someone gave."""
    try:
        centres = as_points(values).copy()
    except InputError as error:
        raise InputError("The start centres can't be used. {cause}", cause=error.text) from None
    if centres.shape[1] != columns:
        raise InputError(
            "The start has {given} {given:column|columns}, but the points have {n}.", given=centres.shape[1], n=columns
        )
    return centres
