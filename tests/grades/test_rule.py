import csv
from dataclasses import replace

import numpy as np
import pytest

from kmeans_gui.data.edits import succeeding
from kmeans_gui.data.table import Table
from kmeans_gui.grades.rule import LOWER, grade
from kmeans_gui.grades.scores import score_columns, suggest_full_marks
from kmeans_gui.grades.settings import PASS, GradeSettings, Override
from kmeans_gui.grades.wording import bands_problem, explanation, headline
from kmeans_gui.text import InputError
from tests.grades.support import FOUR, exported, graded, sheet


@pytest.fixture
def maths(public_data):
    with open(public_data / "grades" / "student-mat.csv", newline="") as file:
        return [row[-3:] for row in csv.reader(file, delimiter=";")][1:]


def test_four_students():
    grading = graded(FOUR, [500, 400])
    assert (grading.cuts.class_cut, grading.cuts.applied, len(grading.would_differ)) == (175 / 3, 60, 0)
    assert exported(grading) == {
        "total": ["22.22", "33.33", "77.78", "100"],
        "group": ["lower", "lower", "upper", "upper"],
        "result": ["fail", "fail", "pass", "pass"],
        "note": [""] * 4,
    }
    assert str(headline(grading)) == "2 pass, 2 fail, 0 incomplete"
    assert "58.333%. No result would differ" in str(explanation(grading)[1])


@pytest.mark.parametrize(
    ("settings", "class_cut", "cut", "passed"),
    [({"pass_mark": 50}, 52.755, 50, 231), ({}, 52.755, 52.755, 206), ({"weights": [1, 1, 2]}, 50.992, 50.992, 219)],
)
def test_a_published_class(maths, settings, class_cut, cut, passed):
    grading = graded(maths, [20] * 3, leeway=10, **settings)
    assert (grading.cuts.class_cut, grading.cuts.applied) == pytest.approx((class_cut, cut), abs=5e-4)
    assert grading.count(PASS) == passed


def test_who_passes_on_the_pass_mark_in_a_published_class(maths):
    grading = graded(maths, [20] * 3, pass_mark=50)
    assert np.count_nonzero(grading.totals == 50) == 15
    assert np.count_nonzero((grading.results == PASS) & (grading.groups == LOWER)) == 25


@pytest.mark.parametrize(
    ("marks", "leeway", "cut", "results", "why"),
    [
        ([70, 72, 95, 99], 10, 60, ["pass"] * 4, "The pass mark, 60%, decides"),
        ([5, 8, 45, 49], 10, 50, ["fail"] * 4, "as the leeway allows"),
        ([30, 40, 59, 91], 0, 60, ["fail", "fail", "fail", "pass"], "The pass mark, 60%, decides"),
    ],
)
def test_the_pass_mark_bounds_the_cut(marks, leeway, cut, results, why):
    grading = graded([[mark] for mark in marks], leeway=leeway)
    assert (grading.cuts.applied, exported(grading)["result"]) == (cut, results)
    assert why in str(explanation(grading)[0])


@pytest.mark.parametrize(
    ("rows", "results"),
    [([(55, 55)], ["fail"]), ([(60, 60)] * 3, ["pass"] * 3), ([("absent", "")] * 2, ["incomplete"] * 2)],
)
def test_without_two_distinct_students_the_pass_mark_applies(rows, results):
    grading = graded(rows)
    assert (grading.cuts.class_cut, grading.cuts.applied) == (None, 60)
    assert exported(grading)["result"] == results
    assert set(exported(grading)["group"]) == {""}
    assert "no groups" in str(explanation(grading)[1])


def test_a_total_exactly_on_the_cut_passes_though_its_parts_all_round_down():
    grading = graded([(4, 4, 4), (0, 0, 0), (9, 9, 9)], [9] * 3, pass_mark=400 / 9, leeway=0)
    assert exported(grading)["result"][0] == "pass"
    assert exported(graded([(10, 10, 25)], [30] * 3, pass_mark=50))["result"] == ["pass"]


def test_a_total_is_shown_with_the_decimals_that_explain_its_result():
    columns = exported(graded([[59.996], [59.99999], [60.004], [71.237]], leeway=0))
    assert columns["total"] == ["59.996", "59.99999", "60.004", "71.24"]
    assert columns["result"] == ["fail", "fail", "pass", "pass"]


GAPPY = [(90, "缺考"), (80, "缓考"), (70, "EX"), (60, ""), (50, "#DIV/0!"), (20, 30), (85, 95)]


def test_a_missing_mark_is_not_zero():
    columns = exported(graded(GAPPY))
    assert columns["result"] == ["incomplete"] * 5 + ["fail", "pass"]
    assert columns["total"][:5] == columns["group"][:5] == [""] * 5
    assert columns["note"][:5] == [
        "S2: absent (缺考)",
        "S2: deferred (缓考)",
        "S2: excused (EX)",
        "S2: blank",
        "S2: not a mark (#DIV/0!)",
    ]


