"""The Clusters panel: what the clusters on show are like, and whether they are real."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from html import escape

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from kmeans_gui.data.cluster_names import renamed
from kmeans_gui.data.edits import set_known_column
from kmeans_gui.data.features import Features
from kmeans_gui.data.study import tables
from kmeans_gui.data.study.exhibit import fixed
from kmeans_gui.data.study.study import MOST_COMPARED, Study
from kmeans_gui.engine.arrays import NOISE, Floats
from kmeans_gui.engine.projection import column_shares, dominant_column
from kmeans_gui.text import prose, tr
from kmeans_gui.ui.basics.grid import in_short_units
from kmeans_gui.ui.basics.widgets import Note, settle_layouts
from kmeans_gui.ui.panels.analysis import AnalysisPanel
from kmeans_gui.ui.panels.cluster_list import ClusterList
from kmeans_gui.ui.panels.exhibits import Exhibits
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import RUN

_QUICK_CELLS = 10_000_000
_MOST_SENTENCES = 12
_NESTED_LAYOUTS = 6


@dataclass(frozen=True, eq=False)
class Findings:
    features: Features
    shares: Floats  # of the distances, for each column
    study: Study | None  # None until points have been assigned


def _row(*widgets: QWidget, stretched: int = 0) -> QWidget:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    for place, widget in enumerate(widgets):
        layout.addWidget(widget, place == stretched)
    return row


class ClustersPanel(AnalysisPanel[Findings]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "clusters", tr("Describe the clusters"), tr("Describing the clusters…"))
        self.controls.addWidget(self.button)
        self.button.hide()
        self._names = self.state.document.cluster_names

        self.warning = Note()
        self.standardise = QPushButton(tr("Standardise"))
        self.standardise.clicked.connect(self._standardise)
        self._dominance = _row(self.warning, self.standardise)
        self.waiting = Note(tr("Step or run to see the clusters here."), muted=True)

        self.headline, self.remark = Note(), Note(muted=True)
        self.report = QPushButton(tr("Report…"))
        self.report.setToolTip(tr("The methods, tables and figures, as a Word or PDF document."))
        self.report.clicked.connect(self.state.report_wanted)
        self.list = ClusterList(controller)
        self.list.chosen.connect(self._select)
        self.sentences = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.adopt = QPushButton(tr("Use as names"))
        self.adopt.clicked.connect(self._adopt_names)
        self.exhibits = Exhibits(self.state)
        self.exhibits.chosen.connect(self._show_part)
        self.known = QComboBox(minimumContentsLength=8)
        self.known.setAccessibleName(tr("Column of known labels"))
        self.known.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.known.activated.connect(self._choose_known)
        self.agreement = Note(muted=True)

        self._of_clusters = QWidget()
        column = QVBoxLayout(self._of_clusters)
        column.setContentsMargins(0, 0, 0, 0)
        top, hints = _row(self.headline, self.report), _row(self.remark, self.adopt)
        self._of_known = _row(QLabel(tr("Known labels")), self.known, stretched=1), self.agreement
        for widget in (top, self.list, self.sentences, hints, self.exhibits, *self._of_known):
            column.addWidget(widget)
        self._show_known()
        for widget in (self._dominance, self.waiting, self._of_clusters):
            self.results.addWidget(widget)
        controller.frame_changed.connect(self.reconsider)
        # Queued, so that a name's editor has closed.
        self.state.document_changed.connect(self._renamed, Qt.ConnectionType.QueuedConnection)

    def question(self) -> object:
        return self.controller.frame, self.controller.problem

    def is_quick(self, cells: int) -> bool:
        return cells <= _QUICK_CELLS

    def refresh(self) -> None:
        # The run that is on its way will ask again when it arrives.
        if self.controller.frame or not self.state.tasks.pending(RUN):
            super().refresh()

    def prepare(self) -> Callable[[Features], Findings]:
        clustering, frame = self.controller.clustering, self.controller.frame
        finished = bool(frame and frame.at_end)

        def work(features: Features) -> Findings:
            study = Study(clustering, finished) if clustering else None
            if study:  # these are cached here, off the GUI thread
                tables.headline(study), study.description.sentences, study.agreement, study.sse
            return Findings(features, column_shares(features.data.points), study)

        return work

    def outcome_changed(self) -> None:
        self.button.setVisible(self.waits_for_button)
        if self.outcome is None:
            self.exhibits.follow(None)

    def present(self, outcome: Findings) -> None:
        self._names = self.state.document.cluster_names
        self._show_dominance(outcome)
        study = outcome.study and outcome.study.named(self.controller.names)
        self.waiting.setVisible(study is None)
        self._of_clusters.setVisible(study is not None)
        self.exhibits.follow(study)
        if study:
            self.headline.setText(tables.headline(study))
            self._show_list(study)
            self._show_sentences(study)
            self._show_agreement(study)

    def _show_list(self, study: Study) -> None:
        description, sizes, found = study.description, study.result.sizes, study.description.silhouettes
        labels, total = description.present[: tables.MOST_LISTED].tolist(), len(description.labels)
        heading, unit = in_short_units(tr("SSE"), study.sse.max(initial=0))
        figures: list[list[object]] = [
            [
                sizes[label],
                fixed(100 * sizes[label] / total, 0),
                study.sse[label] / unit,
                fixed(found.by_cluster[label]) if found else math.nan,
            ]
            for label in labels
        ]
        if study.noise:
            noise: list[object] = [study.noise, fixed(100 * study.noise / total, 0), math.nan, math.nan]
            labels, figures = [NOISE, *labels], [noise, *figures]
        self.list.show_clusters(labels, description.sentences, [tr("Size"), "%", heading, tr("Silhouette")], figures)

    def _show_sentences(self, study: Study) -> None:
        description, theme = study.description, self.state.theme
        labels = description.present.tolist() if 1 < len(description.present) <= _MOST_SENTENCES else []
        lines = (
            f'<tr><td style="color: {theme.colour(label).name()}">●</td><td><b>{label + 1}</b>&nbsp;</td>'
            f"<td>{escape(str(description.sentences[label]))}</td></tr>"
            for label in labels
        )
        self.sentences.setText(f"<table>{''.join(lines)}</table>")
        self.sentences.setVisible(bool(labels))
        self.adopt.setVisible(bool(self._unnamed(study)))
        self.remark.setText(
            prose(
                tr("Click a cluster to select its rows; double-click to name it."),
                tables.first_of(tables.MOST_LISTED, len(description.present)),
                tr("{n:,} {n:row is|rows are} not assigned yet.", n=study.unassigned) if study.unassigned else "",
            )
        )

    def _show_agreement(self, study: Study) -> None:
        table = self.state.table
        self.known.clear()
        self.known.addItems([tr("None"), *table.names])
        self.known.setCurrentIndex(0 if table.known_column is None else table.known_column + 1)
        unchosen, empty = tr("If a column holds the true groups, choose it."), tr("That column is empty.")
        self.agreement.setText(tables.agreement(study) or (unchosen if table.known_column is None else empty))

    def _show_dominance(self, findings: Findings) -> None:
        data = findings.features.data
        dominant = dominant_column(findings.shares) if data.distance.name in ("euclidean", "manhattan") else None
        self._dominance.setVisible(dominant is not None)
        if dominant is not None:
            column = self.fontMetrics().elidedText(data.column_names[dominant], Qt.TextElideMode.ElideRight, 160)
            self.warning.setText(
                tr(
                    "{column} makes up {share:.1%} of the distances, so the other columns count for little.",
                    column=column,
                    share=findings.shares[dominant],
                )
            )

    def _unnamed(self, study: Study) -> list[int]:
        labels = study.description.present.tolist()
        return [label for label in labels if label not in self.controller.names and 1 < len(labels) <= MOST_COMPARED]

    def _adopt_names(self) -> None:
        """In one step of Undo. Names that were typed stay."""
        if not (self.outcome and (study := self.outcome.study) and (frame := self.controller.frame)):
            return
        document = self.state.document
        names, sentences = document.cluster_names, [str(sentence) for sentence in study.description.sentences]
        for label in self._unnamed(study):
            name = sentences[label] if sentences.count(sentences[label]) == 1 else f"{sentences[label]} ({label + 1})"
            names = renamed(names, document.table, frame.labels, label, name)
        self.state.change(tr("Name the clusters"), replace(document, cluster_names=names))

    def _show_known(self) -> None:
        for widget in self._of_known:
            widget.setVisible(self.exhibits.part == "others")

    def _show_part(self) -> None:
        self._show_known()
        QTimer.singleShot(0, self, self._scroll_to_exhibits)

    def _scroll_to_exhibits(self) -> None:
        """As far as it takes to show them, but with their list still in view."""
        viewport = self.parentWidget()
        if viewport and isinstance(frame := viewport.parentWidget(), QScrollArea):
            settle_layouts(_NESTED_LAYOUTS)
            frame.verticalScrollBar().setValue(self.exhibits.mapTo(self, QPoint()).y() - 4)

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
