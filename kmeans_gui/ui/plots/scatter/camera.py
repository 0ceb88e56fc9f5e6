"""Where the view box is looking, as a plain value that hit tests and workers can use."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.ui.plots.base import Bounds, Pair, Plot

FINEST = 1e-13  # of the distance from zero: the narrowest view that doubles can still draw

_MARGIN = 0.07
_MOST_UNEQUAL = 4  # with ranges further apart than this, equal units would flatten the points to a strip


@dataclass(frozen=True)
class Extent:
    """What must be in view, whatever the size of the widget."""

    middle: Pair = (50, 50)
    span: Pair = (110, 110)
    equal: bool = True  # units are as long on one axis as on the other

    @classmethod
    def around(cls, bounds: Bounds, one_unit: bool) -> "Extent":
        middle = [low / 2 + high / 2 for low, high in bounds]
        spans = [high - low for low, high in bounds]
        for axis in (0, 1):
            if spans[axis] == 0:
                spans[axis] = (one_unit and spans[1 - axis]) or max(abs(middle[axis]) / 5, 2)
            spans[axis] = max(spans[axis] * (1 + 2 * _MARGIN), abs(middle[axis]) * FINEST, 1e-290)
        equal = one_unit and max(spans) <= _MOST_UNEQUAL * min(spans)
        return cls((middle[0], middle[1]), (spans[0], spans[1]), equal)

    @property
    def bounds(self) -> Bounds:
        (x, y), (width, height) = self.middle, self.span
        return (x - width / 2, x + width / 2), (y - height / 2, y + height / 2)


@dataclass(frozen=True)
class Camera:
    area: tuple[float, float, float, float]  # left, top, width and height in pixels
    middle: Pair
    scale: Pair  # pixels to a unit

    @classmethod
    def of(cls, plot: Plot) -> "Camera":
        area, (across, up), ((left, right), (bottom, top)) = plot.area, plot.axes, plot.box.viewRange()
        width, height = max(1.0, area.width()), max(1.0, area.height())
        middle = across.origin + across.unit * (left + right) / 2, up.origin + up.unit * (bottom + top) / 2
        scale = width / (right - left) / across.unit, height / (top - bottom) / up.unit
        return cls((area.left(), area.top(), width, height), middle, scale)

    @property
    def rect(self) -> QRectF:
        return QRectF(*self.area)

    @property
    def bounds(self) -> Bounds:
        return self.bounds_of(self.rect)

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

    def rounded(self, value: float, axis: int, stretch: float = 1) -> float:
        """With no more digits than a pixel can tell apart, where `stretch` of its units go to one of the axis."""
        return round(float(value), math.ceil(math.log10(self.scale[axis] / stretch / 2))) + 0.0
