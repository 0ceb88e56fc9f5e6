"""Every swap that PAM weighs, listed for a table that could be worked by hand."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.picture import Words, Working
from kmeans_gui.engine.shared.writing import BY_HAND, equal_to, figure, names_of
from kmeans_gui.text import Text


def candidate_swaps(data: Dataset, medoids: Ints, chosen: Ints) -> list[Working]:
    """A line for each row that could come in, and a column for each medoid that it could replace."""
    if not len(medoids) < len(data) <= BY_HAND:
        return []
    others, costs, now = _costs(data, medoids)
    best = [(int(np.searchsorted(others, chosen[m])), int(m) + 1) for m in np.flatnonzero(chosen != medoids)]
    header: list[Words] = [Text("New medoid"), *(Text("For {row}", row=name) for name in names_of(data, medoids))]
    rows = [[name, *own] for name, own in zip(names_of(data, others), costs.tolist(), strict=True)]
    title = Text("Total distance after each swap (before it, {cost})", cost=figure(now))
    return [Working(title, header, rows, frozenset(best), focus=best[0][0] if best else None)]


def with_ties(message: Text, data: Dataset, medoids: Ints) -> Text:
    if len(data) > BY_HAND:
        return message
    costs = _costs(data, medoids)[1].ravel()
    if (count := len(equal_to(costs, costs.min()))) == 1:
        return message
    return Text("{sentence} A tie: {n} swaps are equally good, and the first is taken.", sentence=message, n=count)


def _costs(data: Dataset, medoids: Ints) -> tuple[Ints, Floats, float]:
    """The rows that are no medoids, the cost with each in place of each medoid, and the cost as it is."""
    everyone = np.arange(len(data))
    others = np.setdiff1d(everyone, medoids)
    to_medoids, to_others = data.between(medoids, everyone), data.between(others, everyone)
    without = [np.delete(to_medoids, m, axis=0).min(axis=0, initial=np.inf) for m in range(len(medoids))]
    costs = np.column_stack([np.minimum(to_others, rest).sum(axis=1) for rest in without])
    return others, costs, float(to_medoids.min(axis=0).sum())
