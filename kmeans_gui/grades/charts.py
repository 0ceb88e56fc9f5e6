"""The charts of a grading, as descriptions that the page and the documents both draw."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.picture import Chart, Colour, Cut, Series
from kmeans_gui.grades.profiles import Profile
from kmeans_gui.grades.rule import LOWER, UPPER, Grading
from kmeans_gui.grades.settings import FAIL, INCOMPLETE, PASS, RESULTS
from kmeans_gui.grades.statistics import Statistics
from kmeans_gui.grades.wording import level, total_name
from kmeans_gui.text import Text, tr

# Groups have colours of their own, as a group is not a result.
RESULT_COLOURS: dict[int, Colour] = {PASS: 0, FAIL: 4, INCOMPLETE: "muted"}
_GROUPS: dict[int, tuple[Colour, Text]] = {LOWER: (1, Text("lower group")), UPPER: (5, Text("upper group"))}
_BINS = 20
_FORM_BANDS = 5
_LOWEST_TEN = 6  # the form counts everything under 60 as one band


@dataclass(frozen=True, eq=False)
class FormBands:
    """The five bands of a summary form, best first."""

    names: list[str]
    counts: Ints

    @classmethod
    def in_tens(cls, figures: Statistics, unit: str) -> "FormBands":
        tens = range(90, 10 * _LOWEST_TEN - 1, -10)
        names = [f"{low}–{100 if low == 90 else low + 9}{unit}" for low in tens]
        counts = np.append(figures.tens[_LOWEST_TEN:][::-1], figures.tens[:_LOWEST_TEN].sum())
        return cls([*names, tr("under {mark}", mark=f"{10 * _LOWEST_TEN}{unit}")], counts)

    @classmethod
    def rising(cls, marks: Floats) -> "FormBands":
        """For a scale where lower is better: equal stretches of it, in its own units."""
        marks = marks[~np.isnan(marks)]
        low = math.floor(marks.min()) if len(marks) else 0
        width = max(math.ceil((marks.max(initial=low) - low) / _FORM_BANDS), 1)
        edges = low + width * np.arange(_FORM_BANDS + 1)
        names = [f"{'>' * (start > low)}{start}–{end}" for start, end in pairwise(edges.tolist())]
        return cls(names, np.histogram(-marks, -edges[::-1])[0][::-1])  # each holds its worse end, as a pass mark does

    def chart(self) -> Chart:
        places, labels = np.arange(1.0, len(self.names) + 1), [f"{count:,}" for count in self.counts.tolist()]
        bars = Series("bars", places, self.counts.astype(float), labels=labels, width=0.55)
        top = 1.2 * max(int(self.counts.max()), 4)
        return Chart("", Text("Students"), [bars], x_names=self.names, y_range=(0, top))


def totals_chart(grading: Grading, by_group: bool = False) -> Chart:
    """A histogram, coloured by result or by group, with the pass mark and the other lines."""
    scheme, cuts, totals = grading.scheme, grading.shown_cuts, grading.totals
    edges = _edges(grading)
    if by_group:
        stacks = [(grading.groups == group, *look) for group, look in _GROUPS.items()]
        totals = grading.sums.totals
    else:
        stacks = [(grading.results == code, RESULT_COLOURS[code], name) for code, name in enumerate(RESULTS.values())]
    series, below = [], np.zeros(len(edges) - 1)
    for who, colour, name in stacks:
        # Each bin holds its worse edge, so that a total on the pass mark is drawn on the side that passes.
        merits, oriented = scheme.sign * totals[who & ~np.isnan(totals)], np.sort(scheme.sign * edges)
        counts = np.histogram(merits, oriented)[0][:: scheme.sign].astype(float)
        if counts.any():
            middles, width = (edges[1:] + edges[:-1]) / 2, 0.94 * (edges[1] - edges[0])
            series.append(Series("bars", middles, counts, name=name, colour=colour, base=below, width=width))
            below = below + counts
    guides = [
        Cut(cuts.pass_mark, axis="x", name=tr("pass mark {mark}", mark=level(scheme, cuts.pass_mark)), dashed=False)
    ]
    if cuts.applied != cuts.pass_mark:
        guides.append(Cut(cuts.applied, axis="x", name=tr("cut {cut}", cut=level(scheme, cuts.applied)), colour="text"))
    if cuts.class_cut is not None and cuts.class_cut != cuts.applied:
        name = Text("class's cut {cut}", cut=level(scheme, cuts.class_cut))
        guides.append(Cut(cuts.class_cut, axis="x", name=name, colour="muted"))
    return Chart(total_name(scheme), Text("Students"), series, guides=guides, x_range=(edges[0], edges[-1]))


def profiles_chart(grading: Grading, profiles: Sequence[Profile]) -> Chart:
    names = grading.scheme.short_names
    places = np.arange(1.0, len(names) + 1)
    lines = [Series("line", places, each.leans, name=each.name, colour=place) for place, each in enumerate(profiles)]
    return Chart("", Text("Lean, in SDs"), lines, x_names=names, guides=[Cut(0, colour="muted")])


def _edges(grading: Grading) -> Floats:
    totals = np.append(grading.totals, [0, 100] if not grading.scheme.lower_is_better else grading.cuts.pass_mark)
    totals = np.append(totals, grading.sums.totals)
    low, high = float(np.nanmin(totals)), float(np.nanmax(totals))
    least = (high - low or 1) / _BINS
    power = 10.0 ** math.floor(math.log10(least))
    width = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least * 0.6)
    first = math.floor(low / width)
    return np.round(np.arange(first, max(math.ceil(high / width), first + 1) + 1) * width, 9)
