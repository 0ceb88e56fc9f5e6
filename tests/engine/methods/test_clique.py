from itertools import product

import numpy as np
import pytest

import kmeans_gui
from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.clique import METHOD
from kmeans_gui.engine.methods.clique.describing import minimal_cover
from kmeans_gui.engine.run import final_result
from kmeans_gui.text import InputError
from tests.engine.methods.support import oracle, oracle_points, three_blobs


def cluster(points, **settings):
    return kmeans_gui.cluster(points, method="clique", **settings)


def hidden_in_noise(columns=8):
    """Three clusters in the third and sixth columns only."""
    blobs, truth = three_blobs(900)
    points = np.random.default_rng(1).uniform(0, 25, (900, columns))
    points[:, [2, 5]] = blobs
    return points, truth


def test_it_finds_elkis_subspaces_and_their_rows():
    points, settings = oracle_points("rand300x5"), {"intervals": 6, "threshold": 0.085}
    expected = {}
    for known in oracle("clique_elki_rand300x5"):
        expected.setdefault(", ".join(f"x{column}" for column in known["columns"]), set()).update(known["rows"])
    found = {
        pick["subspace"]: set(np.flatnonzero(cluster(points, **settings, **pick).labels >= 0) + 1)
        for pick in cluster(points, **settings).step.picture().working[-1].picks
    }
    assert found == expected


@pytest.mark.parametrize("columns", [6, 30])
def test_it_finds_the_columns_that_hold_the_clusters(columns):
    points, truth = hidden_in_noise(columns)
    result = cluster(points)
    assert (result.settings["subspace"], result.step.picture().axes) == ("x3, x6", (2, 5))
    assert adjusted_rand(truth, result.labels) > 0.95


def test_the_subspaces_that_hold_clusters_head_the_list():
    generator = np.random.default_rng(0)
    points = generator.uniform(0, 10, (600, 5))
    points[:400, :2] = generator.normal(np.repeat([2, 7], 200)[:, None], 0.3, (400, 2))
    points[400:, 2:4] = generator.normal(8, 0.3, (200, 2))
    assert list(cluster(points).step.picture().working[-1].picks[:2]) == [
        {"subspace": "x1, x2"},
        {"subspace": "x3, x4"},
    ]


def test_picking_a_subspace_shows_the_clusters_listed_for_it():
    points, _ = hidden_in_noise(6)
    clusters, *_, subspaces = cluster(points).step.picture().working
    for row, pick in list(zip(clusters.rows, clusters.picks, strict=True))[:12]:
        picked = cluster(points, **pick)
        assert picked.sizes[row[1] - 1] == row[2]
    assert picked.step.picture().working[-1].picks == subspaces.picks


def test_only_a_shared_face_connects_and_dense_means_more_than_the_threshold():
    points = [[0, 0], [0, 0], [2, 2], [2, 2]]
    assert cluster(points, intervals=2, threshold=0.49, subspace="x1,x2").k == 2
    assert cluster(points, intervals=2, threshold=0.5, subspace="x1,x2").k == 0


def test_a_cluster_is_described_in_the_datas_own_units():
    corner = [[0, 0], [15, 0], [30, 0], [0, 150], [0, 300]]
    result = cluster(corner, intervals=3, threshold=0, subspace="x1, x2", scale="standard")
    assert set(str(result.step.picture().working[0].rows[0][3]).split(" or ")) == {
        "(0 ≤ x1 ≤ 30 and 0 ≤ x2 < 100)",
        "(0 ≤ x1 < 10 and 0 ≤ x2 ≤ 300)",
    }


@pytest.mark.parametrize("seed", range(5))
def test_a_cover_is_exact_and_has_no_region_to_spare(seed):
    places = np.argwhere(np.random.default_rng(seed).random((6, 5, 4)) < 0.75)
    regions = [set(product(*region)) for region in minimal_cover(places)]
    assert set().union(*regions) == set(map(tuple, places.tolist()))
    assert all(region - set().union(*(other for other in regions if other is not region)) for region in regions)


def test_pruning_drops_the_subspaces_that_cover_few_rows():
    points, _ = hidden_in_noise()
    settings = {"intervals": 8, "threshold": 0.05}
    kept, everything = (
        cluster(points, prune=prune, **settings).step.picture().working[-1].picks for prune in (True, False)
    )
    assert {"subspace": "x3, x6"} in kept
    assert len(kept) < len(everything)


def test_a_search_that_would_explode_stops_and_says_so():
    *_, widest, last = kmeans_gui.steps(three_blobs(columns=40)[0], method="clique")
    assert "too many to search" in widest.message
    assert last.k == 3


def test_any_column_can_be_named():
    data = Dataset.of(three_blobs(columns=4)[0], column_names=["a, b", "Same", "same", "#1"])
    settings = {"intervals": 6, "threshold": 0.05}
    picks = final_result(METHOD, data, settings).step.picture().working[-1].picks
    assert len({final_result(METHOD, data, settings | pick).step.picture().axes for pick in picks}) == 15
    with pytest.raises(InputError, match="'height', which is not a column"):
        final_result(METHOD, data, {"subspace": "SAME, height"})
