"""The View menu."""

from functools import partial

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.language import LANGUAGES
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.sidebar import PANELS
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    menu.command("fit", tr("Fit"), views.scatter.fit, "Ctrl+0", icon="fit")
    for option, label in {
        "regions": tr("Regions"),
        "trails": tr("Trails of the centres"),
        "lines": tr("Lines to the centres"),
        "names": tr("Names of the points"),
    }.items():
        menu.command(option, label, partial(views.toggle_option, option), checked=partial(views.shows_option, option))
    menu.addSeparator()
    for number, (panel, entry) in enumerate(PANELS.items(), 1):
        menu.command(f"show_{panel}", str(entry.title), partial(views.show_panel, panel, focus=True), f"Alt+{number}")
    menu.addSeparator()
    menu.command("go_table", tr("Go to the table"), views.table.setFocus, "Ctrl+T")
    menu.command("go_plot", tr("Go to the plot"), views.scatter.setFocus, "Ctrl+G")
    menu.command("go_timeline", tr("Go to the timeline"), views.timeline.slider.setFocus, "Ctrl+L")
    menu.addSeparator()
    system = {"system": tr("As the system")}
    menu.preference(tr("Theme"), "theme", {**system, "light": tr("Light"), "dark": tr("Dark")}, views.theme_chosen.emit)
    # In both languages, so that it can be found from the wrong one.
    menu.preference("Language / 语言", "language", {**system, **LANGUAGES}, views.outdated.emit)
