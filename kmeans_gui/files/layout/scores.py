"""Which columns are scores in a sheet of marks, and which of them must be asked about."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.numbers import are_done_or_not, missing_kind
from kmeans_gui.data.table import SAMPLE_ROWS, Column, Table
from kmeans_gui.data.words import words
from kmeans_gui.files.layout.evidence import marks_a_score, rank_correlation, stem
from kmeans_gui.files.layout.full_marks import bare_name
from kmeans_gui.text import InputError, Text

# Clustering leaves these out on the evidence of their values alone, which a hard exam or a short quiz may give too.
_MAY_BE_SCORES = ("background", "category", "perhaps_id")
_LOWEST_BEST = 0.25  # of the full marks
_FEWEST_COMPARED, _FEWEST_SCORES = 10, 3  # students and columns, to tell that one column is unlike the others
_MUCH_LOWER = 0.75  # of the usual score's mean
_OFTEN_OVER = 0.15  # of the students
_RELATED = 0.3  # rank correlation
_CELLS_SEEN = 20
_MOST_SUGGESTED = 12


@dataclass(frozen=True, eq=False)
class Doubt:
    column: Column
    why: Text


def likely_scores(table: Table) -> list[Column]:
    """In the table's order, with those that `doubts` may ask about."""
    return [column for column in table.columns if _may_be_score(column) and not _describes_student(column)]


def doubts(scores: Sequence[Column], full_marks_of: Callable[[Column], float | None]) -> list[Doubt]:
    """The scores that must not count until somebody says so."""
    odd = _odd_ones([column for column in scores if column.numeric], full_marks_of)
    whys = ((column, _why_in_doubt(column, full_marks_of(column), column in odd)) for column in scores)
    return [Doubt(column, why) for column, why in whys if why]


def holds_marks(table: Table) -> bool:
    """Whether the table is a gradebook. One "Spending Score" among other measures of unnamed people is not enough."""
    scores = likely_scores(table)
    marked = sum(bool(column.full_marks) or marks_a_score(column.name) for column in scores)
    has_names = table.name_column is not None and table.columns[table.name_column].reason == "text"
    return marked > (0 if has_names else len(scores) / 2)


def refusal(found: Sequence[Doubt], scores: Sequence[Column]) -> InputError:
    """For the command line, which can't ask."""
    doubted = [doubt.column for doubt in found]
    others = [column.name for column in scores if column not in doubted]
    if not others or len(others) > _MOST_SUGGESTED:
        return InputError("{why} Name the scores with --columns.", why=found[0].why)
    return InputError(
        '{why} Name the scores with --columns, such as --columns "{names}".', why=found[0].why, names=",".join(others)
    )


def _may_be_score(column: Column) -> bool:
    if not column.numeric:
        is_assignment = marks_a_score(column.name) or bool(re.search(r"\(\d+\)$", column.name))
        return column.full_marks is not None or (is_assignment and are_done_or_not(column.cells.head(_CELLS_SEEN)))
    return column.used or column.reason in _MAY_BE_SCORES or _missed_by_all(column)


def _describes_student(column: Column) -> bool:
    """Age or credits may be clustered, but are no marks."""
    return column.full_marks is None and words("columns", "no_score").are(bare_name(column.name))


def _missed_by_all(column: Column) -> bool:
    """An exam that nobody has sat has nothing to cluster, but it is still a score: nobody may pass without it."""
    kinds = map(missing_kind, column.cells.head(_CELLS_SEEN))
    return column.reason == "empty" and any(kind in ("absent", "deferred") for kind in kinds)


def _odd_ones(scores: Sequence[Column], full_marks_of: Callable[[Column], float | None]) -> set[Column]:
    """Those that are much lower than the others, or often over the full marks, and don't rise with them: absences."""
    shares = {column: column.values()[:SAMPLE_ROWS] / full for column in scores if (full := full_marks_of(column))}
    known = {column: own[np.isfinite(own)] for column, own in shares.items()}
    means = {column: own.mean() for column, own in known.items() if len(own) >= _FEWEST_COMPARED}
    if len(means) < _FEWEST_SCORES:
        return set()
    usual = sorted(means.values())[len(means) // 2]
    unusual = {c for c, mean in means.items() if mean < _MUCH_LOWER * usual or np.mean(known[c] > 1) > _OFTEN_OVER}
    others = [column for column in means if column not in unusual]
    if not others:
        return set()
    rest, series = np.nansum([shares[column] for column in others], axis=0), {stem(c.name) for c in others} - {""}
    alone = (column for column in unusual if stem(column.name) not in series)  # question 7 may just be a hard one
    return {column for column in alone if rank_correlation(shares[column], rest) < _RELATED}


def _why_in_doubt(column: Column, full_marks: float | None, is_odd: bool) -> Text | None:
    name = column.name
    if not column.numeric:
        return Text("{name} seems to be a score, but holds words in place of marks.", name=name)
    if column.full_marks is not None or marks_a_score(name):
        return None
    if column.reason == "perhaps_id" and not column.used:
        return Text("{name} may not be a score: its numbers look like ids.", name=name)
    marks = column.values()[np.isfinite(column.values())]
    if not full_marks or not len(marks):
        return None
    if np.mean(marks > full_marks) > 0.5:
        return Text(
            "{name} may not be a score: most of its values are over the full marks of {full:num}.",
            name=name,
            full=full_marks,
        )
    if marks.max() < _LOWEST_BEST * full_marks:
        return Text(
            "{name} may not be a score: its highest value is {best:num}, and the full marks are {full:num}.",
            name=name,
            best=float(marks.max()),
            full=full_marks,
        )
    if len(marks) >= _FEWEST_COMPARED and marks.min() == marks.max() and marks[0] != full_marks:
        return Text("{name} may not be a score: it is the same for everybody.", name=name)
    if is_odd:
        return Text("{name} may not be a score: it is unlike the other scores, and doesn't rise with them.", name=name)
    return None
