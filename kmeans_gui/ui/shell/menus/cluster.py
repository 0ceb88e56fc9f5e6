"""The Cluster menu."""

from functools import partial

from kmeans_gui.text import Text, tr
from kmeans_gui.ui.panels.find_groups import find_label
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    controller, runnable = views.controller, views.can_run
    _fill_stepping(menu, views)
    menu.addSeparator()
    menu.command("find_the_groups", lambda: find_label(controller.setup), controller.find_groups, when=runnable)
    menu.command(
        "start_here",
        tr("Start from the selected rows"),
        controller.start_from_selection,
        "Ctrl+R",
        when=lambda: views.has_selection() and controller.method.setting("start_rows"),
    )
    menu.addSeparator()
    menu.command(
        "compare", tr("Compare starts"), lambda: views.show_panel("compare").compare(), "Ctrl+K", when=runnable
    )
    menu.command(
        "compare_methods", tr("Compare methods…"), partial(_compare_methods, views), "Ctrl+Shift+K", when=runnable
    )
    menu.command(
        "race",
        tr("Side by side"),
        views.toggle_race,
        "Ctrl+B",
        when=lambda: views.stage.race or runnable(),
        checked=lambda: views.stage.race,
    )
    menu.addSeparator()
    menu.command("assign", tr("Assign new rows…"), partial(_assign, views), when=runnable)


def _fill_stepping(menu: CommandMenu, views: Views) -> None:
    controller, runnable = views.controller, views.can_run

    def begun() -> bool:
        stepper = views.stepper
        return runnable() and (stepper.target != 0 or controller.frame is None or controller.frame.position > 0)

    def improvable() -> object:
        frame = controller.frame
        return runnable() and frame and frame.at_end and controller.method.improve and not frame.improved

    def next_action() -> Text | None:
        return (views.predict or views.stepper).next_action

    menu.command(
        "step",
        lambda: tr("Step: {action}", action=next_action()) if next_action() else tr("Step"),
        lambda: (views.predict or views.stepper).step(),
        "F8",
        "Alt+Right",
        when=lambda: (views.predict or runnable()) and next_action(),
        icon="step",
        short=lambda: str(next_action() or (tr("Step") if views.predict else tr("Finished"))),
    )
    menu.command("back", tr("Back"), lambda: views.stepper.back(), "F7", "Alt+Left", when=begun, icon="back")
    menu.command(
        "run",
        tr("Run to the end"),
        lambda: views.stepper.run(),
        "F5",
        "Ctrl+Return",
        "Alt+End",
        when=runnable,
        icon="run",
        short=tr("Run"),
    )
    menu.command(
        "reset",
        tr("Reset"),
        lambda: views.stepper.reset(),
        "Shift+F5",
        "Ctrl+Shift+R",
        "Alt+Home",
        when=begun,
        icon="reset",
    )
    menu.command(
        "improve",
        tr("Improve"),
        controller.improve,
        "F9",
        "Ctrl+I",
        when=improvable,
        icon="improve",
    )
    menu.addSeparator()
    menu.command(
        "play",
        lambda: tr("Pause") if views.stepper.playing else tr("Play"),
        lambda: views.stepper.pause() if views.stepper.playing else views.stepper.play(),
        "F6",
        "Ctrl+Shift+Return",
        when=runnable,
        icon=lambda: "pause" if views.stepper.playing else "play",
    )
    menu.command("faster", tr("Play faster"), partial(views.timeline.change_speed, 1), "Ctrl+]")
    menu.command("slower", tr("Play slower"), partial(views.timeline.change_speed, -1), "Ctrl+[")


def _compare_methods(views: Views) -> None:
    from kmeans_gui.ui.dialogs.compare_methods import CompareMethodsDialog

    views.show_dialog(CompareMethodsDialog, views.controller)


def _assign(views: Views) -> None:
    from kmeans_gui.ui.dialogs.new_rows import assign_new_rows

    assign_new_rows(views.table.window(), views.controller)
