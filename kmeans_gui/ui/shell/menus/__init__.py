"""The menu bar. Each module here fills one menu, and is where that menu's commands are declared."""

from PySide6.QtWidgets import QMenuBar

from kmeans_gui.text import tr
from kmeans_gui.ui.shell.commands import CommandMenu, Commands
from kmeans_gui.ui.shell.menus import cluster, data, edit, file, help, lesson, samples, view
from kmeans_gui.ui.shell.views import Views


def menu_bar(commands: Commands, views: Views) -> QMenuBar:
    bar = QMenuBar()
    for title, fill in (
        (tr("&File"), file.fill),
        (tr("&Edit"), edit.fill),
        (tr("&Data"), data.fill),
        (tr("&Samples"), samples.fill),
        (tr("&Cluster"), cluster.fill),
        (tr("&Lesson"), lesson.fill),
        (tr("&View"), view.fill),
        (tr("&Help"), help.fill),
    ):
        fill(CommandMenu(title, bar, commands), views)
    views.changed.connect(commands.update)
    commands.update()
    return bar
