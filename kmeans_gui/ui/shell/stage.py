"""The centre of the window: the scatter under its headline, two in a race, or a chart that has been enlarged."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPalette, QResizeEvent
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
from kmeans_gui.ui.basics.widgets import Note, discard, flush, scroll_area
from kmeans_gui.ui.panels.step_chart import StagedChart
from kmeans_gui.ui.panels.steps import StepsPanel
from kmeans_gui.ui.plots.scatter.view import ScatterView
from kmeans_gui.ui.shell.headline import Caption, Headline
from kmeans_gui.ui.shell.race_view import RaceView
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.race import Race
from kmeans_gui.ui.work.rivals import Rival

_NARROWEST = 360
_HEADLINE_DIGITS = 42  # kept for the headline whatever it says, so that the plot doesn't jump as its figures change
_SHARES = [3000, 2000]  # of the height: the scatter's, and that of a step's chart


class Stage(QWidget):
    changed = Signal()  # `enlarged` or `race`
    race_changed = Signal()  # its position, or whether it is playing

    def __init__(self, controller: Controller) -> None:
        super().__init__(autoFillBackground=True)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self._controller = controller
        self.scatter = ScatterView(controller)
        self.headline = Headline(controller)
        self.headline.setObjectName("headline")
        self.enlarged: QWidget | None = None
        self.race: Race | None = None
        self.race_view: RaceView | None = None
        self._shared: QWidget | None = None
        self._shared_concealed = False
        self._presenter_buttons: QWidget | None = None
        self._working: QWidget | None = None
        self._captions: list[Caption] = []
        self._top = flush(QBoxLayout(QBoxLayout.Direction.LeftToRight))
        self._top.setContentsMargins(12, 2, 0, 0)
        self._top.addWidget(self.headline)
        self._top.addWidget(self.scatter.axis_bar, 1)
        runs = QWidget()
        self._grid = flush(QGridLayout(runs))  # a column for each run: its heading, its scatter and its caption
        self._grid.addWidget(self.scatter, 1, 0)
        self._grid.setRowStretch(1, 1)
        self._split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._split.addWidget(runs)
        self._middle = QHBoxLayout()
        self._middle.addWidget(self._split, 3)
        main = QWidget()
        column = flush(QVBoxLayout(main))
        column.addLayout(self._top)
        column.addLayout(self._middle, 1)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(main)
        controller.setup_changed.connect(self._fit_top)  # another table may have brought other controls
        QTimer.singleShot(0, self, StagedChart(controller, self).follow)  # a run may be on show already

    @property
    def scatters(self) -> list[ScatterView]:
        return [self.scatter, *([self.race_view.scatter] if self.race_view else [])]

    # Charts

    def enlarge(self, make: Callable[[], QWidget]) -> None:
        """Show a widget in place of the scatter, under its accessible name, until it is closed."""
        discard(self.enlarged)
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
            self._stack.setCurrentIndex(0)
            discard(self.enlarged)
            self.enlarged = None
            self.changed.emit()

    def share(self, make: Callable[[], QWidget] | None) -> None:
        """Show a widget below the scatter; with None, no longer."""
        if self._shared:
            self.close_enlarged()  # it may be a copy of this, which would no longer follow the run
        discard(self._shared)
        self._shared = make() if make else None
        if self._shared:
            self._split.insertWidget(1, self._shared)
            self._split.setSizes(_SHARES)
        self.conceal_shared(self._shared_concealed)

    def conceal_shared(self, concealed: bool) -> None:
        """For Predict: the order of a tree's leaves tells which will merge. A race has no room for it."""
        self._shared_concealed = concealed
        if self._shared:
            self._shared.setHidden(concealed or self.race is not None)

    # The race

    def set_rival(self, rival: Rival | None) -> None:
        """Begin a race or change its second run; with None, end it."""
        if self.race and rival:
            self.race.set_rival(rival)
            return
        if self.race and self.race_view:
            self.race_view.remove()
            self.race.end()
        self.race = self.race_view = None
        if rival:
            self.race = Race(self._controller, rival, self)
            self.race.changed.connect(self.race_changed)
            self.race_view = RaceView(self.race, self.scatter, self._grid)
            self.race_view.end_wanted.connect(lambda: self.set_rival(None))
            self._top.insertWidget(0, self.race_view.controls)
        self._arrange()
        self.changed.emit()

    # Presenting

    def present(self, buttons: QWidget | None) -> None:
        """With a presenter's buttons in place of the other controls; with None, no longer."""
        discard(self._presenter_buttons)
        discard(self._working)
        self._presenter_buttons, self._working = buttons, None
        if buttons:
            self._top.addWidget(buttons, 1)
        self._arrange()

    def toggle_working(self) -> None:
        if self._working:
            discard(self._working)
            self._working = None
        else:
            self._working = frame = scroll_area()
            frame.setObjectName("presented_working")
            frame.setWidget(StepsPanel(self._controller))
            self._middle.addWidget(frame, 2)
            frame.show()

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST, _NARROWEST)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.enlarged and event.key() == Qt.Key.Key_Escape:
            self.close_enlarged()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_top()

    def _arrange(self) -> None:
        presenting, racing = self._presenter_buttons is not None, self.race is not None
        self.headline.setHidden(racing)
        self.scatter.axis_bar.setHidden(presenting)
        if self.race_view:
            self.race_view.controls.setHidden(presenting)
        self.conceal_shared(self._shared_concealed)
        for caption in self._captions:
            discard(caption)
        sides = self.race.sides if self.race else [self._controller] if presenting else []
        self._captions = [Caption(side) for side in sides]
        for column, caption in enumerate(self._captions):
            self._grid.addWidget(caption, 2, column)
        self._fit_top()

    def _fit_top(self) -> None:
        self.headline.setMinimumWidth(min(_HEADLINE_DIGITS * self.fontMetrics().horizontalAdvance("0"), _NARROWEST))
        needed = self.headline.minimumWidth() + self.scatter.axis_bar.sizeHint().width()
        wraps = needed > self.width() and self._presenter_buttons is None
        self._top.setDirection(QBoxLayout.Direction.TopToBottom if wraps else QBoxLayout.Direction.LeftToRight)
