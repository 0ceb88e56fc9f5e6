"""A chart's series as pyqtgraph's items."""

from collections.abc import Iterator

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.picture import Chart, Colour, Heat, Series
from kmeans_gui.text import number
from kmeans_gui.ui.basics.symbols import Marker, ink_on, look, mixed, point_marker
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.captions import Caption, Captions, Room, one_line
from kmeans_gui.ui.plots.faults import called_by_qt
from kmeans_gui.ui.plots.legend import Key

_MOST_DOTTED = 60  # values of a line
_MOST_BOLD = 400  # wide, smooth lines are slow to draw
_MOST_PARTED_BARS = 60
_MOST_LABELS = 200
_PILE = 0.76  # of a lane
_COLD, _HOT = "#2166ac", "#b2182b"
_STRIP = 0.25, 0.45  # where a heat map's clusters are shown, left of its first column


def colour_of(theme: Theme, colour: Colour) -> QColor:
    return QColor(getattr(theme, colour)) if isinstance(colour, str) else theme.colour(colour)


def turned(chart: Chart, x: Floats, y: Floats | float) -> Floats:
    """A chart's x and y, as values across and up."""
    x, y = np.broadcast_arrays(np.asarray(x, float), np.asarray(y, float))
    if chart.log_y:
        y = np.log10(np.where(y > 0, y, np.nan))
    return np.column_stack([y, x] if chart.sideways else [x, y])


def corners(series: Series | Heat) -> tuple[Floats, Floats]:
    """The x and the y that must be in view."""
    if isinstance(series, Heat):
        rows, columns = series.values.shape
        return np.array([0.5 if series.clusters is None else _STRIP[0], columns + 0.5]), np.array([0.5, rows + 0.5])
    x, y = series.x, series.y
    if series.kind == "bars":
        half = _bar_width(series) / 2
        return np.r_[x - half, x + half], np.r_[np.broadcast_to(series.base, len(y)), series.base + y]
    if series.kind == "stack":
        return np.r_[x - 0.5, x + 0.5], np.r_[y, y]
    return (np.r_[x, 0], np.r_[y, 0]) if series.kind == "arrows" else (x, y)


def keys(theme: Theme, series: Series | Heat) -> list[Key]:
    if isinstance(series, Heat):
        reach = _reach(series)
        shares = np.linspace(-1, 1, 5) if (series.values < 0).any() else np.linspace(0, 1, 3)
        scale = [Key(number(s * reach, 2), (look("s", 13, _heat_colour(theme, s), theme.line),)) for s in shares]
        return [Key(one_line(series.name, 60)), *scale] if series.name else scale
    if not series.name:
        return []
    if series.kind in ("dots", "stack") or (series.kind == "line" and isinstance(series.colour, int)):
        return [Key(one_line(series.name, 40), _dot(theme, series.colour, 10))]
    shape = "s" if series.kind == "bars" else "dashes" if series.dashed else "line"
    return [Key(one_line(series.name, 40), (look(shape, 11, colour_of(theme, series.colour)),))]


