"""The right of the window: the settings above the clustering's panels, and Grades on a page of its own."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QScrollArea, QTabWidget, QVBoxLayout, QWidget

from kmeans_gui.text import Text, tr
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.settings import SettingsPanel
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue


@dataclass(frozen=True)
class Entry:
    title: Text
    source: str  # its class is imported after the window is up, for a quick start

    def kind(self) -> type[Panel]:
        found: type[Panel] = resolve_name(f"kmeans_gui.ui.{self.source}")
        return found


PANELS = {
    "steps": Entry(Text("Steps"), "panels.steps:StepsPanel"),
    "compare": Entry(Text("Compare"), "panels.comparison:ComparisonPanel"),
    "choose_k": Entry(Text("Choose k"), "panels.choose_k:ChooseKPanel"),
    "clusters": Entry(Text("Clusters"), "panels.clusters:ClustersPanel"),
    "grades": Entry(Text("Grades"), "grades.panel:GradesPanel"),
}


class Sidebar(QTabWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName(tr("Clustering or grades"))
        self._controller = controller
        self._pages = {name: QScrollArea(widgetResizable=True) for name in PANELS}
        self._tabs = QTabWidget(documentMode=True)
        self._tabs.setAccessibleName(tr("Panels"))
        clustering = QWidget()
        column = QVBoxLayout(clustering)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(SettingsPanel(controller))
        column.addWidget(self._tabs, 1)
        self.addTab(clustering, tr("Clustering"))
        for name, page in self._pages.items():
            page.setFrameShape(QFrame.Shape.NoFrame)
            page.setAccessibleName(str(PANELS[name].title))
            (self if name == "grades" else self._tabs).addTab(page, str(PANELS[name].title))
        self.currentChanged.connect(self._build_current)
        self._tabs.currentChanged.connect(self._build_current)
        controller.moved.connect(self._show_clustering)
        self._build_current()
        QTimer.singleShot(500, self, self._import_the_rest)

    @property
    def current(self) -> str:
        shown = self.currentWidget() if self.currentIndex() else self._tabs.currentWidget()
        return next(name for name, page in self._pages.items() if page is shown)

    def show_panel(self, name: str, focus: bool = False) -> Any:
        page = self._pages[name]
        tabs = self if name == "grades" else self._tabs
        tabs.setCurrentWidget(page)
        self.setCurrentIndex(name == "grades")
        if focus:
            tabs.tabBar().setFocus()
        return page.widget()

    def _import_the_rest(self) -> None:
        self._controller.state.tasks.start(
            Queue("panels"), lambda: [entry.kind() for entry in PANELS.values()], lambda _: None, quiet=True
        )

    def _show_clustering(self) -> None:
        """Grades would hide the run."""
        self.setCurrentIndex(0)

    def _build_current(self) -> None:
        page = self._pages[self.current]
        if page.widget() is None:
            page.setWidget(PANELS[self.current].kind()(self._controller))
