"""The questions that a run raises: one for each step that a student can work out by hand."""

from dataclasses import replace

from kmeans_gui.engine.distances import DISTANCES
from kmeans_gui.engine.run import Run
from kmeans_gui.exercises.asking import agnes, centres, dbscan
from kmeans_gui.exercises.questions import Question
from kmeans_gui.text import InputError, Text

MOST_ROWS, MOST_COLUMNS, MOST_CENTRES = 30, 6, 6

_ASKERS = {"kmeans": centres.of_kmeans, "kmedoids": centres.of_pam, "agnes": agnes.ask, "dbscan": dbscan.ask}


def questions_of(run: Run) -> list[Question]:
    """Takes the run to its end."""
    _check(run)
    run.reach(None)
    notes = [Text("{column}: {value}", column=Text("Distance"), value=DISTANCES[run.data.distance.name])]
    if run.data.scaling.kind != "none":
        notes.append(
            Text("The columns are scaled. To work by hand from the table, set Scaling to None in the settings.")
        )
    return [replace(question, given=[*question.given, *notes]) for question in _ASKERS[run.method.id](run)]


def _check(run: Run) -> None:
    if run.method.id not in _ASKERS or run.settings.get("linkage") == "genie":
        raise InputError("Predict works with k-means, PAM, DBSCAN and AGNES (except Genie). Choose one of these.")
    if len(run.data) > MOST_ROWS or run.data.points.shape[1] > MOST_COLUMNS:
        raise InputError(
            "Predict is for a table that can be worked by hand: at most {rows} rows and {columns} columns of numbers.",
            rows=MOST_ROWS,
            columns=MOST_COLUMNS,
        )
    if run.method.nearest_centre and run.settings["k"] > MOST_CENTRES:
        raise InputError("Predict takes at most {n} centres. Lower k.", n=MOST_CENTRES)
