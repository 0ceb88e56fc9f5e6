"""The controls for each kind of question. The keyboard and a click on the plot fill in the same ones."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QLabel, QRadioButton, QWidget

from kmeans_gui.data.features import Features
from kmeans_gui.data.numbers import spell_number
from kmeans_gui.exercises.arithmetic import name_of
from kmeans_gui.exercises.questions import Assign, Marks, Pick, Place, Question, read_value
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.number_fields import NumberEdit, narrowed
from kmeans_gui.ui.basics.symbols import marker_icon
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.basics.widgets import Note, tooltip
from kmeans_gui.ui.lessons.predict.overlay import Sign
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.scatter.hover import Target
from kmeans_gui.ui.plots.scatter.scene import Scene

_GAPS = 56  # pixels, shared among a row's choices
_LETTERS_ACROSS = 44  # of the panel


class Answer(QWidget):
    changed = Signal()

    def __init__(self, features: Features, hint: str) -> None:
        super().__init__()
        self.hint = hint
        self.wrong: frozenset[int] = frozenset()  # once it is marked
        self._features = features
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)

    def mark(self) -> Marks:
        """Raises InputError if it is unfinished."""
        raise NotImplementedError

    def signs(self, scene: Scene) -> Sequence[Sign]:
        raise NotImplementedError

    def click(self, scene: Scene, pressed: Target, released: tuple[float, float]) -> None:
        if self.isEnabled() and pressed.row is not None and pressed.row in self._features.rows:
            self._click_row(int(np.searchsorted(self._features.rows, pressed.row)))

    def _click_row(self, row: int) -> None:
        pass


def answer_for(question: Question, features: Features, theme: Theme) -> Answer:
    if isinstance(question, Assign):
        return _Assigning(question, features, theme)
    if isinstance(question, Place):
        return _Placing(question, features)
    assert isinstance(question, Pick)
    return _Picking(question, features)


def _plain(name: object) -> QLabel:
    label = Note(one_line(str(name), 14))
    label.setWordWrap(False)
    return label


class _Assigning(Answer):
    """It begins with the clusters as they are."""

    def __init__(self, question: Assign, features: Features, theme: Theme) -> None:
        super().__init__(features, tr("Click a point until it has the right number, or type the numbers in turn."))
        self._question = question
        self._groups = [QButtonGroup(self) for _ in question.before]
        for row, group in enumerate(self._groups):
            name = name_of(features.data, row)
            self._grid.addWidget(_plain(name), row, 0)
            for centre in range(len(question.centres)):
                button = QRadioButton(str(centre + 1))
                button.setIcon(marker_icon(theme, centre))
                button.setAccessibleName(tr("{name} joins {n}", name=name, n=centre + 1))
                button.setChecked(bool(question.before[row] == centre))
                group.addButton(button, centre)
                self._grid.addWidget(button, row, centre + 1)
            group.idToggled.connect(self.changed)
        self._grid.setHorizontalSpacing(_GAPS // len(question.centres))
        self._grid.setColumnStretch(len(question.centres) + 1, 1)
        self.setFocusProxy(self._button_of(0))

    def mark(self) -> Marks:
        chosen = [group.checkedId() for group in self._groups]
        if open_rows := [name_of(self._features.data, row) for row, centre in enumerate(chosen) if centre < 0]:
            raise InputError("Still to answer: {names}.", names=open_rows)
        return self._question.mark(chosen)

    def signs(self, scene: Scene) -> Sequence[Sign]:
        places = scene.plane.at(self._features.rows)
        centres = scene.projection(self._question.centres) if scene.projection else None
        undrawn = centres if centres is not None and scene.centres is None else ()
        chosen = [
            Sign(places[row], centre, None if centres is None else centres[centre], row in self.wrong)
            for row, group in enumerate(self._groups)
            if (centre := group.checkedId()) >= 0
        ]
        return chosen + [Sign(at, centre, is_centre=True) for centre, at in enumerate(undrawn)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit answers for the row in focus, and moves on to the next."""
        digit = narrowed(event.text())
        row = next((row for row, group in enumerate(self._groups) if self.focusWidget() in group.buttons()), None)
        if row is not None and digit.isdecimal() and 1 <= int(digit) <= len(self._question.centres):
            self._button_of((row + 1) % len(self._groups)).setFocus()
            self._groups[row].button(int(digit) - 1).setChecked(True)
            self.changed.emit()
        else:
            super().keyPressEvent(event)

    def _button_of(self, row: int) -> QWidget:
        return self._groups[row].checkedButton() or self._groups[row].button(0)

    def _click_row(self, row: int) -> None:
        group = self._groups[row]
        group.button((group.checkedId() + 1) % len(self._question.centres)).setChecked(True)


