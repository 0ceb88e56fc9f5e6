"""Which columns are features by default."""

import numpy as np
import pytest

from kmeans_gui.text import InputError
from tests.files.support import read, reasons, used

ROWS = 20
RANDOM = np.random.default_rng(0)
A, B, C = RANDOM.integers(30, 100, (3, ROWS))
COUNT = np.arange(1, ROWS + 1)
NAMES = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]


def sheet(folder, columns, /, **options):
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    return read(folder, "".join(";".join(map(str, row)) + "\n" for row in rows), **options)


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("学号", COUNT + 20250100, "id"),
        ("學 號", C, "id"),
        ("SID", C, "id"),
        ("CustomerID", COUNT, "id"),
        ("student_id", COUNT * 7, "id"),
        ("Student No.", COUNT * 7, "id"),
        ("Student", COUNT, "id"),
        ("Test ID", COUNT, "id"),
        ("Matrikelnummer", COUNT * 7, "id"),
        ("Ref", [f"{n:07}" for n in C], "id"),
        ("Ref", [f"2025010100000000{n}" for n in C], "id"),
        ("Ref", COUNT + 20250100, "id"),
        ("Reg", COUNT + 100, "id"),
        ("No.", COUNT, "row_number"),
        ("N°", COUNT, "row_number"),
        ("", COUNT - 1, "row_number"),
        ("", RANDOM.permutation(200)[:ROWS], "row_number"),
        ("Unnamed: 0.1", COUNT - 1, "row_number"),
        ("Adm No", COUNT[::-1] * 37 + 4000, "id"),
        ("N° anonymat", COUNT * 13 + 17000, "id"),
        ("Opened", 20200301 + COUNT * 10000, "date"),
        ("Grade/200", A + B, "total"),
        ("Zeile", COUNT, "row_number"),
        ("班级", COUNT % 3 + 1, "group"),
        ("Section", COUNT % 3 + 1, "group"),
        ("Class rank", COUNT[::-1], "rank"),
        ("数学排名", COUNT[::-1], "rank"),
        ("Last downloaded from this course", [1601665910] * ROWS, "date"),
        ("Label", COUNT % 3, "label"),
        ("class", COUNT % 3, "label"),
        ("Total", A + B, "total"),
        ("Course total (Real)", C, "total"),
        ("总分", A + B, "total"),
        ("Moyenne générale", (A + B) / 2, "total"),
        ("Both subjects total", A + B, "total"),
        ("Bonus", [""] * ROWS, "empty"),
        ("Ticket", [f"A/{n}" if n % 3 == 0 else n for n in COUNT], "mixed"),
    ],
    ids=lambda value: ascii(value) if isinstance(value, str) else "",
)
def test_columns_that_are_not_measures(tmp_path, name, cells, reason):
    reading = sheet(tmp_path, {name: cells, "Name": NAMES, "Maths": A, "English": B})
    assert used(reading) == ["Maths", "English"]
    assert reading.table.columns[0].reason == reason
    assert reading.table.columns[0].cells.to_list() == list(map(str, cells))


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Quiz 1", COUNT - 1),
        ("Note", COUNT),
        ("x", COUNT),
        ("x1", COUNT + 10**9),
        ("Score", [f"{n:04}" for n in C]),
        ("Class test", C),
        ("Group project", C),
        ("total_bill", C),
        ("total sulfur dioxide", C),
        ("mean radius", C),
        ("Average income", C * 1000),
        ("salary", COUNT * 1000 + 30000),
        ("population", COUNT * 7919 + 10**6),
        ("Max points", C),
        ("NO", C / 10),
        ("Number", COUNT % 4),
        ("Index", C / 10),
        ("Number of rooms", C),
        ("Number of visits", COUNT * 37 + 4000),
        ("melting point", COUNT * 37 + 100),
        ("Final grade", C),
        ("acid", C),
        ("Paid", C),
        ("PageRank", C / 100),
        ("distance", C),
        ("time", C),
        ("Sales to date", COUNT * 7919 + 10**5),
        ("target", C / 7),
        ("Age", C),
        ("平均气温", C),
        ("总人口", C),
        ("Attendance %", C),
        ("Percentage", C),
    ],
    ids=lambda value: ascii(value) if isinstance(value, str) else "",
)
@pytest.mark.parametrize("first", [True, False])
def test_ordinary_numbers_are_never_set_aside(tmp_path, name, cells, first):
    others = {"Height": A, "Width": B}
    columns = {name: cells, **others} if first else {**others, name: cells}
    assert used(sheet(tmp_path, columns)) == list(columns)


@pytest.mark.parametrize(
    ("name", "cells", "kept"),
    [("Yhteensä", A + B, False), ("KA", ((A + B) / 2).round(1), False), ("Exam", A + B, True), ("z", A + B, True)],
)
def test_values_show_a_total_but_a_header_that_marks_a_score_wins(tmp_path, name, cells, kept):
    assert (name in used(sheet(tmp_path, {"Maths": A, "English": B, name: cells}))) == kept


