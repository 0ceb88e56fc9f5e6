import tracemalloc

import numpy as np
import pytest
from sklearn.cluster import DBSCAN
from sklearn.metrics import adjusted_rand_score

from kmeans_gui import cluster, steps
from kmeans_gui.engine.kernels.kdtree import build_tree
from kmeans_gui.engine.methods.dbscan.growth import grow_clusters
from tests.engine.methods.shapes import GENERATORS, ORACLE_INPUTS, generated, random_tables
from tests.engine.methods.support import oracle, oracle_points, same_partition


@pytest.mark.parametrize("name", ORACLE_INPUTS)
def test_agrees_with_r(name):
    points, expected = oracle_points(name), oracle(name)["dbscan"]
    labels = cluster(points, method="dbscan", eps=expected["eps"], min_points=expected["minPts"]).labels
    assert same_partition(labels, expected["labels"])
    assert ((labels == -1) == (np.array(expected["labels"]) == 0)).all()
    assert grow_clusters(build_tree(points), expected["eps"], expected["minPts"]).core.tolist() == expected["core"]


@pytest.mark.parametrize("tied", [False, True])
def test_gives_scikit_learns_very_labels(tied):
    for points in random_tables(12, 1500, tied):
        for eps, least in (0.1, 1), (0.3, 5), (1.0, 12), (2.0, 40), (5.0, 3):
            expected = DBSCAN(eps=eps, min_samples=least, algorithm="kd_tree").fit_predict(points)
            assert (cluster(points, method="dbscan", eps=eps, min_points=least).labels == expected).all()


@pytest.mark.parametrize(("offset", "wild"), [(0, 0), (1e9, 0), (0, 1e6), (0, 1e140)])
@pytest.mark.parametrize("columns", [16, 45])
def test_a_wide_table_gives_scikit_learns_labels_where_many_distances_equal_eps(columns, offset, wild):
    rng = np.random.default_rng(columns)
    points = 9.0 * rng.integers(3, size=(500, 1)) + (rng.random((500, columns)) < 3 / columns) + offset
    points[0, 0] += wild
    for eps, least in (1, 2), (2, 4), (2, 40), (3, 160), (1e150, 5):
        expected = DBSCAN(eps=eps, min_samples=least, algorithm="kd_tree").fit_predict(points)
        assert (cluster(points, method="dbscan", eps=eps, min_points=least).labels == expected).all()


def test_a_cluster_grows_one_core_point_at_a_time():
    run = list(steps([1.0, 0.0, 2.0, 3.0, 9.0], method="dbscan", eps=1, min_points=3))
    assert [str(step.step.action) for step in run] == [
        "Find core points",
        "Start cluster",
        "Grow cluster",
        "Mark noise",
    ]
    assert [step.labels.tolist() for step in run[1:]] == [[0, 0, 0, -2, -2], [0, 0, 0, 0, -2], [0, 0, 0, 0, -1]]
    assert "Row 3 is a core point too" in run[2].message
    picture = run[-1].step.picture()
    assert sorted(picture.shapes[0].at.ravel()) == [0, 3]
    assert picture.charts[0].series[0].y.tolist() == [7, 2, 2, 1, 1]
    assert (picture.charts[0].cut.setting, picture.charts[0].cut.level) == ("eps", 1)


@pytest.mark.parametrize("method", ["dbscan", "optics"])
@pytest.mark.parametrize("shape", GENERATORS)
@pytest.mark.parametrize(("rows", "noise", "unit"), [(150, 0, 1), (1500, 0, 1e-5), (1500, 0.1, 1e5), (30_000, 0.1, 1)])
def test_defaults_find_generated_shapes(method, shape, rows, noise, unit):
    points, truth = generated(shape, rows, noise)
    assert adjusted_rand_score(truth[:rows], cluster(points * unit, method=method).labels[:rows]) > 0.95


@pytest.mark.parametrize("rows", [1000, 5000])
@pytest.mark.parametrize("draw", ["uniform", "normal"])
def test_defaults_leave_one_cloud_whole(rows, draw):
    points = getattr(np.random.default_rng(6), draw)(size=(rows, 2))
    assert cluster(points, method="dbscan").sizes.max() > 0.9 * rows


@pytest.mark.parametrize(("distinct", "eps"), [(3, 0.5), (100_000, 1e300)])
def test_dense_neighbourhoods_take_no_more_memory(distinct, eps):
    points = np.random.default_rng(7).integers(0, distinct, (100_000, 2)).astype(float)
    cluster(points[:100], method="dbscan", eps=eps)
    tracemalloc.start()
    run = [step.step for step in steps(points, method="dbscan", eps=eps, min_points=5)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50e6
    assert len(run) < 150
    assert run[-1].labels().max() + 1 == (9 if distinct == 3 else 1)


def test_defaults_find_no_specks_around_three_blobs_of_two_million_rows():
    points = np.random.default_rng(0).normal(size=(2_000_001, 2)) + np.tile([[0, 0], [12, 0], [0, 12]], (666_667, 1))
    assert cluster(points, method="dbscan").k == 3
