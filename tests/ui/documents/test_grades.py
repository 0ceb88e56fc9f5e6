from dataclasses import replace
from itertools import pairwise

import pytest

from kmeans_gui.data.table import Column, Table
from kmeans_gui.files.reading import read_table
from kmeans_gui.grades.rule import grade
from kmeans_gui.grades.settings import GradeSettings, Override
from kmeans_gui.languages import speaking
from kmeans_gui.reports import grades
from kmeans_gui.reports.grades import grades_report, usual_lists
from kmeans_gui.reports.grades_lists import LISTS
from kmeans_gui.reports.slips import slips_report
from kmeans_gui.ui.documents.files import report_bytes
from tests.grades.support import GRADEBOOKS, graded
from tests.ui.documents.support import pages, squeezed, word, words_in

pytestmark = pytest.mark.usefixtures("qapp")
NAMES = "Quill", "Zebedee", "Xanthe", "Yorick"


@pytest.fixture
def personal():
    table = Table.of(
        [
            replace(Column.of_text("SID", ["770011", "770022", "770033", "770044"]), reason="id"),
            Column.of_text("Name", NAMES),
            Column.of_text("E-mail", [f"p{n}@school.example" for n in range(4)]),
            Column.of_numbers("Coursework", ["101", "202", "403", "494"]),
            Column.of_numbers("Exam", ["105", "ask the nurse", "157", "398"]),
        ],
        name_column=1,
    )
    overrides = {0: Override("pass", "Quill was ill")}
    return grade(table, GradeSettings(full_marks={3: 500, 4: 400}, overrides=overrides, ranks=True))


@pytest.fixture
def course():
    table = read_table(GRADEBOOKS / "zh_course.xlsx").table
    return grade(table, GradeSettings(full_marks=dict.fromkeys((3, 4, 5), 100), details={"course": "Calculus"}))


def boxes(report):
    """The text of the box after each box of the form."""
    cells = [cell.text for row in word(report).tables[0].rows for cell in row.cells]
    return dict(pairwise(cells))


def test_the_form_of_the_total_and_of_one_score(course):
    total, exam = boxes(grades_report(course)), boxes(grades_report(course, score=2))
    assert [total[name] for name in ("Course", "Entered", "Sat", "Pass rate")] == ["Calculus", "36", "34", "50.0%"]
    assert total["Did not sit"] == "2 (incl. Deferred 1)"
    assert [exam[name] for name in ("Analysed", "Highest", "Lowest")] == ["期末 (out of 100)", "87", "20"]
    assert [cell.text for cell in word(grades_report(course, score=2)).tables[0].rows[8].cells] == [
        *("Students", "0", "4", "4", "6", "20")
    ]


def test_lists_give_the_students_id_and_not_the_row_number(course):
    listed = word(grades_report(course, lists=["students"])).tables[1]
    assert [[cell.text for cell in row.cells][:3] for row in listed.rows[:2]] == [
        ["学号", "姓名", "平时"],
        ["0260100", "学生01", "62"],
    ]


def test_k_means_is_spoken_of_only_where_it_decided_or_is_asked_for(personal):
    assert "k-means" not in words_in(grades_report(personal, lists=usual_lists(personal.settings)), ".docx")
    assert "k-means" in words_in(grades_report(personal, lists=["groups"]), ".docx")
    high = graded([[70], [72], [95], [99]])
    said = words_in(grades_report(grade(high.table, high.adopting())), ".docx")
    assert all(squeezed(part) in said for part in ("k-means", "2 fail despite reaching the pass mark", "P2"))


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize(("scores", "comment"), [(2, 0), (2, 100), (24, 60)])
def test_the_form_is_one_page(language, scores, comment):
    marks = [[50] * scores, [80] * scores, ["deferred"] * scores, ["EX"] * scores]
    details = {"comments": "Revise. " * comment, "course": "A course with a rather long name, part two"}
    grading = graded(marks, weights=[1] * scores, minimums={0: 40}, decimals=1, adopted_cut=45, details=details)
    with speaking(language):
        report = grades_report(grading)
        assert len(pages(replace(report, blocks=report.blocks[:2]))) == 1


@pytest.mark.parametrize("suffix", [".pdf", ".docx"])
def test_with_names_left_out_nothing_personal_is_in_the_file(personal, suffix):
    named = words_in(grades_report(personal, "Xanthe's marks", LISTS), suffix)
    report = grades_report(personal, "Xanthe's marks", LISTS, named=False)
    text = words_in(report, suffix)
    assert "Student4" in text and "Exam:notamark" in text
    for private in (*NAMES, "7700", "nurse"):
        assert private in named and private not in text
    assert "@school" not in named
    assert "Xanthe" not in word(report).core_properties.title
    assert "Xanthe".encode("utf-16-be") not in report_bytes(report)


def test_each_slip_is_a_page_with_nothing_of_anybody_else(personal):
    own = [
        (name, f"7700{n}{n}", mark) for n, name, mark in zip("1234", NAMES, ("101", "202", "403", "494"), strict=True)
    ]
    slips = pages(slips_report(personal))
    assert [[[word in slip for word in words] for words in own] for slip in slips] == [
        [[student == slip] * 3 for student in range(4)] for slip in range(4)
    ]
    assert squeezed("(403 + 157) / 900 = 62.22%") in squeezed(slips[2]) and "Rank" not in slips[2]
    assert pages(slips_report(personal, [2])) == [slips[2]]


def test_a_list_stops_at_its_limit_and_says_so(monkeypatch):
    monkeypatch.setattr(grades, "LONGEST_LIST", 3)
    text = words_in(grades_report(graded([[20], [80]] * 2), lists=["students"]), ".docx")
    assert "first3of4" in text and "P3" in text and "P4" not in text


@pytest.mark.parametrize("lower", [False, True])
@pytest.mark.parametrize("rows", [[(50,)], [("absent", "")] * 2, [(70, 70)] * 3, [(1, 2, 3), (90, "EX", 80)]])
def test_odd_classes_get_a_report_and_slips(rows, lower):
    grading = graded(rows, gaps={"excused": "rest"}, lower_is_better=lower, pass_mark=60, by=len(rows[0]))
    assert "Classlist" in words_in(grades_report(grading, lists=LISTS), ".docx")
    assert len(pages(slips_report(grading))) == len(rows)
