"""Questions about DBSCAN: which points are core, and which of the rest each of them brings in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Bools, Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.dbscan.clusters import dense_clusters
from kmeans_gui.engine.picture import Words
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.shared.writing import figure
from kmeans_gui.exercises.arithmetic import distance, name_of
from kmeans_gui.exercises.questions import TIE, Choice, Option, PickAll, Question
from kmeans_gui.text import Text


def ask(run: Run) -> Iterator[Question]:
    data, rows = run.data, np.arange(len(run.data))
    around = _Neighbourhoods(data, run.settings["eps"], run.settings["min_points"], data.between(rows, rows))
    growth = dense_clusters(data, around.eps, around.least, True)
    yield around.cores(growth.core)
    for position, (before, step) in enumerate(pairwise(run.steps[:-1]), 1):
        free, taken = before.labels() == UNASSIGNED, step.labels() >= 0
        core = int(growth.joined[growth.reached_from[np.count_nonzero(taken) - 1]])
        if len(others := np.flatnonzero(free & (rows != core))):
            yield around.reach(position, core, others, taken[others], starts=bool(free[core]))


def _chosen(among: Bools) -> Choice:
    return frozenset(np.flatnonzero(among).tolist())


@dataclass(frozen=True, eq=False)
class _Neighbourhoods:
    data: Dataset
    eps: float
    least: int
    distances: Floats

    @property
    def near(self) -> Bools:
        """As by hand, where a distance of exactly eps is not lost to rounding."""
        return self.distances <= self.eps * (1 + TIE)

    def cores(self, core: Bools) -> PickAll:
        def working(row: int) -> Words:
            names = [name_of(self.data, other) for other in np.flatnonzero(self.near[row]).tolist()]
            about = {"name": name_of(self.data, row), "n": len(names), "names": names, "eps": figure(self.eps)}
            if core[row]:
                return Text("{name} is core: it has {n} {n:point|points} within {eps} ({names}).", **about)
            return Text("{name} is not core: it has only {n} {n:point|points} within {eps} ({names}).", **about)

        rule = Text(
            "A core point has at least {least} {least:point|points} within {eps}, counting itself.",
            least=self.least,
            eps=figure(self.eps),
        )
        by_hand = self.near.sum(axis=1) >= self.least
        return self._pick(0, Text("Which points are core?"), rule, np.arange(len(core)), core, by_hand, working)

    def reach(self, position: int, core: int, free: Ints, joins: Bools, starts: bool) -> PickAll:
        data, name = self.data, name_of(self.data, core)

        def working(option: int) -> Words:
            row = int(free[option])
            apart = distance(data, data.points[core], data.points[row], self.distances[core, row])
            sum_ = f"d({name}, {name_of(data, row)}) = {apart} {'≤' if joins[option] else '>'} {figure(self.eps)}"
            if joins[option]:
                return Text("{name} joins: {working}", name=name_of(data, row), working=sum_)
            return Text("{name} is out of reach: {working}", name=name_of(data, row), working=sum_)

        if starts:
            prompt = Text("The core point {name} starts a cluster. Which points does it add, in this step?", name=name)
        else:
            prompt = Text("{name} is a core point too. Which points does it add to the cluster?", name=name)
        rule = Text("A core point brings in every point within {eps} that is in no cluster yet.", eps=figure(self.eps))
        return self._pick(position, prompt, rule, free, joins, self.near[core, free], working)

    def _pick(
        self,
        position: int,
        prompt: Text,
        rule: Text,
        rows: Ints,
        right: Bools,
        by_hand: Bools,
        working: Callable[[int], Words],
    ) -> PickAll:
        options = [Option(name_of(self.data, row), [row]) for row in rows.tolist()]
        closest = float(np.abs(self.distances - self.eps).min())
        return PickAll(position, prompt, [rule], options, _chosen(right), working, closest, _chosen(right != by_hand))
