"""A term's jobs, from the file to the exported sheet."""

import csv
import shlex

import openpyxl
import pytest

from kmeans_gui.cli import main
from kmeans_gui.data.document import Document
from kmeans_gui.files.project import Project, save_project
from kmeans_gui.files.reading import read_table
from kmeans_gui.grades.borrowing import KeptScheme
from kmeans_gui.grades.settings import GradeSettings, Override, Part
from kmeans_gui.languages import LANGUAGES
from tests.grades.support import GRADEBOOKS, book

COURSE = GRADEBOOKS / "zh_course.xlsx", "--full-marks", "100"
STRICT = *COURSE, "--round", "0", "--minimum", "期末=50"
RESITS = *STRICT, "--join", GRADEBOOKS / "zh_course_resits.xlsx", "--resit", "补考"
CANVAS = shlex.split(
    '--part "Homework=HW 1,HW 2,HW 3,HW 4" --part "Quizzes=Quiz 1,Quiz 2" --drop-lowest Homework=1 --excused rest'
)


def counts(found):
    return found["passed"], found["failed"], found["incomplete"]


@pytest.fixture
def export(figures, tmp_path):
    """The JSON, and the exported rows."""

    def run(*arguments):
        found = figures(*arguments, "-o", tmp_path / "out.csv")
        with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
            return found, list(csv.DictReader(file))

    return run


def test_weights_come_from_the_headers(export):
    found, rows = export(*COURSE)
    assert (counts(found), found["weights"]) == ((17, 17, 2), [30, 20, 50])
    assert found["borderline"][:5] == [7, 27, 4, 8, 12]
    assert [rows[row - 1]["total"] for row in found["borderline"][:5]] == ["60.3", "59.6", "59.5", "59.5", "59.4"]
    assert [score["count"] for score in found["scores"]] == [36, 36, 34]


def test_rounding_and_a_minimum(export):
    found, rows = export(*STRICT)
    assert counts(found) == (19, 15, 2)
    assert (rows[15]["total"], rows[15]["result"]) == ("68", "fail")
    assert rows[15]["note"] == "期末: short of the minimum of 50%"
    assert found["borderline"][-1] == 16


def test_resits_from_a_second_file(export):
    found, rows = export(*RESITS)
    assert counts(found) == (22, 13, 1)
    assert [rows[row - 1]["total"] for row in (1, 16, 24, 2)] == ["60", "60", "78", "46"]
    assert "学生99" in found["notices"]
    assert [row["total"] for row in export(*RESITS, "--resit-cap", "70")[1]][:16:15] == ["70", "61"]


def test_a_column_of_resits_is_no_score_even_before_it_is_chosen(figures):
    found = figures(*RESITS[:-2])
    assert counts(found) == (19, 15, 2)
    assert "give --resit" in found["notices"]


@pytest.mark.parametrize("weights", ["Homework=20,Quizzes=20,Midterm=25,Final Exam=35", "20,20,25,35"])
def test_parts_with_the_lowest_dropped(export, weights):
    found, rows = export(GRADEBOOKS / "canvas_groups.csv", *CANVAS, "--weights", weights)
    assert (counts(found), [row["total"] for row in rows[:3]]) == ((27, 2, 1), ["64.35", "66.1", "47.78"])


def test_classes_and_questions(figures):
    found = figures(GRADEBOOKS / "zh_questions.csv", "--by", "班级")
    assert {name: each["passed"] for name, each in found["by"].items()} == {"1班": 5, "2班": 6, "3班": 8}
    figures = found["scores"][5]["difficulty"], found["scores"][2]["discrimination"], found["alpha"]
    assert figures == pytest.approx((0.1725, 0.035, 0.828), abs=5e-4)


def test_classes_on_their_own_sheets(figures, tmp_path):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, marks in (("10班", [50, 70, 90]), ("2班", [40, 50, 66])):
        sheet = workbook.create_sheet(name)
        for row in (["姓名", "语文", "数学"], *([f"{name}{mark}号", mark, mark + 2] for mark in marks)):
            sheet.append(row)
    workbook.save(tmp_path / "year.xlsx")
    found = figures(tmp_path / "year.xlsx", "--sheet", "all", "--full-marks", "100")["by"]
    assert list(found.items()) == [
        ("2班", {"count": 3, "passed": 1, "mean": 53}),
        ("10班", {"count": 3, "passed": 2, "mean": 71}),
    ]


@pytest.mark.parametrize("weights", [(), ("--weights", "100")])
def test_a_tie_falls_the_same_way_whatever_the_weights_unit(figures, weights):
    options = "--full-marks", "15", "--pass-mark", "50", "--leeway", "10"
    assert figures(GRADEBOOKS / "tied_marks.csv", *options, *weights)["passed"] == 1


def test_lower_is_better(export):
    options = "--lower-is-better", "--pass-mark", "4.0", "--letters", "good=2.3,fair=4", "--ranks"
    found, rows = export(GRADEBOOKS / "lower_is_better.csv", *options)
    assert counts(found) == (7, 3, 0)
    shown = [[row[name] for name in ("total", "group", "result", "letter", "rank")] for row in rows]
    assert shown[:3] == [
        ["1", "upper", "pass", "good", "1"],
        ["5", "lower", "fail", "", "9"],
        ["2.3", "upper", "pass", "good", "5"],
    ]
    assert shown[-1][2:4] == ["pass", "fair"]


