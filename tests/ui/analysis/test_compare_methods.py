import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from kmeans_gui.data.edits import delete_rows
from kmeans_gui.ui.dialogs.compare_methods import CompareMethodsDialog
from kmeans_gui.ui.dialogs.method_trials import MethodTrials
from tests.ui.analysis.support import blobs, show, table_of
from tests.ui.driver import LEFT

ANGLES = np.linspace(0, 2 * np.pi, 100, endpoint=False)
CIRCLE = np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])


def open_dialog(app):
    app.choose("Compare methods…")
    return next(dialog for dialog in app.window.findChildren(CompareMethodsDialog) if dialog.isVisible())


def compare(app, table, *methods):
    show(app, table, "compare")
    app.controller.configure(app.controller.setup.using("agnes", {"linkage": "single"}))
    MethodTrials.of(app.controller).chosen = set(methods)
    return open_dialog(app)


@pytest.fixture
def dialog(app):
    return compare(app, table_of(np.vstack([CIRCLE, 3 * CIRCLE]), [0] * 100 + [1] * 100), "kmeans", "agnes")


def test_methods_disagree_on_rings(dialog):
    assert "Agreement 1.00" in dialog.cards["agnes"].figures.text()
    assert "2 clusters, 0 noise" in dialog.cards["kmeans"].figures.text()
    assert abs(dialog.trials.entries["kmeans"].agreement) < 0.05
    assert not dialog.cards["kmeans"].picture.pixmap().isNull()


def test_a_click_opens_that_run_and_the_results_are_kept(app, dialog):
    before = dialog.trials.entries["agnes"]
    QTest.mouseClick(dialog.cards["agnes"], LEFT)
    app.settle()
    assert app.controller.setup.method == "agnes"
    assert np.array_equal(app.controller.frame.result.labels, before.trial.labels)
    assert open_dialog(app).trials.entries["agnes"] is before


def test_ticking_a_method_runs_only_that_one(app, dialog):
    before = dialog.trials.entries["kmeans"]
    dialog.choices.setCurrentRow(list(dialog.cards).index("dbscan"))
    QTest.keyClick(dialog.choices, Qt.Key.Key_Space)
    app.settle()
    assert "Time" in dialog.cards["dbscan"].figures.text()
    assert dialog.trials.entries["kmeans"] is before


def test_sensitivity_is_measured_on_request(app, dialog):
    assert "Kept" not in dialog.cards["agnes"].figures.text()
    QTest.mouseClick(dialog.sensitivity, LEFT, pos=QPoint(8, dialog.sensitivity.height() // 2))
    app.settle()
    assert "Kept with outliers 0.00\nKept when shuffled 1.00" in dialog.cards["agnes"].figures.text()


def test_an_edit_clears_the_results_and_a_refusal_shows_in_place(app, dialog):
    app.state.edit("edit", delete_rows(app.state.table, np.arange(200) > 0))
    assert dialog.cards["kmeans"].figures.text() == ""
    app.settle()
    assert "only 1 distinct point" in dialog.cards["kmeans"].picture.text()


def test_a_large_table_waits_for_the_button_and_closing_stops_the_work(app):
    dialog = compare(app, table_of(blobs([(0, 0), (9, 0)], 20_000)[0]), "kmeans")
    assert dialog.cards["kmeans"].picture.text() == "Not run yet"
    QTest.mouseClick(dialog.go, LEFT)
    assert app.window.property("busy")
    dialog.close()
    assert not app.window.property("busy")
    assert "(sampled)" in open_dialog(app).cards["kmeans"].figures.text()
