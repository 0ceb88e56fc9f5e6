"""The right answer with nothing set."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

import kmeans_gui
from kmeans_gui.data.choices import choices, outlier_choice
from kmeans_gui.data.clustering import Clustering, Setup
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import LEFT_OUT
from kmeans_gui.engine.scaling import Scaling
from kmeans_gui.files.reading import read_table

RANDOM = np.random.default_rng


def table_of(values, names="abcdefghijklmnopqrstuvwxyz"):
    columns = [["" if value != value else str(value) for value in column] for column in np.array(values, object).T]
    return Table.of([Column.of_numbers(name, cells) for name, cells in zip(names, columns, strict=False)])


def clustered(table, k, method="kmeans", **preparation):
    return Clustering.of(table, Setup(method, {"k": k}).prepared(**preparation))


def labels(clustering):
    return clustering.features.labels_by_row(clustering.result.labels)


def agreement(path, column="label"):
    table = read_table(path).table
    truth = table.columns[table.find(column)].cells.to_numpy()
    clustering = clustered(table, len(set(truth) - {"0"}))
    return adjusted_rand_score(truth[truth != "0"], labels(clustering)[truth != "0"]), clustering


def three_blobs(each=100, columns=2):
    return np.repeat(np.eye(3, columns) * 12, each, axis=0) + RANDOM(0).normal(size=(3 * each, columns))


# Public tables


def test_real_tables_on_the_whole(public_data):
    assert np.mean([agreement(path)[0] for path in (public_data / "tables").glob("*.csv")]) >= 0.57


@pytest.mark.parametrize(
    ("name", "column", "least", "scale"),
    [
        ("jobs/penguins_as_published", "species", 0.73, "standard"),
        ("tables/wine", "label", 0.85, "standard"),
        ("tables/digits", "label", 0.65, "none"),
        ("tables/wholesale", "label", 0.5, "log"),
    ],
)
def test_real_tables_one_by_one(public_data, name, column, least, scale):
    score, clustering = agreement(public_data / f"{name}.csv", column)
    assert (score >= least, clustering.result.scale) == (True, scale)


def test_points_in_a_plane_and_marks_in_one_unit_stay_as_they_are(public_data):
    files = [*(public_data / "benchmarks").glob("*.csv"), *(public_data / "textbook").glob("*.csv")]
    values = [(path, read_table(path).table) for path in files if path.stat().st_size < 400_000]
    marks = read_table(public_data / "grades" / "student-mat.csv").table
    tables = [table for path, table in values if len(table.columns) <= 3 or path.parent.name == "textbook"]
    for table in (*tables, marks.using(map(marks.find, ("G1", "G2", "G3")))):
        assert Setup().decided(table).preparation.decision.scale == "none", table.names


def test_a_survey_with_a_twentieth_of_its_cells_blanked_keeps_its_clusters(public_data):
    table = read_table(public_data / "jobs" / "survey.csv").table
    items = np.column_stack([column.values() for column in table.columns if column.used])
    items = items[~np.isnan(items).any(axis=1)]
    assert items.shape[1] == 25
    blanked = np.where(RANDOM(1).random(items.shape) < 0.05, np.nan, items)
    whole, gapped = clustered(table_of(items), 3), clustered(table_of(blanked), 3)
    assert gapped.features.left_out < 5
    assert adjusted_rand_score(labels(whole), labels(gapped)) >= 0.85


def test_earthquakes_are_not_split_at_the_date_line(public_data):
    clustering = clustered(read_table(public_data / "jobs" / "quakes.csv").table, 2)
    east = clustering.features.table.columns[1].values()
    assert clustering.features.data.distance.name == "great-circle"
    assert len(set(labels(clustering)[np.abs(east) > 179])) == 1


# Scale


def test_the_four_students():
    result = clustered(table_of([[100, 100], [200, 100], [400, 300], [500, 400]]), 2).result
    assert (result.iterations, result.sse, result.scale) == (2, 15_000, "none")
    assert "converged after 2 iterations" in result.message


@pytest.mark.parametrize(
    ("names", "stretch", "scale"), [("xy", 1000, "none"), ("ab", 3, "none"), ("ab", 6, "standard")]
)
def test_columns_in_one_unit_are_not_scaled(names, stretch, scale):
    assert clustered(table_of(three_blobs() * [1, stretch], names), 3).result.scale == scale


def test_heavy_tails_take_logarithms_and_centres_are_plain_means():
    values = np.column_stack([np.exp(RANDOM(0).normal(np.repeat([3, 9], 200))), RANDOM(1).normal(size=400)])
    clustering = clustered(table_of(values), 2)
    data, own = clustering.features.data, clustering.result.labels
    logs = np.log(values[:, 0])
    assert data.scaling.logged == [0]
    np.testing.assert_allclose(data.points[:, 0], (logs - logs.mean()) / logs.std(), atol=1e-12)
    np.testing.assert_allclose(clustering.result.centres, [values[own == label].mean(axis=0) for label in (0, 1)])
    np.testing.assert_array_equal(kmeans_gui.cluster(values, 2, scale="auto").labels, own)


def test_a_logarithm_takes_any_value_there_and_back():
    scaling = Scaling.fit(np.array([[0.0, 5], [1, 50], [99, 500]]), "log", [0, 1])
    values = np.array([[-40.0, -3], [0, 0], [7, 5], [1e6, 1e9]])
    np.testing.assert_allclose(scaling.undo(scaling.apply(values)), values, atol=1e-9)
    assert (np.diff(scaling.apply(values), axis=0) > 0).all()


def test_a_long_table_is_standardised_as_a_short_one_is():
    values = RANDOM(0).normal([1e9, 0, 5], [1, 1e-9, 3], (70_000, 3))
    values[::7, 2] = np.nan
    scaling = Scaling.fit(values, "standard")
    np.testing.assert_allclose(scaling.offset, np.nanmean(values, axis=0), rtol=1e-9)
    np.testing.assert_allclose(scaling.unit, np.nanstd(values, axis=0), rtol=1e-6)


def test_the_scale_stands_through_edits_and_is_decided_again_for_other_columns():
    table = table_of(three_blobs(columns=3))
    setup = Setup().decided(table)
    stretched = table.with_column(0, table_of(three_blobs() * 1000).columns[0])
    assert setup.features(stretched).data.scaling.kind == "none"
    assert setup.features(stretched.using([0, 1])).data.scaling.kind == "standard"


@pytest.mark.parametrize(
    ("method", "settings"), [("dbscan", {"eps": 900}), ("agnes", {"height": 900}), ("kmeans", {"centres": [[0, 0]]})]
)
def test_a_length_in_the_datas_units_turns_the_automatic_scale_off_and_that_is_said(method, settings):
    setup, values = Setup(method, settings), three_blobs() * [1, 100]
    clustering = Clustering.of(table_of(values), setup)
    assert (
        clustering.result.scale == kmeans_gui.cluster(values, method=method, scale="auto", **settings).scale == "none"
    )
    assert "own units" in str(choices(setup, clustering.features, clustering.result.settings)[0].sentence)


# Gaps


def test_a_row_needs_three_quarters_of_its_values_and_no_mark_of_absence():
    rows = [[1, 1, 1, 1], [2, 2, 2, np.nan], [1, 1, np.nan, np.nan], [9, 9, 9, 9], [8, "n/a", 8, 8], [8, "缺考", 8, 8]]
    clustering = clustered(table_of(rows), 2)
    assert labels(clustering).tolist() == [0, 0, LEFT_OUT, 1, 1, LEFT_OUT]
    assert clustering.features.filled.tolist() == [False, True, False, True]
    np.testing.assert_allclose(clustering.result.centres, [[1.5, 1.5, 1.5, 1], [8.5, 9, 8.5, 8.5]])
    assert str(clustering.features.why_left_out(5)) == "b has no value: 缺考"
    assert clustered(table_of(rows), 2, missing="leave-out").features.left_out == 4


def test_a_gap_is_estimated_from_the_rows_other_values():
    whole = RANDOM(0).normal(size=(2000, 1)) * [1, 2, -1, 1] + RANDOM(1).normal(0, 0.05, (2000, 4))
    values = whole.copy()
    values[np.arange(200), np.arange(200) % 4] = np.nan
    result = kmeans_gui.cluster(values, 2, missing="auto")
    assert np.abs(result.data.points - whole).max() < 0.3
    assert np.isnan(values).sum() == 200
    np.testing.assert_array_equal(result.predict(values), result.labels)


def test_python_keeps_a_label_for_every_row():
    rows = [[np.nan] * 4, [0, 0, 0, 0], [1, 1, 1, np.nan], [9, 9, 9, 9]]
    result = kmeans_gui.cluster(rows, missing="auto", start_rows=[3, 1])
    assert result.labels.tolist() == result.predict(rows).tolist() == [LEFT_OUT, 1, 1, 0]
    assert (result.sizes.tolist(), len(result.squared_distances)) == ([1, 2], 4)
    with pytest.raises(kmeans_gui.InputError, match="is nan"):
        kmeans_gui.cluster(rows)


# Start, linkage, outliers and distances


def test_lloyd_comes_first_and_then_steps_that_are_named_improve():
    points = RANDOM(3).random((320, 2))
    plain, automatic = (list(kmeans_gui.steps(points, 16, **start)) for start in ({"init": "weighted"}, {}))
    assert [step.message for step in automatic[: len(plain)]] == [step.message for step in plain]
    assert {step.message.split(":")[0] for step in automatic[len(plain) :]} == {"Improve"}
    assert automatic[-1].sse == kmeans_gui.cluster(points, 16).sse < plain[-1].sse
    assert automatic[-1].iterations == plain[-1].iterations
    assert not kmeans_gui.cluster(points, 16, max_iter=2).converged


@pytest.mark.parametrize(("distance", "linkage"), [("auto", "ward"), ("manhattan", "average")])
def test_the_linkage_follows_the_distance(distance, linkage):
    assert clustered(table_of(three_blobs(9)), 3, "agnes", distance=distance).result.settings["linkage"] == linkage


@pytest.mark.parametrize("method", ["kmeans", "agnes", "gmm"])
def test_a_stray_code_is_named_and_one_change_leaves_it_out(method):
    table, setup = table_of([*three_blobs(), [9999, 5]]), Setup(method, {"k": 3})
    clustering = Clustering.of(table, setup)
    choice = outlier_choice(setup, clustering.features, clustering.result)
    assert (str(choice.sentence)[:12], choice.option) == ("Row 301 lies", "--leave-out 301")
    again = Clustering.of(table, choice.changed)
    assert again.result.sizes.tolist() == [100] * 3
    assert outlier_choice(choice.changed, again.features, again.result) is None


def test_the_small_clusters_of_a_large_k_are_no_outliers():
    table, setup = table_of(three_blobs()), Setup(settings={"k": 60})
    clustering = Clustering.of(table, setup)
    assert clustering.result.sizes.min() == 1
    assert outlier_choice(setup, clustering.features, clustering.result) is None


@pytest.mark.parametrize("kept", [np.ones((4, 4)), np.tri(4), np.tri(4).T, np.tri(4, k=-1)])
def test_a_matrix_of_distances_opens_in_agnes(kept):
    line = np.array([0.0, 1, 7, 9])
    table = table_of(np.where(kept, np.abs(line[:, None] - line), np.nan))
    setup = Setup().decided(table)
    clustering = Clustering.of(table, setup)
    assert (setup.method, clustering.features.data.distance.name, clustering.features.left_out) == (
        "agnes",
        "matrix",
        0,
    )
    assert adjusted_rand_score(labels(clustering), [0, 0, 1, 1]) == 1
    without_first = Clustering.of(table, setup.prepared(left_out_ids=(0,)))
    assert adjusted_rand_score(without_first.result.labels, [0, 1, 1]) == 1


@pytest.mark.parametrize(
    ("names", "method", "distance"),
    [
        (["Longitude", "Latitude"], "kmeans", "great-circle"),
        (["经度", "纬度"], "kmeans", "great-circle"),
        (["pickup_lng", "pickup_lat"], "gmm", "euclidean"),
        (["long jump", "latency"], "kmeans", "euclidean"),
    ],
)
def test_coordinates_are_recognised_for_the_methods_that_can_use_them(names, method, distance):
    table = table_of(three_blobs() * [9, 1], names)
    data = Clustering.of(table, replace(Setup(), method=method)).features.data
    assert data.distance.name == distance
