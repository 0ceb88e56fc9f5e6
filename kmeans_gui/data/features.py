"""The part of a table that is clustered: the used columns, in the rows that have all their values."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.numbers import are_numbers
from kmeans_gui.data.preparation import Preparation
from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import LEFT_OUT, Floats, Ints, Labels
from kmeans_gui.engine.dataset import LARGEST_VALUE, Categories, Dataset
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.text import InputError, Text


def feature_columns(table: Table) -> tuple[int, ...]:
    return tuple(index for index, column in enumerate(table.columns) if column.used and column.numeric)


def why_left_out(table: Table, row: int) -> Text | None:
    for index in feature_columns(table):
        column = table.columns[index]
        if column.numbers is not None and np.isnan(column.numbers[row]):
            if cell := column.cells[row].strip():
                return Text("{column} has no value: {cell}", column=column.name, cell=cell)
            return Text("{column} is empty", column=column.name)
    return None


def check_used_are_numbers(table: Table) -> None:
    """For columns that were asked for by name, which must not be passed over in silence."""
    for column in table.columns:
        if column.used and not column.numeric:
            row = (~are_numbers(column.cells) & (column.cells != "")).arg_max() or 0
            raise InputError(
                "Column {name} holds text, not numbers: row {row} has {cell}. Choose other columns.",
                name=column.name,
                row=row + 1,
                cell=column.cells[row][:40],
            )


@dataclass(frozen=True, eq=False)
class Features:
    table: Table
    columns: tuple[int, ...]  # the table's column for each of the dataset's
    rows: Ints  # the table's row for each of the dataset's, rising
    data: Dataset

    @classmethod
    def of(cls, table: Table, preparation: Preparation, with_text: bool = False) -> "Features":
        columns = feature_columns(table)
        text = [column for column in table.columns if with_text and column.used and not column.numeric]
        if not len(table):
            raise InputError("The table has no rows to cluster.")
        if not columns and not text:
            raise _nothing_to_cluster(table)
        values = [table.columns[index].values() for index in columns]
        complete = np.ones(len(table), bool)
        for index, column in zip(columns, values, strict=True):
            complete &= np.isfinite(column)
            if np.fmax.reduce(column) > LARGEST_VALUE or np.fmin.reduce(column) < -LARGEST_VALUE:
                row = int(np.nanargmax(np.abs(column)))
                raise InputError(
                    "Row {row}, column {column}: {value} is too large, as its square overflows.",
                    row=row + 1,
                    column=table.columns[index].name,
                    value=column[row],
                )
        rows = np.flatnonzero(complete)
        if not len(rows):
            raise InputError(
                "There are too few complete rows to cluster: every row lacks a value (in row 1, {reason}).",
                reason=why_left_out(table, 0),
            )
        categories = None
        if text:
            categories = Categories.of([c.name for c in text], [c.cells.gather(rows).to_list() for c in text])
        names = [table.columns[index].name for index in columns]
        points = _matrix(values, rows, whole=len(rows) == len(table))
        data = Dataset.of(points, preparation.scale, names, lambda row: table.row_name(int(rows[row])), categories)
        return cls(table, columns, rows, data)

    @property
    def left_out(self) -> int:
        return len(self.table) - len(self.rows)

    def first_left_out(self) -> int:
        moved = self.rows != np.arange(len(self.rows))
        return int(moved.argmax()) if moved.any() else len(self.rows)

    def check_enough_for(self, k: object) -> None:
        """Where gaps are why there are fewer rows than clusters, say that."""
        if self.left_out and str(k).isdecimal() and len(self.rows) < int(str(k)) <= len(self.table):
            row = self.first_left_out()
            raise InputError(
                "There are too few complete rows to cluster: {n} of {rows}, for {k} clusters (in row {row}, {reason}). "
                "Fill the gaps, or use fewer columns.",
                n=len(self.rows),
                rows=len(self.table),
                k=k,
                row=row + 1,
                reason=why_left_out(self.table, row),
            )

    def labels_by_row(self, labels: Labels) -> Labels:
        """The dataset's labels for each of the table's rows."""
        if not self.left_out:
            return labels
        spread = np.full(len(self.table), LEFT_OUT, np.int32)
        spread[self.rows] = labels
        return spread

    def values_by_row(self, values: Floats) -> Floats:
        if not self.left_out:
            return values
        spread = np.full(len(self.table), np.nan)
        spread[self.rows] = values
        return spread

    def values_at(self, values: Floats, rows: Ints) -> Floats:
        """The dataset's values for some of the table's rows; NaN for one that is left out."""
        places = np.searchsorted(self.rows, rows).clip(max=len(self.rows) - 1)
        return np.where(self.rows[places] == rows, values[places], np.nan)


def _nothing_to_cluster(table: Table) -> InputError:
    spare = [column.name for column in table.columns if column.numeric and column.reason != "empty"]
    if spare or not table.columns:
        return InputError("No column of numbers is in use. Choose at least one of {names}.", names=spare[:8])
    last = table.columns[-1]
    return InputError(
        "No column of numbers was found: {name}, for one, begins with “{cell}”.",
        name=last.name[:40],
        cell=last.cells[0][:40],
    )


def _matrix(columns: list[Floats], rows: Ints, whole: bool) -> Floats:
    points = np.empty((len(rows), len(columns)))

    def fill(start: int, stop: int) -> None:
        for index, column in enumerate(columns):
            points[start:stop, index] = column[start:stop] if whole else column[rows[start:stop]]

    over_chunks(fill, len(rows))
    return points
