from itertools import pairwise

import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.mixture import GaussianMixture

import kmeans_gui
from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.text import InputError
from tests.engine.methods.support import oracle, oracle_points, same_partition, three_blobs


def cluster(points, k, **settings):
    return kmeans_gui.cluster(points, k, method="gmm", **settings)


@pytest.mark.parametrize("name", ["rand200x2", "rand300x5"])
@pytest.mark.parametrize(("tolerance", "error"), [(None, 1e-6), (1e-13, 1e-9)])
def test_it_agrees_with_mclust(name, tolerance, error):
    expected = oracle(name)["gmm_full_k3"]
    result = cluster(oracle_points(name), 3, start_labels=expected["start_labels"], tolerance=tolerance)
    assert result.step.objective == pytest.approx(expected["loglik"], rel=error)
    assert (result.labels + 1).tolist() == expected["labels"]
    assert result.centres == pytest.approx(np.array(expected["means"]), abs=0.02)
    assert f"BIC is {-expected['bic_mclust_sign']:,.2f}" in result.message


@pytest.mark.parametrize(
    ("ours", "theirs"), [("full", "full"), ("shared", "tied"), ("diagonal", "diag"), ("spherical", "spherical")]
)
@pytest.mark.filterwarnings("ignore:Best performing initialization")
def test_each_shape_follows_scikit_learn(ours, theirs):
    points, start = make_blobs(700, 11, centers=3, cluster_std=9, random_state=0)
    points = points @ (np.eye(11) + 0.3 * np.random.default_rng(0).normal(size=(11, 11)))

    class FromLabels(GaussianMixture):
        def _initialize_parameters(self, points, *_, **__):
            self._initialize(points, np.eye(3)[start])

    peer = FromLabels(3, covariance_type=theirs, reg_covar=0, tol=0, max_iter=6).fit(points)
    result = cluster(points, 3, covariance=ours, start_labels=start, tolerance=0, max_iter=6)
    assert (result.iterations, result.converged) == (6, False)
    assert result.centres == pytest.approx(peer.means_, rel=1e-9)
    assert result.step.objective == pytest.approx(peer.score(points) * len(points), rel=1e-12)
    assert f"BIC {peer.bic(points):,.1f}".removesuffix(".0") in result.message
    shown = np.array([row[1:] for row in result.step.picture().working[0].rows])
    assert shown == pytest.approx(peer.predict_proba(points[: len(shown)]), abs=1e-4)


def test_the_ellipse_is_the_covariance():
    points = np.random.default_rng(0).normal(size=(300, 2)) @ [[3, 1], [0, 500]]
    assert cluster(points, 1).step.picture().shapes[1].spread[0] == pytest.approx(np.cov(points.T, bias=True))


@pytest.mark.parametrize("seed", range(6))
def test_the_likelihood_never_falls_even_where_components_would_collapse(seed):
    points = np.random.default_rng(seed).normal(size=(30, 2))
    points[:8] = 5
    points = np.column_stack([points, points.sum(axis=1)])
    steps = kmeans_gui.steps(points, 5, method="gmm", start="random", seed=seed)
    likelihoods = [result.step.objective for result in steps if result.step.objective is not None]
    assert np.isfinite(likelihoods).all()
    assert all(after >= before - 1e-3 for before, after in pairwise(likelihoods))


def test_a_collapse_is_prevented_and_reported():
    points = np.vstack([np.random.default_rng(0).normal(size=(50, 2)), [[30, 30]] * 3])
    result = cluster(points, 2)
    assert sorted(result.sizes) == [3, 50]
    assert "1 component was kept from collapsing" in result.message


def test_it_finds_stretched_clusters_that_kmeans_cuts_across():
    points, truth = make_blobs(900, random_state=170)
    points = points @ [[0.6, -0.6], [-0.4, 0.8]]
    assert (
        adjusted_rand(truth, cluster(points, 3).labels)
        > 0.98
        > adjusted_rand(truth, kmeans_gui.cluster(points, 3).labels)
    )


@pytest.mark.parametrize("scale", [1, 10])
def test_the_default_start_finds_small_clusters_beside_a_large_one(scale):
    sizes, centres = [600 * scale, 40 * scale, 40 * scale], [(0, 0), (9, 2), (9, -2)]
    points, truth = make_blobs(sizes, centers=centres, cluster_std=[2, 0.4, 0.4], random_state=0)
    assert adjusted_rand(truth, cluster(points, 3).labels) > 0.95


@pytest.mark.parametrize("k", [1, 2, 4, 9])
@pytest.mark.parametrize("rounded", [False, True])
def test_bic_finds_the_number_of_components(k, rounded):
    points, _ = make_blobs(120 * k, centers=[(12 * (i % 3), 12 * (i // 3)) for i in range(k)], random_state=k)
    assert cluster(points.round() if rounded else points, "auto").k == k


@pytest.mark.parametrize("copies", [2, 8])
def test_bic_gives_no_component_to_the_copies_of_a_row(copies):
    assert kmeans_gui.cluster(np.tile(three_blobs()[0], (copies, 1)), "auto", method="gmm").k == 3


def test_bic_can_be_plotted_and_picked_from():
    points, truth = three_blobs()
    result = cluster(points, 2, show_bic=True)
    picture = result.step.picture()
    line = picture.charts[0].series[0]
    assert (result.k, line.x[line.y.argmin()]) == (2, 3)
    assert same_partition(kmeans_gui.cluster(points, method="gmm", **picture.working[0].picks[2]).labels, truth)


@pytest.mark.parametrize(
    ("labels", "cause"), [([0, 1], "4 whole numbers"), ("0,1,0,1", "4 whole numbers"), ([0, 1, 2, 2], "3 groups")]
)
def test_bad_start_labels_are_refused(labels, cause):
    with pytest.raises(InputError, match=cause):
        cluster([0, 1, 10, 11], 2, start_labels=labels)


@pytest.mark.parametrize("seed", range(4))
def test_one_crowd_is_shared_out_and_not_left_to_one_component(seed):
    marks = np.random.default_rng(seed).normal(60, 15, (10_000, 1)).round()
    sizes = np.bincount(kmeans_gui.cluster(marks, method="gmm", k=6).labels, minlength=6)
    assert sizes.min() > 0
    assert sizes.max() < len(marks) / 2


@pytest.mark.parametrize("covariance", ["full", "shared", "diagonal", "spherical"])
@pytest.mark.parametrize("far", [(9999999, 5), (-1e12, 1e12), (1e60, 5)])
def test_one_far_row_takes_a_component_and_blurs_no_other(far, covariance):
    points = np.vstack(
        [np.random.default_rng(0).normal(size=(300, 2)) + np.tile([[0, 0], [9, 0], [0, 9]], (100, 1)), far]
    )
    assert sorted(cluster(points, 4, covariance=covariance).sizes) == [1, 100, 100, 100]
    assert np.isfinite(cluster(points, 1, covariance=covariance).step.objective)
