"""What is said about clusters, against SciPy and scikit-learn, and the verdict on data whose truth is known."""

import numpy as np
import polars as pl
import pytest
from scipy import stats
from scipy.spatial.distance import cdist
from sklearn import metrics
from sklearn.cluster import AgglomerativeClustering
from sklearn.datasets import make_circles

from kmeans_gui import cluster, describe
from kmeans_gui.engine.analysis.differences import Anova, Contingency
from kmeans_gui.engine.methods import METHOD_IDS, find_method


def groups(rows=150, columns=4, apart=9.0):
    return np.random.default_rng(3).normal(size=(rows, columns)) + apart * np.eye(3, columns)[np.arange(rows) % 3]


@pytest.mark.parametrize("offset", [0, 1e9])
def test_anova_agrees_with_scipy_past_gaps_noise_and_an_empty_cluster(offset):
    random = np.random.default_rng(0)
    labels = random.choice([-1, 0, 1, 3], 200).astype(np.int32)
    values = random.normal(size=(200, 3)) + 0.2 * labels[:, None] + offset
    values[random.random(values.shape) < 0.1] = np.nan
    anova = Anova.of(values, labels, 4)
    for at, column in enumerate((values - offset).T):
        parts = [column[(labels == label) & ~np.isnan(column)] for label in (0, 1, 3)]
        whole = np.concatenate(parts)
        assert (anova.f[at], anova.p[at]) == pytest.approx(tuple(stats.f_oneway(*parts)), rel=1e-4)
        fitted = np.repeat([part.mean() for part in parts], list(map(len, parts)))
        assert anova.eta_squared[at] == pytest.approx(metrics.r2_score(whole, fitted), rel=1e-5)
        assert anova.sds[[0, 1, 3], at] == pytest.approx([stats.tstd(part) for part in parts])
        assert anova.overall_sd[at] == pytest.approx(stats.tstd(whole))


def test_a_constant_column_has_no_f_and_one_that_is_constant_within_clusters_an_endless_one():
    anova = Anova.of(np.array([[0.1, 1], [0.1, 1], [0.1, 1], [0.1, 2], [0.1, 2]]), np.int32([0, 0, 0, 1, 1]), 2)
    np.testing.assert_array_equal([anova.f, anova.eta_squared], [[np.nan, np.inf], [np.nan, 1]])
    assert anova.ranking.tolist() == [1, 0]


@pytest.mark.parametrize(("k", "levels"), [(2, 2), (3, 5)])
def test_chi_square_agrees_with_scipy(k, levels):
    random = np.random.default_rng(1)
    labels, codes = random.integers(-1, k, 300), random.integers(-1, levels, 300)
    known = (labels >= 0) & (codes >= 0)
    counts = stats.contingency.crosstab(labels[known], codes[known]).count
    expected, test = stats.chi2_contingency(counts, correction=False), Contingency.of(codes, levels + 1, labels, k)
    assert (test.chi_square, test.p, test.degrees) == pytest.approx(expected[:3])
    assert test.cramers_v == pytest.approx(stats.contingency.association(counts))


@pytest.mark.parametrize(
    ("distance", "name"), [("euclidean",) * 2, ("manhattan", "cityblock"), ("cosine",) * 2, ("correlation",) * 2]
)
def test_silhouettes_centres_and_typical_rows_follow_the_distance(distance, name):
    points = groups(apart=4)
    result = cluster(points, 3, method="kmedoids", distance=distance)
    found, medoids = describe(result), result.data.in_units(result.scaled_centres)
    assert found.silhouettes.mean == pytest.approx(metrics.silhouette_score(points, result.labels, metric=name))
    assert found.centre_distances() == pytest.approx(cdist(medoids, medoids, name), abs=1e-9)
    assert [rows[0] for rows in found.typical_rows] == cdist(medoids, points, name).argmin(axis=1).tolist()


def test_the_variance_explained_is_the_same_from_points_and_from_their_distances():
    points = groups(apart=4)
    result = cluster(points, 3, method="agnes", linkage="average")
    ratio = metrics.calinski_harabasz_score(points, result.labels) * 2 / (len(points) - 3)
    of_matrix = describe(cluster(cdist(points, points), 3, method="agnes", distance="matrix"))
    assert [describe(result).explained, of_matrix.explained] == pytest.approx([ratio / (1 + ratio)] * 2)
    assert str(of_matrix.sentences[0]) == f"around {of_matrix.typical_rows[0][0] + 1}"


