"""The plot as a picture for a slide or a report."""

from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from kmeans_gui.ui.basics.symbols import blank_image
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.drawing import draw_plot
from kmeans_gui.ui.plots.scatter.points import Points
from kmeans_gui.ui.plots.scatter.scene import Scene

_SHARPNESS = 2  # pixels of the picture to one of the screen
_MOST_SHAPES = 5000  # more points than this go into an SVG file as one image


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The plot at one moment. It needs no widget, so a worker can draw it."""

    scene: Scene | None
    camera: Camera
    size: QSize
    font: QFont
    ground: str

    def image(self) -> QImage:
        image = blank_image(self.size.width(), self.size.height(), _SHARPNESS)
        image.fill(QColor(self.ground))
        with QPainter(image) as painter:
            self._draw(painter, most_shapes=0)
        image.setDevicePixelRatio(1)
        return image.convertToFormat(QImage.Format.Format_RGB32)

    def svg(self) -> bytes:
        from PySide6.QtSvg import QSvgGenerator

        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the version that can clip
        whole = QRect(0, 0, self.size.width(), self.size.height())
        generator.setOutputDevice(buffer)
        generator.setSize(self.size)
        generator.setViewBox(whole)
        generator.setResolution(96)
        with QPainter(generator) as painter:
            painter.fillRect(whole, QColor(self.ground))
            self._draw(painter, _MOST_SHAPES)
        return bytes(buffer.data().data())

    def _draw(self, painter: QPainter, most_shapes: int) -> None:
        if self.scene is None:
            return
        points, camera = Points.of(self.scene), self.camera

        def draw_points() -> None:
            if len(rows := points.in_view(camera)) <= most_shapes:
                points.draw_as_shapes(painter, camera, rows)
            else:
                painter.drawImage(camera.rect, points.layer(camera, _SHARPNESS).image)

        painter.setFont(self.font)
        draw_plot(painter, self.scene, camera, self.scene.centres, draw_points)
