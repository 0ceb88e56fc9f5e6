"""The sections in which the teacher sets the rule."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QLineEdit

from kmeans_gui.grades.rounding import spell
from kmeans_gui.grades.scheme import has_own_weights
from kmeans_gui.grades.scores import score_columns
from kmeans_gui.grades.settings import BAND_COUNTS, GAP_CHOICES, GAP_KINDS, USUAL_PASS_MARK, band_names
from kmeans_gui.grades.wording import bands_problem
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.number_fields import DoubleSpinBox
from kmeans_gui.ui.basics.widgets import Note, Problem, tooltip
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.scores import ScoresView
from kmeans_gui.ui.grades.section import Section, StudentGrid, button


class _Percent(DoubleSpinBox):
    def textFromValue(self, value: float) -> str:
        return spell(value).replace(".", self.locale().decimalPoint())


class PassMarkForm(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._gesture = object()
        self.pass_mark, self.leeway = _Percent(suffix="%"), _Percent(suffix=tr(" points"))
        labels = QLabel(tr("Pass mark")), QLabel(tr("Leeway"))
        hints = (
            tr("Nobody with this total or more fails."),
            tr("How far under the pass mark the class's own cut may go. With 0, the pass mark alone decides."),
        )
        for box, label, hint in zip((self.pass_mark, self.leeway), labels, hints, strict=True):
            label.setBuddy(self.ignoring_wheel(box))
            box.setRange(0, 100)
            box.setAccessibleName(label.text())
            box.setToolTip(tooltip(hint))
            box.editingFinished.connect(self._end_gesture)
        self.add_row(labels[0], self.pass_mark, None, labels[1], self.leeway)
        self.pass_mark.valueChanged.connect(self._set_pass_mark)
        self.leeway.valueChanged.connect(self._set_leeway)

    def show_settings(self) -> None:
        settings = self.editor.settings
        pass_mark = USUAL_PASS_MARK if settings.pass_mark is None else settings.pass_mark
        for box, value in ((self.pass_mark, pass_mark), (self.leeway, settings.leeway)):
            if box.value() != value:  # or it would rewrite what is being typed
                with QSignalBlocker(box):
                    box.setValue(value)

    def _set_pass_mark(self, value: float) -> None:
        self.editor.change(tr("Set the pass mark"), self._gesture, pass_mark=value)

    def _set_leeway(self, value: float) -> None:
        self.editor.change(tr("Set the leeway"), self._gesture, leeway=value)

    def _end_gesture(self) -> None:
        self._gesture = object()


class ScoresForm(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.view = self.add(ScoresView(editor))
        self.problem = self.add(Problem(self.state))
        self.mixed = self.add(Note(muted=True))
        self.untick = button(tr("Untick all"), self._untick)
        self.plain_weights = button(tr("Weigh by full marks"), self._clear_weights)
        self.add_row(self.untick, None, self.plain_weights)
        self.view.scores.refused.connect(self.problem.say)

    def show_settings(self) -> None:
        table, settings = self.state.table, self.editor.settings
        self.problem.say(None)
        self.view.scores.sync()
        mixed = [column.name for column in table.columns if column.reason == "mixed" and not column.numeric]
        self.mixed.setText(tr("Not listed, as numbers are mixed with text: {columns}.", columns=mixed[:10]))
        self.mixed.setVisible(bool(mixed))
        self.untick.setEnabled(bool(score_columns(table, settings)))
        self.plain_weights.setEnabled(has_own_weights(table, settings) or settings.header_weights)

    def _untick(self) -> None:
        self.view.scores.choose(())

    def _clear_weights(self) -> None:
        self.editor.change(tr("Weigh by full marks"), weights={}, header_weights=False)


class GapsForm(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Missing marks"))
        form = QFormLayout()
        self.column.addLayout(form)
        self.choices = {kind: self.ignoring_wheel(QComboBox()) for kind in GAP_KINDS}
        self._labels = {kind: QLabel() for kind in GAP_KINDS}
        for kind, box in self.choices.items():
            box.addItems([str(name) for name in GAP_CHOICES.values()])
            box.setAccessibleName(str(GAP_KINDS[kind]))
            box.activated.connect(self._choose)
            form.addRow(self._labels[kind], box)
        self.bonus = self.add(QCheckBox(tr("Allow bonus marks")))
        self.bonus.setToolTip(tooltip(tr("Marks over the full marks count as they are.")))
        self.bonus.clicked.connect(self._allow_bonus)
        self.incomplete = self.add(StudentGrid(self.state, tr("Incomplete students")))

    def show_settings(self) -> None:
        for kind, box in self.choices.items():
            box.setCurrentIndex(list(GAP_CHOICES).index(self.editor.settings.gap_choice(kind)))
        self.bonus.setChecked(self.editor.settings.bonus)

    def show_outcome(self, outcome: Outcome) -> None:
        for kind, label in self._labels.items():
            label.setText(tr("{kind} ({n:,})", kind=GAP_KINDS[kind], n=outcome.grading.marks.cells_of_kind(kind)))
        self.incomplete.show_listing(outcome.incomplete)

    def _choose(self) -> None:
        gaps = {kind: list(GAP_CHOICES)[box.currentIndex()] for kind, box in self.choices.items()}
        self.editor.change(tr("Choose what missing marks count as"), gaps=gaps)

    def _allow_bonus(self, allowed: bool) -> None:
        self.editor.change(tr("Allow bonus marks") if allowed else tr("Refuse bonus marks"), bonus=allowed)


class BandsForm(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Bands"))
        self.add(Note(tr("Levels for grouping the class, best first. They don't change who passes."), muted=True))
        self.count = self.ignoring_wheel(QComboBox())
        self.count.setAccessibleName(tr("Bands"))
        self.count.addItem(tr("No bands"), 0)
        for count in BAND_COUNTS:
            self.count.addItem(tr("{n} bands", n=count), count)
        self.count.activated.connect(self._set_count)
        self.names = [QLineEdit(maxLength=60) for _ in range(max(BAND_COUNTS))]
        for band, name in enumerate(self.names, 1):
            name.setAccessibleName(tr("Name of band {n}", n=band))
            name.editingFinished.connect(self._rename)
        self.add_row(self.count, None)
        self.add_row(*self.names)
        self.problem = self.add(Problem(self.state))
        self.grid = self.add(Grid(tr("Bands")))
        self.grid.picked.connect(self._select)
        self._outcome: Outcome | None = None

    def show_settings(self) -> None:
        self._outcome = None
        bands = self.editor.settings.bands
        self.count.setCurrentIndex(self.count.findData(len(bands)))
        for box, name in zip(self.names, bands, strict=False):
            box.setText(name)
            box.setCursorPosition(0)
        for band, box in enumerate(self.names):
            box.setVisible(band < len(bands))

    def show_outcome(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self.problem.say(bands_problem(outcome.grading))
        self.grid.fill(outcome.bands.header, outcome.bands.rows)
        self.grid.setVisible(bool(outcome.bands.rows))

    def _set_count(self) -> None:
        self.editor.change(tr("Set the bands"), bands=band_names(self.count.currentData(), self.editor.settings.bands))

    def _rename(self) -> None:
        names = tuple(box.text().strip() for box in self.names[: len(self.editor.settings.bands)])
        try:
            self.editor.change(tr("Rename a band"), bands=names)
        except InputError as error:
            self.problem.say(error)
        else:
            self.problem.say(bands_problem(self._outcome.grading) if self._outcome else None)

    def _select(self, band: int) -> None:
        if self._outcome and self._outcome.grading.bands:
            self.state.select(self._outcome.grading.bands.labels == band)
