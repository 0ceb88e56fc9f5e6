import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from kmeans_gui.engine.methods import METHOD_IDS
from kmeans_gui.ui.basics.profile import profile_folder
from kmeans_gui.ui.shell.sidebar import PANELS
from tests.ui.driver import LEFT, STUDENTS_CSV
from tests.ui.support import read_csv


def choose_method(app, method_id):
    methods = app.find("method")
    while methods.currentData() != method_id:
        QTest.keyClick(methods, Qt.Key.Key_Down)
    app.settle()


def test_click_step_run_compare_and_export(app, tmp_path):
    for spot in [(0.25, 0.3), (0.3, 0.25), (0.33, 0.35), (0.7, 0.7), (0.78, 0.66), (0.8, 0.76)]:
        app.click_plot(*spot)
    assert app.find("table").model().rowCount() == 6
    named = []
    for _ in range(3):
        named.append(app.button("step").text())
        app.press("step")
    assert named == ["Choose centres", "Assign points", "Move centres"]
    app.press("run")
    assert app.status.startswith("Converged after")
    assert not app.button("step").isEnabled()
    app.keys("Ctrl+K")
    assert app.window.views.sidebar.current == "compare"
    app.pick_file(tmp_path / "out.csv")
    app.press("export")
    header, *rows = read_csv(tmp_path / "out.csv")
    clusters = [row[2] for row in rows]
    assert header == ["x", "y", "cluster", "distance"]
    assert clusters in (list("111222"), list("222111"))


def test_start_from_selected_rows(students):
    students.state.select([0, 1])
    students.keys("Ctrl+R")
    students.keys("F5")
    assert students.status.startswith("Converged after 3 iterations. SSE 15,000.")


def test_back_reset_and_the_timeline(students):
    students.press("run", "back")
    assert students.controller.frame.position == 3
    QTest.keyClick(students.find("timeline"), Qt.Key.Key_Left)
    students.settle()
    assert students.controller.frame.result.centres.tolist() == [[100, 100], [500, 400]]
    students.press("reset")
    assert students.status.startswith("Ready.")


def test_busy_from_the_request_to_the_outcome(students):
    students.find("run").trigger()
    assert students.window.property("busy")
    students.qtbot.waitUntil(lambda: not students.window.property("busy"))
    assert "SSE 15,000" in students.status


def test_a_converged_run_follows_edits_and_k(students):
    students.press("run")
    students.state.select([3])
    students.keys("Ctrl+Del")
    assert "SSE 5,000." in students.status
    students.press("undo")
    assert "SSE 15,000." in students.status
    QTest.keyClick(students.find("k"), Qt.Key.Key_Up)
    assert "SSE" not in students.status
    students.settle()
    assert "SSE 5,000." in students.status


def test_too_large_a_k_is_explained_in_place(students):
    students.find("k").setValue(5)
    students.press("step")
    assert "4 distinct" in students.find("problem").text()
    assert not students.button("run").isEnabled()


def test_export_finishes_the_run_and_spares_the_source(students, tmp_path):
    students.press("step")
    students.pick_file(tmp_path / "class.csv")
    students.press("export")
    assert (tmp_path / "class.csv").read_text() == STUDENTS_CSV
    students.pick_file(tmp_path / "result")
    students.press("reset", "export")
    assert [row[3] for row in read_csv(tmp_path / "result.csv")] == ["cluster", "1", "1", "2", "2"]


def test_the_plot_goes_to_files_and_the_clipboard(students, tmp_path):
    students.press("run")
    for name in ("plot.png", "plot.svg"):
        students.pick_file(tmp_path / name)
        students.keys("Ctrl+Shift+E")
    students.keys("Ctrl+Shift+P")
    assert QImage(str(tmp_path / "plot.png")).size() == QGuiApplication.clipboard().image().size()
    assert "Coursework" in (tmp_path / "plot.svg").read_text(encoding="utf-8")
    QGuiApplication.clipboard().clear()


def test_a_dropped_file_opens(app, tmp_path):
    (tmp_path / "class.csv").write_text(STUDENTS_CSV)
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "class.csv")])
    drop = QDropEvent(QPointF(600, 300), Qt.DropAction.CopyAction, dropped, LEFT, Qt.KeyboardModifier.NoModifier)
    app.window.dropEvent(drop)
    app.settle()
    assert len(app.cells()) == 4


