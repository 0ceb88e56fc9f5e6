import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kmeans_gui.data.edits import set_cells
from tests.ui.analysis.support import blobs, cells, click_at, click_cell, show, table_of
from tests.ui.driver import STUDENTS_CSV
from tests.ui.support import four_students


@pytest.fixture
def panel(app):
    app.controller.steps_per_second = 1000
    return show(app, four_students(), "compare")


def exported(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_the_four_students(panel):
    weighted, random, _ = cells(panel.iteration_grid)
    assert weighted == ["Weighted", "2", "2", "2"]
    assert random == ["Random", "2", "2", "3"]
    assert [row[1:] for row in cells(panel.sse_grid)] == [["15,000", "15,000", "15,000", "100"]] * 4
    slower = panel.outcome.starts["random"].iterations.count(3)
    assert (
        f"never slower; {slower} of 100 random starts took longer. All ended with the same SSE." in panel.verdict.text()
    )


def test_both_charts_and_both_tables_are_in_view_after_opening_a_file(students):
    students.press("run")
    students.keys("Ctrl+K")
    students.qtbot.wait(50)
    panel = students.window.show_panel("compare")
    for part in (panel.verdict, *panel.plots, panel.iteration_grid, panel.sse_grid):
        assert panel.parent().rect().contains(part.mapTo(panel.parent(), part.rect().bottomRight()))


def raced(app):
    return [(frame.run.settings["init"], frame.result.iterations) for frame in app.window.views.stage.race.frames]


def test_a_click_races_that_run_and_leaves_the_comparison_alone(app, panel):
    before = panel.outcome
    click_at(panel.plots[0], 3, 1)
    app.settle()
    assert raced(app) == [("weighted", 2), ("random", 3)]
    assert "3 iterations" in panel.caption.text()
    click_cell(panel.iteration_grid, 0, 1)
    app.settle()
    assert (app.controller.setup.settings["init"], app.controller.frame.result.iterations) == ("weighted", 2)
    assert app.window.views.stage.race is None
    app.click("Race")
    assert raced(app) == [("weighted", 2), ("random", 3)]
    assert panel.outcome is before


def test_the_keyboard_reaches_a_run(app, panel):
    panel.plots[0].setFocus()
    for key in (*[Qt.Key.Key_Right] * 100, Qt.Key.Key_Return):
        QTest.keyClick(panel.plots[0], key)
    app.settle()
    assert raced(app) == [("weighted", 2), ("random", 3)]


def test_an_edit_withdraws_the_result_at_once_and_brings_a_new_one(app, panel):
    app.state.edit("edit", set_cells(app.state.table, [0], {1: ["0"]}))
    assert not panel.sse_grid.isVisible()
    app.settle()
    assert panel.sse_grid.isVisible()
    assert cells(panel.sse_grid)[0][1] == "30,000"


def test_export_is_of_the_current_table_even_if_the_panel_was_hidden(app, panel, tmp_path):
    app.window.show_panel("steps")
    app.state.edit("edit", set_cells(app.state.table, [0], {1: ["0"]}))
    app.pick_file(tmp_path / "runs.csv")
    app.choose("Export the comparison…")
    rows = exported(tmp_path / "runs.csv")
    assert [row["start"] for row in rows] == ["weighted", *["random"] * 100, *["kmeans++"] * 100, "refined"]
    assert float(rows[0]["sse"]) == 30_000


def test_export_never_replaces_the_source(start_app, tmp_path):
    source = tmp_path / "marks.csv"
    source.write_text(STUDENTS_CSV)
    app = start_app(source)
    app.pick_file(source)
    app.choose("Export the comparison…")
    assert source.read_text() == STUDENTS_CSV
    assert "marks.csv" in app.notices


def test_too_large_a_k_is_refused_in_place(app, panel):
    app.controller.set({"k": 5})
    app.settle()
    assert "4 distinct points" in panel.problem.text()
    assert not panel.verdict.isVisible()


def test_a_large_table_waits_to_be_asked_and_can_be_cancelled(app):
    panel = show(app, table_of(blobs([(0, 0), (20, 0)], 60_000)[0]), "compare")
    assert panel.outcome is None
    app.find("compare").trigger()
    assert app.window.property("busy")
    app.state.tasks.cancel()
    app.settle()
    assert "Stopped" in panel.hint.text()
    app.click("Compare")
    assert len(panel.outcome.starts["random"].sse) == 100
