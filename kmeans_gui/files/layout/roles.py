"""What each column means: whether it is a feature by default, and if not, why."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from kmeans_gui.data.table import SAMPLE_ROWS, Column, Table
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.files.layout.full_marks import bare_name, holds_full_marks, with_full_marks
from kmeans_gui.files.layout.totals import MOST_PARTS, is_weighted_sum, keeps_order, rescales, sums_neighbours
from kmeans_gui.progress import checkpoint

# Digits that are no count or measure: padded with zeros, or very many.
_CODE = r"""^[\s'="]*(?:0\d{3,}|\d{16,})[\s"]*$"""

_MOST_CATEGORIES = 50
_DATES = ((30_000, 60_000), (19e6, 21e6), (1e8, np.inf))  # as days, as 20250301, and as seconds or finer
_DAY = r"^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$"
_AXIS = re.compile(r"[xyzt]|(?:[a-z]|col|column|var|dim|pc|feature|feat|attr)[ _]?\d+", re.IGNORECASE)
_EXPORTED = re.compile(r"(?:\|cluster(?:\|cluster_name)?\|distance|\|total\|group\|result\|note(?:\|band)?)+$")
_LMS_TOTAL = re.compile(r"((current|final) points|(current|unposted final) score|grade numerator)$", re.IGNORECASE)


def with_roles(columns: Sequence[Column], has_header: bool) -> Table:
    """A reason that a column already has is kept."""
    columns = list(columns)
    first_result, names = _first_result(columns), {column.name for column in columns}
    for index, column in enumerate(columns):
        checkpoint()
        header = _uncounted(column.name) if _uncounted(column.name) in names else column.name
        reason = "result" if index >= first_result else column.reason or _reason(column, header)
        columns[index] = replace(column, reason=reason, used=not reason)
    for find, reason in (
        (_row_numbers, "row_number"),
        (_long_ids, "id"),
        (_ceilings, "full_marks"),
        (_totals, "total"),
    ):
        for index in find(columns, has_header):
            columns[index] = replace(columns[index], reason=reason, used=False)
    if not _features(columns):
        columns = [replace(c, reason="", used=True) if c.reason == "total" else c for c in columns]
    name_column = _name_column(columns)
    for index, column in enumerate(columns):
        if not column.numeric and column.reason == "text" and index != name_column:
            columns[index] = replace(column, used=_holds_categories(column))
    known_column = next((index for index, column in enumerate(columns) if column.reason == "label"), None)
    return Table.of(with_full_marks(columns), name_column, known_column)


def marks_a_score(name: str) -> bool:
    return words("columns", "score").occur_in(name)


def names_a_column(cell: str) -> bool:
    """Whether the cell is a usual header, such as "Name" or "学号"."""
    return any(words("columns", kind).are(cell) for kind in ("id", "counter", "name", "group", "label", "score"))


def _reason(column: Column, header: str) -> str:
    """What the header says, where the values bear it out."""
    name = bare_name(header)
    if not column.numeric:
        if words("columns", "id").end(name):
            return "id"
        return "label" if words("columns", "label").are(name) and _repeats(column) else "text"
    values = _sample(column)
    values = values[np.isfinite(values)]
    if not len(values) and np.isnan(column.values()).all():
        return "empty"
    if holds_full_marks(header, column.values()):
        return "full_marks"
    if words("columns", "rank").occur_in(name) and (values >= 1).all() and not (values % 0.5).any():
        return "rank"
    if words("columns", "date").occur_in(name) and any(((values > a) & (values < b)).all() for a, b in _DATES):
        return "date"
    return "" if (values % 1).any() else _reason_for_whole_numbers(column, name, values)


def _reason_for_whole_numbers(column: Column, name: str, values: Floats) -> str:
    if words("columns", "id").end(name) or words("columns", "name").are(name):
        return "id"
    distinct = len(np.unique(values)) == len(values)
    if distinct and (words("columns", "counter").are(name) or re.match(r"Unnamed: \d", name)):
        return "row_number" if _counts(values) else "id"
    if words("columns", "group").are(name):
        return "group"
    if words("columns", "label").are(name) and _repeats(column):
        return "label"
    if marks_a_score(name) or _AXIS.fullmatch(name):
        return ""
    cells = column.cells.head(SAMPLE_ROWS)
    if (
        len(values) > 2
        and values.min() > 19e6
        and np.ptp(values) > 100
        and cells.filter(cells != "").str.contains(_DAY).all()
    ):
        return "date"
    of_one_length = len(values) > 2 and values.min() >= 1000 and np.ptp(np.log10(values) // 1) == 0
    numbered = distinct and of_one_length and (words("columns", "numbered").end(name) or name[:2] in ("N°", "Nº"))
    return "id" if numbered or cells.str.contains(_CODE).any() else ""


def _row_numbers(columns: Sequence[Column], has_header: bool) -> list[int]:
    """A first column that counts the rows, unless it seems to be a measure of its own."""
    first, features = columns[0], _features(columns)
    if features[:1] != [0] or len(features) < 2 or marks_a_score(first.name):
        return []
    if has_header and first.name == unnamed(0):
        # The index of pandas or R. It stays with its rows through sorting, and R calls an earlier one X.
        indexes = [0, 1] if columns[1].name == "X" and _counts(columns[1].values()) and len(features) > 2 else [0]
        values = _sample(first)
        return indexes if not (values % 1).any() and len(np.unique(values)) == len(values) > 1 else []
    if not _counts(first.values()) or (has_header and _AXIS.fullmatch(first.name)):
        return []
    rows = len(first.cells)
    return [0] if (rows >= 3 and not columns[1].numeric) or (rows >= 10 and len(features) > 2) else []


def _long_ids(columns: Sequence[Column], has_header: bool) -> list[int]:
    """Long numbers that all differ but begin alike, in the first column or among the names."""
    found = []
    for index in _features(columns)[:1]:
        name, values = columns[index].name, _sample(columns[index])
        if index > 2 or marks_a_score(name) or (has_header and _AXIS.fullmatch(name)) or len(_features(columns)) < 2:
            continue
        before_names = index + 1 < len(columns) and not columns[index + 1].numeric
        years = values.min() >= 1900 and values.max() <= 2100
        if before_names and not years and len(values) > 3 and values[0] >= 100 and (np.diff(values) == 1).all():
            found.append(index)
        elif values.min() >= 10_000 and not (values % 1).any() and 2 < len(np.unique(values)) == len(values):
            alike = np.ptp(values) < values.min() / 100
            in_turn = np.median(np.diff(np.sort(values))) == 1 and np.ptp(values) < values.min() / 10
            if (alike and before_names) or (in_turn and (before_names or bool((np.diff(values) > 0).all()))):
                found.append(index)
    return found


def _ceilings(columns: Sequence[Column], has_header: bool) -> list[int]:
    """One value under "Points" or "Max", beside marks that differ and are within it."""
    found = []
    for before, index in pairwise(_features(columns)):
        if index == before + 1 and words("rows", "highest").are(_uncounted(columns[index].name)):
            marks, (top, *others) = _sample(columns[before]), np.unique(_sample(columns[index]))
            if not others and np.fmin.reduce(marks) < np.fmax.reduce(marks) <= top:
                found.append(index)
    return found


def _totals(columns: Sequence[Column], has_header: bool) -> list[int]:
    """The columns that were worked out from others. With no header, only those of a table that names its rows."""
    features = _features(columns)
    if len(features) < 2 or (not has_header and all(column.numeric for column in columns[: features[0]])):
        return []
    total, share = words("columns", "total"), words("columns", "share")
    values = np.column_stack([_sample(columns[index])[:200] for index in features])
    named = [total.make_up(bare_name(columns[i].name)) or _LMS_TOTAL.search(columns[i].name) for i in features]
    parts = np.array([not is_named for is_named in named])
    found: list[int] = []
    for place, index in enumerate(features):
        checkpoint()
        name, own = bare_name(columns[index].name), values[:, place]
        if has_header and _AXIS.fullmatch(name):
            continue
        parts[place] = False
        before = values[:, np.flatnonzero(parts[:place])[-MOST_PARTS:]]
        after = values[:, place + np.flatnonzero(parts[place:])[:MOST_PARTS]]
        # "Final grade" or "得分" names no test of its own, as "Exam" and "Score 2" do.
        outcome = words("columns", "outcome").make_up(name) and not re.search(r"\d", name)
        if named[place]:
            derived = parts.sum() > 1 or is_weighted_sum(own, values[:, parts]) or (parts.any() and _scores(columns))
        elif share.make_up(name):
            derived = _scores(columns[:index]) or is_weighted_sum(own, before)
        elif outcome or total.occur_in(name):
            derived = sums_neighbours(own, before[:, ::-1]) or sums_neighbours(own, after)
            derived = derived or (1 < before.shape[1] < 30 and is_weighted_sum(own, before))
        elif place and share.occur_in(columns[index].name) and rescales(own, values[:, place - 1]):
            derived = True
        else:
            derived = not marks_a_score(name) and sums_neighbours(own, before[:, ::-1])
        if not derived and found and (outcome or not marks_a_score(name)):
            followed = next((each for each in values[:, found[-3:]].T if keeps_order(own, each)), None)
            derived = followed is not None and not any(keeps_order(part, followed) for part in before.T)
        if derived:
            found.append(place)
        parts[place] = not derived
    return [features[place] for place in found]


def _first_result(columns: Sequence[Column]) -> int:
    """Where the columns of our own earlier exports begin. Only a whole set counts: a lone `distance` is data."""
    names = "".join("|" + _uncounted(column.name).replace("|", " ").casefold() for column in columns)
    found = _EXPORTED.search(names)
    return len(columns) - (found[0].count("|") if found and found.start() else 0)


def _name_column(columns: Sequence[Column]) -> int | None:
    texts = [index for index, column in enumerate(columns) if column.reason == "text" and _varies(column)]
    named = [index for index in texts if words("columns", "name").end(columns[index].name)]
    ids = [index for index, column in enumerate(columns) if column.reason == "id"]
    leading = [index for index in texts if index < 3 or not ids]
    return next(iter(named + leading + ids), None)


def unnamed(index: int) -> str:
    """The name of a column whose header is blank."""
    return f"column_{index + 1}"


def _uncounted(name: str) -> str:
    """Without the count that tells a repeated name from the first."""
    return re.sub(r"_\d+$", "", name)


def _features(columns: Sequence[Column]) -> list[int]:
    return [index for index, column in enumerate(columns) if column.numeric and column.used]


def _scores(columns: Sequence[Column]) -> bool:
    return any(marks_a_score(column.name) for column in columns if column.used)


def _sample(column: Column) -> Floats:
    return column.values()[:SAMPLE_ROWS]


def _counts(values: Floats) -> bool:
    return len(values) > 1 and values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def _distinct(column: Column) -> tuple[int, int]:
    """How many different cells there are among how many, blanks aside."""
    cells = column.cells.head(SAMPLE_ROWS)
    filled = cells.filter(cells != "")
    return filled.n_unique(), len(filled)


def _varies(column: Column) -> bool:
    distinct, filled = _distinct(column)
    return distinct > 0.6 * filled and filled > min(len(column.cells), SAMPLE_ROWS) / 2


def _repeats(column: Column) -> bool:
    distinct, filled = _distinct(column)
    return distinct <= max(0.6 * filled, 4)


def _holds_categories(column: Column) -> bool:
    distinct, filled = _distinct(column)
    usual = filled > min(len(column.cells), SAMPLE_ROWS) / 2
    dated = words("columns", "date").occur_in(column.name)
    return 1 < distinct <= min(_MOST_CATEGORIES, 0.6 * filled) and usual and not dated
