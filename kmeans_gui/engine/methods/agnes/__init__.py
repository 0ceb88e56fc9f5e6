"""AGNES: from one cluster for each row, merge the two nearest again and again."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations, pairwise, starmap

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import ANY_DISTANCE
from kmeans_gui.engine.kernels.tallies import cluster_means
from kmeans_gui.engine.method import MAX_COLUMNS, Method
from kmeans_gui.engine.methods.agnes.genie import GenieOrder, genie_order
from kmeans_gui.engine.picture import Chart, Cut, Picture, Segments, Series, Shape, Working
from kmeans_gui.engine.settings import INSIST, K, Setting, Settings
from kmeans_gui.engine.shared.dendrogram import HEIGHT, dendrogram, merges_below_cut, require_cut
from kmeans_gui.engine.shared.linkage import matrix_merges, ward_merges
from kmeans_gui.engine.shared.merges import Merges, merge_stages, without_loners
from kmeans_gui.engine.shared.neighbourhood import shortest_links
from kmeans_gui.engine.shared.thinning import MOST_DRAWN
from kmeans_gui.engine.shared.workload import pair_seconds, search_seconds
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

LINKAGE = Setting(
    "linkage",
    Text("Linkage"),
    Text(
        "How far apart two clusters are: their nearest rows (single), their farthest rows (complete), "
        "the average over all pairs, or what a merge adds to the SSE (Ward). "
        "Genie is single linkage that keeps the clusters' sizes from growing too unequal."
    ),
    "choice",
    choices={
        "single": Text("Single"),
        "complete": Text("Complete"),
        "average": Text("Average"),
        "ward": Text("Ward"),
        "genie": Text("Genie"),
    },
)
GINI = Setting(
    "gini",
    Text("Unequal sizes (Gini)"),
    Text("Above this Gini index of the sizes, a smallest cluster must merge next. 1 gives single linkage."),
    "float",
    0.3,
    0,
    1,
    applies=lambda settings: settings["linkage"] == "genie",
)

_BY_NEAREST_ROWS = ("single", "genie")
_MATRIX_CLUSTERS, _MATRIX_ROWS = 12, 500  # up to these, the working is the whole table of distances
_LISTED_MERGES, _CHARTED_MERGES = 20, 60
_WARD_ROWS_FOR_EACH_COLUMN, _WARD_MATRIX_ROWS = 100, 4000  # up to these, a matrix is small and quicker than a tree


@dataclass(frozen=True, eq=False)
class _Linked:
    tree: Merges
    pairs: Ints  # a row from either side of each merge: the two that are nearest, if the linkage goes by them
    distances: Floats  # Genie's don't always rise, as the tree's heights must
    genie: GenieOrder | None = None


def _in_a_tree(data: Dataset, linkage: str) -> bool:
    few_rows = min(_WARD_ROWS_FOR_EACH_COLUMN * data.points.shape[1], _WARD_MATRIX_ROWS)
    return linkage == "ward" and data.distance.name == "euclidean" and len(data) > few_rows


def _link(data: Dataset, settings: Settings) -> _Linked:
    linkage = settings["linkage"]
    genie = None
    if linkage in _BY_NEAREST_ROWS:
        pairs, distances = shortest_links(data)
    elif _in_a_tree(data, linkage):
        pairs, distances = ward_merges(data.points, np.ones(len(data)))
    else:
        pairs, distances = matrix_merges(data, linkage)
    if linkage == "genie":
        genie = genie_order(pairs, distances, settings["gini"])
        pairs, distances = pairs.take(genie.links, axis=0), distances[genie.links]
    heights = np.minimum.accumulate(distances[::-1])[::-1].copy()
    return _Linked(Merges.of(len(data), pairs, heights), pairs, distances, genie)


def _distance(data: Dataset, one: Ints, other: Ints, linkage: str) -> float:
    distances = data.between(one, other)
    if linkage == "ward":
        within = sum((data.between(rows, rows) ** 2).mean() for rows in (one, other))
        weight = len(one) * len(other) / (len(one) + len(other))
        return float(np.sqrt(max(0.0, weight * (2 * (distances**2).mean() - within))))
    return float({"complete": distances.max(), "average": distances.mean()}.get(linkage, distances.min()))


@dataclass(frozen=True, eq=False)
class _Nesting:
    data: Dataset
    settings: Settings
    tree: Merges
    pairs: Ints
    distances: Floats
    genie: GenieOrder | None

    def step(self, before: int, done: int) -> Step:
        last = done == merges_below_cut(self.tree, self.settings)
        return Step(
            Text("Merge nearest") if done else Text("Start"),
            self._message(before, done),
            partial(self._labels, done, last),
            iteration=done,
            converged=last,
            picture=partial(self._picture, before, done, last),
        )

    def _labels(self, done: int, last: bool) -> Labels:
        labels = self.tree.labels(done)
        return labels if last else without_loners(labels)

    def _message(self, before: int, done: int) -> Text:
        left = len(self.data) - done
        if done == 0:
            return Text("Each row starts as a cluster of its own: {n:,} {n:cluster|clusters}.", n=left)
        if self.genie and self.genie.forced[before:done].any():
            return self._forced_message(before, done, self.genie)
        if done - before > 1:
            return Text(
                "Made {merges:,} merges, each of the two nearest clusters, up to distance {height:num}. "
                "{n:,} {n:cluster is|clusters are} left.",
                merges=done - before,
                height=self.distances[done - 1],
                n=left,
            )
        return Text(
            "The clusters of {one} and {other} were the nearest, at distance {height:num}, and merged. "
            "{n:,} {n:cluster is|clusters are} left.",
            one=self.data.row_name(int(self.pairs[before].min())),
            other=self.data.row_name(int(self.pairs[before].max())),
            height=self.distances[before],
            n=left,
        )

    def _forced_message(self, before: int, done: int, genie: GenieOrder) -> Text:
        about = {"most": self.settings["gini"], "n": len(self.data) - done}
        if done - before > 1:
            return Text(
                "Made {merges:,} merges. In {forced:,} of them the sizes were too unequal "
                "(Gini index over {most:num}), so a smallest cluster went first. "
                "{n:,} {n:cluster is|clusters are} left.",
                merges=done - before,
                forced=int(genie.forced[before:done].sum()),
                **about,
            )
        return Text(
            "The sizes were too unequal (Gini index {gini:.3f}, over {most:num}), so a smallest cluster had to merge: "
            "{one} was linked to {other}, at distance {height:num}. {n:,} {n:cluster is|clusters are} left.",
            gini=genie.gini[before],
            one=self.data.row_name(int(self.pairs[before].min())),
            other=self.data.row_name(int(self.pairs[before].max())),
            height=self.distances[before],
            **about,
        )

    def _picture(self, before: int, done: int, last: bool) -> Picture:
        labels, earlier = self._labels(done, last), self.tree.labels(before)
        chart = dendrogram(self.data, self.tree, self.settings, done, labels, Text("Distance"))
        if done == 0:
            return Picture(charts=[chart])
        small = done - before == 1 and len(self.data) - before <= _MATRIX_CLUSTERS and len(self.data) <= _MATRIX_ROWS
        working = self._matrix(before, earlier) if small else self._latest(before, done)
        charts = [chart, self._gini_chart(done, self.genie)] if self.genie else [chart]
        return Picture(self._links(before, done, labels, earlier), charts, [working])

    def _gini_chart(self, done: int, genie: GenieOrder) -> Chart:
        merges = np.arange(max(0, done - _CHARTED_MERGES), done)
        return Chart(
            Text("Merge"),
            Text("Gini index of the sizes"),
            [Series("line", merges.astype(np.float64) + 1, genie.gini[merges])],
            Cut(self.settings["gini"], GINI.name),
            y_range=(0, 1),
        )

    def _links(self, before: int, done: int, labels: Labels, earlier: Labels) -> list[Shape]:
        points = self.data.points
        new = self.pairs[max(before, done - MOST_DRAWN) : done]
        if self.settings["linkage"] not in _BY_NEAREST_ROWS:
            ends = cluster_means(points, earlier, len(points) - before)[earlier[new]]
            return [Segments(ends[:, 0], ends[:, 1], strong=True, legend=Text("Merged, from mean to mean"))]
        old = self.pairs[: before if done <= MOST_DRAWN else 0]
        return [
            Segments(points[old[:, 0]], points[old[:, 1]], labels[old[:, 0]]),
            Segments(points[new[:, 0]], points[new[:, 1]], strong=True, legend=Text("Merged, by the nearest rows")),
        ]

    def _matrix(self, merge: int, labels: Labels) -> Working:
        members = sorted((np.flatnonzero(labels == cluster) for cluster in range(labels.max() + 1)), key=min)
        names = [self._name(rows) for rows in members]
        distances = np.zeros((len(members), len(members)))
        for (i, one), (j, other) in combinations(enumerate(members), 2):
            distances[i, j] = distances[j, i] = _distance(self.data, one, other, self.settings["linkage"])
        i, j = (index for index, rows in enumerate(members) if np.isin(rows, self.pairs[merge]).any())
        return Working(
            Text("Distances between the clusters before this merge"),
            [Text("Rows"), *names],
            [[name, *row] for name, row in zip(names, distances.tolist(), strict=True)],
            frozenset({(i, j + 1), (j, i + 1)}),
        )

    def _name(self, rows: Ints) -> Text:
        if len(rows) <= 3:
            return Text("{names}", names=[self.data.row_name(row) for row in rows.tolist()])
        return Text("{name} and {n:,} more", name=self.data.row_name(int(rows[0])), n=len(rows) - 1)

    def _latest(self, before: int, done: int) -> Working:
        merges = range(done - 1, max(-1, done - 1 - _LISTED_MERGES), -1)
        return Working(
            Text("The latest merges"),
            [Text("Merge"), Text("Cluster of"), Text("With that of"), Text("Distance")],
            [
                [merge + 1, *map(self.data.row_name, sorted(self.pairs[merge].tolist())), self.distances[merge]]
                for merge in merges
            ],
            frozenset((row, 3) for row, merge in enumerate(merges) if merge >= before),
        )


def _nest(data: Dataset, settings: Settings) -> tuple[_Nesting, list[int]]:
    """Also returns the count of merges before the first step and after each."""
    require_cut(data, settings)
    gini = settings["gini"] if GINI.applies(settings) else None
    linked = data.memo(("agnes", settings["linkage"], gini), lambda: _link(data, settings))
    stages = merge_stages(merges_below_cut(linked.tree, settings))
    return _Nesting(data, settings, linked.tree, linked.pairs, linked.distances, linked.genie), [0, 0, *stages]


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    nesting, stages = _nest(data, settings)
    yield from starmap(nesting.step, pairwise(stages))


def _last_step(data: Dataset, settings: Settings) -> Step:
    nesting, stages = _nest(data, settings)
    return nesting.step(*stages[-2:])


def _usual_linkage(distance: str) -> str:
    return "ward" if distance == "euclidean" else "average"


def _limits(settings: Settings) -> tuple[int, int]:
    """The other linkages keep the distance of every pair of rows: 900 MB at their limit."""
    distance = settings.get("distance", "euclidean")
    linkage = settings["linkage"] or _usual_linkage(distance)
    lean = linkage in _BY_NEAREST_ROWS or (linkage, distance) == ("ward", "euclidean")
    return (1_000_000 if lean else 15_000), MAX_COLUMNS


def _seconds(data: Dataset, settings: Settings) -> float:
    linkage = settings["linkage"] or _usual_linkage(data.distance.name)
    if linkage in _BY_NEAREST_ROWS:
        return search_seconds(data, 0.4)
    return search_seconds(data, 3.0) if _in_a_tree(data, linkage) else pair_seconds(data, 0.3)


METHOD = Method(
    id="agnes",
    name=Text("AGNES"),
    family="hierarchical",
    summary=Text("Merges the nearest clusters into a tree that you can cut at any height."),
    citation="Kaufman and Rousseeuw (1990), Finding groups in data, chapter 5",
    settings=(K, LINKAGE, GINI, HEIGHT, INSIST),
    first_action=Text("Start"),
    steps=_steps,
    suggest=lambda data, settings: {"linkage": _usual_linkage(data.distance.name)},
    limits=_limits,
    seconds=_seconds,
    distances=ANY_DISTANCE,
    last_step=_last_step,
)
