"""A method's own picture: the markers, segments, boxes and ellipses of `engine.picture`, projected onto the plane."""

from collections.abc import Iterator

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from kmeans_gui.engine.arrays import UNASSIGNED, Floats, Ints
from kmeans_gui.engine.picture import Blends, Boxes, Ellipses, Markers, Segments, Shape
from kmeans_gui.ui.basics.symbols import Marker, halo, look, mixed, see_through
from kmeans_gui.ui.basics.theme import Theme, symbol
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.projection import Projection
from kmeans_gui.ui.plots.series import bars, by_cluster

_FRAMES = {"square": "s", "diamond": "d", "triangle": "t1"}  # outlines round a point
_SOLIDS = {"cross": "x", "star": "star", "gem": "d"}
_TINTS = 8  # levels of each colour in a blend
_MANY = 150
_SHADES = 24
_NEUTRAL_FILL = "#8a6fe8"  # not grey, which would swallow the points that are not yet assigned


def count_of(shape: Shape) -> int:
    return len(shape.start if isinstance(shape, Segments) else shape.low if isinstance(shape, Boxes) else shape.at)


def widens_points(shape: Shape) -> bool:
    """Whether it reaches beyond the rows that it marks, so that their names must stand further off."""
    return isinstance(shape, Markers) and shape.symbol in (*_FRAMES, "cross", "star")


def lies_on_top(shape: Shape) -> bool:
    """Whether it is drawn over the points."""
    if isinstance(shape, Segments):
        return shape.strong or shape.bold
    return isinstance(shape, Markers | Blends) or (isinstance(shape, Ellipses) and len(shape.at) <= _MANY)


def shape_items(
    plot: Plot, theme: Theme, shape: Shape, projection: Projection, point_size: float
) -> Iterator[QGraphicsItem]:
    count = count_of(shape)
    groups = list(by_cluster(theme, np.full(count, -1) if shape.clusters is None else shape.clusters))
    if isinstance(shape, Blends):
        yield _blends(plot, theme, shape, projection(shape.at), point_size)
    elif isinstance(shape, Markers):
        at = projection(shape.at)
        for label, mine in groups:
            yield plot.spots(at[mine], [_marker(theme, shape, label, point_size)], 0 * mine)
    elif isinstance(shape, Segments):
        ends = np.stack([projection(shape.start), projection(shape.end)], axis=1)
        for label, mine in groups:
            yield plot.lines(ends[mine], plot.pen(*_stroke(theme, shape, label)))
    elif isinstance(shape, Boxes):
        yield from _boxes(plot, theme, shape, projection, groups)
    else:
        yield from _ellipses(plot, theme, _outlines(shape, projection, Camera.of(plot)), groups)


def shape_key(theme: Theme, shape: Shape) -> Marker:
    """A small sample for the legend, in the shape's colour if it has just one."""
    labels = [] if shape.clusters is None else np.unique(shape.clusters).tolist()
    label = labels[0] if len(labels) == 1 else -1
    if isinstance(shape, Markers):
        return _marker_key(theme, shape, label)
    if isinstance(shape, Blends):
        return (look("o", 11, mixed(theme.colour(0), theme.colour(1), 0.5)),)
    if isinstance(shape, Segments):
        return (look("line", 11, _stroke(theme, shape, label)[0]),)
    filled = isinstance(shape, Boxes) and shape.shade is not None
    colour = _colour(theme, label, filled)
    return (look("s" if isinstance(shape, Boxes) else "o", 12, see_through(colour, 0.3 * filled), colour, 1.2),)


def _colour(theme: Theme, label: int, filled: bool = False) -> QColor:
    return theme.colour(label) if label >= 0 else QColor(_NEUTRAL_FILL if filled else theme.muted)


def _marker(theme: Theme, shape: Markers, label: int, point: float) -> Marker:
    """In proportion to the points, which have the size `point`."""
    name, colour = shape.symbol, theme.colour(label) if label >= 0 else QColor(theme.text)
    if name == "halo":
        return (halo(colour, point),)
    if name == "pointer":
        return (look(name, 2 * point + 14, theme.text, theme.base),)
    if name in ("hollow", "pip"):
        return (look("o", max(0.45 * point, 2), theme.base if name == "hollow" else colour),)
    if name == "dot":
        return (look("o", 8 if count_of(shape) <= _MANY else 4, colour, theme.text if label >= 0 else theme.base),)
    if name in _FRAMES:
        return (look(_FRAMES[name], 1.5 * point + 4, "", mixed(colour, theme.text, 0.6), 1.4 if point > 6 else 0.7),)
    size = 21 if count_of(shape) <= 4 else 14 if count_of(shape) <= _MANY else 8
    filling = mixed(colour, theme.text, 0.35) if name == "gem" else colour
    return look(_SOLIDS[name], size, "", theme.base, 4), look(_SOLIDS[name], size, filling, theme.text)


