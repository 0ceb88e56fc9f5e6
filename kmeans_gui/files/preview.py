"""The first rows of a file, and how they would be read."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from kmeans_gui.files.layout.body import Body
from kmeans_gui.files.options import ReadOptions
from kmeans_gui.files.reading import Reading, naming, open_sheet, read_body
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
            sheet = open_sheet(path, options)
            seen = Preview(sheet.options, sheet.sheet_names)
            count = min(max(_MOST_CELLS // (sheet.head(_FEWEST_ROWS).cells.width or 1), _FEWEST_ROWS), _MOST_ROWS)
            head = sheet.head(count)
            seen = replace(seen, rows=head.cells.rows(), whole=head.cells.height < count)
            first_rows = sheet if seen.whole else replace(sheet, batches=lambda _: iter([head]))
            reading = read_body(Body(first_rows))
    except InputError as problem:
        return replace(seen, problem=problem)
    return replace(seen, options=reading.options, reading=reading)
