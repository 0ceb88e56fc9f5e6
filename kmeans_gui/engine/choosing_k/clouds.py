"""Simulated tables that are like a given one, except that they have no groups."""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import Distance, Given, Gower, OnSphere

_MOST_COLUMNS = 40  # a wider table is judged by this many principal components
_MOST_STRAYS, _STRAY_REACH = 4, 2  # so many rows at most, lying so many times farther out than all others
_MOST_ANSWERS, _FEWEST_QUESTIONS = 3, 4  # in a table of yes-or-no questions and the like
_FLAT = 1e-7  # a spread that is less than this share of the largest is only rounding
_BELL, _DOME, _EVEN, _TAIL_UP, _TAIL_DOWN, _OWN = range(6)
_NARROWEST_DOME = 7  # the sum of a beta distribution's parameters; beyond it, a bell or a tail will do


@dataclass(frozen=True, eq=False)
class Clouds:
    """Each has the table's own variances and correlations. Its columns have one peak, of the shape that fits best."""

    points: Floats  # the table itself, in the form that the clouds take
    shapes: Ints  # by column
    loadings: Floats  # principal axes x columns, each as long as the spread along it
    sphere: Distance | None  # the distance, if it puts the rows on one

    @classmethod
    def like(cls, sample: Dataset) -> "Clouds":
        """The sample must have two different rows."""
        on_sphere = isinstance(sample.distance, OnSphere) and sample.points.shape[1] <= _MOST_COLUMNS
        points = _without_strays(_plain_points(sample))
        if not on_sphere:
            points = points[:, np.ptp(points, axis=0) > 0] - points[0, np.ptp(points, axis=0) > 0]
            points /= np.abs(points).max()
        _, spreads, axes = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
        kept = spreads > _FLAT * spreads[0]
        spreads, axes = spreads[kept], axes[kept]
        (shapes, gain), (turned_shapes, turned_gain) = map(_likeliest_shapes, (points, points @ axes.T))
        levels = 1 + np.count_nonzero(np.diff(np.sort(points, axis=0), axis=0), axis=0)
        if not on_sphere and len(levels) >= _FEWEST_QUESTIONS and (levels <= _MOST_ANSWERS).all():
            shapes[:] = _OWN  # or the gap between yes and no would make any such table a table of groups
        elif turned_gain > gain:  # such as a box that lies aslant
            points, shapes, axes = points @ axes.T, turned_shapes, np.eye(len(axes))
        return cls(points, shapes, spreads[:, None] * axes, sample.distance if on_sphere else None)

    def draw(self, seed: int) -> Floats:
        generator, rows = np.random.default_rng(seed), len(self.points)
        mixing = self._behind_answers() if self.shapes[0] == _OWN else self.loadings
        cloud = generator.normal(size=(rows, len(mixing))) @ mixing
        for column in np.flatnonzero(self.shapes != _BELL).tolist():
            values = self._values(column, generator)
            cloud[np.argsort(cloud[:, column]), column] = np.sort(values) * (cloud[:, column].std() / values.std())
        # The nearest points that have exactly the table's covariances, which leaves chance less room.
        left, _, right = np.linalg.svd((cloud - cloud.mean(axis=0)) @ self.loadings.T, full_matrices=False)
        cloud = left @ right @ self.loadings + self.points.mean(axis=0)
        return self.sphere.as_centres(cloud) if self.sphere else cloud

    def _behind_answers(self) -> Floats:
        """Loadings of bells that, once cut into yes and no, are left with the table's correlations."""
        variances, axes = np.linalg.eigh(np.sin(np.corrcoef(self.points.T) * math.pi / 2))
        return np.asarray((axes * np.sqrt(variances.clip(0))).T * self.points.std(axis=0))

    def _values(self, column: int, generator: "np.random.Generator") -> Floats:
        shape, rows = self.shapes[column], len(self.points)
        if shape == _OWN:
            return self.points[:, column]
        if shape == _EVEN:
            return generator.random(rows)
        if shape == _DOME:
            *_, up, down = _domes(self.points[:, [column]])
            return generator.beta(up[0], down[0], rows)
        return generator.exponential(size=rows) * (1 if shape == _TAIL_UP else -1)


def _plain_points(sample: Dataset) -> Floats:
    """Points in not too many columns that lie as the distance has them: by classical scaling, where need be."""
    points = _with_indicators(sample) if isinstance(sample.distance, Gower) else sample.points
    if not isinstance(sample.distance, Given):
        if points.shape[1] <= _MOST_COLUMNS:
            return points
        centred = points - points.mean(axis=0)
        centred /= np.abs(centred).max()
        if centred.shape[1] < len(centred):
            return np.asarray(centred @ np.linalg.eigh(centred.T @ centred)[1][:, -_MOST_COLUMNS:])
        products = centred @ centred.T
    else:
        distances = sample.between(np.arange(len(sample)), np.arange(len(sample)))
        products = -((distances / (distances.max() or 1.0)) ** 2)
        products -= products.mean(axis=0)
        products -= products.mean(axis=1, keepdims=True)
    variances, axes = np.linalg.eigh(products)
    # Axes no longer than the negative ones only show that the distances don't fit a flat space.
    kept = np.flatnonzero(variances >= min(variances[-1], max(-variances[0], 1e-9 * variances[-1])))[-_MOST_COLUMNS:]
    return np.asarray(axes[:, kept] * np.sqrt(variances[kept]))


def _with_indicators(sample: Dataset) -> Floats:
    """The numbers as shares of their ranges, and a column for each category."""
    numbers, codes = np.hsplit(sample.coordinates, [sample.points.shape[1]])
    return np.hstack([numbers, *((column[:, None] == np.unique(column)) / math.sqrt(2) for column in codes.T)])


def _without_strays(points: Floats) -> Floats:
    reach = np.abs(points - np.median(points, axis=0)).max(axis=1)
    usual = np.sort(reach)[-1 - min(_MOST_STRAYS, len(points) // 10)]
    return points[reach <= _STRAY_REACH * usual] if usual else points


def _likeliest_shapes(points: Floats) -> tuple[Ints, float]:
    """Also the log-likelihood that they gain over bells, for each row. It falls as a shape's width here rises."""
    low, mean, high = points.min(axis=0), points.mean(axis=0), points.max(axis=0)
    bell = math.sqrt(2 * math.pi * math.e) * points.std(axis=0)
    span, places, up, down = _domes(points)
    log_beta = [math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b) for a, b in zip(up, down, strict=True)]
    dome = span * np.exp(
        log_beta - (up - 1) * np.log(places).mean(axis=0) - (down - 1) * np.log1p(-places).mean(axis=0)
    )
    dome[up + down > _NARROWEST_DOME] = np.inf
    widths = np.array([bell, dome, high - low, math.e * (mean - low), math.e * (high - mean)]).clip(_FLAT**2)
    return widths.argmin(axis=0), float(np.log(widths[_BELL] / widths.min(axis=0)).sum())


def _domes(points: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """By column, a beta distribution with one peak: its span, the values' places in it, and its two parameters."""
    low, high = points.min(axis=0), points.max(axis=0)
    span = (high - low).clip(_FLAT**2) * (1 + 1 / math.sqrt(len(points)))  # it reaches beyond the outermost values
    places = 0.5 + (points - (low + high) / 2) / span
    mean = places.mean(axis=0)
    total = mean * (1 - mean) / places.var(axis=0).clip(_FLAT) - 1
    return span, places, np.maximum(mean * total, 1), np.maximum((1 - mean) * total, 1)
