"""DBSCAN: grow a cluster from each core point that is in none yet; what no cluster reaches is noise."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import NOISE, UNASSIGNED, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import ANY_DISTANCE
from kmeans_gui.engine.method import MAX_COLUMNS, Method
from kmeans_gui.engine.methods.dbscan.clusters import dense_clusters
from kmeans_gui.engine.methods.dbscan.growth import Growth
from kmeans_gui.engine.methods.dbscan.neighbours import is_countable, neighbour_table, within_reach
from kmeans_gui.engine.picture import Chart, Cut, Markers, Picture, Segments, Series, Shape, Words, Working
from kmeans_gui.engine.rules import NearestRow
from kmeans_gui.engine.settings import INSIST, Settings
from kmeans_gui.engine.shared import writing
from kmeans_gui.engine.shared.circles import circles
from kmeans_gui.engine.shared.density_level import EPS, MIN_POINTS, k_distances, suggest_density, suggested_eps
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, evenly_spaced, sampled_rows
from kmeans_gui.engine.shared.workload import search_seconds
from kmeans_gui.engine.step import RowColumn, Rule, Step
from kmeans_gui.text import Text

_FIND_CORES = Text("Find core points")
_MOST_GROWTH_STEPS = 80
_MOST_STARTS = 30  # of clusters that get a step for their first core point
_MOST_CIRCLES = 40
_MOST_LISTED = 200


def _some(rows: Ints, most: int) -> Ints:
    return rows[sampled_rows(len(rows), most)]


@dataclass(frozen=True, eq=False)
class _Scan:
    """A stage of the run is a count of the rows, in `growth.joined`, whose neighbourhoods have been searched."""

    data: Dataset
    settings: Settings
    growth: Growth

    def first_step(self) -> Step:
        cores = int(self.growth.core.sum())
        message = Text(
            "Core points have at least {least:,} {least:row|rows} within {eps:num}, counting themselves. "
            "{cores:,} of the {n:,} {n:row|rows} {cores:is|are} such.",
            least=self.settings["min_points"],
            eps=self.settings["eps"],
            cores=cores,
            n=len(self.data),
        )
        return Step(_FIND_CORES, message, partial(self._labels, 0), picture=self._core_picture)

    def growth_steps(self) -> Iterator[Step]:
        for before, stage in pairwise([0, *self._stages()]):
            yield Step(
                Text("Start cluster") if self._seeds(before, stage).size else Text("Grow cluster"),
                self._message(before, stage),
                partial(self._labels, stage),
                iteration=self._searched(0, stage).size,
                picture=partial(self._growth_picture, before, stage),
            )

    def last_step(self) -> Step:
        labels, cores = self.growth.labels, int(self.growth.core.sum())
        if cores:
            message = Text(
                "Found {k:,} {k:cluster|clusters}, with {cores:,} core and {border:,} border points. "
                "{noise:,} {noise:row is|rows are} within reach of no core point, and so noise.",
                k=int(labels.max()) + 1,
                cores=cores,
                border=len(self.growth.joined) - cores,
                noise=len(labels) - len(self.growth.joined),
            )
        else:
            message = Text(
                "There is no core point, so every row is noise. Raise the radius or lower the minimum points."
            )
        return Step(
            Text("Mark noise"),
            message,
            lambda: labels,
            iteration=cores,
            converged=True,
            picture=self._summary,
            columns=self._kinds,
            rule=self._rule,
        )

    def _kinds(self) -> list[RowColumn]:
        kinds = np.where(self.growth.labels == NOISE, 2.0, ~self.growth.core)
        columns = [RowColumn(Text("point_kind"), kinds, (Text("core"), Text("border"), Text("noise")))]
        if is_countable(self.data):
            counts = within_reach(self.data, np.arange(len(self.data)), self.settings["eps"]).sum(axis=1)
            columns.append(RowColumn(Text("neighbours"), counts.astype(np.float64)))
        return columns

    def _rule(self) -> Rule:
        core = self.growth.core
        return NearestRow(self.data.coordinates[core], self.growth.labels[core], self.settings["eps"])

    def _stages(self) -> list[int]:
        """One for each core point that brings rows in, thinned; where clusters are few, no step spans two."""
        fruitful = np.flatnonzero(np.bincount(self.growth.reached_from))
        chosen = fruitful[evenly_spaced(len(fruitful), _MOST_GROWTH_STEPS)]
        seeds = self._seeds(0, len(self.growth.joined))
        if len(seeds) <= _MOST_STARTS:
            chosen = np.unique(np.concatenate([chosen, seeds, fruitful[np.searchsorted(fruitful, seeds[1:]) - 1]]))
        return [int(index) + 1 for index in chosen]

    def _taken(self, stage: int) -> int:
        return int(np.searchsorted(self.growth.reached_from, stage))

    def _seeds(self, before: int, stage: int) -> Ints:
        return before + np.flatnonzero(self.growth.reached_from[before:stage] == np.arange(before, stage))

    def _searched(self, before: int, stage: int) -> Ints:
        rows = self.growth.joined[before:stage]
        return rows[self.growth.core[rows]]

    def _labels(self, stage: int) -> Labels:
        labels = np.full(len(self.data), UNASSIGNED, np.int32)
        rows = self.growth.joined[: self._taken(stage)]
        labels[rows] = self.growth.labels[rows]
        return labels

    def _message(self, before: int, stage: int) -> Text:
        row = int(self.growth.joined[stage - 1])
        added, started = self._taken(stage) - self._taken(before), len(self._seeds(before, stage))
        about = {"name": self.data.row_name(row), "cluster": int(self.growth.labels[row]) + 1}
        if self.growth.reached_from[self._taken(before)] < stage - 1:
            if started:
                return Text(
                    "{k:,} more {k:cluster|clusters} started, and {n:,} rows joined a cluster.", k=started, n=added
                )
            return Text("The core points of cluster {cluster} bring in {n:,} more rows.", n=added, **about)
        if started:
            return Text(
                "Row {name} is a core point in no cluster yet. It starts cluster {cluster}, "
                "with {n:,} {n:neighbour|neighbours}.",
                n=added - 1,
                **about,
            )
        return Text(
            "Row {name} is a core point too, and brings {n:,} more {n:row|rows} into cluster {cluster}.",
            n=added,
            **about,
        )

    def _growth_picture(self, before: int, stage: int) -> Picture:
        joined, reached_from = self.growth.joined, self.growth.reached_from
        new = np.arange(self._taken(before), self._taken(stage))
        bringers = _some(joined[np.unique(reached_from[new])], _MOST_CIRCLES)
        new = new[reached_from[new] != new]
        drawn = _some(new, MOST_DRAWN)
        points = self.data.points
        shapes = [
            self._circles(bringers, self.growth.labels[bringers]),
            Segments(points[joined[reached_from[drawn]]], points[joined[drawn]], strong=True),
            self._border(joined[: self._taken(stage)]),
            Markers(points[bringers[-1:]], "pointer", legend=Text("Core point in hand")),
        ]
        listed = new[:_MOST_LISTED]
        working = Working(
            Text("Rows that joined") if len(listed) == len(new) else Text("The first rows that joined"),
            [Text("Row"), Text("Reached from"), Text("Distance"), Text("Kind")],
            [
                [
                    self.data.row_name(row),
                    self.data.row_name(source),
                    self.data.apart(row, source),
                    Text("Core point") if self.growth.core[row] else Text("Border point"),
                ]
                for row, source in zip(joined[listed].tolist(), joined[reached_from[listed]].tolist(), strict=True)
            ],
        )
        return Picture(shapes, [self._chart], [working])

    def _core_picture(self) -> Picture:
        core = self.growth.core
        cores = _some(np.flatnonzero(core), MOST_DRAWN)
        shapes = [
            self._circles(np.array([core.argmax()]), None),
            Markers(self.data.points[cores], "pip", legend=Text("Core point")),
        ]
        counted = [neighbour_table(self.data, self.settings["eps"], core)] if is_countable(self.data) else []
        return Picture(shapes, [self._chart], [*counted, self._suggestion()])

    def _summary(self) -> Picture:
        labels, core = self.growth.labels, self.growth.core
        sizes = np.bincount(labels[labels != NOISE])[:_MOST_LISTED]
        cores = np.bincount(labels[core])[:_MOST_LISTED]
        working = Working(
            Text("Clusters"),
            [Text("Cluster"), Text("Core points"), Text("Border points")],
            np.column_stack([np.arange(1, len(sizes) + 1), cores, sizes - cores]).tolist(),
        )
        return Picture([self._border(self.growth.joined)], [self._chart], [working, *self._sets(), self._suggestion()])

    def _sets(self) -> list[Working]:
        if len(self.data) > writing.BY_HAND:
            return []
        labels, core = self.growth.labels, self.growth.core
        kinds = {"core": core, "border": ~core & (labels != NOISE), "noise": labels == NOISE}
        sets = {kind: writing.set_of(self.data, np.flatnonzero(rows)) for kind, rows in kinds.items()}
        lines: list[Words] = [
            *writing.cluster_sets(self.data, labels),
            Text("Core points: {rows}", rows=sets["core"]),
            Text("Border points: {rows}", rows=sets["border"]),
            Text("Noise: {rows}", rows=sets["noise"]),
        ]
        return [writing.written_out(Text("Working"), lines)]

    def _circles(self, rows: Ints, clusters: Labels | None) -> Shape:
        return circles(self.data, rows, np.full(len(rows), self.settings["eps"]), clusters, Text("Within eps"))

    def _border(self, rows: Ints) -> Shape:
        border = _some(rows[~self.growth.core[rows]], MOST_DRAWN)
        return Markers(self.data.points[border], "hollow", legend=Text("Border point"))

    def _suggestion(self) -> Working:
        eps = suggested_eps(self.data, self.settings["min_points"])
        rows = [(Text("In use"), self.settings["eps"]), (Text("Suggested by the data"), eps)]
        return Working(Text("Radius"), ["", EPS.label], rows, picks=[{}, {"eps": eps}])

    @cached_property
    def _chart(self) -> Chart:
        falling = k_distances(self.data, self.settings["min_points"])[::-1]
        return Chart(
            Text("Rows, sorted") if len(falling) == len(self.data) else Text("A sample of the rows, sorted"),
            Text("{k}-distance", k=min(self.settings["min_points"], len(self.data))),
            [Series("line", np.linspace(1, len(self.data), len(falling)), falling)],
            Cut(self.settings["eps"], EPS.name),
        )


def _scan(data: Dataset, settings: Settings, in_order: bool) -> _Scan:
    return _Scan(data, settings, dense_clusters(data, settings["eps"], settings["min_points"], in_order))


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    scan = _scan(data, settings, in_order=True)
    yield scan.first_step()
    yield from scan.growth_steps()
    yield scan.last_step()


METHOD = Method(
    id="dbscan",
    name=Text("DBSCAN"),
    family="density",
    summary=Text("Finds dense clusters of any shape, and how many there are, and leaves stray rows as noise."),
    citation=(
        "Ester, Kriegel, Sander and Xu (1996), "
        "A density-based algorithm for discovering clusters in large spatial databases with noise"
    ),
    settings=(EPS, MIN_POINTS, INSIST),
    first_action=_FIND_CORES,
    steps=_steps,
    suggest=suggest_density,
    limits=lambda settings: (5_000_000, MAX_COLUMNS),
    seconds=lambda data, settings: search_seconds(data, 0.9, settings["eps"]),
    distances=ANY_DISTANCE,
    last_step=lambda data, settings: _scan(data, settings, in_order=False).last_step(),
)
