"""Changes to a table. Each returns a new table that shares the unchanged cells with the old, or refuses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from kmeans_gui.data.numbers import missing_kind
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.engine.dataset import LARGEST_VALUE
from kmeans_gui.engine.method import MAX_COLUMNS, MAX_ROWS
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text

Cells = Sequence[str] | pl.Series
Area = tuple[Ints, Sequence[int]]  # rows and columns

# A column in more pieces than this is slow to read, and is copied into one.
_MOST_PIECES = 256
_SHORT_COLUMN = 1000  # rows; copying it is quicker than sharing its pieces


@dataclass(frozen=True, eq=False)
class Edited:
    """The outcome of an edit that has something to tell."""

    table: Table
    notices: Sequence[Text] = ()


def stretches(mask: Bools) -> Ints:
    """The start and stop of each unbroken stretch of true values."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def first_unreadable(cells: pl.Series, numbers: pl.Series) -> int | None:
    """The first cell that is neither a number nor a known mark for no value."""
    for cell in cells.filter(numbers.is_nan()).unique(maintain_order=True):
        if missing_kind(cell) is None:
            return cells.index_of(cell)
    return None


def column_of(name: str, cells: pl.Series, decimal: str = ".") -> Column:
    """A column of numbers if the cells allow it, under `decimal` or else the other mark; otherwise one of text."""
    for mark in (decimal, "," if decimal == "." else "."):
        column = Column(name, cells, decimal=mark, used=True)
        if first_unreadable(cells, numbers := column.parse(cells)) is None:
            return replace(column, numbers=numbers)
    return replace(Column.of_text(name, cells), reason="text")


def decimal_mark(table: Table) -> str:
    return next((column.decimal for column in table.columns if column.numeric), ".")


# Cells


def set_cells(table: Table, rows: Ints | Sequence[int], cells: Mapping[int, Cells]) -> Table:
    """Write, in each given column, one cell for each of `rows`, which are distinct and in any order."""
    places, columns = np.asarray(rows, np.int64), list(table.columns)
    for index, new in cells.items():
        checkpoint()
        column, text = table.columns[index], pl.Series(values=new, dtype=pl.String)
        numbers = None if column.numbers is None else _overwritten(column.numbers, places, _read(column, text, places))
        columns[index] = replace(column, cells=_overwritten(column.cells, places, text), numbers=numbers)
    return replace(table, columns=tuple(columns))


def fill(table: Table, areas: Sequence[Area], cell: str) -> Table:
    for rows, columns in areas:
        table = set_cells(table, rows, dict.fromkeys(columns, pl.repeat(cell, len(rows), eager=True)))
    return table


# Rows


def add_rows(table: Table, count: int, cells: Mapping[int, Cells] | None = None) -> Table:
    """Rows at the end, empty in the columns that `cells` doesn't give."""
    if len(table) + count > MAX_ROWS:
        raise InputError("A table can have at most {limit:,} rows.", limit=MAX_ROWS)
    if not table.columns:
        raise InputError("Add a column first.")
    blanks, no_values = _blanks(count), pl.repeat(float("nan"), count, eager=True)
    columns = []
    for index, column in enumerate(table.columns):
        text, numbers = blanks, no_values
        if cells and index in cells:
            text = pl.Series(values=cells[index], dtype=pl.String)
            if column.numeric:
                numbers = _read(column, text, np.arange(len(table), len(table) + count))
        all_numbers = None if column.numbers is None else _joined([column.numbers, numbers])
        columns.append(replace(column, cells=_joined([column.cells, text]), numbers=all_numbers))
    ids = _joined([table.ids, pl.Series(np.arange(table.next_id, table.next_id + count, dtype=np.int64))])
    return replace(table, columns=tuple(columns), ids=ids, next_id=table.next_id + count)


def delete_rows(table: Table, doomed: Bools) -> Table:
    kept = stretches(~doomed)
    shares = len(table) > _SHORT_COLUMN and 0 < len(kept) <= _MOST_PIECES // 2
    mask = None if shares else pl.Series(~doomed)

    def rest(series: pl.Series) -> pl.Series:
        checkpoint()
        if mask is not None:
            return series.filter(mask)
        return _joined([series.slice(start, stop - start) for start, stop in kept.tolist()])

    columns = tuple(
        replace(column, cells=rest(column.cells), numbers=None if column.numbers is None else rest(column.numbers))
        for column in table.columns
    )
    return replace(table, columns=columns, ids=rest(table.ids))


def rename_row(table: Table, row: int, name: str, heading: str) -> Table:
    """A table whose points have no names gains a column of them, called `heading`."""
    index = table.name_column
    if index is None:
        index = len(table.columns)
        table = replace(add_column(table, heading, numeric=False), name_column=index)
    return set_cells(table, [row], {index: [name]})


# Columns


def add_column(table: Table, name: str, numeric: bool) -> Table:
    """An empty column at the end. As a feature it would leave every row out, so in a table with rows it isn't one."""
    cells = _blanks(len(table))
    if not numeric:
        return append_column(table, replace(Column.of_text(name, cells), reason="text"))
    numbers = pl.repeat(float("nan"), len(table), eager=True)
    return append_column(table, Column(name, cells, numbers, decimal_mark(table), used=not len(table)))


