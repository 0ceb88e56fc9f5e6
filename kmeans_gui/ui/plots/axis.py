"""pyqtgraph's axis, with labels that stay short and exact at any magnitude, or names in their place."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from html import escape

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from kmeans_gui.engine.scaling import Logarithm
from kmeans_gui.text import number, tr
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.faults import called_by_qt

LONGEST_LABEL = "000,000"

_PLAIN_SPANS = 1e-4, 1e7  # Qt's transforms are sound for these; other spans are drawn in a unit of their own
_PLAIN_OFFSET = 1e4  # in spans; values further from zero are drawn about an origin near them
_FEWEST_ROUND_TICKS = 4  # with fewer, a logarithmic axis is labelled more finely
_HUGE = 1e300
_OVERHANG = 30  # pixels
_NAMES_SHARE, _NAMES_SHARE_BESIDE = 0.3, 0.45  # of the plot, at most: below it, and down its side


@dataclass(frozen=True)
class Ticks:
    """A label times `factor`, plus `offset`, is the value."""

    labels: Mapping[float, str]
    factor: float = 1
    offset: float = 0

    @classmethod
    def over(cls, low: float, high: float, step: float) -> "Ticks":
        """`step` is 1, 2 or 5 times a power of ten."""
        power = math.floor(math.log10(step) + 1e-9)
        # In units of 10 ** power, as integers, so that no label shows a rounding error.
        multiple = round(step / 10.0**power)
        counts = [multiple * n for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
        base = counts[0] // 1000 * 1000 if counts and max(map(abs, counts)) >= 100_000 else 0
        for origin, shift in ((0, 0), (base, 0), (base, 3 * (power // 3)), (base, power)):
            labels = [f"{(count - origin) * 10.0 ** (power - shift):,.{max(0, shift - power)}f}" for count in counts]
            if all(len(label) <= len(LONGEST_LABEL) for label in labels):
                break
        placed = {count * 10.0**power: label.replace("-", "−") for count, label in zip(counts, labels, strict=True)}
        return cls(placed, 10.0**shift, origin * 10.0**power)

    def title(self, name: str) -> str:
        factor, offset = number(self.factor), number(self.offset, 14)
        if self.offset and self.factor != 1:
            return tr("{name} (× {factor}, counted from {offset})", name=name, factor=factor, offset=offset)
        if self.offset:
            return tr("{name} (counted from {offset})", name=name, offset=offset)
        return name if self.factor == 1 else tr("{name} (× {factor})", name=name, factor=factor)


class Axis(pg.AxisItem):
    """A place in the view box is (value - origin) / unit, which for ordinary data is the value itself."""

    def __init__(self, side: str) -> None:
        super().__init__(side, maxTickLength=0)
        self.upright = side == "left"
        self.origin, self.unit = 0.0, 1.0
        self.title = ""
        self.names: Mapping[float, str] | None = None
        self.whole = False  # there is no iteration 1.5
        self.powers = False  # the values are logarithms
        self.logarithm: Logarithm | None = None  # the values have been through it; the labels have not
        self.steady = False  # as wide as the longest label, so that nothing shifts under the pointer
        self.ticks = Ticks({})
        self._labels: Mapping[float, str] = {}  # those that there is room for
        self._turned = False  # the names are written upwards
        self._metrics = QFontMetricsF(QFont())
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, tickAlpha=115, autoExpandTextSpace=False, tickTextOffset=5)

    def restyle(self, theme: Theme, font: QFont, ratio: float) -> None:
        self._metrics = QFontMetricsF(font)
        self.label.setFont(font)
        self.setTickFont(font)
        self.setPen(theme.line, width=ratio)
        self.setTextPen(theme.muted)
        self.setLabel(self.labelText, color=theme.text)
        self.setZValue(-1000)  # the grid lies under the data

    def anchor(self, low: float, high: float) -> None:
        span, middle = high - low, low / 2 + high / 2
        self.origin = middle if abs(middle) > _PLAIN_OFFSET * span else 0.0
        self.unit = 1.0 if _PLAIN_SPANS[0] <= span <= _PLAIN_SPANS[1] else span

    def relabel(self, length: float, breadth: float) -> None:
        """For the range that it now has, on a plot of that size along and across it."""
        metrics, line = self._metrics, self._metrics.height()
        low, high = sorted(self.origin + end * self.unit for end in self.range)
        self.ticks = self._ticks(low, high, length)
        labels = {value: text for value, text in sorted(self.ticks.labels.items()) if low <= value <= high}
        scale = length / (high - low)
        kept = self._spaced(labels, scale, self.upright)
        turned = not self.upright and self.names is not None and len(kept) < len(labels)
        if turned:
            kept = self._spaced(labels, scale, True)
        if self.names and (turned or self.upright):
            room = (
                max(_NAMES_SHARE_BESIDE * breadth, 5.5 * line)
                if self.upright
                else max(_NAMES_SHARE * breadth, 3 * line)
            )
            kept = {at: metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room) for at, text in kept.items()}
        self._labels, self._turned = kept, turned
        self.place_ticks()

        room = length - metrics.horizontalAdvance(self.ticks.title(""))
        title = self.ticks.title(metrics.elidedText(one_line(self.title, 200), Qt.TextElideMode.ElideRight, room))
        if escape(title) != self.labelText:
            self.setLabel(escape(title))
        measured = [LONGEST_LABEL] if self.steady and self.names is None else kept.values()
        depth = max(map(metrics.horizontalAdvance, measured), default=0) if self.upright or turned else line
        # Chinese comes from another font, whose lines are taller.
        title_line = max(line, self.label.boundingRect().height() - 2 * self.label.document().documentMargin())
        depth = math.ceil(depth * bool(measured) + 7 + (title_line + 2) * bool(title))
        self.setWidth(depth) if self.upright else self.setHeight(depth)
        self.resizeEvent()  # centres the title

    def place_ticks(self) -> None:
        labels = self._labels.items()
        self.setTicks([[((at - self.origin) / self.unit, "" if self._turned else text) for at, text in labels]])

    @called_by_qt(QRectF())
    def boundingRect(self) -> QRectF:
        """pyqtgraph drops a label that reaches outside this, as one at either end does."""
        return QRectF(super().boundingRect()).adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)

    @called_by_qt(None)
    def paint(self, painter: QPainter, *_: object) -> None:
        """Not through pyqtgraph's `QPicture`, which Qt stretches on a page whose resolution isn't the screen's."""
        if (specs := self.generateDrawSpecs(painter)) is None:
            return
        self.drawPicture(painter, *specs)
        if self._turned:
            painter.setClipping(False)
            painter.rotate(-90)
            flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            for (_pen, foot, _end), name in zip(specs[1], self._labels.values(), strict=False):
                painter.drawText(QRectF(-1005, foot.x() - 50, 1000, 100), flags, name)

    def _ticks(self, low: float, high: float, length: float) -> Ticks:
        if self.names is not None:
            return Ticks({at: one_line(name, 60) for at, name in self.names.items()})
        return self._bent_ticks(self.logarithm, low, high, length) if self.logarithm else self._even(low, high, length)

    def _bent_ticks(self, logarithm: Logarithm, low: float, high: float, length: float) -> Ticks:
        """Powers of ten; over a shorter range also 2 and 5 times each; over a very short one, even steps."""
        least, most = np.minimum(logarithm.undo(np.array([low, high])), _HUGE).tolist()
        powers = range(math.floor(math.log10(logarithm.floor)), math.ceil(math.log10(max(most, logarithm.floor))) + 1)
        for multiples in ((1,), (1, 2, 5)):
            values = [0.0] * (logarithm.shift > 0) + [each * 10.0**power for power in powers for each in multiples]
            ticks = Ticks({value: number(value) for value in values if least <= value <= most})
            if len(ticks.labels) >= _FEWEST_ROUND_TICKS:
                break
        else:
            ticks = self._even(least, most, length) if least < most else Ticks({})
        places = logarithm.apply(np.array(list(ticks.labels))).tolist()
        return replace(ticks, labels=dict(zip(places, ticks.labels.values(), strict=True)))

    def _even(self, low: float, high: float, length: float) -> Ticks:
        # pyqtgraph's spacing suits small type; these lengths give it as many ticks as ours has room for.
        step = self.tickSpacing(low, high, length * (40 / self._metrics.height()))[0][0]
        step = max(step, 1) if self.whole or self.powers else step
        ticks = Ticks.over(low, high, step)
        return Ticks({power: number(10.0**power) for power in ticks.labels}) if self.powers else ticks

    def _spaced(self, labels: Mapping[float, str], scale: float, stacked: bool) -> dict[float, str]:
        """Without those that would run into the one before."""
        kept, edge = {}, -math.inf
        widest = max(map(self._metrics.horizontalAdvance, labels.values()), default=0) if self.names is None else 0
        for at, text in labels.items():
            size = 0.85 * self._metrics.height() if stacked else (widest or self._metrics.horizontalAdvance(text)) + 6
            if at * scale - size / 2 >= edge:
                kept[at], edge = text, at * scale + size / 2
        return kept
