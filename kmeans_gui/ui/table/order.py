"""Which of the table's rows are shown, and in what order. The table itself is never reordered."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Order:
    """As in a spreadsheet, a sort is done once: rows stay in their places when their cells are edited."""

    ids: Ints  # of the table that was sorted
    sorted_rows: Ints

    @classmethod
    def by(cls, table: Table, values: Floats | pl.Series, descending: bool) -> "Order":
        """Ties keep the table's order, and cells without a value go last either way."""
        if isinstance(values, pl.Series):
            keys = values.str.strip_chars().str.to_lowercase().replace("", None)
        else:
            keys = pl.Series(values, nan_to_null=True)
        numbered = pl.DataFrame({"key": keys}).with_row_index("row")
        rows = numbered.sort("key", descending=descending, nulls_last=True, maintain_order=True)["row"].to_numpy()
        return cls(table.ids.to_numpy(), rows.astype(np.int32))

    def rows(self, table: Table) -> Ints:
        """The rows of this or a later table from top to bottom; new ones come last."""
        ids, count = table.ids.to_numpy(), len(self.ids)
        if np.array_equal(ids[:count], self.ids):
            return np.concatenate([self.sorted_rows, np.arange(count, len(ids), dtype=np.int32)])
        known = np.isin(ids, self.ids)
        now = np.full(count, -1, np.int32)
        now[np.isin(self.ids, ids)] = np.flatnonzero(known)
        shown = now[self.sorted_rows]
        return np.concatenate([shown[shown >= 0], np.flatnonzero(~known).astype(np.int32)])


@dataclass(frozen=True, eq=False)
class Filter:
    """Done once, like a sort: a row doesn't vanish while it is being edited, and new rows are shown."""

    ids: pl.Series  # of the table that was searched
    found: Bools

    def shows(self, table: Table) -> Bools:
        """For each row of this or a later table."""
        if table.ids is self.ids:
            return self.found
        return np.isin(table.ids.to_numpy(), self.ids.to_numpy()[~self.found], invert=True)


def shown_rows(table: Table, order: Order | None, chosen: Filter | None) -> Ints | None:
    """From top to bottom; None for all of them as they are."""
    rows = None if order is None else order.rows(table)
    if chosen is None:
        return rows
    shows = chosen.shows(table)
    return np.flatnonzero(shows) if rows is None else rows[shows[rows]]
