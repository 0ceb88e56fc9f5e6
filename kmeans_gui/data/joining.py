"""Adding a second table's columns to the rows that have the same ids or names."""

from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.data.edits import Edited, append_column
from kmeans_gui.data.matching import NOBODY, as_keys, few, match_rows, shared_keys, unmatched, who
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import fold
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.text import InputError, Text


def joined(table: Table, other: Table, file_name: str, resits: bool = False) -> Edited:
    """The table keeps its own rows, and no others. Those that `other` lacks are blank in the new columns.

    In a file of `resits` that is as it should be, so nothing is said of them.
    """
    keys = shared_keys(table, other)
    if not keys:
        raise InputError(
            "{name} has no ids or names that the table has too, so their rows can't be matched. "
            "Give both a column of ids, under the same header.",
            name=file_name,
        )
    ours, theirs = [table.columns[index].cells for index, _ in keys], [other.columns[index].cells for _, index in keys]
    rows = match_rows(ours, theirs)
    sources = np.full(len(table), NOBODY)
    sources[rows[rows >= 0]] = np.flatnonzero(rows >= 0)
    gathered = pl.Series(sources).replace(NOBODY, None)

    covers_most = 2 * int((sources >= 0).sum()) > len(table)  # resits, for one, do not
    result, their_keys = table, {index for _, index in keys}
    for index, column in enumerate(other.columns):
        if index not in their_keys and column.reason != "row_number":
            placed = _placed(column, gathered)
            if not _repeats(table, placed, sources >= 0):
                result = append_column(result, replace(placed, used=placed.used and covers_most))
    added = result.names[len(table.columns) :]
    if not added:
        raise InputError("{name} has no column that the table lacks.", name=file_name)

    notices = [
        Text(
            "Joined {name} by {keys}: {n:,} {n:row|rows} matched. New columns: {columns}.",
            name=file_name,
            keys=[table.names[index] for index, _ in keys],
            n=int((rows >= 0).sum()),
            columns=few(added),
        )
    ]
    if not (covers_most or resits):
        notices.append(Text("Most rows have no value in the new columns, so these are not used until you choose them."))
    notices += unmatched(theirs, rows)
    if len(keys) > 1 and (differing := _differ(ours[1], theirs[1].gather(gathered))).any():
        name = table.names[keys[1][0]]
        notices.append(Text("Matched, though the files differ in {name}: {who}.", name=name, who=who(ours, differing)))
    if (sources < 0).any() and not resits:
        notices.append(Text("Not in {name}: {who}.", name=file_name, who=who(ours, sources < 0)))
    return Edited(result, notices)


def _placed(column: Column, sources: pl.Series) -> Column:
    numbers = None if column.numbers is None else column.numbers.gather(sources).fill_null(float("nan"))
    return replace(column, cells=column.cells.gather(sources).fill_null(""), numbers=numbers)


def _repeats(table: Table, column: Column, matched: Bools) -> bool:
    """Such as the class, which both files have. Marks that happen to be the same are still new marks."""
    namesakes = (own for own in table.columns if fold(own.name) == fold(column.name))
    return not column.is_feature and any((own.cells == column.cells).filter(matched).all() for own in namesakes)


def _differ(ours: pl.Series, theirs: pl.Series) -> Bools:
    return (as_keys(ours) != as_keys(theirs)).fill_null(False).to_numpy()