def _marker_key(theme: Theme, shape: Markers, label: int) -> Marker:
    if shape.symbol == "pointer":
        return (look("t", 10, theme.text),)
    if shape.symbol in _SOLIDS:
        return (look(_SOLIDS[shape.symbol], 12, theme.colour(label) if label >= 0 else theme.text),)
    if shape.symbol == "dot":
        return (look("o", 7, theme.text),)
    point = 11 if shape.symbol in ("hollow", "pip") else 5
    return look("o", point, theme.colour(UNASSIGNED)), *_marker(theme, shape, label, point)


def _blends(plot: Plot, theme: Theme, shape: Blends, at: Floats, size: float) -> pg.ScatterPlotItem:
    """Each row's own colour, mixed with that of its runner-up."""
    rows, others = np.arange(len(at)), shape.shares.copy()
    others[rows, shape.clusters] = -1
    second = others.argmax(axis=1)
    tints = np.round(_TINTS * others[rows, second] / (others[rows, second] + shape.shares[rows, shape.clusters]))
    kinds, which = np.unique(np.column_stack([shape.clusters, second, tints.astype(int)]), axis=0, return_inverse=True)
    markers = [
        (look(symbol(own), size, mixed(theme.colour(own), theme.colour(other), tint / _TINTS)),)
        for own, other, tint in kinds.tolist()
    ]
    return plot.spots(at, markers, which)


def _stroke(theme: Theme, shape: Segments, label: int) -> tuple[QColor, float]:
    few = len(shape.start) <= _MANY  # Qt draws a line of one pixel many times faster than a wider one
    if shape.strong:
        colour = mixed(theme.colour(label), theme.text, 0.3) if label >= 0 else QColor(theme.text)
        return colour, 2.5 if len(shape.start) <= 20 else 1.5 if few else 1
    if shape.bold:
        return see_through(mixed(_colour(theme, label), theme.text, 0.45), 0.7), 1
    return see_through(_colour(theme, label), 0.8 if few else 0.55), 1.4 if few else 1


def _boxes(
    plot: Plot, theme: Theme, shape: Boxes, projection: Projection, groups: list[tuple[int, Ints]]
) -> Iterator[QGraphicsItem]:
    camera, directions = Camera.of(plot), projection.directions
    middle = shape.low / 2 + shape.high / 2
    shadow = (shape.high - shape.low) / 2 @ np.abs(directions).T @ directions
    low, high = projection(middle - shadow), projection(middle + shadow)
    if projection.flat_axis is not None:
        low[:, projection.flat_axis], high[:, projection.flat_axis] = -np.inf, np.inf
    limits = np.array(camera.bounds_of(camera.rect.adjusted(-2, -2, 2, 2))).T
    low, high = np.clip(low, *limits), np.clip(high, *limits)
    sides = ((high - low) * camera.scale).min(axis=1)
    shades = np.full(len(low), -1) if shape.shade is None else np.round(np.clip(shape.shade, 0, 1) * _SHADES)
    for label, mine in groups:
        seen = mine[sides[mine] > 0]
        for shade in np.unique(shades[seen]).tolist():
            colour, alike = _colour(theme, label, shade >= 0), seen[shades[seen] == shade]
            edge = (0.9 if len(low) <= _MANY else 0.45) if shade < 0 else 0.55 * (np.median(sides[alike]) >= 8)
            fill = see_through(colour, 0.5 * max(shade, 0) / _SHADES)
            yield bars(plot.placed(low[alike]), plot.placed(high[alike]), fill, plot.pen(see_through(colour, edge)))


def _outlines(shape: Ellipses, projection: Projection, camera: Camera) -> Floats:
    """Corners round each ellipse's shadow on the plane."""
    directions, spread = projection.directions, np.asarray(shape.spread)
    if spread.ndim == 3:
        shadows = directions @ spread @ directions.T
    else:
        shadows = np.broadcast_to(spread, len(shape.at))[:, None, None] ** 2 * (directions @ directions.T)
    squares, turns = np.linalg.eigh(np.nan_to_num(shadows))
    roots = turns * np.sqrt(np.maximum(squares, 0))[:, None] @ turns.transpose(0, 2, 1)
    angles = np.linspace(0, 2 * np.pi, 97 if len(shape.at) <= _MANY else 17)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    outlines = np.stack([projection(shape.at + roots @ corner @ directions) for corner in circle], axis=1)
    if (flat := projection.flat_axis) is not None:
        outlines[:, :, flat] += circle[:, flat] * np.ptp(camera.bounds[flat]) / 8
    return outlines


def _ellipses(plot: Plot, theme: Theme, outlines: Floats, groups: list[tuple[int, Ints]]) -> Iterator[QGraphicsItem]:
    for label, mine in groups:
        colour = mixed(theme.colour(label), theme.text, 0.2) if label >= 0 else QColor(theme.muted)
        pen = plot.pen(colour, 1.8) if len(outlines) <= 40 else plot.pen(see_through(colour, 0.7))
        if len(outlines) > _MANY:
            yield plot.lines(np.stack([outlines[mine, :-1], outlines[mine, 1:]], axis=2), pen)
            continue
        for outline in outlines[mine]:
            ellipse = QGraphicsPathItem(pg.arrayToQPath(*plot.placed(outline).T))
            ellipse.setPen(pen)
            ellipse.setBrush(see_through(colour, 0.04))
            yield ellipse
