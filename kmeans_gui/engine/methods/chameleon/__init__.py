"""Chameleon: cut a graph of nearest neighbours into small parts, then merge those that resemble each other."""

import math

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import STRAIGHT_DISTANCES
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods.chameleon.steps import LINK, steps
from kmeans_gui.engine.settings import K, Setting, Settings
from kmeans_gui.text import Text

NEIGHBOURS = Setting(
    "neighbours", Text("Neighbours"), Text("How many nearest points each point is linked to."), "int", None, 1, 50
)
PART_SIZE = Setting(
    "part_size",
    Text("Largest part"),
    Text("The graph is cut until no part has more points than this. Keep it below the size of the smallest cluster."),
    "int",
    minimum=2,
)
ALPHA = Setting(
    "alpha",
    Text("Weight of closeness"),
    Text("A pair's score is its relative interconnectivity times its relative closeness to this power."),
    "float",
    2.0,
    0,
    10,
    advanced=True,
)


def _suggest(data: Dataset, settings: Settings) -> Settings:
    rows = len(data)
    return {
        "neighbours": max(2, round(min(1.2 * math.log(rows), math.sqrt(rows) - 1))),
        "part_size": max(4, min(rows // (4 * settings["k"]), max(25, rows // 50))),
    }


METHOD = Method(
    id="chameleon",
    name=Text("Chameleon"),
    family="hierarchical",
    summary=Text("Merges pieces of a neighbour graph that are alike, so it finds odd shapes of different densities."),
    citation="Karypis, Han and Kumar (1999), Chameleon: hierarchical clustering using dynamic modeling",
    settings=(K, NEIGHBOURS, PART_SIZE, ALPHA),
    first_action=LINK,
    steps=steps,
    suggest=_suggest,
    distances=STRAIGHT_DISTANCES,
    limits=lambda settings: (200_000, 1000),
)
