"""Every feature through the real window: python -m tests.benchmarks.window [step] [ROWS[xCOLUMNS]]... [--only WORDS]

An action is timed from its input until its outcome is painted, as the best of three tries; work that outlasts the
patience is cancelled. The stall is the longest time for which the GUI thread took no events, in any try, the first
included. Kernels are loaded beforehand, as they are just after a launch.
"""

import argparse
import gc
import os
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel

from kmeans_gui.ui import open_window
from kmeans_gui.ui.shell.warm_up import load_kernels
from kmeans_gui.ui.work.tasks import Queue
from tests.benchmarks.actions import GROUPS
from tests.benchmarks.harness import K, blobs, duration, print_header, print_row
from tests.benchmarks.session import Session, rest

SIZES = ("50", "10000", "1000000")
COLUMNS = 4
TRIES = 3
STEP_TRIES = 9
ENOUGH = 1.0  # seconds of tries, after which no more begin
PATIENCE = 2.0  # seconds


class Timing(NamedTuple):
    seconds: float  # infinite if it was cancelled
    stall: float
    told: bool = False  # the status bar gave the time left


def measure(window, act, patience=PATIENCE):
    """Until `act` has had its outcome painted."""
    loop, beat = QEventLoop(), QTimer(timerType=Qt.TimerType.PreciseTimer)
    tasks, cancelled, told = window.state.tasks, [], []

    def listen():
        beats.append(time.perf_counter())
        queues = Queue("verdict"), *(scatter.plot.queue for scatter in window.views.stage.scatters)
        if not (tasks.busy or tasks.pacer.resting or any(map(tasks.pending, queues))):
            loop.quit()
        elif beats[-1] - beats[0] > patience and not cancelled:
            cancelled.append(True)
            tasks.cancel()
            tasks.drop(queues[0])

    def read_status():
        told.extend(label for label in window.statusBar().findChildren(QLabel) if label.text().endswith(" left)"))

    reader = QTimer(interval=250)
    reader.timeout.connect(read_status)
    beat.timeout.connect(listen)
    beats = [time.perf_counter()]
    act()
    beat.start(1)
    reader.start()
    loop.exec()
    beat.stop()
    reader.stop()
    painted = False
    while not painted:
        painted = not tasks.pacer.resting  # or else the painting waits
        QApplication.processEvents()
        beats.append(time.perf_counter())
        painted &= not tasks.pacer.resting
    return Timing(np.inf if cancelled else beats[-1] - beats[0], max(np.diff(beats)), bool(told))


def tried(window, act, prepare, tries=TRIES, patience=PATIENCE):
    timings = []
    while len(timings) < tries and sum(timing.seconds for timing in timings) < ENOUGH:
        prepare()
        rest(window)
        timings.append(measure(window, act, patience))
    return timings


def figures(window, act, prepare=lambda: None, tries=TRIES, patience=PATIENCE):
    times, stalls, told = zip(*tried(window, act, prepare, tries, patience), strict=True)
    return Timing(min(times), max(stalls), any(told))


def stock_recolouring(rows):
    import pyqtgraph as pg

    widget, random = pg.PlotWidget(), np.random.default_rng(0)
    brushes = np.array([pg.mkBrush(pg.intColor(label, K)) for label in range(K)])
    item = pg.ScatterPlotItem(pos=blobs(rows, 2), size=3, pen=None, brush=brushes[0])
    widget.addItem(item)
    widget.resize(530, 600)
    widget.show()
    QApplication.processEvents()
    times = []
    for _ in range(TRIES):
        colours = brushes[random.integers(K, size=rows)]
        started = time.perf_counter()
        item.setBrush(colours)
        widget.viewport().repaint()
        times.append(time.perf_counter() - started)
    widget.close()
    return times


def compare_step(window, folder, rows=1_000_000):
    """Steps that assign points, which are the ones that recolour. Each is new, not replayed from the history."""
    session = Session(window, folder, rows, 2)
    ours = [timing.seconds for timing in tried(window, window.controller.step, session.afresh, STEP_TRIES)]
    stock = stock_recolouring(rows)
    print_header(f"{rows:,} points", "One step with its repaint", "Recolouring pyqtgraph's scatter", "Ratio")
    for name, of in (("Best", min), ("Median", np.median)):
        print_row(name, duration(of(ours)), duration(of(stock)), f"{of(stock) / of(ours):.0f}x")
    print()


def outcome(window, timing, patience):
    if window.controller.problem or any(notice.error for notice in window.notices.shown.values()):
        for name in list(window.notices.shown):
            window.notices.remove(name)
        return "refused"
    spent = f"over {patience:g} s" if np.isinf(timing.seconds) else duration(timing.seconds)
    return spent + ", time left shown" * timing.told


def time_actions(session, only, tries, patience):
    print_header(f"{len(session.marks):,} x {session.marks.width:,}", "Time", "Stall")
    for group, actions in GROUPS.items():
        for name, act, prepare in actions(session):
            if not only or group in only or any(word in name for word in only if word not in GROUPS):
                timing = figures(session.window, act, prepare, tries, patience)
                print_row(name, outcome(session.window, timing, patience), duration(timing.stall))
    print()


def main(arguments, folder):
    window = open_window()
    window.resize(1280, 720)
    load_kernels()
    gc.freeze()
    rest(window)
    for size in arguments.sizes:
        (folder / size).mkdir()
        if size == "step":
            compare_step(window, folder / size)
        else:
            rows, _, columns = size.partition("x")
            session = Session(window, folder / size, int(rows), int(columns or COLUMNS))
            time_actions(session, arguments.only, arguments.tries, arguments.patience)
    window.workspace.give_up()
    window.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["step", *SIZES])
    parser.add_argument("--only", nargs="+", help=f"words of the actions' names, or some of: {' '.join(GROUPS)}")
    parser.add_argument("--tries", type=int, default=TRIES)
    parser.add_argument("--patience", type=float, default=PATIENCE, help="in seconds")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as os.environ["KMEANS_GUI_HOME"]:
        application = QApplication([])
        main(arguments, Path(os.environ["KMEANS_GUI_HOME"]))
