"""Questions about AGNES: which two clusters merge next."""

from collections.abc import Iterator
from itertools import combinations, pairwise

import numpy as np

from kmeans_gui.engine.arrays import Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.agnes.linking import LINKAGE, cluster_distance
from kmeans_gui.engine.methods.agnes.steps import linkage_sum
from kmeans_gui.engine.picture import Words
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.shared.writing import set_of
from kmeans_gui.exercises.arithmetic import distance, name_of
from kmeans_gui.exercises.questions import Choice, Option, PickBest, Question
from kmeans_gui.text import Text


def ask(run: Run) -> Iterator[Question]:
    for position, (before, step) in enumerate(pairwise(run.steps), 1):
        clusters = _clusters(before.labels())
        if len(clusters) > 2:  # or there is nothing to choose
            yield _merge(run.data, run.settings["linkage"], position, clusters, _clusters(step.labels()))


def _clusters(labels: Labels) -> list[Ints]:
    """In the order of their first rows. A row that is still alone has no label."""
    alone = [np.array([row]) for row in np.flatnonzero(labels < 0)]
    return sorted([*alone, *(np.flatnonzero(labels == label) for label in np.unique(labels[labels >= 0]))], key=min)


def _merge(data: Dataset, linkage: str, position: int, clusters: list[Ints], after: list[Ints]) -> PickBest:
    costs = {
        frozenset({i, j}): cluster_distance(data, one, other, linkage)
        for (i, one), (j, other) in combinations(enumerate(clusters), 2)
    }

    def working(choice: Choice) -> Words:
        one, other = (clusters[place] for place in sorted(choice))
        if len(one) == len(other) == 1:
            sum_ = distance(data, data.points[one[0]], data.points[other[0]], costs[choice])
            return f"d({name_of(data, one[0])}, {name_of(data, other[0])}) = {sum_}"
        return linkage_sum(data, one, other, linkage, costs[choice])

    unchanged = {tuple(rows) for rows in after}
    answer = frozenset(place for place, rows in enumerate(clusters) if tuple(rows) not in unchanged)
    options = [Option(set_of(data, rows), rows.tolist()) for rows in clusters]
    given = [Text("{column}: {value}", column=LINKAGE.label, value=LINKAGE.choices[linkage])]
    return PickBest(position, Text("Which two clusters merge next?"), given, options, answer, costs, working)
