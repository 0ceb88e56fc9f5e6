import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# The system's dialog would wait for a click, so its words go to a file.
WITHOUT_A_CONSOLE = """
import pathlib, sys
from kmeans_gui.cli import main
from kmeans_gui.ui import failed_start
failed_start._alert = lambda message: pathlib.Path("shown.txt").write_text(message, "utf-8")
sys.stdout = sys.stderr = None
sys.exit(main(sys.argv[1:]))
"""


def start(folder, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "TMPDIR": str(folder)}
    return subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, timeout=100)


@pytest.mark.parametrize("library", ["numpy", "PySide6"])
def test_a_library_that_fails_to_load_is_named(library, tmp_path):
    (tmp_path / f"{library}.py").write_text(f"raise ImportError('DLL load failed: {library}')")
    assert start(tmp_path, "-c", WITHOUT_A_CONSOLE).returncode == 1
    shown, (log,) = (tmp_path / "shown.txt").read_text("utf-8"), tmp_path.glob("kmeans-gui-*.log")
    assert f"DLL load failed: {library}" in shown
    assert log.name in shown
    assert "Traceback" in log.read_text("utf-8")


def test_a_missing_file_is_named(tmp_path):
    assert start(tmp_path, "-c", WITHOUT_A_CONSOLE, "成绩.kmeans").returncode == 2
    assert "成绩.kmeans" in (tmp_path / "shown.txt").read_text("utf-8")


def test_a_script_is_never_held_up_by_a_dialog(tmp_path):
    assert start(tmp_path, "-c", WITHOUT_A_CONSOLE, "cluster", "absent.csv").returncode == 2
    assert not (tmp_path / "shown.txt").exists()
    piped = start(tmp_path, "-m", "kmeans_gui", "absent.csv")
    assert piped.returncode == 2
    assert b"absent.csv" in piped.stderr
