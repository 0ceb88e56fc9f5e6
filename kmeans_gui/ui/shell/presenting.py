"""Present: the stage alone on the whole screen, in large type, stepped by a clicker."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QToolButton, QWidget

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.text_size import apply_text_size
from kmeans_gui.ui.shell.commands import Commands
from kmeans_gui.ui.shell.views import Views

_LINES_ON_SCREEN = 36  # the letters are at least this part of the screen's height, whatever its resolution
_KEYS = {
    "step": ("PgDown", "Right", "Down", "Space"),
    "back": ("PgUp", "Left", "Up"),
    "reset": ("Home",),
    "run": ("End",),
    "present": ("Esc",),
}


class Presentation(QObject):
    """It lasts from its making until `end`."""

    def __init__(self, window: QMainWindow, commands: Commands, views: Views) -> None:
        super().__init__(views)
        self._window, self._views = window, views
        self._window_state = window.windowState()
        acts: dict[str, Callable[[], None]] = {
            key: commands[name].trigger for name, keys in _KEYS.items() for key in keys
        }
        acts["W"] = views.stage.toggle_working
        self._shortcuts = [QShortcut(QKeySequence(key), views, act) for key, act in acts.items()]
        self._show_bars(False)
        views.set_presenting(True)
        apply_text_size(at_least=window.screen().size().height() / _LINES_ON_SCREEN)
        views.stage.present(_buttons({tr("Working (W)"): acts["W"], tr("Leave (Esc)"): acts["Esc"]}))
        window.setWindowState(self._window_state | Qt.WindowState.WindowFullScreen)

    def end(self) -> None:
        for shortcut in self._shortcuts:
            shortcut.setEnabled(False)
            shortcut.deleteLater()
        self._views.stage.present(None)
        apply_text_size()
        self._views.set_presenting(False)
        self._show_bars(True)
        self._window.setWindowState(self._window_state)
        self.deleteLater()

    def _show_bars(self, shown: bool) -> None:
        self._window.menuBar().setVisible(shown)
        self._window.statusBar().setVisible(shown)


def _buttons(acts: dict[str, Callable[[], None]]) -> QWidget:
    """For the mouse, and to name the keys."""
    holder = QWidget()
    holder.setStyleSheet(
        "QToolButton { border: none; padding: 4px 8px; font-size: 13px; color: palette(placeholder-text); }"
    )
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 4, 0)
    row.addStretch()
    for label, act in acts.items():
        button = QToolButton()
        button.setText(label)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(lambda _=False, act=act: act())
        row.addWidget(button)
    return holder
