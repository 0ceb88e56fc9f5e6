"""The middle of the window, and all that a command can reach. It is built anew when the language changes."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSplitter, QWidget

from kmeans_gui.ui.basics.profile import preferences, stored_bytes
from kmeans_gui.ui.plots.scatter.view import OPTIONS, ScatterView
from kmeans_gui.ui.shell.sidebar import PANELS, Sidebar
from kmeans_gui.ui.shell.timeline import Timeline
from kmeans_gui.ui.table.view import TableView
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.notices import NoticeBars, Notices
from kmeans_gui.ui.work.workspace import Workspace


class Views(QWidget):
    changed = Signal()  # something on which a command's label or use may depend
    theme_chosen = Signal()
    outdated = Signal()  # by a preference that needs all of this built anew

    def __init__(self, controller: Controller, workspace: Workspace, notices: Notices, language: str) -> None:
        super().__init__()
        self.controller = controller
        self.state = state = controller.state
        self.workspace = workspace
        self.notices = notices
        self.language = language
        self.table = TableView(controller)
        self.scatter = ScatterView(controller)
        self.sidebar = Sidebar(controller)
        self.timeline = Timeline(controller)
        self._splitter = QSplitter(childrenCollapsible=False)
        for index, pane in enumerate((self.table, self.scatter, self.sidebar)):
            self._splitter.addWidget(pane)
            self._splitter.setStretchFactor(index, pane is self.scatter)
        self._splitter.setSizes([252, 496, 392])
        self._splitter.restoreState(stored_bytes("panes"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setRowStretch(1, 1)
        grid.addWidget(NoticeBars(state, notices, self, remarks=False), 0, 0)
        grid.addWidget(self._splitter, 1, 0)
        remarks = NoticeBars(state, notices, self, remarks=True)  # over the panes, so that nothing jumps
        remarks.setFixedWidth(480)
        grid.addWidget(remarks, 1, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        for signal in (controller.frame_changed, controller.playing_changed, controller.moved, workspace.changed):
            signal.connect(self.changed)
        for signal in (state.selection_changed, state.undo.indexChanged, state.theme_changed):
            signal.connect(self.changed)
        for option in OPTIONS:
            self.scatter.set_option(option, self.shows_option(option))
        self.set_tool("add")

    # When a command can be used

    def has_rows(self) -> bool:
        return len(self.state.table) > 0

    def has_selection(self) -> bool:
        return bool(self.state.selected.any())

    def can_run(self) -> bool:
        return self.has_rows() and self.controller.problem is None

    def shows_scatter(self) -> bool:
        return True

    # What is on show

    @property
    def page(self) -> str:
        return "grades" if self.sidebar.current == "grades" else "cluster"

    def show_panel(self, name: str, focus: bool = False) -> Any:
        return self.sidebar.show_panel(name, focus)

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
        return {"axes": self.scatter.axes, "panel": self.sidebar.current}

    def follow_hints(self, hints: Mapping[str, Any]) -> None:
        # A stray click must not add a row to somebody's gradebook.
        self.set_tool("select" if self.has_rows() else "add")
        if isinstance(hints.get("axes"), list | tuple):
            self.scatter.set_axes(hints["axes"])
        if str(hints.get("panel")) in PANELS:
            self.show_panel(hints["panel"])

    def store_layout(self) -> None:
        preferences().setValue("panes", self._splitter.saveState())

    # The scatter's tool and options

    def set_tool(self, tool: str) -> None:
        self._tool = tool
        self.scatter.set_tool(tool)
        self.changed.emit()

    def uses_tool(self, tool: str) -> bool:
        return tool == self._tool

    def shows_option(self, option: str) -> bool:
        return bool(preferences().value(f"show/{option}", True, bool))

    def toggle_option(self, option: str) -> None:
        preferences().setValue(f"show/{option}", not self.shows_option(option))
        self.scatter.set_option(option, self.shows_option(option))
