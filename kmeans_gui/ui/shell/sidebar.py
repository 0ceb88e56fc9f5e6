"""The right of the window: on the Cluster page the settings above the panels, and on the Grades page its panel."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QVBoxLayout, QWidget

from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.widgets import flush, scroll_area
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.settings import SettingsPanel
from kmeans_gui.ui.panels.verdict import VerdictBar
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

_NARROWEST = 260


@dataclass(frozen=True)
class Entry:
    title: Text
    source: str  # its class is imported after the window is up, for a quick start
    page: str = "cluster"

    def kind(self) -> type[Panel]:
        found: type[Panel] = resolve_name(f"kmeans_gui.ui.{self.source}")
        return found


PANELS = {
    "steps": Entry(Text("Steps"), "panels.steps:StepsPanel"),
    "compare": Entry(Text("Compare"), "panels.comparison:ComparisonPanel"),
    "choose_k": Entry(Text("Choose k"), "panels.choose_k:ChooseKPanel"),
    "clusters": Entry(Text("Clusters"), "panels.clusters:ClustersPanel"),
    "grades": Entry(Text("Grades"), "grades.panel:GradesPanel", page="grades"),
}


class Sidebar(QStackedWidget):
    changed = Signal()  # `current`

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.settings = SettingsPanel(controller)
        self._frames = {name: scroll_area(str(PANELS[name].title)) for name in PANELS}
        self._tabs = QTabWidget(documentMode=True)
        self._tabs.setAccessibleName(tr("Panels"))
        clustering = QWidget()
        self._column = column = flush(QVBoxLayout(clustering))
        column.addWidget(self.settings)
        column.addWidget(self._tabs, 1)
        verdict = VerdictBar(controller)
        verdict.reasons_wanted.connect(self._explain_verdict)
        column.addWidget(verdict)
        self.addWidget(clustering)
        for name, frame in self._frames.items():
            if PANELS[name].page == "cluster":
                self._tabs.addTab(frame, str(PANELS[name].title))
            else:
                self.addWidget(frame)
        self.currentChanged.connect(self._build_current)
        self._tabs.currentChanged.connect(self._build_current)
        self._in_run = False
        controller.moved.connect(self._fold_for_a_run)
        controller.state.loaded.connect(self._start_afresh)
        self._tabs.currentChanged.connect(self._fold_for_a_panel)
        controller.setup_changed.connect(self._restarted)
        self._build_current()
        self._fold_for_a_run()
        QTimer.singleShot(500, self, self._import_the_rest)

    @property
    def current(self) -> str:
        shown = self.currentWidget() if self.currentIndex() else self._tabs.currentWidget()
        return next(name for name, frame in self._frames.items() if frame is shown)

    @property
    def panel(self) -> Any:
        return self._frames[self.current].widget()

    def show_page(self, page: str) -> None:
        self.setCurrentIndex(0 if page == "cluster" else self.indexOf(self._frames[page]))

    def show_panel(self, name: str) -> None:
        frame, page = self._frames[name], PANELS[name].page
        if page == "cluster":
            self._tabs.setCurrentWidget(frame)
        self.show_page(page)

    def set_substitute(self, widget: QWidget | None) -> None:
        """Show a widget in place of the panels; with None, the panels again."""
        self._tabs.setHidden(widget is not None)
        self.settings.find_groups.setHidden(widget is not None)  # it would replace the exercise that is being worked
        if widget:
            self._column.insertWidget(self._column.indexOf(self._tabs), widget, 1)
            self.settings.set_folded(True)

    def focus_tabs(self) -> None:
        (self._frames[self.current] if self.currentIndex() else self._tabs.tabBar()).setFocus()

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST, 0)

    def _explain_verdict(self) -> None:
        self.show_panel("clusters")
        self.panel.exhibits.choose("verdict")

    def _fold_for_a_run(self) -> None:
        """Only as a run begins or is reset, so that settings which the user has opened in between stay open."""
        controller = self._controller
        in_run = controller.target != 0 or controller.playing
        if in_run != self._in_run:
            self._in_run = in_run
            self.settings.set_folded(in_run or self.current != "steps")

    def _restarted(self) -> None:
        """By a change of settings, which must not move under the pointer."""
        self._in_run &= self._controller.target != 0

    def _fold_for_a_panel(self) -> None:
        if self.current != "steps":
            self.settings.set_folded(True)

    def _start_afresh(self) -> None:
        self._in_run = False
        self.settings.set_folded(self.current != "steps")

    def _import_the_rest(self) -> None:
        self._controller.state.tasks.start(
            Queue("panels"), lambda: [entry.kind() for entry in PANELS.values()], lambda _: None, quiet=True
        )

    def _build_current(self) -> None:
        if self.panel is None:
            self._frames[self.current].setWidget(PANELS[self.current].kind()(self._controller))
        self.changed.emit()
