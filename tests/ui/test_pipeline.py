"""The window takes the same path to a result as the command line."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.analysis.support import blobs, show, table_of

THREE = [(0, 0), (9, 0), (0, 9)]


def pick(app, name, value):
    """Choose from a list of the settings with the keyboard."""
    box = app.find(name)
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(box.findData(value), 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    app.settle()
    assert box.currentData() == value


def headers(app):
    model = app.find("table").model()
    return [model.headerData(column, Qt.Orientation.Horizontal) for column in range(model.columnCount())]


def test_k_outlasts_a_visit_to_a_method_without_one(app):
    show(app, table_of(blobs(THREE, 90)[0]), "clusters")
    QTest.keyClick(app.find("k"), Qt.Key.Key_Up)
    app.press("run")
    pick(app, "method", "dbscan")
    assert "Point kind" in headers(app)
    pick(app, "method", "gmm")
    assert (app.find("k").value(), app.controller.frame.result.k) == (3, 3)
    assert "Probability" in headers(app)
