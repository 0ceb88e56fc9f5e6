"""A cluster of units as a short formula: a few overlapping boxes that cover it exactly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product

import numpy as np

from kmeans_gui.engine.arrays import Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.clique.subspaces import Subspace
from kmeans_gui.text import Text, number

Region = tuple[range, ...]

_MOST_SPELT_OUT = 3


def minimal_cover(places: Ints) -> list[Region]:
    """Grow a maximal region from each unit not yet covered, then drop those that add nothing. Largest first."""
    units = set(map(tuple, places.tolist()))
    covers: Counter[tuple[int, ...]] = Counter()
    regions: list[Region] = []
    for unit in sorted(units):
        if unit not in covers:
            regions.append(_grown(unit, units))
            covers.update(product(*regions[-1]))
    needed = []
    for region in sorted(regions, key=lambda region: np.prod([len(span) for span in region])):
        if all(covers[unit] > 1 for unit in product(*region)):
            covers.subtract(product(*region))
        else:
            needed.append(region)
    return needed[::-1]


def _grown(unit: tuple[int, ...], units: set[tuple[int, ...]]) -> Region:
    region = [range(place, place + 1) for place in unit]

    def layer(axis: int, place: int) -> Iterator[tuple[int, ...]]:
        return product(*region[:axis], (place,), *region[axis + 1 :])

    for axis, place in enumerate(unit):
        start, stop = place, place + 1
        while units.issuperset(layer(axis, start - 1)):
            start -= 1
        while units.issuperset(layer(axis, stop)):
            stop += 1
        region[axis] = range(start, stop)
    return tuple(region)


def description(data: Dataset, subspace: Subspace, places: Ints) -> Text:
    regions = minimal_cover(places)
    spelt = [_region_text(data, subspace, region) for region in regions[:_MOST_SPELT_OUT]]
    if len(regions) == 1:
        return spelt[0]
    parts = [Text("({region})", region=text) for text in spelt]
    if rest := len(regions) - len(spelt):
        parts.append(Text("{n:,} smaller {n:region|regions}", n=rest))
    return reduce(lambda first, second: Text("{first} or {second}", first=first, second=second), parts)


def outline(data: Dataset, subspace: Subspace, places: Ints) -> Text:
    """In place of a description that would take too long."""
    region = [range(low, high + 1) for low, high in zip(places.min(axis=0), places.max(axis=0), strict=True)]
    return Text("{n:,} {n:unit|units} within {region}", n=len(places), region=_region_text(data, subspace, region))


def _region_text(data: Dataset, subspace: Subspace, region: Sequence[range]) -> Text:
    columns, grid = list(subspace.columns), subspace.grid
    edges = grid.corners(np.array([[span.start for span in region], [span.stop for span in region]]))
    low, high = data.scaling.of_columns(columns).undo(edges)
    parts = []
    for axis, column in enumerate(columns):
        # Enough digits to tell the ends apart, also far from zero.
        digits = int(np.clip(4 + np.log10(1 + abs(low[axis]) / ((high[axis] - low[axis]) or 1)), 4, 16))
        ends = {
            "low": number(low[axis], digits),
            "column": data.column_names[column],
            "high": number(high[axis], digits),
        }
        at_top = region[axis].stop == grid.shape[axis]
        parts.append(Text("{low} ≤ {column} ≤ {high}", **ends) if at_top else Text("{low} ≤ {column} < {high}", **ends))
    return reduce(lambda first, second: Text("{first} and {second}", first=first, second=second), parts)
