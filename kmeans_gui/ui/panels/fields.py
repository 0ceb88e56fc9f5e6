"""An input widget for each kind of declared setting."""

from collections.abc import Callable, Collection
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from kmeans_gui.engine.settings import AUTO, Setting
from kmeans_gui.text import number, tr
from kmeans_gui.ui.basics.number_fields import NumberEdit, SpinBox
from kmeans_gui.ui.basics.widgets import tooltip

_LARGEST_SPIN = 2**31 - 1


def make_field(setting: Setting, changed: Callable[[object], None]) -> QWidget:
    """`changed` gets what the user entered, not yet parsed, or None for "choose it for me"."""
    field: QWidget
    if setting.kind == "bool":
        field = QCheckBox(str(setting.label))
        field.toggled.connect(changed)
    elif setting.kind == "choice":
        field = choices = QComboBox()
        choices.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        if setting.default is None:
            choices.addItem(tr("Automatic"), None)
        for value, label in setting.choices.items():
            choices.addItem(str(label), value)
        choices.currentIndexChanged.connect(lambda: changed(choices.currentData()))
    elif setting.kind == "int" and setting.default is not None:
        field = SpinBox(minimum=int(setting.minimum), maximum=int(min(setting.maximum, _LARGEST_SPIN)))
        field.valueChanged.connect(changed)
    else:
        field = line = NumberEdit(clearButtonEnabled=setting.default is None)
        line.editingFinished.connect(lambda: changed(line.text().strip() or None) if line.isModified() else None)
        line.textEdited.connect(lambda text: None if text or setting.default is not None else changed(None))
    field.setObjectName(setting.name)
    field.setAccessibleName(str(setting.label))
    field.setAccessibleDescription(str(setting.help))
    field.setToolTip(tooltip(str(setting.help)))
    return field


def offer_only(field: QWidget, values: Collection[str]) -> None:
    """Greys out a list's other choices."""
    assert isinstance(field, QComboBox)
    items = field.model()
    assert isinstance(items, QStandardItemModel)
    for index in range(field.count()):
        items.item(index).setEnabled(field.itemData(index) in values)


def show_value(field: QWidget, given: Any, in_use: Any) -> None:
    """`given` is what the user chose, if anything; `in_use` what the run has, if known."""
    value = in_use if in_use is not None and (given is None or given == AUTO) else given
    with QSignalBlocker(field):
        if isinstance(field, QCheckBox):
            field.setChecked(bool(value))
        elif isinstance(field, QComboBox):
            if field.itemData(0) is None:  # it stays on Automatic, so that the same value can still be chosen
                drawn = field.findData(in_use) if given is None else 0
                field.setItemText(
                    0, tr("{value} (automatic)", value=field.itemText(drawn)) if drawn > 0 else tr("Automatic")
                )
                value = given
            field.setCurrentIndex(max(0, field.findData(value)))
        elif isinstance(field, SpinBox):
            if isinstance(value, int) and value != field.value():
                field.setValue(min(value, _LARGEST_SPIN))
        elif isinstance(field, QLineEdit):
            shown = number(in_use, 4).replace(",", "") if isinstance(in_use, float) else in_use
            field.setPlaceholderText(
                tr("Automatic") if in_use is None or given is not None else tr("{value} (automatic)", value=shown)
            )
            if not (field.hasFocus() and field.isModified()):
                field.setText("" if given is None else f"{given:.12g}" if isinstance(given, float) else str(given))
