"""Exercises and samples, in the window."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from kmeans_gui.ui.basics.grid import Grid
from tests.ui.driver import LEFT


def shown(app, kind, name=None):
    found = app.window.findChildren(kind, name) if name else app.window.findChildren(kind)
    return [widget for widget in found if widget.isVisible()]


def type_in(app, name, text):
    if not app.find(name).isVisible():
        QTest.mouseClick(app.find("more"), LEFT)
    QTest.keyClicks(app.find(name), text)
    QTest.keyClick(app.find(name), Qt.Key.Key_Return)
    app.settle()


def test_a_method_leads_to_its_sample_whose_tree_shares_the_stage(app):
    app.controller.set_method("agnes")
    app.settle()
    app.click("See it on a small sample")
    assert (len(app.state.table), app.controller.setup.settings["linkage"]) == (7, "complete")
    assert not shown(app, QWidget, "staged_chart")
    app.press("step", "step")
    [tree] = shown(app, QWidget, "staged_chart")
    assert tree.width() == app.find("plot").width()
    assert "d({A}, {B}) = 1.414" in shown(app, QLabel, "written")[0].text()
    app.choose("PAM: despite an outlier")
    app.press("run")
    assert not shown(app, QWidget, "staged_chart")
    assert "Total distance" in app.find("headline").figures


def test_the_working_scrolls_to_the_row_that_changed(start_app, tmp_path):
    (tmp_path / "line.csv").write_text("v\n" + "0\n" * 12 + "30\n" * 12 + "6\n")
    app = start_app(tmp_path / "line.csv")
    type_in(app, "centres", "0, 10")
    app.press("step", "step", "step")
    [grid] = shown(app, Grid)
    assert "1 point changed" in app.find("message").text()
    assert grid.viewport().rect().contains(grid.visualRect(grid.model().index(24, 0)).center())


def test_a_mixtures_parameters_can_be_typed(start_app, public_data):
    app = start_app(public_data / "textbook/watermelon.csv")
    app.controller.set_method("gmm")
    app.settle()
    type_in(app, "start_covariance", "0.1 I")
    type_in(app, "centres", "(0.403, 0.237) (0.714, 0.346) (0.532, 0.472)")
    app.press("step")
    cells = shown(app, Grid)[0].model()
    assert [cells.index(0, column).data() for column in range(4)] == ["1", "0.219", "0.404", "0.377"]
    app.press("step")
    np.testing.assert_allclose(app.controller.frame.result.centres[0], [0.491, 0.251], atol=5e-4)
