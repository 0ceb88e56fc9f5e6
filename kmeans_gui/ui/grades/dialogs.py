"""Asking what goes into the summary form, and into the exported sheet."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from kmeans_gui.grades.result_columns import RESULT_COLUMNS
from kmeans_gui.grades.scheme import Scheme
from kmeans_gui.grades.scores import column_of
from kmeans_gui.grades.settings import DETAILS
from kmeans_gui.grades.wording import total_name
from kmeans_gui.reports.grades import usual_lists
from kmeans_gui.reports.grades_lists import LISTS
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import Note, Problem
from kmeans_gui.ui.grades.classes import with_classes
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.fields import Choice, TickList
from kmeans_gui.ui.grades.section import Sheet

_LISTS_TO_A_LINE = 3


@dataclass(frozen=True)
class FormChoices:
    score: int | None = None  # a column's key; None for the total
    lists: Collection[str] | None = None  # keys of LISTS; None for the usual ones
    named: bool = True


class FormDialog(Sheet):
    def __init__(
        self,
        editor: Editor,
        scheme: Scheme,
        choices: FormChoices,
        make: Callable[[FormChoices, str | None], None],
        parent: QWidget,
    ) -> None:
        super().__init__(tr("Summary of results"), parent)
        self._editor, self._make = editor, make
        table, details = editor.state.table, editor.settings.details
        self.score = Choice(tr("Analysed"), lambda _: None)
        self.score.offer([(None, total_name(scheme)), *((c.key, c.name) for c in scheme.columns)], choices.score)
        self.details = {key: QLineEdit(details.get(key, ""), maxLength=80) for key in DETAILS if key != "comments"}
        self.details["date"].setPlaceholderText(date.today().isoformat())
        self.comments = QPlainTextEdit(details.get("comments", ""), tabChangesFocus=True)
        self.comments.setPlaceholderText(tr("Leave this empty to write on the printed page."))
        self.comments.setFixedHeight(4 * self.fontMetrics().height() + 10)
        form = QFormLayout()
        form.addRow(tr("Analysed"), self.score)
        for key, field in (self.details | {"comments": self.comments}).items():
            form.addRow(str(DETAILS[key]), field)
        self.column.addLayout(form)
        self.column.addWidget(Note(tr("Lists after the form"), bold=True))
        self.lists = {key: QCheckBox(str(name)) for key, name in LISTS.items()}
        ticked = usual_lists(with_classes(table, editor.settings)) if choices.lists is None else choices.lists
        grid = QGridLayout()
        for place, (key, box) in enumerate(self.lists.items()):
            box.setChecked(key in ticked)
            grid.addWidget(box, *divmod(place, _LISTS_TO_A_LINE))
        self.column.addLayout(grid)
        self.named = QCheckBox(tr("Put names in the report"))
        self.named.setChecked(choices.named)
        self.column.addSpacing(8)
        self.column.addWidget(self.named)
        self.add_button(tr("Save as Word…"), partial(self._finish, ".docx"), default=True)
        self.add_button(tr("Save as PDF…"), partial(self._finish, ".pdf"))
        self.add_button(tr("Print…"), partial(self._finish, None))
        self.finished.connect(self._keep_details)  # on Cancel too: the comments may have taken long to write
        self.details["course"].setFocus()

    def _keep_details(self) -> None:
        typed = {key: field.text() for key, field in self.details.items()} | {"comments": self.comments.toPlainText()}
        details = {key: text.strip() for key, text in typed.items() if text.strip()}
        self._editor.change(tr("Summary of results"), details=details)

    def _finish(self, suffix: str | None) -> None:
        lists = [key for key, box in self.lists.items() if box.isChecked()]
        choices, make = FormChoices(self.score.value, lists, self.named.isChecked()), self._make
        self.accept()
        make(choices, suffix)


class ColumnsDialog(Sheet):
    """The choice is part of the scheme, so it holds for later exports and for the next class."""

    def __init__(self, editor: Editor, export: Callable[[], None], parent: QWidget) -> None:
        super().__init__(tr("Columns to export"), parent)
        self._editor, self._export = editor, export
        table, settings = editor.state.table, editor.settings
        by_class = settings.ranks and column_of(table, settings.by)
        optional = {"result": False, "band": settings.bands, "letter": settings.letters}
        optional |= {"rank": settings.ranks, "class_rank": by_class}
        self._own = {column.key: column.name for column in table.columns}
        self._added = {key: name for key, name in RESULT_COLUMNS.items() if optional.get(key, True)}
        self.own = TickList(tr("From your sheet"), self._own.items(), self._own.keys() - settings.unexported_columns)
        self.added = TickList(
            tr("Beside the result"), self._added.items(), self._added.keys() - settings.unexported_results
        )
        grid = QGridLayout()
        for place, ticks in enumerate((self.own, self.added)):
            grid.addWidget(Note(ticks.accessibleName(), bold=True), 0, place)
            grid.addWidget(ticks, 1, place)
        self.column.addLayout(grid)
        self.problem = Problem(editor.state)
        self.column.addWidget(self.problem)
        self.add_button(tr("Export…"), self._finish, default=True)

    def _finish(self) -> None:
        if not self.own.ticked:
            self.problem.say(tr("Keep a column that says whose result it is."))
            return
        self._editor.change(
            tr("Columns to export"),
            unexported_columns=tuple(sorted(self._own.keys() - self.own.ticked)),
            unexported_results=tuple(sorted(self._added.keys() - self.added.ticked)),
        )
        export = self._export
        self.accept()
        export()
