"""Every feature through the real window: python -m tests.benchmarks.window [step] [ROWS[xCOLUMNS]]... [--only WORDS]

An action is timed from its input until its outcome is painted, as the best of three tries; work that takes over two
seconds is cancelled. The stall is the longest time for which the GUI thread took no events, in any try, the first
included. Kernels are loaded beforehand, as they are just after a launch.
"""

import argparse
import gc
import os
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl
from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from kmeans_gui.data.clustering import Setup
from kmeans_gui.engine.methods import all_methods
from kmeans_gui.ui import open_window
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.grades.dialogs import FormDialog
from kmeans_gui.ui.shell.warm_up import load_kernels
from kmeans_gui.ui.work.tasks import Queue
from tests.benchmarks.harness import duration, print_header, print_row

SIZES = ("50", "10000", "1000000")
COLUMNS = 4
K = 10
TRIES = 3
PATIENCE = 2.0  # seconds
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def blobs(rows, columns):
    """Between 0 and 100, so that they also serve as marks."""
    random = np.random.default_rng(0)
    centres = random.uniform(15, 85, (K, columns))
    return (centres[random.integers(K, size=rows)] + random.normal(0, 5, (rows, columns))).clip(0, 100).round(3)


def measure(window, act, patience=PATIENCE):
    """Seconds until `act` has had its outcome painted (infinite if it was cancelled), and the longest stall."""
    loop, beat, beats = QEventLoop(), QTimer(timerType=Qt.TimerType.PreciseTimer), [time.perf_counter()]
    tasks, cancelled = window.state.tasks, []

    def listen():
        beats.append(time.perf_counter())
        if not tasks.busy and not tasks.pending(window.scatter.plot.queue):
            loop.quit()
        elif beats[-1] - beats[0] > patience and not cancelled:
            cancelled.append(True)
            tasks.cancel()

    beat.timeout.connect(listen)
    act()
    beat.start(1)
    loop.exec()
    beat.stop()
    QApplication.processEvents()
    beats.append(time.perf_counter())
    return np.inf if cancelled else beats[-1] - beats[0], max(np.diff(beats))


def rest(window):
    """Let background work end, so that one action isn't charged for another."""
    loop = QEventLoop()
    window.state.tasks.drop(Queue("offer"))
    while True:
        was_idle = window.state.tasks.idle
        QTimer.singleShot(15, loop.quit)
        loop.exec()
        if was_idle and window.state.tasks.idle:
            return


def figures(window, act, prepare=lambda: None):
    tries = []
    while len(tries) < TRIES and sum(seconds for seconds, _ in tries) < PATIENCE / 2:
        prepare()
        rest(window)
        tries.append(measure(window, act))
    times, stalls = zip(*tries, strict=True)
    return min(times), max(stalls)


