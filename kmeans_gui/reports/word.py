"""A report as an editable Word file, with real headings, tables and page numbers.

python-docx makes the file, its styles and its pictures. The body is written as XML, since adding cells one at a time
through the library takes many times as long, and it has no way to rule a table.
"""

import io
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any
from xml.sax.saxutils import escape

import docx
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_LINE_SPACING
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor

from kmeans_gui.progress import checkpoint
from kmeans_gui.reports import page
from kmeans_gui.reports.blocks import PageBreak, Report
from kmeans_gui.reports.page import Box, Draw, Gap, Grid, Lines, Picture, Piece
from kmeans_gui.text import language, tr

_STYLE_NAMES = {
    "title": "Title",
    "heading1": "Heading 1",
    "heading2": "Heading 2",
    "body": "Normal",
    "note": "Note",
    "code": "Code",
    "caption": "Caption",
}
# Word finds these on Windows and macOS, and other programs put a font of the same script in their place.
_CHINESE = {"zh_CN": ("zh-CN", "SimSun"), "zh_TW": ("zh-TW", "PMingLiU")}
_MARK = "\ue000"  # stands for the page's number


def word_file(report: Report, draw: Draw) -> bytes:
    writer = _Writer(report)
    for piece in page.pieces_of(report, draw):
        writer.add(piece)
    out = io.BytesIO()
    writer.document.save(out)
    return out.getvalue()


class _Writer:
    def __init__(self, report: Report) -> None:
        self.document = document = docx.Document()
        properties = document.core_properties
        properties.title, properties.author, properties.comments = page.printable(report.title)[:255], "", ""
        self._styles = {key: self._define_style(key) for key in page.STYLES}
        self._set_up_page(report)
        self._end = document.element.body.sectPr
        self._picture_ids = count(1)
        self._page_break = False

    def add(self, piece: Piece) -> None:
        if isinstance(piece, PageBreak):
            self._page_break = True  # taken up by the next paragraph, as one of its own could leave a page blank
            return
        if self._page_break and isinstance(piece, Grid):
            self.add(Gap(1))
        if isinstance(piece, Grid):
            table = _element(_table_start(piece) + "</w:tbl>")
            self._end.addprevious(table)
            for row in self._rows(piece):
                checkpoint()
                table.append(_element(row))
        else:
            self._end.addprevious(_element(self._xml(piece)))

    def _define_style(self, key: str) -> str:
        look, styles, name = page.STYLES[key], self.document.styles, _STYLE_NAMES[key]
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        # The template's own fonts, colours and rules would win over ours.
        for ornament in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
            ornament.getparent().remove(ornament)
        font, layout = style.font, style.paragraph_format
        font.name = "Courier New" if key == "code" else "Arial"
        font.size, font.bold, font.color.rgb = Pt(look.size), look.bold, RGBColor.from_string(look.colour)
        tag, family = _CHINESE.get(language(), _CHINESE["zh_CN"])
        style.element.rPr.rFonts.set(qn("w:eastAsia"), family)
        style.element.rPr.append(_element(f'<w:lang w:eastAsia="{tag}"/>'))
        layout.space_before, layout.space_after = Pt(look.before), Pt(look.after)
        layout.line_spacing, layout.line_spacing_rule = Pt(look.size * page.LINE_SPACING), WD_LINE_SPACING.AT_LEAST
        return str(style.style_id)

    def _set_up_page(self, report: Report) -> None:
        section = self.document.sections[0]
        section.orientation = WD_ORIENT.LANDSCAPE if report.landscape else WD_ORIENT.PORTRAIT
        section.page_width, section.page_height = map(Pt, page.paper_of(report))
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(page.MARGIN)
        section.footer_distance = section.header_distance = Pt(page.MARGIN / 2.5)
        if report.footer:
            before, _, after = tr("Page {n}", n=_MARK).partition(_MARK)
            right = _twips(page.paper_of(report)[0] - 2 * page.MARGIN)
            foot = (
                f'<w:p><w:pPr><w:pStyle w:val="{self._styles["note"]}"/><w:tabs><w:tab w:val="right" w:pos="{right}"/>'
                f"</w:tabs></w:pPr>{_run(page.printable(report.title))}<w:r><w:tab/></w:r>{_run(before)}"
                f'<w:fldSimple w:instr="PAGE">{_run("1")}</w:fldSimple>{_run(after)}</w:p>'
            )
            section.footer.is_linked_to_previous = False
            footer = section.footer.part.element
            footer.replace(footer[0], _element(foot))

    def _xml(self, piece: Piece) -> str:
        if isinstance(piece, Grid):
            return f"{_table_start(piece)}{''.join(self._rows(piece))}</w:tbl>"
        if isinstance(piece, Lines):
            return self._paragraph(_run(piece.text, piece.bold), piece.style, piece.keep_with_next, align=piece.align)
        if isinstance(piece, Picture):
            inline = self.document.part.new_pic_inline(io.BytesIO(piece.png), Pt(piece.width), Pt(piece.height))
            inline.docPr.set("id", str(next(self._picture_ids)))
            run = f"<w:r><w:drawing>{inline.xml}</w:drawing></w:r>"
            return self._paragraph(run, keep=piece.keep_with_next, spacing=_spacing(1, "atLeast"), align="center")
        return self._paragraph("", spacing=_spacing(piece.height if isinstance(piece, Gap) else 1))

    def _paragraph(
        self, runs: str, style: str = "body", keep: bool = False, spacing: str = "", align: str = "left"
    ) -> str:
        flow = "<w:keepNext/>" * keep + "<w:pageBreakBefore/>" * self._page_break
        self._page_break = False
        look = f'<w:pStyle w:val="{self._styles[style]}"/>{flow}{spacing}<w:jc w:val="{align}"/>'
        return f"<w:p><w:pPr>{look}</w:pPr>{runs}</w:p>"

    def _rows(self, grid: Grid) -> Iterator[str]:
        if grid.header:
            names = self._cells(grid, grid.header, is_header=True, keep=True)
            yield f"<w:tr><w:trPr><w:cantSplit/><w:tblHeader/></w:trPr>{''.join(names)}</w:tr>"
        short = len(grid.rows) <= page.ROWS_KEPT_TOGETHER and bool(grid.header)
        for number, row in enumerate(grid.rows, 1):
            cells = self._cells(grid, row, is_header=False, keep=short and number < len(grid.rows))
            room = max(map(_room_to_write, row))
            height = f'<w:trHeight w:val="{_twips(room)}" w:hRule="atLeast"/>' if room else ""
            yield f"<w:tr><w:trPr><w:cantSplit/>{height}</w:trPr>{''.join(cells)}</w:tr>"

    def _cells(self, grid: Grid, row: Sequence[Box], is_header: bool, keep: bool) -> Iterator[str]:
        first = 0
        rule = f"<w:tcBorders>{_rule('bottom', page.THIN)}</w:tcBorders>" if is_header else ""
        spacing = _spacing(grid.size * page.LINE_SPACING)
        for box in row:
            width = _twips(sum(grid.widths[first : (first := first + box.span)]))
            if isinstance(box.content, str):
                body = self._paragraph(_run(box.content, box.bold, grid.size), "body", keep, spacing, box.align)
            else:
                body = "".join(map(self._xml, box.content[:-1] if _room_to_write(box) else box.content or [Gap(1)]))
            shade = f'<w:shd w:val="clear" w:color="auto" w:fill="{page.SHADE}"/>' * box.shaded
            place = "center" if isinstance(box.content, str) else "top"
            yield (
                f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/><w:gridSpan w:val="{box.span}"/>{rule}{shade}'
                f'<w:vAlign w:val="{place}"/></w:tcPr>{body}</w:tc>'
            )


