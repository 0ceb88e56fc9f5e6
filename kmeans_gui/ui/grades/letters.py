"""The form for letter grades, each with the boundary that the teacher types."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit

from kmeans_gui.grades.rounding import spell
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.number_fields import NumberEdit
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.fields import Choice, typed_number
from kmeans_gui.ui.grades.forms import Form, lead

_MOST_LETTERS, _TO_A_LINE = 18, 6
_BOUNDARIES = (90, 80, 70, 60, 0)  # of the sets to start from
_OWN = "own"


class LettersForm(Form):
    """A pair of fields for each letter, and a blank pair for one more. Emptying a pair removes its letter."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.start = Choice(tr("Letters"), self._start_from)
        self.add_row(lead(tr("Letters")), self.start, None)
        self.pairs: list[tuple[QLineEdit, NumberEdit]] = []
        self._grid = QGridLayout()
        self._grid.setColumnStretch(_TO_A_LINE + 1, 1)
        self.column.insertLayout(1, self._grid)
        self._labels: list[QLabel] = []
        self._begun = False  # the teacher has asked for blank fields
        self.state.loaded.connect(self._forget)

    def show_settings(self) -> None:
        super().show_settings()
        settings = self.editor.settings
        letters = dict(settings.letters)
        usual = [] if settings.lower_is_better else _usual_sets()
        options = [({}, tr("None")), *((each, " ".join(each)) for each in usual), (_OWN, tr("My own"))]
        self.start.offer(options, letters if letters in usual or not (letters or self._begun) else _OWN)
        texts = [(name, spell(boundary)) for name, boundary in letters.items()]
        texts += [("", "")] * (len(texts) < _MOST_LETTERS and (bool(letters) or self._begun))
        while len(self.pairs) < len(texts):
            self._add_pair()
        for place, pair in enumerate(self.pairs):
            for field, text in zip(pair, texts[place] if place < len(texts) else ("", ""), strict=True):
                if field.text() != text:
                    field.setText(text)
                field.setVisible(place < len(texts))
        for place, label in enumerate(self._labels):
            label.setVisible(place // 2 * _TO_A_LINE < len(texts))

    def _add_pair(self) -> None:
        line, place = divmod(len(self.pairs), _TO_A_LINE)
        pair = QLineEdit(maxLength=20), NumberEdit(maxLength=12)
        self.pairs.append(pair)
        for row, (field, name) in enumerate(zip(pair, (tr("Its name"), tr("From total")), strict=True), 2 * line):
            if not place:
                self._labels.append(lead(name))
                self._grid.addWidget(self._labels[-1], row, 0)
            field.setAccessibleName(f"{name} {len(self.pairs)}")
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setMaximumWidth(self.fontMetrics().horizontalAdvance("0") * 10)
            field.editingFinished.connect(self._enter)
            self._grid.addWidget(field, row, place + 1)

    def _start_from(self, letters: dict[str, float] | str) -> None:
        self._begun = letters == _OWN
        if not self._begun:
            self.editor.change(tr("Letters"), letters=letters)
        self.show_settings()

    def _enter(self) -> None:
        try:
            typed = [(name.text().strip(), typed_number(boundary.text())) for name, boundary in self.pairs]
            typed = [pair for pair in typed if pair != ("", None)]
            if any(not name or boundary is None for name, boundary in typed):
                self.problem.say(tr("A letter counts once it has a name and a boundary. Empty both to remove it."))
            elif len(dict(typed)) < len(typed):
                raise InputError("Give each letter a name and a boundary of its own.")
            else:
                self.problem.say(None)
                self.editor.change(tr("Letters"), letters=dict(typed))
        except InputError as error:
            self.problem.say(error)

    def _forget(self) -> None:
        self._begun = False
        self.show_settings()


def _usual_sets() -> list[dict[str, float]]:
    in_words = tr("Excellent"), tr("Good"), tr("Fair"), tr("Adequate"), tr("Inadequate")
    return [dict(zip(names, _BOUNDARIES, strict=True)) for names in ("ABCDF", in_words)]
