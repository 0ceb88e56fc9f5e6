"""The Samples menu."""

from functools import partial

from kmeans_gui.data.method_samples import METHOD_SAMPLES, sample_for
from kmeans_gui.data.samples import DISPUTED_SAMPLES, FOUR_STUDENTS, PLAIN_SAMPLES
from kmeans_gui.text import tr
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    workspace = views.workspace
    menu.setObjectName("samples")
    menu.entry(FOUR_STUDENTS.name, partial(workspace.open_sample, FOUR_STUDENTS))
    for_each = CommandMenu(tr("One for each method"), menu, menu.commands)
    for sample in METHOD_SAMPLES:
        for_each.entry(sample.name, partial(workspace.open_sample, sample))
    menu.command(
        "method_sample",
        tr("The one for this method"),
        lambda: workspace.open_sample(sample_for(views.controller.setup)),
    )
    views.state.example_wanted.connect(menu.commands["method_sample"].trigger)
    for samples in (PLAIN_SAMPLES, DISPUTED_SAMPLES):
        menu.addSeparator()
        for sample in samples:
            menu.entry(sample.name, partial(workspace.open_sample, sample))
