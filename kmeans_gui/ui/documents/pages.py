"""A report on pages, for a PDF file or a printer. It may run on any thread.

Each piece is a QTextDocument of its own, and a table is set a page at a time. One document for the whole report
would hold the interpreter, and with it the window, for as long as it took to lay out.
"""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QBuffer, QEventLoop, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
)

from kmeans_gui.progress import checkpoint
from kmeans_gui.reports import page
from kmeans_gui.reports.blocks import PageBreak, Report
from kmeans_gui.reports.page import Draw, Gap, Grid, Lines, Piece
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.documents.fonts import check_fonts_for, report_font, with_searchable_chinese
from kmeans_gui.ui.documents.rich_text import UNITS, RichText

_ROOM_FOR_A_NOTE = 26  # points: two lines
_FEWEST_ROWS = 3  # of a table, at the foot of a page


def pdf_file(report: Report, draw: Draw) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(page.printable(report.title))
    writer.setCreator("kmeans-gui")
    writer.setResolution(72 * UNITS)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    letters = paint_pages(report, writer, draw)
    return with_searchable_chinese(bytes(buffer.data().data()), letters)


def paint_pages(report: Report, device: QPagedPaintDevice, draw: Draw) -> set[str]:
    """On paper of another size, each A4 page is scaled to fit. Returns the letters that were written."""
    sideways = QPageLayout.Orientation
    device.setPageOrientation(sideways.Landscape if report.landscape else sideways.Portrait)
    device.setPageMargins(QMarginsF())  # a printer may refuse, and then keeps its own
    QEventLoop()  # readies a Python thread for the timers that a QTextDocument starts
    painter = QPainter()
    if not painter.begin(device):
        raise InputError("The printer could not be started.")
    try:
        pages = _Pages(report, device, painter)
        pages.add(page.pieces_of(report, draw))
    finally:
        painter.end()
    return pages.letters


class _Pages:
    """Puts pieces one under another, and turns the page when it is full. Lengths are in points."""

    def __init__(self, report: Report, device: QPagedPaintDevice, painter: QPainter) -> None:
        self._report, self._device, self._painter = report, device, painter
        width, height = page.paper_of(report)
        self._width, self._height = width - 2 * page.MARGIN, height - 2 * page.MARGIN
        self._y, self._number = 0.0, 0
        self._waiting: list[tuple[float, RichText, float]] = []  # kept with the next, with the room above and below
        self.letters: set[str] = set()
        scale = min(device.width() / width, device.height() / height) / UNITS
        painter.scale(scale, scale)
        painter.translate(UNITS * page.MARGIN, UNITS * page.MARGIN)
        painter.setRenderHints(QPainter.RenderHint.LosslessImageRendering | QPainter.RenderHint.SmoothPixmapTransform)
        self._begin_page()

    def add(self, pieces: Iterable[Piece]) -> None:
        broken = False
        for piece in pieces:
            if isinstance(piece, PageBreak):
                broken = True  # only once something follows, so that no page is blank
                continue
            if broken:
                self._put_waiting()
                self._turn()
                broken = False
            if isinstance(piece, Grid):
                self._add_grid(piece)
            elif isinstance(piece, Gap):
                self._put_waiting()
                self._y += piece.height
            else:
                look = page.STYLES[piece.style] if isinstance(piece, Lines) else page.Style(0)
                self._waiting.append((look.before, self._text(piece), look.after))
                if not piece.keep_with_next:
                    self._put_waiting()
        self._put_waiting()

    def _add_grid(self, grid: Grid) -> None:
        least_row = grid.size * page.LINE_SPACING + 2 * grid.padding + page.THIN * (grid.rules == "all")
        rows = grid.rows
        while True:
            checkpoint()
            room = self._height - self._y - self._waiting_height() - _ROOM_FOR_A_NOTE * grid.noted
            part = replace(grid, rows=rows[: max(int((room - 3 * page.THICK) / least_row) - bool(grid.header), 1)])
            text = self._text(part)
            if text.height > room and len(part.rows) > 1:
                ends = text.row_ends()[bool(grid.header) :]
                fitting = sum(end + grid.padding + 2 * page.THICK <= room for end in ends)
                part = replace(grid, rows=rows[: max(fitting, 1)])
                text = self._text(part)
            short = rows is grid.rows and len(rows) <= page.ROWS_KEPT_TOGETHER and bool(grid.header)
            if self._y and len(part.rows) < (len(rows) if short else min(len(rows), _FEWEST_ROWS)):
                self._turn()
                continue
            self._waiting.append((0, text, 0))
            self._put_waiting()
            if not (rows := rows[len(part.rows) :]):
                return
            self._turn()

    def _text(self, piece: Piece) -> RichText:
        text = RichText(piece, self._width)
        self._note_letters(text.toPlainText())
        return text

    def _note_letters(self, written: str) -> None:
        new = set(written) - self.letters
        check_fonts_for(new)
        self.letters |= new

    def _waiting_height(self) -> float:
        return sum(before + text.height + after for before, text, after in self._waiting)

    def _put_waiting(self) -> None:
        if self._waiting and self._y + self._waiting_height() - self._waiting[-1][2] > self._height:
            self._turn()
        for before, text, after in self._waiting:
            self._y += before if self._y else 0
            if self._y + text.height > self._height:
                self._put_over_pages(text)
            else:
                self._draw(text, 0, text.height)
            self._y += after
        self._waiting = []

    def _put_over_pages(self, text: RichText) -> None:
        """What is taller than a page is broken by Qt, between its lines."""
        text.setPageSize(QSizeF(self._width, self._height - self._y) * UNITS)
        step = self._height - self._y
        for number in range(text.pageCount()):
            if number:
                self._turn()
            self._draw(text, number * step, step)

    def _draw(self, text: RichText, top: float, height: float) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette.setColor(QPalette.ColorRole.Text, QColor("black"))  # whatever the window's theme
        context.clip = QRectF(-UNITS, UNITS * top, UNITS * (self._width + 2), UNITS * height)
        self._painter.save()
        self._painter.translate(0, UNITS * (self._y - top))
        self._painter.setClipRect(context.clip.adjusted(0, -UNITS, 0, UNITS))
        text.documentLayout().draw(self._painter, context)
        self._painter.restore()
        self._y += height

    def _turn(self) -> None:
        if self._y:
            self._device.newPage()
            self._begin_page()

    def _begin_page(self) -> None:
        self._y, self._number = 0, self._number + 1
        if not self._report.footer:
            return
        look, painter = page.STYLES["note"], self._painter
        painter.setFont(report_font(round(UNITS * look.size)))
        painter.setPen(QColor(f"#{look.colour}"))
        foot = QRectF(0, UNITS * (self._height + page.MARGIN / 3), UNITS * self._width, UNITS * 2 * look.size)
        title = " ".join(page.printable(self._report.title).split())
        title = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, int(0.8 * foot.width()))
        number = tr("Page {n}", n=self._number)
        painter.drawText(foot, Qt.AlignmentFlag.AlignLeft, title)
        painter.drawText(foot, Qt.AlignmentFlag.AlignRight, number)
        self._note_letters(title + number)
