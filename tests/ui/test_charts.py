import re
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pyqtgraph as pg
import pytest
from openpyxl import load_workbook
from PySide6.QtCore import QByteArray, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from kmeans_gui.engine.picture import Chart, Cut, Heat, Series
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.theme import DARK, LIGHT
from kmeans_gui.ui.plots.axis import Axis
from kmeans_gui.ui.plots.captions import Captions
from kmeans_gui.ui.plots.chart import ChartPlot
from kmeans_gui.ui.plots.output import image, render
from kmeans_gui.ui.plots.series import Drawing
from kmeans_gui.ui.plots.views import ChartView
from tests.ui.driver import LEFT
from tests.ui.scatter.support import rgb

ONE_TWO = np.array([1.0, 2])
NAMES = [f"Long name {n}" for n in range(12)]
CHARTS = {
    "bars": Chart("x", "y", [Series("bars", ONE_TWO, ONE_TWO, name="<b>", colour=1)], guides=[Cut(1.5, axis="x")]),
    "profile": Chart("", "", [Series("line", ONE_TWO, 1e9 + ONE_TWO, colour=1)], x_names=["a", "b"], sideways=True),
    "tree": Chart("", "", [Series("segments", ONE_TWO, ONE_TWO, np.array([1]))], x_names=NAMES),
    "heat": Chart("", "", [Heat(np.array([[-1.0, 0], [np.nan, 2]]), "z", np.array([0, 1]))]),
    "arrows": Chart("", "", [Series("arrows", ONE_TWO, -ONE_TWO, labels=["p", "q"], colour=1)], equal=True),
    "stack": Chart("", "", [Series("stack", np.ones(90), np.full(90, 3.0), colour=1)], sideways=True),
    "log": Chart("", "", [Series("dots", np.arange(3.0), np.array([0, 10, 1e5]), colour=1)], log_y=True),
}