class _Placing(Answer):
    def __init__(self, question: Place, features: Features) -> None:
        hint = tr(
            "Drag each centre there, or type its place: as fractions, or to at least {n} {n:decimal|decimals}.",
            n=question.decimals,
        )
        super().__init__(features, hint)
        self._question = question
        self._fields = [[NumberEdit() for _ in question.columns] for _ in question.centres]
        self._by_eye = [False] * len(self._fields)
        self._next = 0  # the centre that a click on empty ground places
        for column, name in enumerate(question.columns):
            self._grid.addWidget(_plain(name), 0, column + 1)
        for centre, fields in enumerate(self._fields):
            title = tr("Centre {n}", n=centre + 1)
            self._grid.addWidget(_plain(title), centre + 1, 0)
            for column, field in enumerate(fields):
                field.setAccessibleName(tr("{column}: {value}", column=title, value=question.columns[column]))
                field.textEdited.connect(partial(self._typed, centre))
                self._grid.addWidget(field, centre + 1, column + 1)
        self.setFocusProxy(self._fields[0][0])

    def mark(self) -> Marks:
        empty = [field.accessibleName() for fields in self._fields for field in fields if not field.text().strip()]
        if empty:
            raise InputError("Still to answer: {names}.", names=empty)
        values = [[read_value(field.text()) for field in fields] for fields in self._fields]
        return self._question.mark(np.array(values), self._by_eye)

    def signs(self, scene: Scene) -> Sequence[Sign]:
        signs = []
        for centre, fields in enumerate(self._fields):
            with suppress(InputError), np.errstate(all="ignore"):
                values = np.array([[read_value(field.text()) for field in fields]])
                if scene.projection and scene.centres is not None:
                    at = scene.projection(self._features.data.placed(values))[0]
                    signs.append(Sign(at, centre, scene.centres[centre], centre in self.wrong))
        return signs

    def click(self, scene: Scene, pressed: Target, released: tuple[float, float]) -> None:
        if not self.isEnabled() or scene.projection is None or scene.projection.components:
            return
        centre = self._next if pressed.centre is None else pressed.centre
        for column, value in zip(scene.projection.features, released, strict=True):
            if column is not None:
                self._fields[centre][column].setText(spell_number(value))
        self._by_eye[centre], self._next = True, (centre + 1) % len(self._fields)
        self.changed.emit()

    def _typed(self, centre: int, _: str) -> None:
        self._by_eye[centre] = False
        self.changed.emit()


class _Picking(Answer):
    def __init__(self, question: Pick, features: Features) -> None:
        super().__init__(features, tr("Click the points on the plot, or tick them here."))
        self._question = question
        self._picked: list[int] = []
        self._boxes = []
        names = [one_line(str(option.name), _LETTERS_ACROSS - 6) for option in question.options]
        across = max(1, _LETTERS_ACROSS // (max(map(len, names)) + 6))
        for option, name in enumerate(names):
            box = QCheckBox(name.replace("&", "&&"))
            box.setToolTip(tooltip(str(question.options[option].name)))
            box.clicked.connect(partial(self._toggle, option))
            self._grid.addWidget(box, option // across, option % across)
            self._boxes.append(box)
        self.setFocusProxy(self._boxes[0])

    def mark(self) -> Marks:
        if not self._question.is_complete(frozenset(self._picked)):
            raise InputError("That is not a whole answer yet. {question}", question=self._question.prompt)
        return self._question.mark(frozenset(self._picked))

    def signs(self, scene: Scene) -> Sequence[Sign]:
        places = scene.plane.at(self._features.rows)
        return [
            Sign(places[row], wrong=option in self.wrong)
            for option in {*self._picked, *self.wrong}
            for row in self._question.options[option].rows
        ]

    def _click_row(self, row: int) -> None:
        for option, each in enumerate(self._question.options):
            if row in each.rows:
                self._toggle(option)

    def _toggle(self, option: int, _: bool = False) -> None:
        self._picked = self._question.toggled(self._picked, option)
        for each, box in enumerate(self._boxes):
            box.setChecked(each in self._picked)
        self.changed.emit()
