"""The Compare panel: the weighted start against random and k-means++ starts."""

from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QVBoxLayout

from kmeans_gui.data.features import Features
from kmeans_gui.engine.analysis.comparison import RUNS, Comparison, Trials, compare_starts
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.kmeans.lloyd import MAX_ITER
from kmeans_gui.engine.methods.kmeans import STARTS
from kmeans_gui.engine.picture import Chart, Cut, Series, cell_text
from kmeans_gui.engine.settings import SEED, K
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.grid import Grid, in_short_units
from kmeans_gui.ui.basics.number_fields import SpinBox
from kmeans_gui.ui.basics.widgets import Note, tooltip
from kmeans_gui.ui.panels.analysis import AnalysisPanel
from kmeans_gui.ui.plots.views import MarkView
from kmeans_gui.ui.work.choosers import ask_to_save_table, export_to
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.figures import sse_name
from kmeans_gui.ui.work.rivals import Rival

_BY_CHANCE = ("random", "kmeans++")
_NAMES = {**STARTS, "refined": Text("Improved")}
_CHART_LINES = 7  # their least height, in lines of text
_QUICK_WORK = 100_000_000  # rows x columns x k x runs


@dataclass(frozen=True)
class _Run:
    start: str
    number: int  # within its start, from 0
    iterations: int
    sse: float
    converged: bool
    settings: dict[str, Any]


def _runs(comparison: Comparison) -> list[_Run]:
    return [
        _Run(start, number, *run)
        for start, trials in comparison.starts.items()
        for number, run in enumerate(zip(trials.iterations, trials.sse, trials.converged, trials.settings, strict=True))
    ]


def _chart(comparison: Comparison, figures: Callable[[Trials], Floats], name: str) -> Chart:
    """A lane for each start by chance, and a line at the weighted run, in colours that no cluster has."""
    lanes = [figures(comparison.starts[start]) for start in _BY_CHANCE]
    series = [
        Series("stack", np.full(len(each), float(lane)), each, colour="muted") for lane, each in enumerate(lanes, 1)
    ]
    level = float(figures(comparison.starts["weighted"])[0])
    words = Text("{figure}, weighted: {value}", figure=name, value=cell_text(level))
    weighted = Cut(level, name=words, colour="text", dashed=False)
    return Chart("", "", series, x_names=[_NAMES[start] for start in _BY_CHANCE], sideways=True, guides=[weighted])


