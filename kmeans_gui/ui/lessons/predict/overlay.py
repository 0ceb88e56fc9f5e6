"""A student's answer on the scatter: the clicks that give it, and the signs that show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.ui.basics.symbols import paint_marker, pen, see_through
from kmeans_gui.ui.plots.scatter.centres import badge
from kmeans_gui.ui.plots.scatter.editor import Editor
from kmeans_gui.ui.plots.scatter.hover import Target
from kmeans_gui.ui.plots.scatter.plane import LINE
from kmeans_gui.ui.plots.scatter.scene import Scene
from kmeans_gui.ui.work.controller import Controller

_RADIUS, _CENTRE_RADIUS = 13, 9  # small enough to leave a point's name clear
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


@dataclass(frozen=True, eq=False)
class Sign:
    """A disc of light at a place on the plane."""

    at: Floats
    cluster: int | None = None  # gives it a colour and a number
    towards: Floats | None = None  # a dashed line runs there
    wrong: bool = False
    is_centre: bool = False  # one that the plot does not show yet


class Answering(Protocol):
    def signs(self, scene: Scene) -> Sequence[Sign]: ...

    def click(self, scene: Scene, pressed: Target, released: tuple[float, float]) -> None: ...


class Overlay(QWidget):
    """With the Select tool in hand, a left click answers, and can't move a point or a centre."""

    clicked = Signal()

    def __init__(self, plot: Editor, controller: Controller) -> None:
        super().__init__(plot.viewport())
        self._plot, self._controller = plot, controller
        self._pressed: Target | None = None
        self.answer: Answering | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(plot.viewport().size())
        plot.viewport().installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        plot = self._plot
        if event.type() == QEvent.Type.Resize:
            self.resize(plot.viewport().size())
        if not (isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton):
            return False
        if event.type() in _PRESSES and self.answer and plot.tool == "select":
            self._pressed = Target.under(plot, self._controller, event.position())
            return True
        pressed, self._pressed = self._pressed, None
        if pressed and self.answer and plot.shown and plot.camera.rect.contains(event.position()):
            x, y = plot.camera.value(event.position())
            self.answer.click(plot.shown, pressed, (plot.camera.rounded(x, 0), plot.camera.rounded(y, 1)))
            self.clicked.emit()
        return pressed is not None

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._plot.shown
        if not (self.answer and scene and scene.frame):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(self._plot.camera.rect)
            font = self._plot.plot_font
            font.setBold(True)
            painter.setFont(font)
            for sign in self.answer.signs(scene):
                if np.isfinite(sign.at).all():
                    self._draw(painter, sign)

    def _draw(self, painter: QPainter, sign: Sign) -> None:
        theme, camera = self._controller.state.theme, self._plot.camera
        colour = QColor(theme.accent) if sign.cluster is None else theme.colour(sign.cluster)
        at, radius = camera.pixel(*sign.at), _RADIUS * self._plot.magnification
        if sign.is_centre and sign.cluster is not None:
            paint_marker(painter, badge(theme, _CENTRE_RADIUS * self._plot.magnification, colour, sign.cluster + 1), at)
            return
        if sign.towards is not None:
            painter.setPen(pen(colour, 1.8, Qt.PenStyle.DashLine))
            line = QLineF(at, camera.pixel(*sign.towards))
            line.setLength(max(0, line.length() - _CENTRE_RADIUS * self._plot.magnification))  # clear of its number
            painter.drawLine(line)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(see_through(theme.error if sign.wrong else colour, 0.3))
        painter.drawEllipse(at, radius, radius)
        on_a_line = self._plot.shown and self._plot.shown.plane.y.choice == LINE  # it would be taken for a value
        words = ("" if sign.cluster is None or on_a_line else str(sign.cluster + 1)) + " ✗" * sign.wrong
        painter.setPen(QColor(theme.error) if sign.wrong else colour)
        width = painter.fontMetrics().horizontalAdvance(words)
        painter.drawText(at + QPointF(-0.8 * radius - width, 1.6 * radius), words)
