"""When to load numba. That takes about half a second, in which Python gets through many tiny jobs."""

import math
import threading
import time
from collections.abc import Callable
from typing import Any

_MOST_SECONDS = 0.25  # in Python, before loading pays
_PAUSE = 0.5  # seconds; after this long a rest, the count starts again


class Patience:
    """Tiny jobs run as Python until, one after another, they have taken about half as long as loading would."""

    def __init__(self) -> None:
        self._eager = False
        self._spent = 0.0
        self._latest = -math.inf
        self._lock = threading.Lock()

    def lasts(self) -> bool:
        if self._eager:
            return False
        return self._spent < _MOST_SECONDS or time.perf_counter() - self._latest > _PAUSE

    def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        started = time.perf_counter()
        result = function(*arguments)
        with self._lock:
            earlier = self._spent if started - self._latest <= _PAUSE else 0.0
            self._latest = time.perf_counter()
            self._spent = earlier + self._latest - started
        return result

    def end(self) -> None:
        self._eager = True


PATIENCE = Patience()
