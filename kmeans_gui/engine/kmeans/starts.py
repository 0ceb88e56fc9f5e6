"""Ways to choose the rows that a run starts from."""

import math
from dataclasses import dataclass
from functools import partial
from numbers import Integral

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset, as_centres
from kmeans_gui.engine.kernels.threads import over_chunks, rows_per_chunk
from kmeans_gui.engine.kmeans.blocks import greedy_plus_plus
from kmeans_gui.engine.kmeans.layouts import blocked_points
from kmeans_gui.engine.kmeans.seeding import add_shifted, approach, collect_distinct, column_limits, write_scores
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError


def require_distinct(data: Dataset, k: int) -> None:
    found = distinct_count(data, k)
    if found == k:
        return
    if np.abs(data.points).max(initial=0) < 1e-140 and np.ptp(data.points, axis=0).any():
        raise InputError("The values are too small to cluster, as their squares vanish. Scale the columns.")
    raise InputError(
        "There {n:is|are} only {n} distinct {n:point|points}, too few for {k} clusters. Lower k or add points.",
        n=found,
        k=k,
    )


def distinct_count(data: Dataset, most: int) -> int:
    """How many different points there are, counting no further than `most`."""

    def count() -> int:
        chosen, found, start = np.empty(most, np.int64), 0, 0
        while found < most and start < len(data):
            checkpoint()
            stop = min(len(data), start + min(2 * most + start, rows_per_chunk(most)))
            found = collect_distinct(data.coordinates, np.arange(start, stop), chosen, found)
            start = stop
        return found

    return data.memo(("distinct", most), count)


@dataclass(frozen=True, eq=False)
class Weighting:
    """A weighted value is `value * column maximum / column sum`, after a column with negatives is shifted to 0."""

    shift: Floats
    factor: Floats

    @classmethod
    def of(cls, data: Dataset) -> "Weighting":
        return data.memo("weighting", lambda: cls._fit(data.points))

    @classmethod
    def _fit(cls, points: Floats) -> "Weighting":
        count, columns = points.shape

        def limits_of(start: int, stop: int) -> Floats:
            limits = points[[start, start]].astype(np.float64)
            column_limits(points[start:stop], limits)
            return limits

        def sums_of(start: int, stop: int) -> Floats:
            sums = np.zeros((1, 3, columns))
            add_shifted(points[start:stop], shift, sums)
            return sums[0, :2]

        limits = np.concatenate(over_chunks(limits_of, count, rows_per_chunk(columns)))
        shift = -np.minimum(limits.min(axis=0), 0)
        pieces = np.concatenate(over_chunks(sums_of, count, rows_per_chunk(columns)))
        sums = np.array([math.fsum(column) or math.inf for column in pieces.T.tolist()])
        return cls(shift, (limits.max(axis=0) + shift) / sums)

    def values(self, points: Floats) -> Floats:
        return (points + self.shift) * self.factor

    def scores(self, points: Floats) -> Floats:
        scores = np.empty(len(points))
        over_chunks(
            lambda start, stop: write_scores(points[start:stop], self.shift, self.factor, scores[start:stop]),
            len(points),
            rows_per_chunk(points.shape[1]),
        )
        return scores

    def tie(self, score: float) -> float:
        """The highest score that differs from this one only by rounding."""
        return score * (1 + (len(self.factor) + 4) * 2.0**-52)


