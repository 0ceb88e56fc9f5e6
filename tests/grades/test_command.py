import csv
import json
import os
import subprocess
import sys

import pytest

from kmeans_gui.cli import main
from kmeans_gui.data.document import Document
from kmeans_gui.files.project import Project, save_project
from kmeans_gui.grades.settings import GradeSettings, Override
from tests.grades.support import FOUR, GRADEBOOKS, sheet


@pytest.fixture
def students(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("Student,Coursework,Exam\nAnn,100,100\nBo,200,100\nCy,400,300\nDi,500,400\nEd,450,absent\n")
    return path


def test_json_and_export(figures, students, tmp_path):
    found = figures(students, "--columns", "exam, COURSEWORK", "--full-marks", "400,500", "-o", tmp_path / "out.csv")
    assert (found["rows"], found["left_out"]) == (5, 1)
    assert dict(zip(found["columns"], found["full_marks"], strict=True)) == {"Coursework": 500, "Exam": 400}
    assert (found["class_cut"], found["cut"]) == (175 / 3, 60)
    assert (found["passed"], found["failed"], found["incomplete"]) == (2, 2, 1)
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert rows[0][3:] == ["total", "group", "result", "note"]
    assert rows[3] == ["Cy", "400", "300", "77.78", "upper", "pass", ""]
    assert rows[5] == ["Ed", "450", "absent", "", "", "incomplete", "Exam: absent"]


@pytest.mark.parametrize(
    ("options", "class_cut", "cut", "passed"),
    [
        ("", 52.755, 60, 152),
        ("--leeway 10", 52.755, 52.755, 206),
        ("--adopt", 52.755, 52.755, 206),
        ("--leeway 10 --pass-mark 50", 52.755, 50, 231),
        ("--leeway 10 --weights 1,1,2", 50.992, 50.992, 219),
    ],
)
def test_a_published_class(figures, public_data, options, class_cut, cut, passed):
    path = public_data / "grades" / "student-mat.csv"
    found = figures(path, "--columns", "G1,G2,G3", "--full-marks", "20", *options.split())
    assert (found["class_cut"], found["cut"], found["passed"]) == pytest.approx((class_cut, cut, passed), abs=5e-4)


def test_full_marks_from_the_file_and_choices_for_missing_marks(figures):
    found = figures(GRADEBOOKS / "fr_semicolon.csv")
    assert (found["full_marks"], found["class_cut"], found["incomplete"]) == ([20, 20], None, 2)
    found = figures(GRADEBOOKS / "fr_semicolon.csv", "--absent", "zero", "--excused", "rest")
    assert (found["passed"], found["failed"], found["left_out"]) == (1, 2, 1)


@pytest.mark.parametrize("quiz", ["absent", "9"])
def test_an_exam_that_everybody_missed_is_still_a_score(figures, tmp_path, quiz):
    (tmp_path / "class.csv").write_text(f"Name,Quiz,Exam,Not yet set\nAnn,{quiz},absent,\nBo,{quiz},absent,\n")
    found = figures(tmp_path / "class.csv", "--full-marks", "10")
    assert (found["columns"], found["incomplete"]) == (["Quiz", "Exam"], 2)


def test_a_project_brings_its_settings_and_options_beat_them(figures, tmp_path):
    settings = GradeSettings(full_marks={0: 500, 1: 400}, leeway=0, overrides={0: Override("pass", "Resit")})
    save_project(tmp_path / "class.kmeans", Project(Document(sheet(FOUR), grades=settings.to_json())))
    found = figures(tmp_path / "class.kmeans")
    assert (found["cut"], found["passed"], found["overridden"]) == (60, 3, 1)
    assert figures(tmp_path / "class.kmeans", "--pass-mark", "0")["passed"] == 4


def test_the_summary_with_and_without_names(capsys, students):
    assert main(["grades", str(students), "--full-marks", "500,400", "--bands", "Top,Mid,Low"]) == 0
    said = capsys.readouterr().out
    assert all(part in said for part in ("2 pass, 2 fail, 1 incomplete", "58.333%", "Ed       Exam: absent", "Top"))
    assert main(["grades", str(students), "--full-marks", "500,400", "--no-names"]) == 0
    assert "Student 5  Exam: absent" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "--full-marks (perhaps 500,400)"),
        ("--full-marks 0", "over 0"),
        ("--full-marks 1,2,3", "3 values, but there are 2 scores"),
        ("--full-marks 500 --weights 1", "1 value, but there are 2 scores"),
        ("--full-marks 500 --weights 0,0", "Every weight is 0"),
        ("--full-marks 500 --pass-mark 0.6", "write 60, or 0.6%"),
        ("--full-marks 500 --pass-mark nan", "from 0 to 100"),
        ("--full-marks 500 --report out.txt", "must end in .pdf"),
        ("--full-marks 500 --report nowhere/out.pdf", "no folder"),
        ("--full-marks 500 -o nowhere/out.csv", "no folder"),
        ("--full-marks 500 --part All=Coursework,Exam --weights Exam=3", "is in the part All"),
        ("--full-marks 500 --weights Exam=3", "Give a weight for Coursework"),
        ("--full-marks 500 --drop-lowest Exam=1", "takes a --part"),
        ("--full-marks 500 --minimum Exam=0.5", "write 50"),
        ("--full-marks 500 --minimum Student=50", "not one of the scores"),
        ("--full-marks 500 --letters A=90,B=90", "a boundary of its own"),
        ("--full-marks 500 --resit-cap 50", "worse than the pass mark"),
        ("--full-marks 500 --add rank", "--add takes some of"),
        ("--full-marks 500 --slips out.pdf", "different names"),
        ("--full-marks Coursework=500 --resit Exam", "--resit-full-marks"),
        ("--lower-is-better", "--pass-mark"),
        ("--full-marks 500 -o class.csv", "class.csv"),
    ],
)
def test_bad_input_leaves_no_file(qapp, capsys, monkeypatch, students, options, message):
    monkeypatch.chdir(students.parent)
    before = students.read_bytes()
    assert main(["grades", "class.csv", "-o", "out.csv", "--report", "out.pdf", *options.split()]) == 2
    assert message in capsys.readouterr().err
    assert (os.listdir(), students.read_bytes()) == (["class.csv"], before)


def test_only_the_report_imports_qt_and_it_needs_no_display(students, tmp_path):
    script = (
        "import sys; from kmeans_gui.cli import main\n"
        f"command = ['grades', {str(students)!r}, '--full-marks', '500,400', '--json']\n"
        "assert main(command) == 0 and 'PySide6' not in sys.modules\n"
        f"sys.exit(main([*command, '--report', {str(tmp_path / 'out.pdf')!r}]))"
    )
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    subprocess.run([sys.executable, "-c", script], env=bare, check=True, capture_output=True)
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


def test_age_and_credits_are_not_scores_unless_named(tmp_path, capsys):
    path = tmp_path / "class.csv"
    path.write_text("Name,Age,Exam,学分\nAnn,15,90,3\nBo,16,40,3\n", "utf-8")
    for words, scores in (([], ["Exam"]), (["--columns", "Age,Exam"], ["Age", "Exam"])):
        assert main(["grades", str(path), "--full-marks", "100", "--json", *words]) == 0
        assert json.loads(capsys.readouterr().out)["columns"] == scores
