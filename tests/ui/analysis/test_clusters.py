import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.methods import METHOD_IDS
from tests.ui.analysis.support import blobs, cells, click_cell, show, table_of
from tests.ui.support import four_students

LINE = np.array([[0.0], [1], [10], [11]])


def test_sizes_errors_silhouettes_and_centres(app):
    panel = show(app, table_of(LINE), "clusters")
    assert cells(panel.list) == [["1", "2", "0.5", "0.8997"], ["2", "2", "0.5", "0.8997"]]
    assert cells(panel.centres) == [["1", "0.5"], ["2", "10.5"]]
    click_cell(panel.list, 1, 1)
    assert app.state.selected.tolist() == [False, False, True, True]


def test_it_follows_the_run_back_to_its_start(app):
    panel = show(app, four_students(), "clusters")
    app.press("reset")
    assert not panel.list.isVisible()
    assert cells(panel.shares) == [["Coursework", "59.7"], ["Exam", "40.3"]]
    app.press("step", "step")
    assert [row[2] for row in cells(panel.list)] == ["10,000", "20,000"]


def test_a_typed_name_is_exported_and_can_be_undone(app, tmp_path):
    panel = show(app, four_students(), "clusters")
    panel.list.setFocus()
    click_cell(panel.list, 1, 0)
    QTest.keyClick(panel.list, Qt.Key.Key_F2)
    editor = panel.list.findChild(QLineEdit)
    QTest.keyClicks(editor, "<b>Top")
    QTest.keyClick(editor, Qt.Key.Key_Return)
    app.qtbot.waitUntil(lambda: cells(panel.centres)[1][0] == "<b>Top")
    assert cells(panel.list)[1][0] == "2: <b>Top"
    app.pick_file(tmp_path / "out.csv")
    app.press("export")
    assert (tmp_path / "out.csv").read_text().count("<b>Top") == 2
    app.press("undo")
    assert cells(panel.list)[1][0] == "2"


def test_one_click_standardises_a_dominant_column(app):
    app.controller.start(app.controller.setup.prepared(scale="none"))
    panel = show(app, table_of(np.column_stack([LINE * 1000, LINE])), "clusters")
    assert "c1 makes up 100.0%" in panel.warning.text()
    app.click("Standardise")
    assert not panel.warning.isVisible()
    assert [row[1] for row in cells(panel.shares)] == ["50", "50"]
    assert cells(panel.centres) == [["1", "500", "0.5"], ["2", "10,500", "10.5"]]


def test_choosing_known_labels_by_keyboard_skips_empty_cells_and_left_out_rows(app):
    values = Column.of_numbers("x", ["0", "", "1", "2", "10", "11"])
    panel = show(
        app, Table.of([Column.of_text("kind", ["low", "high", " low", "", "high", "high"]), values]), "clusters"
    )
    panel.known.setFocus()
    QTest.keyClick(panel.known, Qt.Key.Key_Down)
    app.settle()
    assert "1.0000" in panel.agreement.text()
    assert cells(panel.cross_table) == [["1", "2", "0"], ["2", "0", "2"]]
    assert panel.known.hasFocus()


def test_noise_has_a_row_of_its_own(app):
    app.controller.set_method("dbscan")
    panel = show(app, table_of(np.array([*LINE, [50]])), "clusters", eps=2, min_points=2)
    assert cells(panel.list)[0] == ["Noise", "1", "–", "–"]
    assert "0.8997" in panel.overview.heading.text()


@pytest.mark.parametrize(("rows", "columns", "k"), [(900, 2, 300), (40, 300, 3), (1, 2, 1)])
def test_extreme_shapes_fit_the_panel(app, rows, columns, k):
    points = np.random.default_rng(0).random((rows, columns))
    panel = show(app, table_of(points, range(rows)), "clusters", k=k)
    assert len(cells(panel.list)) == k
    assert panel.minimumSizeHint().width() <= 360


def test_every_method_is_described_part_way_and_at_its_end(app):
    panel = show(app, table_of(*blobs([(0, 0), (12, 0)], 80)), "clusters")
    for method in METHOD_IDS:
        app.controller.set_method(method)
        for position in (2, None):
            app.controller.go_to(position)
            app.settle()
            panel.grab()
        assert sum(int(row[1]) for row in cells(panel.list)) == 80, method
