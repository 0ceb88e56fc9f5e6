"""The records beneath the header, without blank rows, repeated headers, totals and footers."""

import numpy as np
import polars as pl

from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.files.formats.grid import Grid
from kmeans_gui.files.layout.footer import find_footer
from kmeans_gui.files.layout.header import HEAD_ROWS, Top, find_top
from kmeans_gui.files.layout.row_kinds import Rows, label_kind, shortened
from kmeans_gui.files.layout.summaries import Records
from kmeans_gui.files.limits import check_rows
from kmeans_gui.files.options import Ambiguous
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_JUDGED_CELLS = 20_000  # at a time
_MOST_BLANK_ROWS = 10_000  # above a table
_MOST_SUMMED_ROWS = 5000  # in a longer table, no row is checked against the figures of the rows above it
_MOST_CHECKED = 100  # with more suspects than this, they are a kind of record, and their figures are not checked


class Body:
    """Rows count from 0, as the sheet has them."""

    def __init__(self, grid: Grid) -> None:
        head = _head(grid)
        self.top = find_top(head, grid.options)
        self.aside = dict(self.top.aside)  # `records` adds to it
        self.full_marks = self.top.full_marks
        self._grid = grid
        self._records = Records(head, self.top)
        self._width = len(self.top.numeric)
        self._ready_filled = _filled_in_a_template(self.top)

    def records(self) -> pl.DataFrame:
        start = self.top.first_row
        cells = self._grid.cells.slice(start)
        kept = ~_blank_rows(cells)
        whole = cells.height <= _MOST_SUMMED_ROWS
        self._set_summaries_aside(cells, start, kept, whole)
        for row, shown in find_footer(self._records, cells, kept, whole).items():
            kept[row] = False
            self.aside[start + row] = shown
        if self._ready_filled:
            self._set_spare_rows_aside(cells, start, kept)
        self._check_nothing_slipped(cells, start, kept)
        if not kept.any():
            raise InputError("It has a header but no rows beneath it.")
        if self._grid.cut_short and kept[-1]:
            raise InputError(
                "It ends in the middle of row {row}, so it seems to be cut short. Save it again, or complete that row.",
                row=start + cells.height,
            )
        check_rows(int(kept.sum()))
        return cells if kept.all() else cells.filter(kept)

    def _set_summaries_aside(self, cells: pl.DataFrame, start: int, kept: Bools, whole: bool) -> None:
        suspects = np.flatnonzero(kept & self._records.suspects(cells))
        step = _JUDGED_CELLS // self._width
        for first in range(0, len(suspects), step):
            checkpoint()
            rows = Rows.of(cells[suspects[first : first + step], : self._width])
            for index, row in enumerate(suspects[first : first + step].tolist()):
                above = cells.head(row).filter(kept[:row]) if whole and len(suspects) <= _MOST_CHECKED else None
                if self._records.exclude(rows, index, above, follows_one=row > 0 and start + row - 1 in self.aside):
                    kept[row] = False
                    self.aside[start + row] = rows.shown(index)
                    if not self.full_marks and label_kind(rows.label(index)) == "full_marks":
                        self.full_marks = rows.cells[index]

    def _set_spare_rows_aside(self, cells: pl.DataFrame, start: int, kept: Bools) -> None:
        others = [index for index in range(cells.width) if index not in self._ready_filled]
        spare = np.flatnonzero(kept & _blank_rows(cells[:, others]))
        if len(spare):
            kept[spare] = False
            shown = map(shortened, cells[spare, :1].to_series())
            self.aside.update(zip((start + spare).tolist(), shown, strict=True))

    def _check_nothing_slipped(self, cells: pl.DataFrame, start: int, kept: Bools) -> None:
        """A separator inside a cell moves the cells after it into the wrong columns."""
        if self.top.length is None or cells.width <= self.top.length:
            return
        slipped = kept & cells[:, self.top.length :].to_series().str.contains(r"^\s*[-+]?[\d.,]*\d\s*$").to_numpy()
        if slipped.any():
            raise Ambiguous(
                "Row {row} has more cells than the header, so its numbers may be in the wrong columns. "
                "Correct the row, or choose the header row to read it as it is.",
                row=start + int(slipped.argmax()) + 1,
                option="header_row",
            )


def _head(grid: Grid) -> Rows:
    wanted = HEAD_ROWS + min(grid.options.header_row or 0, _MOST_BLANK_ROWS)
    if _blank_rows(grid.cells.head(HEAD_ROWS // 2)).all():
        filled = np.flatnonzero(~_blank_rows(grid.cells.head(_MOST_BLANK_ROWS)))
        if not len(filled):
            raise InputError("It is empty.")
        wanted += int(filled[0])
    head = grid.head(wanted)
    return Rows.of(head.cells, head.lengths.tolist())


def _filled_in_a_template(top: Top) -> set[int]:
    """In a list of names, the columns that its spare rows fill too: a leading number or id, and totals of the marks."""
    named = any(map(words("columns", "name").are, top.names[1:4]))
    if not named or not (words("columns", "counter").are(top.names[0]) or words("columns", "id").end(top.names[0])):
        return set()
    marks = [index for index in range(1, len(top.names)) if top.numeric[index]]
    totals = [index for index in marks if words("columns", "total").make_up(top.names[index])]
    return {0, *totals} if len(totals) < len(marks) else {0}


def _blank_rows(cells: pl.DataFrame) -> Bools:
    blank = np.ones(cells.height, bool)
    for column in cells.get_columns():
        blank &= (column.str.strip_chars() == "").to_numpy()
        if not blank.any():
            break
    return blank
