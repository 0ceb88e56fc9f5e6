"""Paints a cell in one call. Qt's own delegate asks the model seven questions for each, which slows scrolling."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from kmeans_gui.ui.basics.grid import Index
from kmeans_gui.ui.table.model import TableModel
from kmeans_gui.ui.work.state import State

MARKER = 12
PAD = 4

_SELECTED, _CURRENT = QStyle.StateFlag.State_Selected.value, QStyle.StateFlag.State_HasFocus.value


class CellDelegate(QStyledItemDelegate):
    def __init__(self, model: TableModel, state: State) -> None:
        super().__init__(model)
        self._model = model
        self._state = state

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, theme, rect, flags = self._model, self._state.theme, option.rect, option.state.value
        row, column, selected = model.row_at(index.row()), index.column(), flags & _SELECTED
        if ground := QColor(theme.accent) if selected else model.tint(row, column):
            painter.fillRect(rect, ground)
        painter.setPen(QColor("white") if selected else model.ink(row, column) or QColor(theme.text))
        if flags & _CURRENT:
            painter.drawRect(rect.adjusted(1, 1, -2, -2))
        room = rect.adjusted(PAD, 0, -PAD, 0)
        if marker := model.marker(row, column):
            marker.paint(painter, QRect(room.left(), rect.center().y() - MARKER // 2 + 1, MARKER, MARKER))
            room.setLeft(room.left() + MARKER + PAD)
        if text := model.shown(row, column):
            text = option.fontMetrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, model.alignment(row, column), text)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = super().createEditor(parent, option, index)
        editor.setAccessibleName(self._model.heading(index.column()))
        if isinstance(editor, QLineEdit):
            editor.setFrame(True)
            editor.setMaxLength(2**31 - 1)  # or it would cut a long cell short
        return editor
