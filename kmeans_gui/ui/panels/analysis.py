"""The base of the panels that work something out in the background, and never show it once it is out of date."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kmeans_gui.data.features import Features, feature_columns
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.widgets import Note, Problem
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

T = TypeVar("T")

_BLINK = 150  # milliseconds for which the panel is not repainted, so that a quick update doesn't flicker


class AnalysisPanel(Panel, Generic[T]):
    """A row of `controls` above `results`. A subclass fills both, and connects `reconsider` to any input of its own."""

    def __init__(self, controller: Controller, name: str, action: str, doing: str) -> None:
        """`action` is the button's text, and `doing` says that the work is under way."""
        super().__init__(controller)
        self.outcome: T | None = None  # always of the current table and settings
        self.waits_for_button = False
        self._queue = Queue(name)
        self._doing = doing
        self._asked: object = None
        self._focused: QWidget | None = None
        self._thaw = QTimer(self, singleShot=True, interval=_BLINK)
        self._thaw.timeout.connect(self._repaint)

        self.button = QPushButton(action)
        self.button.clicked.connect(self.work_out)
        self.controls = QHBoxLayout()
        self.hint = Note(muted=True)
        self.problem = Problem(self.state)
        self.body = QWidget()
        self.results = QVBoxLayout(self.body)
        self.results.setContentsMargins(0, 0, 0, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 8, 8, 8)
        layout.addLayout(self.controls)
        for widget in (self.hint, self.problem, self.body):
            layout.addWidget(widget)
        layout.addStretch()
        self.body.hide()

        for signal in (self.state.table_changed, controller.setup_changed):
            signal.connect(self.reconsider)
        self.state.theme_changed.connect(self.redraw)

    def question(self) -> object:
        """What the outcome depends on, besides the table and the scaling."""
        raise NotImplementedError

    def is_quick(self, cells: int) -> bool:
        """Whether to work unasked, on this many rows x columns."""
        raise NotImplementedError

    def prepare(self) -> Callable[[Features], T]:
        """The work, which runs on another thread."""
        raise NotImplementedError

    def present(self, outcome: T) -> None:
        raise NotImplementedError

    def outcome_changed(self) -> None:
        """For controls that depend on there being an outcome."""

    def reconsider(self) -> None:
        if self._asked != self._question():
            self._asked = None
            self.state.tasks.drop(self._queue)
            self._withdraw()
            self.invalidate()

    def refresh(self) -> None:
        if self._asked == self._question():
            return
        table = self.state.table
        if not len(table) or self.is_quick(len(table) * len(feature_columns(table))):
            self.work_out()
        else:
            self._asked = self._question()
            self._rest(tr("This table is large, so the work starts when you press the button."), True)

    def work_out(self) -> None:
        self._asked = self._question()
        self._withdraw()
        table, setup, frame = self.state.table, self.controller.setup, self.controller.frame
        if not len(table):
            self._rest(tr("Add some points, or open a file or a sample."))
            return
        work = self.prepare()
        shared = frame.features if frame and frame.features.table is table else None
        self._say(self._doing)
        self.state.tasks.start(
            self._queue,
            lambda: work(shared or setup.features(table)),
            self._arrived,
            failed=self._failed,
            stopped=self._stopped,
            label=self._doing,
        )

    def redraw(self) -> None:
        if self.outcome is not None:
            self.present(self.outcome)

    def _question(self) -> object:
        return self.state.table, self.controller.setup.shared_preparation, self.question()

    def _withdraw(self) -> None:
        self.problem.say(None)
        if self.body.isVisible():
            self.setUpdatesEnabled(False)
            self._thaw.start()
            self._keep_room(True)  # or the scroll position would jump
            focused = QApplication.focusWidget()
            if focused and self.body.isAncestorOf(focused):
                self._focused = focused
                self.setFocus()
        self.body.hide()
        self.outcome, self.waits_for_button = None, False
        self.outcome_changed()

    def _arrived(self, outcome: T) -> None:
        self.outcome = outcome
        self._say("")
        self.present(outcome)
        self.body.show()
        self.outcome_changed()
        if self._focused and self.hasFocus():
            self._focused.setFocus()
        self._focused = None
        self._repaint()

    def _failed(self, error: InputError) -> None:
        self._rest("")
        self.problem.say(error)

    def _stopped(self) -> None:
        self._rest(tr("Stopped. Press the button to start again."), True)

    def _rest(self, hint: str, waits_for_button: bool = False) -> None:
        self.waits_for_button = waits_for_button
        self._say(hint)
        self._keep_room(False)
        self.outcome_changed()

    def _say(self, hint: str) -> None:
        self.hint.setText(hint)
        self.hint.setVisible(bool(hint))

    def _keep_room(self, keep: bool) -> None:
        policy = self.body.sizePolicy()
        policy.setRetainSizeWhenHidden(keep)
        self.body.setSizePolicy(policy)

    def _repaint(self) -> None:
        self._thaw.stop()
        self.setUpdatesEnabled(True)
