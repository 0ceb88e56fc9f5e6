"""The selected students: why one has their result, and the teacher's own decision for any of them."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QPushButton, QWidget

from kmeans_gui.grades.settings import LONGEST_REASON, PASS, RESULTS, Override
from kmeans_gui.grades.student import explain
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.widgets import Note, Problem, tooltip
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.fields import Choice
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Section, button, row_of

_MOST_OVERRIDDEN = 200  # at once
_LONGEST_SHOWN = 360  # characters; the tooltip has the rest


def _line(*widgets: QWidget) -> QWidget:
    line, row = QWidget(), row_of(*widgets)
    row.setContentsMargins(0, 0, 0, 0)
    line.setLayout(row)
    return line


class StudentCard(Section):
    def __init__(self, editor: Editor, slips: QPushButton) -> None:
        super().__init__(editor)
        self.add(QFrame(frameShape=QFrame.Shape.HLine, frameShadow=QFrame.Shadow.Sunken))
        self.hint = self.add(Note(tr("Click a student to see how their result was reached."), muted=True))
        self.sentence, self.sum = self.add(Note(bold=True)), Note()
        for note in (self.sentence, self.sum):
            note.let_copy()
        self.begin = button(tr("Override…"), self._begin)
        self.remove = button(tr("Remove override"), self._remove)
        self.slips = slips
        self._actions = _line(slips, self.begin, self.remove)
        beside = QHBoxLayout()
        beside.addWidget(self.sum, 1)
        beside.addWidget(self._actions, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight)
        self.column.addLayout(beside)
        self.result = Choice(tr("New result"), lambda _: None)
        self.reason = QLineEdit(placeholderText=tr("Reason"), maxLength=LONGEST_REASON)
        self.reason.setAccessibleName(tr("Reason"))
        self.reason.returnPressed.connect(self._override)
        answers = button(tr("Override"), self._override), button(tr("Cancel"), self._end)
        self._form = self.add(_line(self.result, self.reason, *answers))
        self.problem = self.add(Problem(self.state))
        self._outcome: Outcome | None = None
        self._ids: list[int] = []
        self._overriding = False
        self.state.selection_changed.connect(self._follow_selection)

    def show_outcome(self, outcome: Outcome | None) -> None:
        self._outcome = outcome
        self.setVisible(outcome is not None)
        self._follow_selection()

    def _follow_selection(self) -> None:
        if self._outcome is None or self._outcome.grading.table is not self.state.table:
            return  # a newer outcome is on its way
        rows = np.flatnonzero(self.state.selected)
        ids = self.state.table.ids.gather(rows).to_list() if len(rows) <= _MOST_OVERRIDDEN else []
        self._overriding &= ids == self._ids  # a reason typed for one student is not carried over to the next
        self._ids = ids
        sentence, working = tr("{n:,} students are selected.", n=len(rows)), ""
        if len(rows) == 1:
            why = explain(self._outcome.grading, int(rows[0]))
            sentence, working = str(why.sentence), "\n".join(filter(None, (why.sum, tr("; ").join(why.notes))))
        for note, text in ((self.sentence, sentence), (self.sum, working)):
            note.setText(text if len(text) <= _LONGEST_SHOWN else f"{text[:200]} … {text[-120:]}")
            note.setToolTip(tooltip(text) if len(text) > _LONGEST_SHOWN else "")
            note.setVisible(len(rows) > 0 and bool(text))
        self.hint.setVisible(not len(rows))
        self.begin.setEnabled(bool(ids))
        self.remove.setVisible(any(row_id in self.editor.settings.overrides for row_id in ids))
        self._actions.setVisible(len(rows) > 0 and not self._overriding)
        self._form.setVisible(self._overriding)
        self.problem.say(None)

    def _begin(self) -> None:
        """With the decision so far or, as a start, the opposite of the rule's."""
        known = self.editor.settings.overrides.get(self._ids[0]) if len(self._ids) == 1 else None
        row = self.state.table.row_of(self._ids[0])
        passes = self._outcome is not None and row is not None and self._outcome.grading.results[row] == PASS
        self.result.offer(RESULTS.items(), known.result if known else "fail" if passes else "pass")
        self.reason.setText(known.reason if known else "")
        self._overriding = True
        self._follow_selection()
        self.reason.setFocus()

    def _end(self) -> None:
        self._overriding = False
        self._follow_selection()
        self.begin.setFocus()

    def _override(self) -> None:
        try:
            override = Override(self.result.value, self.reason.text().strip())
        except InputError as error:
            self.problem.say(error)
            self.reason.setFocus()
        else:
            overrides = {**self.editor.settings.overrides, **dict.fromkeys(self._ids, override)}
            self.editor.change(tr("Override a result"), overrides=overrides)
            self._end()

    def _remove(self) -> None:
        kept = {row_id: kept for row_id, kept in self.editor.settings.overrides.items() if row_id not in self._ids}
        self.begin.setFocus()  # the button is about to go
        self.editor.change(tr("Remove override"), overrides=kept)
