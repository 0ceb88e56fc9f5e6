"""The linkages, and the whole tree of merges that each makes."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.agnes.genie import GenieOrder, genie_order
from kmeans_gui.engine.settings import Setting, Settings
from kmeans_gui.engine.shared.linkage import matrix_merges, ward_merges
from kmeans_gui.engine.shared.merges import Merges
from kmeans_gui.engine.shared.neighbourhood import shortest_links
from kmeans_gui.text import Text

LINKAGE = Setting(
    "linkage",
    Text("Linkage"),
    Text(
        "How far apart two clusters are: their nearest rows (single), their farthest rows (complete), "
        "the average over all pairs, or what a merge adds to the SSE (Ward). "
        "Genie is single linkage that keeps the clusters' sizes from growing too unequal."
    ),
    "choice",
    choices={
        "single": Text("Single"),
        "complete": Text("Complete"),
        "average": Text("Average"),
        "ward": Text("Ward"),
        "genie": Text("Genie"),
    },
)
GINI = Setting(
    "gini",
    Text("Unequal sizes (Gini)"),
    Text("Above this Gini index of the sizes, a smallest cluster must merge next. 1 gives single linkage."),
    "float",
    0.3,
    0,
    1,
    applies=lambda settings: settings["linkage"] == "genie",
)

BY_NEAREST_ROWS = ("single", "genie")
_PAIRS_AT_ONCE = 1_000_000
_WARD_ROWS_FOR_EACH_COLUMN, _WARD_MATRIX_ROWS = 100, 4000  # up to these, a matrix is small and quicker than a tree


@dataclass(frozen=True, eq=False)
class Linked:
    tree: Merges
    pairs: Ints  # a row from either side of each merge: the two that are nearest, if the linkage goes by them
    distances: Floats  # Genie's don't always rise, as the tree's heights must
    genie: GenieOrder | None = None


def in_a_tree(data: Dataset, linkage: str) -> bool:
    few_rows = min(_WARD_ROWS_FOR_EACH_COLUMN * data.points.shape[1], _WARD_MATRIX_ROWS)
    return linkage == "ward" and data.distance.name == "euclidean" and len(data) > few_rows


def link(data: Dataset, settings: Settings) -> Linked:
    linkage = settings["linkage"]
    genie = None
    if linkage in BY_NEAREST_ROWS:
        pairs, distances = shortest_links(data)
    elif in_a_tree(data, linkage):
        pairs, distances = ward_merges(data.points, np.ones(len(data)))
    else:
        pairs, distances = matrix_merges(data, linkage)
    if linkage == "genie":
        genie = genie_order(pairs, distances, settings["gini"])
        pairs, distances = pairs.take(genie.links, axis=0), distances[genie.links]
    heights = np.minimum.accumulate(distances[::-1])[::-1].copy()
    return Linked(Merges.of(len(data), pairs, heights), pairs, distances, genie)


def cluster_distance(data: Dataset, one: Ints, other: Ints, linkage: str) -> float:
    """Between two small clusters, from the linkage's definition."""
    distances = data.between(one, other)
    if linkage == "ward":
        within = sum((data.between(rows, rows) ** 2).mean() for rows in (one, other))
        weight = len(one) * len(other) / (len(one) + len(other))
        return float(np.sqrt(max(0.0, weight * (2 * (distances**2).mean() - within))))
    return float({"complete": distances.max(), "average": distances.mean()}.get(linkage, distances.min()))


def farthest_pair(data: Dataset, one: Ints, other: Ints) -> Ints:
    """A row of each cluster."""
    parts = np.array_split(one, min(len(one), 1 + len(one) * len(other) // _PAIRS_AT_ONCE))
    row = one[np.concatenate([data.between(part, other).max(axis=1) for part in parts]).argmax()]
    return np.array([row, other[data.between(np.array([row]), other).argmax()]])
