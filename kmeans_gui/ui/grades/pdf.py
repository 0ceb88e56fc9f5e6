"""The report on A4 pages. It needs a QGuiApplication but no widget, and may run on any thread."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

import numpy as np
from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextOption,
)

from kmeans_gui.grades.listings import Listing
from kmeans_gui.grades.report import Block, Heading, Plots, Report
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.theme import LIGHT
from kmeans_gui.ui.grades.charts import paint_histogram, paint_scatter
from kmeans_gui.ui.grades.pdf_fonts import report_font, with_searchable_chinese

_RESOLUTION = 720
_POINT = _RESOLUTION / 72
_PAD = 3 * _POINT
_LINE = 11.5 * _POINT  # of a table; Chinese text is taller than Latin
_TABLE_SIZE = 8.5
_WIDEST_HEADING = 75 * _POINT  # a longer one wraps, rather than take room from the cells
_NARROWEST_NOTE = 135 * _POINT
_LONGEST_CELL = 800
_FIGURE = re.compile(r"[-–\d.,]*")
_Align = Qt.AlignmentFlag


def render_pdf(report: Report) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(report.title)
    writer.setCreator("kmeans-gui")
    writer.setResolution(_RESOLUTION)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(16, 16, 16, 12), QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter, report.title)
        pages.paragraph(report.title, size=17, bold=True, after=2)
        pages.paragraph(report.subtitle, colour=LIGHT.muted)
        for done, block in enumerate(report.blocks):
            checkpoint(done / len(report.blocks))
            if isinstance(block, Heading):
                pages.heading(str(block.text), _lines_kept_with(report.blocks[done + 1 :]))
            elif isinstance(block, Listing):
                pages.table(block)
            elif isinstance(block, Plots):
                pages.plots(block)
            else:
                pages.paragraph(str(block))
    return with_searchable_chinese(bytes(buffer.data().data()), pages.letters)


def render_without_window(report: Report) -> bytes:
    """For the command line. Only X11 and Wayland need a display; elsewhere the offscreen platform has no fonts."""
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    if QGuiApplication.instance() is None:
        QGuiApplication(["kmeans-gui", *platform])
    return render_pdf(report)


class _Pages:
    """Puts things one under another, and turns the page when it is full."""

    def __init__(self, writer: QPdfWriter, painter: QPainter, title: str) -> None:
        self._writer, self._painter, self._title = writer, painter, title
        self._width = float(writer.width())
        self._bottom = writer.height() - 22 * _POINT
        self._y = 0.0
        self._number = 0
        self.letters: set[str] = set()
        self._begin_page()

    def heading(self, text: str, lines_kept: int) -> None:
        self._y += 8 * _POINT
        self._make_room((2 + lines_kept) * (_LINE + _PAD))
        self.paragraph(text, size=12, bold=True, after=3)

    def paragraph(
        self, text: str, size: float = 9.5, bold: bool = False, colour: str = LIGHT.text, after: float = 5
    ) -> None:
        self._use_font(size, bold)
        height = self._height(text, self._width)
        self._make_room(height)
        self._write(QRectF(0, self._y, self._width, height), text, colour)
        self._y += height + after * _POINT

    def plots(self, plots: Plots) -> None:
        height = 205 * _POINT
        self._make_room(height)
        self._use_font(7.5)
        width = self._width / (2 if plots.scatter else 1)
        paint_histogram(self._painter, QRectF(0, self._y, width, height), LIGHT, plots.histogram)
        if plots.scatter:
            self.letters.update(*plots.scatter.axes, *plots.scatter.names)
            paint_scatter(self._painter, QRectF(width, self._y, width, height), LIGHT, plots.scatter)
        self._y += height

    def table(self, listing: Listing) -> None:
        header, *rows = [[_cell(value) for value in row] for row in (listing.header, *listing.rows)]
        cells = list(zip(*rows, strict=True))
        measure = self._use_font(_TABLE_SIZE, bold=True)
        least = [min(measure(name), _WIDEST_HEADING) for name in header]
        measure = cache(self._use_font(_TABLE_SIZE))
        natural = [max(heading, *map(measure, column)) + _POINT for heading, column in zip(least, cells, strict=True)]
        # Smaller type is better than a broken name or id. The last column is the one with sentences.
        needed = sum(natural[:-1]) + min(natural[-1], _NARROWEST_NOTE)
        scale = min(max((self._width - 2 * _PAD * len(header)) / needed, 0.72), 1)
        size = _TABLE_SIZE * scale
        columns = _Columns.of([width * scale + _POINT for width in natural], cells, self._width)
        if scale < 1:
            measure = cache(self._use_font(size))
        for index, row in enumerate(rows):
            checkpoint()
            height = self._row_height(row, columns, measure)
            if self._make_room(height if index else height + 3 * _LINE) or not index:
                in_bold = self._use_font(size, bold=True)
                self._row(header, columns, self._row_height(header, columns, in_bold), LIGHT.line)
                self._use_font(size)
            self._row(row, columns, height, LIGHT.window if index % 2 else None)
        self._y += 7 * _POINT

    def _row_height(self, row: Sequence[str], columns: "_Columns", measure: Callable[[str], float]) -> float:
        cells = zip(row, columns.widths, strict=True)
        wrapped = [self._height(text, width) for text, width in cells if measure(text) > width]
        return min(max([_LINE, *wrapped]), 0.45 * self._bottom) + _PAD

    def _row(self, row: Sequence[str], columns: "_Columns", height: float, shade: str | None) -> None:
        if shade:
            whole = sum(columns.widths) + columns.gap * len(row)
            self._painter.fillRect(QRectF(0, self._y, whole, height), QColor(shade))
        left = columns.gap / 2
        for text, width, align in zip(row, columns.widths, columns.aligns, strict=True):
            if text:
                self._write(QRectF(left, self._y, width, height), text, LIGHT.text, align)
            left += width + columns.gap
        self._y += height

    def _make_room(self, height: float) -> bool:
        """True if that took a new page."""
        if self._y + height <= self._bottom:
            return False
        self._writer.newPage()
        self._begin_page()
        return True

    def _begin_page(self) -> None:
        self._y = 0
        self._number += 1
        font = self._painter.font()
        self._use_font(7.5)
        foot = QRectF(0, self._bottom + 8 * _POINT, self._width, 14 * _POINT)
        title = self._painter.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideRight, int(self._width * 0.8))
        self._write(foot, title, LIGHT.muted)
        self._write(foot, tr("Page {n}", n=self._number), LIGHT.muted, _Align.AlignRight)
        self._painter.setFont(font)

    def _use_font(self, size: float, bold: bool = False) -> Callable[[str], float]:
        """Returns what measures a text's width in it."""
        font = report_font(size, bold)
        self._painter.setFont(font)
        return QFontMetricsF(font, self._writer).horizontalAdvance

    def _height(self, text: str, width: float) -> float:
        return self._painter.boundingRect(QRectF(0, 0, width, self._bottom), text, _wrapping(_Align.AlignLeft)).height()

    def _write(self, box: QRectF, text: str, colour: str, align: _Align = _Align.AlignLeft) -> None:
        self.letters.update(text)
        self._painter.setPen(QColor(colour))
        self._painter.drawText(box, text, _wrapping(align))


