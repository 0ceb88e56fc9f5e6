"""OPTICS: visit the rows so that each is the easiest to reach from those before; clusters are the plot's valleys."""

from dataclasses import replace

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import ANY_DISTANCE
from kmeans_gui.engine.method import MAX_COLUMNS, Method
from kmeans_gui.engine.methods.optics.steps import START, steps
from kmeans_gui.engine.settings import INSIST, Setting, Settings
from kmeans_gui.engine.shared.density_level import EPS, MIN_POINTS, suggest_density, usual_min_points
from kmeans_gui.engine.shared.workload import search_seconds
from kmeans_gui.text import Text


def _by_slopes(settings: Settings) -> bool:
    return bool(settings["valleys"] == "steep")


VALLEYS = Setting(
    "valleys",
    Text("Find valleys"),
    Text("One cut finds clusters of one density, as DBSCAN does. Steep slopes can find clusters of several."),
    "choice",
    "cut",
    choices={"cut": Text("Below a cut"), "steep": Text("Between steep slopes")},
)
XI = Setting(
    "xi",
    Text("Steepness (xi)"),
    Text("The share by which one bar must be lower than its neighbour for the slope to count as steep."),
    "float",
    0.05,
    0,
    0.99,
    above_minimum=True,
    applies=_by_slopes,
)
LEAST_SIZE = Setting(
    "min_size",
    Text("Smallest cluster"),
    Text("A valley with fewer rows than this is no cluster."),
    "int",
    minimum=2,
    applies=_by_slopes,
)


def _suggest(data: Dataset, settings: Settings) -> Settings:
    if not _by_slopes(settings):
        return suggest_density(data, settings)
    min_points = settings["min_points"] or min(len(data), 2 * usual_min_points(len(data)))  # slopes need a smooth plot
    return {"min_points": min_points, "min_size": max(2, min_points, len(data) // 20)}


METHOD = Method(
    id="optics",
    name=Text("OPTICS"),
    family="density",
    summary=Text("Orders the rows so that one plot shows the dense clusters at every radius."),
    citation=(
        "Ankerst, Breunig, Kriegel and Sander (1999), OPTICS: ordering points to identify the clustering structure"
    ),
    settings=(
        MIN_POINTS,
        VALLEYS,
        replace(EPS, applies=lambda settings: not _by_slopes(settings)),
        XI,
        LEAST_SIZE,
        INSIST,
    ),
    first_action=START,
    steps=steps,
    suggest=_suggest,
    limits=lambda settings: (1_000_000, MAX_COLUMNS),
    seconds=lambda data, settings: search_seconds(data, 1.5),
    distances=ANY_DISTANCE,
)
