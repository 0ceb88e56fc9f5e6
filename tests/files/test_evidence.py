"""Values decide what a column or a row is, under headers and labels in a language that has no word list."""

import numpy as np
import pytest

from kmeans_gui.data.aside import brought_back
from kmeans_gui.files.layout.scores import doubts, likely_scores
from kmeans_gui.text import InputError
from tests.files.support import cells, read, reasons, said, used, values
from tests.files.test_roles import sheet

ROWS = 30
RANDOM = np.random.default_rng(1)
COUNT = np.arange(1, ROWS + 1)
ABILITY = RANDOM.normal(0, 1, ROWS)
A, B, C = (65 + 10 * ABILITY + RANDOM.normal(0, 9, (3, ROWS))).clip(0, 99).round().astype(int)
NAMES = [f"Oppilas {chr(ord('a') + n % 26)}{chr(ord('a') + n // 26)}" for n in COUNT]
MARKS = {"Nimi": NAMES, "Äidinkieli": A, "Ruotsi": B, "Kemia": C}
SUBJECTS = ["Äidinkieli", "Ruotsi", "Kemia"]
TOTAL = A + B + C


def in_doubt(table, full_marks=100):
    return [doubt.column.name for doubt in doubts(likely_scores(table), lambda c: c.full_marks or full_marks)]


