"""The records beneath the header, without blank rows, repeated headers, totals and footers."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import polars as pl

from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.files.formats.grid import Grid
from kmeans_gui.files.layout.end_rows import summaries_at_the_ends
from kmeans_gui.files.layout.figures import Figures, Match
from kmeans_gui.files.layout.footer import find_footer
from kmeans_gui.files.layout.header import HEAD_ROWS, Top, find_top
from kmeans_gui.files.layout.marks_row import are_full_marks
from kmeans_gui.files.layout.matrix import matrix_corner
from kmeans_gui.files.layout.row_kinds import Rows, label_kind
from kmeans_gui.files.layout.summaries import Records
from kmeans_gui.files.limits import check_rows
from kmeans_gui.files.options import Ambiguous
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_JUDGED_CELLS = 20_000  # at a time
_MOST_BLANK_ROWS = 10_000  # above a table
_LONGEST_BLOCK = 1000  # rows that one subtotal may sum up


class Body:
    """Rows count from 0, as the sheet has them."""

    def __init__(self, grid: Grid) -> None:
        head = _head(grid)
        plain = _plain_top(grid, head)
        self.top = plain or find_top(head, grid.options)
        self.aside = dict(self.top.aside)  # the reason for each
        self.full_marks = self.top.full_marks
        self._start = self.top.first_row
        self._cells = grid.cells.slice(self._start)
        self._kept = np.ones(self._cells.height, bool) if plain else ~_blank_rows(self._cells)
        if not plain:
            self._sift(Records(head, self.top))
        self._check_nothing_slipped()
        if not self._kept.any():
            raise InputError("It has a header but no rows beneath it.")
        if grid.cut_short and self._kept[-1] and not plain:
            raise InputError(
                "It ends in the middle of row {row}, so it seems to be cut short. Save it again, or complete that row.",
                row=grid.cells.height,
            )
        self.rows = self._start + np.flatnonzero(self._kept)  # of the records
        check_rows(len(self.rows))

    def records(self) -> pl.DataFrame:
        return self._cells if self._kept.all() else self._cells.filter(self._kept)

    def _sift(self, records: Records) -> None:
        cells, kept = self._cells, self._kept
        figures = Figures(cells, self.top.numeric)
        self._sift_by_label(records, figures)
        self._set_aside(find_footer(records, cells, kept), "remark")
        if ready_filled := _filled_in_a_template(self.top):
            others = [index for index in range(cells.width) if index not in ready_filled]
            self._set_aside(np.flatnonzero(kept & _blank_rows(cells[:, others])).tolist(), "spare")
        if records.have_labels and self.top.numeric.sum() > 1 and not figures.is_long:
            self._set_aside(figures.subtotals(np.flatnonzero(kept)), "summary")
        self._sift_last_for_full_marks(records, figures)
        self._set_aside(summaries_at_the_ends(records, figures, cells, kept), "summary")

    def _set_aside(self, rows: Sequence[int], reason: str) -> None:
        self._kept[np.array(rows, int)] = False
        self.aside.update((self._start + row, reason) for row in rows)

    def _sift_by_label(self, records: Records, figures: Figures) -> None:
        suspects = np.flatnonzero(self._kept & records.suspects(self._cells))
        width, block_start = len(self.top.numeric), 0
        step = _JUDGED_CELLS // width
        for first in range(0, len(suspects), step):
            checkpoint()
            rows = Rows.of(self._cells[suspects[first : first + step], :width])
            for index, row in enumerate(suspects[first : first + step].tolist()):
                if reason := records.reason(rows, index, partial(self._match_block, figures, block_start, row)):
                    self._set_aside([row], reason)
                    block_start = row + 1
                if reason == "full_marks" and not self.full_marks:
                    self.full_marks = rows.cells[index]

    def _sift_last_for_full_marks(self, records: Records, figures: Figures) -> None:
        rows = np.flatnonzero(self._kept)
        if self.full_marks or len(rows) < 2 or len(rows) > HEAD_ROWS or not records.numeric.any():
            return
        if not figures.tops(int(rows[-1]), rows[:-1]):
            return
        seen, last = Rows.of(self._cells[rows, : len(records.numeric)]), len(rows) - 1
        if label_kind(seen.label(last)):
            return
        if are_full_marks(seen, last, np.arange(last), records.numeric, records.lacks_identity(seen, last)):
            self._set_aside([int(rows[last])], "full_marks")
            self.full_marks = seen.cells[last]

    def _match_block(self, figures: Figures, start: int, row: int) -> Match:
        """Against the records since the last row that was set aside."""
        if row - start > _LONGEST_BLOCK:
            return Match()
        return figures.match(row, start + np.flatnonzero(self._kept[start:row]))

    def _check_nothing_slipped(self) -> None:
        """A separator inside a cell moves the cells after it into the wrong columns."""
        cells, kept = self._cells, self._kept
        if self.top.length is None or cells.width <= self.top.length:
            return
        slipped = kept & cells[:, self.top.length :].to_series().str.contains(r"^\s*[-+]?[\d.,]*\d\s*$").to_numpy()
        if slipped.any():
            raise Ambiguous(
                "Row {row} has more cells than the header, so its numbers may be in the wrong columns. "
                "Correct the row, or choose the header row to read it as it is.",
                row=self._start + int(slipped.argmax()) + 1,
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


def _plain_top(grid: Grid, head: Rows) -> Top | None:
    """Where every row is a record: in a distance matrix, and in a file that declares its columns."""
    corner = (1, 0) if grid.declared else matrix_corner(head, *grid.cells.shape)
    if corner is None or (grid.options.header_row not in (None, corner[0]) and not grid.declared):
        return None
    numeric = np.arange(head.filled.shape[1]) >= corner[1]
    return Top((0,), head.cells[0], 1, numeric, {}) if corner[0] else Top((), [], 0, numeric, {})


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
