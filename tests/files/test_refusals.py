"""Files that can't be read are refused with their cause, and without much memory."""

import gzip
import random
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from kmeans_gui.files.reading import read_table
from kmeans_gui.text import InputError
from tests.files.support import GRADEBOOKS, read, workbook

MEASURE = """
import re, sys, pathlib
from kmeans_gui.files.reading import InputError, read_table
for name in sys.argv[1:]:
    try:
        read_table(pathlib.Path(name))
    except InputError as error:
        print(error)
print(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1])
"""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n\r\n", "empty"),
        (b",,\n,,\n", "empty"),
        (b"x,y\n", "no rows"),
        (b"x,y,z\n1,2,3\n4,5", "middle of row 3"),
        ("x,y\n1,张".encode("utf-16")[:-1], "encoding|not a table"),
        (random.Random(0).randbytes(100_000), "not a table"),
        (bytes(5000), "not a table"),
        (gzip.compress(bytes(range(256)) * 9, mtime=0), "not a table"),
        (b"%PDF-1.7\n1 0 obj\n", "not a table"),
        (b"<html><table><tr><td>1</td></tr></table></html>", "web page"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_table(tmp_path, content, cause):
    with pytest.raises(InputError, match=f"table.csv: .*({cause})"):
        read(tmp_path, content)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match="There is no file"):
        read_table(tmp_path / "none.csv")
    with pytest.raises(InputError, match="folder"):
        read_table(tmp_path)


@pytest.mark.parametrize("name", ["zh_merged_header.xlsx", "two_sheets.ods", "two_sheets.xls"])
def test_a_workbook_cut_short(tmp_path, name):
    content = (GRADEBOOKS / name).read_bytes()
    for share in (0.1, 0.5, 0.8):
        with pytest.raises(InputError, match="damaged"):
            read(tmp_path, content[: int(len(content) * share)])


def test_any_jumble_is_read_or_refused(tmp_path):
    pieces = [
        *',,,;\t\n\n\n\r"  -.#',
        "1",
        "2.5",
        "3,5",
        "1e400",
        "Name",
        "Total",
        "Max",
        "缺考",
        "满分",
        "/20",
        "id",
        "0",
    ]
    chance, tables = random.Random(0), 0
    for _ in range(200):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 40)))
        try:
            table = read(tmp_path, text).table
        except InputError:
            continue
        assert {len(column.cells) for column in table.columns} == {len(table)}, text
        tables += 1
    assert tables > 50


def stray_cell(path, place):
    book = openpyxl.load_workbook(workbook(path, Marks=[["x", "y"], [1, 2]]))
    book.active[place] = 1
    book.save(path)


def oversized(path):
    with path.open("wb") as out:
        out.truncate(2**31 + 1)


def unpacks_too_large(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("xl/workbook.xml", "")
        archive.infolist()[0].file_size = 2**31 + 1


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
def test_files_past_a_limit_take_little_memory(tmp_path):
    cases = [
        (oversized, "2 GB"),
        (unpacks_too_large, "2 GB"),
        (lambda path: path.write_bytes(b"1\n" * 20_100_000), "20,000,000 rows"),
        (lambda path: path.write_bytes((b"1," * 10_000 + b"1\n") * 3), "10,000 columns"),
        (lambda path: path.write_bytes(b"1," * 10_000_000), "line of millions"),
        (lambda path: path.write_bytes((b"1;" * 1999 + b"1\n") * 200 + b"1\n" * 1_000_000), "nearly all empty"),
        (lambda path: stray_cell(path, "XFD1048576"), "row 1,048,576 and column 16,384"),
        (lambda path: stray_cell(path, "CA1000000"), "stray cells"),
        (lambda path: path.write_bytes((GRADEBOOKS / "stray_cell.ods").read_bytes()), "stray cells"),
        (lambda path: path.write_bytes((GRADEBOOKS / "stray_cell.xls").read_bytes()), "stray cells"),
    ]
    paths = [tmp_path / f"{index}.xlsx" for index in range(len(cases))]
    for path, (make, _) in zip(paths, cases, strict=True):
        make(path)
    run = subprocess.run([sys.executable, "-c", MEASURE, *paths], capture_output=True, text=True, timeout=120)
    *messages, kilobytes = run.stdout.splitlines()
    assert not run.stderr
    for message, (_, cause) in zip(messages, cases, strict=True):
        assert cause in message
    assert int(kilobytes) < 350_000
