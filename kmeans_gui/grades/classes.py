"""Several classes in one table, side by side, and ranks for those who ask."""

import re
from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.data.table import SAMPLE_ROWS, Column, Table
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.scores import column_of
from kmeans_gui.grades.settings import GradeSettings
from kmeans_gui.grades.statistics import Statistics, score_statistics, total_statistics
from kmeans_gui.text import InputError

MOST_CLASSES = 2000


@dataclass(frozen=True, eq=False)
class SchoolClass:
    name: str  # empty for the students whose cell is blank
    rows: Ints
    total: Statistics
    scores: list[Statistics]


def names_classes(column: Column) -> bool:
    """Whether the sheet itself says so."""
    return column.reason == "group" or words("columns", "group").are(column.name)


def class_column(table: Table, settings: GradeSettings) -> Column | None:
    """Until the teacher chooses one, it is the first that the sheet has as one, with several classes in it."""
    named = (column for column in table.columns if names_classes(column) and column.cells.n_unique() > 1)
    return column_of(table, settings.by) or next(named, None)


def class_columns(table: Table) -> list[Column]:
    """The columns that could name classes, the likeliest first."""

    def repeats(column: Column) -> bool:
        cells = column.cells.head(SAMPLE_ROWS)
        return not column.numeric and column.reason != "result" and 1 < cells.n_unique() <= len(cells) / 2

    return [*filter(names_classes, table.columns), *(c for c in table.columns if repeats(c) and not names_classes(c))]


def classes_of(grading: Grading) -> list[SchoolClass]:
    """By the column `settings.by`; none without one."""
    return [
        SchoolClass(name, rows, total_statistics(grading, rows), score_statistics(grading, rows))
        for name, rows in class_rows(grading).items()
    ]


def class_rows(grading: Grading) -> dict[str, Ints]:
    """Numbered classes are in the order of their numbers, and others in that of the table."""
    column = column_of(grading.table, grading.settings.by)
    if column is None:
        return {}
    cells = pl.DataFrame({"name": column.cells.str.strip_chars()}).with_row_index("row")
    groups = cells.group_by("name", maintain_order=True).agg("row")
    if len(groups) > MOST_CLASSES:
        raise InputError("{column} has over {n:,} values, too many to be classes.", column=column.name, n=MOST_CLASSES)
    rows = {name: np.array(members, np.int64) for name, members in groups.iter_rows()}
    stems = list(dict.fromkeys(re.sub(r"\d+", "", name) for name in rows))

    def order(name: str) -> tuple[object, ...]:
        return not name, stems.index(re.sub(r"\d+", "", name)), [float(digits) for digits in re.findall(r"\d+", name)]

    return {name: rows[name] for name in sorted(rows, key=order)}


def ranks_of(grading: Grading, within_class: bool = False) -> Floats:
    """Equal totals share a rank, as in 1, 2, 2, 4. NaN for a student with no total."""
    shortfalls = -grading.scheme.sign * grading.totals
    ranks = np.empty(len(shortfalls))
    for rows in (within_class and list(class_rows(grading).values())) or [np.arange(len(ranks))]:
        ranks[rows] = 1 + np.searchsorted(np.sort(shortfalls[rows]), shortfalls[rows])
    return np.where(np.isnan(shortfalls), np.nan, ranks)
