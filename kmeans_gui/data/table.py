"""The user's table: every cell as the text that it had, and what each column means.

Tables are immutable. An edit makes a new one that shares the unchanged cells, which is what undo keeps.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from kmeans_gui.data.numbers import are_done_or_not, parse_numbers, shared_ending, shares_done, without_ending
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.text import InputError

SAMPLE_ROWS = 1000  # the text of a column of numbers is looked at no further than this


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: pl.Series  # String, with "" for an empty cell and no nulls
    numbers: pl.Series | None = None  # Float64, with NaN for no value and no nulls; None in a text column
    decimal: str = "."
    used: bool = False  # a feature; a text column counts only for methods that take text
    reason: str = ""  # why it is not used by default: a key of `reasons.REASONS`
    full_marks: float | None = None  # where the file states them
    key: int = -1  # given by the table; a column keeps it through every edit, and none is given out twice

    @classmethod
    def of_numbers(cls, name: str, cells: Iterable[str] | pl.Series, decimal: str = ".") -> "Column":
        text = pl.Series(values=cells, dtype=pl.String)
        return cls(name, text, parse_numbers(text, decimal), decimal, used=True)

    @classmethod
    def of_text(cls, name: str, cells: Iterable[str] | pl.Series) -> "Column":
        return cls(name, pl.Series(values=cells, dtype=pl.String))

    @property
    def numeric(self) -> bool:
        return self.numbers is not None

    @property
    def is_feature(self) -> bool:
        """Whether it is a column of numbers that is in use."""
        return self.used and self.numeric

    def parse(self, cells: pl.Series) -> pl.Series:
        """The values of cells that are written as this column's are."""
        values = parse_numbers(cells, self.decimal)
        if not cells.filter(values.is_nan()).str.len_bytes().sum():
            return values  # with no need for the slower look at the column's own cells
        values = parse_numbers(without_ending(cells, shared_ending(self.cells.head(SAMPLE_ROWS))), self.decimal)
        if self.full_marks and are_done_or_not(self.cells.head(SAMPLE_ROWS)):
            return values.fill_nan(None).fill_null(shares_done(cells) * self.full_marks)
        return values

    def values(self) -> Floats:
        """Possibly a read-only view."""
        return np.full(len(self.cells), np.nan) if self.numbers is None else self.numbers.to_numpy()


@dataclass(frozen=True)
class AsideRow:
    """A row of the file that the reader took for no record, kept so that it can be brought back."""

    number: int  # in the file, from 1
    row_id: int  # reserved for it, in the file's order
    reason: str  # a key of `reasons.ROW_REASONS`
    cells: Mapping[int, str]  # by the column's key, without the empty ones


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    ids: pl.Series  # Int64, rising: a row keeps its id through every edit, and no id is given out twice
    next_id: int
    next_key: int
    name_column: int | None = None  # labels the points
    known_column: int | None = None  # known classes, to measure agreement with
    aside: tuple[AsideRow, ...] = ()  # in the file's order

    @classmethod
    def of(cls, columns: Sequence[Column], name_column: int | None = None, known_column: int | None = None) -> "Table":
        rows = len(columns[0].cells) if columns else 0
        keyed = tuple(replace(column, key=key) for key, column in enumerate(columns))
        return cls(keyed, pl.Series(np.arange(rows, dtype=np.int64)), rows, len(keyed), name_column, known_column)

    @classmethod
    def blank(cls) -> "Table":
        return cls.of([Column.of_numbers("x", []), Column.of_numbers("y", [])])

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    # Kept, as views ask many times for each edit, and there may be 10,000 columns.

    @cached_property
    def used_numbers(self) -> tuple[int, ...]:
        return tuple(index for index, column in enumerate(self.columns) if column.is_feature)

    @cached_property
    def numeric_keys(self) -> tuple[int, ...]:
        return tuple(column.key for column in self.columns if column.numeric)

    def row_name(self, row: int) -> str:
        name = "" if self.name_column is None else self.columns[self.name_column].cells[int(row)].strip()
        return name or str(row + 1)

    def row_of(self, row_id: int) -> int | None:
        row = int(np.searchsorted(self.ids.to_numpy(), row_id))
        return row if row < len(self) and self.ids[row] == row_id else None

    def find(self, name: str) -> int:
        """The column of that name, without regard to case or outer spaces unless they tell two apart."""
        if name in self.names:
            return self.names.index(name)
        for index, column in enumerate(self.columns):
            if column.name.strip().casefold() == name.strip().casefold():
                return index
        raise InputError("There is no column {name}. The columns are {names}.", name=name, names=self.names[:40])

    def free_name(self, wanted: str) -> str:
        """`wanted`, or `wanted_2` and so on if a column has that name in any letter case."""
        taken = {name.strip().casefold() for name in self.names}
        name, count = wanted, 1
        while name.casefold() in taken:
            count += 1
            name = f"{wanted}_{count}"
        return name

    def with_column(self, index: int, column: Column) -> "Table":
        keyed = replace(column, key=self.columns[index].key)
        return replace(self, columns=(*self.columns[:index], keyed, *self.columns[index + 1 :]))

    def using(self, indexes: Iterable[int]) -> "Table":
        """With exactly these columns as features."""
        chosen = set(indexes)
        return replace(self, columns=tuple(replace(c, used=i in chosen) for i, c in enumerate(self.columns)))


def distinct_names(wanted: Sequence[str]) -> list[str]:
    """A repeated name becomes `Quiz_2`, never taking a name that another column has."""
    reserved = set(wanted)
    last_count: dict[str, int] = {}
    names = []
    for name in wanted:
        free, count = name, last_count.get(name, 0) + 1
        if count > 1:
            while (free := f"{name}_{count}") in reserved:
                count += 1
        last_count[name] = count
        reserved.add(free)
        names.append(free)
    return names
