"""The usual rules by which a new row gets its cluster."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from kmeans_gui.engine.arrays import NOISE, Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import Distance
from kmeans_gui.engine.step import RowColumn

_MOST_PAIRS = 10**8  # up to this, measuring every pair is quicker than importing and building a tree
_WIDEST_FOR_A_TREE = 12
_PROBES = 1000
_SLACK = 2  # a new row may be this many times as isolated as any clustered row that was measured


@runtime_checkable
class Telling(Protocol):
    """A rule that can say more about a new row than its cluster."""

    def columns(self, data: Dataset) -> Sequence[RowColumn]: ...


@dataclass(frozen=True, eq=False)
class NearestCentre:
    centres: Floats  # as the distance takes them

    def __call__(self, data: Dataset) -> Labels:
        return data.distance.nearest(data.coordinates, self.centres)[0]


@dataclass(frozen=True, eq=False)
class NearestRow:
    """A new row goes with the nearest of these, or is noise if that is beyond `reach`."""

    coordinates: Floats
    labels: Labels
    reach: float = math.inf

    @classmethod
    def within_reach(cls, data: Dataset, labels: Labels) -> "NearestRow":
        """For methods that know noise: a new row that is far more isolated than the clustered rows is noise too."""
        members = np.flatnonzero(labels >= 0)
        probes = members[:: max(2, len(members) // _PROBES)]
        others = np.delete(data.coordinates, probes, axis=0)
        apart = _nearest(data.distance, data.coordinates[probes], others)[1] if len(probes) and len(others) else [0]
        return cls(data.coordinates, labels, _SLACK * float(np.max(apart)))

    def __call__(self, data: Dataset) -> Labels:
        if not len(self.labels):
            return np.full(len(data), NOISE, np.int32)
        rows, distances = _nearest(data.distance, data.coordinates, self.coordinates)
        return np.where(distances <= self.reach, self.labels[rows], NOISE).astype(np.int32)


def _nearest(distance: Distance, these: Floats, targets: Floats) -> tuple[Ints, Floats]:
    if not distance.straight or len(these) * len(targets) <= _MOST_PAIRS or these.shape[1] > _WIDEST_FOR_A_TREE:
        return distance.nearest(these, targets)
    from scipy.spatial import KDTree

    chords, rows = KDTree(targets, balanced_tree=False).query(these, workers=-1)
    return rows, distance.from_chords(chords)
