"""Class lists as teachers lay them out, under headers that are in none of the word lists."""

import random
from zipfile import ZipFile

import numpy as np
import pandas as pd
import pytest

from kmeans_gui.data.document import Document
from kmeans_gui.data.preparation import Preparation
from kmeans_gui.files.layout.scores import doubts, likely_scores
from kmeans_gui.files.reading import read_table
from kmeans_gui.files.writing.export import write_table
from kmeans_gui.grades.scores import is_gradebook
from kmeans_gui.text import InputError
from tests.files.support import GRADEBOOKS, read, reasons, said, used, values

HEADER = ["Nimi", "Koe", "Essee", "Tentti"]
NAMES = [
    f"{given} {family}"
    for given in ("Aino", "Eero", "Ilse", "Onni")
    for family in ("Aho", "Elo", "Kari", "Salo", "Vuori")
]


def students(full_marks=(100, 100, 100)):
    chance = random.Random(3)
    abilities = [chance.uniform(0.35, 0.85) for _ in NAMES]
    marks = [[round(full * (ability + chance.uniform(-0.08, 0.08))) for full in full_marks] for ability in abilities]
    return [[name, *own] for name, own in zip(NAMES, marks, strict=True)]


def text(*rows):
    return "".join(";".join(map(str, row)) + "\n" for row in rows)


def beside(rows, cells):
    return [[*row, cell] for row, cell in zip(rows, cells, strict=True)]


def asked(reading, full_marks=100):
    return [doubt.column.name for doubt in doubts(likely_scores(reading.table), lambda column: full_marks)]


@pytest.mark.parametrize("full_marks", [(30, 20, 50), (12, 16, 22)])
@pytest.mark.parametrize("label", ["Enintään", "Ylin Raja"])
@pytest.mark.parametrize("place", [0, len(NAMES)])
def test_full_marks_under_any_label(tmp_path, full_marks, label, place):
    rows = students(full_marks)
    rows.insert(place, [label, *full_marks])
    table = read(tmp_path, text(HEADER, *rows)).table
    assert len(table) == len(NAMES)
    assert tuple(column.full_marks for column in table.columns[1:]) == full_marks


def test_a_perfect_student_stays(tmp_path):
    best = ["Anna Paras", 100, 100, 100]
    ranked = sorted(students(), key=lambda row: -sum(row[1:]))
    rivalled = [*students(), ["Otto Toinen", 100, 91, 95]]
    for rows in (ranked, rivalled):
        assert len(read(tmp_path, text(HEADER, best, *rows)).table) == len(rows) + 1


def test_dates_above_the_full_marks_and_numbers_under_the_header(tmp_path):
    above = [[1, 2, 3, 4], ["Pvm", "3. maalis", "7. huhti", "9. touko"], ["Pisteet", 100, 100, 100]]
    assert read(tmp_path, text(HEADER, *above, *students())).aside == {
        1: "about_columns",
        2: "about_columns",
        3: "full_marks",
    }


def numbered(rows):
    return [[number, *row] for number, row in enumerate(rows, 1)]


@pytest.mark.parametrize(
    "above",
    [
        [["", "Kerroin", 1, 2, 3]],
        [["", "Ylin", 100, 100, 100], ["", "Alin", 50, 50, 50]],
        [[f"({n})" for n in range(1, 6)]],
    ],
)
def test_weights_pass_marks_and_column_numbers_are_no_students(tmp_path, above):
    table = read(tmp_path, text(["Jno", *HEADER], *above, *numbered(students()))).table
    assert (table.names[1:], table.columns[1].cells.to_list()) == (HEADER, NAMES)


