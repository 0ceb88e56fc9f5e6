"""Writing a file whole or not at all."""

import os
import platform
import re
import secrets
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

# Release 1.0.0 named no computer and process.
_TEMPORARY = re.compile(r"\.[0-9a-f]{12}(?:-(?P<computer>[0-9a-f]{8})-(?P<process>\d{1,9}))?\.part")
_SURELY_ABANDONED = 24 * 3600  # seconds since the last write
_RENAMED_WITHIN = 2  # seconds of being closed


@contextmanager
def atomic_write(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """Whatever goes wrong, the old file stays as it was."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{secrets.token_hex(6)}-{_computer()}-{os.getpid()}.part")
    _remove_leftovers(target.parent)
    try:
        if target.exists():
            if not target.is_file():
                raise InputError("{name} is not an ordinary file. Choose another name.", name=path.name or path)
            if not os.access(target, os.W_OK) or not target.stat().st_mode & 0o222:
                raise InputError("{name} is read-only. Choose another name.", name=path.name)
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)) as out:
            if target.exists() and not private:
                shutil.copymode(target, temporary)
            yield out
            out.flush()
            os.fsync(out.fileno())
        checkpoint()
        os.replace(temporary, target)
    except OSError as error:
        raise InputError(
            "{name} could not be written: {cause}. Close it in other programs, or choose another place.",
            name=path.name,
            cause=error.strerror or error,
        ) from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def _computer() -> str:
    """Computers may share a folder."""
    return f"{zlib.crc32(platform.node().encode(errors='replace')):08x}"


def _remove_leftovers(folder: Path) -> None:
    """The temporary files of saves that were killed."""
    with suppress(OSError):
        for name in filter(None, map(_TEMPORARY.fullmatch, os.listdir(folder))):
            with suppress(OSError):
                age = time.time() - (folder / name[0]).stat().st_mtime
                if age > _SURELY_ABANDONED or (name["computer"] == _computer() and _gone(int(name["process"]), age)):
                    (folder / name[0]).unlink()


def _gone(process: int, age: float) -> bool:
    if os.name == "nt":  # which refuses to remove a file that is still open
        return age > _RENAMED_WITHIN
    try:
        os.kill(process, 0)  # sends nothing
    except ProcessLookupError:
        return True
    return False
