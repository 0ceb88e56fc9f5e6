import math

import numpy as np
import polars as pl
import pytest
from scipy.spatial.distance import cdist
from sklearn.metrics import calinski_harabasz_score, silhouette_score

import kmeans_gui
from kmeans_gui.engine.choosing_k.choose_k import choose_k
from kmeans_gui.engine.dataset import Dataset
from tests.engine.methods.shapes import generated


def choice(points, **options):
    return choose_k(Dataset.of(points), **options)


def around(centres, rows, seed=0):
    centres = np.array(centres, float)
    return centres[np.arange(rows) % len(centres)] + np.random.default_rng(seed).normal(size=(rows, centres.shape[1]))


def scattered_centres(k, columns):
    """Some of the corners of a lattice, shaken, and at least 6 apart."""
    rng = np.random.default_rng(k)
    side = math.ceil((2 * k) ** (1 / columns))
    corners = np.unique(rng.integers(side, size=(50 * k, columns)), axis=0)
    return 8 * rng.permutation(corners)[:k] + rng.uniform(-1, 1, (k, columns))


@pytest.mark.parametrize("name", ["s1", "s3", "a1", "a3", "r15", "d31", "hepta", "dim032", "unbalance"])
def test_finds_the_true_k_of_public_sets(public_data, name):
    table = pl.read_csv(public_data / "benchmarks" / f"{name}.csv", infer_schema_length=None)
    assert kmeans_gui.cluster(table.drop("label").to_numpy(), k="auto").k == table["label"].n_unique()


@pytest.mark.parametrize(
    ("rows", "columns", "k"),
    [(21, 2, 3), (200, 1, 4), (300, 2, 2), (900, 2, 27), (600, 3, 11), (400, 60, 5), (30_000, 2, 14), (4500, 2, 150)],
)
def test_finds_the_true_k_of_generated_sets(rows, columns, k):
    assert choice(around(scattered_centres(k, columns), rows)).k == k


@pytest.mark.parametrize("shape", [(200, 1), (100, 2), (1000, 2), (300, 10), (120, 80), (12_000, 2)])
@pytest.mark.parametrize("cloud", ["uniform", "normal", "whole numbers"])
def test_says_when_there_are_no_clusters(cloud, shape):
    rng = np.random.default_rng(shape)
    found = choice(rng.normal(10, 3, shape).round() if cloud == "whole numbers" else getattr(rng, cloud)(size=shape))
    assert found.k == 1
    assert "no clear clusters" in found.reason


@pytest.mark.parametrize("shape", [(300, 1), (1000, 2), (300, 10)])
def test_a_long_tail_is_not_a_cluster(shape):
    assert choice(np.random.default_rng(shape).exponential(size=shape)).k == 1


def test_near_clusters_are_not_joined_because_others_are_far():
    found = choice(around([(0, 0), (8, 0), (100, 0), (100, 8)], 400))
    assert found.k == 4
    assert found.shortlist[:2] == (4, 2)


def test_a_stray_row_neither_hides_clusters_nor_makes_them():
    assert choice([*around([(0, 0), (9, 0), (0, 9)], 150), (500, 500)]).k == 4
    assert choice([*around([(0, 0)], 150), (500, 500)]).k == 1


@pytest.mark.parametrize("rows", [400, 2000, 30_000])
@pytest.mark.parametrize("shape", ["moons", "rings"])
def test_curved_groups_are_counted_whole_and_a_method_that_follows_them_is_named(shape, rows):
    found = choice(generated(shape, rows)[0])
    assert found.k == 2
    assert "DBSCAN" in found.reason


@pytest.mark.parametrize("seed", range(6))
def test_repeated_rows_are_not_clusters_of_their_own(seed):
    assert choice(np.repeat(around([(0, 0), (8, 0), (0, 8)], 150, seed), 8, axis=0)).k == 3