@pytest.mark.parametrize(
    ("column", "reason"),
    [
        (COUNT, "row_number"),
        (np.delete(np.arange(1, ROWS + 4), [4, 11, 20]), "row_number"),
        (np.tile(np.arange(1, 16), 2), "row_number"),
        (RANDOM.permutation(COUNT), "id"),
        (RANDOM.permutation(900)[:ROWS] + 2024000, "id"),
        (202401 + COUNT % 2, "code"),
        (2019 + COUNT % 4, "year"),
        (RANDOM.permutation(90_000)[:ROWS] + 1000, "id"),
        (701 + COUNT % 3, "group"),
        (1 + COUNT % 2, "group"),
        (1 + (COUNT - 1) // 6, "group"),
        (TOTAL, "total"),
    ],
)
def test_what_stands_before_the_marks(tmp_path, column, reason):
    reading = sheet(tmp_path, {"Tunnus": column, **MARKS})
    assert (used(reading), reasons(reading)["Tunnus"]) == (SUBJECTS, reason)


@pytest.mark.parametrize(
    ("column", "reason"),
    [
        (np.random.default_rng(1).permutation(8000)[:ROWS] + 1500, "perhaps_id"),
        (701 + COUNT % 3, "category"),
        (7 + COUNT % 2, "category"),
    ],
)
def test_what_stands_between_the_names_and_the_marks(tmp_path, column, reason):
    reading = sheet(tmp_path, {"Nimi": NAMES, "Tunnus": column} | MARKS)
    assert (used(reading), reasons(reading)["Tunnus"]) == (SUBJECTS, reason)


@pytest.mark.parametrize(
    ("added", "reason"),
    [
        ({"Loppu": (0.2 * A + 0.3 * B + 0.5 * C).round()}, "total"),
        ({"Loppu": ((TOTAL - np.min([A, B, C], axis=0)) / 2).round(1)}, "total"),
        ({"Loppu": (B / 120).round(3)}, "copy"),
        ({"Yhteensä": TOTAL, "Loppu": [sum(total < TOTAL) + 1 for total in TOTAL]}, "rank"),
        ({"Yhteensä": TOTAL, "Loppu": (TOTAL >= 180).astype(int)}, "flag"),
        ({"Yhteensä": TOTAL, "Loppu": TOTAL // 30}, "flag"),
        ({"Kemia - enintään": [100] * ROWS}, "full_marks"),
    ],
)
def test_what_follows_from_the_marks(tmp_path, added, reason):
    reading = sheet(tmp_path, MARKS | added)
    assert (used(reading), reading.table.columns[-1].reason, in_doubt(reading.table)) == (SUBJECTS, reason, [])


@pytest.mark.parametrize(
    "column",
    [
        RANDOM.integers(20_000, 90_000, ROWS) // 100 * 100,
        30_000 + 400 * A + RANDOM.integers(0, 999, ROWS),
        RANDOM.integers(0, 5, ROWS),
        RANDOM.integers(150, 195, ROWS),
        RANDOM.uniform(1000, 9000, ROWS).round(2),
    ],
)
def test_a_measurement_may_come_first_and_be_large(tmp_path, column):
    assert used(sheet(tmp_path, {"Tulot": column, **MARKS})) == ["Tulot", *SUBJECTS]


@pytest.mark.parametrize(
    ("name", "column", "asked"),
    [
        ("Ikä", 18 + COUNT % 5, True),
        ("Pituus", 100 + A, True),
        ("Fysiikka", A // 5, True),
        ("Fysiikka", A // 2 + COUNT % 7, False),
        ("Exam", A // 5, False),
        ("Fysiikka (100 pts)", A // 5, False),
        ("Form (100 pts)", 1 + COUNT % 2, False),
    ],
)
def test_grades_asks_about_a_doubtful_score_and_never_drops_it(tmp_path, name, column, asked):
    table = sheet(tmp_path, MARKS | {name: column}).table
    assert [score.name for score in likely_scores(table)] == [*SUBJECTS, name]
    assert in_doubt(table) == [name] * asked


def quizzes(random):
    marks = (7.5 + ABILITY + random.normal(0, 1.5, (8, ROWS))).clip(0, 10).round().astype(int)
    return {f"Koe {n}": each for n, each in enumerate(marks, 1)}


@pytest.mark.parametrize("seed", range(5))
def test_eight_quizzes_and_an_exam_use_all_nine_and_age_describes_them(tmp_path, seed):
    ages = 20 + np.argsort(np.argsort(ABILITY)) * 7 % 5
    columns = {"Ikä": ages, **quizzes(np.random.default_rng(seed)), "Tentti": A}
    reading = sheet(tmp_path, columns)
    assert (used(reading), reasons(reading)) == (list(columns)[1:], {"Ikä": "background"})


@pytest.mark.parametrize("name", ["期末(50%)", "Exam (max 50%)", "期末（满分50%）", "Exam 50 %"])
def test_a_weight_is_no_full_marks(tmp_path, name):
    assert sheet(tmp_path, {"Nimi": NAMES, name: A // 2}).table.columns[1].full_marks is None


def test_a_row_of_weights_is_no_full_marks(tmp_path):
    table = read(tmp_path, "姓名,平时,期末\n分值,30%,70%\n甲,20,60\n乙,25,40\n丙,28,66\n").table
    assert (len(table), [column.full_marks for column in table.columns]) == (3, [None] * 3)


def lines(*rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


HEADER, STUDENTS = list(MARKS), list(zip(*MARKS.values(), strict=True))
SCORES = np.column_stack([A, B, C])
MEAN, SUM = ("Keskiarvo", *SCORES.mean(axis=0).round(1)), ("Yhteensä", *SCORES.sum(axis=0))


@pytest.mark.parametrize(
    "rows",
    [
        [*STUDENTS, MEAN],
        [*STUDENTS, SUM],
        [SUM, *STUDENTS],
        [*STUDENTS, ("Paras", *SCORES.max(axis=0)), MEAN, ("Hajonta", *SCORES.std(axis=0, ddof=1).round(2))],
        [*STUDENTS, MEAN, ("Läpäisy", "80%", "70%", "90%")],
        [*STUDENTS[:9], ("Ryhmä", *SCORES[:9].sum(axis=0)), *STUDENTS[9:], ("Ryhmä", *SCORES[9:].sum(axis=0)), SUM],
        [*STUDENTS, ("Average", *(SCORES.mean(axis=0) - 1.5).round(1))],
    ],
)
def test_summaries_are_known_by_their_values(tmp_path, rows):
    reading = read(tmp_path, lines(HEADER, *rows))
    assert values(reading) == SCORES.tolist()
    assert set(reading.aside.values()) == {"summary"}


@pytest.mark.parametrize("label", ["SD", "SD07", "Total", "Median", "平均", "Weight", "Out of"])
@pytest.mark.parametrize("place", [0, 12, ROWS])
def test_no_row_is_set_aside_for_its_label_alone(tmp_path, label, place):
    rows = [*STUDENTS[:place], (label, 41, 88, 37), *STUDENTS[place:]]
    assert len(read(tmp_path, lines(HEADER, *rows)).table) == ROWS + 1


@pytest.mark.parametrize("seed", range(20))
def test_coarse_ratings_match_a_median_by_chance_and_are_kept(tmp_path, seed):
    ratings = np.random.default_rng(seed).choice([1, 2, 3], (ROWS, 4), p=[0.1, 0.8, 0.1])
    rows = [(name, *row) for name, row in zip(NAMES, ratings, strict=True)]
    assert read(tmp_path, lines(["Nimi", *"abcd"], *rows)).aside == {}


def test_the_total_of_a_long_table(tmp_path):
    rows = [(f"r{n}", n % 97, n % 89) for n in range(6000)]
    total = ("Yhteensä", *np.sum([row[1:] for row in rows], axis=0))
    assert read(tmp_path, lines(["Nimi", "Leipä", "Tee"], *rows, total)).aside == {6001: "summary"}


def test_a_first_row_that_may_be_full_marks_is_kept_and_mentioned(tmp_path):
    reading = read(tmp_path, lines(*(row[:3] for row in (HEADER, ("Ylin raja", 100, 100), *STUDENTS))))
    assert len(reading.table) == ROWS + 1
    assert "Check the first row (Ylin raja)" in said(reading)


def test_rows_come_back_in_the_files_order(tmp_path):
    text = lines(["Luokka 3"], HEADER, SUM, *STUDENTS, MEAN)
    table = read(tmp_path, text).table
    for row in table.aside[::-1]:
        table = brought_back(table, [row.row_id])
    assert [row[0] for row in cells(table)] == ["Luokka 3", "Yhteensä", *NAMES, "Keskiarvo"]
    assert table.ids.is_sorted()
    assert values(read(tmp_path, text, keep_rows=(3,)))[0] == SCORES.sum(axis=0).tolist()
    with pytest.raises(InputError, match=r"Row 4 was not set aside\. These were: 1, 3, 34"):
        read(tmp_path, text, keep_rows=(4,))


@pytest.mark.parametrize("names", [NAMES[:12], range(1, 13), None], ids=["named", "numbered", "bare"])
@pytest.mark.parametrize("half", ["whole", "lower", "upper", "lower, no diagonal", "upper, no diagonal"])
def test_a_distance_matrix_comes_through_intact(tmp_path, names, half):
    """Points along a line, so that columns count the rows, add up and mirror one another."""
    full = np.abs(np.subtract.outer(np.arange(12), np.arange(12)))
    shown = {"whole": full >= 0, "lower": np.tri(12) > 0, "upper": np.tri(12).T > 0}[half.split(",")[0]]
    rows = np.where(shown & ((full > 0) | ("diagonal" not in half)), full.astype(str), "").tolist()
    if names is None:
        text = lines(NAMES[:12], *rows)
    else:
        text = lines(["", *names], *([name, *row] for name, row in zip(names, rows, strict=True)))
    assert values(read(tmp_path, text)) == [[int(cell) if cell else None for cell in row] for row in rows]


def test_whole_degrees_are_coordinates(tmp_path):
    columns = {"Latitude": COUNT, "Longitude": 2 * COUNT, "Syvyys": A}
    assert used(sheet(tmp_path, columns)) == list(columns)


@pytest.mark.parametrize("text", [",x\n1,4.5\n2,7.1\n3,2.2\n", ",colour,x\n1,red,4.5\n2,blue,7.1\n3,red,2.2\n"])
def test_a_header_over_an_index(tmp_path, text):
    assert used(read(tmp_path, text)) == ["x"]
