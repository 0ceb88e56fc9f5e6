"""Plain k-means against scikit-learn, its Intel extension, faiss and SuperKMeans, from the same start.

    python -m tests.benchmarks.kmeans [blobs] [embeddings] [extremes] [noise] [small] [step] [ROWSxCOLUMNSxK]...

Shapes given with `embeddings` or `extremes` take the place of their own. SuperKMeans takes no start, and draws one.
"""

import statistics
import sys
import time
import warnings
from importlib import import_module

import numpy as np
from sklearn.cluster import KMeans

import kmeans_gui
from tests.benchmarks.harness import duration, print_header, print_row

BLOB_SHAPES = [
    (100_000, 2, 10),
    (1_000_000, 2, 10),
    (100_000, 2, 100),
    (200_000, 8, 10),
    (100_000, 32, 20),
    (50_000, 128, 50),
]
EXTREME_SHAPES = [(2000, 1500, 6), (200_000, 16, 500)]
EMBEDDING_SHAPES = [(30_000, 768, 256), (30_000, 384, 30)]
PEERS = {"intelex": "sklearnex.cluster", "faiss": "faiss", "SuperKMeans": "superkmeans"}
FEWEST_COLUMNS_FOR_SUPER = 16


def blobs(rows, columns, k, seed=0):
    """Unit Gaussians whose centres are near enough to overlap, in any number of columns."""
    generator = np.random.default_rng(seed)
    centres = generator.normal(0, 3 * k ** (1 / columns) / np.sqrt(2 * columns), (k, columns))
    return centres[generator.integers(k, size=rows)] + generator.normal(size=(rows, columns))


def embeddings(rows, columns, groups=300, decay=0.5, seed=0):
    """float32 rows of unit length, from overlapping groups whose spread decays over rotated axes."""
    generator = np.random.default_rng(seed)
    points = generator.standard_normal((rows, columns), np.float32)
    points += 0.7 * generator.standard_normal((groups, columns), np.float32)[generator.integers(groups, size=rows)]
    axes = np.linalg.qr(generator.normal(size=(columns, columns)))[0] * np.arange(1, columns + 1)[:, None] ** -decay
    points = points @ axes.astype(np.float32)
    return points / np.linalg.norm(points, axis=1, keepdims=True)


def optional(name):
    try:
        return import_module(name)
    except ImportError:
        print(f"{name} is not installed, so it is left out.\n")
        return None


def peers_for(points, start, max_iter, iterations, installed):
    """Calls that each give (labels, iterations). Those with no test for convergence are told how many moves to make."""
    k, columns = start.shape
    singles, moves = points.astype(np.float32), min(iterations - 1, max_iter)

    def estimator(kind, **options):
        fitted = kind(k, init=start, n_init=1, tol=0, max_iter=max_iter, **options).fit(points)
        return fitted.labels_, fitted.n_iter_

    def with_faiss():
        model = installed["faiss"].Kmeans(columns, k, niter=moves, max_points_per_centroid=len(points))
        model.train(singles, init_centroids=start.astype(np.float32))
        return model.assign(singles)[1], iterations

    def with_super():
        whole = {"hierarchical": False, "sampling_fraction": 1.0, "max_points_per_cluster": len(points)}
        model = installed["SuperKMeans"].SuperKMeans(k, columns, iters=moves, early_termination=False, **whole)
        return model.assign_training_points(singles, model.train(singles)), iterations

    others = {"intelex": lambda: estimator(installed["intelex"].KMeans), "faiss": with_faiss}
    if columns >= FEWEST_COLUMNS_FOR_SUPER:
        others["SuperKMeans"] = with_super
    peers = {"Lloyd": lambda: estimator(KMeans), "Elkan": lambda: estimator(KMeans, algorithm="elkan")}
    return peers | {name: call for name, call in others.items() if name in installed}


