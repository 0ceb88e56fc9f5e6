"""Whether groups are in the data, or only in the method: k-means cuts anything into k parts."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.analysis.clouds import Clouds
from kmeans_gui.engine.analysis.scores import silhouettes
from kmeans_gui.engine.analysis.sweep import sweep
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.threads import parallel_map
from kmeans_gui.engine.kmeans.lloyd import Solution
from kmeans_gui.engine.kmeans.starts import distinct_count
from kmeans_gui.engine.methods.dbscan.clusters import dense_clusters
from kmeans_gui.engine.shared.density_level import suggested_eps, usual_min_points
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.text import Text

_REFERENCE_ROWS = 500
_SHAPE_ROWS = 10_000
_BINS = np.arange(-4.5, 9) / 4  # along the line from one centre, at 0, to another, at 1
_BETWEEN = (5, 6, 7)  # the bins around 1/4, 1/2 and 3/4
_FEWEST_LEVELS = 4  # a column with fewer different values is not taken to be rounded

_TOO_FEW_TO_DENY = 20  # with fewer rows, even plain groups can't be told from chance
_TESTED_ROWS, _TESTED_ROWS_EACH = 1000, 20  # in all, or for each cluster if that is more
_USUAL_KS = (2, 3, 4, 6)
# So many clouds, and the lead over them, in standard deviations, that settles it. Most tables need only the first.
_ROUNDS = ((4, 10.0), (12, 5.0), (30, 2.7))
_NO_LEAD = 1.0


@dataclass(frozen=True)
class CloudTest:
    has_groups: bool
    too_few: bool = False
    k: int = 1  # at which the table is furthest ahead of the clouds
    explained: float = 0  # the share of the variance, by k-means with that k
    by_chance: float = 0  # the same in the clouds
    clouds: int = 0
    rows: int = 0

    @property
    def sentence(self) -> Text:
        if self.too_few:
            return Text("There are too few rows to tell groups from chance.")
        if not self.clouds:
            return Text("The rows are all the same.")
        return Text(
            "{k} clusters explain {explained:.0%} of the variance, and would explain {by_chance:.0%} in one cloud "
            "with the same spread and correlations.",
            k=self.k,
            explained=self.explained,
            by_chance=self.by_chance,
        )


def against_one_cloud(data: Dataset, k: int = 2) -> CloudTest:
    """Whether k-means, with a few clusters or with k, fits the table better than it fits clouds without groups."""
    if len(data) < _TOO_FEW_TO_DENY:
        return CloudTest(distinct_count(data, 2) > 1, too_few=True)
    sample = data.subset(sampled_rows(len(data), max(_TESTED_ROWS, _TESTED_ROWS_EACH * k)))
    if distinct_count(sample, 2) < 2:
        return CloudTest(False)
    ks = tuple(sorted(each for each in {*_USUAL_KS, k} if 2 <= each <= len(sample) // 5))
    return data.memo(("one cloud", len(sample), ks), lambda: _test(Clouds.like(sample), ks))


def _test(clouds: Clouds, ks: tuple[int, ...]) -> CloudTest:
    own = _log_unexplained(clouds.points, ks)
    theirs: list[Floats] = []
    for count, enough in _ROUNDS:
        theirs += parallel_map(lambda seed: _log_unexplained(clouds.draw(seed), ks), range(len(theirs), count))
        usual, variances = np.mean(theirs, axis=0), np.var(theirs, axis=0, ddof=1)
        # A few clouds may happen to agree closely at one k, so each borrows some spread from the others.
        leads = (usual - own) / np.sqrt(variances + variances.mean() * 2 / count + 1e-12)
        if not _NO_LEAD < leads.max() < enough:
            break
    at = int(leads.argmax())
    explained, by_chance = (float(1 - np.exp(each[at])) for each in (own, usual))
    return CloudTest(bool(leads[at] >= enough), False, ks[at], explained, by_chance, count, len(clouds.points))


def _log_unexplained(points: Floats, ks: tuple[int, ...]) -> Floats:
    data = Dataset.of(points)
    distinct = distinct_count(data, ks[-1])
    errors = np.array([each.sse for each in sweep(data, [min(k, distinct) for k in ks])])
    return np.asarray(np.log(errors / (points.var(axis=0).sum() * len(points)) + 1e-12))


@dataclass(frozen=True)
class Chance:
    """The silhouettes that k clusters reach on points that have none."""

    usual: float
    rare: float


def chance_silhouette(data: Dataset, k: int) -> Chance:
    """From evenly filled boxes with the data's spread in each direction: few clouds with one peak cut up better."""

    def measure() -> Chance:
        sample = data.points[sampled_rows(len(data), max(_REFERENCE_ROWS, 15 * k))]
        spreads = _principal_spreads(sample)

        def score(seed: int) -> float:
            box = Dataset.of(np.random.default_rng(seed).random((len(sample), len(spreads))) * spreads)
            found = silhouettes(box.points, sweep(box, [k])[0].labels())
            return found.mean if found else 0.0

        values = parallel_map(score, range(min(20, max(4, 2000 // len(sample)))))
        usual = float(np.mean(values))
        # A few boxes may happen to agree closely, so the margin has a floor.
        return Chance(usual, usual + max(2.5 * float(np.std(values, ddof=1)), min(0.02, 0.15 * usual)))

    return data.memo(("chance", k), measure)


def count_parted(data: Dataset, solution: Solution, nearest: int = 1, depth: float = 1.0) -> int:
    """How many clusters have a gap to each of their `nearest` others, where the points thin out to under `depth`."""
    rows, points = data.memo("unrounded", lambda: _unrounded_sample(data.points))
    labels, centres = solution.labels()[rows], solution.centres
    parted = 0
    for cluster, centre in enumerate(centres):
        squared = ((centres - centre) ** 2).sum(axis=1)
        squared[cluster] = np.inf
        for other in np.argsort(squared, kind="stable")[:-1][:nearest]:
            along = (points[(labels == cluster) | (labels == other)] - centre) @ (centres[other] - centre)
            if not _has_valley(np.histogram(along, _BINS * squared[other])[0], depth):
                break
        else:
            parted += 1
    return parted


def count_shapes(data: Dataset, least_share: float) -> int:
    """How many dense groups of any shape hold at least that share of the rows, by DBSCAN with its defaults."""
    sample = Dataset.of(data.points[sampled_rows(len(data), _SHAPE_ROWS)])
    min_points = usual_min_points(len(sample))
    labels = dense_clusters(sample, suggested_eps(sample, min_points), min_points).labels
    return int(np.count_nonzero(np.bincount(labels[labels >= 0]) >= least_share * len(sample)))


def _principal_spreads(points: Floats) -> Floats:
    """Relative to the largest. From the smaller Gram matrix, as an SVD of a wide table holds the GIL for too long."""
    centred = points - points.mean(axis=0)
    tall = (centred if len(centred) >= centred.shape[1] else centred.T) / (np.abs(centred).max() or 1.0)
    variances = np.linalg.eigvalsh(tall.T @ tall)[::-1].clip(0)
    spreads: Floats = np.sqrt(variances / variances[0]) if variances[0] else np.ones(1)
    return spreads


def _unrounded_sample(points: Floats) -> tuple[Ints, Floats]:
    """Each value spread over its column's smallest step, or whole-number marks would have a gap after every mark."""
    rows = sampled_rows(len(points), max(2000, min(20_000, 1_000_000 // points.shape[1])))
    sample = points[rows]
    steps = np.diff(np.sort(sample, axis=0), axis=0)
    rounded = np.count_nonzero(steps, axis=0) + 1 >= _FEWEST_LEVELS
    step = np.where(rounded, steps.min(axis=0, where=steps > 0, initial=np.inf), 0)
    return rows, sample + step * np.random.default_rng(0).uniform(-0.5, 0.5, sample.shape)


def _has_valley(counts: Ints, depth: float) -> bool:
    """Nothing at all between the centres, or a dip that is deeper than the noise of counting."""
    for middle in _BETWEEN:
        lower_peak = min(counts[:middle].max(), counts[middle + 1 :].max())
        if counts[middle] < min(depth * lower_peak, lower_peak - 2 * np.sqrt(lower_peak + counts[middle])):
            return True
    return not counts[list(_BETWEEN)].any()
