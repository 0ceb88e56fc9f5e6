"""Neighbour searches, each by the route that suits the table. Runs on the same points share the tree.

Every length is in the units of the data's own distance.
"""

from collections.abc import Callable

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.boruvka import spanning_links
from kmeans_gui.engine.kernels.kdtree import Tree, build_tree
from kmeans_gui.engine.kernels.metric import Metric, measure_table
from kmeans_gui.engine.kernels.neighbours import squared_k_distances
from kmeans_gui.engine.kernels.pacing import slice_work
from kmeans_gui.engine.kernels.reachability import Ordering, order_by_reachability
from kmeans_gui.engine.kernels.spanning import visit_nearest
from kmeans_gui.engine.kernels.threads import over_chunks_reporting

_WIDE = 16  # columns, in which a k-d tree rules out few pairs
_MOST_PAIRED_ROWS = 30_000  # a bit for each pair is then 113 MB
_CELLS_AT_ONCE = 2**18


def tree_of(data: Dataset) -> Tree:
    return data.memo("k-d tree", lambda: build_tree(data.points))


def metric_of(data: Dataset) -> Metric:
    return data.memo("metric", lambda: data.distance.metric(data.coordinates))


def is_wide(data: Dataset) -> bool:
    """Whether a quick pass over all pairs beats searches in the tree."""
    return data.points.shape[1] >= _WIDE and len(data) <= _MOST_PAIRED_ROWS


def over_distances(data: Dataset, rows: Ints, summarise: Callable[[Floats], np.ndarray]) -> np.ndarray:
    """A figure for each of `rows`, from tables of the distances from a few of them to all rows."""
    metric = metric_of(data)

    def work(start: int, stop: int) -> np.ndarray:
        table = np.empty((stop - start, len(data)))
        measure_table(metric, rows[start:stop], table)
        return summarise(table)

    cells = min(_CELLS_AT_ONCE, slice_work(len(metric.columns)))
    return np.concatenate(over_chunks_reporting(work, len(rows), max(1, cells // len(data))))


def kth_distances(data: Dataset, k: int, sample: Ints) -> Floats:
    """From a sample of the rows to their k-th nearest, counting themselves."""
    if not data.distance.straight:
        return over_distances(data, sample, lambda table: np.partition(table, k - 1)[:, k - 1].copy())
    return data.distance.from_chords(np.sqrt(squared_k_distances(tree_of(data), k, sample)))


def core_distances(data: Dataset, min_points: int) -> Floats:
    """By row, the radius that holds `min_points` rows. There must be at least that many."""
    if data.distance.straight:
        return data.distance.from_chords(np.sqrt(tree_of(data).by_row(_squared_cores(data, min_points))))
    if min_points == 1:
        return np.zeros(len(data))
    return data.memo(("cores", min_points), lambda: kth_distances(data, min_points, np.arange(len(data))))


def _squared_cores(data: Dataset, min_points: int) -> Floats:
    """By place in the tree."""
    if min_points == 1:
        return np.zeros(len(data))
    places = np.arange(len(data))
    return data.memo(("squared cores", min_points), lambda: squared_k_distances(tree_of(data), min_points, places))


def ordering_of(data: Dataset, min_points: int) -> Ordering:
    """The order of OPTICS's visits."""

    def build() -> Ordering:
        if not data.distance.straight:
            core = core_distances(data, min_points)
            rows, reachability, sources = visit_nearest(metric_of(data), core, np.zeros(len(data)))
            return Ordering(rows, reachability, sources, core[rows])
        rows, reachability, sources, core = order_by_reachability(tree_of(data), _squared_cores(data, min_points))
        return Ordering(rows, data.distance.from_chords(reachability), sources, data.distance.from_chords(core))

    return data.memo(("reachability", min_points), build)


def shortest_links(data: Dataset, min_points: int = 1) -> tuple[Ints, Floats]:
    """The minimum spanning tree: pairs of rows and their distances, shortest first.

    A link counts as at least the core distance of either end, which is HDBSCAN's mutual reachability.
    """

    def build() -> tuple[Ints, Floats]:
        if is_wide(data) or not data.distance.straight:
            core = core_distances(data, min_points)
            rows, reach, sources = visit_nearest(metric_of(data), core, core)
            pairs, lengths = np.column_stack([sources, rows])[1:], reach[1:]
        else:
            pairs, chords = spanning_links(tree_of(data), _squared_cores(data, min_points))
            lengths = data.distance.from_chords(chords)
        order = _rising(lengths)
        return pairs.take(order, axis=0), lengths[order]

    return data.memo(("spanning tree", min_points), build)


def _rising(values: Floats) -> Ints:
    """A stable order, and so the same on any processor, by two of numpy's much quicker unstable sorts."""
    order = np.argsort(values)
    rising = values[order]
    ranks = np.cumsum(np.diff(rising, prepend=rising[:1]) > 0)
    stable: Ints = np.sort(ranks << 32 | order) & (2**32 - 1)
    return stable
