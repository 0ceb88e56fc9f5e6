"""The Clusters panel: what the clusters on show are like."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from kmeans_gui.data.description import MOST_LISTED, Agreement, Clusters, Description
from kmeans_gui.data.edits import set_known_column
from kmeans_gui.data.features import Features
from kmeans_gui.engine.arrays import NOISE, UNASSIGNED, Floats, Ints
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Grid, in_short_units
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.panels.analysis import AnalysisPanel
from kmeans_gui.ui.panels.cluster_list import ClusterList
from kmeans_gui.ui.panels.cluster_plots import height_for, profile_chart, silhouette_chart
from kmeans_gui.ui.plots.views import ChartView
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import RUN

_QUICK_CELLS = 10_000_000
_MOST_CELLS = 200_000  # in the table of centres


class _Section(QWidget):
    """A heading, its widgets, and a note that shows only when it has words."""

    def __init__(self, title: str, *widgets: QWidget) -> None:
        super().__init__()
        self._note = Note(muted=True)
        self.heading = Note(title, bold=True)
        column = QVBoxLayout(self)
        column.setSpacing(4)
        column.setContentsMargins(0, 0, 0, 4)
        for widget in (self.heading, *widgets, self._note):
            column.addWidget(widget)
        self.remark()

    def remark(self, *sentences: str) -> None:
        self._note.setText(" ".join(filter(None, sentences)))
        self._note.setVisible(any(sentences))


def _row(stretched: QWidget, before: QWidget | None = None, after: QWidget | None = None) -> QWidget:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in filter(None, (before, stretched, after)):
        layout.addWidget(widget, widget is stretched)
    return row


class ClustersPanel(AnalysisPanel[Description]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "clusters", tr("Describe the clusters"), tr("Describing the clusters…"))
        self.controls.addWidget(self.button)
        self.button.hide()
        self._names = self.state.document.cluster_names

        self.warning = Note()
        self.standardise = QPushButton(tr("Standardise"))
        self.standardise.clicked.connect(self._standardise)
        self._dominance = _row(self.warning, after=self.standardise)
        self.waiting = Note(tr("Step or run to see the clusters here."), muted=True)
        self.list = ClusterList(controller)
        self.list.chosen.connect(self._select)
        self.centres = Grid(tr("Centres"), visible_rows=8)
        self.silhouette_plot = ChartView(self.state, tr("Silhouette plot"))
        self.profile_plot = ChartView(self.state, tr("Profile plot"))
        self.known = QComboBox(minimumContentsLength=8)
        self.known.setAccessibleName(tr("Column of known labels"))
        self.known.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.known.activated.connect(self._choose_known)
        self.agreement = Note()
        self.cross_table = Grid(tr("Clusters against known labels"), visible_rows=8)
        self.shares = Grid(tr("Share of the distances"), visible_rows=8)

        self.overview = _Section("", self.list)
        self._centres = _Section(tr("Centres, in the data's units"), self.centres)
        self._silhouettes = _Section(tr("Silhouettes"), self.silhouette_plot)
        self._profiles = _Section(tr("Profiles of the centres"), self.profile_plot)
        chooser = _row(self.known, before=QLabel(tr("Column")))
        self._agreement = _Section(tr("Agreement with known labels"), chooser, self.agreement, self.cross_table)
        self._shares = _Section(tr("Each column's share of the distances"), self.shares)
        self._of_clusters = self.overview, self._centres, self._silhouettes, self._profiles, self._agreement
        for widget in (self._dominance, self.waiting, *self._of_clusters, self._shares):
            self.results.addWidget(widget)
        controller.frame_changed.connect(self.reconsider)
        self.state.document_changed.connect(
            self._renamed, Qt.ConnectionType.QueuedConnection
        )  # once the editor has closed

    def question(self) -> object:
        return self.controller.frame, self.controller.problem

    def is_quick(self, cells: int) -> bool:
        return cells <= _QUICK_CELLS

    def refresh(self) -> None:
        # The run that is on its way will ask again when it arrives.
        if self.controller.frame or not self.state.tasks.pending(RUN):
            super().refresh()

    def prepare(self) -> Callable[[Features], Description]:
        clustering = self.controller.clustering
        return lambda features: Description.of(features, clustering.result if clustering else None)

    def outcome_changed(self) -> None:
        self.button.setVisible(self.waits_for_button)

    def present(self, outcome: Description) -> None:
        self._names = self.state.document.cluster_names
        self._show_shares(outcome)
        clusters, columns = outcome.clusters, outcome.features.data.column_names
        self.waiting.setVisible(clusters is None)
        for section in self._of_clusters:
            section.setVisible(clusters is not None)
        if clusters is None:
            return
        self._show_overview(clusters)
        self._show_agreement(clusters.agreement)
        self._silhouettes.setVisible(clusters.silhouettes is not None)
        if clusters.silhouettes:
            chart = silhouette_chart(clusters.silhouettes, self.controller.cluster_name)
            self.silhouette_plot.setFixedHeight(height_for(chart))
            self.silhouette_plot.draw(chart)
            sample = tr("Sampled: from {n:,} of the rows.", n=len(clusters.silhouettes.rows))
            self._silhouettes.remark(sample if clusters.silhouettes.sampled else "")
        has_centres = bool(len(columns) and len(clusters.present))
        self._centres.setVisible(has_centres)
        self._profiles.setVisible(has_centres)
        if has_centres:
            self._show_centres(clusters, columns)
            by_size = clusters.present[np.argsort(-clusters.result.sizes[clusters.present], kind="stable")]
            chart, remarks = profile_chart(clusters.profiles, by_size, columns, self.controller.cluster_name)
            self.profile_plot.setFixedHeight(height_for(chart))
            self.profile_plot.draw(chart)
            self._profiles.remark(*remarks)

    def _show_overview(self, clusters: Clusters) -> None:
        result, found, labels = clusters.result, clusters.silhouettes, clusters.present[:MOST_LISTED].tolist()
        name = tr("SSE") if result.data.scaling.kind == "none" else tr("Scaled SSE")
        heading, unit = in_short_units(name, clusters.sse.max(initial=0))
        figures: list[list[object]] = [
            [result.sizes[label], clusters.sse[label] / unit, round(found.by_cluster[label], 4) if found else math.nan]
            for label in labels
        ]
        if clusters.noise:
            labels, figures = [NOISE, *labels], [[clusters.noise, math.nan, math.nan], *figures]
        self.list.show_clusters(labels, [tr("Size"), heading, tr("Silhouette")], figures)
        facts = {"n": len(clusters.present), "mean": found.mean if found else math.nan}
        if found is None:
            title = tr("{n:,} {n:cluster|clusters}; no silhouette is available", **facts)
        elif found.sampled:
            title = tr("{n:,} clusters, silhouette {mean:z.4f} (sampled)", **facts)
        else:
            title = tr("{n:,} clusters, silhouette {mean:z.4f}", **facts)
        self.overview.heading.setText(title)
        self.overview.remark(
            tr("Click a cluster to select its rows; double-click to name it."),
            _cut_short(MOST_LISTED, len(clusters.present)),
            tr("{n:,} {n:row is|rows are} not assigned yet.", n=clusters.unassigned) if clusters.unassigned else "",
        )

    def _show_centres(self, clusters: Clusters, columns: tuple[str, ...]) -> None:
        labels = clusters.present[: min(MOST_LISTED, _MOST_CELLS // len(columns))]
        names = [self.controller.cluster_name(label) for label in labels.tolist()]
        centres = clusters.result.centres[labels]
        if len(columns) > max(3, len(labels)):  # the longer way runs down
            self.centres.fill([tr("Column"), *names], _named_rows(columns, centres.T))
        else:
            self.centres.fill([tr("Cluster"), *columns], _named_rows(names, centres))
        means = tr("This method has no centres of its own, so these are the clusters' means.")
        self._centres.remark(
            means if clusters.result.step.centres is None else "", _cut_short(len(labels), len(clusters.present))
        )

    def _show_agreement(self, agreement: Agreement | None) -> None:
        table = self.state.table
        self.known.clear()
        self.known.addItems([tr("None"), *table.names])
        self.known.setCurrentIndex(0 if table.known_column is None else table.known_column + 1)
        self.cross_table.setVisible(agreement is not None)
        if agreement is None:
            unchosen, empty = tr("If a column holds the true groups, choose it."), tr("That column is empty.")
            self.agreement.setText(unchosen if table.known_column is None else empty)
            self._agreement.remark()
            return
        self.agreement.setText(
            tr("Adjusted Rand index {index:z.4f}, where 1 is a perfect match and 0 is chance.", index=agreement.index)
        )
        counts, name = agreement.counts, self.controller.cluster_name
        names = [tr("Not assigned") if label == UNASSIGNED else name(label) for label in agreement.labels]
        commonest = {(row, at + 1) for row, at in enumerate(counts.argmax(axis=1).tolist()) if counts[row, at]}
        self.cross_table.fill([tr("Cluster"), *agreement.classes], _named_rows(names, counts), commonest)
        self._agreement.remark(
            tr("{n:,} {n:row has|rows have} no label, and so no part.", n=agreement.unknown)
            if agreement.unknown
            else "",
            "" if agreement.whole else tr("The table is cut short; the index is of all clusters and labels."),
        )

    def _show_shares(self, description: Description) -> None:
        data, dominant = description.features.data, description.dominant
        order = np.argsort(-description.shares, kind="stable").tolist()
        rows = [[data.column_names[column], round(100 * description.shares[column], 2)] for column in order]
        self.shares.fill([tr("Column"), tr("Share (%)")], rows)
        self._shares.setVisible(len(order) > 1)
        self._dominance.setVisible(dominant is not None)
        if dominant is not None:
            column = self.fontMetrics().elidedText(data.column_names[dominant], Qt.TextElideMode.ElideRight, 160)
            self.warning.setText(
                tr(
                    "{column} makes up {share:.1%} of the distances, so the other columns count for little.",
                    column=column,
                    share=description.shares[dominant],
                )
            )

    def _renamed(self) -> None:
        if self._names is not self.state.document.cluster_names and self.outcome:
            self.redraw()

    def _select(self, label: int) -> None:
        if self.outcome and self.controller.frame:
            self.state.select(self.controller.frame.labels == label)

    def _standardise(self) -> None:
        self.controller.configure(self.controller.setup.prepared(scale="standard"))

    def _choose_known(self, index: int) -> None:
        column = index - 1 if index else None
        if column != self.state.table.known_column:
            self.state.edit(tr("Choose the known labels"), set_known_column(self.state.table, column))


def _named_rows(names: Sequence[str], values: Floats | Ints) -> list[list[object]]:
    return [[name, *row] for name, row in zip(names, values.tolist(), strict=True)]


def _cut_short(shown: int, total: int) -> str:
    return tr("The first {n:,} of {all:,} clusters are shown.", n=shown, all=total) if shown < total else ""
