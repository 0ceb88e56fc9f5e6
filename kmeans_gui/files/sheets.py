"""All the sheets of a workbook as one table, with a column for the sheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.data.edits import append_column
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import fold
from kmeans_gui.files.formats.grid import blanks
from kmeans_gui.files.limits import check_columns, check_rows
from kmeans_gui.text import InputError, Text

SHEET_COLUMN = "sheet"


def stacked_sheets(sheets: Mapping[str, Table]) -> tuple[Table, list[Text]]:
    """Columns go by their names. A cover or a summary, which has other columns than the rest, is left out."""
    names = {sheet: {fold(name) for name in table.names} for sheet, table in sheets.items()}
    alike = {one: [other for other in sheets if _are_alike(names[one], names[other])] for one in sheets}
    chosen = max(alike.values(), key=lambda group: (len(group), sum(len(sheets[sheet]) for sheet in group)))
    tables = [sheets[sheet] for sheet in chosen]
    check_rows(sum(map(len, tables)))
    by_name = [_by_name(table) for table in tables]
    order = list(dict.fromkeys(name for columns in by_name for name in columns))
    check_columns(len(order))
    parts = {name: [columns.get(name) for columns in by_name] for name in order}

    def place(indexes: Iterable[int | None]) -> int | None:
        found = (list(own)[index] for own, index in zip(by_name, indexes, strict=True) if index is not None)
        return next(map(order.index, found), None)

    whole = Table.of(
        [_stacked(pieces, tables) for pieces in parts.values()],
        place(table.name_column for table in tables),
        place(table.known_column for table in tables),
    )
    origin = pl.concat([pl.repeat(sheet, len(sheets[sheet]), eager=True) for sheet in chosen])
    whole = append_column(whole, Column(SHEET_COLUMN, origin, reason="group"))
    notices = [Text("Read {n:sheet|sheets} {names} as one table.", n=len(chosen), names=chosen)]
    if others := [sheet for sheet in sheets if sheet not in chosen]:
        notices.append(Text("Left out, as the columns differ: {n:sheet|sheets} {names}.", n=len(others), names=others))
    return whole, [*notices, *_about_gaps(parts.values(), chosen), *_about_repeats(whole, origin)]


def _are_alike(one: set[str], other: set[str]) -> bool:
    return len(one & other) > max(len(one), len(other)) / 2


def _by_name(table: Table) -> dict[str, Column]:
    folded = {fold(column.name): column for column in table.columns}
    return folded if len(folded) == len(table.columns) else {column.name: column for column in table.columns}


def _stacked(pieces: Sequence[Column | None], tables: Sequence[Table]) -> Column:
    """Its role is the one in the sheet that has the most values for it."""
    present = [piece for piece in pieces if piece]
    model = max(present, key=lambda piece: (np.isfinite(piece.values()).sum(), (piece.cells != "").sum()))
    stated = sorted({piece.full_marks for piece in present if piece.full_marks})
    if len(stated) > 1:
        raise InputError(
            "Column {name} has different full marks in different sheets: {marks:num}. Open the sheets one at a time.",
            name=model.name,
            marks=stated,
        )
    cells = [piece.cells if piece else blanks(len(table)) for piece, table in zip(pieces, tables, strict=True)]
    column = replace(model, name=present[0].name, cells=pl.concat(cells), full_marks=next(iter(stated), None))
    if not model.numeric:
        return column
    own = (None if piece is None else piece.numbers for piece in pieces)
    numbers = [model.parse(text) if values is None else values for values, text in zip(own, cells, strict=True)]
    return replace(column, numbers=pl.concat(numbers))


def _about_gaps(columns: Iterable[Sequence[Column | None]], sheets: Sequence[str]) -> Iterator[Text]:
    for pieces in columns:
        used = next((piece for piece in pieces if piece and piece.used), None)
        if used and (lacking := [sheet for sheet, piece in zip(sheets, pieces, strict=True) if piece is None]):
            yield Text("There is no column {name} in {sheets}.", name=used.name, sheets=lacking)


def _about_repeats(table: Table, origin: pl.Series) -> Iterator[Text]:
    """A sheet for the whole year, beside one for each class, would count everybody twice."""
    keys = [c.cells for index, c in enumerate(table.columns) if c.reason == "id" or index == table.name_column]
    if keys:
        rows = pl.DataFrame({str(index): cells for index, cells in enumerate([*keys, origin])}).unique()
        who = rows[:, :-1].filter(pl.any_horizontal(pl.all() != ""))
        if repeats := who.height - who.n_unique():
            yield Text("{n:,} {n:row has|rows have} the same id or name as a row of another sheet.", n=repeats)
