from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from kmeans_gui.engine.picture import Boxes, Ellipses, Markers, Segments
from kmeans_gui.ui.basics.symbols import blank_image
from kmeans_gui.ui.basics.theme import LIGHT
from kmeans_gui.ui.plots.scatter.axes import Ticks
from kmeans_gui.ui.plots.scatter.camera import Camera, Extent
from kmeans_gui.ui.plots.scatter.plane import Projection
from kmeans_gui.ui.plots.scatter.regions import nearest_regions
from kmeans_gui.ui.plots.scatter.shapes import draw_shape
from kmeans_gui.ui.plots.scatter.thumbnail import thumbnail
from tests.ui.scatter.support import rgb

AREA = QRectF(0, 0, 200, 200)


@pytest.mark.parametrize(
    "span",
    [(-5, 105), (0, 1e-9), (-3e140, 8e140), (1.7e12, 1.7e12 + 11), (-1e9 - 0.02, -1e9), (0, 2e6), (0.991, 1.0)],
)
def test_ticks_are_short_and_mean_their_values(span):
    ticks = Ticks.over(span, 500 / (span[1] - span[0]))
    assert 3 <= len(set(ticks.labels)) == len(ticks.labels) <= 8
    assert max(map(len, ticks.labels)) <= 7
    meant = [float(label.replace("−", "-").replace(",", "")) * ticks.factor + ticks.offset for label in ticks.labels]
    np.testing.assert_allclose(meant, ticks.values, rtol=0, atol=(span[1] - span[0]) / 1000)
    assert (ticks.title("x") == "x") == (ticks.factor == 1 and ticks.offset == 0)


@pytest.mark.parametrize("bounds", [((0, 0), (0, 0)), ((1.7e12, 1.7e12), (1e-300, 2e-300)), ((-1e145, 1e145), (3, 4))])
@pytest.mark.parametrize("factor", [0.1, 10])
def test_zooming_never_breaks_the_camera(bounds, factor):
    whole = Extent.around(bounds)
    camera = Camera.showing(whole, AREA)
    assert camera.holds(bounds)
    for _ in range(400):
        camera = camera.zoomed(factor, QPointF(30, 170), whole)
    assert all(Ticks.over(span, scale).labels for span, scale in zip(camera.bounds, camera.scale, strict=True))


def test_regions_tile_the_view_and_belong_to_their_nearest_centre():
    centres = np.random.default_rng(0).uniform(-20, 120, (150, 2))
    centres[7] = centres[3]
    lengths, area = np.array([1, 0.3]), 0
    for label, corners in enumerate(nearest_regions(centres, (0, 0, 100, 100), tuple(lengths))):
        if corners:
            x, y = np.array(corners).T
            area += abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
            assert (((centres - (x.mean(), y.mean())) * lengths) ** 2).sum(axis=1).argmin() == label
    assert area == pytest.approx(100 * 100)


@pytest.mark.parametrize(
    ("shape", "inked"),
    [
        (Segments(np.array([[1.0, 0, 1]]), np.array([[4.0, 0, 3]])), (110, 40, 140, 80)),
        (Boxes(np.array([[1.0, 0, 1]]), np.array([[4.0, 9, 3]]), shade=np.ones(1)), (110, 40, 140, 80)),
        (Ellipses(np.zeros((1, 3)), np.array([2.0])), (80, 60, 120, 140)),
        (Ellipses(np.zeros((1, 3)), np.array([[[9.0, 0, 2], [0, 50, 0], [2, 0, 1]]])), (70, 80, 130, 120)),
        (Markers(np.array([[3.0, 7, -2]])), (119, 129, 141, 151)),
    ],
)
def test_shapes_land_where_they_are_projected(shape, inked):
    """The first and third features are the axes, and a unit of the third is twice as long."""
    image = blank_image(200, 200, 1)
    image.fill(0xFFFFFFFF)
    projection = Projection(np.array([[1.0, 0, 0], [0, 0, 2]]), np.zeros(3), np.zeros(2))
    with QPainter(image) as painter:
        draw_shape(painter, LIGHT, shape, projection, Camera.showing(Extent((0, 0), (20, 20)), AREA))
    y, x = np.nonzero(rgb(image).min(axis=2) < 245)
    np.testing.assert_allclose([x.min(), y.min(), x.max(), y.max()], inked, atol=2)


@pytest.mark.parametrize("rows", [20, 20_000])
def test_a_thumbnail_is_drawn_on_a_worker(rows):
    xy = np.random.default_rng(0).uniform(size=(rows, 2))
    labels = np.where(xy[:, 0] > 0.5, 71, 0)
    with ThreadPoolExecutor(1) as pool:
        pixels = rgb(pool.submit(thumbnail, xy, labels, LIGHT, QSize(160, 120)).result())
    assert pixels.shape == (120, 160, 3)
    for label, side in ((0, -1), (71, 1)):
        _, x = np.nonzero(np.abs(pixels - LIGHT.colour(label).getRgb()[:3]).max(axis=2) < 50)
        assert np.sign(x.mean() - 80) == side
