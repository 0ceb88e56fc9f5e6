"""Getting the kernels ready once the window is up."""

import ctypes
import gc
import os
import subprocess
import sys
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QTimer

import kmeans_gui
from kmeans_gui.engine.kernels.cache import cache_folder
from kmeans_gui.ui.work.tasks import Queue, Tasks

_PACKAGE = Path(kmeans_gui.__file__).parent
_PROCESS_SET_INFORMATION = 0x200


def _mark() -> Path | None:
    """The file that says that this code has been compiled. It is kept with the kernels, so that it goes with them."""
    newest = max(source.stat().st_mtime_ns for source in (_PACKAGE / "engine").rglob("*.py"))
    installation = os.fsencode(f"{_PACKAGE} {sys.executable} {sys.version} {newest}")
    folder = cache_folder()
    return None if folder is None else folder / f"prepared-{zlib.crc32(installation):08x}"


def load_kernels() -> None:
    from kmeans_gui.engine.warm_up import warm_up
    from kmeans_gui.ui.plots.scatter import raster

    raster.load_kernels()
    warm_up()


class Preparation(QObject):
    """Compiles in another process, where it can't hold up the window; this one then only loads from the cache."""

    def __init__(self, tasks: Tasks) -> None:
        super().__init__(tasks)
        self._tasks = tasks
        self._process = QProcess(self)
        self._process.started.connect(self._give_way)
        self._process.finished.connect(self._compiled)
        QTimer.singleShot(300, self, self._begin)

    def stop(self) -> None:
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished()

    def _begin(self) -> None:
        mark = _mark()
        if mark is None or mark.exists():  # with no cache, another process could hand nothing over
            self._warm_up()
            return
        module = [] if getattr(sys, "frozen", False) else ["-m", "kmeans_gui"]
        self._process.setWorkingDirectory(str(_PACKAGE.parent))
        self._process.start(sys.executable, [*module, "prepare"])

    def _give_way(self) -> None:
        if sys.platform == "win32":
            system = ctypes.windll.kernel32
            process = system.OpenProcess(_PROCESS_SET_INFORMATION, False, self._process.processId())
            system.SetPriorityClass(process, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
            system.CloseHandle(process)
        else:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.processId(), 10)

    def _compiled(self, status: int) -> None:
        if status == 0 and (mark := _mark()):
            with suppress(OSError):
                mark.touch()
            self._warm_up()

    def _warm_up(self) -> None:
        # From now on the collector can pass over numba's many objects, which live for ever.
        self._tasks.start(Queue("warm-up"), load_kernels, lambda _: gc.freeze(), quiet=True)
