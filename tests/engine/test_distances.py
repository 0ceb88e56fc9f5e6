"""Each distance against SciPy and scikit-learn, in every method that takes it."""

import math
from itertools import product

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist, squareform
from sklearn.cluster import DBSCAN, HDBSCAN, OPTICS
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.metrics.pairwise import haversine_distances

from kmeans_gui.engine.dataset import Categories, Dataset
from kmeans_gui.engine.distance_matrix import looks_like_matrix
from kmeans_gui.engine.distances import DISTANCES
from kmeans_gui.engine.methods import METHOD_IDS, find_method
from kmeans_gui.engine.run import Run, final_result
from kmeans_gui.engine.shared.neighbourhood import ordering_of
from kmeans_gui.engine.silhouettes import silhouettes
from kmeans_gui.text import InputError
from tests.engine.methods.support import same_partition
from tests.engine.methods.test_common import check_step

GROUPS = np.arange(90) % 3
TAKEN = [(method, name) for method in METHOD_IDS for name in find_method(method).distances if name != "euclidean"]


def example(name, spread=1.0):
    """Three groups, as values, as a dataset, and as a matrix of distances that another library worked out."""
    rng = np.random.default_rng(5)
    values = np.array([[9, 0, 0, 3, 1], [0, 9, 2, 0, 5], [1, 2, 9, 9, 0]])[GROUPS] + rng.normal(0, spread, (90, 5))
    categories = None
    if name == "great-circle":  # one group lies across the date line
        values = np.array([[-20, 180], [60, 10], [10, -70]])[GROUPS] + rng.normal(0, 3 * spread, (90, 2))
        values[:, 1] = (values[:, 1] + 180) % 360 - 180
        matrix = 6371.0088 * haversine_distances(np.radians(values))
    elif name == "gower":
        words = np.array(["a", "b", "c"])[np.where(rng.random(90) < 0.03, 0, GROUPS)]
        categories = Categories.of(["kind"], [words.tolist()])
        shares = values / np.ptp(values, axis=0)
        matrix = (cdist(shares, shares, "cityblock") + (words[:, None] != words)) / 6
    else:
        matrix = cdist(values, values, {"manhattan": "cityblock", "matrix": "minkowski"}.get(name, name))
        matrix = matrix**1.5 if name == "matrix" else matrix  # which breaks the triangle inequality
    np.fill_diagonal(matrix, 0)
    values = matrix if name == "matrix" else values
    return values, Dataset.of(values, categories=categories).measured_by(name), matrix


def run(method, data, **settings):
    return final_result(find_method(method), data, settings)


@pytest.fixture(params=DISTANCES)
def blurred(request):
    """With groups that overlap, so that another distance would give another answer."""
    return example(request.param, 3.0)[1:]


def test_the_distances_and_silhouettes_are_the_libraries(blurred):
    data, matrix = blurred
    assert data.between(np.arange(90), np.arange(90)) == pytest.approx(matrix, abs=1e-9)
    assert silhouettes(data, GROUPS).mean == pytest.approx(silhouette_score(matrix, GROUPS, metric="precomputed"))


@pytest.mark.parametrize("how", ["single", "complete", "average", "ward"])
def test_agnes_cuts_scipy_s_tree_at_a_height_in_the_distance_s_units(blurred, how):
    data, matrix = blurred
    tree = linkage(squareform(matrix, checks=False), how)
    for height in (tree[-3:-1, 2].mean(), tree[-21:-19, 2].mean()):
        assert same_partition(run("agnes", data, linkage=how, height=height).labels, fcluster(tree, height, "distance"))


def test_the_density_methods_agree_with_scikit_learn(blurred):
    data, matrix = blurred
    eps = 1.01 * np.median(np.sort(matrix)[:, 3])
    expected = DBSCAN(eps, min_samples=4, metric="precomputed").fit_predict(matrix)
    assert run("dbscan", data, eps=eps, min_points=4).labels.tolist() == expected.tolist()
    ours, peer = ordering_of(data, 2), OPTICS(min_samples=2, metric="precomputed").fit(matrix)
    assert ours.rows.tolist() == peer.ordering_.tolist()
    assert ours.reachability == pytest.approx(peer.reachability_[peer.ordering_])
    expected = HDBSCAN(min_cluster_size=5, min_samples=2, metric="precomputed", copy=True).fit_predict(matrix)
    assert same_partition(run("hdbscan", data, min_size=5, min_points=2).labels, expected)


