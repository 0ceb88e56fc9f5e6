import numpy as np
import pytest
from scipy.spatial.distance import cdist

from kmeans_gui.engine.choosing_k.tendency import against_one_cloud
from kmeans_gui.engine.dataset import Dataset
from tests.engine.methods.shapes import generated


def one_factor(rng, rows, columns):
    return rng.normal(size=(rows, columns)) + rng.normal(size=(rows, 1))


CLOUDS = {
    "answers from 1 to 6": lambda rng: np.clip(np.rint(3.5 + one_factor(rng, 400, 8)), 1, 6),
    "yes or no": lambda rng: one_factor(rng, 300, 10) > 0,
    "a slanting box": lambda rng: rng.random((400, 2)) @ [[4, 3], [-0.6, 0.8]],
    "more columns than rows": lambda rng: rng.normal(size=(40, 200)),
    "copies": lambda rng: np.repeat(rng.normal(size=(80, 3)), 6, axis=0),
}


@pytest.mark.parametrize("name", CLOUDS)
def test_tables_without_groups_seldom_pass(name):
    tables = [Dataset.of(CLOUDS[name](np.random.default_rng(seed))) for seed in range(6)]
    assert sum(against_one_cloud(table, 3).has_groups for table in tables) <= 1


def test_kinds_of_people_show_in_yes_or_no_answers():
    rng = np.random.default_rng(0)
    chances = rng.choice([0.1, 0.9], (4, 10))[np.arange(400) % 4]
    assert against_one_cloud(Dataset.of(rng.random(chances.shape) < chances), 4).has_groups


def test_rings_are_told_from_a_cloud():
    assert against_one_cloud(Dataset.of(generated("rings", 600)[0])).has_groups


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "cosine", "gower", "matrix"])
@pytest.mark.parametrize("apart", [0, 8])
def test_it_goes_by_the_distance(distance, apart):
    points = np.random.default_rng(1).normal(size=(120, 4)) + apart * np.eye(4)[np.arange(120) % 3]
    data = Dataset.of(cdist(points, points) if distance == "matrix" else points).measured_by(distance)
    assert against_one_cloud(data, 3).has_groups == bool(apart)


def test_the_share_explained_is_that_of_the_groups():
    groups = np.arange(200) % 2
    points = np.random.default_rng(0).normal(size=200) + 10 * groups
    test = against_one_cloud(Dataset.of(points))
    assert test.k == 2
    assert test.explained == pytest.approx(np.corrcoef(points, groups)[0, 1] ** 2)
    assert 2 / np.pi - 0.05 < test.by_chance < 0.8  # a bell's halves explain 2 / pi, and a box's 0.75
