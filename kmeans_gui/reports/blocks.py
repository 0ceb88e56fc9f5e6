"""What a document is made of. It is written once, and comes out as a PDF, a Word file or a printed page.

All words are plain text, never markup. Lengths are in millimetres.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from kmeans_gui.engine.picture import Chart, Tabulation, Words

Align = Literal["left", "center", "right"]


@dataclass(frozen=True)
class Heading:
    """It stays on the page of what follows it."""

    text: Words
    level: int = 1  # 1 or 2; 0 is a document's centred title


@dataclass(frozen=True)
class Paragraph:
    text: Words  # a line end in it starts a new line
    style: Literal["body", "note", "code", "caption"] = "body"
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"
    keep_with_next: bool = False


@dataclass(frozen=True, eq=False)
class Table:
    """Three lines, as journals set a table, or ruled all over. Its title, if it has one, is its caption.

    A long one repeats its header on each page. A wide one gets smaller type, and is then continued underneath.
    """

    content: Tabulation
    _: KW_ONLY
    ruled: bool = False
    note: Words = ""


@dataclass(frozen=True, eq=False)
class Figure:
    content: Chart | bytes | Callable[[], object]  # a description, a ready PNG file, or what makes a plot
    caption: Words = ""
    _: KW_ONLY
    height: float = 70  # a ready picture keeps its shape, within this and the width
    width: float | None = None  # by default, all that there is
    note: Words = ""  # under the caption


@dataclass(frozen=True)
class Space:
    """Room to write in."""

    height: float


@dataclass(frozen=True)
class PageBreak:
    pass


@dataclass(frozen=True, eq=False)
class Cell:
    content: "Words | Sequence[Block]" = ""
    span: int = 1  # how many columns it covers
    _: KW_ONLY
    label: bool = False  # shaded and bold: it names the cell beside it
    align: Align = "center"


@dataclass(frozen=True, eq=False)
class Form:
    """Rows of boxes across the page. Unruled, it puts blocks side by side, such as a figure and its table."""

    rows: Sequence[Sequence[Cell]]
    _: KW_ONLY
    widths: Sequence[float] = ()  # in proportion, one for each column; by default they are equal
    ruled: bool = True


Block = Heading | Paragraph | Table | Figure | Space | PageBreak | Form


@dataclass(frozen=True, eq=False)
class Report:
    title: Words  # of the file, and at the foot of each page; the first block is usually `Heading(title, 0)`
    blocks: Sequence[Block]
    _: KW_ONLY
    landscape: bool = False
    footer: bool = True
