"""The grid of cells: its editor, and the selection that it shares with the scatter."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QItemSelectionRange, QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractItemView, QTableView, QWidget

from kmeans_gui.data.edits import stretches
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Index
from kmeans_gui.ui.basics.widgets import Problem
from kmeans_gui.ui.table.delegate import CellDelegate
from kmeans_gui.ui.table.headers import ColumnHeader, RowHeader
from kmeans_gui.ui.table.model import TableModel
from kmeans_gui.ui.table.pinned import PinnedColumns
from kmeans_gui.ui.table.results import SEARCHED_COLUMNS, Results
from kmeans_gui.ui.table.widths import Widths, cells_width
from kmeans_gui.ui.work.controller import Controller

Flag = QItemSelectionModel.SelectionFlag
Hint = QAbstractItemDelegate.EndEditHint

_MOST_RANGES = 200  # Qt's selection slows with the square of this; past it, rows are only tinted


class CellGrid(QTableView):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._state = state = controller.state
        self._model = model = TableModel(controller)
        self._header = ColumnHeader(model, state, self._in_sight)
        delegate = CellDelegate(model, state, self._in_sight)
        self._pinned_names = PinnedColumns(self, self._header, delegate, state, at_left=True)
        self._pinned_results = PinnedColumns(self, self._header, delegate, state, at_left=False)
        self._clear_span = 0, 0  # the first and last x of the viewport that nothing covers
        self._refusal = Problem(state)
        self._refusal.setParent(self)
        self._refusal.setAutoFillBackground(True)
        self._refusal.setFrameShape(Problem.Shape.Box)
        self._refusal.setMargin(6)
        self._refusal.hide()
        self._linking = False
        self._cursor: tuple[int, int] | None = None  # the row's id and the column, across a reset
        self._next_id = 0
        model.setParent(self)
        self.setHorizontalHeader(self._header)
        self.setVerticalHeader(RowHeader(model, state))
        self.setModel(model)
        self._pinned_names.raise_()
        self._pinned_results.raise_()
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setItemDelegate(delegate)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.widths = Widths(self, self._header, model)
        self.widths.changed.connect(self.updateGeometry)
        delegate.cramped.connect(self.widths.widen, Qt.ConnectionType.QueuedConnection)  # not while painting
        model.refused.connect(self._refuse)
        model.modelAboutToBeReset.connect(self._before_reset)
        model.modelReset.connect(self._after_reset)
        model.headerDataChanged.connect(self._columns_changed)
        self._header.picked.connect(self._cycle_sort)
        state.selection_changed.connect(self._follow_selection)
        state.theme_changed.connect(self._repaint)
        state.loaded.connect(self._start_afresh)
        self._follow_selection()

    @property
    def table_model(self) -> TableModel:
        return self._model

    def show_results(self, source: Results | None) -> None:
        """A page's own columns after the table's; None for the clusters."""
        self._model.show_results(source)
        self._repaint()

    # Selection

    def selected_places(self) -> Bools:
        return self._model.by_place(self._state.selected)

    def selected_columns(self) -> list[int]:
        """Every column where the rows are only tinted."""
        spans = [range(part.left(), part.right() + 1) for part in self.selected_ranges()]
        return sorted(set().union(*spans)) if spans else list(range(self._model.columnCount()))

    def selected_ranges(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(index) for index in range(selection.count())]

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        # Qt's own would list every selected cell for a screen reader.
        if not self._linking:
            places = self._highlighted()
            self._linking = True
            self._state.select(self._model.by_row(places))
            self._linking = False
        self._repaint()

    def _highlighted(self) -> Bools:
        places = np.zeros(self._model.rowCount(), bool)
        for part in self.selected_ranges():
            places[part.top() : part.bottom() + 1] = True
        return places

    def _follow_selection(self) -> None:
        if self._linking:
            return
        places = self.selected_places()
        if not np.array_equal(self._highlighted(), places):
            self._show_selection(places)
            if places.any() and not places[max(0, self.rowAt(0)) :][: self._rows_in_sight()].any():
                self.verticalScrollBar().setValue(int(places.argmax()) - self._rows_in_sight() // 3)
        self._repaint()

    def _show_selection(self, places: Bools) -> None:
        model, selection, parts = self._model, QItemSelection(), stretches(places)
        if len(parts) <= _MOST_RANGES:
            for start, stop in parts.tolist():
                selection.select(model.index(start, 0), model.index(stop - 1, model.columnCount() - 1))
        self._linking = True
        self.selectionModel().select(selection, Flag.ClearAndSelect)
        if len(parts) and not (self.currentIndex().isValid() and places[self.currentIndex().row()]):
            self._put_cursor(int(parts[0, 0]), max(0, self.currentIndex().column()))
        self._linking = False

    def _put_cursor(self, place: int, column: int) -> None:
        """Without scrolling to it or selecting it."""
        self.setAutoScroll(False)
        self.selectionModel().setCurrentIndex(self._model.index(place, column), Flag.NoUpdate)
        self.setAutoScroll(True)

    def _rows_in_sight(self) -> int:
        return self.viewport().height() // self.verticalHeader().defaultSectionSize()

    def _before_reset(self) -> None:
        at, model = self.currentIndex(), self._model
        self._cursor = (model.table.ids[model.row_at(at.row())], at.column()) if at.isValid() else None
        self._next_id = model.table.next_id
        self._refusal.say(None)

    def _after_reset(self) -> None:
        if self._model.table.next_id == self._next_id + 1:  # a new point, which may have cells to fill in
            self.scrollToBottom()
        if self._cursor:
            row = self._model.table.row_of(self._cursor[0])
            if row is not None and (place := self._model.place_of(row)) is not None:
                self._put_cursor(place, min(self._cursor[1], self._model.columnCount() - 1))
        self._show_selection(self.selected_places())

    def _start_afresh(self) -> None:
        self.widths.forget()
        self.selectionModel().clearCurrentIndex()
        self.scrollToTop()
        self.horizontalScrollBar().setValue(0)

    # Sorting

    def _cycle_sort(self, column: int) -> None:
        if self._model.sorted_by == (column, True):
            self._model.unsort()
        else:
            again = self._model.sorted_by == (column, False)
            self._model.sort(column, Qt.SortOrder.DescendingOrder if again else Qt.SortOrder.AscendingOrder)

    # Editing a cell

    def commitData(self, editor: QWidget) -> None:
        self._refusal.say(None)
        super().commitData(editor)

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        if refusal := self._refusal.text():
            if hint != Hint.RevertModelCache and self.indexWidget(self.currentIndex()) is editor and editor.hasFocus():
                return
            if hint != Hint.RevertModelCache:  # the user has gone elsewhere, and must not be held here
                self._state.said.emit(refusal)
            self._refusal.say(None)
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == Hint.SubmitModelCache and below.isValid():
            self.selectionModel().setCurrentIndex(below, Flag.ClearAndSelect)

    def _refuse(self, reason: str) -> None:
        if self.state() != QAbstractItemView.State.EditingState:
            self._state.said.emit(reason)
            return
        port = self.viewport().geometry()
        cell = self.visualRect(self.currentIndex()).translated(port.topLeft())
        self._refusal.say(tr("{reason} Esc keeps the old value.", reason=reason))
        width = min(port.width() - 8, 420)
        height = self._refusal.heightForWidth(width)
        top = cell.bottom() + 3 if cell.bottom() + 3 + height <= port.bottom() else cell.top() - 3 - height
        self._refusal.setGeometry(max(port.left() + 4, min(cell.left(), port.right() - width)), top, width, height)
        self._refusal.raise_()

    # Layout

    def scrollTo(
        self, index: Index, hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible
    ) -> None:
        super().scrollTo(index, hint)
        if index.isValid() and not self._model.result(index.column()):
            bar = self.horizontalScrollBar()
            bar.setValue(bar.value() + max(0, self.visualRect(index).right() - self._clear_span[1]))
            bar.setValue(bar.value() - max(0, self._clear_span[0] - self.visualRect(index).left()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rowCount():
            empty = tr("Paste cells from a spreadsheet, or double-click to add a row.")
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(self._state.theme.muted))
                painter.drawText(
                    self.viewport().rect().adjusted(16, 24, -16, 0),
                    Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap,
                    tr("No row matches.") if len(self._model.table) else empty,
                )

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """For the results, Qt's own would paint the table's other columns too."""
        if self._model.result(first.column()):
            left = max(0, self.columnViewportPosition(first.column()))
            self.viewport().update(self.viewport().rect().adjusted(left, 0, 0, 0))
            self._pinned_results.update()
        else:
            super().dataChanged(first, last, roles)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dx:  # the cells at the edges are drawn differently
            self._repaint()
        else:
            self._arrange_pinned()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._arrange_pinned()

    def sizeHint(self) -> QSize:
        """Just wide enough for every column."""
        around = self.verticalHeader().sizeHint().width() + self.verticalScrollBar().sizeHint().width()
        return QSize(self.widths.total + around + 2 * self.frameWidth(), super().sizeHint().height())

    def _arrange_pinned(self) -> None:
        self._pinned_names.arrange()
        self._pinned_results.arrange()
        span = self._pinned_names.covered, self.viewport().width() - self._pinned_results.covered - 1
        if span != self._clear_span:
            self._clear_span = span
            self.viewport().update()
            self._header.viewport().update()

    def _in_sight(self, cell: QRect) -> QRect:
        left, right = self._clear_span
        return cell.adjusted(max(0, left - cell.left()), 0, min(0, right - cell.right()), 0)

    def sizeHintForColumn(self, column: int) -> int:
        return cells_width(self, self._model, column)

    def _columns_changed(self) -> None:
        # Qt repaints just those columns, but in a wide table a new frame also tells which rows to grey.
        if len(self._model.table.columns) > SEARCHED_COLUMNS:
            self.viewport().update()
        self._arrange_pinned()

    def _repaint(self) -> None:
        for part in (self, self._header, self.verticalHeader()):
            part.viewport().update()
        self._arrange_pinned()

    def edit_cell(self, index: QModelIndex) -> None:
        self.setFocus()
        self.selectionModel().setCurrentIndex(index, Flag.ClearAndSelect)
        self.executeDelayedItemsLayout()
        self.scrollTo(index)
        self.edit(index)
