"""Keeping each point with its nearest centre, and each cluster's sum, as the centres move.

All the assigners give the same labels and the same means, to the last bit; they differ only in speed.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Floats, Ints, Labels
from kmeans_gui.engine.dataset import FEWEST_WIDE_COLUMNS, Dataset, as_centres
from kmeans_gui.engine.kernels import exact
from kmeans_gui.engine.kernels.jit import can_wait
from kmeans_gui.engine.kernels.simd import LANES, TRANSPOSED_COLUMNS
from kmeans_gui.engine.kernels.tallies import cluster_sizes
from kmeans_gui.engine.kernels.threads import even_share, free_threads, over_chunks, parallel_map
from kmeans_gui.engine.kmeans import plane, regrouping, relay, screen, wide
from kmeans_gui.engine.kmeans.coreset import Coreset, counts_of
from kmeans_gui.engine.kmeans.layouts import aligned, packed_points, plane_tree, room_for_centres, rounded_points

T = TypeVar("T")

WORK_PER_PART = 500_000  # multiply-adds; less is not worth a thread
WORK_PER_CALL = 1_000_000_000  # between chances to cancel
WORK_PER_TASK = 20_000_000  # the same, where tasks go back to Python anyway
ROWS_PER_SUM = 96  # at least; or merging the parts' sums would rival the pass itself
ROWS_PER_THREAD = 4000  # so many are worth sums of their own, whatever k is
FEWEST_FOR_TREE = 2000
FEWEST_WIDE_PRODUCTS = 2048  # columns x k; with fewer, bounds cost more than they save
MOST_BOUNDS = 2**25
PADDING = 8  # clusters left unused after each part's, so that threads don't write to one cache line


class Assigner(ABC):
    def __init__(self, data: Dataset, k: int, parts: int, with_sums: bool = True) -> None:
        self.points, self.counts = data.points, counts_of(data)
        shape = parts, k + PADDING if with_sums else 0, 3, data.points.shape[1]
        self.sums = aligned(shape, np.float64)
        self.sizes: Ints = np.zeros((parts, k + PADDING), np.int64)

    @abstractmethod
    def advance(self, centres: Floats, most_passes: int, few_changes: int) -> tuple[Floats, int, int]:
        """Assign, then maybe move and assign again, as long as more than `few_changes` points change cluster.

        Returns the centres of the last pass, the number of passes, and how many points the last one changed.
        """

    @abstractmethod
    def labels(self) -> Labels: ...

    @abstractmethod
    def adopt(self, labels: Labels) -> None:
        """Take these labels, and add up the sums afresh."""

    def write_means(self, means: Floats) -> int:
        return exact.write_means(self.sums, self.sizes, means)

    def _add_up(self, labels: Labels) -> None:
        self.sums[:] = self.sizes[:] = 0
        exact.add_labelled(self.points, self.counts, labels, self.sums[0], self.sizes[0])


class Plain(Assigner):
    """Every distance, by twin kernels: for tables so small that loading numba would take longer."""

    def __init__(self, data: Dataset, k: int) -> None:
        super().__init__(data, k, 1)
        self._labels = np.full(len(data), UNASSIGNED, np.int32)

    def advance(self, centres: Floats, most_passes: int, few_changes: int) -> tuple[Floats, int, int]:
        return centres, 1, exact.plain_pass(self.points, centres, self._labels, self.sums[0], self.sizes[0])

    def labels(self) -> Labels:
        return self._labels

    def adopt(self, labels: Labels) -> None:
        self._labels = labels
        self._add_up(labels)


class Measured(Plain):
    """Every distance, where that is not a straight line."""

    def __init__(self, data: Dataset, k: int) -> None:
        super().__init__(data, k)
        self._distance = data.distance

    def advance(self, centres: Floats, most_passes: int, few_changes: int) -> tuple[Floats, int, int]:
        before = self._labels
        self.adopt(self._distance.nearest(self.points, centres)[0])
        return centres, 1, int(np.count_nonzero(before != self._labels))


class _Relayed(Assigner):
    """Runs its passes in a relay of threads."""

    def __init__(self, data: Dataset, k: int, parts: int, work: int, with_sums: bool) -> None:
        super().__init__(data, k, parts, with_sums)
        self._threads = 1 if parts == 1 else min(parts, free_threads())
        self._most_parts = 1 + WORK_PER_CALL * parts // work
        self._centres: Floats | None = None

    @abstractmethod
    def _take_part(self, state: relay.Relay, thread: int) -> None: ...

    def advance(self, centres: Floats, most_passes: int, few_changes: int) -> tuple[Floats, int, int]:
        board = np.zeros(relay.FINISHED + 1, np.int64)
        board[: relay.FEW_CHANGES + 1] = len(self.sums), most_passes, few_changes
        before = centres if self._centres is None else self._centres
        state = relay.Relay(board, before.copy(), centres.copy(), self.sums, self.sizes)
        while not board[relay.FINISHED]:
            parallel_map(partial(self._take_part, state), range(self._threads))
        self._centres = state.centres
        return state.centres, int(board[relay.PASSES]), int(board[relay.CHANGED])


class Screened(_Relayed):
    """A float32 screen with Hamerly's bounds: for any number of columns."""

    def __init__(self, data: Dataset, k: int, with_sums: bool = True) -> None:
        count, columns = data.points.shape
        work = count * (columns + 8) * (k + 8)
        wanted = min(16, work // WORK_PER_PART) if work < 4 * WORK_PER_CALL else 256
        most = max(count // (ROWS_PER_SUM * k), min(count // ROWS_PER_THREAD, free_threads()))
        super().__init__(data, k, even_share(min(wanted, most)), work, with_sums)
        groups = -(-k // screen.GROUP)
        self._screen = screen.Screen(
            data.points,
            self.counts,
            *data.memo("packed points", lambda: packed_points(data.points)),
            np.full(count + LANES, UNASSIGNED, np.int32),
            np.full(count + LANES, -np.inf, np.float32),
            np.zeros(k - UNASSIGNED, np.float32)[-UNASSIGNED:],  # looked up, unchecked, by every label
            np.empty((groups, columns + 1, screen.GROUP), np.float32),
        )
        self._scratch = [
            screen.Scratch(
                np.empty(screen.BATCH, np.int64),
                np.empty(screen.BATCH + 3 * LANES, np.int64),
                np.empty(screen.BATCH, np.int64),
                aligned((screen.SCORES + groups * screen.GROUP + columns + TRANSPOSED_COLUMNS + 1, LANES), np.float32),
            )
            for _ in range(self._threads)
        ]

    def _take_part(self, state: relay.Relay, thread: int) -> None:
        screen.run_screen(self._screen, state, self._scratch[thread], self._most_parts)

    def labels(self) -> Labels:
        return self._screen.labels[:-LANES]

    def adopt(self, labels: Labels) -> None:
        self._screen.labels[:-LANES] = labels
        self._screen.due[:] = -np.inf
        self._add_up(labels)


class Filtered(_Relayed):
    """A tree of boxes: for many points in one or two columns."""

    def __init__(self, data: Dataset, k: int) -> None:
        self._tree = data.memo("plane tree", lambda: plane_tree(data.points))
        super().__init__(data, k, len(self._tree.roots), len(data) * (k + 8), True)
        self._owners = plane.Owners(np.empty(len(self._tree.nodes), np.int32), np.empty(len(data) + LANES, np.int32))
        self._owners.of_nodes[self._tree.roots] = UNASSIGNED
        self._scratch = [
            plane.Scratch(np.empty((plane.MOST_LEVELS, k, 3)), np.empty(plane.MOST_LEVELS, np.int64), np.empty(LANES))
            for _ in range(self._threads)
        ]

    def _take_part(self, state: relay.Relay, thread: int) -> None:
        plane.run_filter(self._tree, self._owners, state, self._scratch[thread], self._most_parts)

    def labels(self) -> Labels:
        labels = np.empty(len(self.points), np.int32)
        for root in self._tree.roots:  # on one thread, as the parts' rows are interleaved
            plane.write_labels(self._tree, self._owners, root, labels)
        return labels

    def adopt(self, labels: Labels) -> None:
        self._owners.of_nodes[:] = plane.MIXED
        self._owners.of_points[:-LANES] = labels[self._tree.order]
        self._add_up(labels)


class Bounded(Assigner):
    """Elkan's bounds over rounded copies: for many columns.

    The sums are so large that there is one set of them, so threads share a pass by rows, and then by clusters.
    """

    def __init__(self, data: Dataset, k: int, with_sums: bool = True) -> None:
        super().__init__(data, k, 1, with_sums)
        count, columns = data.points.shape
        frame, self._points = data.memo("rounded points", lambda: rounded_points(data.points))
        self._k, self._centres = k, room_for_centres(k, columns)
        lower, upper = aligned((count, len(self._centres.drift)), np.float32), np.full(count, wide.FAR, np.float32)
        self._bounds = wide.Bounds(frame, lower, upper, np.zeros(count, np.int32))
        self._labels = np.full(count, UNASSIGNED, np.int32)  # those that the sums are of
        self._last: Floats | None = None

    def advance(self, centres: Floats, most_passes: int, few_changes: int) -> tuple[Floats, int, int]:
        old, self._last = centres if self._last is None else self._last, centres
        _share(partial(wide.aim, self._centres, self._bounds.frame, old, centres), self._k, 4 * centres.size)

        def assign(start: int, stop: int) -> None:
            rows, listed = np.arange(start, stop), np.empty(wide.BATCH + 2 * wide.TOGETHER, np.int64)
            wide.assign_rows(self.points, self._points, centres, self._centres, self._bounds, rows, listed)

        _share(assign, len(self.points), self.points.size * len(self._centres.blocks) // 2)
        return centres, 1, self._regroup()

    def write_means(self, means: Floats) -> int:
        def write(start: int, stop: int) -> int:
            return exact.write_means(self.sums[:, start:stop], self.sizes[:, start:stop], means[start:stop])

        return max(_share(write, len(means), 16 * means.size))

    def labels(self) -> Labels:
        return self._labels

    def adopt(self, labels: Labels) -> None:
        self._bounds.upper[labels != self._bounds.labels] = wide.FAR
        self._bounds.labels[:] = labels
        self._labels = np.full_like(labels, UNASSIGNED)
        self.sums[:] = self.sizes[:] = 0
        self._regroup()

    def _regroup(self) -> int:
        """Returns how many points changed cluster."""
        before, labels = self._labels, self._bounds.labels.copy()
        self._labels = labels
        rows, k = np.flatnonzero(labels != before), self._k
        if self.sums.size:
            edges = np.append(0, np.cumsum(cluster_sizes(before[rows], k) + cluster_sizes(labels[rows], k)))
            changes = np.empty((edges[-1], 3), np.int64)
            regrouping.list_changes(before, labels, self.counts, edges.copy(), changes)

            def apply(start: int, stop: int) -> None:
                regrouping.apply_changes(self.points, changes[edges[start] : edges[stop]], self.sums[0], self.sizes[0])

            _share(apply, k, 4 * len(changes) * self.points.shape[1])
        return len(rows)


def _share(task: Callable[[int, int], T], count: int, work: int) -> list[T]:
    """`task(start, stop)`, in as many parts as the work is worth."""
    parts = even_share(min(work // WORK_PER_PART, max(8 * free_threads(), work // WORK_PER_TASK)))
    return over_chunks(task, count, -(-count // parts))


def assigner_for(data: Dataset, k: int, with_sums: bool = True) -> Assigner:
    columns = data.points.shape[1]
    if not isinstance(data, Coreset):  # these count each row once
        if not data.distance.straight:
            return Measured(data, k)
        if can_wait(screen.run_screen, data.points.size * k):
            return Plain(data, k)
        if columns <= 2 and len(data) >= FEWEST_FOR_TREE:
            return Filtered(data, k)
    bounds_fit = k <= 2 * columns or k * len(data) <= MOST_BOUNDS  # in the room that the points take, or in little
    if columns >= FEWEST_WIDE_COLUMNS and k * columns >= FEWEST_WIDE_PRODUCTS and bounds_fit:
        return Bounded(data, k, with_sums)
    return Screened(data, k, with_sums)


def labels_for(data: Dataset, centres: Floats) -> Labels:
    assigner = assigner_for(data, len(centres), with_sums=False)
    assigner.advance(centres, 1, 0)
    return assigner.labels()


def nearest(points: Floats, centres: Floats) -> Labels:
    """Each point's nearest centre; a tie goes to the lower number."""
    if not np.size(points):
        return np.zeros(len(points), np.int32)
    data = Dataset.of(points)
    return labels_for(data, as_centres(centres, data.points.shape[1]))