def test_counts_and_rates_beneath_are_no_students(tmp_path):
    counts = [["", "Arvosana 5", 4, 40, 3], ["", "Arvosana 4", 7, 9, 6]]
    assert len(read(tmp_path, text(["Jno", *HEADER], *numbered(students()), *counts)).table) == len(NAMES)
    assert len(read(tmp_path, text(HEADER, *students(), ["Helppous", 0.61, 0.58, 0.63])).table) == len(NAMES)
    late = ["", "Uusi Oppilas", 55, 61, 58]
    assert len(read(tmp_path, text(["Jno", *HEADER], *numbered(students()), late)).table) == len(NAMES) + 1


def test_a_last_student_with_the_median_marks_stays(tmp_path):
    rows = [*students((5, 5, 5))[:10], *[[name, 3, 4, 3] for name in NAMES[10:]]]
    means = np.mean([row[1:] for row in rows], axis=0).round(2)
    assert len(read(tmp_path, text(HEADER, *rows, ["Keskiarvo", *means])).table) == len(rows)


def test_a_grade_in_halves_and_a_place_under_its_subject(tmp_path):
    chance = np.random.default_rng(2)
    marks = chance.integers(2, 11, (len(NAMES), 3))
    rows = [[name, *own, round(2 * own @ [0.2, 0.3, 0.5]) / 2] for name, own in zip(NAMES, marks, strict=True)]
    assert used(read(tmp_path, text([*HEADER, "Loppu"], *rows))) == HEADER[1:]
    rows = students()
    places = [1 + sum(other[3] > row[3] for other in rows) for row in rows]
    assert "Exam sija" not in used(read(tmp_path, text([*HEADER[:3], "Exam p", "Exam sija"], *beside(rows, places))))


