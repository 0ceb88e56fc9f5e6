"""The totals and averages at either end of a table. Their values must bear them out, whatever they are called."""

import re

import numpy as np
import polars as pl

from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.files.layout.figures import Figures, Match
from kmeans_gui.files.layout.row_kinds import Rows, label_kind
from kmeans_gui.files.layout.summaries import Records

_MOST_SUMMARIES = 12  # at one end
_FEWEST_RECORDS = 2
_FEWEST_TO_PROVE = 6  # records, for a mean to show without a label that we know
_NO_CHANCE = 1e-4


def summaries_at_the_ends(records: Records, figures: Figures, cells: pl.DataFrame, kept: Bools) -> list[int]:
    rows = np.flatnonzero(kept)
    if len(rows) <= _FEWEST_RECORDS or not records.numeric.any():
        return []
    ends = _Ends(records, figures, cells, rows, kept)
    start, stop = 0, ends.start_of_the_last()
    while stop - start > _FEWEST_RECORDS and start < _MOST_SUMMARIES and ends.leads(start, stop):
        start += 1
    return [*rows[:start].tolist(), *rows[stop:].tolist()]


class _Ends:
    """A place counts among the rows that are still kept."""

    def __init__(self, records: Records, figures: Figures, cells: pl.DataFrame, rows: Ints, kept: Bools) -> None:
        self._records, self._figures, self._rows, self._kept = records, figures, rows, kept
        places = sorted({*range(len(rows))[:_MOST_SUMMARIES], *range(len(rows))[-_MOST_SUMMARIES:]})
        self._seen = Rows.of(cells[rows[places], : len(records.numeric)])
        self._at = {place: index for index, place in enumerate(places)}

    def start_of_the_last(self) -> int:
        """Where the summaries beneath the records begin."""
        count = len(self._rows)
        starts = range(max(count - _MOST_SUMMARIES, _FEWEST_RECORDS), count)
        under_a_total = count > _MOST_SUMMARIES and self._figures.dwarfs_its_neighbours(int(self._rows[0]))
        for start in filter(self._is_worth_checking, starts):
            above = self._rows[int(under_a_total) : start]
            first = self._match(start, above)
            if not self._may_open(start, first) or self._is_the_last_record(start, first, above):
                continue
            matches = {start: first} | {place: self._match(place, above) for place in range(start + 1, count)}
            belong = all(self._may_follow(place, match) for place, match in matches.items())
            if belong and any(self._is_proved(place, match, len(above)) for place, match in matches.items()):
                return start
        return count

    def leads(self, place: int, stop: int) -> bool:
        if not self._is_worth_checking(place):
            return False
        beneath = self._rows[place + 1 : stop]
        match = self._match(place, beneath)
        if self._is_called_a_summary(place):
            return match.is_sum_or_mean or (match.roughly and self._figures.dwarfs_its_neighbours(self._rows[place]))
        return match.is_sum and self._is_proved(place, match, len(beneath))

    def _match(self, place: int, records: Ints) -> Match:
        return self._figures.match(int(self._rows[place]), records)

    def _is_worth_checking(self, place: int) -> bool:
        if not self._figures.is_long:
            return True
        at_the_edge = place in (0, len(self._rows) - 1)
        is_huge = at_the_edge and self._figures.dwarfs_its_neighbours(int(self._rows[place]))
        return is_huge or self._is_called_a_summary(place)

    def _may_open(self, place: int, match: Match) -> bool:
        """A last student may tie with the best before, in a single column."""
        if self._is_proved(place, match, len(self._rows[:place])):
            return True
        if self._is_labelled_like_the_next(place):
            return True
        return match.columns >= (1 if self._kind(place) else 2)

    def _is_the_last_record(self, place: int, match: Match, above: Ints) -> bool:
        """On a short scale, a student's marks may be the class's medians. The mean beneath then counts them in."""
        nameless = self._records.lacks_identity(self._seen, self._at[place])
        if nameless or self._kind(place) or self._is_proved(place, match, len(above)):
            return False
        for later in range(place + 1, len(self._rows)):
            within = self._match(later, np.append(above, self._rows[place:later]))
            if within.is_sum_or_mean and within.columns >= self._match(later, above).columns:
                return True
        return False

    def _may_follow(self, place: int, match: Match) -> bool:
        seen = self._at[place]
        unlike_records = self._records.lacks_identity(self._seen, seen) or self._records.has_rates(self._seen, seen)
        return match.columns > 0 or match.much_finer or unlike_records or self._is_called_a_summary(place)

    def _is_proved(self, place: int, match: Match, records: int) -> bool:
        seen, row = self._at[place], int(self._rows[place])
        has_words = bool(self._seen.text[seen].any())
        after_a_break = place > 0 and not self._kept[row - 1]
        if self._is_called_a_summary(place):
            unlike_records = not self._seen.number[seen].any() or self._records.has_rates(self._seen, seen)
            return match.columns > 0 or match.roughly or unlike_records or after_a_break
        if self._kind(place) in ("summary", "perhaps summary"):
            return match.columns > 0 if after_a_break else match.columns > 1 and match.chance < 1
        nameless = self._records.lacks_identity(self._seen, seen)
        if has_words and records >= _FEWEST_TO_PROVE and (match.much_finer or (nameless and match.out_of_range)):
            return True
        if nameless:
            return match.columns >= (2 if has_words else 1)  # the words may be a slip in a record
        if match.is_sum:
            return match.chance < _NO_CHANCE or (has_words and match.chance < 1 and records >= _FEWEST_TO_PROVE)
        return has_words and match.chance < _NO_CHANCE and records >= _FEWEST_TO_PROVE

    def _is_labelled_like_the_next(self, place: int) -> bool:
        """As "Number of 5s" and "Number of 4s" are, with no ids."""
        seen = self._at[place]
        if seen + 1 == len(self._seen) or not self._records.lacks_identity(self._seen, seen):
            return False
        own, following = (re.sub(r"\d+", "", self._seen.label(row)) for row in (seen, seen + 1))
        return bool(own) and own == following

    def _kind(self, place: int) -> str:
        return label_kind(self._seen.label(self._at[place]))

    def _is_called_a_summary(self, place: int) -> bool:
        """Not where "Average" is one of the categories that the rows are in."""
        seen = self._at[place]
        label = self._seen.label(seen)
        is_category = (
            self._records.labels[label] > 1 or sum(self._seen.label(i) == label for i in self._at.values()) > 1
        )
        return self._kind(place) == "summary" and self._seen.leads_with_label(seen) and not is_category
