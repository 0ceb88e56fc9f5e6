"""Chameleon's steps: the graph, its cuts, and the merges."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.starts import require_distinct
from kmeans_gui.engine.methods.chameleon.graph import Network, Partition, partition
from kmeans_gui.engine.methods.chameleon.merging import Candidate, merge_parts
from kmeans_gui.engine.picture import Picture, Segments, Working
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.shared.merges import Merges, merge_stages
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, sampled_rows
from kmeans_gui.engine.shared.writing import figure, written_out
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

LINK = Text("Link neighbours")

_MOST_CUT_STEPS = 20


@dataclass(frozen=True, eq=False)
class _History:
    """A stage is a count of cuts and then of merges."""

    network: Network
    parts: Partition
    merges: Merges
    choices: list[list[Candidate]]
    alpha: float

    @property
    def cuts(self) -> int:
        return len(self.parts.cut_from)

    def step(self, action: Text, message: Text, before: int, stage: int) -> Step:
        return Step(
            action,
            message,
            lambda: self._vertex_labels(stage)[self.network.vertex_of],
            iteration=max(0, stage - self.cuts),
            converged=stage == self.cuts + len(self.merges),
            picture=partial(self._picture, before, stage),
        )

    def cut_message(self, before: int, stage: int) -> Text:
        if stage - before == 1:
            return Text(
                "The largest part is cut where the least weight of edges joins two fair shares of it. "
                "There are {n:,} parts.",
                n=self.parts.pieces + stage,
            )
        return Text(
            "Made {cuts:,} cuts, each through the lightest edges of the largest part. There are {n:,} parts.",
            cuts=stage - before,
            n=self.parts.pieces + stage,
        )

    def merge_message(self, before: int, done: int) -> Text:
        left = self.merges.items - done
        if done - before > 1:
            return Text(
                "Made {merges:,} merges, each of the pair with the best score. {n:,} {n:cluster is|clusters are} left.",
                merges=done - before,
                n=left,
            )
        if not self.choices[before]:
            return Text(
                "No edge joins two clusters any more, so the two with the nearest rows merged. "
                "{n:,} {n:cluster is|clusters are} left.",
                n=left,
            )
        best = self.choices[before][0]
        return Text(
            "The pair with the best score merged: relative interconnectivity {joined:.2f}, relative closeness "
            "{close:.2f}. {n:,} {n:cluster is|clusters are} left.",
            joined=best.interconnectivity,
            close=best.closeness,
            n=left,
        )

    def _vertex_labels(self, stage: int) -> Labels:
        """Parts have their numbers from the merges to come, so no colour changes between the phases."""
        if stage >= self.cuts:
            return self.merges.labels(stage - self.cuts)[self.parts.part_of]
        return self.merges.labels(0)[self.parts.after(stage)]

    def _picture(self, before: int, stage: int) -> Picture:
        ends, points = self.network.ends, self.network.tree.points
        earlier, now = self._vertex_labels(before)[ends], self._vertex_labels(stage)[ends]
        inside = now[:, 0] == now[:, 1]
        changed = inside != (earlier[:, 0] == earlier[:, 1])

        def some(edges: Ints) -> Ints:
            return edges[sampled_rows(len(edges), MOST_DRAWN)]

        plain, strong = some(np.flatnonzero(~changed)), some(np.flatnonzero(changed))
        legend = Text("Edges") if len(ends) - changed.sum() == len(plain) else Text("A sample of the edges")
        shapes = [
            Segments(
                points[ends[plain, 0]],
                points[ends[plain, 1]],
                np.where(inside, now[:, 0], -1)[plain],
                legend=legend,
                bold=True,
            )
        ]
        if len(strong):
            legend = Text("Edges that are cut") if stage <= self.cuts else Text("Edges between the merged")
            shapes.append(Segments(points[ends[strong, 0]], points[ends[strong, 1]], strong=True, legend=legend))
        return Picture(shapes, (), self._working(stage - self.cuts - 1))

    def _working(self, merge: int) -> list[Working]:
        if merge < 0 or not self.choices[merge]:
            return []
        numbers = (self.merges.labels(merge) + 1).tolist()
        best = self.choices[merge][0]
        figures = {"joined": best.interconnectivity, "close": best.closeness, "alpha": self.alpha, "score": best.score}
        formula = [
            Text(
                "Score = RI × RC^α = {joined} × {close}^{alpha} = {score}", **{n: figure(v) for n, v in figures.items()}
            ),
            Text(
                "RI, relative interconnectivity = weight of the edges between the two "
                "÷ mean weight of the cuts that halve them"
            ),
            Text("RC, relative closeness = mean edge between the two ÷ mean edge in the cuts that halve them"),
        ]
        return [
            written_out(Text("Working"), formula),
            Working(
                Text("The best pairs before the latest merge"),
                [Text("Clusters"), "RI", "RC", "RI × RC^α"],
                [
                    [f"{numbers[one]} + {numbers[other]}", joined, close, score]
                    for score, one, other, joined, close in self.choices[merge]
                ],
                frozenset({(0, 3)}),
            ),
        ]


def steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    k, neighbours = settings["k"], settings["neighbours"]
    require_distinct(data, k)
    network = Network.of(data.points, neighbours)
    parts = partition(network, settings["part_size"], k)
    pairs, choices = merge_parts(network, parts.part_of, settings)
    sizes = np.bincount(parts.part_of)
    history = _History(
        network, parts, Merges.of(len(sizes), pairs, np.zeros(len(pairs)), sizes), choices, settings["alpha"]
    )
    message = Text(
        "Each point is linked to its {n:,} nearest, by edges that weigh more the shorter they are. "
        "The graph has {edges:,} {edges:edge|edges}, in {parts:,} {parts:piece|pieces}.",
        n=min(neighbours, len(parts.part_of) - 1),
        edges=len(network.ends),
        parts=parts.pieces,
    )
    yield history.step(LINK, message, 0, 0)
    cuts = history.cuts
    shown = range(1, cuts + 1) if cuts <= _MOST_CUT_STEPS else np.geomspace(1, cuts, _MOST_CUT_STEPS).round()
    for before, stage in pairwise(sorted({0, *map(int, shown)})):
        yield history.step(Text("Cut graph"), history.cut_message(before, stage), before, stage)
    for before, done in pairwise([0, *merge_stages(len(pairs))]):
        yield history.step(Text("Merge best pair"), history.merge_message(before, done), cuts + before, cuts + done)
