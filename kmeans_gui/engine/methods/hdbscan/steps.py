"""HDBSCAN's steps: core distances, the spanning tree, its splits as the distance falls, and the choice among them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import NOISE, UNASSIGNED, Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.hdbscan.chart import condensed_chart
from kmeans_gui.engine.methods.hdbscan.condensing import CondensedTree
from kmeans_gui.engine.picture import Picture, Segments, Shape, Working
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.shared.circles import circles
from kmeans_gui.engine.shared.density_level import require_min_points
from kmeans_gui.engine.shared.neighbourhood import core_distances, shortest_links
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, evenly_spaced, sampled_rows
from kmeans_gui.engine.step import RowColumn, Step
from kmeans_gui.text import Text

MEASURE = Text("Measure density")

_SPLITS_ONE_BY_ONE, _MOST_LATER_STEPS = 20, 20
_MOST_CIRCLES, _MOST_STRONG = 12, 300
_MOST_LISTED = 200


@dataclass(frozen=True, eq=False)
class Descent:
    data: Dataset
    settings: Settings
    pairs: Ints
    lengths: Floats
    tree: CondensedTree

    @classmethod
    def of(cls, data: Dataset, settings: Settings) -> "Descent":
        require_min_points(data, settings["min_points"])
        pairs, lengths = shortest_links(data, settings["min_points"])
        return cls(data, settings, pairs, lengths, CondensedTree.of(pairs, lengths, settings["min_size"]))

    def steps(self) -> Iterator[Step]:
        unassigned = partial(np.full, len(self.data), UNASSIGNED, np.int32)
        message = Text(
            "A row's core distance is the radius that holds {n:,} {n:row|rows}, counting itself. "
            "It is small where rows are dense.",
            n=self.settings["min_points"],
        )
        yield Step(MEASURE, message, unassigned, picture=self._core_picture)
        message = Text(
            "The shortest links that join all rows make a tree. A link counts as at least the core distance of "
            "either end, so stray rows can't bridge two groups."
        )
        yield Step(Text("Link the rows"), message, unassigned, picture=self._links_picture)
        single = min(len(self._levels), _SPLITS_ONE_BY_ONE)
        later = single + 1 + evenly_spaced(len(self._levels) - single, _MOST_LATER_STEPS)
        for before, done in pairwise([*range(single + 1), *later.tolist()]):
            yield Step(
                Text("Cut longest links"),
                self._split_message(before, done),
                partial(self._labels_at, self._levels[done - 1]),
                iteration=done,
                picture=partial(self._split_picture, before, done),
            )
        yield self.last_step()

    def last_step(self) -> Step:
        labels = self._final_colours[self.tree.home]
        found = {"k": len(self._chosen), "noise": int((labels == NOISE).sum())}
        if not len(self._chosen):
            message = Text(
                "The rows never split into two groups of at least {n:,}, so every row is noise. They may be one "
                "group; if not, lower the smallest cluster.",
                n=self.settings["min_size"],
            )
        elif self.settings["keep"] == "finest":
            message = Text(
                "The {k:,} branches that never split are the clusters. {noise:,} {noise:row is|rows are} noise.",
                **found,
            )
        else:
            message = Text(
                "A branch is kept whole if it is more stable than its parts together. That gives {k:,} clusters, "
                "and {noise:,} {noise:row is|rows are} noise.",
                **found,
            )
        return Step(
            Text("Choose clusters"),
            message,
            lambda: labels,
            iteration=len(self._levels),
            converged=True,
            picture=self._choice_picture,
            columns=lambda: [RowColumn(Text("probability"), self._strengths())],
        )

    def _strengths(self) -> Floats:
        """How firmly each row belongs: the density at which it leaves its cluster, as a share of the highest."""
        tree, labels = self.tree, self._final_colours[self.tree.home]
        highest = np.append(tree.density(tree.end[self._chosen]), np.nan)
        shares: Floats = np.minimum(tree.density(tree.leaves_at) / highest[labels], 1.0)
        return shares

    @cached_property
    def _levels(self) -> Floats:
        """At which branches split, falling."""
        return np.unique(self.tree.start[:-1])[::-1]

    @cached_property
    def _chosen(self) -> Ints:
        return self.tree.chosen(self.settings["keep"] == "finest")

    @cached_property
    def _final_colours(self) -> Labels:
        return self.tree.numbered(self._chosen, np.arange(len(self._chosen)))

    @cached_property
    def _colours(self) -> Labels:
        """By branch. One child goes on in its parent's colour, and a chosen branch has that of its cluster."""
        tree, colours = self.tree, np.full(len(self.tree), NOISE, np.int32)
        colours[self._chosen] = np.arange(len(self._chosen))
        by_size = np.argsort(-tree.size[:-1], kind="stable")
        heir = dict(zip(tree.parent[by_size][::-1].tolist(), by_size[::-1].tolist(), strict=True))
        for branch in np.flatnonzero((self._final_colours == NOISE) & tree.splits).tolist():
            colours[branch] = colours[heir[branch]]
        fresh = len(self._chosen)
        for branch in np.flatnonzero(colours[:-1] == NOISE)[::-1].tolist():
            inherits = heir[tree.parent[branch]] == branch
            colours[branch], fresh = (colours[tree.parent[branch]], fresh) if inherits else (fresh, fresh + 1)
        colours[-1] = NOISE
        return colours

    def _alive(self, level: float) -> Ints:
        """The branches just after the links of this length are cut."""
        return np.flatnonzero((self.tree.start >= level) & (self.tree.end < level))

    def _labels_at(self, level: float) -> Labels:
        alive = self._alive(level)
        labels = self.tree.numbered(alive, self._colours[alive])[self.tree.home]
        labels[self.tree.leaves_at >= level] = NOISE
        return labels

    def _split_message(self, before: int, done: int) -> Text:
        level = self._levels[done - 1]
        sizes = np.sort(self.tree.size[self.tree.start == level])[::-1]
        if done - before > 1 or len(sizes) > 2:
            return Text(
                "With every link of {level:num} or more cut, {k:,} groups of at least {n:,} rows are left.",
                level=level,
                k=len(self._alive(level)),
                n=self.settings["min_size"],
            )
        return Text(
            "Cutting the links down to {level:num} splits a group into {one:,} and {other:,} rows. "
            "Pieces of fewer than {n:,} rows only fall away.",
            level=level,
            one=int(sizes[0]),
            other=int(sizes[1]),
            n=self.settings["min_size"],
        )

    def _core_picture(self) -> Picture:
        core = core_distances(self.data, self.settings["min_points"])
        examples = np.argsort(core, kind="stable")[evenly_spaced(len(core) - len(core) // 50, _MOST_CIRCLES)]
        listed = [[self.data.row_name(row), value] for row, value in enumerate(core[:_MOST_LISTED].tolist())]
        title = Text("Core distances") if len(listed) == len(core) else Text("Core distances of the first rows")
        return Picture(
            [circles(self.data, examples, core[examples], None, Text("Core distance"))],
            working=[Working(title, [Text("Row"), Text("Core distance")], listed)],
        )

    def _links_picture(self) -> Picture:
        core, longest = core_distances(self.data, self.settings["min_points"]), slice(-1, -_MOST_LISTED // 4, -1)
        pairs = self.pairs[longest]
        three = np.column_stack([[self.data.apart(*pair) for pair in pairs], core[pairs]])
        names = [Text("{names}", names=list(map(self.data.row_name, pair))) for pair in pairs.tolist()]
        rows = [[name, *own] for name, own in zip(names, three.tolist(), strict=True)]
        header = [Text("Rows"), Text("Distance"), Text("Core 1"), Text("Core 2")]
        bold = frozenset(enumerate((1 + three.argmax(axis=1)).tolist()))
        working = Working(Text("The longest links, each the largest of three distances"), header, rows, bold)
        return Picture([self._links(np.arange(len(self.pairs))[-MOST_DRAWN:], None)], working=[working])

    def _split_picture(self, before: int, done: int) -> Picture:
        level = self._levels[done - 1]
        labels = self._labels_at(level)
        kept = np.flatnonzero((self.lengths < level) & (labels[self.pairs[:, 0]] != NOISE))
        cut = np.flatnonzero(np.isin(self.lengths, self._levels[before:done]))
        ends = self.data.points[self.pairs[cut[sampled_rows(len(cut), MOST_DRAWN)]]]
        shapes = [
            self._links(kept if len(self.data) <= MOST_DRAWN else kept[:0], labels),
            Segments(ends[:, 0], ends[:, 1], strong=True, legend=Text("Just cut")),
        ]
        sizes = np.bincount(labels[labels != NOISE])
        rows = [[cluster + 1, int(sizes[cluster])] for cluster in np.flatnonzero(sizes)[:_MOST_LISTED].tolist()]
        working = Working(Text("Groups at this distance"), [Text("Cluster"), Text("Rows")], rows)
        return Picture(shapes, [condensed_chart(self.tree, level, self._colours)], [working])

    def _links(self, links: Ints, labels: Labels | None) -> Shape:
        one, other = self.pairs[links].T
        clusters = None if labels is None else labels[one]
        return Segments(
            self.data.points[one],
            self.data.points[other],
            clusters,
            strong=labels is None and len(links) <= _MOST_STRONG,
        )

    def _choice_picture(self) -> Picture:
        tree, colours = self.tree, self._final_colours
        listed = np.argsort(-tree.size[:-1], kind="stable")[:_MOST_LISTED].tolist()
        rows: list[list[Text | str | float]] = []
        for branch in listed:
            if colours[branch] == NOISE:
                outcome = Text("Split")
            elif branch in self._chosen:
                outcome = Text("Cluster {n}", n=colours[branch] + 1)
            else:
                outcome = Text("Part of {n}", n=colours[branch] + 1)
            parts = tree.best_below[branch] if tree.splits[branch] else ""
            rows.append([outcome, int(tree.size[branch]), tree.stability[branch], parts])
        header = [Text("Branch"), Text("Rows"), Text("Stability"), Text("Of its parts")]
        bold = frozenset((index, 3 if colours[branch] == NOISE else 2) for index, branch in enumerate(listed))
        working = Working(Text("Branches, largest first"), header, rows, bold)
        return Picture(charts=[condensed_chart(tree, 0.0, colours)], working=[working] if rows else [])
