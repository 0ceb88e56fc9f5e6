"""A sheet as a grid of text cells, whatever kind of file it comes from."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Literal

import numpy as np
import polars as pl

from kmeans_gui.engine.arrays import Ints
from kmeans_gui.files.limits import check_columns
from kmeans_gui.files.options import ReadOptions
from kmeans_gui.text import Text


@dataclass(frozen=True)
class Declared:
    """What a statistics package's file says about a column. A rating is a survey item whose numbers have labels."""

    kind: Literal["number", "rating", "category", "text"]


@dataclass(frozen=True, eq=False)
class Grid:
    """Rows and columns count from 0."""

    cells: pl.DataFrame  # String columns named "0", "1" ..., with "" for an empty cell
    options: ReadOptions  # with the encoding and separator, or the sheet, as decided
    sheet_names: tuple[str, ...] = ()
    lengths: Ints = field(default_factory=lambda: np.zeros(0, np.int64))  # of a text file's rows, as written
    cut_short: bool = False  # the file ends in the middle of the last row
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    # By column, the rows of formulas that were saved without their results. Their cells are blank.
    uncalculated: Mapping[int, Set[int]] = field(default_factory=dict)
    full_marks: Mapping[str, str] = field(default_factory=dict)  # by header, where an export has recorded them
    declared: tuple[Declared, ...] = ()  # if any, the first row is the header and all the others are records
    notices: tuple[Text, ...] = ()

    @property
    def in_workbook(self) -> bool:
        return bool(self.sheet_names)

    def head(self, rows: int) -> "Grid":
        if rows >= self.cells.height:
            return self
        return replace(self, cells=self.cells.head(rows), lengths=self.lengths[:rows], cut_short=False)


def frame_of(columns: Iterable[pl.Series]) -> pl.DataFrame:
    return pl.DataFrame({str(index): column for index, column in enumerate(columns)})


def frame_of_rows(rows: Sequence[Sequence[str]]) -> pl.DataFrame:
    columns = list(zip_longest(*rows, fillvalue="")) or [("",) * len(rows)]
    while len(columns) > 1 and not any(columns[-1]):
        columns.pop()
    check_columns(len(columns))
    return frame_of(pl.Series(values=column, dtype=pl.String) for column in columns)


def blanks(rows: int) -> pl.Series:
    return pl.repeat("", rows, dtype=pl.String, eager=True)


def widened(cells: pl.DataFrame, width: int) -> pl.DataFrame:
    if cells.width >= width:
        return cells
    return frame_of([*cells.get_columns(), *[blanks(cells.height)] * (width - cells.width)])


def stacked(parts: Sequence[pl.DataFrame]) -> pl.DataFrame:
    width = max((part.width for part in parts), default=0)
    return pl.concat([widened(part, width) for part in parts], rechunk=False) if width else frame_of_rows([])
