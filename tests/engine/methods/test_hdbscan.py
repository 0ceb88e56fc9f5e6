import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree
from scipy.spatial.distance import cdist
from sklearn.cluster import HDBSCAN
from sklearn.metrics import adjusted_rand_score

from kmeans_gui import cluster, steps
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.shared.neighbourhood import shortest_links
from tests.engine.methods.shapes import random_tables
from tests.engine.methods.support import same_partition


def mutual_reachability(points, min_points):
    distances = cdist(points, points)
    core = np.sort(distances)[:, min_points - 1]
    return np.maximum(distances, np.maximum.outer(core, core))


def uneven_groups(seed, columns=2):
    rng = np.random.default_rng(seed)
    groups = [
        rng.normal(rng.uniform(0, 30, columns), rng.uniform(0.3, 2), (rng.integers(60, 200), columns)) for _ in range(5)
    ]
    return np.concatenate([*groups, rng.uniform(-5, 35, (50, columns))])


def by_the_paper(links, rows, born, min_size):
    """The most stability at or below this cluster, the clusters that give it, and those that its parts give."""
    stability, whole, parts = 0.0, rows, []
    while len(rows):
        own = links[np.ix_(rows, rows)]
        level = minimum_spanning_tree(own).max()
        pieces = connected_components(own < level)[1]
        large = [rows[pieces == piece] for piece in np.flatnonzero(np.bincount(pieces) >= min_size)]
        staying = large[0] if len(large) == 1 else rows[:0]
        stability += (len(rows) - len(staying)) * (1 / level - born)
        parts = [by_the_paper(links, part, 1 / level, min_size) for part in large if len(large) > 1]
        rows = staying
    below, found = sum(part[0] for part in parts), [rows for part in parts for rows in part[1]]
    return max(stability, below), [whole] if stability >= below else found, found


@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize("min_points", [1, 6])
def test_the_spanning_tree_is_as_short_as_scipy_s(min_points, tied):
    for points in [*random_tables(8, 600, tied), uneven_groups(0, 20)]:
        least = min(min_points, len(points))
        links = mutual_reachability(points, least)
        pairs, lengths = shortest_links(Dataset.of(points), least)
        assert lengths == pytest.approx(np.sort(minimum_spanning_tree(links + 1).data) - 1, abs=1e-9)
        assert lengths == pytest.approx(links[tuple(pairs.T)])
        joined = np.zeros(links.shape, bool)
        joined[tuple(pairs.T)] = True
        assert connected_components(joined)[0] == 1


@pytest.mark.parametrize("seed", range(3))
def test_follows_the_paper_where_links_tie(seed):
    points = np.unique(np.round(uneven_groups(seed)[::5] * 2), axis=0)
    expected = np.full(len(points), -1)
    for number, rows in enumerate(by_the_paper(mutual_reachability(points, 3), np.arange(len(points)), 0, 5)[2]):
        expected[rows] = number
    labels = cluster(points, method="hdbscan", min_size=5, min_points=3).labels
    assert same_partition(labels, expected)
    assert ((labels == -1) == (expected == -1)).all()


@pytest.mark.parametrize(("keep", "theirs"), [("stable", "eom"), ("finest", "leaf")])
def test_gives_scikit_learn_s_clusters_and_strengths_where_no_links_tie(keep, theirs):
    for seed in range(5):
        points = uneven_groups(seed, 2 + seed)
        peer = HDBSCAN(min_cluster_size=12, min_samples=1, cluster_selection_method=theirs, copy=True).fit(points)
        result = cluster(points, method="hdbscan", min_size=12, min_points=1, keep=keep)
        assert same_partition(result.labels, peer.labels_)
        assert np.nan_to_num(result.columns["probability"]) == pytest.approx(peer.probabilities_)


@pytest.mark.parametrize("seed", range(6))
def test_differs_from_scikit_learn_only_in_rows_whose_links_tie(seed):
    points = uneven_groups(seed, (2, 3, 20)[seed % 3])
    expected = HDBSCAN(min_cluster_size=20, min_samples=7, copy=True).fit_predict(points)
    labels = cluster(points, method="hdbscan", min_size=20, min_points=7).labels
    assert labels.max() == expected.max()
    assert adjusted_rand_score(labels, expected) > 0.98


def test_the_order_of_the_rows_changes_nothing():
    points = np.round(uneven_groups(7))
    order = np.random.default_rng(0).permutation(len(points))
    assert same_partition(
        cluster(points, method="hdbscan").labels[order], cluster(points[order], method="hdbscan").labels
    )


def test_each_step_shows_the_groups_that_dbscan_s_core_points_make_just_below_its_distance():
    points = uneven_groups(1)
    links = mutual_reachability(points, 5)
    splits = list(steps(points, method="hdbscan", min_size=25, min_points=5))[2:-1]
    assert len(splits) >= 3
    for split in splits:
        ends = split.step.picture().shapes[-1]
        one, other = (cdist(end[:1], points).argmin() for end in (ends.start, ends.end))
        pieces = connected_components(links < links[one, other] * (1 - 1e-12))[1]
        assert same_partition(split.labels, np.where(np.bincount(pieces)[pieces] >= 25, pieces, -1))
