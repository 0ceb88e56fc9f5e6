"""Whether a file may be written where it is asked for."""

import os
from contextlib import suppress
from pathlib import Path

from kmeans_gui.text import InputError


def check_place(path: Path, source: Path | None) -> None:
    if not os.path.isdir(path.parent):
        raise InputError("There is no folder {name}.", name=path.parent)
    refuse_source(path, source)


def refuse_source(path: Path, source: Path | None) -> None:
    with suppress(OSError):
        if source is not None and path.samefile(source):
            raise InputError(
                "{name} is the file that the table came from, which an export never replaces. Choose another name.",
                name=path.name,
            )
