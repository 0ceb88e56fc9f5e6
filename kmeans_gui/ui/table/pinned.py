"""Keeps columns in sight in a table that is wider than its pane: results at the right, names at the left."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QStyle, QStyleOptionViewItem, QTableView, QToolTip, QWidget

from kmeans_gui.ui.table.delegate import CellDelegate
from kmeans_gui.ui.table.headers import ColumnHeader
from kmeans_gui.ui.table.model import TableModel
from kmeans_gui.ui.work.state import State

_RESULTS_SHARE, _NAMES_SHARE = 0.5, 0.3  # of the table's width, at most


class PinnedColumns(QWidget):
    """A second drawing of some columns, shown only while they are off that edge."""

    def __init__(
        self, view: QTableView, header: ColumnHeader, delegate: CellDelegate, state: State, at_left: bool
    ) -> None:
        super().__init__(view)
        self._view = view
        self._header = header
        self._delegate = delegate
        self._model: TableModel = delegate.model
        self._state = state
        self._at_left = at_left
        self._widths: dict[int, int] = {}  # by column
        self.hide()

    @property
    def covered(self) -> int:
        """How much of the viewport's width is behind it."""
        return sum(self._widths.values())

    def arrange(self) -> None:
        port, top = self._view.viewport().geometry(), self._header.y()
        self._widths = self._names(port.width()) if self._at_left else self._results(port.width())
        left = port.left() if self._at_left else port.right() + 1 - self.covered
        self.setGeometry(left, top, self.covered, port.bottom() + 1 - top)
        self.setVisible(bool(self._widths))
        self.update()

    def _names(self, room: int) -> dict[int, int]:
        column = self._model.table.name_column
        if column is None or not self._model.source.pins_names or self._view.columnViewportPosition(column) >= 0:
            return {}
        return {column: min(self._view.columnWidth(column), int(_NAMES_SHARE * room))}

    def _results(self, room: int) -> dict[int, int]:
        """Where not all of them fit, the last ones."""
        view, model = self._view, self._model
        columns = [column for column, result in enumerate(model.results, len(model.table.columns)) if result.pinned]
        if not columns or view.columnViewportPosition(columns[-1]) + view.columnWidth(columns[-1]) <= room:
            return {}
        while sum(map(view.columnWidth, columns)) > _RESULTS_SHARE * room:
            del columns[0]
        return {column: view.columnWidth(column) for column in columns}

    def paintEvent(self, event: QPaintEvent) -> None:
        view, theme, top = self._view, self._state.theme, self._header.height()
        option = QStyleOptionViewItem()
        view.initViewItemOption(option)
        plain = option.state
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.base))
            left = 0
            for column, width in self._widths.items():
                place = view.rowAt(0)
                while 0 <= place < self._model.rowCount() and view.rowViewportPosition(place) < self.height() - top:
                    index = self._model.index(place, column)
                    cell = QRect(left, top + view.rowViewportPosition(place), width, view.rowHeight(place))
                    option.rect = cell.adjusted(0, 0, -1, -1)
                    selected = view.selectionModel().isSelected(index)
                    option.state = plain | QStyle.StateFlag.State_Selected if selected else plain
                    self._delegate.paint_within(painter, option, index, option.rect)
                    painter.setPen(QColor(theme.line))
                    painter.drawPolyline([cell.bottomLeft(), cell.bottomRight(), cell.topRight()])
                    place += 1
                painter.save()
                heading = QRect(left, 0, width, top)
                self._header.paint_within(painter, heading, column, heading)
                painter.restore()
                left += width
            painter.fillRect(self.width() - 1 if self._at_left else 0, 0, 1, self.height(), QColor(theme.muted))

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
        place, right = self._view.rowAt(at.y() - self._header.height()), 0
        for column, width in self._widths.items():
            right += width
            if at.x() < right:
                return place, column
        return place, -1
