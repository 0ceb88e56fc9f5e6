"""The settings that DBSCAN and OPTICS share, and how they are drawn from the data.

The suggested eps is the one at which the clusters are steadiest: most rows lie in clusters that appeared at a much
smaller eps and don't merge until a much larger one. One OPTICS ordering gives the clusters at every eps.
"""

import math
from dataclasses import replace

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import EUCLIDEAN, OnSphere
from kmeans_gui.engine.kmeans.starts import require_distinct
from kmeans_gui.engine.settings import Setting, Settings
from kmeans_gui.engine.shared.neighbourhood import kth_distances, ordering_of
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text

EPS = Setting(
    "eps",
    Text("Radius (eps)"),
    Text("Rows within this distance of each other are neighbours. You can also drag the level on the chart."),
    "float",
    above_minimum=True,
    in_units=True,
)
MIN_POINTS = Setting(
    "min_points",
    Text("Minimum points"),
    Text("A row is a core point if at least this many rows, counting itself, lie within the radius."),
    "int",
    minimum=1,
    maximum=10_000,
)

_MOST_ROWS = 20_000  # a larger table is judged by a sample
_MOST_PLOTTED = 2000
_LEVEL_RATIO = 1.03
_MOST_LEVELS = 1000
_SAME_CLUSTER = 0.9  # the share of a merged cluster that lets its largest part live on
_BY_CHANCE = 2.4  # the steadiness that one featureless cloud of some hundred points can reach


def suggest_density(data: Dataset, settings: Settings) -> Settings:
    min_points = settings["min_points"] or usual_min_points(len(data))
    return {"min_points": min_points, "eps": settings["eps"] or suggested_eps(data, min_points)}


def require_min_points(data: Dataset, min_points: int) -> None:
    if min_points > len(data):
        raise InputError(
            "min_points is {least:,}, but there {n:is|are} only {n:,} {n:row|rows}. Lower it or add points.",
            least=min_points,
            n=len(data),
        )


def usual_min_points(rows: int) -> int:
    """The rim of a cluster has more room for chance clumps as the rows grow, unless this grows as their root."""
    fewest = 2 if rows < 12 else 3 if rows < 50 else 4
    return min(rows, max(fewest, round(math.sqrt(rows) / 8)))


def k_distances(data: Dataset, min_points: int) -> Floats:
    """Rising, for all rows or a sample of them: the least eps at which each is a core point."""
    sample = sampled_rows(len(data), _MOST_PLOTTED)
    k = min(min_points, len(data))
    return data.memo(("k-distances", k), lambda: np.sort(kth_distances(data, k, sample)))


def suggested_eps(data: Dataset, min_points: int) -> float:
    return data.memo(("eps", min_points), lambda: float(f"{_choose_eps(data, min_points):.3g}"))


def _choose_eps(data: Dataset, min_points: int) -> float:
    if isinstance(data.distance, OnSphere):  # steadiness is judged by ratios of lengths, and a cosine is a square
        return data.distance.from_chord(_choose_eps(replace(data, distance=EUCLIDEAN), min_points))
    min_points = min(max(min_points, 2), len(data))
    most = max(2000, min(_MOST_ROWS, int(_MOST_ROWS * math.sqrt(8 / data.coordinates.shape[1]))))
    if len(data) <= most:
        return _steadiest_eps(data, min_points)
    sample = data.subset(sampled_rows(len(data), most))
    sample_points = max(round(min_points * most / len(data)), min(min_points, usual_min_points(most)))
    # The same density is reached at a radius that is smaller by as much as the usual k-distance is.
    usual, in_sample = np.median(k_distances(data, min_points)), np.median(k_distances(sample, sample_points))
    return _steadiest_eps(sample, sample_points) * float(usual / in_sample if usual and in_sample else 1)


def _steadiest_eps(data: Dataset, min_points: int) -> float:
    reachability = ordering_of(data, min_points).reachability
    gaps = reachability[1:][reachability[1:] > 0]
    if len(gaps) == 0:
        if np.abs(data.points).max(initial=0) < 1e-140 and np.ptp(data.points, axis=0).any():
            require_distinct(data, 2)  # refuses values so small that their squares vanish
        return 1.0
    # Half a level up, as points on a grid have many gaps of just one length.
    lowest = np.quantile(gaps, 0.2) * math.sqrt(_LEVEL_RATIO)
    count = int((math.log(gaps.max()) - math.log(lowest)) / math.log(_LEVEL_RATIO)) + 2
    levels = lowest * _LEVEL_RATIO ** np.arange(min(count, _MOST_LEVELS))
    steadiness = _steadiness(reachability, levels, max(min_points, len(data) // 200))
    if steadiness.max() > _BY_CHANCE:
        return float(levels[steadiness.argmax()])
    return max(float(lowest), _knee(k_distances(data, min_points)) * _LEVEL_RATIO)


def _knee(rising: Floats) -> float:
    """Where the curve lies farthest below the line between its ends, in its upper part."""
    upper = rising[len(rising) * 3 // 4 :]
    return float(upper[(np.linspace(upper[0], upper[-1], len(upper)) - upper).argmax()])


def _steadiness(reachability: Floats, levels: Floats, least_size: int) -> Floats:
    clusters = _trace_clusters(reachability, levels, least_size)
    level, sizes, names = (np.concatenate(column) for column in zip(*clusters, strict=True))
    born, gone = np.full(len(names), len(levels)), np.zeros(len(names), np.int64)
    np.minimum.at(born, names, level)
    np.maximum.at(gone, names, level)
    margins = np.sqrt((level - born[names] + 1) * (gone[names] - level + 1))
    clustered = np.bincount(level, sizes, len(levels))
    shares = sizes / clustered[level]
    # One cluster that holds nearly everything is steady but says nothing; much noise counts against a level.
    scores = np.bincount(level, shares * (1 - shares) * margins, len(levels))
    return np.asarray(scores * (clustered / len(reachability)) ** 3, np.float64)


def _trace_clusters(reachability: Floats, levels: Floats, least_size: int) -> list[tuple[Ints, Ints, Ints]]:
    """For each level: its index, and the sizes and names of its clusters. A name lasts until a real merge."""
    traced = []
    starts = np.arange(len(reachability))
    earlier = earlier_sizes = earlier_names = starts[:0]
    named = 0
    for index, level in enumerate(levels):
        checkpoint()
        starts = starts[reachability[starts] > level]
        lengths = np.diff(starts, append=len(reachability))
        firsts, sizes = starts[lengths >= least_size], lengths[lengths >= least_size]
        names = named + np.arange(len(sizes))
        named += len(sizes)
        within = np.searchsorted(firsts, earlier, "right") - 1
        lives_on = earlier_sizes >= _SAME_CLUSTER * np.bincount(within, earlier_sizes, len(sizes))[within]
        names[within[lives_on]] = earlier_names[lives_on]
        traced.append((np.full(len(sizes), index), sizes, names))
        earlier, earlier_sizes, earlier_names = firsts, sizes, names
    return traced
