"""A row's name and a distance's formula, as the working writes them."""

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.shared.writing import figure, names_of, sum_of


def name_of(data: Dataset, row: int) -> str:
    return names_of(data, [row])[0]


def distance(data: Dataset, one: Floats, other: Floats, value: float) -> str:
    """Between two points of the method's space; only its value, for a distance with no short formula."""
    gaps = [f"{figure(a)} − 0" if b == 0 else sum_of([a, -b]) for a, b in zip(one, other, strict=True)]
    if data.distance.name == "manhattan" or (data.distance.name == "euclidean" and len(gaps) == 1):
        return f"{' + '.join(f'|{gap}|' for gap in gaps)} = {figure(value)}"
    if data.distance.name == "euclidean":
        return f"√({' + '.join(f'({gap})²' for gap in gaps)}) = {figure(value)}"
    return figure(value)
