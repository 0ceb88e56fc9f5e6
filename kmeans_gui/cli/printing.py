"""Results go to standard output; notices and progress go to standard error."""

import errno
import io
import json
import math
import os
import sys
import threading
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from kmeans_gui.cli.privacy import without_cells
from kmeans_gui.progress import Job, running
from kmeans_gui.text import duration, number

_SECONDS_BEFORE_PROGRESS = 0.5
_CHINESE_CODE_PAGES = ("gbk", "cp936", "cp950")

_notices: list[object] = []
_hiding_cells = threading.Event()


def set_up_streams() -> None:
    """Windows writes pipes and files in the system's code page, as its shells expect, but most have no Chinese."""
    by_code_page = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if by_code_page and stream.encoding not in _CHINESE_CODE_PAGES else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")  # it may still lack some letters


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a bad name for a file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def say(notice: object) -> None:
    print(printable(without_cells(notice) if _hiding_cells.is_set() else notice), file=sys.stderr)


def hide_cells() -> None:
    """For the rest of this command, notices and refusals quote no cell."""
    _hiding_cells.set()


def note(*notices: object) -> None:
    """Kept until the command has succeeded, so that a refusal stands alone."""
    _notices.extend(notices)


@contextmanager
def notices_after() -> Iterator[None]:
    _notices.clear()
    _hiding_cells.clear()
    yield
    print(end="", flush=True)
    for notice in _notices:
        say(notice)


def printable(text: object) -> str:
    """On one line, and without the control characters by which a cell could command a terminal."""
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in str(text))


def print_json(values: Mapping[str, object]) -> None:
    """Strict JSON: arrays become lists, and numbers that aren't finite become null."""
    print(json.dumps(_plain(values), allow_nan=False))


def print_table(header: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
    """Columns of numbers are aligned to the right."""
    numeric = [any(isinstance(row[index], int | float) for row in rows) for index in range(len(header))]
    lines = [[_shown(value) for value in row] for row in (header, *rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [gap + cell if right else cell + gap for cell, gap, right in zip(line, gaps, numeric, strict=True)]
        print("  ".join(cells).rstrip())


@contextmanager
def progress(label: str) -> Iterator[None]:
    """A line that counts up during long work, on a terminal only. Ctrl-C stops the work on every thread."""
    job, finished = Job(), threading.Event()

    def show() -> None:
        line = ""
        while not finished.wait(_SECONDS_BEFORE_PROGRESS):
            now = f"{label}..." if job.fraction is None else f"{label}... {job.fraction:4.0%}"
            left = job.seconds_left()
            line = (now if left is None else f"{now}, about {duration(left)} left").ljust(len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print("\r" + " " * len(line) + "\r", end="", file=sys.stderr, flush=True)

    watcher = threading.Thread(target=show, daemon=True)
    if sys.stderr is not None and sys.stderr.isatty():
        watcher.start()
    try:
        with running(job):
            yield
    finally:
        job.cancelled = True
        finished.set()
        if watcher.is_alive():
            watcher.join()


def _plain(value: object) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list) and set(map(type, value)) == {int}:  # row numbers, of which there may be very many
        return value
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _shown(value: object) -> str:
    if isinstance(value, float):
        return number(value) if math.isfinite(value) else "-"
    return f"{value:,}" if isinstance(value, int) else printable(value)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1 for letter in text)
