"""Paints a cell in one call. Qt's own delegate asks the model seven questions for each, which slows scrolling."""

import re
from collections.abc import Callable

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from kmeans_gui.ui.basics.grid import Index
from kmeans_gui.ui.basics.number_fields import Narrowing
from kmeans_gui.ui.table.model import TableModel
from kmeans_gui.ui.work.state import State

MARKER = 12
PAD = 4

_SELECTED, _CURRENT = QStyle.StateFlag.State_Selected.value, QStyle.StateFlag.State_HasFocus.value
_CUT_NUMBER = re.compile(r"[-+]?\d[-+\d.,' eE]*…$")


def fitted(text: str, metrics: QFontMetrics, width: int) -> str:
    """The text, or its beginning and an ellipsis. It is never cut within a number, where 39.1 would read as 39."""
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    return shown if shown == text else _CUT_NUMBER.sub("…", shown)


class CellDelegate(QStyledItemDelegate):
    cramped = Signal(int, int)  # a column that is too narrow for one of its numbers, and the width for that

    def __init__(self, model: TableModel, state: State, in_sight: Callable[[QRect], QRect]) -> None:
        super().__init__(model)
        self.model = model
        self._state = state
        self._in_sight = in_sight

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.paint_within(painter, option, index, self._in_sight(option.rect))

    def paint_within(self, painter: QPainter, option: QStyleOptionViewItem, index: Index, seen: QRect) -> None:
        """The text goes in `seen`, the part of the cell that no edge or pinned column hides."""
        model, theme, rect, flags = self.model, self._state.theme, option.rect, option.state.value
        row, column, selected = model.row_at(index.row()), index.column(), flags & _SELECTED
        if ground := QColor(theme.accent) if selected else model.tint(row, column):
            painter.fillRect(rect, ground)
        painter.setPen(QColor("white") if selected else model.ink(row, column) or QColor(theme.text))
        if flags & _CURRENT:
            painter.drawRect(rect.adjusted(1, 1, -2, -2))
        room = seen.adjusted(PAD, 0, -PAD, 0)
        if marker := model.marker(row, column):
            marker.paint(painter, QRect(room.left(), rect.center().y() - MARKER // 2 + 1, MARKER, MARKER))
            room.setLeft(room.left() + MARKER + PAD)
        if room.width() > 0 and (text := " ".join(model.shown(row, column).split())):
            shown = fitted(text, option.fontMetrics, room.width())
            painter.drawText(room, model.alignment(row, column), shown)
            if shown != text and seen == rect and (model.is_numeric(column) or text.isdecimal()):
                self.cramped.emit(column, cell_width(option.fontMetrics.horizontalAdvance(text)))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = super().createEditor(parent, option, index)
        editor.setAccessibleName(self.model.heading(index.column()))
        if isinstance(editor, QLineEdit):
            editor.setFrame(True)
            editor.setMaxLength(2**31 - 1)  # or it would cut a long cell short
            if self.model.is_numeric(index.column()):
                editor.setValidator(Narrowing(editor))
        return editor


def cell_width(text_width: int) -> int:
    return text_width + 2 * PAD + 3  # with the grid line, and room for rounding
