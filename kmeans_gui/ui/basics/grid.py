"""A small read-only table for panels."""

from collections.abc import Collection, Sequence
from numbers import Integral

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from kmeans_gui.text import number
from kmeans_gui.ui.basics.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

ROOT = QModelIndex()
_WIDEST_COLUMN = 260
_MEASURED_COLUMNS = 16  # measuring every one of hundreds would stall the window


def _shown(value: object) -> str:
    if isinstance(value, Integral):
        return f"{int(value):,}"
    if isinstance(value, float):
        return "–" if value != value else number(value, 5)
    return str(value)


def _alignment(value: object) -> Qt.AlignmentFlag:
    """The name of an unnamed row is its number, as text."""
    numeric = isinstance(value, float | Integral) or (isinstance(value, str) and value.isdigit())
    return (Qt.AlignmentFlag.AlignRight if numeric else Qt.AlignmentFlag.AlignLeft) | Qt.AlignmentFlag.AlignVCenter


class _Cells(QAbstractTableModel):
    header: Sequence[object] = ()
    rows: Sequence[Sequence[object]] = ()
    bold: Collection[tuple[int, int]] = ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.header)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Horizontal and role in (Role.DisplayRole, Role.ToolTipRole):
            name = str(self.header[section])
            return name if role == Role.DisplayRole else tooltip(name)
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole and len(self.rows):
            return _alignment(self.rows[0][section])
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        value = self.rows[index.row()][index.column()]
        if role == Role.DisplayRole:
            return _shown(value)
        if role == Role.ToolTipRole and not isinstance(value, float | Integral):
            return tooltip(str(value))
        if role == Role.TextAlignmentRole:
            return _alignment(value)
        if role == Role.FontRole and (index.row(), index.column()) in self.bold:
            font = QFont()
            font.setBold(True)
            return font
        return None


class PlainTable(QTableView):
    """One line to a row and one cell selected at a time; Tab leaves it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)


class Grid(PlainTable):
    """As tall as its rows, up to `visible_rows`. Numbers are rounded and right-aligned; anything else is `str`."""

    picked = Signal(int, int)  # the row and column of a click, or of Enter or Space

    def __init__(self, name: str, visible_rows: int = 10) -> None:
        super().__init__(name)
        self._visible_rows = visible_rows
        self._cells = _Cells(self)
        self._widths: list[int] = []
        self.setModel(self._cells)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.clicked.connect(self._pick)

    def fill(
        self, header: Sequence[object], rows: Sequence[Sequence[object]], bold: Collection[tuple[int, int]] = ()
    ) -> None:
        self._cells.beginResetModel()
        self._cells.header, self._cells.rows, self._cells.bold = header, rows, bold
        self._cells.endResetModel()
        self._widths = [self._natural_width(column) for column in range(min(len(header), _MEASURED_COLUMNS))]
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(index.row(), index.column())

    def _natural_width(self, column: int) -> int:
        cells = sorted((_shown(row[column]) for row in self._cells.rows[:24]), key=lambda cell: len(cell.encode()))
        widest = max(map(self.fontMetrics().horizontalAdvance, cells[-3:]), default=0)
        if self._cells.bold:
            widest = round(widest * 1.15)
        return min(max(widest + 12, self.horizontalHeader().sectionSizeHint(column)), _WIDEST_COLUMN)

    def _fit(self) -> None:
        frame = 2 * self.frameWidth()
        scrolls = len(self._cells.rows) > self._visible_rows
        room = self.width() - frame - scrolls * self.verticalScrollBar().sizeHint().width()
        spare = room - sum(self._widths)
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, width + (max(spare, 0) + column) // len(self._widths))
        rows = min(len(self._cells.rows), self._visible_rows) * self.verticalHeader().defaultSectionSize()
        bar = (spare < 0) * self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + bar + frame)
