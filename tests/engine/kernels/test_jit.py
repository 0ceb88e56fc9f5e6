import os
import subprocess
import sys
from pathlib import Path

import pytest

JOBS = """
import sys
import numpy as np
from kmeans_gui.engine.analysis.comparison import compare_starts
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.kmeans import METHOD
from kmeans_gui.engine.run import final_result
from kmeans_gui.engine.choosing_k.sweep import sweep
from kmeans_gui.engine.warm_up import warm_up

def jobs():
    data = Dataset.of(np.random.default_rng(0).integers(9, size=(21, 2)) / 10)
    for init in ("weighted", "random", "kmeans++"):
        result = final_result(METHOD, data, {"k": 4, "init": init, "refine": True})
        yield result.labels.tolist(), result.centres.tolist(), result.sizes.tolist(), result.sse
    yield [(trials.sse, trials.iterations) for trials in compare_starts(data, 3, runs=10).starts.values()]
    yield [solution.sse for solution in sweep(data, range(1, 7))]
"""


def run(code, folder=Path(__file__).parents[3], env=None):
    finished = subprocess.run([sys.executable, "-c", code], cwd=folder, env=env, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout.split()


def test_tiny_jobs_do_without_numba_and_get_the_same_bits():
    patient = "from kmeans_gui.engine.kernels import patience; patience._MOST_SECONDS = 1e9;"  # on any machine
    code = "before = list(jobs()); print('numba' in sys.modules); warm_up(); print(before == list(jobs()))"
    assert run(JOBS + patient + code) == ["False", "True"]


def test_many_tiny_jobs_in_a_row_load_numba():
    assert run(JOBS + "any(list(jobs()) and 'numba' in sys.modules for _ in range(99)) and print('loaded')") == [
        "loaded"
    ]


@pytest.fixture
def scratch(tmp_path):
    """Runs a kernel that calls one file and reads another, with the user's folders inside a temporary one."""
    header = "from kmeans_gui.engine.kernels.jit import kernel\n"
    imports = "from inner import one\nfrom constants import TIMES\n"
    (tmp_path / "outer.py").write_text(header + imports + "@kernel\ndef product():\n    return TIMES * one()\n")

    def product(one=1, times=2, **variables):
        (tmp_path / "inner.py").write_text(header + f"@kernel\ndef one():\n    return {one}\n")
        (tmp_path / "constants.py").write_text(f"TIMES = {times}\n")
        env = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_CACHE")}
        code = f"""
import pathlib, platformdirs, sys
platformdirs.user_cache_path = lambda name, **_: pathlib.Path({str(tmp_path)!r}, "user", name)
sys.path.append({str(tmp_path)!r})
sys.dont_write_bytecode = True
import numba, outer
print(outer.product(), len(outer.product.compiled().stats.cache_hits), numba.config.CACHE_DIR)
"""
        return run(code, env=env | variables)

    return product


def test_the_cache_is_the_user_s_own_and_notices_a_change_in_any_file(scratch, tmp_path):
    assert [scratch(), scratch(), scratch(one=10), scratch(times=3)] == [
        ["2", "0"],
        ["2", "1"],
        ["20", "0"],
        ["3", "0"],
    ]
    assert {path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*.nbi")} == {"user"}


@pytest.mark.parametrize(("files", "kept"), [("*.nbi", 0), ("*.nbc", 0.5)])
def test_damaged_cache_files_heal(scratch, tmp_path, files, kept):
    scratch()
    for path in tmp_path.rglob(files):
        path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    assert [scratch(), scratch()] == [["2", "0"], ["2", "1"]]


def test_with_no_folder_to_write_in_it_compiles_and_a_given_folder_is_used(scratch, tmp_path):
    (tmp_path / "user").write_text("a file, in which no folder can be made")
    assert scratch() == ["2", "0"]
    assert not list(tmp_path.rglob("*.nbi"))
    scratch(NUMBA_CACHE_DIR=str(tmp_path / "given"))
    assert list((tmp_path / "given").rglob("*.nbi"))
