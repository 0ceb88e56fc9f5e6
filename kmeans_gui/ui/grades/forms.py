"""The forms of the Scheme tab: the pass mark, resits, missing marks, and the levels that findings use."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from kmeans_gui.data.joining import joined
from kmeans_gui.data.table import Table
from kmeans_gui.files.reading import Reading
from kmeans_gui.grades.borderline import margin_of
from kmeans_gui.grades.parts import with_scores
from kmeans_gui.grades.scores import column_of, doubtful_scores, full_marks_of, score_columns, unused_resits
from kmeans_gui.grades.settings import GAP_CHOICES, GAP_KINDS, MOST_DECIMALS, USUAL_EXCELLENCE, USUAL_PASS_MARK
from kmeans_gui.grades.wording import gap_choice_name
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import Problem, tooltip
from kmeans_gui.ui.dialogs.joining import read_another_file
from kmeans_gui.ui.grades.editor import Editor, with_entry
from kmeans_gui.ui.grades.fields import Choice, NumberField
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Section, button, row_of
from kmeans_gui.ui.work.editing import apply_edit


def lead(text: str = "") -> QLabel:
    """The label that begins a form's line. All are as wide as the usual longest, so that the fields line up."""
    label = QLabel(text)
    longest = tr("Excellent from"), tr("{kind} ({n:,})", kind=GAP_KINDS["deferred"], n=10)
    label.setMinimumWidth(max(map(label.fontMetrics().horizontalAdvance, longest)))
    return label


