"""The shipped icons, in the theme's colour."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from kmeans_gui.paths import RESOURCES

ICON_SIZE = 20


@cache
def icon(name: str, colour: str = "", sizes: tuple[int, ...] = (ICON_SIZE, 2 * ICON_SIZE, 3 * ICON_SIZE)) -> QIcon:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    renderer = QSvgRenderer(drawing)
    made = QIcon()
    for size in sizes:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        made.addPixmap(pixmap)
        faded = QPixmap(size, size)
        faded.fill(Qt.GlobalColor.transparent)
        with QPainter(faded) as painter:
            painter.setOpacity(0.3)
            painter.drawPixmap(0, 0, pixmap)
        made.addPixmap(faded, QIcon.Mode.Disabled)
    return made


def app_icon() -> QIcon:
    return icon("kmeans-gui", sizes=(32, 128))
