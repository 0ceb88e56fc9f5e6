"""The histogram and the scatter, drawn with a bare painter so that the panel and the PDF share them.

Every length is a multiple of the height of a line of text, which makes them fit any resolution.
"""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from kmeans_gui.engine.arrays import LEFT_OUT, NOISE
from kmeans_gui.grades.histogram import Histogram
from kmeans_gui.grades.report import Scatter
from kmeans_gui.grades.rounding import spell
from kmeans_gui.grades.rule import LOWER, UPPER
from kmeans_gui.grades.settings import FAIL, INCOMPLETE, PASS, RESULTS
from kmeans_gui.text import Text, number, tr
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.captions import Room

# The theme's label for each result and group. Groups have colours of their own, as a group is not a result.
RESULT_LABELS = {PASS: 0, FAIL: 4, INCOMPLETE: NOISE}
_GROUPS = {LOWER: (1, Text("lower group")), UPPER: (5, Text("upper group")), LEFT_OUT: (LEFT_OUT, Text("no group"))}

_Span = tuple[float, float]
_Align = Qt.AlignmentFlag
_SPOTS = 80  # along each axis: of the students on one spot, one is drawn


class _Chart:
    """Two lines for a legend, and under them a plot with its axes."""

    def __init__(self, painter: QPainter, area: QRectF, theme: Theme, x: _Span, y: _Span) -> None:
        self.painter, self.theme = painter, theme
        self.metrics = QFontMetricsF(painter.font(), painter.device())
        self.unit = self.metrics.height()
        self._area, self._x, self._y = area, x, y
        widest = max(self.metrics.horizontalAdvance(number(tick)) for tick in _ticks(y))
        self.plot = area.adjusted(widest + 1.8 * self.unit, 2.9 * self.unit, -self.unit, -2.5 * self.unit)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def at(self, x: float, y: float) -> QPointF:
        across, up = ((value - low) / (high - low) for value, (low, high) in ((x, self._x), (y, self._y)))
        return QPointF(self.plot.left() + across * self.plot.width(), self.plot.bottom() - up * self.plot.height())

    def line(self, line: QLineF, colour: str, weight: float = 1, dashed: bool = False) -> None:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        self.painter.setPen(QPen(QColor(colour), weight * self.unit / 16, style, Qt.PenCapStyle.FlatCap))
        self.painter.drawLine(line)

    def write(self, box: QRectF, text: str, colour: str, align: _Align = _Align.AlignHCenter) -> None:
        self.painter.setPen(QColor(colour))
        shown = self.metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, box.width() + 1)
        self.painter.drawText(box, align | _Align.AlignVCenter | Qt.TextFlag.TextDontClip, shown)

    def axes(self, x_name: str, y_name: str) -> None:
        plot, unit, theme = self.plot, self.unit, self.theme
        for tick in _ticks(self._y):
            y = self.at(0, tick).y()
            self.line(QLineF(plot.left(), y, plot.right(), y), theme.line)
            box = QRectF(self._area.left(), y - unit / 2, plot.left() - self._area.left() - unit / 3, unit)
            self.write(box, number(tick), theme.muted, _Align.AlignRight)
        for tick in _ticks(self._x):
            x = self.at(tick, 0).x()
            self.line(QLineF(x, plot.bottom(), x, plot.bottom() + unit / 5), theme.muted)
            self.write(QRectF(x - 3 * unit, plot.bottom() + unit / 5, 6 * unit, unit), number(tick), theme.muted)
        self.line(QLineF(plot.bottomLeft(), plot.bottomRight()), theme.muted)
        self.write(QRectF(plot.left(), plot.bottom() + 1.25 * unit, plot.width(), unit), x_name, theme.muted)
        self.painter.save()
        self.painter.translate(self._area.left() + unit / 5, plot.bottom())
        self.painter.rotate(-90)
        self.write(QRectF(0, 0, plot.height(), unit), y_name, theme.muted)
        self.painter.restore()

    def legend(self, row: int, names: Sequence[str]) -> list[QRectF]:
        """Write the names, and return the square before each for its symbol."""
        left, top = self._area.left() + 1.4 * self.unit, self._area.top() + (0.2 + 1.1 * row) * self.unit
        squares = []
        for name in names:
            squares.append(QRectF(left, top, self.unit, self.unit))
            box = QRectF(left + 1.2 * self.unit, top, self.metrics.horizontalAdvance(name), self.unit)
            self.write(box, name, self.theme.text, _Align.AlignLeft)
            left = box.right() + 0.7 * self.unit
        return squares

    def marker(self, centre: QPointF, result: int, radius: float) -> None:
        colour = self.theme.colour(RESULT_LABELS[result])
        box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour)
        if result == PASS:
            self.painter.drawEllipse(box)
        elif result == FAIL:
            self.painter.drawPolygon([box.topLeft(), box.topRight(), QPointF(centre.x(), box.bottom())])
        else:
            self.line(QLineF(box.topLeft(), box.bottomRight()), colour.name())
            self.line(QLineF(box.bottomLeft(), box.topRight()), colour.name())


