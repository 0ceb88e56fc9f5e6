"""Saving and printing the report of the clusters."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from kmeans_gui.data.clustering import Clustering
from kmeans_gui.data.table import Table
from kmeans_gui.files.options import NO_COLUMN
from kmeans_gui.files.project import SUFFIX
from kmeans_gui.text import tr
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.workspace import Workspace

if TYPE_CHECKING:
    from kmeans_gui.reports.blocks import Report
    from kmeans_gui.reports.study.report import Origin


class ClusterReports(QObject):
    def __init__(self, window: QWidget, controller: Controller, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._controller, self._workspace = window, controller, workspace
        self._state = controller.state
        self._state.report_wanted.connect(self.save)

    def save(self) -> None:
        from kmeans_gui.ui.documents.actions import save_report

        stem = tr("{name} report", name=self._state.name)
        self._when_finished(lambda build: save_report(self._window, self._state, stem, build, ".docx"))

    def print(self) -> None:
        from kmeans_gui.ui.documents.actions import print_report

        self._when_finished(partial(print_report, self._window, self._state))

    def _when_finished(self, then: Callable[[Callable[[], "Report"]], None]) -> None:
        from kmeans_gui.reports.study.report import study_report

        controller = self._controller

        def finished(clustering: Clustering | None) -> None:
            if clustering is None:
                self._state.said.emit(tr("There is no report, as the run did not finish."))
            else:
                then(partial(study_report, clustering, controller.setup, self._state.name, self._origin()))

        if controller.frame and controller.frame.at_end:
            finished(controller.clustering)
        else:
            controller.finish(finished)

    def _origin(self) -> "Origin":
        from kmeans_gui.reports.study.report import Origin

        state, workspace = self._state, self._workspace
        table, saved = state.table, workspace.saved_table
        if workspace.project_path:
            return Origin(workspace.project_path.name, exists=not workspace.unsaved)
        if not (state.source and workspace.read_options and saved and _same_cells(table, saved)):
            return Origin(state.name + SUFFIX, exists=False)
        options = replace(workspace.read_options, columns=None)
        if table.name_column != saved.name_column:
            options = replace(options, name_column=_name(table, table.name_column))
        if table.known_column != saved.known_column:
            options = replace(options, known_column=_name(table, table.known_column))
        return Origin(state.source.name, tuple(options.as_words()))


def _same_cells(table: Table, other: Table) -> bool:
    """Whichever columns are in use."""
    return table.names == other.names and all(
        a.cells is b.cells and a.numbers is b.numbers for a, b in zip(table.columns, other.columns, strict=True)
    )


def _name(table: Table, column: int | None) -> str:
    return NO_COLUMN if column is None else table.names[column]
