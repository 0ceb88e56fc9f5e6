"""The lists of students that the page, the command line and the report all show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.picture import Tabulation, Words
from kmeans_gui.grades.borderline import borderline_rows, resit_rows
from kmeans_gui.grades.classes import ranks_of
from kmeans_gui.grades.roster import Roster
from kmeans_gui.grades.rounding import spell
from kmeans_gui.grades.rule import Bands, Grading
from kmeans_gui.grades.settings import INCOMPLETE, RESULTS
from kmeans_gui.grades.student import marks_to_cross
from kmeans_gui.grades.wording import total_name
from kmeans_gui.text import Text

_MOST_SCORES_LISTED = 8

_Field = tuple[Words, Callable[[int], Words]]  # a header, and what stands under it for a row of the table


@dataclass(frozen=True, eq=False, kw_only=True)
class Listing(Tabulation):
    """It may be as long as the class, so its rows are made as they are read."""

    students: Ints  # the table's row behind each


class _StudentRows(Sequence[Sequence[Words]]):
    def __init__(self, students: Ints, make: Callable[[int], Sequence[Words]]) -> None:
        self._students = students
        self._make = make

    def __len__(self) -> int:
        return len(self._students)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self._make(row) for row in self._students[index].tolist()]
        return self._make(int(self._students[index]))


def borderline_listing(grading: Grading, roster: Roster) -> Listing:
    margin: _Field = Text("Distance from the line"), lambda row: marks_to_cross(grading, row)
    return _listing(Text("Borderline students"), roster, borderline_rows(grading), [*_outcome(grading), margin])


def resit_listing(grading: Grading, notes: pl.Series, roster: Roster) -> Listing:
    fields = [*_outcome(grading), (Text("Note"), notes.__getitem__)]
    return _listing(Text("Students who must resit"), roster, roster.in_order(resit_rows(grading)), fields)


def incomplete_listing(grading: Grading, notes: pl.Series, roster: Roster) -> Listing:
    students = roster.in_order(np.flatnonzero(grading.results == INCOMPLETE))
    return _listing(Text("Incomplete students"), roster, students, [(Text("Why"), notes.__getitem__)])


def differing_listing(grading: Grading, roster: Roster) -> Listing:
    """Who would fare differently if the class's cut were adopted."""
    cut = grading.cuts.class_cut
    others = grading.results if cut is None else grading.results_at(cut)
    fields = [*_outcome(grading), (Text("By the class's cut"), lambda row: _result(others[row]))]
    return _listing(Text("Who would fare differently"), roster, roster.in_order(grading.would_differ), fields)


def moved_listing(grading: Grading, roster: Roster) -> Listing:
    """Whose result is not the one that the pass mark gives, because the class's cut decides."""
    students = roster.in_order(np.concatenate(grading.moved))
    return _listing(Text("Results that the class's cut changed"), roster, students, _outcome(grading))


def overrides_listing(grading: Grading, roster: Roster) -> Listing:
    """With names left out, so are the reasons: they are about a person."""
    fields: list[_Field] = [(Text("By the rule"), lambda row: _result(grading.by_rule[row])), _outcome(grading)[1]]
    if roster.named:
        fields.append((Text("Reason"), lambda row: grading.overrides[row].reason))
    return _listing(Text("Overrides"), roster, roster.in_order(list(grading.overrides)), fields)


def class_listing(grading: Grading, notes: pl.Series, roster: Roster) -> Listing:
    scheme = grading.scheme
    fields: list[_Field] = []
    if len(scheme.columns) <= _MOST_SCORES_LISTED:
        fields += map(_figures, scheme.short_names, (column.values() for column in scheme.columns))
    elif len(scheme.parts) <= _MOST_SCORES_LISTED:
        fields += map(_figures, (part.name + scheme.unit for part in scheme.parts), grading.sums.parts.round(2).T)
    fields += _outcome(grading)
    fields += [
        _bands(name, of) for name, of in ((Text("Letter"), grading.letters), (Text("Tier"), grading.bands)) if of
    ]
    if grading.settings.ranks:
        fields.append(_figures(Text("Rank"), ranks_of(grading)))
    fields.append((Text("Note"), notes.__getitem__))
    return _listing(Text("Class list"), roster, roster.in_order(np.arange(len(grading.table))), fields)


def _listing(title: Text, roster: Roster, students: Ints, fields: Sequence[_Field]) -> Listing:
    rows = _StudentRows(students, lambda row: [*roster.cells(row), *(make(row) for _, make in fields)])
    return Listing(title, [*roster.header, *(name for name, _ in fields)], rows, students=students)


def _outcome(grading: Grading) -> list[_Field]:
    totals = _figures(total_name(grading.scheme), grading.shown_totals)
    return [totals, (Text("Result"), lambda row: _result(grading.results[row]))]


def _figures(name: Words, values: Floats) -> _Field:
    return name, lambda row: spell(values[row])


def _bands(name: Words, bands: Bands) -> _Field:
    return name, lambda row: bands.names[bands.labels[row]] if bands.labels[row] >= 0 else ""


def _result(code: int) -> Text:
    return list(RESULTS.values())[code]
