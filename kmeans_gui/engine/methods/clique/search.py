"""One run of CLIQUE, and what its steps show."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations

import numpy as np

from kmeans_gui.engine.arrays import Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.clique.choosing import subspace_columns, subspace_text
from kmeans_gui.engine.methods.clique.describing import description, outline
from kmeans_gui.engine.methods.clique.subspaces import Columns, Level, Subspace, Units, levels
from kmeans_gui.engine.picture import Boxes, Picture, Working
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.shared.grids.showing import MOST_LISTED, cell_boxes, undecided_or_noise
from kmeans_gui.engine.shared.writing import written_out
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text

_MOST_WRITTEN = 6
_MOST_UNITS_DESCRIBED = 20_000
_MOST_FROM_ANOTHER_SUBSPACE = 20


def _ranked(found: Mapping[Columns, Subspace]) -> list[Subspace]:
    """Pairs by their contrast, wider subspaces by what they add to their projections, and single columns last."""

    def rank(subspace: Subspace) -> tuple[bool, float]:
        size = len(subspace.columns)
        narrower = (columns for width in range(2, size) for columns in combinations(subspace.columns, width))
        return size == 1, max((found[columns].contrast for columns in narrower), default=0) - subspace.contrast

    return sorted(found.values(), key=rank)


class Search:
    def __init__(self, data: Dataset, settings: Settings) -> None:
        self.data, self.settings = data, settings
        self.units = Units(data.points, settings["intervals"], settings["threshold"])
        self.chosen = self.units.subspace(subspace_columns(data, settings["subspace"]))
        self.clusters = self.chosen.clusters(settings["min_rows"])

    @cached_property
    def levels(self) -> list[Level]:
        return list(levels(self.units, self.settings["prune"], self.settings["max_subspaces"]))

    def names(self, subspace: Subspace) -> Text:
        return Text("{columns}", columns=[self.data.column_names[column] for column in subspace.columns])

    def level_labels(self, size: int) -> Labels:
        """Rows outside the dense units on show are noise."""
        inside = np.ones(len(self.data), bool)
        for subspace in self._on_show(size):
            inside &= self.units.by_row(subspace, np.zeros(len(subspace.keys), np.int32)) == 0
        return undecided_or_noise(inside)

    def level_picture(self, size: int) -> Picture:
        shown = self._on_show(size)
        shapes = [self._boxes(s, Text("Dense units in {columns}", columns=self.names(s))) for s in shown if s.covered]
        axes = shown[0].columns if shown and size > len(self.chosen.columns) else self.chosen.columns
        return Picture(shapes, working=[self._subspace_list(self.levels[size - 1].subspaces)], axes=axes)

    def labels(self, clusters: Labels) -> Labels:
        """From the cluster of each of the chosen subspace's units."""
        return self.units.by_row(self.chosen, clusters)

    def picture(self, clusters: Labels) -> Picture:
        inside = clusters >= 0
        clustered = replace(self.chosen, keys=self.chosen.keys[inside], rows=self.chosen.rows[inside])
        found = {subspace.columns: subspace for level in self.levels for subspace in level.subspaces}
        ranked = _ranked(found)
        others = [subspace for subspace in ranked if subspace.columns != self.chosen.columns]
        listed = self._cluster_list([self.chosen, *others])
        own = [row for index, row in enumerate(listed.rows[:_MOST_WRITTEN]) if (index, 0) in listed.bold]
        lines = [Text("C{n}: {description}", n=row[1], description=row[3]) for row in own]
        working = [listed, *([written_out(Text("Description"), lines)] if lines else []), self._subspace_list(ranked)]
        return Picture(
            [self._boxes(clustered, Text("Dense cell"), clusters[inside])], working=working, axes=self.chosen.columns
        )

    def _on_show(self, size: int) -> list[Subspace]:
        """The chosen subspace's projections on the way up to it, and beyond it the clearest of the level."""
        if size > len(self.chosen.columns):
            return self.levels[size - 1].subspaces[:1]
        return [
            self.units.subspace(columns)
            for columns in list(combinations(self.chosen.columns, size))[: 2 if size == 1 else 1]
        ]

    def _boxes(self, subspace: Subspace, legend: Text | None, clusters: Labels | None = None) -> Boxes:
        """A unit reaches right across the columns outside its subspace."""
        boxes = cell_boxes(subspace.grid, subspace.keys, legend, subspace.rows.astype(float), clusters)
        low, high = (np.tile(bound, (len(boxes.low), 1)) for bound in self.units.bounds)
        low[:, subspace.columns], high[:, subspace.columns] = boxes.low, boxes.high
        return replace(boxes, low=low, high=high)

    def _subspace_list(self, subspaces: Sequence[Subspace]) -> Working:
        listed = subspaces[:MOST_LISTED]
        rows: list[list[Text | float]] = [[self.names(s), len(s.keys), s.covered] for s in listed]
        header = [Text("Subspace"), Text("Dense units"), Text("Rows covered")]
        return self._pickable(Text("Subspaces, clearest first. Click one to see its clusters."), header, rows, listed)

    def _cluster_list(self, subspaces: Sequence[Subspace]) -> Working:
        rows: list[list[Text | float]] = []
        owners: list[Subspace] = []
        allowance = _MOST_UNITS_DESCRIBED
        for subspace in subspaces[:MOST_LISTED]:
            room = min(MOST_LISTED - len(rows), MOST_LISTED if subspace is self.chosen else _MOST_FROM_ANOTHER_SUBSPACE)
            if not room:
                break
            clusters = subspace.clusters(self.settings["min_rows"])
            for cluster in range(min(room, clusters.max(initial=-1) + 1)):
                checkpoint()
                places = subspace.grid.places(subspace.keys[clusters == cluster])
                allowance -= len(places)
                words = (description if allowance >= 0 else outline)(self.data, subspace, places)
                rows.append([self.names(subspace), cluster + 1, int(subspace.rows[clusters == cluster].sum()), words])
                owners.append(subspace)
        header = [Text("Subspace"), Text("Cluster"), Text("Rows"), Text("Description")]
        return self._pickable(Text("Clusters in all subspaces. Click one to see its subspace."), header, rows, owners)

    def _pickable(
        self, title: Text, header: list[Text], rows: list[list[Text | float]], subspaces: Sequence[Subspace]
    ) -> Working:
        bold = frozenset((row, 0) for row, subspace in enumerate(subspaces) if subspace.columns == self.chosen.columns)
        return Working(
            title, header, rows, bold, [{"subspace": subspace_text(self.data, s.columns)} for s in subspaces]
        )
