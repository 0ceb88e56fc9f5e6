"""Opening a text file in its encoding, after the checks that need only its bytes."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import chardet
import numpy as np

from kmeans_gui.engine.method import MAX_ROWS
from kmeans_gui.files.limits import check_rows, not_a_table
from kmeans_gui.files.options import Ambiguous
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text

ENCODINGS = {
    "utf_8": Text("UTF-8"),
    "gb18030": Text("Simplified Chinese (GBK)"),
    "big5hkscs": Text("Traditional Chinese (Big5)"),
    "cp932": Text("Japanese (Shift JIS)"),
    "cp1252": Text("Western European"),
    "utf_16": Text("UTF-16"),
    "utf_16_le": Text("UTF-16, little-endian"),
    "utf_16_be": Text("UTF-16, big-endian"),
}

_BLOCK = 1 << 20
_TELLING_LINES = 500
_ROWS_AROUND = 1000  # titles and footers, which don't count towards the limit


def find_encoding(path: Path) -> str:
    found = chardet.detect(_telling_lines(path), include_encodings=ENCODINGS, compat_names=False)["encoding"]
    if found is None:
        raise not_a_table()
    return found.replace("-", "_")


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    with path.open("rb") as raw:
        try:
            text = io.TextIOWrapper(raw, encoding, newline="")
        except (LookupError, ValueError):
            raise InputError(
                "There is no encoding {name}. Try one of {names}.", name=encoding, names=list(ENCODINGS)
            ) from None
        try:
            yield text
        except UnicodeError:
            raise Ambiguous(
                "Its text is not valid {encoding}. "
                "If the file was cut short, save it again. Otherwise choose the encoding.",
                encoding=encoding,
                option="encoding",
            ) from None


def check_is_text(sample: str) -> None:
    if len(re.findall("[\0-\x08\x0e-\x19\ue000-\uf8ff]", sample)) > 1 + len(sample) / 50:
        raise not_a_table()
    if re.match(r"\s*(?:<(?:[!?]|html|table|meta|head)|%PDF|\{\\rtf|\[?\s*\{\s*\")", sample, re.IGNORECASE):
        raise InputError(
            "It is a web page or a document, not a table. Open it in a spreadsheet program and save it as xlsx or CSV."
        )


def check_line_count(path: Path) -> None:
    """Counting is far quicker than reading, so a file that is too long is refused at once."""
    size, read, lines = path.stat().st_size, 0, -_ROWS_AROUND
    for block in _blocks(path):
        lines += int(np.count_nonzero(np.frombuffer(block, np.uint8) == ord("\n")))
        read += len(block)
        check_rows(lines)
        if lines * size / read < MAX_ROWS / 2:  # far from the limit, which reading enforces anyway
            return


def _telling_lines(path: Path) -> bytes:
    """The first lines that are not plain ASCII. A gradebook may have only one, and far down."""
    for block in _blocks(path):
        if not _is_plain(block):
            return b"".join([line for line in block.splitlines(keepends=True) if not _is_plain(line)][:_TELLING_LINES])
    return b""


def _is_plain(text: bytes) -> bool:
    return text.isascii() and 0 not in text


def _blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as raw:
        while block := raw.read(_BLOCK) + raw.readline(_BLOCK):
            checkpoint()
            yield block
