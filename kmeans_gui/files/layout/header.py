"""Where a table begins in its sheet: the titles above it, its header, and the rows that describe its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.files.layout.descriptions import Descriptions
from kmeans_gui.files.layout.evidence import names_a_column
from kmeans_gui.files.layout.row_kinds import Rows, is_caption, label_kind
from kmeans_gui.files.options import NO_HEADER, Ambiguous, ReadOptions
from kmeans_gui.text import InputError

HEAD_ROWS = 120  # the header is looked for in these
_USUAL_SIZE = 70  # the percentile of the rows' filled cells that stands for a record
_TELLING_CELLS = 8  # of a row, that are looked up as usual headers
_MOST_SHORT_FACTS, _MOST_WIDE_FACTS = 12, 4  # rows such as "Year, 2025" above a header
_FEWEST_STEPS = 5  # in numbers that head columns, such as wavelengths
_ROWS_BENEATH, _FEWEST_BENEATH = 20, 4
_MOST_DIGITS = 4  # of a number that heads a column
_GAP_PENALTY, _CLEAR_LEAD = 0.25, 0.5  # in merit, where each filled cell counts 1
_YEAR = re.compile(r"(19|20)\d\d")


@dataclass(frozen=True, eq=False)
class Top:
    """Rows count from 0 here."""

    header_rows: tuple[int, ...]
    names: list[str]  # "" where the header has none
    first_row: int  # of the records
    numeric: Bools  # the columns that hold numbers, to judge by the first rows
    aside: dict[int, str]  # the reason for each row above the records that is neither header nor blank
    full_marks: Sequence[str] = ()  # the cells of a "Points Possible" row
    length: int | None = None  # of the header as it was written, where no row should be longer


def find_top(rows: Rows, options: ReadOptions) -> Top:
    chosen = options.header_row
    if chosen is not None and chosen not in range(len(rows) + 1):
        raise InputError("There is no row {row} to be the header.", row=chosen)
    if chosen and not rows.filled[chosen - 1].any():
        raise InputError("Row {row} is empty, so it can't be the header.", row=chosen)
    head = _Head(rows, chosen or 0)
    header = head.header() if chosen is None else chosen - 1
    if header is None or chosen == NO_HEADER:
        return head.without_header()
    top = head.under(head.header_rows(header, may_rise=chosen is None))
    if chosen is None:
        _check_is_one_list(rows, top)
    if not rows.lengths:
        return top
    length = max(rows.lengths[row] for row in top.header_rows)
    if _has_row_names(rows, top, length, options.separator):
        return replace(top, names=["", *top.names[:-1]])
    return replace(top, length=length if chosen is None else None)


class _Head:
    def __init__(self, rows: Rows, start: int) -> None:
        self.rows = rows
        self.sizes = rows.filled.sum(axis=1)
        with_numbers = rows.number.any(axis=1) & (np.arange(len(rows)) >= start)
        self.usual_size = float(
            np.percentile(self.sizes[with_numbers if with_numbers.any() else self.sizes > 0], _USUAL_SIZE)
        )
        wide = with_numbers & (self.sizes >= self.usual_size / 2)
        numbers = rows.number[wide].sum(axis=0)
        self.numeric = (numbers > 0) & (numbers >= rows.text[wide].sum(axis=0))
        # How many of each row's cells in the numeric columns are numbers, and how many are words.
        self.numbers = rows.number[:, self.numeric].sum(axis=1)
        self.words = rows.text[:, self.numeric].sum(axis=1)
        self.descriptions = Descriptions(rows, self.numeric)

    def header(self) -> int | None:
        if self._heads_all_but_an_index(0) and self.rows.cells[1][0] in ("0", "1") and not self.words[1]:
            return 0
        if not self.numeric.any():
            return int(np.argmax(self.sizes >= self.usual_size))
        first = self._first_record()
        numbered = self._heads_with_numbers(first)
        worded = [row for row in range(len(self.rows)) if self._is_worded(row) and self._only_titles_above(row)]
        worded = [row for row in worded if row == worded[0] or not self.descriptions.numbers_the_columns(row)]
        best = max(worded, key=self._merit, default=None)
        if numbered and (best is None or (best < first and self._merit(best) < self._merit(first) - _CLEAR_LEAD)):
            return first
        return 0 if best is None and self._heads_all_but_an_index(0) else best

    def header_rows(self, header: int, may_rise: bool) -> tuple[int, ...]:
        if header + 1 < len(self.rows) and self._completes(header, header + 1):
            return header, header + 1
        return (header - 1, header) if may_rise and header and self._groups(header - 1, header) else (header,)

    def without_header(self) -> Top:
        first = self._first_record()
        while first and (self.sizes[first - 1] >= self.usual_size or self._is_all_numbers(first - 1)):
            first -= 1
        return Top((), [], first, self.numeric, {row: "title" for row in range(first) if self.sizes[row]})

    def under(self, header_rows: tuple[int, ...]) -> Top:
        aside = {row: "title" for row in range(header_rows[0]) if self.sizes[row]}
        names = _joined(*(self.rows.cells[row] for row in header_rows))
        first = header_rows[-1] + 1
        while first < len(self.rows):
            if self.sizes[first]:
                if not self.descriptions.describes_columns(first, follows_another=first - 1 in aside):
                    break
                aside[first] = "about_columns"
                if self.descriptions.names_columns(first):
                    names = [lower or upper for upper, lower in zip(names, self.rows.cells[first], strict=True)]
            first += 1
        stated = next(filter(self.descriptions.states_full_marks, reversed(aside)), None)
        if stated is None:
            return Top(header_rows, names, first, self.numeric, aside)
        full_marks = [cell.removeprefix("/") for cell in self.rows.cells[stated]]
        return Top(header_rows, names, first, self.numeric, aside | {stated: "full_marks"}, full_marks)

    def _is_all_numbers(self, row: int) -> bool:
        return bool(self.numbers[row] and self.numbers[row] == self.sizes[row])

    def _is_record(self, row: int) -> bool:
        label = self.rows.cells[row][0]
        described = label.endswith((":", "：")) or label.startswith("# ") or label_kind(label) == "full_marks"
        return bool(self.numbers[row] >= max(self.words[row], 1)) and not described

    def _first_record(self) -> int:
        wide = np.flatnonzero(self.sizes > self.usual_size / 2).tolist()
        return next(filter(self._is_record, wide), int(np.argmax(self.numbers > 0)))

    def _is_worded(self, row: int) -> bool:
        """Whether the row has words where the rows beneath have numbers."""
        enough = self.words[row] > self.numbers[row] or (self.words[row] and self._is_known(row))
        only_such_words = self.words[row] > 1 and self.words[row] == self.sizes[row]
        wide = self.sizes[row] > self.usual_size / 2 or only_such_words
        return bool(enough and wide and self.numbers[row + 1 :].any())

    def _is_known(self, row: int) -> bool:
        return any(
            names_a_column(cell) for cell in self.rows.cells[row][:_TELLING_CELLS] if cell and not is_caption(cell)
        )

    def _only_titles_above(self, row: int) -> bool:
        """Whether any numbers above the row are such as "Year, 2025", and not records."""
        records = list(filter(self._is_record, range(row)))
        if not records:
            return True
        rivals = [above for above in range(records[0]) if self._is_worded(above)]
        if self.numbers[row] or any(self._merit(rival) >= self._merit(row) for rival in rivals):
            return False
        if len(records) <= _MOST_SHORT_FACTS and all(self.sizes[above] < self.sizes[row] for above in records):
            return True
        return len(records) <= _MOST_WIDE_FACTS and (self._is_known(row) or not self.sizes[row - 1])

    def _merit(self, row: int) -> float:
        """How like a header the row is. Of two that are equal, the earlier wins."""
        cells = self.rows.cells[row]
        over_a_gap = row + 1 < len(self.rows) and not self.sizes[row + 1]
        one_title = self.sizes[row] > 1 and len(set(cells) - {""}) == 1
        signs = self._is_known(row) - is_caption(cells[0]) - over_a_gap * _GAP_PENALTY - one_title * self.sizes[row]
        return float(self.sizes[row] + signs)

    def _heads_with_numbers(self, row: int) -> bool:
        """Whether a row with numbers is a header: years, question numbers, or 0, 1, 2 over measurements."""
        below = (np.flatnonzero(self.numbers[row + 1 :]) + row + 1).tolist()
        if not below:
            return False
        columns = np.flatnonzero(self.rows.number[row])
        if self.words[row] or (self._is_known(row) and not any(map(self._is_known, below))):
            if not (row and self._is_worded(row - 1)):
                return True
            rising = (np.diff(self.rows.values[row, columns]) > 0).all()
            return self._is_known(row) and bool(self.words[row] or rising)
        cells = [self.rows.cells[row][column] for column in columns]
        if len(cells) < 2 or not all(cell.isdecimal() and len(cell) <= _MOST_DIGITS for cell in cells):
            return False
        values = list(map(int, cells))
        beneath = [self.rows.cells[other][column] for other in below[:_ROWS_BENEATH] for column in columns]
        if values == sorted(set(values)) and all(map(_YEAR.fullmatch, cells)):
            return not any(map(_YEAR.fullmatch, beneath[: len(cells)]))
        over_an_index = columns[0] == 1 and not self.rows.filled[row, 0]
        over_fractions = len(below) >= _FEWEST_BENEATH and not any(cell.lstrip("-").isdecimal() for cell in beneath)
        counts = bool((np.diff(values) == 1).all())
        return counts and bool((over_an_index and values[0] <= 1) or (over_fractions and values[0] == 0))

    def _heads_all_but_an_index(self, row: int) -> bool:
        """As R and pandas write a header."""
        rows = self.rows
        if len(rows) <= row + 1 or len(self.numeric) < 2 or rows.filled[row, 0] or not rows.filled[row + 1 :, 0].all():
            return False
        steps = np.diff(rows.values[row, 1:]) if rows.number[row, 1:].all() else np.zeros(0)
        is_a_scale = len(steps) > _FEWEST_STEPS and bool((steps > 0).all())
        return is_a_scale or bool(rows.text[row, 1:].all())

    def _completes(self, upper: int, lower: int) -> bool:
        """Whether `lower` has the second half of the names, as under cells merged across columns."""
        top, bottom = self.rows.cells[upper], self.rows.cells[lower]
        spanned = [c for c in range(1, len(top)) if top[c] in ("", top[c - 1]) and self.numeric[c] and any(top[:c])]
        if not any(bottom[column] for column in spanned) or self.descriptions.states_full_marks(lower):
            return False
        if self.words[lower] > self.numbers[lower]:
            return True
        named = [column for column in range(spanned[0] - 1) if top[column]]
        return bool(named) and not any(bottom[column] for column in named)

    def _groups(self, upper: int, lower: int) -> bool:
        """Whether `upper` is needed to tell the columns of `lower` apart, or to name some of them."""
        top, bottom = self.rows.cells[upper], self.rows.cells[lower]
        if any(map(is_caption, top)) or len(set(top) - {""}) < (2 if top[0] else 1) or self.numbers[upper] > 1:
            return False
        names = list(filter(None, bottom))
        return len(set(names)) < len(names) or bool((self.rows.filled[upper] & ~self.rows.filled[lower]).any())


def _check_is_one_list(rows: Rows, top: Top) -> None:
    """A class is often printed in two halves, side by side. The second half's marks are not the first half's."""
    named = [column for column, name in enumerate(top.names) if name]
    names = [top.names[column] for column in named]
    width = names.index(names[0], 1) if names and names[0] in names[1:] else 0
    if width < 2 or names != names[:width] * (len(names) // width) or top.first_row >= len(rows):
        return
    record = rows.cells[top.first_row]
    for left, right in zip(named[:width], named[width:], strict=False):
        names_rows = words("columns", "name").are(top.names[left]) or words("columns", "id").end(top.names[left])
        if names_rows and record[left] != record[right]:
            raise Ambiguous(
                "It has lists side by side, each with a column {name}. "
                "Move them under one another, or choose the header row to read it as it is.",
                name=top.names[left],
                option="header_row",
            )


def _has_row_names(rows: Rows, top: Top, length: int, separator: str | None) -> bool:
    """R writes a table with no header over its first column."""
    records = [row for row in range(top.first_row, len(rows)) if rows.filled[row].any()]
    if not records or any(rows.lengths[row] != length + 1 or not rows.filled[row, length:].any() for row in records):
        return False
    names = [rows.cells[row][0] for row in records]
    counted = names == [str(count + 1) for count in range(len(names))]
    # Between commas, "Doe, Jane" without quotes makes a row one cell longer too.
    named = not top.numeric[0] and (separator != "," or bool(top.numeric[1:].all()))
    return (counted or named) and bool(top.numeric[length])


def _joined(upper: Sequence[str], lower: Sequence[str] | None = None) -> list[str]:
    """A group's name stands over its first column or, where the names that repeat show it, over its last."""
    if lower is None:
        return [re.sub(r"^# +(?=\w)(?!of\b)", "", upper[0]), *upper[1:]]
    repeated = [column for column, name in enumerate(lower) if name and lower.count(name) > 1]
    if not repeated or upper[repeated[0]] or not upper[repeated[-1]]:
        return _under_groups(upper, lower)
    return _under_groups(upper[::-1], lower[::-1])[::-1]


def _under_groups(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    names, group = [], ""
    for over, under in zip(upper, lower, strict=True):
        group = over or group
        names.append(f"{group} {under}".strip() if under and under != over else over)
        if not under or under == over:
            group = ""
    return names
