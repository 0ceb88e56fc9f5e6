"""What BIRCH's tree held at one step, and its picture."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.birch.cf_tree import CFTree, Features, Level
from kmeans_gui.engine.picture import Chart, Ellipses, Markers, Picture, Series, Words, Working
from kmeans_gui.engine.shared.thinning import MOST_DRAWN
from kmeans_gui.engine.shared.writing import MOST_COLUMNS, bracketed, figure
from kmeans_gui.text import Text

_MOST_LISTED = 100
_MOST_ON_A_LEVEL = 60
_MOST_VALUES_DRAWN = 100_000


@dataclass(frozen=True, eq=False)
class Snapshot:
    data: Dataset
    origin: Floats  # from which the tree measures
    subclusters: Features  # the first, as many as can be drawn
    levels: list[Level]  # the top of the tree

    @classmethod
    def of(cls, data: Dataset, tree: CFTree, origin: Floats) -> "Snapshot":
        shown = min(MOST_DRAWN, _MOST_VALUES_DRAWN // data.points.shape[1])
        first = Features(*(values[:shown].copy() for values in tree.subclusters()))
        return cls(data, origin, first, tree.top_levels(_MOST_ON_A_LEVEL))

    def picture(self, clusters: Ints, changed: int = -1) -> Picture:
        """`clusters` colours each subcluster, and `changed` is the one that took the latest row."""
        means, legend = self.subclusters.means + self.origin, Text("Subcluster")
        own, radii = clusters[: len(means)], self._radii(self.subclusters)
        circles = self.data.distance.name == "euclidean"
        shape = Ellipses(means, radii, own, legend) if circles else Markers(means, "dot", own, legend)
        # Merging the subclusters gives rows new numbers, but moves none.
        return Picture([shape], [self._chart(clusters)], [self._table(changed)], marks_changes=True)

    def _radii(self, entries: Features) -> Floats:
        return self.data.distance.from_chords(np.sqrt(entries.scatter / entries.counts))

    def _names(self, depth: int) -> list[str]:
        """A subcluster has its number. The entries above are A1, A2 on the top level, B1, B2 on the next."""
        level = self.levels[depth]
        if level.subclusters is not None:
            return [str(number + 1) for number in level.subclusters]
        return [f"{chr(ord('A') + depth)}{place + 1}" for place in range(len(level.parents))]

    def _table(self, changed: int) -> Working:
        listed = Features(*(values[:_MOST_LISTED] for values in self.subclusters))
        rows = self._lines([str(number + 1) for number in range(len(listed.counts))], listed)
        in_view = 0 <= changed < len(rows)
        title = Text("Entries: N rows, their sum LS and their sum of squares SS")
        if len(rows) < len(self.subclusters.counts):
            title = Text("{title} (the first {n} subclusters)", title=title, n=len(rows))
        for depth, level in enumerate(self.levels):
            rows += self._lines(self._names(depth), level.features) if level.subclusters is None else []
        bold = frozenset((changed, column) for column in range(5) if in_view)
        header: list[Words] = [Text("Entry"), "N", "LS", "SS", Text("Radius")]
        return Working(title, header, rows, bold, focus=changed if in_view else None)

    def _lines(self, names: list[str], entries: Features) -> list[list[Words | float]]:
        """The features as they were published, about the data's own origin."""
        means, cut = entries.means + self.origin, ["…"] * (len(self.origin) > MOST_COLUMNS)
        squares = entries.scatter + entries.counts * np.square(means).sum(axis=1)
        sums = [bracketed([*map(figure, own), *cut]) for own in entries.counts[:, None] * means[:, :MOST_COLUMNS]]
        columns = names, entries.counts.astype(int).tolist(), sums, squares.tolist(), self._radii(entries).tolist()
        return [list(line) for line in zip(*columns, strict=True)]

    def _chart(self, clusters: Ints) -> Chart:
        """The lowest entries side by side, and each of the others over the middle of its own."""
        lowest = self.levels[-1]
        x: Floats = np.arange(1, len(lowest.parents) + 1, dtype=np.float64)
        lines, dots = [], []
        for depth, level in reversed(list(enumerate(self.levels))):
            y = np.full(len(x), len(self.levels) - 1.0 - depth)
            above = np.bincount(level.parents, x) / np.bincount(level.parents)
            ends = np.column_stack([x, above[level.parents]]).ravel(), np.column_stack([y, y + 1]).ravel()
            lines.append(Series("segments", *ends))
            if level.subclusters is None:
                dots.append(Series("dots", x, y, colour="muted", labels=self._names(depth)))
            else:
                dots.append(Series("dots", x, y, clusters[level.subclusters]))
            x = np.asarray(above, np.float64)
        dots.append(Series("dots", x, np.array([float(len(self.levels))]), colour="text", labels=[Text("Root")]))
        return Chart(
            Text("Entries of the top levels") if lowest.subclusters is None else Text("Subclusters"),
            Text("CF tree"),
            [*lines, *dots],
            x_names=self._names(len(self.levels) - 1),
            y_names={},
            y_range=(-0.3, len(self.levels) + 0.5),
            staged=True,
        )
