"""Centres, with their regions, their trails and the lines from their points. `centres` are where they are drawn."""

from collections.abc import Iterator

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.ui.basics.symbols import Marker, ink_on, look, mixed, see_through
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.plane import ROW
from kmeans_gui.ui.plots.scatter.regions import region_outlines
from kmeans_gui.ui.plots.scatter.scene import Scene
from kmeans_gui.ui.plots.series import by_cluster

_MOST_REGIONS = 300
_MOST_JOINED_ROWS = 300
_SMALLEST_NUMBERED = 8
_LEAST_LEG = 7  # pixels between two stops of a trail


def centre_radius(count: int) -> float:
    return 12 if count <= 12 else 9.5 if count <= 50 else 5 if count <= 200 else 3.5


def badge(theme: Theme, radius: float, colour: QColor, number: int = 0) -> Marker:
    halo = look("o", 2 * radius + 4, see_through(theme.base, 0.9))
    disc = look("o", 2 * radius - 1, colour, theme.text, 2 if radius > 10 else 1.5)
    return (
        (halo, disc, look(str(number), 1.15 * radius, ink_on(colour))) if radius >= _SMALLEST_NUMBERED else (halo, disc)
    )


def regions(plot: Plot, scene: Scene, centres: Floats) -> Iterator[QGraphicsItem]:
    if not (scene.projection and 1 < len(centres) <= _MOST_REGIONS):
        return
    theme, camera = scene.theme, Camera.of(plot)
    outlines = region_outlines(scene.projection, centres, camera.bounds_of(camera.rect.adjusted(-2, -2, 2, 2)))
    for label, outline in outlines.items():
        region = QGraphicsPathItem(pg.arrayToQPath(*plot.placed(outline).T))
        region.setPen(plot.pen(mixed(theme.line, theme.muted, 0.3)))
        region.setBrush(see_through(theme.colour(label), 0.12 if theme.dark else 0.09))
        yield region


def lines_to_centres(plot: Plot, scene: Scene, centres: Floats) -> Iterator[QGraphicsItem]:
    if len(scene.labels) > _MOST_JOINED_ROWS:
        return
    rows = np.flatnonzero((scene.labels >= 0) & (scene.labels < len(centres)))
    ends = np.stack([scene.plane.at(rows), centres[scene.labels[rows]]], axis=1)
    if ROW in scene.plane.choices:
        flat = scene.plane.choices.index(ROW)
        ends[:, 1, flat] = ends[:, 0, flat]
    for label, mine in by_cluster(scene.theme, scene.labels[rows]):
        yield plot.lines(ends[mine], plot.pen(see_through(scene.theme.colour(label), 0.55 if len(rows) <= 60 else 0.3)))


def trails(plot: Plot, scene: Scene, centres: Floats) -> Iterator[QGraphicsItem]:
    if not scene.trails:
        return
    theme, paths = scene.theme, np.stack([*scene.trails, centres], axis=1)
    legs, width = np.stack([paths[:, :-1], paths[:, 1:]], axis=2), 2 if len(centres) <= 12 else 1.2
    yield plot.lines(legs, plot.pen(see_through(theme.base, 0.7), width + 2))
    stops, shades = [], np.zeros(len(centres), int)
    for shade, (label, mine) in enumerate(by_cluster(theme, np.arange(len(centres)))):
        colour, shades[mine] = mixed(theme.colour(label), theme.text, 0.45), shade
        stops.append((look("o", 3 * width, theme.base, colour, 0.75 * width),))
        yield plot.lines(legs[mine], plot.pen(colour, width))
    # A dot for each stop, unless the next is so near that they would only smudge.
    apart = np.linalg.norm(np.diff(plot.pixels(paths), axis=1), axis=2) > _LEAST_LEG
    yield plot.spots(paths[:, :-1][apart], stops, shades[np.nonzero(apart)[0]])


def badges(plot: Plot, scene: Scene, centres: Floats) -> Iterator[QGraphicsItem]:
    theme, radius = scene.theme, centre_radius(len(centres))
    if scene.projection and (flat := scene.projection.flat_axis) is not None:
        ends = np.stack([centres, centres], axis=1)
        ends[:, :, flat] = Camera.of(plot).bounds[flat]
        for label, mine in by_cluster(theme, np.arange(len(centres))):
            yield plot.lines(ends[mine], plot.pen(theme.colour(label), 1.5, dashed=True))
    yield plot.spots(centres, [badge(theme, radius, theme.colour(label), label + 1) for label in range(len(centres))])
