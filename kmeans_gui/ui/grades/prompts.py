"""Questions and offers, shown in place with their answers as buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QFrame, QVBoxLayout

from kmeans_gui.text import InputError
from kmeans_gui.ui.basics.widgets import Note, discard
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.section import Section, button, row_of


@dataclass(frozen=True)
class Prompt:
    sentence: str
    answers: Sequence[tuple[str, Callable[[], object]]] = ()  # the suggested one first


class Prompts(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.shown: Sequence[Prompt] = ()
        self._frames: dict[tuple[str, ...], tuple[QFrame, Note]] = {}  # by the labels of their buttons
        self.state.theme_changed.connect(self._restyle)
        self._restyle()
        self.hide()

    def ask(self, prompts: Sequence[Prompt]) -> None:
        """A button that stays is not made anew: the press on it may be what entered a number, and brought us here."""
        self.shown = prompts
        wanted = {_labels(prompt): prompt for prompt in prompts}
        for labels in self._frames.keys() - wanted.keys():
            discard(self._frames.pop(labels)[0])
        for place, (labels, prompt) in enumerate(wanted.items()):
            if labels not in self._frames:
                self._frames[labels] = self._frame(labels)
                self.column.insertWidget(place, self._frames[labels][0])
            frame, note = self._frames[labels]
            note.setText(prompt.sentence)
            frame.show()
        self.setVisible(bool(prompts))

    def _frame(self, labels: tuple[str, ...]) -> tuple[QFrame, Note]:
        frame, note = QFrame(), Note()
        frame.setObjectName("prompt")
        column = QVBoxLayout(frame)
        column.setContentsMargins(12, 6, 8, 6)
        column.addWidget(note)
        buttons = (button(label, partial(self._answer, labels, label)) for label in labels)
        column.addLayout(row_of(*buttons, None))
        return frame, note

    def _answer(self, labels: tuple[str, ...], label: str) -> None:
        for prompt in self.shown:
            if _labels(prompt) == labels:
                try:
                    dict(prompt.answers)[label]()
                except InputError as error:
                    self.state.tasks.refused.emit(error)

    def _restyle(self) -> None:
        theme = self.state.theme
        self.setStyleSheet(f"#prompt {{ background: {theme.notice}; border-left: 4px solid {theme.accent}; }}")


def _labels(prompt: Prompt) -> tuple[str, ...]:
    return tuple(label for label, _ in prompt.answers)
