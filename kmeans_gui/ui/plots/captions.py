"""Words on a plot, each where it covers nothing."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.ui.plots.faults import called_by_qt

_SPOTS_ON_A_LINE = 200

Caption = tuple[QRectF, str, QColor | str]  # a box in the widget's pixels, and what is written in it


def one_line(text: object, longest: int = 24) -> str:
    """Also without control characters, which an SVG file can't hold."""
    words = str(text)[: 4 * longest]
    if not words.isprintable():
        words = "".join(c if c.isprintable() else " " for c in words)
    words = " ".join(words.split())
    return words if len(words) <= longest else words[: longest - 1] + "…"


class PixelItem(pg.GraphicsObject):
    """Paints anywhere in the view box, in the widget's pixels."""

    @called_by_qt(QRectF())
    def boundingRect(self) -> QRectF:
        box = self.getViewBox()
        return QRectF(box.viewRect()) if isinstance(box, pg.ViewBox) else QRectF()

    @called_by_qt(None)
    def paint(self, painter: QPainter, *_: object) -> None:
        # Not by an inverse, whose rounding would leave a scale of nearly 1, and blur the text.
        painter.resetTransform()
        self.paint_pixels(painter)

    def paint_pixels(self, painter: QPainter) -> None:
        raise NotImplementedError


class Captions(PixelItem):
    """One item for them all: a `TextItem` for each of a hundred names would take longer than a step."""

    def __init__(self, captions: Sequence[Caption], font: QFont) -> None:
        super().__init__()
        self.captions, self._font = captions, font

    def paint_pixels(self, painter: QPainter) -> None:
        painter.setFont(self._font)
        for box, text, colour in self.captions:
            painter.setPen(QColor(colour))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


class Room:
    """An area, and what in it must not be covered."""

    def __init__(self, area: QRectF) -> None:
        self._area = area
        self._taken = np.zeros((0, 4))

    def keep_clear(self, spots: Floats, radius: float) -> None:
        self._taken = np.vstack([self._taken, np.hstack([spots - radius, spots + radius])])

    def keep_line_clear(self, line: QLineF) -> None:
        self.keep_clear(np.linspace((line.x1(), line.y1()), (line.x2(), line.y2()), _SPOTS_ON_A_LINE), 0)

    def write(
        self, at: QPointF, text: str, font: QFont, colour: str, gaps: Sequence[float], above: bool = False
    ) -> list[Caption]:
        """The caption, if there is room for it."""
        metrics = QFontMetricsF(font)
        box = self.take_beside(at, QSizeF(metrics.horizontalAdvance(text), 0.9 * metrics.height()), gaps, above)
        return [(box, text, colour)] if box and text else []

    def take_beside(self, at: QPointF, size: QSizeF, gaps: Sequence[float], above: bool = False) -> QRectF | None:
        """On the first free side, or only above, at the first gap that has room."""
        width, height = size.width(), size.height()
        for gap in gaps:
            beside = (gap, -height / 2), (-gap - width, -height / 2), (-width / 2, -gap - height), (-width / 2, gap)
            corners = (gap, -height), (-gap - width, 0), (gap, 0), (-gap - width, -height)
            for left, top in beside[2:3] if above else (*beside, *corners):
                box = QRectF(at + QPointF(left, top), size)
                edges = box.left(), box.top(), box.right(), box.bottom()
                apart = (self._taken[:, :2] >= edges[2:]) | (self._taken[:, 2:] <= edges[:2])
                if self._area.contains(box) and apart.any(axis=1).all():
                    self._taken = np.vstack([self._taken, edges])
                    return box
        return None
