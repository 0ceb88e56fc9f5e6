"""Timing and reporting shared by the benchmarks."""

import os
import time
from pathlib import Path

import numpy as np

K = 10  # groups in `blobs`


def blobs(rows, columns):
    """Between 0 and 100, so that they also serve as marks."""
    random = np.random.default_rng(0)
    centres = random.uniform(15, 85, (K, columns))
    return (centres[random.integers(K, size=rows)] + random.normal(0, 5, (rows, columns))).clip(0, 100).round(3)


def side_by_side(contenders, repeats=5, budget=4.0):
    """Best seconds and last result for each name. All warm up once, then take turns, so that noise hits all alike."""
    results = {name: call() for name, call in contenders.items()}
    best = dict.fromkeys(contenders, float("inf"))
    deadline = time.perf_counter() + budget
    for _ in range(repeats):
        for name, call in contenders.items():
            started = time.perf_counter()
            results[name] = call()
            best[name] = min(best[name], time.perf_counter() - started)
        if time.perf_counter() > deadline:
            break
    return best, results


def public_data():
    """The folder of public data sets, or None with a word on what is left out."""
    if folder := os.environ.get("KMEANS_GUI_TEST_DATA"):
        return Path(folder)
    print("KMEANS_GUI_TEST_DATA is not set, so the table on public data sets is left out.\n")
    return None


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def print_header(*names):
    print_row(*names)
    print_row(*["---"] * len(names))


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
