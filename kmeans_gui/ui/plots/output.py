"""Any chart as a picture, on white. It needs no open window, and may be asked for from any thread."""

import io
import re
import sys
import threading
from base64 import b64encode
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import TypeVar

import shiboken6
from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from kmeans_gui.engine.picture import Chart
from kmeans_gui.progress import checkpoint
from kmeans_gui.ui.basics.symbols import blank_image
from kmeans_gui.ui.plots.base import TEXT_PIXELS, Plot
from kmeans_gui.ui.plots.chart import ChartPlot
from kmeans_gui.ui.plots.faults import raised_afterwards

T = TypeVar("T")
Figure = Chart | Callable[[], Plot]

DPI = 96  # of the sizes here

_EMBEDDED = re.compile(rb'(?<=href="data:image/png;base64,)[^"]*')


def application() -> QApplication:
    """The one that runs, or a new one that needs no display."""
    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    # Elsewhere the usual platform works without a screen, and the offscreen one would find no fonts.
    return QApplication(["kmeans-gui", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])


def image(figure: Figure, width: int, height: int, sharpness: float = 2) -> QImage:
    """It has `sharpness` pixels to each of `width` and `height`."""
    picture = blank_image(width, height, sharpness)
    _draw(figure, lambda: picture, QSize(width, height), sharpness)
    picture.setDevicePixelRatio(1)
    return picture.convertToFormat(QImage.Format.Format_RGB32)


def render(figure: Figure, width: int, height: int, kind: str = "png", sharpness: float = 2) -> bytes:
    """The bytes of a "png", "svg" or "pdf" file."""
    if kind == "png":
        return _png(image(figure, width, height, sharpness), sharpness * DPI)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if kind == "pdf":
        _draw(figure, partial(_pdf_page, buffer, width, height), QSize(width, height), 1)
        return bytes(buffer.data().data())
    encoded: list[bytes] = []

    def stand_in(large: QImage) -> QImage:
        """One pixel for Qt to encode, which is exchanged below."""
        encoded.append(b64encode(_png(large, DPI)))
        return blank_image(1, 1, 1)

    _draw(figure, partial(_svg_page, buffer, width, height), QSize(width, height), 1, stand_in)
    svg = bytes(buffer.data().data())
    return _EMBEDDED.sub(encoded[0], svg, count=1) if encoded else svg


def _png(picture: QImage, dpi: float) -> bytes:
    """By Pillow, as Qt's encoder holds up the window's thread."""
    from PIL import Image

    pixels, file = picture.convertToFormat(QImage.Format.Format_RGBA8888), io.BytesIO()
    modes = ("RGBA", "RGBA") if picture.hasAlphaChannel() else ("RGB", "RGBX")
    whole = Image.frombytes(modes[0], (pixels.width(), pixels.height()), bytes(pixels.constBits()), "raw", modes[1])
    whole.save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()


def _svg_page(buffer: QBuffer, width: int, height: int) -> QPaintDevice:
    from PySide6.QtSvg import QSvgGenerator

    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the version that can clip
    generator.setOutputDevice(buffer)
    generator.setSize(QSize(width, height))
    generator.setViewBox(QRectF(0, 0, width, height))
    generator.setResolution(DPI)
    return generator


def _pdf_page(buffer: QBuffer, width: int, height: int) -> QPaintDevice:
    writer = QPdfWriter(buffer)
    writer.setResolution(DPI)
    size = QSizeF(width / DPI, height / DPI)
    writer.setPageSize(QPageSize(size, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    return writer


def _draw(
    figure: Figure,
    page: Callable[[], QPaintDevice],
    size: QSize,
    sharpness: float,
    embed: Callable[[QImage], QImage] = lambda whole: whole,
) -> None:
    """In two short turns of the window's thread, with the slow part between them on the caller's."""
    easel = _Easel()
    try:
        part = _on_gui_thread(lambda: easel.set_up(figure, size, sharpness).slow_part(embed))()
        _on_gui_thread(lambda: easel.paint(part, page()))
    finally:
        _post(easel.clear)


class _Easel:
    """Holds a plot off screen, so that no other thread has to."""

    _plot: Plot | None = None

    def set_up(self, figure: Figure, size: QSize, sharpness: float) -> Plot:
        self._plot = plot = ChartPlot(figure) if isinstance(figure, Chart) else figure()
        font = plot.font()
        font.setPixelSize(TEXT_PIXELS)
        plot.sharpness = sharpness
        plot.setFont(font)
        plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        plot.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        plot.setUpdatesEnabled(False)
        plot.setFixedSize(size)
        plot.show()
        plot.redraw()
        return plot

    def paint(self, slow_part: object, page: QPaintDevice) -> None:
        plot = self._plot
        assert plot is not None
        plot.add_slow_part(slow_part)
        for item in plot.scene().items():
            item.boundingRect()  # if one of pyqtgraph's fails, then here and not inside Qt
        whole = QRectF(plot.rect())
        with QPainter(page) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(whole, plot.backgroundBrush())
            plot.scene().prepareForPaint()
            plot.scene().render(painter, whole, whole)

    def clear(self) -> None:
        plot, self._plot = self._plot, None
        if plot is not None:
            plot.hide()
            plot.plotItem.close()
            shiboken6.delete(plot)  # now, and on this thread


def _post(work: Callable[[], None]) -> None:
    """To the GUI thread, to which Qt's graphics items belong."""
    context = application()
    if threading.current_thread() is threading.main_thread():
        work()
    else:
        QTimer.singleShot(0, context, work)


def _on_gui_thread(work: Callable[[], T]) -> T:
    """A worker that waits here can still be cancelled."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            with raised_afterwards():
                result = work()
            outcome.set_result(result)
        except Exception as error:
            outcome.set_exception(error)

    _post(run)
    while not wait([outcome], 0.05).done:
        checkpoint()
    return outcome.result()
