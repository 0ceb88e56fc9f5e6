"""From a text file's bytes to UTF-8. chardet names the encoding, and where it is unsure a person is asked."""

import codecs
import io
import math
import re
from collections.abc import Iterator
from typing import cast

from kmeans_gui.files.formats import big5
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
    "cp1250": Text("Central European"),
    "cp1257": Text("Baltic"),
    "cp1254": Text("Turkish"),
    "cp1253": Text("Greek"),
    "cp1251": Text("Cyrillic"),
    "koi8_r": Text("Cyrillic (KOI8-R)"),
    "cp1255": Text("Hebrew"),
    "cp1256": Text("Arabic"),
    "cp874": Text("Thai"),
    "utf_16": Text("UTF-16"),
    "utf_16_le": Text("UTF-16, little-endian"),
    "utf_16_be": Text("UTF-16, big-endian"),
}
# A rival reading that scores this share of the best one is asked about. With more than one letter to go by, the scores
# are surer, and the share rises towards 1. Latin text always has close rivals, which differ in a letter or two.
_DOUBTFUL_SHARE, _DOUBTFUL_SHARE_IF_LATIN = 0.25, 0.75
_WESTERN = "cp1252"
_LATIN = (_WESTERN, "cp1250", "cp1254", "cp1257")
_WESTERN_HEAD_START = 0.005  # decides where chardet has next to nothing to go by, as in a £ or a few names
_GARBLED_WEIGHT = 0.1
_MOST_READINGS = 4
_MOST_LINES_VALID = 0.8  # then the other lines are taken for flaws, not for evidence of another encoding
_BLOCK = 1 << 20
_TELLING_LINES = 500
_SAMPLE_BYTES = 1 << 16
_MOST_CONTROLS = 0.02  # the share of a text's characters; binary files have more
_ASCII = bytes(range(1, 128))
_OTHER_SCRIPT = "[\u0370-\u1dff\u2e80-\uffff]"
# A character that no font has, or one of another script within a Latin word. Slow to compile, and seldom needed.
_GARBLED = f"[\\ue000-\\uf8ff\\ufffd]|[a-z]{_OTHER_SCRIPT}|{_OTHER_SCRIPT}[a-z]"


class UnsureEncoding(Ambiguous):
    @property
    def readings(self) -> dict[str, str]:
        """Some of the file's words under each likely encoding, the likeliest first."""
        return cast(dict[str, str], self.text.fields["samples"])


def find_encoding(data: bytes) -> str:
    if _is_plain(data):
        return "utf_8"

    import chardet  # slow to load

    lines = _telling_lines(data)
    found = chardet.detect_all(lines, ignore_threshold=True, include_encodings=ENCODINGS, compat_names=False)
    confidences = {each["encoding"].replace("-", "_"): each["confidence"] for each in found if each["encoding"]}
    if not confidences:
        raise not_a_table()
    confidences.setdefault(_WESTERN, 0.0)
    readings = {name: lines.decode(name, "replace") for name in confidences}
    scores = {name: _score(name, confidence, readings[name]) for name, confidence in confidences.items()}
    best, *others = sorted(scores, key=lambda name: -scores[name])
    rivals = [name for name in others if readings[name] != readings[best]]
    if rivals and scores[rivals[0]] >= scores[best] * _doubtful_share(best, readings[best]):
        _check_is_text(readings[best])
        raise _question({name: _foreign_words(readings[name]) for name in (best, *rivals)[:_MOST_READINGS]})
    return best


def _score(encoding: str, confidence: float, reading: str) -> float:
    """chardet weighs pairs of bytes, and so doesn't mind a Cyrillic letter in the middle of a Latin name."""
    if len(re.findall(_GARBLED, reading)) > _foreign_letters(reading) / 2:
        return confidence * _GARBLED_WEIGHT
    return confidence + _WESTERN_HEAD_START if encoding == _WESTERN else confidence


def _doubtful_share(encoding: str, reading: str) -> float:
    if encoding in _LATIN:
        return _DOUBTFUL_SHARE_IF_LATIN
    return math.pow(_DOUBTFUL_SHARE, 1 / math.sqrt(_foreign_letters(reading) or 1))


def _question(samples: dict[str, str]) -> UnsureEncoding:
    return UnsureEncoding(
        "Its text can be read in more than one way: {readings}. Choose the encoding that reads rightly.",
        readings=[Text("{name} ({detail})", name=words, detail=name) for name, words in samples.items()],
        samples=samples,
        option="encoding",
    )


def as_utf8(data: bytes, encoding: str) -> bytes:
    text = data if encoding == "utf_8" and data.isascii() else b"".join(_recoded(data, encoding))
    while text.startswith(codecs.BOM_UTF8):
        text = text.removeprefix(codecs.BOM_UTF8)
    _check_is_text(text[:_SAMPLE_BYTES].decode(errors="ignore"))
    return text


def _recoded(data: bytes, encoding: str) -> Iterator[bytes]:
    """Block by block, as one call on a large file would hold the window up."""
    decoder, lines = _decoder(encoding), 1
    try:
        for block in _blocks(data):
            text = decoder.decode(block)
            lines += text.count("\n")
            yield text.encode()
        yield decoder.decode(b"", final=True).encode()
    except UnicodeError as error:
        before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        raise Ambiguous(
            "Line {line:,} has a character that is not valid {encoding}. "
            "Correct it or, if the file was cut short, save it again. Otherwise choose the encoding.",
            line=lines + before.count(b"\n"),
            encoding=encoding,
            option="encoding",
        ) from None


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "".encode(encoding)  # refuses the codecs that are not for text
    except (LookupError, ValueError):
        raise InputError(
            "There is no encoding {name}. Try one of {names}.", name=encoding, names=list(ENCODINGS)
        ) from None
    return big5.decoder() if codecs.lookup(encoding).name in big5.NAMES else codecs.getincrementaldecoder(encoding)()


def _is_valid(data: bytes, decoder: codecs.IncrementalDecoder) -> bool:
    try:
        decoder.decode(data, final=True)
    except UnicodeError:
        return False
    return True


def _foreign_letters(text: str) -> int:
    return sum(letter.isalpha() and not letter.isascii() for letter in text)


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
    block = next(block for block in _blocks(data) if not _is_plain(block))
    if 0 in block:  # UTF-16, or no text at all
        return block[:_SAMPLE_BYTES]
    distinct: dict[bytes, bytes] = {}
    for line in block.splitlines(keepends=True):
        if not line.isascii() and len(distinct) < _TELLING_LINES:
            distinct.setdefault(line.translate(None, _ASCII), line)
    return b"".join(_without_flaws(list(distinct.values())))


def _without_flaws(lines: list[bytes]) -> list[bytes]:
    """One flawed line, or one character that a user drew, would rule its encoding out and garble all the text."""
    for encoding in ("utf_8", "big5hkscs") if _is_valid(b"".join(lines), big5.decoder()) else ("utf_8",):
        valid = [line for line in lines if _is_valid(line, codecs.getincrementaldecoder(encoding)())]
        if len(valid) >= _MOST_LINES_VALID * len(lines):
            return valid
    return lines


def _is_plain(text: bytes) -> bool:
    return text.isascii() and 0 not in text


def _blocks(data: bytes) -> Iterator[bytes]:
    raw = io.BytesIO(data)
    while block := raw.read(_BLOCK) + raw.readline(_BLOCK):
        checkpoint()
        yield block
