"""Between the data's units and pixels. All in doubles about the view's middle, so a large offset costs no digits."""

import math
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from kmeans_gui.engine.arrays import Floats

Pair = tuple[float, float]
Bounds = tuple[Pair, Pair]  # the lowest and highest value along each axis

_MARGIN = 0.07
_MOST_UNEQUAL = 4  # with ranges further apart than this, equal units would flatten the points to a strip
_FINEST = 1e-13  # of the distance from zero: the narrowest view that doubles can still draw
_DEEPEST_ZOOM = 1e7


@dataclass(frozen=True)
class Extent:
    """What must be in view, whatever the size of the widget."""

    middle: Pair = (50, 50)
    span: Pair = (110, 110)
    equal: bool = True  # units are as long on one axis as on the other

    @classmethod
    def around(cls, bounds: Bounds, comparable: bool = True) -> "Extent":
        """`comparable` is false where equal units would mean nothing."""
        middle = [low / 2 + high / 2 for low, high in bounds]
        spans = [high - low for low, high in bounds]
        for axis in (0, 1):
            if spans[axis] == 0:
                spans[axis] = (comparable and spans[1 - axis]) or max(abs(middle[axis]) / 5, 2)
            spans[axis] = max(spans[axis] * (1 + 2 * _MARGIN), abs(middle[axis]) * _FINEST, 1e-290)
        equal = comparable and max(spans) <= _MOST_UNEQUAL * min(spans)
        return cls((middle[0], middle[1]), (spans[0], spans[1]), equal)


@dataclass(frozen=True)
class Camera:
    area: tuple[float, float, float, float]  # left, top, width and height in pixels
    middle: Pair
    scale: Pair  # pixels to a unit

    @classmethod
    def showing(cls, extent: Extent, area: QRectF) -> "Camera":
        width, height = max(1.0, area.width()), max(1.0, area.height())
        across, up = width / extent.span[0], height / extent.span[1]
        if extent.equal:
            across = up = min(across, up)
        return cls((area.left(), area.top(), width, height), extent.middle, (across, up))

    @property
    def rect(self) -> QRectF:
        return QRectF(*self.area)

    @property
    def extent(self) -> Extent:
        span = self.area[2] / self.scale[0], self.area[3] / self.scale[1]
        return Extent(self.middle, span, self.scale[0] == self.scale[1])

    @property
    def bounds(self) -> Bounds:
        (x, y), (width, height) = self.middle, self.extent.span
        return (x - width / 2, x + width / 2), (y - height / 2, y + height / 2)

    def holds(self, bounds: Bounds) -> bool:
        return all(own[0] <= other[0] and other[1] <= own[1] for own, other in zip(self.bounds, bounds, strict=True))

    def pixels(self, xy: Floats) -> Floats:
        """For an array whose last axis is x and y."""
        left, top, width, height = self.area
        at: Floats = (xy - self.middle) * (self.scale[0], -self.scale[1]) + (left + width / 2, top + height / 2)
        return at

    def pixel(self, x: float, y: float) -> QPointF:
        return QPointF(*self.pixels(np.array([x, y])).tolist())

    def value(self, at: QPointF) -> Pair:
        offset = at - self.rect.center()
        return self.middle[0] + offset.x() / self.scale[0], self.middle[1] - offset.y() / self.scale[1]

    def bounds_of(self, box: QRectF) -> Bounds:
        (left, top), (right, bottom) = self.value(box.topLeft()), self.value(box.bottomRight())
        return (left, right), (bottom, top)

    def rounded(self, value: float, axis: int) -> float:
        """With no more digits than a pixel can tell apart."""
        return round(float(value), math.ceil(math.log10(self.scale[axis] / 2))) + 0.0

    def panned(self, by: QPointF) -> "Camera":
        return replace(self, middle=self.value(self.rect.center() - by))

    def zoomed(self, factor: float, about: QPointF, whole: Extent) -> "Camera":
        """Keeps what is under `about` in place. `whole` holds all the data, and sets the limits."""
        for span, full, middle in zip(self.extent.span, whole.span, self.middle, strict=True):
            too_close = factor > 1 and span / factor < max(full / _DEEPEST_ZOOM, abs(middle) * _FINEST)
            if too_close or (factor < 1 and span / factor > full * _DEEPEST_ZOOM):
                return self
        x, y = self.value(about)
        moved = x + (self.middle[0] - x) / factor, y + (self.middle[1] - y) / factor
        return Camera(self.area, moved, (self.scale[0] * factor, self.scale[1] * factor))
