"""Where compiled kernels are kept on disk."""

import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any


@cache
def cache_folder() -> Path | None:
    """NUMBA_CACHE_DIR, or else the user's own folder; None if neither can be written.

    Each version and each program has its own, as numba stamps a bundled program's files with that program.
    """
    from platformdirs import user_cache_path

    from kmeans_gui import __version__

    program = f"{__version__}-{zlib.crc32(os.fsencode(sys.executable)):08x}"
    folders = [os.environ.get("NUMBA_CACHE_DIR"), user_cache_path("kmeans-gui", appauthor=False) / "kernels" / program]
    return next((Path(folder) for folder in folders if folder and _writable(Path(folder))), None)


def _writable(folder: Path) -> bool:
    """By one try. numba's own check uses `tempfile`, which on Windows goes on trying other names for hours."""
    probe = folder / f"probe-{os.getpid()}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def cached_dispatcher(function: FunctionType, options: dict[str, Any]) -> Callable[..., Any]:
    """numba's compiled function, kept in `cache_folder`. Other code in the process keeps its own folder."""
    import numba

    usual, folder = numba.config.CACHE_DIR, cache_folder()
    numba.config.CACHE_DIR = str(folder or "")
    try:
        dispatcher: Callable[..., Any] = numba.njit(cache=folder is not None, **options)(function)
    except RuntimeError:  # there is no source file to stamp it by
        dispatcher = numba.njit(**options)(function)
    finally:
        numba.config.CACHE_DIR = usual
    return dispatcher


def discard_cached(dispatcher: Any) -> None:
    """Delete a function's files, so that it is compiled afresh."""
    if hasattr(dispatcher, "stats") and dispatcher.stats.cache_path:
        for path in Path(dispatcher.stats.cache_path).glob(f"*.{dispatcher.py_func.__qualname__}-*"):
            with suppress(OSError):
                path.unlink()
