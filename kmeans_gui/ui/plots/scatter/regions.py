"""The part of the view that is nearest to each centre."""

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.ui.plots.base import Bounds, Pair
from kmeans_gui.ui.plots.scatter.projection import Projection

_BENDS = 32  # pieces of a border that a logarithm bends
_FAR = 30  # in the method's units: where a view that reaches beyond a logarithm's range is taken to end


def region_outlines(projection: Projection, centres: Floats, view: Bounds) -> dict[int, Floats]:
    """By label, closed and on the plane. They are found in the method's space, where borders are straight."""
    origin, directions, flat = projection.data.points[:1], projection.directions, projection.flat_axis

    def flattened(xy: Floats) -> Floats:
        offsets: Floats = (projection.moved(origin.repeat(len(xy), axis=0), xy) - origin) @ directions.T
        return offsets

    with np.errstate(invalid="ignore"):
        at, box = flattened(centres), flattened(np.array(view).T)
        bent = not np.allclose(flattened(np.mean(view, axis=1)[None]), box.mean(axis=0), rtol=1e-3, atol=0)
    box = np.where(np.isfinite(box), box, [at.min(axis=0) - _FAR, at.max(axis=0) + _FAR])
    if flat is not None:
        box[:, flat] = np.array([-1, 1]) * np.ptp(box[:, 1 - flat])
    outlines = {}
    for label, corners in enumerate(nearest_regions(at, box) if np.isfinite(at).all() else ()):
        if corners:
            closed = np.array([*corners, corners[0]])
            pieces = np.linspace(closed[:-1], closed[1:], _BENDS if bent else 2, axis=1).reshape(-1, 2)
            outlines[label] = projection(origin + pieces @ directions)
            if flat is not None:
                outlines[label][:, flat] = np.interp(pieces[:, flat], box[:, flat], view[flat])
    return outlines


def nearest_regions(centres: Floats, box: Floats) -> list[list[Pair]]:
    """The corners of each centre's region within a box of two opposite corners; none if it has no part of it."""
    (left, bottom), (right, top) = box.tolist()
    whole = [(left, bottom), (right, bottom), (right, top), (left, top)]
    gaps = ((centres[:, None] - centres) ** 2).sum(axis=2)
    places = centres.tolist()
    regions = []
    for own, (x, y) in enumerate(places):
        corners = whole
        for other in np.argsort(gaps[own], kind="stable").tolist():
            gap = gaps[own, other]
            if gap == 0:
                corners = [] if other < own else corners  # a tie goes to the first
                continue
            if not corners or gap > 4 * max((a - x) ** 2 + (b - y) ** 2 for a, b in corners):
                break  # this centre and all after it are too far away to take anything
            u, v = places[other]
            corners = _cut(corners, (u - x, v - y), ((u + x) / 2, (v + y) / 2))
        regions.append(corners)
    return regions


def _cut(corners: list[Pair], normal: Pair, through: Pair) -> list[Pair]:
    """The part of a convex polygon that lies behind a line."""
    sides = [(x - through[0]) * normal[0] + (y - through[1]) * normal[1] for x, y in corners]
    if max(sides) <= 0:
        return corners
    kept = []
    for index, ((x, y), side) in enumerate(zip(corners, sides, strict=True)):
        (u, v), before = corners[index - 1], sides[index - 1]
        if (side > 0) != (before > 0):
            share = before / (before - side)
            kept.append((u + (x - u) * share, v + (y - v) * share))
        if side <= 0:
            kept.append((x, y))
    return kept
