"""The table in which the teacher ticks the score columns and gives their full marks and weights."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

import numpy as np
import polars as pl
from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from kmeans_gui.data.numbers import parse_numbers, spell_number
from kmeans_gui.data.table import Column
from kmeans_gui.grades.scheme import Scheme, has_own_weights
from kmeans_gui.grades.scores import full_marks_of, score_columns, suggest_full_marks
from kmeans_gui.text import InputError, Text, number, tr
from kmeans_gui.ui.basics.grid import ROOT, Index, PlainTable, Role
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.grades.editor import Editor

NAME, TOP, FULL_MARKS, WEIGHT, SHARE = range(5)
_HEADER = Text("Score"), Text("Top"), Text("Full marks"), Text("Weight"), Text("Share")
_VISIBLE_ROWS = 6


def _top_mark(column: Column) -> float | None:
    top = float(np.fmax.reduce(column.values(), initial=-np.inf))
    return top if abs(top) < 1e4 else None  # more is no mark, and would not fit


class ScoresModel(QAbstractTableModel):
    refused = Signal(object)  # an InputError

    def __init__(self, editor: Editor, parent: QWidget) -> None:
        super().__init__(parent)
        self._editor = editor
        self._columns: list[Column] = []
        self._chosen: set[int] = set()
        self._own_weights = False
        self._shares: dict[int, float] = {}
        self._top, self._suggested = cache(_top_mark), cache(suggest_full_marks)  # each is asked at every repaint

    def sync(self) -> None:
        table, settings = self._editor.state.table, self._editor.settings
        self._chosen = {column.key for column in score_columns(table, settings)}
        self._own_weights = has_own_weights(table, settings)
        self._shares = {}
        self._top.cache_clear()
        self._suggested.cache_clear()
        with suppress(InputError):  # the panel says what is wrong
            scheme = Scheme.of(table, settings)
            self._shares = {column.key: share for column, share in zip(scheme.columns, scheme.shares, strict=True)}
        columns = [column for column in table.columns if column.numeric or column.key in self._chosen]
        if len(columns) == len(self._columns):
            self._columns = columns
            self.dataChanged.emit(self.index(0, 0), self.index(len(columns) - 1, SHARE))
        else:
            self.beginResetModel()
            self._columns = columns
            self.endResetModel()

    def first_ticked(self) -> QModelIndex:
        return self.index(next((row for row, c in enumerate(self._columns) if c.key in self._chosen), 0), NAME)

    def choose(self, keys: Iterable[int]) -> None:
        self._editor.change(tr("Choose the scores"), columns=tuple(sorted(keys)))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADER)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        wanted = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return str(_HEADER[section]) if wanted else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled
        if index.column() == NAME:
            return flags | Qt.ItemFlag.ItemIsUserCheckable
        editable = index.column() in (FULL_MARKS, WEIGHT) and self._columns[index.row()].key in self._chosen
        return flags | Qt.ItemFlag.ItemIsEditable if editable else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        column, part = self._columns[index.row()], index.column()
        chosen, theme = column.key in self._chosen, self._editor.state.theme
        if part == NAME:
            state = Qt.CheckState.Checked if chosen else Qt.CheckState.Unchecked
            shown = {Role.DisplayRole: column.name, Role.ToolTipRole: tooltip(column.name), Role.CheckStateRole: state}
            return shown.get(Role(role)) if role <= Role.CheckStateRole else None
        suggested = chosen and part == FULL_MARKS and full_marks_of(column, self._editor.settings) is None
        if role == Role.EditRole:
            value = self._value(column, part)
            return "" if value is None else spell_number(value, column.decimal)
        if role == Role.DisplayRole and (chosen or part == TOP):
            value = self._value(column, part)
            if value is None:
                return None
            return f"{value:.0%}" if part == SHARE else number(value) + ("?" if suggested else "")
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role == Role.BackgroundRole and suggested:
            return QColor(theme.notice)
        if role == Role.ForegroundRole and (part in (TOP, SHARE) or (part == WEIGHT and not self._own_weights)):
            return QColor(theme.muted)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        column = self._columns[index.row()]
        if role == Role.CheckStateRole:
            ticked = Qt.CheckState(value) == Qt.CheckState.Checked
            self.choose(self._chosen | {column.key} if ticked else self._chosen - {column.key})
            return True
        try:
            self._enter(column, index.column(), str(value).strip())
        except InputError as error:
            self.refused.emit(error)
            return False
        return True

    def _enter(self, column: Column, part: int, typed: str) -> None:
        """An empty cell takes back what was typed there."""
        settings = self._editor.settings
        values = dict(settings.full_marks if part == FULL_MARKS else settings.weights)
        values.pop(column.key, None)
        if typed:
            if part == WEIGHT and not self._own_weights:  # the others stay what they were shown to be
                shown = (
                    (other.key, self._value(other, WEIGHT)) for other in self._columns if other.key in self._chosen
                )
                values = {key: weight for key, weight in shown if weight is not None}
            values[column.key] = parse_numbers(pl.Series([typed]), column.decimal)[0]
            if np.isnan(values[column.key]):
                raise InputError("{text} is not a number.", text=typed)
        if part == FULL_MARKS:
            self._editor.change(tr("Set the full marks"), full_marks=values)
        else:
            self._editor.change(tr("Set a weight"), weights=values)

    def _value(self, column: Column, part: int) -> float | None:
        if part == TOP:
            return self._top(column)
        if part == SHARE:
            return self._shares.get(column.key)
        if part == WEIGHT and self._own_weights:
            return self._editor.settings.weights.get(column.key)
        stated = full_marks_of(column, self._editor.settings)
        return self._suggested(column) if stated is None else stated


class _Cells(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """A frame shows which cells can be typed in."""
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            option.rect = option.rect.adjusted(3, 2, -2, -2)
            super().paint(painter, option, index)
            painter.save()
            painter.setPen(option.palette.mid().color())
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
            painter.restore()
        else:
            # Fusion takes a tick box's outline from the window's colour, which would hide it in the dark theme.
            option.palette.setColor(QPalette.ColorRole.Window, option.palette.placeholderText().color().lighter())
            super().paint(painter, option, index)

    def editorEvent(self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index) -> bool:
        """A click on the name ticks it too."""
        if event.type() == QEvent.Type.MouseButtonRelease and index.column() == NAME:
            ticked = model.data(index, Role.CheckStateRole) == Qt.CheckState.Checked
            return model.setData(
                index, Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked, Role.CheckStateRole
            )
        return super().editorEvent(event, model, option, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Passing through a cell doesn't confirm its suggestion."""
        if isinstance(editor, QLineEdit) and editor.isModified():
            model.setData(index, editor.text())


