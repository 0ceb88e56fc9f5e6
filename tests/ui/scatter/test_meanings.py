"""What the axes and the colours stand for."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QToolButton

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.document import Document
from kmeans_gui.data.table import Column, Table
from kmeans_gui.ui.basics.theme import LIGHT
from kmeans_gui.ui.plots.output import render
from kmeans_gui.ui.plots.scatter.colouring import Colouring
from kmeans_gui.ui.plots.scatter.figure import step_figure
from tests.ui.scatter.support import colour_at, drag, load, points, table_of
from tests.ui.support import four_students, settle


def words(figure):
    return [text.strip() for text in ElementTree.fromstring(render(figure, 700, 600, "svg")).itertext() if text.strip()]


def named(table, *names):
    return Table.of([replace(column, name=name) for column, name in zip(table.columns, names, strict=True)])


def run(qtbot, controller, table, setup):
    controller.state.load(Document(table))
    controller.start(setup, None)
    settle(qtbot, controller)


def test_the_view_box_is_in_the_datas_own_units(qtbot, view, controller):
    load(qtbot, controller, four_students())
    assert isinstance(view.plot, pg.PlotWidget)
    at = view.plot.getViewBox().mapViewToScene(QPointF(400, 300))
    assert (at - view.plot.camera.pixel(400, 300)).manhattanLength() < 1


def test_a_gradebooks_points_stay_until_they_are_unlocked(qtbot, view, controller):
    said = []
    controller.state.said.connect(said.append)
    load(qtbot, controller, four_students())
    drag(qtbot, view, (200, 100), (300, 250))
    assert points(controller)[1].tolist() == [200, 100]
    assert "locked" in said[0]
    load(qtbot, controller, table_of([[0, 0], [10, 10]]))
    drag(qtbot, view, (0, 0), (5, 5))
    assert points(controller)[0] == pytest.approx([5, 5], abs=0.1)


@pytest.mark.parametrize("copies", [3, 4000])
def test_equal_points_show_their_number(qtbot, view, controller, copies):
    load(qtbot, controller, table_of([[1, 1]] * copies + [[5, 2]] * 2 + [[3, 4]]))
    assert [word for word in words(view.figure()) if "×" in word] == [f"×{copies:,}", "×2"]


def test_the_points_are_coloured_by_a_column(qtbot, view, controller):
    table = Table.of([*table_of([[0, 0], [1, 9], [9, 9]]).columns, Column.of_text("Sex", ["m", "f", "m "])])
    load(qtbot, controller, table)
    menu = view.findChild(QToolButton, "colour_by").menu()
    menu.aboutToShow.emit()
    menu.actions()[-1].trigger()
    assert [colour_at(view, *at) for at in ((0, 0), (1, 9), (9, 9))] == [LIGHT.colour(label) for label in (1, 0, 1)]
    assert {"Sex:", "f", "m"} <= set(words(view.figure()))


def test_many_numbers_are_coloured_in_bands_of_equal_count():
    colouring = Colouring.of(Column.of_numbers("Age", [*map(str, range(100)), ""]))
    assert list(colouring.legend.values()) == ["0 to 18", "19 to 38", "39 to 58", "59 to 78", "79 to 99", "No value"]
    assert colouring.labels[[18, 19, 99]].tolist() == [0, 1, 4]


@pytest.mark.parametrize(
    ("names", "scale", "equal"),
    [("ab", "none", True), ("ab", "standard", False), (["a (cm)", "b (kg)"], "none", False)],
)
def test_units_are_equal_only_where_both_axes_have_one(qtbot, view, controller, names, scale, equal):
    run(qtbot, controller, named(table_of([[0, 0], [10, 20]]), *names), Setup().prepared(scale=scale))
    assert np.isclose(*view.plot.camera.scale) == equal


def test_a_distance_matrix_is_laid_out_and_says_so(qtbot, view, controller):
    distances = [[0, 3, 4], [3, 0, 5], [4, 5, 0]]
    run(qtbot, controller, table_of(distances), Setup("agnes").prepared(distance="matrix"))
    at = view.plot.shown.plane.at(np.arange(3))
    np.testing.assert_allclose(np.linalg.norm(at[:, None] - at, axis=2), distances, atol=0.01)
    assert any("approximate" in word for word in words(step_figure(controller.frame)))


def test_longitude_is_across_and_runs_on_over_the_date_line(qtbot, view, controller):
    table = named(table_of([[-20, 178], [-21, 179], [-30, -179], [-31, -178]]), "lat", "lon")
    run(qtbot, controller, table, Setup("kmedoids").prepared(distance="great-circle"))
    scene = view.plot.shown
    assert scene.plane.x.values.tolist() == [178, 179, 181, 182]
    assert 177 < scene.centres[:, 0].min() < 180 < scene.centres[:, 0].max() < 183
    assert np.ptp(view.plot.camera.bounds[0]) < 30
