"""Controls that each hold one setting."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

import numpy as np
import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem

from kmeans_gui.data.numbers import parse_numbers
from kmeans_gui.grades.rounding import spell
from kmeans_gui.text import InputError
from kmeans_gui.ui.basics.number_fields import NumberEdit, narrowed
from kmeans_gui.ui.basics.widgets import Problem

_DECIMAL_COMMA = re.compile(r"\d+,\d{1,2}")


def typed_number(text: str) -> float | None:
    """None for nothing. A per cent sign is allowed, and so is a decimal comma."""
    bare = narrowed(text).strip().removesuffix("%").strip()
    if not bare:
        return None
    value = float(parse_numbers(pl.Series([bare]), "," if _DECIMAL_COMMA.fullmatch(bare) else ".")[0])
    if not np.isfinite(value):
        raise InputError("{text} is not a number.", text=text.strip())
    return value


class NumberField(NumberEdit):
    """It enters its number on Enter or on being left. Left empty, it shows the usual value, greyed."""

    def __init__(self, name: str, enter: Callable[[float | None], None], problem: Problem) -> None:
        super().__init__(maxLength=12)
        self._enter, self._problem = enter, problem
        self._value: float | None = None
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 8)
        self.editingFinished.connect(self._finish)

    def show_value(self, value: float | None, usual: float | None = None) -> None:
        self._value = value
        self.setPlaceholderText("" if usual is None else spell(usual))
        if not (self.hasFocus() and self.isModified()):
            self.setText("" if value is None else spell(value))

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            try:
                self._enter(typed_number(self.text()))
            except InputError as error:
                self.show_value(self._value, typed_number(self.placeholderText()))  # the one in force
                self._problem.say(error)


class Choice(QComboBox):
    """Scrolling the page past it must not change anybody's result, so it ignores the wheel."""

    def __init__(self, name: str, choose: Callable[[Any], object]) -> None:
        super().__init__()
        self._options: list[tuple[Any, str]] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.activated.connect(lambda: choose(self.value))

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][0] if self._options else None

    def offer(self, options: Iterable[tuple[Any, object]], value: Any) -> None:
        """Each option is a value and its words. The first is shown if `value` is not among them."""
        worded = [(key, str(words)[:40]) for key, words in options]
        if worded != self._options:
            self._options = worded
            self.clear()
            self.addItems([words for _, words in worded])
        self.setCurrentIndex(next((place for place, (key, _) in enumerate(worded) if key == value), 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TickList(QListWidget):
    """A click anywhere on a line ticks it, and so does the space bar."""

    def __init__(self, name: str, options: Iterable[tuple[Any, object]], ticked: Collection[Any]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self.setStyleSheet("QListWidget::item:selected { background: palette(base); color: palette(text); }")
        self._keys = []
        for key, words in options:
            self._keys.append(key)
            item = QListWidgetItem(str(words), self)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            item.setSelected(key in ticked)
        self.itemSelectionChanged.connect(self._show_ticks)
        self._show_ticks()

    @property
    def ticked(self) -> list[Any]:
        return [key for row, key in enumerate(self._keys) if self.item(row).isSelected()]

    def _show_ticks(self) -> None:
        for item in map(self.item, range(self.count())):
            item.setCheckState(Qt.CheckState.Checked if item.isSelected() else Qt.CheckState.Unchecked)
