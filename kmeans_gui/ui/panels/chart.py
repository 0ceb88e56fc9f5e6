"""Draws a method's `Chart`, with its cut to drag."""

from collections.abc import Iterator

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.engine.picture import Chart, Cut, Series
from kmeans_gui.text import InputError, number, tr
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.panels.small_plot import SmallPlot, in_short_units
from kmeans_gui.ui.work.controller import Controller

_MOST_DOTS = 60
_MOST_WIDE_BARS = 400
_MOST_BOLD_SEGMENTS = 160


class ChartView(SmallPlot):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.state, tr("Chart of the step"))
        self._controller = controller
        self._cut: Cut | None = None
        self._axis_names = ("", "")
        self._curves: list[pg.PlotDataItem] = []  # kept from step to step, as making them is slow
        self._marks: list[pg.GraphicsObject] = []
        self.cut_line = pg.InfiniteLine(angle=0, movable=True)
        self.cut_line.setCursor(Qt.CursorShape.SizeVerCursor)
        self.cut_line.sigPositionChangeFinished.connect(self._cut_moved)
        self.addItem(self.cut_line)

    def draw(self, chart: Chart) -> None:
        theme = self._controller.state.theme
        heights = np.concatenate([np.zeros(0), *(series.y for series in chart.series)])
        y_name, unit = in_short_units(str(chart.y_label), np.abs(heights[np.isfinite(heights)]).max(initial=0))
        if (names := (str(chart.x_label), y_name)) != self._axis_names:
            self._axis_names = names
            self.name_axes(*names)
            self.getAxis("left").setScale(1 / unit)
        self.setFixedHeight(230 if chart.cut else 180)
        self.setAccessibleDescription(str(chart.y_label))
        self._draw_lines([series for series in chart.series if series.kind == "line"])
        for mark in self._marks:
            self.removeItem(mark)
        self._marks = [mark for series in chart.series if series.kind != "line" for mark in self._in_colours(series)]
        for mark in self._marks:
            self.addItem(mark)
        self.getAxis("bottom").setTicks(self._ticks(chart))
        self._cut = chart.cut
        self.setToolTip(tooltip(tr("Drag the dashed line to move the cut.")) if chart.cut else "")
        self.cut_line.setVisible(chart.cut is not None)
        if chart.cut:
            self.cut_line.setPen(self.pen(theme.error, 2, dashed=True))
            self.cut_line.setHoverPen(self.pen(theme.error, 3))
            self.cut_line.setValue(chart.cut.level)
        self.plotItem.autoRange()
        if chart.x_names:
            self.setXRange(0.5, len(chart.x_names) + 0.5, padding=0)
        if len(heights) and heights[0] and (heights == heights[0]).all():  # one level has no range of its own
            self.setYRange(0, 1.2 * heights[0])

    def _draw_lines(self, lines: list[Series]) -> None:
        accent = self._controller.state.theme.accent
        while len(self._curves) > len(lines):
            self.removeItem(self._curves.pop())
        while len(self._curves) < len(lines):
            self._curves.append(self.plot(antialias=True, connect="finite", symbolSize=6, symbolPen=None))
        for curve, line in zip(self._curves, lines, strict=True):
            few = len(line.x) <= _MOST_DOTS
            pen = self.pen(accent, 2) if len(line.x) <= _MOST_WIDE_BARS else pg.mkPen(accent)
            curve.setData(line.x, line.y, pen=pen, symbol="o" if few else None, symbolBrush=pg.mkBrush(accent))

    def _in_colours(self, series: Series) -> Iterator[pg.GraphicsObject]:
        theme = self._controller.state.theme
        x, y = series.x, series.y
        count = len(x) if series.kind == "bars" else len(x) // 2
        clusters = np.full(count, NOISE) if series.clusters is None else series.clusters
        shades = np.where(clusters < 0, NOISE, clusters % len(theme.clusters))
        for shade in np.unique(shades).tolist():
            colour = theme.accent if series.clusters is None and series.kind == "bars" else theme.colour(shade)
            mine = shades == shade
            if series.kind == "bars" and count <= _MOST_WIDE_BARS:
                width = (np.ptp(x) / (count - 1) if count > 1 else 1) * (0.8 if count <= _MOST_DOTS else 1)
                yield pg.BarGraphItem(x=x[mine], height=y[mine], width=width, brush=colour, pen=pg.mkPen(None))
                continue
            if series.kind == "bars":
                ends = np.repeat(x[mine], 2), np.column_stack([np.zeros(mine.sum()), y[mine]]).ravel()
            else:
                ends = x.reshape(-1, 2)[mine].ravel(), y.reshape(-1, 2)[mine].ravel()
            pen = self.pen(colour, 2) if count <= _MOST_BOLD_SEGMENTS else pg.mkPen(colour)
            yield pg.PlotCurveItem(*ends, connect="pairs", pen=pen)

    def _ticks(self, chart: Chart) -> list[list[tuple[float, str]]] | None:
        if chart.x_names:
            room = (self.parentWidget() or self).width() * 3 // 4 // len(chart.x_names) - 6
            names = [self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideLeft, room) for name in chart.x_names]
            return [list(enumerate(names, 1))]
        if all(series.kind == "segments" for series in chart.series):  # a branch's place along the axis means nothing
            return [[]]
        values = np.unique(np.concatenate([np.zeros(0), *(series.x for series in chart.series)]))
        if len(values) and np.ptp(values) <= 12 and not (values % 0.5).any():  # there is no iteration 1.5
            return [[(value, number(value)) for value in np.unique(values // 1).tolist()]]
        return None

    def _cut_moved(self) -> None:
        if self._cut is None or (setting := self._controller.method.setting(self._cut.setting)) is None:
            return
        try:
            level = setting.parse(f"{self.cut_line.value():.4g}")
        except InputError:
            self.cut_line.setValue(self._cut.level)
        else:
            self._controller.set({setting.name: level})
            self._controller.run()
