"""The first rows of a file, and how they would be read."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from kmeans_gui.files.layout.table import Reading, read_grid
from kmeans_gui.files.options import ReadOptions
from kmeans_gui.files.reading import naming, open_grid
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
            grid = open_grid(path, options)
            head = grid.head(min(max(_MOST_CELLS // grid.cells.width, _FEWEST_ROWS), _MOST_ROWS))
            seen = Preview(grid.options, grid.sheet_names, head.cells.rows(), whole=head is grid)
            reading = read_grid(head)
    except InputError as problem:
        return replace(seen, problem=problem)
    return replace(seen, options=reading.options, reading=reading)
