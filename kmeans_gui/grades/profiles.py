"""Who leans to which subjects, whatever their level: k-means on standardised scores less each student's own mean."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.grades.groups import k_means
from kmeans_gui.grades.rule import Grading
from kmeans_gui.text import Text

_USUAL_COUNT = 4
_CLEAR_LEAN = 0.3  # standard deviations of the class
_MOST_NAMED = 3
_DECIMALS = 9  # students who differ by rounding alone are one point


@dataclass(frozen=True, eq=False)
class Profile:
    name: Text
    rows: Ints
    leans: Floats  # for each score: how much better than their own level, in standard deviations of the class


def profiles_of(grading: Grading) -> list[Profile]:
    """The largest first. Groups that the same words describe are one. With too few marks there are none."""
    rows = np.flatnonzero(~np.isnan(grading.marks.sat).any(axis=1))
    rows = rows[np.lexsort(grading.marks.sat[rows].T)]  # so that the order of the table decides nothing
    marks = grading.scheme.sign * grading.marks.sat[rows]
    varies = np.ptp(marks, axis=0) > 0 if len(rows) else np.zeros(0, bool)
    if varies.sum() < 2:
        return []
    standard = (marks[:, varies] - marks[:, varies].mean(axis=0)) / marks[:, varies].std(axis=0)
    leans = np.zeros(marks.shape)
    leans[:, varies] = (standard - standard.mean(axis=1, keepdims=True)).round(_DECIMALS)
    labels = k_means(leans, min(_USUAL_COUNT, int(varies.sum()) + 1))
    if labels is None:
        return []
    names = grading.scheme.short_names
    alike: dict[str, list[int]] = {}
    for label in np.unique(labels).tolist():
        alike.setdefault(str(_described(leans[labels == label].mean(axis=0), names)), []).append(label)
    profiles = []
    for members in (np.isin(labels, same) for same in alike.values()):
        centre = leans[members].mean(axis=0)
        profiles.append(Profile(_described(centre, names), np.sort(rows[members]), centre))
    return sorted(profiles, key=lambda profile: -len(profile.rows))


def _described(leans: Floats, names: Sequence[str]) -> Text:
    strong, weak = (
        [names[score] for score in sorted(np.argsort(-signed)[:_MOST_NAMED]) if signed[score] >= _CLEAR_LEAN]
        for signed in (leans, -leans)
    )
    if strong and weak:
        return Text("stronger in {strong}; weaker in {weak}", strong=strong, weak=weak)
    if strong:
        return Text("stronger in {strong}", strong=strong)
    return Text("weaker in {weak}", weak=weak) if weak else Text("even across subjects")
