"""The columns that were worked out from others: totals, copies, ranks, flags and resits. They must not count twice."""

import math
import re
from collections.abc import Collection, Sequence

import numpy as np

from kmeans_gui.data.table import Column
from kmeans_gui.data.words import words
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.files.layout import totals
from kmeans_gui.files.layout.codes import Found
from kmeans_gui.files.layout.evidence import Evidence, marks_a_score, stem, unnamed
from kmeans_gui.progress import checkpoint

_LMS_TOTAL = re.compile(r"(?i)((current|final) points|(current|unposted final|override) score|grade numerator)$")
_ROWS_SEEN = 200
_MOST_PARTS = 40  # of one total
_MOST_EXAMINED = 200  # in a wider table, only so many of the last columns, and those that are named as totals
_RECENT_TOTALS = 3  # that a grade or a flag may follow from
_FEWEST_ORDERED = 8  # rows, for one column's order to match another's by more than chance
_FEWEST_GRADED = 12  # the same, where the column has only a few levels
_MOST_RESITTING = 0.6  # of a class
_RESIT_BY_CHANCE = 0.02
_RANK_SCALE = 10  # places in a larger field are so many times the values that they rank


def worked_out(features: Sequence[Evidence], columns: Sequence[Column]) -> Found:
    """With no header, only in a table that names its rows: bare coordinates may add up too."""
    if not any(seen.header for seen in features) and all(column.numeric for column in columns[: features[0].index]):
        return
    names_rows = any(column.reason in ("text", "id") for column in columns[: features[0].index])
    search = _Search(features, names_rows)
    for place, seen in enumerate(features):
        checkpoint()
        if reason := search.settle(place):
            yield seen, reason


