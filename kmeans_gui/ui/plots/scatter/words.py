"""The scatter's words: its legend, and the names and counts beside its points."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor

from kmeans_gui.engine.arrays import UNASSIGNED, Floats
from kmeans_gui.engine.picture import Segments
from kmeans_gui.text import number, tr
from kmeans_gui.ui.basics.symbols import SMALLEST_RINGED, Emphasis, point_marker
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.captions import Caption, Captions, Room, one_line
from kmeans_gui.ui.plots.legend import Key
from kmeans_gui.ui.plots.scatter.centres import badge, centre_radius
from kmeans_gui.ui.plots.scatter.plane import LINE, Plane
from kmeans_gui.ui.plots.scatter.points import Layer
from kmeans_gui.ui.plots.scatter.scene import Scene
from kmeans_gui.ui.plots.scatter.shapes import shape_key, widens_points

_MOST_NAMES = 100  # in view
_MOST_COUNTS = 150
_WIDENED = 1.9
_MOST_ROW_NUMBERS = 30
_MOST_WITH_CLEAR_LINES = 10  # with more rows, names that kept off every line would find no room


def legend_keys(scene: Scene, marker_size: float) -> tuple[list[Key], list[Key]]:
    """Those of the clusters, and the rest."""
    theme = scene.theme
    keys = {label: Key(one_line(name), point_marker(scene.palette, label, 10)) for label, name in scene.legend.items()}
    heading = [Key(tr("{name}:", name=one_line(scene.colouring.column.name)))] if scene.colouring else []
    others = [key for label, key in keys.items() if label < 0]
    if scene.centres is not None:
        others.append(Key(scene.centre_name, badge(theme, 6, QColor(theme.line))))
    if scene.changed is not None and marker_size >= SMALLEST_RINGED:
        others.append(Key(tr("Changed cluster"), point_marker(theme, UNASSIGNED, 6, Emphasis.CHANGED)))
    elif scene.changed is not None:
        others.append(Key(tr("Paler: changed cluster") if theme.dark else tr("Darker: changed cluster")))
    keyed = {str(shape.legend): shape for shape in scene.shapes if shape.legend}
    others += [Key(one_line(name, 60), shape_key(theme, shape)) for name, shape in keyed.items()]
    if undrawn := scene.plane.undrawn:
        others.append(Key(tr("{n:,} {n:row lacks|rows lack} a value on these axes", n=undrawn)))
    if scene.plane.caption:
        others.append(Key(scene.plane.caption))
    return [*heading, *(key for label, key in keys.items() if label >= 0)], others


def captions(plot: Plot, scene: Scene, layer: Layer, centres: Floats | None) -> list[Captions]:
    """Each beside its point, where it covers no point, centre or other caption. Zooming in makes room for more."""
    table, theme, font = scene.plane.table, scene.theme, plot.plot_font
    if layer.image is not None or layer.points.x is not scene.plane.x.values:
        return []
    wanted = []
    if np.count_nonzero(layer.copies > 1) <= _MOST_COUNTS:
        piles = zip(layer.rows.tolist(), layer.copies.tolist(), strict=True)
        wanted += [(row, f"×{count:,}", theme.muted) for row, count in piles if count > 1]
    named = table.name_column is not None or len(table) <= _MOST_ROW_NUMBERS
    if "names" in scene.options and named and layer.count <= _MOST_NAMES:
        rows = sorted(layer.points.in_view(layer.camera).tolist(), key=lambda row: not scene.selected[row])
        wanted += [(row, one_line(_name(scene.plane, row)), theme.text) for row in rows]
    if not wanted:
        return []
    room, reach = Room(plot.area), layer.size * plot.magnification / 2
    reach *= _WIDENED if any(map(widens_points, scene.shapes)) else 1
    room.keep_clear(plot.pixels(scene.plane.at(layer.rows)), reach)
    for ends in _joining_lines(scene, centres) if len(table) <= _MOST_WITH_CLEAR_LINES else ():
        room.keep_line_clear(QLineF(*plot.pixels(ends).ravel().tolist()))
    if scene.plane.y.choice == LINE:
        room.keep_line_clear(QLineF(*(layer.camera.pixel(x, 0) for x in layer.camera.bounds[0])))
    disc = 0.0 if centres is None else centre_radius(len(centres)) * plot.magnification
    if centres is not None:
        room.keep_clear(plot.pixels(centres), disc)
    written: list[Caption] = []
    places = plot.pixels(scene.plane.at(np.array([row for row, _, _ in wanted])))
    for (row, text, colour), (x, y) in zip(wanted, places.tolist(), strict=True):
        gaps = reach + 3 + 4 * scene.selected[row], max(reach + 4, disc) + 5
        written += room.write(QPointF(x, y), text, font, colour, gaps)
    return [Captions(written, font)]


def _name(plane: Plane, row: int) -> str:
    """On a number line a row's number would be taken for its value."""
    if plane.y.choice == LINE and plane.table.name_column is None:
        return number(plane.x.in_units(plane.x.values[row]))
    return plane.table.row_name(row)


def _joining_lines(scene: Scene, centres: Floats | None) -> list[Floats]:
    """The method's own, and those from the points to their centres."""
    project = scene.projection
    ends = [(project(s.start), project(s.end)) for s in scene.shapes if project and isinstance(s, Segments)]
    if centres is not None and "lines" in scene.options:
        rows = np.flatnonzero((scene.labels >= 0) & (scene.labels < len(centres)))
        ends.append((scene.plane.at(rows), centres[scene.labels[rows]]))
    return [line for pair in ends for line in np.stack(pair, axis=1) if np.isfinite(line).all()]
