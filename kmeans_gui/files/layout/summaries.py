"""Telling the rows that sum up or divide a table from its records, wherever they stand."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
import polars as pl

from kmeans_gui.data.numbers import parse_numbers, without_shared_ending
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools, Floats
from kmeans_gui.files.layout.header import Top
from kmeans_gui.files.layout.row_kinds import Rows, is_caption, label_kind
from kmeans_gui.files.layout.totals import rounding_of

_LABEL_COLUMNS = 4  # a row says what it is within these
_CHECKED_COLUMNS = 12


class Records:
    """What a table's records look like, to judge by the first of them."""

    def __init__(self, head: Rows, top: Top) -> None:
        self.numeric = top.numeric
        self.headers = [_folded(head.cells[row]) for row in top.header_rows]
        rows = [row for row in range(top.first_row, len(head)) if head.number[row].any()]
        # The columns that say who or what a record is: the leading ones that most records fill.
        self._identity = ~top.numeric & (head.filled[rows].sum(axis=0) >= max(0.6 * len(rows), 1))
        if self._identity[: _LABEL_COLUMNS - 1].any():  # with the numbers before them, such as class and seat
            before = int(self._identity.argmax())
            self._identity[:before] = top.numeric[:before]
        self._identity[max(_LABEL_COLUMNS, int(self._identity.argmax()) + 1) :] = False
        self.labels = Counter(head.label(row) for row in rows)
        ordinary = [count for label, count in self.labels.items() if label and not label_kind(label)]
        self._in_categories = len(ordinary) < 0.7 * sum(ordinary)
        self.have_captions = sum(map(is_caption, self.labels)) > len(self.labels) / 2

    def suspects(self, cells: pl.DataFrame) -> Bools:
        """A quick sieve for the rows that may not be records, so that only a few need a closer look."""
        found, filled_before = np.zeros(cells.height, bool), np.zeros(cells.height, np.uint8)
        for index, column in enumerate(cells.get_columns()[:_LABEL_COLUMNS]):
            numeric = self.numeric[index : index + 1].any()
            # As in `Rows.label_column`, but words after a row number are not looked for among the measures.
            if not (numeric and filled_before.all()):
                headers = (
                    rf"|^\s*{pl.escape_regex(header[index])}\s*$" for header in self.headers if any(header[index:][:1])
                )
                found |= column.str.contains(_telling_words() + "".join(headers)).to_numpy()
            filled_before += (column != "").to_numpy()
            if (filled_before > 1).all():
                break
        if self.numeric[0] and len(lone := np.flatnonzero(filled_before == 1)):  # such as a heading
            found[lone] |= cells[lone, :1].to_series().str.contains(r"\p{L}").to_numpy()
        return found

    def exclude(self, rows: Rows, row: int, above: pl.DataFrame | None, follows_one: bool) -> bool:
        """Whether the row is no record. `above` has the records before it, in a table small enough to check."""
        label, column = rows.label(row), rows.label_column(row)
        if _folded(rows.cells[row]) in self.headers:
            return True
        if column is None:
            return False
        alone = rows.filled[row].sum() == 1 < len(self.numeric) - self.numeric.all()
        if alone and (self.numeric[column] or label.startswith("#")) and column == 0:
            return True
        kind = label_kind(label)
        if kind not in ("summary", "perhaps summary"):
            return kind in ("full_marks", "dummy")
        leads = not rows.filled[row, :column].any()
        if self.lacks_identity(rows, row) and (leads or self.numeric[column]):
            return True
        if self._in_categories and self.labels[label] > 1:
            return False
        if kind == "summary" and leads and not self._in_categories and self.labels[label] < 2:
            return True
        matches = 0 if above is None else self.statistics_matched(above, rows.cells[row])
        return matches >= (1 if leads and (follows_one or kind == "summary") else 2)

    def lacks_identity(self, rows: Rows, row: int) -> bool:
        """No name, or words where the records have their first number."""
        return bool((self.numeric[0] and rows.text[row, 0]) or (self._identity & ~rows.filled[row]).any())

    def statistics_matched(self, above: pl.DataFrame, cells: Sequence[str], only_sums: bool = False) -> int:
        """In how many columns the row holds one statistic of the rows above it; 0 unless it does in nearly all."""
        matches = []
        for index in np.flatnonzero(self.numeric)[:_CHECKED_COLUMNS].tolist():
            column = pl.concat([above.to_series(index), pl.Series([cells[index]])], rechunk=True)
            column = without_shared_ending(column)
            values = min((parse_numbers(column, mark).to_numpy() for mark in ".,"), key=lambda v: np.isnan(v).sum())
            own, values = values[-1:], values[:-1][np.isfinite(values[:-1])]
            if np.isfinite(own[0]) and len(values) > 1:
                with np.errstate(over="ignore", invalid="ignore"):
                    near = np.abs(_statistics(values) - own) <= min(rounding_of(own), np.ptp(values) / 20 + 1e-9)
                matches.append(near[:1] & (len(np.unique(values)) > 3) if only_sums else near)
        best = int(np.sum(matches, axis=0).max()) if matches else 0
        return best if best >= 0.75 * len(matches) else 0


def _statistics(values: Floats) -> Floats:
    middles = values.mean(), np.median(values)
    return np.array([values.sum(), *middles, values.min(), values.max(), len(values), values.std(), values.std(ddof=1)])


def _folded(cells: Sequence[str]) -> list[str]:
    filled = max((index + 1 for index, cell in enumerate(cells) if cell), default=0)
    return [cell.lower() for cell in cells[:filled]]


@cache
def _telling_words() -> str:
    """A pattern for a word of each phrase that `label_kind` acts on, with or without accents."""
    kinds = ("summary", "summary_or_name", "full_marks", "dummy")
    listed = {
        word.split()[-1] if kind == "dummy" else word.split()[0]
        for kind in kinds
        for word in words("rows", kind).listed
    }
    latin = "|".join(sorted("".join(map(_any_form, word)) for word in listed if word.isascii()))
    other = "|".join(sorted(r"\s*".join(word) for word in listed if not word.isascii()))
    return rf"(?i)^\s*#|(?:^|[^a-z])(?:{latin})(?:$|[^a-z])|{other}|[Ａ-ｚ]"


def _any_form(letter: str) -> str:
    return f"[{letter}à-ÿ][\u0300-\u036f]?" if letter in "aeiouc" else re.escape(letter)
