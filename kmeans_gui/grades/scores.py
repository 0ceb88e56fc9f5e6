"""Which columns are scores, and what the sheet says of their full marks and weights."""

import math
import re
import unicodedata

import numpy as np

from kmeans_gui.data.full_marks import bare_name
from kmeans_gui.data.numbers import missing_kind
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import words
from kmeans_gui.grades.settings import GradeSettings

_USUAL_FULL_MARKS = (1, 5, 10, 20, 30, 50, 100, 120, 150)
_MARKS_SAMPLED = 2000
_WEIGHT = re.compile(r"(?<![\d.,])(\d{1,3}(?:[.,]\d+)?) ?%")


def has_own_columns(table: Table, settings: GradeSettings) -> bool:
    """Not if they were chosen in a table that this one, with all its keys newer, has since replaced."""
    if not settings.columns:
        return settings.columns is not None
    newest = max(settings.columns)
    return any(column.key <= newest for column in table.columns)


def score_columns(table: Table, settings: GradeSettings) -> list[Column]:
    """In the table's order."""
    if not has_own_columns(table, settings):
        measures = [column for column in table.columns if column.numeric and (column.used or _missed_by_all(column))]
        chosen = {column.key for column in measures if not _describes_student(column)}
    else:
        chosen = set(settings.columns or ())
    chosen = chosen.union(*(part.columns for part in settings.parts)) - {settings.resit}
    return [column for column in table.columns if column.key in chosen]


def column_of(table: Table, key: int | None) -> Column | None:
    return next((column for column in table.columns if column.key == key), None)


def full_marks_of(column: Column, settings: GradeSettings) -> float | None:
    """As the teacher or the file states them; never a guess."""
    return settings.full_marks.get(column.key, column.full_marks)


def header_weight(header: str) -> float | None:
    """50 for "Exam (50%)"."""
    found = _WEIGHT.findall(unicodedata.normalize("NFKC", header))
    return float(found[-1].replace(",", ".")) if found else None


def suggest_full_marks(column: Column) -> float:
    """A round number that holds the marks, slips like 850 for 85 apart. Only ever offered, to be confirmed."""
    marks = column.values()[:: len(column.cells) // _MARKS_SAMPLED + 1]
    marks = marks[marks > 0]
    if not len(marks) or column.cells.head(_MARKS_SAMPLED).str.contains("[%％]").any():
        return 100
    if len(marks) > 3:
        marks = marks[marks <= 3 * np.quantile(marks, 0.9, method="lower")]
    best = float(marks.max())
    weight = header_weight(column.name) or 0
    if weight / 2 <= best <= weight:  # "Exam (50%)" is marked out of 50
        return weight
    return next((usual for usual in _USUAL_FULL_MARKS if usual >= best), min(math.ceil(best / 100) * 100, 1e9))


def _describes_student(column: Column) -> bool:
    """Age or credits may be clustered, but are no marks."""
    return column.full_marks is None and words("columns", "no_score").are(bare_name(column.name))


def _missed_by_all(column: Column) -> bool:
    """An exam that nobody has sat has nothing to cluster, but it is still a score: nobody may pass without it."""
    return column.reason == "empty" and any(missing_kind(c) in ("absent", "deferred") for c in column.cells.head(20))
