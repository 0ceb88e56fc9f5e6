"""Whether groups are in the data, or only in the method: k-means cuts anything into k parts.

The table is set beside simulated clouds, as in the gap statistic (Tibshirani, Walther and Hastie 2001).
"""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.choosing_k.borders import smoothed_sample
from kmeans_gui.engine.choosing_k.clouds import Clouds
from kmeans_gui.engine.choosing_k.sweep import sweep
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.threads import parallel_map
from kmeans_gui.engine.kmeans.starts import distinct_count
from kmeans_gui.engine.methods.hdbscan import METHOD as HDBSCAN
from kmeans_gui.engine.methods.hdbscan.steps import Descent
from kmeans_gui.text import Text

TOO_FEW_TO_JUDGE = 20  # with fewer rows, even plain groups can't be told from chance
_TESTED_ROWS, _TESTED_ROWS_EACH = 1000, 20  # in all, or for each cluster if that is more
_FEWEST_ROWS_EACH = 5
_USUAL_KS = (2, 3, 4, 6)
# So many clouds, and the lead over them, in standard deviations, that settles it. Most tables need only the first.
_ROUNDS = ((4, 10.0), (12, 5.0), (30, 2.7))
_HOPELESS = 0.4  # of the lead that the last round asks for
_GAP_SPREAD = 0.1  # added to that of the gaps, on a log scale: now and then a cloud has a much wider one


@dataclass(frozen=True)
class CloudTest:
    has_groups: bool
    too_few: bool = False
    k: int = 1  # at which the table is furthest ahead of the clouds
    explained: float = 0  # the share of the variance, by k-means with that k
    by_chance: float = 0  # the same in the clouds
    clouds: int = 0
    rows: int = 0
    by_gap: bool = False  # only a gap told the table from the clouds, as between two rings

    @property
    def sentence(self) -> Text:
        if self.too_few:
            return Text("There are too few rows to tell groups from chance.")
        if not self.clouds:
            return Text("The rows are all the same.")
        if self.by_gap:
            return Text("There is a wider gap than there would be in one cloud with the same spread and correlations.")
        return Text(
            "{k} clusters explain {explained:.0%} of the variance, and would explain {by_chance:.0%} in one cloud "
            "with the same spread and correlations.",
            k=self.k,
            explained=self.explained,
            by_chance=self.by_chance,
        )


def against_one_cloud(data: Dataset, k: int = 2, strict: bool = False) -> CloudTest:
    """Whether the table has tighter clusters, a few or k of them, or a wider gap than clouds without groups have.

    A strict test asks for a much larger lead, and is quicker.
    """
    if len(data) < TOO_FEW_TO_JUDGE:
        return CloudTest(distinct_count(data, 2) > 1, too_few=True)
    _, sample = smoothed_sample(data, max(_TESTED_ROWS, _TESTED_ROWS_EACH * k))
    if distinct_count(sample, 2) < 2:
        return CloudTest(False)
    ks = tuple(sorted(each for each in {*_USUAL_KS, k} if 2 <= each <= len(sample) // _FEWEST_ROWS_EACH))
    return sample.memo(("one cloud", ks, strict), lambda: _test(Clouds.like(sample), ks, strict))


def _test(clouds: Clouds, ks: tuple[int, ...], strict: bool) -> CloudTest:
    own = _figures(clouds.points, ks)
    theirs: list[Floats] = []
    rounds = _ROUNDS[:-1] if strict else _ROUNDS
    for count, enough in rounds:
        theirs += parallel_map(lambda seed: _figures(clouds.draw(seed), ks), range(len(theirs), count))
        usual, variances = np.mean(theirs, axis=0), np.var(theirs, axis=0, ddof=1)
        # A few clouds may happen to agree closely at one k, so each borrows some spread from the others.
        variances += [*[variances[:-1].mean() * 2 / count + 1e-12] * len(ks), _GAP_SPREAD**2]
        leads = (own - usual) / np.sqrt(variances)
        if not _HOPELESS * rounds[-1][1] < leads.max() < enough:
            break
    at, has_groups = int(leads[:-1].argmax()), bool(leads.max() >= enough)
    explained, by_chance = (1 - math.exp(-each[at]) for each in (own, usual))
    by_gap = has_groups and bool(leads[at] < _ROUNDS[-1][1])
    return CloudTest(has_groups, False, ks[at], explained, by_chance, count, len(clouds.points), by_gap)


def _figures(points: Floats, ks: tuple[int, ...]) -> Floats:
    """As logarithms: how many times over the SSE falls at each k, and then the widest gap."""
    data = Dataset.of(points)
    distinct = distinct_count(data, ks[-1])
    errors = np.array([each.sse for each in sweep(data, [min(k, distinct) for k in ks])])
    return np.append(-np.log(errors / (points.var(axis=0).sum() * len(points)) + 1e-12), _log_widest_gap(data))


def _log_widest_gap(data: Dataset) -> float:
    """Between two branches of HDBSCAN's tree, as a multiple of the usual spacing in the sparser of them."""
    tree = Descent.of(data, HDBSCAN.completed(data, {})).tree
    spacings = np.bincount(tree.home, -np.log(tree.density(tree.leaves_at)), len(tree))
    for branch, parent in enumerate(tree.parent[:-1]):
        spacings[parent] += spacings[branch]
    gaps = -np.log(tree.density(tree.start[:-1])) - (spacings / tree.size)[:-1]
    return float(max((np.sort(gaps[tree.parent[:-1] == each])[-2] for each in np.flatnonzero(tree.splits)), default=0))
