"""The table in which the teacher ticks the scores, and types their full marks, weights and minimums."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPalette
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Index, PlainTable, Role
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.scores_model import DROP, HEADER, NAME, TOP, ScoresModel

_VISIBLE_ROWS = 12
_INDENT = 16


def _is_editable(index: Index) -> bool:
    return bool(index.flags() & Qt.ItemFlag.ItemIsEditable)


class _Cells(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """A frame shows which cells can be typed in."""
        if _is_editable(index):
            option.rect = option.rect.adjusted(3, 2, -2, -2)
            super().paint(painter, option, index)
            painter.save()
            painter.setPen(option.palette.mid().color())
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
            painter.restore()
            return
        model = index.model()
        if index.column() == NAME and isinstance(model, ScoresModel) and model.lines[index.row()].inside_part:
            option.rect = option.rect.adjusted(_INDENT, 0, 0, 0)
        # Fusion takes a tick box's outline from the window's colour, which would hide it in the dark theme.
        option.palette.setColor(QPalette.ColorRole.Window, option.palette.placeholderText().color().lighter())
        super().paint(painter, option, index)

    def editorEvent(self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index) -> bool:
        """A click on the name ticks it too."""
        if event.type() == QEvent.Type.MouseButtonRelease and index.flags() & Qt.ItemFlag.ItemIsUserCheckable:
            return model.setData(index, None, Role.CheckStateRole)
        return super().editorEvent(event, model, option, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Passing through a cell doesn't confirm its suggestion."""
        if isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            model.setData(index, editor.text())


class ScoresView(PlainTable):
    part_picked = Signal(str)  # its name

    def __init__(self, editor: Editor) -> None:
        super().__init__(tr("Scores, with their full marks and weights"))
        self.scores = ScoresModel(editor, self)
        self.setModel(self.scores)
        self.setItemDelegate(_Cells(self))
        self.setShowGrid(False)
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed | QTableView.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for field in range(TOP, len(HEADER)):
            least = self.fontMetrics().horizontalAdvance("1,000.0?")
            header.resizeSection(field, max(header.sectionSizeHint(field), least))
        self.clicked.connect(self._open)
        self.scores.modelReset.connect(self._fit)
        self._fit()

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """While typing, Tab goes to the next cell that can be typed in."""
        step = {self.CursorAction.MoveNext: 1, self.CursorAction.MovePrevious: -1}.get(action)
        return super().moveCursor(action, modifiers) if step is None else self._next_editable(step)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        below = self._next_editable(len(HEADER))
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.state() != self.State.EditingState:
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _next_editable(self, step: int) -> QModelIndex:
        fields, current = len(HEADER), self.currentIndex()
        end = self.scores.rowCount() * fields if step > 0 else -1
        places = range(current.row() * fields + current.column() + step, end, step)
        return next(
            filter(_is_editable, (self.scores.index(*divmod(place, fields)) for place in places)), QModelIndex()
        )

    def _open(self, index: QModelIndex) -> None:
        if _is_editable(index):
            self.edit(index)
        elif index.column() == NAME and (line := self.scores.lines[index.row()]).part and not line.column:
            self.part_picked.emit(line.part.name)

    def _fit(self) -> None:
        lines = self.scores.lines
        rows = min(len(lines), _VISIBLE_ROWS + 0.5) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + int(rows) + 2 * self.frameWidth())
        self.setColumnHidden(DROP, all(line.column for line in lines))
        first = next((row for row, line in enumerate(lines) if line.chosen), 0)
        self.scrollTo(self.scores.index(first, NAME), self.ScrollHint.PositionAtTop)
