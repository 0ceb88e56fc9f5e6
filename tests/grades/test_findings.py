import numpy as np
import pytest

from kmeans_gui.grades.shape import Shape, shape_of
from kmeans_gui.grades.student import marks_to_cross
from tests.grades.support import FOUR, graded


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
