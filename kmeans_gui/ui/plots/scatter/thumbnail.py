"""A small picture of a clustering, with no axes."""

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from kmeans_gui.engine.arrays import Floats, Labels
from kmeans_gui.ui.basics.symbols import blank_image
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.scatter.camera import Camera, Extent
from kmeans_gui.ui.plots.scatter.plane import Axis
from kmeans_gui.ui.plots.scatter.points import Points


def thumbnail(xy: Floats, labels: Labels, theme: Theme, size: QSize, ratio: float = 1) -> QImage:
    """Safe on a worker. `xy` is rows x 2, `size` is in logical pixels, and `ratio` is the screen's."""
    x, y = (Axis.of(axis, "", xy[:, axis]) for axis in (0, 1))
    extent = Extent.around((x.range, y.range)) if x.range and y.range else Extent()
    camera = Camera.showing(extent, QRectF(0, 0, size.width(), size.height()))
    points = Points(x.values, y.values, np.require(labels, np.int32, ["C", "W"]), theme)
    image = blank_image(size.width(), size.height(), ratio)
    image.fill(QColor(theme.base))
    with QPainter(image) as painter:
        points.layer(camera, ratio).draw(painter, camera)
    return image
