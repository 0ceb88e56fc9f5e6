"""The difference between two versions of a table, in about as much memory as what changed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.progress import checkpoint

_NO_ROWS = np.zeros(0, np.int64)


@dataclass(frozen=True, eq=False)
class _ColumnPatch:
    rows: Ints | None  # of the target, whose cells are new or different; None for all of them
    column: Column  # the target's, with just those cells


@dataclass(frozen=True, eq=False)
class Patch:
    """Turns one table into another. Rows are told apart by their ids, and columns by their keys."""

    frame: Table  # the target without its columns, and with only the ids of its new rows
    gone: Ints  # rows of the source
    new: Ints  # rows of the target
    keys: Ints  # of the target's columns
    columns: Mapping[int, _ColumnPatch]  # by key; a column that both tables share has none

    @classmethod
    def between(cls, source: Table, target: Table) -> "Patch":
        gone, new = _rows_only_in(source, target), _rows_only_in(target, source)
        origins = _origins(len(source), gone, new)
        by_key, columns = {column.key: column for column in source.columns}, {}
        for column in target.columns:
            checkpoint()
            if (old := by_key.get(column.key)) is not column or origins is not None:
                columns[column.key] = _difference(old, column, origins)
        frame = replace(target, columns=(), ids=_picked(target.ids, new))
        return cls(frame, gone, new, np.array([column.key for column in target.columns], np.int64), columns)

    def applied(self, source: Table) -> Table:
        origins = _origins(len(source.ids), self.gone, self.new)
        by_key, columns = {column.key: column for column in source.columns}, []
        for key in self.keys.tolist():
            checkpoint()
            patch = self.columns.get(key)
            if patch is None or patch.rows is None:
                columns.append(patch.column if patch else by_key[key])
                continue
            old, new = by_key[key], patch.column
            numbers = None
            if old.numbers is not None and new.numbers is not None:
                numbers = _merged(old.numbers, origins, patch.rows, new.numbers)
            columns.append(replace(new, cells=_merged(old.cells, origins, patch.rows, new.cells), numbers=numbers))
        return replace(self.frame, columns=tuple(columns), ids=_merged(source.ids, origins, self.new, self.frame.ids))


def _rows_only_in(table: Table, other: Table) -> Ints:
    if table.ids is other.ids:
        return _NO_ROWS
    return np.flatnonzero(np.isin(table.ids.to_numpy(), other.ids.to_numpy(), invert=True))


def _origins(source_rows: int, gone: Ints, new: Ints) -> Ints | None:
    """For each row of the target, the source's, or -1 for a new one. None if they have the same rows."""
    if not len(gone) and not len(new):
        return None
    return np.insert(np.delete(np.arange(source_rows), gone), new - np.arange(len(new)), -1)


def _difference(old: Column | None, new: Column, origins: Ints | None) -> _ColumnPatch:
    if old is None or old.numeric != new.numeric or not len(old.cells):
        return _ColumnPatch(None, new)
    differs = _differing(old.cells, new.cells, origins)
    if old.numbers is not None and new.numbers is not None:
        differs = differs | _differing(old.numbers, new.numbers, origins)
    if 2 * differs.sum() > len(differs):
        return _ColumnPatch(None, new)
    rows = np.flatnonzero(differs)
    numbers = None if new.numbers is None else _picked(new.numbers, rows)
    return _ColumnPatch(rows, replace(new, cells=_picked(new.cells, rows), numbers=numbers))


def _differing(old: pl.Series, new: pl.Series, origins: Ints | None) -> Bools:
    """To polars, NaN equals NaN."""
    if origins is None:
        return np.zeros(len(new), bool) if old is new else (old != new).to_numpy()
    return np.asarray((old.gather(np.maximum(origins, 0)) != new).to_numpy() | (origins < 0))


def _picked(series: pl.Series, rows: Ints) -> pl.Series:
    picked = series.gather(rows)
    # Long text would still point into the whole column's memory, and keep it.
    return picked + "" if picked.dtype == pl.String else picked


def _merged(old: pl.Series, origins: Ints | None, rows: Ints, new: pl.Series) -> pl.Series:
    if origins is None and not len(rows):
        return old
    places = np.arange(len(old)) if origins is None else origins.copy()
    places[rows] = len(old) + np.arange(len(rows))
    return pl.concat([old, new], rechunk=True).gather(places)
