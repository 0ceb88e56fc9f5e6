"""Charts, tables and the shapes over a scatter, as data that any view or document can draw.

A shape's coordinates have all the dataset's columns and are in its scaled space; the view unscales and projects them.
Where `clusters` is given, each item takes that cluster's colour (a negative one is neutral). Keep a shape to a few
thousand items, and a chart to some tens of thousands of values.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from numbers import Integral
from typing import Literal

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.text import Text, number

Words = Text | str
Colour = int | Literal["accent", "text", "muted", "error"]  # a cluster's label, or a colour of the theme
Names = Sequence[Words] | Mapping[float, Words]  # in place of an axis's numbers: at 1, 2 and so on, or where they say
# There is no ring, which means "selected". A halo is for a row that has just changed cluster, a pointer for the row in
# hand, a cross for a place that was left, a pip for a core point, a hollow for a border point, and a gem for a
# representative. A square, a diamond and a triangle are frames round a row.
Symbol = Literal["halo", "pointer", "cross", "hollow", "pip", "dot", "square", "diamond", "triangle", "star", "gem"]

_USUAL_DECIMALS, _MOST_DECIMALS = 3, 8
_LARGEST_FIXED = 1e12


@dataclass(frozen=True, eq=False)
class Markers:
    """Symbols at positions: medoids, representatives, or rows to single out."""

    at: Floats
    symbol: Symbol
    clusters: Ints | None = None
    legend: Text | None = None


@dataclass(frozen=True, eq=False)
class Segments:
    start: Floats
    end: Floats
    clusters: Ints | None = None
    strong: bool = False  # what this step did, not its background
    legend: Text | None = None
    bold: bool = False  # a background that must be seen among many points, such as a graph


@dataclass(frozen=True, eq=False)
class Boxes:
    low: Floats
    high: Floats
    clusters: Ints | None = None
    shade: Floats | None = None  # strength of each box's fill, 0 to 1; None draws outlines
    legend: Text | None = None


@dataclass(frozen=True, eq=False)
class Ellipses:
    """`spread` is a radius for each item, or a d x d matrix S for the outline x' inv(S) x = 1."""

    at: Floats
    spread: Floats
    clusters: Ints | None = None
    legend: Text | None = None


@dataclass(frozen=True, eq=False)
class Blends:
    """Rows whose colour is a mix of the clusters' colours: `shares` has a column for each cluster."""

    at: Floats
    shares: Floats
    clusters: Ints  # each row's own, whose symbol it keeps
    legend: Text | None = None


Shape = Markers | Segments | Boxes | Ellipses | Blends


@dataclass(frozen=True, eq=False)
class Series:
    """Values to draw, of which a NaN is left out.

    A `line` joins them, and `dots` don't. `bars` rise from `base`. `segments` join values 0-1, 2-3 and so on.
    `arrows` point from the origin. A `stack` is dots in the lane at x, with equal y piled up to be counted.
    """

    kind: Literal["line", "dots", "bars", "segments", "arrows", "stack"]
    x: Floats
    y: Floats
    clusters: Ints | None = None  # for each dot, bar, segment or arrow, in place of `colour`
    _: KW_ONLY
    name: Words = ""  # in the legend
    colour: Colour = "accent"
    labels: Sequence[Words] = ()  # written beside the values, where there is room
    base: Floats | float = 0  # another series' y, to stack bars on it
    width: float | None = None  # of a bar; by default a little less than the distance between two
    dashed: bool = False


@dataclass(frozen=True, eq=False)
class Heat:
    """A heat map: `values[r, c]` lies at x = c + 1 and y = r + 1, with the first row on top. Zero is palest."""

    values: Floats
    name: Words = ""  # what the colours measure
    clusters: Ints | None = None  # for each row, as a strip beside it


@dataclass(frozen=True)
class Cut:
    """A line across a chart, at a level of y or of x. If it names a setting, dragging it changes that."""

    level: float
    setting: str = ""
    _: KW_ONLY
    axis: Literal["x", "y"] = "y"
    name: Words = ""  # in the legend
    colour: Colour = "error"
    dashed: bool = True


@dataclass(frozen=True, eq=False)
class Chart:
    x_label: Words
    y_label: Words
    series: Sequence[Series | Heat]
    cut: Cut | None = None
    x_names: Names | None = None
    _: KW_ONLY
    title: Words = ""
    y_names: Names | None = None
    guides: Sequence[Cut] = ()  # further lines
    x_range: tuple[float, float] | None = None  # by default, whatever holds the values
    y_range: tuple[float, float] | None = None
    sideways: bool = False  # x runs down the left side and y across, which suits long names
    log_y: bool = False
    equal: bool = False  # a unit is as long on one axis as on the other
    staged: bool = False  # it is the method's own picture, such as a tree, and shares the stage with the scatter

    @property
    def cuts(self) -> list[Cut]:
        return [*self.guides, *([self.cut] if self.cut else [])]


@dataclass(frozen=True, eq=False)
class Tabulation:
    """A table for a panel or a document, of at most a few thousand rows."""

    title: Words
    header: Sequence[Words]
    rows: Sequence[Sequence[Words | float]]
    bold: frozenset[tuple[int, int]] = frozenset()  # (row, column) of the cells that matter most
    _: KW_ONLY
    decimals: int | None = None  # of every number that isn't an integer; by default, five significant digits


@dataclass(frozen=True, eq=False)
class Working(Tabulation):
    """A step's arithmetic or findings, in at most a few hundred rows."""

    picks: Sequence[Mapping[str, object]] = ()  # for each row, the settings that a click on it applies
    focus: int | None = field(default=None, kw_only=True)  # the row that changed, which is scrolled into view
    written: bool = field(default=False, kw_only=True)  # each row is one line of writing, and there is no header

    def __post_init__(self) -> None:
        if self.decimals is None:
            object.__setattr__(self, "decimals", fixed_decimals(self.rows))


def fixed_decimals(rows: Sequence[Sequence[object]]) -> int | None:
    """One count for a whole table: the fewest that are exact, or else about three. None if no count would suit."""
    columns = [
        [float(cell) for cell in column if isinstance(cell, float) and cell and math.isfinite(cell)]
        for column in zip(*rows, strict=False)
    ]
    largest = [max(map(abs, column)) for column in columns if column] or [1]
    # Three significant digits in the column with the smallest numbers, and a decimal fewer where all are in hundreds.
    most = max(_USUAL_DECIMALS - (min(largest) >= 100), 2 - math.floor(math.log10(min(largest))))
    if most > _MOST_DECIMALS or max(largest) >= _LARGEST_FIXED:
        return None
    for count in range(most):
        if all(abs(cell - round(cell, count)) < 10.0 ** -(most + 3) for column in columns for cell in column):
            return count
    return most


def cell_text(value: object, decimals: int | None = None) -> str:
    """A cell of a `Tabulation`, as it is shown."""
    if isinstance(value, Integral):
        return f"{int(value):,}"
    if not isinstance(value, float):
        return str(value)
    if math.isnan(value):
        return "–"
    return number(value, 5) if decimals is None else f"{value:z,.{decimals}f}"


@dataclass(frozen=True, eq=False)
class Picture:
    shapes: Sequence[Shape] = ()
    charts: Sequence[Chart] = ()
    working: Sequence[Working] = ()
    axes: tuple[int, ...] = ()  # the columns in which this is best seen, if that matters
    marks_changes: bool = False  # its shapes say which rows changed cluster, so the view adds no mark of its own
