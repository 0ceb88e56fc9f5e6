"""The window's way to a handout and to a set of exercises."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout, QWidget

from kmeans_gui.exercises.problems import KINDS, MOST_EXERCISES
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.number_fields import SpinBox
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.lessons.handouts import MOST_PICTURES, Handout, numbered
from kmeans_gui.ui.lessons.homework import write_exercises
from kmeans_gui.ui.work import choosers
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import writing

_USUAL_COUNT, _LARGEST_SEED = 30, 999_999
_DIGITS_ACROSS = 60


def export_solution(parent: QWidget, state: State, handout: Handout) -> None:
    stem = tr("{name} worked solution", name=state.name)
    _export(parent, state, handout, tr("Export the worked solution"), stem, choosers.document_kinds())


def export_animation(parent: QWidget, state: State, handout: Handout) -> None:
    kinds = {".gif": tr("Animated GIF"), ".png": tr("Numbered pictures")}
    _export(parent, state, handout, tr("Export the animation"), tr("{name} steps", name=state.name), kinds)


def _export(parent: QWidget, state: State, handout: Handout, title: str, stem: str, kinds: dict[str, str]) -> None:
    path, source = choosers.ask_to_save(parent, title, stem, kinds), state.source
    if path is None or (path.suffix.lower() == ".png" and not _may_replace_pictures(parent, title, path)):
        return

    def done(written: Sequence[Path]) -> None:
        names = [written[0].name] if len(written) == 1 else [written[0].name, "…", written[-1].name]
        state.said.emit(tr("Exported {name}.", name=names))

    state.tasks.start(writing(path), lambda: handout.write(path, source), done, label=tr("Exporting"))


def _may_replace_pictures(parent: QWidget, title: str, path: Path) -> bool:
    """The dialog asked only about the name without a number."""
    if not any(numbered(path, number).exists() for number in range(1, MOST_PICTURES + 1)):
        return True
    return choosers.confirm(parent, title, tr("Numbered pictures of that name already exist. Replace them?"))


class ExercisesDialog(QDialog):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = controller.state
        self.setWindowTitle(tr("Make exercises"))
        self.kind, self.format = QComboBox(), QComboBox()
        for kind_id, kind in KINDS.items():
            self.kind.addItem(str(kind.name), kind_id)
        for suffix, name in choosers.document_kinds().items():
            self.format.addItem(name, suffix)
        setup = controller.setup
        in_use = setup.settings.get("linkage", "single") if setup.method == "agnes" else setup.method
        self.kind.setCurrentIndex(max(0, self.kind.findData(in_use)))
        self.count = SpinBox(minimum=1, maximum=MOST_EXERCISES, value=_USUAL_COUNT)
        self.seed = SpinBox(minimum=0, maximum=_LARGEST_SEED, value=1)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Choose a folder…"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._make)
        buttons.rejected.connect(self.reject)
        about = tr(
            "Each student gets a different small problem, in whole numbers and with no ties. You get the sheets to "
            "print, a worked answer key, and for each exercise a project that marks it step by step."
        )
        form = QFormLayout()
        form.addRow(tr("Method"), self.kind)
        form.addRow(tr("Number of students"), self.count)
        form.addRow(tr("Seed"), self.seed)
        form.addRow(tr("Sheets and key as"), self.format)
        column = QVBoxLayout(self)
        column.addWidget(Note(about))
        column.addLayout(form)
        column.addWidget(Note(tr("The same seed gives the same exercises again."), muted=True))
        column.addWidget(buttons)
        width = _DIGITS_ACROSS * self.fontMetrics().horizontalAdvance("0")
        self.setMinimumSize(width, column.totalHeightForWidth(width))

    def _make(self) -> None:
        within = choosers.ask_for_folder(self, tr("Choose where to put the folder of exercises"))
        if within is None:
            return
        state, kind, suffix = self._state, self.kind.currentData(), self.format.currentData()
        how_many, seed = self.count.value(), self.seed.value()
        folder = _new_folder(within, tr("{kind} exercises, seed {seed}", kind=KINDS[kind].name, seed=seed))
        state.tasks.start(
            writing(folder),
            lambda: write_exercises(folder, kind, how_many, seed, suffix),
            lambda _: state.said.emit(tr("The exercises are in {folder}. Keep the answers back.", folder=folder)),
            label=tr("Making exercises"),
        )
        self.accept()


def _new_folder(within: Path, name: str) -> Path:
    """So that no earlier set is replaced."""
    names = (f"{name} ({n})" if n > 1 else name for n in count(1))
    return next(within / each for each in names if not (within / each).exists())
