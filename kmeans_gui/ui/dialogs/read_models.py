"""A table's columns with their roles, and the rows that were set aside, as lists that can be searched."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor

from kmeans_gui.data.edits import set_used
from kmeans_gui.data.reasons import DESCRIBING, EVIDENCE, REASONS, ROW_REASONS
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import fold
from kmeans_gui.files.layout.row_kinds import shortened
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import ROOT, Index, Role
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.work.state import State

_CELLS_SEEN = 200
_VALUES_SHOWN = 8
_CELLS_SHOWN = 20
_LONGEST_TEXT = 400


class _Listing(QAbstractTableModel):
    """Shows the items that have the words looked for. An item's text is made only when it is in sight."""

    def __init__(self, state: State, header: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self.state = state
        self.table = state.table
        self.items: list[int] = []
        self._header = header

    def refresh(self, wanted: str) -> None:
        table, words = self.state.table, fold(wanted).split()
        searched = self.searched(table) if words else [""] * self.count(table)
        items = [item for item, text in enumerate(searched) if all(word in text for word in words)]
        if items == self.items:  # keeps the selection and the place in the list
            self.table = table
            self.dataChanged.emit(self.index(0, 0), self.index(len(items) - 1, len(self._header) - 1))
        else:
            self.beginResetModel()
            self.table, self.items = table, items
            self.endResetModel()

    def count(self, table: Table) -> int:
        raise NotImplementedError

    def searched(self, table: Table) -> list[str]:
        """For each item, the folded text that a search looks in."""
        raise NotImplementedError

    def text(self, item: int, part: int) -> str:
        raise NotImplementedError

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._header)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        return self._header[section] if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        text = shortened(self.text(self.items[index.row()], index.column()), _LONGEST_TEXT)
        return text if role == Role.DisplayRole else tooltip(text)


class ColumnListing(_Listing):
    def __init__(self, state: State, parent: QObject) -> None:
        super().__init__(state, [tr("Column"), tr("Role"), tr("Reason"), tr("Values")], parent)

    def count(self, table: Table) -> int:
        return len(table.columns)

    def searched(self, table: Table) -> list[str]:
        said: dict[object, str] = {}  # thousands of columns share a few roles and reasons
        texts = []
        for index, column in enumerate(table.columns):
            special = index in (table.name_column, table.known_column)
            kind = special and index + 1, column.used, column.numeric, column.reason, column.full_marks
            if kind not in said:
                said[kind] = fold(f"{_role(table, index)} {_reason(column)}")
            texts.append(f"{column.name.lower() if column.name.isascii() else fold(column.name)} {said[kind]}")
        return texts

    def text(self, item: int, part: int) -> str:
        column = self.table.columns[item]
        return (column.name, _role(self.table, item), _reason(column))[part] if part < 3 else _glimpse(column)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable if index.column() == 0 else super().flags(index)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        column = self.table.columns[self.items[index.row()]]
        if role == Role.CheckStateRole and index.column() == 0:
            return Qt.CheckState.Checked if column.used else Qt.CheckState.Unchecked
        if role == Role.ForegroundRole and index.column() and not column.used:
            return QColor(self.state.theme.muted)
        return super().data(index, role)

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role != Role.CheckStateRole:
            return False
        used = Qt.CheckState(value) == Qt.CheckState.Checked
        self.state.edit(tr("Choose columns"), set_used(self.state.table, self.items[index.row()], used))
        return True


class AsideListing(_Listing):
    def __init__(self, state: State, parent: QObject) -> None:
        super().__init__(state, [tr("Row of the file"), tr("Reason"), tr("Cells")], parent)

    def count(self, table: Table) -> int:
        return len(table.aside)

    def searched(self, table: Table) -> list[str]:
        reasons = {key: str(reason) for key, reason in ROW_REASONS.items()}
        return [fold(f"{row.number} {reasons[row.reason]} {' '.join(row.cells.values())}") for row in table.aside]

    def text(self, item: int, part: int) -> str:
        row = self.table.aside[item]
        cells = " | ".join(list(row.cells.values())[:_CELLS_SHOWN])
        return str((row.number, ROW_REASONS[row.reason], cells)[part])


def _role(table: Table, index: int) -> str:
    column = table.columns[index]
    if column.is_feature:
        return tr("Measurement")
    if index == table.name_column:
        return tr("Names the rows")
    if index == table.known_column:
        return tr("Known classes")
    if column.used:
        return tr("Category")
    return tr("Describes the clusters") if column.reason in DESCRIBING and column.numeric else tr("Kept, not used")


def _reason(column: Column) -> str:
    if not column.numeric and column.used:
        return tr("text, for the methods that take it")
    if not column.reason and not column.used:
        return tr("left out by choice")
    if not column.reason:
        return tr("marks out of {full:num}", full=column.full_marks) if column.full_marks else tr("numbers")
    if column.used:
        return tr("used by choice; read as {reason}", reason=REASONS[column.reason])
    return str(EVIDENCE.get(column.reason, REASONS[column.reason]))


def _glimpse(column: Column) -> str:
    cells = dict.fromkeys(filter(None, map(str.strip, column.cells.head(_CELLS_SEEN).to_list())))
    shown = [shortened(cell) for cell in list(cells)[:_VALUES_SHOWN]]
    separator = "; " if any("," in cell for cell in shown) else ", "
    return separator.join(shown + ["…"] * (len(cells) > _VALUES_SHOWN))
