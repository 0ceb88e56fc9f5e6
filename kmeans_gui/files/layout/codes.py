"""Whole numbers that name or sort the rows and measure nothing: ids, row numbers, dates, years and categories."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from kmeans_gui.data.table import SAMPLE_ROWS, Column
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.files.layout.evidence import Evidence, rank_correlation, unnamed

Found = Iterator[tuple[Evidence, str]]  # columns that are not measurements, each with its reason

# Digits that are no count or measure: padded with zeros, or very many.
_PADDED = re.compile(r"""[\s'="]*(?:0\d{3,}|\d{16,})[\s"]*""")
_CELLS_SEEN = 200
_DAY = r"^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$"
_DATE_RANGES = ((30_000, 60_000), (19e6, 21e6), (1e8, np.inf))  # as days, as 20250301, and as seconds or finer
_FIRST_DAY, _ONE_MONTH = 19_000_000, 100  # written as 20250301
_FIRST_YEAR, _LAST_YEAR = 1800, 2060

_FEWEST_ROWS = 3  # to show a pattern at all
_FEWEST_COUNTED = 10  # fewer numbers may run 1, 2, 3 by chance, unless names follow them
_LEAST_IN_TURN = 0.8  # of a list's numbers follow the one before; the others follow a deleted row
_LOWEST_SERIAL = 100  # a run that starts lower, and not at 0 or 1, may be ages or sizes
_LOWEST_LARGE = 1000
_LOWEST_LONG_CODE = 10_000
_LAST_DIGITS = 0.01  # of a long code, at most, change from row to row
_SHARED_BEGINNING = 0.1  # of the lowest: numbers within so much of it have their first digit in common
_FEWEST_MISSED_TIES = 10  # measurements expected to tie this often all differ once in 20,000 tables
_LEADING_COLUMNS = 3
_LAST_FOR_NAMES = 6  # a list has its names within so many columns
_NEARLY_ALL = 0.9
_OUT_OF_SCALE = 10  # times the other columns
_MOST_COMPARED = 20  # columns
_WEAK_CORRELATION = 0.3
_CHANCE_CORRELATION = 3  # standard errors

_ROWS_IN_A_CATEGORY = 3  # at least, on average
MOST_CATEGORIES = 50
FEW_LEVELS = 4
MOSTLY_DIFFERENT = 0.6  # of a column's cells: more, and they are names; fewer, and they are categories


def reason_in_header(seen: Evidence) -> str:
    """What the header says, where the values bear it out."""
    name = seen.name
    if words("columns", "rank").occur_in(name) and seen.lowest >= 1 and not (seen.levels % 0.5).any():
        return "rank"
    is_dated = any(low < seen.lowest and seen.highest < high for low, high in _DATE_RANGES)
    if is_dated and words("columns", "date").occur_in(name):
        return "date"
    if not seen.whole:
        return ""
    if words("columns", "id").end(name) or (words("columns", "id_first").begin(name) and not seen.is_score):
        return "id"
    if words("columns", "name").are(name):
        return "code" if _repeats(seen) else "id"
    if seen.all_differ and (words("columns", "counter").are(name) or re.match(r"Unnamed: \d", name)):
        return "row_number" if _counts_from_the_start(seen.column.values()) else "id"
    if words("columns", "group").are(name):
        return "group"
    if words("columns", "label").are(name) and len(seen.levels) <= max(MOSTLY_DIFFERENT * len(seen.known), FEW_LEVELS):
        return "label"
    if not seen.may_be_code:
        return ""
    code = words("columns", "code")
    if not code.are(name) and (code.begin(name) or (code.end(name) and _repeats(seen))):
        return "id" if seen.all_differ else "code"
    if words("columns", "year").are(name):
        return "year"
    numbered = words("columns", "numbered").end(name) or name.startswith(("N°", "Nº"))
    return "id" if numbered and seen.all_differ and _are_long_and_alike(seen) else ""


def reason_in_spelling(seen: Evidence) -> str:
    """Such as 0024001, 20250301, and an index."""
    if not seen.may_be_code:
        return ""
    if _is_an_index(seen):
        return "row_number"
    cells = seen.column.cells.head(SAMPLE_ROWS)
    spans_months = seen.highest - seen.lowest > _ONE_MONTH
    may_be_days = len(seen.known) >= _FEWEST_ROWS and seen.lowest > _FIRST_DAY and spans_months
    if may_be_days and cells.filter(cells != "").str.contains(_DAY).all():
        return "date"
    return "id" if any(map(_PADDED.fullmatch, cells.head(_CELLS_SEEN).to_list())) else ""


def counters(features: Sequence[Evidence], columns: Sequence[Column]) -> Found:
    """Row numbers, serial numbers, years and long codes, wherever they stand."""
    for seen in features:
        if seen.may_be_code and (reason := _counter_reason(seen, features, columns)):
            yield seen, reason


def doubtful_ids(features: Sequence[Evidence], columns: Sequence[Column]) -> Found:
    """Large numbers that differ may be incomes. They are doubted if they lead, dwarf the rest and are unrelated."""
    seen, others = features[0], features[1 : _MOST_COMPARED + 1]
    after_names = any(column.reason == "text" for column in columns[: seen.index])
    begin_alike = seen.highest - seen.lowest < _SHARED_BEGINNING * seen.lowest
    leads = begin_alike or not after_names or _are_long_and_alike(seen)
    if not (leads and seen.may_be_code) or words("columns", "amount").occur_in(seen.name):
        return
    differ = len(seen.levels) >= max(_NEARLY_ALL * len(seen.known), _FEWEST_ROWS + 2)
    if _are_rounded(seen) or not differ or seen.lowest < 0 or seen.highest < _LOWEST_LARGE:
        return
    sizes = [other.size for other in others]
    in_order = bool((np.diff(seen.known) > 0).all())
    dwarfs = seen.size >= _OUT_OF_SCALE * (np.median(sizes) if in_order else max(sizes))
    if dwarfs and _is_unrelated(seen, others):
        yield seen, "perhaps_id"


def numbers_before_names(features: Sequence[Evidence], columns: Sequence[Column]) -> Found:
    """A list of people gives each one's class and number, then the name, and only then what was measured."""
    names = next((index for index, column in enumerate(columns[:_LAST_FOR_NAMES]) if _holds_names(column)), 0)
    after = [seen for seen in features if seen.index > names][:_MOST_COMPARED]
    measures = [seen for seen in after if len(seen.known) > len(seen.values) / 2]
    for seen in features[:names]:
        may_be_code = seen.may_be_code and not words("columns", "amount").occur_in(seen.name)
        if seen.index > names or not may_be_code or len(seen.known) < _FEWEST_COUNTED:
            continue
        if measures and seen.lowest > 0 and not _are_rounded(seen) and _is_unrelated(seen, measures):
            if len(seen.levels) >= _NEARLY_ALL * len(seen.known):
                yield seen, "id"
            elif _repeats(seen):
                yield seen, "group"


def categories(features: Sequence[Evidence], columns: Sequence[Column]) -> Found:
    """A few small codes among measurements. Where most columns have few levels, they are what was measured."""
    coarse = [seen.whole and len(seen.levels) <= FEW_LEVELS for seen in features]
    if sum(coarse) > len(features) / 2:
        return
    after_names = any(map(_holds_names, columns[: features[0].index][:_LAST_FOR_NAMES]))
    first_fine = coarse.index(False)
    leading, finer = features[:first_fine] if after_names else (), features[first_fine:][:_MOST_COMPARED]
    for seen in features:
        at_an_end = seen is features[0] or seen is features[-1]
        if not (seen.may_be_code and _repeats(seen)) or words("columns", "amount").occur_in(seen.name):
            continue
        like_701_and_702 = seen.lowest >= _LOWEST_SERIAL and seen.highest <= (1 + 2 * _LAST_DIGITS) * seen.lowest
        like_7_and_8 = seen in leading and seen.lowest > 0 and _is_unrelated(seen, finer)
        leads_with_classes = like_7_and_8 or (seen is features[0] and like_701_and_702)
        numbers_classes = leads_with_classes or (at_an_end and _numbers_blocks_of_rows(seen))
        if words("columns", "category").are(seen.name):
            yield seen, "code"
        elif numbers_classes or seen.levels.tolist() in ([0, 1], [1, 2], [1, 2, 3]):
            yield seen, "category"


def _is_unrelated(seen: Evidence, others: Sequence[Evidence]) -> bool:
    """One of many columns may follow it fairly well by chance, but not most of them."""
    strengths = np.abs([rank_correlation(seen.values, other.values) for other in others])
    by_chance = _CHANCE_CORRELATION / len(seen.known) ** 0.5
    strongest, usual = max(_WEAK_CORRELATION, by_chance), max(_WEAK_CORRELATION, by_chance / 2)
    return bool(strengths.max() < strongest and strengths.mean() < usual)


def _counter_reason(seen: Evidence, features: Sequence[Evidence], columns: Sequence[Column]) -> str:
    rows, values = len(seen.known), seen.column.values()
    if rows < _FEWEST_ROWS:
        return ""
    if seen.lowest >= _FIRST_YEAR and seen.highest <= _LAST_YEAR and not _counts_beside_names(seen, columns):
        return "" if words("columns", "amount").occur_in(seen.name) else "year"
    if len(features) == 2 and len(seen.name) == 1 and seen.name.isascii() and seen.name.isalpha():
        return ""  # a pair such as a and b is a list of points
    if _runs_in_turn(values) and (rows >= _FEWEST_COUNTED or _counts_beside_names(seen, columns)):
        if values[0] in (0, 1):
            return "row_number"
        if values[0] >= _LOWEST_SERIAL:
            return "id"
    if words("columns", "amount").occur_in(seen.name):
        return ""
    if seen.lowest >= _LOWEST_LONG_CODE and seen.highest - seen.lowest < _LAST_DIGITS * seen.lowest:
        if _repeats(seen):
            return "code"
        if seen.all_differ or seen is features[0]:
            return "id"
    return "id" if _never_ties(seen) else ""


def _is_an_index(seen: Evidence) -> bool:
    """As pandas and R write it, under a blank header. It stays with its rows through sorting."""
    return seen.column.name == unnamed(0) and seen.all_differ and len(seen.known) > 1


def _holds_names(column: Column) -> bool:
    cells = column.cells.head(SAMPLE_ROWS)
    return column.reason == "text" and cells.n_unique() >= _NEARLY_ALL * len(cells)


def _counts_beside_names(seen: Evidence, columns: Sequence[Column]) -> bool:
    following = columns[seen.index + 1 : seen.index + 2]
    before_names = any(not column.numeric and column.cells.head(SAMPLE_ROWS).is_unique().all() for column in following)
    return before_names and _runs_in_turn(seen.column.values())


def _counts_from_the_start(values: Floats) -> bool:
    return len(values) > 1 and values[0] in (0, 1) and _runs_in_turn(values)


def _runs_in_turn(values: Floats) -> bool:
    """Each is one more than the last, but for gaps, and for fresh starts as each class of a school makes."""
    steps = np.diff(values[:SAMPLE_ROWS])
    return bool(np.mean(steps == 1) >= _LEAST_IN_TURN)


def _never_ties(seen: Evidence) -> bool:
    """So many measurements in so small a range would have to repeat. Numbers that were handed out don't."""
    numbers = seen.column.numbers
    if numbers is None or not seen.all_differ:
        return False
    rows, room = len(numbers), seen.highest - seen.lowest + 1
    if seen.lowest == 1 and seen.index >= _LEADING_COLUMNS:
        return False  # rankings may be what was measured
    shuffled_count = seen.lowest in (0, 1) and room == rows and rows >= _FEWEST_COUNTED
    expected_ties = rows * (rows - 1) / 2 / room
    return (shuffled_count or expected_ties >= _FEWEST_MISSED_TIES) and numbers.n_unique() == rows


def _are_long_and_alike(seen: Evidence) -> bool:
    of_one_length = len(f"{seen.lowest:.0f}") == len(f"{seen.highest:.0f}")
    return of_one_length and seen.lowest >= _LOWEST_LARGE and len(seen.known) >= _FEWEST_ROWS


def _are_rounded(seen: Evidence) -> bool:
    return not (seen.levels % 10).any()


def _repeats(seen: Evidence) -> bool:
    return len(seen.levels) <= min(len(seen.known) / _ROWS_IN_A_CATEGORY, MOST_CATEGORIES)


def _numbers_blocks_of_rows(seen: Evidence) -> bool:
    """1, 1, 1, 2, 2, 2, 3 ..., as classes and samples are listed."""
    blocks = int(np.count_nonzero(np.diff(seen.known))) + 1
    in_turn = seen.lowest in (0, 1) and seen.highest - seen.lowest + 1 == len(seen.levels)
    return in_turn and blocks == len(seen.levels) and blocks > 1
