import csv
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kmeans_gui.data.edits import delete_rows
from kmeans_gui.data.table import Column
from kmeans_gui.ui.grades import panel
from kmeans_gui.ui.grades.scores import FULL_MARKS, NAME, WEIGHT
from kmeans_gui.ui.table.pinned import PinnedColumns
from tests.ui.driver import LEFT, STUDENTS_CSV
from tests.ui.grades.support import Teacher, pdf_pages, shown


@pytest.fixture
def open_sheet(start_app, tmp_path):
    def open_it(text=STUDENTS_CSV):
        (tmp_path / "class.csv").write_text(text, encoding="utf-8")
        return Teacher(start_app(tmp_path / "class.csv"))

    return open_it


@pytest.fixture
def teacher(open_sheet):
    teacher = open_sheet()
    teacher.app.click("Confirm the full marks")
    return teacher


def set_marks(state, column, cells):
    state.edit("Edit", state.table.with_column(column, Column.of_numbers(state.table.names[column], cells)))


def test_open_confirm_export(open_sheet, tmp_path):
    teacher = open_sheet()
    assert not teacher.panel.table_results.columns()
    assert [row[FULL_MARKS] for row in shown(teacher.panel.scores.view)] == ["500?", "400?"]
    teacher.app.click("Confirm the full marks")
    assert teacher.headline == "2 pass, 2 fail, 0 incomplete"
    assert "58.333%" in teacher.panel.summary.words.text()
    assert teacher.column("total") == ["22.22", "33.33", "77.78", "100"]
    assert teacher.column("result") == ["fail", "fail", "pass", "pass"]
    for control in (teacher.panel.summary.export, teacher.panel.limits.pass_mark):
        assert control.visibleRegion().boundingRect() == control.rect()

    for name, label in (("out.csv", "Export results…"), ("out.xlsx", "Export results…"), ("out.pdf", "Report…")):
        teacher.app.pick_file(tmp_path / name)
        teacher.app.click(label)
        teacher.app.qtbot.waitUntil(lambda name=name: name in teacher.app.notices)
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1] == ["Ann", "100", "100", "22.22", "lower", "fail", ""]
    assert list(openpyxl.load_workbook(tmp_path / "out.xlsx").worksheets[0].values)[3][3:6] == (77.78, "upper", "pass")
    assert "Ann" in "".join(pdf_pages((tmp_path / "out.pdf").read_bytes()))
    teacher.click(teacher.panel.summary.named)
    teacher.app.click("Report…")
    assert "Ann" not in "".join(pdf_pages((tmp_path / "out.pdf").read_bytes()))


def test_a_published_class(start_app, public_data):
    teacher = Teacher(start_app(public_data / "grades" / "student-mat.csv"))
    teacher.app.click("Untick all")
    names = [row[NAME] for row in shown(teacher.panel.scores.view)]
    for name in ("G1", "G2", "G3"):
        teacher.click_cell(teacher.panel.scores.view, names.index(name), NAME)
    teacher.app.click("Confirm the full marks")
    assert teacher.headline == "152 pass, 243 fail, 0 incomplete"
    teacher.type(teacher.panel.limits.pass_mark, "50")
    assert teacher.headline == "231 pass, 164 fail, 0 incomplete"
    assert "52.755%" in teacher.panel.summary.words.text()
    teacher.app.press("undo")
    teacher.type_score(names.index("G3"), WEIGHT, "40")
    assert "50.992%" in teacher.panel.summary.words.text()


def test_nothing_is_exported_unconfirmed_or_over_the_source(open_sheet, tmp_path):
    teacher = open_sheet()
    teacher.app.pick_file(tmp_path / "out.csv")
    teacher.panel.export_results()
    teacher.app.qtbot.waitUntil(lambda: "not confirmed" in teacher.app.notices)
    assert not (tmp_path / "out.csv").exists()
    teacher.app.click("Confirm the full marks")
    teacher.app.pick_file(tmp_path / "class.csv")
    teacher.app.click("Export results…")
    assert (tmp_path / "class.csv").read_text() == STUDENTS_CSV


def test_full_marks_still_being_typed_count_when_confirming(open_sheet):
    teacher = open_sheet()
    teacher.type_score(1, FULL_MARKS, "500", enter=False)
    teacher.app.click("Confirm the full marks")
    assert teacher.column("total") == ["20", "30", "70", "90"]


def test_bad_full_marks_and_weights_are_explained_in_place(teacher):
    for typed, message in (("0", "must be over 0"), ("many", "many is not a number")):
        teacher.type_score(0, FULL_MARKS, typed)
        assert message in teacher.panel.scores.problem.text()
        assert teacher.headline == "2 pass, 2 fail, 0 incomplete"
    teacher.type_score(0, WEIGHT, "0")
    assert teacher.column("total") == ["25", "25", "75", "100"]
    teacher.type_score(1, WEIGHT, "0")
    assert "Every weight is 0" in teacher.panel.summary.problem.text()
    assert not teacher.panel.table_results.columns()
    assert not teacher.panel.statistics.isVisible()
    teacher.app.click("Weigh by full marks")
    assert teacher.column("total")[0] == "22.22"


@pytest.mark.parametrize("at_once", [0, 100], ids=["on a worker", "at once"])
def test_results_follow_the_table_and_an_export_is_never_stale(teacher, tmp_path, monkeypatch, at_once):
    monkeypatch.setattr(panel, "_STUDENTS_AT_ONCE", at_once)
    set_marks(teacher.state, 2, ["100", "400", "300", "400"])
    teacher.app.pick_file(tmp_path / "out.csv")
    QTest.mouseClick(teacher.panel.summary.export, LEFT)
    teacher.app.settle()
    assert teacher.headline == "3 pass, 1 fail, 0 incomplete"
    assert "Bo,200,400,66.67,upper,pass" in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")


