"""The frame of the plot: grid, ticks and the names of the axes."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from kmeans_gui.text import number, tr
from kmeans_gui.ui.basics.symbols import pen, see_through
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.scatter.camera import Camera, Pair
from kmeans_gui.ui.plots.scatter.plane import ROW
from kmeans_gui.ui.plots.scatter.scene import Scene

Align = Qt.AlignmentFlag

LEGEND_LINES = 2

_LONGEST_LABEL = "000,000"
_TICK_SPACING = 64  # pixels, at least


@dataclass(frozen=True)
class Ticks:
    """A label times `factor`, plus `offset`, is the value: that keeps labels short at any magnitude."""

    values: list[float]
    labels: list[str]
    factor: float = 1
    offset: float = 0

    @classmethod
    def over(cls, span: Pair, scale: float, whole: bool = False) -> "Ticks":
        least = max(_TICK_SPACING / scale, 1.0 if whole else 0.0)
        power = math.floor(math.log10(least))
        multiple = next(multiple for multiple in (1, 2, 5, 10) if multiple * 10.0**power >= least * (1 - 1e-9))
        if multiple == 10:
            multiple, power = 1, power + 1
        step = multiple * 10.0**power
        # In units of 10 ** power, as integers, so that no label shows a rounding error.
        counts = [multiple * n for n in range(math.ceil(span[0] / step), math.floor(span[1] / step) + 1)]
        values = [count * 10.0**power for count in counts]
        base = counts[0] // 1000 * 1000 if counts and max(map(abs, counts)) >= 100_000 else 0
        for origin, shift in ((0, 0), (base, 0), (base, 3 * (power // 3)), (base, power)):
            labels = [f"{(count - origin) * 10.0 ** (power - shift):,.{max(0, shift - power)}f}" for count in counts]
            if all(len(label) <= len(_LONGEST_LABEL) for label in labels):
                break
        return cls(values, [label.replace("-", "−") for label in labels], 10.0**shift, origin * 10.0**power)

    def title(self, name: str) -> str:
        factor, offset = number(self.factor), number(self.offset, 14)
        if self.offset and self.factor != 1:
            return tr("{name} (× {factor}, counted from {offset})", name=name, factor=factor, offset=offset)
        if self.offset:
            return tr("{name} (counted from {offset})", name=name, offset=offset)
        return name if self.factor == 1 else tr("{name} (× {factor})", name=name, factor=factor)


def plot_area(width: float, height: float, font: QFont) -> QRectF:
    """The margins don't depend on the data, so that nothing shifts under the pointer."""
    metrics = QFontMetricsF(font)
    line = metrics.height()
    left = round(line + metrics.horizontalAdvance(_LONGEST_LABEL) + 10)
    top, bottom = round(LEGEND_LINES * (line + 2) + 4), round(2 * line + 12)
    return QRectF(left, top, max(1, width - left - 14), max(1, height - top - bottom))


def _ticks(scene: Scene, camera: Camera, axis: int) -> Ticks:
    return Ticks.over(camera.bounds[axis], camera.scale[axis], scene.plane.choices[axis] == ROW)


def draw_grid(painter: QPainter, scene: Scene, camera: Camera) -> None:
    area = camera.rect
    painter.setPen(pen(see_through(scene.theme.line, 0.45)))
    for value in _ticks(scene, camera, 0).values:
        x = math.floor(camera.pixel(value, camera.middle[1]).x()) + 0.5
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
    for value in _ticks(scene, camera, 1).values:
        y = math.floor(camera.pixel(camera.middle[0], value).y()) + 0.5
        painter.drawLine(QLineF(area.left(), y, area.right(), y))


def draw_axes(painter: QPainter, scene: Scene, camera: Camera) -> None:
    area, theme, metrics = camera.rect, scene.theme, QFontMetricsF(painter.font())
    line, across, up = metrics.height(), _ticks(scene, camera, 0), _ticks(scene, camera, 1)
    painter.setPen(pen(theme.line))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area.adjusted(-0.5, -0.5, 0.5, 0.5))
    painter.setPen(QColor(theme.muted))
    for value, label in zip(across.values, across.labels, strict=True):
        x = camera.pixel(value, camera.middle[1]).x()
        if x + metrics.horizontalAdvance(label) / 2 < area.right() + 14:
            painter.drawText(QRectF(x - 50, area.bottom() + 4, 100, line), Align.AlignCenter, label)
    for value, label in zip(up.values, up.labels, strict=True):
        y = camera.pixel(camera.middle[0], value).y()
        painter.drawText(QRectF(0, y - line / 2, area.left() - 6, line), Align.AlignRight, label)
    painter.setPen(QColor(theme.text))

    def write_title(name: str, ticks: Ticks, room: QRectF) -> None:
        spare = room.width() - metrics.horizontalAdvance(ticks.title(""))
        title = ticks.title(metrics.elidedText(one_line(name, 200), Qt.TextElideMode.ElideRight, spare))
        painter.drawText(room, Align.AlignCenter | Qt.TextFlag.TextSingleLine, title)

    write_title(scene.plane.x.name, across, QRectF(area.left(), area.bottom() + line + 7, area.width(), line))
    widest = max(map(metrics.horizontalAdvance, ["000", *up.labels]))
    painter.save()
    painter.translate(max(2, area.left() - widest - line - 14), area.bottom())
    painter.rotate(-90)
    write_title(scene.plane.y.name, up, QRectF(0, 0, area.height(), line))
    painter.restore()
