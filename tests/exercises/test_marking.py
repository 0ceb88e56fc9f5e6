"""Marking on tables that were not made to be free of ties."""

import numpy as np
import pytest

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.run import Run
from kmeans_gui.exercises.asking import questions_of
from kmeans_gui.exercises.questions import Assign, Place, read_value
from kmeans_gui.text import InputError

LINE = [2, 4, 10, 12, 3, 20, 30, 11, 25]


def ask(method, points, distance="euclidean", scale="none", **settings):
    data = Dataset.of(points, scale, row_name="ABCDEFGHIJKL".__getitem__).measured_by(distance)
    return questions_of(Run(find_method(method), data, settings))


def working(marks):
    return "\n".join(map(str, marks.working))


def test_a_point_between_two_centres_may_join_either():
    first = ask("kmeans", LINE, k=2, centres=[[2], [4]])[0]
    assert first.mark([0, 1, 1, 1, 0, 1, 1, 1, 1]).right
    other_way = first.mark([0, 1, 1, 1, 1, 1, 1, 1, 1])
    assert other_way.right and "tie" in str(other_way.remark)
    wrong = first.mark([0, 1, 0, 1, 0, 1, 1, 1, 1])
    assert wrong.wrong == {2}
    assert working(wrong) == "C is nearest to 2.\nto 1: |10 − 2| = 8\nto 2: |10 − 4| = 6"


def test_a_typed_centre_must_be_closer_than_a_clicked_one():
    move = ask("kmeans", LINE, k=2, centres=[[2], [4]])[1]
    assert move.mark(np.array([[2.5], [16]]), [False, False]).right
    assert move.mark(np.array([[2.5], [16.4]]), [False, True]).right
    assert move.mark(np.array([[2.5], [19]]), [False, True]).wrong == {1}
    assert "(2 + 3) / 2 = 2.5" in working(move.mark(np.array([[2.4], [16]]), [False, False]))


def test_each_of_two_equal_merges_is_right():
    first, second, *_ = ask("agnes", [0, 1, 5, 6, 20], k=2, linkage="complete")
    assert first.mark(frozenset({0, 1})).right and first.mark(frozenset({2, 3})).right
    assert not first.mark(frozenset({1, 2})).right
    assert "= max(" in working(second.mark(frozenset({0, 3})))


def test_each_of_two_equal_medoids_is_right():
    first = ask("kmedoids", [0, 1, 9, 10], k=2)[0]
    assert [first.mark(frozenset({row})).right for row in range(4)] == [False, True, True, False]
    assert "0 + 1 + 9 + 10 = 20" in working(first.mark(frozenset({0})))


def test_a_neighbour_at_exactly_eps_counts_whatever_the_rounding():
    cores = ask("dbscan", [0.1, 0.4, 0.7, 5], eps=0.3, min_points=3)[0]
    assert cores.mark(frozenset({1})).right
    assert working(cores.mark(frozenset({1, 3}))) == "D is not core: it has only 1 point within 0.3 (D)."


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "cosine"])
@pytest.mark.parametrize(
    ("method", "settings"),
    [("kmeans", {"k": 3}), ("kmedoids", {"k": 3}), ("agnes", {"k": 1}), ("dbscan", {"min_points": 2})],
)
def test_the_runs_own_step_is_right_on_tables_full_of_ties(method, settings, distance):
    for seed in range(6):
        points = np.random.default_rng(seed).integers(1, 6, (10, 2))
        for question in ask(method, points, distance, ("none", "standard")[seed % 2], **settings):
            if isinstance(question, Assign):
                assert question.mark(question.after.tolist()).right
            elif isinstance(question, Place):
                assert question.mark(question.centres.round(question.decimals), [False] * 3).right
            else:
                assert question.is_complete(question.answer) and question.mark(question.answer).right
                costs = getattr(question, "costs", {question.answer: 0})
                assert costs[question.answer] == pytest.approx(min(costs.values()), abs=1e-7)


@pytest.mark.parametrize(("typed", "value"), [("11/4", 2.75), (" 2,5", 2.5), ("-3", -3), ("−3", -3)])
def test_a_value_is_read_as_students_write_it(typed, value):
    assert read_value(typed) == value


@pytest.mark.parametrize("typed", ["1/0", "nan", "x", "1/"])
def test_what_is_no_value_is_named(typed):
    with pytest.raises(InputError, match="not a number"):
        read_value(typed)
