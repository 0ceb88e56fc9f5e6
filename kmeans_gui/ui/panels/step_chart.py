"""A step's charts: the small ones of the Steps panel, and the one that shares the stage with the scatter."""

from PySide6.QtCore import QObject

from kmeans_gui.engine.picture import Chart
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.plots.views import ChartView
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import RUN


def step_chart_view(controller: Controller) -> ChartView:
    """Dragging its cut changes the setting, and runs again."""
    view = ChartView(controller.state, tr("Chart of the step"))

    def move_cut(name: str, level: float) -> None:
        if setting := controller.method.setting(name):
            try:
                controller.set({name: setting.parse(f"{level:.4g}")})
            except InputError:
                view.redraw()  # puts the line back
            else:
                controller.run()

    view.cut_moved.connect(move_cut)
    return view


class StagedChart(QObject):
    """Keeps a tree or a reachability plot under the scatter, whichever panel is open."""

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._view: ChartView | None = None
        controller.frame_changed.connect(self.follow)

    def follow(self) -> None:
        state, frame = self._controller.state, self._controller.frame
        if frame is None and state.tasks.pending(RUN):  # the next is moments away, and the scatter must not jump
            return
        chart = next((chart for chart in frame.picture.charts if chart.staged), None) if frame else None
        if chart and self._view:
            self._view.draw(chart)
        elif chart:
            state.share_wanted.emit(lambda: self._new_view(chart))
        elif self._view:
            self._view = None
            state.share_wanted.emit(None)

    def _new_view(self, chart: Chart) -> ChartView:
        self._view = step_chart_view(self._controller)
        self._view.setObjectName("staged_chart")
        self._view.draw(chart)
        return self._view
