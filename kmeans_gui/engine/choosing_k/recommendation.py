"""From the scores of many k to the best one, a shortlist, and how clear the groups are.

The best k has the highest silhouette. But the silhouette joins groups that are near each other and cuts long ones
into pieces, so where the Calinski–Harabasz index peaks elsewhere, the dense groups that HDBSCAN finds are counted
instead, if it finds a better division. A table that looks like one cloud gets 1.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.arrays import NOISE, Labels
from kmeans_gui.engine.choosing_k.borders import Neighbours, affordable_rows, smoothed_sample
from kmeans_gui.engine.choosing_k.tendency import TOO_FEW_TO_JUDGE, against_one_cloud
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.starts import distinct_count
from kmeans_gui.engine.methods.hdbscan import METHOD as HDBSCAN
from kmeans_gui.engine.shared.resolution import rounding_steps
from kmeans_gui.text import Text

FIRST_RANGE = 10  # every k up to this is always scored
_SHORTLIST = 3
_CLEAR, _FAIR = 0.7, 0.5  # silhouettes
MOST_NOISE, _LITTLE_NOISE = 0.2, 0.05  # shares of the rows that HDBSCAN leaves out of its groups
_VALLEY = 1.35  # rows at a border that are this many times farther apart; about half as dense, in a plane
_SAME_GROUPS = 0.9  # an adjusted Rand index
_LEVELS_EACH = 5  # different points for each cluster, in a table of rounded values

Clarity = Literal["clear", "fair", "weak", "none", "unknown"]
CLARITIES: dict[Clarity, Text] = {
    "clear": Text("The groups are clearly apart."),
    "fair": Text("The groups are fairly clear."),
    "weak": Text("The groups are only weakly separated."),
    "none": Text("The data shows no clear clusters: it looks like one cloud."),
    "unknown": Text("There are too few rows to tell groups from chance."),
}


@dataclass(frozen=True, eq=False)
class Score:
    """A figure that is unavailable is NaN."""

    k: int
    labels: Callable[[], Labels] | None = None  # None if there are fewer than k distinct points
    sse: float = math.nan
    silhouette: float = math.nan
    sampled: bool = False  # of the silhouette
    calinski_harabasz: float = math.nan
    strays: int = 0  # clusters of only a row or a few


@dataclass(frozen=True)
class Recommendation:
    k: int  # 1 if the data looks like one cloud
    shortlist: tuple[int, ...]  # k first
    clarity: Clarity
    why: Text


def silhouette_of(score: Score) -> float:
    return score.silhouette


def variance_ratio_of(score: Score) -> float:
    return math.inf if math.isnan(score.calinski_harabasz) else score.calinski_harabasz  # NaN where the SSE is 0


def peaks(scores: Sequence[Score], figure: Callable[[Score], float]) -> list[Score]:
    """Those whose figure is no lower than on either side, highest first."""
    values = list(map(figure, scores))
    tops = [score for at, score in enumerate(scores) if values[at] >= max(values[max(0, at - 1) : at + 2])]
    return sorted(tops, key=figure, reverse=True)


def recommend(data: Dataset, scores: Sequence[Score]) -> Recommendation:
    """`scores` are those with a silhouette, by rising k."""
    if not any(score.silhouette > 0 for score in scores):
        return Recommendation(1, (1,), "unknown", Text("There are too few different points to compare values of k."))
    ranked = sorted(_in_the_running(data, scores), key=silhouette_of, reverse=True)
    by_ratio, few = max(ranked, key=variance_ratio_of), [score for score in ranked if score.k <= FIRST_RANGE]
    # In a cloud, the silhouette drifts up with k, so many clusters need better evidence than a few.
    many = bool(few) and ranked[0].k > FIRST_RANGE
    test = against_one_cloud(data, ranked[0].k, strict=many)
    if many and not test.has_groups:
        ranked, test = few, against_one_cloud(data, few[0].k)
    best = ranked[0]
    if not test.has_groups:
        return Recommendation(1, _shortlist(1, few), "none", test.sentence)
    others = [best, *([by_ratio] if by_ratio.k <= 2 * best.k else []), *ranked]
    if len(data) >= TOO_FEW_TO_JUDGE and (by_ratio is not best or test.by_gap):
        counted = _by_dense_groups(data, scores, best, others)
        if counted:
            return counted
    why = Text("It has the highest silhouette, {silhouette:.2f}.", silhouette=best.silhouette)
    if best.silhouette < max(map(silhouette_of, scores)):
        why = Text(
            "Its silhouette is {silhouette:.2f}. Higher ones come only from chance, rounding or stray rows.",
            silhouette=best.silhouette,
        )
    return Recommendation(best.k, _shortlist(best.k, others), "unknown" if test.too_few else _clarity(best), why)


def _in_the_running(data: Dataset, scores: Sequence[Score]) -> Sequence[Score]:
    """Not a k that only cuts off stray rows, nor one that scores by giving each whole number a cluster."""
    most = distinct_count(data, _LEVELS_EACH * scores[-1].k) // _LEVELS_EACH
    if most >= scores[-1].k or 2 * _LEVELS_EACH * most > len(data) or not rounding_steps(data.points).any():
        most = scores[-1].k
    return [score for score in scores if score.k - score.strays >= 2 and score.k <= max(2, most)] or scores


def _by_dense_groups(data: Dataset, scores: Sequence[Score], best: Score, others: list[Score]) -> Recommendation | None:
    rows, sample = smoothed_sample(data, affordable_rows(data))
    dense = HDBSCAN.final_labels(sample, {})
    count, inside = int(dense.max()) + 1, dense != NOISE
    assert best.labels
    if 1 - inside.mean() > MOST_NOISE or count > scores[-1].k:
        return None
    if count <= best.k and Neighbours.of(data).thinning(best.labels()) > _VALLEY:
        return None
    # k-means needs further clusters for rows that lie far out.
    near = [score for score in scores if count in (score.k, score.k - score.strays)]
    for score in near:
        if score.labels and adjusted_rand(score.labels()[rows][inside], dense[inside]) >= _SAME_GROUPS:
            if count < best.k - best.strays:
                return None  # the silhouette has seen these groups, and preferred their parts
            why = Text("It follows the gaps between {n} dense groups.", n=count)
            return Recommendation(score.k, _shortlist(score.k, others), _clarity(score), why)
    why = Text("Gaps part {n} dense groups, in shapes that k-means can't follow but HDBSCAN can.", n=count)
    clear = 1 - inside.mean() <= _LITTLE_NOISE
    return Recommendation(count, _shortlist(count, others[:1]), "clear" if clear else "fair", why)


def _clarity(score: Score) -> Clarity:
    return "clear" if score.silhouette >= _CLEAR else "fair" if score.silhouette >= _FAIR else "weak"


def _shortlist(k: int, others: Sequence[Score]) -> tuple[int, ...]:
    return tuple(dict.fromkeys([k, *(score.k for score in others)]))[:_SHORTLIST]
