"""The rows after a table's last record: signatures, remarks and small tables of figures."""

import numpy as np
import polars as pl

from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.files.layout.evidence import names_a_column
from kmeans_gui.files.layout.row_kinds import Rows, is_caption, label_kind
from kmeans_gui.files.layout.summaries import Records

_FOOT_ROWS = 40
_LONGEST_NAME_WORDS, _LONGEST_NAME_BYTES = 5, 40


def find_footer(records: Records, cells: pl.DataFrame, kept: Bools) -> list[int]:
    """Among the `kept` rows."""
    if not kept.any() or not records.numeric.any():
        return []
    end = len(kept) - int(kept[::-1].argmax())
    start = max(end - _FOOT_ROWS, 0)
    foot = _Foot(records, Rows.of(cells[start:end, : len(records.numeric)]), kept[start:end])
    rows = np.flatnonzero(foot.kept).tolist()
    count = next((place for place, row in enumerate(rows) if place and foot.heads_another_table(row)), len(rows))
    while count > 1 and foot.is_remark(rows[count - 1], opens_others=count < len(rows)):
        count -= 1
    return [start + row for row in rows[count:]]


class _Foot:
    def __init__(self, records: Records, rows: Rows, kept: Bools) -> None:
        self.records = records
        self.rows = rows
        self.kept = kept
        self._numeric = records.numeric

    def heads_another_table(self, row: int) -> bool:
        rows = self.rows
        if rows.filled[row - 1].any() or rows.number[row].any() or not rows.text[row, self._numeric].any():
            return False
        headers = {name for header in self.records.headers for name in header}
        cells = list(filter(None, rows.cells[row]))
        like_a_header = any(cell.lower() in headers or names_a_column(cell) or label_kind(cell) for cell in cells)
        return like_a_header and len(cells) > 1 and row > len(rows) / 3

    def is_remark(self, row: int, opens_others: bool) -> bool:
        rows = self.rows
        nameless, apart = self.records.lacks_identity(rows, row), self._follows_a_break(row)
        if not rows.text[row].any():
            return apart and nameless and label_kind(rows.label(row - 1)) == "summary"
        label = next(filter(None, rows.cells[row]))
        if is_caption(label) and not self.records.have_captions:
            return not self._is_complete(row) or label.endswith((":", "："))
        if (rows.filled[row] & ~rows.text[row])[self._numeric].any():
            return apart and not self._is_complete(row) and (nameless or bool(label_kind(label)))
        # From here on, the row has words and no values.
        misplaced = rows.text[row, self._numeric].any() and nameless and len(self._numeric) > 1
        runs_on = self.records.lacks_first_name(rows, row) or (nameless and opens_others)
        too_long = len(label.split()) > _LONGEST_NAME_WORDS or len(label.encode()) > _LONGEST_NAME_BYTES
        is_sentence = too_long and rows.filled[row].sum() == 1
        return bool(apart or misplaced or runs_on or is_sentence or words("rows", "remark").occur_in(label))

    def _is_complete(self, row: int) -> bool:
        valued = self.rows.filled[row] & ~self.rows.text[row]
        return bool(valued[self._numeric].all()) and not self.records.lacks_identity(self.rows, row)

    def _follows_a_break(self, row: int) -> bool:
        """Whether a blank or summary row comes above, with no complete record since."""
        while row and self.kept[row - 1]:
            row -= 1
            if self._is_complete(row):
                return False
        return row > 0
