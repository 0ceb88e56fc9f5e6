import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.datasets import make_blobs

import kmeans_gui
from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.text import InputError
from tests.engine.methods.support import oracle, oracle_points, same_partition, three_blobs


def units_of(result):
    return result.step.picture().shapes[1].at


def test_it_agrees_with_kohonen():
    expected = oracle("som_rand200x2")
    settings = {"neighbourhood": "bubble", "radius": 1.2, "final_radius": 1.2, "epochs": 10}
    result = kmeans_gui.cluster(oracle_points("rand200x2"), method="som", start_rows=list(range(9)), **settings)
    assert units_of(result) == pytest.approx(np.array(expected["codes"]), rel=1e-12)
    assert same_partition(result.labels, expected["winner"])


def test_an_epoch_is_the_weighted_mean_of_the_rows():
    points = oracle_points("rand300x5")
    start, trained, _ = kmeans_gui.steps(points, method="som", width=5, height=3, radius=1.3, epochs=1)
    places = np.array([(x, y) for y in range(3) for x in range(5)])
    winners = cdist(points, units_of(start)).argmin(axis=1)
    weights = np.exp(-cdist(places, places[winners], "sqeuclidean") / (2 * 1.3**2))
    assert units_of(trained) == pytest.approx(weights @ points / weights.sum(axis=1, keepdims=True))
    assert trained.step.objective == pytest.approx(cdist(points, units_of(trained)).min(axis=1).mean())


def test_a_tangled_line_of_units_comes_into_order():
    result = kmeans_gui.cluster(np.random.default_rng(0).random(400), method="som", width=12, height=1, start="random")
    assert abs(np.sign(np.diff(units_of(result).ravel())).sum()) == 11


def test_the_mesh_joins_each_unit_to_its_neighbours_on_the_map():
    mesh = kmeans_gui.cluster(three_blobs()[0], method="som", width=4, height=3).step.picture().shapes[0]
    assert len(mesh.start) == 3 * 3 + 4 * 2


@pytest.mark.parametrize(("rows", "columns", "k"), [(12, 2, 3), (400, 8, 6), (6000, 20, 12)])
def test_the_default_map_suits_the_table(rows, columns, k):
    points, truth = make_blobs(rows, columns, centers=k, cluster_std=0.4, random_state=1)
    assert adjusted_rand(truth, kmeans_gui.cluster(points, k, method="som").labels) > 0.95


def test_a_map_that_cannot_hold_the_request_is_refused():
    points = three_blobs()[0]
    with pytest.raises(InputError, match="fewer units"):
        kmeans_gui.cluster(points, 5, method="som", width=2, height=2)
    with pytest.raises(InputError, match="one row for each unit"):
        kmeans_gui.cluster(points, method="som", width=2, height=2, start_rows=[0, 1, 2])