class _Search:
    """Goes from left to right. A place counts among the features."""

    def __init__(self, features: Sequence[Evidence], names_rows: bool) -> None:
        self._names_rows = names_rows
        self._features = features
        step = max(len(features[0].values) // _ROWS_SEEN, 1)
        self._values = np.column_stack([seen.values[::step] for seen in features])
        names = {seen.name for seen in features}
        self._named = [_is_named_a_total(seen.name, names) for seen in features]
        self._is_part = ~np.array(self._named)
        self._totals: list[int] = []
        self._first_score = next((at for at, seen in enumerate(features) if marks_a_score(seen.name)), None)

    def settle(self, place: int) -> str:
        seen = self._features[place]
        if seen.is_axis or (place < len(self._features) - _MOST_EXAMINED and not self._named[place]):
            return ""
        self._is_part[place] = False
        with np.errstate(over="ignore", invalid="ignore"):
            reason = self._reason(place)
        self._is_part[place] = not reason
        if reason == "total":
            self._totals.append(place)
        elif reason == "resit":  # a final mark follows from the first sitting in the other rows alone
            self._values[np.isfinite(self._values[:, place]), place + 1 :] = np.nan
        return reason

    def _reason(self, place: int) -> str:
        seen = self._features[place]
        if self._is_resit(place):
            return "resit"
        if self._is_total(place):
            return "total"
        if self._is_copy(place):
            return "copy"
        under_one_heading = place > 0 and self._features[place - 1].name.split()[:1] == seen.name.split()[:1]
        if _names_own_test(seen):  # "Maths place" may follow "Maths mark"
            return "rank" if under_one_heading and not stem(seen.name) and self._is_rank(place) else ""
        if self._is_rank(place):
            return "rank"
        if self._follows_a_total(place):
            return "flag"
        is_scratch = bool(self._totals) and seen.column.name == unnamed(seen.index)
        return "beside" if is_scratch else ""

    def _is_resit(self, place: int) -> bool:
        """Marks for a few students alone: those who did worst in an earlier column, or in all together."""
        seen, sat = self._features[place], np.isfinite(self._values[:, place])
        count = int(sat.sum())
        if not self._names_rows or seen.has_full_marks or count < 2 or count > _MOST_RESITTING * len(sat):
            return False
        earlier = self._values[:, max(place - _MOST_PARTS, 0) : place]
        by_chance = (earlier.shape[1] + 1) / math.comb(len(sat), count)
        in_one_run = np.ptp(np.flatnonzero(sat)) < count  # as where something was measured only for a time
        if by_chance > _RESIT_BY_CHANCE or in_one_run or seen.lowest < 0:
            return False
        sums = np.nansum(self._parts_before(place), axis=1)
        return any(totals.are_the_lowest(sat, np.nan_to_num(marks)) for marks in (*earlier.T, sums))

    def _is_total(self, place: int) -> bool:
        seen, own = self._features[place], self._values[:, place]
        if self._named[place]:
            parts = int(self._is_part.sum())
            if parts == 1:
                return self._first_score is not None or totals.is_weighted_sum(own, self._values[:, self._is_part])
            return parts > 1
        before = self._parts_before(place)
        in_gradebook = self._first_score is not None and self._first_score < place
        if words("columns", "share").make_up(seen.name):
            return in_gradebook or totals.is_weighted_sum(own, before)
        has_total_word = words("columns", "total").occur_in(seen.name)
        if _names_own_test(seen) and not has_total_word:
            return False
        after = self._values[:, place + np.flatnonzero(self._is_part[place:])[:_MOST_PARTS]]
        if totals.sums_neighbours(own, before) or totals.sums_neighbours(own, after):
            return True
        if totals.blends(own, before) or totals.drops_lowest(own, before):
            return True
        if self._ends_a_list(place) and totals.blends_to_a_grade(own, before):
            return True
        if self._totals and totals.blends(own, self._totals_and_parts_since(place)):
            return True
        if before.shape[1] < 2 or not (has_total_word or _names_an_outcome(seen)):
            return False
        is_category_total = has_total_word and in_gradebook and totals.follows_closely(own, before)
        return is_category_total or totals.is_weighted_sum(own, before)

    def _is_copy(self, place: int) -> bool:
        """Two tests may have the same marks, and two lone columns may lie on a line, unless the header agrees."""
        seen, start = self._features[place], max(place - _MOST_PARTS, 0)
        own, earlier = self._values[:, place], self._values[:, start:place]
        is_share = words("columns", "share").occur_in(seen.header) or "%" in seen.column.cells[0]
        follows_its_namesake = place > 0 and self._features[place - 1].name == seen.name
        if is_share and follows_its_namesake and totals.is_weighted_sum(own, earlier[:, -1:]):
            return True  # however few different marks it has
        for found in totals.copied_columns(own, earlier).tolist():
            same_name = bool(seen.name) and self._features[start + found].name == seen.name
            if is_share or same_name or (len(self._features) > 2 and not _names_own_test(seen)):
                return True
        return False

    def _is_rank(self, place: int) -> bool:
        seen, own = self._features[place], self._values[:, place]
        if not seen.whole or seen.lowest < 1 or len(seen.levels) < _FEWEST_ORDERED or len(self._features) < 3:
            return False
        rows = len(seen.column.cells)
        within_the_table = seen.lowest == 1 and seen.highest >= rows // 2 and seen.highest <= rows
        if not within_the_table and not seen.all_differ:
            return False
        for other in range(max(place - _MOST_PARTS, 0), min(place + _MOST_PARTS, len(self._features))):
            ranked, values = self._features[other], self._values[:, other]
            if other == place or not totals.keeps_order(own, values):
                continue
            if within_the_table:
                return True
            in_a_larger_field = seen.all_differ and seen.size >= _RANK_SCALE * ranked.size and not _is_sorted(own)
            if in_a_larger_field and not words("columns", "amount").occur_in(seen.name):
                return True
        return False

    def _follows_a_total(self, place: int) -> bool:
        """As a grade does, or a flag for a pass."""
        seen, own = self._features[place], self._values[:, place]
        is_flag = seen.levels.tolist() == [0, 1]
        if len(seen.known) < (_FEWEST_ORDERED if is_flag else _FEWEST_GRADED):
            return False
        sums = list(self._values[:, self._totals[-_RECENT_TOTALS:]].T)
        if self._ends_a_list(place):  # the sheet need not show the sum
            sums.append(self._parts_before(place).sum(axis=1))
        for total in sums:
            if totals.keeps_order(own, total):
                parts = filter(totals.varies_enough, self._parts_before(place).T)
                return not any(totals.keeps_order(part, total) for part in parts)
        return False

    def _ends_a_list(self, place: int) -> bool:
        return self._names_rows and place == len(self._features) - 1

    def _totals_and_parts_since(self, place: int) -> Floats:
        since = self._totals[-1] + np.flatnonzero(self._is_part[self._totals[-1] : place])
        return self._values[:, [*self._totals, *since][-_MOST_PARTS:]]

    def _parts_before(self, place: int) -> Floats:
        """The nearest first."""
        return self._values[:, np.flatnonzero(self._is_part[:place])[::-1][:_MOST_PARTS]]


def _is_named_a_total(name: str, names: Collection[str]) -> bool:
    """Canvas has a "Final Score" for each "Current Score". Alone, it may be the mark of a final exam."""
    paired = name.endswith("Final Score") and name.removesuffix("Final Score") + "Current Score" in names
    return paired or words("columns", "total").make_up(name) or bool(_LMS_TOTAL.search(name))


def _names_an_outcome(seen: Evidence) -> bool:
    """Such as "Final grade" or "得分", but not "Exam" or "Score 2"."""
    return words("columns", "outcome").make_up(seen.name) and not re.search(r"\d", seen.name)


def _names_own_test(seen: Evidence) -> bool:
    return marks_a_score(seen.name) and not _names_an_outcome(seen)


def _is_sorted(values: Floats) -> bool:
    steps = np.diff(values[np.isfinite(values)])
    return bool((steps >= 0).all() or (steps <= 0).all())
