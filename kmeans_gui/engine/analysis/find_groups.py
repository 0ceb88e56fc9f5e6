"""Find the groups: try several methods with one k, and keep the one whose borders part the fewest neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.arrays import NOISE, Labels
from kmeans_gui.engine.choosing_k.borders import NEIGHBOURS, Neighbours, affordable_rows
from kmeans_gui.engine.choosing_k.choose_k import Choice, choose_k, has_means
from kmeans_gui.engine.choosing_k.recommendation import MOST_NOISE
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.threads import parallel_map
from kmeans_gui.engine.kmeans.starts import distinct_count
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.methods.agnes.linking import LINKAGE
from kmeans_gui.engine.resolve import parsed
from kmeans_gui.engine.run import final_result
from kmeans_gui.engine.settings import AUTO, SEED, K, Settings
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.engine.shared.workload import search_seconds
from kmeans_gui.progress import part
from kmeans_gui.text import InputError, Text

# A method that can bend its borders further will part fewer neighbours by chance, so its share counts so many times.
_ROUND, _STRETCHED, _ANY_SHAPE = 1.0, 1.2, 1.5
_AS_GOOD_AS_NONE = 1e-4  # a share of the links
_FEW_COLUMNS = 3  # with more, some small pocket is always cheap to cut off, so uneven sizes count against a method
_MOST_CREDIT = 2
_GINI_LIMITS = (0.3, 0.5, 0.1, 0.7, 1.0)  # the usual one first; 1 is single linkage
_ROWS_EACH = 30  # in a sample, for each cluster
_MOST_SECONDS = 8  # on one core, for a run on the whole table
_SEARCHES = 0.5  # for every row's neighbours, which following links is worth
_MIXTURE_WORK, _QUICK_MIXTURE_WORK = 2e8, 2e7  # rows x k x columns², in the whole table and in the sample
_MIXTURE_ITERATIONS = 100
_SAME_GROUPS = 0.8  # an adjusted Rand index


@dataclass(frozen=True, eq=False)
class Found:
    method: str
    settings: Settings
    k: int
    why: Text
    choice: Choice | None  # if k was found too

    @property
    def reason(self) -> str:
        if self.choice is None:
            return str(self.why)
        return self.choice.reason if self.choice.k == 1 else f"{self.why} {self.choice.reason}"


@dataclass(frozen=True, eq=False)
class _Candidate:
    method: Method
    settings: Settings
    handicap: float

    @property
    def name(self) -> Text:
        if "linkage" not in self.settings:
            return self.method.name
        return Text("{name} ({detail})", name=self.method.name, detail=LINKAGE.choices[self.settings["linkage"]])

    def labels(self, data: Dataset) -> Labels:
        return final_result(self.method, data, self.settings).labels

    def is_quick_on(self, data: Dataset) -> bool:
        settings = {**self.method.defaults(), **self.settings}
        if not self.method.takes(data, settings) or self.method.seconds(data, settings) > _MOST_SECONDS:
            return False
        return self.handicap < _ANY_SHAPE or search_seconds(data, _SEARCHES, quick=_MOST_SECONDS) <= _MOST_SECONDS


@dataclass(frozen=True, eq=False)
class _Trial:
    candidate: _Candidate
    labels: Labels  # of the sample
    cut: float  # the share of the links between neighbours
    cost: float


def find_groups(data: Dataset, k: int | None = None) -> Found:
    """The method and settings of an ordinary run. k is found too, unless it is given."""
    rows = sampled_rows(len(data), max(affordable_rows(data), _ROWS_EACH * (k or 0)))
    sample = data if len(rows) == len(data) else data.subset(rows)
    choice = None
    if k is None:
        with part(0):
            choice = choose_k(sample)
        k = choice.k
    plain = _plain(data, k)
    if choice and k == 1:
        return Found(plain.method.id, plain.settings, k, choice.reasons[0], choice)
    if not 1 < k < distinct_count(sample, k + 1):
        why = Text("{method} was chosen: with this k there is nothing to compare.", method=plain.name)
        return Found(plain.method.id, plain.settings, k, why, choice)
    with part(0.4):
        trials = _ranked(sample, plain, [each for each in _rivals(data, sample, k) if each.is_quick_on(data)])

    def holds_for_all_rows(trial: _Trial) -> bool:
        """More rows can bridge a gap that the sample has."""
        if sample is data or trial.candidate.handicap < _ANY_SHAPE:
            return True
        return adjusted_rand(trial.candidate.labels(data)[rows], trial.labels) >= _SAME_GROUPS

    with part(0.7):
        best = next(filter(holds_for_all_rows, trials))
    return Found(best.candidate.method.id, best.candidate.settings, k, _why(best, trials[-1]), choice)


def wanted_k(given: Settings) -> int | None:
    """From the settings that came with the method "auto"; None if k is to be found."""
    if others := [name for name, value in given.items() if name not in (K.name, SEED.name) and value is not None]:
        raise InputError("The method auto chooses its own settings. Leave out {names}, or name a method.", names=others)
    k = parsed(find_method("kmeans"), given).get(K.name)
    return None if k == AUTO else k


def _plain(data: Dataset, k: int) -> _Candidate:
    if has_means(data):
        return _Candidate(find_method("kmeans"), {"k": k}, _ROUND)
    exact = _Candidate(find_method("kmedoids"), {"k": k}, _ROUND)
    return exact if exact.is_quick_on(data) else _Candidate(find_method("clarans"), {"k": k}, _ROUND)


def _rivals(data: Dataset, sample: Dataset, k: int) -> Iterator[_Candidate]:
    work = k * data.points.shape[1] ** 2
    if work * len(data) <= _MIXTURE_WORK and work * len(sample) <= _QUICK_MIXTURE_WORK:
        yield _Candidate(find_method("gmm"), {"k": k, "max_iter": _MIXTURE_ITERATIONS}, _STRETCHED)
    if not has_means(data):
        yield _Candidate(find_method("agnes"), {"k": k, "linkage": "average"}, _STRETCHED)
    for gini in _GINI_LIMITS:
        linkage = {"linkage": "genie", "gini": gini} if gini < 1 else {"linkage": "single"}
        yield _Candidate(find_method("agnes"), {"k": k, **linkage}, _ANY_SHAPE)
    yield _Candidate(find_method("chameleon"), {"k": k}, _ANY_SHAPE)
    if sample is data:  # its settings count rows, so a sample can't speak for them
        yield _Candidate(find_method("hdbscan"), {}, _ANY_SHAPE)


def _ranked(sample: Dataset, plain: _Candidate, rivals: list[_Candidate]) -> list[_Trial]:
    """Best first, and ending with the plain one. A tie goes to the earlier."""
    neighbours, labels = Neighbours.of(sample), plain.labels(sample)
    # Rows so far out that even k-means sets them apart have no neighbours to be parted from.
    strays = neighbours.in_small_clusters(labels)
    # In a small table, the links of a row or two can decide, so only a large difference counts.
    by_chance = _AS_GOOD_AS_NONE + (NEIGHBOURS / len(neighbours.rows)) ** 2

    def judged(candidate: _Candidate, labels: Labels) -> _Trial:
        cut = neighbours.share_cut(labels, strays)
        evenness = _evenness(labels) if sample.coordinates.shape[1] > _FEW_COLUMNS else 1
        cost = candidate.handicap * (cut + by_chance) / evenness**2
        if candidate.method.id == "gmm":
            # Long groups are cheap to cut across, so a border along the valley between them gets credit.
            cost /= max(1, min(_MOST_CREDIT, neighbours.thinning(labels) / neighbours.thinning(usual.labels)))
        return _Trial(candidate, labels, cut, cost)

    usual = judged(plain, labels)
    if usual.cut < _AS_GOOD_AS_NONE:
        return [usual]

    def attempt(rival: _Candidate) -> _Trial | None:
        try:
            labels = rival.labels(sample)
        except InputError:  # such as too few rows for this method
            return None
        if labels.max() + 1 != plain.settings["k"] or (labels == NOISE).mean() > MOST_NOISE:
            return None
        return judged(rival, labels) if neighbours.count_small(labels) <= neighbours.count_small(usual.labels) else None

    better = [each for each in parallel_map(attempt, rivals) if each and each.cost < usual.cost]
    return [*sorted(better, key=lambda each: each.cost), usual]


def _evenness(labels: Labels) -> float:
    """The entropy of the clusters' sizes, as a share of the most that it can be."""
    shares = np.unique(labels[labels != NOISE], return_counts=True)[1] / np.count_nonzero(labels != NOISE)
    return float(-(shares * np.log(shares)).sum() / np.log(len(shares))) if len(shares) > 1 else _AS_GOOD_AS_NONE


def _why(best: _Trial, usual: _Trial) -> Text:
    if best is usual:
        return Text("{method} was chosen: no other method follows the gaps much better.", method=best.candidate.name)
    if best.candidate.method.id == "gmm" and _STRETCHED * best.cut > usual.cut:
        return Text(
            "{method} was chosen: the groups are stretched, and its borders run where the rows thin out.",
            method=best.candidate.name,
        )
    return Text(
        "{method} was chosen: it follows the gaps best, parting {cut:.1%} of near neighbours "
        "where {plain} parts {usual:.1%}.",
        method=best.candidate.name,
        cut=best.cut,
        plain=usual.candidate.name,
        usual=usual.cut,
    )
