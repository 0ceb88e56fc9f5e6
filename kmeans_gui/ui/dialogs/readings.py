"""Asking for a file's encoding by showing its words under each likely one."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from kmeans_gui.files.formats.decoding import ENCODINGS, UnsureEncoding
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.widgets import Note, discard, flush


class Readings(QWidget):
    chosen = Signal(str)  # an encoding

    def __init__(self) -> None:
        super().__init__()
        self._column = flush(QVBoxLayout(self))
        self._column.setSpacing(6)
        self._column.addWidget(Note(tr("This file's text can be read in more than one way. Which of these is right?")))
        self.hide()

    def offer(self, problem: InputError | None) -> None:
        """Shows nothing for any other problem than an unsure encoding."""
        readings = problem.readings if isinstance(problem, UnsureEncoding) else {}
        for old in self.findChildren(QPushButton):
            discard(old)
        for encoding, words in readings.items():
            button = QPushButton(tr("{name}: {problem}", name=ENCODINGS[encoding], problem=words.replace("&", "&&")))
            button.setAutoDefault(False)
            button.clicked.connect(partial(self._choose, encoding))
            self._column.addWidget(button)
        self.setVisible(bool(readings))

    def _choose(self, encoding: str) -> None:
        self.chosen.emit(encoding)
