"""Whether each cluster is found again in bootstrap samples of the rows, after Hennig (2007)."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from kmeans_gui.engine.agreement import CrossTable
from kmeans_gui.engine.arrays import Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.threads import parallel_map
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.run import final_result
from kmeans_gui.engine.shared.neighbourhood import core_distances
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.progress import part
from kmeans_gui.text import InputError

UNSTABLE, STABLE = 0.6, 0.75  # a mean Jaccard similarity under the first; from the second up

_ROWS, _MOST_ROWS, _ROWS_EACH = 2000, 10_000, 20  # in all, or for each cluster if that is more
_FEWEST_EACH = 5  # so that a small cluster of a large table is judged too
_FEWEST_RESAMPLES, _MOST_RESAMPLES = 20, 100
_WORK = 15_000_000  # resamples x rows x columns x clusters; a count and not a clock, so that the answer repeats
_SHARE_DRAWN = 1 - 1 / np.e  # of the rows, in a bootstrap sample
_COUNTS_OF_ROWS = ("min_points", "min_size", "min_rows", "part_size", "sample")
_SMALLEST_COUNT = 5


@dataclass(frozen=True, eq=False)
class Stability:
    jaccard: Floats  # each cluster's mean; NaN for one that no resample could judge
    resamples: int
    rows: int  # that were resampled: all, or a sample of a large table


def bootstrap(result: Result) -> Stability:
    """A row that is drawn twice counts once, as copies would pass for dense groups."""
    data, labels, k = result.data, result.step.labels(), result.k
    rows = _rows_to_resample(labels, k)
    sample = data.subset(rows)
    settings = _settings_for(result, sample)
    count = int(np.clip(_WORK // max(sample.coordinates.size * k, 1), _FEWEST_RESAMPLES, _MOST_RESAMPLES))

    def resample(seed: int) -> Floats | None:
        drawn = _drawn(len(rows), seed)
        try:
            found = final_result(result.method, sample.subset(drawn), settings)
        except InputError:  # too few distinct rows were drawn
            return None
        return best_jaccard(labels[rows[drawn]], found.labels, k)

    with part(0):
        found = [each for each in parallel_map(resample, range(count)) if each is not None]
    similarities = np.reshape(found, (len(found), k))
    with np.errstate(invalid="ignore"):
        means = np.nansum(similarities, axis=0) / np.isfinite(similarities).sum(axis=0)
    return Stability(means, len(found), len(rows))


def best_jaccard(labels: Labels, others: Labels, k: int) -> Floats:
    """Each cluster's similarity to the most similar of the others; NaN for one with no rows. Noise is no cluster."""
    cross = CrossTable.of(labels, others)
    own, theirs = cross.first[cross.rows], cross.second[cross.columns]
    sizes = np.bincount(cross.rows, cross.counts)[cross.rows] + np.bincount(cross.columns, cross.counts)[cross.columns]
    similarity = np.where(theirs >= 0, cross.counts / (sizes - cross.counts), 0)
    best = np.full(k, np.nan)
    np.fmax.at(best, own[own >= 0], similarity[own >= 0])
    return best


def _drawn(count: int, seed: int) -> Ints:
    return np.unique(np.random.default_rng(seed).integers(count, size=count))


def _rows_to_resample(labels: Labels, k: int) -> Ints:
    rows = sampled_rows(len(labels), int(np.clip(_ROWS_EACH * k, _ROWS, _MOST_ROWS)))
    held = labels[rows]
    scarce = np.flatnonzero(np.bincount(held[held >= 0], minlength=k) < _FEWEST_EACH)
    theirs = np.flatnonzero(np.isin(labels, scarce))
    theirs = theirs[np.argsort(labels[theirs], kind="stable")]
    place_in_cluster = np.arange(len(theirs)) - np.searchsorted(labels[theirs], labels[theirs])
    return np.union1d(rows, theirs[place_in_cluster < _FEWEST_EACH][:_MOST_ROWS])


def _settings_for(result: Result, sample: Dataset) -> dict[str, Any]:
    """Those that ask the same of fewer rows, which lie further apart."""
    method, data, settings = result.method, result.data, dict(result.settings)
    share = _SHARE_DRAWN * len(sample) / len(data)
    for setting in method.settings:
        name, value = setting.name, settings[setting.name]
        if value is None:
            continue
        drawn_by_default = setting.default is None and setting.kind in ("int", "float")
        by_hand = setting.kind in ("rows", "centres") or (name, value) == ("init", "manual")
        if setting.overrides == "k":
            settings.update({name: None, "k": result.k})
        elif by_hand or (drawn_by_default and len(sample) < len(data) and method.family != "density"):
            settings[name] = None
        elif name in _COUNTS_OF_ROWS:
            settings[name] = max(min(value, _SMALLEST_COUNT), round(value * share))
        elif name == "threshold" and method.family == "grid" and value > 1:  # rows in a cell, and not their share
            settings[name] = value * share if setting.kind == "float" else round(value * share)
    if settings.get("eps") is not None:
        fewer = sample.subset(_drawn(len(sample), 0))
        settings["eps"] = _matching_radius(result, fewer, settings["min_points"])
    return settings


def _matching_radius(result: Result, fewer: Dataset, min_points: int) -> float:
    """The radius at which as large a share of the fewer rows are core points."""
    eps, data = float(result.settings["eps"]), result.data
    if result.settings["min_points"] > len(data) or min_points > len(fewer):
        return eps
    core = np.mean(core_distances(data, result.settings["min_points"]) <= eps)
    return max(eps, float(np.quantile(core_distances(fewer, min_points), core)))
