"""Which commands sit in the tool bar."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QToolBar

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.icons import ICON_SIZE
from kmeans_gui.ui.shell.commands import Commands
from kmeans_gui.ui.shell.views import Views


def tool_bar(commands: Commands, views: Views) -> QToolBar:
    bar = QToolBar(tr("Tools"), movable=False)
    bar.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    bar.toggleViewAction().setVisible(False)
    names = "open export | undo redo | select add brush erase fit | reset back step play run improve"
    for name in names.split():
        if name == "|":
            bar.addSeparator()
        else:
            bar.addAction(commands[name])
    bar.addWidget(views.timeline)
    # Wide enough for any label, so that the buttons stay under the pointer as their names change.
    em = bar.fontMetrics().horizontalAdvance("m")
    for name, width in (("step", 12 * em), ("play", 4 * em + 8)):
        bar.widgetForAction(commands[name]).setMinimumWidth(width)
    return bar
