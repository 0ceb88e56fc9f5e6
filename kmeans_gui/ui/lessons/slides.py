"""One step as a picture: for each run its name, its figures, its plot and its sentence. It may run on any thread."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.symbols import blank_image
from kmeans_gui.ui.basics.theme import LIGHT
from kmeans_gui.ui.plots import output
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.work.figures import figures
from kmeans_gui.ui.work.frame import Frame

# In pixels.
_ALONE, _IN_A_RACE = 720, 440  # the width of a run
_NAME, _FIGURES, _PLOT, _SENTENCE, _FOOT = 30, 34, 380, 58, 20  # heights
_MARGIN = 12
_SMALLEST_TEXT = 9

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True, eq=False)
class Side:
    name: str
    frame: Frame
    plot: Callable[[], Plot]


def slide(sides: Sequence[Side], foot: str, sharpness: float, charted: bool) -> bytes:
    """A PNG file. If `charted`, there is room beside the plot for the step's own chart, such as a tree."""
    output.application()
    width = _IN_A_RACE * 2 if charted else _ALONE if len(sides) == 1 else _IN_A_RACE
    height = _NAME + _FIGURES + _PLOT + _SENTENCE + _FOOT
    picture = blank_image(width * len(sides), height, sharpness)
    picture.fill(QColor(LIGHT.base))
    with QPainter(picture) as painter:
        for place, side in enumerate(sides):
            _paint_side(painter, side, place * width, width, 2 if charted else 1, sharpness)
        _write(painter, QRectF(0, height - _FOOT, width * len(sides), _FOOT), foot, 12, LIGHT.muted)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    picture.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _paint_side(painter: QPainter, side: Side, left: int, width: int, plots: int, sharpness: float) -> None:
    frame, top = side.frame, _NAME + _FIGURES
    assert frame.result
    headline = [f"{name} {value}" for name, value in figures(frame).items() if name != tr("Steps")]  # the foot has it
    headline = (headline or [str(frame.result.step.action)]) + [tr("Finished")] * frame.at_end
    ink = LIGHT.accent if frame.at_end else LIGHT.text
    _write(painter, QRectF(left, 4, width, _NAME), side.name, 17, LIGHT.text)
    _write(painter, QRectF(left, _NAME, width, _FIGURES), "    ".join(headline), 21, ink, bold=True)
    shown: list[output.Figure] = [side.plot, *(chart for chart in frame.picture.charts if chart.staged)]
    for place, figure in enumerate(shown[:plots]):
        image = output.image(figure, width // plots, _PLOT, sharpness)
        painter.drawImage(QRectF(left + place * width // plots, top, width // plots, _PLOT), image)
    _write(painter, QRectF(left, top + _PLOT, width, _SENTENCE), str(frame.result.message), 15, LIGHT.text)


def _write(painter: QPainter, box: QRectF, text: str, size: int, ink: str, bold: bool = False) -> None:
    """Smaller than `size`, if it would not fit."""
    box, font = box.adjusted(_MARGIN, 0, -_MARGIN, 0), QFont()
    font.setBold(bold)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    for pixels in range(size, _SMALLEST_TEXT - 1, -1):
        font.setPixelSize(pixels)
        painter.setFont(font)
        if painter.boundingRect(box, _CENTRED, text).height() <= box.height():
            break
    painter.setPen(QColor(ink))
    painter.drawText(box, _CENTRED, text)
