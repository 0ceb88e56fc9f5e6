"""The head of the page: the result by the school's rule, and beside it where k-means divides the class."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from kmeans_gui.grades.wording import level, percent
from kmeans_gui.text import InputError, prose, tr
from kmeans_gui.ui.basics.widgets import Note, Problem
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Section, Sheet, StudentList, button, shortened

_DIVISION_LINES = 3.6  # three of Chinese, which are taller


class Summary(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.headline, self.pass_rate = Note(bold=True, scale=1.4), Note(bold=True, scale=1.4)
        self.pass_rate.setWordWrap(False)
        self._add_beside(self.headline, self.pass_rate)
        self.decision, self.division = Note(), Note()
        # Room for the usual sentences, so that the scheme's fields don't move under the pointer as they change.
        self.division.setMinimumHeight(round(_DIVISION_LINES * self.fontMetrics().lineSpacing()))
        self.division.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.restore = button(tr("Back to the pass mark"), self._restore)
        self.adopt = button(tr("Adopt this line…"), self._offer_adoption)
        self._add_beside(self.decision, self.restore)
        self._add_beside(self.division, self.adopt)
        self.problem = self.add(Problem(self.state))
        for note in (self.headline, self.decision, self.division):
            note.let_copy()
        self._outcome: Outcome | None = None

    def show_outcome(self, outcome: Outcome | None) -> None:
        self._outcome = outcome
        self.problem.say(None)
        self.headline.setText(str(outcome.headline) if outcome else tr("No results yet"))
        for widget in (self.decision, self.division):
            widget.setVisible(outcome is not None)
        self.pass_rate.setVisible(outcome is not None and not math.isnan(outcome.pass_rate))
        self.adopt.setVisible(outcome is not None and len(outcome.differing.students) > 0)
        self.restore.setVisible(self.editor.settings.adopted_cut is not None)
        if outcome:
            self.pass_rate.setText(tr("Pass rate {rate}", rate=percent(outcome.pass_rate)))
            self.decision.setText(prose(*outcome.decision))
            self.division.setText(prose(*outcome.division))

    def show_problem(self, error: InputError) -> None:
        self.problem.say(error)

    def show_working(self) -> None:
        self.headline.setText(tr("Working out the results…"))
        self.pass_rate.hide()

    def _add_beside(self, note: Note, other: QWidget) -> None:
        row = QHBoxLayout()
        row.addWidget(note, 1)
        row.addWidget(other, 0, Qt.AlignmentFlag.AlignTop)
        self.column.addLayout(row)

    def _restore(self) -> None:
        self.editor.change(tr("Back to the pass mark"), adopted_cut=None)

    def _offer_adoption(self) -> None:
        if self._outcome and self._outcome.grading.table is self.state.table:
            Adoption(self.editor, self._outcome, self).open()


class Adoption(Sheet):
    """Lists whose result the class's cut would change, before it decides anything. Enter does not adopt."""

    def __init__(self, editor: Editor, outcome: Outcome, parent: QWidget) -> None:
        super().__init__(tr("Adopt the class's cut"), parent)
        self._editor, self._grading = editor, outcome.grading
        scheme, cuts = outcome.grading.scheme, outcome.grading.shown_cuts
        cut = level(scheme, cuts.class_cut or 0)
        words = tr(
            "The line of {cut} would decide in place of the pass mark, {mark}. It stays at that number when marks "
            "are corrected, and the exported sheet and the form say so.",
            cut=cut,
            mark=level(scheme, cuts.pass_mark),
        )
        self.students = StudentList(editor.state, tr("Who would fare differently"), visible_rows=12)
        self.students.show_listing(shortened(outcome.differing), outcome)
        self.column.addWidget(Note(words))
        self.column.addWidget(self.students)
        self.column.addStretch()
        self.add_button(tr("Adopt {cut}", cut=cut), self._adopt)
        cancel = self.buttons.button(self.buttons.StandardButton.Cancel)
        cancel.setDefault(True)
        cancel.setFocus()
        self.setMinimumWidth(70 * self.fontMetrics().horizontalAdvance("0"))

    def _adopt(self) -> None:
        """Only what was listed."""
        if self._grading.settings == self._editor.settings and self._grading.table is self._editor.state.table:
            self._editor.apply(tr("Adopt the class's cut"), self._grading.adopting())
        self.accept()
