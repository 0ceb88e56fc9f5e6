"""What the header and the values of a column of numbers show, for the rules that decide its role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import polars as pl

from kmeans_gui.data.table import SAMPLE_ROWS, Column
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.files.layout.full_marks import bare_name, states_full_marks

_NUMBERED = re.compile(r"(?:[a-z]|col|column|var|dim|pc|feature|feat|attr)[ _]?\d+", re.IGNORECASE)
_FEWEST_PAIRS = 3


def unnamed(index: int) -> str:
    """The name of a column whose header is blank."""
    return f"column_{index + 1}"


def uncounted(name: str) -> str:
    """Without the count that tells a repeated name from the first."""
    return re.sub(r"(?:_\d+)+$", "", name)


def stem(name: str) -> str:
    """What the names of a series share: A# for both A1 and A2. Empty for a name with no number."""
    shared, numbers = re.subn(r"\d+", "#", name)
    return shared if numbers else ""


def marks_a_score(name: str) -> bool:
    return words("columns", "score").occur_in(name)


def names_a_column(cell: str) -> bool:
    """Whether the cell is a usual header, such as "Name" or "学号"."""
    return any(words("columns", kind).are(cell) for kind in ("id", "counter", "name", "group", "label", "score"))


def are_placeholders(columns: Sequence[Column]) -> bool:
    """Names such as x1, x2 or V1, V2, which say as little as no header."""
    return all(_NUMBERED.fullmatch(column.name) for column in columns)


@dataclass(frozen=True, eq=False)
class Evidence:
    index: int  # of the column in its table
    column: Column
    header: str  # "" where the column has no name of its own

    @cached_property
    def name(self) -> str:
        return bare_name(self.header)

    @cached_property
    def values(self) -> Floats:
        """From all along a long column, since files are often sorted. Every column gives the same rows."""
        values = self.column.values()
        return values if len(values) <= SAMPLE_ROWS else values[_sampled_rows(len(values))]

    @cached_property
    def known(self) -> Floats:
        finite = np.isfinite(self.values)
        if finite.any():
            return self.values if finite.all() else self.values[finite]
        return self.column.values()[np.isfinite(self.column.values())][:SAMPLE_ROWS]

    @cached_property
    def levels(self) -> Floats:
        """The different values, rising."""
        return np.unique(self.known)

    @cached_property
    def whole(self) -> bool:
        return not (self.levels % 1).any()

    @property
    def all_differ(self) -> bool:
        return len(self.levels) == len(self.known)

    @property
    def lowest(self) -> float:
        return float(self.levels[0])

    @property
    def highest(self) -> float:
        return float(self.levels[-1])

    @cached_property
    def size(self) -> float:
        """Of a typical value."""
        return float(np.median(np.abs(self.known)))

    @cached_property
    def has_full_marks(self) -> bool:
        return states_full_marks(self.column)

    @cached_property
    def is_score(self) -> bool:
        """By the file's own word, which outweighs the look of the values."""
        return marks_a_score(self.name) or self.has_full_marks

    @cached_property
    def is_axis(self) -> bool:
        """Such as x, latitude or PC2, which may hold any numbers at all."""
        return words("columns", "axis").are(self.name) or bool(_NUMBERED.fullmatch(self.name))

    @property
    def may_be_code(self) -> bool:
        return self.whole and not self.is_score and not self.is_axis


@lru_cache(maxsize=1)
def _sampled_rows(count: int) -> Ints:
    return sampled_rows(count, SAMPLE_ROWS)


def rank_correlation(first: Floats, second: Floats) -> float:
    """Spearman's, over the rows that have both values; 0 where either doesn't vary."""
    both = np.isfinite(first) & np.isfinite(second)
    first, second = (pl.Series(values[both]).rank().to_numpy() for values in (first, second))
    if len(first) < _FEWEST_PAIRS or not np.ptp(first) or not np.ptp(second):
        return 0.0
    return float(np.corrcoef(first, second)[0, 1])