class ScoresView(PlainTable):
    def __init__(self, editor: Editor) -> None:
        super().__init__(tr("Scores, with their full marks and weights"))
        self.scores = ScoresModel(editor, self)
        self.setModel(self.scores)
        self.setItemDelegate(_Cells(self))
        self.setShowGrid(False)
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed | QTableView.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        header = self.horizontalHeader()
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for part in range(TOP, len(_HEADER)):
            header.resizeSection(
                part, max(header.sectionSizeHint(part), self.fontMetrics().horizontalAdvance("1,000.0"))
            )
        self.clicked.connect(self._open)
        self.scores.modelReset.connect(self._fit)
        self._fit()

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """While typing, Tab goes to the next cell that can be typed in."""
        step = {self.CursorAction.MoveNext: 1, self.CursorAction.MovePrevious: -1}.get(action)
        if step is None:
            return super().moveCursor(action, modifiers)
        parts, current = len(_HEADER), self.currentIndex()
        places = range(
            current.row() * parts + current.column() + step, self.scores.rowCount() * parts if step > 0 else -1, step
        )
        cells = (self.scores.index(*divmod(place, parts)) for place in places)
        return next((cell for cell in cells if cell.flags() & Qt.ItemFlag.ItemIsEditable), QModelIndex())

    def _open(self, index: QModelIndex) -> None:
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)

    def _fit(self) -> None:
        rows = min(self.scores.rowCount(), _VISIBLE_ROWS + 0.5) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + int(rows) + 2 * self.frameWidth())
        self.scrollTo(self.scores.first_ticked(), self.ScrollHint.PositionAtTop)
