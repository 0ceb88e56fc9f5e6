"""Worked solutions, animations and sets of exercises, from the command line and from the window."""

import docx
import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QFileDialog, QMessageBox

from kmeans_gui.cli import main
from kmeans_gui.exercises.problems import make_exercises
from kmeans_gui.files.project import load_project
from kmeans_gui.reports.working import abridged
from kmeans_gui.ui.lessons.exporting import ExercisesDialog
from tests.exercises import solver
from tests.ui.documents.support import squeezed
from tests.ui.driver import STUDENTS_CSV
from tests.ui.grades.support import pdf_pages


def run(*words):
    return main([str(word) for word in words])


def pages_of(path):
    return [squeezed(page) for page in pdf_pages(path.read_bytes())]


def text_of(path):
    if path.suffix == ".pdf":
        return "".join(pages_of(path))
    return squeezed("".join(docx.Document(path).element.body.xpath(".//w:t/text()")))


def frames_of(path):
    with Image.open(path) as gif:
        return gif.n_frames, gif.width


@pytest.fixture
def marks(tmp_path):
    (tmp_path / "class.csv").write_text(STUDENTS_CSV)
    return tmp_path / "class.csv"


@pytest.mark.parametrize("suffix", [".pdf", ".docx"])
def test_a_worked_solution_has_every_step_with_its_figure(marks, suffix):
    out = marks.with_suffix(suffix)
    assert run("cluster", marks, "--start-rows", "1,2", "--scale", "none", "--working", out) == 0
    text = text_of(out)
    assert all(f"Step{n}:" in text for n in range(1, 7)) and "Abridged" not in text
    assert "(200+400+500)/3=366.67" in text and "convergedafter3iterations" in text and "{Cy,Di}" in text
    if suffix == ".docx":
        assert len(docx.Document(out).inline_shapes) == 7


def test_a_long_run_is_abridged_and_says_so(tmp_path):
    np.savetxt(tmp_path / "many.csv", np.random.default_rng(0).random((60, 2)), "%.3f", ",", header="x,y", comments="")
    assert run("cluster", tmp_path / "many.csv", "--method", "agnes", "--working", tmp_path / "steps.docx") == 0
    text = text_of(tmp_path / "steps.docx")
    assert "Abridged:20ofthe59stepsareshown." in text and "leftouthere" in text and "Step59:" in text
    assert "onlythestartofthistable" in text


@pytest.mark.parametrize("steps", [1, 10, 20, 21, 1000])
def test_abridging_keeps_the_first_steps_and_the_last(steps):
    kept = abridged(steps, 20)
    assert kept == sorted(set(kept)) and len(kept) == min(steps, 20) and kept[-1] == steps
    assert kept[:10] == [*range(1, min(steps, 10) + 1)]


def test_a_bad_name_is_refused_before_the_work(tmp_path, capsys):
    assert run("cluster", tmp_path / "absent.csv", "--working", tmp_path / "steps.mp4") == 2
    assert ".pdf, .docx, .gif or .png" in capsys.readouterr().err


def test_the_window_exports_a_race_without_moving_it(app, tmp_path, monkeypatch):
    app.choose("Four students")
    for name in ("race.gif", "race.png"):
        app.pick_file(tmp_path / name)
        app.choose("Export the animation…")
    assert frames_of(tmp_path / "race.gif") == (6, 880)
    pictures = sorted(tmp_path.glob("*.png"))
    assert [path.name for path in pictures] == [f"race-0{n}.png" for n in range(1, 7)]
    assert len({path.read_bytes() for path in pictures}) == 6
    assert app.controller.frame.position == 0

    pictures[0].write_bytes(b"somebody's own")
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.No)
    app.choose("Export the animation…")
    assert pictures[0].read_bytes() == b"somebody's own"

    app.pick_file(tmp_path / "race.pdf")
    app.choose("Export the worked solution…")
    assert "convergedafter2iterations" in text_of(tmp_path / "race.pdf")
    app.pick_file(tmp_path / "race.kmeans")
    app.keys("Ctrl+S")
    assert run("cluster", tmp_path / "race.kmeans", "--working", tmp_path / "again.gif") == 0
    assert frames_of(tmp_path / "again.gif") == (6, 880)


def test_a_set_has_a_sheet_an_answer_and_a_project_for_each_student(tmp_path):
    folder = tmp_path / "week 3"
    assert run("exercises", "--method", "agnes", "--set", "linkage=complete", "--count", 3, "-o", folder) == 0
    sheets, key = pages_of(folder / "sheets.pdf"), pages_of(folder / "answers.pdf")
    for sheet, path in zip(sheets, sorted(folder.glob("*.kmeans")), strict=True):
        project = load_project(path)
        names, *columns = (column.cells for column in project.document.table.columns)
        assert "".join(map("".join, zip(names, *columns, strict=True))) in sheet and "{" not in sheet
        assert (project.position, project.view) == (0, {"predict": True})
        clusters, _ = solver.agnes([(int(x), int(y)) for x, y in zip(*columns, strict=True)], "complete")[-1]
        assert all("{" + ",".join(names[row] for row in sorted(rows)) + "}" in key[0] for rows in clusters)


def test_a_set_is_not_mixed_with_another(tmp_path, capsys):
    (tmp_path / "exercise-09.kmeans").write_text("")
    assert run("exercises", "--count", 2, "-o", tmp_path) == 2
    assert "exercise-09.kmeans from another set" in capsys.readouterr().err
    assert not (tmp_path / "answers.pdf").exists()


@pytest.mark.parametrize("words", [("--method", "gmm"), ("--set", "linkage=ward"), ("--count", "0")])
def test_what_cannot_be_set_is_refused(tmp_path, words):
    assert run("exercises", *words, "-o", tmp_path / "set") == 2
    assert not (tmp_path / "set").exists()


def test_the_window_makes_the_same_set_and_replaces_none(app, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    for _ in range(2):
        app.choose("Make exercises…")
        [dialog] = [each for each in app.window.findChildren(ExercisesDialog) if each.isVisible()]
        dialog.count.setValue(1)
        app.click("Choose a folder…")
    first, second = sorted(tmp_path.glob("k-means*"))
    assert second.name == "k-means exercises, seed 1 (2)"
    table = load_project(first / "exercise-01.kmeans").document.table
    assert table.columns[1].values().tolist() == [x for x, _ in make_exercises("kmeans", 1, 1)[0].points]


@pytest.mark.parametrize(("language", "name"), [("zh_CN", "质心"), ("zh_TW", "質心")])
def test_a_set_is_in_the_language_asked_for(tmp_path, language, name):
    assert run("exercises", "--count", 1, "--format", "docx", "--language", language, "-o", tmp_path) == 0
    assert "姓名" in text_of(tmp_path / "sheets.docx") and name in text_of(tmp_path / "answers.docx")
