"""The first rows of a file, and how they would be read."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from kmeans_gui.files.formats.grid import frame_of
from kmeans_gui.files.layout.table import Reading
from kmeans_gui.files.options import ALL_SHEETS, ReadOptions
from kmeans_gui.files.reading import naming, open_grids, read_grids
from kmeans_gui.text import InputError

_MOST_ROWS = 2000
_MOST_CELLS = 40_000
_FEWEST_ROWS = 60


@dataclass(frozen=True, eq=False)
class Preview:
    """As much as could be made out before any `problem`."""

    options: ReadOptions
    sheet_names: tuple[str, ...] = ()
    rows: list[tuple[str, ...]] = field(default_factory=list)  # as the sheet has them
    whole: bool = True  # these are all its rows
    reading: Reading | None = None
    problem: InputError | None = None


def preview(path: Path, options: ReadOptions) -> Preview:
    seen = Preview(options)
    try:
        with naming(path):
            grids, options = open_grids(path, options)
            heads = [grid.head(min(max(_MOST_CELLS // grid.cells.width, _FEWEST_ROWS), _MOST_ROWS)) for grid in grids]
            whole = all(head is grid for head, grid in zip(heads, grids, strict=True))
            seen = Preview(heads[0].options, heads[0].sheet_names, heads[0].cells.rows(), whole)
            reading = read_grids(heads, options)
    except InputError as problem:
        return replace(seen, problem=problem)
    if options.sheet == ALL_SHEETS:  # no one sheet shows the outcome
        cells = frame_of(column.cells for column in reading.table.columns)
        seen = replace(seen, rows=[tuple(reading.table.names), *cells.head(_MOST_ROWS).rows()])
        places = tuple(range(cells.width))
        reading = replace(reading, table=replace(reading.table, aside=()), header_rows=(0,), sheet_columns=places)
    return replace(seen, options=reading.options, reading=reading)
