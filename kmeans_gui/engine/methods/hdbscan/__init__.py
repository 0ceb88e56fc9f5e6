"""HDBSCAN: DBSCAN at every radius at once, keeping the clusters that last longest."""

import math

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import ANY_DISTANCE
from kmeans_gui.engine.method import MAX_COLUMNS, Method
from kmeans_gui.engine.methods.hdbscan.steps import MEASURE, Descent
from kmeans_gui.engine.settings import INSIST, Setting, Settings
from kmeans_gui.engine.shared.workload import search_seconds
from kmeans_gui.text import Text

_USUAL_POINTS = 5
_MOST_SUGGESTED_POINTS = 100  # more would slow the search for neighbours, and smooth little further


def _suggest(data: Dataset, settings: Settings) -> Settings:
    """A given size is also the count of points, as in the paper."""
    rows = len(data)
    if settings["min_size"]:
        return {"min_points": min(settings["min_size"], _MOST_SUGGESTED_POINTS, rows)}
    min_size = max(2, min(rows // 4, round(math.sqrt(rows))))
    return {"min_size": min_size, "min_points": min(_USUAL_POINTS, min_size, rows)}


METHOD = Method(
    id="hdbscan",
    name=Text("HDBSCAN"),
    family="density",
    summary=Text("Finds clusters of any shape and of different densities, and how many there are, with no radius."),
    citation="Campello, Moulavi and Sander (2013), Density-based clustering based on hierarchical density estimates",
    settings=(
        Setting(
            "min_size",
            Text("Smallest cluster"),
            Text("A group with fewer rows than this is no cluster."),
            "int",
            None,
            2,
        ),
        Setting(
            "min_points",
            Text("Minimum points"),
            Text("Density is judged by the radius that holds this many rows, counting the row itself."),
            "int",
            minimum=1,
            maximum=10_000,
        ),
        Setting(
            "keep",
            Text("Clusters to keep"),
            Text("The branches that last longest, or the smallest ones, which never split."),
            "choice",
            "stable",
            choices={"stable": Text("Most stable"), "finest": Text("Finest")},
            advanced=True,
        ),
        INSIST,
    ),
    first_action=MEASURE,
    steps=lambda data, settings: Descent.of(data, settings).steps(),
    suggest=_suggest,
    limits=lambda settings: (5_000_000, MAX_COLUMNS),
    seconds=lambda data, settings: search_seconds(data, 0.5),
    distances=ANY_DISTANCE,
    last_step=lambda data, settings: Descent.of(data, settings).last_step(),
)
