"""The built bundle does what the source does. Set KMEANS_GUI_BUNDLE to its folder, or to where it is installed."""

import json
import os
import subprocess
import zipfile
from pathlib import Path

import numpy as np
import polars as pl
import pyreadstat
import pytest

from kmeans_gui.cli import main

FIXTURES = Path(__file__).parents[1] / "fixtures"
COURSE = FIXTURES / "gradebooks" / "zh_course.xlsx"


@pytest.fixture(scope="module")
def bundle():
    if "KMEANS_GUI_BUNDLE" not in os.environ:
        pytest.skip("set KMEANS_GUI_BUNDLE to the folder of a built bundle")
    return Path(os.environ["KMEANS_GUI_BUNDLE"]).resolve()


@pytest.fixture
def bundled(bundle, tmp_path):
    program = next(bundle.glob("kmeans-gui-cli*"), bundle / "kmeans-gui")
    environment = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}

    def run(*words):
        done = subprocess.run([program, *map(str, words)], cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def agrees(bundled, capsys):
    def check(*words):
        assert main([*map(str, words), "--json"]) == 0
        assert json.loads(bundled(*words, "--json")) == json.loads(capsys.readouterr().out)

    return check


@pytest.mark.parametrize(
    "name",
    [
        "formats/korean_cp949.csv",
        "gradebooks/zh_course.xlsx",
        "formats/shown.xls",
        "formats/shown.ods",
        "formats/floats.dta",
        "formats/weka_class.arff",
        "projects/version-1.kmeans",
    ],
)
def test_it_reads_each_format(agrees, name):
    agrees("cluster", FIXTURES / name, "-k", 2)


def test_it_compiles_kernels_and_has_scipy(agrees, tmp_path):
    points = np.random.default_rng(0).normal(size=(12_000, 2)) + 9 * (np.arange(12_000) % 3)[:, None]
    table = pl.DataFrame(points, ["x", "y"])
    table.write_parquet(tmp_path / "old.parquet")
    pyreadstat.write_sav(table, str(tmp_path / "new.sav"))
    agrees("cluster", tmp_path / "old.parquet", "--method", "dbscan", "--assign", tmp_path / "new.sav")
    agrees("cluster", tmp_path / "old.parquet", "-k", 3, "--describe")


def test_it_writes_reports_in_chinese(bundled, tmp_path):
    files = ["--report", "报告.docx", "--slips", "成绩条.pdf", "-o", "成绩.xlsx"]
    bundled("grades", COURSE, "--full-marks", "100,100,100", "--language", "zh_CN", *files)
    with zipfile.ZipFile(tmp_path / "报告.docx") as report, zipfile.ZipFile(tmp_path / "成绩.xlsx") as export:
        assert "及格" in report.read("word/document.xml").decode()
        assert any(name.endswith(".png") for name in report.namelist())
        assert export.testzip() is None
    assert b"/FontFile" in (tmp_path / "成绩条.pdf").read_bytes()


def test_its_window_stays_open_without_an_error(bundle, tmp_path):
    program = bundle / ("kmeans-gui.exe" if os.name == "nt" else "kmeans-gui")
    environment = {**os.environ, "KMEANS_GUI_HOME": str(tmp_path)}
    with pytest.raises(subprocess.TimeoutExpired) as stopped:
        subprocess.run([program, COURSE], env=environment, capture_output=True, timeout=20)
    assert b"Traceback" not in (stopped.value.stderr or b"")
    assert not (tmp_path / "errors.log").exists()


@pytest.mark.parametrize("name", ["python-docx", "pyreadstat", "xlrd", "pillow", "scipy", "numba", "Qt"])
def test_it_has_the_licence_notices(bundle, name):
    assert any(path.is_file() for path in (bundle / "licences" / name).rglob("*"))
