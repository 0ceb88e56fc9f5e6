"""Are the clusters right with nothing set? Run with `python -m tests.benchmarks.quality [--each]`.

Each table goes through the command line with its defaults, and the export is scored against the `label` column by the
adjusted Rand index. Rows with label 0 are noise, and are not scored. It needs KMEANS_GUI_TEST_DATA.
"""

import io
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.metrics import adjusted_rand_score

from kmeans_gui.cli import main
from tests.benchmarks.harness import print_header, print_row, public_data

LEFT_ASIDE = ("birch1", "dim032")  # over 10,000 rows; labels that are only derived
TARGETS = {
    "tables": {"kmeans": (0.57, 0.50), "auto": (0.60, 0.50)},
    "benchmarks": {"kmeans": None, "auto": (0.86, 0.78)},
}


def score(path, method, k_given):
    """The rows that are left out count as one more cluster."""
    k = str(len(set(pl.read_csv(path, infer_schema=False)["label"]) - {"0"})) if k_given else "auto"
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        export = str(Path(folder, "clusters.csv"))
        assert main(["cluster", str(path), "--known-column", "label", "--method", method, "-k", k, "-o", export]) == 0
        scored = pl.read_csv(export, infer_schema=False).filter(pl.col("label") != "0")
    return adjusted_rand_score(scored["label"], scored["cluster"].fill_null(""))


def print_scores(folder, targets, each):
    """Returns whether the targets are met."""
    paths = [path for path in sorted(folder.glob("*.csv")) if path.stem not in LEFT_ASIDE]
    print_header(f"{len(paths)} {folder.name}", "k given", "k not given", "Targets")
    met = True
    for method, wanted in targets.items():
        scores = np.array([[score(path, method, k_given) for k_given in (True, False)] for path in paths])
        for path, pair in zip(paths, scores, strict=True) if each else ():
            print_row(f"{method}, {path.stem}", *(f"{value:.2f}" for value in pair), "")
        means = scores.mean(axis=0)
        about = " and ".join(f"{value:.2f}" for value in wanted or ())
        print_row(f"`--method {method}`", *(f"{value:.3f}" for value in means), about)
        met &= wanted is None or bool((means >= wanted).all())
    print()
    return met


if __name__ == "__main__":
    if data := public_data():
        results = [print_scores(data / name, targets, "--each" in sys.argv) for name, targets in TARGETS.items()]
        sys.exit(0 if all(results) else "A target is missed.")