def paint_histogram(painter: QPainter, area: QRectF, theme: Theme, histogram: Histogram) -> None:
    edges, cuts = histogram.edges, histogram.cuts
    stacked = np.zeros(len(edges) - 1)
    tallest = max(4.0, float(sum(histogram.counts.values(), stacked).max()))
    chart = _Chart(painter, area, theme, (edges[0], edges[-1]), (0, 1.05 * tallest))
    chart.axes(tr("Total, %"), tr("Students"))
    squares = chart.legend(0, [str(_GROUPS[group][1]) for group in histogram.counts])
    for square, (group, counts) in zip(squares, histogram.counts.items(), strict=True):
        colour, inset = theme.colour(_GROUPS[group][0]), chart.unit / 6
        painter.fillRect(square.adjusted(inset, inset, -inset, -inset), colour)
        for place in np.flatnonzero(counts):
            top = stacked[place] + counts[place]
            bar = QRectF(chart.at(edges[place], top), chart.at(edges[place + 1], stacked[place]))
            painter.fillRect(bar.adjusted(inset / 5, 0, -inset / 5, 0), colour)
        stacked += counts
    names = tr("pass mark {mark}%", mark=spell(cuts.pass_mark)), tr("cut {cut}%", cut=spell(cuts.applied))
    styles = (theme.error, 1.5, False), (theme.text, 2, True)
    for square, level, style in zip(chart.legend(1, names), (cuts.pass_mark, cuts.applied), styles, strict=True):
        chart.line(_across(square), *style)
        upright = QLineF(chart.at(level, 0), chart.at(level, 1.05 * tallest))
        if cuts.applied != cuts.pass_mark:
            chart.line(upright, theme.base, 4)  # parts it from the bars
        chart.line(upright, *style)


def paint_scatter(painter: QPainter, area: QRectF, theme: Theme, scatter: Scatter) -> None:
    low = scatter.marks.min(axis=0, initial=0)
    high = np.maximum(scatter.marks.max(axis=0, initial=0), scatter.full_marks)
    margin = 0.04 * (high - low)
    x, y = zip((low - margin).tolist(), (high + margin).tolist(), strict=True)
    chart = _Chart(painter, area, theme, x, y)
    chart.axes(*scatter.axes)
    results = np.unique(scatter.results).tolist()
    squares = chart.legend(0, [str(list(RESULTS.values())[result]) for result in results])
    for square, result in zip(squares, results, strict=True):
        chart.marker(square.center(), result, chart.unit / 4)
    room = Room(chart.plot)
    if scatter.line:
        a, b, level = scatter.line
        chart.line(_across(chart.legend(1, [tr("cut {cut}%", cut=spell(level))])[0]), theme.text, 2, dashed=True)
        # Ended at the plot's edges: a line that is only clipped may run far off the page.
        ends = np.clip([(level - b * edge) / a for edge in y], *x)
        if ends[0] != ends[1]:
            cut = QLineF(*(chart.at(end, (level - a * end) / b) for end in ends))
            chart.line(cut, theme.text, 2, dashed=True)
            room.keep_line_clear(cut)
    spots = np.column_stack([np.round((scatter.marks - low) / (high - low) * _SPOTS), scatter.results])
    drawn = np.unique(spots @ [3 * (_SPOTS + 1), 3, 1], return_index=True)[1]
    radius = chart.unit / (4.5 if len(drawn) < 200 else 7)
    for student in drawn:
        chart.marker(chart.at(*scatter.marks[student]), scatter.results[student], radius)
    points = [chart.at(x, y) for x, y in scatter.marks[: len(scatter.names)]]
    room.keep_clear(np.reshape([(point.x(), point.y()) for point in points], (-1, 2)), radius)
    for point, name in zip(points, scatter.names, strict=True):
        size = QSizeF(min(chart.metrics.horizontalAdvance(name), 7 * chart.unit), 0.9 * chart.unit)
        if box := room.take_beside(point, size, [1.3 * radius]):
            chart.write(box, name, theme.muted)


def _across(square: QRectF) -> QLineF:
    return QLineF(square.left(), square.center().y(), square.right(), square.center().y())


def _ticks(span: _Span) -> list[float]:
    low, high = span
    power = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = next(power * factor for factor in (1, 2, 5, 10) if (high - low) / (power * factor) <= 6)
    return [step * count for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