class Session:
    """A window with a sheet of one size, and the things to do in it."""

    def __init__(self, window, folder, rows, columns):
        self.window, self.state, self.controller = window, window.state, window.controller
        self.folder, self.sheet = folder, folder / "sheet.csv"
        self.random = np.random.default_rng(1)
        pl.DataFrame(blobs(rows, columns), [f"mark {index + 1}" for index in range(columns)]).write_csv(self.sheet)

    def open(self, path=None):
        self.window.workspace.give_up()
        self.window.workspace.open(path or self.sheet)

    def afresh(self, position=3, tool="select"):
        """The sheet as it was opened, a few steps into k-means."""
        window = self.window
        for dialog in window.findChildren(QDialog):
            dialog.close()
        window.show_panel("steps")
        if self.state.source != self.sheet:
            self.open()
            rest(window)
        self.state.undo.setIndex(0)
        self.state.select([])
        window.table.model().unsort()
        window.scatter.set_axes([])
        window.scatter.fit()
        self.command(tool)
        self.controller.start(Setup(settings={"k": K}), position)
        rest(window)

    def command(self, name):
        self.window.commands[name].trigger()

    def write(self, command, name):
        QFileDialog.getSaveFileName = lambda *_: (str(self.folder / name), "")
        self.command(command)

    @property
    def port(self):
        return self.window.scatter.plot.viewport()

    def somewhere(self):
        return self.port.rect().center() + QPoint(*self.random.integers(-100, 100, 2).tolist())

    def drag(self, button=LEFT, start=None, modifier=Qt.KeyboardModifier.NoModifier):
        start = start or self.somewhere()
        QTest.mousePress(self.port, button, modifier, start)
        QTest.mouseMove(self.port, start + QPoint(60, 40))
        QTest.mouseRelease(self.port, button, pos=start + QPoint(60, 40))

    def drag_centre(self):
        plot = self.window.scatter.plot
        self.drag(start=plot.camera.pixel(*plot.shown.centres[0]).toPoint())

    def zoom(self):
        keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        wheel = QWheelEvent(QPointF(self.somewhere()), QPointF(), QPoint(), QPoint(0, 120), *keys, False)
        QApplication.sendEvent(self.port, wheel)

    def scroll(self):
        self.window.table.verticalScrollBar().setValue(int(self.random.integers(len(self.state.table))))

    def edit(self):
        model = self.window.table.model()
        model.setData(model.index(3, 0), f"{self.random.uniform(20, 80):.2f}")

    def prefer(self, preference, values):
        """Goes to the other of two values."""
        wanted = values[preferences().value(preference) == values[0]]
        self.window.menuBar().findChild(QAction, f"{preference}_{wanted}").trigger()

    def compare_methods(self):
        self.command("compare_methods")
        [dialog] = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        dialog.trials.go()

    def features(self):
        """For each name, the action and what must be done before each try."""
        window, state, command, afresh = self.window, self.state, self.command, self.afresh

        def after(*steps):
            def prepare():
                afresh()
                for step in steps:
                    step()
                    rest(window)

            return prepare

        def analyse(name):
            window.show_panel(name).work_out()

        def graded():
            for prompt in window.show_panel("grades").prompts.shown[-1:]:
                prompt.answers[0][1]()

        def summary_form():
            self.write("report", "report.pdf")
            window.findChild(FormDialog).buttons.buttons()[0].click()

        def select_cluster():
            state.select(self.controller.frame.labels == 0)

        def from_elsewhere():
            QApplication.clipboard().setText(self.sheet.read_text().replace(",", "\t"))

        def run_method(method):
            self.controller.start(Setup(method.id, {"k": K} if method.setting("k") else {}), None)

        def ran():
            afresh(None)

        run = partial(command, "run")
        yield "Open a CSV", self.open, lambda: None
        yield "Import options", partial(command, "import_options"), afresh
        yield "Step", partial(command, "step"), afresh
        yield "Back", partial(command, "back"), afresh
        yield "Drag a centre", self.drag_centre, afresh
        yield "Run", run, afresh
        yield "Improve", partial(command, "improve"), ran
        yield "Hover", lambda: QTest.mouseMove(self.port, self.somewhere()), afresh
        yield "Pan", partial(self.drag, RIGHT), afresh
        yield "Zoom", self.zoom, afresh
        yield "Principal components", lambda: window.scatter.set_axes(["pc1", "pc2"]), afresh
        yield "Select by box", partial(self.drag, modifier=Qt.KeyboardModifier.ControlModifier), afresh
        yield "Select all", partial(command, "select_all"), afresh
        yield "Scroll the table", self.scroll, afresh
        yield "Sort", lambda: window.table.model().sort(0), afresh
        yield (
            "Add a point",
            lambda: QTest.mouseClick(self.port, LEFT, pos=self.somewhere()),
            partial(afresh, tool="add"),
        )
        yield "Brush", self.drag, partial(afresh, tool="brush")
        yield "Erase", self.drag, partial(afresh, tool="erase")
        yield "Edit a cell", self.edit, afresh
        yield "Undo", partial(command, "undo"), after(self.edit)
        yield "Delete a cluster's rows", partial(command, "delete_rows"), after(select_cluster)
        yield "Add a column", partial(command, "add_numbers"), afresh
        yield "Copy the table", partial(command, "copy"), afresh
        yield "Paste a table", partial(command, "paste"), after(from_elsewhere)
        yield "Compare starts", partial(analyse, "compare"), afresh
        yield "Choose k", partial(analyse, "choose_k"), afresh
        yield "Describe the clusters", partial(analyse, "clusters"), afresh
        yield "Compare methods", self.compare_methods, after(self.edit)
        yield "Open Grades", partial(command, "show_grades"), afresh
        yield "Confirm the full marks", graded, after(partial(command, "show_grades"))
        yield "Export grades", partial(self.write, "export", "grades.csv"), after(graded)
        yield "Grades report", summary_form, after(graded)
        yield "Export CSV", partial(self.write, "export", "out.csv"), ran
        yield "Export xlsx", partial(self.write, "export", "out.xlsx"), ran
        yield "Export the plot", partial(self.write, "export_plot", "plot.png"), afresh
        yield "Save a project", partial(self.write, "save_as", "work.kmeans"), afresh
        yield "Open a project", partial(self.open, self.folder / "work.kmeans"), afresh
        yield "Change the theme", partial(self.prefer, "theme", ("dark", "light")), afresh
        for method in all_methods()[1:]:
            yield f"Run {method.name}", partial(run_method, method), afresh
        yield "Change the language", partial(self.prefer, "language", ("zh_CN", "en")), afresh
        self.window.menuBar().findChild(QAction, "language_en").trigger()
        rest(window)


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
    for _ in range(2):
        colours = brushes[random.integers(K, size=rows)]
        started = time.perf_counter()
        item.setBrush(colours)
        widget.viewport().repaint()
        times.append(time.perf_counter() - started)
    widget.close()
    return min(times)