def _room_to_write(box: Box) -> float:
    """Space under a cell's one paragraph becomes the row's least height, so that typing there fills it."""
    match box.content:
        case [Lines(style=style), Gap(height=height)]:
            return height + page.STYLES[style].size * page.LINE_SPACING
    return 0


def _table_start(grid: Grid) -> str:
    sides = {"three": ("top", "bottom"), "all": ("top", "left", "bottom", "right", "insideH", "insideV"), "none": ()}
    rules = "".join(_rule(side, page.THICK if grid.rules == "three" else page.THIN) for side in sides[grid.rules])
    room = {"top": grid.padding, "left": page.PADDING, "bottom": grid.padding, "right": page.PADDING}
    margins = "".join(f'<w:{side} w:w="{_twips(length)}" w:type="dxa"/>' for side, length in room.items())
    columns = "".join(f'<w:gridCol w:w="{_twips(width)}"/>' for width in grid.widths)
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{_twips(sum(grid.widths))}" w:type="dxa"/>'
        f'<w:tblInd w:w="{_twips(page.PADDING)}" w:type="dxa"/><w:tblBorders>{rules}</w:tblBorders>'
        f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar></w:tblPr><w:tblGrid>{columns}</w:tblGrid>'
    )


def _rule(side: str, width: float) -> str:
    return f'<w:{side} w:val="single" w:sz="{round(8 * width)}" w:space="0" w:color="000000"/>'


def _spacing(line: float, rule: str = "exact") -> str:
    return f'<w:spacing w:before="0" w:after="0" w:line="{_twips(line)}" w:lineRule="{rule}"/>'


def _run(text: str, bold: bool = False, size: float | None = None) -> str:
    look = "<w:b/>" * bold + (f'<w:sz w:val="{round(2 * size)}"/>' if size else "")
    lines = (f'<w:t xml:space="preserve">{escape(line)}</w:t>' for line in text.split("\n"))
    return f"<w:r><w:rPr>{look}</w:rPr>{'<w:br/>'.join(lines)}</w:r>"


def _element(xml: str) -> Any:
    return parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>")[0]


def _twips(points: float) -> int:
    return round(20 * points)
