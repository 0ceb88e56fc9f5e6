import threading
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QComboBox

from kmeans_gui.data import edits
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.methods import METHOD_IDS
from kmeans_gui.ui.basics.symbols import mixed
from kmeans_gui.ui.basics.theme import DARK, LIGHT
from kmeans_gui.ui.plots.output import render
from kmeans_gui.ui.plots.scatter import raster
from kmeans_gui.ui.work.tasks import RUN
from tests.ui.scatter.support import click, colour_at, load, near, picture, rgb, table_of
from tests.ui.support import four_students, settle


def is_grey(colour):
    return colour.saturation() < 60 and 80 < colour.lightness() < 180


def blobs(rows, columns=2):
    random = np.random.default_rng(0)
    return random.normal(size=(rows, columns)) + 12 * np.eye(3, columns)[np.arange(rows) % 3]


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_points_have_their_clusters_colours(qtbot, view, controller, theme):
    controller.state.set_theme(theme)
    load(qtbot, controller, four_students())
    assert is_grey(colour_at(view, 200, 100))
    controller.run()
    settle(qtbot, controller)
    assert [colour_at(view, 200, 100), colour_at(view, 400, 300)] == [theme.colour(0), theme.colour(1)]


def test_old_colours_outlast_an_edit_only_for_a_moment_and_are_never_exported(qtbot, view, controller):
    state, gate = controller.state, threading.Event()
    load(qtbot, controller, four_students(), None)
    state.tasks.start(RUN, gate.wait, lambda _: None)  # holds up the next frame
    try:
        state.edit("", edits.set_cells(state.table, [2], {2: ["250"]}))
        assert colour_at(view, 400, 250) == LIGHT.colour(1)
        qtbot.waitUntil(lambda: is_grey(colour_at(view, 400, 250)))
        assert view.plot.centres is None
    finally:
        gate.set()
    settle(qtbot, controller)
    state.undo.undo()
    assert not (rgb(picture(view)) == LIGHT.colour(1).getRgb()[:3]).all(axis=2).any()


@pytest.mark.parametrize("scale", ["none", "standard"])
def test_regions_are_those_of_the_nearest_centre_in_the_scaled_space(qtbot, view, controller, scale):
    cloud = np.random.default_rng(1).uniform(0, 1, (12, 2)) * (1000, 50)
    load(qtbot, controller, table_of(cloud), None, settings={"k": 4}, scale=scale)
    for option in ("lines", "trails", "names"):
        view.set_option(option, False)
    unit = cloud.std(axis=0) if scale == "standard" else 1
    probes = np.random.default_rng(2).uniform(cloud.min(axis=0), cloud.max(axis=0), (300, 2))
    nearest = (((probes[:, None] - controller.frame.result.centres) / unit) ** 2).sum(axis=2).argmin(axis=1)
    tints = np.array([mixed(LIGHT.base, LIGHT.colour(label), 0.09).getRgb()[:3] for label in range(4)])
    x, y = view.plot.camera.pixels(probes).astype(int).T
    errors = np.abs(rgb(view.plot.grab().toImage())[y, x][:, None] - tints).max(axis=2)
    clear = errors.min(axis=1) <= 1  # not on a point, a border or the grid
    assert clear.sum() > 250
    np.testing.assert_array_equal(errors.argmin(axis=1)[clear], nearest[clear])


def test_there_are_no_regions_where_a_third_feature_would_make_them_false(qtbot, view, controller):
    load(qtbot, controller, table_of(blobs(30, 3)), None)
    before = picture(view)
    view.set_option("regions", False)
    assert picture(view) == before
    assert view.plot.centres is not None


def test_centres_glide_leave_trails_and_movers_stand_out(qtbot, view, controller):
    load(qtbot, controller, four_students(), 2, start_ids=(0, 1))
    controller.step()
    settle(qtbot, controller)
    qtbot.waitUntil(lambda: view.plot.centres[1, 0] > 200)
    qtbot.waitUntil(lambda: np.allclose(view.plot.centres[1], [1100 / 3, 800 / 3]))
    assert [trail[1].tolist() for trail in view.plot.shown.trails] == [[200, 100]]
    controller.step()
    settle(qtbot, controller)
    assert view.plot.shown.changed.tolist() == [False, True, False, False]
    across, up = view.plot.camera.scale
    halo = 200 + 3 / across, 100 - 9.5 / up  # clear of the grid line
    assert near(colour_at(view, *halo), mixed(LIGHT.base, LIGHT.colour(0), 0.3), 20)


def test_units_are_equal_where_the_ranges_allow(qtbot, view, controller):
    for height, equal in ((300, True), (3, False)):
        load(qtbot, controller, table_of([[0, 0], [100, height]]))
        assert np.isclose(*view.plot.camera.scale) == equal


def test_the_view_follows_a_typed_value_out_and_back(qtbot, view, controller):
    load(qtbot, controller, four_students())
    camera = view.plot.camera
    controller.state.edit("", edits.set_cells(controller.state.table, [0], {1: ["10000"]}))
    assert view.plot.camera.bounds[0][1] > 10000
    controller.state.undo.undo()
    assert view.plot.camera == camera


