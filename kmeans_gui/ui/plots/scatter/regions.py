"""The part of the view that is nearest to each centre."""

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.ui.plots.scatter.camera import Pair


def nearest_regions(centres: Floats, box: tuple[float, float, float, float], lengths: Pair) -> list[list[Pair]]:
    """The corners of each centre's region within a box (left, top, width, height); none if it has no part of it.

    `lengths` is how long a unit counts along each axis.
    """
    left, top, width, height = box
    whole = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    across, down = ((length / max(lengths)) ** 2 for length in lengths)
    gaps = (centres[:, None, 0] - centres[:, 0]) ** 2 * across + (centres[:, None, 1] - centres[:, 1]) ** 2 * down
    places = centres.tolist()
    regions = []
    for own, (x, y) in enumerate(places):
        corners = whole
        for other in np.argsort(gaps[own], kind="stable").tolist():
            gap = gaps[own, other]
            if gap == 0:
                corners = [] if other < own else corners  # a tie goes to the first
                continue
            if not corners or gap > 4 * max((a - x) ** 2 * across + (b - y) ** 2 * down for a, b in corners):
                break  # this centre and all after it are too far away to take anything
            u, v = places[other]
            corners = _cut(corners, ((u - x) * across, (v - y) * down), ((u + x) / 2, (v + y) / 2))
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
