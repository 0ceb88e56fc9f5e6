"""An unexpected error is shown and logged, and the window carries on."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from kmeans_gui.text import InputError, Text
from kmeans_gui.ui.basics.profile import profile_folder
from kmeans_gui.ui.work.notices import Notice, Notices


class ErrorReporter(QObject):
    _caught = Signal(object)

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self._notices = notices
        self._log = profile_folder() / "errors.log"
        # Queued, since the error may come from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self._previous, sys.excepthook = sys.excepthook, self._hook

    def uninstall(self) -> None:
        if sys.excepthook == self._hook:
            sys.excepthook = self._previous

    def _hook(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        with suppress(RuntimeError):  # the window is already gone
            self._caught.emit(error)
        if not isinstance(error, InputError):
            with suppress(OSError):
                log = RotatingFileHandler(self._log, maxBytes=1_000_000, backupCount=1, encoding="utf-8")
                log.setFormatter(logging.Formatter("%(asctime)s"))
                log.emit(logging.makeLogRecord({"exc_info": (kind, error, trace)}))
                log.close()
            self._previous(kind, error, trace)

    def _show(self, error: BaseException) -> None:
        if isinstance(error, InputError):
            self._notices.refusal(error)
        elif "fault" not in self._notices.shown:  # showing it may repaint, and raise it again
            sentence = Text(
                "Something went wrong ({cause}). Your data is unchanged. The details are in {log}.",
                cause=f"{type(error).__name__}: {str(error)[:120]}",
                log=self._log,
            )
            self._notices.post("fault", Notice([sentence], error=True))
