"""The menu that every chart and every panel's table has."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QMenu, QToolButton

from kmeans_gui.ui.basics.icons import icon

CORNER = 14  # its width in pixels

_GREY = "#737d88"  # shows on light and on dark


class CornerMenu(QToolButton):
    """A button in its owner's top right corner. A right click on the owner opens the same menu."""

    def __init__(self, owner: QAbstractScrollArea, name: str, fill: Callable[[QMenu], None]) -> None:
        super().__init__(owner)
        self._owner, self._fill = owner, fill
        self.setObjectName("corner_menu")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setIcon(icon("more", _GREY))
        self.setIconSize(QSize(20, 20))
        self.setFixedSize(CORNER, 20)
        self.setAutoRaise(True)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._open_below)
        owner.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        owner.customContextMenuRequested.connect(self._open)
        owner.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self.move(self._owner.viewport().geometry().right() - CORNER, 1)
            self.raise_()
        return False

    def _open_below(self) -> None:
        self._open(self.geometry().bottomLeft() - self._owner.viewport().pos())

    def _open(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fill(menu)
        menu.popup(self._owner.viewport().mapToGlobal(at))
