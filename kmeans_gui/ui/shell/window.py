"""The main window: it puts the views together, and owns what outlives them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QDialog, QGridLayout, QMainWindow, QSplitter, QWidget

from kmeans_gui.ui.basics.icons import app_icon
from kmeans_gui.ui.basics.keyboard import finish_typing, tab_onwards
from kmeans_gui.ui.basics.language import apply_language
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.basics.theme import DARK, LIGHT, apply_theme
from kmeans_gui.ui.plots.scatter.view import ScatterView
from kmeans_gui.ui.shell.commands import Commands
from kmeans_gui.ui.shell.errors import ErrorReporter
from kmeans_gui.ui.shell.menus import menu_bar, tool_bar
from kmeans_gui.ui.shell.sidebar import PANELS, Sidebar
from kmeans_gui.ui.shell.status_bar import StatusBar
from kmeans_gui.ui.shell.timeline import Timeline
from kmeans_gui.ui.table.view import TableView
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.notices import NoticeBars, Notices
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Purpose
from kmeans_gui.ui.work.workspace import Workspace

_ROOMY = QSize(1400, 860)
_FRAME = QSize(2, 32)  # what the desktop adds around a window


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.language = apply_language(str(preferences().value("language")))
        self.state = State(self)
        self.apply_theme()
        self.controller = Controller(self.state)
        self.notices = Notices(self.state)
        self.workspace = Workspace(self, self.controller, self.notices, self._view)
        self._errors = ErrorReporter(self.notices)
        self._leaving = False
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(_ROOMY))
        self.restoreGeometry(_stored("geometry"))
        self._build()
        self.state.tasks.changed.connect(self._tasks_changed)
        self.workspace.changed.connect(self._retitle)
        self.workspace.opened.connect(self._show_view)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)
        self._tasks_changed()
        self.workspace.offer_recovery()

    def show_panel(self, name: str, focus: bool = False) -> Any:
        return self.sidebar.show_panel(name, focus)

    def show_dialog(self, kind: type[Any], *arguments: Any) -> None:
        """Beside the window, one of each kind."""
        dialog = next((open_one for open_one in self.findChildren(kind) if open_one.isVisible()), None)
        if dialog is None:
            dialog = kind(*arguments, self)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()
        dialog.activateWindow()

    def apply_theme(self) -> None:
        system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = {"light": LIGHT, "dark": DARK}.get(str(preferences().value("theme")), DARK if system_dark else LIGHT)
        apply_theme(theme)
        self.state.set_theme(theme)

    def change_language(self) -> None:
        QTimer.singleShot(0, self, self._rebuild)  # not under the feet of the menu that asked

    def _rebuild(self) -> None:
        finish_typing(self)
        self.language = apply_language(str(preferences().value("language")))
        view = self._view()
        self._store_layout()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        old = (self.takeCentralWidget(), self._tool_bar, self.menuBar(), self.statusBar())
        self.removeToolBar(self._tool_bar)
        for widget in filter(None, old):
            widget.hide()
            widget.deleteLater()
        self.commands.deleteLater()
        # Their callbacks would reach widgets that are about to go.
        for queue in self.state.tasks.queues(Purpose.VIEW):
            self.state.tasks.drop(queue)
        self._build()
        self._show_view(view)

    def _build(self) -> None:
        self.table = TableView(self.controller)
        self.scatter = ScatterView(self.controller)
        self.sidebar = Sidebar(self.controller)
        self.timeline = Timeline(self.controller)
        self._splitter = QSplitter(childrenCollapsible=False)
        for index, pane in enumerate((self.table, self.scatter, self.sidebar)):
            self._splitter.addWidget(pane)
            self._splitter.setStretchFactor(index, pane is self.scatter)
        table_width = min(max(self.width() - 896, 252), 384)  # on a small screen the table gives way, not the plot
        self._splitter.setSizes([table_width, 496, 392])
        self._splitter.restoreState(_stored("panes"))
        centre = QWidget()
        grid = QGridLayout(centre)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setRowStretch(1, 1)
        grid.addWidget(NoticeBars(self.state, self.notices, centre, remarks=False), 0, 0)
        grid.addWidget(self._splitter, 1, 0)
        remarks = NoticeBars(self.state, self.notices, centre, remarks=True)  # over the panes, so that nothing jumps
        remarks.setFixedWidth(480)
        grid.addWidget(remarks, 1, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        self.setCentralWidget(centre)
        self.commands = Commands(self)
        self.setMenuBar(menu_bar(self))
        self._tool_bar = tool_bar(self)
        self.addToolBar(self._tool_bar)
        self.setStatusBar(StatusBar(self.controller))
        self.commands["add"].trigger()
        self.scatter.setFocus()
        self._retitle()

    def _view(self) -> Mapping[str, Any]:
        return {"axes": self.scatter.axes, "panel": self.sidebar.current}

    def _show_view(self, view: Mapping[str, Any]) -> None:
        # A stray click must not add a row to somebody's gradebook.
        self.commands["select" if len(self.state.table) else "add"].trigger()
        if isinstance(view.get("axes"), list | tuple):
            self.scatter.set_axes(view["axes"])
        if str(view.get("panel")) in PANELS:
            self.show_panel(view["panel"])

    def _retitle(self) -> None:
        self.setWindowTitle(f"{self.state.name}[*] – kmeans-gui")
        self.setWindowModified(self.workspace.unsaved)

    def _tasks_changed(self) -> None:
        self.setProperty("busy", self.state.tasks.busy)
        if self._leaving and not self._writing():
            self._leaving = False
            if "refusal" not in self.notices.shown:
                self.close()

    def _writing(self) -> bool:
        """Whether a save, an export or a long edit is under way."""
        return self.controller.finishing or bool(self.state.tasks.queues(Purpose.WRITING))

    def _store_layout(self) -> None:
        preferences().setValue("geometry", self.saveGeometry())
        preferences().setValue("panes", self._splitter.saveState())

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_onwards(self, forward) or super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.workspace.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing(self)
        if self._writing():
            self.notices.remove("refusal")
            self._leaving = True
            event.ignore()
        elif self.workspace.unsaved:
            event.ignore()
            self.workspace.when_safe(self._leave)
        else:
            self._store_layout()
            self.controller.pause()
            self.hide()
            self.state.tasks.shut_down()
            self.workspace.autosave.close()
            self._errors.uninstall()

    def _leave(self) -> None:
        self.workspace.give_up()
        self.close()


def _stored(name: str) -> QByteArray:
    value = preferences().value(name)
    return value if isinstance(value, QByteArray) else QByteArray()


def _dropped_file(dropped: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()), None)
