"""Keeps the clusters in sight at the right edge of a table that is wider than its pane."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QStyle, QStyleOptionViewItem, QTableView, QToolTip, QWidget

from kmeans_gui.ui.table.headers import ColumnHeader
from kmeans_gui.ui.table.model import TableModel
from kmeans_gui.ui.work.state import State

_LARGEST_SHARE = 0.45


class PinnedColumns(QWidget):
    """A second drawing of some result columns, shown only while they are off to the right."""

    def __init__(self, view: QTableView, header: ColumnHeader, model: TableModel, state: State) -> None:
        super().__init__(view)
        self._view = view
        self._header = header
        self._model = model
        self._state = state
        self._columns: list[int] = []
        self.hide()

    @property
    def covered(self) -> int:
        """How much of the viewport's width is behind it."""
        return self.width() if self._columns else 0

    def arrange(self) -> None:
        view, model, port = self._view, self._model, self._view.viewport().geometry()
        marked = next((i for i, result in enumerate(model.results) if result.labels is not None), None)
        self._columns, width = [], 0
        if marked is not None:
            first = len(model.table.columns) + marked
            if view.columnViewportPosition(first) + view.columnWidth(first) > port.width():
                for column in range(first, model.columnCount()):
                    if width + view.columnWidth(column) > _LARGEST_SHARE * port.width():
                        break
                    self._columns.append(column)
                    width += view.columnWidth(column)
        # It gives up a little width rather than hide the last digit of the table's last column, or of a total.
        if len(self._columns) == 1:
            edges = map(view.columnViewportPosition, range(len(model.table.columns), self._columns[0] + 1))
            overlaps = (edge - (port.width() - width) for edge in edges)
            width -= next((overlap for overlap in overlaps if 0 < overlap < width / 3), 0)
        top = self._header.y()
        self.setGeometry(port.right() + 1 - width, top, width, port.bottom() + 1 - top)
        self.setVisible(bool(self._columns))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, theme, top = self._view, self._state.theme, self._header.height()
        option = QStyleOptionViewItem()
        view.initViewItemOption(option)
        plain = option.state
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.base))
            left = 0
            for column in self._columns:
                width, place = min(view.columnWidth(column), self.width()), view.rowAt(0)
                while 0 <= place < len(self._model.table) and view.rowViewportPosition(place) < self.height() - top:
                    index = self._model.index(place, column)
                    cell = QRect(left, top + view.rowViewportPosition(place), width, view.rowHeight(place))
                    option.rect = cell.adjusted(0, 0, -1, -1)
                    selected = view.selectionModel().isSelected(index)
                    option.state = plain | QStyle.StateFlag.State_Selected if selected else plain
                    view.itemDelegate().paint(painter, option, index)
                    painter.setPen(QColor(theme.line))
                    painter.drawPolyline([cell.bottomLeft(), cell.bottomRight(), cell.topRight()])
                    place += 1
                painter.save()
                self._header.paintSection(painter, QRect(left, 0, width, top), column)
                painter.restore()
                left += width
            painter.fillRect(0, 0, 1, self.height(), QColor(theme.muted))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place, column = self._cell_at(event.position().toPoint())
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if event.position().y() < self._header.height():
            self._header.picked.emit(column)
        elif place >= 0:
            self._view.setFocus()
            self._view.selectRow(place)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self._view.viewport(), event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tip = self._model.index(*self._cell_at(event.pos())).data(Qt.ItemDataRole.ToolTipRole)
            QToolTip.showText(event.globalPos(), tip or "", self)
            return True
        return super().event(event)

    def _cell_at(self, at: QPoint) -> tuple[int, int]:
        first = self._view.columnViewportPosition(self._columns[0])
        return self._view.rowAt(at.y() - self._header.height()), self._view.columnAt(first + at.x())
