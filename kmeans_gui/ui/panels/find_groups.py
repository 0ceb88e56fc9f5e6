"""The button that chooses the method. Its words say whether k is kept."""

from PySide6.QtWidgets import QPushButton

from kmeans_gui.data.clustering import Setup
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.work.controller import Controller


def find_label(setup: Setup) -> str:
    return tr("Find {k} {k:group|groups}", k=k) if (k := setup.chosen_k) else tr("Find the groups")


class FindGroupsButton(QPushButton):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setObjectName("find_groups")
        self.clicked.connect(controller.find_groups)
        controller.frame_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if k := self._controller.setup.chosen_k:
            self.setToolTip(tooltip(tr("Choose the method that suits the data, keeping your k = {k}.", k=k)))
        else:
            self.setToolTip(tooltip(tr("Choose both the method and k. To keep a k of your own, type it first.")))
        self.setText(find_label(self._controller.setup))
        self.setEnabled(len(self._controller.state.table) > 0)
