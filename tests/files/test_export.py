import csv
import os
import random
import signal
import sys
from dataclasses import replace

import openpyxl
import polars as pl
import pytest

from kmeans_gui.data.clustering import Clustering, Setup
from kmeans_gui.data.numbers import spell_number
from kmeans_gui.data.table import Column, Table
from kmeans_gui.files.reading import read_table
from kmeans_gui.files.writing.export import export_clustering, write_rows, write_table
from kmeans_gui.progress import Cancelled, Job, running
from kmeans_gui.text import InputError
from tests.files.support import cells, read, used

ENDINGS = [".csv", ".xlsx"]
STUDENTS = (
    "ID,Name,Cluster,a,b\n007,Ann,u,100,100\n008,Bo,v,200,100.0\n009,Cy,w,缺考,5\n010,Di,x,400,300\n011,Ed,y,500,400\n"
)
PIECES = [*"ab Z,;\t\"'\n<&\\|é张😀\x01", "\r\n", "<r>", "</r>", "_x000A_", "12", "http://a.b"]


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.reader(text))


def random_table(chance):
    rows = chance.randint(1, 30)

    def word():
        return chance.choice(["w", " w", '"w', "<r>w"]) + "".join(chance.choices(PIECES, k=chance.randint(0, 6)))

    def number():
        return spell_number(chance.choice([chance.randint(0, 99), chance.gauss(0, 1) * 10.0 ** chance.randint(-9, 9)]))

    def column(make, gaps):
        return [make() if row == 0 or chance.random() > 0.1 else chance.choice(gaps) for row in range(rows)]

    kinds = [
        lambda name: Column.of_text(name, column(word, [""])),
        lambda name: Column.of_numbers(name, column(number, ["", "缺考", "-", "#N/A"])),
        lambda name: Column.of_text(name, [f"{chance.randrange(10**17):018}" for _ in range(rows)]),
    ]
    columns = [chance.choice(kinds)(f"{word().strip()}{index}w") for index in range(chance.randint(0, 5))]
    columns.insert(chance.randint(0, len(columns)), Column.of_numbers("x", [number() for _ in range(rows)]))
    return Table.of(columns)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("seed", range(40))
def test_any_table_comes_back_unchanged(tmp_path, ending, seed):
    table = random_table(random.Random(seed))
    write_table(tmp_path / f"t{ending}", table, [])
    back = read_table(tmp_path / f"t{ending}").table
    assert (back.names, cells(back)) == (table.names, cells(table))


def test_a_clustered_csv_has_every_cell_as_it_was_and_overwrites_no_column(tmp_path):
    clustering = Clustering.of(read(tmp_path, STUDENTS).table, Setup())
    export_clustering(tmp_path / "out.csv", replace(clustering, names={0: "Low"}))
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    header, *rows = csv_rows(tmp_path / "out.csv")
    assert header[5:] == ["cluster_2", "cluster_name", "distance"]
    assert [row[:5] for row in (header, *rows)] == [line.split(",") for line in STUDENTS.split()]
    assert [row[5:7] for row in rows] == [["1", "Low"], ["1", "Low"], ["", ""], ["2", "2"], ["2", "2"]]
    assert [row[7] and float(row[7]) for row in rows] == [50, 50, "", 5000**0.5, 5000**0.5]
    assert used(read_table(tmp_path / "out.csv")) == ["a", "b"]


def test_a_clustered_workbook_has_ids_as_text_scores_as_numbers_and_a_summary(tmp_path):
    export_clustering(tmp_path / "out.xlsx", Clustering.of(read(tmp_path, STUDENTS).table, Setup()))
    table, summary, *_ = (list(sheet.values) for sheet in openpyxl.load_workbook(tmp_path / "out.xlsx"))
    assert table[2:4] == [("008", "Bo", "v", 200, 100, 1, 50), ("009", "Cy", "w", "缺考", 5, None, None)]
    assert summary[:3] == [("cluster", "size", "a", "b"), (1, 2, 150, 100), (2, 2, 450, 350)]
    assert {("method", "kmeans"), ("k", 2), ("left_out", 1), ("sse", 15_000)} <= {row[:2] for row in summary}


def test_text_never_becomes_a_formula(tmp_path):
    risky, safe = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "-1+1", '="85"'], ["-1.5", "-1,5", "+2", "-5%", "-"]
    table = Table.of([Column.of_numbers("=name", risky + safe)])
    write_table(tmp_path / "t.csv", table, [])
    assert [row[0] for row in csv_rows(tmp_path / "t.csv")] == [f"'{cell}" for cell in ("=name", *risky)] + safe
    assert table.columns[0].cells.to_list() == risky + safe
    write_table(tmp_path / "t.xlsx", table, [], [["=1", "{=1}"]])
    book = openpyxl.load_workbook(tmp_path / "t.xlsx")
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


@pytest.mark.parametrize("ending", ENDINGS)
def test_small_tables_of_figures(tmp_path, ending):
    write_rows(tmp_path / f"t{ending}", ["start", "n", "sse"], [["random", 3, 0.25], ["weighted", 2, float("nan")]])
    assert cells(read_table(tmp_path / f"t{ending}").table) == [["random", "3", "0.25"], ["weighted", "2", ""]]


def test_the_source_is_never_replaced_under_any_name(tmp_path):
    table, source = read(tmp_path, STUDENTS).table, tmp_path / "table.csv"
    os.link(source, tmp_path / "link.csv")
    for path in (source, tmp_path / "link.csv"):
        with pytest.raises(InputError, match="never replaces"):
            write_table(path, table, [], source=source)
    assert source.read_text("utf-8") == STUDENTS


def test_a_table_too_long_for_a_workbook_is_refused_not_cut(tmp_path):
    with pytest.raises(InputError, match="1,048,576 rows"):
        write_table(tmp_path / "t.xlsx", Table.of([Column.of_text("a", pl.repeat("a", 2**20, eager=True))]), [])
    assert not list(tmp_path.iterdir())


@pytest.fixture(params=ENDINGS)
def old_file(request, tmp_path):
    path = tmp_path / f"old{request.param}"
    path.write_text("old")
    yield path
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


LONG = Table.of([Column.of_numbers("x", map(str, range(5000)))])


def test_a_read_only_file_is_kept(old_file):
    old_file.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        write_table(old_file, LONG, [])


def test_a_locked_file_is_kept(old_file, monkeypatch):
    def locked(*paths):
        raise PermissionError(13, "in use by another process")

    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(InputError, match="in use by another process"):
        write_table(old_file, LONG, [])


def test_a_cancelled_export_keeps_the_old_file(old_file):
    job = Job()
    job.cancelled = True
    with running(job), pytest.raises(Cancelled):
        write_table(old_file, LONG, [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_keeps_the_old_file(old_file):
    import resource

    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(InputError, match="could not be written"):
            write_table(old_file, LONG, [])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
