"""The Lesson menu."""

from functools import partial

from kmeans_gui.text import tr
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.views import Views
from kmeans_gui.ui.work.frame import Frame


def fill(menu: CommandMenu, views: Views) -> None:
    def ready() -> bool:
        return views.can_run() and all(_frames(views))

    menu.command(
        "predict",
        tr("Predict the next step"),
        lambda: views.set_predicting(views.predict is None),
        "Ctrl+Shift+G",
        checked=lambda: views.predict,
    )
    menu.addSeparator()
    menu.command("export_working", tr("Export the worked solution…"), partial(_export, views, False), when=ready)
    menu.command("export_animation", tr("Export the animation…"), partial(_export, views, True), when=ready)
    menu.addSeparator()
    menu.command("exercises", tr("Make exercises…"), partial(_make_exercises, views))


def _frames(views: Views) -> list[Frame | None]:
    return [side.frame for side in (views.stage.race.sides if views.stage.race else [views.controller])]


def _export(views: Views, animated: bool) -> None:
    from kmeans_gui.ui.lessons.exporting import export_animation, export_solution
    from kmeans_gui.ui.lessons.handouts import Handout

    scene, frames = views.scatter.plot.shown, list(filter(None, _frames(views)))
    if frames:  # or else a cell that was being typed has just changed the table
        axes = scene.plane.choices if scene and not frames[0].picture.axes else ()
        handout = Handout(views.state.name, frames, views.state.document.cluster_names, axes)
        (export_animation if animated else export_solution)(views.window(), views.state, handout)


def _make_exercises(views: Views) -> None:
    from kmeans_gui.ui.lessons.exporting import ExercisesDialog

    views.show_dialog(ExercisesDialog, views.controller)