def test_each_kind_of_missing_mark_counts_as_chosen():
    columns = exported(graded(GAPPY, gaps={"absent": "zero", "excused": "rest"}))
    assert columns["total"][:4] == ["45", "", "70", ""]
    assert columns["result"][:4] == ["fail", "incomplete", "pass", "incomplete"]
    assert [bool(group) for group in columns["group"][:3]] == [True, False, False]
    assert "counted as 0" in columns["note"][0]
    assert "left out of the total" in columns["note"][2]


def test_with_no_score_left_to_total_a_student_is_incomplete():
    assert exported(graded([("EX", "EX"), (70, 70)], gaps={"excused": "rest"}))["result"] == ["incomplete", "pass"]


def test_a_mark_out_of_range_waits_for_correction_or_for_bonus_marks():
    rows = [(850, 80), (-5, ""), (105, 95), (1e300, 1), (40, 40)]
    columns = exported(graded(rows))
    assert columns["result"] == ["incomplete"] * 4 + ["fail"]
    assert columns["note"][:2] == ["S1: 850 is over the full marks of 100", "S1: -5 is under 0; S2: blank"]
    assert exported(graded(rows, bonus=True))["total"] == ["465", "", "100", "", "40"]
    assert exported(graded([(-1, 80), (50, 50)], bonus=True))["note"][0] == "S1: -1 is under 0"


def test_a_score_that_weighs_nothing_needs_neither_marks_nor_full_marks():
    assert exported(graded([(70, "absent"), (30, 900)], [100], weights=[1, 0]))["total"] == ["70", "30"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"full_marks": [500]}, "full marks of S2 are not confirmed"),
        ({"full_marks": [500, 0]}, "Full marks must be over 0"),
        ({"full_marks": [500, float("nan")]}, "Full marks must be over 0"),
        ({"weights": [0, 0]}, "Every weight is 0"),
        ({"weights": [1]}, "Give a weight for S2"),
        ({"weights": [1, -1]}, "A weight must be from 0"),
        ({"columns": ()}, "no column of marks"),
        ({"columns": (2,)}, "Name holds text"),
        ({"pass_mark": 101}, "from 0 to 100"),
        ({"leeway": -1}, "from 0 to 100"),
        ({"bands": ("A", "A", "B")}, "a name of its own"),
    ],
)
def test_unusable_settings_are_named(given, message):
    with pytest.raises(InputError, match=message):
        graded(FOUR, **given)


def test_the_files_full_marks_count_unless_the_teacher_gives_others():
    table = sheet([[10], [20]])
    stated = table.with_column(0, replace(table.columns[0], full_marks=20))
    assert grade(stated, GradeSettings()).totals.tolist() == [50, 100]
    assert grade(stated, GradeSettings(full_marks={0: 40})).totals.tolist() == [25, 50]
    with pytest.raises(InputError, match="S1 is out of 0"):
        grade(table.with_column(0, replace(table.columns[0], full_marks=0)), GradeSettings())
    with pytest.raises(InputError, match="no students"):
        grade(Table.blank(), GradeSettings())


@pytest.mark.parametrize(
    ("marks", "suggestion"),
    [([3, 19], 20), ([100, 500], 500), ([60, 70, 850, 91], 100), ([88, 135], 150), (["", 0], 100), (["15%"], 100)],
)
def test_suggested_full_marks(marks, suggestion):
    assert suggest_full_marks(sheet([[mark] for mark in marks]).columns[0]) == suggestion


def test_a_table_that_replaces_another_starts_from_its_own_scores():
    table = succeeding(sheet(FOUR), sheet([(1, 2, 3)]))
    assert [column.name for column in score_columns(table, GradeSettings(columns=(0, 1)))] == ["S1", "S2", "S3"]


def test_an_override_changes_one_result_and_says_why():
    grading = graded(FOUR, [500, 400], overrides={1: Override("pass", "Resit {passed}"), 99: Override("fail", "gone")})
    assert exported(grading)["result"] == ["fail", "pass", "pass", "pass"]
    assert exported(grading)["note"][1] == "overridden (by the rule: fail): Resit {passed}"
    assert grading.cuts == graded(FOUR, [500, 400]).cuts
    assert str(explanation(grading)[1]) == "1 result is overridden."


def test_bands_are_ranked_and_leave_results_alone():
    rows = [(90, 95), (20, 25), (55, 60), (92, 90), (22, 20), (58, 55), (57, "EX"), ("", "")]
    columns = exported(graded(rows, gaps={"excused": "rest"}, bands=("Top", "Middle", "Low")))
    assert columns.pop("band") == ["Top", "Low", "Middle"] * 2 + ["Middle", ""]
    assert columns == exported(graded(rows, gaps={"excused": "rest"}))


def test_too_many_bands_for_the_class():
    grading = graded(FOUR, [500, 400], bands=tuple("ABCDE"))
    assert "band" not in exported(grading)
    assert "5 bands need at least 5" in str(bands_problem(grading))
