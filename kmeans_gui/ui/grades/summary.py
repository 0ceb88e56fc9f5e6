"""The head of the panel: the outcome in plain words, or what stands in its way, and the buttons for what is next."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from kmeans_gui.grades.scheme import unconfirmed
from kmeans_gui.grades.scores import suggest_full_marks
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.widgets import Note, Problem
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Section, button
from kmeans_gui.ui.work.tasks import Queue

_LINES = 10
_CONFIRMED_AT_ONCE = 20


class Summary(Section):
    def __init__(
        self, editor: Editor, export: Callable[[], None], report: Callable[[], None], retry: Callable[[], None]
    ) -> None:
        super().__init__(editor)
        self.headline = self.add(Note(bold=True, scale=1.3))
        self.words = self.add(Note())
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.problem = self.add(Problem(self.state))
        self.column.addStretch()
        self.confirm = button(tr("Confirm the full marks"), self._confirm)
        self.retry = button(tr("Work out the results"), retry)
        self.export = button(tr("Export results…"), export)
        self.report = button(tr("Report…"), report)
        self.named = QCheckBox(tr("with names"))
        self.named.setChecked(True)
        self.named.setAccessibleName(tr("Put names in the report"))
        self.add_row(self.confirm, self.retry, self.export, None, self.report, self.named)
        # Room for the usual sentences, so that the scores below don't move while they are being ticked.
        self.setMinimumHeight(_LINES * self.fontMetrics().height())
        self.show_working()

    def show_outcome(self, outcome: Outcome) -> None:
        self._say(str(outcome.headline), "\n".join(map(str, outcome.explanation)))

    def show_question(self) -> None:
        self._say(
            tr("Confirm the full marks"),
            tr(
                "Tick the columns that are scores. Full marks with a question mark are only a suggestion: "
                "click any that are wrong and type the right ones, then confirm."
            ),
            self.confirm,
        )

    def show_problem(self, error: InputError) -> None:
        self._say(tr("No results yet"), "", ready=False)
        self.problem.say(error)

    def show_working(self) -> None:
        self._say(tr("Working out the results…"), "")

    def show_stopped(self) -> None:
        self._say(tr("No results yet"), tr("The work was cancelled."), self.retry)

    def _say(self, headline: str, words: str, instead: object = None, ready: bool = True) -> None:
        """`instead` is a button to show in place of the exports."""
        self.headline.setText(headline)
        self.words.setText(words)
        self.words.setVisible(bool(words))
        self.problem.say(None)
        for control in (self.export, self.report, self.named):
            control.setVisible(instead is None)
            control.setEnabled(ready)
        for step in (self.confirm, self.retry):
            if step is not instead and step.hasFocus():
                self.export.setFocus()
            step.setVisible(step is instead)

    def _confirm(self) -> None:
        document, settings, label = self.state.document, self.editor.settings, tr("Confirm the full marks")
        editor, columns = self.editor, unconfirmed(document.table, settings)

        def suggest() -> dict[int, float]:
            return {column.key: suggest_full_marks(column) for column in columns}

        def confirm(suggested: dict[int, float]) -> None:
            if editor.state.document is document:
                editor.change(label, full_marks={**settings.full_marks, **suggested})

        if len(columns) <= _CONFIRMED_AT_ONCE:
            confirm(suggest())
        else:
            self.state.tasks.start(Queue("full marks"), suggest, confirm, label=label)
