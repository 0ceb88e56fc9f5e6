"""Encodings, separators, quotes and spellings of numbers."""

import pytest

from kmeans_gui.data.edits import set_cells
from kmeans_gui.files.options import Ambiguous
from kmeans_gui.files.reading import pasted_cells, read_pasted
from kmeans_gui.text import InputError
from tests.files.support import cells, read, said, used, values

ROWS = [["Name", "Quiz", "Exam"], ["Ann Lee", "7.5", "64"], ["Bo", "5", "48.25"], ["Cy Young", "9", "83"]]
SCORES = [[7.5, 64], [5, 48.25], [9, 83]]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", " ; ", "，", "   "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("quote", ["", '"'])
def test_separators_line_ends_and_quotes(tmp_path, separator, line_end, quote):
    text = line_end.join(separator.join(quote + cell + quote for cell in row) for row in ROWS)
    reading = read(tmp_path, text)
    assert (reading.table.names, values(reading)) == (ROWS[0], SCORES)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "Zoë 张 😀"),
        ("utf-8", "é"),
        ("utf-8", "½±§ ©®™"),
        ("utf-8-sig", "张三"),
        ("utf-16", "张三"),
        ("utf-16-le", "Zoë"),
        ("utf-16-be", "Zoë"),
        ("gbk", "张三的成绩"),
        ("big5", "陳大文的成績"),
        ("big5", "蔡淑芬"),
        ("gbk", "缺考"),
        ("cp1252", "Élève"),
        ("cp932", "さとう たろう"),
        ("cp1252", "Müller"),
        ("cp1252", "–"),
    ],
)
@pytest.mark.parametrize("rows_before", [0, 120_000])
def test_encodings_wherever_the_first_such_letter_is(tmp_path, encoding, name, rows_before):
    reading = read(tmp_path, ("Name,Exam\n" + "Somebody,55\n" * rows_before + f"{name},64\nBo,48\n").encode(encoding))
    assert reading.table.names == ["Name", "Exam"]
    assert reading.table.columns[0].cells[rows_before] == name


def test_an_encoding_can_be_chosen(tmp_path):
    text = "Имя,Балл\nИван,5\n".encode("cp1251")
    assert read(tmp_path, text, encoding="cp1251").table.names == ["Имя", "Балл"]
    with pytest.raises(Ambiguous, match="not valid utf-8"):
        read(tmp_path, text, encoding="utf-8")
    with pytest.raises(InputError, match="no encoding klingon"):
        read(tmp_path, text, encoding="klingon")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("姓名\u3000语文\u3000数学\n张伟\u300071\u300064\n李娜\u300055\u300048\n", [[71, 64], [55, 48]]),
        ("Height;Price\n150 cm;12,-\n162,5cm;7,50\n", [[150, 12], [162.5, 7.5]]),
        ("Shop      Sales  Staff\nHill Road  7,917.5  4\nQuay       1,200.0  3\n", [[7917.5, 4], [1200, 3]]),
        ("x y\n1 2\n3 4\n", [[1, 2], [3, 4]]),
        ("100 200\n300 400\n", [[100, 200], [300, 400]]),
        ("   1.5  -2\n  -3.5 -40\n", [[1.5, -2], [-3.5, -40]]),
        ("x y\n1,5 2,5\n3,5 4\n", [[1.5, 2.5], [3.5, 4]]),
        ("First name  Quiz 1  Exam\nAnn Lee          7    64\nBo                    48\nCy  9  83\n",
         [[7, 64], [None, 48], [9, 83]]),
        ("1,5;2,5\n3,5;4,5\n", [[1.5, 2.5], [3.5, 4.5]]),
        ("Name;Exam\nLee, Ann;1,5\nLi, Bo;2,5\n", [[1.5], [2.5]]),
        ("Name\tExam\nLee, Ann\t1\nLi, Bo\t2\n", [[1], [2]]),
        ("tags,x\na;b,1\nc;d,2\n", [[1], [2]]),
        ('a,b\n"1,5","2,25"\n3,"4,5"\n', [[1.5, 2.25], [3, 4.5]]),
        ('a,b\n"1,234.5",85%\n"2,000",７０\n', [[1234.5, 85], [2000, 70]]),
        ("a;b\n1.234,5;1.500\n2.000;2\n", [[1234.5, 1500], [2000, 2]]),
        ("a;b\n1,234;0,5\n2,000;2\n", [[1.234, 0.5], [2, 2]]),
        ("a;b\n1.234;0.5\n2.000;2\n", [[1.234, 0.5], [2, 2]]),
        ("a,b\n1.234,5\n2.000,2\n", [[1.234, 5], [2, 2]]),
        ("Note\n12,5\n14\n9,75\n", [[12.5], [14], [9.75]]),
        ("Note finale\n12,5\nAbs\n9,75\nMoyenne: 11,1\n", [[12.5], [None], [9.75]]),
        ("a,b,c;\n1.5,7,2.5;\n3,2,4.25;\n", [[1.5, 7, 2.5], [3, 2, 4.25]]),
        ("x,y\n12,5\n14,2\n", [[12, 5], [14, 2]]),
        ("Final score\n12\n14\n", [[12], [14]]),
        ("x,y,z\n1,2\n3,4,5\n6\n", [[1, 2, None], [3, 4, 5], [6, None, None]]),
    ],
)  # fmt: skip
def test_numbers_as_they_are_written(tmp_path, text, expected):
    assert values(read(tmp_path, text)) == expected