@pytest.mark.parametrize(("method", "settings"), [("kmedoids", {}), ("clarans", {"neighbours": 6000})])
def test_no_swap_of_a_medoid_is_left_that_would_help(blurred, method, settings):
    data, matrix = blurred
    result = run(method, data, k=4, **settings)
    medoids = cdist(result.step.centres, data.points).argmin(axis=1)
    assert result.labels.tolist() == matrix[medoids].argmin(axis=0).tolist()
    assert result.step.objective == pytest.approx(matrix[medoids].min(axis=0).sum())
    costs = [matrix[[*np.delete(medoids, out), new]].min(axis=0).sum() for out, new in product(range(4), range(90))]
    assert min(costs) == pytest.approx(result.step.objective)


def test_diana_s_first_split_is_the_book_s(blurred):
    data, matrix = blurred
    splinter = np.arange(90) == matrix.sum(axis=1).argmax()
    while True:
        gains = matrix[:, ~splinter].sum(axis=1) / ((~splinter).sum() - 1) - matrix[:, splinter].mean(axis=1)
        if gains[~splinter].max() <= 0:
            break
        splinter[np.where(splinter, -np.inf, gains).argmax()] = True
    result = run("diana", data, k=2)
    assert same_partition(result.labels, splinter.astype(int))
    assert result.step.picture().charts[0].series[0].y.max() == pytest.approx(matrix.max())


