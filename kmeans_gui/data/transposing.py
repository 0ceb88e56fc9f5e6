"""Rows as columns and columns as rows, so that the columns can be clustered."""

from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.data import edits
from kmeans_gui.data.matching import few
from kmeans_gui.data.numbers import parse_numbers, spell_number
from kmeans_gui.data.table import Column, Table, distinct_names
from kmeans_gui.engine.method import MAX_COLUMNS
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text, tr


def transposed(table: Table) -> edits.Edited:
    """A row for each used column of numbers, and a column for each row, under its name."""
    used = [column for column in table.columns if column.is_feature]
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
    corner, *names = distinct_names([tr("Name"), *map(table.row_name, range(len(table)))])
    columns = [replace(Column.of_text(corner, [column.name for column in used]), reason="text")]
    for row, name in enumerate(names):
        checkpoint(row / len(names))
        start = row * height
        columns.append(Column(name, cells.slice(start, height), numbers.slice(start, height), decimal, used=True))
    kept = {column.key for column in used}
    left = [c.name for index, c in enumerate(table.columns) if c.key not in kept and index != table.name_column]
    notice = Text("Only the columns in use became rows. Left out: {names}.", names=few(left))
    return edits.Edited(edits.succeeding(table, Table.of(columns, name_column=0)), [notice] * bool(left))


def _spelt_alike(cells: pl.Series, numbers: pl.Series, decimal: str) -> pl.Series:
    """A cell that relied on its old column's decimal mark or unit is written as a plain number."""
    odd = (parse_numbers(cells, decimal) != numbers).arg_true()
    if not len(odd):
        return cells
    return cells.scatter(
        odd, ["" if np.isnan(value) else spell_number(value, decimal) for value in numbers.gather(odd)]
    )
