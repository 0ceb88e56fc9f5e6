"""The scatter on a screen: it pans and zooms, its centres glide, and a crowd is painted on a worker."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.symbols import see_through
from kmeans_gui.ui.plots.scatter.camera import FINEST, Extent
from kmeans_gui.ui.plots.scatter.figure import ScatterPlot
from kmeans_gui.ui.plots.scatter.plane import LINE
from kmeans_gui.ui.plots.scatter.points import Layer, Points
from kmeans_gui.ui.plots.scatter.scene import FEW_ROWS, Scene
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Queue

_GLIDE_MS = 400
_PATIENCE_MS = 80
_DEEPEST_ZOOM = 1e7


class Canvas(ScatterPlot):
    """Its items are made just before they are painted, so that a burst of changes makes them once."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.message = ""  # written across the plot
        self.wandered = False  # the user has looked elsewhere since `look_at`
        self.queue = Queue("scatter", subject=id(self))
        self._outdated = True
        self._on_order: Points | None = None  # being painted on a worker
        self._glide_from: Floats | None = None
        self._glide = QVariantAnimation(self)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._glided)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._repaint)
        self.setMinimumSize(260, 220)
        self.box.sigRangeChanged.connect(self._range_changed)

    @property
    def points_in_view(self) -> int:
        return self.layer.count if self.layer else 0

    def display(self, scene: Scene | None, message: str = "", extent: Extent | None = None, glide: float = 0) -> None:
        """`glide` is the time, in seconds, that the centres may take to reach their new places."""
        before, self.shown, self.message, self.theme = self.shown, scene, message, self._state.theme
        if not (before and scene and before.plane.choices == scene.plane.choices and extent is None):
            self.layer = None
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
        if extent:
            self.look_at(extent)
        self.redraw()

    def put_centres(self, centres: Floats | None) -> None:
        """Draw them there, while one is being dragged."""
        self._glide.stop()
        self.centres = centres
        self._repaint()

    def look_at(self, extent: Extent) -> None:
        self.wandered = False
        super().look_at(extent)

    def pan(self, by: QPointF) -> None:
        """In pixels."""
        self.wandered = True
        across, up = np.ptp(self.box.viewRange(), axis=1) / (self.area.width(), self.area.height())
        self.box.translateBy(x=-by.x() * across, y=by.y() * up * self._has_height)

    def zoom(self, factor: float, about: QPointF) -> None:
        if self.shown is None:
            return
        camera, whole = self.camera, self.shown.plane.extent(scaled=True)
        for (low, high), full, middle in zip(camera.bounds, whole.span, camera.middle, strict=True):
            span = (high - low) / factor
            if span < max(full / _DEEPEST_ZOOM, abs(middle) * FINEST) if factor > 1 else span > full * _DEEPEST_ZOOM:
                return
        self.wandered = True
        self.box.scaleBy((1 / factor, 1 / factor if self._has_height else 1), self.placed(camera.value(about)).tolist())

    def redraw(self) -> None:
        if self.isVisible():
            self.set_frame()
            self._order_points()

    def draw_pointer(self, painter: QPainter) -> None:
        """Whatever follows the pointer, over the rest."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._outdated:
            self._outdated = False
            scene = self.shown
            if scene and len(scene.labels) <= FEW_ROWS and not self._layer_is_current(points := Points.of(scene)):
                self.layer = points.layer(self.camera, self.ratio)
            elif scene and self.layer is None and not self._patience.isActive():  # as while the kernels compile
                self.layer = replace(Points.of(scene).sample().layer(self.camera, self.ratio), count=len(scene.labels))
            self.set_items()
        super().paintEvent(event)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        painter.setFont(self.plot_font)
        self.draw_pointer(painter)
        if self.message:
            font, flags = self.plot_font, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            font.setPixelSize(round(font.pixelSize() * 1.3))
            painter.setFont(font)
            room = self.area.adjusted(self.area.width() / 8, 0, -self.area.width() / 8, 0)
            box = painter.boundingRect(room, flags, self.message).adjusted(-14, -10, 14, 10)
            painter.fillRect(box, see_through(self.theme.base, 0.9))
            painter.setPen(QColor(self.theme.muted))
            painter.drawText(room, flags, self.message)

    @property
    def _has_height(self) -> bool:
        return not (self.shown and self.shown.plane.y.choice == LINE)

    def _range_changed(self) -> None:
        if not self.arranging:
            self.redraw()

    def _glided(self, share: float) -> None:
        if self.shown and self.shown.centres is not None and self._glide_from is not None:
            if self._glide_from.shape == self.shown.centres.shape:
                self.centres = self.shown.centres + (self._glide_from - self.shown.centres) * (1 - share)
            if not self._patience.isActive():
                self._repaint()

    def _repaint(self) -> None:
        self._patience.stop()
        self._outdated = True
        self.viewport().update()

    def _order_points(self) -> None:
        if self.shown and len(self.shown.labels) > FEW_ROWS:
            self._order_layer(Points.of(self.shown))
        elif self._on_order:
            self._on_order = None
            self._state.tasks.drop(self.queue)
        # New centres wait a moment for their new colours, rather than be drawn over the old ones.
        layer = self.layer
        if not self._on_order or (layer and (layer.camera != self.camera or layer.points.same_as(self._on_order))):
            self._repaint()
        elif not self._patience.isActive():
            self._patience.start()

    def _layer_is_current(self, points: Points) -> bool:
        layer = self.layer
        return bool(layer and (layer.camera, layer.ratio) == (self.camera, self.ratio) and layer.points.same_as(points))

    def _order_layer(self, points: Points, quiet: bool = False) -> None:
        # While only the view moves, the picture under way is let finish, or a steady pan would never get one.
        if self._on_order and self._on_order.same_as(points) and self._state.tasks.pending(self.queue):
            return
        if self._on_order is None and self._layer_is_current(points):
            return
        camera, ratio, self._on_order = self.camera, self.ratio, points
        self._state.tasks.start(
            self.queue,
            lambda: points.layer(camera, ratio),
            self._layer_arrived,
            stopped=self._layer_failed if quiet else self._layer_cancelled,
            label=tr("Drawing"),
            quiet=quiet or bool(self.layer and self.layer.points.same_as(points)),
        )

    def _layer_arrived(self, layer: Layer) -> None:
        self.layer, self._on_order = layer, None
        self._repaint()
        self._order_points()

    def _layer_cancelled(self) -> None:
        """Cancel is meant for other work: the plot must still come to show what is current."""
        self._layer_failed()
        if self.shown and len(self.shown.labels) > FEW_ROWS:
            self._order_layer(Points.of(self.shown), quiet=True)

    def _layer_failed(self) -> None:
        self.layer = self._on_order = None
        self._repaint()
