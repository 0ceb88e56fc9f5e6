"""Exporting the table and the plot."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from kmeans_gui.data.clustering import Clustering
from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.text import tr
from kmeans_gui.ui.plots.scatter.view import ScatterView
from kmeans_gui.ui.work.choosers import ask_to_save, ask_to_save_table, export_to
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue


class Exports:
    def __init__(self, window: QWidget, controller: Controller, scatter: ScatterView) -> None:
        self._window = window
        self._controller = controller
        self._state = controller.state
        self._scatter = scatter

    def clusters(self) -> None:
        """Finishes the run first, so that the file holds a result, and the one on show."""
        from kmeans_gui.files.writing.export import export_clustering

        state, controller = self._state, self._controller
        if controller.problem:
            state.said.emit(tr("There are no clusters to export. {cause}", cause=controller.problem))
            return
        path = ask_to_save_table(self._window, tr("Export clusters"), tr("{name} clusters", name=state.name))
        if path is None:
            return

        def write(clustering: Clustering | None) -> None:
            if clustering is None:
                state.said.emit(tr("{name} was not written, as the run did not finish.", name=path.name))
            else:
                export_to(state, path, partial(export_clustering, path, clustering, state.source))

        controller.finish(write)

    def table(self) -> None:
        from kmeans_gui.files.writing.export import write_table

        if path := ask_to_save_table(self._window, tr("Export table"), tr("{name} table", name=self._state.name)):
            table, source = self._state.table, self._state.source
            export_to(self._state, path, lambda: write_table(path, table, [], source=source))

    def plot(self) -> None:
        kinds = {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
        if path := ask_to_save(self._window, tr("Export plot"), self._state.name, kinds):
            snapshot = self._scatter.snapshot()
            draw = snapshot.svg if path.suffix.lower() == ".svg" else snapshot.image
            export_to(self._state, path, lambda: _write_picture(path, draw()))

    def copy_plot(self) -> None:
        def done(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self._state.said.emit(tr("The plot is on the clipboard."))

        self._state.tasks.start(Queue("copy plot"), self._scatter.snapshot().image, done)


def _write_picture(path: Path, picture: QImage | bytes) -> None:
    if isinstance(picture, QImage):
        buffer = QBuffer()
        picture.save(buffer, "PNG")  # type: ignore[call-overload]
        picture = bytes(buffer.data().data())
    with atomic_write(path) as out:
        out.write(picture)
