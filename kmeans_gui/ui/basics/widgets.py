"""Small pieces that several views share."""

from html import escape
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QScrollArea, QWidget

from kmeans_gui.ui.basics.theme import Themed

L = TypeVar("L", bound=QLayout)


def flush(layout: L) -> L:
    """With no margins or gaps."""
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    return layout


def discard(widget: QWidget | None) -> None:
    if widget:
        widget.hide()
        widget.deleteLater()


def scroll_area(name: str = "") -> QScrollArea:
    """With no frame. `name` is for screen readers."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setAccessibleName(name)
    return area


def settle_layouts(depth: int) -> None:
    """Now, instead of over the next events: each of `depth` nested layouts passes new sizes on by one."""
    for _ in range(depth):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup; this makes sure that it shows as written."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>'


class Note(QLabel):
    """Wrapped plain text: nothing in it is ever taken for markup."""

    def __init__(self, text: str = "", muted: bool = False, bold: bool = False, scale: float = 1) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(text)
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        if bold or scale != 1:
            font = QFont()  # only what is set on it overrides the window's font
            font.setBold(bold)
            if scale != 1:
                font.setPointSizeF(font.pointSizeF() * scale)
            self.setFont(font)

    def let_copy(self) -> None:
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)


class Problem(Note):
    """An error beside its cause; hidden while there is none."""

    def __init__(self, state: Themed) -> None:
        super().__init__()
        self._state = state
        self.hide()
        self._restyle()
        state.theme_changed.connect(self._restyle)

    def say(self, problem: object) -> None:
        self.setText("" if problem is None else str(problem))
        self.setVisible(bool(self.text()))

    def _restyle(self) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(self._state.theme.error))
        self.setPalette(palette)
