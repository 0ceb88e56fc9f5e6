"""A chart in a panel."""

from typing import Self

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.corner_menu import CornerMenu
from kmeans_gui.ui.basics.symbols import look
from kmeans_gui.ui.plots.chart import ChartPlot
from kmeans_gui.ui.plots.saving import add_picture_entries
from kmeans_gui.ui.work.state import State

Key = Qt.Key

_RING_SIZE = 15
_RING = 5  # its layer


class ChartView(ChartPlot):
    """It follows the theme, and can be enlarged, copied and saved."""

    def __init__(self, state: State, name: str) -> None:
        super().__init__()
        self._state = state
        self._original: Self | None = None  # which this one enlarges
        self.setAccessibleName(name)
        self.setMinimumHeight(150)
        CornerMenu(self, tr("Enlarge, copy or save"), self._fill_menu)
        self._follow_theme()
        state.theme_changed.connect(self._follow_theme)

    def enlarged(self) -> Self:
        """Another view, which shows and does whatever this one does."""
        twin = type(self)(self._state, self.accessibleName())
        twin._original = self
        twin._mirror()
        self.drawn.connect(twin._mirror)
        twin.cut_moved.connect(self.cut_moved)
        return twin

    def _mirror(self) -> None:
        if self._original and self._original.chart:
            self.draw(self._original.chart)

    def _follow_theme(self) -> None:
        self.set_theme(self._state.theme)

    def _fill_menu(self, menu: QMenu) -> None:
        if self._original is None:
            menu.addAction(tr("Enlarge"), lambda: self._state.enlarge_wanted.emit(self.enlarged))
        add_picture_entries(menu, self, self._state)


class MarkView(ChartView):
    """Each value of the chart is a mark that can be pointed at and picked, counted through all the series.

    Left and Right move along a series, Up and Down between them; Enter or Space picks.
    """

    pointed = Signal(int)  # a mark's index; -1 for none
    picked = Signal(int)
    ringed = Signal(int)

    clearance = _RING_SIZE / 2 + 2
    _current = -1

    def __init__(self, state: State, name: str) -> None:
        super().__init__(state, name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def enlarged(self) -> Self:
        twin = super().enlarged()
        twin._current = self._current
        twin.pointed.connect(self.pointed)
        twin.picked.connect(self.picked)
        self.ringed.connect(twin.ring)
        return twin

    @property
    def marks(self) -> Floats:
        """Their values across and up."""
        return np.concatenate([np.zeros((0, 2)), *self.places])

    def ring(self, index: int) -> None:
        self._current = index
        ring = (look("o", _RING_SIZE, edge=self.theme.text, width=2),)
        self.put(_RING, [self.spots(self.marks[[index]], [ring])] if self._is_mark(index) else [])
        self.viewport().update()
        self.ringed.emit(index)

    def redraw(self) -> None:
        super().redraw()
        self.ring(self._current)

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
        if not self._is_mark(self._current) and (self._lanes >= 0).any():
            self.pointed.emit(self._neighbour(0, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) and self._is_mark(self._current):
            self.picked.emit(self._current)
        elif key in (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down) and (self._lanes >= 0).any():
            across, down = (key == Key.Key_Right) - (key == Key.Key_Left), (key == Key.Key_Down) - (key == Key.Key_Up)
            self.pointed.emit(self._neighbour(across, down))
        else:
            event.ignore()

    @property
    def _lanes(self) -> Ints:
        """Each mark's series; -1 where its value is missing."""
        lanes = np.repeat(np.arange(len(self.places)), np.array([len(places) for places in self.places], int))
        return np.where(np.isfinite(self.marks).all(axis=1), lanes, -1)

    def _is_mark(self, index: int) -> bool:
        return bool(0 <= index < len(self._lanes) and self._lanes[index] >= 0)

    def _neighbour(self, across: int, down: int) -> int:
        lanes, x = self._lanes, self.marks[:, 0]
        if not self._is_mark(self._current):
            return int(np.argmax(lanes >= 0))
        lane = np.flatnonzero(lanes == np.clip(lanes[self._current] + down, 0, lanes.max()))
        if down:
            return int(lane[np.abs(x[lane] - x[self._current]).argmin()])
        in_order: list[int] = lane[np.argsort(x[lane], kind="stable")].tolist()
        return in_order[min(max(in_order.index(self._current) + across, 0), len(in_order) - 1)]

    def _nearest(self, position: QPointF) -> int:
        """Along a single line, by x alone."""
        if not (self._lanes >= 0).any() or not self.area.contains(position):
            return -1
        across, up = (self.pixels(self.marks) - (position.x(), position.y())).T
        return int(np.nanargmin(np.hypot(across, up * (len(self.places) > 1))))
