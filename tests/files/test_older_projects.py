"""Projects that release 1.0.0 saved, each relying on a default that has changed since, and what it made of them."""

import csv
import json
from pathlib import Path

import pytest

from kmeans_gui.cli import main
from kmeans_gui.files.project import load_project, save_project

SAVED = Path(__file__).parent.parent / "fixtures" / "projects" / "from-1.0.0"
RESULTS = json.loads((SAVED / "results.json").read_text())


@pytest.fixture
def exported(capsys, tmp_path):
    def exported(command, path, *options):
        assert main([command, str(path), *options, "--json", "-o", str(tmp_path / "out.csv")]) == 0
        out, notices = capsys.readouterr()
        with open(tmp_path / "out.csv", encoding="utf-8-sig") as lines:
            return json.loads(out), list(csv.DictReader(lines)), notices

    return exported


def as_saved_and_saved_again(name, folder):
    save_project(folder / "again.kmeans", load_project(SAVED / f"{name}.kmeans"))
    return SAVED / f"{name}.kmeans", folder / "again.kmeans"


@pytest.mark.parametrize("name", [name for name in RESULTS if "clusters" in RESULTS[name]])
def test_the_clusters_are_those_of_the_release_that_saved_them(exported, tmp_path, name):
    for path in as_saved_and_saved_again(name, tmp_path):
        figures, rows, _ = exported("cluster", path)
        figures["clusters"] = " ".join(row["cluster"] or "-" for row in rows)
        assert {key: figures[key] for key in RESULTS[name]} == {
            **RESULTS[name],
            "sse": pytest.approx(RESULTS[name]["sse"]),
        }


@pytest.mark.parametrize("name", [name for name in RESULTS if "results" in RESULTS[name]])
def test_the_same_students_pass(exported, tmp_path, name):
    for path in as_saved_and_saved_again(name, tmp_path):
        _, rows, _ = exported("grades", path, *RESULTS[name]["options"])
        assert " ".join(row["result"] for row in rows) == RESULTS[name]["results"]


def test_an_improved_project_is_still_improved_on_every_row():
    assert load_project(SAVED / "improved.kmeans").setup.settings["every_row"]
    assert "every_row" not in load_project(SAVED / "scale.kmeans").setup.settings


def test_only_a_setting_that_was_drawn_from_the_data_brings_a_notice(exported):
    assert "Radius (eps), Minimum points. They were drawn again" in exported("cluster", SAVED / "drawn.kmeans")[2]
    assert exported("cluster", SAVED / "scale.kmeans")[2] == ""


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("scale", ["--scale", "auto"]),
        ("missing", ["--missing", "auto"]),
        ("coordinates", ["--distance", "auto"]),
        ("improve", ["--refine"]),
        ("linkage", ["--set", "linkage=ward"]),
    ],
)
def test_each_would_differ_under_the_present_default(exported, name, options):
    rows = exported("cluster", SAVED / f"{name}.kmeans", *options)[1]
    assert " ".join(row["cluster"] or "-" for row in rows) != RESULTS[name]["clusters"]
