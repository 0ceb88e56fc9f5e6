"""From a column's cells to a column of numbers or of text, with one decimal mark for all of it."""

import re
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from kmeans_gui.data.numbers import (
    are_numbers,
    missing_kind,
    parse_numbers,
    shared_ending,
    without_ending,
    without_shared_ending,
)
from kmeans_gui.data.table import SAMPLE_ROWS, Column
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.files.formats.grid import Declared
from kmeans_gui.files.layout.evidence import marks_a_score
from kmeans_gui.progress import checkpoint

_MOST_MARKS = 200  # only the commonest words in a column are looked up as marks for no value
_LONG_COLUMN = 10 * SAMPLE_ROWS
_FEWEST_WORDS = SAMPLE_ROWS / 20  # in a sample with no number, to be sure that the column is text
_MOST_SLIPS = 0.1  # cells with the other decimal mark, for each with the usual one
_WORDS_PER_MARK = 3  # that a column may have and still be a score, if its header says so
_MIXED_KINDS, _MIXED_SHARE = 3, 0.2  # more different words than this, and more for each number, are no slips
_SIGNED_MARK = re.compile(r"\s*\d\d?[-+=]\s*")  # schools differ on what 4+ is worth, so it is named as having no value
# Not left to polars, which would compile them again for each of a wide table's columns.
_EITHER_WAY = re.compile(r"[^.]*|[+-]?[1-9]\d{0,2}\.\d{3}")  # has no point, or one that may mark thousands


@dataclass(frozen=True, eq=False)
class Draft:
    """A column read with the decimal mark that most of its cells show, or with a point where they show none."""

    column: Column
    shown: str = ""  # the mark that its cells prove
    doubt: tuple[str, ...] = ()  # a cell that reads differently under each mark, or a cell of each kind

    def with_mark(self, decimal: str) -> Column:
        if decimal == self.column.decimal:
            return self.column
        column = replace(self.column, decimal=decimal)
        return replace(column, numbers=column.parse(column.cells))


def is_blank(cells: pl.Series) -> bool:
    return all((some.str.strip_chars() == "").all() for some in (cells.head(SAMPLE_ROWS), cells))


def draft_of(name: str, cells: pl.Series) -> Draft:
    checkpoint()
    if _is_surely_text(cells):
        return Draft(Column(name, cells))
    return _typed(_plain(name, cells) or _with_ending(name, cells))


def declared_draft(name: str, cells: pl.Series, declared: Declared) -> Draft:
    """Where the file says what the column holds. A category keeps any numbers, so that a click can use them."""
    if declared.kind == "text":
        return draft_of(name, cells)
    numbers = parse_numbers(cells)
    if declared.kind != "category":
        return Draft(Column(name, cells, numbers, used=declared.kind == "rating"), ".")
    if not all(map(missing_kind, cells.filter(numbers.is_nan()).unique())):
        return Draft(Column(name, cells))
    return Draft(Column(name, cells, numbers, reason="label" if words("columns", "label").are(name) else "code"), ".")


def _plain(name: str, cells: pl.Series) -> Draft | None:
    """Where the cells are numbers as programs write them, or marks with no digit, one cast reads them."""
    for some in (cells.head(SAMPLE_ROWS), cells):
        values = some.cast(pl.Float64, strict=False).to_numpy()
        missing = ~np.isfinite(values)
        if missing.any() and some.filter(missing).str.contains(r"\d").any():
            return None
    shown = "" if all(map(_EITHER_WAY.fullmatch, _first(cells))) else "."
    if not shown and not _are_whole(values):
        return None
    return Draft(Column(name, cells, pl.Series(np.where(missing, np.nan, values) if missing.any() else values)), shown)


def _first(cells: pl.Series) -> list[str]:
    return cells.head(SAMPLE_ROWS).to_list()


def _is_surely_text(cells: pl.Series) -> bool:
    """To judge by a sample from all along a long column, which is spared reading every cell as a number."""
    if len(cells) < _LONG_COLUMN:
        return False
    sample = cells.sample(SAMPLE_ROWS, with_replacement=True, seed=0)
    numbers = are_numbers(without_shared_ending(sample)).sum()
    return not numbers and sum(missing_kind(cell) is None for cell in sample) > _FEWEST_WORDS


def _are_whole(values: Floats) -> bool:
    return not (np.floor(values) < values).any()


def _with_ending(name: str, cells: pl.Series) -> Draft:
    """17/20 is a mark of 17, with full marks of 20, unless it may be a date."""
    ending = shared_ending(cells.head(SAMPLE_ROWS))
    full_marks = float(ending[1:]) if ending.startswith("/") else None
    if full_marks and not marks_a_score(name) and (full_marks % 5 or words("columns", "day").occur_in(name)):
        return _weighed(name, cells)
    draft = _weighed(name, without_ending(cells, ending))
    return replace(draft, column=replace(draft.column, cells=cells, full_marks=full_marks))


def _weighed(name: str, cells: pl.Series) -> Draft:
    commas = parse_numbers(cells, ",")
    checkpoint()
    # Decimal commas throughout are proved without reading every cell the other way too.
    shown = (commas.head(SAMPLE_ROWS).is_not_nan() & parse_numbers(cells.head(SAMPLE_ROWS)).is_nan()).any()
    if shown and parse_numbers(cells.filter(commas.is_nan())).is_nan().all():
        return Draft(Column(name, cells, commas, ","), ",")
    points = parse_numbers(cells, ".")
    checkpoint()
    only_point, only_comma = points.is_not_nan() & commas.is_nan(), commas.is_not_nan() & points.is_nan()
    fewer, more = sorted((int(only_point.sum()), int(only_comma.sum())))
    if not more:
        differing = cells.filter(points != commas)
        return Draft(Column(name, cells, points), doubt=tuple(differing.head(1)))
    column = Column(name, cells, points) if only_point.sum() == more else Column(name, cells, commas, ",")
    if fewer <= _MOST_SLIPS * more:  # a slip or two, which are left with no value
        return Draft(column, column.decimal)
    return Draft(column, doubt=(cells.filter(only_point)[0], cells.filter(only_comma)[0]))


def _typed(draft: Draft) -> Draft:
    """A column stays numeric whatever marks for no value it has, and with other words among enough numbers."""
    column = draft.column
    missing = np.isnan(column.values())
    if not missing.any():
        return draft
    others = column.cells.filter(missing)
    numbers = len(column.cells) - len(others)
    counts = others.rename("cell").value_counts().top_k(_MOST_MARKS, by="count")
    marks = [count for cell, count in counts.iter_rows() if missing_kind(cell) or _SIGNED_MARK.fullmatch(cell)]
    strangers, kinds = len(others) - sum(marks), counts.height - len(marks)
    if len(draft.doubt) > 1 and strangers <= 2 * numbers:
        return draft
    if strangers > numbers * (_WORDS_PER_MARK if marks_a_score(column.name) else 1):
        return Draft(Column(column.name, column.cells))
    if kinds > _MIXED_KINDS and strangers > _MIXED_SHARE * numbers and not marks_a_score(column.name):
        return replace(draft, column=replace(column, reason="mixed"))
    return draft
