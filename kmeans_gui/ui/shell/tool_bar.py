"""Which commands sit in the tool bar, on each page."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QToolBar, QToolButton

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.icons import ICON_SIZE
from kmeans_gui.ui.shell.commands import Commands
from kmeans_gui.ui.shell.views import Views

_PAGES = ("show_cluster", "show_grades")
TOOLS = {
    "cluster": "open export | undo redo | select add brush erase fit | reset back step play run improve",
    "grades": "open export report | undo redo",
}
# Where the window is narrow these lose their labels, a group at a time, so that every button stays in view.
_SPARE_LABELS = (
    ("undo", "redo", "fit"),
    ("reset", "back", "improve"),
    ("open", "export"),
    ("select", "add", "brush", "erase"),
)
# Wide enough for any label, so that the buttons stay under the pointer as their names change.
_EMS = {"step": 11, "play": 4}
_MARGINS = 16
_STYLE = """
QToolBar {{ border: none; border-bottom: 1px solid {theme.line}; padding: 1px 4px; spacing: 0px; }}
QToolButton[page="true"] {{
    border: none; border-radius: 6px; margin: 6px 1px; padding: 5px 6px; font-weight: 600; color: {theme.muted};
}}
QToolButton[page="true"]:hover {{ background: {theme.line}; color: {theme.text}; }}
QToolButton[page="true"]:checked {{ background: {theme.accent}; color: white; }}
"""


class ToolBar(QToolBar):
    def __init__(self, page: str, commands: Commands, views: Views) -> None:
        super().__init__(tr("Tools"), movable=False)
        self._page, self._views = page, views
        self.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.toggleViewAction().setVisible(False)
        self._buttons: dict[str, QToolButton] = {}
        for name in (*_PAGES, "|", *TOOLS[page].split()):
            if name == "|":
                self.addSeparator()
            else:
                self.addAction(commands[name])
                button = self.widgetForAction(commands[name])
                assert isinstance(button, QToolButton)
                button.setMinimumWidth(_EMS.get(name, 0) * self.fontMetrics().horizontalAdvance("m"))
                self._buttons[name] = button
        for name in _PAGES:
            self._buttons[name].setProperty("page", True)
            self._buttons[name].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        if page == "cluster":
            self.addWidget(views.timeline)
        views.state.theme_changed.connect(self._restyle)
        views.changed.connect(self._follow_page)
        self._restyle()
        self._follow_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        groups = [[self._buttons[name] for name in group if name in self._buttons] for group in _SPARE_LABELS]
        for group in groups:
            _set_style(group, Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        for group in groups:
            if self._width_needed() > self.width():
                _set_style(group, Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _width_needed(self) -> int:
        """`sizeHint` lags behind the buttons' styles."""
        widgets = [self.widgetForAction(action) for action in self.actions()]
        return _MARGINS + sum(max(widget.sizeHint().width(), widget.minimumWidth()) for widget in widgets)

    def _restyle(self) -> None:
        self.setStyleSheet(_STYLE.format(theme=self._views.state.theme))

    def _follow_page(self) -> None:
        self.setHidden(self._views.page != self._page or self._views.presenting)


def _set_style(buttons: list[QToolButton], style: Qt.ToolButtonStyle) -> None:
    for button in buttons:
        button.setToolButtonStyle(style)