def test_a_bad_file_leaves_the_table_as_it_was(students, tmp_path):
    (tmp_path / "junk.xlsx").write_bytes(b"PK\x03\x04" + bytes(range(256)))
    students.pick_file(tmp_path / "junk.xlsx")
    students.press("open")
    assert "junk.xlsx" in students.notices
    assert students.cells()[0] == ["Ann", "100", "100"]


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_and_logged(students, monkeypatch):
    monkeypatch.setattr("kmeans_gui.ui.work.frame.Frame.at", lambda *_: 1 / 0)
    students.press("run")
    students.qtbot.waitUntil(lambda: "ZeroDivisionError" in students.notices)
    assert "Traceback" in (profile_folder() / "errors.log").read_text()
    monkeypatch.undo()
    students.press("run")
    assert "SSE 15,000" in students.status


@pytest.mark.parametrize("method_id", METHOD_IDS)
def test_every_method_steps_runs_and_exports(app, method_id, tmp_path):
    app.choose("Blobs")
    choose_method(app, method_id)
    app.press("step", "step", "back", "run")
    assert app.controller.frame.at_end
    assert app.find("message").text() == app.controller.frame.result.message
    app.pick_file(tmp_path / "out.csv")
    app.press("export")
    exported = [row[3] for row in read_csv(tmp_path / "out.csv")[1:]]
    assert exported == [str(label + 1) if label >= 0 else "noise" for label in app.controller.frame.labels]


def test_a_typed_setting_applies_and_a_bad_one_is_refused(app):
    app.choose("Rings")
    choose_method(app, "dbscan")
    assert not app.find("k").isVisible()
    eps = app.find("eps")
    assert "automatic" in eps.placeholderText()
    QTest.keyClicks(eps, "abc\r")
    assert "must be a number" in app.find("problem").text()
    eps.selectAll()
    QTest.keyClicks(eps, "50\r")
    app.press("run")
    assert "1 cluster." in app.status


def test_improve_is_offered_only_where_it_helps(start_app, tmp_path):
    path = tmp_path / "trap.csv"
    path.write_text("x\n0\n1\n100\n101\n200\n201\n")
    app = start_app(path)
    app.controller.start_from_rows([0, 1, 2])
    app.press("run")
    assert "SSE 10,001." in app.status
    QTest.mouseClick(app.find("offer"), LEFT)
    app.settle()
    assert "SSE 1.5." in app.status
    assert not app.find("offer").isVisible()
    app.state.select([5])
    app.keys("Ctrl+Del")
    assert "then improved. SSE 1." in app.status


def test_a_clusters_name_stays_with_its_rows_when_the_numbers_change(students, tmp_path):
    students.press("run")
    students.controller.name_cluster(1, "Strong")
    students.controller.start_from_rows([3, 0])
    students.pick_file(tmp_path / "named.csv")
    students.press("export")
    assert read_csv(tmp_path / "named.csv")[4][:5] == ["Di", "500", "400", "1", "Strong"]


def test_renaming_a_student_keeps_the_place_in_the_run(students):
    students.press("step", "step")
    model = students.find("table").model()
    model.setData(model.index(0, 0), "Amy")
    students.settle()
    assert students.cells()[0][0] == "Amy"
    assert students.controller.frame.position == 2


def test_no_two_commands_share_a_key(app):
    keys = [key.toString() for action in app.window.commands.all() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_a_mac_laptop_has_a_key_for_every_command_that_has_one(app):
    absent = re.compile(r"(F\d+|Del|Ins|Home|End|PgUp|PgDown)$")
    keys = {action.objectName(): action.shortcuts() for action in app.window.commands.all() if action.shortcuts()}
    assert [name for name, each in keys.items() if all(absent.search(key.toString()) for key in each)] == []


def test_a_file_from_the_finder_opens(tmp_path):
    (tmp_path / "class.csv").write_text(STUDENTS_CSV)
    script = """
import sys
from PySide6.QtGui import QFileOpenEvent
from kmeans_gui.ui.shell.app import Application, show_window
application = Application([])
window = show_window(None)
application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
while window.property("busy"):
    application.processEvents()
window.close()
sys.exit(len(window.state.table))
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "class.csv"], timeout=200).returncode == 4


@pytest.mark.parametrize("panel", PANELS)
def test_whatever_takes_the_focus_has_a_name(app, panel):
    app.choose("A class of 40")
    app.press("run")
    app.window.show_panel(panel)
    app.settle()
    QApplication.processEvents()
    nameless = [
        widget
        for widget in app.window.findChildren(QWidget)
        if widget.isVisible()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not (widget.accessibleName() or widget.parent().accessibleName())
        and not (isinstance(widget, QAbstractButton) and widget.text())
    ]
    assert not nameless
