"""A method's own picture: the markers, segments, boxes and ellipses of `engine.picture`, projected onto the plane."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.picture import Boxes, Ellipses, Markers, Segments, Shape
from kmeans_gui.ui.basics.symbols import mixed, pen, placed, see_through
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.plane import Projection
from kmeans_gui.ui.plots.scatter.strokes import clipped_lines

_SYMBOLS = {"ring": "o", "square": "s", "diamond": "d", "triangle": "t1", "cross": "+", "star": "star", "dot": "o"}
_LARGEST_OUTLINE = 30_000  # pixels; the view is then deep inside the shape
_MANY = 150
_NEUTRAL_FILL = "#8a6fe8"  # not grey, which would swallow the points that are not yet assigned


def lies_on_top(shape: Shape) -> bool:
    """Whether it is drawn over the points."""
    if isinstance(shape, Segments):
        return shape.strong
    return isinstance(shape, Markers) or (isinstance(shape, Ellipses) and len(shape.at) <= _MANY)


def draw_shape(painter: QPainter, theme: Theme, shape: Shape, projection: Projection, camera: Camera) -> None:
    if isinstance(shape, Markers):
        _draw_markers(painter, theme, shape, camera.pixels(projection(shape.at)), camera.rect)
    elif isinstance(shape, Segments):
        start, end = camera.pixels(projection(shape.start)), camera.pixels(projection(shape.end))
        for label, items in _by_cluster(shape.clusters, len(start)):
            _draw_segments(painter, theme, clipped_lines(start[items], end[items], camera.rect), label, shape)
    elif isinstance(shape, Boxes):
        _draw_boxes(painter, theme, shape, projection, camera)
    else:
        _draw_ellipses(painter, theme, shape, projection, camera)


def draw_key(painter: QPainter, theme: Theme, shape: Shape, at: QPointF) -> None:
    """A small sample for the legend, in the shape's colour if it has just one."""
    labels = np.unique(_labels(shape.clusters, 1))
    label = int(labels[0]) if len(labels) == 1 else -1
    if isinstance(shape, Markers):
        _draw_marker(painter, theme, shape, label, at, 7 if shape.symbol == "dot" else 11)
    elif isinstance(shape, Segments):
        _draw_segments(painter, theme, [QLineF(at + QPointF(-7, 3), at + QPointF(7, -3))], label, shape)
    else:
        filled = isinstance(shape, Boxes) and shape.shade is not None
        painter.setPen(pen(_colour(theme, label, filled), 1.2))
        painter.setBrush(see_through(_colour(theme, label, filled), 0.3 if filled else 0.05))
        box = QRectF(at.x() - 6, at.y() - 5, 12, 10)
        painter.drawRect(box) if isinstance(shape, Boxes) else painter.drawEllipse(box)


def _labels(clusters: Ints | None, count: int) -> Ints:
    return np.full(count, -1) if clusters is None else np.maximum(clusters, -1)


def _by_cluster(clusters: Ints | None, count: int) -> Iterator[tuple[int, Ints]]:
    """Items that look alike, for as few calls as there are colours."""
    labels = _labels(clusters, count)
    for label in np.unique(labels).tolist():
        yield label, np.flatnonzero(labels == label)


def _colour(theme: Theme, label: int, filled: bool = False) -> QColor:
    return theme.colour(label) if label >= 0 else QColor(_NEUTRAL_FILL if filled else theme.muted)


def _draw_markers(painter: QPainter, theme: Theme, shape: Markers, at: Floats, area: QRectF) -> None:
    size: float = 21 if len(at) <= 4 else 15 if len(at) <= 60 else 11 if len(at) <= 150 else 7
    size = size / 2 if shape.symbol == "dot" else size
    for (x, y), label in zip(at.tolist(), _labels(shape.clusters, len(at)).tolist(), strict=True):
        if area.contains(x, y):
            _draw_marker(painter, theme, shape, label, QPointF(x, y), size)


def _draw_marker(painter: QPainter, theme: Theme, shape: Markers, label: int, at: QPointF, size: float) -> None:
    path = placed(_SYMBOLS[shape.symbol], at, size)
    colour = theme.colour(label) if label >= 0 else QColor(theme.text)
    if shape.symbol in ("dot", "cross", "star"):
        painter.setPen(pen(theme.text if label >= 0 else theme.base, 1))
        painter.setBrush(colour)
        painter.drawPath(path)
        return
    width = 2 if size > 15 else 1.4
    if size > 15:
        painter.strokePath(path, pen(see_through(theme.base, 0.8), width + 2))
    painter.strokePath(path, pen(mixed(colour, theme.text, 0.35), width))


