"""Exporting the table and the plot."""

from functools import partial

from PySide6.QtWidgets import QWidget

from kmeans_gui.data.clustering import Clustering
from kmeans_gui.text import tr
from kmeans_gui.ui.plots.saving import copy_picture, save_picture
from kmeans_gui.ui.plots.scatter.view import ScatterView
from kmeans_gui.ui.work.choosers import ask_to_save_table, export_to
from kmeans_gui.ui.work.controller import Controller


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
        save_picture(self._scatter, self._state)

    def copy_plot(self) -> None:
        copy_picture(self._scatter, self._state)
