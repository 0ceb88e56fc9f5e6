"""How students are told apart in lists: by name, or with names left out by their place in the class."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.data.table import Column
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Ints
from kmeans_gui.engine.picture import Words
from kmeans_gui.grades.classes import class_column
from kmeans_gui.grades.rule import Grading
from kmeans_gui.text import Text, tr


class Roster:
    named = True

    def __init__(self, grading: Grading) -> None:
        self._table = grading.table

    @property
    def header(self) -> list[Words]:
        return [Text("Student")]

    def name(self, row: int) -> str:
        return self._table.row_name(row)

    def cells(self, row: int) -> list[str]:
        return [self.name(row)]

    def in_order(self, rows: Ints | Sequence[int]) -> Ints:
        return np.asarray(rows, np.int64)


class FullRoster(Roster):
    """With the class, and the id or else the row, as two may share a name; and both parts of a name that is split."""

    def __init__(self, grading: Grading) -> None:
        super().__init__(grading)
        columns, named_by = self._table.columns, self._table.name_column
        ids = [index for index, column in enumerate(columns) if column.reason in ("id", "row_number")]
        ids.sort(key=lambda index: _counts_rows(columns[index]))  # 学号 before 序号
        names = [index for index, column in enumerate(columns) if words("columns", "name").are(column.name)]
        shown = {*ids[:1], *names[:2], *([] if named_by is None else [named_by])}
        self.classes = class_column(self._table, grading.settings)
        self._columns: list[tuple[Words, Column]] = [(Text("Class"), self.classes)] if self.classes else []
        self._columns += [(columns[i].name, columns[i]) for i in sorted(shown) if columns[i] is not self.classes]
        self._numbered = not ids

    @property
    def header(self) -> list[Words]:
        return [*[Text("Row")] * self._numbered, *(name for name, _ in self._columns)]

    def cells(self, row: int) -> list[str]:
        return [*[str(row + 1)] * self._numbered, *(column.cells[row] for _, column in self._columns)]


class NamelessRoster(Roster):
    """Numbered from the best total down, since a row's number gives away a student to anyone with the register."""

    named = False

    def __init__(self, grading: Grading) -> None:
        super().__init__(grading)
        shortfalls = -grading.scheme.sign * np.vstack([grading.marks.counted.T, grading.totals])
        self._places = np.argsort(np.lexsort(shortfalls))

    def name(self, row: int) -> str:
        return tr("Student {n}", n=self._places[row] + 1)

    def in_order(self, rows: Ints | Sequence[int]) -> Ints:
        chosen = super().in_order(rows)
        return chosen[np.argsort(self._places[chosen])]


def _counts_rows(column: Column) -> bool:
    """Or nearly, as when some rows have been deleted."""
    return column.numeric and bool(np.fmax.reduce(column.values()) <= 2 * len(column.cells))
