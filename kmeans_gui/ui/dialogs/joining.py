"""Joining another file to the table, as one edit that can be undone."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from kmeans_gui.data.joining import joined
from kmeans_gui.files.options import AUTOMATIC, Ambiguous, ReadOptions
from kmeans_gui.files.reading import Reading, read_table
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.dialogs.import_dialog import ImportDialog
from kmeans_gui.ui.work.choosers import ask_to_open_table
from kmeans_gui.ui.work.editing import apply_edit
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Purpose, Queue

_QUEUE = Queue("join", Purpose.DOCUMENT)


def join_another_file(window: QWidget, state: State) -> None:
    def join(name: str, reading: Reading) -> None:
        apply_edit(state, tr("Join another file"), partial(joined, other=reading.table, file_name=name), quick=False)

    read_another_file(window, state, tr("Join another file"), join)


def read_another_file(window: QWidget, state: State, title: str, done: Callable[[str, Reading], None]) -> None:
    """Asks which, and how if that is unclear. `done` gets the file's name too."""
    if path := ask_to_open_table(window, title):
        state.note_read(path)
        _read(window, state, path, AUTOMATIC, partial(done, path.name))


def _read(window: QWidget, state: State, path: Path, options: ReadOptions, done: Callable[[Reading], None]) -> None:
    def ask() -> None:
        dialog = ImportDialog(state, path, options, window)
        dialog.accepted.connect(lambda: _read(window, state, path, dialog.options, done))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def failed(error: InputError) -> None:
        if isinstance(error, Ambiguous):
            ask()
        else:
            state.tasks.refused.emit(error)

    state.tasks.start(_QUEUE, partial(read_table, path, options), done, failed=failed, label=tr("Opening"))
