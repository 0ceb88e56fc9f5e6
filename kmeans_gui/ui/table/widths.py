"""The widths of the table's columns."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QTableView

from kmeans_gui.text import tr
from kmeans_gui.ui.table.delegate import MARKER, PAD, cell_width
from kmeans_gui.ui.table.headers import ColumnHeader
from kmeans_gui.ui.table.model import TableModel

_MEASURED_ROWS = 30
_MEASURED_COLUMNS = 40  # the rest have the usual width, until a longer number comes into sight
_REMEASURED_COLUMNS = 12
_WIDEST_TEXT, _WIDEST_NUMBER = 170, 320
_MOST_PADDING = 50


def cells_width(view: QTableView, model: TableModel, column: int) -> int:
    """Of the column's first cells."""
    result, advance = model.result(column), view.fontMetrics().horizontalAdvance
    rows = model.rows(0, _MEASURED_ROWS).tolist()
    width = max(map(advance, ["00.00", *(result.texts if result else ()), *(model.text(r, column)[:40] for r in rows)]))
    if result and not result.numeric:
        width = max(width + MARKER + PAD, advance(tr("Left out")))
    return cell_width(width)


class Widths(QObject):
    """Columns grow to fit their cells and share the room that is left. A width set by hand is kept."""

    changed = Signal()  # `total` is different

    def __init__(self, view: QTableView, header: ColumnHeader, model: TableModel) -> None:
        super().__init__(view)
        self._view = view
        self._header = header
        self._model = model
        self._needed: dict[object, int] = {}
        self._dragged: dict[object, int] = {}
        self._applying = False
        self.total = 0  # that the columns need
        model.modelReset.connect(self.measure)
        model.headerDataChanged.connect(self.measure)
        model.columnsRemoved.connect(self._apply)
        header.sectionResized.connect(self._resized)
        view.viewport().installEventFilter(self)
        self.measure()

    def forget(self) -> None:
        self._needed.clear()
        self._dragged.clear()
        self.measure()

    def measure(self, orientation: object = None, first: int = 0, last: int = 0) -> None:
        model = self._model
        few = model.columnCount() <= _REMEASURED_COLUMNS
        for column, key in self._keys().items():
            if key not in self._needed or (column >= first and (few or model.result(column))):
                heading = self._header.sectionSizeFromContents(column).width()
                width = min(max(cells_width(self._view, model, column), heading), _WIDEST_TEXT)
                self._needed[key] = max(width, self._needed.get(key, 0))
        self._apply()

    def widen(self, column: int, width: int) -> None:
        """For a number that has come into sight."""
        if column < self._model.columnCount():
            key, width = self._key(column), min(width, _WIDEST_NUMBER)
            if key not in self._dragged and width > self._header.sectionSize(column):
                self._needed[key] = width
                self._resize(column, width)
                self._apply()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self._dragged:
            self._apply()
        return False

    def _key(self, column: int) -> object:
        """A renamed column is measured anew."""
        model = self._model
        return (None if model.result(column) else model.table.columns[column].key), model.heading(column)

    def _keys(self) -> dict[int, object]:
        """Of the columns that are measured."""
        own = len(self._model.table.columns)
        columns = (*range(min(own, _MEASURED_COLUMNS)), *range(own, self._model.columnCount()))
        return {column: self._key(column) for column in columns}

    def _apply(self) -> None:
        keys = self._keys()
        widths = [self._dragged.get(key) or self._needed.get(key, 0) for key in keys.values()]
        total = sum(widths) + (self._model.columnCount() - len(keys)) * self._header.defaultSectionSize()
        spare = min(max(0, self._view.viewport().width() - total), _MOST_PADDING * len(keys))
        for (column, key), width in zip(keys.items(), widths, strict=True):
            self._resize(column, width + (0 if key in self._dragged else (spare + column % len(keys)) // len(keys)))
        if total != self.total:
            self.total = total
            self.changed.emit()

    def _resize(self, column: int, width: int) -> None:
        self._applying = True
        self._header.resizeSection(column, width)
        self._applying = False

    def _resized(self, column: int, before: int, width: int) -> None:
        if not self._applying and self._header.underMouse() and column < self._model.columnCount():
            self._dragged[self._key(column)] = width
