"""Choosing the two axes."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLabel, QWidget

from kmeans_gui.data.features import feature_columns
from kmeans_gui.data.table import Table
from kmeans_gui.text import tr
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.scatter.plane import COMPONENTS, ROW, Choice

Choices = tuple[Choice, Choice]


def has_components(table: Table) -> bool:
    return len(feature_columns(table)) > 2


def column_axes(table: Table, wanted: Sequence[Choice]) -> Choices | None:
    """The wanted axes that the table has, then its first features. A lone feature is drawn against the row number."""
    numeric = [column.key for column in table.columns if column.numeric]
    if not numeric:
        return None
    spare: list[Choice] = [table.columns[index].key for index in feature_columns(table)] or [*numeric]
    kept = [choice if choice == ROW or choice in numeric else None for choice in (*wanted, None, None)[:2]]
    spare = [choice for choice in (*spare[:3], ROW, *numeric[:2]) if choice not in kept]
    x, y = (spare.pop(0) if choice is None else choice for choice in kept)
    return x, y


class AxisBar(QWidget):
    changed = Signal(object)  # the user's Choices

    def __init__(self) -> None:
        super().__init__()
        self._items: list[tuple[str, Choice]] = []
        self._shown: Choices = (ROW, ROW)
        self._boxes = QComboBox(), QComboBox()
        self._components = QCheckBox(tr("Principal components"))
        self._components.setObjectName("components")
        self._components.setToolTip(tr("Show all the features at once, on the plane in which the rows spread most."))
        self._components.clicked.connect(self._toggled)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 4, 8, 4)
        names = ("x_axis", "X", tr("Horizontal axis")), ("y_axis", "Y", tr("Vertical axis"))
        for box, (name, letter, spoken) in zip(self._boxes, names, strict=True):
            box.setObjectName(name)
            box.setAccessibleName(spoken)
            box.setToolTip(spoken)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(4)
            box.setMaximumWidth(170)
            box.activated.connect(self._picked)
            layout.addWidget(QLabel(letter))
            layout.addWidget(box, 3)
        layout.addWidget(self._components)
        layout.addStretch(1)

    def display(self, table: Table, columns: Choices | None, components: bool) -> None:
        items: list[tuple[str, Choice]] = [(c.name, c.key) for c in table.columns if c.numeric]
        items += [(tr("Row number"), ROW)] if items else []
        for axis, box in enumerate(self._boxes):
            if items != self._items:
                box.clear()
                box.addItems([one_line(name, 60) for name, _ in items])
            box.setEnabled(columns is not None)
            box.setPlaceholderText(tr("Component {n}", n=axis + 1) if components else "")
            box.setCurrentIndex([key for _, key in items].index(columns[axis]) if columns and not components else -1)
        self._items, self._shown = items, columns or self._shown
        self._components.setVisible(has_components(table))
        self._components.setChecked(components)

    def _picked(self, index: int) -> None:
        axis = 0 if self.sender() is self._boxes[0] else 1
        chosen = list(self._shown)
        if chosen[1 - axis] == self._items[index][1]:  # the same on both would show nothing, so they swap
            chosen[1 - axis] = chosen[axis]
        chosen[axis] = self._items[index][1]
        self.changed.emit(tuple(chosen))

    def _toggled(self, on: bool) -> None:
        self.changed.emit(COMPONENTS if on else self._shown)
