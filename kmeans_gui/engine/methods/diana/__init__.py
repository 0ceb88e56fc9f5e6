"""DIANA: from one cluster of all rows, split the widest again and again."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import ANY_DISTANCE
from kmeans_gui.engine.method import MAX_COLUMNS, Method
from kmeans_gui.engine.methods.diana.splinter import Splits, divide
from kmeans_gui.engine.picture import Markers, Picture, Working
from kmeans_gui.engine.settings import INSIST, K, Settings
from kmeans_gui.engine.shared.dendrogram import HEIGHT, dendrogram, merges_below_cut, require_cut
from kmeans_gui.engine.shared.merges import Merges
from kmeans_gui.engine.shared.thinning import evenly_spaced
from kmeans_gui.engine.shared.workload import pair_seconds
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

_DETAILED_SPLITS = 10  # later splits are shown whole
_MOST_LATER_STEPS = 40
_ONE_BY_ONE = 12  # a larger splinter group grows in a few steps
_WORKING_ROWS = 200
_MOST_MARKERS = 500


@dataclass(frozen=True, eq=False)
class _Division:
    """Split s gives the splinter group cluster number s + 1, counting both from 0."""

    data: Dataset
    settings: Settings
    splits: Splits
    tree: Merges
    wanted: int

    def start(self) -> Step:
        message = Text("Everything starts in one cluster of {n:,} {n:row|rows}.", n=len(self.data))
        return self._whole(Text("Start"), message, 0)

    def moves(self, split: int) -> Iterator[Step]:
        moved = self.splits.moved[split]
        counts = evenly_spaced(len(moved) - 1, len(moved) if len(moved) <= _ONE_BY_ONE else 4) + 2
        for before, count in pairwise([0, 1, *counts.tolist()]):
            yield Step(
                Text("Grow splinter") if before else Text("Start splinter"),
                self._move_message(split, before, count),
                partial(self._labels, split, moved[:count]),
                iteration=split,
                picture=partial(self._move_picture, split, before, count),
            )

    def split(self, before: int, done: int) -> Step:
        about = {"diameter": self.splits.diameters[done - 1], "k": done + 1}
        if done - before > 1:
            message = Text(
                "Made {n:,} splits, each of the widest cluster, down to diameter {diameter:num}. "
                "There are {k:,} clusters.",
                n=done - before,
                **about,
            )
        else:
            message = Text(
                "No other row would rather join the splinter group, so it splits off with {n:,} {n:row|rows}, "
                "at height {diameter:num}. There are {k:,} clusters.",
                n=len(self.splits.moved[before]),
                **about,
            )
        return self._whole(Text("Split"), message, done)

    def _whole(self, action: Text, message: Text, done: int) -> Step:
        return Step(
            action,
            message,
            partial(self.tree.labels, len(self.tree) - done),
            iteration=done,
            converged=done == self.wanted,
            picture=partial(self._picture, done),
        )

    def _labels(self, split: int, splinter: Ints) -> Labels:
        labels = self.tree.labels(len(self.tree) - split)
        labels[splinter] = split + 1
        return labels

    def _move_message(self, split: int, before: int, count: int) -> Text:
        name = self.data.row_name(int(self.splits.moved[split][before]))
        if before == 0:
            return Text(
                "The widest cluster has diameter {diameter:num}. In it, row {name} is on average farthest from the "
                "others, and starts a splinter group.",
                diameter=self.splits.diameters[split],
                name=name,
            )
        if count - before == 1:
            return Text(
                "Row {name} is on average nearer to the splinter group than to the rest, and joins it.", name=name
            )
        return Text(
            "{n:,} rows joined the splinter group in turn, each being on average nearer to it than to the rest.",
            n=count - before,
        )

    def _picture(self, done: int) -> Picture:
        merged = len(self.tree) - done
        labels = self.tree.labels(merged)
        return Picture(
            charts=[dendrogram(self.data, self.tree, self.settings, merged, labels, Text("Diameter"), "down")]
        )

    def _move_picture(self, split: int, before: int, count: int) -> Picture:
        moved = self.splits.moved[split]
        new = moved[max(before, count - _MOST_MARKERS) : count]
        labels = self._labels(split, moved[:before])
        rest = np.flatnonzero(labels == labels[moved[before]])
        small = count - before == 1 and len(rest) + before <= _WORKING_ROWS
        return Picture(
            [
                Markers(self.data.points[new], "halo", np.full(len(new), split + 1), Text("Just moved")),
                Markers(
                    self.data.points[moved[:1]], "star", np.array([split + 1]), Text("Start of the splinter group")
                ),
            ],
            self._picture(split).charts,
            [self._working(rest, moved[:before], moved[before])] if small else [],
        )

    def _working(self, rest: Ints, splinter: Ints, mover: int) -> Working:
        def sums(rows: Ints) -> Floats:
            totals: Floats = self.data.between(rest, rows).sum(axis=1)
            return totals

        header, columns = [Text("Row"), Text("To the rest")], [sums(rest) / (len(rest) - 1)]
        if len(splinter):
            to_splinter = sums(splinter) / len(splinter)
            header += [Text("To splinter"), Text("Difference")]
            columns += [to_splinter, columns[0] - to_splinter]
        return Working(
            Text("Average distances"),
            header,
            [[self.data.row_name(int(row)), *values] for row, *values in zip(rest, *columns, strict=True)],
            frozenset({(int(np.searchsorted(rest, mover)), len(columns))}),
        )


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    require_cut(data, settings)
    splits = data.memo("diana", lambda: divide(data.distance.metric(data.coordinates)))
    tree = Merges(len(data), splits.rest[::-1].copy(), splits.splinter[::-1].copy(), splits.diameters[::-1].copy())
    wanted = len(tree) - merges_below_cut(tree, settings)
    division = _Division(data, settings, splits, tree, wanted)
    yield division.start()
    detailed = min(wanted, _DETAILED_SPLITS)
    for split in range(detailed):
        yield from division.moves(split)
        yield division.split(split, split + 1)
    later = detailed + 1 + evenly_spaced(wanted - detailed, _MOST_LATER_STEPS)
    for before, done in pairwise([detailed, *later.tolist()]):
        yield division.split(before, done)


METHOD = Method(
    id="diana",
    name=Text("DIANA"),
    family="hierarchical",
    summary=Text("Splits the widest cluster, from the top down, into a tree that you can cut at any height."),
    citation="Kaufman and Rousseeuw (1990), Finding groups in data, chapter 6",
    settings=(K, HEIGHT, INSIST),
    first_action=Text("Start"),
    steps=_steps,
    limits=lambda settings: (30_000, MAX_COLUMNS),
    seconds=lambda data, settings: pair_seconds(data, 1.5),
    distances=ANY_DISTANCE,
)