class Drawing:
    """Makes the items of one chart, for a plot whose frame is in place."""

    def __init__(self, plot: Plot, chart: Chart) -> None:
        self._plot, self._chart, self._theme = plot, chart, plot.theme
        self._captions: list[Caption] = []
        self._room = Room(plot.area)
        self._labelled: list[tuple[Floats, list[str], bool]] = []
        self.places: list[Floats] = []  # of the values of each series, across and up
        self.items: list[QGraphicsItem] = []
        for series in chart.series:
            self.items += self._heat(series) if isinstance(series, Heat) else self._series(series)
        for xy, labels, above in self._labelled:
            for (x, y), text in zip(plot.pixels(xy).tolist(), labels[:_MOST_LABELS], strict=False):
                gaps = [gap * plot.magnification for gap in ((2,) if above else (4.5, 8))]
                self._captions += self._room.write(QPointF(x, y), text, plot.plot_font, plot.theme.text, gaps, above)
        self.items.append(Captions(self._captions, plot.plot_font))

    def _series(self, series: Series) -> Iterator[QGraphicsItem]:
        plot, chart, kind = self._plot, self._chart, series.kind
        xy = turned(chart, series.x, series.y + series.base)
        if kind == "stack":
            xy = self._piled(xy)
        self.places.append(xy)
        self._labelled.append((xy, [one_line(text) for text in series.labels], kind == "bars" and not chart.sideways))
        known = np.isfinite(xy).all(axis=1)
        if kind == "line":
            pen = plot.pen(colour_of(self._theme, series.colour), 2 if len(xy) <= _MOST_BOLD else 1, series.dashed)
            yield plot.lines(xy, pen, "finite")
        if kind in ("dots", "stack") or (kind == "line" and len(xy) <= _MOST_DOTTED and not series.dashed):
            yield self._dots(series, xy[known], None if series.clusters is None else series.clusters[known])
        elif kind == "bars":
            half = _bar_width(series) / 2
            low = plot.placed(turned(chart, series.x - half, series.base))
            high = plot.placed(turned(chart, series.x + half, series.base + series.y))
            for colour, mine in self._by_colour(series, np.flatnonzero(known)):
                yield bars(low[mine], high[mine], colour)
        elif kind in ("segments", "arrows"):
            ends = xy.reshape(-1, 2, 2) if kind == "segments" else self._arrows(xy)
            labelled = any(isinstance(other, Series) and other.labels for other in chart.series)
            if labelled and len(ends) <= _MOST_LABELS:
                for line in ends.reshape(-1, 2, 2):
                    self._room.keep_line_clear(QLineF(*plot.pixels(line).ravel().tolist()))
            width = 2 if len(ends) <= _MOST_BOLD / 2 else 1
            for colour, mine in self._by_colour(series, np.arange(len(ends))):
                yield plot.lines(ends[mine], plot.pen(colour, width, series.dashed))

    def _by_colour(self, series: Series, items: Ints) -> Iterator[tuple[QColor, Ints]]:
        if series.clusters is None:
            unsaid = series.kind == "segments" and series.colour == "accent"
            yield colour_of(self._theme, "muted" if unsaid else series.colour), items
            return
        for colour, mine in by_cluster(self._theme, series.clusters[items]):
            yield self._theme.colour(colour), items[mine]

    def _dots(self, series: Series, xy: Floats, clusters: Ints | None) -> pg.ScatterPlotItem:
        size = 10 if len(xy) == 1 else 8 if len(xy) <= 40 else 6 if len(xy) <= 1000 else 3.5
        at = self._plot.pixels(xy)
        if series.labels or not any(isinstance(each, Series) and each.kind == "arrows" for each in self._chart.series):
            self._room.keep_clear(at[:_MOST_LABELS], size / 2)  # an arrow's name matters more than the dots under it
        labels = np.zeros(len(xy), int) if clusters is None else clusters
        if len(xy) > 1000:  # of the dots on one spot, one is drawn
            drawn = np.unique(np.column_stack([np.round(at / 3), labels]), axis=0, return_index=True)[1]
            xy, labels = xy[drawn], labels[drawn]
        present, which = np.unique(labels, return_inverse=True)
        colours = [series.colour] if clusters is None else present.tolist()
        return self._plot.spots(xy, [_dot(self._theme, colour, size) for colour in colours], which)

    def _pixels_to_a_unit(self) -> Floats:
        plot = self._plot
        spans = np.ptp(plot.box.viewRange(), axis=1) * [axis.unit for axis in plot.axes]
        scale: Floats = np.array([plot.area.width(), plot.area.height()]) / spans
        return scale

    def _piled(self, xy: Floats) -> Floats:
        """Dots that would cover one another lie side by side across their lane, and are counted if they still do."""
        lane, pitch = int(self._chart.sideways), 7 * self._plot.magnification
        scale, piled = self._pixels_to_a_unit(), xy.copy()
        slots = np.column_stack([xy[:, lane], np.round(xy[:, 1 - lane] * scale[1 - lane] / (pitch / 2))])
        _, piles, sizes = np.unique(slots, axis=0, return_inverse=True, return_counts=True)
        for pile in np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes > 1)]:
            dots = np.flatnonzero(piles == pile)
            length = (len(dots) - 1) * pitch / scale[lane]
            piled[dots, lane] += np.linspace(-0.5, 0.5, len(dots)) * min(length, _PILE)
            if length > _PILE:
                self._labelled.append((xy[dots[:1]], [f"{len(dots):,}"], False))
        return piled

    def _arrows(self, tips: Floats) -> Floats:
        """For each, the ends of its shaft and of the two strokes of its head."""
        scale = self._pixels_to_a_unit()
        angles = np.arctan2(*(tips * scale).T[::-1])
        barbs = [tips - 9 * np.column_stack([np.cos(angles + by), np.sin(angles + by)]) / scale for by in (-0.4, 0.4)]
        return np.stack([0 * tips, tips, barbs[0], tips, barbs[1], tips], axis=1)

    def _heat(self, heat: Heat) -> Iterator[QGraphicsItem]:
        plot, (rows, columns) = self._plot, heat.values.shape
        colours = [_heat_colour(self._theme, share) for share in np.linspace(-1, 1, 101)]
        shades = np.round(50 + 50 * np.clip(np.nan_to_num(heat.values / _reach(heat)), -1, 1)).astype(int)
        image = pg.ImageItem(np.array([c.getRgb() for c in colours], np.uint8)[shades], axisOrder="row-major")
        first, last = plot.placed(np.array([(0.5, 0.5), (columns + 0.5, rows + 0.5)]))
        image.setRect(QRectF(*first, *(last - first)))
        yield image
        if heat.clusters is not None:
            for label, mine in by_cluster(self._theme, heat.clusters):
                low, high = (np.column_stack([0 * mine + x, mine + y]) for x, y in zip(_STRIP, (0.5, 1.5), strict=True))
                yield bars(plot.placed(low), plot.placed(high), self._theme.colour(label))
        (width, height), metrics = self._pixels_to_a_unit(), QFontMetricsF(plot.plot_font)
        if height >= metrics.height() and width >= metrics.horizontalAdvance("−0.00 "):
            for row, column in np.argwhere(np.isfinite(heat.values)).tolist():
                x, y = plot.pixels(np.array([column + 1, row + 1]))
                text, ink = number(round(heat.values[row, column], 2), 3), ink_on(colours[shades[row, column]])
                self._captions.append((QRectF(x - width / 2, y - height / 2, width, height), text, ink))