def test_stability_is_the_mean_jaccard_of_scikit_learns_clusters_of_the_same_samples():
    points = groups(60, apart=2)
    result = cluster(points, 3, method="agnes")
    scores = []
    for seed in range(100):
        rows = np.unique(np.random.default_rng(seed).integers(60, size=60))
        again, own = AgglomerativeClustering(3).fit_predict(points[rows]), result.labels[rows]
        sets = [[set(rows[labels == label]) for label in range(3)] for labels in (own, again)]
        scores.append([max(len(a & b) / len(a | b) for b in sets[1]) for a in sets[0]])
    assert describe(result).verdict.stability.jaccard == pytest.approx(np.mean(scores, axis=0))


def test_sentences_name_what_sets_each_cluster_apart_and_differ():
    random = np.random.default_rng(0)
    places = np.repeat([[0, 0], [9, -9], [-9, 9]], 30, axis=0) + random.normal(size=(90, 2))
    found = describe(result := cluster(places, 3))
    words = [str(found.sentences[result.labels[row]]) for row in (0, 30, 60)]
    assert words == ["near the average", "high x1, low x2", "low x1, high x2"]
    steps = describe(cluster(np.repeat([-20, -10, 10, 20], 5) + random.random(20), 4))
    assert sorted(map(str, steps.sentences)) == ["high x1", "low x1", "very high x1", "very low x1"]


def test_typical_rows_count_those_that_were_left_out():
    points = np.array([[np.nan], [0], [1], [2], [10], [11], [12]])
    assert sorted(rows[0] for rows in describe(cluster(points, 2, missing="leave-out")).typical_rows) == [2, 5]


def test_longitudes_have_a_mean_across_the_date_line():
    places = [[10, 179], [10, -179], [-40, 170], [-40, 172]]
    assert sorted(describe(cluster(places, 2, distance="great-circle")).anova.means[:, 1]) == pytest.approx([171, 180])


@pytest.mark.parametrize("method", METHOD_IDS)
def test_plain_groups_are_real_by_every_method(method):
    result = cluster(groups(columns=3), 3 if find_method(method).setting("k") else None, method=method)
    assert describe(result).verdict.kind == "real"


@pytest.mark.parametrize(
    "settings",
    [
        {"method": "dbscan", "eps": 0.5, "min_points": 30},
        {"method": "hdbscan", "min_size": 3000, "min_points": 10},
        {"method": "agnes", "height": 300},
        {"start_rows": [19_997, 19_998, 19_999]},
    ],
    ids=str,
)
def test_and_with_settings_that_were_given_for_all_the_rows_of_a_large_table(settings):
    result = cluster(groups(20_000, 2), **settings)
    verdict = describe(result).verdict
    assert (result.k, verdict.kind, verdict.stability.rows) == (3, "real", 2000)


def test_groups_that_only_the_categories_show_are_real():
    kinds = np.arange(90) % 3
    frame = pl.DataFrame({"x": np.random.default_rng(0).random(90), **{name: kinds.astype(str) for name in "abc"}})
    found = describe(cluster(frame, 3, method="kprototypes", gamma=1))
    assert found.verdict.kind == "real"
    assert "a mostly 0, b mostly 0, c mostly 0" in map(str, found.sentences)


def test_rings_are_real():
    rings = make_circles(400, noise=0.03, factor=0.4, random_state=0)[0]
    assert describe(cluster(rings, 2, method="agnes", linkage="single")).verdict.kind == "real"


@pytest.mark.parametrize("seed", range(3))
def test_correlated_columns_are_no_groups_however_stable_their_slices(seed):
    random = np.random.default_rng(seed)
    verdict = describe(cluster(random.normal(size=(500, 1)) * 2 + random.normal(size=(500, 6)), 2)).verdict
    assert verdict.stability.jaccard.min() > 0.75
    assert verdict.kind == "no groups"


def test_cutting_real_groups_into_too_many_is_unstable():
    verdict = describe(cluster(groups(240, 6), 8)).verdict
    assert verdict.kind == "unstable"
    assert "unstable" in str(verdict.sentence)
