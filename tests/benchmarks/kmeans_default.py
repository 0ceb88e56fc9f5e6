"""The default, the weighted start and Improve, against scikit-learn's default.

    python -m tests.benchmarks.kmeans_default [ROWSxCOLUMNSxK]...

scikit-learn runs with ten seeds. The median time is that of its single run, and the lowest SSE that of ten restarts.
"""

import statistics
import sys
import time

import numpy as np
from sklearn.cluster import KMeans

import kmeans_gui
from tests.benchmarks.harness import duration, print_header, print_row
from tests.benchmarks.kmeans import best_of, blobs

SHAPES = [(1_000_000, 8, 10), (200_000, 20, 10)]
RESTARTS = 10


def separated(rows, columns, k, seed=0):
    generator = np.random.default_rng(seed)
    centres = generator.uniform(-10, 10, (k, columns))
    return centres[generator.integers(k, size=rows)] + generator.normal(size=(rows, columns))


def race(name, points, k):
    models = (KMeans(k, random_state=seed) for seed in range(RESTARTS))
    theirs = [best_of(lambda model=model: model.fit(points).inertia_, 0, 1) for model in models]
    their_seconds = statistics.median(seconds for seconds, _ in theirs)
    time.sleep(0.2)  # its threads spin for a while
    kmeans_gui.cluster(points, k)
    seconds, result = best_of(lambda: kmeans_gui.cluster(points, k), 3, 1)
    excess = result.sse / min(sse for _, sse in theirs) - 1
    figures = duration(seconds), duration(their_seconds), f"{their_seconds / seconds:.1f}x", f"{excess:+z.3%}"
    print_row(name, f"{len(points):,}", points.shape[1], k, result.iterations, *figures)


if __name__ == "__main__":
    print_header("Groups", "Rows", "Columns", "k", "Iterations", "Ours", "scikit-learn", "Ratio", "SSE against ten")
    for shape in [tuple(map(int, name.split("x"))) for name in sys.argv[1:]] or SHAPES:
        for name, make in {"separated": separated, "overlapping": blobs}.items():
            race(name, make(*shape), shape[2])
