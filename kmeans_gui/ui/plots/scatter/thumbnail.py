"""A small picture of a clustering, with no axes."""

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from kmeans_gui.engine.arrays import Floats, Labels
from kmeans_gui.engine.picture import Chart, Series
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.chart import ChartPlot
from kmeans_gui.ui.plots.output import image
from kmeans_gui.ui.plots.scatter.camera import Extent

_MOST_DOTS = 1500
_MOST_BOLD = 200


def thumbnail(xy: Floats, labels: Labels, theme: Theme, size: QSize, ratio: float = 1) -> QImage:
    """Safe on a worker. `xy` is rows x 2, `size` is in logical pixels, and `ratio` is the screen's."""
    rows = np.random.default_rng(0).choice(len(xy), min(len(xy), _MOST_DOTS), replace=False)
    x, y = xy[rows].T
    equal = Extent.around(((x.min(), x.max()), (y.min(), y.max())), one_unit=True).equal

    def plot() -> ChartPlot:
        made = ChartPlot(Chart("", "", [Series("dots", x, y, labels[rows].astype(np.int64))], equal=equal))
        made.theme, made.boldness = theme, 0.85 if len(rows) <= _MOST_BOLD else 0.55
        made.hide_frame()
        return made

    picture = image(plot, size.width(), size.height(), ratio)
    picture.setDevicePixelRatio(ratio)
    return picture
