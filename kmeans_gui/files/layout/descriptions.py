"""The rows beside a header that describe its columns: full marks, units, weights, types and a second set of names."""

import re

import numpy as np

from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.files.layout.evidence import names_a_column
from kmeans_gui.files.layout.marks_row import are_full_marks
from kmeans_gui.files.layout.row_kinds import Rows, label_kind

_RULED = re.compile(r"[-=_:+ ]*")
_UNIT = re.compile(r"[(\[（].*[)\]）]|%")
_OUT_OF = re.compile(r"/ ?\d+")
_PERCENTAGE = re.compile(r"\d+ ?%")
_LARGEST_WEIGHT = 20  # as a coefficient or a number of credits
_COEFFICIENTS = (1, 2, 3, 4, 5)
_WHOLE_WEIGHTS = (1, 2, 100, 200)  # alone, or with their total
_ROWS_BENEATH = 5
_FEWEST_BENEATH = 3
_FEWEST_NUMBERED = 4  # columns


class Descriptions:
    def __init__(self, rows: Rows, numeric: Bools) -> None:
        self._rows = rows
        self._numeric = numeric

    def states_full_marks(self, row: int) -> bool:
        rows, label, cells = self._rows, self._rows.label(row), self._in_numeric_columns(row)
        if cells and all(map(_OUT_OF.fullmatch, cells)):
            return True
        if label_kind(label) == "full_marks":
            return rows.caps_the_others(row, self._numeric)
        # "Max" is also a name, and the label may be in any language, but no student has round marks that nobody beats.
        set_apart = words("rows", "highest").are(label) or self._lacks_name(row) or self._lacks_id(row)
        below = np.arange(row + 1, len(rows))
        return are_full_marks(rows, row, below, self._numeric, set_apart)

    def describes_columns(self, row: int, follows_another: bool) -> bool:
        """As against a student who has no marks."""
        rows = self._rows
        if all(map(_RULED.fullmatch, rows.cells[row])):
            return True
        signs = (
            self.states_full_marks,
            self._holds_keys,
            self._gives_weights,
            self._holds_coefficients,
            self.numbers_the_columns,
            self._comes_before_number_one,
        )
        if any(shows(row) for shows in signs):
            return True
        if rows.number[row, self._numeric].any():
            return False
        if self._holds_keys(row + 1) or (row + 1 < len(rows) and self.states_full_marks(row + 1)):
            return True
        said = [rows.cells[row][column] for column in np.flatnonzero(rows.text[row] & self._numeric)]
        if not said:
            return self.names_columns(row) or (follows_another and not rows.filled[row, 0])
        if all(map(_UNIT.fullmatch, said)) or all(map(words("rows", "types").are, said)):
            return True
        nameless = len(self._numeric) > 1 and not rows.text[row, ~self._numeric][:1].any()
        return nameless or self._is_in_no_category(row)

    def names_columns(self, row: int) -> bool:
        """Such as "Surname" and "Given name", a row lower than the names of the scores."""
        cells = list(filter(None, self._rows.cells[row]))
        return not self._rows.filled[row, self._numeric].any() and all(map(names_a_column, cells))

    def numbers_the_columns(self, row: int) -> bool:
        """1, 2, 3 ..., as official forms have under their headers, over the names too."""
        cells = [cell.strip("().") for cell in self._rows.cells[row] if cell]
        counts = cells == [str(count + 1) for count in range(len(cells))]
        return counts and len(cells) >= _FEWEST_NUMBERED and bool(self._rows.filled[row, ~self._numeric].any())

    def _in_numeric_columns(self, row: int) -> list[str]:
        return [self._rows.cells[row][column] for column in np.flatnonzero(self._numeric & self._rows.filled[row])]

    def _gives_weights(self, row: int) -> bool:
        """Or units or dates, under such a label. A row of measurements may be called Weight too."""
        rows, label, cells = self._rows, self._rows.label(row), self._in_numeric_columns(row)
        values = rows.values[row, self._numeric & rows.number[row]]
        adds_up = bool(np.isclose(values.sum(), _WHOLE_WEIGHTS).any())
        if cells and all(map(_PERCENTAGE.fullmatch, cells)) and adds_up:
            others_are_not = not any("%" in cell for cells in rows.cells[row + 1 :][:_ROWS_BENEATH] for cell in cells)
            if others_are_not or self._lacks_name(row):
                return True
        if len(values) > 1 and np.isclose(values.sum(), 1) and self._lacks_name(row):
            return True
        if label_kind(label) != "about_columns" or rows.label_column(row) != 0:
            return False
        alone = all(rows.label(other) != label for other in range(row + 1, len(rows)))
        return alone and (adds_up or bool((values <= _LARGEST_WEIGHT).all()) or self._lacks_id(row))

    def _holds_coefficients(self, row: int) -> bool:
        """Small whole numbers from 1, most of them lower than anybody's marks, in a row with no id."""
        columns = self._numeric & self._rows.number[row]
        own, lowest = (
            self._rows.values[row, columns],
            np.fmin.reduce(self._rows.values[row + 1 :, columns], axis=0, initial=np.inf),
        )
        are_small = len(own) > 1 and np.isin(own, _COEFFICIENTS).all()
        return bool(are_small and np.mean(own < lowest) > 0.5) and self._lacks_id(row)

    def _comes_before_number_one(self, row: int) -> bool:
        """It has no number, and the list beneath it is numbered from 1."""
        numbers = self._rows.values[row:, 0][: _ROWS_BENEATH + 1]
        counts = numbers[np.isfinite(numbers)][:_FEWEST_BENEATH].tolist() == [1, 2, 3]
        return counts and not self._rows.filled[row, 0] and not self._numeric.all()

    def _lacks_name(self, row: int) -> bool:
        rows = self._rows
        names_beneath = rows.text[row + 1 :][:_ROWS_BENEATH, ~self._numeric][:, :1]
        return bool(not rows.text[row].any() and names_beneath.size >= _FEWEST_BENEATH and names_beneath.all())

    def _lacks_id(self, row: int) -> bool:
        """Or two other cells that every student has, before the first mark. The next row may lack them too."""
        rows = self._rows
        beneath = rows.filled[row + 1 :][:_ROWS_BENEATH, : int(np.argmax(rows.number[row]))]
        lacking = beneath[1:].all(axis=0) & ~rows.filled[row, : beneath.shape[1]]
        return len(beneath) >= _FEWEST_BENEATH and bool(
            lacking.sum() > 1 or (lacking & self._numeric[: len(lacking)]).any()
        )

    def _is_in_no_category(self, row: int) -> bool:
        """Every column of text holds a few categories, and this row has none of them."""
        beneath = [cells for cells, numbers in zip(self._rows.cells, self._rows.number, strict=True) if numbers.any()]
        for column in np.flatnonzero(~self._numeric):
            categories = {cells[column] for cells in beneath}
            if len(categories) > len(beneath) / _FEWEST_BENEATH or self._rows.cells[row][column] in categories:
                return False
        return len(self._numeric) > 1

    def _holds_keys(self, row: int) -> bool:
        """Qualtrics puts the questions' wording under the header, and then a row of JSON."""
        cells = list(filter(None, self._rows.cells[row])) if row < len(self._rows) else []
        return len(cells) > 1 and all(cell.startswith('{"') for cell in cells)
