"""Copies of the points, laid out for the k-means kernels. Runs on the same points share them."""

import math
from functools import partial
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.arrays import Floats, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.simd import LANES, TRANSPOSED_COLUMNS
from kmeans_gui.engine.kernels.threads import even_share, over_chunks, parallel_map, rows_per_chunk
from kmeans_gui.engine.kmeans import plane, screen, wide

N = TypeVar("N", bound=np.generic)

CACHE_LINE = 64  # bytes
BLOCK_ROWS = 128
POINTS_PER_CELL = 8  # on average; crowded cells hold several times more
POINTS_PER_TREE = 12_000


def blocked_points(data: Dataset) -> Floats:
    """Blocks x columns x rows. The last block is filled up with the last row."""

    def build() -> Floats:
        count, columns = data.points.shape
        width = min(BLOCK_ROWS, -(-count // 4) * 4)
        blocks, whole = np.empty((-(-count // width), columns, width)), count // width
        blocks[:whole] = data.points[: whole * width].reshape(whole, width, columns).transpose(0, 2, 1)
        blocks[whole:] = data.points.take(np.arange(width) + whole * width, axis=0, mode="clip").T
        return blocks

    return data.memo("blocked points", build)


def frame_of(points: Floats, sample_rows: int) -> Floats:
    """An origin in each column, then a scale, by which typical points are near 1 in size."""
    sample = _sorted_sample(points, sample_rows)
    size = (sample[len(sample) * 3 // 4] - sample[len(sample) // 4]).max() or (sample[-1] - sample[0]).max() or 1.0
    return np.append(sample[len(sample) // 2], 1 / max(size, 1e-120))


def aligned(shape: tuple[int, ...], kind: type[N]) -> NDArray[N]:
    """Zeros that begin on a cache line."""
    count, size = math.prod(shape), np.dtype(kind).itemsize
    room = np.zeros(count + CACHE_LINE // size, kind)
    skip = -room.__array_interface__["data"][0] % CACHE_LINE // size
    return room[skip : skip + count].reshape(shape)


def room_for_rounded(rows: int, columns: int) -> wide.Rounded:
    return wide.Rounded(aligned((rows, -(-columns // wide.LINE) * wide.LINE), np.int16), np.zeros((3, rows)))


def room_for_centres(k: int, columns: int) -> wide.Centres:
    blocks = -(-k // LANES)
    rounded, (moved, drift) = room_for_rounded(blocks * LANES, columns), np.zeros((2, blocks * LANES), np.float32)
    rounded.facts[wide.SQUARE, k:], drift[k:] = np.inf, -np.inf
    return wide.Centres(rounded, aligned((blocks, rounded.codes.shape[1] // 2, LANES, 2), np.int16), moved, drift)


def rounded_points(points: Floats) -> tuple[Floats, wide.Rounded]:
    """A frame, and the points in it as 16-bit whole numbers."""
    frame, rounded = frame_of(points, 16), room_for_rounded(*points.shape)
    over_chunks(partial(wide.round_rows, points, frame, rounded), len(points), rows_per_chunk(points.shape[1]))
    return frame, rounded


def packed_points(points: Floats) -> tuple[Floats, screen.Singles]:
    """A frame, and the points in it as float32."""
    count, columns = points.shape
    frame, packed = frame_of(points, 64), np.empty((count + TRANSPOSED_COLUMNS, columns), np.float32)
    over_chunks(
        lambda start, stop: screen.pack(points[start:stop], frame, packed[start:]), count, rows_per_chunk(columns)
    )
    return frame, packed


def plane_tree(points: Floats) -> plane.Tree:
    count = len(points)
    order, edges = _curve_order(points)
    parts = even_share(min(16, count // POINTS_PER_TREE))
    limits = np.arange(parts + 1) * count // parts
    # A tree has fewer than two nodes for each cell that it touches.
    roots = 2 * (np.searchsorted(edges, limits.astype(np.int32)) + np.arange(parts + 1))
    room = int(roots[-1])
    tree = plane.Tree(
        order,
        np.zeros((2, count + LANES)),
        roots[:-1],
        np.empty((room, 4), np.int32),
        np.empty((room, 2, 2)),
        np.empty((room, 3, 2)),
    )

    def grow(part: int) -> None:
        stack = np.empty((plane.MOST_LEVELS, 3), np.int64)
        plane.grow(tree, points, edges, roots[part], limits[part], limits[part + 1], stack)

    parallel_map(grow, range(parts))
    return tree


def _sorted_sample(points: Floats, rows: int) -> Floats:
    """For quantiles, which outliers don't move."""
    return np.sort(points[:: 1 + len(points) // rows], axis=0).astype(np.float64)


def _curve_order(points: Floats) -> tuple[Labels, Labels]:
    """The rows by grid cell, in a counting sort, and where each cell begins."""
    count = len(points)
    grid, x_bits, y_bits = _grid(points)
    chunk = max(40_000, -(-count // 4))
    cells, order = np.empty(count, np.int32), np.empty(count, np.int32)
    places = np.zeros((-(-count // chunk), len(x_bits) * len(y_bits)), np.int32)
    over_chunks(
        lambda a, b: plane.find_cells(points[a:b], grid, x_bits, y_bits, cells[a:b], places[a // chunk]), count, chunk
    )
    edges = np.zeros(places.shape[1] + 1, np.int32)
    np.cumsum(places.sum(axis=0, dtype=np.int32), out=edges[1:])
    end = edges[1:]
    for counts in places[::-1]:
        end = np.subtract(end, counts, out=counts)
    over_chunks(lambda a, b: plane.sort_rows(cells[a:b], places[a // chunk], a, order), count, chunk)
    return order, edges


def _grid(points: Floats) -> tuple[Floats, Labels, Labels]:
    """Nearly square cells over all but the outliers, which go to the edge. Each bit halves the longer side."""
    sample = _sorted_sample(points, 1024)[:, [0, -1]]
    trim = len(sample) // 200
    spans = np.maximum(sample[-1 - trim] - sample[trim], 1e-200)
    sides = [float(spans[0]), float(spans[1]) if points.shape[1] > 1 else 0.0]
    bits = [np.zeros(1, np.int32)] * 2
    for bit in reversed(range(min(plane.MOST_LEVELS - 4, (len(points) // POINTS_PER_CELL).bit_length()))):
        axis = int(sides[1] > sides[0])
        sides[axis] /= 2
        bits[axis] = (bits[axis][:, None] + np.array([0, 1 << bit], np.int32)).ravel()
    return np.column_stack([sample[trim], [len(bits[0]), len(bits[1])] / spans]), bits[0], bits[1]
