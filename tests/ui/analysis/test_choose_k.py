import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.edits import delete_column
from tests.ui.analysis.support import blobs, cells, click_at, show, table_of

FIVE = [(0, 0), (9, 0), (0, 9), (9, 9), (18, 4)]


def test_the_button_applies_the_recommendation_and_the_run_survives_an_edit(app):
    panel = show(app, table_of(blobs(FIVE, 200)[0]), "choose_k")
    assert "best k is 5" in panel.reason.text()
    app.click("Use k = 5")
    assert app.find("k").value() == 5
    assert app.controller.frame.result.sizes.tolist() == [40] * 5
    app.state.edit("edit", delete_column(app.state.table, 1))
    app.settle()
    assert app.controller.frame.result.k == 5
    assert "best k is 3" in panel.reason.text()


@pytest.mark.parametrize("scale", ["none", "standard"])
def test_a_click_runs_with_that_k_and_comes_near_the_one_scored(app, scale):
    app.controller.start(Setup("dbscan").prepared(scale=scale))
    panel = show(app, table_of(blobs(FIVE, 200)[0] * [1, 3] + 1000), "choose_k")
    before = panel.outcome
    for score in before[0].scores[:10]:
        click_at(panel.plots[1], score.k, np.mean(panel.plots[1].viewRange()[1]))
        app.settle()
        result = app.controller.frame.result
        assert (result.k, result.converged) == (score.k, True)
        assert result.sse <= score.sse * 1.05
    assert panel.outcome is before


def test_uniform_points_show_no_clusters(app):
    panel = show(app, table_of(np.random.default_rng(0).random((300, 2))), "choose_k")
    assert "no clear clusters" in panel.reason.text()
    assert not panel.use.isEnabled()


def test_three_rows_mark_what_is_unavailable(app):
    panel = show(app, table_of(np.array([[0.0], [1], [10]])), "choose_k")
    panel.up_to.selectAll()
    QTest.keyClicks(panel.up_to, "8")
    QTest.keyClick(panel.up_to, Qt.Key.Key_Return)
    app.settle()
    assert [row[1] != "–" for row in cells(panel.grid)] == [False, True, *[False] * 6]


def test_a_large_table_waits_and_says_what_is_sampled(app):
    panel = show(app, table_of(blobs(FIVE, 12_000)[0]), "choose_k")
    assert panel.outcome is None
    app.click("Try each k")
    assert "sample" in panel.footnote.text()
    assert panel.use.text() == "Use k = 5"
