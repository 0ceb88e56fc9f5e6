"""The table and its results as Qt's model. A `place` is a row as shown; a `row` is the table's own."""

from functools import partial

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor, QIcon

from kmeans_gui.data import edits
from kmeans_gui.data.finding import matching_rows
from kmeans_gui.engine.arrays import NOISE, Bools, Ints
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.grid import ROOT, Index, Role
from kmeans_gui.ui.basics.symbols import marker_icon
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.table.order import Filter, Order, shown_rows
from kmeans_gui.ui.table.results import ClusterResults, ResultColumn, Results, sort_keys
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.editing import is_quick
from kmeans_gui.ui.work.tasks import Queue

_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SORTED_AT_ONCE = 20_000
_LONGEST_SHOWN = 300  # laying out a cell of many thousand characters is slow


class TableModel(QAbstractTableModel):
    refused = Signal(str)  # why `setData` didn't take a value
    find_ended = Signal()  # as another table has come

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._state = state = controller.state
        self.table = state.table
        self._clusters = ClusterResults(controller)
        self.source: Results = self._clusters
        self._clusters.setParent(self)
        self.results = self.source.columns()
        self._basis: object = None  # the source's, with the results' names
        self.sorted_by: tuple[int, bool] | None = None  # the column and whether descending, while that holds
        self._order: Order | None = None
        self._filter: Filter | None = None
        self._rows: Ints | None = None
        self._answers = {
            Role.DisplayRole: self.shown,
            Role.EditRole: self.text,
            Role.ToolTipRole: self._tip,
            Role.AccessibleDescriptionRole: self._reason,
            Role.TextAlignmentRole: self.alignment,
            Role.ForegroundRole: self.ink,
            Role.BackgroundRole: self.tint,
            Role.DecorationRole: self.marker,
        }
        state.table_changed.connect(self._refresh)
        state.loaded.connect(self._start_afresh)
        self.source.changed.connect(self._refresh)

    def show_results(self, source: Results | None) -> None:
        """None for the clusters."""
        self.source.changed.disconnect(self._refresh)
        self.source = source or self._clusters
        self.source.changed.connect(self._refresh)
        self._refresh()

    # Places and rows

    @property
    def reordered(self) -> bool:
        return self._order is not None

    @property
    def filtered(self) -> bool:
        return self._filter is not None

    def by_place(self, marked: Bools) -> Bools:
        return marked if self._rows is None else marked[self._rows]

    def by_row(self, places: Bools) -> Bools:
        if self._rows is None:
            return places
        marked = np.zeros(len(self.table), bool)
        marked[self._rows[places]] = True
        return marked

    def row_at(self, place: int) -> int:
        return place if self._rows is None else int(self._rows[place])

    def rows(self, start: int = 0, stop: int | None = None) -> Ints:
        if self._rows is None:
            return np.arange(start, len(self.table) if stop is None else min(stop, len(self.table)))
        return self._rows[start:stop]

    def place_of(self, row: int) -> int | None:
        return row if self._rows is None else next(iter(np.flatnonzero(self._rows == row).tolist()), None)

    def result(self, column: int) -> ResultColumn | None:
        extra = column - len(self.table.columns)
        return self.results[extra] if extra >= 0 else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if column < 0:
            self.unsort()
            return
        table, result, descending = self.table, self.result(column), order == Qt.SortOrder.DescendingOrder
        keys = result.keys if result else partial(sort_keys, table.columns[column])
        if keys is None or not len(table):
            return

        def work() -> Order:
            return Order.by(table, keys(), descending)

        def done(order: Order) -> None:
            self.sorted_by = (column, descending) if self.table is table else None
            self._arrange(order, self._filter)

        if len(table) <= _SORTED_AT_ONCE:
            done(work())
        else:
            self._state.tasks.start(Queue("sort"), work, done, label=tr("Sorting"))

    def unsort(self) -> None:
        self._state.tasks.drop(Queue("sort"))
        if self._order is not None:
            self.sorted_by = None
            self._arrange(None, self._filter)

    def find(self, query: str) -> None:
        """Show only the rows that `matching_rows` gives; all of them for an empty query."""
        table, results, tasks = self.table, self.results, self._state.tasks

        def work() -> Filter:
            extra = [result.as_column(len(table)) for result in results]
            return Filter(table.ids, matching_rows(query, table.columns, extra))

        def done(chosen: Filter | None) -> None:
            if chosen is not self._filter:
                self._arrange(self._order, chosen)

        tasks.drop(Queue("find"))
        if not query.strip():
            done(None)
        elif is_quick(len(table), len(table.columns)):
            done(work())
        else:
            tasks.start(Queue("find"), work, done, label=tr("Finding"))

    def _arrange(self, order: Order | None, chosen: Filter | None) -> None:
        self.beginResetModel()
        self._order, self._filter = order, chosen
        self._rows = shown_rows(self.table, order, chosen)
        self.endResetModel()

    # Following the document

    def _start_afresh(self) -> None:
        self.unsort()
        self.find("")
        self.find_ended.emit()

    def _refresh(self) -> None:
        old, new, results = self.table, self._state.table, self.source.columns()
        old_keys, keys = ([] if new is old else [column.key for column in table.columns] for table in (old, new))
        basis = self.source.basis()
        before, self._basis = self._basis, basis and (basis, [result.name for result in results])
        reshaped = new.ids is not old.ids or keys != old_keys
        if self.sorted_by:
            column = self.sorted_by[0]
            if reshaped or column >= len(new.columns) or new.columns[column].cells is not old.columns[column].cells:
                self.sorted_by = None
        if reshaped:
            self.beginResetModel()
            self.table, self.results = new, results
            if new.ids is not old.ids:
                self._rows = shown_rows(new, self._order, self._filter)
            self.endResetModel()
            if set(keys).isdisjoint(old_keys):
                self._start_afresh()
            return
        self.table = new
        self._set_results(results)
        # Announcing the table's own cells would also reset a cell that is being edited.
        first, last = len(new.columns) if new is old else 0, self.columnCount() - 1
        if first > last:
            return
        if basis is None or before != self._basis:  # Qt answers by laying out and painting the whole table
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, first, last)
        if self.rowCount():
            self.dataChanged.emit(self.index(0, first), self.index(self.rowCount() - 1, last))

    def _set_results(self, results: list[ResultColumn]) -> None:
        before, after = self.columnCount(), len(self.table.columns) + len(results)
        if after > before:
            self.beginInsertColumns(ROOT, before, after - 1)
        elif after < before:
            self.beginRemoveColumns(ROOT, after, before - 1)
        self.results = results
        if after > before:
            self.endInsertColumns()
        elif after < before:
            self.endRemoveColumns()

    # What Qt asks

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table if self._rows is None else self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns) + len(self.results)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if index.column() < len(self.table.columns) else _READ_ONLY

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        answer = self._answers.get(role)  # type: ignore[call-overload]  # roles are integers
        return answer(self.row_at(index.row()), index.column()) if answer and index.isValid() else None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role != Role.EditRole or not index.isValid() or self.result(index.column()):
            return False
        row, column, cell = self.row_at(index.row()), index.column(), "" if value is None else str(value)
        if cell != self.text(row, column):
            try:
                self._state.edit(tr("Edit cell"), edits.set_cells(self.table, [row], {column: [cell]}))
            except InputError as error:
                self.refused.emit(str(error))
                return False
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:
            if not 0 <= section < self.rowCount():
                return None
            if role == Role.DisplayRole:
                return str(self.row_at(section) + 1)
            return self._tip(self.row_at(section), None) if role == Role.ToolTipRole else None
        if not 0 <= section < self.columnCount():
            return None
        if role == Role.DisplayRole:
            return self.heading(section)
        if role == Role.ToolTipRole:
            return tooltip("\n".join([self.heading(section), *self._roles(section)]))
        return " ".join(self._roles(section)) if role == Role.AccessibleDescriptionRole else None

    def heading(self, column: int) -> str:
        return (self.result(column) or self.table.columns[column]).name

    def is_feature(self, column: int) -> bool:
        return column < len(self.table.columns) and self.source.uses(self.table.columns[column])

    def is_numeric(self, column: int) -> bool:
        return (self.result(column) or self.table.columns[column]).numeric

    def text(self, row: int, column: int) -> str:
        result = self.result(column)
        return result.text(row) if result else str(self.table.columns[column].cells[row])

    def _roles(self, column: int) -> list[str]:
        if self.result(column):
            return [tr("A result: it can't be edited.")]
        roles = [self.source.role(self.table.columns[column])]
        if column == self.table.name_column:
            roles.append(tr("It names the points."))
        if column == self.table.known_column:
            roles.append(tr("It holds the known classes."))
        return roles

    def shown(self, row: int, column: int) -> str:
        if column == len(self.table.columns) and self.source.leaves_out(row):
            return tr("Left out")
        return self.text(row, column)[:_LONGEST_SHOWN]

    def _reason(self, row: int, column: int | None) -> str | None:
        reason = self.source.why_left_out(row)
        return tr("Left out: {reason}.", reason=reason) if reason else None

    def _tip(self, row: int, column: int | None) -> str | None:
        tip = self._reason(row, column) or (column is not None and self.text(row, column)[: 5 * _LONGEST_SHOWN])
        return tooltip(tip) if tip else None

    def alignment(self, row: int, column: int) -> Qt.AlignmentFlag:
        return _RIGHT if self.is_numeric(column) else _LEFT

    def ink(self, row: int, column: int) -> QColor | None:
        return QColor(self._state.theme.muted) if self.source.leaves_out(row) else None

    def tint(self, row: int, column: int) -> QColor | None:
        theme, selected = self._state.theme, self._state.selected
        if row < len(selected) and selected[row]:
            return QColor(theme.notice)
        return QColor(theme.window) if self.source.leaves_out(row) else None

    def marker(self, row: int, column: int) -> QIcon | None:
        result = self.result(column)
        if result is None or result.labels is None or (label := int(result.labels[row])) < NOISE:
            return None
        return marker_icon(self._state.theme, label)
