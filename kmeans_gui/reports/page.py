"""Blocks measured for an A4 page, so that the PDF and the Word file look alike and each has only to write them out.

Lengths are in points.
"""

import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from kmeans_gui.engine.picture import cell_text
from kmeans_gui.progress import checkpoint
from kmeans_gui.reports.blocks import Align, Block, Cell, Figure, Form, Heading, PageBreak, Paragraph, Report, Table

MM = 72 / 25.4
PAPER = 210 * MM, 297 * MM
MARGIN = 18 * MM
PADDING = 4.0  # at each side of a cell
SHADE = "F0F0F0"
THICK, THIN = 1.0, 0.5
ROWS_KEPT_TOGETHER = 12  # a table no longer than this is not split between pages

_TABLE_SIZE, _SMALLEST_SIZE, _FORM_SIZE = 9.0, 7.0, 10.0
_WRAPPED_EMS = 13  # a column of sentences may be made this narrow
_SLACK_EMS = 0.2  # for the rules, and the rounding of widths
_LONGEST_CELL = 800
_FIGURE = re.compile(r"(?!0\d|\d{6,}$)[-−–+<]? ?[\d.,]*(e[-+]?\d+)?%?( \([\d.,–]+\))?")  # but no id
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Draw = Callable[[Figure, float, float], bytes]  # a PNG file of a chart or plot, of this width and height


@dataclass(frozen=True)
class Style:
    size: float
    before: float = 0
    after: float = 0
    bold: bool = False
    colour: str = "000000"


STYLES = {
    "title": Style(17, 0, 9, bold=True),
    "heading1": Style(13, 12, 5, bold=True),
    "heading2": Style(11, 9, 4, bold=True),
    "body": Style(10, 0, 5),
    "note": Style(8.5, 0, 5, colour="555555"),
    "code": Style(8.5, 0, 5),
    "caption": Style(9.5, 4, 4, bold=True),
}
LINE_SPACING = 1.4  # the same for every script, though Chinese fonts ask for more than Latin ones


@dataclass(frozen=True)
class Lines:
    text: str
    style: str  # a key of STYLES
    bold: bool = False
    align: Align = "left"
    keep_with_next: bool = False


@dataclass(frozen=True, eq=False)
class Picture:
    png: bytes
    width: float
    height: float
    keep_with_next: bool = False


@dataclass(frozen=True)
class Gap:
    height: float


@dataclass(frozen=True, eq=False, slots=True)
class Box:
    content: "str | Sequence[Piece]"
    align: Align
    bold: bool = False
    span: int = 1
    shaded: bool = False


@dataclass(frozen=True, eq=False)
class Grid:
    header: Sequence[Box]  # none in a form
    rows: Sequence[Sequence[Box]]
    widths: Sequence[float]
    rules: Literal["three", "all", "none"]
    size: float
    padding: float  # above and below a cell's text
    noted: bool = False  # a note follows, which should stay on its page


Piece = Lines | Picture | Gap | Grid | PageBreak
_AFTER_GRID = Gap(6)


def paper_of(report: Report) -> tuple[float, float]:
    return (PAPER[1], PAPER[0]) if report.landscape else PAPER


def printable(text: object) -> str:
    return _UNPRINTABLE.sub(" ", str(text).replace("\r\n", "\n"))


def pieces_of(report: Report, draw: Draw) -> Iterator[Piece]:
    for done, block in enumerate(report.blocks):
        checkpoint(done / len(report.blocks))
        yield from _pieces(block, paper_of(report)[0] - 2 * MARGIN, draw)


def _pieces(block: Block, width: float, draw: Draw) -> Iterator[Piece]:
    if isinstance(block, Heading):
        style = f"heading{min(block.level, 2)}" if block.level else "title"
        yield Lines(printable(block.text), style, align="left" if block.level else "center", keep_with_next=True)
    elif isinstance(block, Paragraph):
        yield Lines(printable(block.text), block.style, block.bold, block.align, block.keep_with_next)
    elif isinstance(block, Figure):
        yield _picture(block, width, draw)
        if caption := printable(block.caption):
            yield Lines(caption, "caption", align="center", keep_with_next=bool(block.note))
        if block.note:
            yield Lines(printable(block.note), "note", align="center")
    elif isinstance(block, Table):
        yield from _table(block, width)
    elif isinstance(block, Form):
        yield from (_form(block, width, draw), _AFTER_GRID)
    else:
        yield block if isinstance(block, PageBreak) else Gap(block.height * MM)


def _picture(figure: Figure, room: float, draw: Draw) -> Picture:
    width, height = min(room, (figure.width or room) * MM), figure.height * MM
    if not isinstance(figure.content, bytes):
        return Picture(draw(figure, width, height), width, height, bool(figure.caption))
    from PIL import Image

    across, down = Image.open(io.BytesIO(figure.content)).size
    scale = min(width / across, height / down)
    return Picture(figure.content, across * scale, down * scale, bool(figure.caption))


