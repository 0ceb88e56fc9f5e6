"""Whether a row's numbers are a statistic of other rows, and how unlikely that is to be chance."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from kmeans_gui.data.numbers import parse_numbers, shared_ending, without_ending
from kmeans_gui.data.table import SAMPLE_ROWS
from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.files.layout.totals import rounding_of

LONG_TABLE = 5000  # rows; in a longer one, figures are checked only where something else points to a summary
_CHECKED_COLUMNS = 12
_CHECKED_IN_A_LONG_TABLE = 4
_NEARLY_ALL = 0.75
_SUM, _MEAN, _MEDIAN, _SPREAD, _SAMPLE_SPREAD = range(5)  # the statistics that no record is likely to equal come first
_FEWEST_ADDENDS = 4  # different ones: 1, 2 and 3 make 6 in many a table
_SHARE_OF_A_TOTAL = 0.4  # a total is half of its column, or a little less beside other summaries
_SUM_BY_CHANCE = 1e-3
_FINER_BY_CHANCE = 0.01  # that a record has more decimals than any other
_WIDEST_ERROR = 0.05  # of the records' range, however coarsely the row is rounded
_FEWEST_UNLIKE = 3  # columns
_MUCH_FINER = 50  # times
_BEYOND = 1.5  # times the highest record
_NEAR_THE_MEAN = 0.3  # standard deviations, as when absences were counted as 0 or a mark was changed afterwards


@dataclass(frozen=True)
class Match:
    columns: int = 0  # in which the row holds one and the same statistic; 0 unless it does in nearly all
    statistic: int = _SUM
    chance: float = 1.0  # that a record would match as well
    roughly: bool = False  # near the mean, or beyond every record, in nearly all columns
    out_of_range: bool = False  # below or above every record, in nearly all of several columns
    much_finer: bool = False  # with two decimals more than any record, likewise

    @property
    def is_sum(self) -> bool:
        return self.columns > 0 and self.statistic == _SUM

    @property
    def is_sum_or_mean(self) -> bool:
        return self.columns > 0 and self.statistic in (_SUM, _MEAN)


class Figures:
    """The first few columns of numbers beneath a header. They are read only if they are needed."""

    def __init__(self, cells: pl.DataFrame, numeric: Bools) -> None:
        self.is_long = cells.height > LONG_TABLE
        columns = np.flatnonzero(numeric)[: _CHECKED_IN_A_LONG_TABLE if self.is_long else _CHECKED_COLUMNS]
        self._columns = [cells.to_series(index) for index in columns.tolist()]

    @cached_property
    def values(self) -> Floats:
        return np.column_stack([_numbers(column) for column in self._columns])

    def match(self, row: int, records: Ints) -> Match:
        if not self._columns:
            return Match()
        with np.errstate(over="ignore", invalid="ignore"):
            pairs = zip(self.values[row], self.values[records].T, strict=True)
            known = [(own, values[np.isfinite(values)]) for own, values in pairs if _has_both(own, values)]
            compared = [_compared(own, values) for own, values in known]
        if not compared:
            return Match()
        chances = np.array([chance for chance, _ in compared])  # columns x statistics; NaN where there is no match
        roughly = bool(np.mean([rough for _, rough in compared]) >= _NEARLY_ALL)
        counts = np.isfinite(chances).sum(axis=0)
        best = int(counts.argmax())
        # A row of totals often has rates and averages in it too.
        is_total = best == _SUM and np.nanprod(chances[:, _SUM]) < _SUM_BY_CHANCE
        if counts[best] < _NEARLY_ALL * len(compared) and not is_total:
            return _unmatched(known, roughly)
        return Match(int(counts[best]), best, float(np.nanprod(chances[:, best])), roughly)

    def tops(self, row: int, records: Ints) -> bool:
        """Whether the row is out of the records' reach somewhere, and beaten in few columns or none."""
        own, best = self.values[row], np.fmax.reduce(self.values[records], axis=0)
        return bool((own > best).any() and np.mean(own < best) <= 1 - _NEARLY_ALL)

    def dwarfs_its_neighbours(self, row: int) -> bool:
        """As the total of a long table does. Only the rows near it are read."""
        start = max(row - SAMPLE_ROWS, 0)
        near = [np.abs(_numbers(column.slice(start, 2 * SAMPLE_ROWS))) for column in self._columns]
        return any(values[row - start] > _SHARE_OF_A_TOTAL * np.nansum(values) for values in near)

    def subtotals(self, rows: Ints) -> list[int]:
        """Those that are the sum of the rows since the last such, in two columns or more."""
        found: list[int] = []
        while len(rows) > _FEWEST_ADDENDS:
            values = self.values[rows]
            with np.errstate(over="ignore", invalid="ignore"):
                adds_up = np.isclose(values[1:], np.nancumsum(values[:-1], axis=0), rtol=1e-6) & (values[1:] > 0)
            places = (np.flatnonzero(adds_up.sum(axis=1) > 1) + 1).tolist()
            place = next((at for at in places if self.match(rows[at], rows[:at]).chance < _SUM_BY_CHANCE), None)
            if place is None:
                break
            found.append(int(rows[place]))
            rows = rows[place + 1 :]
        return found


