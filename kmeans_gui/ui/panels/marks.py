"""A chart whose marks can be pointed at and picked, by mouse or keyboard."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.text import number
from kmeans_gui.ui.panels.small_plot import SUPERSCRIPT, SmallPlot
from kmeans_gui.ui.work.state import State

Key = Qt.Key


class MarkPlot(SmallPlot):
    """Left and Right move along a lane of marks, Up and Down between lanes; Enter or Space picks."""

    pointed = Signal(int)  # a mark's index; -1 for none
    picked = Signal(int)

    def __init__(self, state: State, name: str, by_x_alone: bool = False) -> None:
        super().__init__(state, name)
        self._by_x_alone = by_x_alone
        self._xy = np.empty((0, 2))
        self._lanes: Ints = np.empty(0, int)
        self._current = -1
        self._ring = pg.ScatterPlotItem(size=14, brush=None)
        self._ring.setZValue(10)
        self.getAxis("bottom").setStyle(hideOverlappingLabels=False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def set_marks(self, x: Floats, y: Floats, lanes: Ints | None = None) -> None:
        """Empty the chart, and say where the marks are; the caller draws them. A NaN is a mark that is missing."""
        self.plotItem.clear()
        self._xy = np.column_stack([x, y])
        self._lanes = np.where(np.isnan(y), -1, 0 if lanes is None else lanes)
        self._ring.setPen(self.pen(self._state.theme.text, 2))
        self.plotItem.addItem(self._ring, ignoreBounds=True)
        self.ring(-1)

    def show_between(self, low: float, high: float, side: str = "left", whole: bool = False) -> None:
        """Set an axis's range, with two to four round ticks: pyqtgraph's own crowd a small chart."""
        margin = 0.16 * (high - low) if high - low > 1e-6 * abs(high) else 0.1 * abs(high) or 1
        low, high = low - margin, high + margin
        power = 10.0 ** math.floor(math.log10((high - low) / 4))
        multiples = (1, 2, 5, 10) if whole and power <= 1 else (1, 2, 2.5, 5, 10)
        step = next((power * times for times in multiples if (high - low) / (power * times) <= 4), 10 * power)
        step = max(step, whole)
        ticks = [count * step for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
        self.getAxis(side).setTicks([[(tick, number(tick, 8)) for tick in ticks]])
        (self.setYRange if side == "left" else self.setXRange)(low, high, padding=0)

    def label_as_powers(self) -> None:
        """For heights that are logarithms to the base ten."""
        low, high = self.viewRange()[1]
        powers = range(math.ceil(low), math.floor(high) + 1, math.ceil((high - low) / 4))
        self.getAxis("left").setTicks([[(power, "10" + str(power).translate(SUPERSCRIPT)) for power in powers]])

    def ring(self, index: int) -> None:
        self._current = index if 0 <= index < len(self._lanes) and self._lanes[index] >= 0 else -1
        self._ring.setData(pos=self._xy[[index] if self._current >= 0 else []])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(self._nearest(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._nearest(event.position())
        if event.button() == Qt.MouseButton.LeftButton and index >= 0:
            self.picked.emit(index)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(-1)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._current < 0 and (self._lanes >= 0).any():
            self.pointed.emit(int(np.argmax(self._lanes >= 0)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) and self._current >= 0:
            self.picked.emit(self._current)
        elif key in (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down) and (self._lanes >= 0).any():
            across, down = (key == Key.Key_Right) - (key == Key.Key_Left), (key == Key.Key_Down) - (key == Key.Key_Up)
            self.pointed.emit(self._neighbour(across, down))
        else:
            event.ignore()

    def _neighbour(self, across: int, down: int) -> int:
        if self._current < 0:
            return int(np.argmax(self._lanes >= 0))
        x = self._xy[:, 0]
        lane = np.flatnonzero(self._lanes == np.clip(self._lanes[self._current] + down, 0, self._lanes.max()))
        if down:
            return int(lane[np.abs(x[lane] - x[self._current]).argmin()])
        in_order: list[int] = lane[np.argsort(x[lane], kind="stable")].tolist()
        return in_order[min(max(in_order.index(self._current) + across, 0), len(in_order) - 1)]

    def _nearest(self, position: QPointF) -> int:
        view, scene = self.plotItem.vb, self.mapToScene(position.toPoint())
        if not (self._lanes >= 0).any() or not view.sceneBoundingRect().contains(scene):
            return -1
        at = view.mapSceneToView(scene)
        across, up = ((self._xy - [at.x(), at.y()]) / view.viewPixelSize()).T
        return int(np.nanargmin(np.hypot(across, 0 * up if self._by_x_alone else up)))
