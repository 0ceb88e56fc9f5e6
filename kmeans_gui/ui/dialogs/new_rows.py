"""Another file's rows, each with the cluster that it falls in."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from kmeans_gui.data.assigning import assigned
from kmeans_gui.data.clustering import Clustering
from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.engine.kernels.tallies import cluster_sizes
from kmeans_gui.files.project import read_any_table
from kmeans_gui.files.writing.export import export_clustering
from kmeans_gui.files.writing.places import refuse_source
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.work.choosers import ask_to_open, ask_to_save_table, export_to
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Queue

_MOST_ROWS, _MOST_COLUMNS, _MOST_COUNTED = 500, 6, 12


def assign_new_rows(window: QWidget, controller: Controller) -> None:
    """Finishes the run first, so that there are clusters to assign to."""
    state = controller.state
    path = ask_to_open(window, tr("Assign new rows"), f"{tr('All files')} (*)")
    if path is None:
        return

    def assign(clustering: Clustering | None) -> None:
        if clustering:
            state.tasks.start(
                Queue("new rows"),
                lambda: assigned(clustering, read_any_table(path)),
                lambda new: NewRowsDialog(state, clustering, new, path, window).show(),
                label=tr("Assign new rows"),
            )

    controller.finish(assign)


class NewRowsDialog(QDialog):
    """It keeps to the clusters of the moment when it was made."""

    def __init__(self, state: State, clustering: Clustering, new: Clustering, path: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self._state, self._clustering, self._new, self._path = state, clustering, new, path
        self._source = state.source
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("New rows from {name}", name=path.name))
        self.summary = Note(" ".join(map(str, self._sentences())))
        self.grid = Grid(tr("New rows"), visible_rows=14)
        self._fill()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.ActionRole).clicked.connect(self._export)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(self.summary)
        layout.addWidget(self.grid)
        layout.addStretch()
        layout.addWidget(buttons)
        self.resize(self.fontMetrics().horizontalAdvance("0" * 96), self.sizeHint().height())

    def _name(self, label: int) -> str:
        return tr("Noise") if label == NOISE else "" if label < 0 else self._new.names.get(label) or str(label + 1)

    def _sentences(self) -> list[Text]:
        features, labels = self._new.features, self._new.result.labels
        sizes = dict(enumerate(cluster_sizes(labels, self._clustering.result.k).tolist()))
        counts = [Text("{n:,} to cluster {name}", n=n, name=self._name(label)) for label, n in sizes.items() if n]
        counts = counts if len(counts) <= _MOST_COUNTED else [*counts[:_MOST_COUNTED], Text("and so on")]
        if noise := len(labels) - sum(sizes.values()):
            counts.append(Text("{n:,} to noise", n=noise))
        sentences = [Text("{n:,} new {n:row was|rows were} assigned: {counts}.", n=len(labels), counts=counts)]
        if features.left_out:
            row = features.first_left_out()
            about = {"n": features.left_out, "row": row + 1, "reason": features.why_left_out(row)}
            sentences.append(Text("{n:,} {n:is|are} left out (in row {row}, {reason}).", **about))
        if len(features.table) > _MOST_ROWS:
            sentences.append(Text("The first {n} are shown; the export has all.", n=_MOST_ROWS))
        return sentences

    def _fill(self) -> None:
        features = self._new.features
        table, labels = features.table, features.labels_by_row(self._new.result.labels)[:_MOST_ROWS].tolist()
        columns = [table.columns[index] for index in features.columns[:_MOST_COLUMNS]]
        rows = [
            [table.row_name(row), self._name(label), *(float(column.values()[row]) for column in columns)]
            for row, label in enumerate(labels)
        ]
        header = [tr("Row"), tr("Cluster"), *(column.name for column in columns)]
        self.grid.fill(header, rows, {(row, 1) for row in range(len(rows))})

    def _export(self) -> None:
        if path := ask_to_save_table(self, tr("Export clusters"), tr("{name} clusters", name=self._path.stem)):
            export_to(self._state, path, partial(_write, path, self._path, self._clustering, self._source, self._new))


def _write(path: Path, new_source: Path, clustering: Clustering, source: Path | None, new: Clustering) -> None:
    refuse_source(path, new_source)
    export_clustering(path, clustering, source, new)
