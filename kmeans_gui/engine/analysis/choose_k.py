"""Searching for the best k: which values to try, and their scores."""

import math
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.analysis.projection import column_moments
from kmeans_gui.engine.analysis.recommendation import (
    FIRST_RANGE,
    Score,
    peaks,
    recommend,
    silhouette_of,
    stands_out,
    variance_ratio_of,
)
from kmeans_gui.engine.analysis.scores import Silhouettes, silhouettes_of_each
from kmeans_gui.engine.analysis.sweep import sweep
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.lloyd import Solution
from kmeans_gui.engine.kmeans.starts import distinct_count
from kmeans_gui.engine.settings import K, Settings
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.progress import part
from kmeans_gui.text import Text

_STRIDE = 1.3  # from one k to the next, above the first range
_USUAL_REACH = 100
_SCOUTED_ROWS = 5000  # a table of over twice this is searched on a sample first


@dataclass(frozen=True, eq=False)
class Choice:
    scores: list[Score]  # by rising k
    k: int  # 1 if the data shows no clusters
    reasons: list[Text]
    telling: int  # the largest k that the reasons speak of

    @property
    def reason(self) -> str:
        return " ".join(map(str, self.reasons))


def choose_k(data: Dataset, seed: int = 0, up_to: int | None = None) -> Choice:
    """Try every k to `up_to`, or else as far as the data calls for."""

    def choose() -> Choice:
        search = _Search(data, seed)
        if up_to is not None:
            search.score(range(1, up_to + 1))
            return search.choice(up_to)
        choice = search.choice(search.explore() if len(data) <= 2 * _SCOUTED_ROWS else search.follow_scout())
        worth_showing = max(FIRST_RANGE, choice.telling * _STRIDE**2)
        return replace(choice, scores=[score for score in choice.scores if score.k <= worth_showing])

    return data.memo(("choose k", seed, up_to), choose)


def auto_k(data: Dataset, settings: Settings) -> int:
    return choose_k(data, settings.get("seed") or 0).k


class _Search:
    def __init__(self, data: Dataset, seed: int) -> None:
        self._data = data
        self._seed = seed
        self._scores: dict[int, Score] = {}
        self._total = float(column_moments(data.points)[1].sum()) * len(data)

    @property
    def scores(self) -> list[Score]:
        return [self._scores[k] for k in sorted(self._scores)]

    def score(self, ks: Iterable[int]) -> None:
        if new := sorted(set(ks) - self._scores.keys()):
            distinct = distinct_count(self._data, new[-1])
            with part(0.95) if self._scores else nullcontext():  # the first round is most of the work
                solutions = sweep(self._data, [k for k in new if k <= distinct], self._seed)
            self._scores |= {k: Score(k) for k in new}
            found = silhouettes_of_each(self._data, (solution.labels() for solution in solutions))
            self._scores |= {score.k: score for score in map(self._measure, solutions, found)}

    def explore(self) -> int:
        """Stride far out whatever the first scores say, as many clusters can pass for a few. Returns the last k."""
        limit = max(FIRST_RANGE, distinct_count(self._data, 3 * int(K.maximum)) // 3)
        ks = list(range(1, FIRST_RANGE + 1))
        while ks[-1] < min(limit, _USUAL_REACH, 1.5 * math.sqrt(len(self._data))):
            ks.append(min(limit, round(ks[-1] * _STRIDE)))
        self.score(ks)
        while ks[-1] < limit and self._promising_from(ks[-2]):
            ks.append(min(limit, round(ks[-1] * _STRIDE)))
            self.score(ks)
        self._close_in()
        return min(ks[-1], distinct_count(self._data, ks[-1]))

    def follow_scout(self) -> int:
        """Explore a sample, then score the whole table as far as the sample gave cause."""
        scout = _Search(self._data.subset(sampled_rows(len(self._data), _SCOUTED_ROWS)), self._seed)
        with part(0):
            reach = scout.explore()
            found = scout.choice(reach)
        self.score(score.k for score in found.scores if score.k <= max(FIRST_RANGE, found.telling * _STRIDE + 1))
        self._close_in()
        return max([reach, *(score.k for score in self._with_silhouettes())])

    def choice(self, reach: int) -> Choice:
        k, reasons, pieces = recommend(self._data, self._with_silhouettes(), reach)
        self.score([k])
        if k == reach < distinct_count(self._data, k + 1):
            reasons.append(Text("This is the largest k tried, so a larger one may be better still."))
        return Choice(self.scores, k, reasons, max(k, pieces))

    def _measure(self, solution: Solution, found: Silhouettes | None) -> Score:
        n, k = len(self._data), len(solution.centres)
        if found is None:
            return Score(k, solution)
        ratio = (self._total / solution.sse - 1) * (n - k) / (k - 1) if solution.sse else math.inf
        loners = int((np.bincount(found.labels) == 1).sum())
        return Score(k, solution, found.mean, found.sampled, ratio if math.isfinite(ratio) else math.nan, loners)

    def _with_silhouettes(self) -> list[Score]:
        return [score for score in self.scores if not math.isnan(score.silhouette)]

    def _promising_from(self, k: int) -> bool:
        """Whether the best so far lies at or beyond k, and is no mere drift of the silhouette."""
        best = max(self._with_silhouettes(), key=silhouette_of)
        return best.k >= k and stands_out(self._data, best)

    def _close_in(self) -> None:
        """Halve the strides on both sides of the highest peaks, until each has its next-door neighbours."""
        while scores := self._with_silhouettes():
            tops = [*peaks(scores, silhouette_of)[:2], peaks(scores, variance_ratio_of)[0]]
            near_best = {top.k for top in tops if top.silhouette >= 0.85 * tops[0].silhouette}
            strides = [pair for pair in pairwise(sorted(self._scores)) if near_best & {*pair} and pair[1] > pair[0] + 1]
            if not strides:
                return
            self.score(sum(pair) // 2 for pair in strides)
