"""Thousands of seeded random actions, many of them while work is still running."""

import random

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QDialog, QLineEdit

from kmeans_gui.data.clustering import Clustering
from kmeans_gui.engine.methods import METHOD_IDS
from kmeans_gui.ui.shell.sidebar import PANELS
from kmeans_gui.ui.work import history
from tests.ui.driver import LEFT

ACTIONS_A_SEED = 700
COMMANDS = (
    "step step step back run run reset play improve undo undo redo select add add brush erase fit add_row delete_rows "
    "start_here compare copy cut paste select_all regions names add_numbers add_text"
)
ENTRIES = ["12", "-3.5", "", "1e9", "abc", "缺考", "0", "=1+1", "<b>", "1e400", "55"]
PASTES = ["1\t2\n3\t4\n", "a\tb\n5\t6\n", "7", "x\ty\tz\n1\t2\t3\n", "words only", ""]


class Monkey:
    def __init__(self, app, rng):
        self.app = app
        self.rng = rng
        self.moves = [self.command] * 8 + [self.click] * 3 + [self.drag, self.type, self.type, self.pick_rows]
        self.moves += [self.sort, self.change_k, self.change_method, self.change_scale, self.scrub, self.show_panel]
        self.moves += [self.find, self.copy_elsewhere, self.app.state.tasks.cancel]

    def spot(self, widget):
        return QPoint(self.rng.randrange(widget.width()), self.rng.randrange(widget.height()))

    def command(self):
        self.app.window.commands[self.rng.choice(COMMANDS.split())].trigger()

    def click(self):
        viewport = self.app.find("plot").viewport()
        QTest.mouseClick(viewport, LEFT, pos=self.spot(viewport))

    def drag(self):
        viewport = self.app.find("plot").viewport()
        QTest.mousePress(viewport, LEFT, pos=self.spot(viewport))
        QTest.mouseMove(viewport, self.spot(viewport))
        if self.rng.random() < 0.3:
            self.command()
        QTest.mouseRelease(viewport, LEFT, pos=self.spot(viewport))

    def type(self):
        table = self.app.window.table
        model = table.model()
        if model.rowCount() and model.columnCount():
            table.setCurrentIndex(model.index(*map(self.rng.randrange, (model.rowCount(), model.columnCount()))))
            QTest.keyClick(table, Qt.Key.Key_F2)
        if table.state() == QAbstractItemView.State.EditingState:
            editor = table.viewport().findChildren(QLineEdit)[-1]
            editor.selectAll()
            editor.insert(self.rng.choice(ENTRIES))
            QTest.keyClick(editor, Qt.Key.Key_Return)
            QApplication.sendPostedEvents()
            if table.state() == QAbstractItemView.State.EditingState:  # the entry was refused
                QTest.keyClick(editor, Qt.Key.Key_Escape)

    def pick_rows(self):
        viewport = self.app.window.table.viewport()
        keys = self.rng.choice([Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier])
        QTest.mouseClick(viewport, LEFT, keys, self.spot(viewport))

    def sort(self):
        header = self.app.window.table.horizontalHeader().viewport()
        QTest.mouseClick(header, LEFT, pos=self.spot(header))

    def find(self):
        self.app.find("find").setText(self.rng.choice(["", "", "1", "x>3", "nobody"]))

    def change_k(self):
        self.app.find("k").setValue(self.rng.randint(1, 6))

    def change_method(self):
        self.app.controller.set_method(self.rng.choice([*METHOD_IDS, *["kmeans"] * 12]))

    def change_scale(self):
        self.app.find("scale").setCurrentIndex(self.rng.randrange(3))

    def scrub(self):
        timeline = self.app.find("timeline")
        QTest.mouseClick(timeline, LEFT, pos=self.spot(timeline))

    def show_panel(self):
        self.app.window.show_panel(self.rng.choice(list(PANELS)))

    def copy_elsewhere(self):
        QGuiApplication.clipboard().setText(self.rng.choice(PASTES))


def assert_nothing_stale(app):
    frame, table = app.controller.frame, app.state.table
    assert frame is None or frame.features.table is table
    assert app.find("table").model().rowCount() == len(table) or app.find("find").text()
    assert len(app.state.selected) == len(table)
    assert all(len(column.cells) == len(table) for column in table.columns)


def assert_same_as_a_fresh_run(app):
    app.controller.pause()
    app.settle()
    frame = app.controller.frame
    if frame and frame.at_end and not frame.run.turns:
        np.testing.assert_array_equal(
            frame.result.labels, Clustering.of(app.state.table, app.controller.setup).result.labels
        )


@pytest.mark.parametrize(("seed", "sample"), [(1, None), (2, "A class of 40"), (3, "Blobs"), (4, "Numbers and text")])
def test_random_use_loses_nothing_and_shows_nothing_stale(app, monkeypatch, seed, sample):
    if sample:
        app.choose(sample)
    app.controller.steps_per_second = 50
    monkey, undo = Monkey(app, random.Random(seed)), app.state.undo
    cells_at, record = [app.cells()], undo.record

    def remember(label, before, after, gesture):
        """Only an edit is noted, by the cells that it was given, so undo and redo have nothing to do with it."""
        record(label, before, after, gesture)
        columns = (column.cells for column in after.table.columns)
        cells_at[undo.index() :] = [[list(row) for row in zip(*columns, strict=True)]]

    monkeypatch.setattr(undo, "record", remember)
    monkeypatch.setattr(history, "SMALL_TABLE", 0)
    for _ in range(ACTIONS_A_SEED):
        monkey.rng.choice(monkey.moves)()
        assert app.cells() == cells_at[undo.index()]
        for dialog in app.window.findChildren(QDialog):
            dialog.reject()
        QApplication.processEvents()
        assert_nothing_stale(app)
        if monkey.rng.random() < 0.15:
            assert_same_as_a_fresh_run(app)
    assert undo.count() > 10
    app.settle()
    while undo.canUndo():
        app.window.commands["undo"].trigger()
        assert app.cells() == cells_at[undo.index()]
    QGuiApplication.clipboard().clear()
