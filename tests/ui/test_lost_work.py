"""Ways in which the window once lost or misplaced somebody's work."""

import re
from pathlib import Path

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QListWidget

import kmeans_gui
from kmeans_gui.files.project import load_project
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.number_fields import DoubleSpinBox, NumberEdit, SpinBox


def set_exam(app, row, mark):
    model = app.find("table").model()
    assert model.setData(model.index(row, 2), mark)
    app.settle()


def exams(path):
    return load_project(path).document.table.columns[2].cells.to_list()


def paste(app, row, column, text):
    table = app.find("table")
    table.setFocus()
    table.setCurrentIndex(table.model().index(row, column))
    QApplication.clipboard().setText(text)
    app.keys("Ctrl+V")


@pytest.fixture
def project(students, tmp_path):
    students.pick_file(path := tmp_path / "class.kmeans")
    students.keys("Ctrl+S")
    return path


def test_opening_the_same_project_and_answering_save_shows_what_was_saved(students, project):
    set_exam(students, 0, "111")
    students.keys("Ctrl+O")
    students.answer("Save")
    assert students.cells()[0][2] == "111"
    set_exam(students, 1, "222")
    students.keys("Ctrl+S")
    assert exams(project)[:2] == ["111", "222"]


def test_what_another_window_saves_during_the_question_is_not_written_over(students, project, start_app):
    other = start_app(project)
    set_exam(students, 0, "111")
    students.keys("Ctrl+O")
    set_exam(other, 3, "4444")
    other.keys("Ctrl+S")
    students.answer("Discard")
    assert students.question is None
    set_exam(students, 1, "222")
    students.keys("Ctrl+S")
    assert exams(project) == ["100", "222", "300", "4444"]


def test_who_matched_nobody_stays_on_show_until_the_next_edit(students):
    paste(students, 0, 3, "Student\tOral\nDi\t4\nEve\t5\nAnn\t1\n")
    assert [row[::3] for row in students.cells()] == [["Ann", "1"], ["Bo", ""], ["Cy", ""], ["Di", "4"]]
    assert "Matched nobody, and not added: Eve" in students.notices
    students.press("undo")
    assert "Eve" not in students.notices


def test_start_rows_follow_their_students_or_are_dropped(students):
    def starts():
        table = students.state.table
        return [table.row_name(table.row_of(row_id)) for row_id in students.controller.setup.start_ids]

    students.controller.start_from_rows([0, 1])
    paste(students, 0, 0, "Di\t500\t400\nCy\t400\t300\nBo\t200\t100\nAnn\t100\t100\n")
    assert (students.cells()[0][0], starts()) == ("Di", ["Ann", "Bo"])
    students.press("undo")
    assert starts() == ["Ann", "Bo"]
    paste(students, 0, 0, "Eve\t1\t2\n")
    assert starts() == []
    assert "start row was overwritten" in students.notices


def test_the_edit_commands_go_to_whatever_has_the_focus(students):
    grid, names, line = Grid("Sizes"), QListWidget(), QLineEdit("typed words")
    grid.fill(["Size"], [[345]])
    grid.setCurrentIndex(grid.model().index(0, 0))
    names.addItem("listed")
    names.setCurrentRow(0)
    line.setSelection(0, 5)
    before = students.cells()
    students.state.select([0])
    for widget, expected in ((grid, "345"), (names, "listed"), (line, "typed")):
        widget.setParent(students.window)
        widget.show()
        widget.setFocus()
        students.window.commands["copy"].trigger()
        assert QApplication.clipboard().text().split()[-1] == expected
        for keys in ("Ctrl+X", "Ctrl+V", "Ctrl+A"):
            students.keys(keys)
        assert (students.cells(), students.state.selected.sum()) == (before, 1)
    students.find("plot").setFocus()
    students.keys("Ctrl+C")
    assert QApplication.clipboard().text().startswith("Ann")


def test_transpose_is_one_undo(students):
    before = students.cells()
    students.choose("Transpose")
    students.press("run")
    assert students.cells() == [["Coursework", "100", "200", "400", "500"], ["Exam", "100", "100", "300", "400"]]
    students.press("undo")
    assert students.cells() == before


def compose(field, text):
    field.selectAll()
    for letter in text:
        event = QInputMethodEvent()
        event.setCommitString(letter)
        QApplication.sendEvent(field, event)


@pytest.mark.parametrize(
    ("kind", "typed", "expected"),
    [(SpinBox, "１５", "15"), (DoubleSpinBox, "5。5", "5.5"), (NumberEdit, "－５。5", "-5.5")],
)
def test_number_fields_take_what_a_chinese_input_method_types(qtbot, kind, typed, expected):
    qtbot.addWidget(field := kind())
    compose(field, typed)
    assert str(field.value() if isinstance(field, QAbstractSpinBox) else field.text()) == expected


def test_so_do_cells_and_k(students):
    compose(students.find("k"), "３")
    assert students.controller.setup.settings["k"] == 3
    table = students.find("table")
    table.edit_cell(table.model().index(0, 2))
    compose(QApplication.focusWidget(), "５。５")
    students.keys("Return")
    students.qtbot.waitUntil(lambda: students.cells()[0][2] == "5.5")


def test_no_spin_box_is_qts_own():
    sources = Path(kmeans_gui.__file__).parent.rglob("*.py")
    bare = [path.name for path in sources if re.search(r"Q(Double)?SpinBox(\(|\):)", path.read_text("utf-8"))]
    assert bare == ["number_fields.py"]


def test_a_project_opened_in_a_later_window_still_guards_its_sheet(students, start_app, tmp_path):
    sheet = tmp_path / "class.csv"
    before = sheet.read_bytes()
    students.pick_file(tmp_path / "term.kmeans")
    students.choose("Save project")
    later = start_app(tmp_path / "term.kmeans")
    later.pick_file(sheet)
    later.press("export")
    assert "an export never replaces" in later.notices
    assert sheet.read_bytes() == before
