"""Seeded random actions, many of them while work is still running. KMEANS_GUI_SEEDS=10-50 tries other seeds."""

import csv
import os
import random

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog

from kmeans_gui.data.clustering import Clustering
from kmeans_gui.grades.result_columns import result_columns
from kmeans_gui.grades.rule import grade
from kmeans_gui.grades.settings import GradeSettings
from kmeans_gui.grades.wording import headline
from kmeans_gui.text import InputError
from kmeans_gui.ui.work import history
from tests.ui.monkey import Monkey

ACTIONS_A_SEED = 500
FIRST_SEED, LAST_SEED = map(int, os.environ.get("KMEANS_GUI_SEEDS", "0-4").split("-"))
GRADEBOOK = "gradebook"
STARTS = [None, GRADEBOOK, "Blobs", "Numbers and text", "A class of 40"]
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]


def write_gradebook(path, rng):
    lines = ["Name,Class,Quiz 1 /20,Quiz 2 /20,Exam /100"]
    for name in NAMES:
        exam = rng.choice(["absent", *range(30, 100, 7)])
        lines.append(f"{name},{rng.choice(['7A', '7B'])},{rng.randint(5, 20)},{rng.randint(5, 20)},{exam}")
    path.write_text("\n".join([*lines[:6], lines[0], *lines[6:]]))  # a repeated header, to be set aside
    return path


def contents(document):
    columns = document.table.columns
    return [[c.name for c in columns], *map(list, zip(*(c.cells for c in columns), strict=True))], document.grades


class Record:
    """Notes only edits, by the cells and scheme that they were given, so undo, redo and files have no part in it."""

    def __init__(self, state, monkeypatch):
        self.undo, self.versions, self.edits = state.undo, [contents(state.document)], 0
        record = self.undo.record

        def remember(label, before, after, gesture):
            record(label, before, after, gesture)
            self.versions[self.undo.index() :] = [contents(after)]
            self.edits += 1

        def start_afresh():
            self.versions = [contents(state.document)]

        monkeypatch.setattr(self.undo, "record", remember)
        state.loaded.connect(start_afresh)

    @property
    def present(self):
        return self.versions[self.undo.index()]


def assert_nothing_stale(app):
    frame, table = app.controller.frame, app.state.table
    assert frame is None or frame.features.table is table
    assert app.window.table.model().rowCount() == len(table) or app.find("find").text()
    assert len(app.state.selected) == len(table)
    assert all(len(column.cells) == len(table) for column in table.columns)


def come_to_rest(app):
    app.window.views.stepper.pause()
    app.settle()


def assert_table_shows(app, cells):
    """However it is sorted or narrowed, each row has the cells of the one whose number is beside it."""
    model, (header, *rows) = app.window.table.model(), cells
    for place in range(min(model.rowCount(), 20)):
        shown = [model.index(place, column).data(Qt.ItemDataRole.EditRole) for column in range(len(header))]
        assert shown == rows[int(model.headerData(place, Qt.Orientation.Vertical)) - 1]


def assert_same_as_a_fresh_run(app):
    frame = app.controller.frame
    if frame and frame.at_end and not frame.run.turns:
        np.testing.assert_array_equal(
            frame.result.labels, Clustering.of(app.state.table, app.controller.setup).result.labels
        )


def assert_same_as_a_fresh_grading(app):
    panel = app.window.views.sidebar.panel
    if app.window.views.page != "grades" or not panel.isVisible():
        return
    shown = {column.name: column for column in panel.table_results.columns()}
    try:
        grading = grade(app.state.table, GradeSettings.from_json(app.state.document.grades))
    except InputError:
        assert not shown
        return
    if any("cancelled" in prompt.sentence for prompt in panel.prompts.shown):
        return
    assert panel.summary.headline.text() == str(headline(grading))
    for column in map(result_columns(grading).get, ("total", "result")):
        assert [shown[column.name].text(row) for row in range(len(column.cells))] == list(column.cells)


def carry_out(app, command, path):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        app.window.commands[command].trigger()
    come_to_rest(app)


def assert_nothing_lost(app, record, folder):
    """By an export, by undoing everything, and by saving and opening again."""
    kept, setup = record.present, app.controller.setup
    if len(app.state.table):
        carry_out(app, "export_table", folder / "table.csv")
        with open(folder / "table.csv", encoding="utf-8-sig", newline="") as file:
            exported = [[cell.removeprefix("'") for cell in row] for row in csv.reader(file)]
        assert exported == kept[0]
    carry_out(app, "save_as", folder / "work.kmeans")
    while record.undo.canUndo():
        app.window.commands["undo"].trigger()
        assert contents(app.state.document) == record.present
    app.window.workspace.give_up()
    app.window.workspace.open(folder / "work.kmeans")
    come_to_rest(app)
    assert (contents(app.state.document), app.controller.setup) == (kept, setup)


@pytest.mark.parametrize("seed", range(FIRST_SEED, LAST_SEED + 1))
def test_random_use_loses_nothing_and_shows_nothing_stale(start_app, monkeypatch, tmp_path, seed):
    rng, start = random.Random(seed), STARTS[seed % len(STARTS)]
    app = start_app(write_gradebook(tmp_path / "marks.csv", rng) if start == GRADEBOOK else None)
    if start not in (None, GRADEBOOK):
        app.choose(start)
    app.controller.steps_per_second = 50
    monkey, record = Monkey(app, rng, grading=start == GRADEBOOK), Record(app.state, monkeypatch)
    monkey.answer_file_dialogs(monkeypatch, tmp_path)
    monkeypatch.setattr(history, "SMALL_TABLE", 0)
    for done in range(1, ACTIONS_A_SEED + 1):
        monkey.act()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert contents(app.state.document) == record.present
        assert_nothing_stale(app)
        if rng.random() < 0.15:
            come_to_rest(app)
            assert_table_shows(app, record.present[0])
            assert_same_as_a_fresh_run(app)
            assert_same_as_a_fresh_grading(app)
        if done in (ACTIONS_A_SEED // 2, ACTIONS_A_SEED):
            for dialog in monkey.dialogs():
                dialog.reject()
            come_to_rest(app)
            assert_nothing_lost(app, record, tmp_path)
    assert record.edits > 2
    QGuiApplication.clipboard().clear()
