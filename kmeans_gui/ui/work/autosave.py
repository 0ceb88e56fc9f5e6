"""A private copy of unsaved work, kept up to date in the background and removed at a clean exit."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from kmeans_gui.files.project import SUFFIX, Project, save_project
from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.text import InputError, Text
from kmeans_gui.ui.basics.profile import profile_folder
from kmeans_gui.ui.work.notices import Notice, Notices
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Purpose, Queue

_QUEUE = Queue("autosave", Purpose.DOCUMENT)
_DELAY_MS = 1000


class Slot:
    """One window's folder of autosaved work. It is locked from its first write until the window closes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.project = folder / f"work{SUFFIX}"
        self._origin = folder / "origin.json"
        self._lock = QLockFile(str(folder.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only when its process is gone, however old

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def write(self, project: Project, title: str, source: Path | None) -> None:
        self.claim()  # not sooner, as it waits for the disk
        with suppress(OSError):  # writing says what is wrong
            self.folder.mkdir(mode=0o700, exist_ok=True)
        with atomic_write(self._origin, private=True) as out:
            out.write(json.dumps({"title": title, "source": source and str(source)}).encode())
        save_project(self.project, project, private=True)

    def origin(self) -> tuple[str, Path | None]:
        try:
            origin = json.loads(self._origin.read_bytes())
            return str(origin["title"]), Path(origin["source"]) if origin["source"] else None
        except (OSError, ValueError, LookupError, TypeError):
            return "", None

    def empty(self) -> None:
        with suppress(OSError):
            for file in self.folder.iterdir():
                file.unlink()
            self.folder.rmdir()

    def release(self) -> None:
        self._lock.unlock()


@dataclass(frozen=True)
class Found:
    """Work left by a window that did not close properly."""

    slot: Slot
    saved_at: float


class Autosave(QObject):
    def __init__(self, state: State, notices: Notices, unsaved_work: Callable[[], Project | None]) -> None:
        super().__init__(state)
        self._state = state
        self._notices = notices
        self._unsaved_work = unsaved_work
        self._folder = profile_folder() / "autosave"
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, exist_ok=True)
        self._slot = Slot(self._folder / secrets.token_hex(8))
        self._found: list[Found] = []
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._save)

    def schedule(self) -> None:
        # A running timer is left alone, or steady editing would put the save off for ever.
        if not self._timer.isActive():
            self._timer.start()

    def abandoned(self) -> list[Found]:
        """Newest first. They stay locked by this window, so that no other offers them too."""
        for name in {path.stem for path in self._folder.glob("*")} - {self._slot.folder.name}:
            slot = Slot(self._folder / name)
            if not slot.claim():
                continue
            if slot.project.is_file():
                self._found.append(Found(slot, slot.project.stat().st_mtime))
            else:
                slot.empty()
                slot.release()
        return sorted(self._found, key=lambda found: -found.saved_at)

    def adopt(self, found: Found) -> None:
        """Go on in the recovered work's own slot, so that there is no moment without a copy."""
        self._found.remove(found)
        old, self._slot = self._slot, found.slot
        self._state.tasks.start(_QUEUE, old.empty, lambda _: old.release(), quiet=True)

    def discard(self, found: Found) -> None:
        self._found.remove(found)
        found.slot.empty()
        found.slot.release()

    def close(self) -> None:
        """After the tasks have stopped. Found work that got no answer is offered again next time."""
        self._timer.stop()
        self._slot.empty()
        for slot in (self._slot, *(found.slot for found in self._found)):
            slot.release()

    def _save(self) -> None:
        tasks, slot = self._state.tasks, self._slot
        if tasks.pending(_QUEUE):  # let a long save finish; starting again would cancel it
            self._timer.start()
            return
        project, title, source = self._unsaved_work(), self._state.title, self._state.source
        work = slot.empty if project is None else lambda: slot.write(project, title, source)
        tasks.start(_QUEUE, work, lambda _: self._notices.remove("autosave"), failed=self._failed, quiet=True)

    def _failed(self, error: InputError) -> None:
        if "autosave" not in self._notices.shown:
            warning = Text("Autosave is not working, so save your project yourself.")
            self._notices.post("autosave", Notice([warning, error.text], error=True))
