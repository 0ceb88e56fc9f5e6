"""A sheet reads the same however it is saved, and files that spreadsheets open are opened."""

import csv

import openpyxl
import pytest
import xlsxwriter

from kmeans_gui.files.options import AUTOMATIC, ReadOptions
from kmeans_gui.files.reading import open_grids, read_table
from kmeans_gui.text import InputError
from tests.files.support import GRADEBOOKS, cells, read, reasons, said, used, values, workbook
from tests.files.xlsb import write_xlsb

FORMATS = GRADEBOOKS.parent / "formats"
# The sheet of shown.xlsx, which LibreOffice saved as shown.xls and shown.ods. Bo's row and the column Old are hidden.
SHOWN = [
    ["", "Class 7 marks"],
    [],
    ["", "ID", "Name", "Attendance", "Exam", "Old"],
    ["", "003466", "Zoë", "85%", "71.5", "5"],
    ["", "000120", "张三", "90%", "缺考", "9"],
    ["", "007982", "Bo", "100%", "48", "2"],
    ["", "000015", "Cy", "57.5%", "90", "7"],
]


def saved_as(form, folder):
    if form in ("xlsx", "xls", "ods"):
        return FORMATS / f"shown.{form}"
    path = folder / "shown"
    if form == "xlsb":
        held = [[None, int(i), name, float(a[:-1]) / 100, e, int(o)] for _, i, name, a, e, o in SHOWN[3:]]
        top = [[cell or None for cell in row] for row in SHOWN[:3]]
        return write_xlsb(path, top + held, {1: "000000", 3: "0.0%"}, hidden_row=5, hidden_column=5)
    encoding, separator, quoting = form
    with path.open("w", encoding=encoding, newline="") as out:
        csv.writer(out, delimiter=separator, quoting=quoting).writerows(SHOWN)
    return path


@pytest.mark.parametrize(
    "form", ["xlsx", "xls", "ods", "xlsb", ("utf-8-sig", ",", 0), ("utf-16", "\t", 0), ("utf-8", ";", 1)], ids=str
)
def test_a_sheet_reads_the_same_however_it_is_saved(tmp_path, form):
    reading = read_table(saved_as(form, tmp_path))
    assert (reading.table.names, reading.options.header_row) == (SHOWN[2][1:], 3)
    assert cells(reading.table) == [row[1:] for row in SHOWN[3:]]
    assert [row[:2] for row in values(reading)] == [[85, 71.5], [90, None], [100, 48], [57.5, 90]]
    assert reasons(reading)["ID"] == "id"


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods", "xlsb"])
def test_hidden_rows_and_columns_are_known(tmp_path, form):
    [grid], _ = open_grids(saved_as(form, tmp_path), AUTOMATIC)
    assert [grid.cells[row, 1] for row in grid.hidden_rows] == ["Bo"]
    assert [grid.cells[2, column] for column in grid.hidden_columns] == ["Old"]


@pytest.mark.parametrize(
    ("name", "rows", "columns"),
    [
        ("korean_cp949.csv", 10, ["국어", "수학"]),
        ("big5_own_character.csv", 13, ["平時", "期末"]),
        ("double_tabs.txt", 10, ["x1", "x2", "x3"]),
        ("backslash_parts.xlsx", 10, ["Quiz", "Exam", "Lab"]),
        ("far_border.xls", 12, ["平时", "期末"]),
        ("id_zeros_by_format.xlsx", 12, ["平时", "期末"]),
        ("weka_class.arff", 10, ["w", "h"]),
        ("weka_comment_table.arff", 30, ["w", "h"]),
    ],
)
def test_unusual_files_are_read_whole(name, rows, columns):
    reading = read_table(FORMATS / name)
    assert (len(reading.table), used(reading)) == (rows, columns)
    assert not any(None in row for row in values(reading))


@pytest.mark.parametrize("name", ["dimension_rows_only.xlsx", "zip_times_differ.xlsx"])
def test_a_workbook_written_in_an_unusual_way_is_refused_with_the_way_out(name):
    with pytest.raises(InputError, match=r"written in an unusual way.* save it again as xlsx"):
        read_table(FORMATS / name)


