"""Telling the rows that sum up or divide a table from its records, wherever they stand."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import polars as pl

from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.files.layout.figures import Match
from kmeans_gui.files.layout.header import Top
from kmeans_gui.files.layout.row_kinds import Rows, is_caption, label_kind

_LABEL_COLUMNS = 4  # a row says what it is within these
_MOST_RECORDS = 0.6  # fill a column that says who they are
_MOSTLY_DIFFERENT = 0.7  # of the labels, or else they are categories


class Records:
    """What a table's records look like, to judge by the first of them."""

    def __init__(self, head: Rows, top: Top) -> None:
        self.numeric = top.numeric
        self.headers = [_folded(head.cells[row]) for row in top.header_rows]
        rows = [row for row in range(top.first_row, len(head)) if head.number[row].any()]
        self._head = head
        # The columns that say who or what a record is: the leading ones that most records fill.
        self._identity = ~top.numeric & (head.filled[rows].sum(axis=0) >= max(_MOST_RECORDS * len(rows), 1))
        if self._identity[: _LABEL_COLUMNS - 1].any():  # with the numbers before them, such as class and seat
            before = int(self._identity.argmax())
            self._identity[:before] = top.numeric[:before]
        self._identity[max(_LABEL_COLUMNS, int(self._identity.argmax()) + 1) :] = False
        self.labels = Counter(head.label(row) for row in rows)
        ordinary = [count for label, count in self.labels.items() if label and not label_kind(label)]
        self._in_categories = len(ordinary) < _MOSTLY_DIFFERENT * sum(ordinary)
        self.have_captions = sum(map(is_caption, self.labels)) > len(self.labels) / 2
        self.have_labels = bool(self._identity.any())
        self._have_rates = sum("%" in "".join(head.cells[row]) for row in rows) > len(rows) / 2

    def suspects(self, cells: pl.DataFrame) -> Bools:
        """A quick sieve for the rows that may not be records, so that only a few need a closer look."""
        found, filled_before = np.zeros(cells.height, bool), np.zeros(cells.height, np.uint8)
        for index, column in enumerate(cells.get_columns()[:_LABEL_COLUMNS]):
            numeric = self.numeric[index : index + 1].any()
            # As in `Rows.label_column`, but words after a row number are not looked for among the measures.
            if not (numeric and filled_before.all()):
                found |= column.str.contains(_telling_words() + self._or_header_cells(index)).to_numpy()
            filled_before += (column != "").to_numpy()
            if (filled_before > 1).all():
                break
        if self.numeric[0] and len(lone := np.flatnonzero(filled_before == 1)):  # such as a heading
            found[lone] |= cells[lone, :1].to_series().str.contains(r"\p{L}").to_numpy()
        return found

    def reason(self, rows: Rows, row: int, against_those_above: Callable[[], Match]) -> str:
        """Why the row is no record, or "". A label alone is never enough."""
        label, column = rows.label(row), rows.label_column(row)
        if _folded(rows.cells[row]) in self.headers:
            return "header"
        if column is None:
            return ""
        if self._is_heading(rows, row):
            return "heading"
        kind, nameless = label_kind(label), self.lacks_identity(rows, row)
        if kind == "full_marks":
            return kind if rows.caps_the_others(row, self.numeric, self._head) else ""
        if kind == "dummy":
            return kind if nameless or not rows.number[row, self.numeric].all() else ""
        if kind not in ("summary", "perhaps summary"):
            return ""
        if nameless and (rows.leads_with_label(row) or self.numeric[column]):
            return "summary"
        if self._in_categories and self.labels[label] > 1 and kind != "summary":
            return ""
        match = against_those_above()
        needed = 1 if kind == "summary" and rows.leads_with_label(row) and match.is_sum else 2
        return "summary" if match.is_sum_or_mean and match.columns >= needed and match.chance < 1 else ""

    def lacks_identity(self, rows: Rows, row: int) -> bool:
        """No name, or words where the records have their first number."""
        return bool((self.numeric[0] and rows.text[row, 0]) or (self._identity & ~rows.filled[row]).any())

    def lacks_first_name(self, rows: Rows, row: int) -> bool:
        return self.have_labels and not rows.filled[row, self._identity.argmax()]

    def has_rates(self, rows: Rows, row: int) -> bool:
        """Percentages, where the records have none."""
        return not self._have_rates and "%" in "".join(rows.cells[row][c] for c in np.flatnonzero(self.numeric))

    def _or_header_cells(self, column: int) -> str:
        """More alternatives for a pattern, which find the header where it is repeated."""
        names = [header[column] for header in self.headers if column < len(header) and header[column]]
        return "".join(rf"|^\s*{pl.escape_regex(name)}\s*$" for name in names)

    def _is_heading(self, rows: Rows, row: int) -> bool:
        """Words alone in the first column. In a row of two bare numbers, they are as likely a slip."""
        is_wide_enough = len(self.numeric) > (2 if self.numeric.all() else 1)
        alone = rows.filled[row].sum() == 1 and rows.text[row, 0]
        return bool(is_wide_enough and alone and (self.numeric[0] or rows.cells[row][0].startswith("#")))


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
