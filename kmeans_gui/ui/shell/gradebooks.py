"""Leading a teacher who opens a sheet of marks to the Grades page."""

from dataclasses import replace

from PySide6.QtCore import QObject

from kmeans_gui.grades.scores import is_gradebook
from kmeans_gui.text import Text
from kmeans_gui.ui.shell.sidebar import Sidebar
from kmeans_gui.ui.work.notices import Notices
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.workspace import Workspace

_OFFER = Text("Marks? See who passes")


class GradebookGuide(QObject):
    """Marks may be meant for clustering too, so it only offers the page, unless these headers were graded before."""

    def __init__(self, sidebar: Sidebar, state: State, workspace: Workspace, notices: Notices) -> None:
        super().__init__(sidebar)
        self._sidebar, self._state, self._notices = sidebar, state, notices
        workspace.sheet_opened.connect(self._lead)
        sidebar.changed.connect(self._offer)
        self._offer()

    def _lead(self) -> None:
        from kmeans_gui.ui.grades.kept import fitting_scheme  # late, for a quick start

        if fitting_scheme(self._state.table):
            self._go()
        self._offer()

    def _offer(self) -> None:
        """In the notice of the file, so that it takes no room from the plot."""
        if notice := self._notices.shown.get("file"):
            buttons = [button for button in notice.buttons if button[0] is not _OFFER]
            if self._sidebar.current != "grades" and is_gradebook(self._state.document):
                buttons.insert(0, (_OFFER, self._go))
            if buttons != list(notice.buttons):
                self._notices.post("file", replace(notice, buttons=buttons))

    def _go(self) -> None:
        self._sidebar.show_page("grades")
