"""The part of a table that is clustered: the used columns, in the rows that have enough values."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from kmeans_gui.data.numbers import are_numbers, missing_kind
from kmeans_gui.data.preparation import Preparation
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import LEFT_OUT, Bools, Floats, Ints, Labels
from kmeans_gui.engine.dataset import LARGEST_VALUE, Categories, Dataset
from kmeans_gui.engine.filling import takes_part
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.preparing import prepare
from kmeans_gui.engine.step import RowColumn
from kmeans_gui.text import InputError, Text

_NEVER_ESTIMATED = ("absent", "deferred", "excused")  # such a mark says that there is no value to estimate


def feature_columns(table: Table) -> tuple[int, ...]:
    return table.used_numbers


def why_left_out(table: Table, row: int, preparation: Preparation) -> Text | None:
    """None if the row takes part."""
    if preparation.left_out_ids and table.ids[row] in preparation.left_out_ids:
        return Text("you left it out")
    columns = [table.columns[index] for index in feature_columns(table)]
    gaps = [column for column in columns if column.numbers is not None and np.isnan(column.numbers[row])]
    barring = [column for column in gaps if missing_kind(column.cells[row]) in _NEVER_ESTIMATED]
    if preparation.in_force(()).distance == "matrix":
        return None
    if not barring and takes_part(np.array(len(gaps)), len(columns), preparation.missing):
        return None
    column = (barring or gaps)[0]
    if cell := column.cells[row].strip():
        return Text("{column} has no value: {cell}", column=column.name, cell=cell)
    return Text("{column} is empty", column=column.name)


def rows_taking_part(columns: Sequence[Column], rows: int, missing: str) -> tuple[Bools, Bools]:
    """For each row: whether it takes part, and whether it has a gap."""
    gaps, barred = np.zeros(rows, np.int32), np.zeros(rows, bool)
    for column in columns:
        values = column.values()
        low, high = values.min(), values.max()
        if np.isnan(low):
            empty = np.isnan(values)
            gaps += empty
            cells = column.cells.filter(empty)
            if marks := [cell for cell in cells.unique() if missing_kind(cell) in _NEVER_ESTIMATED]:
                barred[empty] |= cells.is_in(marks).to_numpy()
            low, high = np.fmin.reduce(values), np.fmax.reduce(values)
        if high > LARGEST_VALUE or low < -LARGEST_VALUE:
            row = int(np.nanargmax(np.abs(values)))
            raise InputError(
                "Row {row}, column {column}: {value} is too large, as its square overflows.",
                row=row + 1,
                column=column.name,
                value=values[row],
            )
    return takes_part(gaps, len(columns), missing) & ~barred, gaps > 0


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
    preparation: Preparation  # as it is in force
    filled: Bools | None  # for each of the dataset's rows, whether a gap was estimated; None if none was

    @classmethod
    def of(cls, table: Table, preparation: Preparation, with_text: bool = False) -> "Features":
        """`preparation` is in force: it has no automatic scale or distance."""
        columns = feature_columns(table)
        numeric = [table.columns[index] for index in columns]
        text = [column for column in table.columns if with_text and column.used and not column.numeric]
        if not len(table):
            raise InputError("The table has no rows to cluster.")
        if not columns and not text:
            raise _nothing_to_cluster(table)
        taking_part, gapped = rows_taking_part(numeric, len(table), preparation.missing)
        is_matrix = preparation.distance == "matrix"
        if is_matrix:  # a triangle's other half is no gap
            taking_part[:], gapped[:] = True, False
        taking_part[preparation.left_out_rows(table)] = False
        rows = np.flatnonzero(taking_part)
        if not len(rows):
            raise InputError(
                "There are too few complete rows to cluster: every row lacks a value (in row 1, {reason}).",
                reason=why_left_out(table, 0, preparation),
            )
        if is_matrix and len(numeric) == len(table):
            numeric = list(compress(numeric, taking_part))
        data = prepare(
            gathered(numeric, rows),
            [column.name for column in numeric],
            preparation.scale,
            [at for at, column in enumerate(numeric) if column.key in (preparation.log_columns or ())],
            preparation.distance,
            Categories.of([c.name for c in text], [c.cells.gather(rows).to_list() for c in text]) if text else None,
            lambda row: table.row_name(int(rows[row])),
        )
        filled = gapped[rows]
        return cls(table, columns, rows, data, preparation, filled if filled.any() else None)

    @property
    def filled_count(self) -> int:
        return 0 if self.filled is None else int(np.count_nonzero(self.filled))

    @cached_property
    def row_columns(self) -> list[RowColumn]:
        """The mark on the rows that took part with a gap."""
        if self.filled is None:
            return []
        return [RowColumn(Text("filled"), np.where(self.filled, 0, np.nan), [Text("yes")])]

    def why_left_out(self, row: int) -> Text | None:
        return why_left_out(self.table, row, self.preparation)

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
                reason=self.why_left_out(row),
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


def gathered(columns: Sequence[Column], rows: Ints) -> Floats:
    """The values of these rows, which rise, as a matrix."""
    points, values = np.empty((len(rows), len(columns))), [column.values() for column in columns]

    def fill(start: int, stop: int) -> None:
        for index, column in enumerate(values):
            points[start:stop, index] = column[start:stop] if len(rows) == len(column) else column[rows[start:stop]]

    over_chunks(fill, len(rows))
    return points
