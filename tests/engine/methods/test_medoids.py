"""k-medoids and CLARANS."""

from itertools import pairwise

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import kmeans_gui
from kmeans_gui.text import InputError
from tests.engine.methods.support import oracle, oracle_points, same_partition, three_blobs


def medoid_rows(points, result):
    return cdist(result.centres, points).argmin(axis=1).tolist()


def cost_of(distances, medoids):
    return distances[:, medoids].min(axis=1).sum()


def best_swap_cost(distances, medoids):
    others = (
        [*medoids[:slot], row, *medoids[slot + 1 :]] for slot in range(len(medoids)) for row in range(len(distances))
    )
    return min(cost_of(distances, swapped) for swapped in others)


def awkward_points(seed):
    generator = np.random.default_rng(seed)
    points = generator.normal(size=(90, 1 + seed % 4))
    if seed % 2:
        points = np.round(points * 3)  # ties and duplicates
    if seed % 3 == 0:
        points[0] = 1e6
    return points


@pytest.mark.parametrize("name", ["rand200x2", "rand300x5"])
@pytest.mark.parametrize("k", [2, 3, 4, 5])
def test_pam_agrees_with_r_after_build_and_at_the_end(name, k):
    points, expected = oracle_points(name), oracle(name)["pam"][str(k)]
    steps = list(kmeans_gui.steps(points, k, method="kmedoids"))
    for result, prefix in ((steps[k - 1], "build_"), (steps[-1], "")):
        assert {row + 1 for row in medoid_rows(points, result)} == set(expected[f"{prefix}medoids"])
        assert result.step.objective == pytest.approx(expected[f"{prefix}total_deviation"], rel=1e-12)
    assert same_partition(steps[-1].labels, expected["labels"])


@pytest.mark.parametrize("seed", range(8))
def test_each_pam_swap_is_the_best_of_all(seed):
    points, k = awkward_points(seed), 1 + seed
    distances = cdist(points, points)
    start = np.unique(points, axis=0, return_index=True)[1][:k].tolist()
    steps = list(kmeans_gui.steps(points, method="kmedoids", start_rows=start))
    assert medoid_rows(points, steps[0]) == start
    for before, after in pairwise(steps):
        assert after.step.objective == pytest.approx(best_swap_cost(distances, medoid_rows(points, before)), rel=1e-10)


def test_a_swap_sorts_the_rows_into_the_four_cases():
    points = [0, 1, 4, 6, 20, 21, 22]
    swap = list(kmeans_gui.steps(points, method="kmedoids", start_rows=[0, 3]))[1]
    assert swap.centres.ravel().tolist() == [0, 21]
    cases = [row[1:] for row in swap.step.picture().working[1].rows]
    assert cases == [[2, 8], [3, -43], [2, 0], [0, 0], [7, -35]]
    assert "from 48 to 13" in swap.message


@pytest.mark.parametrize("seed", range(8))
def test_clarans_with_endless_patience_ends_where_no_swap_helps(seed):
    points, k = awkward_points(seed), 1 + seed
    distances = cdist(points, points)
    steps = list(kmeans_gui.steps(points, k, method="clarans", searches=1, neighbours=30_000, seed=seed))
    for result in steps:
        assert result.step.objective == pytest.approx(cost_of(distances, medoid_rows(points, result)), rel=1e-12)
    assert all(after.step.objective < before.step.objective for before, after in pairwise(steps[:-1]))
    assert best_swap_cost(distances, medoid_rows(points, steps[-1])) == pytest.approx(
        steps[-1].step.objective, rel=1e-9
    )


def test_clarans_with_more_clusters_than_bits_in_a_word():
    points = np.random.default_rng(0).random((200, 2))
    result = kmeans_gui.cluster(points, 70, method="clarans", searches=1, neighbours=200_000)
    polished = kmeans_gui.cluster(points, method="kmedoids", start_rows=medoid_rows(points, result))
    assert polished.iterations == 0


def test_the_count_of_neighbours_starts_again_after_each_swap():
    points = np.random.default_rng(0).random((500, 2))
    _, *swaps, _ = kmeans_gui.steps(points, 30, method="clarans", searches=1, neighbours=50)
    tries = [result.step.message.fields["tried"] for result in swaps]
    assert max(tries) <= 50 < sum(tries)


@pytest.mark.parametrize(("name", "k"), [("rand200x2", 3), ("rand200x2", 5), ("rand300x5", 3), ("rand300x5", 5)])
@pytest.mark.parametrize("seed", range(3))
def test_clarans_comes_within_two_per_cent_of_pam(name, k, seed):
    cost = kmeans_gui.cluster(oracle_points(name), k, method="clarans", seed=seed).step.objective
    assert cost <= 1.02 * oracle(name)["pam"][str(k)]["total_deviation"]


@pytest.mark.parametrize("seed", range(4))
def test_clarans_keeps_its_best_search_in_the_colours_on_show(seed):
    *_, before, last = kmeans_gui.steps(three_blobs()[0], 3, method="clarans", searches=4, neighbours=60, seed=seed)
    assert np.array_equal(before.labels, last.labels)
    assert last.step.objective == min(row[2] for row in last.step.picture().working[0].rows)


@pytest.mark.parametrize("method", ["kmedoids", "clarans"])
def test_start_rows_are_checked(method):
    with pytest.raises(InputError, match="same point"):
        kmeans_gui.cluster([1, 1, 5], method=method, start_rows=[0, 1])
