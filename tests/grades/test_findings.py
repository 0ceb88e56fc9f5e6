import statistics

import numpy as np
import pytest

from kmeans_gui.data.edits import append_column
from kmeans_gui.data.table import Column
from kmeans_gui.grades.borderline import borderline_rows, resit_rows
from kmeans_gui.grades.charts import totals_chart
from kmeans_gui.grades.listings import borderline_listing
from kmeans_gui.grades.profiles import profiles_of
from kmeans_gui.grades.roster import FullRoster
from kmeans_gui.grades.rule import grade
from kmeans_gui.grades.settings import GradeSettings, Part
from kmeans_gui.grades.shape import Shape, shape_of
from kmeans_gui.grades.statistics import reliability, score_statistics
from kmeans_gui.grades.student import explain, marks_to_cross
from kmeans_gui.grades.wording import headline
from kmeans_gui.text import tr
from tests.grades.support import FOUR, exported, graded, sheet


def shape(totals, full_marks=100):
    return shape_of(graded(np.clip(totals, 0, full_marks).round()[:, None].tolist(), [full_marks]))


@pytest.mark.parametrize("size", [15, 40, 400])
def test_one_crowd_is_seldom_called_two_groups(size):
    random = np.random.default_rng(size)
    for draw in (
        lambda: shape(random.normal(65, 14, size)),
        lambda: shape(100 * random.beta(6, 1.5, size)),
        lambda: shape(random.uniform(20, 100, size)),
        lambda: shape(random.normal(3.3, 1, size), 5),
    ):
        assert sum(draw() == Shape.TWO_GROUPS for _ in range(40)) <= 4


@pytest.mark.parametrize(("lower", "upper"), [(20, 20), (12, 48), (100, 900)])
def test_two_groups_are_found_even_if_unequal(lower, upper):
    random = np.random.default_rng(lower)
    found = [shape(np.r_[random.normal(35, 7, lower), random.normal(78, 7, upper)]) for _ in range(20)]
    assert found.count(Shape.TWO_GROUPS) >= 15


def test_shapes_of_small_and_odd_classes():
    assert shape_of(graded(FOUR, [500, 400])) == Shape.TOO_FEW
    assert shape(np.array([40] * 10 + [60] * 10)) == Shape.TWO_GROUPS
    assert shape_of(graded([(90, 30), (88, 33), (30, 90), (35, 86)] * 5)) == Shape.STRENGTHS


@pytest.mark.parametrize(
    ("row", "weights", "said"),
    [
        ((25, 60), (), "needs 5"),
        ((30, 63), (), "3 to spare"),
        ((30, 60), (), "on the cut"),
        ((28, "EX"), (), "needs 2"),
        ((25, 60), (1, 1), "needs 5 in S1"),
        ((50, 10), (1, 1), "needs 10 in S2"),
        ((31, 60), (2, 7), "0.57 to spare in S2"),
        ((0, 0), (1, 1), "needs 60 in the total"),
    ],
)
def test_marks_needed_to_cross(row, weights, said):
    assert str(marks_to_cross(graded([row], [50, 100], weights, gaps={"excused": "rest"}), 0)) == said


def test_the_marks_needed_do_not_hide_a_missed_minimum():
    said = str(marks_to_cross(graded([[71, 47]], minimums={1: 50}), 0))
    assert said == "needs 1 in the total, and S2 at 47% falls short of the minimum of 50%"


def test_with_rounding_the_nearest_to_a_change_of_result_comes_first():
    grading = graded([[60.3], [59.2], [59.5], [59.4]], decimals=0)
    said = [str(marks_to_cross(grading, row)) for row in borderline_rows(grading)]
    assert said == ["on the cut", "needs 0.1", "needs 0.3", "0.8 to spare"]


def test_a_list_of_students_from_several_classes_says_whose_they_are():
    table = append_column(sheet([[59], [61], [90]]), Column.of_text("Section", ["7A", "7B", "7B"]))
    grading = grade(table, GradeSettings(columns=(0,), full_marks={0: 100}))
    assert [row[1:3] for row in borderline_listing(grading, FullRoster(grading)).rows] == [["7A", "P1"], ["7B", "P2"]]


def test_names_with_commas_are_told_apart_in_a_sentence():
    assert tr("That is {names}.", names=["Lee, Ann", "Day, Bo"]) == "That is Lee, Ann; Day, Bo."


def test_a_scores_statistics_are_of_everybody_who_has_it():
    first = [10, 30, 42.5, 50, 29.5]
    grading = graded(list(zip(first, [20, 60, 90, 100, "absent"], strict=True)), [50, 100], gaps={"absent": "zero"})
    one, two = score_statistics(grading)
    assert (one.count, one.highest, one.lowest, one.pass_rate, one.excellence_rate) == (5, 50, 10, 0.6, 0.4)
    assert (one.mean, one.sd) == pytest.approx((statistics.mean(first), statistics.stdev(first)))
    assert one.tens.tolist() == [0, 0, 1, 0, 0, 1, 1, 0, 1, 1]
    assert (two.count, two.mean, two.difficulty) == (4, 67.5, 0.675)


def test_students_who_tie_for_the_best_27_per_cent_share_the_place():
    rows = [(10, 6), (6, 10), (5, 5), (2, 2)]
    for order in (rows, rows[::-1]):
        assert [each.discrimination for each in score_statistics(graded(order, [10, 10]))] == [0.6, 0.6]


