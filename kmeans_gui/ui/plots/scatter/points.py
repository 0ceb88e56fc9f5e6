"""The points: marker by marker while there are few, and through kernels when there are many."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from kmeans_gui.engine.arrays import LEFT_OUT, Bools, Floats, Ints, Labels
from kmeans_gui.ui.basics.symbols import Emphasis, blank_image, draw_marker, sprite
from kmeans_gui.ui.basics.theme import SYMBOLS, Theme
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.raster import Bytes, count_into_pixels, stamp
from kmeans_gui.ui.plots.scatter.scene import FEW_ROWS, Scene

_NONE = np.zeros(0, bool)
_MOST_RINGED = 300  # in a crowd, more selected points than this are shown by fading the others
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
        return cls(scene.plane.x.values, scene.plane.y.values, scene.labels, scene.theme, scene.changed, scene.selected)

    def same_as(self, other: "Points") -> bool:
        return all(mine is theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True))

    def sample(self) -> "Points":
        """So few that they need no kernel."""
        rows = slice(None, None, len(self.x) // _SAMPLED + 1)
        return Points(self.x[rows], self.y[rows], self.labels[rows], self.theme)

    def in_view(self, camera: Camera) -> Ints:
        (left, right), (bottom, top) = camera.bounds_of(
            camera.rect.adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)
        )
        return np.flatnonzero((self.x >= left) & (self.x <= right) & (self.y >= bottom) & (self.y <= top))

    def draw_as_shapes(self, painter: QPainter, camera: Camera, rows: Ints) -> None:
        """For vector output."""
        size = marker_size(len(rows), camera)
        for x, y, label, emphasis in self._markers(camera, rows):
            draw_marker(painter, self.theme, QPointF(x, y), label, size, emphasis)

    def layer(self, camera: Camera, ratio: float) -> "Layer":
        """Safe on a worker, where it belongs unless there are few rows."""
        image = blank_image(camera.area[2], camera.area[3], ratio)
        if len(self.x) > FEW_ROWS and (count := self._rasterise(image, camera)):
            return Layer(self, camera, image, count)
        rows = self.in_view(camera)
        self._draw_sprites(image, camera, rows, marker_size(len(rows), camera))
        return Layer(self, camera, image, len(rows))

    def _markers(self, camera: Camera, rows: Ints) -> list[tuple[float, float, int, int]]:
        """With the emphasised ones last, on top."""
        emphasis = np.zeros(len(rows), int)
        for flag, mask in ((Emphasis.CHANGED, self.changed), (Emphasis.SELECTED, self.selected)):
            if mask is not None:
                emphasis += flag.value * mask[rows]
        order = np.argsort(2 * emphasis + (self.labels[rows] >= 0), kind="stable")
        rows = rows[order]
        x, y = camera.pixels(np.column_stack([self.x[rows], self.y[rows]])).T.tolist()
        labels = np.where(self.labels[rows] < 0, self.labels[rows], self.labels[rows] % _period(self.theme))
        return list(zip(x, y, labels.tolist(), emphasis[order].tolist(), strict=True))

    def _draw_sprites(self, image: QImage, camera: Camera, rows: Ints, size: float) -> None:
        ratio, left, top = image.devicePixelRatio(), camera.area[0], camera.area[1]
        made: dict[tuple[int, int], tuple[QImage, float]] = {}
        with QPainter(image) as painter:
            for x, y, label, emphasis in self._markers(camera, rows):
                if (label, emphasis) not in made:
                    marker = sprite(self.theme, label, max(size, 6) if emphasis & 2 else size, emphasis, ratio)
                    made[label, emphasis] = marker, marker.width() / ratio / 2
                marker, half = made[label, emphasis]
                painter.drawImage(QPointF(x - left - half, y - top - half), marker)

    def _rasterise(self, image: QImage, camera: Camera) -> int:
        """The number of points painted; none if there are so few in view that they should be drawn one by one."""
        ratio, shape = image.devicePixelRatio(), (image.height(), image.width(), 4)
        chosen = 0 if self.selected is None else int(np.count_nonzero(self.selected))
        selected = self.selected if self.selected is not None and chosen > _MOST_RINGED else _NONE
        changed = _NONE if self.changed is None else self.changed
        view = np.array([*camera.middle, camera.scale[0] * ratio, camera.scale[1] * ratio])
        grid = np.zeros(shape, np.uint8)
        count = count_into_pixels(self.x, self.y, self.labels, changed, selected, view, _period(self.theme), grid)
        if count <= FEW_ROWS:
            return 0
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
        if self.selected is not None and 0 < chosen <= _MOST_RINGED:
            rows = np.flatnonzero(self.selected)
            self._draw_sprites(image, camera, np.intersect1d(rows, self.in_view(camera), assume_unique=True), 7)
        return count


@dataclass(frozen=True, eq=False)
class Layer:
    points: Points
    camera: Camera
    image: QImage
    count: int  # of the points in view

    def draw(self, painter: QPainter, camera: Camera) -> None:
        """Under another camera it is shifted and stretched, which serves until its successor is ready."""
        if camera == self.camera:
            painter.drawImage(camera.rect.topLeft(), self.image)
            return
        (left, right), (bottom, top) = self.camera.bounds
        target = QRectF(camera.pixel(left, top), camera.pixel(right, bottom))
        if target.intersects(camera.rect) and max(target.width(), target.height()) < 30_000:
            painter.drawImage(target, self.image)


def _period(theme: Theme) -> int:
    """After this many clusters the markers repeat."""
    return len(theme.clusters) * len(SYMBOLS)


@lru_cache(32)
def _sprites(theme: Theme, size: float, emphasis: Emphasis, ratio: float) -> Bytes:
    images = [sprite(theme, label, size, emphasis.value, ratio) for label in range(LEFT_OUT, _period(theme))]
    return np.array([np.frombuffer(each.constBits(), np.uint8).reshape(each.height(), -1, 4) for each in images])
