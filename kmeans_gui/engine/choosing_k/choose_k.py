"""Searching for the best k: which values to try, and their scores."""

import math
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.choosing_k.recommendation import (
    CLARITIES,
    FIRST_RANGE,
    Clarity,
    Score,
    peaks,
    recommend,
    silhouette_of,
    variance_ratio_of,
)
from kmeans_gui.engine.choosing_k.sweep import sweep
from kmeans_gui.engine.choosing_k.tendency import against_one_cloud
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.threads import parallel_map
from kmeans_gui.engine.kmeans.starts import distinct_count
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.settings import K, Settings
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.engine.silhouettes import Silhouettes, silhouettes_of_each
from kmeans_gui.progress import part
from kmeans_gui.text import Text

_STRIDE = 1.3  # from one k to the next, above the first range
_USUAL_REACH = 100
_SCOUTED_ROWS = 5000  # a table of over twice this is searched on a sample first
_MEDOID_ROWS = 1000
_STRAY_ROWS, _STRAY_SHARE = 4, 0.02  # a cluster is only strays if it has no more rows than either allows
_NEAR_BEST = 0.85  # of the highest silhouette


@dataclass(frozen=True, eq=False)
class Choice:
    k: int  # 1 if the data looks like one cloud
    shortlist: tuple[int, ...]  # the best, and up to two more that are worth a look
    clarity: Clarity
    reasons: list[Text]
    scores: list[Score]  # by rising k

    @property
    def reason(self) -> str:
        return " ".join(map(str, self.reasons))

    @property
    def how_clear(self) -> Text:
        return CLARITIES[self.clarity]

    def __repr__(self) -> str:
        return f"Choice(k={self.k}, shortlist={self.shortlist}, clarity={self.clarity!r})"


def has_means(data: Dataset) -> bool:
    """Whether k-means takes the data's distance. If not, k-medoids is scored."""
    return data.distance.name in find_method("kmeans").distances


def choose_k(data: Dataset, seed: int = 0, up_to: int | None = None) -> Choice:
    """Try every k to `up_to`, or else as far as the data calls for."""

    def choose() -> Choice:
        if not has_means(data) and len(data) > _MEDOID_ROWS:
            choice = choose_k(data.subset(sampled_rows(len(data), _MEDOID_ROWS)), seed, up_to)
            sampled = Text("The scores are from a sample of {n:,} rows.", n=_MEDOID_ROWS)
            return replace(choice, reasons=[*choice.reasons, sampled])
        search = _Search(data, seed)
        if up_to is not None:
            search.score(range(1, up_to + 1))
            return search.choice()
        if len(data) <= 2 * _SCOUTED_ROWS:
            search.explore()
        else:
            search.follow_scout()
        choice = search.choice()
        worth_showing = max(FIRST_RANGE, max(choice.shortlist) * _STRIDE**2)
        return replace(choice, scores=[score for score in choice.scores if score.k <= worth_showing])

    return data.memo(("choose k", seed, up_to), choose)


def choice_behind(method: Method, data: Dataset, settings: Settings) -> Choice | None:
    """For a run with k="auto", unless its method has a rule of its own."""
    return None if method.choose_k else choose_k(data, settings.get("seed") or 0)


