"""The pass/fail rule: the school's scheme decides, and the class's own division stands beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import LEFT_OUT, Bools, Floats, Ints, Labels
from kmeans_gui.grades.exact import Ratios, fraction_of
from kmeans_gui.grades.groups import Cohort
from kmeans_gui.grades.marks import Marks
from kmeans_gui.grades.rounding import round_cut, round_faithfully
from kmeans_gui.grades.scheme import Scheme
from kmeans_gui.grades.settings import FAIL, INCOMPLETE, PASS, RESULTS, GradeSettings, Override
from kmeans_gui.grades.sums import Sums
from kmeans_gui.text import Text

GROUPS = {"lower": Text("lower"), "upper": Text("upper")}
LOWER, UPPER = range(2)  # the worse and the better


@dataclass(frozen=True)
class Cuts:
    class_cut: float | None  # None where there are no groups
    applied: float  # the line that decides
    floor: float  # the worst that the leeway allows
    pass_mark: float

    @classmethod
    def of(cls, class_cut: float | None, scheme: Scheme, settings: GradeSettings) -> "Cuts":
        pass_mark = scheme.pass_mark
        floor = max(0.0, float(fraction_of(pass_mark) - scheme.sign * fraction_of(settings.leeway)))
        applied = pass_mark if class_cut is None else sorted([floor, class_cut, pass_mark])[1]
        return cls(class_cut, applied if settings.adopted_cut is None else settings.adopted_cut, floor, pass_mark)

    def shown(self, totals: Floats) -> "Cuts":
        if self.class_cut is None:
            return self
        class_cut = round_cut(self.class_cut, totals, (self.floor, self.pass_mark))
        return replace(self, class_cut=class_cut, applied=class_cut if self.applied == self.class_cut else self.applied)


@dataclass(frozen=True, eq=False)
class Minimum:
    name: str  # of the score or part
    level: float
    marks: Floats  # each student's, on the total's scale
    missed: Bools


@dataclass(frozen=True, eq=False)
class Bands:
    """Named stretches of the total, so that a better total is never in a worse band: the tiers, or the letters."""

    names: Sequence[str]  # best first
    labels: Labels  # for each of the table's rows: a place in `names`, or LEFT_OUT
    shown_cuts: list[float]  # the total at which each begins; the last tier has none


@dataclass(frozen=True, eq=False)
class Grading:
    """The arrays have one entry for each of the table's rows."""

    table: Table
    settings: GradeSettings
    scheme: Scheme
    marks: Marks
    sums: Sums
    cohort: Cohort
    cuts: Cuts
    groups: Labels  # LOWER, UPPER or LEFT_OUT
    overrides: Mapping[int, Override]  # by row, rising

    @cached_property
    def minimums(self) -> list[Minimum]:
        scheme, levels = self.scheme, self.settings.minimums
        found = [(part.name, part.minimum, self.sums.parts[:, place]) for place, part in enumerate(scheme.parts)]
        for score, column in enumerate(scheme.columns):
            if column.key in levels:
                found.append((scheme.short_names[score], levels[column.key], self.on_scale(self.marks.counted, score)))
        judged = ~np.isnan(self.sums.totals)
        return [
            Minimum(name, level, marks, judged & self.falls_short(marks, level))
            for name, level, marks in found
            if level is not None
        ]

    @cached_property
    def missed_minimum(self) -> Bools:
        return np.asarray(np.any([np.zeros(len(self.table), bool), *(each.missed for each in self.minimums)], axis=0))

    @cached_property
    def resits(self) -> Floats:
        """On the total's scale. NaN for none, and for one that has filled a deferred score."""
        scheme = self.scheme
        if scheme.resit is None:
            return self.marks.resits
        marks = Ratios.of(self.marks.resits, 1 if scheme.lower_is_better else scheme.resit_full_marks)
        spent = self.marks.students_with("deferred") & ~self.marks.students_with("absent")
        return np.where(spent, np.nan, marks.scaled(scheme.scale).rounded(self.settings.decimals).floats())

    @cached_property
    def by_resit(self) -> Bools:
        """Who passes by their resit."""
        return self._judged(self.cuts.applied)[1]

    @cached_property
    def by_rule(self) -> Labels:
        """PASS, FAIL or INCOMPLETE, before any override."""
        return self._judged(self.cuts.applied)[0]

    @cached_property
    def results(self) -> Labels:
        return self.results_at(self.cuts.applied)

    @cached_property
    def totals(self) -> Floats:
        """As recorded: rounded if the scheme says so, and after any resit. NaN for a student with none."""
        capped = np.where(self.reaches(self.resits, self.scheme.resit_cap), self.scheme.resit_cap, self.resits)
        return np.where(self.by_resit, capped, self.sums.totals)

    @cached_property
    def shown_cuts(self) -> Cuts:
        return self.cuts.shown(self.sums.totals)

    @cached_property
    def shown_totals(self) -> Floats:
        bands = [cut for each in (self.bands, self.letters) if each for cut in each.shown_cuts]
        landmarks = (self.cuts.applied, self.shown_cuts.applied, self.cuts.pass_mark, *bands)
        return round_faithfully(self.totals, landmarks, max(2, self.settings.decimals or 0))

    @cached_property
    def bands(self) -> Bands | None:
        """The tiers. None if none were asked for, or there are too few distinct students."""
        names = self.settings.bands
        split = self.cohort.split(len(names)) if names else None
        if split is None:
            return None
        cuts = split.cuts[::-1].tolist()
        return Bands(names, self._places(cuts, len(names)), [round_cut(cut, self.totals) for cut in cuts])

    @cached_property
    def letters(self) -> Bands | None:
        boundaries = self.settings.letters
        names = sorted(boundaries, key=lambda name: -self.scheme.sign * boundaries[name])
        cuts = [boundaries[name] for name in names]
        return Bands(names, self._places(cuts, len(names)), cuts) if names else None

    @cached_property
    def would_differ(self) -> Ints:
        """The rows whose result would change if the class's cut were adopted."""
        cut = self.cuts.applied if self.cuts.class_cut is None else self.cuts.class_cut
        return np.flatnonzero(self.results_at(cut) != self.results)

    @cached_property
    def moved(self) -> tuple[Ints, Ints]:
        """The rows that the line in force passes under the pass mark, and those that it fails over it."""
        differs = self.results_at(self.cuts.pass_mark) != self.results
        return np.flatnonzero(differs & (self.results == PASS)), np.flatnonzero(differs & (self.results == FAIL))

    def adopting(self) -> GradeSettings:
        """The settings under which the class's cut, as it is now, decides."""
        return replace(self.settings, adopted_cut=self.shown_cuts.class_cut)

    def count(self, result: int) -> int:
        return int(np.count_nonzero(self.results == result))

    def results_at(self, line: float) -> Labels:
        """With another line in place of the pass mark. Minimums, resits and overrides hold as ever."""
        results = self._judged(line)[0]
        for row, override in self.overrides.items():
            results[row] = list(RESULTS).index(override.result)
        return results

    def reaches(self, marks: Floats, line: float) -> Bools:
        return marks <= line if self.scheme.lower_is_better else marks >= line

    def falls_short(self, marks: Floats, line: float) -> Bools:
        return ~self.reaches(marks, line) & ~np.isnan(marks)

    def on_scale(self, marks: Floats, score: int) -> Floats:
        """One column of a students x scores array, on the total's scale."""
        return Ratios.of(marks[:, score], self.scheme.possible[score]).scaled(self.scheme.scale).floats()

    def _judged(self, line: float) -> tuple[Labels, Bools]:
        judged = ~np.isnan(self.sums.totals)
        passes = self.reaches(self.sums.totals, line) & ~self.missed_minimum
        may_resit = ~passes & (judged | self.marks.students_with("absent"))
        by_resit = may_resit & self.reaches(self.resits, self.cuts.pass_mark)
        return np.select([passes | by_resit, judged], [PASS, FAIL], INCOMPLETE).astype(np.int32), by_resit

    def _places(self, cuts: Sequence[float], count: int) -> Labels:
        """How many of the cuts each total falls short of; LEFT_OUT for no total, or one beyond the last band."""
        sign = self.scheme.sign
        places = np.searchsorted(-sign * np.array(cuts), -sign * self.totals)
        return np.where(np.isnan(self.totals) | (places >= count), LEFT_OUT, places).astype(np.int32)


def grade(table: Table, settings: GradeSettings) -> Grading:
    scheme = Scheme.of(table, settings)
    marks = Marks.of(scheme, settings)
    sums = Sums.of(marks, scheme, settings.decimals)
    cohort = Cohort.of(sums, scheme.sign)
    groups = np.full(len(table), LEFT_OUT, np.int32)
    if split := cohort.split(2):
        groups[cohort.rows] = split.labels
    cuts = Cuts.of(float(split.cuts[0]) if split else None, scheme, settings)
    rows = {row_id: table.row_of(row_id) for row_id in sorted(settings.overrides)}
    overrides = {row: settings.overrides[row_id] for row_id, row in rows.items() if row is not None}
    return Grading(table, settings, scheme, marks, sums, cohort, cuts, groups, overrides)
