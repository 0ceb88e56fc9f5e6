"""The bases of the parts that the page stacks, and the pieces that they share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kmeans_gui.grades.listings import Listing
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note, Problem
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Queue

W = TypeVar("W", bound=QWidget)
T = TypeVar("T")

LONGEST_LIST = 500  # students; nobody reads more, and copying more would hold the window


def row_of(*widgets: QWidget | None) -> QHBoxLayout:
    """None is a stretch."""
    row = QHBoxLayout()
    row.setSpacing(6)
    for widget in widgets:
        if widget is None:
            row.addStretch()
        else:
            row.addWidget(widget)
    return row


def button(text: str, action: Callable[[], object]) -> QPushButton:
    pressed = QPushButton(text, autoDefault=False)
    # Taking the focus on a click, on every platform, enters a value that was still being typed.
    pressed.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    pressed.clicked.connect(lambda: action())
    return pressed


class Section(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor
        self.state = editor.state
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(5)

    def add(self, widget: W) -> W:
        self.column.addWidget(widget)
        return widget

    def add_row(self, *widgets: QWidget | None) -> None:
        self.column.addLayout(row_of(*widgets))

    def add_heading(self, text: str) -> Note:
        heading = self.add(Note(text, bold=True))
        heading.setContentsMargins(0, 6, 0, 0)
        return heading

    def show_settings(self) -> None:
        """The document has changed."""

    def show_outcome(self, outcome: Outcome | None) -> None:
        """The results of the document as it now is have arrived, or there are none."""


class Findings(Section, Generic[T]):
    """A tab that works out figures of its own, on a worker, and only while it can be seen."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.problem = self.add(Problem(self.state))
        self._queue = Queue("findings", subject=id(self))
        self._waiting: Outcome | None = None

    def work_out(self, outcome: Outcome) -> T:
        """Runs on a worker, so it must not touch a widget."""
        raise NotImplementedError

    def present(self, found: T) -> None:
        raise NotImplementedError

    def show_outcome(self, outcome: Outcome | None) -> None:
        self._waiting = outcome
        self.state.tasks.drop(self._queue)
        if self.isVisible():
            self._start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._waiting:
            self.setEnabled(False)  # what it holds is of an earlier outcome
            self._start()

    def _start(self) -> None:
        if outcome := self._waiting:
            self.state.tasks.start(
                self._queue,
                lambda: self.work_out(outcome),
                self._done,
                failed=self._failed,
                stopped=lambda: self.setEnabled(False),
                label=tr("Grading"),
            )

    def _done(self, found: T) -> None:
        self._waiting = None
        self.problem.say(None)
        self.present(found)
        self.setEnabled(True)

    def _failed(self, error: InputError) -> None:
        self.problem.say(error)
        self.setEnabled(True)


class StudentList(QWidget):
    """Students under a heading with their count; picking one selects their row. It is hidden while empty."""

    def __init__(self, state: State, name: str, visible_rows: int = 15) -> None:
        super().__init__()
        self._state, self._name = state, name
        self._listing: Listing | None = None
        self._ids = state.table.ids
        self.heading, self.grid, self.rest = Note(bold=True), Grid(name, visible_rows), Note(muted=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 0)
        column.setSpacing(4)
        for widget in (self.heading, self.grid, self.rest):
            column.addWidget(widget)
        self.grid.picked.connect(self._select)
        self.hide()

    def show_listing(self, listing: Listing, outcome: Outcome) -> None:
        self._listing, self._ids, count = listing, outcome.grading.table.ids, len(listing.rows)
        self.grid.show_table(listing)
        self.rest.setText(
            tr(
                "These are the first {n:,} of {all:,}. The exported sheet has every student.",
                n=count,
                all=len(listing.students),
            )
        )
        self.heading.setText(tr("{kind} ({n:,})", kind=self._name, n=len(listing.students)))
        self.rest.setVisible(count < len(listing.students))
        self.setVisible(count > 0)

    def _select(self, row: int) -> None:
        if self._listing and self._ids is self._state.table.ids:
            self._state.select([int(self._listing.students[row])])


def shortened(listing: Listing) -> Listing:
    """With its first rows made, ready for a StudentList."""
    return replace(listing, rows=listing.rows[:LONGEST_LIST])


class Sheet(QDialog):
    """A dialog over the window, which goes when it closes."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.column = QVBoxLayout()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.buttons.rejected.connect(self.reject)
        whole = QVBoxLayout(self)
        whole.addLayout(self.column, 1)
        whole.addWidget(self.buttons)

    def add_button(self, text: str, action: Callable[[], Any], default: bool = False) -> QPushButton:
        pressed = button(text, action)
        self.buttons.addButton(pressed, QDialogButtonBox.ButtonRole.AcceptRole)
        pressed.setDefault(default)
        return pressed