def test_a_last_column_that_follows_from_the_others(tmp_path):
    rows = students()
    finals = [round(0.2 * row[1] + 0.3 * row[2] + 0.5 * row[3], 2) for row in rows]
    for name, cells in (("Final", finals), ("Arvosana", [sum(row[1:]) // 50 for row in rows])):
        assert used(read(tmp_path, text([*HEADER, name], *beside(rows, cells)))) == HEADER[1:]


def test_numbers_before_the_names_are_ids(tmp_path):
    numbers = random.Random(0).sample(range(12, 400), len(NAMES))
    rows = [[number, *row] for number, row in zip(numbers, students(), strict=True)]
    assert reasons(read(tmp_path, text(["Tunnus", *HEADER], *rows)))["Tunnus"] == "id"


def test_a_resit_and_the_final_mark_after_it(tmp_path):
    rows = students()
    resits = [55 + index if row[3] < 50 else "" for index, row in enumerate(rows)]
    finals = [
        round(0.3 * row[1] + 0.2 * row[2] + 0.5 * (resit or row[3]), 1) for row, resit in zip(rows, resits, strict=True)
    ]
    reading = read(tmp_path, text([*HEADER, "Uusinta", "Lopullinen"], *beside(beside(rows, resits), finals)))
    assert reasons(reading) == {"Nimi": "text", "Uusinta": "resit", "Lopullinen": "total"}


def test_an_option_that_few_took_is_no_resit(tmp_path):
    taken = [40 + 2 * index if index % 3 == 0 else "" for index in range(len(NAMES))]
    assert "Latina" in used(read(tmp_path, text([*HEADER, "Latina"], *beside(students(), taken))))


def test_absences_and_a_threshold_are_asked_about_and_a_hard_exam_is_not(tmp_path):
    rows = students((10, 10, 10))
    absences = [[4, 0, 1, 5, 2][place % 5] for place in np.argsort(np.argsort([sum(row[1:]) for row in rows]))]
    hard = [round(sum(row[1:]) / 7) for row in rows]
    rows = beside(beside(beside(rows, absences), [6] * len(rows)), hard)
    assert asked(read(tmp_path, text([*HEADER, "Poissa", "Raja", "Vaikea"], *rows)), 10) == ["Poissa", "Raja"]


def test_marks_with_a_plus_or_minus_are_named_and_their_column_is_not_lost(tmp_path):
    marks = ["4+", "5-", "3", "2+", "4-"] * 4
    reading = read(tmp_path, text([*HEADER, "Sanat"], *beside(students(), marks)))
    assert "Sanat" in used(reading)
    assert "4+ (row 1, Sanat)" in said(reading)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize(
    "name",
    [
        "faults/complete_incomplete.csv",
        "faults/hidden.xlsx",
        "faults/canvas_zh_period.csv",
    ],
)
def test_an_export_reopens_with_its_scores_and_their_full_marks(public_data, tmp_path, name, suffix):
    before = read_table(public_data / name)
    write_table(out := tmp_path / f"out{suffix}", before.table, [])
    after = read_table(out)
    assert (used(after), values(after)) == (used(before), values(before))
    old, new = likely_scores(before.table), likely_scores(after.table)
    assert [column.name for column in new] == [column.name for column in old]
    if suffix == ".xlsx":
        assert [column.full_marks for column in new] == [column.full_marks for column in old]


def test_full_marks_that_no_score_depends_on_add_no_row(tmp_path):
    table = read(tmp_path, text(HEADER, ["Ylin", 100, 100, 100], *students())).table
    for name in ("out.csv", "out.xlsx"):
        write_table(tmp_path / name, table, [])
        assert not read_table(tmp_path / name).aside
    assert [column.full_marks for column in read_table(tmp_path / "out.xlsx").table.columns[1:]] == [100] * 3


@pytest.mark.parametrize(
    "triangle",
    [",A,B,C\nB,3,,\nC,4,5,\nD,6,7,2\n", ",B,C,D\nA,3,4,6\nB,,5,7\nC,,,2\n", "   A  B  C\nB  3\nC  4  5\nD  6  7  2\n"],
)
def test_a_triangle_without_its_empty_row_and_column(tmp_path, triangle):
    reading = read(tmp_path, triangle)
    assert reading.table.columns[0].cells.to_list() == used(reading) == list("ABCD")
    given = np.array(values(reading), float)
    assert np.fmax(given, given.T)[np.triu_indices(4, 1)].tolist() == [3, 4, 6, 5, 7, 2]
    assert Preparation().decided(reading.table).decision.distance == "matrix"


def test_one_score_among_customers_makes_no_gradebook(public_data, tmp_path):
    assert not is_gradebook(Document(read_table(public_data / "jobs/mall.csv").table))
    assert is_gradebook(Document(read(tmp_path, text(["Name", "Biology", "Art", "Exam"], *students())).table))


def test_categories_are_not_said_to_be_unused(tmp_path):
    notices = said(read(tmp_path, text([*HEADER, "Linja"], *beside(students(), ["a", "b"] * 10))))
    assert "Gower's distance use: Linja." in notices
    assert "Not used" not in notices


def test_an_ods_formula_without_its_result(tmp_path):
    with ZipFile(GRADEBOOKS / "two_sheets.ods") as old, ZipFile(tmp_path / "class.ods", "w") as new:
        for name in old.namelist():
            part = old.read(name)
            if name == "content.xml":
                at = part.index(b'office:value="90"')
                start, end = part.rindex(b"<", 0, at), part.index(b"</table:table-cell>", at)
                part = part[:start] + b'<table:table-cell table:formula="of:=45*2">' + part[end:]
            new.writestr(name, part)
    with pytest.raises(InputError, match="saved without their results"):
        read_table(tmp_path / "class.ods")


def test_a_stata_variable_that_is_missing_throughout_and_one_of_months(tmp_path):
    frame = pd.DataFrame(
        {"h": [1.5, 2.5, 4.0], "w": np.float32([7.25] * 3), "month": pd.to_datetime(["2020-01-01"] * 3)}
    )
    frame.to_stata(path := tmp_path / "t.dta", write_index=False, convert_dates={"month": "tm"})
    missing_a = (0x7F000800).to_bytes(4, "little")
    path.write_bytes(path.read_bytes().replace(np.float32(7.25).tobytes(), missing_a))
    assert used(read_table(path)) == ["h"]
