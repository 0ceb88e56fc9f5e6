"""Sums written out as a student would write them."""

from collections.abc import Iterable

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.dataset import Dataset

_DIGITS = 3  # decimals, or significant digits of a value under 0.1
_MOST_TERMS = 12


def figure(value: float) -> str:
    text = f"{value:z.{_DIGITS}g}" if abs(value) < 0.1 else f"{value:.{_DIGITS}f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")


def figures(values: Iterable[float], between: str = ", ") -> str:
    """In a sum or a difference, negative ones are in brackets."""
    terms = [f"({figure(value)})" if value < 0 and between != ", " else figure(value) for value in values]
    return between.join(terms if len(terms) <= _MOST_TERMS else [*terms[: _MOST_TERMS - 1], "…", terms[-1]])


def point(values: Floats) -> str:
    return figure(values[0]) if len(values) == 1 else f"({figures(values)})"


def set_of(data: Dataset, rows: Iterable[int]) -> str:
    names = [data.row_name(int(row)) for row in rows]
    return names[0] if len(names) == 1 else "{" + ", ".join(names) + "}"


def mean(values: Floats) -> str:
    return f"({figures(values, ' + ')}) / {len(values)} = {figure(float(np.mean(values)))}"


def distance(data: Dataset, one: Floats, other: Floats, value: float) -> str:
    """Between two points of the method's space; only its value, for a distance with no short formula."""
    gaps = [figures(pair, " − ") for pair in zip(one, other, strict=True)]
    if data.distance.name == "manhattan" or (data.distance.name == "euclidean" and len(gaps) == 1):
        return f"{' + '.join(f'|{gap}|' for gap in gaps)} = {figure(value)}"
    if data.distance.name == "euclidean":
        return f"√({' + '.join(f'({gap})²' for gap in gaps)}) = {figure(value)}"
    return figure(value)
