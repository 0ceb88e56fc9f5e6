"""What the methods benchmark runs. Each module here has a list `CASES`, and a list `QUALITY` of targets."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module

import numpy as np


@dataclass(frozen=True)
class Case:
    """`kmeans_gui.cluster(points, **settings)` against peers that do the same job on the same points."""

    name: str  # of the method, and anything else that tells this case from the others
    points: Callable[[], np.ndarray]
    settings: Mapping[str, object]
    # Each takes the points and returns labels. It imports its own package, so that a missing one is skipped.
    peers: Mapping[str, Callable[[np.ndarray], object]] = field(default_factory=dict)


@dataclass(frozen=True)
class Quality:
    """The adjusted Rand index to reach on a public set. k, if the method takes it, is the true number of clusters."""

    method: str
    dataset: str
    target: float
    settings: Mapping[str, object] = field(default_factory=dict)


def collected(name):
    """That list of every module here, joined."""
    modules = (import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return [entry for module in modules for entry in getattr(module, name)]


def blobs(rows, columns=2, k=10, spread=1.0):
    """A maker of seeded Gaussian clusters, some of which overlap."""

    def make():
        generator = np.random.default_rng(rows + columns)
        centres = generator.uniform(-20, 20, (k, columns)) * np.sqrt(2 / columns)
        return centres[generator.integers(k, size=rows)] + generator.normal(0, spread, (rows, columns))

    return make


def labels_from_groups(groups, rows):
    """Labels from lists of rows, as pyclustering gives them; -1 for a row in none."""
    labels = np.full(rows, -1)
    for label, group in enumerate(groups):
        labels[group] = label
    return labels