@pytest.mark.parametrize(("method", "name"), TAKEN)
def test_every_method_finds_clear_groups_and_shows_each_step(method, name):
    values, data, _ = example(name, 0.5)
    steps = Run(find_method(method), data, {"k": 3} if find_method(method).setting("k") else {})
    last = steps.reach(None)
    for position in {1, min(2, last), last // 2 + 1, last - 1, last} - {0}:
        check_step(steps.result(position))
    result = steps.result(last)
    assert adjusted_rand_score(GROUPS, result.labels) > 0.85
    if name not in ("gower", "matrix"):
        assert adjusted_rand_score(result.predict(values), result.labels) > 0.95


@pytest.mark.parametrize(("name", "theirs"), [("cosine",) * 2, ("correlation",) * 2, ("manhattan", "cityblock")])
@pytest.mark.parametrize("rows", [60, 4000])
def test_k_means_ends_with_each_row_at_its_nearest_centre_by_that_distance(name, theirs, rows):
    values = np.random.default_rng(1).normal(0.3, 1, (rows, 4))
    result = run("kmeans", Dataset.of(values).measured_by(name), k=5)
    distances = cdist(values, result.data.in_units(result.step.centres), theirs)
    assert result.labels.tolist() == distances.argmin(axis=1).tolist()
    assert name == "manhattan" or result.sse == pytest.approx(distances.min(axis=1).sum())


def test_medians_are_an_option():
    data = Dataset.of([[0, 0], [1, 5], [8, 1], [50, 50], [51, 52], [70, 51]]).measured_by("manhattan")
    assert run("kmeans", data, k=2, centre="median").step.centres.tolist() == [[1, 1], [51, 51]]


@pytest.mark.parametrize("names", [("lat", "long"), ("经度", "纬度")])
def test_a_centre_across_the_date_line_comes_back_in_degrees(names):
    order = slice(None, None, 1 if names[0] == "lat" else -1)
    data = Dataset.of(np.array([[0, 177], [0, -179]])[:, order], "standard", names).measured_by("great-circle")
    assert data.in_units(run("kmeans", data, k=1).step.centres)[0, order] == pytest.approx([0, 179])
    assert data.apart(0, 1) == pytest.approx(4 * math.radians(6371.0088))


def test_gower_passes_over_a_missing_category_and_needs_no_numbers():
    columns = [["a", "a", "b", "b"], ["x", "", "y", "x"]]
    data = Dataset.of(np.empty((4, 0)), categories=Categories.of(["one", "two"], columns)).measured_by("gower")
    assert data.between(np.array([0]), np.arange(4)).tolist() == [[0, 0, 1, 0.5]]
    for method in ("kmedoids", "clarans", "agnes", "diana"):
        assert same_partition(run(method, data, k=2).labels[:3], [0, 0, 1])
    for method in ("dbscan", "optics", "hdbscan"):
        assert len(run(method, data).labels) == 4


@pytest.mark.parametrize("rows", [12, 700])
def test_the_layout_of_a_matrix_of_a_plane_s_distances_is_exact(rows):
    points = np.random.default_rng(2).normal(size=(rows, 2))
    layout = Dataset.of(cdist(points, points)).measured_by("matrix").points
    assert cdist(layout, layout) == pytest.approx(cdist(points, points), abs=1e-6)


def test_a_matrix_is_known_whole_or_by_one_triangle_and_other_tables_are_not():
    matrix = example("matrix")[2]
    assert all(map(looks_like_matrix, (matrix, np.tril(matrix), np.where(np.triu(matrix), matrix, np.nan))))
    assert not any(map(looks_like_matrix, (matrix + 1, -matrix, matrix[:, 1:], matrix * np.arange(1, 91), 0 * matrix)))


@pytest.mark.parametrize(
    ("values", "name", "cause"),
    [
        ([[0, 1], [2, 0]], "matrix", "both 1 and 2"),
        ([[0, 1, 2], [1, 0, 2]], "matrix", "a column for each row"),
        ([[95, 100], [0, 0]], "great-circle", "can't be degrees"),
        ([[1, 2, 3]], "great-circle", "two columns"),
        ([1, 2], "cosine", "at least two columns"),
        ([1, 2], "taxi", "must be one of"),
    ],
)
def test_what_a_distance_can_t_measure_is_refused(values, name, cause):
    with pytest.raises(InputError, match=cause):
        Dataset.of(values).measured_by(name)


def textbook(public_data, name, columns):
    return np.loadtxt(public_data / "textbook" / name, delimiter=",", skiprows=1, usecols=range(1, columns + 1))


def test_the_eight_points_by_manhattan_distance(public_data):
    data = Dataset.of(textbook(public_data, "eight_points.csv", 2)).measured_by("manhattan")
    steps = Run(find_method("kmeans"), data, {"start_rows": [0, 3, 6]})
    steps.reach(None)
    assert steps.steps[2].centres.tolist() == [[2, 10], [6, 6], [1.5, 3.5]]
    assert steps.steps[3].picture().working[0].rows[7][1:] == [3, 5, 8]
    assert steps.steps[-1].centres == pytest.approx(np.array([[11 / 3, 9], [7, 13 / 3], [1.5, 3.5]]))


def test_the_ten_points_by_pam(public_data):
    data = Dataset.of(textbook(public_data, "ten_points.csv", 2)).measured_by("manhattan")
    steps = Run(find_method("kmedoids"), data, {"start_rows": [1, 7]})
    steps.reach(None)
    assert (steps.steps[0].objective, steps.steps[-1].objective) == (20, 18)


@pytest.mark.parametrize("half", [np.asarray, np.tril])
@pytest.mark.parametrize(
    ("how", "heights"),
    [
        ("single", [0.11, 0.14, 0.15, 0.15, 0.22]),
        ("complete", [0.11, 0.14, 0.22, 0.34, 0.39]),
        ("average", [0.11, 0.14, 0.185, 0.26, 0.28]),
    ],
)
def test_the_six_distances(public_data, half, how, heights):
    data = Dataset.of(half(textbook(public_data, "six_distances.csv", 6))).measured_by("matrix")
    steps = Run(find_method("agnes"), data, {"k": 1, "linkage": how})
    steps.reach(None)
    tables = [step.picture().working[0] for step in steps.steps[1:]]
    assert [table.rows[min(table.bold)[0]][min(table.bold)[1]] for table in tables] == pytest.approx(heights)
