"""The whole rule against a second version, which takes one student at a time in fractions and tries every drop."""

import math
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from kmeans_gui.grades.rule import grade
from kmeans_gui.grades.settings import GradeSettings, Part
from tests.grades.support import exported, sheet


def exact(value):
    return Fraction(str(value))


def judge(cells, resit, s):
    """The total and the result."""
    sign, scale = (-1, 1) if s.lower_is_better else (1, 100)
    full = [exact(s.full_marks[key]) for key in range(len(cells))]
    unit = [Fraction(1)] * len(cells) if s.lower_is_better else full
    resit = None if resit == "" else exact(resit)

    def rounded(value):
        return (
            value
            if s.decimals is None
            else Fraction(math.floor(value * 10**s.decimals + Fraction(1, 2)), 10**s.decimals)
        )

    def reaches(value, line):
        return sign * value >= sign * exact(line)

    marks, complete = {}, True
    for key, cell in enumerate(cells):
        if cell == "deferred" and resit is not None:
            marks[key] = resit * unit[key] / scale
        elif cell not in ("absent", "deferred", "excused"):
            marks[key] = exact(cell)
        elif s.gap_choice(cell) == "zero":
            marks[key] = full[key] if s.lower_is_better else 0
        elif s.gap_choice(cell) == "incomplete":
            complete = False
    loose = set(range(len(cells))).difference(*(part.columns for part in s.parts))
    earned = weights = 0
    met = all(reaches(scale * marks[key] / unit[key], line) for key, line in s.minimums.items() if key in marks)
    for part in [*s.parts, *(Part("alone", (key,), s.weights.get(key)) for key in loose)]:
        if keys := [key for key in part.columns if key in marks]:
            choices = combinations(keys, max(len(keys) - part.drop, 1))
            shares = [sum(marks[key] for key in kept) / sum(unit[key] for key in kept) for kept in choices]
            mark = scale * max(shares, key=lambda share: sign * share)
            met &= part.minimum is None or reaches(mark, part.minimum)
            weight = sum(unit[key] for key in part.columns) if part.weight is None else exact(part.weight)
            earned, weights = earned + weight * mark, weights + weight
    total = rounded(earned / weights) if complete and weights else None
    if total is not None and met and reaches(total, s.pass_mark):
        return total, "pass"
    may_resit = "absent" in cells or (total is not None and "deferred" not in cells)
    if resit is not None and may_resit and reaches(rounded(resit), s.pass_mark):
        cap = exact(s.pass_mark if s.resit_cap is None else s.resit_cap)
        return min(rounded(resit), cap, key=lambda value: sign * value), "pass"
    return total, "incomplete" if total is None else "fail"


def random_course(random, lower):
    """Coarse marks near the pass mark, so that ties, and totals that are exactly on a line, are common."""

    def pick(*options):
        return options[random.integers(len(options))]

    count = int(random.integers(1, 8))
    full = [6 if lower else pick(3, 7, 10, 12.5, 20, 30, 97, 100, 150) for _ in range(count)]
    levels = (3, 3.5, 4, 4.3) if lower else (40, 50, 60, 62.5)
    weighted, owners = pick(True, False), random.integers(0, 4, count)

    def weight():
        return pick(1, 0.1, 0.3, 20, 33.3, 35) if weighted else None

    parts = tuple(
        Part(f"part {n}", keys, weight(), pick(0, 1, 2, 9), pick(None, None, *levels[:2]))
        for n in (1, 2)
        if (keys := tuple(np.flatnonzero(owners == n).tolist()))
    )
    pass_mark = pick(*levels)
    settings = GradeSettings(
        columns=tuple(range(count)),
        full_marks={**dict(enumerate(full)), count: 6 if lower else 100},
        weights={key: weight() for key in range(count) if weighted and owners[key] in (0, 3)},
        parts=parts,
        minimums=pick({}, {0: pick(*levels)}),
        pass_mark=pass_mark,
        decimals=pick(None, None, 0, 1),
        gaps={kind: pick("incomplete", "zero", "rest") for kind in ("absent", "deferred", "excused")},
        resit=count,
        resit_cap=pick(None, pass_mark - 1 if lower else pass_mark + 10),
        lower_is_better=lower,
    )

    def cell(top):
        gap = pick("absent", "deferred", "excused") if random.random() < 0.08 else None
        return gap or round(top * pick(0, 0.3, 0.4, 0.5, 0.5, 0.6, 0.6, 0.7, 1), pick(0, 2, 2) if top != 12.5 else 2)

    resits = (2.3, 4, 4.3, 5) if lower else (39, 50, 59.5, 60, 85)
    return [[*map(cell, full), pick("", "", *resits)] for _ in range(25)], settings


@pytest.mark.parametrize("lower", [False, True])
def test_totals_and_results_agree(lower):
    random, on_the_line = np.random.default_rng(13), 0
    for _ in range(150):
        rows, settings = random_course(random, lower)
        grading = grade(sheet(rows), settings)
        totals, results = zip(*(judge(row[:-1], row[-1], settings) for row in rows), strict=True)
        np.testing.assert_array_equal(grading.totals, [np.nan if total is None else float(total) for total in totals])
        assert exported(grading)["result"] == list(results)
        on_the_line += np.count_nonzero(grading.sums.totals == settings.pass_mark)
    assert on_the_line > 30


def test_one_more_mark_harms_nobody():
    random = np.random.default_rng(14)
    for _ in range(60):
        rows, settings = random_course(random, lower=False)
        before = grade(sheet(rows), settings)
        rows[0][0] = rows[0][0] if isinstance(rows[0][0], str) else min(rows[0][0] + 1, settings.full_marks[0])
        after = grade(sheet(rows), settings)
        assert after.results[0] <= before.results[0]
        assert (after.results[1:] == before.results[1:]).all()


def test_full_marks_whose_common_denominator_is_beyond_64_bits():
    full = [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157]
    rows = [[round(0.6 * top, 1) for top in full], [round(0.6 * top, 1) - 0.1 * (top == 157) for top in full], full]
    settings = GradeSettings(tuple(range(12)), dict(enumerate(full)), dict.fromkeys(range(12), 1), pass_mark=60)
    assert grade(sheet(rows), settings).totals.tolist() == [float(judge(row, "", settings)[0]) for row in rows]


def test_marks_that_a_formula_saved_to_15_digits_are_the_thirds_that_they_stand_for():
    settings = GradeSettings(full_marks=dict.fromkeys(range(3), 100))
    rows = [
        ("53.3333333333333", "63.3333333333333", "63.3333333333333"),
        (59.99999999999999, 60, 60),
        (0.1234567891234, 1, 1),
    ]
    assert grade(sheet(rows), settings).totals[:2].tolist() == [60, 60]
