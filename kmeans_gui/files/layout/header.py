"""Where a table begins in its sheet: the titles above it, its header, and the rows that describe its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.files.layout.evidence import names_a_column
from kmeans_gui.files.layout.row_kinds import Rows, is_caption, label_kind
from kmeans_gui.files.options import NO_HEADER, Ambiguous, ReadOptions
from kmeans_gui.text import InputError

HEAD_ROWS = 120  # the header is looked for in these


@dataclass(frozen=True, eq=False)
class Top:
    """Rows count from 0 here."""

    header_rows: tuple[int, ...]
    names: list[str]  # "" where the header has none
    first_row: int  # of the records
    numeric: Bools  # the columns that hold numbers, to judge by the first rows
    aside: dict[int, str]  # the beginning of each row above the records that is neither header nor blank
    full_marks: Sequence[str] = ()  # the cells of a "Points Possible" row
    length: int | None = None  # of the header as it was written, where no row should be longer


def find_top(rows: Rows, options: ReadOptions) -> Top:
    chosen = options.header_row
    if chosen is not None and not 0 <= chosen <= len(rows):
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
    if options.separator != "," and _has_row_names(rows, top, length):
        return replace(top, names=["", *top.names[:-1]])
    return replace(top, length=length if chosen is None else None)


class _Head:
    def __init__(self, rows: Rows, start: int) -> None:
        self.rows = rows
        self.sizes = rows.filled.sum(axis=1)
        with_numbers = rows.number.any(axis=1) & (np.arange(len(rows)) >= start)
        self.usual_size = float(np.percentile(self.sizes[with_numbers if with_numbers.any() else self.sizes > 0], 70))
        wide = with_numbers & (self.sizes >= self.usual_size / 2)
        numbers = rows.number[wide].sum(axis=0)
        self.numeric = (numbers > 0) & (numbers >= rows.text[wide].sum(axis=0))
        # How many of each row's cells in the numeric columns are numbers, and how many are words.
        self.numbers = rows.number[:, self.numeric].sum(axis=1)
        self.words = rows.text[:, self.numeric].sum(axis=1)

    def header(self) -> int | None:
        if not self.numeric.any():
            return int(np.argmax(self.sizes >= self.usual_size))
        first = self._first_record()
        numbered = self._heads_with_numbers(first)
        worded = [row for row in range(len(self.rows)) if self._is_worded(row) and self._only_titles_above(row)]
        best = max(worded, key=self._merit, default=None)
        if numbered and (best is None or (best < first and self._merit(best) < self._merit(first) - 0.5)):
            return first
        return best

    def header_rows(self, header: int, may_rise: bool) -> tuple[int, ...]:
        if header + 1 < len(self.rows) and self._completes(header, header + 1):
            return header, header + 1
        return (header - 1, header) if may_rise and header and self._groups(header - 1, header) else (header,)

    def without_header(self) -> Top:
        first = self._first_record()
        while first and (
            self.sizes[first - 1] >= self.usual_size or 0 < self.numbers[first - 1] == self.sizes[first - 1]
        ):
            first -= 1
        return Top((), [], first, self.numeric, self._shown(range(first)))

    def under(self, header_rows: tuple[int, ...]) -> Top:
        first = header_rows[-1] + 1
        while first < len(self.rows) and (not self.sizes[first] or self._describes_columns(first)):
            first += 1
        aside = self._shown([row for row in range(first) if row not in header_rows])
        stated = next((self.rows.cells[row] for row in reversed(aside) if self._states_full_marks(row)), [])
        names = _joined(*(self.rows.cells[row] for row in header_rows))
        return Top(header_rows, names, first, self.numeric, aside, [cell.removeprefix("/") for cell in stated])

    def _shown(self, rows: Sequence[int]) -> dict[int, str]:
        return {row: self.rows.shown(row) for row in rows if self.sizes[row]}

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
        wide = self.sizes[row] > self.usual_size / 2 or self.sizes[row] == self.words[row] > 1
        return bool(enough and wide and self.numbers[row + 1 :].any())

    def _is_known(self, row: int) -> bool:
        return any(names_a_column(cell) for cell in self.rows.cells[row][:8] if cell and not is_caption(cell))

    def _only_titles_above(self, row: int) -> bool:
        """Whether any numbers above the row are such as "Year, 2025", and not records."""
        records = list(filter(self._is_record, range(row)))
        if not records:
            return True
        rivals = [above for above in range(records[0]) if self._is_worded(above)]
        if self.numbers[row] or any(self._merit(rival) >= self._merit(row) for rival in rivals):
            return False
        if len(records) <= 12 and all(self.sizes[above] < self.sizes[row] for above in records):
            return True
        return len(records) <= 4 and (self._is_known(row) or not self.sizes[row - 1])

    def _merit(self, row: int) -> float:
        """How like a header the row is. Of two that are equal, the earlier wins."""
        cells = self.rows.cells[row]
        over_a_gap = row + 1 < len(self.rows) and not self.sizes[row + 1]
        one_title = len(set(cells) - {""}) == 1 < self.sizes[row]
        signs = self._is_known(row) - is_caption(cells[0]) - over_a_gap / 4 - one_title * self.sizes[row]
        return float(self.sizes[row] + signs)

    def _heads_with_numbers(self, row: int) -> bool:
        """Whether a row with numbers is a header: years, question numbers, or 0, 1, 2 over measurements."""
        below = (np.flatnonzero(self.numbers[row + 1 :]) + row + 1).tolist()
        if not below:
            return False
        if self.words[row] or (self._is_known(row) and not any(map(self._is_known, below))):
            return not (row and self._is_worded(row - 1) and not self._is_known(row))
        columns = np.flatnonzero(self.rows.number[row])
        cells = [self.rows.cells[row][column] for column in columns]
        if len(cells) < 2 or not all(cell.isdecimal() and len(cell) < 5 for cell in cells):
            return False
        values = list(map(int, cells))
        beneath = [self.rows.cells[other][column] for other in below[:20] for column in columns]
        if values == sorted(set(values)) and values[0] >= 1900 and values[-1] <= 2100:
            return not any(re.fullmatch(r"(19|20)\d\d", cell) for cell in beneath[: len(cells)])
        over_an_index = columns[0] == 1 and not self.rows.filled[row, 0]
        over_fractions = len(below) > 3 and not any(cell.lstrip("-").isdecimal() for cell in beneath)
        return values == list(range(len(values))) and bool(over_an_index or over_fractions)

    def _completes(self, upper: int, lower: int) -> bool:
        """Whether `lower` has the second half of the names, as under cells merged across columns."""
        top, bottom = self.rows.cells[upper], self.rows.cells[lower]
        spanned = [c for c in range(1, len(top)) if top[c] in ("", top[c - 1]) and self.numeric[c] and any(top[:c])]
        if not any(bottom[column] for column in spanned) or self._states_full_marks(lower):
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

    def _states_full_marks(self, row: int) -> bool:
        label = self.rows.label(row)
        columns = np.flatnonzero(self.numeric & self.rows.filled[row])
        cells = [self.rows.cells[row][column] for column in columns]
        if label_kind(label) == "full_marks" or (cells and all(re.fullmatch(r"/ ?\d+", cell) for cell in cells)):
            return True
        # "Max" is also a name, but no student has round marks that nobody beats in every column.
        labelled = words("rows", "highest").are(label) or self._lacks_name(row)
        if not labelled or not all(re.fullmatch(r"\d*[05]", cell) for cell in cells):
            return False
        beneath = self.rows.cells[row + 1 :]
        best = [max((int(other[c]) for other in beneath if other[c].isdecimal()), default=0) for c in columns]
        # A sum is round now and then, but far out of reach.
        return len(cells) > 1 and all(
            not mark or mark <= int(cell) <= 4 * mark for cell, mark in zip(cells, best, strict=True)
        )

    def _lacks_name(self, row: int) -> bool:
        names_beneath = self.rows.text[row + 1 : row + 6, ~self.numeric][:, :1]
        return bool(not self.rows.text[row].any() and names_beneath.size > 2 and names_beneath.all())

    def _holds_keys(self, row: int) -> bool:
        """Qualtrics puts the questions' wording under the header, and then a row of JSON."""
        cells = list(filter(None, self.rows.cells[row])) if row < len(self.rows) else []
        return len(cells) > 1 and all(cell.startswith('{"') for cell in cells)

    def _describes_columns(self, row: int) -> bool:
        """Units, weights, full marks or a ruled line, as against a student who has no marks."""
        cells, label = self.rows.cells[row], self.rows.label(row)
        if all(re.fullmatch(r"[-=_:+ ]*", cell) for cell in cells) or self._states_full_marks(row):
            return True
        if self._holds_keys(row) or (self._holds_keys(row + 1) and not self.numbers[row]):
            return True
        if label_kind(label) == "about_columns" and self.rows.label_column(row) == 0:
            return all(self.rows.label(other) != label for other in range(row + 1, len(self.rows)))
        if self._lacks_name(row) and all(re.fullmatch(r"\d+ ?%|", cell) for cell in cells):
            return sum(int(cell.rstrip("%")) for cell in cells if cell) in (100, 200)  # weights, and their total
        if self.numbers[row] or not self.words[row]:
            return False
        said = [cells[column] for column in np.flatnonzero(self.rows.text[row] & self.numeric)]
        if all(re.fullmatch(r"[(\[（].*[)\]）]|%", cell) for cell in said):
            return True
        return len(cells) > 1 and not self.rows.text[row, ~self.numeric][:1].any()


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


def _has_row_names(rows: Rows, top: Top, length: int) -> bool:
    """R writes a table with no header over its first column."""
    records = [row for row in range(top.first_row, len(rows)) if rows.filled[row].any()]
    if not records or any(rows.lengths[row] != length + 1 or not rows.filled[row, length:].any() for row in records):
        return False
    names = [rows.cells[row][0] for row in records]
    counted = names == [str(count + 1) for count in range(len(names))]
    return (counted or not top.numeric[0]) and bool(top.numeric[length])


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
