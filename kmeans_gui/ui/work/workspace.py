"""Opening, saving and recovering the window's work, and knowing whether any of it is unsaved."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from kmeans_gui.data.document import Document
from kmeans_gui.data.samples import FOUR_STUDENTS, Sample
from kmeans_gui.data.table import Table
from kmeans_gui.files.options import ALL_SHEETS, Ambiguous, ReadOptions
from kmeans_gui.files.project import SUFFIX, Project, is_project, save_project
from kmeans_gui.text import InputError, Text, tr
from kmeans_gui.ui.basics.keyboard import finish_typing
from kmeans_gui.ui.basics.profile import recent_files, set_recent_files
from kmeans_gui.ui.work.autosave import Autosave, Found
from kmeans_gui.ui.work.choosers import ask_to_open_table, ask_to_save, start_beside
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.notices import Notice, Notices
from kmeans_gui.ui.work.on_disk import Stamp, project_in, stamp_of, table_in
from kmeans_gui.ui.work.rivals import Rival
from kmeans_gui.ui.work.tasks import Purpose, Queue, writing

if TYPE_CHECKING:
    from kmeans_gui.files.reading import Reading

_OPENING = Queue("open", Purpose.DOCUMENT)


class Workspace(QObject):
    changed = Signal()  # the name, or whether there is unsaved work
    opened = Signal(object)  # the view hints of what has just been opened
    sheet_opened = Signal()  # a table's file, with its notice posted
    reading_wanted = Signal()  # the list of what was read
    import_options_wanted = Signal(object, object)  # a file, and the ReadOptions to start from

    def __init__(
        self, window: QWidget, controller: Controller, notices: Notices, view: Callable[[], Mapping[str, Any]]
    ) -> None:
        super().__init__(window)
        self._window = window
        self._controller = controller
        self._state = state = controller.state
        self._notices = notices
        self._view = view
        self.project_path: Path | None = None
        self._stamp: Stamp = None  # of the project's file, as this window last read or wrote it
        self.read_options: ReadOptions | None = None  # of `state.source`
        self._saved: Project | None = self._project()  # None after a recovery
        self.autosave = Autosave(state, notices, lambda: self._project() if self.unsaved else None)
        for signal in (state.document_changed, controller.frame_changed):
            signal.connect(self._touched)
        state.edit_noted.connect(self._note_edit)
        state.all_sheets_wanted.connect(self._open_all_sheets)

    @property
    def saved_table(self) -> Table | None:
        """As it was last opened or saved."""
        return self._saved.document.table if self._saved else None

    @property
    def unsaved(self) -> bool:
        """Settings count only in a project: on a plain table they are a few clicks, and not worth a question."""
        saved, controller = self._saved, self._controller
        if saved is None or saved.document is not self._state.document:
            return True
        return self.project_path is not None and (saved.setup, saved.turns) != (controller.setup, controller.turns)

    def when_safe(self, then: Callable[[], object]) -> None:
        """Do something that discards the work on show, once that is saved or given up."""
        finish_typing(self._window)
        if not self.unsaved:
            then()
            return
        buttons = QMessageBox.StandardButton
        box = QMessageBox(QMessageBox.Icon.Question, "kmeans-gui", tr("Save your work first?"), parent=self._window)
        box.setInformativeText(tr("Your changes will be lost if you don't save them."))
        box.setStandardButtons(buttons.Save | buttons.Discard | buttons.Cancel)
        box.setDefaultButton(buttons.Save)
        box.button(buttons.Discard).setText(tr("Don't save"))

        def answered() -> None:
            answer = box.standardButton(box.clickedButton())
            box.deleteLater()
            if answer == buttons.Save:
                self.save(lambda: self.when_safe(then))
            elif answer == buttons.Discard:
                then()

        box.finished.connect(answered)
        box.open()

    def give_up(self) -> None:
        self._saved = self._project()

    # Opening

    def new(self) -> None:
        self.when_safe(lambda: self._show(Project(Document())))

    def choose_file(self) -> None:
        if path := ask_to_open_table(self._window, tr("Open"), SUFFIX):
            self.open(path)

    def open(self, path: Path, options: ReadOptions | None = None) -> None:
        path = path.absolute()
        if is_project(path):
            self._load(path, project_in, partial(self._show_project, path), self._notices.refusal)
        else:
            chosen = options or ReadOptions()
            self._load(
                path,
                partial(table_in, options=chosen),
                partial(self._show_table, path, chosen),
                partial(self._unreadable, path, chosen),
            )

    def open_sample(self, sample: Sample) -> None:
        self.when_safe(lambda: self._show_sample(sample))

    def change_import(self) -> None:
        if self._state.source and self.read_options:
            self.import_options_wanted.emit(self._state.source, self.read_options)

    def _open_all_sheets(self) -> None:
        if self._state.source and self.read_options:
            self.open(self._state.source, replace(self.read_options, sheet=ALL_SHEETS))

    def _load(
        self,
        path: Path,
        read: Callable[[Path], Any],
        show: Callable[[Any, Stamp], None],
        failed: Callable[[InputError], None],
        settled: Project | None = None,
    ) -> None:
        """The question comes after the reading, so that a bad file costs nothing and later edits are not lost.

        A file that has changed by the time of the answer, as Save may change it, is read again. `settled` is the work
        that the question was about.
        """

        def work() -> tuple[Stamp, object]:
            return stamp_of(path), read(path)

        def proceed(stamp: Stamp, outcome: object) -> None:
            if stamp == stamp_of(path) and not self._state.tasks.pending(writing(path)):
                show(outcome, stamp)
            else:
                self._load(path, read, show, failed, self._project())

        def done(found: tuple[Stamp, object]) -> None:
            finish_typing(self._window)
            if settled and settled.document is self._state.document and settled.setup == self._controller.setup:
                proceed(*found)
            else:
                self.when_safe(lambda: proceed(*found))

        self._state.tasks.start(_OPENING, work, done, failed=failed, label=tr("Opening"))

    def _unreadable(self, path: Path, options: ReadOptions, error: InputError) -> None:
        ask = partial(self.import_options_wanted.emit, path, options)
        buttons = [(Text("Import options…"), ask)] if path.is_file() else []
        self._notices.post("refusal", Notice([error.text], buttons, error=True))
        if isinstance(error, Ambiguous):
            ask()

    def _show_table(self, path: Path, options: ReadOptions, reading: "Reading", _: Stamp) -> None:
        self._show(Project(Document(reading.table)), path.stem, path, reading.sheet_names)
        self.read_options = options
        self._remember(path)
        buttons = [(Text("What was read…"), self.reading_wanted.emit), (Text("Import options…"), self.change_import)]
        self._notices.post("file", Notice(reading.notices, buttons))
        self.sheet_opened.emit()

    def _show_project(self, path: Path, project: Project, stamp: Stamp) -> None:
        self._show(project, path.stem)
        self.project_path, self._stamp = path, stamp
        self._remember(path)

    def _show_sample(self, sample: Sample) -> None:
        project = Project(Document(sample.table()), sample.setup_after(self._controller.method.id))
        if sample is FOUR_STUDENTS:  # the weighted start against students 1 and 2, on the marks as they are
            project = replace(project, view={"rival": asdict(Rival(project.setup.method, start_ids=(0, 1)))})
        self._show(project, str(sample.name))

    def _show(
        self, project: Project, title: str = "", source: Path | None = None, sheet_names: Sequence[str] = ()
    ) -> None:
        self._state.tasks.drop(_OPENING)
        self._notices.remove("file", "refusal", "remark")
        self.project_path = self.read_options = None
        self._saved = project
        self._state.source_names = project.source_names
        self._state.load(project.document, title, source, sheet_names)
        self._notices.remove("edit")  # the old start rows were compared with the new table
        self._controller.start(project.setup, project.position, project.turns, project.drawn)
        if project.notices:
            self._notices.post("file", Notice(project.notices))
        self.opened.emit(project.view)

    def _remember(self, path: Path) -> None:
        start_beside(path)
        set_recent_files([path, *recent_files()])
        self._touched()

    # Saving

    def save(self, then: Callable[[], None] | None = None) -> None:
        path = self.project_path
        if path is None:
            self.save_as(then)
        elif self._state.tasks.pending(writing(path)) or stamp_of(path) in (None, self._stamp):
            self._write(path, then)
        else:
            self._notices.refusal(
                tr("{name} has been changed from somewhere else. Save under a new name, or replace it.", name=path.name)
            )
            self.save_as(then)

    def save_as(self, then: Callable[[], None] | None = None) -> None:
        if path := ask_to_save(self._window, tr("Save project"), self._state.name, {SUFFIX: tr("kmeans-gui project")}):
            self._write(path, then)

    def _project(self) -> Project:
        controller = self._controller
        return Project(
            self._state.document,
            controller.setup,
            controller.turns,
            controller.target,
            drawn=controller.drawn,
            source_names=self._state.source_names,
        )

    def _write(self, path: Path, then: Callable[[], None] | None) -> None:
        project, before = replace(self._project(), view=self._view()), self._saved

        def work() -> Stamp:
            save_project(path, project)
            return stamp_of(path)

        def done(stamp: Stamp) -> None:
            if self._saved is before:  # or else other work has been opened meanwhile
                self._saved, self.project_path, self._state.title = project, path, path.stem
                self._stamp = stamp
            self._remember(path)
            self._notices.remark(tr("Saved {name}.", name=path.name))
            if then:
                then()

        self._state.tasks.start(writing(path), work, done, label=tr("Saving"))

    def _note_edit(self, sentences: Sequence[Text]) -> None:
        if sentences:
            earlier = self._notices.shown.get("edit")
            self._notices.post("edit", Notice([*(earlier.sentences if earlier else ()), *sentences]))
        else:
            self._notices.remove("edit")

    def _touched(self) -> None:
        self.autosave.schedule()
        self.changed.emit()

    # Recovering

    def offer_recovery(self) -> None:
        for found in self.autosave.abandoned():
            sentence = Text(
                "kmeans-gui did not close properly. It kept your unsaved work on {name} from {time}.",
                name=found.slot.origin()[0] or Text("Untitled"),
                time=time.strftime("%Y-%m-%d %H:%M", time.localtime(found.saved_at)),
            )
            buttons = [(Text("Recover"), partial(self._recover, found)), (Text("Discard"), partial(self._drop, found))]
            self._notices.post(str(found.slot.folder), Notice([sentence], buttons))

    def _recover(self, found: Found) -> None:
        def show(project: Project, _: Stamp) -> None:
            self._notices.remove(str(found.slot.folder))
            self._show(project, *found.slot.origin())
            self._saved = None
            self.autosave.adopt(found)
            self._touched()

        self._load(found.slot.project, project_in, show, self._notices.refusal)

    def _drop(self, found: Found) -> None:
        self._state.tasks.drop(_OPENING)
        self._notices.remove(str(found.slot.folder))
        self.autosave.discard(found)
