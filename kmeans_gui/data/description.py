"""What there is to say about a table's clusters and columns."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.features import Features
from kmeans_gui.data.known import KnownClasses
from kmeans_gui.engine.analysis.projection import column_moments
from kmeans_gui.engine.analysis.scores import Silhouettes, column_shares, dominant_column, silhouettes
from kmeans_gui.engine.arrays import NOISE, UNASSIGNED, Floats, Ints, Labels
from kmeans_gui.engine.result import Result

MOST_LISTED = 1000  # clusters
_MOST_CLASSES = 50


@dataclass(frozen=True, eq=False)
class Agreement:
    index: float  # adjusted Rand
    labels: list[int]  # down the cross-table
    classes: list[str]  # across it
    counts: Ints
    whole: bool  # no cluster or class was cut from the cross-table
    unknown: int  # rows with no class

    @classmethod
    def of(cls, known: KnownClasses | None, labels: Labels) -> "Agreement | None":
        if known is None or (cross := known.against(labels)) is None:
            return None
        counts, codes = cross.corner(MOST_LISTED, _MOST_CLASSES)
        return cls(
            cross.adjusted_rand,
            cross.first[:MOST_LISTED].tolist(),
            known.names.gather(codes).to_list(),
            counts,
            whole=counts.shape == (len(cross.first), len(cross.second)),
            unknown=len(labels) - int(cross.counts.sum()),
        )


@dataclass(frozen=True, eq=False)
class Clusters:
    result: Result
    present: Ints  # the labels that have rows
    noise: int
    unassigned: int
    sse: Floats  # by label
    silhouettes: Silhouettes | None
    profiles: Floats  # by label: the centre, in standard deviations from each column's mean
    agreement: Agreement | None

    @classmethod
    def of(cls, features: Features, result: Result) -> "Clusters":
        labels, points = result.labels, features.data.points
        member = labels >= 0
        mean, variances = column_moments(points)
        return cls(
            result,
            np.flatnonzero(result.sizes),
            int(np.count_nonzero(labels == NOISE)),
            int(np.count_nonzero(labels == UNASSIGNED)),
            np.bincount(labels[member], result.squared_distances[member], result.k).astype(float),
            silhouettes(result.data, labels),
            (result.scaled_centres - mean) / np.sqrt(np.where(variances > 0, variances, np.inf)),
            Agreement.of(KnownClasses.of(features), labels),
        )


@dataclass(frozen=True, eq=False)
class Description:
    features: Features
    shares: Floats
    clusters: Clusters | None  # None until points have been assigned

    @classmethod
    def of(cls, features: Features, result: Result | None) -> "Description":
        return cls(features, column_shares(features.data.points), Clusters.of(features, result) if result else None)

    @property
    def dominant(self) -> int | None:
        return dominant_column(self.shares)
