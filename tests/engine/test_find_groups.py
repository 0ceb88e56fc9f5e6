import pickle

import numpy as np
import polars as pl
import pytest
from scipy.spatial.distance import cdist
from sklearn.metrics import adjusted_rand_score

import kmeans_gui
from kmeans_gui.engine.analysis.find_groups import find_groups
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.progress import Cancelled, Job, running
from tests.engine.methods.shapes import generated

GROUPS = np.arange(150) % 3
BLOBS = np.random.default_rng(0).normal(size=(150, 5)) + 10 * np.eye(5)[GROUPS]


def auto(points, k=None, **options):
    return kmeans_gui.cluster(points, k, method="auto", **options)


@pytest.mark.parametrize("k", [None, 2])
@pytest.mark.parametrize(("shape", "rows"), [("moons", 500), ("rings", 500), ("moons", 25_000)])
def test_curved_groups_are_followed_and_the_settings_give_them_again(shape, rows, k):
    points, truth = generated(shape, rows)
    result = auto(points, k)
    assert adjusted_rand_score(truth, result.labels) > 0.97
    assert f"{result.method.name}" in result.reason
    assert np.array_equal(kmeans_gui.cluster(points, method=result.method.id, **result.settings).labels, result.labels)


def test_round_groups_keep_k_means_and_a_given_k_is_kept():
    assert (auto(BLOBS).method.id, auto(BLOBS).k, auto(BLOBS, 2).k) == ("kmeans", 3, 2)


def test_stretched_groups_that_touch_get_a_mixture():
    groups = np.arange(900) % 3
    points = np.random.default_rng(0).normal(size=(900, 2)) * [8, 1] + np.outer(groups, [0, 4.5])
    result = auto(points, 3)
    assert result.method.id == "gmm"
    assert adjusted_rand_score(groups, result.labels) > 0.9


@pytest.mark.parametrize("distance", ["manhattan", "cosine", "correlation", "gower", "matrix"])
def test_any_distance(distance):
    result = auto(cdist(BLOBS, BLOBS) if distance == "matrix" else BLOBS, distance=distance)
    assert result.data.distance.name == distance
    assert adjusted_rand_score(GROUPS, result.labels) == 1


@pytest.mark.parametrize("k", [None, 4])
def test_a_far_row_gets_its_own_cluster_instead_of_a_group_being_cut(k):
    assert sorted(auto([*BLOBS, [900] * 5], k).sizes) == [1, 50, 50, 50]


def test_a_small_tight_pocket_does_not_take_the_place_of_a_large_group():
    rng, groups = np.random.default_rng(0), np.arange(800) % 2
    points = rng.normal(size=(800, 8)) + 1.3 * groups[:, None]
    pocket = rng.normal(0, 0.01, (25, 8)) + np.array([2, -2, 0, 0, 0, 0, 0, 0])
    assert adjusted_rand_score(groups, auto(np.vstack([points, pocket]), 2).labels[:800]) > 0.8


@pytest.mark.parametrize(
    ("points", "sizes"),
    [
        ([[1, 2]], [1]),
        ([0, 1, 10], [1, 2]),
        ([[3, 3]] * 50, [50]),
        ([1, 5, 9] * 30, [30] * 3),
        (np.repeat(BLOBS, 8, axis=0), [400] * 3),
        (BLOBS * 1e-150, [50] * 3),
        (np.random.default_rng(0).random((300, 3)), [300]),
    ],
)
def test_tiny_tables_copies_and_one_cloud(points, sizes):
    assert sorted(auto(points).sizes) == sizes


def test_rows_that_all_differ_in_one_category_have_no_groups():
    assert auto(pl.DataFrame({"name": [f"n{row}" for row in range(50)]}), distance="gower").k == 1


@pytest.mark.parametrize(
    ("options", "cause"), [({"eps": 1}, "eps"), ({"k": 0}, "at least 1"), ({"k": 151}, "distinct")]
)
def test_bad_settings_are_refused(options, cause):
    with pytest.raises(kmeans_gui.InputError, match=cause):
        auto(BLOBS, **options)


def test_the_reason_survives_pickling():
    assert "The best k is 3" in pickle.loads(pickle.dumps(auto(BLOBS))).reason


def test_it_can_be_cancelled():
    job = Job()
    job.cancelled = True
    with running(job), pytest.raises(Cancelled):
        find_groups(Dataset.of(BLOBS))
