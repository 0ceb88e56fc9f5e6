"""The user's own folder, for preferences, autosaves and the log."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

_RECENT_FILES = 10


def profile_folder() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    folder = Path(os.environ.get("KMEANS_GUI_HOME") or Path(data, "kmeans-gui"))
    with suppress(OSError):  # the window works without it, and autosave says that it can't
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def preferences() -> QSettings:
    return QSettings(str(profile_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def stored_bytes(name: str) -> QByteArray:
    value = preferences().value(name)
    return value if isinstance(value, QByteArray) else QByteArray()


def recent_files() -> list[Path]:
    return [Path(name) for name in str(preferences().value("recent", "")).split("\n") if name]


def set_recent_files(paths: list[Path]) -> None:
    preferences().setValue("recent", "\n".join(map(str, list(dict.fromkeys(paths))[:_RECENT_FILES])))