def test_settings_follow_a_column_that_is_renamed_and_moved(teacher):
    table = teacher.state.table
    name, coursework, exam = table.columns
    teacher.state.edit("Edit", replace(table, columns=(name, replace(exam, name="Final", used=False), coursework)))
    teacher.app.settle()
    assert teacher.column("total") == ["22.22", "33.33", "77.78", "100"]


def test_what_an_absence_counts_as(open_sheet):
    teacher = open_sheet(STUDENTS_CSV + "Ed,450,absent\n")
    teacher.app.click("Confirm the full marks")
    assert shown(teacher.panel.gaps.incomplete) == [["Ed", "Exam: absent"]]
    teacher.step_down(teacher.panel.gaps.choices["absent"])
    assert teacher.column("total")[4] == "50"
    teacher.step_down(teacher.panel.gaps.choices["absent"])
    assert (teacher.column("total")[4], teacher.column("group")[4]) == ("90", "")


def test_clicks_in_the_lists_select_students(teacher):
    teacher.type(teacher.panel.limits.pass_mark, "75")
    assert shown(teacher.panel.borderline.grid) == [["Cy", "77.78", "pass", "25 to spare"]]
    teacher.click_cell(teacher.panel.borderline.grid, 0, 0)
    assert teacher.state.selected.tolist() == [False, False, True, False]


def test_an_override_needs_a_reason_and_stays_with_its_student(teacher, start_app, tmp_path):
    form, view = teacher.panel.overrides, teacher.app.find("table")
    view.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    teacher.app.settle()
    teacher.click_cell(view, 2, 0)
    teacher.app.click("Override")
    assert "Give a reason" in form.problem.text()
    teacher.type(form.reason, "Passed the resit")
    assert shown(form.grid) == [["Bo", "fail", "pass", "Passed the resit"]]
    teacher.app.press("undo")
    assert teacher.column("result") == ["fail", "fail", "pass", "pass"]
    teacher.app.press("redo")
    teacher.state.edit("Delete", delete_rows(teacher.state.table, np.arange(4) == 0))
    teacher.app.pick_file(tmp_path / "saved.kmeans")
    teacher.app.keys("Ctrl+S")

    again = Teacher(start_app(tmp_path / "saved.kmeans"))
    assert again.column("note")[0] == "overridden (by the rule: fail): Passed the resit"
    again.click_cell(again.panel.overrides.grid, 0, 0)
    again.app.click("Remove override")
    assert again.column("result") == ["fail", "pass", "pass"]


def test_bands_can_be_named(teacher):
    teacher.step_down(teacher.panel.bands.count)
    teacher.type(teacher.panel.bands.names[0], "Top")
    assert teacher.column("band") == ["bottom tier", "bottom tier", "middle tier", "Top"]
    teacher.type(teacher.panel.bands.names[1], "Top")
    assert "a name of its own" in teacher.panel.bands.problem.text()
    assert teacher.headline == "2 pass, 2 fail, 0 incomplete"


def test_the_wheel_never_changes_a_setting(teacher):
    before = teacher.state.document
    for control in (teacher.panel.limits.pass_mark, teacher.panel.gaps.choices["absent"]):
        plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        QApplication.sendEvent(control, QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *plain, False))
    assert teacher.state.document is before


def test_an_edit_on_the_other_page_is_graded_on_returning(teacher):
    teacher.app.window.show_panel("steps")
    set_marks(teacher.state, 2, ["100", "400", "300", "400"])
    teacher.app.settle()
    assert Teacher(teacher.app).column("result") == ["fail", "pass", "pass", "pass"]


def test_tab_moves_between_the_cells_that_can_be_typed_in(teacher):
    teacher.click_cell(teacher.panel.scores.view, 0, WEIGHT)
    for typed in ("1", "800", "3"):
        teacher.type(QApplication.focusWidget(), typed, enter=False)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    assert [row[FULL_MARKS:] for row in shown(teacher.panel.scores.view)] == [["500", "1", "25%"], ["800", "3", "75%"]]


def test_cancelled_work_leaves_no_old_result(teacher, monkeypatch):
    monkeypatch.setattr(panel, "_STUDENTS_AT_ONCE", 0)
    set_marks(teacher.state, 2, ["100", "400", "300", "400"])
    teacher.state.tasks.cancel()
    assert teacher.headline == "No results yet"
    teacher.app.click("Work out the results")
    assert teacher.headline == "3 pass, 1 fail, 0 incomplete"


def test_the_results_survive_the_rebuilding_of_the_window(teacher):
    teacher.app.window.views.outdated.emit()
    teacher.app.qtbot.waitUntil(lambda: teacher.app.window.show_panel("grades") is not teacher.panel)
    again = Teacher(teacher.app)
    set_marks(again.state, 2, ["100", "400", "300", "400"])
    again.app.settle()
    assert again.column("result") == ["fail", "pass", "pass", "pass"]


def test_an_empty_window_says_what_to_do(app):
    assert "Open a sheet of marks" in Teacher(app).panel.summary.problem.text()


def test_the_result_stays_in_sight_in_a_narrow_table(app):
    app.choose("A class of 40")
    Teacher(app)
    table = app.find("table")
    table.setFixedWidth(300)
    app.qtbot.wait(20)
    total = len(app.state.table.columns)
    assert table.findChildren(PinnedColumns)[-1].covered == table.columnWidth(total + 1)
