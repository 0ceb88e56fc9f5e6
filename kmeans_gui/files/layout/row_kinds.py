"""What the cells of a few rows hold, and what a row's first words say that it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import polars as pl

from kmeans_gui.data.numbers import are_numbers, ending_pattern, missing_kind, parse_numbers, without_shared_ending
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools, Floats


@dataclass(frozen=True, eq=False)
class Rows:
    """Each array is rows x columns. A filled cell that is neither number nor text is a mark for no value."""

    cells: list[list[str]]  # without outer spaces
    filled: Bools
    number: Bools
    text: Bools
    lengths: Sequence[int] = ()  # see `Grid`

    @classmethod
    def of(cls, frame: pl.DataFrame, lengths: Sequence[int] = ()) -> "Rows":
        flat = pl.concat(frame.get_columns(), rechunk=True).str.strip_chars()
        filled, number = flat != "", are_numbers(flat)
        if (ended := flat.str.contains(ending_pattern())).any():
            for index in np.unique(ended.arg_true().to_numpy() // frame.height).tolist():
                column = frame.to_series(index)
                bare = are_numbers(without_shared_ending(column))
                number.scatter(index * frame.height + np.arange(frame.height), bare)
        wordy = filled & ~number
        marks = [cell for cell in flat.filter(wordy).unique() if missing_kind(cell)]
        text = wordy & ~flat.is_in(marks) if marks else wordy
        listed = flat.to_list()
        cells = [listed[row :: frame.height] for row in range(frame.height)]
        kinds = [kind.to_numpy().reshape(frame.width, frame.height).T for kind in (filled, number, text)]
        return cls(cells, kinds[0], kinds[1], kinds[2], lengths)

    def __len__(self) -> int:
        return len(self.cells)

    @cached_property
    def values(self) -> Floats:
        """Good enough to compare rows by: the decimal mark is not settled yet, so a point is tried first."""
        flat = pl.Series([cell for cells in self.cells for cell in cells], dtype=pl.String)
        values = parse_numbers(flat).fill_nan(None).fill_null(parse_numbers(flat, ","))
        return values.to_numpy().reshape(self.filled.shape)

    def caps_the_others(self, row: int, numeric: Bools, others: "Rows | None" = None) -> bool:
        """Whether the row can be full marks: most of the marks are within it, in most of the columns."""
        columns = numeric & self.number[row]
        marks, stated = (others or self).values[:, columns], self.values[row, columns]
        exceeded = (marks > stated).sum(axis=0) > np.isfinite(marks).sum(axis=0) / 2
        return bool(exceeded.sum() <= len(stated) / 2)

    def label_column(self, row: int) -> int | None:
        """Where the row's first words are, if no more than a row number comes before them."""
        column = int(np.argmax(self.text[row]))
        return column if self.text[row, column] and self.filled[row, :column].sum() <= 1 else None

    def label(self, row: int) -> str:
        column = self.label_column(row)
        return "" if column is None else self.cells[row][column]

    def leads_with_label(self, row: int) -> bool:
        return bool(self.text[row, self.filled[row].argmax()])


def shortened(text: str, length: int = 30) -> str:
    text = " ".join(text[: 4 * length].split())
    return text if len(text) <= length else text[: length - 1] + "…"


@lru_cache(maxsize=1024)
def label_kind(label: str) -> str:
    """One of "full_marks", "dummy", "summary", "perhaps summary", "about_columns" and ""."""
    if re.match(r"'?[=@+-]\w+\(|[A-Za-z]+[-_]?\d+$", label):  # names such as @SUM(1+1) and SD07 say nothing
        return ""
    if words("rows", "full_marks").make_up(label):
        return "full_marks"
    if words("rows", "dummy").are(label):
        return "dummy"
    if words("rows", "summary").make_up(label):
        return "summary"
    if words("rows", "summary_or_name").make_up(label):
        return "perhaps summary" if words("rows", "summary_or_name").are(label) else "summary"
    if words("rows", "about_columns").make_up(label):
        return "about_columns"
    return "perhaps summary" if words("rows", "summary").occur_in(label) else ""


def is_caption(cell: str) -> bool:
    """Such as "Teacher: Li", "Date:" or a comment, but not a time of day."""
    return bool(re.search(r"(?<!\d)[:：](?!//)|^(?:#|//|\*)\s*[^\W\d]|___", cell))