@pytest.mark.parametrize(
    ("text", "cause", "option", "expected"),
    [
        ("a;b\n1.234;5\n2.000;2\n", "1.234", {"decimal": ","}, [[1234, 5], [2000, 2]]),
        ('a,b\n"1,234",5\n950,2\n', "1,234", {"decimal": "."}, [[1234, 5], [950, 2]]),
        ("a;b\n1,5;5\n2.5;2\n3;1\n", "both 2.5 and 1,5", {"decimal": ","}, [[1.5, 5], [None, 2], [3, 1]]),
        ("12,5\n14,2\n", "12,5", {"separator": ""}, [[12.5], [14.2]]),
        ("12,5\n14,2\n", "12,5", {"separator": ","}, [[12, 5], [14, 2]]),
        ("1,5 2,5\n3,5 4,5\n", "what separates", {"separator": " "}, [[1.5, 2.5], [3.5, 4.5]]),
        ("Note, sur 20\n12,5\n14\n9\n", "12,5", {"separator": ""}, [[12.5], [14], [9]]),
    ],
)
def test_what_is_undecidable_is_asked_about(tmp_path, text, cause, option, expected):
    with pytest.raises(Ambiguous, match=cause) as asked:
        read(tmp_path, text)
    assert [asked.value.option] == list(option)
    assert values(read(tmp_path, text, **option)) == expected


def test_an_undecidable_column_that_is_not_used_is_not_asked_about(tmp_path):
    assert values(read(tmp_path, "a;b\n1.234;5\n2.000;2\n", columns=("b",))) == [[5], [2]]


def test_marks_typed_with_their_full_marks(tmp_path):
    reading = read(tmp_path, "Devoirs\nNom;DS\nAnn;17/20\nBo;08,5 / 20\nCy;Abs\nDi;12\nMoyenne;12,5/20\n")
    column = reading.table.columns[1]
    assert (values(reading), column.full_marks, column.cells[0]) == ([[17], [8.5], [None], [12]], 20, "17/20")
    assert set_cells(reading.table, [2], {1: ["9/20"]}).columns[1].values()[2] == 9
    with pytest.raises(InputError, match="not a number"):
        set_cells(reading.table, [2], {1: ["9/10"]})


