"""`cluster --working`: the steps as a document, an animation or numbered pictures."""

from argparse import Namespace

from kmeans_gui.data.clustering import Setup
from kmeans_gui.files.project import Project
from kmeans_gui.ui.lessons.handouts import Handout
from kmeans_gui.ui.work.rivals import Rival, starting_frames


def save_working(project: Project, setup: Setup, arguments: Namespace) -> None:
    """A project that was saved as a race is animated as one."""
    turns, drawn = (project.turns, project.drawn) if setup == project.setup else ((), {})
    document, rival = project.document, Rival.from_json(project.view.get("rival"))
    frames = starting_frames(document.table, setup, turns, drawn, rival)
    Handout(arguments.file.stem, frames, document.cluster_names).write(arguments.working, arguments.file)
