"""A grid of text cells, whatever kind of file it comes from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np
import polars as pl

from kmeans_gui.engine.arrays import Bools
from kmeans_gui.files.limits import check_columns
from kmeans_gui.files.options import ReadOptions

Cells = Callable[[], Iterator[pl.DataFrame]]  # gives a table's cells, in batches
# The decimal mark of each column whose text is not wanted. It is kept up to date while the batches are read.
PlainColumns = Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Batch:
    """Successive rows. A later batch may have more columns than an earlier one."""

    cells: pl.DataFrame  # String columns named "0", "1" ..., with "" for an empty cell; plain ones may be Float64
    lengths: Sequence[int] = ()  # how many cells each row of a text file was written with, where that is known
    cut_short: bool = False  # the file ends in the middle of the last row

    @classmethod
    def of(cls, rows: Sequence[Sequence[str]], cut_short: bool = False) -> "Batch":
        columns = list(zip_longest(*rows, fillvalue="")) or [("",) * len(rows)]
        while len(columns) > 1 and not any(columns[-1]):
            columns.pop()
        check_columns(len(columns))
        cells = frame_of(pl.Series(values=column, dtype=pl.String) for column in columns)
        return cls(cells, list(map(len, rows)), cut_short)


@dataclass(frozen=True, eq=False)
class Sheet:
    batches: Callable[[PlainColumns], Iterator[Batch]]  # from the first row, each time it is called
    options: ReadOptions  # with the encoding and separator, or the sheet, as decided
    sheet_names: tuple[str, ...] = ()

    @property
    def in_workbook(self) -> bool:
        return bool(self.sheet_names)

    def batches_ahead(self, plain: PlainColumns) -> Iterator[Batch]:
        """Each batch is read on another core while the one before it is in use."""
        batches, context = self.batches(plain), copy_context()

        def following() -> Batch | None:
            return next(batches, None)

        with ThreadPoolExecutor(1) as pool:
            coming = pool.submit(context.run, following)
            while batch := coming.result():
                coming = pool.submit(context.run, following)
                yield batch

    def head(self, rows: int) -> Batch:
        cells, lengths = pl.DataFrame(), list[int]()
        for batch in self.batches({}):
            cells = stacked(cells, batch.cells)
            lengths += batch.lengths or [batch.cells.width] * batch.cells.height
            if cells.height >= rows:
                break
        return Batch(cells.head(rows), () if self.in_workbook else lengths[:rows])


def frame_of(columns: Iterable[pl.Series]) -> pl.DataFrame:
    return pl.DataFrame({str(index): column for index, column in enumerate(columns)})


def as_text(cells: pl.DataFrame) -> pl.DataFrame:
    return cells.cast(pl.String).fill_null("") if pl.Float64 in cells.dtypes else cells


def are_filled(cells: pl.Series) -> Bools:
    if cells.dtype == pl.String:
        return (cells != "").to_numpy()
    return cells.is_not_null().to_numpy() if cells.has_nulls() else np.ones(len(cells), bool)


def blanks(rows: int) -> pl.Series:
    return pl.repeat("", rows, dtype=pl.String, eager=True)


def widened(cells: pl.DataFrame, width: int) -> pl.DataFrame:
    if cells.width >= width:
        return cells
    return frame_of([*cells.get_columns(), *[blanks(cells.height)] * (width - cells.width)])


def stacked(upper: pl.DataFrame, lower: pl.DataFrame) -> pl.DataFrame:
    width = max(upper.width, lower.width)
    lower = widened(lower, width)
    return as_text(widened(upper, width)).vstack(as_text(lower)) if upper.height else lower
