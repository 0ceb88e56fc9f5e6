"""A teacher's end-of-term jobs, each in Chinese on a small laptop, from the sheet to the finished file."""

import csv

import docx
import openpyxl
import pytest

from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.grades.scores_model import DROP, MINIMUM, WEIGHT
from tests.files.support import workbook
from tests.ui.grades.support import Teacher, shown


@pytest.fixture
def made(public_data):
    return public_data / "grades" / "made"


@pytest.fixture
def open_file(start_app):
    def open_it(path):
        preferences().setValue("language", "zh_CN")
        app = start_app()
        app.window.resize(1366, 736)
        app.pick_file(path)
        app.press("open")
        return app

    return open_it


def counts(teacher):
    results = teacher.column("result")
    return [results.count(word) for word in ("及格", "不及格", "成绩不全")]


def sheet_rows(path):
    header, *rows = openpyxl.load_workbook(path).worksheets[0].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_a_course_with_resits_to_the_sheet_and_the_form_and_then_the_next_class(open_file, made, tmp_path):
    teacher = Teacher(open_file(made / "zh_course.xlsx"))
    teacher.press("Confirm the full marks")
    assert counts(teacher) == [17, 17, 2]
    teacher.choose(teacher.scheme.limits.rounding, "Round to a whole number")
    teacher.type_score("期末(50%)", MINIMUM, "50")
    assert counts(teacher) == [19, 15, 2]
    teacher.app.pick_file(made / "zh_course_resits.xlsx")
    teacher.press("From another file…")
    assert counts(teacher) == [22, 13, 1]
    assert "学生99" in teacher.app.notices
    rows = sheet_rows(teacher.save(tmp_path / "results.xlsx", lambda: teacher.press("Export results…")))
    assert [(rows[n - 1]["总评"], rows[n - 1]["结果"]) for n in (1, 16, 24)] == [
        (60, "及格"),
        (60, "及格"),
        (78, "及格"),
    ]
    teacher.press("Summary form…")
    form = docx.Document(teacher.save(tmp_path / "form.docx", lambda: teacher.press("Save as Word…")))
    assert "62.9%" in [cell.text for row in form.tables[0].rows for cell in row.cells]

    header = ["序号", "学号", "姓名", "平时(30%)", "期中(20%)", "期末(50%)"]
    marks = [[1, "0270001", "甲", 70, 55, 55], [2, "0270002", "乙", 99, 99, 49], [3, "0270003", "丙", 30, 40, 50]]
    app = open_file(workbook(tmp_path / "next.xlsx", Sheet1=[header, *marks]))
    assert app.window.views.page == "grades"
    teacher = Teacher(app)
    teacher.press("Use the same scheme")
    rows = sheet_rows(teacher.save(tmp_path / "next results.xlsx", lambda: teacher.press("Export results…")))
    assert openpyxl.load_workbook(tmp_path / "next results.xlsx").sheetnames == ["表格", "汇总"]
    assert [(row["总评"], row["结果"]) for row in rows] == [(60, "及格"), (74, "不及格"), (42, "不及格")]


def test_a_canvas_course_in_parts(open_file, made, tmp_path):
    teacher = Teacher(open_file(made / "canvas_groups.csv"))
    teacher.click(teacher.scheme.scores.suggested)
    for name, weight in {"HW": 20, "Quiz": 20, "Midterm (507)": 25, "Final Exam (508)": 35}.items():
        teacher.type_score(name, WEIGHT, str(weight))
    teacher.type_score("HW", DROP, "1")
    teacher.choose(teacher.scheme.gaps.choices["excused"], "Total the rest")
    assert counts(teacher) == [27, 2, 1]
    rows = sheet_rows(teacher.save(tmp_path / "results.xlsx", lambda: teacher.press("Export results…")))
    assert [row["总评"] for row in rows[:3]] == [64.35, 66.1, 47.78]


def test_six_classes_on_six_sheets(open_file, tmp_path):
    header = ["姓名", "语文", "数学"]
    sheets = {
        f"{n}班": [header, *([f"学生{n}{i}", 50 + n + 10 * i, 90 - n - i] for i in range(3))] for n in range(1, 7)
    }
    teacher = Teacher(open_file(workbook(tmp_path / "year.xlsx", **sheets)))
    teacher.press("Read all the sheets")
    teacher.press("Confirm the full marks")
    teacher.open_tab("Classes")
    means = teacher.panel.classes.grids[0]
    assert [row[:4] for row in shown(means)[:6]] == [
        [f"{n}班", "3", f"{60 + n}.00", f"{89 - n}.00"] for n in range(1, 7)
    ]
    with open(
        teacher.save(tmp_path / "means.csv", lambda: teacher.panel.save_table(means)), encoding="utf-8-sig"
    ) as file:
        assert len(list(csv.reader(file))) == 8
    assert "名次" not in [column.name for column in teacher.panel.table_results.columns()]
    teacher.click(teacher.panel.classes.ranks)
    assert teacher.column("class_rank")[:3] == ["3", "2", "1"]


def test_the_poor_questions(open_file, made, tmp_path):
    teacher = Teacher(open_file(made / "zh_questions.csv"))
    teacher.open_tab("Classes")
    assert [row[-2] for row in shown(teacher.panel.classes.grids[0])] == ["5", "6", "8", "19"]
    teacher.open_tab("Questions")
    questions = teacher.panel.questions
    assert "第3题" in questions.poor.text() and "第6题" in questions.poor.text()
    assert (shown(questions.grid)[5][3], shown(questions.grid)[2][4]) == ("0.172", "0.035")
    assert "0.828" in questions.reliability.text()
    teacher.press("Summary form…")
    teacher.click(teacher.dialog.lists["questions"])
    form = docx.Document(teacher.save(tmp_path / "form.docx", lambda: teacher.press("Save as Word…")))
    assert "0.035" in [cell.text for table in form.tables[1:] for row in table.rows for cell in row.cells]


def test_one_students_slip(open_file, made, tmp_path):
    teacher = Teacher(open_file(made / "zh_course.xlsx"))
    teacher.press("Confirm the full marks")
    teacher.click_cell(teacher.app.find("table"), 6, 2)
    slip = teacher.save(tmp_path / "slip.docx", lambda: teacher.choose_from_menu(teacher.panel.student.slips, "Save…"))
    document = docx.Document(slip)
    words = " ".join(cell.text for table in document.tables for row in table.rows for cell in row.cells)
    assert (words.count("学生"), "学生07" in words, "60.3" in words) == (1, True, True)
    slips = teacher.save(
        tmp_path / "all.docx", lambda: teacher.choose_from_menu(teacher.panel.handing_in.slips, "Save…")
    )
    assert len(docx.Document(slips).tables) == 36 * len(document.tables)
