"""The base of every chart: a themed pyqtgraph plot, and its items made from values."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QGraphicsItem

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.ui.basics.symbols import REACH, Look, Marker, outline
from kmeans_gui.ui.basics.theme import LIGHT, Theme
from kmeans_gui.ui.plots.axis import Axis
from kmeans_gui.ui.plots.faults import called_by_qt
from kmeans_gui.ui.plots.legend import Legend

Pair = tuple[float, float]
Bounds = tuple[Pair, Pair]  # the lowest and highest value along each axis

TEXT_PIXELS = 13  # the size of text that sizes of markers are meant for

_RIGHT_MARGIN = 22  # holds the menu's button, and half of the last tick's label


class Plot(pg.PlotWidget):
    """A subclass says what it shows in `redraw`, which is called whenever the size, the font or the theme changes."""

    _made = False

    def __init__(self, theme: Theme = LIGHT) -> None:
        across, up = Axis("bottom"), Axis("left")
        super().__init__(enableMenu=False, axisItems={"bottom": across, "left": up})
        self.axes = across, up
        self.box: pg.ViewBox = self.plotItem.getViewBox()
        self.legend = Legend(self.plotItem)
        self.theme = theme
        self.boldness = 1.0
        self.sharpness: float | None = None  # of a picture that it is drawn for; None on a screen
        self._layers: dict[int, list[QGraphicsItem]] = {}
        self._style: object = None
        self._framed = True
        self.arranging = False
        for unused in ("top", "right"):
            self.plotItem.getAxis(unused).unlinkFromView()
        self.box.disableAutoRange()
        self.box.setMouseEnabled(False, False)
        self.hideButtons()
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)  # or each change would paint thrice
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.scene().setItemIndexMethod(self.scene().ItemIndexMethod.NoIndex)
        self.setAcceptDrops(False)  # a dropped file is the window's
        self.viewport().setAcceptDrops(False)
        self._made = True

    def redraw(self) -> None:
        raise NotImplementedError

    def figure(self) -> "Callable[[], Plot]":
        """Makes a plot of what this one shows now, on white, and with nothing that is only for the pointer."""
        raise NotImplementedError

    def slow_part(self, embed: Callable[[QImage], QImage]) -> Callable[[], Any]:
        """Makes, on any thread, what `redraw` left out of a picture. A large image in it goes through `embed`."""
        return lambda: None

    def add_slow_part(self, part: Any) -> None:
        pass

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.redraw()

    @property
    def magnification(self) -> float:
        """Of markers and lines, which grow with the text."""
        return self.boldness * max(1.0, float(self.fontInfo().pixelSize()) / TEXT_PIXELS)

    @property
    def ratio(self) -> float:
        return self.sharpness or float(self.devicePixelRatioF())

    @property
    def plot_font(self) -> QFont:
        """Larger on a large plot, which is likely to be on a projector."""
        font: QFont = self.font()
        pixels, growth = self.fontInfo().pixelSize(), min(1.5, min(self.width(), self.height()) / 620)
        font.setPixelSize(max(pixels, round(min(pixels, TEXT_PIXELS) * growth)))
        return font

    @property
    def area(self) -> QRectF:
        """The view box, in the widget's pixels."""
        return QRectF(self.box.geometry())

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self._follow_widget()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_widget()

    def event(self, event: QEvent) -> bool:
        handled = bool(super().event(event))
        if event.type() in _RESTYLING:
            self._follow_widget()
        return handled

    @called_by_qt(None)
    def _follow_widget(self) -> None:
        if self._made and not self.closed and self.sharpness is None:  # a picture is drawn once, by its maker
            self.redraw()

    # The frame

    def show_range(self, bounds: Bounds, equal: bool = False) -> None:
        for axis, ends in zip(self.axes, bounds, strict=True):
            axis.anchor(*ends)
        (left, bottom), (right, top) = self.placed(np.array(bounds).T).tolist()
        self.arranging = True
        self.box.setAspectLocked(equal, self.axes[0].unit / self.axes[1].unit)
        self.box.setRange(xRange=(left, right), yRange=(bottom, top), padding=0)
        self.arranging = False

    def hide_frame(self) -> None:
        self._framed = False
        self.plotItem.showAxes(False)

    def arrange(self, legend_lines: int = 0) -> None:
        """Label the axes, and give them and the legend their room, which is at least `legend_lines`."""
        font, theme = self.plot_font, self.theme
        if self._style != (style := (theme, font, self.ratio)):
            self._style = style
            self.setBackground(theme.base)
            for axis in self.axes:
                axis.restyle(theme, font, self.ratio)
        self.arranging = True
        for _ in range(3 * self._framed):  # each takes room from the others
            before = self.area
            left = 4 if self.legend.title else min(before.left(), self.width() / 6)
            height = self.legend.arrange(theme, font, self.width() - left - _RIGHT_MARGIN, max(2, legend_lines))
            top = round(max(height, legend_lines * self.legend.line_height, font.pixelSize() / 3)) + 5
            self.legend.setPos(left, top - height - 3)
            self.plotItem.layout.setContentsMargins(4, top, _RIGHT_MARGIN, 3)
            self.axes[0].relabel(max(1.0, before.width()), self.height())
            self.axes[1].relabel(max(1.0, before.height()), self.width())
            self.plotItem.layout.activate()
            if self.area == before:
                break
        self.plotItem.layout.activate()
        if self.sharpness:
            self._count_in_pixels()
        self.box.updateMatrix()
        self.arranging = False

    def _count_in_pixels(self) -> None:
        """Office programs scale an SVG file's strokes with its coordinates, so those must need no scaling."""
        lengths = max(1.0, self.area.width()), max(1.0, self.area.height())
        for axis, (low, high), length in zip(self.axes, self.box.viewRange(), lengths, strict=True):
            axis.origin, axis.unit = axis.origin + low * axis.unit, (high - low) * axis.unit / length
        self.box.setAspectLocked(False)
        self.box.setRange(xRange=(0, lengths[0]), yRange=(0, lengths[1]), padding=0)
        for axis in self.axes:
            axis.place_ticks()

    # Items. `xy` is an array of values whose last axis is x and y.

    def placed(self, xy: Floats | Pair) -> Floats:
        """In the view box's coordinates."""
        across, up = self.axes
        at: Floats = (np.asarray(xy, float) - (across.origin, up.origin)) / (across.unit, up.unit)
        return at

    def pixels(self, xy: Floats) -> Floats:
        to = self.box.childGroup.sceneTransform()
        at: Floats = self.placed(xy) * (to.m11(), to.m22()) + (to.dx(), to.dy())
        return at

    def put(self, layer: int, items: Iterable[QGraphicsItem]) -> None:
        """In place of that layer's last items. Higher layers lie on top."""
        new = list(items)
        for item in self._layers.get(layer, ()):
            self.box.removeItem(item)
        self._layers[layer] = new
        for item in new:
            item.setZValue(layer)
            self.box.addItem(item, ignoreBounds=True)

    def pen(self, colour: QColor | str, width: float = 1, dashed: bool = False) -> QPen:
        """pyqtgraph counts a width in the device's own pixels, which on a dense one are half the size."""
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        made: QPen = pg.mkPen(colour, width=width * self.magnification * self.ratio, style=style)
        made.setCapStyle(Qt.PenCapStyle.FlatCap)
        made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return made

    def lines(self, xy: Floats, pen: QPen, connect: str = "pairs") -> pg.PlotCurveItem:
        """Between values 0-1, 2-3 and so on, or through all that are "finite"."""
        curve = pg.PlotCurveItem(*self.placed(xy).reshape(-1, 2).T, pen=pen, connect=connect, antialias=True)
        if connect == "pairs":
            curve.setSegmentedLineMode("on")  # Qt strokes one path of many pieces very slowly
        return curve

    def spots(self, xy: Floats, markers: Sequence[Marker], which: Ints | None = None) -> pg.ScatterPlotItem:
        """At each place the marker of the same index, or of the index in `which`."""
        which = np.arange(len(xy)) if which is None else which
        depths = np.array([len(marker) for marker in markers], int)
        styles = np.empty((depths.sum(), 4), object)
        for row, layer in enumerate(layer for marker in markers for layer in marker):
            styles[row] = _spot_style(layer, self.magnification, None if self.sharpness else self.ratio)
        # A marker's layers follow one another, so that a later marker covers all of an earlier one.
        counts = depths[which]
        layers = np.repeat(np.cumsum(depths)[which] - np.cumsum(counts), counts) + np.arange(counts.sum())
        symbol, size, pen, brush = styles[layers].T
        x, y = np.repeat(self.placed(xy).reshape(-1, 2), counts, axis=0).T
        item = pg.ScatterPlotItem(antialias=True, useCache=self.sharpness != 1)  # a drawing has shapes, not stamps
        item.fragmentAtlas.setDevicePixelRatio(self.ratio)
        if len(x):
            item.setData(x, y, symbol=symbol, size=size.astype(float), pen=pen, brush=brush)
        return item


_RESTYLING = QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange


@lru_cache(4096)
def _spot_style(layer: Look, magnification: float, ratio: float | None) -> tuple[QPainterPath, float, QPen, QBrush]:
    """pyqtgraph wants a symbol within the unit square, and knows a style again by its objects.

    Without a screen's `ratio`, the edge's width is in the symbol's own units, as a file needs it.
    """
    shrunk = QTransform.fromScale(0.5 / REACH, 0.5 / REACH).map(outline(layer.symbol))
    size, edge = 2 * REACH * layer.size * magnification, QColor.fromRgba(layer.edge)
    pen = (
        pg.mkPen(edge, width=layer.width * (ratio or 1 / size), cosmetic=bool(ratio)) if layer.edge else pg.mkPen(None)
    )
    return shrunk, size, pen, pg.mkBrush(QColor.fromRgba(layer.fill) if layer.fill else None)
