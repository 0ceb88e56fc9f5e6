import numpy as np
import pytest
from scipy.spatial.distance import cdist

from kmeans_gui import cluster, steps
from kmeans_gui.engine.distances import EUCLIDEAN
from kmeans_gui.engine.methods.diana.splinter import divide
from tests.engine.methods.shapes import ORACLE_INPUTS, random_tables
from tests.engine.methods.support import oracle, oracle_points, same_partition


@pytest.mark.parametrize("name", ORACLE_INPUTS)
def test_agrees_with_r(name):
    points, expected = oracle_points(name), oracle(name)["diana"]
    assert divide(EUCLIDEAN.metric(points)).diameters[::-1] == pytest.approx(expected["heights_sorted"], rel=1e-12)
    for k, cut in expected["cuts"].items():
        assert same_partition(cluster(points, int(k), method="diana").labels, cut["labels"])


def test_with_ties_each_split_is_still_of_the_widest_cluster():
    for points in random_tables(8, 60, tied=True):
        diameters = divide(EUCLIDEAN.metric(points)).diameters
        for k in range(1, len(np.unique(points, axis=0)), 4):
            labels = cluster(points, k, method="diana").labels
            widest = max(cdist(points[labels == label], points[labels == label]).max() for label in range(k))
            assert diameters[k - 1] == pytest.approx(widest)


def test_the_splinter_group_grows_row_by_row_and_then_splits():
    run = list(steps([0.0, 1.0, 2.0, 9.0, 11.0], 2, method="diana"))
    assert [str(step.step.action) for step in run] == ["Start", "Start splinter", "Grow splinter", "Split"]
    assert [step.labels.tolist() for step in run[1:]] == [[0, 0, 0, 0, 1], [0, 0, 0, 1, 1], [0, 0, 0, 1, 1]]
    [working] = run[2].step.picture().working
    assert working.rows[3] == ["4", 8, 2, 6]
    assert working.bold == {(3, 3)}
    assert "height 11" in run[3].message


def test_a_height_leaves_no_wider_cluster_in_few_steps():
    points = np.random.default_rng(1).random((1500, 2))
    run = list(steps(points, method="diana", height=0.1))
    labels = run[-1].labels
    assert len(run) < 150 < run[-1].k
    assert 0.09 < max(cdist(points[labels == c], points[labels == c]).max() for c in range(run[-1].k)) <= 0.1
