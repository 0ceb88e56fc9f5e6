"""The Help menu."""

from pkgutil import resolve_name

from kmeans_gui.text import tr
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    def show(sheet: str, *arguments: object) -> None:
        views.show_dialog(resolve_name(f"kmeans_gui.ui.dialogs.help:{sheet}"), *arguments)  # late, for a quick start

    menu.command("manual", tr("User manual"), lambda: show("Manual", views.language), "F1", "Ctrl+?")
    menu.command("teachers_guide", tr("Grades: a guide for teachers"), lambda: show("TeachersGuide", views.language))
    menu.command("shortcuts", tr("Keyboard shortcuts"), lambda: show("Shortcuts", menu.commands.all()), "Ctrl+/")
    menu.command("about", tr("About kmeans-gui"), lambda: show("About"))
