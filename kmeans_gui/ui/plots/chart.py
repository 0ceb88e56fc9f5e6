"""Shows any `Chart`."""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.picture import Chart, Cut, Heat, Names, Series
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.symbols import look
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.plots.base import Pair, Plot
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.legend import Key
from kmeans_gui.ui.plots.series import Drawing, colour_of, corners, keys, turned

_SERIES, _CUTS = 0, 1
_MARGIN = 0.07


class ChartPlot(Plot):
    drawn = Signal()
    cut_moved = Signal(str, float)  # the cut's setting, and the level that it was dragged to

    clearance = 0.0  # pixels that are kept free above and below the values

    def __init__(self, chart: Chart | None = None) -> None:
        super().__init__()
        self.chart = chart
        self.places: list[Floats] = []  # where the values of each series are drawn, across and up
        self.cut_lines: list[pg.InfiniteLine] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def draw(self, chart: Chart) -> None:
        self.chart = chart
        self.setAccessibleDescription(str(chart.title or chart.y_label))
        movable = any(cut.setting for cut in chart.cuts)
        self.setToolTip(tooltip(tr("Drag the dashed line to move the cut.")) if movable else "")
        self.redraw()
        self.drawn.emit()

    def figure(self) -> Callable[[], Plot]:
        return partial(ChartPlot, self.chart)

    def redraw(self) -> None:
        if (chart := self.chart) is None or not self.isVisible():
            self.setBackground(self.theme.base)
            return
        self._frame(chart)
        self.legend.title = one_line(chart.title, 200)
        self.legend.keys = [key for series in chart.series for key in keys(self.theme, series)]
        self.legend.notes = [self._cut_key(cut) for cut in chart.cuts if cut.name]
        self.arrange()
        if (share := self.clearance / max(self.area.height() - 2 * self.clearance, 2 * self.clearance, 1)) > _MARGIN:
            self._frame(chart, share)
            self.arrange()
        drawing = Drawing(self, chart)
        self.places, self.cut_lines = drawing.places, [self._cut_line(chart, cut) for cut in chart.cuts]
        self.put(_SERIES, drawing.items)
        self.put(_CUTS, self.cut_lines)
        self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if any(line.movable for line in self.cut_lines):
            self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # so that the panel scrolls

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QWidget.keyPressEvent(self, event)

    def _frame(self, chart: Chart, least_y_margin: float = 0) -> None:
        plain = [series for series in chart.series if isinstance(series, Series)]
        heat = any(isinstance(series, Heat) for series in chart.series)
        x, y = (np.concatenate([[], *(corners(series)[axis] for series in chart.series)]) for axis in (0, 1))
        x, y = (np.r_[v, [cut.level for cut in chart.cuts if cut.axis == name]] for v, name in ((x, "x"), (y, "y")))
        x_axis, y_axis = self.axes[::-1] if chart.sideways else self.axes
        x_axis.title, y_axis.title = str(chart.x_label), str(chart.y_label)
        x_axis.names, y_axis.names = _placed(chart.x_names), _placed(chart.y_names)
        if not chart.x_names and {series.kind for series in plain} == {"segments"}:
            x_axis.names = {}  # a branch's place along the axis means nothing
        x_axis.whole = heat or (not any((series.x % 0.5 > 0).any() for series in plain) and np.ptp(np.r_[x, 0]) >= 1)
        y_axis.whole = not any((series.y % 1 > 0).any() for series in plain)
        x_axis.powers, y_axis.powers = False, chart.log_y
        y_range = chart.y_range
        if chart.log_y:
            y, y_range = np.log10(y[y > 0]), y_range and (np.log10(y_range[0]), np.log10(y_range[1]))
        if x_axis.names and not isinstance(chart.x_names, Mapping):
            x = np.r_[x, 0.5, len(x_axis.names) + 0.5]
        margin = 0 if heat else _MARGIN * (2 if any(series.labels for series in plain) else 1)
        grounded = any(series.kind in ("bars", "segments") for series in plain)
        x_range = chart.x_range or _around(x, 0 if x_axis.names else margin / (2 - chart.equal), False)
        y_range = y_range or _around(y, max(margin, least_y_margin), grounded)
        self.box.invertY(chart.sideways or heat)
        for axis in self.axes:
            axis.setGrid(255 if axis.names is None and not heat and (axis is y_axis or not grounded) else False)
        self.show_range((y_range, x_range) if chart.sideways else (x_range, y_range), chart.equal)

    def _cut_key(self, cut: Cut) -> Key:
        sample = look("dashes" if cut.dashed else "line", 11, colour_of(self.theme, cut.colour))
        return Key(one_line(cut.name, 40), (sample,))

    def _cut_line(self, chart: Chart, cut: Cut) -> pg.InfiniteLine:
        along = int((cut.axis == "y") != chart.sideways)  # the screen's axis on which the level lies
        level = self.placed(turned(chart, np.array([cut.level]), cut.level))[0, along]
        colour = colour_of(self.theme, cut.colour)
        line = pg.InfiniteLine(level, 0 if along else 90, self.pen(colour, 2, cut.dashed), movable=bool(cut.setting))
        if cut.setting:
            line.setHoverPen(self.pen(colour, 3))
            line.setCursor(Qt.CursorShape.SizeVerCursor if along else Qt.CursorShape.SizeHorCursor)
            # Queued, as the answer is a new chart, and the line is still handling its drag.
            line.sigPositionChangeFinished.connect(self._cut_dropped, Qt.ConnectionType.QueuedConnection)
        return line

    def _cut_dropped(self, line: pg.InfiniteLine) -> None:
        if self.chart and line in self.cut_lines:
            axis = self.axes[line.angle == 0]
            level = axis.origin + line.value() * axis.unit
            setting = self.chart.cuts[self.cut_lines.index(line)].setting
            self.cut_moved.emit(setting, 10**level if axis.powers else level)


def _placed(names: Names | None) -> dict[float, str] | None:
    if isinstance(names, Mapping):
        return {at: str(name) for at, name in names.items()}
    return {at: str(name) for at, name in enumerate(names, 1)} if names else None


def _around(values: Floats, margin: float, grounded: bool) -> Pair:
    """A range that holds them. A `grounded` one has no margin below zero."""
    values = values[np.isfinite(values)]
    low, high = (float(values.min()), float(values.max())) if len(values) else (0, 1)
    spare = margin * (high - low) if high - low > 1e-12 * abs(high) else 0.2 * abs(high) or 1
    return low - spare * (0.01 if grounded and low == 0 else 1), high + spare