def _draw_segments(painter: QPainter, theme: Theme, lines: list[QLineF], label: int, shape: Segments) -> None:
    few = len(shape.start) <= _MANY
    if shape.strong:
        colour = mixed(theme.colour(label), theme.text, 0.3) if label >= 0 else QColor(theme.text)
        painter.setPen(pen(colour, 2.5 if len(shape.start) <= 20 else 1.5 if few else 1))
    else:
        # Qt draws a line of one pixel many times faster than a wider one.
        painter.setPen(pen(see_through(_colour(theme, label), 0.8 if few else 0.55), 1.4 if few else 1))
    painter.drawLines(lines)


def _draw_boxes(painter: QPainter, theme: Theme, shape: Boxes, projection: Projection, camera: Camera) -> None:
    area = camera.rect.adjusted(-2, -2, 2, 2)
    middle = camera.pixels(projection(shape.low / 2 + shape.high / 2))
    half = (shape.high - shape.low) / 2 @ np.abs(projection.matrix).T * camera.scale
    if projection.flat_axis is not None:
        half[:, projection.flat_axis] = np.inf
    limits = (area.left(), area.top()), (area.right(), area.bottom())
    # On whole pixels, so that neighbouring cells meet with neither a gap nor a seam.
    low, high = (np.round(np.clip(corner, *limits) + 1e-6) for corner in (middle - half, middle + half))
    boxes = np.hstack([low, high - low])
    labels, seen = _labels(shape.clusters, len(boxes)), (high > low).all(axis=1)
    shades = np.full(len(boxes), -1) if shape.shade is None else np.round(np.clip(shape.shade, 0, 1) * 24).astype(int)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for label, shade in np.unique(np.column_stack([labels, shades])[seen], axis=0).tolist():
        colour, items = _colour(theme, label, shade >= 0), boxes[seen & (labels == label) & (shades == shade)]
        if shade < 0:
            painter.setPen(pen(see_through(colour, 0.9 if len(boxes) <= _MANY else 0.45), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        else:
            roomy = items[:, 2:].min() >= 8
            painter.setPen(pen(see_through(colour, 0.2), 1) if roomy else Qt.PenStyle.NoPen)
            painter.setBrush(see_through(colour, (0.45 if label >= 0 else 0.36) * shade / 24))
        painter.drawRects([QRectF(*box) for box in items.tolist()])
    painter.restore()


def ellipse_axes(shape: Ellipses, projection: Projection, camera: Camera) -> tuple[Floats, Floats]:
    """The two radii in pixels of each ellipse's shadow on the plane, and the angle of the first in degrees."""
    matrix = projection.matrix * np.array([[camera.scale[0]], [-camera.scale[1]]])
    spread = np.asarray(shape.spread)
    if spread.ndim == 3:
        shadows = matrix @ spread @ matrix.T
    else:
        shadows = np.broadcast_to(spread, len(shape.at))[:, None, None] ** 2 * (matrix @ matrix.T)
    if projection.flat_axis is not None:
        shadows[:, projection.flat_axis, projection.flat_axis] = (camera.area[2 + projection.flat_axis] / 8) ** 2
    squares, directions = np.linalg.eigh(np.nan_to_num(shadows))
    return np.sqrt(np.maximum(squares, 0)), np.degrees(np.arctan2(directions[:, 1, 0], directions[:, 0, 0]))


def _draw_ellipses(painter: QPainter, theme: Theme, shape: Ellipses, projection: Projection, camera: Camera) -> None:
    at, (radii, angles) = camera.pixels(projection(shape.at)), ellipse_axes(shape, projection, camera)
    area, few = camera.rect, len(at) <= 40
    for (x, y), (first, second), angle, label in zip(
        at.tolist(), radii.tolist(), angles.tolist(), _labels(shape.clusters, len(at)).tolist(), strict=True
    ):
        if 0.5 < second < _LARGEST_OUTLINE and area.adjusted(-second, -second, second, second).contains(x, y):
            colour = mixed(theme.colour(label), theme.text, 0.2) if label >= 0 else QColor(theme.muted)
            painter.save()
            painter.translate(x, y)
            painter.rotate(angle)
            painter.setPen(pen(colour, 1.8) if few else pen(see_through(colour, 0.7), 1))
            painter.setBrush(see_through(colour, 0.07) if len(at) <= _MANY else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(), first, second)
            painter.restore()
