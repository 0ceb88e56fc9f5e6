"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError


@contextmanager
def atomic_write(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """Whatever goes wrong, the old file stays as it was."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{secrets.token_hex(6)}.part")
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