class _Search:
    def __init__(self, data: Dataset, seed: int) -> None:
        self._data = data
        self._seed = seed
        self._scores: dict[int, Score] = {}

    @property
    def scores(self) -> list[Score]:
        return [self._scores[k] for k in sorted(self._scores)]

    def score(self, ks: Iterable[int]) -> None:
        """The first call must include 1."""
        if new := sorted(set(ks) - self._scores.keys()):
            distinct = distinct_count(self._data, new[-1])
            with part(0.95) if self._scores else nullcontext():  # the first round is most of the work
                solved = self._solve([k for k in new if k <= distinct])
            self._scores |= {k: Score(k) for k in new} | {score.k: score for score in solved}
            found = silhouettes_of_each(self._data, (score.labels() for score in solved if score.labels))
            self._scores |= {score.k: score for score in map(self._measure, solved, found)}

    def explore(self) -> None:
        """Stride far out whatever the first scores say, as many clusters can pass for a few."""
        limit = max(FIRST_RANGE, distinct_count(self._data, 3 * int(K.maximum)) // 3)
        ks = list(range(1, FIRST_RANGE + 1))
        while ks[-1] < min(limit, _USUAL_REACH, 1.5 * math.sqrt(len(self._data))):
            ks.append(min(limit, round(ks[-1] * _STRIDE)))
        self.score(ks)
        while ks[-1] < limit and self._promising_from(ks[-2]):
            ks.append(min(limit, round(ks[-1] * _STRIDE)))
            self.score(ks)
        self._close_in()

    def follow_scout(self) -> None:
        """Explore a sample, then score the whole table as far as the sample gave cause."""
        with part(0):
            found = choose_k(self._data.subset(sampled_rows(len(self._data), _SCOUTED_ROWS)), self._seed)
        self.score(score.k for score in found.scores if score.k <= max(FIRST_RANGE, max(found.shortlist) * _STRIDE + 1))
        self._close_in()

    def choice(self) -> Choice:
        best = recommend(self._data, self._with_silhouettes())
        self.score([best.k])
        reasons = [CLARITIES[best.clarity], best.why]
        if best.k > 1:
            reasons = [Text("The best k is {k}.", k=best.k), best.why, CLARITIES[best.clarity]]
        if best.k == self.scores[-1].k and distinct_count(self._data, best.k + 1) > best.k:
            reasons.append(Text("This is the largest k tried, so a larger one may be better still."))
        if others := list(best.shortlist[1:]):
            anyway = Text("If you need groups anyway, try k = {ks}.", ks=others)
            reasons.append(Text("Also worth a look: k = {ks}.", ks=others) if best.k > 1 else anyway)
        return Choice(best.k, best.shortlist, best.clarity, reasons, self.scores)

    def _solve(self, ks: list[int]) -> list[Score]:
        data = self._data
        if has_means(data):
            return [Score(len(each.centres), each.labels, each.sse) for each in sweep(data, ks, self._seed)]
        squares = data.between(np.arange(len(data)), np.arange(len(data))) ** 2

        def by_medoids(k: int) -> Score:
            labels = find_method("kmedoids").final_labels(data, {"k": k})
            # Squared distances to a cluster's mean, which needs no mean: half of those between its rows, on average.
            within = squares.sum(axis=1, where=labels[:, None] == labels) / np.bincount(labels)[labels]
            return Score(k, labels.copy, float(within.sum()) / 2)

        return parallel_map(by_medoids, ks)

    def _measure(self, score: Score, found: Silhouettes | None) -> Score:
        if found is None:
            return score
        n, k = len(self._data), score.k
        ratio = (self._scores[1].sse / score.sse - 1) * (n - k) / (k - 1) if score.sse else math.inf
        strays = int((np.bincount(found.labels) <= np.clip(_STRAY_SHARE * n, 1, _STRAY_ROWS)).sum())
        ratio = ratio if math.isfinite(ratio) else math.nan
        return replace(score, silhouette=found.mean, sampled=found.sampled, calinski_harabasz=ratio, strays=strays)

    def _with_silhouettes(self) -> list[Score]:
        return [score for score in self.scores if not math.isnan(score.silhouette)]

    def _promising_from(self, k: int) -> bool:
        """Whether the best so far lies at or beyond k, and is no mere drift of the silhouette."""
        best = max(self._with_silhouettes(), key=silhouette_of)
        return best.k >= k and against_one_cloud(self._data, best.k, strict=True).has_groups

    def _close_in(self) -> None:
        """Halve the strides on both sides of the highest peaks, until each has its next-door neighbours."""
        while scores := self._with_silhouettes():
            tops = [*peaks(scores, silhouette_of)[:2], peaks(scores, variance_ratio_of)[0]]
            near_best = {top.k for top in tops if top.silhouette >= _NEAR_BEST * tops[0].silhouette}
            strides = [pair for pair in pairwise(sorted(self._scores)) if near_best & {*pair} and pair[1] > pair[0] + 1]
            if not strides:
                return
            self.score(sum(pair) // 2 for pair in strides)