class Form(Section):
    """With a place under it for what is wrong with a number."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.problem = self.add(Problem(self.state))

    def add_row(self, *widgets: QWidget | None) -> None:
        self.column.insertLayout(self.column.count() - 1, row_of(*widgets))

    def number(self, name: str, setting: str) -> NumberField:
        return NumberField(name, lambda value: self.editor.change(name, **{setting: value}), self.problem)

    def tick(self, name: str, act: Callable[[bool], None], hint: str) -> QCheckBox:
        box = QCheckBox(name)
        box.setToolTip(tooltip(hint))
        box.clicked.connect(lambda: act(box.isChecked()))
        return box

    def show_settings(self) -> None:
        self.problem.say(None)


class PassMarkForm(Form):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.pass_mark, self._unit = self.number(tr("Pass mark"), "pass_mark"), QLabel("%")
        self.rounding = Choice(tr("Rounding"), lambda decimals: editor.change(tr("Rounding"), decimals=decimals))
        hint = tr("For scales such as 1 (best) to 6. The pass mark and minimums are then in the scale's own units.")
        self.lower_is_better = self.tick(tr("Lower is better"), self._turn_the_scale, hint)
        self.add_row(lead(tr("Pass mark")), self.pass_mark, self._unit, None, self.rounding, None, self.lower_is_better)
        self.leeway = NumberField(
            tr("Leeway"), lambda n: editor.change(tr("Set the leeway"), leeway=n or 0), self.problem
        )
        hint = tr("How far under the pass mark the class's own cut may go. With 0, the pass mark alone decides.")
        self.leeway.setToolTip(tooltip(hint))
        self._of_leeway = lead(tr("Leeway")), self.leeway
        self.add_row(*self._of_leeway, None)

    def show_settings(self) -> None:
        super().show_settings()
        settings = self.editor.settings
        usual = None if settings.lower_is_better else USUAL_PASS_MARK
        self.pass_mark.show_value(usual if settings.pass_mark is None else settings.pass_mark, usual)
        self._unit.setVisible(not settings.lower_is_better)
        roundings = [(None, tr("Don't round the total")), (0, tr("Round to a whole number"))]
        roundings += [(n, tr("Round to {n} {n:decimal|decimals}", n=n)) for n in range(1, MOST_DECIMALS + 1)]
        self.rounding.offer(roundings, settings.decimals)
        self.lower_is_better.setChecked(settings.lower_is_better)
        self.leeway.show_value(settings.leeway)
        for widget in self._of_leeway:  # only projects of release 1.0.0 and of the command line have one
            widget.setVisible(settings.leeway > 0)

    def _turn_the_scale(self, lower_is_better: bool) -> None:
        """Levels in the one scale's units mean nothing in the other's."""
        levels = dict.fromkeys(("pass_mark", "resit_cap", "adopted_cut", "margin", "excellence"))
        parts = tuple(replace(part, minimum=None) for part in self.editor.settings.parts)
        cleared: dict[str, object] = {**levels, "minimums": {}, "letters": {}, "leeway": 0, "parts": parts}
        self.editor.change(tr("Lower is better"), lower_is_better=lower_is_better, **cleared)


class ResitsForm(Form):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.source = Choice(tr("Resit marks"), lambda key: editor.change(tr("Resit marks"), resit=key))
        self.join = button(tr("From another file…"), self._join)
        self.full_marks = NumberField(tr("Full marks of the resit"), self._set_full_marks, self.problem)
        self.cap = self.number(tr("The cap on resits"), "resit_cap")
        self.cap.setToolTip(tooltip(tr("The best total that is recorded for a student who passes by a resit.")))
        self._in_use = QLabel(tr("out of")), self.full_marks, QLabel(tr("recorded as at best")), self.cap
        self.add_row(lead(tr("Resit marks")), self.source, self.join, *self._in_use, None)

    def show_settings(self) -> None:
        super().show_settings()
        table, settings = self.state.table, self.editor.settings
        scores, resit = score_columns(table, settings), column_of(table, settings.resit)
        spare = (c for c in table.columns if c.numeric and c not in scores and c.reason not in ("id", "row_number"))
        self.source.offer([(None, tr("None")), *((column.key, column.name) for column in spare)], settings.resit)
        self.join.setVisible(resit is None)
        self.join.setEnabled(len(table) > 0)
        for widget in self._in_use:
            widget.setVisible(resit is not None)
        self.cap.show_value(settings.resit_cap, USUAL_PASS_MARK if settings.pass_mark is None else settings.pass_mark)
        self.full_marks.show_value(full_marks_of(resit, settings) if resit else None)

    def show_outcome(self, outcome: Outcome | None) -> None:
        if outcome and (resit := outcome.grading.scheme.resit):
            stated, used = full_marks_of(resit, self.editor.settings), outcome.grading.scheme.resit_full_marks
            self.full_marks.show_value(stated, None if math.isnan(used) else used)

    def _set_full_marks(self, value: float | None) -> None:
        settings = self.editor.settings
        self.editor.change(tr("Set the full marks"), full_marks=with_entry(settings.full_marks, settings.resit, value))

    def _join(self) -> None:
        read_another_file(self.window(), self.state, tr("Resit marks"), partial(_join_resits, self.editor))


def _join_resits(editor: Editor, name: str, reading: Reading) -> None:
    gesture = object()  # so that the join and the setting are undone as one
    work = partial(joined, other=reading.table, file_name=name, resits=True)
    apply_edit(editor.state, tr("Resit marks"), work, False, gesture, partial(_use_joined, editor, gesture))


def _use_joined(editor: Editor, gesture: object, before: Table) -> None:
    """None of the new columns becomes a score. The resits are the one so named, or else the only one of numbers."""
    table, settings = editor.state.table, editor.settings
    doubted = {doubt.column.key for doubt in doubtful_scores(before, settings)}
    settings = with_scores(settings, {column.key for column in score_columns(before, settings)} - doubted)
    new = [column for column in table.columns[len(before.columns) :] if column.numeric]
    likely = [column for column in unused_resits(table, settings) if column in new] or new
    resit = likely[0].key if len(likely) == 1 else None
    editor.apply(tr("Resit marks"), replace(settings, resit=resit), gesture)
    if resit is None:
        editor.state.said.emit(tr("Beside Resit marks, choose the column that holds them."))


class GapsForm(Section):
    """Only for the kinds of missing mark that the sheet has."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        grid.setHorizontalSpacing(6)
        self.column.addLayout(grid)
        self.choices = {kind: Choice(str(name), partial(self._choose, kind)) for kind, name in GAP_KINDS.items()}
        self._labels = {kind: lead() for kind in GAP_KINDS}
        for row, kind in enumerate(GAP_KINDS):
            grid.addWidget(self._labels[kind], row, 0)
            grid.addWidget(self.choices[kind], row, 1)

    def show_outcome(self, outcome: Outcome | None) -> None:
        settings, shown = self.editor.settings, False
        for kind, label in self._labels.items():
            count, choice = outcome.grading.marks.cells_of_kind(kind) if outcome else 0, settings.gap_choice(kind)
            label.setText(tr("{kind} ({n:,})", kind=GAP_KINDS[kind], n=count) if outcome else str(GAP_KINDS[kind]))
            names = (
                {key: gap_choice_name(outcome.grading.scheme, key) for key in GAP_CHOICES} if outcome else GAP_CHOICES
            )
            self.choices[kind].offer(names.items(), choice)
            matters = count > 0 or choice != "incomplete"
            label.setVisible(matters)
            self.choices[kind].setVisible(matters)
            shown |= matters
        self.setVisible(shown)

    def _choose(self, kind: str, choice: str) -> None:
        self.editor.change(tr("Choose what missing marks count as"), gaps={**self.editor.settings.gaps, kind: choice})


class LevelsForm(Form):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.excellence = self.number(tr("The mark of excellence"), "excellence")
        self.margin = self.number(tr("The borderline's width"), "margin")
        hint = tr("Marks over the full marks count as they are.")
        self.bonus = self.tick(
            tr("Allow bonus marks"), lambda on: editor.change(tr("Allow bonus marks"), bonus=on), hint
        )
        labels = lead(tr("Excellent from")), QLabel(tr("Borderline within"))
        self.add_row(labels[0], self.excellence, None, labels[1], self.margin, None, self.bonus)

    def show_outcome(self, outcome: Outcome | None) -> None:
        settings = self.editor.settings
        self.excellence.show_value(settings.excellence, None if settings.lower_is_better else USUAL_EXCELLENCE)
        self.margin.show_value(settings.margin, margin_of(outcome.grading) if outcome else None)
        self.bonus.setChecked(settings.bonus)
