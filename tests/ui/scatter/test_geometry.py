from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QSize

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.picture import Boxes, Ellipses, Markers, Segments
from kmeans_gui.engine.scaling import Scaling
from kmeans_gui.ui.basics.theme import LIGHT
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.output import image
from kmeans_gui.ui.plots.scatter.projection import Projection
from kmeans_gui.ui.plots.scatter.regions import nearest_regions
from kmeans_gui.ui.plots.scatter.shapes import shape_items
from kmeans_gui.ui.plots.scatter.thumbnail import thumbnail
from tests.ui.scatter.support import colour_at, load, rgb, table_of
from tests.ui.support import settle


@pytest.mark.parametrize(
    "span",
    [(-5, 105), (0, 1e-9), (-3e140, 8e140), (1.7e12, 1.7e12 + 11), (-1e9 - 0.02, -1e9), (0, 2e6), (0.991, 1.0)],
)
def test_ticks_are_short_and_mean_their_values_and_points_lie_on_them(qtbot, view, controller, span):
    load(qtbot, controller, table_of([[span[0], 0], [span[1], 1]]), None)
    ticks = view.plot.axes[0].ticks
    labels = list(ticks.labels.values())
    assert 3 <= len(set(labels)) == len(labels) <= 13
    assert max(map(len, labels)) <= 7
    meant = [float(label.replace("−", "-").replace(",", "")) * ticks.factor + ticks.offset for label in labels]
    np.testing.assert_allclose(meant, list(ticks.labels), rtol=0, atol=(span[1] - span[0]) / 1000)
    assert (ticks.title("x") == "x") == (ticks.factor == 1 and ticks.offset == 0)
    controller.go_to(0)
    settle(qtbot, controller)
    assert colour_at(view, span[1], 1).lightness() < 180


@pytest.mark.parametrize("rows", [[[0, 0]], [[1.7e12, 1e-300], [1.7e12, 2e-300]], [[-1e145, 3], [1e145, 4]]])
@pytest.mark.parametrize("factor", [0.01, 100])
def test_zooming_never_breaks_the_view(qtbot, view, controller, rows, factor):
    load(qtbot, controller, table_of(rows), None, settings={"k": 1})
    assert view.plot.camera.holds(view.plot.shown.plane.bounds)
    for _ in range(12):
        view.plot.zoom(factor, QPointF(130, 170))
        view.plot.grab()
    assert all(axis.ticks.labels for axis in view.plot.axes)


def test_regions_tile_the_view_and_belong_to_their_nearest_centre():
    centres = np.random.default_rng(0).uniform(-20, 120, (150, 2))
    centres[7] = centres[3]
    area = 0
    for label, corners in enumerate(nearest_regions(centres, np.array([[0, 0], [100, 100]]))):
        if corners:
            x, y = np.array(corners).T
            area += abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
            assert ((centres - (x.mean(), y.mean())) ** 2).sum(axis=1).argmin() == label
    assert area == pytest.approx(100 * 100)


@pytest.mark.parametrize(
    ("shape", "inked"),
    [
        (Segments(np.array([[1.0, 0, 1]]), np.array([[4.0, 0, 3]])), (110, 40, 140, 80)),
        (Boxes(np.array([[1.0, 0, 1]]), np.array([[4.0, 9, 3]]), shade=np.ones(1)), (110, 40, 140, 80)),
        (Ellipses(np.zeros((1, 3)), np.array([2.0])), (80, 60, 120, 140)),
        (Ellipses(np.zeros((1, 3)), np.array([[[9.0, 0, 2], [0, 50, 0], [2, 0, 1]]])), (70, 80, 130, 120)),
        (Markers(np.array([[3.0, 7, -2]]), "square"), (119, 129, 141, 151)),
    ],
)
def test_shapes_land_where_they_are_projected(shape, inked):
    """The first and third features are the axes, and a unit of the third is twice as long."""
    data = Dataset(np.zeros((1, 3)), replace(Scaling.fit(np.eye(3), "range"), unit=np.array([1.0, 1, 2])), tuple("abc"))

    class Bare(Plot):
        def redraw(self):
            self.hide_frame()
            self.show_range(((-10, 10), (-10, 10)))
            self.arrange()
            self.put(0, shape_items(self, LIGHT, shape, Projection(data, (0, 2)), 13))

    y, x = np.nonzero(rgb(image(Bare, 200, 200, 1)).min(axis=2) < 245)
    np.testing.assert_allclose([x.min(), y.min(), x.max(), y.max()], inked, atol=2)


@pytest.mark.parametrize("rows", [20, 20_000])
def test_a_thumbnail_is_drawn_on_a_worker(qtbot, rows):
    xy = np.random.default_rng(0).uniform(size=(rows, 2))
    labels = np.where(xy[:, 0] > 0.5, 71, 0)
    with ThreadPoolExecutor(1) as pool:
        drawn = pool.submit(thumbnail, xy, labels, LIGHT, QSize(160, 120))
        qtbot.waitUntil(drawn.done)
    pixels = rgb(drawn.result())
    assert pixels.shape == (120, 160, 3)
    for label, side in ((0, -1), (71, 1)):
        _, x = np.nonzero(np.abs(pixels - LIGHT.colour(label).getRgb()[:3]).max(axis=2) < 50)
        assert np.sign(x.mean() - 80) == side
