"""Every method but k-means against its peers, in time and peak memory, and its quality with default settings.

python -m tests.benchmarks.methods [speed] [quality] [commands] [FILTER...]

A filter is part of a row's name, such as "gmm" or "gmm 100,000".
"""

import ctypes
import gc
import re
import subprocess
import sys
import time
import warnings
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import kmeans_gui
from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.methods import METHOD_IDS
from tests.benchmarks.harness import duration, print_header, print_row, public_data, side_by_side
from tests.benchmarks.method_cases import blobs, collected
from tests.engine.methods.support import default_quality

OURS = "ours"
GENERAL = ("scikit-learn", "SciPy", "kmodes", "MiniSom", "pyclustering")  # any other peer is a specialist
SLOW = 1.0  # seconds; a peer that takes longer is timed once


def _megabytes(field):
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def measured(call):
    """One call's result, seconds, and peak memory beyond what the process held before (which only Linux tells)."""
    linux = sys.platform == "linux"
    if linux:
        gc.collect()
        ctypes.CDLL(None).malloc_trim(0)
        Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
        before = _megabytes("VmRSS")
    started = time.perf_counter()
    result = call()
    seconds = time.perf_counter() - started
    return result, seconds, f"{max(0, _megabytes('VmHWM') - before):.0f} MB" if linux else "not measured"


def compare(case, points, title):
    calls = {OURS: lambda: kmeans_gui.cluster(points, **case.settings).labels}
    calls[OURS]()
    for name, peer in case.peers.items():
        try:
            peer(points[:200])  # so that its import is not timed
        except ImportError:
            print(f"{name} is not installed, so it is left out.", file=sys.stderr)
        else:
            calls[name] = partial(peer, points)
    first = {name: measured(call) for name, call in calls.items()}
    quick = {name: call for name, call in calls.items() if first[name][1] < SLOW}
    seconds = {name: figures[1] for name, figures in first.items()} | side_by_side(quick, 100, budget=0.5)[0]
    cells = [title, duration(seconds[OURS]), first[OURS][2]]
    for general in (True, False):
        peers = [name for name in list(calls)[1:] if name.startswith(GENERAL) == general]
        if name := min(peers, key=seconds.get, default=None):
            labels, _, memory = first[name]
            agreement = adjusted_rand(first[OURS][0], np.asarray(labels, np.int64))
            cells += [f"{name}: {duration(seconds[name])}, {memory}, ARI {agreement:.2f}"]
            cells += [f"{seconds[name] / seconds[OURS]:.1f}x"]
        else:
            cells += ["", ""]
    print_row(*cells)


def speed(wanted):
    print("A peer's cell gives its time, its peak memory, and how well its labels agree with ours.\n")
    print_header("Case", "Time", "Peak memory", "Fastest general peer", "Speed-up", "Fastest specialist", "Speed-up")
    for case in collected("CASES"):
        points = case.points()
        title = f"{case.name} {len(points):,} x {points.shape[1]}"
        if wanted(title):
            compare(case, points, title)


def quality(wanted):
    if folder := public_data():
        print_header("Method", "Set", "ARI with default settings", "Target")
        for entry in collected("QUALITY"):
            if wanted(f"{entry.method} {entry.dataset}"):
                reached = default_quality(folder, entry.method, entry.dataset, **entry.settings)
                print_row(entry.method, entry.dataset, f"{reached:.3f}", entry.target)


def commands(wanted):
    print_header("Method", "Whole `cluster` command, 300 x 2")
    with TemporaryDirectory() as folder:
        path = Path(folder, "points.csv")
        np.savetxt(path, blobs(300)(), "%.3f", ",", header="x,y", comments="")
        for method in filter(wanted, METHOD_IDS):
            command = [sys.executable, "-m", "kmeans_gui", "cluster", path, "--method", method]
            run = partial(subprocess.run, command, capture_output=True, check=True)
            print_row(method, duration(side_by_side({OURS: run}, 2)[0][OURS]))


def main(words):
    tables = {"speed": speed, "quality": quality, "commands": commands}
    filters = [word.lower() for word in words if word not in tables]
    warnings.simplefilter("ignore")
    for name in [name for name in tables if name in words] or tables:
        tables[name](lambda title: not filters or any(word in title.lower() for word in filters))
        print()


if __name__ == "__main__":
    main(sys.argv[1:])
