"""Which columns are scores, and what the sheet says of their full marks and weights."""

import math
import re
import unicodedata
from weakref import WeakKeyDictionary

import numpy as np

from kmeans_gui.data.document import Document
from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import words
from kmeans_gui.files.layout.scores import Doubt, doubts, holds_marks, likely_scores
from kmeans_gui.grades.settings import GradeSettings

_USUAL_FULL_MARKS = (1, 5, 10, 20, 30, 50, 100, 120, 150)
_MARKS_SAMPLED = 2000
_WEIGHT = re.compile(r"(?<![\d.,])(\d{1,3}(?:[.,]\d+)?) ?%")
_SLIP = 3  # times a high mark, which is one that nine in ten don't exceed

_suggested: WeakKeyDictionary[Column, float] = WeakKeyDictionary()


def has_own_columns(table: Table, settings: GradeSettings) -> bool:
    """Not if they were chosen in a table that this one, with all its keys newer, has since replaced."""
    if not settings.columns:
        return settings.columns is not None
    newest = max(settings.columns)
    return any(column.key <= newest for column in table.columns)


def score_columns(table: Table, settings: GradeSettings) -> list[Column]:
    """In the table's order, with any that are still in doubt."""
    if has_own_columns(table, settings):
        chosen = set(settings.columns or ())
    else:
        chosen = {column.key for column in likely_scores(table) if not _names_a_resit(column)} - {settings.by}
    chosen = chosen.union(*(part.columns for part in settings.parts)) - {settings.resit}
    return [column for column in table.columns if column.key in chosen]


def doubtful_scores(table: Table, settings: GradeSettings) -> list[Doubt]:
    """What must be asked before any result. To choose a column, put it in a part or weigh it by name is an answer."""
    if has_own_columns(table, settings):
        return []
    vouched = {*settings.weights, *settings.minimums}.union(*(part.columns for part in settings.parts))
    scores = [column for column in score_columns(table, settings) if column.key not in vouched]
    # Where lower is better, a good class has nothing but low marks.
    return doubts(scores, lambda column: None if settings.lower_is_better else full_marks_of(column, settings))


def unused_resits(table: Table, settings: GradeSettings) -> list[Column]:
    """The columns that seem to be resits and hold marks, while none is in use."""
    if column_of(table, settings.resit):
        return []
    scores = score_columns(table, settings)
    resits = (column for column in table.columns if column.reason == "resit" or _names_a_resit(column))
    return [column for column in resits if column not in scores and not np.isnan(column.values()).all()]


def is_gradebook(document: Document) -> bool:
    """Whether the numbers are people's marks, which a slip of the mouse must not change."""
    return bool(document.grades) or holds_marks(document.table)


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
    if column not in _suggested:  # the window asks for every score's at each change
        _suggested[column] = _round_top(column)
    return _suggested[column]


def _round_top(column: Column) -> float:
    marks = column.values()[:: len(column.cells) // _MARKS_SAMPLED + 1]
    marks = marks[marks > 0]
    if not len(marks) or re.search("[%％]", "".join(column.cells.head(_MARKS_SAMPLED).to_list())):
        return 100
    if len(marks) > 3:
        marks = marks[marks <= _SLIP * np.sort(marks)[int(0.9 * (len(marks) - 1))]]
    best = float(marks.max())
    weight = header_weight(column.name) or 0
    if weight / 2 <= best <= weight:  # "Exam (50%)" is marked out of 50
        return weight
    return next((usual for usual in _USUAL_FULL_MARKS if usual >= best), min(math.ceil(best / 100) * 100, 1e9))


def _names_a_resit(column: Column) -> bool:
    return words("columns", "resit").occur_in(column.name)