def choose(app, owner, *labels):
    """Click the button in the corner, and then these entries of its menu."""
    button = owner.findChild(QToolButton, "corner_menu")
    assert owner.childAt(button.geometry().center()) is button
    QTest.mouseClick(button, LEFT)
    [menu] = [menu for menu in button.findChildren(QMenu) if menu.isVisible()]
    for label in labels:
        [action] = [action for action in menu.actions() if action.text() == label]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        if label != labels[-1]:
            menu = action.menu()
            app.qtbot.waitUntil(menu.isVisible)
    app.settle()


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
@pytest.mark.parametrize(
    ("owner", "method"),
    [(Drawing, "_dots"), (Axis, "drawPicture"), (Captions, "paint_pixels"), (pg.PlotCurveItem, "dataBounds")],
)
def test_an_error_in_drawing_a_picture_is_raised_to_the_thread_that_asked(qtbot, monkeypatch, owner, method, kind):
    before = set(QApplication.topLevelWidgets())
    with monkeypatch.context() as broken, ThreadPoolExecutor() as pool:
        broken.setattr(owner, method, lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            render(CHARTS["profile"], 400, 300, kind)
        with qtbot.captureExceptions():  # Qt may also measure the items between two turns
            asked = pool.submit(render, CHARTS["profile"], 400, 300, kind)
            qtbot.waitUntil(asked.done)
        assert isinstance(asked.exception(), ZeroDivisionError)
    qtbot.waitUntil(lambda: not [w for w in set(QApplication.topLevelWidgets()) - before if isinstance(w, ChartPlot)])
    assert render(CHARTS["profile"], 400, 300, kind)


@pytest.mark.parametrize("name", CHARTS)
def test_a_chart_looks_the_same_as_png_and_in_a_viewer_that_scales_strokes(name):
    picture = image(CHARTS[name], 400, 300, 1)
    assert (np.abs(rgb(picture) - LIGHT.colour(1).getRgb()[:3]).max(axis=2) < 30).any()
    svg = re.sub(rb'vector-effect="[^"]*"', b"", render(CHARTS[name], 400, 300, "svg"))
    redrawn = QImage(picture.size(), picture.format())
    with QPainter(redrawn) as painter:
        QSvgRenderer(QByteArray(svg)).render(painter)
    assert (np.abs(rgb(redrawn) - rgb(picture)).max(axis=2) > 100).mean() < 0.015


@pytest.mark.parametrize(
    ("name", "words"), [("bars", ["<b>", "0"]), ("tree", NAMES), ("stack", ["90"]), ("arrows", "pq")]
)
def test_names_and_counts_are_written(name, words):
    written = {text.strip() for text in ElementTree.fromstring(render(CHARTS[name], 500, 400, "svg")).itertext()}
    assert set(words) <= written


def test_a_bar_ends_at_its_value_on_the_axis(qtbot):
    plot = ChartPlot(Chart("", "", [Series("bars", ONE_TWO, np.array([3.0, 10]), colour=1)], y_range=(0, 10)))
    qtbot.addWidget(plot)
    plot.resize(300, 400)
    plot.show()
    heights = (rgb(plot.grab().toImage()) == LIGHT.colour(1).getRgb()[:3]).all(axis=2).sum(axis=0)
    np.testing.assert_allclose(np.unique(heights)[1:] / plot.area.height(), [0.3, 1], atol=0.01)


def test_an_enlarged_dendrogram_follows_the_run_and_its_cut_can_be_dragged(students):
    students.controller.configure(students.controller.setup.using("agnes", {"linkage": "single"}))
    students.press("run")
    small = students.find("staged_chart")
    height = small.height()
    choose(students, small, "Enlarge")
    large = students.window.views.stage.enlarged.findChild(ChartView)
    assert large.height() > 1.5 * height
    start, end = (QPoint(*map(round, large.pixels((2.5, level)))) for level in (small.chart.cut.level, 120))
    QTest.mouseMove(large.viewport(), start)
    QTest.mousePress(large.viewport(), LEFT, pos=start)
    for place in ((start + end) / 2, end):
        QTest.qWait(20)  # pyqtgraph passes over moves that come quicker
        QTest.mouseMove(large.viewport(), place)
    QTest.mouseRelease(large.viewport(), LEFT, pos=end)
    students.qtbot.waitUntil(lambda: "height" in students.controller.setup.settings)
    students.settle()
    assert students.controller.frame.labels.tolist() == [0, 0, 1, 2]
    assert large.chart.cut.level == pytest.approx(120, abs=2)
    students.press("reset")
    assert students.find("plot").isVisible()


def test_the_scatter_is_saved_at_the_chosen_size_on_white_without_the_selection(students, tmp_path):
    plot = students.find("plot")
    students.press("run")
    choose(students, plot, "Size of pictures", "Slide (16:9)")
    choose(students, plot, "Copy as a picture")
    plain = QGuiApplication.clipboard().image()
    assert plain.width() / plain.height() == pytest.approx(16 / 9, abs=0.01)
    students.state.set_theme(DARK)
    students.state.select([1])
    for name in ("plot.png", "plot.pdf"):
        students.pick_file(tmp_path / name)
        choose(students, plot, "Save as a picture…")
    np.testing.assert_array_equal(rgb(QImage(str(tmp_path / "plot.png"))), rgb(plain))
    assert plain.pixelColor(0, 0) == Qt.GlobalColor.white
    assert re.search(rb"/MediaBox \[0 0 720(\.0*)? 405(\.0*)?\]", (tmp_path / "plot.pdf").read_bytes())


def test_a_panels_table_is_copied_and_saved_with_text_kept_as_text(students, tmp_path):
    students.press("run")
    students.controller.name_cluster(0, "=1+1")
    panel = students.window.show_panel("clusters")
    students.settle()
    grid = panel.findChild(Grid)
    grid.fill(["=name", "size", "mean"], [["", 1500, 2 / 3]])
    grid.setFocus()
    students.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text() == "'=name\tsize\tmean\n1: =1+1\t1500\t0.66667\n"
    students.pick_file(tmp_path / "table.xlsx")
    choose(students, grid, "Save the table…")
    assert list(load_workbook(tmp_path / "table.xlsx").active.values)[1] == ("1: =1+1", 1500, pytest.approx(2 / 3))
