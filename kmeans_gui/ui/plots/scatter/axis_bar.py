"""Choosing the two axes and what the colours mean, and unlocking a gradebook's points."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QMenu,
    QStyle,
    QStyleOptionComboBox,
    QToolButton,
    QWidget,
)

from kmeans_gui.data.features import feature_columns
from kmeans_gui.data.table import Table
from kmeans_gui.text import tr
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.scatter.plane import COMPONENTS, LINE, ROW, Choice, Choices


class _Chooser(QComboBox):
    chosen = Signal(object)

    def __init__(self, name: str, spoken: str) -> None:
        super().__init__()
        self._items: list[tuple[str, Choice]] = []
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setToolTip(spoken)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(2)
        self.setMaximumWidth(170)
        self.activated.connect(self._activated)

    def offer(self, items: list[tuple[str, Choice]], current: Choice | None) -> None:
        if items != self._items:
            self._items = items
            self.clear()
            self.addItems([one_line(name, 60) for name, _ in items])
        self.setEnabled(len(items) > 1)
        self.setCurrentIndex(next((at for at, (_, choice) in enumerate(items) if choice == current), -1))

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """Qt would cut a long name through a letter."""
        super().initStyleOption(option)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width() - 2
        option.currentText = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 30)
        super().showPopup()

    def _activated(self, index: int) -> None:
        self.chosen.emit(self._items[index][1])


class AxisBar(QWidget):
    changed = Signal(object)  # the user's Choices
    colour_chosen = Signal(object)  # a column's key; None for the clusters

    def __init__(self) -> None:
        super().__init__()
        self._shown: Choices = (ROW, LINE)
        self._displayed: object = None
        self._axes = _Chooser("x_axis", tr("Horizontal axis")), _Chooser("y_axis", tr("Vertical axis"))
        self._table = Table.blank()
        self._colour_by: int | None = None
        colour = QToolButton(autoRaise=True, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        colour.setText(tr("Colour") + "  ")  # clear of the arrow
        colour.setObjectName("colour_by")
        colour.setToolTip(tr("Colour the points by their clusters, or by a column"))
        self._colours = QMenu(colour)
        self._colours.aboutToShow.connect(self._list_colours)
        colour.setMenu(self._colours)
        self.lock = QCheckBox(tr("Lock"))
        self.lock.setObjectName("lock_points")
        self.lock.setToolTip(tr("While the points are locked, dragging one can't change the marks in the table."))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(4)
        layout.addStretch(1)
        for label, box in zip("XY", self._axes, strict=True):
            layout.addWidget(QLabel(label))
            layout.addWidget(box, 20)
            box.chosen.connect(self._picked)
        layout.addWidget(colour)
        layout.addWidget(self.lock)

    def display(self, table: Table, columns: Choices | None, components: bool, colour: int | None) -> None:
        wanted = table.names, table.numeric_keys, table.next_key, table.used_numbers, columns, components, colour
        if wanted == self._displayed:  # listing thousands of columns is slow
            return
        self._displayed = wanted
        numeric: list[tuple[str, Choice]] = [(c.name, c.key) for c in table.columns if c.numeric]
        for axis, box in enumerate(self._axes):
            more: list[tuple[str, Choice]] = [(tr("Row number"), ROW), *[(tr("Number line"), LINE)] * axis]
            if components or len(feature_columns(table)) > 2:
                more.append((tr("Comp. {n}", n=axis + 1), COMPONENTS[axis]))
            box.offer(numeric + more if columns else [], COMPONENTS[axis] if components else columns and columns[axis])
        self._shown, self._table, self._colour_by = columns or self._shown, table, colour

    def _list_colours(self) -> None:
        self._colours.clear()
        for name, key in ((tr("By cluster"), None), *((column.name, column.key) for column in self._table.columns)):
            action = self._colours.addAction(
                one_line(name, 60).replace("&", "&&"), partial(self.colour_chosen.emit, key)
            )
            action.setCheckable(True)
            action.setChecked(key == self._colour_by)

    def _picked(self, choice: Choice) -> None:
        self._displayed = None  # the box shows the choice, whether or not it is taken up
        axis, chosen = int(self.sender() is self._axes[1]), list(self._shown)
        if chosen[1 - axis] == choice:  # the same on both would show nothing, so they swap
            chosen[1 - axis] = chosen[axis]
        chosen[axis] = choice
        self.changed.emit(COMPONENTS if choice in COMPONENTS else tuple(chosen))
