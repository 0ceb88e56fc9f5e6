"""The base of the tabs on the right."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.work.choosers import ask_to_save_table, export_to
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.state import State


class Panel(QWidget):
    """Does its work only while it can be seen. The window puts it in a scroll area about 360 pixels wide."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.state = controller.state
        self._outdated = True

    def invalidate(self) -> None:
        """Connect this to whatever outdates the panel."""
        self._outdated = not self.isVisible()
        if not self._outdated:
            self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def save_table(self, grid: Grid) -> None:
        save_grid(self, self.state, grid)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._outdated:
            self.invalidate()


def save_grid(parent: QWidget, state: State, grid: Grid) -> None:
    from kmeans_gui.files.writing.export import write_rows

    header, rows = grid.contents()
    if path := ask_to_save_table(parent, tr("Export table"), f"{state.name} {grid.accessibleName()}"):
        export_to(state, path, partial(write_rows, path, header, rows, state.source))
