"""The page as a whole: results that follow the document, a student's card, and what is handed in."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTextBrowser

from kmeans_gui.data.edits import delete_rows
from kmeans_gui.data.table import Column
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.grades import panel, section
from kmeans_gui.ui.table.pinned import PinnedColumns
from tests.ui.driver import LEFT, STUDENTS_CSV
from tests.ui.grades.support import Teacher, pdf_pages, shown
from tests.ui.support import read_csv

LOW_CLASS = "Name,Exam /100\nAnn,10\nBo,20\nCy,55\nDi,65\n"  # the groups' means are 15 and 60


def set_marks(state, column, cells):
    state.edit("Edit", state.table.with_column(column, Column.of_numbers(state.table.names[column], cells)))


def test_a_gradebook_offers_the_page_and_other_tables_do_not(students, start_app, tmp_path):
    students.click("Marks? See who passes")
    assert students.window.views.page == "grades"
    assert len(students.window.notices.shown["file"].buttons) == 2
    (tmp_path / "flowers.csv").write_text("width,length\n1,2\n3,4\n5,7\n")
    assert len(start_app(tmp_path / "flowers.csv").window.notices.shown["file"].buttons) == 2


@pytest.mark.parametrize(("language", "words"), [("en", "for teachers"), ("zh_CN", "教师"), ("zh_TW", "教師")])
def test_help_opens_the_guide_in_the_windows_language(start_app, language, words):
    preferences().setValue("language", language)
    app = start_app()
    app.choose(app.find("teachers_guide").text())
    assert words in app.window.findChild(QTextBrowser).toPlainText().splitlines()[0]


def test_the_first_screen_has_the_result_and_the_division(teacher):
    summary = teacher.panel.summary
    assert (teacher.headline, summary.pass_rate.text()) == ("2 pass, 2 fail, 0 incomplete", "Pass rate 50.0%")
    assert "58.333%" in summary.division.text()
    assert not summary.adopt.isVisible()
    assert teacher.column("total") == ["22.22", "33.33", "77.78", "100"]
    teacher.click_cell(teacher.app.find("table"), 0)
    teacher.open_tab("Results")
    teacher.open_tab("Scheme")
    for control in (teacher.panel.handing_in.export, teacher.scheme.limits.pass_mark, summary.division):
        assert control.visibleRegion().boundingRect() == control.rect()


def test_adopting_the_cut_first_lists_who_would_differ(open_sheet):
    teacher = open_sheet(LOW_CLASS)
    assert "That is Cy." in teacher.panel.summary.division.text()
    teacher.press("Adopt this line…")
    assert shown(teacher.dialog.students.grid) == [["3", "Cy", "55", "fail", "pass"]]
    QTest.keyClick(teacher.dialog, Qt.Key.Key_Return)
    assert teacher.column("result") == ["fail", "fail", "fail", "pass"]
    teacher.press("Adopt this line…")
    teacher.press("Adopt 37.5%")
    assert teacher.headline == "2 pass, 2 fail, 0 incomplete (1 passes short of the pass mark)"
    set_marks(teacher.state, 1, ["36", "37", "38", "100"])
    teacher.state.edit(
        "Edit", teacher.state.table.with_column(1, replace(teacher.state.table.columns[1], full_marks=100))
    )
    assert teacher.column("result") == ["fail", "fail", "pass", "pass"]
    teacher.press("Back to the pass mark")
    assert teacher.column("result") == ["fail", "fail", "fail", "pass"]


def test_a_list_selects_a_student_who_is_then_explained(teacher):
    teacher.type(teacher.scheme.limits.pass_mark, "75")
    teacher.open_tab("Results")
    assert shown(teacher.panel.results.borderline.grid) == [["3", "Cy", "77.78", "pass", "25 to spare"]]
    teacher.click_cell(teacher.panel.results.borderline.grid, 0)
    assert teacher.state.selected.tolist() == [False, False, True, False]
    assert teacher.panel.student.sentence.text().startswith("Cy passes")
    assert "77.78" in teacher.panel.student.sum.text()


def test_a_long_list_says_that_it_is_cut_short(teacher, monkeypatch):
    monkeypatch.setattr(section, "LONGEST_LIST", 1)
    teacher.open_tab("Results")
    resits = teacher.panel.results.resits
    assert (resits.heading.text(), len(shown(resits.grid))) == ("Students who must resit (2)", 1)
    assert resits.rest.isVisible()


def test_an_override_needs_a_reason_and_stays_with_its_student(teacher, start_app, tmp_path):
    card, view = teacher.panel.student, teacher.app.find("table")
    view.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    teacher.app.settle()
    teacher.click_cell(view, 2)
    teacher.press("Override…")
    teacher.press("Override")
    assert "Give a reason" in card.problem.text()
    teacher.type(card.reason, "Passed the oral")
    assert "Passed the oral" in card.sentence.text()
    teacher.app.press("undo")
    assert teacher.column("result") == ["fail", "fail", "pass", "pass"]
    teacher.app.press("redo")
    teacher.state.edit("Delete", delete_rows(teacher.state.table, np.arange(4) == 0))
    teacher.app.pick_file(tmp_path / "saved.kmeans")
    teacher.app.keys("Ctrl+S")

    again = Teacher(start_app(tmp_path / "saved.kmeans"))
    assert again.column("note")[0] == "overridden (by the rule: fail): Passed the oral"
    again.open_tab("Results")
    again.click_cell(again.panel.results.overrides.grid, 0)
    again.press("Remove override")
    assert again.column("result") == ["fail", "pass", "pass"]


def test_tiers_can_be_named_and_picked(teacher):
    groups = teacher.panel.groups
    teacher.open_tab("Groups")
    teacher.choose(groups.count, "3 tiers")
    teacher.type(groups.names[0], "Top")
    assert teacher.column("band") == ["bottom tier", "bottom tier", "middle tier", "Top"]
    teacher.click_cell(groups.tiers, 2)
    assert teacher.state.selected.tolist() == [True, True, False, False]
    teacher.type(groups.names[1], "Top")
    assert "a name of its own" in groups.tiers_problem.text()


def test_the_exported_columns_can_be_chosen(teacher, tmp_path):
    whole = teacher.save(tmp_path / "whole.csv", lambda: teacher.app.press("export"))
    assert read_csv(whole)[1] == ["Ann", "100", "100", "22.22", "lower", "fail", ""]
    teacher.press("Choose columns…")
    for ticks, row in ((teacher.dialog.own, 1), (teacher.dialog.added, 1), (teacher.dialog.added, 2)):
        teacher.click_cell(ticks, row)
    chosen = teacher.save(tmp_path / "chosen.csv", lambda: teacher.press("Export…"))
    assert read_csv(chosen)[:2] == [["Student", "Exam", "total", "result"], ["Ann", "100", "22.22", "fail"]]


def test_the_form_of_one_score_with_the_ticked_lists_and_no_names(teacher, tmp_path):
    teacher.app.press("report")
    dialog = teacher.dialog
    teacher.type(dialog.details["course"], "Calculus", enter=False)
    QTest.keyClick(dialog.score, Qt.Key.Key_End)
    for box in (dialog.named, dialog.lists["resits"], dialog.lists["questions"]):
        teacher.click(box)
    form = teacher.save(tmp_path / "form.pdf", lambda: teacher.press("Save as PDF…"))
    first, *lists = pdf_pages(form.read_bytes())
    assert "Calculus" in first and "Exam (out of 400)" in first
    assert [words in "".join(lists) for words in ("Cronbach", "must resit", "Ann")] == [True, False, False]


def test_nothing_is_exported_unconfirmed_or_over_a_file_that_was_read(open_sheet, tmp_path):
    teacher = open_sheet()
    teacher.app.pick_file(tmp_path / "out.csv")
    teacher.app.press("export")
    assert "not confirmed" in teacher.app.notices
    assert not (tmp_path / "out.csv").exists()
    teacher.press("Confirm the full marks")
    resits = "Student,Resit /100\nAnn,70\nBo,20\n"
    (tmp_path / "resits.csv").write_text(resits)
    teacher.app.pick_file(tmp_path / "resits.csv")
    teacher.press("From another file…")
    for name, text in (("class.csv", STUDENTS_CSV), ("resits.csv", resits)):
        teacher.app.pick_file(tmp_path / name)
        for export in (lambda: teacher.press("Export results…"), lambda: teacher.app.choose("Export the table alone…")):
            export()
            assert "never replaces" in teacher.app.notices
            assert (tmp_path / name).read_text() == text


@pytest.mark.parametrize("at_once", [0, 100], ids=["on a worker", "at once"])
def test_results_follow_the_table_and_an_export_is_never_stale(teacher, tmp_path, monkeypatch, at_once):
    monkeypatch.setattr(panel, "_STUDENTS_AT_ONCE", at_once)
    set_marks(teacher.state, 2, ["100", "400", "300", "400"])
    teacher.app.pick_file(tmp_path / "out.csv")
    QTest.mouseClick(teacher.panel.handing_in.export, LEFT)
    teacher.app.settle()
    assert teacher.headline == "3 pass, 1 fail, 0 incomplete"
    assert "Bo,200,400,66.67,upper,pass" in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")


def test_settings_follow_a_column_that_is_renamed_and_moved(teacher):
    table = teacher.state.table
    name, coursework, exam = table.columns
    teacher.state.edit("Edit", replace(table, columns=(name, replace(exam, name="Final", used=False), coursework)))
    teacher.app.settle()
    assert teacher.column("total") == ["22.22", "33.33", "77.78", "100"]


def test_an_edit_on_the_other_page_is_graded_on_returning(teacher):
    teacher.app.window.show_panel("steps")
    set_marks(teacher.state, 2, ["100", "400", "300", "400"])
    teacher.app.settle()
    assert Teacher(teacher.app).column("result") == ["fail", "pass", "pass", "pass"]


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
    result, covered = table.columnWidth(total + 1), table.findChildren(PinnedColumns)[-1].covered
    assert covered in (result, result + table.columnWidth(total))  # a narrow font leaves room for the total too
    assert covered <= 150
