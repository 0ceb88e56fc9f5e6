"""Keeps pieces of work on the GUI thread from adding up to one long wait."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

# In seconds.
_LONG = 0.02
_BEAT = 0.008
_LONGEST_AWAITED = 0.15  # the GUI thread may itself be waiting for a worker


class Pacer(QObject):
    """After a long piece, the next ones wait until keys and clicks have had their turn."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.resting = False
        self._waiting: list[Callable[[], object]] = []
        self._rest = QTimer(self, singleShot=True, interval=1)
        # Queued, as the event loop may fire timers before it takes input.
        self._rest.timeout.connect(self._resume, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def timed(self) -> Iterator[None]:
        """For a piece that can't wait."""
        started = time.perf_counter()
        try:
            yield
        finally:
            if time.perf_counter() - started > _LONG:
                self._begin_rest()

    def run(self, piece: Callable[[], object]) -> None:
        """Now, or after the rest. Pieces keep their order."""
        self._waiting.append(piece)
        self._go_on()

    def show_next(self, widget: QWidget, wanted: Callable[[], bool]) -> None:
        """If it is still `wanted` then. For a large widget just made, whose layout takes as long again."""

        def show() -> None:
            if isValid(widget) and wanted():
                widget.show()

        widget.hide()
        self._begin_rest()
        self.run(show)

    def _begin_rest(self) -> None:
        self.resting = True
        self._rest.start()

    def _resume(self) -> None:
        self.resting = False
        self._go_on()

    def _go_on(self) -> None:
        try:
            while self._waiting and not self.resting:
                with self.timed():
                    self._waiting.pop(0)()
        finally:
            if self._waiting:  # also after an error
                self._rest.start()


class Pulse(QTimer):
    """Tells workers when the GUI thread is behind. Beside two of them it would get a third of its speed, or less."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=round(1000 * _BEAT), timerType=Qt.TimerType.PreciseTimer)
        self._latest = 0.0
        self.timeout.connect(self._beat)

    def set_beating(self, beating: bool) -> None:
        if not beating:
            self.stop()
        elif not self.isActive():
            self._beat()
            self.start()

    def give_way(self) -> None:
        """For a worker."""
        while _LONG < time.perf_counter() - self._latest < _LONGEST_AWAITED:
            time.sleep(_BEAT / 4)

    def _beat(self) -> None:
        self._latest = time.perf_counter()


class PacedPainting(QObject):
    """A window's painting waits for a rest too, but never for two in a row."""

    def __init__(self, window: QObject, pacer: Pacer) -> None:
        super().__init__(window)
        self._window, self._pacer = window, pacer
        self._has_waited = False
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        self._has_waited = self._pacer.resting and not self._has_waited
        if self._has_waited:
            self._pacer.run(lambda: QCoreApplication.postEvent(self._window, QEvent(QEvent.Type.UpdateRequest)))
        return self._has_waited
