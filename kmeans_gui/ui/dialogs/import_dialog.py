"""Choosing how a file is read, with a preview that follows each choice."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from kmeans_gui.data.reasons import REASONS
from kmeans_gui.data.table import Table
from kmeans_gui.files.formats.decoding import ENCODINGS, UnsureEncoding
from kmeans_gui.files.formats.separator import SEPARATORS
from kmeans_gui.files.layout.row_kinds import shortened
from kmeans_gui.files.options import ALL_SHEETS, AUTOMATIC, NO_COLUMN, NO_HEADER, Ambiguous, ReadOptions
from kmeans_gui.files.preview import Preview, preview
from kmeans_gui.text import Text, prose, tr
from kmeans_gui.ui.basics.widgets import Note, Problem
from kmeans_gui.ui.dialogs.import_preview import SheetView
from kmeans_gui.ui.dialogs.readings import Readings
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Queue

_QUEUE = Queue("import preview")
_HEADER_CHOICES = 120
_LABELS = {
    "sheet": Text("Sheet"),
    "encoding": Text("Encoding"),
    "separator": Text("Separator"),
    "decimal": Text("Decimal mark"),
    "header_row": Text("Header row"),
    "name_column": Text("Names"),
    "known_column": Text("Known classes"),
}
_DECIMALS = {".": Text("Point (1,234.5)"), ",": Text("Comma (1.234,5)")}
_OTHER_ENCODINGS = {
    "cp1250": Text("Central European"),
    "mac_roman": Text("Western European (old Mac)"),
}
# Choices that name columns don't outlast a choice that makes other columns.
_ABOUT_COLUMNS: dict[str, Any] = dict.fromkeys(("columns", "name_column", "known_column"))


class ImportDialog(QDialog):
    """`options` holds only what was chosen; the rest is still left to the reader."""

    def __init__(self, state: State, path: Path, options: ReadOptions, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.options = options
        self._state = state
        self._path = path
        self._sheet_names: tuple[str, ...] = ()
        self._boxes = {option: QComboBox() for option in _LABELS}
        self._form = QFormLayout()
        self._columns = QListWidget()
        self._sheet = SheetView(state)
        self._problem = Problem(state)
        self._readings = Readings()
        self._readings.chosen.connect(partial(self._change, "encoding"))
        self._notices = Note(tr("Reading…"), muted=True)
        self._buttons = QDialogButtonBox()
        self._open = self._buttons.addButton(tr("Open"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.setWindowTitle(tr("Import {name}", name=path.name))
        self._build_choices()
        self._lay_out()
        self._show_choices(Preview(options))
        self._refresh()

    def done(self, result: int) -> None:
        self._state.tasks.drop(_QUEUE)
        super().done(result)

    def _build_choices(self) -> None:
        for option, box in self._boxes.items():
            box.setObjectName(option)
            box.setAccessibleName(str(_LABELS[option]))
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(28)
            box.activated.connect(self._choose)
            self._form.addRow(str(_LABELS[option]), box)
        self._columns.setObjectName("columns")
        self._columns.setAccessibleName(tr("Columns to cluster"))
        self._columns.setUniformItemSizes(True)
        self._columns.setSpacing(2)
        self._columns.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._columns.itemChanged.connect(self._choose_columns)
        self._buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        reset = self._buttons.addButton(tr("Reset"), QDialogButtonBox.ButtonRole.ResetRole)
        reset.clicked.connect(self._reset)
        self._open.setDefault(True)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def _lay_out(self) -> None:
        choices, shown, both = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        choices.addLayout(self._form)
        choices.addWidget(QLabel(self._columns.accessibleName()))
        choices.addWidget(self._columns, 1)
        shown.addWidget(self._problem)
        shown.addWidget(self._readings)
        shown.addWidget(self._sheet, 1)
        shown.addWidget(self._notices)
        both.setSpacing(14)
        both.addLayout(choices)
        both.addLayout(shown, 1)
        for column in (choices, shown):
            column.setSpacing(6)
        layout = QVBoxLayout(self)
        layout.addLayout(both, 1)
        layout.addWidget(self._buttons)
        self.resize(1000, 560)

    def _choose(self) -> None:
        box = self.sender()
        assert isinstance(box, QComboBox)
        self._change(box.objectName(), box.currentData())

    def _change(self, option: str, value: object) -> None:
        if value == getattr(self.options, option):
            return
        changes = {} if option in (*_ABOUT_COLUMNS, "decimal") else dict(_ABOUT_COLUMNS)
        if option == "sheet":
            changes["header_row"] = None
        self.options = replace(self.options, **{**changes, option: value})
        self._refresh()

    def _choose_columns(self) -> None:
        items = map(self._columns.item, range(self._columns.count()))
        ticked = (item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() == Qt.CheckState.Checked)
        self.options = replace(self.options, columns=tuple(ticked))
        self._refresh()

    def _reset(self) -> None:
        self.options = AUTOMATIC
        self._refresh()

    def _refresh(self) -> None:
        self._state.tasks.start(_QUEUE, partial(preview, self._path, self.options), self._show, label=tr("Reading"))

    def _show(self, seen: Preview) -> None:
        self._sheet_names = seen.sheet_names or self._sheet_names
        self._sheet.show_preview(seen)
        self._show_choices(seen)
        self._readings.offer(seen.problem)
        self._problem.say(None if isinstance(seen.problem, UnsureEncoding) else seen.problem)
        self._open.setEnabled(seen.problem is None)
        notices = list(seen.reading.notices) if seen.reading else []
        if not seen.whole:
            notices.insert(0, Text("This preview has only the first {n:,} rows.", n=len(seen.rows)))
        self._notices.setText(prose(*notices))
        if isinstance(seen.problem, Ambiguous):
            self._boxes[seen.problem.option].setFocus()
        self._show_columns(seen.reading.table if seen.reading else Table.of([]))

    def _show_choices(self, seen: Preview) -> None:
        names = {name: shortened(name) for name in (seen.reading.table.names if seen.reading else ())}
        rows = {
            row + 1: tr("{name} ({detail})", name=row + 1, detail=shortened(" ".join(cells[:8]), 14))
            for row, cells in enumerate(seen.rows[:_HEADER_CHOICES])
            if any(cells)
        }
        every_sheet = {ALL_SHEETS: tr("All sheets, as one table")} if len(self._sheet_names) > 1 else {}
        choices: dict[str, Mapping[Any, object]] = {
            "sheet": {name: name for name in self._sheet_names} | every_sheet,
            "encoding": ENCODINGS | _OTHER_ENCODINGS,
            "separator": SEPARATORS,
            "decimal": _DECIMALS,
            "header_row": {NO_HEADER: tr("None"), **rows},
            "name_column": {NO_COLUMN: tr("None"), **names},
            "known_column": {NO_COLUMN: tr("None"), **names},
        }
        for option, box in self._boxes.items():
            _fill(box, choices[option], getattr(self.options, option), getattr(seen.options, option))
        for option in ("sheet", "encoding", "separator"):
            self._form.setRowVisible(self._boxes[option], (option == "sheet") == bool(self._sheet_names))

    def _show_columns(self, table: Table) -> None:
        """The items stay where they can, and with them the keyboard's place in the list."""
        self._columns.blockSignals(True)
        if self._columns.count() != len(table.columns):
            self._columns.clear()
            for _ in table.columns:
                self._columns.addItem(QListWidgetItem())
        for row, column in enumerate(table.columns):
            item, name = self._columns.item(row), shortened(column.name, 40)
            reason = None if column.is_feature else REASONS.get(column.reason)
            if column.used and not column.numeric:
                reason = Text("categories, for k-prototypes")
            item.setText(tr("{name} ({detail})", name=name, detail=reason) if reason else name)
            item.setData(Qt.ItemDataRole.UserRole, column.name)
            item.setCheckState(Qt.CheckState.Checked if column.used else Qt.CheckState.Unchecked)
        self._columns.blockSignals(False)


def _fill(box: QComboBox, choices: Mapping[Any, object], chosen: object, decided: object) -> None:
    box.clear()
    known = chosen is None and decided in choices
    box.addItem(tr("Automatic: {choice}", choice=choices[decided]) if known else tr("Automatic"), None)
    listed = dict(choices) if chosen is None or chosen in choices else {**choices, chosen: chosen}
    for value, label in listed.items():
        box.addItem(str(label), value)
    box.setCurrentIndex(0 if chosen is None else list(listed).index(chosen) + 1)
