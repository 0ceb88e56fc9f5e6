"""Progress and cancellation for long work, without passing a handle through every call."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_SECONDS_TO_JUDGE = 3  # before the pace of some work is known


class Cancelled(BaseException):
    """Raised inside work that is no longer wanted. Not an `Exception`, so that no error handler swallows it."""


class Job:
    """Shared by the thread that does some work and the one that watches it."""

    def __init__(self, give_way: Callable[[], None] = lambda: None) -> None:
        self.give_way = give_way  # may hold the work up a moment, at each checkpoint
        self.cancelled = False
        self.fraction: float | None = None
        self._stage = (time.monotonic(), 0.0)  # when the fraction last started afresh, and from what

    def report(self, fraction: float) -> None:
        if self.fraction is None or fraction < self.fraction:
            self._stage = (time.monotonic(), fraction)
        self.fraction = fraction

    def seconds_left(self) -> float | None:
        """In this stage of the work, at its pace so far."""
        (since, first), fraction = self._stage, self.fraction
        spent = time.monotonic() - since
        if fraction is None or not first < fraction < 1 or spent < _SECONDS_TO_JUDGE:
            return None
        return spent * (1 - fraction) / (fraction - first)


_job: ContextVar[Job | None] = ContextVar("job", default=None)
_reporting: ContextVar[bool] = ContextVar("reporting", default=True)


@contextmanager
def running(job: Job) -> Iterator[None]:
    token = _job.set(job)
    try:
        yield
    finally:
        _job.reset(token)


@contextmanager
def part(fraction: float) -> Iterator[None]:
    """Report `fraction`, and mute the progress of the work inside, which is only one part of the job."""
    checkpoint(fraction)
    token = _reporting.set(False)
    try:
        yield
    finally:
        _reporting.reset(token)


def checkpoint(fraction: float | None = None) -> None:
    """Call every tenth of a second or so in long work, with the share done if it is known."""
    job = _job.get()
    if job is None:
        return
    job.give_way()
    if job.cancelled:
        raise Cancelled
    if fraction is not None and _reporting.get():
        job.report(fraction)


def switch_threads_every(seconds: float) -> None:
    """Windows would round anything under a millisecond down to no wait at all, and spin."""
    sys.setswitchinterval(max(seconds, 0.001) if sys.platform == "win32" else seconds)
