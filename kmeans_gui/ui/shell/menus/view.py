"""The View menu."""

from functools import partial

from kmeans_gui.languages import LANGUAGES
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.text_size import PREFERENCE, TEXT_SIZES, change_text_size
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.sidebar import PANELS
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    _fill_layout(menu, views)
    menu.addSeparator()
    menu.command("fit", tr("Fit"), views.fit, "Ctrl+0", icon="fit", when=views.shows_scatter)
    for option, label in {
        "regions": tr("Regions"),
        "trails": tr("Trails of the centres"),
        "lines": tr("Lines to the centres"),
        "names": tr("Names of the points"),
    }.items():
        menu.command(option, label, partial(views.toggle_option, option), checked=partial(views.shows_option, option))
    menu.addSeparator()
    menu.command("go_table", tr("Go to the table"), views.go_to_table, "Ctrl+T")
    menu.command("go_plot", tr("Go to the plot"), views.go_to_plot, "Ctrl+G")
    menu.command("go_timeline", tr("Go to the timeline"), views.timeline.slider.setFocus, "Ctrl+L")
    menu.addSeparator()
    sizes = {size: f"{size}%" for size in TEXT_SIZES}
    text = menu.preference(tr("Text size"), PREFERENCE, sizes, views.outdated.emit)
    text.addSeparator()
    text.command("larger_text", tr("Larger text"), partial(_resize_text, views, 1), "Ctrl++", "Ctrl+=")
    text.command("smaller_text", tr("Smaller text"), partial(_resize_text, views, -1), "Ctrl+-")
    system = {"system": tr("As the system")}
    menu.preference(tr("Theme"), "theme", {**system, "light": tr("Light"), "dark": tr("Dark")}, views.theme_chosen.emit)
    # In both languages, so that it can be found from the wrong one.
    menu.preference("Language / 语言", "language", {**system, **LANGUAGES}, views.outdated.emit)


def _resize_text(views: Views, notches: int) -> None:
    change_text_size(notches)
    views.outdated.emit()


def _fill_layout(menu: CommandMenu, views: Views) -> None:
    def clustering() -> bool:
        return views.page == "cluster"

    menu.command("show_cluster", tr("Clustering"), partial(views.show_page, "cluster"), "Alt+0", checked=clustering)
    menu.command(
        "show_grades", tr("Grades"), partial(views.show_page, "grades"), "Alt+G", checked=lambda: not clustering()
    )
    menu.command(
        "present", tr("Present"), views.present_toggled.emit, "F11", "Ctrl+Shift+F", checked=lambda: views.presenting
    )
    menu.addSeparator()
    panels = [name for name, entry in PANELS.items() if entry.page == "cluster"]
    for number, name in enumerate(panels, 1):
        menu.command(
            f"show_{name}",
            str(PANELS[name].title),
            partial(views.show_panel, name, focus=True),
            f"Alt+{number}",
            when=lambda: not views.predict,
        )
    menu.addSeparator()
    for pane, label, keys in (
        ("table", tr("Show the table"), "Ctrl+Shift+T"),
        ("side", tr("Show the side panel"), "Ctrl+Shift+B"),
    ):
        toggle, is_open = partial(views.toggle_pane, pane), partial(views.is_open, pane)
        menu.command(f"show_{pane}", label, toggle, keys, checked=is_open, when=clustering, icon=pane)
