"""Files of many blocks, which shrink here so that the files need not be large."""

import csv
import io
import random

import pytest

from kmeans_gui.files.formats import delimited
from kmeans_gui.files.reading import read_table
from kmeans_gui.progress import Cancelled, Job, running
from kmeans_gui.text import InputError
from tests.files.support import cells, read, values


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(delimited, "_SMALL_BLOCK", 2000)
    monkeypatch.setattr(delimited, "_LARGE_BLOCK", 5000)


@pytest.mark.parametrize("seed", range(6))
def test_every_block_gives_the_cells_that_the_csv_module_would(tmp_path, seed):
    chance = random.Random(seed)
    odd = [
        '"a,b"',
        '"two\nlines"',
        '"say ""x"""',
        'a "stray',
        '"q" tail',
        "",
        " pad ",
        '""',
        '"\r\n\n' + "x" * 3000 + '"',
    ]
    lines = [
        f"{chance.choice(odd) if chance.random() < 0.01 else 'r'},{row}" + ",2.5" * (chance.random() > 0.002)
        for row in range(3000)
    ]
    end = ["\n", "\r\n", "\r"][seed % 3]
    text = end.join(["who,x,y", *lines, ""])
    expected = [[*row, ""][:3] for row in csv.reader(io.StringIO(text, newline=""))][1:]
    assert cells(read(tmp_path, text + f"Average,1499.5,2.5{end}").table) == expected


@pytest.mark.parametrize(
    "late",
    [
        "7,absent",
        "7,",
        "7,8O",
        "7,85%",
        '7,"1,234.5"',
        "7,8,late",
        '7,"8"9',
        "\n,\n7",
        "Class B",
        "x,y\nTotal,1\n\n7,8",
        "7,word\n" * 9000 + "7,8",
    ],
    ids=lambda text: ascii(text[:14]),
)
@pytest.mark.parametrize("usual", ["3,0.5", "3,12", "3,1.234", '3,"0,5"'])
def test_a_lean_reading_has_the_same_numbers_and_can_give_the_same_cells(tmp_path, usual, late):
    rows = f"{usual}\n" * 3000
    full = read(tmp_path, f"Title\nx,y\n{rows}{late}\n{rows[: len(rows) // 2]}Average,1\n")
    lean = read_table(tmp_path / "table.csv", lean=True)
    assert (values(lean), list(map(str, lean.notices))) == (values(full), list(map(str, full.notices)))
    again = [list(row) for batch in lean.cells() for row in batch.rows()] if lean.cells else cells(lean.table)
    assert again == cells(full.table)


@pytest.mark.parametrize("late", ["", "Cy;1.234;7", "Cy;abs;7", "Cy;2;2,000", "Total;1;2", 'Cy "C;1;2'])
def test_a_lean_reading_of_names_and_decimal_commas(tmp_path, late):
    rows = "".join(f"Pupil {row};{row},5;{row % 7}\r\n" for row in range(3000))
    full = read(tmp_path, f"Name;x;y\r\n{rows}{late}\r\n{rows}")
    lean = read_table(tmp_path / "table.csv", lean=True)
    assert (values(lean), lean.aside) == (values(full), full.aside)
    assert values(lean)[-1] == [2999.5, 3]
    assert lean.table.columns[0].cells.equals(full.table.columns[0].cells)


def test_a_long_column_is_numbers_though_it_begins_with_words(tmp_path):
    reading = read(tmp_path, "Name,x,y\n" + "Ann,1,to be marked\n" * 4000 + "Bo,2,85%\n" * 8000)
    assert values(reading)[3999:4001] == [[1, None], [2, 85]]


def test_a_lean_reading_notices_that_its_file_has_changed(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("x,y\n" + "1,2\n" * 5000)
    lean = read_table(path, lean=True)
    assert lean.table.columns[0].cells[-1] == ""
    path.write_text("x,y\n" + "3,4\n" * 5001)
    with pytest.raises(InputError, match="changed"):
        list(lean.cells())


def test_reading_reports_progress_and_can_be_cancelled(tmp_path):
    class CancelledHalfWay(Job):
        cancelled = property(lambda job: (job.fraction or 0) > 0.5, lambda job, value: None)

    job = CancelledHalfWay()
    with running(job), pytest.raises(Cancelled):
        read(tmp_path, "x,y\n" + "1,2\n" * 20_000)
    assert job.fraction < 0.7
