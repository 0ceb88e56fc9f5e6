"""Which rows a person means by a few typed words, or by a condition such as Exam<60."""

import operator
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import polars as pl

from kmeans_gui.data.numbers import parse_numbers
from kmeans_gui.data.table import Column
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.progress import checkpoint

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "<=": operator.le,
    "≤": operator.le,
    ">=": operator.ge,
    "≥": operator.ge,
    "!=": operator.ne,
    "<>": operator.ne,
    "≠": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
_CONDITION = re.compile(f"(.+?)({'|'.join(_COMPARISONS)})(.*)")
_CELLS_AT_A_TIME = 500_000  # a wide table's columns are searched together, as each call has a fixed cost


def matching_rows(query: str, columns: Sequence[Column], results: Sequence[Column] = ()) -> Bools:
    """The rows that meet every part of the query, whose parts are divided by semicolons.

    A part is a condition on a column, or words that must each be in some cell of the row, in any letter case.
    Words are not looked for among the digits of results.
    """
    found = np.ones(len(columns[0].cells), bool)
    searched = [column.cells for column in (*columns, *(result for result in results if not result.numeric))]
    for part in re.split("[;；]", query):
        if (meeting := _meeting(part, [*columns, *results])) is not None:
            found &= meeting
        else:
            for word in part.split():
                found &= _holding(word, searched)
    return found


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def _meeting(part: str, columns: Sequence[Column]) -> Bools | None:
    """None if the part is no condition. One without a value asks for the cells that have none."""
    condition = _CONDITION.fullmatch(_plain(part).replace("《", "<").replace("》", ">"))
    if condition is None:
        return None
    name, sign, wanted = (piece.strip() for piece in condition.groups())
    column, compare = next((column for column in columns if _plain(column.name) == name), None), _COMPARISONS[sign]
    if column is None:
        return None
    value = parse_numbers(pl.Series([wanted]), column.decimal if "," in wanted else ".")[0]
    asks_equality = compare in (operator.eq, operator.ne)
    if not wanted and not asks_equality:  # still being typed
        return np.ones(len(column.cells), bool)
    if column.numeric and not wanted:
        return np.asarray(compare(np.isnan(column.values()), True))
    if not np.isnan(value) and (column.numeric or not asks_equality):
        values = column.values() if column.numeric else parse_numbers(column.cells).to_numpy()
        return np.asarray(compare(values, value))
    return np.asarray(compare(column.cells.str.normalize("NFKC").str.strip_chars().str.to_lowercase(), wanted))


def _holding(word: str, columns: Sequence[pl.Series]) -> Bools:
    spellings = {word, _plain(word).replace("。", ".")}
    pattern = "(?i)" + "|".join(map(pl.escape_regex, spellings))
    found = np.zeros(len(columns[0]), bool)
    together = max(1, _CELLS_AT_A_TIME // max(1, len(found)))
    for start in range(0, len(columns), together):
        checkpoint(start / len(columns))
        batch = columns[start : start + together]
        hits = pl.concat(batch).str.contains(pattern).to_numpy()
        found |= hits.reshape(len(batch), len(found)).any(axis=0)
    return found
