"""Bringing back the rows of a file that the reader set aside."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.data.table import Table
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_MOST_LISTED = 20


def ids_of_rows(table: Table, numbers: Collection[int]) -> list[int]:
    """Of the rows set aside that have these numbers in the file."""
    if unknown := set(numbers) - {row.number for row in table.aside}:
        if others := [row.number for row in table.aside[:_MOST_LISTED]]:
            raise InputError("Row {row} was not set aside. These were: {rows}.", row=min(unknown), rows=others)
        raise InputError("Row {row} was not set aside, and nor was any other.", row=min(unknown))
    return [row.row_id for row in table.aside if row.number in numbers]


def brought_back(table: Table, row_ids: Collection[int]) -> Table:
    """With these rows in the places that they had in the file. Words in a column of numbers have no value."""
    wanted = set(row_ids)
    rows = [row for row in table.aside if row.row_id in wanted]
    if not rows:
        return table
    ids = np.array([row.row_id for row in rows], np.int64)
    order = np.insert(np.arange(len(table)), table.ids.search_sorted(ids), len(table) + np.arange(len(rows)))

    def merged(old: pl.Series, new: pl.Series) -> pl.Series:
        checkpoint()
        return pl.concat([old, new], rechunk=True).gather(order)

    columns = []
    for column in table.columns:
        cells = pl.Series([row.cells.get(column.key, "") for row in rows], dtype=pl.String)
        values = None if column.numbers is None else merged(column.numbers, column.parse(cells))
        columns.append(replace(column, cells=merged(column.cells, cells), numbers=values))
    left = tuple(row for row in table.aside if row.row_id not in wanted)
    return replace(table, columns=tuple(columns), ids=merged(table.ids, pl.Series(ids)), aside=left)
