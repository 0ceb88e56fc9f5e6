import pickle

import numpy as np
import polars as pl
import pytest

import kmeans_gui
from kmeans_gui.engine.methods import METHOD_IDS, find_method

CENTRES = np.array([[0.0, 0], [30, 3000], [60, 0]])


def blobs(seed, each=60):
    return np.repeat(CENTRES, each, axis=0) + np.random.default_rng(seed).normal(size=(3 * each, 2)) * [1, 100]


@pytest.mark.parametrize("method", METHOD_IDS)
def test_a_pickled_result_gives_its_own_rows_their_clusters(method):
    points = blobs(0)
    result = kmeans_gui.cluster(points, 3 if find_method(method).setting("k") else None, method=method, scale="range")
    again = pickle.loads(pickle.dumps(result))
    np.testing.assert_array_equal(again.labels, result.labels)
    np.testing.assert_array_equal(again.centres, result.centres)
    assert (again.sse, again.message, again.settings) == (result.sse, result.message, result.settings)
    np.testing.assert_array_equal(again.predict(points), result.labels)
    assert len(pickle.dumps(result.model)) < 4 * points.nbytes + 2000


def test_new_rows_are_scaled_as_the_old_were():
    result = kmeans_gui.cluster([[0, 0], [0, 10], [1, 1000], [1, 1010]], 2, scale="range")
    assert result.predict([[1, 300], [0, 700]]).tolist() == [1, 0]


def test_a_frames_columns_are_found_by_name():
    result = kmeans_gui.cluster(pl.DataFrame({"a": [0, 1, 10, 11], "b": [10, 11, 0, 1]}), 2)
    new = pl.DataFrame({"note": ["x", "y"], "b": [0, 10], "a": [10, 0]})
    assert result.predict(new).tolist() == result.labels[[2, 0]].tolist()
    with pytest.raises(kmeans_gui.InputError, match="lack the column a"):
        result.predict(new.drop("a"))
    with pytest.raises(kmeans_gui.InputError, match="3 columns"):
        result.predict([[1, 2, 3]])


def test_categories_decide_for_new_rows_and_an_unknown_one_counts_for_nothing():
    result = kmeans_gui.cluster([["a", 0], ["a", 1], ["b", 2], ["b", 3]], 2, method="kprototypes", gamma=100)
    assert result.predict([["a", 3], ["b", 0], ["c", 3]]).tolist() == result.labels[[0, 2, 2]].tolist()


def test_dbscan_tells_core_from_border_and_a_far_row_is_noise():
    result = kmeans_gui.cluster([0, 1, 2, 9], method="dbscan", eps=1.1, min_points=3)
    assert result.columns["point_kind"].tolist() == ["border", "core", "border", "noise"]
    assert result.predict([1.9, 2.5]).tolist() == [0, -1]


def test_a_mixtures_probabilities_are_those_of_its_densities():
    values = np.random.default_rng(1).normal(np.repeat([0, 3], 300))
    columns = kmeans_gui.cluster(values, 2, method="gmm", tolerance=1e-12).columns
    shares = np.column_stack([columns["probability_1"], columns["probability_2"]])
    means = shares.T @ values / shares.sum(axis=0)
    squares = (values[:, None] - means) ** 2
    variances = (shares * squares).sum(axis=0) / shares.sum(axis=0)
    densities = shares.mean(axis=0) * np.exp(-squares / variances / 2) / np.sqrt(variances)
    np.testing.assert_allclose(shares, densities / densities.sum(axis=1, keepdims=True), atol=1e-4)
    np.testing.assert_array_equal(columns["probability"], shares.max(axis=1))