def test_axes_are_chosen_kept_through_edits_and_restored(qtbot, view, controller):
    load(qtbot, controller, table_of(blobs(9, 4)))
    view.set_axes([0, 1])
    box = view.findChild(QComboBox, "y_axis")
    qtbot.keyClick(box, Qt.Key.Key_Down)
    assert view.axes == [0, 2]
    controller.state.edit("", edits.delete_column(controller.state.table, 1))
    assert (view.axes, box.currentText()) == ([0, 1], "c2")
    for given, kept in (([2, "row"], [2, "row"]), ([99, {}], [0, 1]), (["pc1", "pc2"], ["pc1", "pc2"]), ([], [0, 1])):
        view.set_axes(given)
        assert view.axes == kept


def test_the_principal_components_carry_points_and_centres(qtbot, view, controller):
    cloud, said = blobs(60, 5), []
    controller.state.said.connect(said.append)
    load(qtbot, controller, table_of(cloud), None, settings={"k": 3})
    assert view.axes == ["pc1", "pc2"]
    scene = view.plot.shown
    left, lengths, _ = np.linalg.svd(cloud - cloud.mean(axis=0), full_matrices=False)
    drawn = scene.plane.at(np.arange(60))
    np.testing.assert_allclose(np.abs(drawn), np.abs(left * lengths)[:, :2], atol=1e-8)
    np.testing.assert_allclose(scene.centres, [drawn[scene.labels == n].mean(axis=0) for n in range(3)], atol=1e-8)
    click(qtbot, view, 0, 0)
    assert len(controller.state.table) == 60
    assert "can't be added" in said[0]


def test_one_feature_is_drawn_on_a_number_line_and_none_is_explained(qtbot, view, controller):
    load(qtbot, controller, table_of([[0], [1], [10], [11]]), None)
    assert view.axes == [0, "line"]
    assert colour_at(view, 10, 0) == LIGHT.colour(int(controller.frame.labels[2]))
    load(qtbot, controller, Table.of([Column.of_text("Name", ["a", "b"])]))
    assert "no column of numbers" in view.plot.message
    assert not picture(view).isNull()


def test_a_large_table_is_painted_in_its_colours_with_the_unselected_faded(qtbot, view, controller):
    cloud = blobs(90_000)
    load(qtbot, controller, table_of(cloud), None, settings={"k": 3})
    colours = [LIGHT.colour(int(label)) for label in controller.frame.labels[:2]]
    view.set_option("trails", False)
    assert near(colour_at(view, 12.9, 0), colours[0], 25)
    assert near(colour_at(view, 0.9, 12), colours[1], 25)
    controller.state.select(cloud[:, 0] > 6)
    settle(qtbot, controller)
    assert near(colour_at(view, 12.9, 0), colours[0], 25)
    assert near(colour_at(view, 0.9, 12), mixed(colours[1], LIGHT.base, 0.75), 25)


def test_loading_the_kernels_leaves_nothing_to_compile(qtbot, view, controller):
    raster.load_kernels()
    load(qtbot, controller, table_of(blobs(9000)), 4)
    controller.state.select(np.arange(5000))
    settle(qtbot, controller)
    assert [len(kernel.compiled().signatures) for kernel in (raster.count_into_pixels, raster.stamp)] == [1, 1]


def test_cancel_does_not_leave_an_old_picture(qtbot, view, controller):
    load(qtbot, controller, table_of(blobs(9000)), None)
    controller.state.set_theme(DARK)
    controller.state.tasks.cancel()
    settle(qtbot, controller)
    rim = [colour_at(view, x, 0) for x in np.linspace(12.5, 13, 11)]  # which pixels a dot fills depends on the fonts
    assert any(near(colour, DARK.colour(int(controller.frame.labels[0])), 20) for colour in rim)


@pytest.mark.parametrize("rows", [12, 9000])
def test_the_svg_shows_what_the_image_does(qtbot, view, controller, rows):
    table = edits.rename_column(table_of(blobs(rows)), 0, "<b>&amp;\x01")
    load(qtbot, controller, table, None, settings={"k": 3})
    svg, image = render(view.figure(), 600, 560, "svg"), picture(view)
    assert "<b>&amp;" in "".join(ElementTree.fromstring(svg).itertext())
    assert (b"<image" in svg) == (rows > 5000)
    redrawn = QImage(image.size(), image.format())
    with QPainter(redrawn) as painter:
        QSvgRenderer(svg).render(painter)
    assert (np.abs(rgb(redrawn) - rgb(image)).max(axis=2) > 60).mean() < 0.01


@pytest.mark.parametrize("method", METHOD_IDS)
def test_every_methods_steps_are_drawn_on_any_axes(qtbot, view, controller, method):
    load(qtbot, controller, table_of(blobs(45, 3)), method=method, scale="standard")
    pictures = [picture(view)]
    for position in (1, 2, None):
        controller.go_to(position)
        settle(qtbot, controller)
        for axes in (["pc1", "pc2"], [2, "row"], [1, "line"], [0, 1]):
            view.set_axes(axes)
            settle(qtbot, controller)
            pictures.append(picture(view))
    assert controller.problem is None
    assert pictures[-1] != pictures[0]
