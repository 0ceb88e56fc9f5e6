"""The table: what can be done to its rows, columns and cells, by menu, key or call."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QMenu

from kmeans_gui.data import blocks, edits
from kmeans_gui.data.table import Table
from kmeans_gui.data.transposing import transposed
from kmeans_gui.text import tr
from kmeans_gui.ui.table.cells import CellGrid
from kmeans_gui.ui.table.clipboard import Copied, pasted_block, pasted_table
from kmeans_gui.ui.table.naming import NameDialog
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.editing import apply_edit, delete_rows, is_quick
from kmeans_gui.ui.work.tasks import Queue

Key = QKeySequence.StandardKey

_PASTED_AT_ONCE = 20_000  # characters


class TableView(CellGrid):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._copied: Copied | None = None
        self.setObjectName("table")
        self.setAccessibleName(tr("Table"))
        self._header.customContextMenuRequested.connect(self._column_menu_at)
        self.verticalHeader().customContextMenuRequested.connect(self._row_menu_at)

    # The clipboard

    def copy(self, with_header: bool = False) -> None:
        """The selected cells or, with none, the whole table."""
        model, places = self._model, self.selected_places()
        rows = model.rows()[places] if places.any() else model.rows()
        columns = self.selected_columns()
        work = partial(Copied.of, model.table, model.results, rows, columns, with_header)
        if is_quick(len(rows), len(columns)):
            self._state.tasks.drop(Queue("copy"))
            self._put_on_clipboard(work())
        else:
            self._state.tasks.start(Queue("copy"), work, self._put_on_clipboard, label=tr("Copying"))

    def cut(self) -> None:
        if self.selected_places().any():
            self.copy()
            self._delete()

    def paste(self) -> None:
        """At the selection; with none, below the last row."""
        text, copied, model, places = QApplication.clipboard().text(), self._copied, self._model, self.selected_places()
        if not text:
            self._state.said.emit(tr("There are no cells to paste."))
            return
        top = int(places.argmax()) if places.any() else len(places)
        below, left = model.rows(top), min(self.selected_columns()[0], len(model.table.columns))
        areas, may_grow = [] if self._whole_rows() else self._selected_areas(), not model.filtered

        def work(table: Table) -> Table | edits.Edited:
            exact = copied.own if copied and copied.text == text else None
            if not len(table) and not (exact and len(exact) == len(table.columns)):
                return pasted_table(text, table)
            block = exact or pasted_block(text, table, left)
            if areas and len(block) == len(block[0]) == 1:
                return edits.fill(table, areas, block[0][0])
            return blocks.paste(table, below, left, block, may_grow)

        # With more than one column, each of the table's ids and names is read.
        matches_many = "\t" in text and not is_quick(len(model.table), len(model.table.columns))
        quick = len(text) <= _PASTED_AT_ONCE and _are_small(areas) and not matches_many
        apply_edit(self._state, tr("Paste"), work, quick)

    def _put_on_clipboard(self, copied: Copied) -> None:
        self._copied = copied
        QApplication.clipboard().setText(copied.text)

    # Rows

    def add_row(self) -> None:
        quick = is_quick(1, len(self._model.table.columns))
        if apply_edit(self._state, tr("Add row"), partial(edits.add_rows, count=1), quick):
            self.edit_cell(self._model.index(self._model.rowCount() - 1, 0))

    def delete_rows(self) -> None:
        """Those that are selected and on show."""
        doomed = self._model.by_row(self.selected_places())
        if hidden := int(self._state.selected.sum() - doomed.sum()):
            self._state.said.emit(tr("Selected rows that Find hides were kept: {n:,}.", n=hidden))
        delete_rows(self._state, doomed)

    def rename_row(self) -> None:
        if self.currentIndex().isValid():
            row, table = self._model.row_at(self.currentIndex().row()), self._model.table
            name = "" if table.name_column is None else table.columns[table.name_column].cells[row]
            rename = partial(edits.rename_row, table, row, heading=tr("Name"))
            NameDialog(self, self._state, tr("Rename row"), name, rename).open()

    def clear_cells(self) -> None:
        if areas := self._selected_areas():
            apply_edit(self._state, tr("Clear cells"), partial(edits.fill, areas=areas, cell=""), _are_small(areas))

    def _delete(self) -> None:
        if self._whole_rows():
            self.delete_rows()
        else:
            self.clear_cells()

    def _selected_areas(self) -> list[edits.Area]:
        """Within the table's own columns."""
        model, width = self._model, len(self._model.table.columns)
        areas = [
            (model.rows(part.top(), part.bottom() + 1), range(part.left(), min(part.right() + 1, width)))
            for part in self.selected_ranges()
        ] or [(model.rows()[self.selected_places()], range(width))]
        return [(rows, columns) for rows, columns in areas if len(rows) and columns]

    def _whole_rows(self) -> bool:
        return all(part.width() == self._model.columnCount() for part in self.selected_ranges())

    # Columns

    def add_column(self, numeric: bool) -> None:
        """A new column of numbers is no feature until it is chosen as one, unless the table has no rows."""
        last = len(self._model.table.columns)
        work = partial(edits.add_column, name=tr("Column {n}", n=last + 1), numeric=numeric)
        if apply_edit(self._state, tr("Add column"), work):
            self._go_to_column(last)
            if numeric and len(self._model.table):
                self._state.said.emit(tr("Fill in the new column, then right-click its name to use it as a feature."))

    def rename_column(self, column: int | None = None) -> None:
        if (index := self._column_meant(column)) is not None:
            table = self._model.table
            rename = partial(edits.rename_column, table, index)
            NameDialog(self, self._state, tr("Rename column"), table.names[index], rename).open()

    def delete_column(self, column: int | None = None) -> None:
        if (index := self._column_meant(column)) is not None:
            apply_edit(self._state, tr("Delete column"), partial(edits.delete_column, index=index))

    def transpose(self) -> None:
        rows, columns = len(self._model.table), len(self._model.table.columns)
        apply_edit(self._state, tr("Transpose"), transposed, is_quick(rows, columns))

    def column_menu(self, column: int | None = None) -> QMenu:
        """The commands for a column: by default the current one."""
        menu, model = self._menu(), self._model
        column = max(0, self.currentIndex().column()) if column is None else column
        menu.setTitle(tr("Column {name}", name=model.heading(column)[:40]).replace("&", "&&"))
        if not model.result(column):
            self._add_roles(menu, column)
            menu.addSeparator()
        _add(menu, tr("Sort ascending"), partial(model.sort, column, Qt.SortOrder.AscendingOrder))
        _add(menu, tr("Sort descending"), partial(model.sort, column, Qt.SortOrder.DescendingOrder))
        _add(menu, tr("Original order"), model.unsort, enabled=model.reordered)
        if not model.result(column):
            menu.addSeparator()
            _add(menu, tr("Rename column…"), partial(self.rename_column, column))
            _add(menu, tr("Delete column"), partial(self.delete_column, column))
        return menu

    def _add_roles(self, menu: QMenu, column: int) -> None:
        table = self._model.table
        own, naming, known = table.columns[column], column == table.name_column, column == table.known_column
        for title, on, work in (
            (tr("Use as a feature"), own.used, partial(edits.set_used, index=column, used=not own.used)),
            (tr("Use to name the points"), naming, partial(edits.set_name_column, index=None if naming else column)),
            (tr("Use as known classes"), known, partial(edits.set_known_column, index=None if known else column)),
        ):
            _add(menu, title, partial(apply_edit, self._state, title, work), checked=on)
        title = tr("Read as text") if own.numeric else tr("Read as numbers")
        work = partial(edits.set_numeric, index=column, numeric=not own.numeric)
        _add(menu, title, partial(apply_edit, self._state, title, work, is_quick(len(table), 1)))

    def _column_meant(self, column: int | None) -> int | None:
        column = self.currentIndex().column() if column is None else column
        if 0 <= column < len(self._model.table.columns):
            return column
        self._state.said.emit(tr("First click a cell in one of the table's own columns, or right-click its name."))
        return None

    def _go_to_column(self, column: int) -> None:
        self.executeDelayedItemsLayout()
        self.setCurrentIndex(self._model.index(max(0, self.rowAt(0)), column))

    # Keys and menus

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() == QAbstractItemView.State.EditingState
        if editing and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return
        for key, act in ((Key.Copy, self.copy), (Key.Cut, self.cut), (Key.Paste, self.paste)):
            if event.matches(key):
                act()
                return
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._delete()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            if not self._model.result(self.currentIndex().column()):
                self.edit(self.currentIndex())
        elif event.key() == Qt.Key.Key_Escape and self._state.selected.any():
            self._state.select([])
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rowAt(round(event.position().y())) < 0:
            self.add_row()
        else:
            super().mouseDoubleClickEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._pop_up(self._cell_menu(), event.globalPos())

    def _row_menu_at(self, at: QPoint) -> None:
        place = self.rowAt(at.y())
        if place >= 0 and not self.selected_places()[place]:
            self.selectRow(place)
        self._pop_up(self._cell_menu(), self.verticalHeader().mapToGlobal(at))

    def _column_menu_at(self, at: QPoint) -> None:
        column = self.columnAt(at.x())
        self._pop_up(self.column_menu(column) if column >= 0 else self._menu(), self._header.mapToGlobal(at))

    def _cell_menu(self) -> QMenu:
        menu, some = self._menu(), bool(self.selected_places().any())
        _add(menu, tr("Cut"), self.cut, enabled=some)
        _add(menu, tr("Copy"), self.copy)
        _add(menu, tr("Copy with header"), partial(self.copy, True))
        _add(menu, tr("Paste"), self.paste)
        _add(menu, tr("Clear cells"), self.clear_cells, enabled=some)
        menu.addSeparator()
        _add(menu, tr("Add row"), self.add_row)
        _add(menu, tr("Rename row…"), self.rename_row, enabled=self.currentIndex().isValid())
        _add(menu, tr("Delete rows"), self.delete_rows, enabled=some)
        menu.addSeparator()
        columns = self.column_menu()
        columns.setParent(menu, columns.windowFlags())
        menu.addMenu(columns)
        return menu

    def _pop_up(self, menu: QMenu, at: QPoint) -> None:
        menu.addSeparator()
        _add(menu, tr("Add column of numbers"), partial(self.add_column, True))
        _add(menu, tr("Add column of text"), partial(self.add_column, False))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(at)

    def _menu(self) -> QMenu:
        """Its commands are about this table's columns, so it is gone once the table changes."""
        menu = QMenu(self)
        self._state.table_changed.connect(menu.deleteLater)
        return menu


def _are_small(areas: list[edits.Area]) -> bool:
    return is_quick(max((len(rows) for rows, _ in areas), default=0), sum(len(columns) for _, columns in areas))


def _add(menu: QMenu, title: str, act: Callable[[], object], enabled: bool = True, checked: bool | None = None) -> None:
    action = menu.addAction(title)
    action.setEnabled(enabled)
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    action.triggered.connect(lambda: act())