def test_poor_questions_are_flagged():
    found = score_statistics(graded([(10, 2, 10), (9, 3, 3), (10, 2, 1), (9, 1, 0)], [10] * 3))
    weak = "hardly tells strong from weak"
    assert [list(map(str, each.flags)) for each in found] == [["easy", weak], ["hard", weak], []]


def test_reliability():
    marks = np.random.default_rng(0).normal(size=(30, 1)) * 9 + np.random.default_rng(1).normal(60, 6, (30, 4))
    covariance = np.cov(marks.round().T)
    alpha = 4 / 3 * (1 - np.trace(covariance) / covariance.sum())
    found = reliability(graded([*marks.round().tolist(), ["absent", 1, 2, 3]]))
    assert (found.alpha, found.standard_error) == pytest.approx((alpha, np.sqrt(covariance.sum() * (1 - alpha))))
    assert np.isnan(reliability(graded([(50, 50)] * 3)).alpha)


def test_profiles_say_who_leans_which_way_whatever_their_level():
    rows = [(level + lean, level - lean) for lean in (15, 0, 0, -15) for level in (30, 55, 80)]
    found = {str(profile.name): profile.rows.tolist() for profile in profiles_of(graded(rows))}
    assert found == {
        "even across subjects": [3, 4, 5, 6, 7, 8],
        "stronger in S1; weaker in S2": [0, 1, 2],
        "stronger in S2; weaker in S1": [9, 10, 11],
    }
    assert profiles_of(graded([[50], [70]])) == profiles_of(graded([("absent", 1)])) == []


def test_an_adopted_cut_stays_when_marks_are_corrected_and_says_whom_it_moved():
    marks = [30, 32, 34, 36, 38, 53, 57, 72, 74, 76, 78, 80]
    grading = graded([[mark] for mark in marks])
    assert (grading.cuts.class_cut, grading.would_differ.tolist()) == (55, [6])
    corrected = grade(sheet([[mark] for mark in [*marks[:-1], 100]]), grading.adopting())
    assert corrected.cuts.applied == 55 != corrected.cuts.class_cut
    assert str(headline(corrected)) == "6 pass, 6 fail, 0 incomplete (1 passes short of the pass mark)"
    assert exported(corrected)["note"][6] == "passes short of the pass mark"
    high = graded([[70], [72], [95], [99]])
    assert str(headline(grade(high.table, high.adopting()))).endswith("(2 fail despite reaching the pass mark)")


def test_borderline_is_by_the_total_alone():
    assert borderline_rows(graded([[72], [59.9], [63], [63.1], [57], [20], [60]])).tolist() == [6, 1, 2, 4]
    assert borderline_rows(graded([[72], [59.9], [63]], margin=12)).tolist() == [1, 2, 0]


def test_who_must_resit():
    assert resit_rows(graded([[70], [40], ["absent"], [""], ["deferred"], [900]])).tolist() == [1, 2, 4]


def test_a_result_is_explained_with_its_sum():
    scheme = {"parts": (Part("Homework", (0, 1), 40, 1),), "weights": {2: 60}, "minimums": {2: 50}, "decimals": 0}
    rows = [(7, 2, 52.5, ""), (10, 9, 45, ""), (1, 2, 30, 72), (5, "EX", 52.49, ""), (5, 5, "absent", "")]
    settings = GradeSettings(full_marks={0: 10, 1: 10, 2: 100}, resit=3, gaps={"excused": "rest"}, **scheme)
    found = [explain(grade(sheet(rows), settings), row) for row in range(5)]
    assert [str(each.sentence) for each in found] == [
        "P1 passes: the total of 60% reaches the pass mark of 60%.",
        "P2 fails: the total of 67% reaches the pass mark of 60%, but S3 at 45% falls short of the minimum of 50%.",
        "P3 passes by the resit: 72% reaches the pass mark of 60%, and is recorded as 60%.",
        "P4 fails: the total of 51% falls short of the pass mark of 60%.",
        "P5 has no result yet, as a mark is missing or out of range.",
    ]
    assert found[0].sum == "Homework 70 (7/10) × 40% + S3 52.5 × 60% = 59.5%, rounded to 60%"
    assert found[3].sum.endswith("= 51.49%, rounded to 51%")
    assert (found[0].notes, found[4].notes, found[4].sum) == (["dropped: S2"], ["S3: absent"], "")
    assert explain(graded(FOUR, [500, 400]), 0).sum == "(100 + 100) / 900 = 22.22%"


@pytest.mark.parametrize("lower", [False, True])
def test_the_histogram_has_everybody_on_their_own_side_of_the_pass_mark(lower):
    marks = [1, 2.3, 4, 4.1, 5.7] if lower else [0, 59.9, 60, 77, 100]
    grading = graded([[mark] for mark in marks], pass_mark=4 if lower else 60, lower_is_better=lower)
    passing, failing = totals_chart(grading).series
    assert (passing.y.sum(), failing.y.sum()) == (3, 2)
    assert grading.reaches(passing.x[passing.y > 0], grading.cuts.pass_mark).all()
    assert grading.falls_short(failing.x[failing.y > 0], grading.cuts.pass_mark).all()
