"""Whole commands, from starting Python to the end, against pandas and scikit-learn scripts: time and peak memory.

    python -m tests.benchmarks.command_line [WORD...]

Words keep the cases whose names contain them all, such as `cluster 1,000,000 export`. The table of 10,000,000 rows,
with no peer, runs only when `huge` is named.
"""

import compileall
import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import kmeans_gui
from tests.benchmarks.harness import duration, print_header, print_row, side_by_side

K, RUNS = 5, 10

# In a process of its own, as a child's peak memory starts from its parent's.
MAKE = f"""
import sys, numpy as np, polars as pl
path, form, rows = sys.argv[1], sys.argv[2], int(sys.argv[3])
random = np.random.default_rng(0)
points = random.normal(size=(rows, 8)) + 4 * random.normal(size=({K}, 8))[random.integers({K}, size=rows)]
table = pl.DataFrame(points, schema=list("abcdefgh"))

def drawn(words):
    return pl.Series(list(words)).gather(random.integers(len(words), size=rows))

def gradebook(names):
    marks = table.select((pl.col("a", "b", "c") * 4 + 60).clip(0, 100).round(1))
    return pl.DataFrame({{"id": 20_260_000_001 + np.arange(rows), "name": names}}).hstack(marks)

match form:
    case "8 columns" | "huge":
        table.write_csv(path, float_precision=4)
    case "2 columns":
        table.select("a", "b").write_csv(path, float_precision=4)
    case "17 digits":
        table.write_csv(path)
    case "quoted":
        table.write_csv(path, float_precision=4, quote_style="always", line_terminator="\\r\\n")
    case "decimal commas":
        table.write_csv(path, float_precision=4, separator=";", decimal_comma=True)
    case "names" | "xlsx":
        names = drawn(["Lee, Ann ", "Bo Li ", 'Di "D" Young ']) + pl.Series(np.arange(rows)).cast(pl.String)
        book = gradebook(names).with_columns(town=drawn(["Leeds", "New York", "Paris"]))
        book.write_excel(path) if form == "xlsx" else book.write_csv(path)
    case "GBK":
        book = gradebook(drawn("王李张刘陈杨黄赵") + drawn("伟芳娜敏静丽强磊") + drawn("军洋勇艳杰娟涛明"))
        book = book.with_columns(book["b"].cast(pl.String).scatter(np.arange(7, rows, 200), "缺考"))
        open(path, "wb").write(book.write_csv(line_terminator="\\r\\n").encode("gbk"))
"""

# The script is told what our command has to find out.
PEER = f"""
import sys, numpy as np, pandas as pd
from sklearn.cluster import KMeans
command, form, path, *out = sys.argv[1:]
told = {{"decimal commas": dict(sep=";", decimal=","), "GBK": dict(encoding="gbk", na_values=["缺考"])}}
table = pd.read_excel(path, engine="calamine") if form == "xlsx" else pd.read_csv(path, **told.get(form, {{}}))
numbers = table.drop(columns=["id", "name", "town"], errors="ignore")
if form == "GBK":
    numbers = numbers.dropna()
points = numbers.to_numpy()
if command == "compare":
    for init in ("random", "k-means++"):
        print([KMeans({K}, init=init, n_init=1, random_state=seed).fit(points).inertia_ for seed in range({RUNS})])
    sys.exit()
model = KMeans(2 if command == "grades" else {K}, random_state=0).fit(points)
print(model.inertia_, model.cluster_centers_)
if command == "grades":
    total = numbers.mean(axis=1)
    passes = total >= np.clip(total.groupby(model.labels_).mean().mean(), 50, 60)
    print(passes.sum())
    table = table.assign(total=total, group=pd.Series(model.labels_, numbers.index), result=passes)
elif out:
    table["cluster"] = pd.Series(model.labels_ + 1, numbers.index)
    table["distance"] = pd.Series(np.linalg.norm(points - model.cluster_centers_[model.labels_], axis=1), numbers.index)
if out:
    table.to_csv(out[-1], index=False)
"""
OPTIONS = {"cluster": ["-k", K], "compare": ["-k", K, "--runs", RUNS], "grades": ["--full-marks", 100]}


class Case(NamedTuple):
    command: str
    form: str
    rows: int
    exports: bool = False

    def __str__(self):
        return f"{self.command}, {self.form}, {self.rows:,} rows" + ", export" * self.exports


FORMS = ("2 columns", "17 digits", "quoted", "decimal commas", "names", "GBK")
CASES = [
    *(Case("cluster", "8 columns", rows, exports) for rows in (40, 1_000_000) for exports in (False, True)),
    *(Case("cluster", form, rows) for rows in (40, 1_000_000) for form in FORMS),
    *(Case("cluster", "xlsx", rows) for rows in (40, 100_000)),
    *(Case("compare", "8 columns", rows) for rows in (40, 1_000_000)),
    *(Case("grades", "names", rows, exports) for rows in (40, 1_000_000) for exports in (False, True)),
    Case("cluster", "huge", 10_000_000, True),
]


def peak_megabytes(*arguments):
    words = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    problem = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(problem.decode())
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(case, folder, with_peer):
    command, form, rows, exports = case
    table = folder / f"{form} {rows}.{'xlsx' if form == 'xlsx' else 'csv'}"
    if not table.exists():
        peak_megabytes("-c", MAKE, table, form, rows)
    out = ["-o", folder / "out.csv"] * exports
    contenders = {"ours": lambda: peak_megabytes("-m", "kmeans_gui", command, table, *OPTIONS[command], *out)}
    if with_peer:
        contenders["peer"] = lambda: peak_megabytes("-c", PEER, command, form, table, *out)
    seconds, memory = side_by_side(contenders, repeats=3, budget=8)
    peer = ["-"] * 3
    if with_peer:
        peer = duration(seconds["peer"]), f"{memory['peer']:.0f} MB", f"{seconds['peer'] / seconds['ours']:.1f}x"
    print_row(case, duration(seconds["ours"]), f"{memory['ours']:.0f} MB", *peer)


def main(wanted):
    compileall.compile_dir(kmeans_gui.__path__[0], quiet=1)  # as installing does, and has done for the peers
    has_peer = all(map(importlib.util.find_spec, ("pandas", "sklearn")))
    if not has_peer:
        print("pandas or scikit-learn is not installed, so there is no peer.\n")
    print_header("Case", "Ours", "Peak", "pandas and scikit-learn", "Peak", "Speed-up")
    with tempfile.TemporaryDirectory() as folder:
        for case in CASES:
            if all(word in str(case) for word in wanted) and (case.form != "huge" or "huge" in wanted):
                measure(case, Path(folder), has_peer and case.form != "huge")


if __name__ == "__main__":
    main(sys.argv[1:])
