"""What is still being typed, or still being worked out, when the user asks for something else."""

import os
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kmeans_gui.data import edits
from kmeans_gui.files.project import load_project
from kmeans_gui.ui.work.editing import apply_edit


def start_typing(app, text="150"):
    """Over Ann's coursework, without Enter."""
    table = app.window.table
    table.edit_cell(table.model().index(0, 1))
    QTest.keyClicks(app.window.focusWidget(), text)


def test_an_open_cell_is_saved(students, tmp_path):
    start_typing(students)
    students.pick_file(tmp_path / "work.kmeans")
    students.keys("Ctrl+S")
    assert load_project(tmp_path / "work.kmeans").document.table.columns[1].cells[0] == "150"
    assert not students.window.isWindowModified()
    assert students.window.table.hasFocus()


def test_an_open_cell_is_exported(students, tmp_path):
    start_typing(students)
    students.pick_file(tmp_path / "out.csv")
    students.press("export")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[1].startswith("Ann,150,100,")


@pytest.mark.parametrize("leaving", ["close", "sample", "drop"])
def test_an_open_cell_is_unsaved_work(students, leaving):
    start_typing(students)
    {
        "close": students.window.close,
        "sample": partial(students.choose, "Blobs"),
        "drop": partial(students.window.workspace.open, students.state.source),
    }[leaving]()
    students.settle()
    students.answer("Cancel")
    assert students.cells()[0] == ["Ann", "150", "100"]


def test_an_open_cell_outlasts_a_change_of_language(students):
    start_typing(students)
    students.choose("简体中文")
    students.qtbot.waitUntil(lambda: students.window.language == "zh_CN")
    assert students.cells()[0] == ["Ann", "150", "100"]


def test_a_setting_being_typed_counts_for_the_run(students):
    students.controller.set_method("dbscan")
    students.settle()
    for name, text in (("min_points", "2"), ("eps", "120")):
        students.find(name).setFocus()
        QTest.keyClicks(students.find(name), text)
    students.keys("F5")
    assert students.controller.frame.labels.tolist() == [0, 0, -1, -1]


def start_long_edit(app):
    apply_edit(app.state, "Paste", partial(edits.add_rows, count=3), quick=False)


def test_a_long_edit_outlasts_a_change_of_language(students):
    students.window.views.outdated.emit()
    start_long_edit(students)
    students.settle()
    assert len(students.cells()) == 7


def test_closing_during_a_long_edit_asks_once_it_is_made(students):
    start_long_edit(students)
    students.window.close()
    students.settle()
    students.answer("Cancel")
    assert len(students.cells()) == 7


def test_closing_waits_for_an_export_that_waits_for_the_run(students, tmp_path):
    students.pick_file(tmp_path / "out.csv")
    QTest.mouseClick(students.button("export"), Qt.MouseButton.LeftButton)
    students.window.close()
    students.settle()
    assert not students.window.isVisible()
    assert len((tmp_path / "out.csv").read_text().splitlines()) == 5


def test_an_export_that_is_overtaken_says_so(students, tmp_path):
    students.pick_file(tmp_path / "out.csv")
    QTest.mouseClick(students.button("export"), Qt.MouseButton.LeftButton)
    students.press("reset")
    assert "out.csv was not written" in students.notices
    assert not (tmp_path / "out.csv").exists()


def test_two_windows_do_not_save_over_each_other(students, start_app, tmp_path):
    shared, other = tmp_path / "shared.kmeans", tmp_path / "other.kmeans"
    students.pick_file(shared)
    students.keys("Ctrl+S")
    os.utime(shared, (0, 0))  # whatever the grain of the clock
    first, second = start_app(shared), start_app(shared)
    second.pick_file(other)
    for app, text in ((first, "111"), (second, "222")):
        app.activate()
        start_typing(app, text)
        app.keys("Ctrl+S")
    assert [load_project(path).document.table.columns[1].cells[0] for path in (shared, other)] == ["111", "222"]
