"""The centre of the window: the scatter under its headline, or a chart that has been enlarged."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSplitter,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import Note, flush
from kmeans_gui.ui.plots.scatter.view import ScatterView
from kmeans_gui.ui.shell.headline import Headline
from kmeans_gui.ui.work.controller import Controller

_NARROWEST = 360
_HEADLINE_DIGITS = 42  # kept for the headline whatever it says, so that the plot doesn't jump as its figures change
_SHARES = [3000, 2000]  # of the height: the scatter's, and that of a step's chart


class Stage(QWidget):
    changed = Signal()  # `enlarged`

    def __init__(self, controller: Controller) -> None:
        super().__init__(autoFillBackground=True)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.scatter = ScatterView(controller)
        self.headline = Headline(controller)
        self.enlarged: QWidget | None = None
        self._shared: QWidget | None = None
        self._top = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._top.setContentsMargins(12, 2, 0, 0)
        self._top.setSpacing(0)
        self._top.addWidget(self.headline)
        self._top.addWidget(self.scatter.axis_bar, 1)
        runs = QWidget()
        self.grid = flush(QGridLayout(runs))  # a column for each run: its heading, its scatter and its caption
        self.grid.addWidget(self.scatter, 1, 0)
        self.grid.setRowStretch(1, 1)
        self._split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._split.addWidget(runs)
        main = QWidget()
        column = flush(QVBoxLayout(main))
        column.addLayout(self._top)
        column.addWidget(self._split, 1)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(main)

    def enlarge(self, make: Callable[[], QWidget]) -> None:
        """Show a widget in place of the scatter, under its accessible name, until it is closed."""
        self._discard_enlarged()
        chart = make()
        close = QPushButton(tr("Close"))
        close.setObjectName("close_chart")
        close.clicked.connect(self.close_enlarged)
        heading = QHBoxLayout()
        heading.addWidget(Note(chart.accessibleName(), bold=True, scale=1.25), 1)
        heading.addWidget(close)
        self.enlarged = QWidget()
        column = QVBoxLayout(self.enlarged)
        column.addLayout(heading)
        column.addWidget(chart, 1)
        self._stack.setCurrentIndex(self._stack.addWidget(self.enlarged))
        self.changed.emit()
        chart.setFocus()

    def close_enlarged(self) -> None:
        if self.enlarged:
            self._discard_enlarged()
            self.changed.emit()

    def share(self, make: Callable[[], QWidget] | None) -> None:
        """Show a widget below the scatter; with None, no longer."""
        if self._shared:
            self._shared.hide()
            self._shared.deleteLater()
        self._shared = make() if make else None
        if self._shared:
            self._split.insertWidget(1, self._shared)
            self._split.setSizes(_SHARES)

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST, _NARROWEST)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange_top()

    def _arrange_top(self) -> None:
        self.headline.setMinimumWidth(min(_HEADLINE_DIGITS * self.fontMetrics().horizontalAdvance("0"), _NARROWEST))
        needed = self.headline.minimumWidth() + self.scatter.axis_bar.sizeHint().width()
        directions = QBoxLayout.Direction
        self._top.setDirection(directions.LeftToRight if needed <= self.width() else directions.TopToBottom)

    def _discard_enlarged(self) -> None:
        if self.enlarged:
            self._stack.removeWidget(self.enlarged)
            self.enlarged.deleteLater()
            self.enlarged = None
