"""One measured piece of a report as a QTextDocument."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage, QTextDocument, QTextOption

from kmeans_gui.reports import page
from kmeans_gui.reports.page import Box, Gap, Grid, Lines, Picture, Piece
from kmeans_gui.ui.documents.fonts import code_family, report_font

UNITS = 4  # to a point. Qt's rich text measures in whole pixels, and these are the same on every screen and printer.
_CODE_EMS = 0.62  # a little over the width of a letter of code


class RichText(QTextDocument):
    def __init__(self, piece: Piece, width: float) -> None:
        super().__init__()
        self._pictures: list[QImage] = []
        self.setUndoRedoEnabled(False)
        self.setDocumentMargin(0)
        self.setDefaultFont(report_font(_units(page.STYLES["body"].size)))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        self.setDefaultTextOption(option)
        if isinstance(piece, Lines) and piece.style == "code":
            piece = replace(piece, text=_wrapped_at_spaces(piece.text, width))
        self.setHtml(self._html(piece))
        for number, picture in enumerate(self._pictures):
            self.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"picture:{number}"), picture)
        self.setTextWidth(UNITS * width)

    @property
    def height(self) -> float:
        """In points."""
        return self.size().height() / UNITS

    def row_ends(self) -> list[float]:
        """How far down the text of each row of its table reaches, in points."""
        table, layout = self.rootFrame().childFrames()[0], self.documentLayout()
        cells = ([table.cellAt(row, column) for column in range(table.columns())] for row in range(table.rows()))  # type: ignore[attr-defined]
        return [
            max(layout.blockBoundingRect(c.lastCursorPosition().block()).bottom() for c in row) / UNITS for row in cells
        ]

    def _html(self, piece: Piece) -> str:
        if isinstance(piece, Lines):
            look = page.STYLES[piece.style]
            family = f"font-family:'{code_family()}';" if piece.style == "code" else ""
            more = f"{family}color:#{look.colour};margin-bottom:{_units(look.after)}px"
            return self._paragraph(piece.text, look.size, piece.bold or look.bold, piece.align, more)
        if isinstance(piece, Picture):
            self._pictures.append(QImage.fromData(piece.png))
            size = f'width="{int(UNITS * piece.width)}" height="{_units(piece.height)}"'
            return f'<p align="center" style="margin:0"><img src="picture:{len(self._pictures) - 1}" {size}></p>'
        if isinstance(piece, Grid):
            rows = "".join(f"<tr>{''.join(self._cells(piece, row))}</tr>" for row in (piece.header, *piece.rows) if row)
            width = _units(sum(piece.widths))
            return f'<table cellspacing="0" width="{width}" style="border-collapse:collapse">{rows}</table>'
        return f'<p style="margin:0;font-size:1px;{_line(piece.height if isinstance(piece, Gap) else 1)}">&nbsp;</p>'

    def _paragraph(self, text: str, size: float, bold: bool, align: str, more: str = "") -> str:
        look = f"font-size:{_units(size)}px;font-weight:{700 if bold else 400};{_line(size * page.LINE_SPACING)}"
        lines = escape(text or " ").replace("\n", "<br>")
        return f'<p align="{align}" style="margin:0;white-space:pre-wrap;{look};{more}">{lines}</p>'

    def _cells(self, grid: Grid, row: Sequence[Box]) -> Iterator[str]:
        rules = dict.fromkeys(("top", "right", "bottom", "left"), page.THIN) if grid.rules == "all" else {}
        if grid.rules == "three" and row is grid.header:
            rules = {"top": page.THICK, "bottom": page.THIN}
        if grid.rules == "three" and grid.rows and row is grid.rows[-1]:
            rules = {"bottom": page.THICK}
        look = "".join(f"border-{side}:{_units(width)}px solid black;" for side, width in rules.items())
        look += f"padding:{_units(grid.padding)}px {_units(page.PADDING)}px;"
        first = 0
        for box in row:
            width = 100 * sum(grid.widths[first : (first := first + box.span)]) / sum(grid.widths)
            if isinstance(box.content, str):
                place, body = "middle", self._paragraph(box.content, grid.size, box.bold, box.align)
            else:
                place, body = "top", "".join(map(self._html, box.content))
            shade = f"background-color:#{page.SHADE}" * box.shaded
            yield f'<td colspan="{box.span}" width="{width:.3f}%" valign="{place}" style="{look}{shade}">{body}</td>'


def _wrapped_at_spaces(code: str, width: float) -> str:
    """Qt would also break a line at a hyphen, and so part an option from its dashes."""
    letters = int(width / (_CODE_EMS * page.STYLES["code"].size))
    lines = (textwrap.fill(line, letters, break_on_hyphens=False, break_long_words=False) for line in code.split("\n"))
    return "\n".join(lines)


def _line(height: float) -> str:
    return f"line-height:{_units(height)}px;-qt-line-height-type:fixed"


def _units(points: float) -> int:
    return round(UNITS * points)