def append_column(table: Table, column: Column) -> Table:
    if len(table.columns) >= MAX_COLUMNS:
        raise InputError("A table can have at most {limit:,} columns.", limit=MAX_COLUMNS)
    column = replace(column, name=table.free_name(column.name), key=table.next_key)
    return replace(table, columns=(*table.columns, column), next_key=table.next_key + 1)


def rename_column(table: Table, index: int, name: str) -> Table:
    name = name.strip()
    if not name:
        raise InputError("A column needs a name.")
    if any(other.strip().casefold() == name.casefold() for at, other in enumerate(table.names) if at != index):
        raise InputError("Another column is already called {name}.", name=name)
    return table.with_column(index, replace(table.columns[index], name=name))


def delete_column(table: Table, index: int) -> Table:
    if len(table.columns) == 1:
        raise InputError("The only column can't be deleted. Add another first.")

    def moved(role: int | None) -> int | None:
        return None if role is None or role == index else role - (role > index)

    return replace(
        table,
        columns=(*table.columns[:index], *table.columns[index + 1 :]),
        name_column=moved(table.name_column),
        known_column=moved(table.known_column),
    )


def set_used(table: Table, index: int, used: bool) -> Table:
    return table.with_column(index, replace(table.columns[index], used=used))


def set_name_column(table: Table, index: int | None) -> Table:
    return replace(table, name_column=index)


def set_known_column(table: Table, index: int | None) -> Table:
    """Known classes stop being a feature, or the clusters would agree with them for that reason alone."""
    return replace(table if index is None else set_used(table, index, False), known_column=index)


def set_numeric(table: Table, index: int, numeric: bool) -> Table:
    """Read a column as numbers or as text. Its cells stay as they are."""
    old = table.columns[index]
    if not numeric:
        return table.with_column(index, replace(old, numbers=None, used=False, reason="text"))
    new = column_of(old.name, old.cells, decimal_mark(table))
    if not new.numeric:
        _read(replace(old, decimal=decimal_mark(table)), old.cells, np.arange(len(table)))  # names the cell
    used = index not in (table.name_column, table.known_column)
    return table.with_column(index, replace(new, used=used, full_marks=old.full_marks))


def succeeding(old: Table, new: Table) -> Table:
    """`new` to take the place of `old`, with none of the ids and keys that `old` has given out."""
    aside = tuple(
        replace(row, row_id=row.row_id + old.next_id, cells={key + old.next_key: c for key, c in row.cells.items()})
        for row in new.aside
    )
    return replace(
        new,
        aside=aside,
        columns=tuple(replace(column, key=column.key + old.next_key) for column in new.columns),
        ids=new.ids + old.next_id,
        next_id=new.next_id + old.next_id,
        next_key=new.next_key + old.next_key,
    )


def _blanks(count: int) -> pl.Series:
    return pl.repeat("", count, dtype=pl.String, eager=True)


def _read(column: Column, cells: pl.Series, rows: Ints) -> pl.Series:
    """The values of cells that are meant for these rows of a column of numbers."""
    if len(cells) < _SHORT_COLUMN and not any(cells.to_list()):  # parsing for each of thousands of columns is slow
        return pl.Series(np.full(len(cells), np.nan))
    numbers = column.parse(cells)
    if (bad := first_unreadable(cells, numbers)) is not None:
        raise InputError(
            "Row {row}, column {column}: “{cell}” is not a number. Enter one such as {example}, or leave it empty.",
            row=int(rows[bad]) + 1,
            column=column.name,
            cell=cells[bad][:40],
            example=f"12{column.decimal}5",
        )
    if len(huge := np.flatnonzero(np.abs(numbers.to_numpy()) > LARGEST_VALUE)):
        raise InputError(
            "Row {row}, column {column}: {value} is too large, as its square overflows.",
            row=int(rows[huge[0]]) + 1,
            column=column.name,
            value=numbers[int(huge[0])],
        )
    return numbers


def _joined(pieces: Sequence[pl.Series]) -> pl.Series:
    whole, *others = [piece for piece in pieces if len(piece)] or pieces[:1]
    whole = whole.clone()  # of the list of pieces, not of their cells
    for piece in others:
        whole.append(piece)
    return whole.rechunk() if whole.n_chunks() > _MOST_PIECES else whole


def _overwritten(series: pl.Series, rows: Ints, new: pl.Series) -> pl.Series:
    starts = np.flatnonzero(np.diff(rows, prepend=-2) != 1)
    if len(starts) > _MOST_PIECES // 4:
        source = np.arange(len(series))
        source[rows] = len(series) + np.arange(len(rows))
        return pl.concat([series, new], rechunk=True).gather(source)
    pieces, done = [], 0
    lengths = np.diff(starts, append=len(rows))
    for row, start, length in sorted(zip(rows[starts].tolist(), starts.tolist(), lengths.tolist(), strict=True)):
        pieces += [series.slice(done, row - done), new.slice(start, length)]
        done = row + length
    return _joined([*pieces, series.slice(done)])
