import numpy as np
import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.document import Document
from kmeans_gui.data.table import Column, Table
from kmeans_gui.ui.plots.output import image
from tests.ui.support import settle

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def table_of(points):
    columns = np.asarray(points, float).T
    return Table.of([Column.of_numbers(f"c{n}", pl.Series(cells).cast(pl.String)) for n, cells in enumerate(columns)])


def load(qtbot, controller, table, position=0, scale="none", **setup):
    controller.state.load(Document(table))
    controller.start(Setup(**setup).prepared(scale=scale), position)
    settle(qtbot, controller)


def points(controller):
    return np.column_stack([column.values() for column in controller.state.table.columns if column.numeric])


def pixel(view, x, y):
    return view.plot.camera.pixel(x, y).toPoint()


def click(qtbot, view, x, y, modifier=PLAIN):
    qtbot.mouseClick(view.plot.viewport(), LEFT, modifier, pixel(view, x, y))


def drag(qtbot, view, start, end, button=LEFT):
    """Between two places given in the data's units."""
    start, end, port = pixel(view, *start), pixel(view, *end), view.plot.viewport()
    qtbot.mousePress(port, button, pos=start)
    for step in range(1, 6):
        qtbot.mouseMove(port, start + (end - start) * step / 5)
    qtbot.mouseRelease(port, button, pos=end)


def colour_at(view, x, y):
    return view.plot.grab().toImage().pixelColor(pixel(view, x, y))


def picture(view):
    return image(view.figure(), 600, 560)


def rgb(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., :3].astype(int)


def near(colour, other, within=12):
    return np.abs(np.subtract(colour.getRgb(), other.getRgb())).max() <= within
