"""From the marks that count to each part's mark and the total, exactly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats
from kmeans_gui.grades.exact import Ratios, Wholes, in_one_unit, in_proportion, times
from kmeans_gui.grades.marks import Marks
from kmeans_gui.grades.scheme import Scheme
from kmeans_gui.progress import checkpoint


@dataclass(frozen=True, eq=False)
class Sums:
    """At the first sitting. Marks are on the total's scale, and NaN where there is none."""

    dropped: Bools  # students x scores
    parts: Floats  # students x parts
    terms: Sequence[Wholes]  # for each part, what it adds to the total, in one unit for all
    unrounded: Floats
    exact: Ratios  # the totals, rounded if the scheme says so
    totals: Floats

    @classmethod
    def of(cls, marks: Marks, scheme: Scheme, decimals: int | None) -> "Sums":
        dropped = np.zeros(marks.counted.shape, bool, order="F")
        parts = np.empty((len(dropped), len(scheme.parts)), order="F")
        weights = in_proportion(part.weight for part in scheme.parts)
        shares, weight_present = [], np.zeros(len(dropped), np.int64)
        for place, (part, weight) in enumerate(zip(scheme.parts, weights, strict=True)):
            checkpoint()
            counted = marks.counted[:, part.scores]
            earned, possible = in_one_unit(counted, scheme.possible[part.scores])
            present = ~np.isnan(counted)
            kept = _best_scores(scheme.sign * earned, possible, present, part.drop) if part.drop else present
            dropped[:, part.scores] = present & ~kept & ~marks.blocked[:, None]
            share = _share(earned, possible, kept)
            parts[:, place] = share.scaled(scheme.scale).floats()
            shares.append(share.over_one_denominator())
            weight_present = weight_present + times(np.asarray(present.any(axis=1), np.int64), weight)
        common = math.lcm(*(bottom for _, bottom in shares))
        terms = [times(tops, weight * common // bottom) for (tops, bottom), weight in zip(shares, weights, strict=True)]
        total = Ratios(sum(terms[1:], terms[0]), times(weight_present * ~marks.blocked, common)).scaled(scheme.scale)
        rounded = total.rounded(decimals)
        return cls(dropped, parts, terms, total.floats(), rounded, rounded.floats())


def _share(earned: Wholes, possible: Wholes, kept: Bools) -> Ratios:
    return Ratios((earned * kept).sum(axis=1), (possible * kept).sum(axis=1))


def _best_scores(earned: Wholes, possible: Wholes, present: Bools, drop: int) -> Bools:
    """Which scores to keep for the highest share. With unequal full marks, they need not be the highest percentages.

    Dinkelbach's iteration: keep those that lie furthest above the share so far, until that raises it no more.
    """
    keep = np.maximum(present.sum(axis=1) - drop, 1)
    kept, rows = present.copy(), np.arange(len(present))
    while len(rows):
        checkpoint()
        share = _share(earned[rows], possible, kept[rows])
        surplus = times(earned[rows], share.bottoms[:, None]) - times(share.tops[:, None], possible)
        order = np.argsort(np.where(present[rows], surplus, surplus.min() - 1), axis=1, kind="stable")
        chosen = (np.argsort(order, axis=1) >= len(possible) - keep[rows, None]) & present[rows]
        kept[rows] = chosen
        rows = rows[(surplus * chosen).sum(axis=1) != 0]
    return kept
