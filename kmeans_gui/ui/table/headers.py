"""Headers that paint their own sections: Qt's ask about every selected cell, which takes a minute on a large table."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QHeaderView

from kmeans_gui.ui.table.delegate import fitted
from kmeans_gui.ui.table.model import TableModel
from kmeans_gui.ui.work.state import State

_PAD = 5
_ARROW = 9
_GRIP = 4


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, model: TableModel, state: State) -> None:
        super().__init__(orientation)
        self._model = model
        self._state = state
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def _paint_ground(self, painter: QPainter, rect: QRect, colour: str) -> None:
        painter.fillRect(rect, QColor(colour))
        painter.setPen(QColor(self._state.theme.line))
        painter.drawLine(rect.topRight(), rect.bottomRight())
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())


class RowHeader(_Header):
    def __init__(self, model: TableModel, state: State) -> None:
        super().__init__(Qt.Orientation.Vertical, model, state)
        self.setSectionsClickable(True)
        self.setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sizeHint(self) -> QSize:
        digits = max(2, len(str(len(self._model.table))))
        return QSize(self.fontMetrics().horizontalAdvance("0" * digits) + 2 * _PAD, 0)

    def paintSection(self, painter: QPainter, rect: QRect, place: int) -> None:
        theme, row = self._state.theme, self._model.row_at(place)
        selected = bool(self._state.selected[row : row + 1].any())
        self._paint_ground(painter, rect, theme.notice if selected else theme.window)
        painter.setPen(QColor(theme.text if selected else theme.muted))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(rect.adjusted(0, 0, -_PAD, 0), right, str(row + 1))


class ColumnHeader(_Header):
    """Features are underlined in the accent colour, and the column of names with dots."""

    picked = Signal(int)

    def __init__(self, model: TableModel, state: State, in_sight: Callable[[QRect], QRect]) -> None:
        super().__init__(Qt.Orientation.Horizontal, model, state)
        self._in_sight = in_sight
        self._pressed = -1
        self.setMinimumSectionSize(28)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 12)

    def sectionSizeFromContents(self, column: int) -> QSize:
        width = QFontMetrics(self._font(column)).horizontalAdvance(self._model.heading(column)[:80])
        return QSize(width + 2 * _PAD + 2, self.sizeHint().height())

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        self.paint_within(painter, rect, column, self._in_sight(rect))

    def paint_within(self, painter: QPainter, rect: QRect, column: int, seen: QRect) -> None:
        model, theme = self._model, self._state.theme
        self._paint_ground(painter, rect, theme.window)
        feature, naming = model.is_feature(column), column == model.table.name_column
        if feature:
            painter.fillRect(rect.left(), rect.bottom() - 2, rect.width() - 1, 3, QColor(theme.accent))
        elif naming:
            for x in range(rect.left() + 1, rect.right() - 2, 6):
                painter.fillRect(x, rect.bottom() - 2, 3, 3, QColor(theme.muted))
        painter.setPen(QColor(theme.text if feature or naming or model.result(column) else theme.muted))
        painter.setFont(self._font(column))
        room = seen.adjusted(_PAD, 0, -_PAD, -1)
        name = fitted(model.heading(column), painter.fontMetrics(), room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, name)
        if model.sorted_by and model.sorted_by[0] == column:
            # Above the name, where it needs no width.
            x, (base, tip) = rect.center().x(), (1, 6) if model.sorted_by[1] else (6, 1)
            corners = [QPointF(x - _ARROW / 2, base), QPointF(x + _ARROW / 2, base), QPointF(x, tip)]
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.text))
            painter.drawPolygon(QPolygonF(corners))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    # Qt's clickable sections would also select the column, and with it every point.
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._column_under(event) if event.button() == Qt.MouseButton.LeftButton else -1
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._column_under(event) if event.button() == Qt.MouseButton.LeftButton else -1
        super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._pressed >= 0 and self._pressed == self._column_under(event):
            self.picked.emit(self._pressed)
        self._pressed = -1

    def _column_under(self, event: QMouseEvent) -> int:
        """-1 on the edge between two, which is for resizing."""
        x = round(event.position().x())
        column = self.logicalIndexAt(x + _GRIP)
        return column if column == self.logicalIndexAt(max(0, x - _GRIP)) else -1

    def _font(self, column: int) -> QFont:
        font = self.font()
        font.setItalic(self._model.result(column) is not None)
        return font
