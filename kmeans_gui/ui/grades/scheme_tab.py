"""The Scheme tab: the scores and their parts, above the forms for the rest of the school's rule."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from kmeans_gui.files.project import SUFFIX
from kmeans_gui.grades.borrowing import KeptScheme
from kmeans_gui.grades.parts import suggested_parts, with_part
from kmeans_gui.grades.scheme import has_own_weights
from kmeans_gui.grades.scores import header_weight, score_columns
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.widgets import Note, Problem, tooltip
from kmeans_gui.ui.grades.asking import clear_weights, take_scheme
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.fields import TickList
from kmeans_gui.ui.grades.forms import GapsForm, LevelsForm, PassMarkForm, ResitsForm
from kmeans_gui.ui.grades.letters import LettersForm
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.scores_view import ScoresView
from kmeans_gui.ui.grades.section import Section, Sheet, button
from kmeans_gui.ui.work.choosers import ask_to_open
from kmeans_gui.ui.work.tasks import Queue

_MANY_SCORES = 6  # with more, it may be quicker to untick all and start again


class SchemeTab(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.limits = self.add(PassMarkForm(editor))
        self.scores = self.add(ScoresForm(editor))
        self.resits = self.add(ResitsForm(editor))
        self.gaps = self.add(GapsForm(editor))
        self.letters = self.add(LettersForm(editor))
        self.levels = self.add(LevelsForm(editor))
        self._forms = self.limits, self.scores, self.resits, self.gaps, self.letters, self.levels
        self.add_row(button(tr("Take the scheme of an earlier project…"), self._choose_project), None)
        self.problem = self.add(Problem(self.state))
        self.column.setSpacing(9)
        self.column.addStretch()

    def show_settings(self) -> None:
        self.problem.say(None)
        for form in self._forms:
            form.show_settings()

    def show_outcome(self, outcome: Outcome | None) -> None:
        for form in self._forms:
            form.show_outcome(outcome)

    def _choose_project(self) -> None:
        if path := ask_to_open(self, tr("Take a scheme"), f"{tr('kmeans-gui project')} (*{SUFFIX})"):
            read = partial(KeptScheme.from_project, path)
            self.state.tasks.start(Queue("scheme"), read, self._take, label=tr("Opening"))

    def _take(self, scheme: KeptScheme) -> None:
        try:
            take_scheme(self.editor, scheme)
        except InputError as error:
            self.state.tasks.refused.emit(error)


class ScoresForm(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.view = self.add(ScoresView(editor))
        self.problem = self.add(Problem(self.state))
        self.mixed = self.add(Note(muted=True))
        self.new_part = button(tr("New part…"), self._edit_part)
        hint = tr("Several scores that count as one, such as the homework. A part can drop its lowest scores.")
        self.new_part.setToolTip(tooltip(hint))
        self.suggested = button("", self._make_suggested_parts)
        self.untick = button(tr("Untick all"), partial(self.view.scores.choose, ()))
        self.by_full_marks = button(tr("Weigh by full marks"), partial(clear_weights, editor, False))
        self.by_headers = button(tr("Weigh by the headers"), partial(clear_weights, editor, True))
        self.add_row(self.new_part, self.suggested, self.untick, None, self.by_headers, self.by_full_marks)
        self.view.scores.refused.connect(self.problem.say)
        self.view.part_picked.connect(self._edit_part)

    def show_settings(self) -> None:
        table, settings = self.state.table, self.editor.settings
        self.problem.say(None)
        self.view.scores.sync()
        mixed = [column.name for column in table.columns if column.reason == "mixed" and not column.numeric]
        self.mixed.setText(tr("Not listed, as numbers are mixed with text: {columns}.", columns=mixed[:10]))
        self.mixed.setVisible(bool(mixed))
        scores, parts = score_columns(table, settings), list(suggested_parts(table, settings))
        self.new_part.setEnabled(len(scores) > 1)
        self.suggested.setText(tr("Group {names}", names=[name[:12] for name in parts[:3]]).replace("&", "&&"))
        self.suggested.setVisible(bool(parts))
        self.untick.setVisible(len(scores) > _MANY_SCORES and not settings.parts)
        own, in_headers = has_own_weights(table, settings), any(header_weight(column.name) for column in scores)
        self.by_headers.setVisible(in_headers and (own or not settings.header_weights))
        self.by_full_marks.setVisible(own or (in_headers and settings.header_weights))

    def _make_suggested_parts(self) -> None:
        table, settings = self.state.table, self.editor.settings
        for name, keys in list(suggested_parts(table, settings).items())[:3]:
            settings = with_part(table, settings, name, keys)
        self.editor.apply(tr("Change a part"), settings)

    def _edit_part(self, name: str = "") -> None:
        PartDialog(self.editor, name, self).open()


class PartDialog(Sheet):
    """A part's name and scores. Its weight, minimum and what it drops are typed in the table."""

    def __init__(self, editor: Editor, name: str, parent: QWidget) -> None:
        super().__init__(tr("Part"), parent)
        self._editor, self._old = editor, name
        members = next((part.columns for part in editor.settings.parts if part.name == name), ())
        scores = score_columns(editor.state.table, editor.settings)
        self.name = QLineEdit(name, placeholderText=tr("Homework"), maxLength=60)
        self.scores = TickList(tr("Scores"), ((column.key, column.name) for column in scores), members)
        self.problem = Problem(editor.state)
        form = QFormLayout()
        form.addRow(tr("Its name"), self.name)
        form.addRow(tr("Scores"), self.scores)
        self.column.addLayout(form)
        self.column.addWidget(self.problem)
        self.add_button(tr("Keep the part"), self._keep, default=True)
        if name:
            self.add_button(tr("Take it apart"), partial(self._finish, []))
        self.name.setFocus()

    def _keep(self) -> None:
        if self.scores.ticked:
            self._finish(self.scores.ticked)
        else:
            self.problem.say(tr("Tick the scores that belong to this part."))

    def _finish(self, keys: list[int]) -> None:
        editor, name = self._editor, self.name.text().strip() or self.name.placeholderText()
        try:
            editor.apply(tr("Change a part"), with_part(editor.state.table, editor.settings, name, keys, self._old))
        except InputError as error:
            self.problem.say(error)
        else:
            self.accept()
