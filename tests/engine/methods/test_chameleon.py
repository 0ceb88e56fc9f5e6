from itertools import combinations

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score
from sklearn.neighbors import kneighbors_graph

from kmeans_gui import cluster, steps
from kmeans_gui.engine.methods.chameleon.bisection import bisect
from kmeans_gui.engine.methods.chameleon.graph import Network
from kmeans_gui.engine.methods.chameleon.merging import merge_parts
from tests.engine.methods.shapes import generated, random_tables


def test_the_graph_links_each_point_to_its_nearest():
    for points in random_tables(5, 200):
        network = Network.of(points, 4)
        expected = {frozenset(network.vertex_of[list(pair)]) for pair in np.argwhere(kneighbors_graph(points, 4))}
        assert len(network.ends) == len(expected)
        assert set(map(frozenset, network.ends)) == expected


def lightest_cut(network, vertices, size):
    """Weight and mean weight, by trying every way to part `size` of the vertices from the others."""
    inside = np.isin(network.ends, vertices).all(axis=1)
    cuts = (np.isin(network.ends, side).sum(axis=1) == 1 for side in combinations(vertices, size))
    return min((network.weights[cut & inside].sum(), network.weights[cut & inside].mean()) for cut in cuts)


def test_the_score_comes_from_the_lightest_balanced_cuts():
    network = Network.of(np.random.default_rng(3).random((14, 2)), 6)
    part_of = np.repeat([0, 1], 7)
    _, [[best]] = merge_parts(network, part_of, {"k": 1, "alpha": 2, "part_size": 7})
    (one, one_mean), (other, other_mean) = (lightest_cut(network, np.arange(7) + start, 3) for start in (0, 7))
    between = network.weights[part_of[network.ends].sum(axis=1) == 1]
    assert best.interconnectivity == pytest.approx(between.sum() / ((one + other) / 2))
    assert best.closeness == pytest.approx(between.mean() / ((one_mean + other_mean) / 2))
    assert best.score == pytest.approx(best.interconnectivity * best.closeness**2)


def test_a_bisection_finds_the_neck_of_a_dumbbell():
    generator = np.random.default_rng(4)
    neck = generator.random((40, 2)) * [0.4, 0.1] + [1, 0.45]
    points = np.vstack([generator.random((1000, 2)), neck, generator.random((700, 2)) + np.array([1.4, 0])])
    network = Network.of(points, 10)
    side = bisect(network.graph, 0.25).side[network.vertex_of]
    assert (side[points[:, 0] < 0.9] == side[0]).all()
    assert (side[points[:, 0] > 1.5] != side[0]).all()


@pytest.mark.parametrize(("shape", "k"), [("blobs", 3), ("moons", 2), ("rings", 2)])
@pytest.mark.parametrize(("rows", "noise"), [(200, 0), (3000, 0), (3000, 0.1)])
def test_defaults_find_generated_shapes(shape, k, rows, noise):
    points, truth = generated(shape, rows, noise)
    assert adjusted_rand_score(truth[:rows], cluster(points * 1e3, k, method="chameleon").labels[:rows]) > 0.95


def test_it_cuts_down_to_small_parts_and_then_merges():
    points, _ = generated("moons", 300)
    run = list(steps(points, 2, method="chameleon", part_size=30))
    counts = [len(np.unique(step.labels)) for step in run]
    most = int(np.argmax(counts))
    assert counts == [*range(counts[0], counts[most]), *range(counts[most], 1, -1)]
    assert run[most].sizes.max() <= 30 < np.bincount(run[most - 1].labels).max()


def test_pieces_that_no_edge_joins_merge_by_distance():
    result = cluster([0.0, 1.0, 10.0, 11.0, 50.0, 51.0], 2, method="chameleon", neighbours=1)
    assert result.labels.tolist() == [0, 0, 0, 0, 1, 1]
    assert "No edge joins" in result.message
