"""All the sheets of a workbook as one table, with a column for the sheet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import polars as pl

from kmeans_gui.data.edits import append_column
from kmeans_gui.data.table import AsideRow, Column, Table
from kmeans_gui.data.words import fold
from kmeans_gui.files.formats.grid import Grid, blanks
from kmeans_gui.files.layout.columns import with_choices, with_rows_kept
from kmeans_gui.files.layout.notices import notices
from kmeans_gui.files.layout.table import Reading
from kmeans_gui.files.limits import check_columns, check_rows
from kmeans_gui.files.options import ReadOptions
from kmeans_gui.text import InputError, Text

SHEET_COLUMN = Text("sheet")


class Sheet(NamedTuple):
    grid: Grid
    table: Table

    @property
    def name(self) -> str:
        return str(self.grid.options.sheet)


def stacked_sheets(sheets: Sequence[Sheet], options: ReadOptions) -> Reading:
    """Columns go by their names. A cover or a summary, which has other columns than the rest, is left out."""
    chosen = _most_alike(sheets)
    names = [sheet.name for sheet in chosen]
    by_name = [_by_name(sheet.table) for sheet in chosen]
    pieces = {name: [own.get(name) for own in by_name] for columns in by_name for name in columns}
    check_rows(sum(len(sheet.table) for sheet in chosen))
    check_columns(len(pieces))
    order = {name: place for place, name in enumerate(pieces)}
    table, hidden = _whole(chosen, list(pieces.values()), [[order[name] for name in own] for own in by_name])

    said = [Text("Read {n:sheet|sheets} {names} as one table.", n=len(names), names=names)]
    if others := [sheet.name for sheet in sheets if sheet.name not in names]:
        said.append(Text("Left out, as the columns differ: {n:sheet|sheets} {names}.", n=len(others), names=others))
    said += [*_about_gaps(pieces.values(), names), *_about_repeats(table)]
    table = with_choices(with_rows_kept(table, options), options)
    if table.aside or hidden:
        said.append(Text("Row numbers run on from one sheet to the next."))
    said += notices(table, replace(chosen[0].grid, sheet_names=()), hidden, has_header=True)
    return Reading(table, options, said)


def _most_alike(sheets: Sequence[Sheet]) -> list[Sheet]:
    names = [set(_by_name(sheet.table)) for sheet in sheets]
    groups = ([sheet for sheet, other in zip(sheets, names, strict=True) if _are_alike(one, other)] for one in names)
    return max(groups, key=lambda group: (len(group), sum(len(sheet.table) for sheet in group)))


def _whole(
    sheets: Sequence[Sheet], pieces: Sequence[Sequence[Column | None]], places: Sequence[Sequence[int]]
) -> tuple[Table, list[int]]:
    """And the numbers of its hidden rows. `places` has, for each sheet, where each of its columns goes."""
    tables = [sheet.table for sheet in sheets]

    def first_placed(indexes: Iterable[int | None]) -> int | None:
        return next((own[index] for own, index in zip(places, indexes, strict=True) if index is not None), None)

    whole = Table.of(
        [_stacked(each, tables) for each in pieces],
        first_placed(table.name_column for table in tables),
        first_placed(table.known_column for table in tables),
    )
    origin = pl.concat([pl.repeat(sheet.name, len(sheet.table), eager=True) for sheet in sheets])
    whole = append_column(whole, Column(str(SHEET_COLUMN), origin, reason="group"))
    ids, aside, hidden, rows_before, ids_before = [], [], [], 0, 0
    for sheet, own in zip(sheets, places, strict=True):
        ids.append(sheet.table.ids + ids_before)
        for row in sheet.table.aside:
            cells = {own[key]: cell for key, cell in row.cells.items()} | {len(pieces): sheet.name}
            aside.append(AsideRow(row.number + rows_before, row.row_id + ids_before, row.reason, cells))
        records = {row + 1 for row in sheet.grid.hidden_rows} - {row.number for row in sheet.table.aside}
        hidden += [number + rows_before for number in sorted(records) if any(sheet.grid.cells.row(number - 1))]
        rows_before, ids_before = rows_before + sheet.grid.cells.height, ids_before + sheet.table.next_id
    return replace(whole, ids=pl.concat(ids), next_id=ids_before, aside=tuple(aside)), hidden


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


def _about_repeats(table: Table) -> Iterator[Text]:
    """A sheet for the whole year, beside one for each class, would count everybody twice."""
    keys = [c.cells for index, c in enumerate(table.columns) if c.reason == "id" or index == table.name_column]
    if keys:
        rows = pl.DataFrame(
            {str(index): cells for index, cells in enumerate([*keys, table.columns[-1].cells])}
        ).unique()
        who = rows[:, :-1].filter(pl.any_horizontal(pl.all() != ""))
        if repeats := who.height - who.n_unique():
            yield Text("{n:,} {n:row has|rows have} the same id or name as a row of another sheet.", n=repeats)
