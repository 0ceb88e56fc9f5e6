"""The full marks that a sheet states, in a header or in a column of their own."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.data.table import Column
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats

_NUMBER = r"(\d{1,5}(?:[.,]\d+)?)"
_NO_WEIGHT = r"(?![\d.,]* ?%)"  # 50% is a share of the total
_POINTS = rf"{_NUMBER} ?(?:分(?![钟鐘])|(?:pts?|points?|marks?|punkte|pkt|p|be|puntos)\b)"
_STATED = re.compile(
    rf"(?:total pts|满分|滿分|配分|\b(?:out of|full marks?|max(?:imum)?(?: ?points| ?marks?| ?score)?\.?|sur|sobre))"
    rf"[ :=]*(?:up to )?{_NUMBER}{_NO_WEIGHT}"
    rf"|(?:^|[(\[【:]|[,–-] ) ?{_POINTS}"
    rf"|(?<!\d)/ ?{_NUMBER}[ )\]]*$",
    re.IGNORECASE,
)
# "Essay 50 points" has the form of "Quiz 1 points".
_COUNTED = re.compile(rf"(?<![\d.,]){_POINTS}", re.IGNORECASE)
# These may as well be a year, a weight, a date or an id.
_HINTED = re.compile(rf"(?:[(\[] ?{_NUMBER} ?[)\]]|\b\d{{1,2}}/(\d+0))$")
_LEAST_WITHIN = 0.9  # of the marks must be within full marks that are only hinted at


def bare_name(header: str) -> str:
    """Without what follows in brackets or after a slash: "Quiz 1" of "Quiz 1 [Total Pts: 10] |1002"."""
    return re.split(r"[(\[（【|]|/ ?\d", header)[0].strip() or header


def holds_full_marks(name: str, values: Floats) -> bool:
    """As "HW1 - Max Points" does, with the same value in every row."""
    if not words("rows", "full_marks").end(name):
        return False
    lowest, highest = np.fmin.reduce(values), np.fmax.reduce(values)
    return bool(lowest == highest and lowest > 0)


def states_full_marks(column: Column) -> bool:
    return bool(_stated(column) or _borne_out(_HINTED, column))


def with_full_marks(columns: Sequence[Column]) -> list[Column]:
    marks = [_stated(column) if column.numeric else column.full_marks for column in columns]
    for index, column in enumerate(columns):
        if column.reason == "full_marks":
            for owner in _owners(columns, index):
                marks[owner] = marks[owner] or float(np.fmax.reduce(column.values()))
    if not any(mark for mark, column in zip(marks, columns, strict=True) if column.used):
        marks = [mark or _borne_out(_HINTED, column) for mark, column in zip(marks, columns, strict=True)]
    return [replace(column, full_marks=mark) for column, mark in zip(columns, marks, strict=True)]


def _stated(column: Column) -> float | None:
    return column.full_marks or _in_header(_STATED, column) or _borne_out(_COUNTED, column)


def _in_header(pattern: re.Pattern[str], column: Column) -> float | None:
    found = pattern.search(unicodedata.normalize("NFKC", column.name))
    return float(next(filter(None, found.groups())).replace(",", ".")) or None if found else None


def _borne_out(pattern: re.Pattern[str], column: Column) -> float | None:
    mark = _in_header(pattern, column)
    if mark is None:
        return None
    values = column.values()[np.isfinite(column.values())]
    return mark if len(values) and np.mean(values <= mark) >= _LEAST_WITHIN and values.max() >= mark / 2 else None


def _owners(columns: Sequence[Column], index: int) -> list[int]:
    """The column that a column of full marks is named after, or else the score before it."""
    scores = [other for other, column in enumerate(columns) if column.numeric and column.reason in ("", "empty")]
    named = [other for other in scores if columns[index].name.startswith(columns[other].name)]
    if named:
        return [max(named, key=lambda other: len(columns[other].name))]
    return [other for other in scores if other == index - 1 or len(scores) == 1]
