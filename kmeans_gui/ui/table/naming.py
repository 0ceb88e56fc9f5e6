"""Asking for the new name of a row or column."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from kmeans_gui.data.table import Table
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.widgets import Problem
from kmeans_gui.ui.work.state import State


class NameDialog(QDialog):
    """Stays open, with the reason, on a name that is refused."""

    def __init__(self, parent: QWidget, state: State, title: str, name: str, rename: Callable[[str], Table]) -> None:
        super().__init__(parent)
        self._state = state
        self._rename = rename
        self._field = QLineEdit(name)
        self._field.setAccessibleName(tr("New name"))
        self._field.selectAll()
        self._field.setMinimumWidth(280)
        self._old_name = name
        self._problem = Problem(state)
        buttons = QDialogButtonBox()
        buttons.addButton(tr("Rename"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (self._field, self._problem, buttons):
            layout.addWidget(widget)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        state.table_changed.connect(self.reject)  # `rename` is about the table as it was

    def accept(self) -> None:
        try:
            renamed = None if self._field.text() == self._old_name else self._rename(self._field.text())
        except InputError as error:
            self._problem.say(error)
            self.adjustSize()
            return
        super().accept()
        if renamed is not None:
            self._state.edit(self.windowTitle(), renamed)
