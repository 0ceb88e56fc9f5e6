"""One student's result, explained so that a parent can check it. Nothing here tells of any other student."""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.grades.borderline import gaps_to_cross
from kmeans_gui.grades.result_columns import flaw_notes
from kmeans_gui.grades.rounding import DECIMALS, brief, round_faithfully, spell
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import INCOMPLETE, PASS, RESULTS
from kmeans_gui.grades.wording import level
from kmeans_gui.text import Text, tr


@dataclass(frozen=True)
class Explanation:
    sentence: Text  # the result, and why
    sum: str  # such as "Homework 70 (21/30) × 40% + Exam 66 × 60% = 67.6"; empty for a student with no total
    notes: list[str]  # what was dropped, missing or filled in


def explain(grading: Grading, row: int) -> Explanation:
    name = grading.table.row_name(row)
    verdict = _verdict(grading, row, name)
    if override := grading.overrides.get(row):
        verdict = Text(
            "{name}: the teacher set the result to {result} ({reason}). By the rule: {verdict}",
            name=name,
            result=RESULTS[override.result],
            reason=override.reason,
            verdict=verdict,
        )
    notes = flaw_notes(grading, row)
    if grading.by_resit[row] or not grading.reaches(grading.totals[row], grading.cuts.applied):
        notes += map(str, _missed_minimums(grading, row))  # which the sentence doesn't give
    if dropped := [grading.scheme.short_names[score] for score in np.flatnonzero(grading.sums.dropped[row])]:
        notes.append(tr("dropped: {scores}", scores=dropped))
    return Explanation(verdict, _sum(grading, row), notes)


def marks_to_cross(grading: Grading, row: int) -> Text:
    """How far from the line. Where a mark is not worth the same in every score, in the one where it tells most."""
    scheme, missed = grading.scheme, _missed_minimums(grading, row)
    passes = bool(grading.reaches(grading.sums.totals[row], grading.cuts.applied))
    if passes and missed:
        return missed[0]
    gap = float(gaps_to_cross(grading, np.array([row]))[0])
    if round(gap, DECIMALS) == 0:
        return Text("on the cut")
    whole = _in_hundredths(gap, passes)
    in_total = Text("{n} to spare in the total", n=whole) if passes else Text("needs {n} in the total", n=whole)
    if missed:  # the marks that reach the line might not reach the minimum
        return Text("{gap}, and {missed}", gap=in_total, missed=missed[0])
    if scheme.lower_is_better or (passes and grading.minimums):  # marks that are spare might be needed for a minimum
        return in_total
    marks = gap / _worth(grading, row)
    if np.allclose(known := marks[~np.isnan(marks)], known[0], rtol=1e-9, atol=0):
        amount = _in_hundredths(known[0], passes)
        return Text("{n} to spare", n=amount) if passes else Text("needs {n}", n=amount)
    counted = grading.marks.counted[row]
    able = np.flatnonzero(marks <= (counted if passes else scheme.full_marks - counted) + 1e-6)
    if not len(able):
        return in_total
    score = able[np.argmin(marks[able])]
    place = {"n": _in_hundredths(marks[score], passes), "column": scheme.short_names[score]}
    return Text("{n} to spare in {column}", **place) if passes else Text("needs {n} in {column}", **place)


def _verdict(grading: Grading, row: int, name: str) -> Text:
    scheme, cuts = grading.scheme, grading.shown_cuts
    total, pass_mark = level(scheme, grading.shown_totals[row]), level(scheme, cuts.pass_mark)
    if grading.by_resit[row]:
        return Text(
            "{name} passes by the resit: {resit} reaches the pass mark of {mark}, and is recorded as {total}.",
            name=name,
            resit=level(scheme, _shown(grading.resits[row], cuts.pass_mark)),
            mark=pass_mark,
            total=total,
        )
    if grading.by_rule[row] == INCOMPLETE:
        return Text("{name} has no result yet, as a mark is missing or out of range.", name=name)
    if cuts.applied == cuts.pass_mark:
        line = Text("the pass mark of {mark}", mark=pass_mark)
    else:
        line = Text("the cut of {cut} (the pass mark is {mark})", cut=level(scheme, cuts.applied), mark=pass_mark)
    if grading.by_rule[row] == PASS:
        return Text("{name} passes: the total of {total} reaches {line}.", name=name, total=total, line=line)
    if not grading.reaches(grading.totals[row], grading.cuts.applied):
        return Text("{name} fails: the total of {total} falls short of {line}.", name=name, total=total, line=line)
    return Text(
        "{name} fails: the total of {total} reaches {line}, but {missed}.",
        name=name,
        total=total,
        line=line,
        missed=_missed_minimums(grading, row),
    )


