"""Holding Ctrl-C back while compiled code runs."""

import signal
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any


def uninterrupted(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call `function`; a Ctrl-C that comes meanwhile takes effect once it has returned.

    numba calls Python to hand back each array that a kernel has made, and crashes if that call is interrupted.
    """
    usual = signal.getsignal(signal.SIGINT) if threading.current_thread() is threading.main_thread() else None
    if not callable(usual):  # only the main thread runs handlers
        return function(*arguments)
    held: list[FrameType | None] = []

    def hold(number: int, frame: FrameType | None) -> None:
        # Presses during compiled code arrive as one, so a second means that the kernel is still being compiled.
        if held:
            usual(number, held.pop())
        else:
            held.append(frame)

    signal.signal(signal.SIGINT, hold)
    try:
        return function(*arguments)
    finally:
        signal.signal(signal.SIGINT, usual)
        if held:
            usual(signal.SIGINT, held.pop())
