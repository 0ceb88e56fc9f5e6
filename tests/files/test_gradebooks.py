import pytest

from kmeans_gui.data.clustering import Setup
from kmeans_gui.files.reading import read_table
from kmeans_gui.text import InputError
from tests.files.support import GRADEBOOKS, said, used, values

MADE = {
    "zh_gbk_title_footer.csv": (
        dict.fromkeys(["语文", "数学", "英语"]),
        [[112, 135, 98], [89, None, 90], [90, 72, None], [None, 88, 120]],
    ),
    "tw_big5.csv": (
        dict.fromkeys(["國文", "英文", "數學"]),
        [[78, 65, 59], [92, None, 88], [55, 60, None], [60, None, 71]],
    ),
    "zh_merged_header.xlsx": (
        dict.fromkeys(["语文 平时", "语文 期末", "数学 平时", "数学 期末"]),
        [[85, 78, 90, None], [60, 59.5, None, None], [70, None, 55, 61]],
    ),
    "fr_semicolon.csv": ({"Devoir 1 /20": 20, "Devoir 2 /20": 20}, [[12.5, 14.25], [None, 9.75], [8, None]]),
    "blackboard_utf16.xls": (
        {"Quiz 1 [Total Pts: 10 Score] |1002": 10, "Exam [Total Pts: 100 Score] |1003": 100},
        [[8.5, 80], [None, 55], [4, None]],
    ),
    "canvas_manual_posting.csv": ({"Lab 01 (101)": 10, "Exam (102)": 30}, [[10, 22], [None, 15]]),
}

PUBLIC = {
    "canvas_points_possible.csv": (2, [3, 3, 3, 3, 3, 3.5, 3]),
    "gradescope.csv": (5, [1, 2, 3, 4]),
    "moodle_en.xlsx": (8, [None, None]),
    "moodle_fr_assignment.csv": (8, [20]),
    "blackboard_upload.tsv": (9, [10]),
    "student-mat.csv": (395, [None] * 16),
}


@pytest.mark.parametrize("name", MADE)
def test_only_students_and_scores_are_used(name):
    reading = read_table(GRADEBOOKS / name)
    full_marks, scores = MADE[name]
    assert {c.name: c.full_marks for c in reading.table.columns if c.name in used(reading)} == full_marks
    assert values(reading) == scores


@pytest.mark.parametrize("name", MADE)
def test_the_decided_options_give_the_same_reading(name):
    first = read_table(GRADEBOOKS / name)
    again = read_table(GRADEBOOKS / name, first.options)
    assert (again.table.names, values(again), again.options) == (first.table.names, values(first), first.options)


@pytest.mark.parametrize("name", PUBLIC)
def test_exports_of_learning_platforms(name, public_data):
    reading = read_table(public_data / "grades" / name)
    full_marks = [column.full_marks for column in reading.table.columns if column.name in used(reading)]
    assert (len(reading.table), full_marks) == PUBLIC[name]


def test_ids_and_marks_keep_their_text_and_the_notices_tell_what_was_decided():
    reading = read_table(GRADEBOOKS / "zh_gbk_title_footer.csv")
    assert reading.table.columns[0].cells[3] == "202501010000000004"
    assert reading.table.columns[3].cells[1] == "缺考"
    assert reading.table.row_name(2) == "王喆"
    for fact in ("8 (平均分)", "Columns used: 语文, 数学, 英语.", "Not used (an id): 学号.", "3 cells have no value"):
        assert fact in said(reading)


def test_a_sheet_full_of_gaps_says_that_it_has_too_few_complete_rows():
    features = Setup().features(read_table(GRADEBOOKS / "tw_big5.csv").table)
    with pytest.raises(InputError, match=r"too few complete rows to cluster: 1 of 4.*row 2, 英文 has no value: 缺考"):
        features.check_enough_for(2)
