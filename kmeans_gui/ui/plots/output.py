"""Any chart as a picture, on white. It needs no open window, and may be asked for from any thread."""

import io
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager

import shiboken6
from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from kmeans_gui.engine.picture import Chart
from kmeans_gui.progress import checkpoint
from kmeans_gui.ui.basics.symbols import blank_image
from kmeans_gui.ui.plots.base import TEXT_PIXELS, Plot
from kmeans_gui.ui.plots.chart import ChartPlot

Figure = Chart | Callable[[], Plot]

DPI = 96  # of the sizes here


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
    _on_gui_thread(lambda: _paint(figure, picture, width, height, sharpness))
    picture.setDevicePixelRatio(1)
    return picture.convertToFormat(QImage.Format.Format_RGB32)


def render(figure: Figure, width: int, height: int, kind: str = "png", sharpness: float = 2) -> bytes:
    """The bytes of a "png", "svg" or "pdf" file."""
    if kind == "png":
        return _png(image(figure, width, height, sharpness), sharpness * DPI)
    buffer, page = QBuffer(), _svg_page if kind == "svg" else _pdf_page
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    _on_gui_thread(lambda: _paint(figure, page(buffer, width, height), width, height, 1))
    return bytes(buffer.data().data())


def _png(picture: QImage, dpi: float) -> bytes:
    """By Pillow, as Qt's encoder holds up the window's thread."""
    from PIL import Image

    pixels, file = picture.convertToFormat(QImage.Format.Format_RGBX8888), io.BytesIO()
    whole = Image.frombytes("RGB", (pixels.width(), pixels.height()), bytes(pixels.constBits()), "raw", "RGBX")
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


def _paint(figure: Figure, page: QPaintDevice, width: int, height: int, sharpness: float) -> None:
    whole = QRectF(0, 0, width, height)
    with _off_screen(figure, width, height, sharpness) as plot, QPainter(page) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(whole, plot.backgroundBrush())
        plot.scene().prepareForPaint()
        plot.scene().render(painter, whole, whole)


@contextmanager
def _off_screen(figure: Figure, width: int, height: int, sharpness: float) -> Iterator[Plot]:
    plot = ChartPlot(figure) if isinstance(figure, Chart) else figure()
    try:
        font = plot.font()
        font.setPixelSize(TEXT_PIXELS)
        plot.sharpness = sharpness
        plot.setFont(font)
        plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        plot.setFixedSize(width, height)
        plot.show()
        yield plot
    finally:
        plot.hide()
        plot.plotItem.close()
        shiboken6.delete(plot)  # now, and on this thread


def _on_gui_thread(work: Callable[[], None]) -> None:
    """Qt's graphics items belong to it. A worker that waits here can still be cancelled."""
    if threading.current_thread() is threading.main_thread():
        application()
        work()
        return
    outcome: Future[None] = Future()

    def run() -> None:
        try:
            work()
            outcome.set_result(None)
        except Exception as error:
            outcome.set_exception(error)

    QTimer.singleShot(0, application(), run)
    while not wait([outcome], 0.05).done:
        checkpoint()
    outcome.result()
