"""Each row's neighbours, for the working. The clustering itself stops counting once a row is a core point."""

import numpy as np

from kmeans_gui.engine.arrays import Bools, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.dbscan.pairs import ROUNDING
from kmeans_gui.engine.picture import Words, Working
from kmeans_gui.engine.shared.writing import BY_HAND, names_of, set_of
from kmeans_gui.text import Text

_MOST_COUNTED = 2000  # rows; all their pairs are measured

_MOST_LISTED = 200


def within_reach(data: Dataset, rows: Ints, eps: float) -> Bools:
    """For each of `rows`, which rows are within eps. It rounds as the search does, so that the two agree."""
    if not data.distance.straight:
        return data.between(rows, np.arange(len(data))) <= eps * ROUNDING
    squares, chord = np.zeros((len(rows), len(data))), data.distance.chord(eps)
    for column in data.points.T:
        squares += np.square(column[rows, None] - column)
    return squares <= chord * chord


def is_countable(data: Dataset) -> bool:
    """Whether all the pairs can be measured without a wait."""
    return len(data) * data.coordinates.size <= 2 * _MOST_COUNTED**2


def neighbour_table(data: Dataset, eps: float, core: Bools) -> Working:
    rows = np.arange(min(len(data), _MOST_LISTED))
    near = within_reach(data, rows, eps)
    header: list[Words] = [Text("Row"), Text("Count"), Text("Core")]
    table: list[list[Words | float]] = [
        [name, int(own.sum()), Text("Yes") if is_core else Text("No")]
        for name, own, is_core in zip(names_of(data, rows), near, core, strict=False)
    ]
    if len(data) <= BY_HAND:
        header.append(Text("Neighbours"))
        table = [[*line, set_of(data, np.flatnonzero(own))] for line, own in zip(table, near, strict=True)]
    title = Text("Rows within eps of each row, itself included")
    if len(rows) < len(data):
        title = Text("{title} (the first {n} of {total:,} rows)", title=title, n=len(rows), total=len(data))
    return Working(title, header, table, frozenset((int(row), 1) for row in rows[core[rows]]))
