"""The base of the panels' charts."""

import math
from html import escape
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from kmeans_gui.text import number, tr
from kmeans_gui.ui.work.state import State

SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def in_short_units(name: str, largest: float) -> tuple[str, float]:
    """A heading and a power of ten to divide by, so that figures up to `largest` take few digits."""
    if largest <= 0 or 0.01 <= largest < 1e6:
        return name, 1.0
    power = max(-300, 3 * math.floor(math.log10(largest) / 3))
    return tr("{name} (×10{power})", name=name, power=str(power).translate(SUPERSCRIPT)), 10.0**power


class _Axis(pg.AxisItem):
    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [number(scale * (round(value / spacing) * spacing if spacing else value), 9) for value in values]

    def generateDrawSpecs(self, painter: QPainter) -> Any:
        """Leaves out a label that would run into its neighbour, or off the chart."""
        specs = super().generateDrawSpecs(painter)
        if specs and self.orientation == "bottom":
            labels, specs[2][:] = list(specs[2]), []
            edge = self.mapRectFromScene(self.getViewWidget().sceneRect()).right()
            for label in labels:
                box = label[0].adjusted(-3, 0, 3, 0)
                if label[0].right() <= edge and not any(box.intersects(kept[0]) for kept in specs[2]):
                    specs[2].append(label)
        return specs


class SmallPlot(pg.PlotWidget):
    """A panel's chart: themed, and fixed in place."""

    def __init__(self, state: State, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent, enableMenu=False, axisItems={side: _Axis(side) for side in ("bottom", "left")})
        self._state = state
        self.setAccessibleName(name)
        self.setMinimumHeight(150)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setAcceptDrops(False)  # a dropped file is the window's
        self.plotItem.setContentsMargins(2, 6, 10, 2)
        self._restyle()
        state.theme_changed.connect(self._restyle)

    def name_axes(self, x: str, y: str) -> None:
        for side, name in (("bottom", x), ("left", y)):
            self.setLabel(side, escape(name))

    def pen(self, colour: object, width: float = 1, dashed: bool = False) -> QPen:
        """pyqtgraph counts a width in the screen's own pixels, which on a dense one are half the size."""
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        made: QPen = pg.mkPen(colour, width=width * self.devicePixelRatioF(), style=style)
        return made

    def wheelEvent(self, event: object) -> None:
        QWidget.wheelEvent(self, event)  # type: ignore[arg-type]  # so that the panel scrolls

    def _restyle(self) -> None:
        theme = self._state.theme
        self.setBackground(theme.base)
        for side in ("bottom", "left"):
            axis = self.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(theme.line)
            axis.setTextPen(theme.muted)
