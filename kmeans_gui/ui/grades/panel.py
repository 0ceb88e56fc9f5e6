"""The Grades page's panel. It keeps its sections and the table up with the document."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSizePolicy, QTabWidget, QVBoxLayout

from kmeans_gui.grades.scheme import Question, Scheme
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.widgets import scroll_area
from kmeans_gui.ui.grades.asking import offers, prompt_for
from kmeans_gui.ui.grades.classes import ClassesTab
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.findings import QuestionsTab, ResultsTab
from kmeans_gui.ui.grades.groups import GroupsTab
from kmeans_gui.ui.grades.handing_in import HandingIn
from kmeans_gui.ui.grades.kept import keep_scheme
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.prompts import Prompt, Prompts
from kmeans_gui.ui.grades.scheme_tab import SchemeTab
from kmeans_gui.ui.grades.section import Section
from kmeans_gui.ui.grades.student import StudentCard
from kmeans_gui.ui.grades.summary import Summary
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.table.results import Results
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

# A class this small is graded within the edit, so that the table is never drawn without its results.
# It takes a few milliseconds, and no compiled kernel.
_STUDENTS_AT_ONCE, _SCORES_AT_ONCE = 100, 6
_LEAST_LINES = 9
_PATIENCE = 250  # ms for which old figures may stay while new ones are on their way, so that nothing flickers


class GradesPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.editor = editor = Editor(self.state)
        self.table_results = Results(self.state, self)
        self.prompts, self.summary, self.handing_in = Prompts(editor), Summary(editor), HandingIn(editor)
        self.student = StudentCard(editor, self.handing_in.slips_button(tr("Result slip"), selected=True))
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setAccessibleName(tr("Grades"))
        # The tabs scroll, in whatever height is left, so that the headline and the buttons never do.
        self.tabs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.tabs.setMinimumHeight(_LEAST_LINES * self.fontMetrics().height())
        self.scheme = SchemeTab(editor)
        self.results, self.groups = ResultsTab(editor), GroupsTab(editor)
        self.classes, self.questions = ClassesTab(editor), QuestionsTab(editor)
        self._findings = self.results, self.groups, self.classes, self.questions
        titles = tr("Scheme"), tr("Results"), tr("Groups"), tr("Classes"), tr("Questions")
        tabs: tuple[Section, ...] = self.scheme, *self._findings
        for tab, title in zip(tabs, titles, strict=True):
            self._add_tab(tab, title)
        self._sections = self.summary, self.scheme, *self._findings, self.student, self.handing_in
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 8, 8, 6)
        for part in (self.prompts, self.summary, self.tabs, self.student, self.handing_in):
            layout.addWidget(part, int(part is self.tabs))
        self._queue = Queue("grades", subject=id(self))  # its own, as a panel may outlive the making of its successor
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(self._mark_stale)
        self._show_outcome(None)
        self.state.document_changed.connect(self.invalidate)
        self.state.loaded.connect(self._start_afresh)

    def refresh(self) -> None:
        table, settings = self.state.table, self.editor.settings
        for section in self._sections:
            section.show_settings()
        self.state.tasks.drop(self._queue)
        try:
            scheme = Scheme.of(table, settings)
        except InputError as error:
            self._refuse(error)
            return
        if len(table) <= _STUDENTS_AT_ONCE and len(scheme.columns) <= _SCORES_AT_ONCE:
            self._show_outcome(Outcome.of(table, settings))
            return
        self.prompts.setEnabled(False)  # their answers are of the document as it was
        self.state.tasks.start(
            self._queue,
            lambda: Outcome.of(table, settings),
            self._show_outcome,
            failed=self._refuse,
            stopped=self._cancelled,
            label=tr("Grading"),
        )
        if not self._patience.isActive():
            self._patience.start()

    def export_results(self) -> None:
        self.handing_in.export_results()

    def export_report(self) -> None:
        self.handing_in.open_form()

    def print_report(self) -> None:
        self.handing_in.print_form()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():  # not just minimised
            self._patience.stop()
            self.state.tasks.drop(self._queue)
            self.table_results.show(self.state.table, [])
            self.invalidate()

    def _add_tab(self, tab: Section, title: str) -> None:
        frame = scroll_area(title)
        frame.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tab.column.setContentsMargins(0, 8, 4, 4)
        frame.setWidget(tab)
        self.tabs.addTab(frame, title)

    def _show_outcome(self, outcome: Outcome | None, *questions: Prompt) -> None:
        self._patience.stop()
        if outcome is None:
            self.tabs.setCurrentIndex(0)
        for place in range(1, self.tabs.count()):
            self.tabs.setTabEnabled(place, outcome is not None)
        for section in self._sections:
            section.show_outcome(outcome)
        self._set_current(True)
        # An offer that is taken may settle the question, so it comes first.
        self.prompts.ask(offers(self.editor, outcome.own_total if outcome else None) or questions)
        self.prompts.setEnabled(True)
        used = {column.key for column in outcome.grading.scheme.columns} if outcome else set()
        self.table_results.show(self.state.table, outcome.columns if outcome else [], used)
        if outcome and outcome.scheme and self.state.title:
            keep_scheme(self.state.title, outcome.scheme)

    def _mark_stale(self) -> None:
        self.summary.show_working()
        self.table_results.show(self.state.table, [])
        self._set_current(False)

    def _set_current(self, current: bool) -> None:
        for section in (self.summary, self.student):
            section.setEnabled(current)
        if not current:  # each comes back with its own new figures
            for tab in self._findings:
                tab.setEnabled(False)

    def _refuse(self, error: InputError) -> None:
        if isinstance(error, Question):
            self._show_outcome(None, prompt_for(self.editor, error))
        else:
            self._show_outcome(None)
            self.summary.show_problem(error)

    def _cancelled(self) -> None:
        self._show_outcome(None, Prompt(tr("The work was cancelled."), [(tr("Work out the results"), self.invalidate)]))

    def _start_afresh(self) -> None:
        self.tabs.setCurrentIndex(0)
