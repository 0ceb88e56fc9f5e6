import os
import subprocess
import sys
import time

from kmeans_gui.files.writing.atomic import atomic_write

KILLED = """
import os, pathlib, sys
from kmeans_gui.files.writing.atomic import atomic_write
with atomic_write(pathlib.Path(sys.argv[1])) as out:
    os._exit(9)
"""


def age(path, seconds):
    os.utime(path, (time.time() - seconds,) * 2)


def test_a_save_clears_up_after_killed_ones_and_touches_nothing_else(tmp_path):
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path / "class.kmeans"]).returncode == 9
    [leftover] = tmp_path.iterdir()
    age(leftover, 5)
    kept = {"film.part": 10**6, ".0123456789ab-00000000-999999.part": 60}  # the second is another computer's
    for name, seconds in {**kept, ".0123456789ab.part": 10**6}.items():
        (tmp_path / name).touch()
        age(tmp_path / name, seconds)
    with atomic_write(tmp_path / "slow.csv"), atomic_write(tmp_path / "quick.csv"):
        pass
    assert {path.name for path in tmp_path.iterdir()} == {*kept, "slow.csv", "quick.csv"}
