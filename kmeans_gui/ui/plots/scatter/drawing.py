"""The whole plot, from back to front, on any painter: the screen, an image or an SVG file."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.picture import Segments
from kmeans_gui.ui.basics.symbols import pen
from kmeans_gui.ui.plots.captions import Room, one_line
from kmeans_gui.ui.plots.scatter import centres as centre_drawing
from kmeans_gui.ui.plots.scatter.axes import draw_axes, draw_grid
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.legend import draw_legend
from kmeans_gui.ui.plots.scatter.points import marker_size
from kmeans_gui.ui.plots.scatter.scene import FEW_ROWS, CutLine, Scene
from kmeans_gui.ui.plots.scatter.shapes import draw_shape, lies_on_top
from kmeans_gui.ui.plots.scatter.strokes import clipped_lines

_MOST_NAMES = 100  # in view
_MOST_ROW_NUMBERS = 30
_MOST_WITH_CLEAR_LINES = 10  # with more rows, names that kept off every line would find no room
_MOST_OVER_TRAILS = 200  # more points than this would bury the trails


def draw_plot(
    painter: QPainter, scene: Scene, camera: Camera, centres: Floats | None, draw_points: Callable[[], None]
) -> None:
    """`centres` differ from the scene's while they glide or are dragged."""

    def draw_shapes(on_top: bool) -> None:
        for shape in scene.shapes:
            if scene.projection and lies_on_top(shape) == on_top:
                draw_shape(painter, scene.theme, shape, scene.projection, camera)

    def draw_option(name: str, draw: Callable[[QPainter, Scene, Camera, Floats], None]) -> None:
        if centres is not None and name in scene.options:
            draw(painter, scene, camera, centres)

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.save()
    painter.setClipRect(camera.rect)
    draw_grid(painter, scene, camera)
    draw_option("regions", centre_drawing.draw_regions)
    draw_shapes(on_top=False)
    draw_option("lines", centre_drawing.draw_lines_to_centres)
    crowded = len(scene.labels) > _MOST_OVER_TRAILS
    if not crowded:
        draw_option("trails", centre_drawing.draw_trails)
    draw_points()
    draw_shapes(on_top=True)
    if cut := _cut_in_view(scene.line, camera) if scene.line else []:
        painter.setPen(pen(scene.theme.text, 1.8, Qt.PenStyle.DashLine))
        painter.drawLines(cut)
    if crowded:
        draw_option("trails", centre_drawing.draw_trails)
    if "names" in scene.options:
        _draw_names(painter, scene, camera, centres, cut)
    if centres is not None:
        centre_drawing.draw_centres(painter, scene, camera, centres)
    painter.restore()
    draw_axes(painter, scene, camera)
    draw_legend(painter, scene, camera)


def _cut_in_view(cut: CutLine, camera: Camera) -> list[QLineF]:
    normal = np.array([cut.weights[0] / camera.scale[0], -cut.weights[1] / camera.scale[1]])
    if not (length := float(np.hypot(*normal))):
        return []
    area, normal = camera.rect, normal / length
    nearest = (
        camera.pixels(np.array(camera.middle)) + normal * (cut.level - np.dot(cut.weights, camera.middle)) / length
    )
    along = np.array([-normal[1], normal[0]]) * (area.width() + area.height())
    return clipped_lines((nearest - along)[None], (nearest + along)[None], area)


def _draw_names(painter: QPainter, scene: Scene, camera: Camera, centres: Floats | None, cut: list[QLineF]) -> None:
    """Each beside its point, where it covers no point, centre, cut or other name. Zooming in makes room for more."""
    table = scene.plane.table
    named = table.name_column is not None
    if len(table) > (100 * FEW_ROWS if named else _MOST_ROW_NUMBERS):
        return
    rows = scene.plane.within(camera.bounds)
    if not 0 < len(rows) <= _MOST_NAMES:
        return
    at, metrics = camera.pixels(scene.plane.at(rows)), QFontMetricsF(painter.font())
    reach, height = marker_size(len(rows), camera) / 2, metrics.height()
    room, badge = Room(camera.rect), 0.0
    room.keep_clear(at, reach)
    for line in [*cut, *(_joining_lines(scene, camera, centres) if len(table) <= _MOST_WITH_CLEAR_LINES else ())]:
        room.keep_line_clear(line)
    if centres is not None:
        badge = centre_drawing.centre_radius(len(centres))
        room.keep_clear(camera.pixels(centres), badge)
    painter.setPen(pen(scene.theme.text))
    for row, (x, y) in sorted(zip(rows.tolist(), at.tolist(), strict=True), key=lambda pair: ~scene.selected[pair[0]]):
        name = one_line(table.row_name(row))
        size = QSizeF(metrics.horizontalAdvance(name), height)
        if box := room.take_beside(
            QPointF(x, y), size, (reach + 3 + 4 * scene.selected[row], max(reach + 4, badge) + 5)
        ):
            painter.drawText(box.topLeft() + QPointF(0, metrics.ascent()), name)


def _joining_lines(scene: Scene, camera: Camera, centres: Floats | None) -> list[QLineF]:
    """The method's own, and those from the points to their centres."""
    project = scene.projection
    ends = [(project(s.start), project(s.end)) for s in scene.shapes if project and isinstance(s, Segments)]
    if centres is not None:
        rows = np.flatnonzero((scene.labels >= 0) & (scene.labels < len(centres)))
        ends.append((scene.plane.at(rows), centres[scene.labels[rows]]))
    return [
        line for start, end in ends for line in clipped_lines(camera.pixels(start), camera.pixels(end), camera.rect)
    ]
