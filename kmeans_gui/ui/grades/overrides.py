"""The section in which the teacher overrides the result of the selected students."""

import numpy as np
from PySide6.QtWidgets import QComboBox, QLineEdit

from kmeans_gui.grades.settings import LONGEST_REASON, RESULTS, Override
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.widgets import Note, Problem
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Section, StudentGrid, button

_MOST_AT_ONCE = 200


class OverridesForm(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Override a result"))
        self.who = self.add(Note())
        self.result = self.ignoring_wheel(QComboBox())
        self.result.setAccessibleName(tr("New result"))
        for key, name in RESULTS.items():
            self.result.addItem(str(name), key)
        self.reason = QLineEdit(placeholderText=tr("Reason"), maxLength=LONGEST_REASON)
        self.reason.setAccessibleName(tr("Reason"))
        self.reason.returnPressed.connect(self._override)
        self.add_row(self.result, self.reason)
        self.apply = button(tr("Override"), self._override)
        self.remove = button(tr("Remove override"), self._remove)
        self.add_row(self.apply, self.remove, None)
        self.problem = self.add(Problem(self.state))
        self.grid = self.add(StudentGrid(self.state, tr("Overrides")))
        self._ids: list[int] = []
        self.state.selection_changed.connect(self.show_settings)

    def show_settings(self) -> None:
        table, overrides = self.state.table, self.editor.settings.overrides
        count = np.count_nonzero(self.state.selected)
        rows = np.flatnonzero(self.state.selected) if count <= _MOST_AT_ONCE else np.zeros(0, int)
        ids = table.ids.gather(rows).to_list()
        if count > _MOST_AT_ONCE:
            self.who.setText(tr("{n:,} students are selected. Select at most {most}.", n=count, most=_MOST_AT_ONCE))
        elif count > 1:
            self.who.setText(tr("For the {n} selected students:", n=count))
        elif count and table.name_column is None:
            self.who.setText(tr("For row {row}:", row=rows[0] + 1))
        elif count:
            self.who.setText(tr("For {name} (row {row}):", name=table.row_name(rows[0])[:60], row=rows[0] + 1))
        else:
            self.who.setText(tr("Select a student in the table, the plot or a list."))
        if ids != self._ids:  # a reason typed for one student is not carried over to the next
            known = overrides.get(ids[0]) if len(ids) == 1 else None
            self.reason.setText(known.reason if known else "")
            self.result.setCurrentIndex(self.result.findData(known.result) if known else 0)
        self._ids = ids
        for control in (self.result, self.reason, self.apply):
            control.setEnabled(bool(ids))
        self.remove.setEnabled(any(row_id in overrides for row_id in ids))
        self.problem.say(None)

    def show_outcome(self, outcome: Outcome) -> None:
        self.grid.show_listing(outcome.overrides)

    def _override(self) -> None:
        try:
            override = Override(self.result.currentData(), self.reason.text().strip())
        except InputError as error:
            self.problem.say(error)
            self.reason.setFocus()
        else:
            overrides = {**self.editor.settings.overrides, **dict.fromkeys(self._ids, override)}
            self.editor.change(tr("Override a result"), overrides=overrides)

    def _remove(self) -> None:
        kept = {row_id: kept for row_id, kept in self.editor.settings.overrides.items() if row_id not in self._ids}
        self.reason.setFocus()  # the button is about to be disabled
        self.editor.change(tr("Remove override"), overrides=kept)
