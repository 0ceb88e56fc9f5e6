"""The points: as pyqtgraph's spots while there are few, and painted by kernels when there are many."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import polars as pl
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem

from kmeans_gui.engine.arrays import LEFT_OUT, Bools, Floats, Ints, Labels
from kmeans_gui.ui.basics.symbols import SMALLEST_RINGED, Emphasis, blank_image, point_marker, sprite
from kmeans_gui.ui.basics.theme import LIGHT, SYMBOLS, Theme
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.captions import PixelItem
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.raster import Bytes, count_into_pixels, stamp
from kmeans_gui.ui.plots.scatter.scene import FEW_ROWS, Scene

_NONE = np.zeros(0, bool)
_PERIOD = len(LIGHT.clusters) * len(SYMBOLS)  # after this many clusters the markers repeat
_MOST_RINGED = 300  # in a crowd, more selected points than this are shown by fading the others
_MOST_PILES = 400  # a crowd on no more pixels than this may be only a few places, as a survey's answers are
_SAMPLED = 1000
_OVERHANG = 16  # pixels by which a marker whose point is out of view may reach in


def marker_size(count: int, camera: Camera) -> float:
    """In pixels, for that many points in view."""
    crowding = count * 300_000 / (camera.area[2] * camera.area[3])
    steps = ((40, 13), (120, 11), (400, 9), (1200, 7), (3500, 6), (8000, 4.5), (30_000, 3), (150_000, 2))
    return next((size for most, size in steps if crowding <= most), 1)


@dataclass(frozen=True, eq=False)
class Points:
    x: Floats
    y: Floats
    labels: Labels
    theme: Theme
    changed: Bools | None = None
    selected: Bools | None = None

    @classmethod
    def of(cls, scene: Scene) -> "Points":
        plane = scene.plane
        return cls(plane.x.values, plane.y.values, scene.labels, scene.palette, scene.changed, scene.selected)

    def same_as(self, other: "Points") -> bool:
        arrays = "x", "y", "labels", "changed", "selected"
        return self.theme == other.theme and all(getattr(self, name) is getattr(other, name) for name in arrays)

    def sample(self) -> "Points":
        """So few that they need no kernel."""
        rows = slice(None, None, len(self.x) // _SAMPLED + 1)
        return Points(self.x[rows], self.y[rows], self.labels[rows], self.theme)

    def in_view(self, camera: Camera) -> Ints:
        (left, right), (bottom, top) = camera.bounds_of(
            camera.rect.adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)
        )
        return np.flatnonzero((self.x >= left) & (self.x <= right) & (self.y >= bottom) & (self.y <= top))

    def emphasis(self, rows: Ints) -> Ints:
        flags = (Emphasis.CHANGED, self.changed), (Emphasis.SELECTED, self.selected)
        return sum((flag.value * mask[rows] for flag, mask in flags if mask is not None), np.zeros(len(rows), int))

    def layer(self, camera: Camera, ratio: float) -> "Layer":
        """Safe on a worker, where it belongs unless there are few rows."""
        if len(self.x) > FEW_ROWS and (crowd := self._crowd(camera, ratio)):
            return crowd
        rows = self.in_view(camera)
        tops, copies = self._piles(rows)
        return Layer(self, camera, ratio, len(rows), tops, copies, marker_size(len(tops), camera))

    def _piles(self, rows: Ints) -> tuple[Ints, Ints]:
        """For each place, one row (an emphasised one, or else one of the commonest label) and how many lie there."""
        each = {"x": self.x[rows], "y": self.y[rows], "label": self.labels[rows], "emphasis": self.emphasis(rows)}
        alike = pl.DataFrame({**each, "row": rows}).group_by(*each).agg(pl.col("row").max(), pl.len())
        piles = alike.sort("emphasis", "len", "row").group_by("x", "y").agg(pl.col("row").last(), pl.col("len").sum())
        piles = piles.sort("row")
        return piles["row"].to_numpy(), piles["len"].to_numpy()

    def _crowd(self, camera: Camera, ratio: float) -> "Layer | None":
        """None if so few places are in view that they should be drawn one by one."""
        image = blank_image(camera.area[2], camera.area[3], ratio)
        shape = image.height(), image.width(), 4
        chosen = 0 if self.selected is None else int(np.count_nonzero(self.selected))
        selected = self.selected if self.selected is not None and chosen > _MOST_RINGED else _NONE
        changed = _NONE if self.changed is None else self.changed
        view = np.array([*camera.middle, camera.scale[0] * ratio, camera.scale[1] * ratio])
        grid = np.zeros(shape, np.uint8)
        count = count_into_pixels(self.x, self.y, self.labels, changed, selected, view, _PERIOD, grid)
        if count <= FEW_ROWS or (np.count_nonzero(grid.view(np.uint32)) <= _MOST_PILES and self._few_places(camera)):
            return None
        size = min(marker_size(count, camera), 4.5)
        # Each point hides only part of what is below it, so that a crowd still shows where it is thickest.
        through = 0.1 if size > 2 else 0.35 if size == 2 else 0.5
        opacities = (255 * (1 - through ** np.arange(256) ** 0.7)).astype(np.uint8)
        pixels = np.frombuffer(image.bits(), np.uint8).reshape(shape)
        plain = Emphasis.FADED if len(selected) else Emphasis.NONE
        stamp(grid, 0, _sprites(self.theme, size, plain, ratio), opacities, pixels)
        for emphasis, mask in ((Emphasis.CHANGED, changed), (Emphasis.SELECTED, selected)):
            if len(mask):
                look = emphasis | plain if emphasis is Emphasis.CHANGED else emphasis
                stamp(grid, emphasis.value, _sprites(self.theme, max(size, 2), look, ratio), opacities, pixels)
        ringed = np.flatnonzero(self.selected if self.selected is not None and 0 < chosen <= _MOST_RINGED else _NONE)
        return Layer(self, camera, ratio, count, ringed, np.ones(len(ringed), int), size, image)

    def _few_places(self, camera: Camera) -> bool:
        rows = self.in_view(camera)
        return pl.DataFrame({"x": self.x[rows], "y": self.y[rows]}).n_unique() <= _MOST_PILES


@dataclass(frozen=True, eq=False)
class Layer:
    """The points, made ready for one view."""

    points: Points
    camera: Camera
    ratio: float
    count: int  # of the points in view
    rows: Ints  # that are drawn one by one
    copies: Ints  # how many rows each of those stands for
    size: float
    image: QImage | None = None  # of a crowd

    def items(self, plot: Plot) -> Iterator[QGraphicsItem]:
        if self.image is not None:
            yield _Crowd(self.image, plot.placed(np.array(self.camera.bounds).T))
        if not len(self.rows):
            return
        points, emphasis = self.points, self.points.emphasis(self.rows)
        labels = np.where(points.labels[self.rows] < 0, points.labels[self.rows], points.labels[self.rows] % _PERIOD)
        sizes = np.where(emphasis & Emphasis.SELECTED, max(self.size, SMALLEST_RINGED + 1), self.size)
        order = np.argsort(2 * emphasis + (labels >= 0), kind="stable")  # the emphasised ones on top
        kinds, which = np.unique(np.column_stack([labels, sizes, emphasis])[order], axis=0, return_inverse=True)
        markers = [point_marker(points.theme, int(label), size, int(flags)) for label, size, flags in kinds.tolist()]
        yield plot.spots(np.column_stack([points.x[self.rows[order]], points.y[self.rows[order]]]), markers, which)


class _Crowd(PixelItem):
    """In another view than its own it is shifted and stretched, which serves until its successor is ready."""

    def __init__(self, image: QImage, corners: Floats) -> None:
        super().__init__()
        self._image = image
        self._box = QRectF(*corners[0], *(corners[1] - corners[0]))

    def paint_pixels(self, painter: QPainter) -> None:
        target = self.sceneTransform().mapRect(self._box)
        growth = target.size() - self._image.deviceIndependentSize()
        if abs(growth.width()) < 1 and abs(growth.height()) < 1:
            painter.drawImage(target.topLeft().toPoint(), self._image)
        elif max(target.width(), target.height()) < 30_000:
            painter.drawImage(target, self._image)


@lru_cache(32)
def _sprites(theme: Theme, size: float, emphasis: Emphasis, ratio: float) -> Bytes:
    images = [sprite(theme, label, size, emphasis.value, ratio) for label in range(LEFT_OUT, _PERIOD)]
    return np.array([np.frombuffer(each.constBits(), np.uint8).reshape(each.height(), -1, 4) for each in images])
