"""Cut, Copy, Paste and Select all act on whatever has the focus, and on the table only if that has no use for them."""

from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QApplication, QLabel, QLineEdit, QTextEdit, QWidget

from kmeans_gui.text import tr
from kmeans_gui.ui.table.view import TableView
from kmeans_gui.ui.work.state import State


class FocusedEditing:
    def __init__(self, table: TableView, state: State) -> None:
        self._table = table
        self._state = state

    def copy(self, with_header: bool = False) -> None:
        target = self._target()
        if target is self._table:
            self._table.copy(with_header)
        elif isinstance(target, QLabel):
            QApplication.clipboard().setText(target.selectedText())
        elif own_way := getattr(target, "copy", None):
            own_way()
        elif isinstance(target, QAbstractItemView) and target.selectionModel().hasSelection():
            QApplication.clipboard().setText(_selected_text(target))

    def cut(self) -> None:
        self._change("cut")

    def paste(self) -> None:
        self._change("paste")

    def select_all(self) -> None:
        target = self._target()
        if isinstance(target, QLabel):
            target.setSelection(0, len(target.text()))
        elif select := getattr(target, "selectAll", None):
            select()

    def _change(self, action: str) -> None:
        if act := getattr(self._target(), action, None):
            act()
        else:
            self._state.said.emit(tr("To change the table, first click in it."))

    def _target(self) -> QWidget:
        focused = self._table.window().focusWidget()
        if isinstance(focused, QAbstractSpinBox):
            focused = focused.findChild(QLineEdit) or focused
        if isinstance(focused, QLineEdit | QTextEdit | QAbstractItemView):
            return focused
        return focused if isinstance(focused, QLabel) and focused.hasSelectedText() else self._table


def _selected_text(view: QAbstractItemView) -> str:
    lines: dict[int, list[str]] = {}
    for index in sorted(view.selectionModel().selectedIndexes(), key=lambda index: (index.row(), index.column())):
        lines.setdefault(index.row(), []).append("" if index.data() is None else str(index.data()))
    return "\n".join("\t".join(cells) for cells in lines.values())
