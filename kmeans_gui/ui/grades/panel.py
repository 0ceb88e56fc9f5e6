"""The Grades page's panel. It keeps its sections and the table up with the document, and exports."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QVBoxLayout

from kmeans_gui.grades.export import export_results
from kmeans_gui.grades.rule import Grading, grade
from kmeans_gui.grades.scheme import Question, Scheme
from kmeans_gui.reports.blocks import Report
from kmeans_gui.reports.grades import grades_report, usual_lists
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.keyboard import finish_typing
from kmeans_gui.ui.documents.actions import print_report, save_report
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.findings import BorderlineStudents, Statistics, Totals
from kmeans_gui.ui.grades.forms import BandsForm, GapsForm, PassMarkForm, ScoresForm
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.overrides import OverridesForm
from kmeans_gui.ui.grades.summary import Summary
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.table.results import Results
from kmeans_gui.ui.work import choosers
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

# A class this small is graded within the edit, so that the table is never drawn without its results.
# It takes a few milliseconds, and no compiled kernel.
_STUDENTS_AT_ONCE, _SCORES_AT_ONCE = 100, 6
_PATIENCE = 250  # ms for which old figures may stay while new ones are on their way, so that nothing flickers


class GradesPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.editor = editor = Editor(self.state)
        self.table_results = Results(self.state, self)
        self.limits = PassMarkForm(editor)
        self.summary = Summary(editor, self.export_results, self.export_report, self.invalidate)
        self.scores = ScoresForm(editor)
        self.totals = Totals(editor)
        self.gaps = GapsForm(editor)
        self.borderline = BorderlineStudents(editor)
        self.overrides = OverridesForm(editor)
        self.statistics = Statistics(editor)
        self.bands = BandsForm(editor)
        self._details = (
            self.totals,
            self.gaps,
            self.borderline,
            self.overrides,
            self.statistics,
            self.bands,
        )
        self._sections = self.limits, self.summary, self.scores, *self._details
        self._figures = (
            self.totals,
            self.borderline,
            self.statistics,
            self.gaps.incomplete,
            self.overrides.grid,
            self.bands.grid,
        )
        layout = QVBoxLayout(self)
        for section in self._sections:
            layout.addWidget(section)
        layout.addStretch(1)
        self._queue = Queue("grades", subject=id(self))  # its own, as a panel may outlive the making of its successor
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(self._mark_stale)
        self._withdraw()
        self.state.document_changed.connect(self.invalidate)

    def refresh(self) -> None:
        table, settings = self.state.table, self.editor.settings
        for section in self._sections:
            section.show_settings()
        try:
            scheme = Scheme.of(table, settings)
        except InputError as error:
            self._refuse(error)
            return
        if len(table) <= _STUDENTS_AT_ONCE and len(scheme.columns) <= _SCORES_AT_ONCE:
            self._show_outcome(Outcome.of(table, settings))
        else:
            self._start(lambda: Outcome.of(table, settings), self._show_outcome)
            if not self._patience.isActive():
                self._patience.start()

    def export_results(self) -> None:
        source = self.state.source
        kinds = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV table")}
        stem = tr("{name} results", name=self.state.name)
        if (grading := self._grading()) and (path := choosers.ask_to_save(self, tr("Export results"), stem, kinds)):
            choosers.export_to(self.state, path, lambda: export_results(path, grading(), source))

    def export_report(self) -> None:
        if build := self._report():
            save_report(self, self.state, tr("{name} report", name=self.state.name), build)

    def print_report(self) -> None:
        if build := self._report():
            print_report(self, self.state, build)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():  # not just minimised
            self._stop()
            self.invalidate()

    def _start(self, work: Callable[[], object], done: Callable[..., None]) -> None:
        self.state.tasks.start(
            self._queue, work, done, failed=self._refuse, stopped=self._cancelled, label=tr("Grading")
        )

    def _show_outcome(self, outcome: Outcome) -> None:
        for section in self._sections:
            section.show_outcome(outcome)
            section.show()
        for figure in self._figures:
            figure.setEnabled(True)
        used = {column.key for column in outcome.grading.scheme.columns}
        self.table_results.show(outcome.grading.table, outcome.columns, used)
        self._patience.stop()

    def _mark_stale(self) -> None:
        self.summary.show_working()
        self._clear_results()
        for figure in self._figures:
            figure.setEnabled(False)

    def _refuse(self, error: InputError) -> None:
        self._withdraw()
        if isinstance(error, Question) and error.about == "full_marks":
            self.summary.show_question()
        else:
            self.summary.show_problem(error)

    def _cancelled(self) -> None:
        self._withdraw()
        self.summary.show_stopped()

    def _withdraw(self) -> None:
        self._stop()
        for section in self._details:
            section.hide()

    def _stop(self) -> None:
        self._patience.stop()
        self.state.tasks.drop(self._queue)
        self._clear_results()

    def _clear_results(self) -> None:
        self.table_results.show(self.state.table, [])

    def _grading(self) -> Callable[[], Grading] | None:
        """What grades the document afresh, so that what is written can't be stale, whatever the panel shows."""
        finish_typing(self.window())
        try:
            Scheme.of(self.state.table, self.editor.settings)
        except InputError as error:
            self.state.said.emit(str(error))
            return None
        return cache(partial(grade, self.state.table, self.editor.settings))

    def _report(self) -> Callable[[], Report] | None:
        title, named = self.state.title, self.summary.named.isChecked()
        if grading := self._grading():
            return lambda: grades_report(grading(), title, usual_lists(grading()), named=named)
        return None