@pytest.mark.parametrize(
    ("name", "kept"),
    [("big5_name_dot.csv", "‧"), ("big5_own_character.csv", "王\ueeb8"), ("id_zeros_by_format.xlsx", "00003466")],
)
def test_cells_stay_as_they_showed(name, kept):
    assert any(kept in cell for row in cells(read_table(FORMATS / name).table) for cell in row)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("formulas_not_calculated.xlsx", "formulas in Lab were saved without their results.*save it again"),
        ("formulas_saved_as_zero.xlsx", "formulas in 实验 were saved without their results"),
        ("number_in_time_cell.xlsx", "Cell D4 .* formatted as a time"),
    ],
)
def test_the_cause_is_named(name, cause):
    with pytest.raises(InputError, match=cause):
        read_table(FORMATS / name)


def test_formulas_without_results_do_no_harm_in_a_column_that_is_not_used(tmp_path):
    rows = [["Name", "Quiz", "Exam", "Total"], ["Ann", 7, 60, "=B2+C2"], ["Bo", 5, 48, "=B3+C3"]]
    reading = read_table(workbook(tmp_path / "t.xlsx", Marks=rows))
    assert (used(reading), "formulas in Total" in said(reading)) == (["Quiz", "Exam"], True)
    assert used(read_table(FORMATS / "formulas_not_calculated.xlsx", ReadOptions(columns=("Quiz",)))) == ["Quiz"]


def test_a_formula_may_truly_give_zero_or_nothing(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Name", "Ann", "Bo"])
        sheet.write(0, 1, "Exam")
        sheet.write_formula(1, 1, "=1-1", None, 0)
        sheet.write_formula(2, 1, "=1+1", None, 2)
    assert values(read_table(tmp_path / "t.xlsx")) == [[0], [2]]


def test_empty_cells_up_to_the_last_column_of_a_spreadsheet(tmp_path):
    text = "".join(row + "," * 16_382 + "\r\n" for row in ("a,b", "1,2.5", "7,4"))
    assert values(read(tmp_path, text)) == [[1, 2.5], [7, 4]]


def test_a_blank_cell_between_tabs_is_not_closed_up(tmp_path):
    assert values(read(tmp_path, "a\tb\tc\n1\t\t3\n4\t5\n")) == [[1, None, 3], [4, 5, None]]


CLASSES = {
    "Cover": [["Course", "Algebra"], ["Year", 2025]],
    "7A": [["Class 7A"], ["Name", "Quiz", "Exam"], ["Ann", 7, 64], ["Bo", 5, 48], ["Average", 6, 56]],
    "Empty": [],
    "7B": [["name", "Exam", "Quiz", "Oral"], ["Cy", "缺考", 9, 14], ["Di", 83, 8, 11], ["Ed", 70, 4, 19]],
    "Lists": [["Name", "Quiz", "Exam"], ["Nobody", 1, 1], ["None", 2, 5]],
}


def test_all_sheets_make_one_table_with_a_column_for_the_sheet(tmp_path):
    book = openpyxl.load_workbook(workbook(tmp_path / "t.xlsx", **CLASSES))
    book["Lists"].sheet_state = "hidden"
    book.save(tmp_path / "t.xlsx")
    reading = read_table(tmp_path / "t.xlsx", ReadOptions(sheet="all"))
    assert reading.table.names == ["Name", "Quiz", "Exam", "Oral", "sheet"]
    assert reading.table.columns[-1].cells.to_list() == ["7A", "7A", "7B", "7B", "7B"]
    assert values(reading) == [[7, 64, None], [5, 48, None], [9, None, 14], [8, 83, 11], [4, 70, 19]]
    for remark in ("sheet Cover", "no column Oral in 7A", "Average"):
        assert remark in said(reading)
    chosen = read_table(tmp_path / "t.xlsx", ReadOptions(sheet="all", columns=("Oral",), keep_rows=(5,)))
    assert (used(chosen), cells(chosen.table)[2]) == (["Oral"], ["Average", "6", "56", "", "7A"])


def test_students_who_are_in_two_sheets_are_pointed_out(tmp_path):
    path = workbook(tmp_path / "t.xlsx", A=CLASSES["7A"], Year=CLASSES["7A"])
    assert "2 rows have the same id or name" in said(read_table(path, ReadOptions(sheet="all")))


def test_a_sheet_that_is_called_all_is_that_sheet(tmp_path):
    path = workbook(tmp_path / "t.xlsx", A=CLASSES["7A"], All=CLASSES["7B"])
    assert len(read_table(path, ReadOptions(sheet="all")).table) == 3
