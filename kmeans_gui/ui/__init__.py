"""The window: the only part of the package that uses Qt."""

import gc
import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kmeans_gui.ui.shell.window import MainWindow

os.environ.setdefault("PYQTGRAPH_QT_LIB", "PySide6")


def open_window(path: str | os.PathLike[str] | None = None) -> "MainWindow":
    """Show a main window, with a table or a project if given. A QApplication must exist."""
    gc.disable()  # before the imports, which it would slow; the window collects on its own thread
    from kmeans_gui.ui.shell.app import show_window

    return show_window(None if path is None else Path(path))
