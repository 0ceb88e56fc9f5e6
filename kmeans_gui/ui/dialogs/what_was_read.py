"""The one place to see and change what the reader made of a file's columns and rows."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from kmeans_gui.data.aside import brought_back
from kmeans_gui.data.edits import set_known_column, set_name_column
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import PlainTable
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.dialogs.read_models import AsideListing, ColumnListing
from kmeans_gui.ui.work.editing import apply_edit, is_quick
from kmeans_gui.ui.work.state import State


class _List(PlainTable):
    def __init__(self, name: str, model: QAbstractItemModel, widths: Sequence[int]) -> None:
        """The widths are in letters. The last column takes the rest."""
        super().__init__(name)
        self.setModel(model)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width * self.fontMetrics().horizontalAdvance("n"))

    def chosen(self, items: Sequence[int]) -> list[int]:
        ranges = self.selectionModel().selection()
        spans = (ranges.at(place) for place in range(ranges.count()))
        return sorted({item for span in spans for item in items[span.top() : span.bottom() + 1]})


class WhatWasRead(QDialog):
    """Each change is made at once, as an edit that can be undone."""

    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        self.setObjectName("what_was_read")
        self.setWindowTitle(tr("What was read"))
        self.resize(980, 600)
        self.search = QLineEdit(placeholderText=tr("Find a column, a role or a reason"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.search.placeholderText())
        self._columns, self._aside = ColumnListing(state, self), AsideListing(state, self)
        self.columns = _List(tr("Columns"), self._columns, (24, 19, 44))
        self.rows = _List(tr("Rows set aside"), self._aside, (24, 28))
        self._about_columns, self._about_rows = Note(bold=True), Note(bold=True)
        self.use = self._button(tr("Use"), partial(self._use, True))
        self.leave_out = self._button(tr("Leave out"), partial(self._use, False))
        self.name_rows = self._button(tr("Name the rows by it"), self._name_rows)
        self.known_classes = self._button(tr("Take as known classes"), self._take_as_known)
        self.bring_back = self._button(tr("Bring back"), self._bring_back)
        self._lay_out()
        self.search.textChanged.connect(self._refresh)
        state.table_changed.connect(self._refresh)
        for each in (self.columns, self.rows):
            each.selectionModel().selectionChanged.connect(self._enable)
        for action, key in (
            (state.undo.createUndoAction(self), QKeySequence.StandardKey.Undo),
            (state.undo.createRedoAction(self), QKeySequence.StandardKey.Redo),
        ):
            action.setShortcuts(key)
            self.addAction(action)
        self._refresh()

    def _button(self, label: str, act: Callable[[], None]) -> QPushButton:
        button = QPushButton(label, autoDefault=False)
        button.clicked.connect(lambda: act())
        return button

    def _lay_out(self) -> None:
        close = QDialogButtonBox()
        close.addButton(self._button(tr("Close"), self.reject), QDialogButtonBox.ButtonRole.RejectRole)
        layout = QVBoxLayout(self)
        layout.addWidget(self.search)
        for note, buttons, listed, stretch in (
            (self._about_columns, (self.use, self.leave_out, self.name_rows, self.known_classes), self.columns, 3),
            (self._about_rows, (self.bring_back,), self.rows, 1),
        ):
            bar = QHBoxLayout()
            bar.addWidget(note, 1)
            for button in buttons:
                bar.addWidget(button)
            layout.addLayout(bar)
            layout.addWidget(listed, stretch)
        layout.addWidget(close)

    def _refresh(self) -> None:
        table = self._state.table
        self._columns.refresh(self.search.text())
        self._aside.refresh(self.search.text())
        used = sum(column.used for column in table.columns)
        self._about_columns.setText(tr("Columns: {used:,} of {n:,} in use", used=used, n=len(table.columns)))
        aside = len(table.aside)
        self._about_rows.setText(tr("Rows set aside: {n:,}", n=aside) if aside else tr("No row is set aside"))
        self.rows.setVisible(bool(aside))
        self.bring_back.setVisible(bool(aside))
        self._enable()

    def _enable(self) -> None:
        chosen = self.columns.chosen(self._columns.items)
        self.use.setEnabled(bool(chosen))
        self.leave_out.setEnabled(bool(chosen))
        self.name_rows.setEnabled(len(chosen) == 1)
        self.known_classes.setEnabled(len(chosen) == 1)
        self.bring_back.setEnabled(self.rows.selectionModel().hasSelection())

    def _use(self, used: bool) -> None:
        table, chosen = self._state.table, set(self.columns.chosen(self._columns.items))
        before = {index for index, column in enumerate(table.columns) if column.used}
        self._state.edit(tr("Choose columns"), table.using(before | chosen if used else before - chosen))

    def _name_rows(self) -> None:
        (index,) = self.columns.chosen(self._columns.items)
        self._state.edit(tr("Name the points"), set_name_column(self._state.table, index))

    def _take_as_known(self) -> None:
        (index,) = self.columns.chosen(self._columns.items)
        self._state.edit(tr("Choose columns"), set_known_column(self._state.table, index))

    def _bring_back(self) -> None:
        table = self._state.table
        row_ids = [table.aside[item].row_id for item in self.rows.chosen(self._aside.items)]
        quick = is_quick(len(table), len(table.columns))
        apply_edit(self._state, tr("Bring back rows"), partial(brought_back, row_ids=row_ids), quick)