@pytest.mark.parametrize(
    "derived",
    [
        {"Final grade": (0.4 * A + 0.6 * B).round(1)},
        {"成绩": (0.3 * A + 0.7 * B).round()},
        {"Marks obtained": A + B},
        {"English %": (B / 1.2).round()},
        {"Total": A + B, "Note": 6 - (A + B) // 40, "Pos": [sum(total < A + B) + 1 for total in A + B]},
        {"Calculated Final Grade Numerator": A + B, "Calculated Final Grade Denominator": [200] * ROWS},
    ],
    ids=lambda columns: ascii(next(iter(columns))),
)
def test_what_was_worked_out_from_the_scores_does_not_count_twice(tmp_path, derived):
    assert used(sheet(tmp_path, {"Name": NAMES, "Maths": A, "English": B, **derived})) == ["Maths", "English"]


def test_a_gradebook_with_no_header_has_its_total_too(tmp_path):
    text = "".join(f"{name},{a},{b},{a + b}\n" for name, a, b in zip(NAMES, A, B, strict=True))
    assert used(read(tmp_path, text)) == ["x2", "x3"]


@pytest.mark.parametrize("header", ["Out of", "Points"])
def test_full_marks_beside_each_score_under_one_header(tmp_path, header):
    rows = "".join(f"{name},{a},120,{b},110\n" for name, a, b in zip(NAMES, A, B, strict=True))
    table = read(tmp_path, f"Name,Essay,{header},Quiz,{header}\n{rows}").table
    assert [(c.name, c.full_marks) for c in table.columns if c.used] == [("Essay", 120), ("Quiz", 110)]


def test_equal_marks_are_not_full_marks(tmp_path):
    assert used(sheet(tmp_path, {"Name": NAMES, "Points": [70] * ROWS})) == ["Points"]


@pytest.mark.parametrize("beside", [{"": [], "Band": ["A", "B"], "From": [90, 80]}, {"": ["Pass mark"], " ": [50]}])
def test_notes_beside_the_table_leave_no_row_out(tmp_path, beside):
    padded = {name: [*cells, *[""] * ROWS][:ROWS] for name, cells in beside.items()}
    assert used(sheet(tmp_path, {"Name": NAMES, "Maths": A, "English": B, **padded})) == ["Maths", "English"]


def test_an_exam_that_is_half_marked_is_no_note(tmp_path):
    columns = {"Name": NAMES, "Maths": A, "": [""] * ROWS, "English": [*B[:5], *[""] * (ROWS - 5)]}
    assert used(sheet(tmp_path, columns)) == ["Maths", "English"]


def test_columns_that_merely_rise_together_are_no_total(tmp_path):
    columns = {"low": COUNT + 5, "middle": 2 * COUNT, "top": 3 * COUNT + 5}
    assert used(sheet(tmp_path, columns)) == list(columns)


def test_a_total_is_used_when_there_is_nothing_else(tmp_path):
    assert used(sheet(tmp_path, {"ID": COUNT, "Name": NAMES, "Total": A})) == ["Total"]


@pytest.mark.parametrize(
    "added",
    [
        ["cluster", "distance"],
        ["cluster"],
        ["cluster", "cluster_name", "distance"],
        ["cluster", "distance", "cluster_2", "distance_2"],
        ["total", "group", "result", "note"],
        ["total_2", "group", "result", "note_2", "band", "cluster", "distance"],
    ],
)
def test_our_own_exported_columns_are_known_as_a_set(tmp_path, added):
    verdicts = {"group": ["upper"] * ROWS, "result": ["pass"] * ROWS}
    reading = sheet(tmp_path, {"Note": A, "distance_km": B} | {name: verdicts.get(name, C) for name in added})
    assert used(reading) == ["Note", "distance_km"]


@pytest.mark.parametrize(
    ("name", "full_marks"),
    [
        ("Note/100", 100),
        ("Exam (out of 120)", 120),
        ("Exam (100 pts)", 100),
        ("语文（满分150）", 150),
        ("语文(150分)", 150),
        ("Exam [Total Pts: up to 110 Score] |1", 110),
        ("Devoir 1/100", 100),
        ("Exam (100)", 100),
        ("Aufgabe 1 (100 P.)", 100),
        ("Exam 100 marks", 100),
        ("Quiz 1 Points Grade <Numeric MaxPoints:120 Weight:10>", 120),
        ("Quiz 1 points", None),
        ("作业2分数", None),
        ("Exam (2025)", None),
        ("Exam (40)", None),
        ("Exam (40%)", None),
        ("Exam 2024/25", None),
        ("Quiz 3/10", None),
        ("Quiz (45分钟)", None),
    ],
)
def test_full_marks_in_a_header(tmp_path, name, full_marks):
    assert sheet(tmp_path, {"Name": NAMES, name: A}).table.columns[1].full_marks == full_marks


def test_a_bare_number_is_no_full_marks_where_others_are_stated(tmp_path):
    columns = {"HW": A, "HW - Max Points": [120] * ROWS, "Exam (100)": B}
    assert [column.full_marks for column in sheet(tmp_path, columns).table.columns] == [120, None, None]


def test_names_categories_and_known_classes(tmp_path):
    kinds = ["ab"[n % 2] for n in COUNT]
    table = sheet(
        tmp_path, {"Email": [f"{n}@x" for n in COUNT], "Name": NAMES, "Sex": kinds, "species": kinds, "x": A}
    ).table
    assert (table.name_column, table.known_column) == (1, 3)
    assert [column.used for column in table.columns] == [False, False, True, False, True]


def test_roles_can_be_chosen(tmp_path):
    columns = {"ID": COUNT, "Quiz (10)": A, "Height, cm": B, "Kind": COUNT % 2}
    assert used(sheet(tmp_path, columns, columns=(" id", "QUIZ", "height", " cm"))) == list(columns)[:3]
    reading = sheet(tmp_path, columns, known_column="kind", name_column="")
    assert (reading.table.known_column, reading.table.name_column, reasons(reading)["Kind"]) == (3, None, "label")
    with pytest.raises(InputError, match="no column Exam"):
        sheet(tmp_path, columns, columns=("Exam",))
