"""The title and the legend, in lines above the plot, where they hide nothing."""

from collections.abc import Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.symbols import Marker, paint_marker
from kmeans_gui.ui.basics.theme import LIGHT, Theme
from kmeans_gui.ui.plots.faults import called_by_qt

_FEWEST_KEPT = 5
_DESIGN_LINE = 16  # the height of the text for which the keys' sizes are meant


class Key(NamedTuple):
    text: str
    marker: Marker = ()  # without one, the text is a remark


class Legend(pg.GraphicsWidget):
    """pyqtgraph's own lies over the data in fixed columns, and is too slow to fill anew at each step."""

    def __init__(self, parent: pg.PlotItem) -> None:
        super().__init__(parent)
        self.title = ""
        self.keys: Sequence[Key] = ()  # of the clusters or the series; the last give way where room is short
        self.total = 0  # of those, if `keys` are only the first
        self.notes: Sequence[Key] = ()
        self._theme = LIGHT
        self._lines: list[list[tuple[float, Key]]] = []

    def arrange(self, theme: Theme, font: QFont, width: float, most_lines: int) -> float:
        """Returns the height that it needs."""
        self._theme = theme
        self.setFont(font)
        total = max(self.total, len(self.keys))
        for shown in range(len(self.keys), min(len(self.keys), _FEWEST_KEPT) - 1, -1):
            more = [Key(tr("and {n:,} more", n=total - shown))] if 0 < shown < total else []
            self._lines = self._flow([*self.keys[:shown], *more, *self.notes], width)
            if len(self._lines) <= most_lines:
                break
        self.resize(width, (len(self._lines) + bool(self.title)) * self.line_height)
        self.update()
        return float(self.size().height())

    @property
    def line_height(self) -> float:
        return QFontMetricsF(self.font()).height() + 2

    @called_by_qt(None)
    def paint(self, painter: QPainter, *_: object) -> None:
        line, width, metrics = self.line_height, self.size().width(), QFontMetricsF(self.font())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())

        def write(text: str, left: float, row: int, colour: str) -> None:
            painter.setPen(QColor(colour))
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width - left + 1)
            painter.drawText(QRectF(left, row * line, width, line), Qt.AlignmentFlag.AlignVCenter, text)

        write(self.title, 0, 0, self._theme.text)
        growth = max(1.0, metrics.height() / _DESIGN_LINE)
        for row, keys in enumerate(self._lines, bool(self.title)):
            for left, (text, marker) in keys:
                grown = tuple(layer._replace(size=layer.size * growth) for layer in marker)
                paint_marker(painter, grown, QPointF(left + 0.45 * line, (row + 0.5) * line))
                write(text, left + 1.1 * line * bool(marker), row, self._theme.text if marker else self._theme.muted)

    def _flow(self, keys: list[Key], room: float) -> list[list[tuple[float, Key]]]:
        lines: list[list[tuple[float, Key]]] = []
        left, metrics, line = 0.0, QFontMetricsF(self.font()), self.line_height
        for key in keys:
            width = 1.1 * line * bool(key.marker) + metrics.horizontalAdvance(key.text)
            if not lines or left + width > room:
                lines.append([])
                left = 0
            lines[-1].append((left, key))
            left += width + 0.7 * line
        return lines
