"""On its own sample each method's idea does the work, and its steps show it."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.mixture import GaussianMixture

import kmeans_gui
from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.method_samples import METHOD_SAMPLES, sample_for
from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.methods import METHOD_IDS
from kmeans_gui.engine.picture import Blends, Working, fixed_decimals
from kmeans_gui.text import InputError


def run_of(method, variant=None, rival=None, **changes):
    """The steps on a method's sample, and the sample's true groups. `rival` is run in the method's place."""
    sample = sample_for(Setup(method, {"linkage": variant}))
    table, setup = sample.table(), sample.setup_after("kmeans")
    setup = setup.using(rival, changes) if rival else replace(setup, settings={**setup.settings, **changes})
    run = setup.run(setup.features(table))
    run.reach(None)
    known = table.known_column
    return run, None if known is None else table.columns[known].values().astype(np.int32)


def agreement(run, truth):
    """Of the rows that belong to a group."""
    return adjusted_rand(run.steps[-1].labels()[truth > 0], truth[truth > 0])


def test_every_method_has_a_sample_that_is_short_enough_to_step_through():
    assert {sample.setup.method for sample in METHOD_SAMPLES} == set(METHOD_IDS)
    for sample in METHOD_SAMPLES:
        run, _ = run_of(sample.setup.method, sample.setup.settings.get("linkage"))
        assert 3 <= len(run.steps) <= 40, sample.name
        assert all(step.picture() for step in run.steps)


@pytest.mark.parametrize("method", ["cure", "chameleon", "wavecluster", "gmm"])
def test_it_finds_groups_that_k_means_misses(method):
    assert agreement(*run_of(method)) > 0.7 > agreement(*run_of(method, rival="kmeans", k=2, init="weighted"))


@pytest.mark.parametrize("method", ["optics", "hdbscan"])
def test_no_single_radius_does_as_well(method):
    assert agreement(*run_of(method)) == 1
    for eps in np.geomspace(0.1, 5, 12):
        run, truth = run_of(method, rival="dbscan", eps=eps, min_points=5)
        assert run.steps[-1].labels().min() < 0 or agreement(run, truth) < 1


def test_genie_and_pam_give_a_stray_no_cluster_of_its_own():
    def sizes(run):
        return sorted(np.bincount(run[0].steps[-1].labels()))

    assert sizes(run_of("agnes", "genie")) == sizes(run_of("kmedoids")) == [4, 5]
    assert sizes(run_of("agnes", "genie", rival="agnes", k=2, linkage="single")) == [1, 8]


@pytest.mark.parametrize("method", ["sting", "wavecluster", "clique"])
def test_the_threshold_removes_the_noise_and_small_groups_go_in_a_step_of_their_own(method):
    run, truth = run_of(method)
    assert run.settings["min_rows"] == 1
    assert (run.steps[-1].labels()[truth == 0] < 0).mean() > 0.5
    assert agreement(run, truth) > 0.8
    smaller = np.bincount(run.steps[-1].labels() + 1)[2]
    *_, connected, dropped = run_of(method, min_rows=smaller + 1)[0].steps
    assert (connected.labels().max(), connected.converged) == (1, False)
    assert (dropped.labels().max(), dropped.converged) == (0, True)
    assert "1 smaller group is dropped" in str(dropped.message)


def test_a_merge_draws_what_its_linkage_measures_and_the_tree_grows():
    points = [[0, 0], [1, 0], [5, 0], [7, 0], [30, 0]]
    complete, average = (list(kmeans_gui.steps(points, 1, method="agnes", linkage=n)) for n in ("complete", "average"))
    [farthest], [pairs] = complete[3].step.picture().shapes, average[3].step.picture().shapes
    assert (farthest.start.tolist(), farthest.end.tolist()) == ([[0, 0]], [[7, 0]])
    assert sorted(zip(pairs.start[:, 0], pairs.end[:, 0], strict=True)) == [(0, 5), (0, 7), (1, 5), (1, 7)]
    assert [each.step.picture().charts[0].series[0].y.max(initial=0) for each in complete] == [0, 1, 2, 7, 30]


