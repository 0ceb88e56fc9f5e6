"""Rows as columns and columns as rows, so that the columns can be clustered."""

from collections import Counter
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.data import edits
from kmeans_gui.data.following import listed
from kmeans_gui.data.numbers import parse_numbers, spell_number
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.method import MAX_COLUMNS
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text, tr


def transposed(table: Table) -> tuple[Table, list[Text]]:
    """A row for each used column of numbers, and a column for each row, under its name; and what to tell."""
    used = [column for column in table.columns if column.used and column.numeric]
    if not used or not len(table):
        raise InputError("There is nothing to transpose: no column of numbers is in use, or there are no rows.")
    if len(table) >= MAX_COLUMNS:
        raise InputError(
            "Only a table with fewer than {limit:,} rows can be transposed, and this has {n:,}.",
            limit=MAX_COLUMNS,
            n=len(table),
        )
    decimal, height = used[0].decimal, len(used)
    by_row = np.arange(height * len(table)).reshape(height, -1).T.ravel()
    numbers = pl.Series(np.concatenate([column.values() for column in used])[by_row])
    cells = _spelt_alike(pl.concat([column.cells.rename("") for column in used]).gather(by_row), numbers, decimal)
    corner, *names = _distinct([tr("Name"), *map(table.row_name, range(len(table)))])
    columns = [replace(Column.of_text(corner, [column.name for column in used]), reason="text")]
    for row, name in enumerate(names):
        checkpoint(row / len(names))
        start = row * height
        columns.append(Column(name, cells.slice(start, height), numbers.slice(start, height), decimal, used=True))
    kept = {column.key for column in used}
    left = [c.name for index, c in enumerate(table.columns) if c.key not in kept and index != table.name_column]
    notice = Text("Only the columns in use became rows. Left out: {names}.", names=listed(left))
    return edits.succeeding(table, Table.of(columns, name_column=0)), [notice] * bool(left)


def _spelt_alike(cells: pl.Series, numbers: pl.Series, decimal: str) -> pl.Series:
    """A cell that relied on its old column's decimal mark or unit is written as a plain number."""
    odd = (parse_numbers(cells, decimal) != numbers).arg_true()
    if not len(odd):
        return cells
    return cells.scatter(odd, ["" if np.isnan(value) else spell_number(value, decimal) for value in numbers.gather(odd)])


def _distinct(names: list[str]) -> list[str]:
    taken: set[str] = set()
    tries: Counter[str] = Counter()
    found = []
    for wanted in names:
        name = wanted
        while name.casefold() in taken:
            tries[wanted] += 1
            name = f"{wanted}_{tries[wanted] + 1}"
        taken.add(name.casefold())
        found.append(name)
    return found