def compare_step(window, folder, rows=1_000_000):
    """Steps that assign points, which are the ones that recolour. Each is new, not replayed from the history."""
    session = Session(window, folder, rows, 2)
    session.open()
    rest(window)
    ours, _ = figures(window, window.controller.step, session.afresh)
    stock = stock_recolouring(rows)
    print_header("Points", "One step with its repaint", "Recolouring pyqtgraph's scatter", "Ratio")
    print_row(f"{rows:,}", duration(ours), duration(stock), f"{stock / ours:.0f}x")
    print()


def main(wanted, only, folder):
    window = open_window()
    window.resize(1280, 720)
    load_kernels()
    gc.freeze()
    rest(window)
    if "step" in wanted:
        compare_step(window, folder)
    sizes, cells = [size for size in wanted if size != "step"], {}
    for size in sizes:
        rows, _, columns = size.partition("x")
        session = Session(window, folder, int(rows), int(columns or COLUMNS))
        for name, act, prepare in session.features():
            if not only or name == "Open a CSV" or any(word in name for word in only):
                seconds, stall = figures(window, act, prepare)
                spent = (
                    "refused" if window.controller.problem else "cancelled" if np.isinf(seconds) else duration(seconds)
                )
                cells.setdefault(name, []).extend([spent, duration(stall)])
    if sizes:
        print_header("Action", *(heading for size in sizes for heading in (f"{size} rows", "Stall")))
    for name, row in cells.items():
        print_row(name, *row)
    window.workspace.give_up()
    window.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["step", *SIZES])
    parser.add_argument("--only", nargs="+", help="time the actions whose names hold one of these")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as os.environ["KMEANS_GUI_HOME"]:
        application = QApplication([])
        main(arguments.sizes, arguments.only, Path(os.environ["KMEANS_GUI_HOME"]))
