"""A table with a row for each cluster, led by its colour and its editable name."""

from collections.abc import Sequence

from PySide6.QtCore import QIdentityProxyModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView

from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.grid import Grid, Index, Role
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.work.controller import Controller

_LONGEST_NAME = 100
_ROOM_FOR_A_NAME = "n" * 8


class _Named(QIdentityProxyModel):
    """Supplies the first column."""

    def __init__(self, controller: Controller, parent: Grid) -> None:
        super().__init__(parent)
        self.labels: Sequence[int] = ()
        self.suggestions: Sequence[Text] = ()  # by label
        self._controller = controller

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and index.column() == 0 and self.labels[index.row()] >= 0
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if editable else super().flags(index)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.column() > 0:
            return super().data(index, role)
        label = self.labels[index.row()]
        if role == Role.DecorationRole:
            return self._controller.state.theme.colour(label)
        if role == Role.EditRole:
            return self._controller.names.get(label, "")
        name = self._controller.cluster_name(label)
        if role == Role.ToolTipRole and label >= 0 and label not in self._controller.names:
            return tooltip(str(self.suggestions[label]))
        if label >= 0 and name != str(label + 1):
            name = tr("{number}: {name}", number=label + 1, name=name)
        return name if role == Role.DisplayRole else tooltip(name) if role == Role.ToolTipRole else None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        self._controller.name_cluster(self.labels[index.row()], " ".join(str(value).split())[:_LONGEST_NAME])
        return True


class ClusterList(Grid):
    chosen = Signal(int)  # a cluster's label

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Clusters"), visible_rows=7)
        self._named = _Named(controller, self)
        self._named.setSourceModel(self.model())
        self.setModel(self._named)
        trigger = QAbstractItemView.EditTrigger
        self.setEditTriggers(trigger.DoubleClicked | trigger.EditKeyPressed | trigger.AnyKeyPressed)
        self.picked.connect(self._choose)

    def show_clusters(
        self,
        labels: Sequence[int],
        suggestions: Sequence[Text],
        header: Sequence[str],
        figures: Sequence[Sequence[object]],
    ) -> None:
        rows = [[_ROOM_FOR_A_NAME, *row] for row in figures]
        current, scrolled = self.currentIndex(), self.verticalScrollBar().value()
        place = current.row(), current.column()
        self._named.labels, self._named.suggestions = labels, suggestions
        self.fill([tr("Cluster"), *header], rows)
        self.setCurrentIndex(self._named.index(*place))  # so that one name after another can be typed
        self.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() != QAbstractItemView.State.EditingState:  # or the Enter that ends an edit would also pick
            super().keyPressEvent(event)

    def _choose(self, row: int) -> None:
        self.chosen.emit(self._named.labels[row])
