"""Joining a file, all of a workbook's sheets, and an unsure encoding, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from tests.files.support import workbook


def test_a_join_names_who_matched_nobody_and_can_be_undone(students, tmp_path):
    before = students.cells()
    (tmp_path / "oral.csv").write_text("Student,Oral\nDi,7\nZed,3\nann,9\nBo,4\n")
    students.pick_file(tmp_path / "oral.csv")
    students.choose("Join another file…")
    assert [row[3] for row in students.cells()] == ["9", "4", "", "7"]
    assert "Zed" in students.notices
    students.keys("Ctrl+Z")
    assert students.cells() == before


def test_an_unsure_encoding_is_settled_by_a_click_on_the_right_reading(app, tmp_path):
    (tmp_path / "t.csv").write_bytes("name,exam\nAnn,50\n郭芬,41\n".encode("gbk"))
    app.pick_file(tmp_path / "t.csv")
    app.choose("Open…")
    app.click("Simplified Chinese (GBK): 郭芬")
    app.click("Open")
    assert app.cells() == [["Ann", "50"], ["郭芬", "41"]]


def test_all_sheets_can_be_chosen(start_app, tmp_path):
    header = ["Name", "Quiz", "Exam"]
    sheets = {"A": [header, ["Ann", 7, 64], ["Bo", 5, 48]], "B": [header, ["Cy", 9, 83], ["Di", 2, 31]]}
    app = start_app(workbook(tmp_path / "t.xlsx", **sheets))
    app.choose("Import options…")
    QTest.keyClick(app.find("sheet", QComboBox), Qt.Key.Key_End)
    app.settle()
    app.click("Open")
    assert [(row[0], row[-1]) for row in app.cells()] == [("Ann", "A"), ("Bo", "A"), ("Cy", "B"), ("Di", "B")]
