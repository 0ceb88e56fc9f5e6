"""The middle of the window, and all that a command can reach. It is built anew when the language changes."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.basics.widgets import flush
from kmeans_gui.ui.plots.scatter.scene import OPTIONS
from kmeans_gui.ui.shell.gradebooks import GradebookGuide
from kmeans_gui.ui.shell.panes import Panes
from kmeans_gui.ui.shell.sidebar import PANELS, Sidebar
from kmeans_gui.ui.shell.stage import Stage
from kmeans_gui.ui.shell.timeline import Timeline
from kmeans_gui.ui.table.pane import TablePane
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.notices import NoticeBars, Notices
from kmeans_gui.ui.work.race import Race
from kmeans_gui.ui.work.rivals import Rival, as_leader, default_rival
from kmeans_gui.ui.work.workspace import Workspace

if TYPE_CHECKING:
    from kmeans_gui.ui.lessons.predict.panel import PredictPanel


class Views(QWidget):
    changed = Signal()  # something on which a command's label or use may depend
    theme_chosen = Signal()
    present_toggled = Signal()
    outdated = Signal()  # by a preference that needs all of this built anew

    def __init__(self, controller: Controller, workspace: Workspace, notices: Notices, language: str) -> None:
        super().__init__()
        self.controller = controller
        self.state = state = controller.state
        self.workspace = workspace
        self.notices = notices
        self.language = language
        self.presenting = False
        self.predict: PredictPanel | None = None
        self.table_pane = TablePane(controller)
        self.table = self.table_pane.view
        self.stage = Stage(controller)
        self.scatter = self.stage.scatter
        self.sidebar = Sidebar(controller)
        self.timeline = Timeline(controller, self.stage)
        self._folded: set[str] = set()  # of "table" and "side"
        self._folded_for_race: set[str] | None = None  # None unless there is a race
        self._tool = "add"
        self._options = {option for option in OPTIONS if preferences().value(f"show/{option}", True, bool)}
        self._panes = Panes(self.table_pane, self.stage, self.sidebar)
        self._page = self.page
        grid = flush(QGridLayout(self))
        grid.setRowStretch(1, 1)
        self._notice_bars = NoticeBars(state, notices, self, remarks=False)
        grid.addWidget(self._notice_bars, 0, 0)
        grid.addWidget(self._panes, 1, 0)
        remarks = NoticeBars(state, notices, self, remarks=True)  # over the panes, so that nothing jumps
        remarks.setFixedWidth(480)
        grid.addWidget(remarks, 1, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        for signal in (controller.frame_changed, controller.playing_changed, controller.moved, workspace.changed):
            signal.connect(self.changed)
        for signal in (state.selection_changed, state.undo.indexChanged, state.theme_changed):
            signal.connect(self.changed)
        self.sidebar.changed.connect(self._arrange)
        self.stage.changed.connect(self._stage_changed)
        self.stage.race_changed.connect(self.changed)
        state.race_wanted.connect(self._play_against)
        self.table_pane.width_wanted.connect(self._panes.arrange)
        state.loaded.connect(self._panes.fit_table)
        state.loaded.connect(self._clear_stage)
        state.enlarge_wanted.connect(self.stage.enlarge)
        state.share_wanted.connect(self.stage.share)
        controller.moved.connect(self._show_the_run)
        GradebookGuide(self.sidebar, state, workspace, notices)
        self._set_up_newest_scatter()

    @property
    def stepper(self) -> Controller | Race:
        """What Step, Back, Play, Run and Reset move."""
        return self.stage.race or self.controller

    # When a command can be used

    def has_rows(self) -> bool:
        return len(self.state.table) > 0

    def has_selection(self) -> bool:
        return bool(self.state.selected.any())

    def can_run(self) -> bool:
        """Not in Predict, where the run goes on only as its steps are answered."""
        return self.has_rows() and self.controller.problem is None and self.predict is None

    def shows_scatter(self) -> bool:
        return self.page == "cluster" and self.stage.enlarged is None

    # What is on show

    @property
    def page(self) -> str:
        return PANELS[self.sidebar.current].page

    def show_page(self, page: str) -> None:
        self.sidebar.show_page(page)

    def show_panel(self, name: str, focus: bool = False) -> Any:
        self._folded.discard("side")
        self.sidebar.show_panel(name)
        self._arrange()
        if focus:
            self.sidebar.focus_tabs()
        return self.sidebar.panel

    def is_open(self, pane: str) -> bool:
        return pane not in self._folded

    def toggle_pane(self, pane: str) -> None:
        self._folded ^= {pane}
        self._arrange()

    def go_to_table(self) -> None:
        self._folded.discard("table")
        if self.page != "cluster":
            self.stage.close_enlarged()
        self._arrange()
        self.table.setFocus()

    def find_rows(self) -> None:
        self.go_to_table()
        self.table_pane.start_finding()

    def go_to_plot(self) -> None:
        self.show_page("cluster")
        self.stage.close_enlarged()
        self.scatter.setFocus()

    def show_dialog(self, kind: type[Any], *arguments: Any) -> None:
        """Beside the window, one of each kind."""
        window = self.window()
        dialog = next((open_one for open_one in window.findChildren(kind) if open_one.isVisible()), None)
        if dialog is None:
            dialog = kind(*arguments, window)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()
        dialog.activateWindow()

    def hints(self) -> Mapping[str, Any]:
        """What a project keeps of the view."""
        race = {"rival": asdict(self.stage.race.rival)} if self.stage.race else {}
        predict = {"predict": True} if self.predict else {}
        return {"axes": self.scatter.axes, "panel": self.sidebar.current, **race, **predict}

    def follow_hints(self, hints: Mapping[str, Any]) -> None:
        # A stray click must not add a row to somebody's gradebook.
        self.set_tool("select" if self.has_rows() else "add")
        if isinstance(hints.get("axes"), list | tuple):
            self.scatter.set_axes(hints["axes"])
        if str(hints.get("panel")) in PANELS:
            self.show_panel(hints["panel"])
        if rival := Rival.from_json(hints.get("rival")):
            self.stage.set_rival(rival)
        self.set_predicting(hints.get("predict") is True)

    def set_predicting(self, predicting: bool) -> None:
        if predicting == (self.predict is not None):
            return
        if self.predict:
            self.predict.end()
            self.predict = None
        else:
            from kmeans_gui.ui.lessons.predict.panel import PredictPanel

            self._clear_stage()
            self._folded.discard("side")
            self.set_tool("select" if self.has_rows() else "add")
            self.predict = PredictPanel(self.controller, self.scatter.plot)
            self.predict.changed.connect(self.changed)
            self.predict.changed.connect(self._conceal_answers)
            self.predict.leave_wanted.connect(lambda: self.set_predicting(False))
            self.go_to_plot()
        self.sidebar.set_substitute(self.predict)
        self.timeline.conceal(predicting)
        self._conceal_answers()
        self.scatter.set_option("regions", self.shows_option("regions"))
        self._arrange()

    def _conceal_answers(self) -> None:
        """A circle or a tree can tell what the next step will be."""
        round_ = self.predict.round if self.predict else None
        self.stage.conceal_shared(bool(round_ and not round_.finished))
        self.scatter.set_option("shapes", not (round_ and round_.question and round_.marks is None))

    def set_presenting(self, presenting: bool) -> None:
        self.presenting = presenting
        self._notice_bars.show_only_errors(presenting)
        self.show_page("cluster")
        self._arrange()

    def toggle_race(self) -> None:
        controller = self.controller
        if self.stage.race:
            self.stage.set_rival(None)
        else:
            self.go_to_plot()
            controller.configure(as_leader(controller.setup, controller.frame))
            self.stage.set_rival(default_rival(controller.setup))

    def _play_against(self, rival: Rival | None) -> None:
        self.stage.close_enlarged()
        self.stage.set_rival(rival)
        self.stepper.reset()
        self.stepper.play()

    def _clear_stage(self) -> None:
        self.set_predicting(False)
        self.stage.close_enlarged()
        self.stage.set_rival(None)

    def _stage_changed(self) -> None:
        """Two scatters need the table's room, for as long as the race lasts."""
        if self.stage.race and self._folded_for_race is None:
            self._folded_for_race = {"table"} - self._folded
            self._folded |= self._folded_for_race
            self._set_up_newest_scatter()
        elif not self.stage.race and self._folded_for_race is not None:
            self._folded -= self._folded_for_race
            self._folded_for_race = None
        self._arrange()

    def _show_the_run(self) -> None:
        self.show_page("cluster")

    def _arrange(self) -> None:
        if self.page != self._page:
            self._page = self.page
            self.table.show_results(getattr(self.sidebar.panel, "table_results", None))
            self.stage.close_enlarged()
        clustering, enlarged = self.page == "cluster", self.stage.enlarged is not None
        # Grades has no scatter: its table always shows, unless a chart takes its place.
        self.table_pane.setVisible(not self.presenting and (self.is_open("table") if clustering else not enlarged))
        self.stage.setVisible(clustering or enlarged or self.presenting)
        wanted = self.predict is not None or not self.presenting
        self.sidebar.setVisible(wanted and (self.is_open("side") or not clustering))
        self._panes.arrange()
        self.changed.emit()

    # The scatter's tool and options

    def set_tool(self, tool: str) -> None:
        self._tool = tool
        for scatter in self.stage.scatters:
            scatter.set_tool(tool)
        self.changed.emit()

    def uses_tool(self, tool: str) -> bool:
        return tool == self._tool

    def shows_option(self, option: str) -> bool:
        return option in self._options and not (self.predict and option == "regions")  # they would give the answer

    def toggle_option(self, option: str) -> None:
        self._options ^= {option}
        preferences().setValue(f"show/{option}", option in self._options)
        for scatter in self.stage.scatters:
            scatter.set_option(option, self.shows_option(option))

    def fit(self) -> None:
        for scatter in self.stage.scatters:
            scatter.fit()

    def _set_up_newest_scatter(self) -> None:
        scatter = self.stage.scatters[-1]
        scatter.set_tool(self._tool)
        for option in OPTIONS:
            if not self.shows_option(option):
                scatter.set_option(option, False)
