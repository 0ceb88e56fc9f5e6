"""The Choose k panel: the scores of many k, and the one that is recommended."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from kmeans_gui.data.features import Features
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.choosing_k.choose_k import Choice, choose_k, has_means
from kmeans_gui.engine.choosing_k.recommendation import Score
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.picture import Chart, Cut, Series
from kmeans_gui.engine.settings import K
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Grid, in_short_units
from kmeans_gui.ui.basics.number_fields import SpinBox
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.panels.analysis import AnalysisPanel
from kmeans_gui.ui.plots.views import MarkView
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.figures import sse_name

_AUTOMATIC = 1  # the lowest value of the range box
_QUICK_CELLS = 20_000
_QUICK_RANGE = 30
_STEEP = 50  # an SSE that falls this many times over would hide its bend on an even scale


class ChooseKPanel(AnalysisPanel[tuple[Choice, Dataset]]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "choose k", tr("Try each k"), tr("Trying values of k…"))
        self.up_to = SpinBox(minimum=_AUTOMATIC, maximum=int(K.maximum))
        self.up_to.setKeyboardTracking(False)
        self.up_to.setSpecialValueText(tr("automatic"))
        self.up_to.setAccessibleName(tr("Largest k"))
        self.up_to.valueChanged.connect(self.reconsider)
        label = QLabel(tr("Largest k"))
        label.setBuddy(self.up_to)
        self.use = QPushButton()
        self.use.clicked.connect(self._use_recommended)
        for widget in (label, self.up_to, self.button):
            self.controls.addWidget(widget)
        self.controls.addStretch()

        self.reason = Note()
        self.results.addWidget(self.reason)
        self.results.addWidget(self.use, alignment=Qt.AlignmentFlag.AlignLeft)
        names = tr("Silhouette by k"), tr("SSE by k"), tr("Calinski–Harabasz index by k")
        self.plots = [MarkView(self.state, name) for name in names]
        for plot in self.plots:
            plot.setFixedHeight(120)
            plot.axes[1].steady = True  # so that the three line up
            plot.pointed.connect(self._point)
            plot.picked.connect(self._apply)
            self.results.addWidget(plot)
        self.results.addWidget(Note(tr("Click a k to run with it."), muted=True))
        self.grid = Grid(tr("Scores for each k"), visible_rows=12)
        self.grid.picked.connect(self._apply)
        self.footnote = Note(muted=True)
        self.results.addWidget(self.grid)
        self.results.addWidget(self.footnote)
        controller.setup_changed.connect(self._point)
        self.outcome_changed()

    def question(self) -> int | None:
        return None if self.up_to.value() == _AUTOMATIC else self.up_to.value()

    def is_quick(self, cells: int) -> bool:
        return cells * max(self.up_to.value(), _QUICK_RANGE) <= _QUICK_CELLS * _QUICK_RANGE

    def prepare(self) -> Callable[[Features], tuple[Choice, Dataset]]:
        up_to = self.question()
        return lambda features: (choose_k(features.data, 0, up_to), features.data)

    def outcome_changed(self) -> None:
        k = self.outcome[0].k if self.outcome else 1
        self.use.setEnabled(k > 1)
        self.use.setText(tr("Use k = {k}", k=k) if k > 1 else tr("Use k"))

    def present(self, outcome: tuple[Choice, Dataset]) -> None:
        choice, data = outcome
        scores = choice.scores
        sampled = any(score.sampled for score in scores)
        silhouette, sse, ratio = np.array(
            [(score.silhouette, score.sse, score.calinski_harabasz) for score in scores]
        ).T
        sse_title, sse_unit = in_short_units(sse_name(data.scaling.kind), sse[0])
        ratio_name, ratio_unit = in_short_units(tr("CH index"), np.fmax.reduce(ratio, initial=0))
        sse, ratio = sse / sse_unit, ratio / ratio_unit

        name = tr("Silhouette (sampled)") if sampled else tr("Silhouette")
        steep = bool(0 < _STEEP * np.nanmin(sse) < sse[0])
        bend = tr("{figure}, log scale: look for the bend", figure=sse_title)
        charts = (
            _chart(tr("{figure}: higher is better", figure=name), choice, silhouette),
            _chart(bend if steep else tr("{figure}: look for the bend", figure=sse_title), choice, sse, steep),
            _chart(tr("{figure}: higher is better", figure=ratio_name), choice, ratio),
        )
        for plot, chart in zip(self.plots, charts, strict=True):
            plot.draw(chart)

        figures = np.column_stack([silhouette.round(4), sse, ratio]).tolist()
        rows = [[score.k, *row] for score, row in zip(scores, figures, strict=True)]
        recommended = [score.k for score in scores].index(choice.k)
        self.grid.fill(["k", tr("Silhouette"), sse_title, ratio_name], rows, {(recommended, at) for at in range(4)})
        self.reason.setText(choice.reason)
        notes = [tr("CH is Calinski–Harabasz. A dash marks a figure that is unavailable for that k.")]
        if not has_means(data):
            notes.append(tr("With this distance, the clusters that are scored are those of k-medoids."))
        self.footnote.setText(
            " ".join([*notes, tr("The silhouettes are from a sample of the rows.")] if sampled else notes)
        )
        self._point()

    def _scores(self) -> list[Score]:
        return self.outcome[0].scores if self.outcome else []

    def _point(self, index: int = -1) -> None:
        """Ring the k that is pointed at, or else the one in use."""
        if index < 0:
            in_use = self.controller.setup.settings.get("k", K.default)
            index = next((at for at, score in enumerate(self._scores()) if score.k == in_use), -1)
        for plot in self.plots:
            plot.ring(index)

    def _use_recommended(self) -> None:
        if self.outcome:
            self._apply([score.k for score in self._scores()].index(self.outcome[0].k))

    def _apply(self, index: int) -> None:
        score, setup = self._scores()[index], self.controller.setup
        if score.labels is None:
            self.state.said.emit(tr("There are fewer than {k} distinct points.", k=score.k))
            return
        if not self.controller.method.setting(K.name):
            setup = setup.using("kmeans", setup.with_method("kmeans").settings).with_able_method()
        self.controller.start(setup.with_settings({K.name: score.k}), None)


def _chart(title: str, choice: Choice, values: Floats, log_y: bool = False) -> Chart:
    ks = np.array([score.k for score in choice.scores], float)
    guides = [Cut(k, axis="x", colour=1 if k == choice.k else "muted") for k in choice.shortlist]
    span = (1 - 0.04 * ks[-1], 1.04 * ks[-1])
    return Chart("", "", [Series("line", ks, values)], title=title, guides=guides, x_range=span, log_y=log_y)
