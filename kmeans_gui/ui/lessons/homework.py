"""Writing a set of exercises into a folder. It needs no window."""

from functools import partial
from pathlib import Path

import numpy as np

from kmeans_gui.exercises.problems import GRID, Exercise, make_exercises
from kmeans_gui.files.project import SUFFIX, save_project
from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.progress import part
from kmeans_gui.reports.exercises import Solved, answer_key, sheets
from kmeans_gui.text import InputError
from kmeans_gui.ui.basics.theme import LIGHT
from kmeans_gui.ui.documents.files import report_bytes
from kmeans_gui.ui.plots.scatter.camera import Extent
from kmeans_gui.ui.plots.scatter.figure import ScatterPlot
from kmeans_gui.ui.plots.scatter.plane import Plane
from kmeans_gui.ui.plots.scatter.scene import Scene
from kmeans_gui.ui.work.frame import Frame

SHEETS, ANSWERS = "sheets", "answers"
_PROJECT = "exercise-"
_PAPER = Extent((GRID / 2, GRID / 2), (GRID + 2, GRID + 2))  # the same for every student


def write_exercises(folder: Path, kind_id: str, count: int, seed: int, suffix: str = ".pdf") -> None:
    """Nothing is written until both documents are ready."""
    with part(0):
        exercises = make_exercises(kind_id, count, seed)
    digits = max(2, len(str(count)))
    projects = {folder / f"{_PROJECT}{each.number:0{digits}}{SUFFIX}": each.project() for each in exercises}
    if strays := sorted(set(folder.glob(f"{_PROJECT}*{SUFFIX}")) - projects.keys()):
        raise InputError(
            "{folder} has {name} from another set, which the new key would not match. Choose another folder.",
            folder=folder,
            name=strays[0].name,
        )
    solved = [_solved(exercise) for exercise in exercises]
    with part(0.05):
        documents = {SHEETS: report_bytes(sheets(solved), suffix)}
    documents[ANSWERS] = report_bytes(answer_key(solved, seed), suffix)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("The folder {name} could not be made: {cause}.", name=folder, cause=error.strerror) from error
    for stem, content in documents.items():
        with atomic_write(folder / f"{stem}{suffix}") as out:
            out.write(content)
    for path, project in projects.items():
        with part(1):
            save_project(path, project)


def _solved(exercise: Exercise) -> Solved:
    project = exercise.project()
    features = project.setup.features(project.document.table)
    end = Frame.at(project.setup, features, project.setup.run(features), None)
    plane, unselected = Plane.of_frame(end), np.zeros(len(exercise.points), bool)
    plain, final = (Scene.of(plane, frame, LIGHT, unselected, {}) for frame in (None, end))
    return Solved(exercise, end.run, partial(ScatterPlot, plain, _PAPER), partial(ScatterPlot, final, _PAPER))
