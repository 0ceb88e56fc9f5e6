"""A grid over the points. Only the cells that hold something are ever stored, so a fine grid costs no more."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from kmeans_gui.engine.arrays import NOISE, Floats, Ints, Labels
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.shared.grids.kernels import cell_keys, join_neighbours
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

MOST_CELLS = 2**62


@dataclass(frozen=True, eq=False)
class Grid:
    low: Floats
    extent: Floats
    shape: Ints

    @classmethod
    def over(cls, bounds: Floats, side: int) -> "Grid":
        """`side` cells along each column from `bounds[0]` to `bounds[1]`, but one along a constant column."""
        span = bounds[1] - bounds[0]
        return cls(bounds[0].copy(), np.where(span > 0, span, 1.0), np.where(span > 0, side, 1).astype(np.int64))

    @property
    def size(self) -> int:
        return math.prod(self.shape.tolist())

    def keys(self, points: Floats) -> Ints:
        self.require_countable()
        keys = np.empty(len(points), np.int64)
        over_chunks(lambda a, b: cell_keys(points[a:b], self.low, self.extent, self.shape, keys[a:b]), len(points))
        return keys

    def require_countable(self) -> None:
        if self.size > MOST_CELLS:
            raise InputError(
                "{side:,} cells along each of {d} columns are too many to count. Use fewer cells or columns.",
                side=int(self.shape.max()),
                d=len(self.shape),
            )

    def places(self, keys: Ints) -> Ints:
        """Each cell's index along each column."""
        return np.stack(np.unravel_index(keys, self.shape.tolist()), axis=1)

    def keys_at(self, places: Ints) -> Ints:
        return np.asarray(np.ravel_multi_index(tuple(places.T), self.shape.tolist()), np.int64)

    def corners(self, places: Ints) -> Floats:
        """The low corners of the cells at these places."""
        corners: Floats = self.low + np.minimum(places, self.shape) * self.extent / self.shape
        return corners


def smallest_cluster(rows: int) -> int:
    """Fewer rows than this are taken for strays."""
    return 1 if rows < 10 else max(2, round(math.sqrt(rows) / 2))


def bounds_of(points: Floats) -> Floats:
    """What a grid spans. Far strays would squeeze the rest into a cell or two, so they are left to the edge cells."""
    return np.array([_span(column, smallest_cluster(len(points)) - 1) for column in points.T]).T.copy()


def _span(values: Floats, strays: int) -> tuple[float, float]:
    ordered = np.partition(values, strays)
    least, low = ordered[: strays + 1].min(), ordered[strays]
    ordered.partition(-1 - strays)
    high, most = ordered[-1 - strays], ordered[-1 - strays :].max()
    reach = high - low or math.inf
    return max(least, low - reach), min(most, high + reach)


def grouped(keys: Ints, size: int) -> tuple[Ints, Ints]:
    """The distinct keys, rising, and each key's index among them. All are below `size`."""
    if size > 16 * len(keys):
        return np.unique(keys, return_inverse=True)
    present = np.zeros(size, bool)
    present[keys] = True
    distinct = np.flatnonzero(present)
    index = np.empty(size, np.int64)
    index[distinct] = np.arange(len(distinct))
    return distinct, index[keys]


def summed(groups: Ints, values: Floats, count: int = 0) -> Floats:
    return np.asarray(np.bincount(groups, values, count), np.float64)


@cache
def _offsets(columns: int, corners: bool) -> Ints:
    """To half of a cell's neighbours; the other half reach it."""
    if not corners:
        return np.eye(columns, dtype=np.int64)
    return np.array([offset for offset in product((-1, 0, 1), repeat=columns) if offset > (0,) * columns], np.int64)


def connected(grid: Grid, keys: Ints, rows: Ints, corners: bool, min_rows: int) -> Labels:
    """The cluster of each of the rising `keys`, which hold `rows` rows: largest first, and NOISE if under `min_rows`.

    Cells are joined by a shared face, or with `corners` by any touch.
    """
    parents, places, offsets = np.arange(len(keys)), grid.places(keys), _offsets(len(grid.shape), corners)
    batch = 1 + 10_000_000 // (1 + len(keys))
    for first in range(0, len(offsets), batch):
        checkpoint()
        join_neighbours(keys, places, grid.shape, offsets[first : first + batch], parents)
    sizes = np.bincount(parents, rows, len(keys))
    roots = np.flatnonzero(sizes >= min_rows)
    numbers = np.full(len(keys), NOISE, np.int32)
    numbers[roots[np.argsort(-sizes[roots], kind="stable")]] = np.arange(len(roots))
    return numbers[parents]


@dataclass(frozen=True, eq=False)
class Densities:
    """A density for each cell that has one, in rows, and the cell of each row."""

    grid: Grid
    keys: Ints
    values: Floats
    rows: Ints  # how many each cell holds
    cell_of_row: Ints

    @classmethod
    def counted(cls, grid: Grid, points: Floats) -> "Densities":
        keys, cell_of_row = grouped(grid.keys(points), grid.size)
        rows = np.bincount(cell_of_row)
        return cls(grid, keys, rows.astype(np.float64), rows, cell_of_row)

    def clusters(self, threshold: float, corners: bool, min_rows: int) -> Labels:
        """For each cell: connected groups of the cells whose density reaches the threshold."""
        dense = self.values >= threshold
        clusters = np.full(len(self.keys), NOISE, np.int32)
        clusters[dense] = connected(self.grid, self.keys[dense], self.rows[dense], corners, min_rows)
        return clusters
