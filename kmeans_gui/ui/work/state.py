"""What the window holds: the document with its undo history, the selection, and how things are shown."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal

from kmeans_gui.data.document import Document
from kmeans_gui.data.edits import Edited
from kmeans_gui.data.following import with_table
from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.theme import LIGHT, Theme
from kmeans_gui.ui.work.history import History
from kmeans_gui.ui.work.tasks import Tasks


class State(QObject):
    document_changed = Signal()  # after `table_changed`, if the table is what changed
    table_changed = Signal()
    loaded = Signal()  # another document has replaced the last, and the two signals above have been sent
    selection_changed = Signal()
    theme_changed = Signal()
    said = Signal(str)  # something to tell the user, as plain text, that has no better place
    edit_noted = Signal(object)  # sentences about the latest edit, which stay on show; with none, they are withdrawn
    all_sheets_wanted = Signal()  # of `source`, as one table
    report_wanted = Signal()  # of the clusters
    # For the centre of the window. Each carries a function that makes a fresh widget, which keeps itself up to date.
    enlarge_wanted = Signal(object)  # in place of the scatter, under its accessible name
    example_wanted = Signal()  # the sample of the method in use
    share_wanted = Signal(object)  # below the scatter; None takes it away
    race_wanted = Signal(object)  # the Rival to play against the run from its first step; None plays the run alone

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = Document()
        self.tasks = Tasks(self)
        self.undo = History(self, self.tasks, self._show)
        self.theme = LIGHT
        self.selected: Bools = np.zeros(0, bool)  # for each of the table's rows
        self.title = ""  # the file's name without its ending, to suggest names for exports
        self.source: Path | None = None  # the file that the table was read from
        self.sheet_names: Sequence[str] = ()  # of that file, if only one of them was read
        self.files_read: set[Path] = set()  # since the window opened, joined ones too; no export may replace one
        self.source_names: frozenset[str] = frozenset()  # of those read for this document, which its project keeps

    @property
    def table(self) -> Table:
        return self.document.table

    @property
    def name(self) -> str:
        return self.title or tr("Untitled")

    def load(
        self, document: Document, title: str = "", source: Path | None = None, sheet_names: Sequence[str] = ()
    ) -> None:
        self.undo.forget()
        self.title, self.source, self.sheet_names = title, source, sheet_names
        if source:
            self.note_read(source)
        self._show(document, keep_selection=False)
        self.loaded.emit()

    def note_read(self, path: Path) -> None:
        self.files_read.add(path)
        self.source_names |= {path.name}

    def edit(self, label: str, table: Table, gesture: object = None, notices: Sequence[Text] = ()) -> None:
        """Put an edited table in place, undoably. Successive edits with the same `gesture` are undone as one."""
        document, notices = with_table(self.document, Edited(table, notices))
        self.change(label, document, gesture)
        if notices:
            self.edit_noted.emit(notices)

    def change(self, label: str, document: Document, gesture: object = None) -> None:
        self.undo.record(label, self.document, document, gesture)

    def select(self, rows: Ints | Bools | Sequence[int]) -> None:
        """Select exactly these rows of the table, given as indexes or as a mask."""
        selected = np.zeros(len(self.table), bool)
        if len(rows):
            selected[np.asarray(rows)] = True
        if not np.array_equal(selected, self.selected):
            self.selected = selected
            self.selection_changed.emit()

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.theme_changed.emit()

    def _show(self, document: Document, keep_selection: bool = True) -> None:
        before, self.document = self.table, document
        if self.table is not before:
            had_selection = self.selected.any()
            if not (keep_selection and had_selection):
                self.selected = np.zeros(len(self.table), bool)
            elif self.table.ids is not before.ids:
                self.selected = np.isin(self.table.ids.to_numpy(), before.ids.to_numpy()[self.selected])
            self.edit_noted.emit([])
            self.table_changed.emit()
            if had_selection:
                self.selection_changed.emit()
        self.document_changed.emit()
