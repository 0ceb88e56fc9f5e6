"""Work off the GUI thread. Within a queue a newer request cancels the older, so a stale outcome never arrives."""

import sys
import threading
import traceback
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from kmeans_gui.progress import Cancelled, Job, running
from kmeans_gui.text import InputError, duration, tr
from kmeans_gui.ui.work.pacing import Pacer, Pulse

T = TypeVar("T")


class Purpose(Enum):
    VIEW = auto()  # fills widgets, and is dropped when they are built anew
    DOCUMENT = auto()  # outlives the widgets
    WRITING = auto()  # outlives the widgets, and the window waits for it before it closes


@dataclass(frozen=True)
class Queue:
    name: str
    purpose: Purpose = Purpose.VIEW
    subject: Hashable = None  # tells apart queues of one name, such as one for each file


RUN = Queue("run", Purpose.DOCUMENT)


def writing(path: Path) -> Queue:
    return Queue("write", Purpose.WRITING, path)


@dataclass(eq=False)
class _Task:
    queue: Queue
    work: Callable[[], Any]
    done: Callable[[Any], None]
    failed: Callable[[InputError], None] | None
    stopped: Callable[[], None] | None
    label: str
    quiet: bool
    job: Job
    outcome: Any = None
    error: BaseException | None = None


class Tasks(QObject):
    changed = Signal()  # `busy` or `progress` may be different
    refused = Signal(object)  # an InputError for which the task had no `failed`
    _ended = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._wanted: dict[Queue, _Task] = {}
        # One thread in a queue at a time, so that a burst of requests runs only its first and its last.
        self._running: dict[Queue, tuple[_Task, threading.Thread]] = {}
        self.pacer = Pacer(self)
        self._pulse = Pulse(self)
        self._ended.connect(self._deliver_in_turn, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        queue: Queue,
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
        if older := self._wanted.get(queue):
            older.job.cancelled = True
        self._wanted[queue] = _Task(queue, work, done, failed, stopped, label, quiet, Job(self._pulse.give_way))
        self._launch(queue)
        self.changed.emit()

    def drop(self, queue: Queue) -> None:
        """Forget a queue's work, with no callback."""
        if task := self._wanted.pop(queue, None):
            task.job.cancelled = True
            self.changed.emit()

    def cancel(self) -> None:
        """The user's Cancel."""
        tasks = [task for task in self._wanted.values() if not task.quiet]
        for task in tasks:
            self._wanted.pop(task.queue).job.cancelled = True
        for task in tasks:
            if task.stopped:
                task.stopped()
        self.changed.emit()

    def shut_down(self) -> None:
        for queue in list(self._wanted):
            self.drop(queue)
        for _, thread in self._running.values():
            thread.join()

    def queues(self, purpose: Purpose) -> list[Queue]:
        """Those with work pending."""
        return [queue for queue in self._wanted if queue.purpose is purpose]

    def pending(self, queue: Queue) -> bool:
        return queue in self._wanted

    @property
    def busy(self) -> bool:
        return any(not task.quiet for task in self._wanted.values())

    @property
    def idle(self) -> bool:
        return not (self._wanted or self._running or self.pacer.resting)

    def progress(self) -> tuple[str, float | None]:
        """The label and the share done of the oldest work that the user waits for."""
        waited_for = (task for task in self._wanted.values() if not task.quiet)
        return next(((_with_time_left(task.label, task.job), task.job.fraction) for task in waited_for), ("", None))

    def _launch(self, queue: Queue) -> None:
        if queue in self._wanted and queue not in self._running:
            task = self._wanted[queue]
            thread = threading.Thread(target=self._work, args=(task,), name=f"task {queue.name}", daemon=True)
            self._running[queue] = task, thread
            self._pulse.set_beating(True)
            thread.start()

    def _work(self, task: _Task) -> None:
        try:
            with running(task.job):
                task.outcome = task.work()
        except BaseException as error:
            # Or the traceback would carry the work's Qt objects off, to be destroyed on a thread that is not theirs.
            traceback.clear_frames(error.__traceback__)
            task.error = error
        with suppress(RuntimeError):  # a script has ended without closing the window
            self._ended.emit(task.queue)

    def _deliver_in_turn(self, queue: Queue) -> None:
        self.pacer.run(partial(self._deliver, queue))

    def _deliver(self, queue: Queue) -> None:
        task, thread = self._running.pop(queue)
        thread.join()
        self._pulse.set_beating(bool(self._running))
        if self._wanted.get(queue) is not task:
            self._launch(queue)
            return
        del self._wanted[queue]
        try:
            if not isValid(getattr(task.done, "__self__", self)):  # the widget that asked has gone
                return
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


def _with_time_left(label: str, job: Job) -> str:
    left = job.seconds_left()
    return label if left is None else tr("{doing} (about {time} left)", doing=label, time=duration(left))
