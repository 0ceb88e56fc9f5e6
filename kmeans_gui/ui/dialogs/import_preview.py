"""The import dialog's view of a sheet: its own rows, with the header in bold and what is not used in grey."""

from PySide6.QtCore import QAbstractTableModel
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QTableView

from kmeans_gui.files.layout.row_kinds import shortened
from kmeans_gui.files.options import AUTOMATIC
from kmeans_gui.files.preview import Preview
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import ROOT, Index, PlainTable, Role
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.work.state import State

_MEASURED_ROWS = 30
_MEASURED_COLUMNS = 30
_WIDEST_COLUMN = 200


class _SheetModel(QAbstractTableModel):
    def __init__(self, state: State, parent: QTableView) -> None:
        super().__init__(parent)
        self._state = state
        self._preview = Preview(AUTOMATIC)
        self._header_rows: tuple[int, ...] = ()
        self._aside: set[int] = set()
        self._used: set[int] = set()

    def show(self, preview: Preview) -> None:
        self.beginResetModel()
        self._preview, reading = preview, preview.reading
        self._header_rows = reading.header_rows if reading else ()
        self._aside = set(reading.aside if reading else ())
        self._used = set()
        if reading:
            self._used = {
                at for at, column in zip(reading.sheet_columns, reading.table.columns, strict=True) if column.used
            }
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._preview.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._preview.rows[0]) if self.rowCount(parent) else 0

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, column = index.row(), index.column()
        cell, aside, theme = self._preview.rows[row][column], row in self._aside, self._state.theme
        if role == Role.DisplayRole:
            return shortened(cell, 80)
        if role == Role.ToolTipRole:
            return tooltip(tr("This row is set aside.") if aside else shortened(cell, 400)) if cell or aside else None
        if role == Role.ForegroundRole and self._preview.reading and (aside or column not in self._used):
            return QColor(theme.muted)
        if role == Role.BackgroundRole and aside:
            return QColor(theme.window)
        if role == Role.FontRole:
            font = QFont()
            font.setBold(row in self._header_rows)
            font.setItalic(aside)
            return font
        return None


class SheetView(PlainTable):
    def __init__(self, state: State) -> None:
        super().__init__(tr("Preview"))
        self._cells = _SheetModel(state, self)
        self.setModel(self._cells)
        self.horizontalHeader().hide()

    def show_preview(self, preview: Preview) -> None:
        self._cells.show(preview)
        aside = preview.reading.aside if preview.reading else {}
        rows = [cells for row, cells in enumerate(preview.rows[:_MEASURED_ROWS]) if row not in aside]
        for column, cells in zip(range(_MEASURED_COLUMNS), zip(*rows, strict=True), strict=False):
            widest = max(self.fontMetrics().horizontalAdvance(cell[:60]) for cell in cells)
            self.setColumnWidth(column, min(max(round(widest * 1.15) + 18, 70), _WIDEST_COLUMN))
