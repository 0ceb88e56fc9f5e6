"""The base of the tabs on the right."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from kmeans_gui.ui.work.controller import Controller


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

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._outdated:
            self.invalidate()