def _missed_minimums(grading: Grading, row: int) -> list[Text]:
    return [
        Text(
            "{name} at {mark} falls short of the minimum of {level}",
            name=minimum.name,
            mark=level(grading.scheme, _shown(minimum.marks[row], minimum.level)),
            level=level(grading.scheme, minimum.level),
        )
        for minimum in grading.minimums
        if minimum.missed[row]
    ]


def _sum(grading: Grading, row: int) -> str:
    scheme, sums, decimals = grading.scheme, grading.sums, grading.settings.decimals
    if np.isnan(sums.totals[row]):
        return ""
    marks = np.where(sums.dropped[row], np.nan, grading.marks.counted[row])
    kept = ~np.isnan(marks)
    if scheme.plain_sum:
        added = " + ".join(brief(mark, 4) for mark in marks[kept])
        terms = f"{f'({added})' if kept.sum() > 1 else added} / {brief(scheme.possible[kept].sum(), 4)}"
    else:
        terms = " + ".join(_weighted_terms(grading, row, marks))
    if decimals is None:
        return f"{terms} = {level(scheme, _shown(sums.totals[row], grading.cuts.applied, grading.shown_cuts.applied))}"
    half = 0.5 * 10.0**-decimals
    unrounded = _shown(sums.unrounded[row], round(sums.totals[row] + half, decimals + 1), decimals=decimals + 2)
    worked = f"{terms} = {level(scheme, unrounded)}"
    if unrounded == sums.totals[row]:
        return worked
    return tr("{sum}, rounded to {total}", sum=worked, total=level(scheme, sums.totals[row]))


def _weighted_terms(grading: Grading, row: int, marks: Floats) -> list[str]:
    scheme, terms = grading.scheme, []
    for place, share in enumerate(_shares(grading, row)):
        if share:
            part = scheme.parts[place]
            kept = [score for score in part.scores if not np.isnan(marks[score])]
            earned, possible = marks[kept].sum(), scheme.possible[kept].sum()
            source = "" if possible == scheme.scale else f" ({brief(earned, 4)}/{brief(possible, 4)})"
            terms.append(f"{part.name} {brief(grading.sums.parts[row, place])}{source} × {brief(100 * share)}%")
    return terms


def _shares(grading: Grading, row: int) -> Floats:
    """Of each part in this student's total: one with no score left has no weight."""
    weights = np.array([part.weight for part in grading.scheme.parts]) * ~np.isnan(grading.sums.parts[row])
    return np.asarray(weights / weights.sum())


def _worth(grading: Grading, row: int) -> Floats:
    """What one mark in each score adds to this student's total; NaN for a score that doesn't count."""
    scheme = grading.scheme
    kept = ~np.isnan(grading.marks.counted[row]) & ~grading.sums.dropped[row]
    worth = np.full(len(kept), np.nan)
    for part, share in zip(scheme.parts, _shares(grading, row), strict=True):
        if scores := [score for score in part.scores if kept[score]]:
            worth[scores] = scheme.scale * share / scheme.possible[scores].sum()
    return worth


def _shown(value: float, *landmarks: float, decimals: int = 2) -> float:
    return float(round_faithfully(np.array([value]), landmarks, decimals)[0])


def _in_hundredths(amount: float, passes: bool) -> str:
    """Rounded the safe way: what is needed is enough, and what is spare can be lost."""
    hundredths = round(amount * 100, 4)
    return spell((math.floor(hundredths) if passes else max(1, math.ceil(hundredths))) / 100)
