import csv
import json
import locale
import os
import subprocess
import sys

import numpy as np
import pytest

import kmeans_gui
from kmeans_gui.cli import main
from kmeans_gui.data.cluster_names import ClusterName
from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.document import Document
from kmeans_gui.engine.methods import METHOD_IDS
from kmeans_gui.engine.run import Turn
from kmeans_gui.files.project import Project, save_project
from kmeans_gui.files.reading import read_table
from tests.files.support import GRADEBOOKS

FOUR = "Student,Coursework,Exam\n1,100,100\n2,200,100\n3,400,300\n4,500,400\n"
POINTS = GRADEBOOKS.parent / "oracles" / "inputs" / "rand200x2.csv"


@pytest.fixture
def four(tmp_path):
    path = tmp_path / "four.csv"
    path.write_text(FOUR)
    return path


@pytest.fixture
def run(capsys):
    def run(*words):
        return main(list(map(str, words))), *capsys.readouterr()

    return run


@pytest.fixture
def figures(run):
    def figures(*words):
        status, out, err = run(*words, "--json")
        assert status == 0, err
        return json.loads(out, parse_constant=pytest.fail)

    return figures


def program(*words, **options):
    return subprocess.run([sys.executable, *map(str, words)], stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize(("start", "iterations"), [([], 2), (["--start-rows", "1,2"], 3)])
def test_the_four_students(figures, four, start, iterations):
    expected = {
        "rows": 4,
        "columns": ["Coursework", "Exam"],
        "left_out": 0,
        "method": "kmeans",
        "k": 2,
        "iterations": iterations,
        "converged": True,
        "sse": 15_000,
        "centres": [[150, 100], [450, 350]],
        "sizes": [2, 2],
    }
    assert expected.items() <= figures("cluster", four, *start).items()


def test_the_summary_and_the_notices_go_their_own_ways(run, four):
    four.write_text(FOUR + "5,absent,1\n")
    status, out, err = run("cluster", four, "--scale", "range")
    assert status == 0
    assert "Converged after 2 iterations." in out
    assert "in scaled units" in out
    assert "Not used (an id): Student." in err
    assert "1 row is left out; the first is row 5, where Coursework has no value: absent." in err


@pytest.mark.parametrize("method", METHOD_IDS)
def test_every_method_gives_what_python_gives(figures, tmp_path, method):
    points = np.loadtxt(POINTS, delimiter=",", skiprows=1)
    expected = kmeans_gui.cluster(points, method=method, scale="standard")
    found = figures("cluster", POINTS, "--method", method, "--scale", "standard", "-o", tmp_path / "out.csv")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["cluster"] for row in rows] == [str(label + 1) if label >= 0 else "noise" for label in expected.labels]
    assert ("distance" in rows[0]) == (expected.step.centres is not None)
    assert found["sse"] == pytest.approx(expected.sse)


def test_settings_reach_the_method(figures, four):
    found = figures("cluster", four, "--method", "dbscan", "--set", "eps=120", "--set", "min-points=2")
    assert (found["sizes"], found["noise"]) == ([2], 2)


def test_k_can_be_left_to_the_program(run, tmp_path):
    chance = np.random.default_rng(0)
    points = np.concatenate([chance.normal(centre, 1, (30, 2)) for centre in ((0, 0), (30, 0), (0, 30))])
    np.savetxt(tmp_path / "blobs.txt", points, header="x y")
    assert "3 clusters of 90 rows" in run("cluster", tmp_path / "blobs.txt", "-k", "auto")[1]


