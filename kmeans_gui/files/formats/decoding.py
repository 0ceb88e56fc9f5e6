"""Opening a text file in its encoding, after the checks that need only its bytes."""

import codecs
import io
import re
from collections.abc import Iterator

import chardet

from kmeans_gui.files.limits import not_a_table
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
_SAMPLE_BYTES = 1 << 16


def find_encoding(data: bytes) -> str:
    found = chardet.detect(_telling_lines(data), include_encodings=ENCODINGS, compat_names=False)["encoding"]
    if found is None:
        raise not_a_table()
    return found.replace("-", "_")


def as_utf8(data: bytes, encoding: str) -> bytes:
    try:
        text = data if encoding == "utf_8" and data.isascii() else data.decode(encoding).encode()
    except UnicodeError:
        raise Ambiguous(
            "Its text is not valid {encoding}. "
            "If the file was cut short, save it again. Otherwise choose the encoding.",
            encoding=encoding,
            option="encoding",
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            "There is no encoding {name}. Try one of {names}.", name=encoding, names=list(ENCODINGS)
        ) from None
    while text.startswith(codecs.BOM_UTF8):
        text = text.removeprefix(codecs.BOM_UTF8)
    _check_is_text(text[:_SAMPLE_BYTES].decode(errors="ignore"))
    return text


def _check_is_text(sample: str) -> None:
    if len(re.findall("[\0-\x08\x0e-\x19\ue000-\uf8ff]", sample)) > 1 + len(sample) / 50:
        raise not_a_table()
    if re.match(r"\s*(?:<(?:[!?]|html|table|meta|head)|%PDF|\{\\rtf|\[?\s*\{\s*\")", sample, re.IGNORECASE):
        raise InputError(
            "It is a web page or a document, not a table. Open it in a spreadsheet program and save it as xlsx or CSV."
        )


def _telling_lines(data: bytes) -> bytes:
    """The first lines that are not plain ASCII. A gradebook may have only one, and far down."""
    for block in _blocks(data):
        if not _is_plain(block):
            return b"".join([line for line in block.splitlines(keepends=True) if not _is_plain(line)][:_TELLING_LINES])
    return b""


def _is_plain(text: bytes) -> bool:
    return text.isascii() and 0 not in text


def _blocks(data: bytes) -> Iterator[bytes]:
    raw = io.BytesIO(data)
    while block := raw.read(_BLOCK) + raw.readline(_BLOCK):
        checkpoint()
        yield block