def _numbers(cells: pl.Series) -> Floats:
    head = cells.head(SAMPLE_ROWS)
    ending = shared_ending(head)
    bare = without_ending(head, ending)
    unread = parse_numbers(bare).is_nan().sum()
    mark = "," if unread and parse_numbers(bare, ",").is_nan().sum() < unread else "."
    return parse_numbers(without_ending(cells, ending), mark).to_numpy()


def _unmatched(columns: list[tuple[float, Floats]], roughly: bool) -> Match:
    """No statistic that we know, but it may be a count or a rate, which no record could hold."""
    if len(columns) < _FEWEST_UNLIKE:
        return Match(roughly=roughly)
    outside = [own < values.min() or own > values.max() for own, values in columns]
    finer = [_MUCH_FINER * rounding_of(np.array([own])) < rounding_of(values[:SAMPLE_ROWS]) for own, values in columns]
    out_of_range, much_finer = (bool(np.mean(each) >= _NEARLY_ALL) for each in (outside, finer))
    return Match(roughly=roughly, out_of_range=out_of_range, much_finer=much_finer)


def _has_both(own: float, values: Floats) -> bool:
    return bool(np.isfinite(own) and np.isfinite(values).any())


def _compared(own: float, values: Floats) -> tuple[Floats, bool]:
    """For each statistic, the chance of so close a match, or NaN; and whether `own` is roughly a mean or a sum."""
    lowest, lower, median, upper, highest = np.quantile(values, [0, 0.25, 0.5, 0.75, 1])
    mean, spread = values.mean(), values.std()
    sample_spread = values.std(ddof=1) if spread else 0.0
    statistics = [values.sum(), mean, median, spread, sample_spread, lowest, lower, upper, highest, len(values)]
    rounding = rounding_of(np.array([own]))
    tolerance = min(rounding, _WIDEST_ERROR * (highest - lowest) + 1e-9)
    chances = np.ones(len(statistics))
    if spread:
        is_finer = rounding < rounding_of(values[:SAMPLE_ROWS])
        chances[_MEAN : _SAMPLE_SPREAD + 1] = min(tolerance / spread, 1) * (_FINER_BY_CHANCE if is_finer else 1)
    if own > highest and len(np.unique(values[:SAMPLE_ROWS])) >= _FEWEST_ADDENDS:
        chances[_SUM] = _SUM_BY_CHANCE
    chances = np.maximum(chances, np.mean(np.abs(values - own) <= tolerance))  # as where there are few levels
    chances[~(np.abs(np.array(statistics) - own) <= tolerance)] = np.nan
    return chances, bool(abs(own - mean) <= _NEAR_THE_MEAN * spread or own > _BEYOND * abs(highest))