def race(title, tables, max_iter, installed, repeats=3):
    """Our labels and iterations are checked against scikit-learn's Lloyd in float64."""
    print(f"## {title}\n")
    names = ["Lloyd", "Elkan", *installed]
    print_header("Rows", "Columns", "k", "Iterations", "Same as Lloyd", "Ours", *names, "Against the fastest")
    ratios = []
    for points, k in tables:
        start = points[np.random.default_rng(1).choice(len(points), k, replace=False)]

        def ours(points=points, start=start):
            result = kmeans_gui.cluster(points, init=start, max_iter=max_iter)
            return result.labels, result.iterations, result.sse

        labels, iterations, _ = ours()
        # Each is timed alone: the peers' threads spin for a while after their work, and would slow the next.
        seconds, results = {}, {}
        for name, call in {"ours": ours, **peers_for(points, start, max_iter, iterations, installed)}.items():
            time.sleep(0.2)
            seconds[name], results[name] = best_of(call, repeats, budget=1.0)
        if points.dtype != np.float64:
            results["Lloyd"] = peers_for(points.astype(np.float64), start, max_iter, iterations, {})["Lloyd"]()
        same = np.array_equal(labels, results["Lloyd"][0]) and iterations == results["Lloyd"][1]
        ratios.append(min(seconds[name] for name in names if name in seconds) / seconds["ours"])
        times = [duration(seconds[name]) if name in seconds else "" for name in ["ours", *names]]
        print_row(f"{len(points):,}", points.shape[1], k, iterations, same, *times, f"{ratios[-1]:.1f}x")
    print(f"\nGeometric mean: {statistics.geometric_mean(ratios):.1f}x\n")


def best_of(call, repeats, budget):
    """The least seconds, and the result. A call that outlasts the budget is not made again."""
    times = []
    while len(times) <= repeats and sum(times) < budget:
        started = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - started)
    return min(times), result


def stepping():
    print("## One step, with its labels, sizes and SSE\n")
    print_header("Rows", "Columns", "k", "Choose centres", "Median step", "Slowest step")
    for rows, columns, k in [(1_000_000, 2, 10), (1_000_000, 2, 100), (1_000_000, 8, 10)]:
        points = blobs(rows, columns, k)
        for _ in range(2):
            seconds, started = [], time.perf_counter()
            steps = kmeans_gui.steps(points, k)
            for _ in range(20):
                result = next(steps)
                result.sse, result.sizes  # noqa: B018
                seconds.append(time.perf_counter() - started)
                started += seconds[-1]
        print_row(f"{rows:,}", columns, k, *map(duration, (seconds[0], np.median(seconds[1:]), max(seconds[1:]))))
    print()


def main(wanted):
    warnings.simplefilter("ignore")
    installed = {name: module for name, path in PEERS.items() if (module := optional(path))}
    shapes = [tuple(map(int, name.split("x"))) for name in wanted if name[0].isdigit()]
    if not wanted or "embeddings" in wanted:
        tables = ((embeddings(rows, columns), k) for rows, columns, k in shapes or EMBEDDING_SHAPES)
        race("Embeddings in float32, 25 iterations", tables, 25, installed)
        shapes = []
    if not wanted or "extremes" in wanted:
        tables = ((blobs(*shape), shape[2]) for shape in shapes or EXTREME_SHAPES)
        race("Overlapping blobs, 25 iterations at most", tables, 25, installed)
        shapes = []
    if not wanted or "blobs" in wanted:
        shapes += BLOB_SHAPES
    if shapes:
        race("Overlapping blobs", ((blobs(*shape), shape[2]) for shape in shapes), 300, installed)
    if not wanted or "noise" in wanted:
        race("Uniform noise", [(np.random.default_rng(0).random((100_000, 32)), 20)], 100, installed)
    if not wanted or "small" in wanted:
        shapes = [(50, 2, 3), (1000, 2, 5), (1000, 8, 10)]
        race("Small tables", ((blobs(*shape), shape[2]) for shape in shapes), 300, {}, repeats=200)
    if not wanted or "step" in wanted:
        stepping()


if __name__ == "__main__":
    main(sys.argv[1:])
