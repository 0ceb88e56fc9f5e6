"""A real window with a sheet of one size, for the benchmarks to act on."""

from functools import cache, partial

import numpy as np
import polars as pl
from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from kmeans_gui.data.clustering import Setup
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.work.tasks import Queue
from tests.benchmarks.harness import K, blobs

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
MOST_IN_A_WORKBOOK = 100_000  # rows; a longer one takes minutes to make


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


class Session:
    def __init__(self, window, folder, rows, columns):
        self.window, self.state, self.controller = window, window.state, window.controller
        self.folder, self.sheet = folder, folder / "sheet.csv"
        self.random = np.random.default_rng(1)
        self.marks = pl.DataFrame(blobs(rows, columns), [f"mark {index + 1}" for index in range(columns)])
        self.marks.write_csv(self.sheet)
        self.file = cache(self._make_file)

    def _make_file(self, name):
        """The marks with ids and names. other.csv has more marks for the same ids, in another order."""
        path, numbers = self.folder / name, pl.int_range(len(self.marks), eager=True)
        people = pl.DataFrame({"id": numbers + 20_260_000_001, "name": "学生 " + numbers.cast(pl.String)})
        table = people.hstack(self.marks)
        match name:
            case "named.csv":
                table.write_csv(path)
            case "other.csv":
                table.select("id", essay="mark 1").sample(fraction=1, shuffle=True, seed=0).write_csv(path)
            case "gbk.csv":
                path.write_bytes(table.write_csv().encode("gbk"))
            case "named.parquet":
                table.write_parquet(path)
            case "named.xlsx":
                table.head(MOST_IN_A_WORKBOOK).write_excel(path)
            case "named.sav":
                import pyreadstat

                pyreadstat.write_sav(table.rename(lambda name: name.replace(" ", "_")), path)
        return path

    def open(self, path=None):
        self.window.workspace.give_up()
        self.window.workspace.open(path or self.sheet)

    def afresh(self, position=3, tool="select", file=None):
        """The sheet, or that file, as it was opened, a few steps into k-means."""
        window, source = self.window, self.file(file) if file else self.sheet
        if window.views.presenting:
            self.command("present")
        window.views.set_predicting(False)
        window.views.stage.set_rival(None)
        window.views.table_pane.find_box.clear()
        for dialog in window.findChildren(QDialog):
            dialog.close()
        window.show_panel("steps")
        if self.state.source != source:
            self.open(source)
            rest(window)
        self.state.undo.setIndex(0)
        self.state.select([])
        window.table.model().unsort()
        window.scatter.set_axes([])
        window.scatter.fit()
        self.command(tool)
        self.controller.start(Setup(settings={"k": K}), position)
        rest(window)

    def after(self, *steps, **start):
        """A preparation: `afresh`, and then each of the steps."""

        def prepare():
            for step in (partial(self.afresh, **start), *steps):
                step()
                rest(self.window)

        return prepare

    def command(self, name):
        self.window.commands[name].trigger()

    def write(self, command, name):
        QFileDialog.getSaveFileName = lambda *_: (str(self.folder / name), "")
        self.command(command)

    def read(self, command, name):
        QFileDialog.getOpenFileName = lambda *_: (str(self.file(name)), "")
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
