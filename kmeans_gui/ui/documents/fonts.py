"""Fonts for the PDF, such that Chinese names both print properly and can be searched for."""

import re
from collections.abc import Iterable

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QRawFont, QTextLayout

from kmeans_gui.text import InputError
from kmeans_gui.ui.basics.language import chinese_fonts

_LATIN = ["Arial", "Liberation Sans", "Helvetica", "Nimbus Sans"]
_MONOSPACED = ["Consolas", "Menlo", "Liberation Mono", "DejaVu Sans Mono", "Courier New"]
_LOOK_ALIKES = "".join(map(chr, range(0x2E80, 0x3400)))  # radicals and symbols, which come before the characters


def report_font(pixels: int) -> QFont:
    font = QFont()
    font.setFamilies([*_LATIN, QFontInfo(font).family(), *chinese_fonts()])
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # a search for "fi" doesn't find its ligature
    font.setFeature(QFont.Tag("locl"), 0)  # nor one for a digit its local form
    return font


def code_family() -> str:
    return next(filter(QFontDatabase.hasFamily, _MONOSPACED), "monospace")


def check_fonts_for(letters: Iterable[str]) -> None:
    if _chinese(letters) and not _has_chinese_font():
        raise InputError("This computer has no font for Chinese text. Install one, such as Noto Sans CJK.")


def with_searchable_chinese(pdf: bytes, letters: Iterable[str]) -> bytes:
    """`letters` are all that the file draws.

    Qt records a glyph as the lowest code that the font draws with it, which for 高, 黄 and many other surnames is a
    radical's. Its tables of codes are plain text, and putting the right ones in moves nothing else in the file.
    """
    han = _chinese(letters)
    if not han:
        return pdf
    right_codes = {}
    for font in _fonts_that_draw(han):
        by_glyph = dict(zip(font.glyphIndexesForString(han), han, strict=True))
        for glyph, twin in zip(font.glyphIndexesForString(_LOOK_ALIKES), _LOOK_ALIKES, strict=True):
            if glyph and glyph in by_glyph:
                right_codes[b"<%04X>" % ord(twin)] = b"<%04X>" % ord(by_glyph[glyph])

    def corrected(table: re.Match[bytes]) -> bytes:
        return re.sub(rb"<\w{4}>", lambda code: right_codes.get(code[0], code[0]), table[0])

    return re.sub(rb"beginbfrange[][<>\w\s]*?endbfrange", corrected, pdf)


def _chinese(letters: Iterable[str]) -> str:
    return "".join(letter for letter in letters if "\u3400" <= letter <= "\u9fff")


def _fonts_that_draw(text: str) -> list[QRawFont]:
    layout = QTextLayout(text, report_font(10))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return [run.rawFont() for run in layout.glyphRuns()]


def _has_chinese_font() -> bool:
    systems = QFontDatabase.WritingSystem
    return any(map(QFontDatabase.families, (systems.SimplifiedChinese, systems.TraditionalChinese)))
