"""Work off the GUI thread. Within a lane a newer request cancels the older, so a stale outcome never arrives."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from kmeans_gui.progress import Cancelled, Job, running
from kmeans_gui.text import InputError

T = TypeVar("T")


@dataclass(eq=False)
class _Task:
    lane: str
    work: Callable[[], Any]
    done: Callable[[Any], None]
    failed: Callable[[InputError], None] | None
    stopped: Callable[[], None] | None
    label: str
    quiet: bool
    job: Job = field(default_factory=Job)
    outcome: Any = None
    error: BaseException | None = None


class Tasks(QObject):
    changed = Signal()  # `busy` or `progress` may be different
    refused = Signal(object)  # an InputError for which the task had no `failed`
    _ended = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._wanted: dict[str, _Task] = {}
        # One thread in a lane at a time, so that a burst of requests runs only its first and its last.
        self._running: dict[str, tuple[_Task, threading.Thread]] = {}
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        lane: str,
        work: Callable[[], T],
        done: Callable[[T], None],
        *,
        failed: Callable[[InputError], None] | None = None,
        stopped: Callable[[], None] | None = None,
        label: str = "",
        quiet: bool = False,
    ) -> None:
        """Run `work`, which must not touch Qt widgets, on a thread; then one callback on the GUI thread.

        `stopped` follows the user's Cancel or an unexpected error. Quiet work is nothing that the user waits for:
        it shows no progress, and doesn't make the window busy.
        """
        if older := self._wanted.get(lane):
            older.job.cancelled = True
        self._wanted[lane] = _Task(lane, work, done, failed, stopped, label, quiet)
        self._launch(lane)
        self.changed.emit()

    def drop(self, lane: str) -> None:
        """Forget a lane's work, with no callback."""
        if task := self._wanted.pop(lane, None):
            task.job.cancelled = True
            self.changed.emit()

    def cancel(self) -> None:
        """The user's Cancel."""
        tasks = [task for task in self._wanted.values() if not task.quiet]
        for task in tasks:
            self._wanted.pop(task.lane).job.cancelled = True
        for task in tasks:
            if task.stopped:
                task.stopped()
        self.changed.emit()

    def shut_down(self) -> None:
        for lane in list(self._wanted):
            self.drop(lane)
        for _, thread in self._running.values():
            thread.join()

    def lanes(self) -> list[str]:
        return list(self._wanted)

    def pending(self, lane: str) -> bool:
        return lane in self._wanted

    @property
    def busy(self) -> bool:
        return any(not task.quiet for task in self._wanted.values())

    @property
    def idle(self) -> bool:
        return not self._wanted and not self._running

    def progress(self) -> tuple[str, float | None]:
        """The label and the share done of the oldest work that the user waits for."""
        waited_for = (task for task in self._wanted.values() if not task.quiet)
        return next(((task.label, task.job.fraction) for task in waited_for), ("", None))

    def _launch(self, lane: str) -> None:
        if lane in self._wanted and lane not in self._running:
            task = self._wanted[lane]
            thread = threading.Thread(target=self._work, args=(task,), name=f"task {lane}", daemon=True)
            self._running[lane] = task, thread
            thread.start()

    def _work(self, task: _Task) -> None:
        try:
            with running(task.job):
                task.outcome = task.work()
        except BaseException as error:
            task.error = error
        with suppress(RuntimeError):  # a script has ended without closing the window
            self._ended.emit(task.lane)

    def _deliver(self, lane: str) -> None:
        task, thread = self._running.pop(lane)
        thread.join()
        if self._wanted.get(lane) is not task:
            self._launch(lane)
            return
        del self._wanted[lane]
        try:
            if task.error is None:
                task.done(task.outcome)
            elif isinstance(task.error, InputError):
                (task.failed or self.refused.emit)(task.error)
            else:
                if task.stopped:
                    task.stopped()
                if not isinstance(task.error, Cancelled):
                    sys.excepthook(type(task.error), task.error, task.error.__traceback__)
        finally:
            self.changed.emit()
