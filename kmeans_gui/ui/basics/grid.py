"""A small read-only table for panels."""

import math
import re
from collections.abc import Collection, Sequence
from functools import partial
from html import escape
from numbers import Integral
from typing import Protocol, runtime_checkable

from PySide6.QtCore import (
    QAbstractTableModel,
    QMimeData,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from kmeans_gui.engine.picture import Tabulation, cell_text
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.corner_menu import CORNER, CornerMenu
from kmeans_gui.ui.basics.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

ROOT = QModelIndex()
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_FORMULA = re.compile(r'[=@"]|[-+](?![\d.,]*%?$)')
_FIGURE = re.compile(r"–|[-−]?\d[\d.,]*%?")
_WIDEST_COLUMN = 260
_CELL_MARGINS = 12
_MEASURED_COLUMNS = 16  # measuring every one of hundreds would stall the window


def in_short_units(name: str, largest: float) -> tuple[str, float]:
    """A heading and a power of ten to divide by, so that figures up to `largest` take few digits."""
    if largest <= 0 or 0.01 <= largest < 1e6:
        return name, 1.0
    power = max(-300, 3 * math.floor(math.log10(largest) / 3))
    return tr("{name} (×10{power})", name=name, power=str(power).translate(_SUPERSCRIPT)), 10.0**power


def _clipped(value: object, decimals: int | None) -> str:
    """As it is shown, but so that a spreadsheet takes a number for a number, and no text for a formula."""
    text = cell_text(value, decimals)
    if isinstance(value, float | Integral):
        return text.replace(",", "").replace("–", "")
    text = " ".join(text.split())
    return "'" + text if _FORMULA.match(text) else text


def _alignment(value: object) -> Qt.AlignmentFlag:
    """Some figures come already spelt, such as 62.9%."""
    numeric = isinstance(value, float | Integral) or (isinstance(value, str) and bool(_FIGURE.fullmatch(value)))
    return (Qt.AlignmentFlag.AlignRight if numeric else Qt.AlignmentFlag.AlignLeft) | Qt.AlignmentFlag.AlignVCenter


class _Cells(QAbstractTableModel):
    header: Sequence[object] = ()
    rows: Sequence[Sequence[object]] = ()
    bold: Collection[tuple[int, int]] = ()
    decimals: int | None = None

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
            return cell_text(value, self.decimals)
        if role == Role.ToolTipRole and not isinstance(value, float | Integral):
            return tooltip(str(value))
        if role == Role.TextAlignmentRole:
            return _alignment(value)
        if role == Role.FontRole and (index.row(), index.column()) in self.bold:
            font = QFont()
            font.setBold(True)
            return font
        return None


class _WholeFigures(QStyledItemDelegate):
    """A figure that the table's edge would cut moves into sight, or gives way to an ellipsis."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view = view

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        cell = option.rect
        seen = cell.intersected(QRect(0, cell.top(), self._view.viewport().width(), cell.height()))
        if 0 < seen.width() < cell.width() and _FIGURE.fullmatch(option.text):
            option.rect = seen
            if option.fontMetrics.horizontalAdvance(option.text) + _CELL_MARGINS > seen.width():
                option.text = "…"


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


@runtime_checkable
class SavesTables(Protocol):
    """A widget around a grid, which knows where to save it."""

    def save_table(self, grid: "Grid") -> None: ...


class Grid(PlainTable):
    """As tall as its rows, up to `visible_rows`. Numbers are rounded and right-aligned; anything else is `str`."""

    picked = Signal(int, int)  # the row and column of a click, or of Enter or Space

    def __init__(self, name: str, visible_rows: int = 10) -> None:
        super().__init__(name)
        self._visible_rows = visible_rows
        self._cells = _Cells(self)
        self._widths: list[int] = []
        self.setModel(self._cells)
        self.setItemDelegate(_WholeFigures(self))
        self.horizontalScrollBar().valueChanged.connect(lambda: self.viewport().update())
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.clicked.connect(self._pick)
        CornerMenu(self, tr("Copy or save"), self._fill_menu).setAutoFillBackground(True)  # it may lie over a heading

    def show_table(self, table: Tabulation) -> None:
        self._cells.decimals = table.decimals
        self.fill(table.header, table.rows, table.bold)

    def fill(
        self, header: Sequence[object], rows: Sequence[Sequence[object]], bold: Collection[tuple[int, int]] = ()
    ) -> None:
        self._cells.beginResetModel()
        self._cells.header, self._cells.rows, self._cells.bold = header, rows, bold
        self._cells.endResetModel()
        self._widths = [self._natural_width(column) for column in range(min(len(header), _MEASURED_COLUMNS))]
        self._fit()
        self.executeDelayedItemsLayout()  # now, or it would be painted before and again after

    def contents(self) -> tuple[list[str], list[list[object]]]:
        """The header and the rows: numbers with all their digits, and the rest as it is shown."""
        shown = self.model()
        rows = [
            [cell if isinstance(cell, float | Integral) else shown.index(r, c).data() for c, cell in enumerate(row)]
            for r, row in enumerate(self._cells.rows)
        ]
        return [str(name) for name in self._cells.header], rows

    def copy(self, with_header: bool = True) -> None:
        """The whole table, always with its header: as cells for a spreadsheet, and as a table for a document."""
        header, rows = self.contents()
        cells: list[Sequence[object]] = [header, *rows]
        lines = [[_clipped(cell, self._cells.decimals) for cell in row] for row in cells]
        marked_up = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in line)}</tr>" for line in lines)
        clipping = QMimeData()
        clipping.setText("".join("\t".join(line) + "\n" for line in lines))
        clipping.setHtml(f'<meta charset="utf-8"><table border="1">{marked_up}</table>')
        QGuiApplication.clipboard().setMimeData(clipping)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._pick(self.currentIndex())
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addAction(tr("Copy the table"), self.copy)
        holder = self.parentWidget()
        while holder is not None and not isinstance(holder, SavesTables):
            holder = holder.parentWidget()
        if holder is not None:
            menu.addAction(tr("Save the table…"), partial(holder.save_table, self))

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(index.row(), index.column())

    def _natural_width(self, column: int) -> int:
        texts = (cell_text(row[column], self._cells.decimals) for row in self._cells.rows[:24])
        cells = sorted(texts, key=lambda cell: len(cell.encode()))
        widest = max(map(self.fontMetrics().horizontalAdvance, cells[-3:]), default=0)
        if self._cells.bold:
            widest = round(widest * 1.15)
        return min(max(widest + _CELL_MARGINS, self.horizontalHeader().sectionSizeHint(column)), _WIDEST_COLUMN)

    def _fit(self) -> None:
        frame = 2 * self.frameWidth()
        scrolls = len(self._cells.rows) > self._visible_rows
        # A bar that came and went as the panel narrowed would hide that change of size.
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policy.ScrollBarAsNeeded if scrolls else policy.ScrollBarAlwaysOff)
        room = self.width() - frame - scrolls * self.verticalScrollBar().sizeHint().width()
        spare = room - sum(self._widths)
        with QSignalBlocker(self.horizontalHeader()):  # the view would answer later, with a second painting
            for column, width in enumerate(self._widths):
                self.setColumnWidth(column, width + (max(spare - CORNER, 0) + column) // len(self._widths))
        self.updateGeometries()
        self.viewport().update()
        rows = min(len(self._cells.rows), self._visible_rows) * self.verticalHeader().defaultSectionSize()
        bar = (spare < 0) * self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + bar + frame)
