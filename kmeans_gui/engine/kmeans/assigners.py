"""Keeping each point with its nearest centre, and each cluster's sum, as the centres move.

All the assigners give the same labels and the same means, to the last bit; they differ only in speed.
"""

from abc import ABC, abstractmethod
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset, as_centres
from kmeans_gui.engine.kernels import exact
from kmeans_gui.engine.kernels.jit import can_wait
from kmeans_gui.engine.kernels.simd import LANES, TRANSPOSED_COLUMNS
from kmeans_gui.engine.kernels.threads import even_share, free_threads, parallel_map
from kmeans_gui.engine.kmeans import plane, relay, screen
from kmeans_gui.engine.kmeans.layouts import packed_points, plane_tree

WORK_PER_PART = 500_000  # multiply-adds; less is not worth a thread
WORK_PER_CALL = 1_000_000_000  # between chances to cancel
ROWS_PER_SUM = 96  # at least; or merging the parts' sums would rival the pass itself
FEWEST_FOR_TREE = 2000
PADDING = 8  # clusters left unused after each part's, so that threads don't write to one cache line


class Assigner(ABC):
    def __init__(self, data: Dataset, k: int, parts: int, with_sums: bool = True) -> None:
        self.points = data.points
        self.sums = np.zeros((parts, k + PADDING if with_sums else 0, 3, data.points.shape[1]))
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
        exact.add_labelled(self.points, labels, self.sums[0], self.sizes[0])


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
        super().__init__(data, k, even_share(min(wanted, count // (ROWS_PER_SUM * k))), work, with_sums)
        groups = -(-k // screen.GROUP)
        self._screen = screen.Screen(
            data.points,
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
                _aligned_lanes(screen.SCORES + groups * screen.GROUP + columns + TRANSPOSED_COLUMNS),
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


def _aligned_lanes(count: int) -> screen.Singles:
    room = np.empty((count + 2) * LANES, np.float32)
    skip = -room.__array_interface__["data"][0] // 4 % LANES
    return room[skip : skip + count * LANES].reshape(count, LANES)


def assigner_for(data: Dataset, k: int, with_sums: bool = True) -> Assigner:
    if not data.distance.straight:
        return Measured(data, k)
    if can_wait(screen.run_screen, data.points.size * k):
        return Plain(data, k)
    if data.points.shape[1] <= 2 and len(data) >= FEWEST_FOR_TREE:
        return Filtered(data, k)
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
