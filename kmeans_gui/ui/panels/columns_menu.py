"""The button that shows, and with one click changes, which columns are clustered."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from kmeans_gui.data.edits import set_name_column, set_used
from kmeans_gui.data.reasons import REASONS
from kmeans_gui.data.table import Column
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.work.controller import Controller


def _plain(name: str) -> str:
    return " ".join(name.split())[:60].replace("&", "&&")


class _TickList(QMenu):
    """Stays open while columns are ticked."""

    def _tick(self) -> bool:
        action = self.activeAction()
        if action is None or not action.isCheckable():
            return False
        action.trigger()
        return True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not (self.actionAt(event.position().toPoint()) and self._tick()):
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() == Qt.Key.Key_Space and self._tick()):
            super().keyPressEvent(event)


class ColumnsButton(QPushButton):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._state = controller.state
        self.setObjectName("columns")
        self.setAccessibleName(tr("Columns"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._menu = _TickList(self)
        self._menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self._menu.aboutToShow.connect(self._list_columns)
        self._names = QMenu(tr("Name the points by"), self._menu)
        self.setMenu(self._menu)
        controller.setup_changed.connect(self._summarise)
        self._summarise()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._summarise()

    def _usable(self, column: Column) -> bool:
        return column.numeric or self._controller.setup.takes_text

    def _summarise(self) -> None:
        used = [column.name for column in self._state.table.columns if column.used and self._usable(column)]
        names = tr("{names}", names=[" ".join(name.split()) for name in used[:40]]) if used else tr("None")
        room = self.width() - 40
        text = names
        if self.fontMetrics().horizontalAdvance(names) > room:
            text = tr("{n:,} {n:column|columns}: {names}", n=len(used), names=names)
        self.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room).replace("&", "&&"))
        self.setToolTip(tooltip(names))

    def _list_columns(self) -> None:
        table = self._state.table
        self._menu.clear()
        self._names.clear()
        self._menu.addMenu(self._names)
        self._menu.addAction(tr("Use all the numbers")).triggered.connect(partial(self._use_all, True))
        self._menu.addAction(tr("Use none")).triggered.connect(partial(self._use_all, False))
        self._menu.addSeparator()
        for index, column in enumerate(table.columns):
            if self._usable(column):
                reason = REASONS.get(column.reason) if not column.used else None
                action = self._menu.addAction(_plain(column.name) + (f"\t{reason}" if reason else ""))
                action.setCheckable(True)
                action.setChecked(column.used)
                action.toggled.connect(partial(self._use, index))
        group = QActionGroup(self._names)
        for name_column, name in ((None, tr("Row number")), *enumerate(table.names)):
            action = self._names.addAction(_plain(name))
            action.setCheckable(True)
            action.setChecked(name_column == table.name_column)
            action.triggered.connect(partial(self._name_by, name_column))
            group.addAction(action)

    def _use(self, index: int, used: bool) -> None:
        self._state.edit(tr("Choose columns"), set_used(self._state.table, index, used))

    def _use_all(self, used: bool, _: bool = False) -> None:
        table = self._state.table
        chosen = [index for index, column in enumerate(table.columns) if used and column.numeric]
        self._state.edit(tr("Choose columns"), table.using(chosen))

    def _name_by(self, index: int | None, _: bool = False) -> None:
        self._state.edit(tr("Name the points"), set_name_column(self._state.table, index))
