"""The lines of the scheme's table: each column that could be a score, under its part if it has one."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QWidget

from kmeans_gui.data.table import Column
from kmeans_gui.grades.parts import Weights, weights_in_force, with_scores, with_weights
from kmeans_gui.grades.rounding import brief, spell
from kmeans_gui.grades.scheme import Scheme, has_own_weights
from kmeans_gui.grades.scores import doubtful_scores, full_marks_of, score_columns, suggest_full_marks
from kmeans_gui.grades.settings import Part
from kmeans_gui.text import InputError, Text, tr
from kmeans_gui.ui.basics.grid import ROOT, Index, Role
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.grades.editor import Editor, with_entry
from kmeans_gui.ui.grades.fields import typed_number

NAME, TOP, FULL_MARKS, WEIGHT, SHARE, MINIMUM, DROP = range(7)
HEADER = (
    (Text("Score"), Text("Tick the columns that count towards the total.")),
    (Text("Top"), Text("The highest mark in the sheet.")),
    (Text("Full marks"), Text("What the score is out of.")),
    (
        Text("Weight"),
        Text("How much it counts, such as 30 and 70. Grey weights come from the headers or the full marks."),
    ),
    (Text("Share"), Text("Its share of the total.")),
    (Text("Minimum"), Text("A student under this fails, whatever their total. It is on the pass mark's scale.")),
    (Text("Drop lowest"), Text("How many of each student's worst scores in the part are left out.")),
)
_NEVER_SCORES = ("id", "row_number")


@dataclass(frozen=True, eq=False)
class Line:
    column: Column | None  # None on a part's own line
    part: Part | None  # on the line that carries its weight; a score in no part is one by itself
    chosen: bool = True

    @property
    def inside_part(self) -> bool:
        return self.chosen and self.part is None


def _top_mark(column: Column) -> float | None:
    top = float(np.fmax.reduce(column.values(), initial=-np.inf))
    return top if abs(top) < 1e4 else None  # more is no mark, and would not fit


class ScoresModel(QAbstractTableModel):
    refused = Signal(object)  # an InputError

    def __init__(self, editor: Editor, parent: QWidget) -> None:
        super().__init__(parent)
        self._editor = editor
        self.lines: list[Line] = []
        self.chosen: set[int] = set()
        self._doubted: set[int] = set()
        self._weights: Weights = {}
        self._own_weights = False
        self._shares: dict[int, float] = {}
        self._top = cache(_top_mark)  # it is asked at every repaint

    def sync(self) -> None:
        table, settings = self._editor.state.table, self._editor.settings
        self._doubted = {doubt.column.key for doubt in doubtful_scores(table, settings)}
        self.chosen = {column.key for column in score_columns(table, settings)} - self._doubted
        shown = with_scores(settings, self.chosen)
        self._weights, self._own_weights = weights_in_force(table, shown), has_own_weights(table, shown)
        self._shares = {}
        self._top.cache_clear()
        with suppress(InputError):  # the page says what is wrong
            scheme = Scheme.of(table, settings)
            self._shares = {column.key: share for column, share in zip(scheme.columns, scheme.shares, strict=True)}
        lines = self._lines()
        if len(lines) == len(self.lines):
            self.lines = lines
            self.dataChanged.emit(self.index(0, 0), self.index(len(lines) - 1, DROP))
        else:
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()

    def choose(self, keys: Collection[int]) -> None:
        self._editor.apply(tr("Choose the scores"), with_scores(self._editor.settings, keys))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(HEADER)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        name, hint = HEADER[section]
        if role == Role.DisplayRole:
            return f"{name} %" if section == MINIMUM and not self._editor.settings.lower_is_better else str(name)
        return tooltip(str(hint)) if role == Role.ToolTipRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        line, flags = self.lines[index.row()], Qt.ItemFlag.ItemIsEnabled
        if index.column() == NAME and line.column:
            return flags | Qt.ItemFlag.ItemIsUserCheckable
        editable = {FULL_MARKS: line.column, WEIGHT: line.part, MINIMUM: True, DROP: line.column is None}
        return flags | Qt.ItemFlag.ItemIsEditable if line.chosen and editable.get(index.column()) else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        line, field, theme = self.lines[index.row()], index.column(), self._editor.state.theme
        if role == Role.BackgroundRole:
            return QColor(theme.notice) if self._in_question(line, field) else None
        if field == NAME:
            return self._of_name(line, role)
        if role in (Role.DisplayRole, Role.EditRole):
            value = self._value(line, field)
            if value is None:
                return ""
            if role == Role.EditRole:
                return spell(value)
            return (
                f"{brief(100 * value, 1)}%" if field == SHARE else brief(value) + "?" * self._in_question(line, field)
            )
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role == Role.ForegroundRole and (field in (TOP, SHARE) or (field == WEIGHT and not self._own_weights)):
            return QColor(theme.muted)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        line = self.lines[index.row()]
        try:
            if role == Role.CheckStateRole and line.column:
                self.choose(self.chosen ^ {line.column.key})
            else:
                self._enter(line, index.column(), typed_number(str(value)))
        except InputError as error:
            self.refused.emit(error)
            return False
        return True

    def _lines(self) -> list[Line]:
        table, settings = self._editor.state.table, self._editor.settings
        columns = {column.key: column for column in table.columns}
        owners = {key: part for part in self._weights for key in part.columns}
        grouped = {key for part in settings.parts for key in part.columns}
        lines: list[Line] = []
        for key, column in columns.items():
            part = owners.get(key)
            if part is None:
                possible = column.numeric and column.reason not in _NEVER_SCORES and key != settings.resit
                lines += [Line(column, None, chosen=False)] * possible
            elif key not in grouped:
                lines.append(Line(column, part))
            elif not any(line.part is part for line in lines):
                lines += [Line(None, part), *(Line(each, None) for each in table.columns if each.key in part.columns)]
        return lines

    def _of_name(self, line: Line, role: int) -> object:
        name = line.column.name if line.column else line.part.name if line.part else ""
        if role == Role.CheckStateRole and line.column:
            return Qt.CheckState.Checked if line.chosen else Qt.CheckState.Unchecked
        if role == Role.FontRole and not line.column:
            font = QFont()
            font.setBold(True)
            return font
        if role == Role.ToolTipRole:
            return tooltip(name if line.column else tr("Click to change this part."))
        return name if role == Role.DisplayRole else None

    def _in_question(self, line: Line, field: int) -> bool:
        settings = self._editor.settings
        if field == WEIGHT:
            return line.part is not None and self._weights[line.part] is None
        if line.column is None:
            return False
        if field == FULL_MARKS:
            return line.chosen and full_marks_of(line.column, settings) is None and not settings.lower_is_better
        return field == NAME and line.column.key in self._doubted

    def _value(self, line: Line, field: int) -> float | None:
        column, part, settings = line.column, line.part, self._editor.settings
        if field == TOP:
            return self._top(column) if column else None
        if part and field == WEIGHT:
            return self._weights[part]
        if part and field == SHARE:
            return sum(self._shares.get(key, 0) for key in part.columns) if self._shares else None
        if part and not column:
            return {MINIMUM: part.minimum, DROP: part.drop or None}.get(field)
        if column and line.chosen and field == FULL_MARKS:
            stated = full_marks_of(column, settings)
            return suggest_full_marks(column) if stated is None else stated
        return settings.minimums.get(column.key) if column and line.chosen and field == MINIMUM else None

    def _enter(self, line: Line, field: int, value: float | None) -> None:
        """An empty cell takes back what was typed there."""
        editor, settings = self._editor, self._editor.settings
        if field == WEIGHT and line.part:  # the others stay what they were shown to be
            shown = with_scores(settings, self.chosen)
            editor.apply(tr("Set a weight"), with_weights(shown, {**self._weights, line.part: value}))
        elif line.column and field == FULL_MARKS:
            editor.change(tr("Set the full marks"), full_marks=with_entry(settings.full_marks, line.column.key, value))
        elif line.column:
            editor.change(tr("Set a minimum"), minimums=with_entry(settings.minimums, line.column.key, value))
        elif line.part:
            changed = _dropping(line.part, value or 0) if field == DROP else replace(line.part, minimum=value)
            parts = tuple(changed if part.name == changed.name else part for part in settings.parts)
            editor.change(tr("Change a part"), parts=parts)


def _dropping(part: Part, count: float) -> Part:
    if count not in range(len(part.columns)):
        raise InputError("From {part}, 0 to {n} scores can be dropped.", part=part.name, n=len(part.columns) - 1)
    return replace(part, drop=int(count))
