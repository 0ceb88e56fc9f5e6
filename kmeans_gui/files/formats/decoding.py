"""Opening a text file in its encoding, after the checks that need only its bytes."""

import codecs
import io
import math
import re
from collections.abc import Iterator
from typing import cast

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
    "cp949": Text("Korean"),
    "cp1252": Text("Western European"),
    "cp1251": Text("Cyrillic"),
    "koi8_r": Text("Cyrillic (KOI8-R)"),
    "utf_16": Text("UTF-16"),
    "utf_16_le": Text("UTF-16, little-endian"),
    "utf_16_be": Text("UTF-16, big-endian"),
}
# chardet scores real Cyrillic text far above any rival, but a lone £ or – as high in Cyrillic as in Western text.
_WEIGHTS = {"cp1251": 0.2, "koi8_r": 0.1}
# With one letter to go by, a rival reading that scores this share of the best one is asked about. More letters make
# the scores surer, and the share rises towards 1.
_DOUBTFUL_ODDS = 0.25
_MOST_READINGS = 4
_MOST_LINES_VALID = 0.8  # then the other lines are taken for flaws, not for evidence of another encoding
_BLOCK = 1 << 20
_TELLING_LINES = 500
_SAMPLE_BYTES = 1 << 16
_MOST_CONTROLS = 0.02  # the share of a text's characters; binary files have more
_ASCII = bytes(range(1, 128))
# Where Windows puts the characters that users draw for rare names: first byte, last byte, first code point.
_OWN_BIG5 = ((0xFA, 0xFE, 0xE000), (0x8E, 0xA0, 0xE311), (0x81, 0x8D, 0xEEB8))
_BIG5_SECOND_BYTES = bytes([*range(0x40, 0x7F), *range(0xA1, 0xFF)])


class UnsureEncoding(Ambiguous):
    @property
    def readings(self) -> dict[str, str]:
        """Some of the file's words under each likely encoding, the likeliest first."""
        return cast(dict[str, str], self.text.fields["samples"])


def find_encoding(data: bytes) -> str:
    lines = _telling_lines(data)
    found = chardet.detect_all(lines, ignore_threshold=True, include_encodings=ENCODINGS, compat_names=False)
    named = {each["encoding"].replace("-", "_"): each["confidence"] for each in found if each["encoding"]}
    scores = {name: score * _WEIGHTS.get(name, 1) for name, score in named.items()}
    if not scores:
        raise not_a_table()
    texts: dict[str, str] = {}  # the likeliest encoding for each different reading
    for name in sorted(scores, key=scores.__getitem__, reverse=True):
        texts.setdefault(lines.decode(name, "replace"), name)
    (text, best), *rivals = texts.items()
    letters = sum(letter.isalpha() and not letter.isascii() for letter in text)
    if not letters:  # only signs, which several encodings share
        return "cp1252" if not lines.isascii() and lines.decode("cp1252", "replace") == text else best
    if rivals and scores[rivals[0][1]] >= scores[best] * _DOUBTFUL_ODDS ** (1 / math.sqrt(letters)):
        _check_is_text(text)
        samples = {name: _foreign_words(reading) for reading, name in list(texts.items())[:_MOST_READINGS]}
        raise UnsureEncoding(
            "Its text can be read in more than one way: {readings}. Choose the encoding that reads rightly.",
            readings=[Text("{name} ({detail})", name=words, detail=name) for name, words in samples.items()],
            samples=samples,
            option="encoding",
        )
    return best


def as_utf8(data: bytes, encoding: str) -> bytes:
    try:
        text = data if encoding == "utf_8" and data.isascii() else _decoded(data, encoding).encode()
    except UnicodeError as error:
        raise Ambiguous(
            "Line {line:,} has a character that is not valid {encoding}. "
            "Correct it or, if the file was cut short, save it again. Otherwise choose the encoding.",
            line=data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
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


def _decoded(data: bytes, encoding: str) -> str:
    """Big5 files come from Windows, whose punctuation differs a little from the standard's."""
    is_big5 = codecs.lookup(encoding).name in ("big5", "big5hkscs", "cp950")
    return data.decode("cp950", "rare_big5") if is_big5 else data.decode(encoding)


def _rare_big5(error: UnicodeError) -> tuple[str, int]:
    """One of Hong Kong's characters, or else a user's own."""
    assert isinstance(error, UnicodeDecodeError)
    pair = error.object[error.start : error.start + 2]
    if _is_valid(pair, "big5hkscs"):
        return pair.decode("big5hkscs"), error.start + 2
    for first, last, start in _OWN_BIG5:
        if first <= pair[0] <= last and pair[1:] and pair[1] in _BIG5_SECOND_BYTES:
            place = (pair[0] - first) * len(_BIG5_SECOND_BYTES) + _BIG5_SECOND_BYTES.index(pair[1])
            return chr(start + place), error.start + 2
    raise error


codecs.register_error("rare_big5", _rare_big5)


def _is_valid(data: bytes, encoding: str) -> bool:
    return "\ufffd" not in data.decode(encoding, "replace")


def _foreign_words(text: str) -> str:
    words = dict.fromkeys(word for word in re.split(r'[\s,;|"]', text) if not word.isascii())
    return " ".join(words)[:24]


def _check_is_text(sample: str) -> None:
    if len(re.findall("[\0-\x08\x0e-\x19]", sample)) > 1 + _MOST_CONTROLS * len(sample):
        raise not_a_table()
    if re.match(r"\s*(?:<(?:[!?]|html|table|meta|head)|%PDF|\{\\rtf|\[?\s*\{\s*\")", sample, re.IGNORECASE):
        raise InputError(
            "It is a web page or a document, not a table. Open it in a spreadsheet program and save it as xlsx or CSV."
        )


def _telling_lines(data: bytes) -> bytes:
    """The first lines that are not plain ASCII, without repeats. A gradebook may have only one, and far down."""
    block = next((block for block in _blocks(data) if not _is_plain(block)), b"")
    if 0 in block:  # UTF-16, or no text at all
        return block[:_SAMPLE_BYTES]
    distinct: dict[bytes, bytes] = {}
    for line in block.splitlines(keepends=True):
        if not line.isascii() and len(distinct) < _TELLING_LINES:
            distinct.setdefault(line.translate(None, _ASCII), line)
    lines = list(distinct.values())
    for encoding in ("utf_8", "big5hkscs"):  # one flaw rules these out for chardet, and all the text would be garbled
        valid = [line for line in lines if _is_valid(line, encoding)]
        if len(valid) >= _MOST_LINES_VALID * len(lines):
            return b"".join(valid)
    return b"".join(lines)


def _is_plain(text: bytes) -> bool:
    return text.isascii() and 0 not in text


def _blocks(data: bytes) -> Iterator[bytes]:
    raw = io.BytesIO(data)
    while block := raw.read(_BLOCK) + raw.readline(_BLOCK):
        checkpoint()
        yield block
