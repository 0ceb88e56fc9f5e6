"""Python's calls beyond plain k-means: python -m tests.benchmarks.calls [ROWS]... [--only WORDS]

Each is timed once, after the same call on another, small table has loaded its kernels.
"""

import argparse
import pickle
import time

import numpy as np
import polars as pl

import kmeans_gui
from kmeans_gui import choose_k, cluster, describe
from kmeans_gui.engine.kernels.jit import always_compile
from tests.benchmarks.harness import K, blobs, duration, print_header, print_row

SIZES = (50, 10_000, 1_000_000)
COLUMNS = 4
WARMING_ROWS = 3000


def calls(rows):
    points = blobs(rows, COLUMNS)
    gappy = np.where(np.random.default_rng(1).random(points.shape) < 0.01, np.nan, points)
    frame = pl.DataFrame(points).with_columns(kind=pl.Series(["a", "b", "c"]).gather(np.arange(rows) % 3))
    result = cluster(points, K)
    return {
        'scale="auto", missing="auto"': lambda: cluster(gappy, K, scale="auto", missing="auto"),
        **{
            f'distance="{name}"': lambda name=name: cluster(points, K, distance=name)
            for name in ("manhattan", "cosine", "correlation")
        },
        'k-medoids, distance="gower"': lambda: cluster(frame, K, method="kmedoids", distance="gower"),
        "HDBSCAN": lambda: cluster(points, method="hdbscan"),
        "Genie": lambda: cluster(points, K, method="agnes", linkage="genie"),
        'k="auto"': lambda: cluster(points, "auto"),
        'method="auto"': lambda: cluster(points, method="auto"),
        "choose_k": lambda: choose_k(points),
        "describe": lambda: describe(result).sentences,
        "describe's verdict": lambda: describe(result).verdict,
        "predict": lambda: result.predict(points),
        "pickling a model": lambda: pickle.loads(pickle.dumps(result.model)),
    }


def timed(call):
    started = time.perf_counter()
    try:
        call()
    except kmeans_gui.InputError:
        return f"refused in {duration(time.perf_counter() - started)}"
    return duration(time.perf_counter() - started)


def main(sizes, only):
    always_compile()
    warming, *sized = map(calls, (WARMING_ROWS, *sizes))
    print_header("Call", *(f"{rows:,} rows" for rows in sizes))
    for name, warm_up in warming.items():
        if not only or any(word in name for word in only):
            warm_up()
            print_row(name, *(timed(each[name]) for each in sized))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES)
    parser.add_argument("--only", nargs="+", help="time the calls whose names hold one of these")
    arguments = parser.parse_args()
    main(arguments.sizes, arguments.only)
