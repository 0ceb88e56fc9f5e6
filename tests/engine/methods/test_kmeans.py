import json
from pathlib import Path

import numpy as np
import pytest
from sklearn.cluster import KMeans

from kmeans_gui import InputError, cluster, steps
from kmeans_gui.engine.arrays import UNASSIGNED
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.kmeans import METHOD
from kmeans_gui.engine.resolve import resolve
from tests.engine.kmeans_support import STUDENTS, benchmark_points

ORACLES = Path(__file__).parents[2] / "fixtures" / "oracles"


def cloud(rows=400, columns=3):
    return np.random.default_rng(0).normal(size=(rows, columns))


def test_the_four_students_take_three_iterations_from_the_first_two():
    run = list(steps(STUDENTS, start_rows=[0, 1]))
    assert [str(each.step.action) for each in run] == [
        "Choose centres",
        *["Assign points", "Move centres"] * 2,
        "Assign points",
    ]
    assert [each.labels.tolist() for each in run] == [[UNASSIGNED] * 4, *[[0, 1, 1, 1]] * 2, *[[0, 0, 1, 1]] * 3]
    np.testing.assert_allclose(run[2].centres, [[100, 100], [366.67, 266.67]], atol=0.01)
    assert "1 point changed cluster" in run[3].message
    assert "converged after 3 iterations" in run[-1].message
    assert [each.converged for each in run] == [False] * 5 + [True]
    assert (run[-1].iterations, run[-1].sse, run[-1].centres.tolist()) == (3, 15000, [[150, 100], [450, 350]])


def test_the_four_students_take_two_iterations_from_the_weighted_start():
    result = cluster(STUDENTS)
    assert (result.iterations, result.sse, result.sizes.tolist()) == (2, 15000, [2, 2])


def test_two_of_the_six_starts_take_three_iterations():
    pairs = [[a, b] for a in range(4) for b in range(a)]
    assert sorted(cluster(STUDENTS, start_rows=pair).iterations for pair in pairs) == [2, 2, 2, 2, 3, 3]


def test_the_working_is_what_a_student_gets_by_hand():
    data = Dataset.of(STUDENTS, row_name="ABCD".__getitem__)
    weights, first, means, last = (step.picture().working[0] for step in METHOD.steps(data, resolve(METHOD, data, {})))

    def figures(table):
        return [[round(value, 2) for value in row[1:]] for row in table.rows]

    assert [row[0] for row in weights.rows] == list("ABCD")
    assert [row[:2] for row in figures(weights)] == [[41.67, 44.44], [83.33, 44.44], [166.67, 133.33], [208.33, 177.78]]
    assert weights.bold == {(0, 3), (3, 3)}
    assert figures(first) == [[0, 500], [100, 424.26], [360.56, 141.42], [500, 0]]
    assert first.bold == {(0, 1), (1, 1), (2, 2), (3, 2)}
    assert figures(means) == [[2, 150, 100], [2, 450, 350]]
    assert figures(last) == [[50, 430.12], [50, 353.55], [320.16, 70.71], [460.98, 70.71]]


def test_the_working_of_a_large_scaled_table_says_what_it_shows():
    start, assigned, moved, *_ = steps(cloud(1000) * 50 + 7, 3, scale="standard")
    assert "after scaling" in str(start.step.picture().working[0].title)
    distances = assigned.step.picture().working[0]
    assert str(distances.title) == "Scaled distance to each centre (the first 200 of 1,000 rows)"
    assert [row[2:] for row in moved.step.picture().working[0].rows] == moved.centres.tolist()


@pytest.mark.parametrize("name", ["rand200x2", "rand300x5"])
def test_agrees_with_r(name):
    points = np.loadtxt(ORACLES / "inputs" / f"{name}.csv", delimiter=",", skiprows=1)
    for expected in json.loads((ORACLES / f"{name}.json").read_text())["kmeans_lloyd"].values():
        result = cluster(points, init=expected["start_centres"])
        assert (result.labels + 1).tolist() == expected["labels"]
        assert result.iterations == expected["iter"]
        assert result.sse == pytest.approx(expected["tot_withinss"], rel=1e-12)
        np.testing.assert_allclose(result.centres, expected["centres"], rtol=1e-11)


@pytest.mark.parametrize("max_iter", [1, 4, 1000])
@pytest.mark.parametrize("shape", [(6000, 2), (2000, 12)])
def test_agrees_with_scikit_learn_also_at_the_limit(shape, max_iter):
    points = cloud(*shape)
    expected = KMeans(7, init=points[:7], n_init=1, tol=0, max_iter=max_iter).fit(points)
    result = cluster(points, init=points[:7], max_iter=max_iter)
    assert (result.iterations, result.converged) == (expected.n_iter_, max_iter == 1000)
    assert ("without converging" in result.message) == (max_iter < 1000)
    np.testing.assert_array_equal(result.labels, expected.labels_)
    assert result.sse == pytest.approx(expected.inertia_)


@pytest.mark.parametrize(
    ("name", "k", "iterations", "sse"),
    [
        ("iris", 3, 5, 78.85144),
        ("wine", 3, 8, 2633555),
        ("s1", 15, 16, 1.351390e13),
        ("s3", 15, 27, 1.883449e13),
        ("a1", 20, 60, 1.473244e10),
        ("a3", 50, 16, 3.101149e10),
        ("unbalance", 8, 3, 2.144921e11),
        ("d31", 31, 8, 3783.927),
    ],
)
def test_the_weighted_start_on_public_sets(public_data, name, k, iterations, sse):
    result = cluster(benchmark_points(public_data, name), k, init="weighted")
    assert (result.iterations, result.sse) == (iterations, pytest.approx(sse, rel=1e-6))


