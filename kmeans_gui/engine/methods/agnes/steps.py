"""AGNES's steps: their sentences, pictures and working."""

from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.tallies import cluster_means
from kmeans_gui.engine.methods.agnes.genie import GenieOrder
from kmeans_gui.engine.methods.agnes.linking import BY_NEAREST_ROWS, GINI, cluster_distance, farthest_pair
from kmeans_gui.engine.picture import Chart, Cut, Picture, Segments, Series, Shape, Words, Working
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.shared import writing
from kmeans_gui.engine.shared.dendrogram import dendrogram, merges_below_cut
from kmeans_gui.engine.shared.merges import Merges, without_loners
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, sampled_rows
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

_MATRIX_CLUSTERS, _MATRIX_ROWS = 12, 500  # up to these, the working is the whole table of distances
_LISTED_MERGES, _CHARTED_MERGES = 20, 60
_MOST_PAIRS_DRAWN = 150


def linkage_sum(data: Dataset, one: Ints, other: Ints, linkage: str, value: float) -> str:
    """d({A, B}, {C}) = min(3, 5) = 3, with the middle part only where it is short enough to write."""
    terms = data.between(one, other).ravel()
    parts = [f"d({writing.set_of(data, one)}, {writing.set_of(data, other)})"]
    if 1 < len(terms) <= writing.MOST_TERMS and linkage != "ward":
        extreme = f"{'max' if linkage == 'complete' else 'min'}{writing.point(terms)}"
        parts.append(writing.mean_of(terms) if linkage == "average" else extreme)
    return " = ".join([*parts, writing.figure(value)])


def _members(labels: Labels) -> list[Ints]:
    return sorted((np.flatnonzero(labels == cluster) for cluster in range(labels.max() + 1)), key=min)


@dataclass(frozen=True, eq=False)
class Nesting:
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
        if len(self.data) <= writing.BY_HAND:
            return self._written_message(before)
        return Text(
            "The clusters of {one} and {other} were the nearest, at distance {height:num}, and merged. "
            "{n:,} {n:cluster is|clusters are} left.",
            one=self.data.row_name(int(self.pairs[before].min())),
            other=self.data.row_name(int(self.pairs[before].max())),
            height=self.distances[before],
            n=left,
        )

    def _written_message(self, merge: int) -> Text:
        one, other = (writing.set_of(self.data, rows) for rows in self._sides(merge))
        message = Text(
            "{one} and {other} were the nearest, at distance {height}, and merged. "
            "{n:,} {n:cluster is|clusters are} left.",
            one=one,
            other=other,
            height=writing.figure(self.distances[merge]),
            n=len(self.data) - merge - 1,
        )
        if self.genie or len(self.data) - merge > _MATRIX_CLUSTERS:
            return message
        _, distances = self._distances(self.tree.labels(merge))
        if len(writing.equal_to(distances[np.triu_indices(len(distances), 1)], self.distances[merge])) < 2:
            return message
        return Text("{sentence} A tie: another pair was just as near, and could have gone first.", sentence=message)

    def _sides(self, merge: int) -> list[Ints]:
        """The rows of the two clusters that it joins."""
        labels = self.tree.labels(merge)
        return sorted((np.flatnonzero(labels == labels[row]) for row in self.pairs[merge]), key=lambda rows: rows[0])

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
        chart = dendrogram(self.data, self.tree, self.settings, done, labels, Text("Distance"), "up")
        if done == 0:
            return Picture(charts=[chart])
        small = done - before == 1 and len(self.data) - before <= _MATRIX_CLUSTERS and len(self.data) <= _MATRIX_ROWS
        working = [self._matrix(before, earlier) if small else self._latest(before, done)]
        if done - before == 1 and len(self.data) <= writing.BY_HAND:
            working.append(writing.written_out(Text("Working"), self._lines(before)))
        charts = [chart, self._gini_chart(done, self.genie)] if self.genie else [chart]
        return Picture(self._links(before, done, labels, earlier), charts, working)

    def _lines(self, merge: int) -> list[Words]:
        one, other = self._sides(merge)
        linked = linkage_sum(self.data, one, other, self.settings["linkage"], self.distances[merge])
        sets = [writing.set_of(self.data, rows) for rows in _members(self.tree.labels(merge + 1))]
        return [linked, Text("Clusters: {sets}", sets=sets)]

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
        if self.settings["linkage"] == "ward":
            ends = cluster_means(points, earlier, len(points) - before)[earlier[new]]
            return [Segments(ends[:, 0], ends[:, 1], strong=True, legend=Text("Merged, from mean to mean"))]
        if self.settings["linkage"] not in BY_NEAREST_ROWS:
            return [self._measured_pairs(*self._sides(done - 1))]
        old = self.pairs[: before if done <= MOST_DRAWN else 0]
        return [
            Segments(points[old[:, 0]], points[old[:, 1]], labels[old[:, 0]]),
            Segments(points[new[:, 0]], points[new[:, 1]], strong=True, legend=Text("Merged, by the nearest rows")),
        ]

    def _measured_pairs(self, one: Ints, other: Ints) -> Segments:
        """What the latest merge's distance is made of, by complete or average linkage."""
        points, count = self.data.points, len(one) * len(other)
        if self.settings["linkage"] == "average":
            first, second = np.divmod(sampled_rows(count, _MOST_PAIRS_DRAWN), len(other))
            legend = Text("All the pairs: their average counts")
            legend = legend if len(first) == count else Text("Some of the pairs: the average of all counts")
            return Segments(points[one[first]], points[other[second]], strong=True, legend=legend)
        ends = farthest_pair(self.data, one, other)
        return Segments(points[ends[:1]], points[ends[1:]], strong=True, legend=Text("Merged, by the farthest rows"))

    def _distances(self, labels: Labels) -> tuple[list[Ints], Floats]:
        """Each cluster's rows, and the distances between the clusters."""
        members = _members(labels)
        distances = np.zeros((len(members), len(members)))
        for (i, one), (j, other) in combinations(enumerate(members), 2):
            distances[i, j] = distances[j, i] = cluster_distance(self.data, one, other, self.settings["linkage"])
        return members, distances

    def _matrix(self, merge: int, labels: Labels) -> Working:
        members, distances = self._distances(labels)
        names = [self._name(rows) for rows in members]
        i, j = (index for index, rows in enumerate(members) if np.isin(rows, self.pairs[merge]).any())
        return Working(
            Text("Distances between the clusters before this merge"),
            [Text("Cluster"), *(self._heading(rows) for rows in members)],
            [[name, *row] for name, row in zip(names, distances.tolist(), strict=True)],
            frozenset({(i, j + 1), (j, i + 1)}),
            focus=j,
        )

    def _name(self, rows: Ints) -> Text:
        if len(rows) <= 3:
            return Text("{names}", names=writing.names_of(self.data, rows))
        return Text("{name} and {n:,} more", name=writing.names_of(self.data, rows[:1])[0], n=len(rows) - 1)

    def _heading(self, rows: Ints) -> Words:
        """Shorter than its name, so that the table fits the panel."""
        return self._name(rows) if len(rows) <= 3 else f"{writing.names_of(self.data, rows[:1])[0]}…"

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
