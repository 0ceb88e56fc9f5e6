"""The Classes tab: class against subject, and ranks for those who ask."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLabel

from kmeans_gui.data.table import Table
from kmeans_gui.engine.picture import Tabulation
from kmeans_gui.grades.classes import class_column, class_columns, classes_of
from kmeans_gui.grades.scores import column_of
from kmeans_gui.grades.settings import GradeSettings
from kmeans_gui.grades.statistics import score_statistics
from kmeans_gui.grades.tables import MEASURES, classes_table
from kmeans_gui.grades.wording import RATES_KEY
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note, tooltip
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.fields import Choice
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Findings, button

_Found = tuple[list[tuple[int, str]], int | None, list[Tabulation]]  # the columns to offer, the one in use, the tables


def with_classes(table: Table, settings: GradeSettings) -> GradeSettings:
    column = class_column(table, settings)
    return replace(settings, by=column.key if column else None)


class ClassesTab(Findings[_Found]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.by = Choice(tr("Classes are in"), lambda key: editor.change(tr("Classes are in"), by=key))
        self.ranks = QCheckBox(tr("Show ranks"))
        self.ranks.setToolTip(tooltip(tr("Adds ranks to the table, the exported sheet and the class list.")))
        self.ranks.clicked.connect(self._set_ranks)
        self.add_row(QLabel(tr("Classes are in")), self.by, None, self.ranks)
        hint = tr("To compare classes, the sheet needs a column that names each student's class, or a sheet for each.")
        self.hint = self.add(Note(hint, muted=True))
        self.all_sheets = button(tr("Read all the sheets"), self.state.all_sheets_wanted.emit)
        self.add_row(self.all_sheets, None)
        self.grids: list[Grid] = []
        self._headings: list[Note] = []
        for name, _ in MEASURES.values():
            self._headings.append(self.add_heading(str(name)))
            self.grids.append(self.add(Grid(str(name), visible_rows=14)))
        self._key = self.add(Note(str(RATES_KEY), muted=True))
        self.column.addStretch()
        self._show_tables([])

    def show_settings(self) -> None:
        self.ranks.setChecked(self.editor.settings.ranks)
        self.all_sheets.setVisible(len(self.state.sheet_names) > 1)

    def work_out(self, outcome: Outcome) -> _Found:
        table = outcome.grading.table
        grading = replace(outcome.grading, settings=with_classes(table, outcome.grading.settings))
        columns = dict.fromkeys(filter(None, [*class_columns(table), column_of(table, grading.settings.by)]))
        classes = classes_of(grading)
        scores = score_statistics(grading) if classes else []
        found = [classes_table(grading, classes, scores, measure) for measure in MEASURES if classes]
        return [(column.key, column.name) for column in columns], grading.settings.by, found

    def present(self, found: _Found) -> None:
        columns, by, tables = found
        self.by.offer([(None, tr("None"))] * (by is None) + [*columns], by)
        self._show_tables(tables)

    def _failed(self, error: InputError) -> None:
        super()._failed(error)
        self._show_tables([])

    def _show_tables(self, tables: list[Tabulation]) -> None:
        self.hint.setVisible(not tables)
        for widget in (*self._headings, *self.grids, self._key):
            widget.setVisible(bool(tables))
        for grid, table in zip(self.grids, tables, strict=False):
            grid.show_table(table)

    def _set_ranks(self) -> None:
        """Within the classes on show, too."""
        self.editor.change(tr("Show ranks"), ranks=self.ranks.isChecked(), by=self.by.value)
