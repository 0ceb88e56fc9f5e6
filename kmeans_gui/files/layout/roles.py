"""What each column means: whether it is a feature by default, and if not, why."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kmeans_gui.data.numbers import are_done_or_not
from kmeans_gui.data.table import SAMPLE_ROWS, Column, Table
from kmeans_gui.data.words import words
from kmeans_gui.files.layout import codes
from kmeans_gui.files.layout.background import background
from kmeans_gui.files.layout.derived import worked_out
from kmeans_gui.files.layout.evidence import Evidence, are_placeholders, uncounted, unnamed
from kmeans_gui.files.layout.exported import first_result
from kmeans_gui.files.layout.full_marks import bare_name, holds_full_marks, with_full_marks
from kmeans_gui.files.layout.matrix import distance_columns
from kmeans_gui.progress import checkpoint

_LEADING_COLUMNS = 3


def with_roles(columns: Sequence[Column], has_header: bool) -> Table:
    """A reason that a column already has is kept, and one that is already in use stays so."""
    own = columns[: first_result(columns)]
    if distances := distance_columns(own):
        reasons = ["" if index in distances else "id" if c.numeric else "text" for index, c in enumerate(own)]
    else:
        reasons = _reasons(own, has_header and not are_placeholders(own))
    reasons += ["result"] * (len(columns) - len(own))
    columns = [replace(c, reason=reason, used=not reason) for c, reason in zip(columns, reasons, strict=True)]
    name_column = _name_column(columns)
    for index, column in enumerate(columns):
        if not column.numeric and column.reason == "text" and index != name_column:
            columns[index] = replace(column, used=_holds_categories(column))
    known_column = next((index for index, column in enumerate(columns) if column.reason == "label"), None)
    return Table.of(with_full_marks(columns), name_column, known_column)


def depend_on_full_marks(columns: Sequence[Column]) -> bool:
    """Whether other columns would be used if the sheet had no row of full marks."""
    if not any(column.full_marks for column in columns):
        return False
    if any(column.full_marks and are_done_or_not(column.cells.head(SAMPLE_ROWS)) for column in columns):
        return True
    bare = [replace(c, used=False, full_marks=None, reason="hidden" if c.reason == "hidden" else "") for c in columns]
    pairs = zip(columns, with_roles(bare, has_header=True).columns, strict=True)
    return any(bool(column.reason) != bool(other.reason) for column, other in pairs)


def _reasons(columns: Sequence[Column], has_header: bool) -> list[str]:
    """Each column by itself first, and then each rule in turn on the columns that are left."""
    names = {column.name for column in columns}
    features, judged = [], []
    for index, column in enumerate(columns):
        checkpoint()
        header = uncounted(column.name) if uncounted(column.name) in names else column.name
        seen = Evidence(index, column, header if has_header and column.name != unnamed(index) else "")
        judged.append(replace(column, reason=column.reason or _own_reason(seen)))
        if not judged[-1].reason:
            features.append(seen)
    reasons = [column.reason for column in judged]
    for rule in _RULES:
        if len(features) < 2:
            break
        found = {seen: reason for seen, reason in rule(features, judged) if not seen.column.used}
        if len(found) < len(features):  # or there would be nothing left to tell them from
            for seen, reason in found.items():
                reasons[seen.index] = reason
            features = [seen for seen in features if seen not in found]
    if "" not in reasons:
        return ["" if reason in ("total", "resit") else reason for reason in reasons]
    return reasons


def _own_reason(seen: Evidence) -> str:
    column = seen.column
    if not column.numeric:
        if words("columns", "id").end(seen.name) or words("columns", "id_first").begin(seen.name):
            return "id"
        return "label" if words("columns", "label").are(seen.name) and _repeats(column) else "text"
    if not len(seen.known):
        return "empty"
    if holds_full_marks(seen.header, column.values()):
        return "full_marks"
    if words("columns", "resit").occur_in(seen.name):
        return "resit"
    if column.used or seen.has_full_marks:
        return ""
    return codes.reason_in_header(seen) or codes.reason_in_spelling(seen)


def _ceilings(features: Sequence[Evidence], columns: Sequence[Column]) -> codes.Found:
    """One value beside marks that differ and are within it: under "Max", their own name or a header that repeats."""
    headers = Counter(seen.header for seen in features)
    for marks, seen in pairwise(features):
        caps_them = len(seen.levels) == 1 and len(marks.levels) > 1 and marks.highest <= seen.highest
        if caps_them and seen.index == marks.index + 1 and marks.header and seen.header:
            named_after = re.match(rf"{re.escape(marks.header)}\W+[^\W\d]", seen.header)
            if named_after or headers[seen.header] > 1 or words("rows", "highest").are(seen.header):
                yield seen, "full_marks"


_RULES = (codes.counters, codes.numbers_before_names, _ceilings, worked_out, codes.doubtful_ids, background)


def _name_column(columns: Sequence[Column]) -> int | None:
    texts = [index for index, column in enumerate(columns) if column.reason == "text" and _varies(column)]
    named = [index for index in texts if words("columns", "name").end(bare_name(columns[index].name))]
    ids = [index for index, column in enumerate(columns) if column.reason == "id"]
    leading = [index for index in texts if index < _LEADING_COLUMNS or not ids]
    return next(iter(named + leading + ids), None)


def _distinct(column: Column) -> tuple[int, int]:
    """How many different cells there are among how many, blanks aside."""
    cells = column.cells.head(SAMPLE_ROWS)
    filled = cells.filter(cells != "")
    return filled.n_unique(), len(filled)


def _is_mostly(filled: int, column: Column) -> bool:
    return filled > min(len(column.cells), SAMPLE_ROWS) / 2


def _varies(column: Column) -> bool:
    distinct, filled = _distinct(column)
    return distinct > codes.MOSTLY_DIFFERENT * filled and _is_mostly(filled, column)


def _repeats(column: Column) -> bool:
    distinct, filled = _distinct(column)
    return distinct <= max(codes.MOSTLY_DIFFERENT * filled, codes.FEW_LEVELS)


def _holds_categories(column: Column) -> bool:
    distinct, filled = _distinct(column)
    few = distinct > 1 and distinct <= min(codes.MOST_CATEGORIES, codes.MOSTLY_DIFFERENT * filled)
    return few and _is_mostly(filled, column) and not words("columns", "date").occur_in(column.name)