def _lines_kept_with(following: Sequence[Block]) -> int:
    """A short section stays on its heading's page, and so does the start of a long one."""
    section = takewhile(lambda block: not isinstance(block, Heading), following)
    lines = sum(len(block.rows) + 1 if isinstance(block, Listing) else 2 for block in section)
    return lines if lines <= 16 else 6


def _wrapping(align: _Align) -> QTextOption:
    option = QTextOption(align | _Align.AlignVCenter)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


def _cell(value: object) -> str:
    if isinstance(value, float):
        return "–" if np.isnan(value) else f"{value:.2f}"
    text = " ".join(str(value).split())
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…"


@dataclass(frozen=True)
class _Columns:
    widths: list[float]
    gap: float
    aligns: list[_Align]

    @classmethod
    def of(cls, natural: list[float], cells: Sequence[Sequence[str]], page: float) -> "_Columns":
        """Spare room goes into the gaps, up to a point. Where there is none, the widest columns wrap."""
        gap = min(max((page - sum(natural)) / len(natural), 2 * _PAD), 10 * _PAD)
        room, ranked = page - gap * len(natural), sorted(natural)
        widest = max((room - sum(ranked[:kept])) / (len(ranked) - kept) for kept in range(len(ranked)))
        figures = (any(column) and all(map(_FIGURE.fullmatch, column)) for column in cells)
        aligns = [_Align.AlignRight if figure else _Align.AlignLeft for figure in figures]
        return cls([min(width, widest) for width in natural], gap, aligns)
