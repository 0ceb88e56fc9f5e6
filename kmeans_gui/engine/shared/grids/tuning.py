"""Choosing a grid and a threshold from the data.

Too coarse a grid merges clusters and too fine a one shatters them, each time in a different way. So a ladder of grids
is tried with a few thresholds, and the clustering is kept that best survives a step up or down the ladder.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.settings import Setting
from kmeans_gui.engine.shared.grids.cells import MOST_CELLS, Densities, Grid, bounds_of, smallest_cluster
from kmeans_gui.engine.shared.resolution import smallest_gaps
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text

MOST_SIDE = 10_000
MIN_ROWS = Setting(
    "min_rows",
    Text("Smallest cluster"),
    Text("A group of cells with fewer rows than this counts as noise."),
    "int",
    minimum=1,
    advanced=True,
)

_RUNG = 2**0.25
_SHARES = (0.05, 0.15, 0.3, 0.45, 0.7)  # thresholds, as shares of the density around the typical row
_FULLEST = 0.75  # past this many occupied cells for each row, a grid has nothing left to count
_REGROUPING = 0.5  # extra weight on clusters that split or merge, as the shards of thin ones share much information
_UNTESTED = 0.1  # what an end of the ladder forfeits for its missing neighbour


def fewest_rows(count: int, side: object, threshold: object) -> int:
    """The default for `MIN_ROWS`. A grid and threshold that were both given are applied as they are."""
    return smallest_cluster(count) if side is None or threshold is None else 1


class Choice(NamedTuple):
    side: int  # cells along a column
    threshold: float  # in rows
    score: float


@dataclass(frozen=True)
class _Trial:
    side: int
    threshold: float
    labels: Labels
    merit: float  # that doesn't depend on its neighbours


@dataclass(frozen=True)
class Tuner:
    densities: Callable[[Grid, Floats], Densities]
    corners: bool
    shrink: int = 1  # how many of the grid's cells make one of those in `densities`, along a column

    def choose(self, points: Floats, side: int | None, threshold: float | None) -> Choice:
        """A side or threshold that is given is kept."""
        if side is not None and threshold is not None:
            return Choice(side, threshold, 0)
        bounds = bounds_of(points)
        sample = points[sampled_rows(len(points), 30_000 if points.shape[1] <= 3 else 5000)]
        weight = len(points) / len(sample)
        if side is None:
            sides = self._ladder(sample, bounds)
        else:
            sides = [max(1, math.floor(side / _RUNG)), side, math.ceil(side * _RUNG)]
        rungs = list(self._rungs(sample, bounds, sides, side is None, threshold and threshold / weight))
        scores = np.array([[trial.merit for trial in rung] for rung in rungs])
        if len(rungs) > 1:
            kept = np.array([_steadiness_of(lower, upper) for lower, upper in pairwise(rungs)])
            kept = np.vstack([kept[:1] - _UNTESTED, kept, kept[-1:] - _UNTESTED])
            scores += (kept[:-1] + kept[1:]) / 2
        rung = 1 if side is not None else int(scores.max(axis=1).argmax())
        best = rungs[rung][int(scores[rung].argmax())]
        return Choice(best.side, best.threshold * weight if threshold is None else threshold, scores[rung].max())

    def _ladder(self, points: Floats, bounds: Floats) -> list[int]:
        most = min(MOST_SIDE, int(MOST_CELLS ** (1 / points.shape[1])) // 2) // self.shrink
        # Cells narrower than the steps between whole marks would make each mark a cluster. A column of only a few
        # values, such as yes and no, is left to split the rows.
        steps = (bounds[1] - bounds[0]) / smallest_gaps(points)
        most = max(1, int(min(most, steps[steps > 3.5].min(initial=np.inf) + 1.5)))
        rungs = np.minimum(np.round(_RUNG ** np.arange(6, 55)), most)
        return [int(side) * self.shrink for side in np.unique(rungs)]

    def _rungs(
        self, points: Floats, bounds: Floats, sides: list[int], may_stop: bool, threshold: float | None
    ) -> Iterator[list[_Trial]]:
        count = len(points)
        min_rows = smallest_cluster(count)
        for number, side in enumerate(sides):
            checkpoint()
            found = self.densities(Grid.over(bounds, side), points)
            typical = float(np.median(found.values[found.cell_of_row]))
            levels = (
                [_between(found.values, share * typical) for share in _SHARES] if threshold is None else [threshold]
            )
            trials = {}
            for level in set(levels):
                clusters = found.clusters(level, self.corners, min_rows)
                covered = found.rows[clusters >= 0].sum() / count
                complexity = (clusters.max() + 1) * math.log(count) / count
                merit = covered - complexity  # coverage counts, or clusters would be pared down to their cores
                trials[level] = _Trial(side, level, clusters[found.cell_of_row], merit)
            yield [trials[level] for level in levels]
            if may_stop and number >= 2 and np.count_nonzero(found.rows) > _FULLEST * count:
                return


def _between(values: Floats, level: float) -> float:
    """A threshold that picks the same cells as `level`, clear of the values on either side."""
    below = values[values < level].max(initial=0)
    return float(below + values[values >= max(level, 1e-9)].min(initial=max(level, values.max(), 1))) / 2


def _steadiness_of(lower: list[_Trial], upper: list[_Trial]) -> list[float]:
    pairs = {(a.threshold, b.threshold): (a.labels, b.labels) for a, b in zip(lower, upper, strict=True)}
    known = {levels: _steadiness(*labels) for levels, labels in pairs.items()}
    return [known[a.threshold, b.threshold] for a, b in zip(lower, upper, strict=True)]


def _steadiness(first: Labels, second: Labels) -> float:
    """The information that two clusterings share, less that in which they differ. Shared noise is no information."""
    width = int(second.max()) + 2
    table = np.bincount((first + 1) * width + second + 1, minlength=(first.max() + 2) * width).reshape(-1, width)
    (joint, apart), (clustered_joint, clustered_apart) = _entropies(table), _entropies(table[1:, 1:])
    shared = (clustered_apart - clustered_joint) * table[1:, 1:].sum() / len(first)
    return float(shared - (2 * joint - apart) - _REGROUPING * (2 * clustered_joint - clustered_apart))


def _entropies(table: Ints) -> tuple[float, float]:
    """Of the pairs of labels, and the sum of each labelling's own."""
    return _entropy(table), _entropy(table.sum(axis=0)) + _entropy(table.sum(axis=1))


def _entropy(counts: Ints) -> float:
    shares = counts[counts > 0] / max(1, counts.sum())
    return float(-shares @ np.log(shares))