@pytest.mark.parametrize(
    "column",
    [
        "Date 3/10 5/10 8/10",
        "Due 3/12 5/12 8/12",
        "BP 120/80 130/80 110/80",
        "Quiz 7/10 17/20 3/5",
        "h 2m 9cm 3m",
        "Reg 7M 8M 9M",
    ],
)
def test_dates_ratios_and_mixed_units_stay_text(tmp_path, column):
    assert used(read(tmp_path, "".join(f"{cell},{x}\n" for cell, x in zip(column.split(), "x527", strict=True)))) == [
        "x"
    ]


def test_a_slip_among_numbers_has_no_value_and_is_named(tmp_path):
    reading = read(tmp_path, "Name;Exam\n" + "Ann;12,5\n" * 10 + "Bo;8O\nCy;7.5\n")
    assert values(reading)[9:] == [[12.5], [None], [None]]
    assert "8O (row 11, Exam), 7.5 (row 12, Exam)" in said(reading)


def test_a_column_stays_numeric_when_most_students_were_absent(tmp_path):
    reading = read(tmp_path, "Name,Exam\nAnn,缺考\nBo,Abs\nCy,EX\nDi,-\nEd,n/a\nFay,#DIV/0!\nGus,50\n")
    assert values(reading) == [[None]] * 6 + [[50]]


def test_a_score_stays_numeric_among_unknown_excuses(tmp_path):
    assert values(read(tmp_path, "Name,Exam\nAnn,sick leave\nBo,did not sit\nCy,55\n")) == [[None], [None], [55]]


def test_percentages_beside_fractions_are_pointed_out(tmp_path):
    assert "Check column Quiz" in said(read(tmp_path, "Name,Quiz\nAnn,85%\nBo,0.7\n"))
    assert "Check" not in said(read(tmp_path, "Name,Quiz\nAnn,85%\nBo,70\n"))


def test_quotes_and_spaces_in_cells_are_kept(tmp_path):
    text = 'Name,Remark,x\n"Lee, Ann","two\nlines",1\nBo "B" Li, spaced ,2\n"Cy ""C""",5\' 3",3\n'
    expected = [["Lee, Ann", "two\nlines", "1"], ['Bo "B" Li', " spaced ", "2"], ['Cy "C"', "5' 3\"", "3"]]
    assert cells(read(tmp_path, text).table) == expected


@pytest.mark.parametrize("rest", ["", "Cy,3\n", '"Cy",3\nDi,4\n'])
def test_a_quote_that_is_never_closed_swallows_no_rows(tmp_path, rest):
    with pytest.raises(InputError, match="Row 3 has a quotation mark"):
        read(tmp_path, f'Name,x\nAnn,1\n"Bo,2\n{rest}')


def test_pasted_cells_go_through_the_same_reader():
    reading = read_pasted("Name\tExam\r\nAnn\t12,5\r\nBo\tAbs\r\nAverage\t12,5\r\n")
    assert (used(reading), values(reading), reading.has_header) == (["Exam"], [[12.5], [None]], True)
    assert not read_pasted("1\t2\n3\t4").has_header


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("1\t2\n\t\n3\t\n", [["1", "2"], ["", ""], ["3", ""]]),
        ("1\t\n2\t\n", [["1", ""], ["2", ""]]),
        ("12,5\n\n13\n", [["12,5"], [""], ["13"]]),
        ("12,5", [["12,5"]]),
        ("Lee, Ann\nLi, Bo", [["Lee, Ann"], ["Li, Bo"]]),
        ("Group 1\nGroup 2", [["Group 1"], ["Group 2"]]),
        ("Ann,1.5\nBo,2", [["Ann", "1.5"], ["Bo", "2"]]),
        ('"two\nlines"\t1', [["two\nlines", "1"]]),
    ],
)
def test_the_raw_grid_of_pasted_cells(text, grid):
    assert list(map(list, zip(*pasted_cells(text), strict=True))) == grid


def test_nothing_to_paste():
    with pytest.raises(InputError, match="no cells"):
        pasted_cells("")