def test_whole_number_marks_show_their_two_groups():
    assert choice(around([(6,), (14,)], 300).round()).k == 2


def test_figures_match_scikit_learn():
    points = around(scattered_centres(4, 3), 300)
    scores = choice(points + 1e8, up_to=6).scores
    assert [score.k for score in scores] == [1, 2, 3, 4, 5, 6]
    assert scores[0].sse == pytest.approx(points.var(axis=0).sum() * 300)
    for score in scores[1:]:
        assert score.silhouette == pytest.approx(silhouette_score(points, score.labels()))
        assert score.calinski_harabasz == pytest.approx(calinski_harabasz_score(points, score.labels()), 1e-3)
        assert not score.sampled


def test_three_rows_have_a_silhouette_only_for_two_clusters():
    found = choice([0, 1, 10], up_to=8)
    assert [score.k for score in found.scores if not math.isnan(score.silhouette)] == [2]
    assert [score.k for score in found.scores if score.labels] == [1, 2, 3]
    assert found.k == 2


@pytest.mark.parametrize(
    ("points", "k"), [([5], 1), ([1, 2], 1), ([3] * 40, 1), ([1, 5, 9] * 30, 3), ([0, 1] * 6000, 2)]
)
def test_tables_with_few_distinct_points(points, k):
    assert choice(points).k == k


def test_a_fixed_range_that_is_too_short_says_so():
    found = choice(around(scattered_centres(6, 20), 300), up_to=5)
    assert found.k == 5
    assert "a larger one may be better" in found.reason


@pytest.mark.parametrize("cloud", ["correlated", "box"])
def test_one_cloud_gets_one_nine_times_in_ten(cloud):
    found = []
    for seed in range(20):
        rng = np.random.default_rng(seed)
        shape = (round(100 * 20 ** rng.random()), rng.integers(2, 11))
        mixing = rng.normal(size=(shape[1], shape[1]))
        found.append(choice(rng.random(shape) if cloud == "box" else rng.normal(size=shape) @ mixing).k)
    assert found.count(1) >= 18


@pytest.mark.parametrize(("apart", "clarity"), [(0, "none"), (3.5, "weak"), (5.5, "fair"), (12, "clear")])
def test_says_how_clear_the_groups_are(apart, clarity):
    found = choice(around(apart / math.sqrt(2) * np.eye(3), 600))
    assert (found.k, found.clarity) == (3 if apart else 1, clarity)
    assert found.shortlist[0] == found.k
    assert len(set(found.shortlist)) == 3


def test_python_gives_the_shortlist_and_the_reason():
    points = around([(0, 0), (9, 0), (0, 9)], 90) * [1, 1000]
    found = kmeans_gui.choose_k(points, scale="auto")
    assert (found.k, found.shortlist[0], found.clarity) == (3, 3, "clear")
    assert kmeans_gui.cluster(points, "auto", scale="auto").reason == found.reason
    with pytest.raises(kmeans_gui.InputError, match="up_to"):
        kmeans_gui.choose_k(points, up_to=0)


def test_the_distance_decides():
    """Two directions, each at two lengths."""
    points = around([(20, 0), (60, 0), (0, 20), (0, 60)], 200)
    assert kmeans_gui.cluster(points, "auto").k == 4
    assert kmeans_gui.cluster(points, "auto", distance="cosine").k == 2


def test_a_matrix_is_scored_by_its_own_distances():
    points = around(scattered_centres(4, 6), 120)
    matrix = cdist(points, points)
    found = choose_k(Dataset.of(matrix).measured_by("matrix"))
    score = found.scores[3]
    assert found.k == score.k == 4
    assert score.silhouette == pytest.approx(silhouette_score(matrix, score.labels(), metric="precomputed"))
    assert score.calinski_harabasz == pytest.approx(calinski_harabasz_score(points, score.labels()))
    assert kmeans_gui.cluster(matrix, "auto", method="agnes", distance="matrix").k == 4
