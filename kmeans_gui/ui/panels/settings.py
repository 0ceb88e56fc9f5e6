"""The method and its settings, as a form made from the method's declaration."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kmeans_gui.data.centres import read_centres, spell_centres
from kmeans_gui.data.features import feature_columns
from kmeans_gui.engine.distances import DISTANCES
from kmeans_gui.engine.filling import MISSING
from kmeans_gui.engine.method import FAMILIES, Method
from kmeans_gui.engine.methods import all_methods
from kmeans_gui.engine.scaling import SCALES
from kmeans_gui.engine.settings import AUTO, K, Setting
from kmeans_gui.text import InputError, Text, tr
from kmeans_gui.ui.basics.widgets import Problem, discard, tooltip
from kmeans_gui.ui.panels.choices import ChoicesLabel
from kmeans_gui.ui.panels.columns_menu import ColumnsButton
from kmeans_gui.ui.panels.fields import make_field, offer_only, show_value
from kmeans_gui.ui.panels.find_groups import FindGroupsButton
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.rivals import main_choice
from kmeans_gui.ui.work.tasks import Queue

_WIDEST_BUTTON = 260
_PREPARATION = (
    Setting(
        "scale",
        Text("Scaling"),
        Text("Put the columns on a common scale first, so that one with large numbers doesn't decide alone."),
        "choice",
        AUTO,
        choices=SCALES,
    ),
    Setting(
        "missing",
        Text("Gaps"),
        Text("A row that has three quarters of its values can take part. The table never gets an estimated value."),
        "choice",
        AUTO,
        choices=MISSING,
    ),
    Setting(
        "distance",
        Text("Distance"),
        Text("How the difference between two rows is measured."),
        "choice",
        AUTO,
        choices={AUTO: Text("Automatic"), **DISTANCES},
    ),
)
_CENTRES = Setting(
    "centres",
    Text("Start centres"),
    Text("Type the first centres in the data's units, with a semicolon between them: 2, 10; 5, 8"),
    "text",
)


class SettingsPanel(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.folded = False
        self._method: Method | None = None
        self._fields: dict[Setting, QWidget] = {}
        self._methods = QComboBox(maxVisibleItems=24)
        self._methods.setObjectName("method")
        self._methods.setAccessibleName(tr("Method"))
        self._methods.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._method_items = QStandardItemModel(self)
        self._methods.setModel(self._method_items)
        self._methods.currentIndexChanged.connect(lambda: controller.set_method(self._methods.currentData()))
        self._k = make_field(K, partial(self._entered, K))  # the same widget for every method
        self._columns = ColumnsButton(controller)
        self._preparing = {setting: make_field(setting, partial(self._prepare, setting)) for setting in _PREPARATION}
        self._centres = make_field(_CENTRES, self._start_from_centres)
        self._more = QToolButton(autoRaise=True)
        self._more.setCheckable(True)
        self._more.setObjectName("more")
        self._more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._more.setIconSize(self._more.iconSize() * 0.6)
        self._more.toggled.connect(self._follow)
        self._problem = Problem(controller.state)
        self._problem.setObjectName("problem")
        self._k_label = QLabel(str(K.label))
        self._k_label.setBuddy(self._k)
        self._k.setFixedWidth(self._k.fontMetrics().horizontalAdvance("0" * 7))
        self._fold = QToolButton(autoRaise=True)
        self._fold.setObjectName("fold")
        self._fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._fold.setIconSize(self._more.iconSize())
        self._fold.clicked.connect(lambda: self.set_folded(not self.folded))
        self._methods.activated.connect(lambda: self.set_folded(False))  # another method has other settings
        method_line, k_line = QHBoxLayout(), QHBoxLayout()
        method_line.addWidget(self._methods, 1)
        self.find_groups = FindGroupsButton(controller)
        method_line.addWidget(self.find_groups)
        k_line.addWidget(self._k_label)
        k_line.addWidget(self._k)
        k_line.addWidget(self._fold, 1, Qt.AlignmentFlag.AlignRight)
        self._body = QWidget()
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 6, 9, 6)
        column.setSpacing(4)
        column.addLayout(method_line)
        column.addLayout(k_line)
        self._choices = ChoicesLabel(controller)
        for part in (self._body, self._choices, self._problem):
            column.addWidget(part)
        controller.setup_changed.connect(self._hold_height)
        self._form = QFormLayout(self._body, verticalSpacing=4)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.addRow(tr("Columns"), self._columns)
        self._form.addRow(self._more)
        for setting, field in (*self._preparing.items(), (_CENTRES, self._centres)):
            self._form.addRow(str(setting.label), field)
        controller.frame_changed.connect(self._follow)
        self._list_methods([controller.method])
        # The other methods are imported once the window is up.
        controller.state.tasks.start(Queue("method list"), all_methods, self._list_methods, quiet=True)

    def set_folded(self, folded: bool) -> None:
        """Folded, only the first two lines show: the method, k and the main choice."""
        self.folded = folded
        if folded and self._body.isAncestorOf(self.window().focusWidget() or self):
            self._fold.setFocus()
        self._body.setHidden(folded)
        self._choices.hold_height(False)
        self._follow()

    def _hold_height(self) -> None:
        """Folded, a panel below may have made the change, and must not move under the pointer."""
        self._choices.hold_height(self.folded)

    def _list_methods(self, methods: list[Method]) -> None:
        with QSignalBlocker(self._methods):
            self._method_items.clear()
            for family, title in FAMILIES.items():
                heading = QStandardItem(str(title))
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                self._method_items.appendRow(heading)
                for method in methods:
                    if method.family == family:
                        item = QStandardItem(str(method.name))
                        item.setData(method.id, Qt.ItemDataRole.UserRole)
                        item.setToolTip(tooltip(f"{method.summary}\n\n{method.citation}"))
                        self._method_items.appendRow(item)
        self._follow()

    def _build_fields(self, method: Method) -> None:
        for field in self._fields.values():
            row = self._form.takeRow(field)
            for item in (row.labelItem, row.fieldItem):
                if item and (widget := item.widget()):
                    widget.blockSignals(True)
                    discard(widget)
        self._method, self._fields = method, {}
        for setting in method.settings:
            if setting.name != K.name and setting.kind not in ("rows", "centres"):
                self._fields[setting] = field = make_field(setting, partial(self._entered, setting))
                columns_row = self._form.getWidgetPosition(self._columns)[0]  # type: ignore[index]
                row_number = self._form.rowCount() if setting.advanced else columns_row
                self._form.insertRow(row_number, "" if isinstance(field, QCheckBox) else str(setting.label), field)

    def _entered(self, setting: Setting, entry: object) -> None:
        controller = self._controller
        try:
            value = None if entry is None else setting.parse(entry)
        except InputError as error:
            self._problem.say(error)
            return
        if value != "manual":
            controller.configure(controller.setup.with_settings({setting.name: value}))
        elif controller.state.selected.any():
            controller.start_from_selection()
        else:
            self._follow()
            self._problem.say(tr("Select the rows to start from first, or drag the centres after the first step."))
            if controller.method.setting(_CENTRES.name):
                self._more.setChecked(True)
                self._centres.setFocus()
                self._problem.say(tr("Type the start centres, select the rows to start from, or drag the centres."))

    def _prepare(self, setting: Setting, value: object) -> None:
        unnamed = {"log_columns": None} if setting.name == "scale" else {}
        self._controller.configure(self._controller.setup.prepared(**{setting.name: value}, **unnamed))

    def _start_from_centres(self, entry: object) -> None:
        controller = self._controller
        try:
            centres = None if entry is None else read_centres(str(entry), len(feature_columns(controller.state.table)))
        except InputError as error:
            self._problem.say(error)
            return
        controller.start(controller.setup.with_settings({_CENTRES.name: centres}), 1 if centres else 0)

    def _follow(self) -> None:
        controller = self._controller
        method, setup, frame = controller.method, controller.setup, controller.frame
        if method is not self._method:
            self._build_fields(method)
        given = {**setup.settings, **({"init": "manual"} if setup.start_ids or "centres" in setup.settings else {})}
        in_use = frame.run.settings if frame else {**method.defaults(), **given}
        with QSignalBlocker(self._methods):
            self._methods.setCurrentIndex(self._methods.findData(method.id))
        self._methods.setToolTip(tooltip(str(method.summary)))
        unfolded = self._more.isChecked()
        self._more.setArrowType(Qt.ArrowType.DownArrow if unfolded else Qt.ArrowType.RightArrow)
        k = method.setting(K.name)
        for widget in (self._k_label, self._k):
            widget.setVisible(k is not None and k.applies(in_use))
        self._label_line(in_use)
        if (
            frame
            and frame.result
            and frame.at_end
            and any(s.overrides == K.name and s.name in given for s in self._fields)
        ):
            show_value(self._k, None, frame.result.k)
        else:
            show_value(self._k, given.get(K.name), in_use.get(K.name))
        changed = self._show_preparation(unfolded)
        for setting, field in self._fields.items():
            self._form.setRowVisible(field, (unfolded or not setting.advanced) and setting.applies(in_use))
            value = given.get(setting.name, setting.default if isinstance(field, QLineEdit) else None)
            show_value(field, value, in_use.get(setting.name))
            if setting.advanced and setting.applies(in_use) and value not in (None, setting.default):
                changed[setting] = value
        self._name_folded({} if unfolded else changed)
        self._problem.say(controller.problem)

    def _show_preparation(self, unfolded: bool) -> dict[Setting, Any]:
        """Returns the settings that are not automatic."""
        method, setup = self._controller.method, self._controller.setup
        values = {setting: getattr(setup.preparation, setting.name) for setting in _PREPARATION}
        for setting, field in self._preparing.items():
            self._form.setRowVisible(field, unfolded)
            show_value(field, values[setting], None)
            if setting.name == "distance":
                offer_only(field, (AUTO, *method.distances))
        self._form.setRowVisible(self._centres, unfolded and method.setting(_CENTRES.name) is not None)
        show_value(self._centres, spell_centres(setup.settings.get(_CENTRES.name, ())) or None, None)
        return {setting: value for setting, value in values.items() if value != AUTO}

    def _label_line(self, in_use: Mapping[str, Any]) -> None:
        choice = main_choice(self._controller.method)
        chosen = choice and choice.choices.get(in_use.get(choice.name, ""))
        words = str(chosen or Text("Settings")) if self.folded else ""
        room = self.fontMetrics().horizontalAdvance("0" * 16)
        self._fold.setText(self.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room))
        self._fold.setArrowType(Qt.ArrowType.DownArrow if self.folded else Qt.ArrowType.UpArrow)
        self._fold.setToolTip(tr("Show the settings") if self.folded else tr("Fold the settings away"))
        self._fold.setAccessibleName(self._fold.toolTip())

    def _name_folded(self, changed: Mapping[Setting, Any]) -> None:
        """On the button: a row that appeared by itself would shift the panel under the pointer."""
        details = [
            setting.label
            if value is True
            else Text("{column}: {value}", column=setting.label, value=setting.choices.get(value, value))
            for setting, value in changed.items()
        ]
        text = tr("{name} ({detail})", name=Text("More settings"), detail=details) if details else tr("More settings")
        self._more.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_BUTTON))
        self._more.setToolTip(tooltip(text) if details else "")
