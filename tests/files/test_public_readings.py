"""The right readings of small misleading sheets, and of real tables, through the command line."""

import json

import pytest

from kmeans_gui.cli import main
from kmeans_gui.files.layout.scores import likely_scores
from kmeans_gui.files.reading import read_table
from tests.files.support import read, reasons, said, used

CANVAS = ["HW 1 (5101)", "HW 2 (5102)", "HW 3 (5105)", "Midterm (5103)", "Final (5104)"]
MOODLE = [*(f"Assignment: HW {n} (Real)" for n in (1, 2, 3)), "Quiz: Exam (Real)"]
READINGS = {
    "faults/id_word_first.csv": (10, ["oral", "ecrit"]),
    "faults/id_hash.csv": (10, ["visits", "spend"]),
    "faults/id_no_header.data": (10, ["x3", "x4"]),
    "faults/id_noun_header.csv": (10, ["age", "minutes"]),
    "faults/code_word_first.csv": (10, ["NOTA"]),
    "faults/region_as_id.csv": (10, ["Bread", "Tea"]),
    "faults/notice_lists_age.csv": (10, ["Maths", "English"]),
    "faults/percent_copies.xlsx": (10, ["Quiz", "Exam"]),
    "faults/helper_columns.xlsx": (10, ["Essay", "Exam"]),
    "faults/card_before_class.xlsx": (10, ["Maths", "English"]),
    "faults/canvas_override.csv": (16, CANVAS),
    "faults/canvas_zh_period.csv": (16, CANVAS),
    "faults/moodle_category_total.csv": (16, MOODLE),
    "faults/complete_incomplete.csv": (10, ["Form (71)", "Exam (72)"]),
    "faults/total_row_unnamed.csv": (10, ["visits", "admitted"]),
    "faults/orange_three_line.tab": (10, ["w", "h"]),
    "faults/notes_below.csv": (10, ["Age"]),
    "faults/hidden.xlsx": (12, ["平时", "期末"]),
    "faults/r_write_table_comma.csv": (10, ["w", "h", "d"]),
    "jobs/arrests.csv": (50, ["Murder", "Assault", "UrbanPop", "Rape"]),
    "jobs/mall.csv": (200, ["Age", "Annual Income (k$)", "Spending Score (1-100)"]),
    "jobs/penguins_as_published.csv": (344, ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]),
    "jobs/survey.csv": (2800, [f"{trait}{n}" for trait in "ACENO" for n in range(1, 6)]),
    "jobs/quakes.csv": (1000, ["lat", "long"]),
    "textbook/six_distances.csv": (6, [f"p{n}" for n in range(1, 7)]),
}
NOT_MEASUREMENTS = {"dermatology": {"Age"}, "wholesale": {"Region"}}


@pytest.fixture
def grades(capsys, public_data):
    def grades(name, *options):
        code = main(["grades", str(public_data / "faults" / name), "--json", *map(str, options)])
        out, error = capsys.readouterr()
        return json.loads(out) if code == 0 else None, error

    return grades


@pytest.mark.parametrize("name", READINGS)
def test_rows_and_features(public_data, name):
    reading = read_table(public_data / name)
    assert (len(reading.table), used(reading)) == READINGS[name]


@pytest.mark.parametrize(
    "name",
    [
        *(f"faults/{name}.csv" for name in ("id_noun_header", "region_as_id", "total_row_unnamed")),
        *(f"faults/{name}.csv" for name in ("canvas_override", "canvas_zh_period", "moodle_category_total")),
        *(f"jobs/{name}.csv" for name in ("arrests", "mall", "penguins_as_published", "quakes")),
    ],
)
def test_the_same_columns_under_meaningless_headers(public_data, tmp_path, name):
    header, rest = (public_data / name).read_text("utf-8").split("\n", 1)
    words = [f"ზღ{chr(ord('ა') + n)}" for n in range(header.count(",") + 1)]
    own, blind = read_table(public_data / name).table, read(tmp_path, ",".join(words) + "\n" + rest).table
    assert [c.used and c.numeric for c in blind.columns] == [c.used and c.numeric for c in own.columns]


def test_real_tables_keep_their_measurements(public_data):
    paths = sorted((public_data / "tables").glob("*.csv"))
    assert paths
    for path in paths:
        reading = read_table(path)
        assert (set(reasons(reading)), reading.aside) == ({"label", *NOT_MEASUREMENTS.get(path.stem, ())}, {})


@pytest.mark.parametrize(
    ("name", "options", "passed"),
    [
        ("id_word_first.csv", ["--full-marks", 100], 7),
        ("code_word_first.csv", ["--full-marks", 100], 6),
        ("helper_columns.xlsx", ["--full-marks", 100], 7),
        ("percent_copies.xlsx", [], 7),
        ("gpa_beside_marks.csv", ["--full-marks", 100, "--columns", "maths,english"], 7),
        ("age_ko.csv", ["--full-marks", 100, "--columns", "점수"], 6),
    ],
)
def test_who_passes(grades, name, options, passed):
    figures, _ = grades(name, *options)
    assert (figures["passed"], figures["failed"]) == (passed, 10 - passed)


@pytest.mark.parametrize(("name", "column"), [("gpa_beside_marks.csv", "GPA"), ("age_ko.csv", "나이")])
def test_the_command_refuses_a_doubtful_score(grades, name, column):
    figures, error = grades(name, "--full-marks", 100)
    assert figures is None
    assert f"{column} may not be a score" in error
    assert "--columns" in error


def test_the_notices_are_true(grades, public_data):
    figures, notices = grades("notice_lists_age.csv", "--full-marks", 100)
    assert figures["columns"] == ["Maths", "English"]
    assert "Columns used: Maths, English." in notices
    assert "hidden in the sheet, and are used" in said(read_table(public_data / "faults/hidden.xlsx"))


def test_complete_is_full_marks_and_incomplete_is_none(public_data):
    form = read_table(public_data / "faults/complete_incomplete.csv").table.columns[2]
    assert form.values().tolist() == [50 * (cell == "complete") for cell in form.cells]


def test_channel_and_region_are_categories(public_data):
    found = reasons(read_table(public_data / "faults/region_as_id.csv"))
    assert {found["Channel"], found["Region"]} <= {"category", "code"}


def test_a_row_can_be_kept_from_the_command_line(capsys, public_data):
    path = public_data / "faults/total_row_unnamed.csv"
    assert main(["cluster", str(path), "-k", "2", "--keep-rows", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rows"] == 11


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("faults/id_no_header.data", ["cluster", "-k", "2"]),
        ("faults/id_noun_header.csv", ["cluster", "-k", "2", "--method", "gmm"]),
        ("faults/canvas_override.csv", ["grades"]),
        ("faults/helper_columns.xlsx", ["grades", "--full-marks", "100", "--letters", "A=80,B=60,F=0"]),
        ("grades/made/zh_course.xlsx", ["grades", "--full-marks", "100", "--bands", "3"]),
    ],
)
def test_an_export_reopens_with_the_same_scores_and_features(public_data, tmp_path, name, command, language):
    out = tmp_path / "out.csv"
    assert main([command[0], str(public_data / name), *command[1:], "--language", language, "-o", str(out)]) == 0
    before, after = read_table(public_data / name), read_table(out)
    assert (used(after), len(after.table)) == (used(before), len(before.table))
    assert [c.name for c in likely_scores(after.table)] == [c.name for c in likely_scores(before.table)]
