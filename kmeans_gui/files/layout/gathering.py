"""From a column's cells to a column of numbers or of text, with one decimal mark for all of it."""

import re
from collections.abc import Callable, Iterable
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
from kmeans_gui.engine.arrays import Bools, Floats
from kmeans_gui.files.formats.sheet import PlainColumns, blanks, widened
from kmeans_gui.files.layout.roles import marks_a_score
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_MOST_MARKS = 200  # only the commonest words in a column are looked up as marks for no value
# Not left to polars, which would compile them again for each of a wide table's columns.
_EITHER_WAY = re.compile(r"[^.]*|[+-]?[1-9]\d{0,2}\.\d{3}")  # has no point, or one that may mark thousands
_ONLY_DECIMAL_COMMA = re.compile(r"-?\d+,(?:\d\d?|\d{4,})|-?0,\d+")


class TextNeeded(Exception):
    """A column can't be understood without the text that was let go."""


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


def gathered(batches: Callable[[PlainColumns], Iterable[pl.DataFrame]], lean: bool) -> "list[Gatherer]":
    gatherers: list[Gatherer] = []
    stand_in, rows, plain = blanks(0), 0, dict[str, str]()
    for batch in batches(plain):
        while len(gatherers) < batch.width:
            gatherers.append(Gatherer())
            if rows:
                gatherers[-1].add(blanks(rows), pl.Series(np.full(rows, np.nan)))
        if lean and len(stand_in) < batch.height:
            stand_in = blanks(2 * batch.height).rechunk()
        cells = widened(batch, len(gatherers))
        texts = [(each, column) for each, column in zip(gatherers, cells, strict=True) if column.dtype == pl.String]
        casts = [each.cast(column) for each, column in texts if each.only_plain]
        floats = cells.with_columns(casts) if casts else cells
        for gatherer, column, cast in zip(gatherers, cells, floats, strict=True):
            checkpoint()
            gatherer.add(column, cast, stand_in if lean else None)
            if lean and (mark := gatherer.mark_without_text()):
                plain[column.name] = mark
            else:
                plain.pop(column.name, None)
        rows += cells.height
    if not rows:
        raise InputError("It has a header but no rows beneath it.")
    return gatherers


class Gatherer:
    """Takes a column batch by batch. While its cells are plain numbers or marks with no digit, one cast reads them."""

    def __init__(self) -> None:
        self.only_plain = True
        self._commas = False  # the plain numbers have decimal commas
        self._pieces: list[pl.Series] = []
        self._plain = bytearray()  # grows in place, where joining arrays would need the memory twice
        self._rows = 0
        self._worded = False
        self._text_let_go = False

    def cast(self, cells: pl.Series) -> pl.Expr:
        if not self._rows:
            self._commas = any(_ONLY_DECIMAL_COMMA.fullmatch(cell) for cell in _first(cells) if "," in cell)
        text = pl.col(cells.name)
        return (text.str.replace(",", ".", literal=True) if self._commas else text).cast(pl.Float64, strict=False)

    def add(self, cells: pl.Series, cast: pl.Series, stand_in: pl.Series | None = None) -> None:
        """With `stand_in`, shared blank cells, plain numbers lose their text. Cells that are floats already have."""
        let_go = cells.dtype == pl.Float64
        if self.only_plain:
            values = cast.to_numpy()
            missing = ~np.isfinite(values)
            self._plain += (np.where(missing, np.nan, values) if missing.any() else values).data
            let_go = let_go or (self._are_just_numbers(cells, missing) and self._rows >= SAMPLE_ROWS)
        if let_go and stand_in is not None:
            cells, self._text_let_go = stand_in.head(len(cells)), True
        self._pieces.append(cells)
        self._rows += len(cells)

    def mark_without_text(self) -> str:
        """The decimal mark, if the cells to come may as well be read straight into floats."""
        if self._rows < SAMPLE_ROWS or self._worded or not self.only_plain:
            return ""
        return "," if self._commas else "."

    def _are_just_numbers(self, cells: pl.Series, missing: Bools) -> bool:
        """Or blanks. Notes any words, and whatever is not plain."""
        worded = cells.filter(missing & (cells != "").to_numpy()) if missing.any() else cells.clear()
        self._worded |= len(worded) > 0
        pointed = self._commas and "." in (cells.filter(~missing) if len(worded) else cells).str.join().item()
        wordy = len(worded) > max(len(cells) / 2, SAMPLE_ROWS)
        self.only_plain = not (pointed or wordy or (len(worded) and worded.str.contains(r"\d").any()))
        return self.only_plain and not len(worded)

    def is_blank(self) -> bool:
        no_text = all((piece.str.strip_chars() == "").all() for piece in self._pieces)
        return no_text and bool(np.isnan(np.frombuffer(self._plain)).all())

    def draft(self, name: str) -> Draft:
        checkpoint()
        cells, plain = pl.concat(self._pieces, rechunk=False), np.frombuffer(self._plain)
        shown = "," if self._commas else "" if all(map(_EITHER_WAY.fullmatch, _first(cells))) else "."
        if self.only_plain and (shown or _are_whole(plain)):
            draft = Draft(Column(name, cells, pl.Series(plain), shown or "."), shown)
        elif self._text_let_go:
            raise TextNeeded
        elif _is_surely_text(cells):
            return Draft(Column(name, cells))
        else:
            draft = _with_ending(name, cells)
        draft = _typed(draft)
        if self._text_let_go and not draft.column.numeric:
            raise TextNeeded
        return draft


def _first(cells: pl.Series) -> list[str]:
    return cells.head(SAMPLE_ROWS).to_list()


def _is_surely_text(cells: pl.Series) -> bool:
    """To judge by a sample from all along a long column, which is spared reading every cell as a number."""
    if len(cells) < 10 * SAMPLE_ROWS:
        return False
    sample = cells.sample(SAMPLE_ROWS, with_replacement=True, seed=0)
    numbers = are_numbers(without_shared_ending(sample)).sum()
    return not numbers and sum(missing_kind(cell) is None for cell in sample) > SAMPLE_ROWS / 20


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
    if fewer * 10 <= more:  # a slip or two, which are left with no value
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
    marks = [count for cell, count in counts.iter_rows() if missing_kind(cell)]
    strangers, kinds = len(others) - sum(marks), counts.height - len(marks)
    if len(draft.doubt) > 1 and strangers <= 2 * numbers:
        return draft
    if strangers > numbers * (3 if marks_a_score(column.name) else 1):
        return Draft(Column(column.name, column.cells))
    if kinds > 3 and strangers > numbers / 5 and not marks_a_score(column.name):
        return replace(draft, column=replace(column, reason="mixed"))
    return draft
