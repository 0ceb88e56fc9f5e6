"""Whole commands, from starting Python to the end, against pandas and scikit-learn scripts: time and peak memory.

    python -m tests.benchmarks.command_line [WORD...]

The script has no match for a further option, such as --describe, so those cases are timed alone. Words keep the cases
whose names contain them all, such as `cluster 1,000,000 export`. The table of 10,000,000 rows, with no peer, runs only
when `huge` is named.
"""

import compileall
import importlib.util
import os
import subprocess
import sys
import tempfile
import time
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
    case "parquet":
        table.write_parquet(path)
    case "other":
        ids = 20_260_000_001 + random.permutation(rows)
        pl.DataFrame({{"id": ids, "essay": random.integers(100, size=rows)}}).write_csv(path)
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
    more: str = ""  # options; OTHER and SAME are files to read, and OUT.x one to write

    def __str__(self):
        return (
            f"{self.command}, {self.form}, {self.rows:,} rows"
            + ", export" * self.exports
            + f", {self.more}" * bool(self.more)
        )


FORMS = ("2 columns", "17 digits", "quoted", "decimal commas", "names", "GBK")
SIZES = (50, 10_000, 1_000_000)
FURTHER = (
    ("cluster", "parquet", "--json"),
    ("cluster", "names", "--join OTHER"),
    ("cluster", "names", "--assign SAME"),
    ("cluster", "8 columns", "--scale log"),
    ("cluster", "8 columns", "--transpose"),
    *(("cluster", "8 columns", f"--distance {name}") for name in ("manhattan", "cosine", "correlation")),
    ("cluster", "names", "--method kmedoids --distance gower"),
    ("cluster", "2 columns", "--method hdbscan"),
    ("cluster", "2 columns", "--method agnes --set linkage=genie"),
    ("cluster", "8 columns", "-k auto"),
    ("cluster", "8 columns", "--method auto"),
    ("cluster", "8 columns", "--describe"),
    ("cluster", "8 columns", "--report OUT.docx"),
    ("cluster", "8 columns", "--steps"),
    *(("cluster", "2 columns", f"--working OUT.{kind}") for kind in ("pdf", "gif")),
    ("grades", "names", "--ranks --by town --report OUT.pdf"),
    ("grades", "names", "--slips OUT.pdf"),
)
CASES = [
    *(Case("cluster", "8 columns", rows, exports) for rows in (40, 1_000_000) for exports in (False, True)),
    *(Case("cluster", form, rows) for rows in (40, 1_000_000) for form in FORMS),
    *(Case("cluster", "xlsx", rows) for rows in (40, 100_000)),
    *(Case("compare", "8 columns", rows) for rows in (40, 1_000_000)),
    *(Case("grades", "names", rows, exports) for rows in (40, 1_000_000) for exports in (False, True)),
    *(Case(command, form, rows, more=more) for rows in SIZES for command, form, more in FURTHER),
    Case("cluster", "huge", 10_000_000, True),
]


class Refused(Exception):
    """As a job past one of the limits is."""


def peak_megabytes(*arguments):
    words = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    problem = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise (RuntimeError if b"Traceback" in problem else Refused)(problem.decode())
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def made(folder, form, rows):
    table = folder / f"{form} {rows}.{form if form in ('xlsx', 'parquet') else 'csv'}"
    if not table.exists():
        peak_megabytes("-c", MAKE, table, form, rows)
    return table


def measure_alone(case, folder):
    """Once, as some take long."""
    table = made(folder, case.form, case.rows)
    files = {"SAME": table, "OTHER": made(folder, "other", case.rows)}
    more = [folder / word if word.startswith("OUT.") else files.get(word, word) for word in case.more.split()]
    finds_k = "auto" in more or "hdbscan" in more
    started = time.perf_counter()
    try:
        peak = peak_megabytes("-m", "kmeans_gui", case.command, table, *OPTIONS[case.command] * (not finds_k), *more)
        print_row(case, duration(time.perf_counter() - started), f"{peak:.0f} MB", *"---")
    except Refused as refusal:
        reason = str(refusal).strip().splitlines()[-1]
        print_row(case, f"refused in {duration(time.perf_counter() - started)}: {reason}", *"----")


def measure(case, folder, with_peer):
    command, form, rows, exports, _ = case
    table = made(folder, form, rows)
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
            if not all(word in str(case) for word in wanted) or (case.form == "huge" and "huge" not in wanted):
                continue
            if case.more:
                measure_alone(case, Path(folder))
            else:
                measure(case, Path(folder), has_peer and case.form != "huge")


if __name__ == "__main__":
    main(sys.argv[1:])
