"""Which character parts the cells of a text table."""

import re
from collections.abc import Sequence

import polars as pl

from kmeans_gui.data.numbers import are_numbers, missing_kind
from kmeans_gui.files.options import NO_SEPARATOR, SPACES, Ambiguous
from kmeans_gui.text import Text

SEPARATORS = {
    ",": Text("Comma"),
    ";": Text("Semicolon"),
    "\t": Text("Tab"),
    "|": Text("Vertical bar"),
    "，": Text("Full-width comma"),
    SPACES: Text("Spaces"),
    NO_SEPARATOR: Text("None (one column)"),
}

_SAMPLE_LINES = 100
_SNIFFED = 16_000  # characters
_SPACE_BEFORE_A_CELL = re.compile(r"\d -?\d+(?![\d:])|  -?\d")  # as against one between words, or before a time
_TWO_DECIMAL_COMMAS = re.compile(r'^[^"]*\d,\d+[ ;\t]+-?\d+,\d')
_MOST_UNSPLIT = 0.1  # the share of a table's rows that may have one cell only


def find_separator(sample: str) -> str:
    if stated := re.match(r'"?sep=(.)', sample, re.IGNORECASE):
        return stated[1]
    lines = [line.strip(" ") for line in re.split("[\r\n]", sample) if line.strip()][:_SAMPLE_LINES]
    separator = _sniffed("\n".join(lines)[:_SNIFFED].replace("\u3000", SPACES))
    if separator == "," and sum(map(bool, map(_TWO_DECIMAL_COMMAS.search, lines))) > len(lines) / 2:
        raise _unclear()  # clevercsv would split 1,5 2,5 into three cells
    return NO_SEPARATOR if separator in (",", SPACES) and _is_one_column(lines, separator) else separator


def _sniffed(text: str) -> str:
    """clevercsv chooses among the separators that the text has. Spaces within names are not worth loading it for."""
    marks = [mark for mark in SEPARATORS if mark and mark in text]
    if len(marks) > 1 and SPACES in marks and not _SPACE_BEFORE_A_CELL.search(text):
        marks.remove(SPACES)
    if len(marks) < 2:
        return "".join(marks)

    from clevercsv import Sniffer  # slow to import, and most files leave it nothing to choose between

    dialect = Sniffer().sniff(text, delimiters=marks)
    if dialect is None:
        raise _unclear()
    return dialect.delimiter or NO_SEPARATOR


def _unclear() -> Ambiguous:
    return Ambiguous("It is not clear what separates its cells. Choose the separator.", option="separator")


def _is_one_column(lines: Sequence[str], mark: str) -> bool:
    """Whether lines such as 12,5 are single numbers. The header tells, and without one a person is asked."""
    is_number = are_numbers(pl.Series(values=lines, dtype=pl.String)).to_list()
    if True not in is_number:
        return False
    first = is_number.index(True)
    others = [line for line, number in zip(lines[first:], is_number[first:], strict=True) if not number]
    if len(others) > len(lines) / 2 or any(_has_cells(line, mark) for line in others):
        return False
    header = [line for line in lines[:first] if not missing_kind(line)]
    if header and mark not in header[-1]:
        return True
    unsplit = sum(number and mark not in line for line, number in zip(lines, is_number, strict=True))
    if mark == SPACES or (header and unsplit <= _MOST_UNSPLIT * len(lines)):
        return False
    raise Ambiguous(
        "{line} may be one number with a comma in it, or separate cells. Choose the separator, or add a header.",
        line=next((line for line in lines[first:] if mark in line), lines[first]),
        option="separator",
    )


def _has_cells(line: str, mark: str) -> bool:
    """As against a remark such as "Mean: 11,5"."""
    return mark in line and any(map(str.isdigit, line)) and not re.search("[:：]", line)
