"""Shows a scene: keeps the camera, the painted points and the gliding centres."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.symbols import blank_image, see_through
from kmeans_gui.ui.plots.scatter.axes import plot_area
from kmeans_gui.ui.plots.scatter.camera import Camera, Extent
from kmeans_gui.ui.plots.scatter.drawing import draw_plot
from kmeans_gui.ui.plots.scatter.points import Layer, Points
from kmeans_gui.ui.plots.scatter.scene import FEW_ROWS, Scene
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Queue

_QUEUE = Queue("scatter")
_GLIDE_MS = 400
_PATIENCE_MS = 80


class Canvas(QGraphicsView):
    """Painted directly, with no items: Qt's and pyqtgraph's lose the digits of large offsets, and are slow."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.shown: Scene | None = None
        self.message = ""  # written across the plot
        self.centres: Floats | None = None  # where they are drawn just now
        self.extent = Extent()
        self._layer: Layer | None = None
        self._on_order: Points | None = None  # being painted on a worker
        self._still: QImage | None = None  # all but the pointer's own marks
        self._glide_from: Floats | None = None
        self._glide = QVariantAnimation(self)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._glided)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._repaint)
        self.setScene(QGraphicsScene(self))
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)  # a dropped file is the window's
        self.viewport().setAcceptDrops(False)
        self.setMinimumSize(260, 220)

    @property
    def plot_font(self) -> QFont:
        """Larger on a large plot, which is likely to be on a projector."""
        font = self.font()
        growth = min(1.5, max(1.08, min(self.width(), self.height()) / 620))
        font.setPixelSize(round(self.fontInfo().pixelSize() * growth))
        return font

    @property
    def camera(self) -> Camera:
        return Camera.showing(self.extent, plot_area(self.width(), self.height(), self.plot_font))

    @property
    def points_in_view(self) -> int:
        return self._layer.count if self._layer else 0

    def look_at(self, extent: Extent) -> None:
        self.extent = extent
        self._redraw()

    def zoom(self, factor: float, about: QPointF) -> None:
        if self.shown:
            self.look_at(self.camera.zoomed(factor, about, self.shown.plane.extent).extent)

    def display(self, scene: Scene | None, message: str = "", extent: Extent | None = None, glide: float = 0) -> None:
        """`glide` is the time, in seconds, that the centres may take to reach their new places."""
        before, self.shown, self.message = self.shown, scene, message
        self.extent = extent or self.extent
        if not (before and scene and before.plane.choices == scene.plane.choices and extent is None):
            self._layer = None
        target = scene.centres if scene else None
        aim = before.centres if before else None
        same_target = aim is not None and target is not None and np.array_equal(aim, target)
        if not (same_target and self._glide.state() == QVariantAnimation.State.Running):
            self._glide.stop()
            movable = target is not None and self.centres is not None and len(target) == len(self.centres)
            if glide and movable and not same_target and self.isVisible():
                self._glide_from = self.centres
                self._glide.setDuration(min(_GLIDE_MS, round(1000 * glide)))
                self._glide.start()
            else:
                self.centres = target
        self._redraw()

    def put_centres(self, centres: Floats | None) -> None:
        """Draw them there, while one is being dragged."""
        self._glide.stop()
        self.centres = centres
        self._redraw()

    def draw_pointer(self, painter: QPainter) -> None:
        """Whatever follows the pointer, over the rest."""

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._still is None:
            self._still = self._paint_still(ratio)
        with QPainter(self.viewport()) as painter:
            painter.drawImage(0, 0, self._still)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self.plot_font)
            self.draw_pointer(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._repaint()
        self._redraw()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._redraw()
        return super().event(event)

    def _glided(self, share: float) -> None:
        if self.shown and self.shown.centres is not None and self._glide_from is not None:
            if self._glide_from.shape == self.shown.centres.shape:
                self.centres = self.shown.centres + (self._glide_from - self.shown.centres) * (1 - share)
            if not self._patience.isActive():
                self._repaint()

    def _repaint(self) -> None:
        self._patience.stop()
        self._still = None
        self.viewport().update()

    def _redraw(self) -> None:
        if self.shown and len(self.shown.labels) > FEW_ROWS:
            self._order_layer(Points.of(self.shown))
        elif self._on_order:
            self._on_order = None
            self._state.tasks.drop(_QUEUE)
        # New centres wait a moment for their new colours, rather than be drawn over the old ones.
        layer = self._layer
        if not self._on_order or (layer and (layer.camera != self.camera or layer.points.same_as(self._on_order))):
            self._repaint()
        elif not self._patience.isActive():
            self._patience.start()

    def _layer_is_current(self, points: Points) -> bool:
        layer = self._layer
        same_view = layer and layer.camera == self.camera and layer.image.devicePixelRatio() == self.devicePixelRatioF()
        return bool(layer and same_view and layer.points.same_as(points))

    def _order_layer(self, points: Points, quiet: bool = False) -> None:
        # While only the camera moves, the picture under way is let finish, or a steady pan would never get one.
        if self._on_order and self._on_order.same_as(points) and self._state.tasks.pending(_QUEUE):
            return
        if self._on_order is None and self._layer_is_current(points):
            return
        camera, ratio, self._on_order = self.camera, self.devicePixelRatioF(), points
        self._state.tasks.start(
            _QUEUE,
            lambda: points.layer(camera, ratio),
            self._layer_arrived,
            stopped=self._layer_failed if quiet else self._layer_cancelled,
            label=tr("Drawing"),
            quiet=quiet or bool(self._layer and self._layer.points.same_as(points)),
        )

    def _layer_arrived(self, layer: Layer) -> None:
        self._layer, self._on_order = layer, None
        self._repaint()
        self._redraw()

    def _layer_cancelled(self) -> None:
        """Cancel is meant for other work: the plot must still come to show what is current."""
        self._layer_failed()
        if self.shown and len(self.shown.labels) > FEW_ROWS:
            self._order_layer(Points.of(self.shown), quiet=True)

    def _layer_failed(self) -> None:
        self._layer = self._on_order = None
        self._repaint()

    def _paint_still(self, ratio: float) -> QImage:
        scene, camera, theme = self.shown, self.camera, self._state.theme
        image = blank_image(self.width(), self.height(), ratio)
        image.fill(QColor(theme.base))
        if scene and len(scene.labels) <= FEW_ROWS and not self._layer_is_current(points := Points.of(scene)):
            self._layer = points.layer(camera, ratio)
        elif scene and self._layer is None:  # the first time, the kernels take seconds to compile
            self._layer = replace(Points.of(scene).sample().layer(camera, ratio), count=len(scene.labels))
        with QPainter(image) as painter:
            painter.setFont(self.plot_font)
            if scene:
                draw_plot(painter, scene, camera, self.centres, partial(self._draw_layer, painter, camera))
            if self.message:
                self._write_message(painter, camera.rect)
        return image

    def _draw_layer(self, painter: QPainter, camera: Camera) -> None:
        if self._layer:
            self._layer.draw(painter, camera)

    def _write_message(self, painter: QPainter, area: QRectF) -> None:
        font, flags = painter.font(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        font.setPixelSize(round(font.pixelSize() * 1.25))
        painter.setFont(font)
        room = area.adjusted(area.width() / 8, 0, -area.width() / 8, 0)
        box = painter.boundingRect(room, flags, self.message).adjusted(-14, -10, 14, 10)
        painter.fillRect(box, see_through(self._state.theme.base, 0.9))
        painter.setPen(QColor(self._state.theme.muted))
        painter.drawText(room, flags, self.message)