def test_birchs_entries_are_the_sums_of_their_rows():
    run, _ = run_of("birch")
    step, points = run.steps[len(run.data) - 1], run.data.points
    [table] = step.picture().working
    leaves = [row for row in table.rows if row[0].isdigit()]
    for name, count, sums, squares, _ in leaves:
        own = points[step.labels() == int(name) - 1]
        assert (count, sums) == (len(own), "({:g}, {:g})".format(*own.sum(axis=0)))
        assert squares == pytest.approx((own**2).sum())
    assert sum(row[1] for row in table.rows[len(leaves) :]) == len(points)
    assert any("splits" in str(step.message) for step in run.steps)


def test_birch_with_no_threshold_fills_its_tree_in_one_step():
    points = np.random.default_rng(0).normal(size=(400, 2))
    assert "The threshold rises" in list(kmeans_gui.steps(points, 3, method="birch"))[1].message


def test_cures_last_sizes_are_the_results():
    result = kmeans_gui.cluster(np.random.default_rng(0).normal(size=(500, 2)), 3, method="cure", sample=150)
    assert [row[1] for row in result.step.picture().working[0].rows] == result.sizes.tolist()


def test_a_swap_puts_at_most_one_mark_on_a_row():
    picture = run_of("kmedoids")[0].steps[1].picture()
    marked = np.vstack([shape.at for shape in picture.shapes if hasattr(shape, "at")])
    assert len(np.unique(marked, axis=0)) == len(marked) > 3
    assert picture.marks_changes


def test_a_typed_mixture_takes_the_same_step_as_scikit_learn():
    points = run_of("gmm")[0].data.points
    means, covariances = [[2, 2], [7, 4]], np.array([[[2, 1], [1, 2]], [[1, 0], [0, 3]]])
    given = {"start_weights": "1/4，3/4", "start_covariance": "2,1;1,2; 1,0;0,3"}
    moved = list(kmeans_gui.steps(points, method="gmm", centres=means, max_iter=1, **given))[2]
    start = {"weights_init": [0.25, 0.75], "means_init": means, "precisions_init": np.linalg.inv(covariances)}
    peer = GaussianMixture(2, reg_covar=0, max_iter=1, **start)
    with pytest.warns(match="converge"):
        peer.fit(points)
    blends, ellipses, _ = moved.step.picture().shapes
    assert moved.centres == pytest.approx(peer.means_)
    assert ellipses.spread == pytest.approx(peer.covariances_)
    assert isinstance(blends, Blends)
    assert len(blends.at)


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"start_weights": "1, 2, 3"}, "2 start weights"),
        ({"start_weights": "1, 0"}, "2 start weights"),
        ({"start_weights": "1/0, 1"}, "2 start weights"),
        ({"start_covariance": "wide"}, "2 × 2 matrix"),
        ({"start_covariance": "1, 2; 2, 1"}, "positive definite"),
        ({"start_covariance": "2, 1; 1, 2", "covariance": "diagonal"}, "chosen shape"),
    ],
)
def test_a_mixture_that_cannot_be_is_refused(given, complaint):
    with pytest.raises(InputError, match=complaint):
        kmeans_gui.cluster([[0, 0], [1, 2], [5, 4], [6, 6]], 2, method="gmm", **given)


@pytest.mark.parametrize(
    ("cells", "decimals"),
    [([3.0, 5], 0), ([3.0, 9.5], 1), ([11 / 3, 9.0], 3), ([430.1163, 50.0], 2), ([1 / 3000], 6), ([1e-20], None)],
)
def test_a_table_has_one_number_of_decimals(cells, decimals):
    rows = [["name", cell] for cell in cells]
    assert fixed_decimals(rows) == Working("", ["", ""], rows).decimals == decimals
