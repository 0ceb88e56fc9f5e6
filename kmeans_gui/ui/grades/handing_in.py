"""What leaves the window: the sheet of results, the summary form with its lists, and slips."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu, QPushButton

from kmeans_gui.grades.export import export_results
from kmeans_gui.grades.result_columns import RESULT_COLUMNS
from kmeans_gui.grades.rule import Grading, grade
from kmeans_gui.grades.scheme import Scheme
from kmeans_gui.reports.blocks import Report
from kmeans_gui.reports.grades import grades_report, usual_lists
from kmeans_gui.reports.slips import slips_report
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.keyboard import finish_typing
from kmeans_gui.ui.documents.actions import print_report, save_report
from kmeans_gui.ui.grades.classes import with_classes
from kmeans_gui.ui.grades.dialogs import ColumnsDialog, FormChoices, FormDialog
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Section, button
from kmeans_gui.ui.work import choosers


class HandingIn(Section):
    """Each file is graded afresh, so that what is written can't be stale, whatever the page shows."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.export = button(tr("Export results…"), self.export_results)
        self.columns = button(tr("Choose columns…"), self._choose_columns)
        self.form = button(tr("Summary form…"), self.open_form)
        self.slips = self.slips_button(tr("All slips"), selected=False)
        self.add_row(self.export, self.columns, None, self.form, self.slips)
        self._choices = FormChoices()
        self.state.loaded.connect(self._forget_choices)

    def show_outcome(self, outcome: Outcome | None) -> None:
        self.setVisible(outcome is not None)

    def slips_button(self, text: str, selected: bool) -> QPushButton:
        pressed = QPushButton(text)
        menu = QMenu(pressed)
        menu.addAction(tr("Save…"), partial(self._make_slips, selected, printed=False))
        menu.addAction(tr("Print…"), partial(self._make_slips, selected, printed=True))
        pressed.setMenu(menu)
        return pressed

    def export_results(self) -> None:
        kinds = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV table")}
        stem = tr("{name} results", name=self.state.name)
        if self._scheme() and (path := choosers.ask_to_save(self, tr("Export results"), stem, kinds)):
            grading, settings, source = self._grading(), self.editor.settings, self.state.source
            chosen = RESULT_COLUMNS.keys() - settings.unexported_results
            choosers.export_to(
                self.state, path, lambda: export_results(path, grading(), source, chosen, settings.unexported_columns)
            )

    def open_form(self) -> None:
        if scheme := self._scheme():
            FormDialog(self.editor, scheme, self._choices, self.make_form, self).open()

    def print_form(self) -> None:
        """As it was last asked for."""
        self.make_form(self._choices, None)

    def _choose_columns(self) -> None:
        ColumnsDialog(self.editor, self.export_results, self).open()

    def make_form(self, choices: FormChoices, suffix: str | None) -> None:
        """With no suffix it is printed."""
        self._choices = choices
        if not (scheme := self._scheme()):
            return
        table, settings, title = self.state.table, self.editor.settings, self.state.title
        keys = [column.key for column in scheme.columns]
        score = keys.index(choices.score) if choices.score in keys else None

        def build() -> Report:
            grading = grade(table, with_classes(table, settings) if "classes" in (choices.lists or ()) else settings)
            lists = usual_lists(settings) if choices.lists is None else choices.lists
            return grades_report(grading, title, lists, score, choices.named)

        if suffix:
            save_report(self, self.state, tr("{name} summary", name=self.state.name), build, suffix)
        else:
            print_report(self, self.state, build)

    def _make_slips(self, selected: bool, printed: bool) -> None:
        if not self._scheme():
            return
        grading, rows = self._grading(), np.flatnonzero(self.state.selected).tolist() if selected else None

        def build() -> Report:
            return slips_report(grading(), rows)

        if printed:
            print_report(self, self.state, build)
        else:
            whose = self.state.table.row_name(rows[0]) if rows and len(rows) == 1 else self.state.name
            stem = "".join(letter if letter.isalnum() else " " for letter in whose[:60]).strip()
            save_report(self, self.state, tr("{name} slips", name=stem), build)

    def _scheme(self) -> Scheme | None:
        """None, with the reason said, while there can be no results."""
        finish_typing(self.window())
        try:
            return Scheme.of(self.state.table, self.editor.settings)
        except InputError as error:
            self.state.said.emit(str(error))
            return None

    def _grading(self) -> Callable[[], Grading]:
        return partial(grade, self.state.table, self.editor.settings)

    def _forget_choices(self) -> None:
        self._choices = FormChoices()
