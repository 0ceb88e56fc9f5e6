"""Copying and saving a plot, at the size that the user has chosen."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QMenu, QWidget

from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.number_fields import DoubleSpinBox
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.output import DPI, image, render
from kmeans_gui.ui.work.choosers import ask_to_save, export_to
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Queue

_SIZE = "picture size"
_SMALLEST_AS_SHOWN = QSize(600, 380)
_PIXELS_TO_A_CM = DPI / 2.54
_CM_RANGE = 6, 40
_SIZES = {
    QSize(): Text("As on the screen"),
    QSize(960, 540): Text("Slide (16:9)"),
    QSize(605, 416): Text("Page width (16 × 11 cm)"),
    QSize(340, 302): Text("Column width (9 × 8 cm)"),
}
_PRINT_SHARPNESS = 300 / DPI


class Pictured(Protocol):
    def figure(self) -> Callable[[], Plot]: ...

    def size(self) -> QSize: ...

    def window(self) -> QWidget: ...


def add_picture_entries(menu: QMenu, plot: Pictured, state: State) -> None:
    menu.addAction(tr("Copy as a picture"), partial(copy_picture, plot, state))
    menu.addAction(tr("Save as a picture…"), partial(save_picture, plot, state))
    add_sizes(menu.addMenu(tr("Size of pictures")), plot.window())


def add_sizes(menu: QMenu, parent: QWidget) -> None:
    chosen = _chosen_size()
    choices = [
        (str(name), partial(preferences().setValue, _SIZE, size), size == chosen) for size, name in _SIZES.items()
    ]
    for label, act, checked in [*choices, (tr("Other size…"), partial(_ask_for_size, parent), chosen not in _SIZES)]:
        action = menu.addAction(label, act)
        action.setCheckable(True)
        action.setChecked(checked)


def copy_picture(plot: Pictured, state: State) -> None:
    def done(picture: QImage) -> None:
        QGuiApplication.clipboard().setImage(picture)
        state.said.emit(tr("The plot is on the clipboard."))

    state.tasks.start(Queue("copy plot"), partial(image, plot.figure(), *_size_for(plot), _PRINT_SHARPNESS), done)


def save_picture(plot: Pictured, state: State) -> None:
    kinds = {".png": tr("PNG picture"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF drawing")}
    if (path := ask_to_save(plot.window(), tr("Export plot"), state.name, kinds)) is None:
        return
    figure, size = plot.figure(), _size_for(plot)

    def write() -> None:
        picture = render(figure, *size, path.suffix.lower()[1:], _PRINT_SHARPNESS)
        with atomic_write(path) as out:
            out.write(picture)

    export_to(state, path, write)


def _chosen_size() -> QSize:
    size = preferences().value(_SIZE)
    return size if isinstance(size, QSize) else QSize()


def _size_for(plot: Pictured) -> tuple[int, int]:
    size = _chosen_size() if _chosen_size().isValid() else plot.size().expandedTo(_SMALLEST_AS_SHOWN)
    return size.width(), size.height()


def _ask_for_size(parent: QWidget) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Size of pictures"))
    form, size = QFormLayout(dialog), _chosen_size() if _chosen_size().isValid() else _SMALLEST_AS_SHOWN
    boxes = DoubleSpinBox(), DoubleSpinBox()
    for box, name, pixels in zip(
        boxes, (tr("Width, cm"), tr("Height, cm")), (size.width(), size.height()), strict=True
    ):
        box.setDecimals(1)
        box.setRange(*_CM_RANGE)
        box.setValue(pixels / _PIXELS_TO_A_CM)
        form.addRow(name, box)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    form.addRow(buttons)
    if dialog.exec():
        preferences().setValue(_SIZE, QSize(*(round(box.value() * _PIXELS_TO_A_CM) for box in boxes)))
    dialog.deleteLater()
