"""Files of many blocks, which shrink here so that the files need not be large."""

import csv
import io
import random

import pytest

from kmeans_gui.files.formats import delimited
from kmeans_gui.progress import Cancelled, Job, running
from tests.files.support import cells, read, values


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(delimited, "_BATCH_ROWS", 200)
    monkeypatch.setattr(delimited, "_BLOCK_BYTES", 5000)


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
    if seed < 3:  # a file that follows the standard
        odd = [cell for cell in odd if cell not in ('a "stray', '"q" tail')]
    lines = [
        f"{chance.choice(odd) if chance.random() < 0.01 else 'r'},{row}" + ",2.5" * (chance.random() > 0.002)
        for row in range(3000)
    ]
    end = ["\n", "\r\n", "\r"][seed % 3]
    text = end.join(["who,x,y", *lines, ""])
    expected = [[*row, ""][:3] for row in csv.reader(io.StringIO(text, newline=""))][1:]
    assert cells(read(tmp_path, text + f"Average,1499.5,2.5{end}").table) == expected


def test_a_long_column_is_numbers_though_it_begins_with_words(tmp_path):
    reading = read(tmp_path, "Name,x,y\n" + "Ann,1,to be marked\n" * 4000 + "Bo,2,85%\n" * 8000)
    assert values(reading)[3999:4001] == [[1, None], [2, 85]]


def test_reading_reports_progress_and_can_be_cancelled(tmp_path):
    class CancelledHalfWay(Job):
        cancelled = property(lambda job: (job.fraction or 0) > 0.5, lambda job, value: None)

    job = CancelledHalfWay()
    with running(job), pytest.raises(Cancelled):
        read(tmp_path, "x,y\n" + "1,2\n" * 20_000)
    assert job.fraction < 0.7
