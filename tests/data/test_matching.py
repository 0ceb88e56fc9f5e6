import polars as pl
import pytest

from kmeans_gui.data.joining import joined
from kmeans_gui.data.matching import NOBODY, SEVERAL, match_rows
from kmeans_gui.files.reading import read_pasted
from kmeans_gui.text import InputError
from tests.files.support import cells

CLASS = (
    "No,学号,姓名,班级,期末\n1,0024001,张伟,一班,55\n2,0024002,李娜,一班,81\n"
    "3,0024003,张伟,二班,42\n4,0024004,王芳,二班,70\n"
)


def keys(*rows):
    return [pl.Series(column) for column in zip(*(row.split("|") for row in rows), strict=True)]


def join(other, table=CLASS):
    result = joined(read_pasted(table).table, read_pasted(other).table, "resit.csv")
    return result.table, " ".join(map(str, result.notices))


@pytest.mark.parametrize(
    ("ours", "theirs", "rows"),
    [
        (["007", "Ann Lee", "张 三", ""], ["张三", "７", " ann  LEE", "", "70"], [2, 0, 1, NOBODY, NOBODY]),
        (["Ann", "Ann", "Bo", "Cy"], ["Ann", "Bo", "Bo", "Cy"], [SEVERAL, SEVERAL, SEVERAL, 3]),
        (["1|Ann", "2|Ann", "3|Bo"], ["2|Ann", "3|Bob", "|Ann"], [1, 2, SEVERAL]),
        (["1|Ann", "2|Bo", "|Cy"], ["9|Ann", "|Bo", "3|Cy"], [NOBODY, 1, 2]),
        (["1|Ann", "1|Bo"], ["1|Bo", "1|Cy"], [1, SEVERAL]),
        (["Bo|Wu", "Cy|Li"], ["Bo|Yu", "Cy|"], [NOBODY, 1]),
        (["1|Ann"], ["1|Ann", "|Ann"], [0, SEVERAL]),
    ],
)
def test_rows_match_by_id_and_then_by_name(ours, theirs, rows):
    assert match_rows(keys(*ours), keys(*theirs)).tolist() == rows


def test_a_join_goes_by_id_and_names_who_matched_nobody():
    table, said = join("No,学号,姓名,班级,期末\n1,24003,张伟,二班,64\n2,24099,学生99,二班,50\n3,24001,张玮,一班,58\n")
    assert table.names == ["No", "学号", "姓名", "班级", "期末", "期末_2"]
    assert [row[-1] for row in cells(table)] == ["58", "", "64", ""]
    assert table.columns[-1].numbers.fill_nan(None).to_list() == [58, None, 64, None]
    assert (table.columns[-1].used, "not used until" in said) == (False, True)
    assert "Matched nobody, and not added: 24099 学生99." in said
    assert "differ in 姓名: 0024001 张伟." in said
    assert "Not in resit.csv: 0024002 李娜, 0024004 王芳." in said


def test_row_numbers_never_outrank_names_and_namesakes_are_not_guessed():
    table, said = join("No,Student,Oral\n1,王芳,9\n2,张伟,7\n3,李娜,8\n")
    assert [row[-1] for row in cells(table)] == ["", "8", "", "9"]
    assert "same id or name: 张伟." in said


def test_a_first_column_that_both_share_is_the_id_in_any_language():
    table, _ = join("Kunde,b\n77,50\n48,66\n", "Kunde,a\n48,55\n193,61\n77,70\n")
    assert [row[-1] for row in cells(table)] == ["66", "", "50"]


def test_tables_with_nothing_to_match_by_are_refused():
    with pytest.raises(InputError, match="no ids or names"):
        join("x,y\n55,1\n81,2\n")
