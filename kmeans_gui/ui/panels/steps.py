"""What has just happened, how the run is going, and the working behind it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from kmeans_gui.data.method_samples import sample_for
from kmeans_gui.engine.picture import Chart, Series, Working
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note, settle_layouts
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.step_chart import step_chart_view
from kmeans_gui.ui.plots.views import ChartView
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.frame import Frame
from kmeans_gui.ui.work.tasks import RUN

W = TypeVar("W", bound=QWidget)

_NESTED_LAYOUTS = 3


def objective_chart(frame: Frame) -> Chart | None:
    """An iteration's first value stands at its number, and its last half-way to the next."""
    name = frame.run.method.objective
    values: dict[float, float] = {}
    beyond = 0  # improving has steps, but no iterations of its own
    previous = None
    for step in frame.history:
        if previous and step.iteration == previous.iteration and (beyond or previous.converged):
            beyond += 1
        if step.objective is not None:
            place = step.iteration + beyond
            values[place + 0.5 * (place in values)] = step.objective
        previous = step
    if name is None or not values:
        return None
    series = Series("line", np.array(list(values), float), np.array(list(values.values())))
    return Chart(Text("Iteration, then later steps") if beyond else Text("Iteration"), name, [series])


class _WorkingView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._working: Working | None = None
        self._title = Note(muted=True)
        self._grid = Grid(tr("Working"), visible_rows=10)
        self._grid.picked.connect(self._pick)
        self._lines = Note()
        self._lines.setObjectName("written")
        self._lines.let_copy()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self._title)
        column.addWidget(self._grid)
        column.addWidget(self._lines)

    def draw(self, working: Working) -> None:
        self._working = working
        self._title.setText(str(working.title))
        self._lines.setText("\n".join(str(row[0]) for row in working.rows) if working.written else "")
        self._lines.setVisible(working.written)
        self._grid.setHidden(working.written)
        if not working.written:
            self._grid.show_table(working)

    def scroll_to_focus(self) -> None:
        if self._working and self._working.focus is not None:
            cell = self._grid.model().index(self._working.focus, 0)
            self._grid.scrollTo(cell, Grid.ScrollHint.PositionAtCenter)

    def _pick(self, row: int) -> None:
        if self._working and self._working.picks:
            self._controller.set(self._working.picks[row])
            self._controller.run()


class StepsPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._message = Note(scale=1.1)
        self._message.setObjectName("message")
        self._message.setMinimumHeight(2 * self._message.fontMetrics().lineSpacing())
        self._example = QPushButton(tr("See it on a small sample"))
        self._example.clicked.connect(self.state.example_wanted)
        self._charts: list[ChartView] = []
        self._workings: list[_WorkingView] = []
        self._chart_column, self._working_column = QVBoxLayout(), QVBoxLayout()
        column = QVBoxLayout(self)
        column.addWidget(self._message)
        column.addWidget(self._example, 0, Qt.AlignmentFlag.AlignLeft)
        column.addLayout(self._working_column)
        column.addLayout(self._chart_column)
        column.addStretch(1)
        # While a point is dragged the next frame is moments away, and emptying the panel each time would flicker.
        self._grace = QTimer(self, singleShot=True, interval=100)
        self._grace.timeout.connect(self.invalidate)
        controller.frame_changed.connect(self._frame_changed)

    def _frame_changed(self) -> None:
        if self.controller.frame is None and self.state.tasks.pending(RUN):
            if not self._grace.isActive():
                self._grace.start()
        else:
            self._grace.stop()
            self.invalidate()

    def refresh(self) -> None:
        frame = self.controller.frame
        charts: list[Chart] = []
        workings: Sequence[Working] = ()
        if frame and frame.result:
            self._message.setText(frame.result.message)
            charts = [chart for chart in (*frame.picture.charts, objective_chart(frame)) if chart and not chart.staged]
            workings = frame.picture.working
        else:
            hint = tr(
                "Press “{action}” to go step by step, or Run to go to the end.", action=self.controller.next_action
            )
            self._message.setText(f"{self.controller.method.summary}\n\n{hint if frame else ''}".strip())
        on_its_sample = self.state.name == str(sample_for(self.controller.setup).name)
        self._example.setHidden(bool(frame and frame.result) or on_its_sample)
        shown = _as_many(len(charts), self._charts, self._chart_column, partial(step_chart_view, self.controller))
        for plot, chart in zip(shown, charts, strict=True):
            plot.setFixedHeight(230 if chart.cut else 180)
            plot.draw(chart)
        views = _as_many(len(workings), self._workings, self._working_column, partial(_WorkingView, self.controller))
        for view, working in zip(views, workings, strict=True):
            view.draw(working)
        settle_layouts(_NESTED_LAYOUTS)  # or the panel would be painted again as each of them settles
        for view in views:
            view.scroll_to_focus()


def _as_many(count: int, widgets: list[W], layout: QVBoxLayout, make: Callable[[], W]) -> list[W]:
    """Show just `count` of the widgets, making more if need be."""
    while len(widgets) < count:
        widgets.append(make())
        layout.addWidget(widgets[-1])
    for index, widget in enumerate(widgets):
        widget.setVisible(index < count)
    return widgets[:count]
