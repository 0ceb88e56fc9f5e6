"""What must hold for any class, checked in exact fractions."""

from fractions import Fraction

import numpy as np
import pytest

import kmeans_gui
from kmeans_gui.grades.borderline import borderline_rows
from kmeans_gui.grades.settings import PASS
from tests.grades.support import exported, graded, random_class


def classes(seed, count=150):
    random = np.random.default_rng(seed)
    return ((random, *random_class(random)) for _ in range(count))


def exact_totals(rows, full_marks, settings):
    weights = settings.get("weights", full_marks)
    parts = (zip(row, full_marks, weights, strict=True) for row in rows)
    return [sum(Fraction(100 * mark * weight, full) for mark, full, weight in part) / sum(weights) for part in parts]


def test_results_are_those_of_the_rule_in_exact_arithmetic():
    for _, rows, full_marks, settings in classes(1):
        grading, totals = graded(rows, full_marks, **settings), exact_totals(rows, full_marks, settings)
        cut = pass_mark = Fraction(settings["pass_mark"])
        if len(set(map(tuple, rows))) > 1:
            lower, upper = (np.mean(np.array(totals)[grading.groups == group]) for group in (0, 1))
            assert lower <= upper
            cut = min(max((lower + upper) / 2, pass_mark - Fraction(settings["leeway"])), pass_mark)
        assert (grading.results == PASS).tolist() == [total >= cut for total in totals]


def test_nobody_with_the_pass_mark_fails_and_a_higher_total_is_never_worse():
    for _, rows, full_marks, settings in classes(2):
        grading = graded(rows, full_marks, bands=("A", "B", "C"), **settings)
        totals = np.array(exact_totals(rows, full_marks, settings))
        assert (grading.results[totals >= settings["pass_mark"]] == PASS).all()
        assert (grading.results[totals < settings["pass_mark"] - settings["leeway"]] != PASS).all()
        for ranks in (grading.results, *([grading.bands.labels] if grading.bands else [])):
            assert not ((totals[:, None] >= totals) & (ranks[:, None] > ranks)).any()


def test_with_default_weights_the_groups_are_k_means_on_the_raw_marks():
    for _, rows, full_marks, _ in classes(3):
        if len(set(map(tuple, rows))) > 1:
            labels, groups = (
                kmeans_gui.cluster(rows, 2, init="weighted", scale="none", distance="euclidean").labels,
                graded(rows, full_marks).groups,
            )
            assert (labels == groups).all() or (labels != groups).all()


def test_the_order_of_the_rows_changes_nothing():
    for random, rows, full_marks, settings in classes(4):
        order = random.permutation(len(rows))
        before = graded(rows, full_marks, bands=("A", "B", "C"), **settings)
        after = graded([rows[row] for row in order], full_marks, bands=("A", "B", "C"), **settings)
        assert after.cuts == before.cuts
        assert exported(after) == {name: [cells[row] for row in order] for name, cells in exported(before).items()}
        assert set(order[borderline_rows(after)]) == set(borderline_rows(before))


def test_scaling_a_column_with_its_full_marks_changes_nothing_under_fixed_weights():
    for random, rows, full_marks, settings in classes(5):
        settings.setdefault("weights", full_marks)
        factor = float(random.choice([0.1, 0.3, 2.5, 7, 1000]))
        before = graded(rows, full_marks, **settings)
        after = graded([[r[0] * factor, *r[1:]] for r in rows], [full_marks[0] * factor, *full_marks[1:]], **settings)
        assert (after.cuts, exported(after)) == (before.cuts, exported(before))


@pytest.mark.parametrize("flaw", ["absent", "", 9999, -1])
def test_an_incomplete_student_changes_nobody_else(flaw):
    for _, rows, full_marks, settings in classes(6, 40):
        before = graded(rows, full_marks, **settings)
        after = graded([[flaw, *full_marks[1:]], *rows], full_marks, **settings)
        assert after.cuts == before.cuts
        assert exported(after)["result"][0] == "incomplete"
        assert {name: cells[1:] for name, cells in exported(after).items()} == exported(before)


def test_a_shown_total_agrees_with_its_result_against_the_shown_cut():
    random = np.random.default_rng(7)
    for _ in range(60):
        marks = random.choice([55, 60]) + random.normal(0, 10.0 ** -random.integers(1, 7), (30, 1))
        grading = graded(marks.tolist())
        shown = np.array(exported(grading)["total"], float)
        for cut in (grading.shown_cuts.applied, grading.cuts.applied):
            assert ((shown >= cut) == (grading.results == PASS)).all()
        assert np.abs(shown - marks[:, 0]).max() <= 0.005
