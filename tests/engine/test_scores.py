import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score, silhouette_samples
from sklearn.metrics.cluster import contingency_matrix

from kmeans_gui.engine.agreement import CrossTable, adjusted_rand
from kmeans_gui.engine.projection import column_shares
from kmeans_gui.engine.silhouettes import silhouettes, silhouettes_of_each


def labelled_blobs(rows, columns, k, seed=0):
    rng = np.random.default_rng(seed)
    labels = rng.integers(k, size=rows).astype(np.int32)
    return rng.normal(size=(k, columns))[labels] * 3 + rng.normal(size=(rows, columns)), labels


@pytest.mark.parametrize(("offset", "unit"), [(0, 1), (1.7e12, 1), (0, 1e-200), (0, 1e140)])
@pytest.mark.parametrize("columns", [1, 40])
def test_silhouettes_of_four_points(offset, unit, columns):
    points = np.tile(offset + unit * np.array([[0.0], [1], [10], [11]]), columns)
    found = silhouettes(points, np.array([0, 0, 1, 1]))
    assert found.values == pytest.approx([0.9048, 0.8947, 0.8947, 0.9048], abs=5e-5)
    assert not found.sampled


@pytest.mark.parametrize("columns", [1, 2, 7, 17, 300])
def test_silhouettes_match_scikit_learn_with_noise_a_lone_row_and_an_empty_cluster(columns):
    points, labels = labelled_blobs(600, columns, 5)
    labels[:30], labels[30] = -1, 7
    found = silhouettes(points, labels)
    expected = silhouette_samples(points[30:], labels[30:])
    assert found.values == pytest.approx(expected[found.rows - 30], abs=1e-7)
    assert found.mean == pytest.approx(expected.mean())
    assert found.by_cluster[2] == pytest.approx(expected[labels[30:] == 2].mean())
    assert np.isnan(found.by_cluster[5])


def test_a_distant_row_costs_the_others_no_accuracy():
    points, labels = labelled_blobs(100, 30, 3)
    found = silhouettes(np.vstack([np.full(30, 1e9), points]), np.array([3, *labels]))
    assert found.values[:-1] == pytest.approx(silhouette_samples(points, labels)[found.rows[:-1] - 1], abs=1e-6)


@pytest.mark.parametrize("labels", [[0, 0, 0], [0, 1, 2], [-1, -1, -1], [0, 0, -1]])
def test_no_silhouette_without_two_clusters_and_a_pair(labels):
    assert silhouettes(np.array([[0.0], [1], [5]]), np.array(labels)) is None


def test_a_sample_says_so_is_close_and_keeps_small_clusters():
    points, labels = labelled_blobs(8000, 2, 4)
    points[:3], labels[:3] = points[:3] + 100, 4
    found, exact = silhouettes(points, labels), silhouette_samples(points, labels)
    assert found.sampled
    assert found.mean == pytest.approx(exact.mean(), abs=0.01)
    assert found.by_cluster[4] == pytest.approx(exact[:3].mean(), abs=0.01)
    assert silhouettes(points, 4 - labels).mean == pytest.approx(found.mean)


def test_labellings_scored_together_get_the_figures_that_they_get_alone():
    points, labels = labelled_blobs(9000, 3, 6)
    labellings = [labels, labels * 0, labels // 2, np.where(labels == 3, -1, labels)]
    together = silhouettes_of_each(points, labellings)
    assert together[1] is None
    for index in (0, 2, 3):
        assert together[index].values == pytest.approx(silhouettes(points, labellings[index]).values, abs=1e-12)


def test_thousands_of_clusters_are_sampled_too():
    labels = np.arange(12_000, dtype=np.int32) // 2
    found = silhouettes((labels * 100.0 + np.arange(12_000) % 2)[:, None], labels)
    assert found.sampled
    assert found.mean == pytest.approx(0.99, abs=0.001)


@pytest.mark.parametrize(("first", "second"), [(1, 1), (1, 5), (4, 6), (400, 300), (10**12, 3)])
def test_agreement_matches_scikit_learn(first, second):
    rng = np.random.default_rng(first)
    a = rng.integers(first, size=500) - 1
    b = np.where(rng.random(500) < 0.7, a % second, rng.integers(second, size=500))
    assert adjusted_rand(a, b) == pytest.approx(adjusted_rand_score(a, b))
    counts, labels = CrossTable.of(a, b).corner(50, 4)
    assert np.array_equal(counts, contingency_matrix(a, b)[:50, np.searchsorted(np.unique(b), labels)])


def test_matching_labels_lie_on_the_diagonal():
    counts, labels = CrossTable.of([0, 0, 1, 1, 1, 2], [9, 9, 4, 4, 9, 7]).corner(5, 5)
    assert labels.tolist() == [9, 4, 7]
    assert counts.tolist() == [[2, 0, 0], [1, 2, 0], [0, 0, 1]]


def test_column_shares_are_shares_of_all_squared_distances():
    points = np.random.default_rng(0).normal(size=(40, 3)) * [1, 5, 0]
    by_column = ((points[:, None] - points) ** 2).sum(axis=(0, 1))
    assert column_shares(points + 1e9) == pytest.approx(by_column / by_column.sum())
    assert column_shares(np.full((3, 2), 0.1)).tolist() == [0, 0]