def test_a_corrected_mark_changes_nobody_elses_result(export):
    for name in ("before_remark.csv", "after_remark.csv"):
        rows = export(GRADEBOOKS / name, "--full-marks", "3,100,7,10")[1]
        assert [row["result"] for row in rows] == ["fail", "fail", "pass", "fail", "pass"]


@pytest.mark.parametrize(
    ("header", "said"), [("Quiz (30%),Exam", "but not Exam"), ("Quiz (30%),Exam 60%", "add up to 90%")]
)
def test_unclear_weights_in_headers_are_refused(figures, capsys, tmp_path, header, said):
    (tmp_path / "class.csv").write_text(f"Name,{header}\nAnn,50,70\nBo,80,40\n")
    assert main(["grades", str(tmp_path / "class.csv"), "--full-marks", "100"]) == 2
    assert said in (error := capsys.readouterr().err) and "--weights" in error
    assert figures(tmp_path / "class.csv", "--full-marks", "100", "--weights", "1,1")["passed"] == 2


def test_a_doubtful_column_is_asked_about(figures, capsys, tmp_path):
    (tmp_path / "class.csv").write_text("Name,Exam,Zzz\nAnn,50,3.1\nBo,80,2.2\nCy,70,4\n")
    assert main(["grades", str(tmp_path / "class.csv"), "--full-marks", "100"]) == 2
    assert "Zzz" in (error := capsys.readouterr().err) and "--columns" in error
    assert figures(tmp_path / "class.csv", "--full-marks", "100", "--columns", "Exam,Zzz")["passed"] == 0


def test_the_sheets_own_total_is_checked(figures, tmp_path):
    marks = [
        (62, 39, 20),
        (50, 58, 38),
        (70, 55, 55),
        (85, 72, 81),
        (88, 95, 74),
        (62, 43, 72),
        (95, 85, 45),
        (9, 70, 66),
    ]
    lines = [f"P{a}{b},{a},{b},{c},{round(0.3 * a + 0.2 * b + 0.5 * c)}" for a, b, c in marks]
    (path := tmp_path / "class.csv").write_text("\n".join(["Name,Quiz,Midterm,Exam,Total", *lines]))
    found = figures(path, "--full-marks", "100")
    assert found["own_total"] == {"column": "Total", "weights": [30, 20, 50]}
    assert found["notices"].splitlines()[0].endswith("Quiz 30%, Midterm 20%, Exam 50%.")
    assert figures(path, "--full-marks", "100", "--weights", "3,2,5")["own_total"] is None


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("added", ["result", "total", "total,rank", "total,group,note,band,letter,rank"])
def test_an_export_reopens_with_the_same_scores(figures, tmp_path, language, added):
    more = "--letters", "1=80,2=60,3=0", "--bands", "3", "--ranks", "--add", added, "--language", language
    path = tmp_path / ("out.xlsx" if "rank" in added else "out.csv")
    first = figures(*RESITS, *more, "-o", path)
    again = figures(path, *STRICT[1:], "--resit", "补考")
    assert (again["columns"], counts(again), again["own_total"]) == (first["columns"], counts(first), None)
    assert figures(path, *COURSE[1:])["columns"] == first["columns"]
    result = {"en": "result", "zh_CN": "结果", "zh_TW": "結果"}[language]
    assert result in read_table(path).table.names[7:]


def test_a_scheme_is_taken_from_an_earlier_project_by_name(figures, tmp_path):
    old = book(["期末(50%)", "补考", "平时(30%)", "期中(20%)"], [(40, 70, 50, 60), (80, "", 90, 70)])
    settings = GradeSettings(
        full_marks=dict.fromkeys(range(4), 100),
        minimums={0: 50},
        decimals=0,
        resit=1,
        adopted_cut=10,
        overrides={0: Override("pass", "Appeal")},
    )
    save_project(tmp_path / "old.kmeans", Project(Document(old, grades=settings.to_json())))
    scheme = COURSE[0], "--scheme", tmp_path / "old.kmeans"
    assert counts(figures(*scheme)) == (19, 15, 2)
    assert counts(figures(*scheme, *RESITS[-4:-2])) == (22, 13, 1)
    assert main(["grades", str(GRADEBOOKS / "zh_questions.csv"), *map(str, scheme[1:])]) == 2


def test_a_scheme_fits_the_same_headers_under_other_ids():
    settings = GradeSettings(full_marks={0: 10, 1: 10, 2: 100}, parts=(Part("HW", (0, 1), 40, 1),), weights={2: 60})
    kept = KeptScheme.of(book(["HW 1 (501)", "HW 2 (502)", "Exam (503)"], [(5, 6, 70)]), settings)
    kept = KeptScheme.from_json(kept.to_json())
    following = book(["exam (713)", "HW 1 (711)", "HW 2 (712)"], [(70, 5, 6)])
    taken = kept.applied_to(following, GradeSettings())
    assert kept.fits(following)
    assert (taken.parts, taken.weights) == ((Part("HW", (1, 2), 40, 1),), {0: 60})
    assert not kept.fits(book(["HW 1", "HW 2", "HW 3", "Exam"], [(5, 6, 7, 70)]))
    assert not kept.fits(book(["HW 1", "Exam"], [(5, 70)]))
