"""Nothing on show is clipped, covered, misleading or out of the keyboard's reach."""

from itertools import combinations

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QListWidget, QMenu, QRadioButton

from kmeans_gui.data.document import Document
from kmeans_gui.engine.picture import Chart
from kmeans_gui.ui.plots.captions import Room
from kmeans_gui.ui.plots.chart import ChartPlot
from kmeans_gui.ui.work.figures import figures
from tests.ui.analysis.support import blobs, show, table_of
from tests.ui.scatter.support import rgb


def headings(app):
    model = app.window.table.model()
    return [model.headerData(column, Qt.Orientation.Horizontal) for column in range(model.columnCount())]


def run_on_rings(app, method_id):
    app.controller.set_method(method_id)
    app.choose("Rings")
    app.press("run")


def test_a_method_without_centres_has_figures_only_at_its_end_and_no_distances(app):
    run_on_rings(app, "agnes")
    assert "2 clusters. SSE" in app.status
    assert headings(app)[-1] == "Cluster"
    app.controller.go_to(30)
    app.settle()
    assert app.status == "Step 30. 400 rows, none left out."


def test_k_shows_what_a_cut_gives(students):
    students.controller.set_method("agnes")
    [height] = [setting.name for setting in students.controller.method.settings if setting.overrides == "k"]
    students.controller.set({height: 120, "linkage": "single"})
    students.press("run")
    assert students.find("k").value() == 3  # only Ann and Bo are that near


def test_a_folded_setting_is_named_and_shifts_nothing(students):
    panel = students.window.show_panel("compare")
    students.settle()
    students.qtbot.wait(20)
    before = panel.mapTo(students.window, QPointF())
    students.controller.set({"init": "random", "seed": 17})
    students.settle()
    assert students.find("more").text() == "More settings (Seed: 17)"
    assert panel.mapTo(students.window, QPointF()) == before


def test_tab_goes_from_a_panels_tab_into_the_panel_and_back(students):
    students.keys("Alt+2")
    tabs = students.window.focusWidget()
    panel = students.window.show_panel("compare")
    students.keys("Tab")  # the page, which scrolls
    students.keys("Tab")
    assert panel.runs.hasFocus()
    for _ in range(2):
        QTest.keyClick(students.window.focusWidget(), Qt.Key.Key_Backtab)
    assert tabs.hasFocus()


def test_a_letter_finds_a_menu_entry(app):
    menu = app.find("samples", QMenu)
    menu.popup(app.window.pos())
    QTest.keyClicks(menu, "b")
    QTest.keyClick(menu, Qt.Key.Key_Return)
    assert app.state.title == "Blobs"


def test_an_export_starts_beside_the_file_that_was_opened(students, monkeypatch, tmp_path):
    offered = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given: offered.append(given[2]) or ("", ""))
    students.press("export")
    assert offered == [str(tmp_path / "class clusters")]


def test_an_empty_tick_box_shows_in_the_dark(students):
    students.choose("Dark")
    students.keys("Ctrl+Shift+K")
    choices = students.window.findChild(QListWidget)
    unticked = next(item for item in map(choices.item, range(16)) if item.checkState() == Qt.CheckState.Unchecked)
    row = choices.visualItemRect(unticked)
    row.setWidth(row.height())
    pixels = rgb(choices.viewport().grab(row).toImage())
    assert np.ptp(pixels[..., 1]) > 50


def test_long_ticks_do_not_run_together(qtbot):
    plot = ChartPlot(Chart("SSE", "", [], x_range=(150_000, 270_000)))
    qtbot.addWidget(plot)
    plot.setFixedSize(170, 150)
    plot.show()
    image = QImage(plot.size(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        boxes = [box for box, *_ in plot.getAxis("bottom").generateDrawSpecs(painter)[2]]
    assert boxes
    assert not any(first.intersects(second) for first, second in combinations(boxes, 2))


def test_a_name_keeps_off_the_cut():
    room = Room(QRectF(0, 0, 200, 200))
    room.keep_line_clear(QLineF(120, 0, 120, 200))
    assert room.take_beside(QPointF(100, 100), QSizeF(50, 12), [5]) == QRectF(45, 94, 50, 12)


def test_a_drop_down_list_stays_dark_in_the_dark(students):
    students.choose("Dark")
    box = students.find("x_axis")
    box.showPopup()
    brightness = np.median(rgb(box.view().grab().toImage())[-15:])
    box.hidePopup()
    assert brightness < 90


def test_the_ring_round_the_best_k_is_whole(app):
    plot = show(app, table_of(blobs([(0, 0), (9, 0)], 100)[0]), "choose_k").plots[0]
    assert np.nanmin(plot.pixels(plot.marks)[:, 1]) - plot.area.top() >= 8.5


def test_the_choices_for_one_table_leave_no_gap_for_the_next(app):
    show(app, table_of(blobs([(0, 0), (9, 0)], 100)[0] * [1, 100]), "choose_k")
    app.click("Find the groups")
    choices = app.find("choices")
    app.qtbot.waitUntil(lambda: choices.height() >= choices.heightForWidth(choices.width()))
    tall = choices.height()
    app.state.load(Document(table_of(blobs([(0, 0), (9, 0)], 100)[0])))
    app.settle()
    app.qtbot.waitUntil(lambda: choices.height() < tall)  # by how much depends on the font


def test_a_mixtures_headline_is_the_figure_that_it_improves(app):
    app.controller.set_method("gmm")
    app.choose("The one for this method")
    app.press("step", "step")
    shown = []
    for _ in range(4):
        shown.append(float(figures(app.controller.frame, compared=False)["Log-likelihood"]))
        app.press("step")
    assert shown == sorted(shown)
    assert shown[0] < shown[-1]


def test_an_empty_radio_button_shows_in_the_dark(students):
    students.choose("Dark")
    assert np.ptp(rgb(QRadioButton(students.window).grab().toImage())[..., 1]) > 50
