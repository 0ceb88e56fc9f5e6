"""`cluster --working`: the steps as a document, an animation or numbered pictures."""

from argparse import Namespace

from kmeans_gui.files.project import Project
from kmeans_gui.ui.lessons.handouts import Handout
from kmeans_gui.ui.work.rivals import Rival, starting_frames


def save_working(project: Project, arguments: Namespace) -> None:
    """A project that was saved as a race is animated as one."""
    document, rival = project.document, Rival.from_json(project.view.get("rival"))
    frames = starting_frames(document.table, project.setup, project.turns, project.drawn, rival)
    Handout(arguments.file.stem, frames, document.cluster_names).write(arguments.working, arguments.file)