def by_cluster(theme: Theme, clusters: Ints | Labels) -> Iterator[tuple[int, Ints]]:
    """A label for each colour in use, and the items that have it: as few of pyqtgraph's items as there are colours."""
    shades = np.where(clusters < 0, -1, clusters % len(theme.clusters))
    for shade in np.unique(shades).tolist():
        yield shade, np.flatnonzero(shades == shade)


def _dot(theme: Theme, colour: Colour, size: float) -> Marker:
    if isinstance(colour, str):
        return (look("o", size, colour_of(theme, colour), theme.base, 0.5),)
    return point_marker(theme, colour, size + 1)


def bars(low: Floats, high: Floats, colour: QColor, pen: QPen | None = None) -> pg.BarGraphItem:
    return _Bars(x0=low[:, 0], y0=low[:, 1], x1=high[:, 0], y1=high[:, 1], brush=colour, pen=pg.mkPen(pen))


class _Bars(pg.BarGraphItem):
    @called_by_qt(None)
    def paint(self, painter: QPainter, *options: object) -> None:
        painter.setRenderHint(painter.RenderHint.Antialiasing, False)  # or bars that touch would show seams
        super().paint(painter, *options)


def _bar_width(series: Series) -> float:
    gaps = np.diff(np.unique(series.x))
    return series.width or float(gaps.min() if len(gaps) else 1) * (0.8 if len(gaps) < _MOST_PARTED_BARS else 1)


def _reach(heat: Heat) -> float:
    """The value that has the strongest colour; a few outliers don't make all the rest pale."""
    sizes = np.abs(heat.values[np.isfinite(heat.values)])
    return float(np.quantile(sizes, 0.99, method="higher") or 1) if len(sizes) else 1


def _heat_colour(theme: Theme, share: float) -> QColor:
    return mixed(theme.base, _HOT if share > 0 else _COLD, abs(share))
