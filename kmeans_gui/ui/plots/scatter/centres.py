"""Centres, with their regions, their trails and the lines from their points. `centres` are where they are drawn."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.ui.basics.symbols import mixed, pen, see_through
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.regions import nearest_regions
from kmeans_gui.ui.plots.scatter.scene import Scene
from kmeans_gui.ui.plots.scatter.strokes import clipped_lines, polygon

_MOST_REGIONS = 300
_MOST_JOINED_ROWS = 300
_SMALLEST_NUMBERED = 8


def centre_radius(count: int) -> float:
    return 12 if count <= 12 else 9.5 if count <= 50 else 5 if count <= 200 else 3.5


def draw_regions(painter: QPainter, scene: Scene, camera: Camera, centres: Floats) -> None:
    if scene.metric is None or not 1 < len(centres) <= _MOST_REGIONS or not np.isfinite(centres).all():
        return
    theme, lengths = scene.theme, (scene.metric[0] / camera.scale[0], scene.metric[1] / camera.scale[1])
    painter.setPen(pen(mixed(theme.line, theme.muted, 0.3)))
    left, top, width, height = camera.area
    regions = nearest_regions(camera.pixels(centres), (left - 2, top - 2, width + 4, height + 4), lengths)
    for label, corners in enumerate(regions):
        if corners:
            painter.setBrush(see_through(theme.colour(label), 0.12 if theme.dark else 0.09))
            painter.drawPolygon(polygon(corners))


def draw_lines_to_centres(painter: QPainter, scene: Scene, camera: Camera, centres: Floats) -> None:
    if len(scene.labels) > _MOST_JOINED_ROWS:
        return
    flat = scene.projection.flat_axis if scene.projection else None
    for label in np.unique(scene.labels[(scene.labels >= 0) & (scene.labels < len(centres))]).tolist():
        start = scene.plane.at(np.flatnonzero(scene.labels == label))
        end = np.tile(centres[label], (len(start), 1))
        if flat is not None:
            end[:, flat] = start[:, flat]
        painter.setPen(pen(see_through(scene.theme.colour(label), 0.55 if len(scene.labels) <= 60 else 0.3)))
        painter.drawLines(clipped_lines(camera.pixels(start), camera.pixels(end), camera.rect))


def draw_trails(painter: QPainter, scene: Scene, camera: Camera, centres: Floats) -> None:
    if not scene.trails:
        return
    theme, area = scene.theme, camera.rect
    paths = camera.pixels(np.stack([*scene.trails, centres], axis=1))
    width = 2 if len(centres) <= 12 else 1.2
    for label, path in enumerate(paths):
        colour = mixed(theme.colour(label), theme.text, 0.45)
        lines = clipped_lines(path[:-1], path[1:], area)
        for stroke in (pen(see_through(theme.base, 0.7), width + 2), pen(colour, width)):
            painter.setPen(stroke)
            painter.drawLines(lines)
        painter.setBrush(QColor(theme.base))
        painter.setPen(pen(colour, 0.75 * width))
        # A dot for each stop, unless the next is so near that they would only smudge.
        for x, y in path[:-1][np.hypot(*np.diff(path, axis=0).T) > 7].tolist():
            if area.contains(x, y):
                painter.drawEllipse(QPointF(x, y), 1.5 * width, 1.5 * width)


def draw_centres(painter: QPainter, scene: Scene, camera: Camera, centres: Floats) -> None:
    area, radius = camera.rect, centre_radius(len(centres))
    flat = scene.projection.flat_axis if scene.projection else None
    for label, (x, y) in enumerate(camera.pixels(centres).tolist()):
        if flat is not None and (area.left() < x < area.right() if flat else area.top() < y < area.bottom()):
            painter.setPen(pen(scene.theme.colour(label), 1.5, Qt.PenStyle.DashLine))
            painter.drawLine(
                QLineF(x, area.top(), x, area.bottom()) if flat else QLineF(area.left(), y, area.right(), y)
            )
        if area.adjusted(-radius, -radius, radius, radius).contains(x, y):
            draw_badge(painter, scene.theme, QPointF(x, y), radius, scene.theme.colour(label), str(label + 1))


def draw_badge(painter: QPainter, theme: Theme, at: QPointF, radius: float, colour: QColor, number: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(see_through(theme.base, 0.9))
    painter.drawEllipse(at, radius + 2, radius + 2)
    painter.setPen(pen(theme.text, 2 if radius > 10 else 1.5))
    painter.setBrush(colour)
    painter.drawEllipse(at, radius - 0.5, radius - 0.5)
    if radius >= _SMALLEST_NUMBERED:
        painter.save()
        font = painter.font()
        font.setBold(True)
        font.setPixelSize(round(radius * (1.15 if len(number) == 1 else 1)))
        painter.setFont(font)
        pale = 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.52
        painter.setPen(QColor("#000000" if pale else "#ffffff"))
        painter.drawText(QRectF(at.x() - 20, at.y() - 20, 40, 40), Qt.AlignmentFlag.AlignCenter, number)
        painter.restore()
