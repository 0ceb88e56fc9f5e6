"""Working as an exam wants it written: sets, points and sums."""

from collections.abc import Iterable, Sequence

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset, row_number
from kmeans_gui.engine.picture import Words, Working, cell_text, fixed_decimals

BY_HAND = 40  # rows; nobody writes out the sets and sums of a larger table
MOST_TERMS = 16  # of a sum of distances
MOST_COLUMNS = 4  # of a point that is written out

_ROUNDING = 1e-9


def written_out(title: Words, lines: Iterable[Words]) -> Working:
    return Working(title, [""], [[line] for line in lines], written=True)


def figure(value: float) -> str:
    """3, 9.5 or 3.667. It has no commas, as those part a point's values."""
    return cell_text(float(value), fixed_decimals([[float(value)]])).replace(",", "")


def point(values: Iterable[float]) -> str:
    return bracketed([figure(value) for value in values])


def bracketed(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"


def sum_of(values: Iterable[float]) -> str:
    first, *others = values
    return " ".join([figure(first), *(f"{'−' if value < 0 else '+'} {figure(abs(value))}" for value in others)])


def mean_of(values: Floats) -> str:
    """(2 + 4) / 2"""
    return figure(values[0]) if len(values) == 1 else f"({sum_of(values)}) / {len(values)}"


def named_by_value(data: Dataset) -> bool:
    """In a short list of bare numbers, a row's number would be taken for its value."""
    short = data.points.shape[1] == 1 and len(data) <= BY_HAND and data.categories is None
    return short and all(data.row_name(row) == row_number(row) for row in range(len(data)))


def names_of(data: Dataset, rows: Ints | Sequence[int]) -> list[str]:
    if named_by_value(data):
        return [figure(value) for value in data.in_units(data.points)[rows, 0]]
    return [data.row_name(int(row)) for row in rows]


def set_of(data: Dataset, rows: Ints) -> str:
    return "{" + ", ".join(names_of(data, rows)) + "}"


def cluster_sets(data: Dataset, labels: Labels) -> list[str]:
    """C1 = {A1, C2}, for each cluster that has rows."""
    clusters = np.unique(labels[labels >= 0]).tolist()
    return [f"C{cluster + 1} = {set_of(data, np.flatnonzero(labels == cluster))}" for cluster in clusters]


def equal_to(values: Floats, value: Floats | float) -> Ints:
    """The places of a tie, also where rounding has parted them."""
    return np.flatnonzero(np.isclose(values, value, rtol=_ROUNDING, atol=0))
