"""The silhouette plot and the profile plot."""

import math
from collections.abc import Callable, Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from kmeans_gui.engine.analysis.scores import Silhouettes
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.theme import symbol
from kmeans_gui.ui.panels.small_plot import SmallPlot
from kmeans_gui.ui.work.state import State

_MOST_BARS = 600
_MOST_TICKS = 16
_MOST_PROFILES = 30
_LINE = 19  # pixels for each named row


class _RowPlot(SmallPlot):
    """Values across, and named rows down."""

    def __init__(self, state: State, name: str, across: str) -> None:
        super().__init__(state, name)
        self.invertY()
        self.name_axes(across, "")
        self.getAxis("left").showLabel(False)

    def _begin(self, length: float, places: Sequence[float], name: Callable[[int], str], guide: float) -> None:
        self.plotItem.clear()
        self.setFixedHeight(max(170, 60 + _LINE * min(len(places), _MOST_TICKS)))
        self.setYRange(-0.5, length - 0.5, padding=0.02)
        ticks, room = [], length / (_MOST_TICKS + 4) if len(places) <= 2 * _MOST_TICKS else length / _MOST_TICKS
        last = -math.inf
        for index, place in enumerate(places):
            if place - last >= room:
                ticks.append((place, self.fontMetrics().elidedText(name(index), Qt.TextElideMode.ElideMiddle, 110)))
                last = place
        self.getAxis("left").setTicks([ticks])
        line = pg.InfiniteLine(guide, pen=self.pen(self._state.theme.text, dashed=True))
        line.setZValue(1)
        self.addItem(line)


class SilhouettePlot(_RowPlot):
    def __init__(self, state: State) -> None:
        super().__init__(state, tr("Silhouette plot"), tr("Silhouette (dashes: the mean)"))

    def draw(self, found: Silhouettes, name: Callable[[int], str]) -> None:
        order = np.lexsort((-found.values, found.labels))
        order = order[np.linspace(0, len(order) - 1, min(len(order), _MOST_BARS)).round().astype(int)]
        labels, values = found.labels[order], found.values[order]
        present, firsts, counts = np.unique(labels, return_index=True, return_counts=True)
        self._begin(len(order), (firsts + (counts - 1) / 2).tolist(), lambda at: name(int(present[at])), found.mean)
        palette = len(self._state.theme.clusters)
        for colour in np.unique(present % palette).tolist():
            rows = np.flatnonzero(labels % palette == colour)
            brush = self._state.theme.colour(colour)
            self.addItem(pg.BarGraphItem(x0=0, x1=values[rows], y=rows, height=1, pen=pg.mkPen(None), brush=brush))
        self.setXRange(min(0, values.min()), 1, padding=0.04)


class ProfilePlot(_RowPlot):
    def __init__(self, state: State) -> None:
        super().__init__(state, tr("Profile plot"), tr("Standard deviations from the mean"))

    def draw(self, profiles: Floats, largest_first: Ints, columns: Sequence[str]) -> list[str]:
        """Returns sentences on what there was no room for."""
        labels = largest_first[:_MOST_PROFILES]
        telling = np.sort(np.argsort(-np.ptp(profiles[labels], axis=0), kind="stable")[:_MOST_TICKS])
        shown, rows = profiles[labels][:, telling], np.arange(len(telling), dtype=float)
        self._begin(len(rows), rows.tolist(), lambda row: columns[telling[row]], 0)
        for label, profile in zip(labels.tolist(), shown, strict=True):
            colour = self._state.theme.colour(label)
            pen = self.pen(colour, 2) if shown.size <= 200 else pg.mkPen(colour)  # wide, smooth lines are slow to draw
            self.addItem(pg.PlotCurveItem(profile, rows, pen=pen, antialias=True))
            self.addItem(pg.ScatterPlotItem(profile, rows, symbol=symbol(label), size=9, pen=None, brush=colour))
        reach = float(np.abs(shown).max()) or 1
        self.setXRange(-reach, reach, padding=0.06)
        return [
            tr("The {n} largest clusters.", n=len(labels)) if len(labels) < len(largest_first) else "",
            tr("The {n} columns in which the centres differ most.", n=len(rows)) if len(rows) < len(columns) else "",
        ]
