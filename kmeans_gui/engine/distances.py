"""The distances that rows can be compared by.

Cosine, correlation and great-circle put the rows on a sphere, where the nearer of two rows is also the nearer in a
straight line, so k-d trees and k-means' kernels serve them too. The others are measured pair by pair.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from kmeans_gui.engine.arrays import Floats, Labels
from kmeans_gui.engine.kernels import metric
from kmeans_gui.engine.kernels.metric import EARTH_RADIUS, Metric
from kmeans_gui.engine.kernels.threads import over_chunks, rows_per_chunk
from kmeans_gui.text import InputError, Text

DISTANCES = {
    "euclidean": Text("Euclidean"),
    "manhattan": Text("Manhattan"),
    "cosine": Text("Cosine"),
    "correlation": Text("Correlation"),
    "great-circle": Text("Great-circle (km)"),
    "gower": Text("Gower (mixed columns)"),
    "matrix": Text("Given as a matrix"),
}
# What a method can declare.
ANY_DISTANCE = tuple(DISTANCES)
STRAIGHT_DISTANCES = ("euclidean", "cosine", "correlation", "great-circle")

_LATITUDE_WORDS = ("lat", "纬", "緯")
_LONGITUDE_WORDS = ("lon", "lng", "经", "經")


@dataclass(frozen=True, eq=False)
class Distance:
    """The Euclidean distance, and what the others change."""

    name: ClassVar[str] = "euclidean"
    kind: ClassVar[int] = metric.EUCLIDEAN
    scalable: ClassVar[bool] = True  # whether scaling the columns first makes sense
    caption: ClassVar[Text | None] = None  # for a plot, where the points are not the table's own values

    @property
    def straight(self) -> bool:
        """Whether it rises with the straight line between two points."""
        return self.name in STRAIGHT_DISTANCES

    def place(self, values: Floats) -> Floats:
        """Scaled values as the points that methods work with."""
        return values

    def restore(self, points: Floats) -> Floats:
        """Back from `place`, as far as can be."""
        return points

    def coordinates(self, values: Floats, codes: Labels | None = None) -> Floats:
        """Scaled values, and the codes of any categories, as `between` and `nearest` take them."""
        return self.place(values)

    def as_centres(self, means: Floats) -> Floats:
        """The centres of clusters that have these means."""
        return means

    def chord(self, distance: float) -> float:
        """The straight line between two points that are this far apart."""
        return distance

    def from_chords(self, chords: Floats) -> Floats:
        return chords

    def from_chord(self, chord: float) -> float:
        return float(self.from_chords(np.array([chord]))[0])

    def metric(self, *coordinates: Floats) -> Metric:
        """For kernels, the rows of each array in turn."""
        columns = np.empty((coordinates[0].shape[1], sum(map(len, coordinates))))
        return Metric(self.kind, np.concatenate([part.T for part in coordinates], 1, columns), np.empty((0, 0)))

    def between(self, these: Floats, those: Floats) -> Floats:
        """A row of distances for each of `these`."""
        table = np.empty((len(these), len(those)))
        both, rows = self.metric(those, these), len(those) + np.arange(len(these))
        over_chunks(
            lambda a, b: metric.measure_table(both, rows[a:b], table[a:b]), len(these), rows_per_chunk(those.size)
        )
        return table

    def nearest(self, these: Floats, targets: Floats) -> tuple[Labels, Floats]:
        """For each of `these`, the nearest target and the distance to it. A tie goes to the lower number."""
        nearest, least = np.zeros(len(these), np.int32), np.full(len(these), np.inf)

        def search(start: int, stop: int) -> None:
            metric.find_nearest(self.metric(these[start:stop], targets), nearest[start:stop], least[start:stop])

        over_chunks(search, len(these), 8 * rows_per_chunk(targets.size))
        return nearest, least


@dataclass(frozen=True, eq=False)
class Manhattan(Distance):
    name = "manhattan"
    kind = metric.MANHATTAN

    medians: bool = False  # whether k-means' centres move to these, in place of the means


@dataclass(frozen=True, eq=False)
class OnSphere(Distance):
    radius: ClassVar[float]

    def as_centres(self, means: Floats) -> Floats:
        return _at_length(means, self.radius)

    def from_chords(self, chords: Floats) -> Floats:
        distances = np.square(chords, order="C")
        metric.from_squared_chords(self.kind, distances.reshape(-1))
        return np.where(np.isinf(chords), np.inf, distances)


@dataclass(frozen=True, eq=False)
class Cosine(OnSphere):
    """1 less the cosine of the angle between two rows. A row of zeros has no angle, and is 0.5 from all others."""

    name = "cosine"
    kind = metric.SQUARED
    radius = math.sqrt(0.5)  # at which a squared chord is the distance
    caption = Text("Only a row's direction counts, so each is drawn at length 1.")

    def place(self, values: Floats) -> Floats:
        return _at_length(values, self.radius)

    def restore(self, points: Floats) -> Floats:
        return points / self.radius

    def chord(self, distance: float) -> float:
        return math.sqrt(distance)


@dataclass(frozen=True, eq=False)
class Correlation(Cosine):
    """1 less Pearson's correlation between two rows."""

    name = "correlation"
    caption = Text("Only a row's pattern counts, so each is drawn less its mean, at length 1.")

    def place(self, values: Floats) -> Floats:
        shifted = values - values[:, :1]  # so that a level row comes to exactly 0
        return super().place(shifted - shifted.mean(axis=1, keepdims=True))


