"""The verdict and the report: python -m tests.benchmarks.study [ROWSxCOLUMNS]...

Each is timed once, on a new run, so that the report's time includes the verdict's. The stall is the longest time for
which the window took no events. The command's time is that of a whole new process, reading and clustering included.
"""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

import kmeans_gui
from kmeans_gui.ui import open_window
from kmeans_gui.ui.shell.warm_up import load_kernels
from tests.benchmarks.harness import K, blobs, duration, print_header, print_row
from tests.benchmarks.session import Session, rest
from tests.benchmarks.window import measure

PATIENCE = 60  # seconds


def timed(work):
    start = time.perf_counter()
    work()
    return duration(time.perf_counter() - start)


def in_the_window(session, name):
    session.open()
    rest(session.window)
    session.controller.set({"k": K})
    session.controller.run()
    measure(session.window, lambda: None, PATIENCE)
    return map(duration, measure(session.window, partial(session.write, "report", name), PATIENCE)[:2])


def main(sizes, folder):
    window = open_window()
    load_kernels()
    gc.freeze()
    print_header("Table", "Word", "Stall", "PDF", "Stall", "Command, with --report", "Python's verdict")
    for size in sizes:
        rows, columns = map(int, size.split("x"))
        session = Session(window, folder, rows, columns)
        cells = [*in_the_window(session, "report.docx"), *in_the_window(session, "report.pdf")]
        rest(window)
        words = ["cluster", session.sheet, "-k", str(K), "--report", folder / "command.pdf"]
        command = partial(subprocess.run, [sys.executable, "-m", "kmeans_gui", *words], check=True, capture_output=True)
        result = kmeans_gui.cluster(blobs(rows, columns), K)
        print_row(size, *cells, timed(command), timed(lambda result=result: kmeans_gui.describe(result).verdict))
    window.workspace.give_up()
    window.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["100000x20", "50x4", "10000x4", "1000000x4"])
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as os.environ["KMEANS_GUI_HOME"]:
        application = QApplication([])
        main(parser.parse_args().sizes, Path(os.environ["KMEANS_GUI_HOME"]))
