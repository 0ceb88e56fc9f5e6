"""From values in the data's units to what a method is given: scale, fill the gaps, then apply the distance."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.dataset import Categories, Dataset, row_number
from kmeans_gui.engine.distance_matrix import whole_matrix
from kmeans_gui.engine.filling import Filling
from kmeans_gui.engine.scaling import Scaling
from kmeans_gui.text import InputError

# The others compare rows as they stand: scaling the columns would change their directions or make no sense.
SCALED_BY_DEFAULT = ("euclidean", "manhattan")


def prepare(
    values: Floats,
    names: Sequence[str],
    scale: str = "none",
    logged: Sequence[int] = (),
    distance: str = "euclidean",
    categories: Categories | None = None,
    row_name: Callable[[int], str] = row_number,
    complete: bool = False,
) -> Dataset:
    """`values` are checked already, but for their gaps (NaN), unless known to be `complete`. They are not changed."""
    if distance == "matrix":
        values = whole_matrix(values)
    has_gaps = not complete and bool(values.size and np.isnan(values.min()))
    if has_gaps and len(empty := np.flatnonzero(np.isnan(values).all(axis=0))):
        raise InputError("Column {name} has no value in any row that is clustered. Leave it out.", name=names[empty[0]])
    scaling = Scaling.fit(values, scale, logged)
    points = scaling.apply(values)
    if has_gaps:
        points = Filling.fit(points).filled(points.copy() if points is values else points)
    data = Dataset(np.ascontiguousarray(points), scaling, tuple(names), row_name, categories).measured_by(distance)
    points_tell_values = not has_gaps and not scaling.logarithms and distance not in ("cosine", "correlation")
    return data if points_tell_values else replace(data, values=values)
