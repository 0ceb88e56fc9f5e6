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


def choose(app, panel, part):
    panel.exhibits.chooser.setFocus()
    QTest.keyClick(panel.exhibits.chooser, Qt.Key.Key_Home)
    for _ in range(panel.exhibits.chooser.findText(part)):
        QTest.keyClick(panel.exhibits.chooser, Qt.Key.Key_Down)
    app.settle()
    return [view.content for view in panel.exhibits.list.views]


def tables(app, panel, part):
    return [cells(grid) for grid in choose(app, panel, part)]


def test_sizes_silhouettes_and_means(app):
    panel = show(app, table_of(LINE), "clusters")
    assert cells(panel.list) == [["1", "2", "50", "0.5", "0.90"], ["2", "2", "50", "0.5", "0.90"]]
    assert "explain 99.0%" in panel.headline.text()
    assert tables(app, panel, "Means and SDs") == [[["c1", "0.50 (0.71)", "10.50 (0.71)", "5.50 (5.80)"]]]
    click_cell(panel.list, 1, 1)
    assert app.state.selected.tolist() == [False, False, True, True]


def test_it_follows_the_run_back_to_its_start(app):
    panel = show(app, four_students(), "clusters")
    app.press("reset")
    assert not panel.list.isVisible()
    app.press("step", "step")
    assert [row[3] for row in cells(panel.list)] == ["10,000", "20,000"]


def test_a_typed_name_is_exported_and_can_be_undone(app, tmp_path):
    panel = show(app, four_students(), "clusters")
    panel.list.setFocus()
    click_cell(panel.list, 1, 0)
    QTest.keyClick(panel.list, Qt.Key.Key_F2)
    editor = panel.list.findChild(QLineEdit)
    QTest.keyClicks(editor, "<b>Top")
    QTest.keyClick(editor, Qt.Key.Key_Return)
    app.qtbot.waitUntil(lambda: panel.exhibits.list.views[0].content.chart.series[1].name == "<b>Top")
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
    assert [row[1] for row in tables(app, panel, "Which columns matter")[1]] == ["50.0", "50.0"]
    assert tables(app, panel, "Centres")[0] == [["c1", "500", "10,500"], ["c2", "0.50", "10.50"]]


def test_choosing_known_labels_by_keyboard_skips_empty_cells_and_left_out_rows(app):
    values = Column.of_numbers("x", ["0", "", "1", "2", "10", "11"])
    panel = show(
        app, Table.of([Column.of_text("kind", ["low", "high", " low", "", "high", "high"]), values]), "clusters"
    )
    choose(app, panel, "Other columns")
    panel.known.setFocus()
    QTest.keyClick(panel.known, Qt.Key.Key_Down)
    app.settle()
    assert "1.000" in panel.agreement.text()
    assert panel.known.hasFocus()
    assert tables(app, panel, "Other columns")[1] == [
        ["high", "0 (0.0)", "2 (100.0)", "2 (50.0)"],
        ["low", "2 (100.0)", "0 (0.0)", "2 (50.0)"],
    ]


def test_noise_has_a_row_of_its_own(app):
    app.controller.set_method("dbscan")
    panel = show(app, table_of(np.array([*LINE, [50]])), "clusters", eps=2, min_points=2)
    assert cells(panel.list)[0] == ["Noise", "1", "20", "–", "–"]
    assert "0.90" in panel.headline.text()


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