def test_the_weighted_start_on_a_real_class(public_data):
    lines = (public_data / "grades" / "student-mat.csv").read_text().replace('"', "").replace(";", ",").splitlines()
    result = cluster([line.split(",")[-3:] for line in lines[1:]])
    assert (result.iterations, round(result.sse, 4), result.sizes.tolist()) == (4, 7566.2267, [189, 206])


@pytest.mark.parametrize(
    "settings",
    [{}, {"init": "random", "seed": 3}, {"init": "kmeans++"}, {"max_iter": 3}, {"refine": True}, {"scale": "range"}],
)
@pytest.mark.parametrize("shape", [(400, 3), (60_000, 2)])
def test_stepping_ends_where_running_does_and_sse_never_rises(shape, settings):
    points, sse = cloud(*shape), []
    settings = {"max_iter": 25, **settings}
    for last in steps(points, 6, **settings):
        if last.iterations:
            offsets = last.data.points - last.scaled_centres[last.labels]
            assert last.step.objective == pytest.approx((offsets**2).sum(), rel=1e-9)
            sse.append(last.step.objective)
    result = cluster(points, 6, **settings)
    assert (last.iterations, last.sse, last.message) == (result.iterations, result.sse, result.message)
    np.testing.assert_array_equal(last.labels, result.labels)
    np.testing.assert_array_equal(last.centres, result.centres)
    assert (np.diff(sse) <= 1e-9 * sse[-1]).all()


@pytest.mark.parametrize("start", [{}, {"init": "random"}, {"init": "kmeans++"}, {"init": [0, 1, 2]}])
def test_too_few_distinct_points_are_refused(start):
    with pytest.raises(InputError, match="only 2 distinct points"):
        cluster([1, 1, 1, 5, 5], 3, **start)


def test_values_whose_squares_vanish_are_refused_unless_scaled():
    points = np.array([0, 1, 10, 11]) * 1e-200
    with pytest.raises(InputError, match="too small"):
        cluster(points)
    assert cluster(points, scale="range").labels.tolist() == [0, 0, 1, 1]


def test_a_large_offset_loses_nothing():
    result = cluster(1.7e12 + np.array([0, 1, 10, 11]))
    assert (result.labels.tolist(), result.sse) == ([0, 0, 1, 1], 1)


def test_equal_points_are_their_own_mean():
    assert cluster([0.1] * 3 + [0.7] * 7).sse == 0


def test_an_emptied_cluster_takes_the_farthest_point_and_says_so():
    run = list(steps([0, 1, 10, 11], init=[0, 1, 100]))
    assert run[1].sizes.tolist() == [1, 3, 0]
    assert "Cluster 3 had emptied, and took the point farthest from its centre (4)" in run[2].message
    assert run[2].labels.tolist() == [0, 1, 1, 2]
    assert (run[-1].sizes.min(), run[-1].sse) == (1, 0.5)


def test_no_cluster_is_empty_at_the_limit():
    assert cluster([0, 1, 10, 11], init=[0, 1, 100], max_iter=1).labels.tolist() == [0, 1, 1, 2]


def test_a_tie_goes_to_the_lower_number():
    _, assigned, *_ = steps([0, 1, 2], init=[2, 0])
    assert assigned.labels.tolist() == [1, 0, 0]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"init": "manual"}, "needs a row or a centre"),
        ({"start_rows": []}, "no rows"),
        ({"start_rows": [0, 4]}, "row 4 is not among the 4"),
        ({"start_rows": [0, -1]}, "not among"),
        ({"start_rows": np.array(3)}, "must be a list"),
        ({"start_rows": [1, 1]}, "same point"),
        ({"start_rows": [0.5, 1]}, "whole numbers"),
        ({"start_rows": [0, 1], "k": 3}, "2 rows, but k is 3"),
        ({"init": [[0, 0], [1, 1]], "k": 3}, "2 centres, but k is 3"),
        ({"init": [[0, 0, 0], [1, 1, 1]]}, "3 columns"),
        ({"init": [[0, 0], [1, np.nan]]}, "start centres.*NaN"),
        ({"centres": [[0, 0], [1]]}, "start centres"),
    ],
)
def test_a_bad_start_is_refused(settings, cause):
    with pytest.raises(InputError, match=cause):
        cluster(STUDENTS, **settings)


def test_a_run_goes_on_from_dragged_centres():
    data = Dataset.of(STUDENTS)
    settings = resolve(METHOD, data, {})
    end = METHOD.last_step(data, settings)
    dragged = np.array([[100.0, 100], [210, 100]])
    drag, assigned, *_, last = METHOD.move_centres(data, settings, end, dragged)
    np.testing.assert_array_equal(drag.centres, dragged)
    assert (drag.labels().tolist(), drag.converged, drag.objective) == ([0, 0, 1, 1], False, 260_200)
    assert (assigned.labels().tolist(), assigned.iteration) == ([0, 1, 1, 1], 3)
    assert "1 point changed" in str(assigned.message)
    assert (last.converged, last.objective) == (True, 15000)
