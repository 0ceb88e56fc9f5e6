"""New rows, typed centres, and that what an export records gives its result again."""

import csv
import json
import shlex

import numpy as np
import pytest
from openpyxl import load_workbook

from kmeans_gui.cli import main
from kmeans_gui.data.clustering import Clustering, Setup
from kmeans_gui.data.document import Document
from kmeans_gui.engine.methods import METHOD_IDS, find_method
from kmeans_gui.engine.run import Turn
from kmeans_gui.files.project import Project, load_project, save_project
from kmeans_gui.files.reading import read_table
from kmeans_gui.files.writing.export import export_clustering


@pytest.fixture
def shops(tmp_path):
    """Mixed units, a heavy tail, and a gap."""
    random = np.random.default_rng(4)
    values = np.repeat(np.eye(3, 4) * 5, 40, axis=0) + random.normal(size=(120, 4))
    values[:, 0] = np.exp(values[:, 0] + 4)
    rows = (values * [1, 10, -1, 1]).round(2).tolist()
    rows[5][1] = ""
    with open(tmp_path / "my shops.csv", "w", newline="") as out:
        csv.writer(out).writerows([["sales, net", "floor area", "slope", "depth"], *rows])
    return tmp_path / "my shops.csv"


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main(["cluster", *map(str, words), "--json"]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return run


def sheet(path, number):
    return list(load_workbook(path).worksheets[number].values)


def rows_of(path):
    with open(path, encoding="utf-8-sig") as lines:
        return list(csv.DictReader(lines))


def assert_repeats(run, export, source):
    """On the export itself, which the command names, and on the file that it came from."""
    [command] = [row[1] for row in sheet(export, 1) if row[0] == "command"]
    _, _, name, *options = shlex.split(command)
    sizes = [
        run(path, *options, "-o", source.with_name("again.xlsx"))["sizes"] for path in (export.with_name(name), source)
    ]
    assert sizes[0] == sizes[1]
    for first, again in zip(sheet(export, 0), sheet(source.with_name("again.xlsx"), 0), strict=True):
        assert again == pytest.approx(first)


@pytest.mark.parametrize(
    "options",
    [
        *(["--method", name, *["-k", "3"] * bool(find_method(name).setting("k"))] for name in METHOD_IDS),
        ["-k", "auto"],
        ["-k", "7", "--init", "random", "--seed", "5", "--missing", "leave-out", "--leave-out", "1,9"],
        ["--start-rows", "7,8,9", "--leave-out", "2", "--scale", "range"],
        ["--centres", "-5,0,0,0;900,1,1,1"],
        ["-k", "3", "--log-columns", "depth"],
        ["-k", "3", "--distance", "cosine"],
        ["--method", "kmedoids", "--distance", "gower"],
        ["--method", "agnes", "--set", "height=4000"],
    ],
    ids=" ".join,
)
def test_an_export_records_what_gives_its_result(run, shops, tmp_path, options):
    run(shops, *options, "-o", tmp_path / "first.xlsx")
    assert_repeats(run, tmp_path / "first.xlsx", shops)


@pytest.mark.parametrize("improved", [(), (Turn(0),)])
def test_so_does_that_of_a_run_with_dragged_centres(run, shops, tmp_path, improved):
    drag = Turn(2, tuple((sales, 0.0, 0.0, 0.0) for sales in (1.0, 9.0, 30.0, 90.0, 9000.0)))
    clustering = Clustering.of(read_table(shops).table, Setup(settings={"k": 5}), (drag, *improved))
    export_clustering(tmp_path / "first.xlsx", clustering, shops)
    assert_repeats(run, tmp_path / "first.xlsx", shops)


def test_so_does_each_row_of_an_exported_comparison(run, shops, tmp_path, capsys):
    options = ["-k", "6", "--runs", "2", "--refine", "--distance", "manhattan", "--leave-out", "3,4"]
    assert main(["compare", str(shops), *options, "-o", str(tmp_path / "runs.csv")]) == 0
    capsys.readouterr()
    for row in rows_of(tmp_path / "runs.csv"):
        start = ["--refine"] if row["start"] == "refined" else ["--init", row["start"]]
        recorded = [
            f"--{n.replace('_', '-')}={row[n]}" for n in ("scale", "seed", "log_columns", "distance", "leave_out")
        ]
        again = run(shops, "-k", row["k"], *start, *recorded)
        assert (again["iterations"], again["sse"]) == (int(row["iterations"]), pytest.approx(float(row["sse"])))


def test_a_matrix_has_the_sse_of_its_points_and_a_slip_in_it_is_refused(run, tmp_path):
    text = ",A,B,C,D\nA,0,1,7,9\nB,1,0,6,8\nC,7,6,0,2\nD,9,8,2,0\n"
    (tmp_path / "a.csv").write_text(text)
    figures = run(tmp_path / "a.csv")
    assert (figures["method"], figures["sse"], figures["centres"]) == ("agnes", 2.5, [[], []])
    (tmp_path / "a.csv").write_text(text.replace("9,8", "9,80"))
    assert "given as both" in run(tmp_path / "a.csv", status=2)


def test_an_estimate_is_marked_but_never_exported(run, shops, tmp_path):
    figures = run(shops, "-k", "3", "-o", tmp_path / "out.csv")
    assert (figures["filled"], figures["scale"], figures["log_columns"]) == (1, "log", ["sales, net"])
    rows = rows_of(tmp_path / "out.csv")
    assert [(number, row["floor area"]) for number, row in enumerate(rows) if row["filled"]] == [(5, "")]


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
@pytest.mark.parametrize("method", ["gmm", "dbscan"])
def test_an_export_in_any_language_reopens_with_the_same_features(run, shops, tmp_path, language, method):
    first = run(shops, "--method", method, "--language", language, "-o", tmp_path / "out.csv")
    assert ("cluster" in rows_of(tmp_path / "out.csv")[0]) == (language == "en")
    assert run(tmp_path / "out.csv", "--method", method) == first


def test_a_project_holds_a_drawn_value_until_something_changes(run, shops, tmp_path):
    project = Project(Document(read_table(shops).table), Setup("dbscan"), drawn={"eps": 0.123, "min_points": 4})
    save_project(tmp_path / "a.kmeans", project)
    assert load_project(tmp_path / "a.kmeans").setup.settings == {}
    assert run(tmp_path / "a.kmeans")["settings"]["eps"] == 0.123
    assert run(tmp_path / "a.kmeans", "--scale", "range")["settings"]["eps"] != 0.123


@pytest.mark.parametrize("method", ["kmeans", "gmm", "agnes"])
def test_new_rows_are_matched_by_name_and_prepared_alike(run, shops, tmp_path, method):
    old = rows_of(shops)
    chosen = [5, 50, 100]
    with open(tmp_path / "new.csv", "w", newline="") as out:
        cells = [[f"S{row}", *reversed(old[row].values())] for row in chosen]
        csv.writer(out).writerows([["shop", "DEPTH", "slope", "floor area", "sales, net"], *cells, ["S", 1, "", "", 1]])
    fitted = run(shops, "-k", 3, "--method", method, "-o", tmp_path / "old.csv")
    figures = run(shops, "-k", 3, "--method", method, "--assign", tmp_path / "new.csv", "-o", tmp_path / "out.csv")
    assert figures == {**fitted, "assigned": {"rows": 4, "left_out": 1, "filled": 1, "sizes": [1, 1, 1], "noise": 0}}
    before, after = rows_of(tmp_path / "old.csv"), rows_of(tmp_path / "out.csv")
    assert [row["cluster"] for row in after] == [*(before[row]["cluster"] for row in chosen), ""]
    for name in {"distance", "probability"} & after[0].keys():
        assert [float(row[name]) for row in after[:3]] == pytest.approx([float(before[row][name]) for row in chosen])


def test_new_rows_that_lack_a_column_are_refused_and_their_file_is_never_replaced(run, shops, tmp_path):
    (tmp_path / "new.csv").write_text("depth,slope\n1,2\n")
    assert "no column sales, net" in run(shops, "--assign", tmp_path / "new.csv", status=2)
    assert "never replaces" in run(shops, "--assign", tmp_path / "new.csv", "-o", tmp_path / "new.csv", status=2)


@pytest.mark.parametrize("typed", ["2,10;5,8;1,2", "(2, 10) (5, 8), (1, 2)", "（２，１０）；5 8；1、2;"])
def test_typed_centres_solve_the_eight_points(run, tmp_path, typed):
    (tmp_path / "a.csv").write_text("x,y\n2,10\n2,5\n8,4\n5,8\n7,5\n6,4\n1,2\n4,9\n")
    figures = run(tmp_path / "a.csv", "--centres", typed)
    np.testing.assert_allclose(figures["centres"], [[11 / 3, 9], [7, 13 / 3], [1.5, 3.5]])
    assert figures["iterations"] == 4
    assert "as 2 numbers" in run(tmp_path / "a.csv", "--centres", "2,10;5", status=2)
    assert "but k is 2" in run(tmp_path / "a.csv", "--centres", typed, "-k", 2, status=2)
