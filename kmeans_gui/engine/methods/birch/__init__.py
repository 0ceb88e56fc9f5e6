"""BIRCH: sum the rows up as small subclusters in one pass, cluster those, and then reassign the rows."""

import math
from collections import deque
from collections.abc import Iterator
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import STRAIGHT_DISTANCES
from kmeans_gui.engine.kernels.origin import typical_point
from kmeans_gui.engine.kernels.tallies import cluster_means
from kmeans_gui.engine.kmeans.lloyd import Lloyd
from kmeans_gui.engine.kmeans.starts import require_distinct
from kmeans_gui.engine.method import MAX_ROWS, Method
from kmeans_gui.engine.methods.birch.cf_tree import CFTree, Features
from kmeans_gui.engine.methods.birch.snapshot import Snapshot
from kmeans_gui.engine.settings import K, Setting, Settings
from kmeans_gui.engine.shared.density_level import k_distances
from kmeans_gui.engine.shared.linkage import ward_merges
from kmeans_gui.engine.shared.merges import Merges
from kmeans_gui.engine.shared.thinning import evenly_spaced
from kmeans_gui.engine.step import Step
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text

THRESHOLD = Setting(
    "threshold",
    Text("Threshold"),
    Text("The largest radius of a subcluster at the start. It rises by itself whenever the tree outgrows its room."),
    "float",
    in_units=True,
)
ROOM = Setting(
    "max_subclusters",
    Text("Most subclusters"),
    Text("The room in the tree. With more subclusters than this, it is rebuilt with a higher threshold."),
    "int",
    minimum=2,
    maximum=100_000,
)
BRANCHING = Setting(
    "branching",
    Text("Branching factor"),
    Text("The most entries in a node of the tree."),
    "int",
    50,
    3,
    200,
    advanced=True,
)
PASSES = Setting(
    "passes",
    Text("Reassigning passes"),
    Text("How often, at the end, each row goes to its nearest centre. With 0 it stays with its subcluster."),
    "int",
    3,
    0,
    100,
    advanced=True,
)

_INSERT = Text("Insert rows")
_MOST_INSERT_STEPS = 40
_FEW_ROWS = 200
_VALUES_AT_ONCE = 200_000


