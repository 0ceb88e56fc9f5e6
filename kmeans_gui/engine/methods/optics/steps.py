"""OPTICS's steps: the visits, and then the valleys."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import NOISE, UNASSIGNED, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.reachability import Ordering
from kmeans_gui.engine.methods.optics.valleys import below_cut, between_steep_slopes
from kmeans_gui.engine.picture import Chart, Cut, Markers, Picture, Segments, Series, Shape, Working
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.shared.circles import circles
from kmeans_gui.engine.shared.density_level import EPS, require_min_points
from kmeans_gui.engine.shared.neighbourhood import ordering_of
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, evenly_spaced
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

START = Text("Start")

_MOST_STEPS = 80
_MOST_BARS = 2000
_MOST_NAMES = 40
_MOST_LISTED = 30


@dataclass(frozen=True, eq=False)
class _Walk:
    data: Dataset
    settings: Settings
    ordering: Ordering
    clusters: Labels  # in the order of the visits

    def visits(self, before: int, done: int) -> Step:
        return Step(
            Text("Visit nearest") if before else START,
            self._message(before, done),
            partial(self._labels, done),
            iteration=done,
            picture=partial(self._picture, before, done),
        )

    def last_step(self) -> Step:
        done = len(self.data)
        found = {"k": int(self.clusters.max()) + 1, "noise": int((self.clusters == NOISE).sum())}
        if self.settings["valleys"] == "cut":
            message = Text(
                "Cut at {eps:num}, the plot has {k:,} {k:valley|valleys}, each a cluster. "
                "{noise:,} {noise:row is|rows are} noise.",
                eps=self.settings["eps"],
                **found,
            )
        else:
            message = Text(
                "The plot has {k:,} {k:valley|valleys} between steep slopes, each a cluster. "
                "{noise:,} {noise:row is|rows are} noise.",
                **found,
            )
        return Step(
            Text("Find valleys"),
            message,
            partial(self._labels, done),
            iteration=done,
            converged=True,
            picture=lambda: Picture(charts=[self._chart(done)]),
        )

    def _labels(self, done: int) -> Labels:
        labels = np.full(len(self.data), UNASSIGNED, np.int32)
        labels[self.ordering.rows[:done]] = self.clusters[:done]
        return labels

    def _message(self, before: int, done: int) -> Text:
        rows, reachability, reached_from, core = self.ordering
        name = self.data.row_name(int(rows[before]))
        if before == 0:
            return Text(
                "The walk starts at row {name}. It has {n:,} {n:row|rows} within {core:num}, its core distance.",
                name=name,
                n=self.settings["min_points"],
                core=core[0],
            )
        if done - before == 1:
            return Text(
                "Row {name} is next, as the easiest to reach: {reach:num} from row {source}.",
                name=name,
                reach=reachability[before],
                source=self.data.row_name(int(reached_from[before])),
            )
        return Text(
            "Visited {n:,} more rows, always the easiest to reach. The highest reachability was {reach:num}.",
            n=done - before,
            reach=reachability[before:done].max(),
        )

    def _picture(self, before: int, done: int) -> Picture:
        rows, reachability, reached_from, core = self.ordering
        points, latest = self.data.points, slice(done - 1, done)
        old, new = slice(1, before if done <= MOST_DRAWN else 0), slice(max(1, before, done - MOST_DRAWN), done)
        shapes: list[Shape] = [
            Segments(points[reached_from[old]], points[rows[old]], self.clusters[old]),
            Segments(points[reached_from[new]], points[rows[new]], strong=True, legend=Text("Reached from")),
            circles(self.data, rows[latest], core[latest], None, Text("Core distance")),
            Markers(points[rows[latest]], "pointer", legend=Text("Latest row")),
        ]
        listed = range(done - 1, max(-1, done - 1 - _MOST_LISTED), -1)
        working = Working(
            Text("The latest visits"),
            [Text("Order"), Text("Row"), Text("Core distance"), Text("Reachability")],
            [
                [at + 1, self.data.row_name(int(rows[at])), core[at], reachability[at] if at else Text("Undefined")]
                for at in listed
            ],
            frozenset((row, 3) for row, at in enumerate(listed) if at >= before),
        )
        return Picture(shapes, [self._chart(done)], [working])

    def _chart(self, done: int) -> Chart:
        """Where one bar stands for several rows it is the highest, so that no gap between clusters is lost."""
        count = len(self.data)
        heights = self.ordering.reachability.copy()
        heights[0] = max(heights[1:].max(initial=0), self.ordering.core_distances[0])
        firsts = np.arange(0, done, -(-count // _MOST_BARS))
        bars = Series(
            "bars", firsts.astype(np.float64) + 1, np.maximum.reduceat(heights[:done], firsts), self.clusters[firsts]
        )
        floor = Series("segments", np.array([0.5, count + 0.5]), np.zeros(2), np.array([-1]))  # holds the axis still
        names = [self.data.row_name(row) for row in self.ordering.rows[:done].tolist()] if count <= _MOST_NAMES else ()
        return Chart(
            Text("Rows, in the order of the visits"),
            Text("Reachability"),
            [bars, floor],
            Cut(self.settings["eps"], EPS.name) if self.settings["valleys"] == "cut" else None,
            names,
            staged=True,
        )


def steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    require_min_points(data, settings["min_points"])
    ordering = ordering_of(data, settings["min_points"])
    if settings["valleys"] == "cut":
        clusters = below_cut(ordering, settings["eps"])
    else:
        clusters = between_steep_slopes(ordering, settings["xi"], settings["min_points"], settings["min_size"])
    walk = _Walk(data, settings, ordering, clusters)
    for before, done in pairwise([0, 1, *(evenly_spaced(len(data) - 1, _MOST_STEPS) + 2).tolist()]):
        yield walk.visits(before, done)
    yield walk.last_step()
