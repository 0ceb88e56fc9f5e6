"""The steps that PAM and CLARANS share. A set of medoids is an array of rows; its entry i leads cluster i."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import Given, Gower
from kmeans_gui.engine.kernels.metric import Metric
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.kmeans.lloyd import nearest
from kmeans_gui.engine.picture import Markers, Picture, Segments, Shape, Symbol, Working
from kmeans_gui.engine.rules import NearestCentre
from kmeans_gui.engine.shared import writing
from kmeans_gui.engine.shared.medoids.pricing import two_nearest
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, sampled_rows
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

COST = Text("Total distance")
SWAP = Text("Swap a medoid")

_LISTED = 300
# By whether a row's medoid left, and whether the row now belongs to a new one.
_CASES: dict[tuple[bool, bool], tuple[Symbol | None, Text, Text]] = {
    (True, False): ("triangle", Text("1: to another"), Text("Case 1: lost its medoid, joins another")),
    (True, True): ("square", Text("2: to the new one"), Text("Case 2: lost its medoid, joins the new one")),
    (False, False): (None, Text("3: stays"), Text("Case 3: stays with its medoid")),
    (False, True): ("diamond", Text("4: drawn away"), Text("Case 4: leaves its medoid for the new one")),
}


def medoid_step(
    data: Dataset,
    medoids: Ints,
    cost: float,
    action: Text,
    message: Text,
    swaps: int = 0,
    converged: bool = False,
    picture: Callable[[], Picture] | None = None,
) -> Step:
    labels = partial(_labels, data, medoids)
    picture = picture or partial(medoid_picture, data, medoids)
    rule = partial(NearestCentre, data.coordinates[medoids])
    return Step(action, message, labels, data.points[medoids], swaps, cost, converged, picture, rule=rule)


def swap_step(
    data: Dataset,
    before: Ints,
    after: Ints,
    cost: float,
    message: Text,
    swaps: int,
    more: Callable[[], list[Working]] = list,
) -> Step:
    """`more` gives further working."""
    picture = partial(_swap_picture, data, before, after, more)
    return medoid_step(data, after, cost, SWAP, message, swaps, picture=picture)


def swapped_names(data: Dataset, before: Ints, after: Ints) -> dict[str, object]:
    """The fields of a sentence about a single swap."""
    cluster = int(np.argmax(before != after))
    return {"cluster": cluster + 1, "old": data.row_name(before[cluster]), "new": data.row_name(after[cluster])}


def medoid_picture(data: Dataset, medoids: Ints, *more: Working) -> Picture:
    labels, distances = _assigned(data, medoids)
    sizes, costs = np.bincount(labels), np.bincount(labels, distances)
    rows: list[list[str | float]] = [
        [cluster + 1, data.row_name(row), int(sizes[cluster]), costs[cluster]]
        for cluster, row in enumerate(medoids[:_LISTED])
    ]
    working = Working(Text("Medoids"), [Text("Cluster"), Text("Medoid"), Text("Rows"), COST], rows)
    return Picture([_medoid_marks(data, medoids)], working=[*more, *_written_out(data, medoids), working])


def _written_out(data: Dataset, medoids: Ints) -> list[Working]:
    if len(data) > writing.BY_HAND:
        return []
    labels, distances = _assigned(data, medoids)
    terms = [distances[row] for row in np.argsort(labels, kind="stable") if row not in medoids] or [0]
    cost = Text("Total distance = {sum} = {cost}", sum=writing.sum_of(terms), cost=writing.figure(distances.sum()))
    short = [cost] if 1 < len(terms) <= writing.MOST_TERMS else []
    return [writing.written_out(Text("Clusters"), [*writing.cluster_sets(data, labels), *short])]


def _labels(data: Dataset, medoids: Ints) -> Labels:
    rows, centres = data.coordinates, data.coordinates[medoids]
    labels = nearest(rows, centres) if data.distance.straight else data.distance.nearest(rows, centres)[0]
    labels[medoids] = np.arange(len(medoids))  # even where rows are too close for their distance to be told from 0
    return labels


def _assigned(data: Dataset, medoids: Ints) -> tuple[Labels, Floats]:
    labels = _labels(data, medoids)
    return labels, data.distances_to_own(labels, data.coordinates[medoids])


def _medoid_marks(data: Dataset, medoids: Ints) -> Markers:
    return Markers(data.points[medoids], "gem", np.arange(len(medoids)), Text("Medoid"))


def _swap_picture(data: Dataset, before: Ints, after: Ints, more: Callable[[], list[Working]]) -> Picture:
    (was, old_distances), (now, distances) = _assigned(data, before), _assigned(data, after)
    swapped = before != after
    shapes: list[Shape] = []
    table: list[list[Text | float]] = []
    for (lost, joined), (symbol, case, legend) in _CASES.items():
        rows = np.flatnonzero((swapped[was] == lost) & (swapped[now] == joined))
        table.append([case, len(rows), float((distances[rows] - old_distances[rows]).sum())])
        rows = np.setdiff1d(rows, [before, after])  # a medoid has its own mark
        if symbol and len(rows):
            drawn = rows[sampled_rows(len(rows), MOST_DRAWN // len(_CASES))]
            shapes.append(Markers(data.points[drawn], symbol, None, legend))
    table.append([Text("All rows"), len(data), float((distances - old_distances).sum())])
    left = data.points[before[swapped]]
    shapes += [
        Segments(left, data.points[after[swapped]], np.flatnonzero(swapped), strong=True),
        Markers(left, "cross", legend=Text("Former medoid")),
        _medoid_marks(data, after),
    ]
    header = [Text("Case"), Text("Rows"), Text("Change")]
    cases = Working(Text("What the swap does to the total distance"), header, table, frozenset({(len(_CASES), 2)}))
    return Picture(shapes, working=[*more(), cases, *_written_out(data, after)], marks_changes=True)


def beyond_reach(data: Dataset) -> float:
    """More than any distance between two rows."""
    if isinstance(data.distance, Given):
        widest = data.distance.matrix.max()
    elif isinstance(data.distance, Gower):
        widest = 1.0
    else:
        widest = data.distance.between(data.points.min(axis=0)[None], data.points.max(axis=0)[None])[0, 0]
    return 2 * float(widest) or 1.0


def nearest_two(metric: Metric, medoids: Ints, far: float) -> tuple[Floats, Ints]:
    """The distances to each row's nearest and next nearest medoid, and their clusters."""
    count = metric.columns.shape[1]
    near, owners = np.empty((2, count)), np.empty((2, count), np.int64)
    over_chunks(lambda start, stop: two_nearest(metric, medoids, far, start, stop, near, owners), count, 8192)
    return near, owners
