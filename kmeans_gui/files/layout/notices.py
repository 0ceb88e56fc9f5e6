"""Telling, briefly, what was decided in reading a table."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from kmeans_gui.data.numbers import missing_kind
from kmeans_gui.data.reasons import REASONS
from kmeans_gui.data.table import SAMPLE_ROWS, Column, Table
from kmeans_gui.files.formats.decoding import ENCODINGS
from kmeans_gui.files.formats.grid import Grid
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.files.layout.row_kinds import shortened
from kmeans_gui.text import Text


def notices(table: Table, sheet: Grid, aside: Mapping[int, str], has_header: bool) -> list[Text]:
    return [
        *_about_the_sheet(sheet, aside, has_header),
        *_about_columns(table),
        *_about_cells(table),
        *_about_percentages(table),
    ]


def _about_the_sheet(sheet: Grid, aside: Mapping[int, str], has_header: bool) -> Iterator[Text]:
    if len(sheet.sheet_names) > 1:
        yield Text("Read sheet {name}, one of {n}.", name=sheet.options.sheet, n=len(sheet.sheet_names))
    if (encoding := sheet.options.encoding) in ENCODINGS and not encoding.startswith("utf"):
        yield Text("Read as {encoding} text.", encoding=ENCODINGS[encoding])
    if not has_header:
        yield Text("There is no header row, so the columns are numbered.")
    if aside:
        rows = [Text("{name} ({detail})", name=row + 1, detail=aside[row]) for row in sorted(aside)[:5]]
        yield Text("Set aside {n:row|rows} {rows} of the file.", n=len(aside), rows=_few(rows, len(aside)))


def _about_columns(table: Table) -> Iterator[Text]:
    used = [column for column in table.columns if column.used and column.numeric]
    if used:
        yield Text("Columns used: {names}.", names=_names(used, 8))
    else:
        yield Text("No column of numbers is in use.")
    unused: dict[str, list[Column]] = {}
    for index, column in enumerate(table.columns):
        if column.reason and not (column.used and column.numeric) and (column.numeric or index != table.name_column):
            unused.setdefault(column.reason, []).append(column)
    for reason, columns in unused.items():
        yield Text("Not used ({reason}): {names}.", reason=REASONS[reason], names=_names(columns, 4))


def _about_cells(table: Table) -> Iterator[Text]:
    count, examples, strangers = 0, [], []
    for column in table.columns:
        if column.used and column.numeric and len(rows := np.flatnonzero(np.isnan(column.values()))):
            count += len(rows)
            cells = column.cells.gather(rows)
            for place in cells.arg_unique().head(20):
                about = {"row": int(rows[place]) + 1, "column": _short_name(column), "cell": shortened(cells[place])}
                if missing_kind(cells[place]) is None:
                    strangers.append(Text("{cell} (row {row}, {column})", **about))
                elif about["cell"] and about["cell"] not in examples:
                    examples.append(about["cell"])
    if examples:
        yield Text("{n:,} {n:cell has|cells have} no value ({marks}).", n=count, marks=examples[:4])
    elif count:
        yield Text("{n:,} {n:cell has|cells have} no value.", n=count)
    if strangers:
        yield Text("Not understood as numbers: {cells}.", cells=strangers[:3] + ["…"] * (len(strangers) > 3))


def _about_percentages(table: Table) -> Iterator[Text]:
    for column in table.columns:
        if column.used and column.numeric and "%" in "".join(cells := column.cells.head(SAMPLE_ROWS).to_list()):
            signed = np.array(["%" in cell for cell in cells])
            if 0 < np.fmax.reduce(column.values()[:SAMPLE_ROWS][~signed], initial=0) <= 1:
                yield Text(
                    "Check column {name}: it has percentages and fractions, and 85% is read as 85, not 0.85.",
                    name=_short_name(column),
                )


def _names(columns: Sequence[Column], most: int) -> object:
    return _few([_short_name(column) for column in columns[:most]], len(columns))


def _short_name(column: Column) -> str:
    return shortened(column.name if len(column.name) <= 30 else bare_name(column.name))


def _few(shown: Sequence[object], count: int) -> object:
    return shown if count == len(shown) else Text("{items} and {n:,} more", items=shown, n=count - len(shown))
