import os
import stat
import subprocess
import sys

import pytest

from kmeans_gui.files.project import load_project
from kmeans_gui.ui.basics.profile import profile_folder, recent_files


def add_points(app, count=3):
    for index in range(count):
        app.click_plot(0.3 + 0.15 * index, 0.3 + 0.1 * index**1.3)


def autosaves():
    return list(profile_folder().glob("autosave/*/*.kmeans"))


def test_closing_with_unsaved_work_asks_first(app, tmp_path):
    add_points(app)
    app.window.close()
    app.answer("Cancel")
    assert app.window.isVisible()
    app.pick_file(tmp_path / "points")
    app.window.close()
    app.answer("Save")
    assert not app.window.isVisible()
    assert len(load_project(tmp_path / "points.kmeans").document.table) == 3


def test_a_failed_save_keeps_the_window_and_the_work(app, tmp_path):
    add_points(app)
    app.pick_file(tmp_path / "no such folder" / "points.kmeans")
    app.window.close()
    app.answer("Save")
    assert app.window.isVisible()
    assert app.window.isWindowModified()
    assert "could not be written" in app.notices


def test_a_sample_replaces_unsaved_work_only_when_told_to(app):
    add_points(app)
    app.choose("Blobs")
    app.answer("Cancel")
    assert len(app.cells()) == 3
    app.choose("Blobs")
    app.answer("Discard")
    assert len(app.cells()) == 240


def test_every_student_sees_the_lecturers_steps(start_app, tmp_path):
    lecturer = start_app()
    lecturer.choose("Blobs")
    lecturer.controller.set({"init": "random", "seed": 5})
    lecturer.press("step", "step")
    lecturer.controller.move_centres(lecturer.controller.frame.result.centres + 0.5)
    lecturer.settle()
    lecturer.press("step")
    lecturer.pick_file(tmp_path / "exercise.kmeans")
    lecturer.keys("Ctrl+S")
    assert recent_files() == [tmp_path / "exercise.kmeans"]
    student = start_app(tmp_path / "exercise.kmeans")
    assert student.cells() == lecturer.cells()
    assert student.controller.frame.position == 4
    for _ in range(2):
        assert student.status == lecturer.status
        assert (student.controller.frame.result.centres == lecturer.controller.frame.result.centres).all()
        student.press("run")
        lecturer.press("run")
    assert not student.window.isWindowModified()


def test_autosave_is_private_and_gone_after_a_clean_exit(app):
    add_points(app)
    app.qtbot.waitUntil(lambda: bool(autosaves()))
    if os.name == "posix":
        assert stat.S_IMODE(autosaves()[0].stat().st_mode) == 0o600
    app.window.close()
    app.answer("Discard")
    assert not list(profile_folder().glob("autosave/*"))


def test_a_live_windows_autosave_is_not_offered(app, start_app):
    add_points(app)
    app.qtbot.waitUntil(lambda: bool(autosaves()))
    assert start_app().notices == ""


EDIT_AND_SAVE_FOR_EVER = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from kmeans_gui.data.table import Column, Table
from kmeans_gui.files.project import Project, save_project
from kmeans_gui.ui import open_window
from kmeans_gui.ui.basics.profile import profile_folder

application = QApplication([])
window = open_window()

def edit():
    rows = len(window.state.table) + 1
    window.state.edit("grow", Table.of([Column.of_numbers("x", map(str, range(rows)))]))
    save_project(Path(sys.argv[1]), Project(window.state.document))
    if list(profile_folder().glob("autosave/*/*.kmeans")):
        print("autosaved", flush=True)

timer = QTimer(interval=5)
timer.timeout.connect(edit)
timer.start()
application.exec()
"""


@pytest.mark.parametrize("answer", ["Recover", "Discard"])
def test_work_is_offered_back_after_a_kill(start_app, tmp_path, answer):
    saved = tmp_path / "saved.kmeans"
    with subprocess.Popen([sys.executable, "-c", EDIT_AND_SAVE_FOR_EVER, saved], stdout=subprocess.PIPE) as child:
        assert child.stdout.readline().strip() == b"autosaved"
        child.kill()
    assert load_project(saved).document.table.columns[0].cells[0] == "0"
    app = start_app()
    assert "did not close properly" in app.notices
    app.click(answer)
    if answer == "Recover":
        assert app.cells() == [[str(row)] for row in range(max(1, len(app.cells())))]
        assert app.window.isWindowModified()
    assert len(autosaves()) == (answer == "Recover")
