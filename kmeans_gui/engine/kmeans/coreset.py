"""A few rows that stand for a large table, so that any centres have nearly the same SSE on both.

Rows far from their centre, and those of small clusters, are the likelier to be drawn, and each stands for fewer. A
uniform sample would miss the outliers and rare groups on which the SSE may hang.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import EUCLIDEAN
from kmeans_gui.engine.kernels.exact import ONE_EACH
from kmeans_gui.engine.kernels.jit import bare_kernel
from kmeans_gui.engine.kernels.tallies import cluster_sizes, squared_distances_to_own

FEWEST_ROWS, MOST_ROWS = 10_000, 40_000
ONE_ROW_IN = 16
ROWS_PER_CLUSTER = 100  # on average, at least
MIXER = np.uint64(0x9E3779B97F4A7C15)  # odd, so that a product's high bits depend on all the bits of a number


@dataclass(frozen=True, eq=False)
class Coreset(Dataset):
    counts: Ints = field(kw_only=True)  # how many rows each stands for


def counts_of(data: Dataset) -> Ints:
    return data.counts if isinstance(data, Coreset) else ONE_EACH


def coreset_size(rows: int, k: int) -> int | None:
    """None where the table is too small to gain by one."""
    size = max(FEWEST_ROWS, ROWS_PER_CLUSTER * k, min(rows // ONE_ROW_IN, MOST_ROWS))
    return size if rows > 2 * size else None


def coreset(data: Dataset, labels: Labels, centres: Floats, size: int) -> Coreset:
    """About `size` rows: half are drawn by their squared distance, and half evenly from the clusters."""
    squares, k = squared_distances_to_own(data.points, labels, centres), len(centres)
    shares = size / 2 / k / np.maximum(cluster_sizes(labels, k), 1)
    counts = np.empty(len(data), np.int32)
    _write_counts(squares, squares.sum() / (size / 2), labels, shares, counts)
    row_mask = (1 << len(data).bit_length()) - 1
    order, drawn = squares.view(np.uint64), np.empty(len(data), np.int64)
    _write_keys(order, row_mask)
    order.sort()
    rows = drawn[: _draw(order, row_mask, counts, drawn)]
    distance = data.distance if data.distance.straight else EUCLIDEAN
    points, kept = data.points.take(rows, axis=0).astype(np.float64, copy=False), counts[rows].astype(np.int64)
    return Coreset(points, data.scaling, data.column_names, distance=distance, counts=kept)


@bare_kernel
def _write_counts(squares: Floats, square_per_draw: float, labels: Labels, shares: Floats, counts: Labels) -> None:
    """A row that has one chance in n of being drawn stands for n."""
    for row in range(len(squares)):
        chance = squares[row] / square_per_draw + shares[np.uint32(labels[row])]
        counts[row] = max(1, int(1 / chance + 0.5))


@bare_kernel
def _write_keys(bits: NDArray[np.uint64], row_mask: int) -> None:
    """Scramble each distance's bits, and end them with its row. Sorted, they shuffle a table alike from any order."""
    for row in range(len(bits)):
        bits[row] = (bits[row] * MIXER) & ~np.uint64(row_mask) | np.uint64(row)


@bare_kernel
def _draw(keys: NDArray[np.uint64], row_mask: int, counts: Labels, drawn: Ints) -> int:
    """Take a row each time that the chances add up to another whole one, and return how many were taken."""
    taken, chances = 0, 0.5
    for key in keys:
        row = key & np.uint64(row_mask)
        drawn[np.uint64(taken)] = row
        chances += 1 / counts[row]
        taken = int(chances)
    return taken
