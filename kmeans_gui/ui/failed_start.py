"""Saying why the window did not open, to somebody with no console. It uses no library, as any may be the cause."""

import locale
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from kmeans_gui.languages import speaking
from kmeans_gui.text import InputError, Text

_TITLE = "kmeans-gui"
_LONGEST_CAUSE = 300  # letters
_ERROR_ICON_IN_FRONT = 0x10010
_APPLESCRIPT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
_DIALOGS = (
    ("osascript", "-e", _APPLESCRIPT, _TITLE),
    ("zenity", "--error", "--no-markup", "--title", _TITLE, "--text"),
    ("kdialog", "--title", _TITLE, "--error"),
    ("xmessage", "-center"),
)


@contextmanager
def failure_shown() -> Iterator[None]:
    """Show an error in the system's own dialog, unless somebody will read it on standard error."""
    try:
        yield
    except Exception as error:
        if _error_stream_is_read():
            raise
        _alert(str(error) if isinstance(error, InputError) else _in_system_language(_explained(error)))
        raise SystemExit(2 if isinstance(error, InputError) else 1) from error


def _error_stream_is_read() -> bool:
    """A terminal, a pipe or a file. A desktop gives its programs none, the null device or the system's log."""
    try:
        mode = os.fstat(sys.stderr.fileno()).st_mode
    except (AttributeError, OSError):
        return sys.stderr is not None
    return sys.stderr.isatty() or stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _explained(error: Exception) -> Text:
    import tempfile
    import traceback

    last_line = str(error).strip().rpartition("\n")[2]
    sentence = Text(
        "kmeans-gui could not start ({cause}). Installing it again may help.",
        cause=f"{type(error).__name__}: {last_line[:_LONGEST_CAUSE]}",
    )
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="kmeans-gui-", suffix=".log", delete=False) as log,
    ):
        traceback.print_exception(error, file=log)
        return Text("{problem} The details are in {log}.", problem=sentence, log=log.name)
    return sentence


def _in_system_language(sentence: Text) -> str:
    if sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    else:
        name = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    code = "zh_TW" if re.match("zh_(TW|HK|MO|CHT)", name) else "zh_CN" if name.startswith("zh") else "en"
    with suppress(OSError, SyntaxError), speaking(code):  # the catalogue may be damaged too
        return str(sentence)
    return str(sentence)


def _alert(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON_IN_FRONT)
        return
    import subprocess

    for dialog in _DIALOGS:
        with suppress(OSError):
            subprocess.call([*dialog, message])
            return