def test_a_long_file_is_exported_with_every_cell_as_it_was(run, tmp_path):
    lines = ["x,y", *(f"{row % 7}.50,{'' if row % 9000 == 1 else row % 11}" for row in range(40_000))]
    (tmp_path / "long.csv").write_text("\n".join(lines))
    assert run("cluster", tmp_path / "long.csv", "-o", tmp_path / "out.csv")[0] == 0
    assert [line.rsplit(",", 2)[0] for line in (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()] == lines


def test_compare(figures, run, four, tmp_path):
    starts = figures("compare", four, "--runs", "5", "-o", tmp_path / "runs.csv")["starts"]
    assert starts["weighted"] == {"iterations": [2], "sse": [15_000]}
    assert starts["random"]["sse"] == starts["kmeans++"]["sse"] == [15_000] * 5
    lines = (tmp_path / "runs.csv").read_text("utf-8-sig").splitlines()
    assert lines[:2] == ["start,run,k,scale,seed,iterations,sse,converged", "weighted,1,2,none,0,2,15000,yes"]
    assert len(lines) == 12
    assert "weighted start" in run("compare", four)[1]


def test_a_project_brings_its_settings_and_options_take_their_place(figures, four, tmp_path):
    project = tmp_path / "four.kmeans"
    save_project(project, Project(Document(read_table(four).table), Setup(start_ids=(0, 1))))
    assert figures("cluster", project)["iterations"] == 3
    assert figures("cluster", project, "-k", "3", "--columns", "exam")["sse"] == 0


@pytest.mark.parametrize(
    ("content", "words", "cause"),
    [
        (FOUR, ["-k", "0"], "at least 1"),
        ("", ["-k", "1001"], "at most 1,000"),
        (FOUR, ["-k", "many"], "must be a number"),
        (FOUR, ["-k", "5"], "4"),
        (FOUR, ["--method", "magic"], "no method magic"),
        (FOUR, ["--set", "eps=1"], "no setting eps"),
        (FOUR, ["--set", "eps"], "NAME=VALUE"),
        (FOUR, ["--set", "centres=1"], "can't be given"),
        (FOUR, ["--start-rows", "1,9"], "no row 9"),
        (FOUR, ["--start-rows", "1,2", "--init", "random"], "only one"),
        (FOUR, ["--start-rows", "1,2", "-k", "auto"], "only one"),
        (FOUR, ["-k", "2", "--set", "k=3"], "k is given twice"),
        (FOUR, ["-o", "."], ". is not an ordinary file"),
        (FOUR, ["--columns", "Exam,Quiz"], "no column Quiz"),
        (FOUR, ["--frobnicate"], "--help"),
        (FOUR, ["-o", "out.pdf"], ".csv or .xlsx"),
        (FOUR, ["-o", "nowhere/out.csv"], "no folder"),
        (FOUR, ["-o", "in.csv"], "never replaces"),
        ("a,b\nx,1\ny,2\n", ["--columns", "a,b"], "Column a holds text"),
        ("a,b\nx,u\ny,v\n", [], "No column of numbers"),
        ("a,b\n1,\n2,3\n,4\n", [], "too few complete rows"),
        ("a;b\n1.234;1\n2.345;2\n", [], "Use --decimal."),
        ("", [], "in.csv: It is empty."),
    ],
)
def test_bad_input_gets_one_line_and_no_file(run, tmp_path, monkeypatch, content, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text(content)
    status, out, err = run("cluster", "in.csv", "-o", "out.csv", *words)
    assert (status, out, os.listdir(), err.count("\n")) == (2, "", ["in.csv"], 1)
    assert cause in err


def test_help_and_version(run):
    assert run("--version") == (0, f"kmeans-gui {kmeans_gui.__version__}\n", "")
    assert all(word in run("--help")[1] for word in ("cluster", "compare", "grades"))
    assert set(run("cluster", "--help")[1].split()) >= {*METHOD_IDS, "linkage", "min_points", "--header-row"}
    assert run("clutser", "x.csv")[0] == 2


def test_with_no_command_the_window_opens(run, four, monkeypatch):
    opened = []
    monkeypatch.setattr("kmeans_gui.ui.shell.app.run", lambda path: opened.append(path) or 0)
    assert (run()[0], run(four)[0], opened) == (0, 0, [None, four])


def test_ctrl_c_ends_quietly(run, four, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("kmeans_gui.engine.run.Run.end", interrupt)
    assert run("cluster", four)[0] == 130


def test_an_ascii_console_and_no_qt(four):
    four.write_text(FOUR.replace("Exam", "考试\x1b[2J"), "utf-8")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = program("-X", "importtime", "-m", "kmeans_gui", "cluster", four, stdout=subprocess.PIPE, env=environment)
    assert done.returncode == 0
    assert b"\\u8003" in done.stdout
    assert b"\x1b" not in done.stdout + done.stderr
    assert b"PySide6" not in done.stderr


def test_a_pipe_gets_chinese_as_it_is(four):
    four.write_text(FOUR.replace("Exam", "平時"), "utf-8")
    printed = program("-m", "kmeans_gui", "cluster", four, stdout=subprocess.PIPE).stdout
    system = locale.getencoding()
    assert "平時" in printed.decode(system if system in ("cp936", "cp950") else "utf-8")


def test_a_closed_pipe_ends_quietly(four):
    reader, writer = os.pipe()
    os.close(reader)
    done = program("-m", "kmeans_gui", "cluster", four, stdout=writer)
    os.close(writer)
    assert done.returncode == 141
    assert b"Error" not in done.stderr


@pytest.mark.parametrize("turn", [Turn(1, ((0.0, 0.0), (21.0, 0.0), (99.0, 0.0))), Turn(0)])
def test_a_project_brings_its_turns_and_its_clusters_names(figures, tmp_path, turn):
    (tmp_path / "line.csv").write_text("x,y\n0,0\n2,0\n20,0\n22,0\n100,0\n102,0\n")
    document = Document(read_table(tmp_path / "line.csv").table, (ClusterName("Far", (4, 5)),))
    project = tmp_path / "line.kmeans"
    save_project(project, Project(document, Setup(start_ids=(0, 4, 5)), (turn,)))
    assert figures("cluster", project, "-o", tmp_path / "out.csv")["sse"] == 6
    exported = read_table(tmp_path / "out.csv").table
    assert exported.columns[exported.find("cluster_name")].cells.to_list()[4:] == ["Far", "Far"]
    assert figures("cluster", project, "--columns", "x")["sse"] == 404


@pytest.mark.parametrize("command", ["cluster", "compare", "grades"])
def test_options_for_reading_a_sheet_are_refused_with_a_project(run, four, tmp_path, command):
    save_project(tmp_path / "four.kmeans", Project(Document(read_table(four).table)))
    status, _, err = run(command, tmp_path / "four.kmeans", "--header-row", "none")
    assert (status, "leave out --header-row" in err) == (2, True)


def test_scores_are_named_as_briefly_as_features(figures, four):
    four.write_text('Name,Quiz (10 pts),"Exam, written",Other\nAnn,9,80,1\nBo,2,30,1\n')
    found = figures("grades", four, "--columns", "exam, written,quiz", "--full-marks", "100,10")
    assert (found["columns"], found["full_marks"]) == (["Quiz (10 pts)", "Exam, written"], [10, 100])


def test_a_method_that_does_not_iterate_is_not_said_to_converge(run, four):
    status, out, _ = run("cluster", four, "--method", "dbscan", "--set", "eps=120", "--set", "min-points=2")
    assert (status, "iteration" in out) == (0, False)


def test_another_method_keeps_a_projects_k(figures, four, tmp_path):
    save_project(tmp_path / "four.kmeans", Project(Document(read_table(four).table), Setup(settings={"k": 4})))
    assert figures("cluster", tmp_path / "four.kmeans", "--method", "kmedoids")["k"] == 4
    assert figures("cluster", tmp_path / "four.kmeans", "--method", "dbscan")["method"] == "dbscan"


def test_a_methods_own_columns_are_exported(figures, tmp_path):
    (tmp_path / "line.csv").write_text("x,y\n0,0\n1,0\n,\t5\n2,0\n9,0\n")
    options = ["--method", "dbscan", "--set", "eps=1.1", "--set", "min_points=3", "-o", tmp_path / "out.csv"]
    figures("cluster", tmp_path / "line.csv", *options)
    with open(tmp_path / "out.csv", encoding="utf-8-sig") as lines:
        assert [row["point_kind"] for row in csv.DictReader(lines)] == ["border", "core", "", "border", "noise"]


def test_a_joined_file_gives_columns_and_is_never_replaced(run, figures, tmp_path):
    first, other = tmp_path / "first.csv", tmp_path / "other.csv"
    first.write_text("Name,Quiz\nAnn,7\nBo,2\nCy,9\n")
    other.write_text("Name;Fee\nCy;1.250\nZed;3.100\nAnn;2.000\nBo;4.500\n")
    assert "other.csv: In column Fee" in run("cluster", first, "--join", other)[2]
    words = ["cluster", first, "-k", 2, "--join", other, "--decimal", "comma", "--columns", "Fee"]
    assert figures(*words)["columns"] == ["Fee"]
    _, _, said = run(*words, "-o", tmp_path / "out.csv")
    assert ("Zed" in said, "Columns used: Fee." in said) == (True, True)
    assert read_table(tmp_path / "out.csv").table.columns[2].cells.to_list() == ["2.000", "4.500", "1.250"]
    assert "never replaces" in run(*words, "-o", other)[2]
