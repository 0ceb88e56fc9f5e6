"""The facts about one sheet, whatever its format. Rows and columns count from 0."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from kmeans_gui.files.limits import check_area

PERCENTAGE = "%"
DURATION = "[h]"
BUILT_IN_FORMATS = {9: "0%", 10: "0.00%", 46: "[h]:mm:ss"}  # those of Excel's that matter here
FULL_MARKS_OF = "Full marks of "  # and a column's name: a property that our own xlsx exports have
MOST_SHEET_COLUMNS = 16_384


@dataclass(eq=False)
class SheetFacts:
    height: int = 0
    width: int = 0
    written: int = 0  # cells with a value
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # By column and then by row: what `display_of` gave, where it gave anything.
    displays: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    # By column: the rows of formulas that were saved without their results.
    uncalculated: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    full_marks: dict[str, str] = field(default_factory=dict)  # by the column's name

    def add_value(self, row: int, column: int, display: str | None) -> None:
        self.written += 1
        if row >= self.height:
            self.height = row + 1
        if column >= self.width:
            self.width = column + 1
        if display:
            self.displays[column][row] = display

    def hide_columns(self, first: int, last: int) -> None:
        self.hidden_columns.update(range(first, min(last + 1, MOST_SHEET_COLUMNS)))

    def checked(self) -> "SheetFacts":
        check_area(self.height, self.width, self.written)
        return self


def display_of(number_format: str) -> str:
    """`PERCENTAGE`, `DURATION`, the zeros that a number is padded to, or "" for a format that changes no meaning."""
    code = re.sub(r'"[^"]*"|[\\_*].', "", number_format).partition(";")[0]  # a quoted sign is only a label
    if re.search(r"\[(h+|m+|s+)\]", code, re.IGNORECASE):
        return DURATION
    code = re.sub(r"\[.*?\]", "", code)
    if "%" in code:
        return PERCENTAGE
    return code if re.fullmatch("00+", code) else ""