@dataclass(frozen=True, eq=False)
class GreatCircle(OnSphere):
    """Kilometres over the Earth, between places given in degrees."""

    name = "great-circle"
    kind = metric.GREAT_CIRCLE
    scalable = False
    radius = EARTH_RADIUS

    latitude: int  # its column
    west: float  # where the table's longitudes begin: -180 or 0

    @classmethod
    def fit(cls, values: Floats, names: Sequence[str]) -> "GreatCircle":
        if values.shape[1] != 2:
            raise InputError(
                "The great-circle distance needs two columns, latitude and longitude, not {n}.", n=values.shape[1]
            )
        first, second = (name.lower() for name in names)
        if _says(first, _LATITUDE_WORDS) != _says(second, _LATITUDE_WORDS):
            latitude = int(_says(second, _LATITUDE_WORDS))
        elif _says(first, _LONGITUDE_WORDS) != _says(second, _LONGITUDE_WORDS):
            latitude = int(_says(first, _LONGITUDE_WORDS))
        else:
            latitude = int(np.abs(values[:, 0]).max() > 90)
        return cls(latitude, 0.0 if values[:, 1 - latitude].max() > 180 else -180.0)

    def place(self, values: Floats) -> Floats:
        degrees = values[:, [self.latitude, 1 - self.latitude]]
        if len(beyond := np.argwhere(np.abs(degrees) > (90, 360))):
            raise InputError(
                "{value:num} can't be degrees: latitudes run from -90 to 90, and longitudes from -180 to 360.",
                value=degrees[tuple(beyond[0])],
            )
        north, east = np.radians(degrees[:, 0]), np.radians(degrees[:, 1] % 360)
        from_axis = self.radius * np.cos(north)
        return np.column_stack([from_axis * np.cos(east), from_axis * np.sin(east), self.radius * np.sin(north)])

    def restore(self, points: Floats) -> Floats:
        x, y, z = points.T
        north, east = np.degrees(np.arctan2(z, np.hypot(x, y))), np.degrees(np.arctan2(y, x))
        east = np.where(east < self.west, east + 360, east)
        return np.column_stack([east, north] if self.latitude else [north, east])

    def chord(self, distance: float) -> float:
        halfway_round = distance >= math.pi * self.radius
        return 3 * self.radius if halfway_round else 2 * self.radius * math.sin(distance / (2 * self.radius))


@dataclass(frozen=True, eq=False)
class Gower(Distance):
    """The mean over the columns of a number's difference as a share of its range, or 1 for another category."""

    name = "gower"
    kind = metric.GOWER
    scalable = False

    low: Floats
    span: Floats

    @classmethod
    def fit(cls, values: Floats) -> "Gower":
        span = np.ptp(values, axis=0)
        return cls(values.min(axis=0), np.where(span > 0, span, 1.0))

    def coordinates(self, values: Floats, codes: Labels | None = None) -> Floats:
        shares: Floats = np.clip((values - self.low) / self.span, 0, 1)
        return shares if codes is None else np.hstack([shares, codes])


@dataclass(frozen=True, eq=False)
class Given(Distance):
    """Read from a matrix. The points are only a layout to look at."""

    name = "matrix"
    kind = metric.GIVEN
    scalable = False
    caption = Text("An approximate layout of the distances.")

    matrix: Floats

    def coordinates(self, values: Floats, codes: Labels | None = None) -> Floats:
        raise InputError("New rows can't be placed among rows that are known only by a matrix of distances.")

    def metric(self, *coordinates: Floats) -> Metric:
        return super().metric(*coordinates)._replace(given=self.matrix)


EUCLIDEAN = Distance()


def fit_distance(name: str, values: Floats, column_names: Sequence[str]) -> Distance:
    """Any but a given matrix."""
    if name == GreatCircle.name:
        return GreatCircle.fit(values, column_names)
    if name == Gower.name:
        return Gower.fit(values)
    if name in (Cosine.name, Correlation.name) and values.shape[1] < 2:
        raise InputError("The {distance} distance needs at least two columns.", distance=DISTANCES[name])
    return DISTANCE_TYPES[name]()


DISTANCE_TYPES: dict[str, type[Distance]] = {
    kind.name: kind for kind in (Distance, Manhattan, Cosine, Correlation, GreatCircle, Gower, Given)
}


def _says(name: str, words: Sequence[str]) -> bool:
    return any(word in name for word in words)


def _at_length(rows: Floats, length: float) -> Floats:
    """A row of zeros stays so."""
    largest = np.abs(rows).max(axis=1, keepdims=True)
    shrunk = rows / np.where(largest > 0, largest, 1.0)  # so that no square overflows or vanishes
    stretched: Floats = shrunk * (length / np.maximum(np.linalg.norm(shrunk, axis=1, keepdims=True), 1.0))
    return stretched