class ComparisonPanel(AnalysisPanel[Comparison]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "compare", tr("Compare"), tr("Comparing starts…"))
        self._runs: list[_Run] = []
        self._marked: list[_Run] = []  # in the order of the charts' marks
        self._replayed: _Run | None = None
        self._export_to: Path | None = None

        self.runs = SpinBox(minimum=1, maximum=int(RUNS.maximum), value=RUNS.default)
        self.runs.setKeyboardTracking(False)
        self.runs.setAccessibleName(str(RUNS.label))
        self.runs.setToolTip(str(RUNS.help))
        self.runs.valueChanged.connect(self.reconsider)
        label = QLabel(str(RUNS.label))
        label.setBuddy(self.runs)
        self.race_button = QPushButton(tr("Race"))
        self.race_button.setToolTip(tr("Play the weighted start beside the random start that took longest."))
        self.race_button.clicked.connect(self._race_the_slowest)
        self.export_button = QPushButton(tr("Export…"))
        self.export_button.clicked.connect(self.export)
        for widget in (label, self.runs, self.button, self.race_button, self.export_button):
            self.controls.addWidget(widget)
        self.controls.addStretch()

        self.verdict = Note()
        self.caption = Note(muted=True)
        self.plots = [MarkView(self.state, name) for name in (tr("Iterations of each run"), tr("SSE of each run"))]
        self.iteration_grid, self.sse_grid = Grid(tr("Iterations by start")), Grid(tr("Final SSE by start"))
        self.iteration_grid.picked.connect(partial(self._replay_ranked, attrgetter("iterations")))
        self.sse_grid.picked.connect(partial(self._replay_ranked, attrgetter("sse")))
        self.results.setSpacing(2)
        column = self.layout()
        assert isinstance(column, QVBoxLayout)
        column.setContentsMargins(4, 6, 4, 2)
        column.setStretchFactor(self.body, 1)
        self.results.addWidget(self.verdict)
        line = self.fontMetrics().height()
        for plot, grid in zip(self.plots, (self.iteration_grid, self.sse_grid), strict=True):
            plot.setMinimumHeight(round(_CHART_LINES * line))
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # they share what is spare
            plot.pointed.connect(self._point)
            plot.picked.connect(lambda index: self._replay(self._marked[index]) if self._marked else None)
            grid.verticalHeader().setMinimumSectionSize(line)
            grid.verticalHeader().setDefaultSectionSize(line + 3)
            self.results.addWidget(plot, 1)
            self.results.addWidget(grid)
        self.results.addWidget(self.caption)
        self.outcome_changed()

    def compare(self) -> None:
        if self.outcome is None and not self.state.tasks.pending(self._queue):
            self.work_out()

    def export(self) -> None:
        """Compares first if need be, so that the file is of the current table and settings."""
        path = ask_to_save_table(self, tr("Export the comparison"), tr("{name} comparison", name=self.state.name))
        if path:
            self.compare()
            self._export_to = path
            if self.outcome:
                self.outcome_changed()

    def question(self) -> tuple[Any, int, int, int]:
        settings = self.controller.setup.settings
        max_iter = settings.get("max_iter", MAX_ITER) if self.controller.setup.method == "kmeans" else MAX_ITER
        return settings.get("k", K.default), self.runs.value(), settings.get("seed", SEED.default), max_iter

    def is_quick(self, cells: int) -> bool:
        k, runs, _, _ = self.question()
        return isinstance(k, int) and cells * max(k, 10) * max(runs, 10) <= _QUICK_WORK

    def prepare(self) -> Callable[[Features], Comparison]:
        question = self.question()
        return lambda features: compare_starts(features.data, *question, refined=True)

    def outcome_changed(self) -> None:
        path, self._export_to = self._export_to, None
        self.button.setVisible(self.outcome is None)
        for button in (self.race_button, self.export_button):
            button.setVisible(self.outcome is not None)
        if self.outcome is None:
            self._runs, self._marked, self._replayed = [], [], None
        if path and self.outcome:
            self._write(path)
        elif path:
            self.state.said.emit(tr("{name} was not written, as the comparison did not finish.", name=path.name))

    def present(self, outcome: Comparison) -> None:
        self._runs = _runs(outcome)
        sse = np.array([run.sse for run in self._runs])
        sse_title, unit = in_short_units(sse_name(self.controller.scale), sse.max())
        self._marked = [run for run in self._runs if run.start in _BY_CHANCE]
        self.plots[0].draw(_chart(outcome, lambda trials: np.array(trials.iterations, float), tr("Iterations")))
        self.plots[1].draw(_chart(outcome, lambda trials: np.array(trials.sse) / unit, sse_title))

        spread = [tr("Best"), tr("Median"), tr("Worst")]
        by_sse, by_iterations = [], []
        for start, trials in outcome.starts.items():
            share = float(f"{100 * trials.share_best:.4g}")
            by_sse.append([_NAMES[start], *(value / unit for value in astuple(trials.sse_spread)), share])
            if start != "refined":  # its iterations are the weighted run's
                by_iterations.append([_NAMES[start], *astuple(trials.iteration_spread)])
        self.sse_grid.fill([sse_title, *spread, "%"], by_sse)
        self.iteration_grid.fill([tr("Iterations"), *spread], by_iterations)
        self.verdict.setText(str(outcome.verdict()))
        self.sse_grid.setToolTip(
            tooltip(
                tr(
                    "“%” is the share of runs that reached the lowest SSE of all. "
                    "“Improved” is the weighted run after Improve."
                )
            )
        )
        self._point(-1)

    def _point(self, index: int) -> None:
        """Describe the run that is pointed at, or else the one last replayed."""
        run = self._marked[index] if 0 <= index < len(self._marked) else self._replayed
        for plot in self.plots:
            plot.ring(self._marked.index(run) if run in self._marked else -1)
        if run is None:
            self.caption.setText(tr("k-means, k = {k}. Click a run to race it.", k=self.question()[0]))
            return
        facts = {"start": _NAMES[run.start], "run": run.number + 1, "n": run.iterations, "sse": run.sse}
        if run.converged:
            self.caption.setText(tr("{start}, run {run}: {n} {n:iteration|iterations}, SSE {sse:.6g}", **facts))
        else:
            self.caption.setText(tr("{start}, run {run}: not converged, SSE {sse:.6g}", **facts))

    def _replay(self, run: _Run) -> None:
        """A start by chance plays beside the weighted one."""
        racing, controller = run.start in _BY_CHANCE, self.controller
        leading = self._runs[0] if racing else run
        controller.start(controller.setup.using("kmeans", leading.settings))
        own = {name: value for name, value in run.settings.items() if name != K.name}
        self.state.race_wanted.emit(Rival("kmeans", own) if racing else None)
        self._replayed = run
        self._point(-1)

    def _race_the_slowest(self) -> None:
        self._replay(max((run for run in self._runs if run.start == "random"), key=attrgetter("iterations")))

    def _replay_ranked(self, figure: Callable[[_Run], float], row: int, column: int) -> None:
        """The best, the middle or the worst run of a start, by the column that was picked."""
        if self.outcome:
            start = list(self.outcome.starts)[row]
            ranked = sorted((run for run in self._runs if run.start == start), key=figure)
            self._replay(ranked[{2: len(ranked) // 2, 3: -1}.get(column, 0)])

    def _write(self, path: Path) -> None:
        from kmeans_gui.files.writing.export import export_comparison

        assert self.outcome
        outcome, setup, table, source = self.outcome, self.controller.setup, self.state.table, self.state.source
        export_to(self.state, path, lambda: export_comparison(path, outcome, setup.features(table), source))
