"""The Cluster menu."""

from functools import partial

from kmeans_gui.text import tr
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    controller, runnable = views.controller, views.can_run
    _fill_stepping(menu, views)
    menu.addSeparator()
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


def _fill_stepping(menu: CommandMenu, views: Views) -> None:
    controller, runnable = views.controller, views.can_run

    def begun() -> bool:
        return runnable() and (controller.target != 0 or controller.frame is None or controller.frame.position > 0)

    menu.command(
        "step",
        lambda: tr("Step: {action}", action=controller.next_action) if controller.next_action else tr("Step"),
        controller.step,
        "F8",
        "Alt+Right",
        when=lambda: runnable() and controller.next_action,
        icon="step",
        short=lambda: str(controller.next_action or tr("Finished")),
    )
    menu.command("back", tr("Back"), controller.back, "F7", "Alt+Left", when=begun, icon="back")
    menu.command(
        "run",
        tr("Run to the end"),
        controller.run,
        "F5",
        "Ctrl+Return",
        "Alt+End",
        when=runnable,
        icon="run",
        short=tr("Run"),
    )
    menu.command(
        "reset", tr("Reset"), controller.reset, "Shift+F5", "Ctrl+Shift+R", "Alt+Home", when=begun, icon="reset"
    )
    menu.command(
        "improve",
        tr("Improve"),
        controller.improve,
        "F9",
        "Ctrl+I",
        when=lambda: controller.frame and controller.frame.at_end and controller.method.improve,
        icon="improve",
    )
    menu.addSeparator()
    menu.command(
        "play",
        lambda: tr("Pause") if controller.playing else tr("Play"),
        lambda: controller.pause() if controller.playing else controller.play(),
        "F6",
        "Ctrl+Shift+Return",
        when=runnable,
        icon=lambda: "pause" if controller.playing else "play",
    )
    menu.command("faster", tr("Play faster"), partial(views.timeline.change_speed, 1), "Ctrl+]")
    menu.command("slower", tr("Play slower"), partial(views.timeline.change_speed, -1), "Ctrl+[")


def _compare_methods(views: Views) -> None:
    from kmeans_gui.ui.dialogs.compare_methods import CompareMethodsDialog

    views.show_dialog(CompareMethodsDialog, views.controller)
