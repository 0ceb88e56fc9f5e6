"""The main window: it puts the views together, and owns what outlives them."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QDialog, QMainWindow

from kmeans_gui.files.options import ReadOptions
from kmeans_gui.ui.basics.icons import app_icon
from kmeans_gui.ui.basics.keyboard import finish_typing, tab_onwards
from kmeans_gui.ui.basics.language import apply_language
from kmeans_gui.ui.basics.profile import preferences, stored_bytes
from kmeans_gui.ui.basics.text_size import apply_text_size
from kmeans_gui.ui.basics.theme import DARK, LIGHT, apply_theme
from kmeans_gui.ui.plots.scatter.view import ScatterView
from kmeans_gui.ui.shell.commands import Commands
from kmeans_gui.ui.shell.errors import ErrorReporter
from kmeans_gui.ui.shell.menus import menu_bar
from kmeans_gui.ui.shell.presenting import Presentation
from kmeans_gui.ui.shell.status_bar import StatusBar
from kmeans_gui.ui.shell.tool_bar import TOOLS, ToolBar
from kmeans_gui.ui.shell.views import Views
from kmeans_gui.ui.table.view import TableView
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.notices import Notices
from kmeans_gui.ui.work.pacing import PacedPainting
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Purpose
from kmeans_gui.ui.work.workspace import Workspace

_ROOMY = QSize(1400, 860)
_FRAME = QSize(2, 32)  # what the desktop adds around a window


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.language = apply_language(str(preferences().value("language")))
        apply_text_size()
        self.state = State(self)
        PacedPainting(self, self.state.tasks.pacer)
        self.apply_theme()
        self.controller = Controller(self.state)
        self.notices = Notices(self.state)
        self.workspace = Workspace(self, self.controller, self.notices, lambda: self.views.hints())
        self._errors = ErrorReporter(self.notices)
        self._leaving = False
        self._presentation: Presentation | None = None
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(_ROOMY))
        self.restoreGeometry(stored_bytes("geometry"))
        self._build()
        self.state.tasks.changed.connect(self._tasks_changed)
        self.workspace.changed.connect(self._retitle)
        self.workspace.opened.connect(lambda hints: self.views.follow_hints(hints))
        self.workspace.import_options_wanted.connect(self._ask_how_to_read)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)
        self._tasks_changed()
        self.workspace.offer_recovery()

    @property
    def table(self) -> TableView:
        return self.views.table

    @property
    def scatter(self) -> ScatterView:
        return self.views.scatter

    def show_panel(self, name: str) -> Any:
        return self.views.show_panel(name)

    def apply_theme(self) -> None:
        system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = {"light": LIGHT, "dark": DARK}.get(str(preferences().value("theme")), DARK if system_dark else LIGHT)
        apply_theme(theme)
        self.state.set_theme(theme)

    def _set_presenting(self, presenting: bool) -> None:
        if presenting == self.views.presenting:
            return
        self.views.hide()  # or the plots would be drawn again at each size on the way
        if self._presentation:
            self._presentation.end()
        self._presentation = Presentation(self, self.commands, self.views) if presenting else None
        self.views.show()
        self.scatter.setFocus()

    def _rebuild(self) -> None:
        finish_typing(self)
        presenting = self.views.presenting
        self._set_presenting(False)
        apply_text_size()
        self.language = apply_language(str(preferences().value("language")))
        hints = self.views.hints()
        self.views.stage.set_rival(None)
        for dialog in self.findChildren(QDialog):
            dialog.close()
        old = (self.takeCentralWidget(), *self._tool_bars, self.menuBar(), self.statusBar())
        for bar in self._tool_bars:
            self.removeToolBar(bar)
        for widget in filter(None, old):
            widget.hide()
            widget.deleteLater()
        self.commands.deleteLater()
        # Their callbacks would reach widgets that are about to go.
        for queue in self.state.tasks.queues(Purpose.VIEW):
            self.state.tasks.drop(queue)
        self._build()
        self.views.follow_hints(hints)
        self._set_presenting(presenting)
        views = self.views
        self.state.tasks.pacer.show_next(views, lambda: views is self.views)
        self.scatter.setFocus()

    def _build(self) -> None:
        self.views = Views(self.controller, self.workspace, self.notices, self.language)
        self.views.theme_chosen.connect(self.apply_theme)
        self.views.present_toggled.connect(lambda: self._set_presenting(not self.views.presenting))
        # Queued: not under the feet of the menu that asked.
        self.views.outdated.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        self.setCentralWidget(self.views)
        self.commands = Commands(self, self.state)
        self.setMenuBar(menu_bar(self.commands, self.views))
        self._tool_bars = [ToolBar(page, self.commands, self.views) for page in TOOLS]
        for bar in self._tool_bars:
            self.addToolBar(bar)
        self.setStatusBar(StatusBar(self.commands, self.views))
        self.scatter.setFocus()
        self._retitle()

    def _ask_how_to_read(self, path: Path, options: ReadOptions) -> None:
        from kmeans_gui.ui.dialogs.import_dialog import ImportDialog

        dialog = ImportDialog(self.state, path, options, self)
        dialog.accepted.connect(lambda: self.workspace.open(path, dialog.options))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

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
        self._set_presenting(False)
        if self._writing():
            self.notices.remove("refusal")
            self._leaving = True
            event.ignore()
        elif self.workspace.unsaved:
            event.ignore()
            self.workspace.when_safe(self._leave)
        else:
            preferences().setValue("geometry", self.saveGeometry())
            self.controller.pause()
            self.hide()
            self.state.tasks.shut_down()
            self.workspace.autosave.close()
            self._errors.uninstall()

    def _leave(self) -> None:
        self.workspace.give_up()
        self.close()


def _dropped_file(dropped: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()), None)
