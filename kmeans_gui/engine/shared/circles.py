"""Drawing all that lies within some distance of a row."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.metric import EARTH_RADIUS
from kmeans_gui.engine.picture import Ellipses, Segments, Shape
from kmeans_gui.text import Text

_SIDES = 36  # of a circle on the globe
_MOST_SPOKES = 30  # from each row


def circles(data: Dataset, rows: Ints, radii: Floats, clusters: Ints | None, legend: Text) -> Shape:
    """The distance's own outline where it has one in the plot, and otherwise a line to each row that is within it."""
    at = data.points[rows]
    if data.distance.name == "euclidean":
        return Ellipses(at, radii, clusters, legend)
    if data.distance.name == "great-circle":
        corners = _on_globe(at, radii)
    elif data.distance.name == "manhattan" and at.shape[1] == 2:
        corners = at[:, None] + radii[:, None, None] * np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])
    else:
        owners, ends = _spokes(data, rows, radii)
        return Segments(at[owners], data.points[ends], None if clusters is None else clusters[owners], legend=legend)
    start, end = (ends.reshape(-1, at.shape[1]) for ends in (corners, np.roll(corners, 1, axis=1)))
    return Segments(start, end, None if clusters is None else np.repeat(clusters, corners.shape[1]), legend=legend)


def _on_globe(at: Floats, radii: Floats) -> Floats:
    turns, angles = np.linspace(0, 2 * np.pi, _SIDES, endpoint=False), radii[:, None, None] / EARTH_RADIUS
    tangents = np.linalg.svd(at[:, None]).Vh[:, 1:]
    around = np.column_stack([np.cos(turns), np.sin(turns)]) @ tangents
    corners: Floats = np.cos(angles) * at[:, None] + np.sin(angles) * EARTH_RADIUS * around
    return corners


def _spokes(data: Dataset, rows: Ints, radii: Floats) -> tuple[Ints, Ints]:
    """For each line, an index into `rows` and the row at its other end."""
    distances = data.distance.between(data.coordinates[rows], data.coordinates)
    near = [np.flatnonzero(own <= radius)[:_MOST_SPOKES] for own, radius in zip(distances, radii, strict=True)]
    return np.repeat(np.arange(len(rows)), [len(ends) for ends in near]), np.concatenate([rows[:0], *near])
