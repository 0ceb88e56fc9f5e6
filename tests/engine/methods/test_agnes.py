import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist

from kmeans_gui import cluster, steps
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.run import final_result
from tests.engine.methods.shapes import ORACLE_INPUTS, random_tables
from tests.engine.methods.support import oracle, oracle_points, same_partition

LINKAGES = ["single", "complete", "average", "ward"]
LINE = [0.0, 1.0, 3.0, 7.0, 15.0]


def merge_heights(points, method):
    data = Dataset.of(points)
    final_result(find_method("agnes"), data, {"k": 1, "linkage": method})
    return data.memo(("agnes", method, None), None).tree.heights


@pytest.mark.parametrize("name", ORACLE_INPUTS)
@pytest.mark.parametrize("method", LINKAGES)
def test_agrees_with_r(name, method):
    points, expected = oracle_points(name), oracle(name)["agnes"][method]
    assert merge_heights(points, method) == pytest.approx(expected["heights_sorted"], rel=1e-12)
    for k, cut in expected["cuts"].items():
        assert same_partition(cluster(points, int(k), method="agnes", linkage=method).labels, cut["labels"])


@pytest.mark.parametrize("method", LINKAGES)
def test_agrees_with_scipy(method):
    for points in random_tables(12, 700):
        tree = linkage(points, method)
        assert merge_heights(points, method) == pytest.approx(tree[:, 2], rel=1e-9)
        height = tree[-4:-2, 2].mean()
        labels = cluster(points, method="agnes", linkage=method, height=height).labels
        assert same_partition(labels, fcluster(tree, height, "distance"))


@pytest.mark.parametrize("method", LINKAGES)
@pytest.mark.parametrize("shape", [(2100, 2), (700, 23), (150, 301)])
def test_long_and_wide_tables_agree_with_scipy(method, shape):
    points = np.random.default_rng(shape).normal(size=shape)
    assert merge_heights(points, method) == pytest.approx(linkage(points, method)[:, 2], rel=1e-9)


@pytest.mark.parametrize("method", LINKAGES)
def test_with_ties_every_merge_is_still_of_a_nearest_pair(method):
    def apart(one, other):
        if method == "ward":
            return np.linalg.norm(one.mean(0) - other.mean(0)) * np.sqrt(2 / (1 / len(one) + 1 / len(other)))
        return {"single": np.min, "complete": np.max, "average": np.mean}[method](cdist(one, other))

    for points in random_tables(6, 40, tied=True):
        points, heights = points / 10, merge_heights(points / 10, method)
        for k in range(2, len(np.unique(points, axis=0)), 3):
            labels = cluster(points, k, method="agnes", linkage=method).labels
            groups = [points[labels == label] for label in range(k)]
            least = min(apart(groups[i], groups[j]) for i in range(k) for j in range(i))
            assert heights[len(points) - k] == pytest.approx(least)


def test_each_step_is_one_merge_with_its_table_of_distances():
    run = list(steps(LINE, 2, method="agnes", linkage="complete"))
    assert [step.labels.tolist() for step in run] == [[-2] * 5, [0, 0, -2, -2, -2], [0, 0, 0, -2, -2], [0, 0, 0, 0, 1]]
    assert "at distance 3," in run[2].message
    working, written = run[2].step.picture().working
    assert written.rows[0] == ["d({0, 1}, {3}) = max(3, 2) = 3"]
    assert [str(row[0]) for row in working.rows] == ["0, 1", "3", "7", "15"]
    assert working.rows[0][1:] == [0, 3, 7, 15]
    assert working.bold == {(0, 2), (1, 1)}


def test_the_dendrogram_has_every_merge_and_its_cut_gives_the_same_clusters():
    result = cluster(LINE, 3, method="agnes", linkage="single")
    [chart] = result.step.picture().charts
    assert sorted(set(chart.series[0].y)) == [0, 1, 2, 4, 8]
    assert list(chart.x_names) == ["0", "1", "3", "7", "15"]
    assert chart.cut.level == 3
    again = cluster(LINE, method="agnes", linkage="single", **{chart.cut.setting: chart.cut.level})
    assert again.labels.tolist() == result.labels.tolist()
    assert cluster(LINE, method="agnes", height=0).k == 5
    assert cluster(LINE, method="agnes", linkage="single", height=8).k == 1


def test_a_large_table_has_few_steps_whose_colours_stay():
    points = np.random.default_rng(0).normal(size=(20_000, 2))
    run = list(steps(points, 4, method="agnes", linkage="ward"))
    assert len(run) <= 101
    assert [step.k for step in run[-3:]] == [6, 5, 4]
    before, after = run[-2].labels, run[-1].labels
    assert (before == after)[before < 4].all()
    assert len(run[-1].step.picture().charts[0].series[0].x) < 2000


@pytest.mark.parametrize("settings", [{"method": "agnes", "linkage": "ward"}, {"method": "birch"}, {"method": "cure"}])
def test_a_wild_first_value_does_not_blur_the_others(settings):
    assert same_partition(cluster([1e30, 0, 1, 10, 11], 3, **settings).labels, [0, 1, 1, 2, 2])


def test_only_the_linkages_with_a_matrix_refuse_a_large_table():
    points = np.arange(16_000.0)
    with pytest.raises(ValueError, match="at most 15,000 rows"):
        cluster(points, method="agnes", linkage="average")
    assert cluster(points, method="agnes").k == 2


@pytest.mark.parametrize("name", ORACLE_INPUTS)
def test_genie_agrees_with_genieclust(name):
    for gini, cuts in oracle("genie_genieclust")[name].items():
        for k, expected in cuts.items():
            labels = cluster(oracle_points(name), int(k), method="agnes", linkage="genie", gini=gini).labels
            assert same_partition(labels, list(map(int, expected)))


def test_genie_says_when_a_smallest_cluster_goes_first():
    """Sizes 4, 2 and 1 have a Gini index of (2 + 3 + 1) / (2 * 7)."""
    last = cluster([0, 1, 2.1, 3.3, 10, 10.5, 40], 2, method="agnes", linkage="genie", gini=0.4)
    assert same_partition(last.labels, [0, 0, 0, 0, 1, 1, 1])
    assert "Gini index 0.429" in last.message


def test_genie_never_parts_copies_of_a_row():
    values = np.repeat([0, 1, 5, 9], [200, 2, 1, 1])
    assert cluster(values, 4, method="agnes", linkage="genie").sizes.tolist() == [200, 2, 1, 1]
