"""The classes that a table's rows are already known to have, to measure a clustering against."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.data.features import Features
from kmeans_gui.data.table import Column
from kmeans_gui.engine.agreement import CrossTable
from kmeans_gui.engine.arrays import Ints, Labels

# As programs write them. "None" and "absent" may well be answers.
_GAPS = ("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "?", ".")


@dataclass(frozen=True, eq=False)
class KnownClasses:
    codes: Labels  # for each of the dataset's rows; -1 where the cell is empty
    names: pl.Series  # of each code

    @classmethod
    def of(cls, features: Features) -> "KnownClasses | None":
        if features.table.known_column is None:
            return None
        return cls.of_column(features.table.columns[features.table.known_column], features.rows)

    @classmethod
    def of_column(cls, column: Column, rows: Ints, numbers_only: bool = False) -> "KnownClasses":
        """With `numbers_only`, no word is a class."""
        first = column.cells.arg_unique()
        spellings = column.cells.gather(first)
        cells = pl.DataFrame({"name": spellings.str.strip_chars(), "number": column.values()[first.to_numpy()]})
        spelt = column.cells.gather(rows).replace_strict(spellings, np.arange(len(spellings))).to_numpy()
        # Numbers come first, in their own order, and 1 is the same class as 1.0.
        key = pl.struct("number", pl.when(pl.col("number").is_nan()).then("name").otherwise(pl.lit("")))
        is_class = pl.col("number").is_not_nan() if numbers_only else ~pl.col("name").is_in(_GAPS)
        occurs = pl.Series(np.bincount(spelt, minlength=len(spellings)) > 0)
        named = cells.with_row_index().filter(occurs & is_class).with_columns(code=key.rank("dense") - 1)
        codes = np.full(len(cells), -1, np.int32)
        codes[named["index"].to_numpy()] = named["code"].to_numpy()
        names = named.unique("code", keep="first").sort("code")["name"]
        return cls(codes[spelt], names.str.strip_suffix(".0") if numbers_only else names)

    def against(self, labels: Labels) -> CrossTable | None:
        """Labels down, classes across, over the rows that have a class; None if there are none."""
        known = self.codes >= 0
        return CrossTable.of(labels[known], self.codes[known]) if known.any() else None