def weighted_rows(data: Dataset, k: int) -> Ints:
    """The lowest and highest scores, then each time the row farthest from those chosen; in order of score."""
    require_distinct(data, k)
    points, weighting = data.points, Weighting.of(data)
    scores = weighting.scores(points)
    lowest, highest = weighting.tie(scores.min()), scores.max()
    chosen = [_smallest(points, np.flatnonzero(scores <= lowest))]
    if k > 1 and highest > lowest:
        chosen.append(_smallest(points, np.flatnonzero((scores > lowest) & (scores >= highest / weighting.tie(1)))))
    if len(chosen) < k:
        distances = np.full(len(points), np.inf)
        for index in range(k - 1):
            work = partial(approach, points, points[[chosen[index]]].astype(np.float64), distances)
            far = np.array(over_chunks(work, len(points), rows_per_chunk(points.shape[1])))
            if index == len(chosen) - 1:
                chosen.append(_smallest(points, far[distances[far] == distances[far].max()]))
    ranks, rank = {}, -math.inf
    for row in sorted(chosen, key=lambda row: scores[row]):
        rank = ranks[row] = rank if scores[row] <= weighting.tie(rank) else scores[row]
    return np.array(sorted(chosen, key=lambda row: (ranks[row], points[row].tolist())))


def _smallest(points: Floats, rows: Ints) -> int:
    for column in range(points.shape[1]):
        if len(rows) == 1:
            break
        values = points[rows, column]
        rows = rows[values == values.min()]
    return int(rows[0])


def random_rows(data: Dataset, k: int, seed: int) -> Ints:
    """k rows that are different points."""
    require_distinct(data, k)
    generator, chosen = np.random.default_rng(seed), np.empty(k, np.int64)
    found = collect_distinct(data.coordinates, (generator.random(2 * k + 8) * len(data)).astype(np.int64), chosen, 0)
    if found < k:
        collect_distinct(data.coordinates, generator.permutation(len(data)), chosen, found)
    return chosen


def kmeans_plus_plus_rows(data: Dataset, k: int, seed: int) -> Ints:
    """Greedy k-means++: each centre is the best of a few rows, drawn by squared distance from those before."""
    require_distinct(data, k)
    blocks, candidates = blocked_points(data), 2 + int(math.log(k))
    draws, chosen = np.random.default_rng(seed).random((k, candidates)), np.empty(k, np.int64)
    distances = np.empty((candidates + 1, len(blocks), blocks.shape[2]))
    distances[-1].ravel()[: len(data)], distances[-1].ravel()[len(data) :] = np.inf, 0
    scratch = np.empty(candidates, np.int64), distances, np.full(distances.shape[:2], np.inf)
    batch = max(1, 20_000_000 // blocks.size)
    for first in range(0, k, batch):
        checkpoint()
        greedy_plus_plus(data.points, blocks, draws[first:], chosen[first : first + batch], *scratch)
    return chosen


def checked_rows(data: Dataset, rows: object, k: int) -> Ints:
    """Rows chosen by hand, counted from 0: one for each cluster, all different points."""
    listed = rows.tolist() if isinstance(rows, np.ndarray) else rows
    if not isinstance(listed, list | tuple | range) or not all(
        isinstance(row, Integral) and not isinstance(row, bool) for row in listed
    ):
        raise InputError("The start rows must be a list of whole numbers, not {value}.", value=repr(rows))
    if not listed:
        raise InputError("The start has no rows. Choose one row for each cluster.")
    if len(listed) != k:
        raise InputError(
            "The start has {n} {n:row|rows}, but k is {k}. Choose one row for each cluster.", n=len(listed), k=k
        )
    seen: dict[tuple[object, ...], int] = {}
    for row in listed:
        if not 0 <= row < len(data):
            raise InputError("Start row {row} is not among the {n:,} rows, which count from 0.", row=row, n=len(data))
        point = (*data.coordinates[row].tolist(), *(data.categories.codes[row].tolist() if data.categories else ()))
        if point in seen:
            raise InputError(
                "Start rows {first} and {second} are the same point. Choose different points.",
                first=data.row_name(seen[point]),
                second=data.row_name(row),
            )
        seen[point] = row
    return np.array(listed, np.int64)


def checked_centres(data: Dataset, given: object, k: int) -> Floats:
    """From the data's units into the scaled space."""
    centres = as_centres(given, len(data.column_names))
    if len(centres) != k:
        raise InputError(
            "The start has {n} {n:centre|centres}, but k is {k}. Give one for each cluster.", n=len(centres), k=k
        )
    return data.placed(centres)
