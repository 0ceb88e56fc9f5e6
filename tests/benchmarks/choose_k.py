"""Choosing k: is it right, and how quick is the sweep? Run with `python -m tests.benchmarks.choose_k [NAME...]`.

The names are `true-k` (which needs KMEANS_GUI_TEST_DATA), `sweep` and `find`.
"""

import sys
import time

import numpy as np
import polars as pl

import kmeans_gui
from kmeans_gui.engine.choosing_k.choose_k import choose_k
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.silhouettes import silhouette_sample_size
from tests.benchmarks.harness import duration, print_header, print_row, public_data, side_by_side
from tests.engine.methods.shapes import generated

SETS = ("s1", "s3", "a1", "a3", "r15", "d31", "hepta", "dim032", "unbalance", "birch1", "iris")
SHAPES = ((1000, 2), (1000, 16), (100_000, 2), (100_000, 16))
LARGEST_K = 15
FIND_ROWS = (50, 5000, 10_000, 1_000_000)


def true_k():
    folder = public_data()
    if not folder:
        return
    choose_k(Dataset.of(np.random.default_rng(0).random((2000, 2))))  # loads the kernels
    print_header("Set", "Rows x columns", "Classes", "`-k auto`", "Time")
    for name in SETS:
        table = pl.read_csv(folder / "benchmarks" / f"{name}.csv", infer_schema_length=None)
        data = Dataset.of(table.drop("label").to_numpy())
        started = time.perf_counter()
        k = choose_k(data).k
        seconds = time.perf_counter() - started
        print_row(name, f"{len(data):,} x {table.width - 1}", table["label"].n_unique(), k, duration(seconds))


def scikit_learn_loop(points):
    """The SSE at each k, after the same scores as ours, with a silhouette sample of the same size."""
    from sklearn.cluster import KMeans
    from sklearn.metrics import calinski_harabasz_score, silhouette_score

    sample = silhouette_sample_size(points.shape[1])
    errors = []
    for k in range(1, LARGEST_K + 1):
        model = KMeans(k, random_state=0).fit(points)
        errors.append(model.inertia_)
        if k > 1:
            silhouette_score(points, model.labels_, sample_size=sample if len(points) > sample else None)
            calinski_harabasz_score(points, model.labels_)
    return errors


def blobs(rows, columns):
    rng = np.random.default_rng(0)
    return rng.uniform(-10, 10, (8, columns))[rng.integers(8, size=rows)] + rng.normal(0, 1.5, (rows, columns))


def sweep_row(rows, columns):
    points = blobs(rows, columns)
    seconds, results = side_by_side(
        {
            "ours": lambda: [score.sse for score in choose_k(Dataset.of(points), up_to=LARGEST_K).scores],
            "peer": lambda: scikit_learn_loop(points),
        }
    )
    print_row(
        f"{rows:,} x {columns}",
        duration(seconds["ours"]),
        duration(seconds["peer"]),
        f"{seconds['peer'] / seconds['ours']:.1f}x",
        f"{np.mean(np.divide(results['ours'], results['peer'])):.3f}",
    )


def sweep():
    print(f"k from 1 to {LARGEST_K}, with SSE, silhouette and Calinski–Harabasz; ours also makes its recommendation.\n")
    print_header("Rows x columns", "Ours", "scikit-learn", "Speed-up", "Our SSE / theirs, mean")
    for shape in SHAPES:
        sweep_row(*shape)


def find():
    tables = {
        "blobs, 2 columns": lambda rows: blobs(rows, 2),
        "blobs, 16 columns": lambda rows: blobs(rows, 16),
        "moons": lambda rows: generated("moons", rows)[0],
        "one box, 8 columns": lambda rows: np.random.default_rng(0).random((rows, 8)),
    }
    print_header("Find the groups", *(f"{rows:,} rows" for rows in FIND_ROWS))
    for name, make in tables.items():
        kmeans_gui.cluster(make(2000), method="auto")  # loads the kernels
        cells = []
        for points in map(make, FIND_ROWS):
            started = time.perf_counter()
            result = kmeans_gui.cluster(points, method="auto")
            cells.append(f"{duration(time.perf_counter() - started)} ({result.method.id}, {result.k})")
        print_row(name, *cells)


if __name__ == "__main__":
    for name, table in {"true-k": true_k, "sweep": sweep, "find": find}.items():
        if name in sys.argv[1:] or not sys.argv[1:]:
            table()
            print()
