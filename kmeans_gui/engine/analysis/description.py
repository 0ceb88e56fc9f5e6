"""What a result's clusters are like, by the columns that were clustered."""

from functools import cached_property

import numpy as np

from kmeans_gui.engine.analysis.differences import Anova, Contingency
from kmeans_gui.engine.analysis.traits import Category, traits
from kmeans_gui.engine.analysis.verdict import Verdict
from kmeans_gui.engine.arrays import LEFT_OUT, Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import GreatCircle
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.engine.silhouettes import Silhouettes, silhouettes
from kmeans_gui.text import Text

TYPICAL_ROWS = 3
_COMPARED_ROWS = 1000  # of a cluster that has no centre


class Description:
    """Arrays have a row for each label. Noise, and the estimates of gaps, take no part."""

    def __init__(self, result: Result) -> None:
        data, k = result.data, result.k
        self.result = result
        self.labels = labels = np.require(result.step.labels(), np.int32, ["C", "W"])  # of the dataset's rows
        self.present = np.flatnonzero(result.sizes)
        self.columns = () if data.distance.name == "matrix" else data.column_names
        self.values = _values(data)[:, : len(self.columns)]
        self.anova = Anova.of(self.values, labels, k)
        # A heavy tail would leave every ordinary cluster near the mean, so its logarithm is compared, as it was.
        self._compared = self.anova
        if data.scaling.logarithms:
            self._compared = Anova.of(data.scaling.apply(self.values), labels, k)
        self.profiles = self._compared.standardised(self._compared.means)
        self.categories: list[Category] = []
        if text := data.categories:
            for name, levels, codes in zip(text.names, text.levels, text.codes.T, strict=True):
                self.categories.append(Category(name, levels, Contingency.of(codes, len(levels), labels, k)))

    def standardised(self, rows: Ints) -> Floats:
        """Their values, on the scale of `profiles`."""
        scaling, values = self.result.data.scaling, self.values[rows]
        return self._compared.standardised(scaling.apply(values) if scaling.logarithms else values)

    @cached_property
    def sentences(self) -> list[Text]:
        """Each cluster in a few words, which can be its name."""
        data = self.result.data
        if data.distance.name in ("matrix", "great-circle"):
            places = [self._place(label) if size else "" for label, size in enumerate(self.result.sizes)]
            return [Text("around {place}", place=place) for place in places]
        found = traits(self.profiles, self.columns, self.categories)
        return [Text("{names}", names=words) if words else Text("near the average") for words in found]

    @cached_property
    def silhouettes(self) -> Silhouettes | None:
        return silhouettes(self.result.data, self.labels)

    @property
    def verdict(self) -> Verdict:
        """It clusters many samples, which takes a second or so the first time."""
        return Verdict.of(self.result)

    @cached_property
    def explained(self) -> float:
        """The share of the variance that lies between the clusters, after scaling."""
        data, labels = self.result.data, self.labels
        if data.measured is None:
            spread = Anova.of(data.points, labels, self.result.k)
            total, within = (spread.between + spread.within).sum(), spread.within.sum()
        else:  # a sum of squares can be had from the distances alone
            rows = np.flatnonzero(labels >= 0)
            rows = rows[sampled_rows(len(rows), 2 * _COMPARED_ROWS)]
            if not len(rows):
                return np.nan
            squares, own = data.between(rows, rows) ** 2, labels[rows]
            total = squares.sum() / len(rows)
            within = (squares.sum(axis=1, where=own[:, None] == own) / np.bincount(own)[own]).sum()
        return float(1 - within / total) if total else np.nan

    @cached_property
    def typical(self) -> list[Ints]:
        """The dataset's rows nearest to each centre or, where there is none, to the rest of their cluster."""
        data, labels = self.result.data, self.labels
        order = np.argsort(labels.astype(np.min_scalar_type(-self.result.k - 1)), kind="stable")
        members = np.split(order, np.searchsorted(labels[order], np.arange(self.result.k)))[1:]
        away = data.distances_to_own(labels, self._centres) if data.measured is None and members else None
        typical = []
        for rows in members:
            if away is None:
                rows = rows[sampled_rows(len(rows), _COMPARED_ROWS)]
            typical.append(rows[_lowest(data.between(rows, rows).sum(axis=1) if away is None else away[rows])])
        return typical

    @property
    def typical_rows(self) -> list[Ints]:
        """As places in `result.labels`."""
        places = np.flatnonzero(self.result.labels != LEFT_OUT)
        return [places[rows] for rows in self.typical]

    def centre_distances(self, labels: Ints | None = None) -> Floats:
        """Between these clusters, or all that have rows. Where there is no centre, the most typical row is used."""
        data, labels = self.result.data, self.present if labels is None else labels
        if data.measured is None:
            return data.distance.between(self._centres[labels], self._centres[labels])
        rows = np.array([self.typical[label][0] for label in labels], np.int64)
        return data.between(rows, rows)

    @property
    def _centres(self) -> Floats:
        return self.result.data.distance.as_centres(self.result.scaled_centres)

    def _place(self, label: int) -> object:
        data = self.result.data
        if data.distance.name == "matrix":
            return data.row_name(int(self.typical[label][0]))
        centre = data.in_units(self._centres[[label]])[0]
        return [f"{name} {value:z.1f}" for name, value in zip(self.columns, centre, strict=True)]


def _lowest(values: Floats) -> Ints:
    """The places of the lowest few; of equal ones, the first."""
    if len(values) <= TYPICAL_ROWS:
        return np.argsort(values, kind="stable")
    near = np.flatnonzero(values <= np.partition(values, TYPICAL_ROWS)[TYPICAL_ROWS])
    return near[np.argsort(values[near], kind="stable")[:TYPICAL_ROWS]]


def _values(data: Dataset) -> Floats:
    values = data.in_units(data.points) if data.values is None else data.values
    if not isinstance(data.distance, GreatCircle):
        return values
    # Across the date line, longitudes only have a mean once they run from 0 to 360.
    column, turned = 1 - data.distance.latitude, values.copy()
    turned[:, column] %= 360
    return turned if np.nanvar(turned[:, column]) < np.nanvar(values[:, column]) / 2 else values