class _Pass:
    """The one pass over the rows."""

    def __init__(self, data: Dataset, settings: Settings) -> None:
        self.data, self.settings = data, settings
        self.tree = self._new_tree(
            data.distance.chord(settings["threshold"]), min(settings["max_subclusters"], len(data))
        )
        self.homes: Labels = np.empty(len(data), np.int32)
        self.done = 0
        self._origin = typical_point(data.points)
        self._renumberings: list[tuple[int, Labels]] = []

    def steps(self) -> Iterator[Step]:
        for last in evenly_spaced(len(self.data), _MOST_INSERT_STEPS).tolist():
            while self.done <= last:
                before, known, nodes = self.done, len(self.tree), self.tree.node_count
                # With a threshold of 0 every row stays alone, and there is nothing to see until the tree is full.
                self._insert(last + 1 if self.tree.threshold else len(self.data))
                changed = int(self.homes[before]) if self.done - before == 1 else -1
                message = self._inserted(before, known)
                if changed >= 0 and self.tree.node_count > nodes:
                    message = Text("{sentence} Its node has too many entries, and splits.", sentence=message)
                yield self._step(_INSERT, message, changed)
                if len(self.tree) > self.tree.room:
                    yield self._step(Text("Rebuild tree"), self._rebuild())

    def snapshot(self) -> Snapshot:
        return Snapshot.of(self.data, self.tree, self._origin)

    def subcluster_of_rows(self, done: int, rebuilds: int | None = None) -> Labels:
        """As it was after so many rows and rebuilds. `homes` has each row's subcluster at the time it went in."""
        labels = np.full(len(self.data), UNASSIGNED, np.int32)
        labels[:done] = self.homes[:done]
        for rows, renumbering in self._renumberings[:rebuilds]:
            labels[:rows] = renumbering[labels[:rows]]
        return labels

    @property
    def _threshold(self) -> float:
        return self.data.distance.from_chord(self.tree.threshold)

    def _new_tree(self, threshold: float, room: int) -> CFTree:
        return CFTree(self.data.points.shape[1], threshold, self.settings["branching"], room)

    def _insert(self, stop: int) -> None:
        points = self.data.points
        while self.done < stop and len(self.tree) <= self.tree.room:
            checkpoint(self.done / len(points))
            rows = points[self.done : min(stop, self.done + _VALUES_AT_ONCE // points.shape[1])] - self._origin
            self.done += self.tree.insert(
                Features(np.ones(len(rows)), rows, np.zeros(len(rows))), self.homes[self.done :]
            )

    def _rebuild(self) -> Text:
        full = self.tree
        tree, renumbering = self._refilled(full, full.next_threshold(), full.room)
        while len(tree) > full.room:
            tree, renumbering = self._refilled(full, tree.next_threshold(), full.room)
        if len(tree) < self.settings["k"]:
            tree, renumbering = self._refilled(full, full.threshold, 2 * full.room)
        self.tree = tree
        self._renumberings.append((self.done, renumbering))
        if tree.room > full.room:
            return Text(
                "The tree is full, but a higher threshold would leave fewer than k subclusters, "
                "so its room doubles to {n:,}.",
                n=tree.room,
            )
        return Text(
            "The tree has room for only {room:,} subclusters. The threshold rises to {threshold:num}, "
            "and they are inserted anew, which leaves {n:,}.",
            room=tree.room,
            threshold=self._threshold,
            n=len(tree),
        )

    def _refilled(self, full: CFTree, threshold: float, room: int) -> tuple[CFTree, Labels]:
        checkpoint()
        tree, renumbering = self._new_tree(threshold, room), np.empty(len(full), np.int32)
        tree.insert(full.subclusters(), renumbering)
        return tree, renumbering

    def _inserted(self, before: int, known: int) -> Text:
        if self.done - before > 1 and not self.tree.threshold:
            return Text(
                "With a threshold of 0, only equal rows share a subcluster. Rows {first:,} to {last:,} make {n:,}.",
                first=before + 1,
                last=self.done,
                n=len(self.tree),
            )
        if self.done - before > 1:
            return Text(
                "Rows {first:,} to {last:,} each joined the nearest subcluster, or started a new one if that would "
                "have passed radius {threshold:num}. There {n:is|are} {n:,} {n:subcluster|subclusters}.",
                first=before + 1,
                last=self.done,
                threshold=self._threshold,
                n=len(self.tree),
            )
        about = {"name": self.data.row_name(before), "n": int(self.homes[before]) + 1, "threshold": self._threshold}
        if len(self.tree) > known:
            return Text("Row {name} fits no subcluster within radius {threshold:num}, and starts number {n}.", **about)
        return Text("Row {name} joins subcluster {n}, whose radius stays within {threshold:num}.", **about)

    def _step(self, action: Text, message: Text, changed: int = -1) -> Step:
        return Step(
            action,
            message,
            partial(self.subcluster_of_rows, self.done, len(self._renumberings)),
            picture=partial(self.snapshot().picture, np.arange(len(self.tree)), changed),
        )


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    k = settings["k"]
    require_distinct(data, k)
    scan = _Pass(data, settings)
    yield from scan.steps()
    counts, means, _ = scan.tree.subclusters()
    if len(counts) < k:
        raise InputError(
            "The threshold leaves only {n:,} {n:subcluster|subclusters}, too few for {k} clusters. Lower it, or k.",
            n=len(counts),
            k=k,
        )
    clusters = Merges.of(len(counts), *ward_merges(means, counts)).labels(len(counts) - k)
    labels = clusters[scan.subcluster_of_rows(len(data))]
    picture = partial(scan.snapshot().picture, clusters)
    centres = cluster_means(data.points, labels, k)
    message = Text(
        "Ward's linkage, weighted by their rows, merges the {n:,} {n:subcluster|subclusters} into {k:,} "
        "{k:cluster|clusters}.",
        n=len(counts),
        k=k,
    )
    yield Step(Text("Merge subclusters"), message, lambda: labels, centres, 0, None, not settings["passes"], picture)
    if settings["passes"]:
        yield from _reassign(Lloyd(data, centres), labels, settings["passes"])


def _reassign(lloyd: Lloyd, labels: Labels, passes: int) -> Iterator[Step]:
    for number in range(1, passes + 1):
        changed = lloyd.assign()
        if number == 1:
            changed = int((lloyd.labels() != labels).sum())
        lloyd.move()
        message = Text(
            "Each row goes to its nearest centre, whatever its subcluster: {n:,} {n:row changes|rows change} cluster.",
            n=changed,
        )
        last = number == passes or not changed
        yield Step(Text("Reassign rows"), message, lloyd.partition, lloyd.centres, number, converged=last)
        if last:
            return


def _suggest(data: Dataset, settings: Settings) -> Settings:
    """A threshold that is given gets room enough to stay as it is, on all but the largest tables."""
    rows, k = len(data), settings["k"]
    room = min(rows, 20_000) if settings["threshold"] else max(round(2 * math.sqrt(rows)), min(30 * k, rows // 3))
    room = settings["max_subclusters"] or max(room, 2 * k)
    if settings["threshold"] is not None or rows > _FEW_ROWS:
        return {"threshold": 0.0, "max_subclusters": room}
    # From 0, as published, the first rows all stay alone; on a small table that is most of the run.
    threshold = float(f"{np.median(k_distances(data, 2)) / 2:.3g}")
    trial = _Pass(data, {**settings, "threshold": threshold, "max_subclusters": room})
    deque(trial.steps(), maxlen=0)
    return {"threshold": threshold if len(trial.tree) >= 2 * k else 0.0, "max_subclusters": room}


METHOD = Method(
    id="birch",
    name=Text("BIRCH"),
    family="hierarchical",
    summary=Text("Sums up a large table as small subclusters in one pass, and then clusters those."),
    citation=(
        "Zhang, Ramakrishnan and Livny (1996), BIRCH: an efficient data clustering method for very large databases"
    ),
    settings=(K, THRESHOLD, ROOM, BRANCHING, PASSES),
    first_action=_INSERT,
    steps=_steps,
    suggest=_suggest,
    distances=STRAIGHT_DISTANCES,
    limits=lambda settings: (MAX_ROWS, 1000),
)
