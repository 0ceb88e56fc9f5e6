import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

obstacles = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "obstacles.py")))
NO_WHEEL = "ERROR: No matching distribution found for numba"
OFFLINE = f"WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError'\n{NO_WHEEL}"


@pytest.mark.parametrize(
    ("computer", "output", "named"),
    [
        (("win32", "win32", (), (3, 12)), NO_WHEEL, "64-bit"),
        (("win32", "arm64", (), (3, 12)), NO_WHEEL, "x64"),
        (("win32", "amd64", (), (3, 15)), "error: Microsoft Visual C++ 14.0 is required", "Python 3.11 to 3.14"),
        (("win32", "amd64", (), (3, 15)), OFFLINE, "network"),
        (("darwin", "arm64", (12, 7), (3, 12)), NO_WHEEL, "macOS 13 or later; this is 12.7"),
        (("darwin", "x86_64", (13, 0), (3, 14)), NO_WHEEL, "Python 3.11 to 3.13"),
        (("darwin", "x86_64", (13, 0), (3, 13)), OFFLINE, "network"),
        (("linux", "x86_64", (2, 31), (3, 11)), NO_WHEEL, "glibc 2.34 or later; this has 2.31"),
        (("linux", "armv7l", (2, 36), (3, 11)), NO_WHEEL, "armv7l"),
        (("linux", "x86_64", (2, 36), (3, 11)), "No space left on device", "pip's reason"),
    ],
)
def test_the_cause_is_named(computer, output, named):
    cause = obstacles.cause(obstacles.Computer(*computer), output)
    assert named in cause
    assert ("network" in cause) == (output == OFFLINE)


def test_a_computer_that_runs_the_tests_is_not_blamed():
    assert "network" in obstacles.cause(obstacles.this_computer(), OFFLINE)
