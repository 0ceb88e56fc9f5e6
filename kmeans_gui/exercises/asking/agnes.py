"""Questions about AGNES: which two clusters merge next."""

from collections.abc import Iterator
from itertools import combinations, pairwise

import numpy as np

from kmeans_gui.engine.arrays import Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.agnes.linking import LINKAGE, cluster_distance
from kmeans_gui.engine.picture import Words
from kmeans_gui.engine.run import Run
from kmeans_gui.exercises import arithmetic
from kmeans_gui.exercises.arithmetic import figure, figures, set_of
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
        pairs, value = data.between(one, other).ravel(), costs[choice]
        if len(pairs) == 1:
            sum_ = arithmetic.distance(data, data.points[one[0]], data.points[other[0]], value)
        else:
            sum_ = {
                "single": f"min({figures(pairs)}) = {figure(value)}",
                "complete": f"max({figures(pairs)}) = {figure(value)}",
                "average": arithmetic.mean(pairs),
            }.get(linkage, figure(value))
        return f"d({set_of(data, one)}, {set_of(data, other)}) = {sum_}"

    unchanged = {tuple(rows) for rows in after}
    answer = frozenset(place for place, rows in enumerate(clusters) if tuple(rows) not in unchanged)
    options = [Option(set_of(data, rows), rows.tolist()) for rows in clusters]
    given = [Text("{column}: {value}", column=LINKAGE.label, value=LINKAGE.choices[linkage])]
    return PickBest(position, Text("Which two clusters merge next?"), given, options, answer, costs, working)
