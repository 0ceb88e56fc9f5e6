"""The size of all the window's text."""

from functools import cache

from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

from kmeans_gui.ui.basics.profile import preferences

TEXT_SIZES = ("100", "115", "130", "150", "175", "200")  # per cent of the system's
PREFERENCE = "text_size"


@cache
def _system_size() -> tuple[float, int]:
    """In points and in pixels, as it was before any change."""
    font = QFontInfo(QApplication.font())
    return font.pointSizeF(), font.pixelSize()


def text_size() -> str:
    chosen = str(preferences().value(PREFERENCE))
    return chosen if chosen in TEXT_SIZES else TEXT_SIZES[0]


def change_text_size(notches: int) -> None:
    place = min(max(TEXT_SIZES.index(text_size()) + notches, 0), len(TEXT_SIZES) - 1)
    preferences().setValue(PREFERENCE, TEXT_SIZES[place])


def apply_text_size(at_least: float = 0) -> None:
    """The preferred per cent of the system's size, or of `at_least` pixels if that is more."""
    points, pixels = _system_size()
    font = QApplication.font()
    font.setPointSizeF(points * max(1, at_least / pixels) * int(text_size()) / 100)
    if font != QApplication.font():
        QApplication.setFont(font)
