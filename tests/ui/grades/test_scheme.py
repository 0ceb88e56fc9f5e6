"""The Scheme tab, and the questions that the page asks."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.grades.scores_model import DROP, FULL_MARKS, MINIMUM, SHARE, WEIGHT
from tests.ui.driver import STUDENTS_CSV
from tests.ui.grades.support import Teacher, shown

QUIZZES = "Name,Oral /10,Essay /10,Exam /100\nAnn,2,8,50\nBo,10,6,70\nCy,9,9,40\n"


def test_full_marks_are_suggested_and_those_being_typed_count_when_confirming(open_sheet):
    teacher = open_sheet()
    assert not teacher.panel.table_results.columns()
    assert [row[FULL_MARKS] for row in shown(teacher.scheme.scores.view)] == ["500?", "400?"]
    teacher.type_score("Exam", FULL_MARKS, "500", enter=False)
    teacher.press("Confirm the full marks")
    assert (teacher.column("total"), teacher.asked) == (["20", "30", "70", "90"], "")


def test_a_published_class(start_app, public_data):
    teacher = Teacher(start_app(public_data / "grades" / "student-mat.csv"))
    if teacher.scheme.scores.untick.isVisible():
        teacher.press("Untick all")
        for name in ("G1", "G2", "G3"):
            teacher.click_score(name)
    teacher.press("Confirm the full marks")
    assert teacher.headline == "152 pass, 243 fail, 0 incomplete"
    assert "52.755%" in teacher.panel.summary.division.text()


def test_a_doubtful_column_is_asked_about_once(open_sheet):
    teacher = open_sheet("Name,Mystery,maths,english\nAnn,3500,88,91\nBo,1200,45,52\nCy,4100,73,68\nDi,2750,92,85\n")
    teacher.type_score("Mystery", FULL_MARKS, "100")
    assert "Mystery may not be a score" in teacher.asked
    teacher.press("Leave it out")
    teacher.press("Confirm the full marks")
    assert (teacher.column("total")[0], teacher.asked) == ("89.5", "")


@pytest.mark.parametrize(("answer", "total"), [("Use these weights", "62"), ("Weigh by full marks", "70")])
def test_headers_that_give_only_some_weights(open_sheet, answer, total):
    teacher = open_sheet("Name,Coursework (30%),Exam\nAnn,90,50\nBo,40,80\nCy,70,75\n")
    teacher.press("Confirm the full marks")
    assert "Coursework 30%, Exam 70%" in teacher.asked
    teacher.press(answer)
    assert teacher.column("total")[0] == total
    assert ("headers are not used" in teacher.panel.summary.decision.text()) == (answer == "Weigh by full marks")


@pytest.mark.parametrize(("answer", "total"), [("Use these weights", "58"), ("Keep the totals here", "70")])
def test_the_sheets_own_total_is_raised_once(open_sheet, answer, total):
    marks = [(90, 50), (40, 80), (70, 75), (55, 20), (65, 95), (30, 45)]
    rows = "".join(f"P{n},{a},{b},{0.2 * a + 0.8 * b:g}\n" for n, (a, b) in enumerate(marks))
    teacher = open_sheet("Name,Coursework /100,Exam /100,Total\n" + rows)
    assert "Coursework 20%, Exam 80%" in teacher.asked
    teacher.press(answer)
    teacher.type(teacher.scheme.limits.pass_mark, "50")
    assert (teacher.column("total")[0], teacher.asked) == (total, "")


def test_bad_numbers_are_explained_in_place(teacher):
    for typed, message in (("0", "must be over 0"), ("many", "many is not a number")):
        teacher.type_score("Exam", FULL_MARKS, typed)
        assert message in teacher.scheme.scores.problem.text()
    teacher.type(teacher.scheme.limits.pass_mark, "600")
    assert "from 0 to 100" in teacher.scheme.limits.problem.text()
    assert (teacher.scheme.limits.pass_mark.text(), teacher.headline) == ("60", "2 pass, 2 fail, 0 incomplete")
    teacher.type_score("Coursework", WEIGHT, "0")
    assert teacher.column("total") == ["25", "25", "75", "100"]
    teacher.type_score("Exam", WEIGHT, "0")
    assert "Every weight is 0" in teacher.panel.summary.problem.text()
    assert not teacher.panel.table_results.columns()
    teacher.press("Weigh by full marks")
    assert teacher.column("total")[0] == "22.22"


def test_enter_goes_down_the_weights(teacher):
    teacher.type_score("Coursework", WEIGHT, "25%")
    QTest.keyClicks(QApplication.focusWidget(), "7")
    QTest.keyClicks(QApplication.focusWidget(), "5")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    QApplication.processEvents()
    assert [row[WEIGHT : SHARE + 1] for row in shown(teacher.scheme.scores.view)] == [["25", "25%"], ["75", "75%"]]


def test_a_part_is_made_given_a_minimum_and_taken_apart(open_sheet):
    teacher = open_sheet(QUIZZES)
    teacher.press("New part…")
    teacher.type(teacher.dialog.name, "Class work", enter=False)
    teacher.press("Keep the part")
    assert "Tick the scores" in teacher.dialog.problem.text()
    for row in (0, 1):
        teacher.click_cell(teacher.dialog.scores, row)
    teacher.press("Keep the part")
    teacher.type_score("Class work", WEIGHT, "100")
    teacher.type_score("Class work", DROP, "2")
    assert "0 to 1 scores" in teacher.scheme.scores.problem.text()
    teacher.type_score("Class work", DROP, "1")
    teacher.type_score("Class work", MINIMUM, "85")
    assert (teacher.column("total"), teacher.column("result")) == (["65", "85", "65"], ["fail", "pass", "pass"])
    teacher.click_score("Class work")
    teacher.press("Take it apart")
    teacher.press("Weigh by full marks")
    assert teacher.column("total")[0] == "50"


def test_letters_with_typed_boundaries(teacher):
    form = teacher.scheme.letters
    teacher.choose(form.start, "A B C D F")
    assert teacher.column("letter") == ["F", "F", "C", "A"]
    teacher.type(form.pairs[1][1], "77,5")
    teacher.type(form.pairs[5][0], "E")
    assert "a name and a boundary" in form.problem.text()
    teacher.type(form.pairs[5][1], "30")
    assert teacher.column("letter") == ["F", "E", "B", "A"]
    teacher.choose(form.start, "None")
    assert not teacher.panel.editor.settings.letters


def test_lower_is_better_asks_for_its_pass_mark(start_app, public_data):
    teacher = Teacher(start_app(public_data / "faults" / "lower_is_better.csv"))
    teacher.click(teacher.scheme.limits.lower_is_better)
    assert "the worst total that still passes" in teacher.asked
    teacher.type(teacher.scheme.limits.pass_mark, "4.0")
    assert teacher.headline == "7 pass, 3 fail, 0 incomplete"


def test_resits_are_joined_and_undone_as_one_step_and_can_be_capped(open_sheet, tmp_path):
    teacher = open_sheet(QUIZZES)
    (tmp_path / "again.csv").write_text("Name,Second try\nAnn,80\nCy,30\n")
    teacher.app.pick_file(tmp_path / "again.csv")
    teacher.press("From another file…")
    assert teacher.column("total") == ["60", "71.67", "48.33"]
    teacher.type(teacher.scheme.resits.cap, "70")
    assert teacher.column("total")[0] == "70"
    teacher.app.press("undo", "undo")
    assert (len(teacher.state.table.columns), teacher.column("total")[0]) == (4, "50")


def test_what_an_absence_counts_as(open_sheet):
    teacher = open_sheet(STUDENTS_CSV + "Ed,450,absent\n")
    teacher.press("Confirm the full marks")
    choices = teacher.scheme.gaps.choices
    assert [kind for kind, box in choices.items() if box.isVisible()] == ["absent"]
    teacher.choose(choices["absent"], "Count as 0")
    assert teacher.column("total")[4] == "50"
    teacher.choose(choices["absent"], "Total the rest")
    assert teacher.column("total")[4] == "90"


def test_the_wheel_never_changes_a_setting(teacher):
    before, plain = teacher.state.document, (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    turn = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *plain, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(teacher.scheme.limits.rounding, turn)
    assert teacher.state.document is before


def test_a_scheme_is_taken_from_a_project_if_it_fits(teacher, open_sheet, tmp_path):
    teacher.type(teacher.scheme.limits.pass_mark, "30")
    teacher.app.pick_file(tmp_path / "old.kmeans")
    teacher.app.keys("Ctrl+S")
    preferences().setValue("grades/schemes", '{"damaged": 1}')
    again = open_sheet("Student,Exam,Coursework\nEd,100,200\nFay,50,50\n")
    again.press("Take the scheme of an earlier project…")
    assert again.column("result") == ["pass", "fail"]
    other = open_sheet(QUIZZES)
    other.press("Take the scheme of an earlier project…")
    assert "lacks: Coursework" in other.app.notices
