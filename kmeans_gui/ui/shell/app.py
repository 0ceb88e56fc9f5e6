"""Starting the window."""

import gc
import signal
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from kmeans_gui.progress import switch_threads_every
from kmeans_gui.ui.shell.warm_up import Preparation
from kmeans_gui.ui.shell.window import MainWindow

_windows: list[MainWindow] = []


@cache
def _collect_garbage_on_gui_thread() -> QTimer:
    # Python would otherwise collect on whichever thread allocates, and destroying a widget there crashes Qt.
    gc.disable()
    gc.freeze()  # what has been imported lives for ever
    timer = QTimer(interval=2000)
    timer.timeout.connect(_collect_garbage)
    timer.start()
    return timer


def _collect_garbage() -> None:
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(2 if all(due) else int(due[1]))


class Application(QApplication):
    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent):
            _windows[-1].workspace.open(Path(event.file()))
            return True
        return super().event(event)


def show_window(path: Path | None) -> MainWindow:
    _collect_garbage_on_gui_thread()
    # A repaint calls into Python hundreds of times, and beside a busy worker each call waits this long.
    switch_threads_every(0.0002)
    QApplication.setApplicationName("kmeans-gui")
    QApplication.setDesktopFileName("kmeans-gui")
    window = MainWindow()
    _windows[:] = [*(other for other in _windows if isValid(other) and other.isVisible()), window]
    window.show()
    if path is not None:
        window.workspace.open(path)
    return window


def run(path: Path | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = Application(sys.argv[:1])
    preparation = Preparation(show_window(path).state.tasks)
    application.aboutToQuit.connect(preparation.stop)
    return application.exec()