def _form(form: Form, width: float, draw: Draw) -> Grid:
    shares = form.widths or [1] * max(sum(cell.span for cell in row) for row in form.rows)
    widths = [width * share / sum(shares) for share in shares]

    def boxes(row: Sequence[Cell]) -> Iterator[Box]:
        first = 0
        for cell in row:
            room = sum(widths[first : (first := first + cell.span)]) - 2 * PADDING - THICK
            content: str | list[Piece]
            if isinstance(cell.content, list | tuple):
                content = [piece for block in cell.content for piece in _pieces(block, room, draw)]
            else:
                content = printable(cell.content)
            yield Box(content, cell.align, cell.label, cell.span, cell.label and form.ruled)
        yield from [Box("", "left")] * (len(widths) - first)

    return Grid((), [list(boxes(row)) for row in form.rows], widths, "all" if form.ruled else "none", _FORM_SIZE, 4)


def _table(table: Table, width: float) -> Iterator[Piece]:
    content = table.content
    if title := printable(content.title):
        yield Lines(title, "caption", keep_with_next=True)
    header, rows = [_cell(name, None) for name in content.header], []
    for row in content.rows:
        checkpoint()
        rows.append([*(_cell(value, content.decimals) for value in row), *[""] * (len(header) - len(row))])
    columns = [_Column.of(name, [row[place] for row in rows]) for place, name in enumerate(header)]
    for places in _fitting(columns, width):
        size, widths = _fitted([columns[place] for place in places], width, stretch=table.ruled)
        boxes = [
            [Box(row[place], columns[place].align, (number, place) in content.bold) for place in places]
            for number, row in enumerate(rows)
        ]
        names = [Box(header[place], columns[place].align, bold=True, shaded=table.ruled) for place in places]
        yield Grid(names, boxes, widths, "all" if table.ruled else "three", size, 1.5, bool(table.note))
        yield Gap(2) if table.note else _AFTER_GRID
    if table.note:
        yield Lines(printable(table.note), "note")


def _cell(value: object, decimals: int | None) -> str:
    text = " ".join(printable(cell_text(value, decimals)).split())
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…"


@dataclass(frozen=True)
class _Column:
    """Widths are in ems."""

    natural: float
    least: float  # with its header and any sentences wrapped
    align: Align

    @classmethod
    def of(cls, name: str, cells: Sequence[str]) -> "_Column":
        checkpoint()
        distinct = set(cells)
        widest = max(map(_ems, distinct), default=0)
        word = max(map(_ems, name.split()), default=0)
        filled = distinct - {""}
        figures = sum(bool(_FIGURE.fullmatch(cell)) for cell in filled) > len(filled) / 2  # a few may say "absent"
        least = max(min(widest, _WRAPPED_EMS), min(word, _WRAPPED_EMS / 1.5), 1)
        return cls(max(widest, _ems(name), 1), least, "right" if figures else "left")


def _fitting(columns: Sequence[_Column], width: float) -> Iterator[list[int]]:
    """As many columns at a time as fit in the smallest type, each time with the first, which names the rows."""
    places = [0]
    for place in range(1, len(columns)):
        needed = sum(columns[each].least * _SMALLEST_SIZE + 2 * PADDING for each in (*places, place))
        if needed > width and len(places) > 1:
            yield places
            places = [0]
        places.append(place)
    if columns:
        yield places


def _fitted(columns: Sequence[_Column], width: float, stretch: bool) -> tuple[float, list[float]]:
    """The size of the type, and the columns' widths. Unless `stretch`, a few short columns stay close together."""
    room = width - 2 * PADDING * len(columns)
    least, natural = sum(column.least for column in columns), sum(column.natural for column in columns)
    size = min(max(int(2 * room / least) / 2, _SMALLEST_SIZE), _TABLE_SIZE)
    if natural * size <= room:
        spare = min((room - natural * size) / len(columns), room if stretch else 5 * size)
        return size, [column.natural * size + spare + 2 * PADDING for column in columns]
    unwrapped = max(room / size - least, 0) / ((natural - least) or 1)
    ems = [column.least + unwrapped * (column.natural - column.least) for column in columns]
    return size, [room * each / sum(ems) + 2 * PADDING for each in ems]


def _ems(text: str) -> float:
    return sum(map(_letter_ems, text)) + _SLACK_EMS


@lru_cache(maxsize=8192)
def _letter_ems(letter: str) -> float:
    """A little over its width in bold Arial, since no font can be measured here."""
    if unicodedata.east_asian_width(letter) in ("W", "F") or letter in "MWmw%@…—×":
        return 1.02
    return 0.34 if letter in " .,:;'()ijlftI/-" else 0.76 if letter.isupper() else 0.6
