"""Choosing the number of components by the Bayesian information criterion."""

import math
from dataclasses import dataclass

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.starts import distinct_count
from kmeans_gui.engine.methods.gmm.em import Fitter
from kmeans_gui.engine.methods.gmm.start import likeliest_start
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.shared.resolution import without_copies
from kmeans_gui.engine.shared.thinning import sampled_rows
from kmeans_gui.progress import part

_SAMPLE = 10_000
_MOST_COMPONENTS = 200
_MOST_VALUES = 1_000_000  # in one step's covariance matrices
_PATIENCE = 5
_TOLERANCE, _ITERATIONS = 1e-4, 100  # enough to rank the fits, if not to finish them


def most_columns(k: int) -> int:
    return min(500, math.isqrt(_MOST_VALUES // k))


@dataclass(frozen=True)
class Scores:
    rows: int  # that the fits used
    by_k: dict[int, float]  # without the fits in which a component has too few rows to have a shape

    @property
    def best(self) -> int:
        return min(self.by_k, key=self.by_k.__getitem__)


def bic_scores(data: Dataset, settings: Settings) -> Scores:
    shape, seed = settings["covariance"], settings["seed"]
    return data.memo(("bic", shape, seed), lambda: _sweep(data, shape, seed))


def _sweep(data: Dataset, shape: str, seed: int) -> Scores:
    """k rises until it is well past the best so far."""
    points = data.points[sampled_rows(len(data), _SAMPLE)]
    sample = Dataset.of(points[without_copies(points)])  # which would each earn a component of their own
    fitter, d = Fitter(sample, shape), data.points.shape[1]
    most = min(_MOST_COMPONENTS, _MOST_VALUES // d**2, max(1, len(sample) // fitter.fewest_rows))
    scores = Scores(len(sample), {})
    for k in range(1, distinct_count(sample, most) + 1):
        end = scores.best + max(_PATIENCE, scores.best // 4) if scores.by_k else 1 + _PATIENCE
        if k > end:
            break
        with part(k / (end + 1)):
            last = fitter.last_round(likeliest_start(fitter, k, seed)[0], k, _TOLERANCE, _ITERATIONS)
        if k == 1 or fitter.is_supported(last.mixture):
            scores.by_k[k] = fitter.bic(k, last.likelihood)
    return scores
