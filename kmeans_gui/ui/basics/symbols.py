"""The marker of a point: its cluster's shape and colour, the same in the scatter, its legend and the table."""

import math
from enum import IntFlag
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF, QTransform

from kmeans_gui.engine.arrays import LEFT_OUT, UNASSIGNED
from kmeans_gui.ui.basics.theme import Theme, symbol

SMALLEST_RINGED = 6  # a ring round a smaller marker would be a blot
REACH = 0.72  # no outline goes further from its middle

_BARS = {"line": [(-0.7, 1.4, 0.2)], "dashes": [(-0.7, 0.55, 0.16), (0.15, 0.55, 0.16)]}


class Look(NamedTuple):
    """One layer of a marker. Colours are `QColor.rgba()`, so that it can be a key; 0 is none."""

    symbol: str
    size: float
    fill: int = 0
    edge: int = 0
    width: float = 1


Marker = tuple[Look, ...]  # from the bottom up


class Emphasis(IntFlag):
    NONE = 0
    CHANGED = 1
    SELECTED = 2
    FADED = 4


def _corners(radii: list[float], first_angle: float = -90) -> list[tuple[float, float]]:
    angles = [math.radians(first_angle + 360 * index / len(radii)) for index in range(len(radii))]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in zip(radii, angles, strict=True)]


@cache
def outline(name: str) -> QPainterPath:
    """One of the theme's symbols, a stroke or a whole number, looking about as large as a circle of diameter 1."""
    path = QPainterPath()
    if name == "o":
        path.addEllipse(QPointF(), 0.5, 0.5)
        return path
    if name in _BARS:
        for left, width, height in _BARS[name]:
            path.addRect(left, -height / 2, width, height)
        return path
    if name.isdigit():
        font = QFont()
        font.setBold(True)
        font.setPixelSize(100)
        path.addText(0, 0, font, name)
        scale = min(0.01, 1.3 / path.boundingRect().width())
        return QTransform.fromScale(scale, scale).map(path.translated(-path.boundingRect().center()))
    if name == "pointer":  # an arrow from above, which stops short of the middle
        half = [(0.0, -0.26), (0.22, -0.52), (0.07, -0.52), (0.07, -0.72)]
        corners = half + [(-x, y) for x, y in half[:0:-1]]
    elif name in ("x", "+"):
        arm = [(0.11, -0.55), (0.11, -0.11), (0.55, -0.11)]
        corners = [corner for x, y in [(1, 0), (0, 1), (-1, 0), (0, -1)] for corner in _turned(arm, x, y)]
        corners = _turned(corners, 0.5**0.5, 0.5**0.5) if name == "x" else corners
    else:
        corners = {
            "s": _corners([0.62] * 4, 45),
            "t1": _corners([0.68] * 3),
            "d": _corners([0.64] * 4),
            "t": _corners([0.68] * 3, 90),
            "p": _corners([0.57] * 5),
            "star": _corners([0.72, 0.34] * 5),
        }[name]
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
    return path


def _turned(corners: list[tuple[float, float]], cos: float, sin: float) -> list[tuple[float, float]]:
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in corners]


def placed(name: str, at: QPointF, size: float) -> QPainterPath:
    return QTransform(size, 0, 0, size, at.x(), at.y()).map(outline(name))


def see_through(colour: QColor | str, opacity: float) -> QColor:
    faint = QColor(colour)
    faint.setAlphaF(opacity)
    return faint


def mixed(colour: QColor | str, other: QColor | str, share: float) -> QColor:
    """`share` of the way to `other`."""
    a, b = QColor(colour), QColor(other)
    channels = ((a.redF(), b.redF()), (a.greenF(), b.greenF()), (a.blueF(), b.blueF()))
    red, green, blue = (start + (end - start) * share for start, end in channels)
    return QColor.fromRgbF(red, green, blue)


def pen(colour: QColor | str, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.RoundJoin)


def ink_on(colour: QColor) -> QColor:
    """Black or white, whichever can be read."""
    pale = 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.52
    return QColor("#000000" if pale else "#ffffff")


def look(name: str, size: float, fill: QColor | str = "", edge: QColor | str = "", width: float = 1) -> Look:
    return Look(name, size, QColor(fill).rgba() if fill != "" else 0, QColor(edge).rgba() if edge != "" else 0, width)


def halo(colour: QColor, size: float) -> Look:
    """Round a point of that size, which has just changed cluster. It has no edge, as a ring means "selected"."""
    return look("o", 1.5 * size + 8, see_through(colour, 0.28))


@lru_cache(4096)
def point_marker(theme: Theme, label: int, size: float, emphasis: int = 0) -> Marker:
    colour, ringed = theme.colour(label), size >= SMALLEST_RINGED
    rings = []
    if label == UNASSIGNED:  # it waits in the background
        colour = mixed(colour, theme.base, 0.25)
    if emphasis & Emphasis.FADED:
        colour = mixed(colour, theme.base, 0.75)
    elif emphasis & Emphasis.CHANGED and ringed:
        rings.append(halo(colour, size))
    elif emphasis & Emphasis.CHANGED:
        colour = mixed(colour, theme.text, 0.55)
    if emphasis & Emphasis.SELECTED and ringed:
        rings.append(look("o", 1.4 * size + 4, see_through(theme.base, 0.6), theme.text, 2))
    if size <= 1:  # too small to have a shape
        return (look("s", 1.2, colour),)
    if label == LEFT_OUT:
        return *rings, look("o", size, "", mixed(theme.muted, theme.base, 0.3), 1.2 if ringed else 0.6)
    return *rings, look(symbol(label), size, colour, see_through(theme.base, 0.8) if ringed and label >= 0 else "", 0.7)


def paint_marker(painter: QPainter, marker: Marker, at: QPointF) -> None:
    for layer in marker:
        painter.setPen(pen(QColor.fromRgba(layer.edge), layer.width) if layer.edge else Qt.PenStyle.NoPen)
        painter.setBrush(QColor.fromRgba(layer.fill) if layer.fill else Qt.BrushStyle.NoBrush)
        painter.drawPath(placed(layer.symbol, at, layer.size))


def blank_image(width: float, height: float, ratio: float) -> QImage:
    """Transparent, and of that size in logical pixels."""
    size = max(1, round(width * ratio)), max(1, round(height * ratio))
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    return image


@lru_cache(4096)
def sprite(theme: Theme, label: int, size: float, emphasis: int, ratio: float) -> QImage:
    """A marker in the middle of a square image whose side is an odd number of device pixels."""
    ringed = size >= SMALLEST_RINGED and emphasis & (Emphasis.CHANGED | Emphasis.SELECTED)
    reach = 0.75 * size + 4 if ringed else 0.7 * size
    side = (2 * max(0, math.ceil(reach * ratio - 0.75)) + 1) / ratio
    image = blank_image(side, side, ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_marker(painter, point_marker(theme, label, size, emphasis), QPointF(side / 2, side / 2))
    return image


@lru_cache(256)
def marker_icon(theme: Theme, label: int) -> QIcon:
    """With a pale edge, so that it also shows on a selected cell."""
    image = blank_image(48, 48, 1)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        shape = placed(symbol(label), QPointF(24, 25), 35)
        painter.strokePath(shape, pen(theme.base, 8))
        painter.fillPath(shape, theme.colour(label))
    icon = QIcon()
    for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
        icon.addPixmap(QPixmap.fromImage(image), mode)
    return icon
