"""The Samples menu."""

from functools import partial

from kmeans_gui.data.samples import DISPUTED_SAMPLES, FOUR_STUDENTS, PLAIN_SAMPLES
from kmeans_gui.ui.shell.commands import CommandMenu
from kmeans_gui.ui.shell.views import Views


def fill(menu: CommandMenu, views: Views) -> None:
    workspace = views.workspace
    menu.setObjectName("samples")
    menu.entry(FOUR_STUDENTS.name, partial(workspace.open_sample, FOUR_STUDENTS))
    for samples in (PLAIN_SAMPLES, DISPUTED_SAMPLES):
        menu.addSeparator()
        for sample in samples:
            menu.entry(sample.name, partial(workspace.open_sample, sample))
