"""CURE: merge the clusters whose scattered, shrunken representatives are nearest, on a sample of the rows.

Outliers are clusters of under 3 rows when a sixth of the clusters are left, and of under a twentieth of an even share
when 2k are left. The paper first removes them at a third, which erases sparse clusters.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import NOISE, UNASSIGNED, Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import STRAIGHT_DISTANCES
from kmeans_gui.engine.kernels.origin import typical_point
from kmeans_gui.engine.kernels.pacing import slice_work
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.kmeans.lloyd import nearest
from kmeans_gui.engine.kmeans.starts import random_rows, require_distinct
from kmeans_gui.engine.method import MAX_ROWS, Method
from kmeans_gui.engine.methods.cure.representatives import Agglomeration, choose_scattered
from kmeans_gui.engine.picture import Markers, Picture, Segments, Shape, Working
from kmeans_gui.engine.settings import SEED, K, Setting, Settings
from kmeans_gui.engine.shared.merges import Merges, merge_stages, without_loners
from kmeans_gui.engine.shared.thinning import MOST_DRAWN
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

REPRESENTATIVES = Setting(
    "representatives",
    Text("Representatives"),
    Text("How many well-scattered rows stand for each cluster. More can follow a longer shape."),
    "int",
    10,
    1,
    100,
)
SHRINK = Setting(
    "shrink",
    Text("Shrink"),
    Text("How far the representatives move towards their cluster's mean: 0 not at all, 1 all the way."),
    "float",
    0.3,
    0,
    1,
)
SAMPLE = Setting(
    "sample",
    Text("Sample size"),
    Text("How many rows, chosen at random, are merged. All rows then go to their nearest representative."),
    "int",
    minimum=1,
    maximum=30_000,
    advanced=True,
)
REMOVE_OUTLIERS = Setting(
    "remove_outliers",
    Text("Set outliers aside"),
    Text("Leave clusters that stay very small out of the merging, and assign their rows at the end."),
    "bool",
    advanced=True,
)

_START = Text("Start")
_ROWS_FOR_EACH_CLUSTER = 20  # with fewer, a small cluster is no sign of an outlier


def _draw_sample(data: Dataset, settings: Settings) -> Ints:
    """Always with k different points in it."""
    if settings["sample"] >= len(data):
        return np.arange(len(data))
    generator = np.random.default_rng(settings["seed"])
    different = random_rows(data, settings["k"], settings["seed"])
    others = generator.choice(len(data), int(settings["sample"]), replace=False)
    others = others[~np.isin(others, different)][: max(0, settings["sample"] - len(different))]
    return np.sort(np.concatenate([different, others]))


def _agglomerate(points: Floats, settings: Settings) -> tuple[Merges, list[tuple[int, int]]]:
    """Also returns the stretches of the merges that are removals of outliers."""
    k, removals = settings["k"], []
    clusters = Agglomeration(points, settings["representatives"], settings["shrink"])
    # Each round: the clusters left when it comes, and the least size that is no outlier then.
    rounds = [(len(points) // 6, 3.0), (2 * k, len(points) / (20 * k))] if settings["remove_outliers"] else []
    for left, least_size in rounds:
        clusters.merge_down_to(left, k)
        large = clusters.sizes() >= least_size
        if k <= large.sum() < len(large):
            before = clusters.done
            clusters.remove_smaller_than(least_size)
            removals.append((before, clusters.done))
    clusters.merge_down_to(k, k)
    return clusters.merges(), removals


@dataclass(frozen=True, eq=False)
class _Chosen:
    scattered: Floats
    shrunk: Floats
    clusters: Ints


@dataclass(frozen=True, eq=False)
class _History:
    data: Dataset
    settings: Settings
    sample: Ints
    points: Floats
    merges: Merges
    complete: bool  # no row is left to assign after the merges

    def start(self) -> Step:
        if len(self.sample) < len(self.data):
            message = Text("Drew {n:,} rows at random. Each starts as a cluster of its own.", n=len(self.sample))
        else:
            message = Text("Each row starts as a cluster of its own: {n:,} {n:cluster|clusters}.", n=len(self.data))
        marked = self.points[: MOST_DRAWN if len(self.sample) < len(self.data) else 0]
        shapes = [Markers(marked, "dot", legend=Text("In the sample"))] if len(marked) else []
        return self._step(_START, message, 0, partial(Picture, shapes))

    def merge(self, before: int, done: int) -> Step:
        about = {"height": self.data.distance.from_chord(self.merges.heights[done - 1]), "n": len(self.sample) - done}
        if done - before > 1:
            message = Text(
                "Made {merges:,} merges, each of the two clusters with the nearest representatives, the last at "
                "distance {height:num}. {n:,} {n:cluster is|clusters are} left.",
                merges=done - before,
                **about,
            )
        else:
            message = Text(
                "The clusters with the nearest representatives, {height:num} apart, merged. New representatives were "
                "chosen and shrunk towards the mean. {n:,} {n:cluster is|clusters are} left.",
                **about,
            )
        return self._step(Text("Merge nearest"), message, done, partial(self._picture, before, done))

    def removal(self, before: int, done: int) -> Step:
        message = Text(
            "{n:,} {n:cluster has|clusters have} hardly grown. Such rows are likely outliers, and are set aside.",
            n=done - before,
        )
        return self._step(Text("Remove outliers"), message, done, partial(self._picture, done, done))

    def assignment(self) -> Step:
        done = len(self.merges)
        k, points = self.settings["k"], self.data.points
        chosen, own = self._choose(self._sample_labels(done), np.arange(k)), self._labels(done)
        chunk = max(1, slice_work(points.shape[1]) // len(chosen.shrunk))
        closest = over_chunks(lambda start, stop: nearest(points[start:stop], chosen.shrunk), len(points), chunk)
        labels = chosen.clusters.astype(np.int32)[np.concatenate(closest)]
        # The rows of a sample are assigned too, or they could part from their duplicates outside it.
        if len(self.sample) == len(points) or not np.bincount(labels, minlength=k).all():
            labels = np.where(own >= 0, own, labels)
            count = int((own < 0).sum())
            message = Text(
                "The other {n:,} {n:row goes|rows go} to the cluster of the nearest representative.", n=count
            )
        else:
            message = Text("Every row of the table goes to the cluster of its nearest representative.")
        picture = partial(self._picture, done, done, labels)
        return Step(Text("Assign rows"), message, lambda: labels, iteration=done, converged=True, picture=picture)

    def _step(self, action: Text, message: Text, done: int, picture: "partial[Picture]") -> Step:
        last = self.complete and done == len(self.merges)
        return Step(action, message, partial(self._labels, done), iteration=done, converged=last, picture=picture)

    def _sample_labels(self, done: int) -> Labels:
        labels = self.merges.labels(done)
        outliers = labels[-1]
        if done < len(self.merges):
            labels = np.where(labels == outliers, labels, without_loners(labels))
        return np.where(labels == outliers, np.int32(NOISE), labels - (labels > outliers))[:-1]

    def _labels(self, done: int) -> Labels:
        labels = np.full(len(self.data), UNASSIGNED, np.int32)
        labels[self.sample] = self._sample_labels(done)
        return labels

    def _choose(self, labels: Labels, clusters: Ints) -> _Chosen:
        most, means = self.settings["representatives"], np.empty((len(clusters), self.points.shape[1]))
        groups = [
            choose_scattered(self.points, np.flatnonzero(labels == cluster), most, means, index)
            for index, cluster in enumerate(clusters)
        ]
        index = np.repeat(np.arange(len(clusters)), [len(group) for group in groups])
        scattered = self.points[np.concatenate(groups)]
        return _Chosen(scattered, scattered + self.settings["shrink"] * (means[index] - scattered), clusters[index])

    def _picture(self, before: int, done: int, assigned: Labels | None = None) -> Picture:
        """`assigned` has the clusters of all the rows, in the last step."""
        labels = self._sample_labels(done)
        sizes = np.bincount(labels[labels >= 0])
        largest = np.argsort(-sizes, kind="stable")[: min(np.count_nonzero(sizes), MOST_DRAWN // 10)]
        chosen = self._choose(labels, np.sort(largest))
        merged = labels[self.merges.stays[before:done]]
        new = np.isin(chosen.clusters, merged) if done > before else np.ones(len(chosen.clusters), np.bool_)
        shapes: list[Shape] = [
            Segments(chosen.scattered[new], chosen.shrunk[new], strong=True, legend=Text("Shrinking towards the mean")),
            Markers(chosen.shrunk[:MOST_DRAWN], "gem", chosen.clusters[:MOST_DRAWN], Text("Representative")),
        ]
        clusters, counts = np.unique(chosen.clusters, return_counts=True)
        sizes = sizes if assigned is None else np.bincount(assigned)
        changed = np.flatnonzero(np.isin(clusters, merged)).tolist()
        working = Working(
            Text("The largest clusters")
            if len(largest) < len(self.sample) - done and assigned is None
            else Text("Clusters"),
            [Text("Cluster"), Text("Rows"), Text("Representatives")],
            np.column_stack([clusters + 1, sizes[clusters], counts]).tolist(),
            frozenset((row, 1) for row in changed),
            focus=changed[-1] if changed else None,
        )
        return Picture(shapes, (), [working])


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    require_distinct(data, settings["k"])
    sample = _draw_sample(data, settings)
    points = data.points[sample]
    merges, removals = _agglomerate(points - typical_point(points), settings)
    history = _History(data, settings, sample, points, merges, len(sample) == len(data) and not removals)
    yield history.start()
    stages = {stage for stage in merge_stages(len(merges)) if not any(a < stage < b for a, b in removals)}
    for before, done in pairwise(sorted(stages.union([0], *removals))):
        yield history.removal(before, done) if (before, done) in removals else history.merge(before, done)
    if not history.complete:
        yield history.assignment()


def _suggest(data: Dataset, settings: Settings) -> Settings:
    k = settings["k"]
    sample = min(len(data), settings["sample"] or min(max(2500, 50 * k), 10_000))
    return {"sample": sample, "remove_outliers": sample >= max(100, _ROWS_FOR_EACH_CLUSTER * k)}


METHOD = Method(
    id="cure",
    name=Text("CURE"),
    family="hierarchical",
    summary=Text("Describes each cluster by several points, so it finds long or uneven clusters despite outliers."),
    citation="Guha, Rastogi and Shim (1998), CURE: an efficient clustering algorithm for large databases",
    settings=(K, REPRESENTATIVES, SHRINK, SAMPLE, REMOVE_OUTLIERS, SEED),
    first_action=_START,
    steps=_steps,
    suggest=_suggest,
    distances=STRAIGHT_DISTANCES,
    limits=lambda settings: (MAX_ROWS, 1000),
)
