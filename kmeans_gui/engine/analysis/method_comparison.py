"""Trying a method on a table beside others, and measuring what upsets it."""

import sys
import time
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.engine.agreement import adjusted_rand
from kmeans_gui.engine.arrays import NOISE, Floats, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kernels.jit import always_compile
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.run import final_result
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.engine.silhouettes import Silhouettes, silhouettes
from kmeans_gui.progress import part
from kmeans_gui.text import InputError

TRIES = 3
OUTLIER_SHARE = 0.02
_WARM_UP_ROWS = 300
_BRIEF = 0.1  # seconds; a run this short is easily disturbed, so it is timed twice


@dataclass(frozen=True, eq=False)
class Trial:
    labels: Labels
    clusters: int
    noise: int
    silhouettes: Silhouettes | None
    seconds: float


@dataclass(frozen=True)
class Sensitivity:
    """The mean adjusted Rand index between a result and the results on disturbed data: 1 if nothing changed."""

    outliers: float
    order: float


def try_method(method: Method, data: Dataset, given: Settings) -> Trial:
    if len(data) > _WARM_UP_ROWS and method.takes(data, {**method.defaults(), **given}):
        with suppress(InputError), part(0):
            final_result(method, data.subset(sampled_rows(len(data), _WARM_UP_ROWS)), given)
    labels, seconds, loaded_code = _timed(method, data, given)
    if loaded_code or seconds < _BRIEF:
        seconds = min(seconds, _timed(method, data, given)[1])
    clusters = int(np.count_nonzero(np.bincount(labels[labels >= 0])))
    return Trial(labels, clusters, int(np.count_nonzero(labels == NOISE)), silhouettes(data, labels), seconds)


def measure_sensitivity(method: Method, data: Dataset, given: Settings, labels: Labels) -> Sensitivity:
    """`labels` are the method's on the undisturbed data. Settings that weren't given are drawn from the data anew."""
    rng = np.random.default_rng(0)
    outliers, order = [], []
    for attempt in range(TRIES):
        with part(attempt / TRIES):
            disturbed = final_result(method, _with_outliers(data, rng), given)
            outliers.append(adjusted_rand(labels, disturbed.labels[: len(data)]))
            shuffle = rng.permutation(len(data))
            order.append(adjusted_rand(labels[shuffle], final_result(method, data.subset(shuffle), given).labels))
    return Sensitivity(float(np.mean(outliers)), float(np.mean(order)))


def _timed(method: Method, data: Dataset, given: Settings) -> tuple[Labels, float, bool]:
    """The labels, the seconds, and whether any of those went on compiling or importing."""
    from numba.core.event import install_recorder

    always_compile()  # never the Python twins
    modules = len(sys.modules)
    unprepared = replace(data)  # without the trees that earlier runs have left
    with install_recorder("numba:compiler_lock") as compiling:
        started = time.perf_counter()
        labels = final_result(method, unprepared, given).labels
        seconds = time.perf_counter() - started
    return labels, seconds, bool(compiling.buffer) or len(sys.modules) > modules


def _with_outliers(data: Dataset, rng: np.random.Generator) -> Dataset:
    count = max(1, round(OUTLIER_SHARE * len(data)))
    longer = data.subset(np.concatenate([np.arange(len(data)), rng.integers(len(data), size=count)]))
    if data.points.shape[1]:
        longer.points[len(data) :] = data.distance.as_centres(_outliers(data.points, count, rng))
    if data.distance.name == "gower":
        longer.coordinates[:, : data.points.shape[1]] = data.distance.coordinates(longer.points)
    return longer


def _outliers(points: Floats, count: int, rng: np.random.Generator) -> Floats:
    """On boxes two to three times the size of the one that holds the points, with the same middle."""
    low, high = points.min(axis=0), points.max(axis=0)
    directions = rng.uniform(-1, 1, (count, points.shape[1])) * (high > low)
    directions /= np.abs(directions).max(axis=1, keepdims=True, initial=1e-300)
    outliers: Floats = (low + high) / 2 + directions * rng.uniform(2, 3, (count, 1)) * (high - low) / 2
    return outliers
