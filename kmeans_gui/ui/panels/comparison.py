"""The Compare panel: the weighted start against random and k-means++ starts."""

from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSpinBox

from kmeans_gui.data.features import Features
from kmeans_gui.engine.analysis.comparison import RUNS, Comparison, compare_starts
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.kmeans.lloyd import MAX_ITER
from kmeans_gui.engine.methods.kmeans import STARTS
from kmeans_gui.engine.picture import Chart, Series
from kmeans_gui.engine.settings import SEED, K
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.grid import Grid, in_short_units
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.panels.analysis import AnalysisPanel
from kmeans_gui.ui.plots.views import MarkView
from kmeans_gui.ui.work.choosers import ask_to_save_table, export_to
from kmeans_gui.ui.work.controller import Controller

_NAMES = {**STARTS, "refined": Text("Improved")}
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


def _chart(name: str, values_by_start: list[Floats], starts: list[Text]) -> Chart:
    """In colours that no cluster has."""
    series = [
        Series("stack", np.full(len(values), float(lane)), values, colour="text" if len(values) == 1 else "muted")
        for lane, values in enumerate(values_by_start, 1)
    ]
    return Chart("", name, series, x_names=starts, sideways=True)


class ComparisonPanel(AnalysisPanel[Comparison]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "compare", tr("Compare"), tr("Comparing starts…"))
        self._runs: list[_Run] = []
        self._replayed = -1
        self._seed = self._replayed_seed = SEED.default
        self._export_to: Path | None = None

        self.runs = QSpinBox(minimum=1, maximum=int(RUNS.maximum), value=RUNS.default)
        self.runs.setKeyboardTracking(False)
        self.runs.setAccessibleName(str(RUNS.label))
        self.runs.setToolTip(str(RUNS.help))
        self.runs.valueChanged.connect(self.reconsider)
        label = QLabel(str(RUNS.label))
        label.setBuddy(self.runs)
        self.export_button = QPushButton(tr("Export the comparison…"))
        self.export_button.clicked.connect(self.export)
        self.methods_button = QPushButton(tr("Compare methods…"))
        self.methods_button.clicked.connect(self._compare_methods)
        for widget in (label, self.runs, self.button):
            self.controls.addWidget(widget)
        self.controls.addStretch()
        self.controls.addWidget(self.methods_button)

        self.verdict = Note()
        self.caption = Note(muted=True)
        self.plots = [MarkView(self.state, name) for name in (tr("Iterations of each run"), tr("SSE of each run"))]
        side_by_side = QHBoxLayout()
        side_by_side.setSpacing(0)
        for plot, share in zip(self.plots, (5, 4), strict=True):
            plot.setFixedHeight(150)
            plot.setMinimumWidth(120)
            plot.pointed.connect(self._point)
            plot.picked.connect(self._replay)
            side_by_side.addWidget(plot, share)
        self.sse_grid, self.iteration_grid = Grid(tr("Final SSE by start")), Grid(tr("Iterations by start"))
        self.sse_grid.picked.connect(self._replay_by_sse)
        self.iteration_grid.picked.connect(self._replay_by_iterations)
        self.footnote = Note(muted=True)
        self.results.addWidget(self.verdict)
        self.results.addLayout(side_by_side)
        for part in (self.caption, self.iteration_grid, self.sse_grid, self.footnote):
            self.results.addWidget(part)
        self.results.addWidget(self.export_button, alignment=Qt.AlignmentFlag.AlignLeft)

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
        seed = settings.get("seed", SEED.default)
        if seed != self._replayed_seed:  # a replay's seed is one of the comparison's own
            self._seed = self._replayed_seed = seed
        max_iter = settings.get("max_iter", MAX_ITER) if self.controller.setup.method == "kmeans" else MAX_ITER
        return settings.get("k", K.default), self.runs.value(), self._seed, max_iter

    def is_quick(self, cells: int) -> bool:
        k, runs, _, _ = self.question()
        return isinstance(k, int) and cells * max(k, 10) * max(runs, 10) <= _QUICK_WORK

    def prepare(self) -> Callable[[Features], Comparison]:
        question = self.question()
        return lambda features: compare_starts(features.data, *question, refined=True)

    def outcome_changed(self) -> None:
        path, self._export_to = self._export_to, None
        if self.outcome is None:
            self._runs, self._replayed = [], -1
        if path and self.outcome:
            self._write(path)
        elif path:
            self.state.said.emit(tr("{name} was not written, as the comparison did not finish.", name=path.name))

    def present(self, outcome: Comparison) -> None:
        self._runs = _runs(outcome)
        scaled = self.controller.scale != "none"
        sse = np.array([run.sse for run in self._runs])
        sse_name, unit = in_short_units(tr("Scaled SSE") if scaled else tr("SSE"), sse.max())
        names = [_NAMES[start] for start in outcome.starts]
        trials_of = outcome.starts.values()
        self.plots[0].draw(_chart(tr("Iterations"), [np.array(each.iterations, float) for each in trials_of], names))
        self.plots[1].draw(_chart(sse_name, [np.array(each.sse) / unit for each in trials_of], names))

        spread = [tr("Best"), tr("Median"), tr("Worst")]
        by_sse, by_iterations = [], []
        for start, trials in outcome.starts.items():
            share = float(f"{100 * trials.share_best:.4g}")
            by_sse.append([_NAMES[start], *(value / unit for value in astuple(trials.sse_spread)), share])
            by_iterations.append([_NAMES[start], *astuple(trials.iteration_spread)])
        self.sse_grid.fill([sse_name, *spread, tr("% best")], by_sse)
        self.iteration_grid.fill([tr("Iterations"), *spread], by_iterations)
        self.verdict.setText(str(outcome.verdict()))
        self.footnote.setText(
            tr(
                "k-means with k = {k}. “% best” is the share of runs that reached the lowest SSE of all. “Improved” is "
                "the weighted run after Improve; its iterations are those before.",
                k=self._runs[0].settings["k"],
            )
        )
        self._point(-1)

    def _point(self, index: int) -> None:
        """Describe the run that is pointed at, or else the one last replayed."""
        index = index if 0 <= index < len(self._runs) else self._replayed
        for plot in self.plots:
            plot.ring(index)
        if index < 0:
            self.caption.setText(tr("One mark for each run. Click one to replay it."))
            return
        run = self._runs[index]
        facts = {"start": _NAMES[run.start], "run": run.number + 1, "n": run.iterations, "sse": run.sse}
        if run.converged:
            self.caption.setText(tr("{start}, run {run}: {n} {n:iteration|iterations}, SSE {sse:.6g}", **facts))
        else:
            self.caption.setText(tr("{start}, run {run}: not converged, SSE {sse:.6g}", **facts))

    def _replay(self, index: int) -> None:
        if self.outcome is None:
            return
        settings = self._runs[index].settings
        self._replayed, self._replayed_seed = index, settings["seed"]
        self.controller.start(self.controller.setup.using("kmeans", settings), 1)
        self.controller.play()
        self._point(index)

    def _replay_by_sse(self, row: int, column: int) -> None:
        self._replay_ranked(row, column, lambda run: run.sse)

    def _replay_by_iterations(self, row: int, column: int) -> None:
        self._replay_ranked(row, column, lambda run: run.iterations)

    def _replay_ranked(self, row: int, column: int, figure: Callable[[_Run], float]) -> None:
        """The best, the middle or the worst run of a start, by the column that was picked."""
        if self.outcome:
            start = list(self.outcome.starts)[row]
            ranked = sorted((figure(run), index) for index, run in enumerate(self._runs) if run.start == start)
            self._replay(ranked[{2: len(ranked) // 2, 3: -1}.get(column, 0)][1])

    def _write(self, path: Path) -> None:
        from kmeans_gui.files.writing.export import export_comparison

        assert self.outcome
        write = partial(export_comparison, path, self.outcome, self.controller.scale, self.state.source)
        export_to(self.state, path, write)

    def _compare_methods(self) -> None:
        if command := self.window().findChild(QAction, "compare_methods"):
            command.trigger()
