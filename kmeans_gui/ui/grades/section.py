"""The base of the parts that the panel stacks, and the pieces that they share."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kmeans_gui.grades.listings import Listing
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.work.state import State

W = TypeVar("W", bound=QWidget)


class Section(QWidget):
    def __init__(self, editor: Editor, title: str = "") -> None:
        super().__init__()
        self.editor = editor
        self.state = editor.state
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 8 if title else 0, 0, 0)
        self.column.setSpacing(5)
        if title:
            self.add(Note(title, bold=True))

    def add(self, widget: W) -> W:
        self.column.addWidget(widget)
        return widget

    def add_row(self, *widgets: QWidget | None) -> None:
        """None is a stretch."""
        row = QHBoxLayout()
        for widget in widgets:
            if widget is None:
                row.addStretch()
            else:
                row.addWidget(widget)
        self.column.addLayout(row)

    def show_settings(self) -> None:
        """The document has changed."""

    def show_outcome(self, outcome: Outcome) -> None:
        """The results of the document as it now is have arrived."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False

    def ignoring_wheel(self, control: W) -> W:
        """Scrolling the panel past a control must not change anybody's result."""
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(self)
        return control


class StudentGrid(Grid):
    """A list of students; picking one selects their row. It is hidden while empty."""

    def __init__(self, state: State, name: str) -> None:
        super().__init__(name, visible_rows=6)
        self._state = state
        self._listing: Listing | None = None
        self._table = state.table
        self.picked.connect(self._select)
        self.hide()

    def show_listing(self, listing: Listing) -> None:
        self._listing, self._table = listing, self._state.table
        self.fill(listing.header, listing.rows)
        self.setVisible(len(listing.rows) > 0)

    def _select(self, row: int) -> None:
        if self._listing and self._table is self._state.table:
            self._state.select([int(self._listing.students[row])])


def button(text: str, action: Callable[[], None]) -> QPushButton:
    pressed = QPushButton(text)
    # Taking the focus on a click, on every platform, enters a value that was still being typed.
    pressed.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    pressed.clicked.connect(action)
    return pressed
