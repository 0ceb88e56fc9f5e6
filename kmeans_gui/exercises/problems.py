"""Small problems to be worked by hand: a different one for each student, and the same ones again from the same seed.

Points are drawn at random until a problem has whole numbers, no close call and the set number of steps.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from string import ascii_uppercase

import numpy as np

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.document import Document
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.settings import Settings
from kmeans_gui.exercises.asking import questions_of
from kmeans_gui.exercises.questions import PickAll, Question
from kmeans_gui.files.project import Project
from kmeans_gui.progress import part
from kmeans_gui.text import InputError, Text, tr

MOST_EXERCISES = 500
GRID = 12  # coordinates run from 0 to this
LEAST_MARGIN = 0.1  # so that working to two decimals can't change an answer
_SPREAD = 3  # most points lie this near to the middle of a clump, along each axis
_STRAYS = 2  # the rest lie anywhere
_DBSCAN_QUESTIONS = (4, 5)

Point = tuple[int, int]


@dataclass(frozen=True)
class Kind:
    name: Text
    method: str
    task: Text
    points: int
    is_good: Callable[[Run, Sequence[Question]], bool]
    settings: Settings = field(default_factory=dict)
    distance: str = "euclidean"
    start_rows: int = 0


def _good_for_kmeans(run: Run, questions: Sequence[Question]) -> bool:
    """Some point changes cluster, once."""
    smallest = min(int(np.bincount(step.labels()).min()) for step in run.steps[1:])
    return run.steps[-1].iteration == 3 and smallest > 1


def _good_for_pam(run: Run, questions: Sequence[Question]) -> bool:
    """Two swaps, and no point is ever as near to one medoid as to the other."""
    to_medoids = (run.data.distance.between(run.data.points, s.centres) for s in run.steps if s.centres is not None)
    return run.steps[-1].iteration == 2 and all(np.ptp(distances, axis=1).all() for distances in to_medoids)


def _good_for_linkage(run: Run, questions: Sequence[Question]) -> bool:
    """Neither cluster is a lone point, so the linkage has had work to do."""
    return bool(np.bincount(run.steps[-1].labels()).min() > 1)


def _good_for_dbscan(run: Run, questions: Sequence[Question]) -> bool:
    """Two clusters, with every kind of point. With min_points 3 a border point has one neighbour, so none is shared."""
    labels, cores = run.steps[-1].labels(), questions[0]
    assert isinstance(cores, PickAll)
    clustered = int(np.count_nonzero(labels != NOISE))
    has_borders, has_noise = clustered > len(cores.answer), clustered < len(labels)
    return int(labels.max()) == 1 and has_borders and has_noise and len(questions) in _DBSCAN_QUESTIONS


def _linkage(linkage: str, name: Text) -> Kind:
    task = Text(
        "Cluster the points by {name}, with the Manhattan distance. Write out the table of distances. Merge the two "
        "nearest clusters until two are left, and give each merge with its distance.",
        name=name,
    )
    title = Text("AGNES, {name}", name=name)
    return Kind(title, "agnes", task, 6, _good_for_linkage, {"k": 2, "linkage": linkage}, "manhattan")


_EPS, _MIN_POINTS = 3, 3

KINDS = {
    "kmeans": Kind(
        Text("k-means"),
        "kmeans",
        Text(
            "Cluster the points by k-means, with k = 2 and the Euclidean distance. In each iteration, give the "
            "distances to two decimals, the clusters and the new centres. Stop when no point changes cluster."
        ),
        7,
        _good_for_kmeans,
        start_rows=2,
    ),
    "kmedoids": Kind(
        Text("k-medoids (PAM)"),
        "kmedoids",
        Text(
            "Cluster the points by PAM, with k = 2 and the Manhattan distance. Give the clusters and their total "
            "distance. Then make the swap that lowers it most, again and again, until no swap lowers it."
        ),
        6,
        _good_for_pam,
        distance="manhattan",
        start_rows=2,
    ),
    "single": _linkage("single", Text("single linkage")),
    "complete": _linkage("complete", Text("complete linkage")),
    "average": _linkage("average", Text("average linkage")),
    "dbscan": Kind(
        Text("DBSCAN"),
        "dbscan",
        Text(
            "Cluster the points by DBSCAN, with the Euclidean distance, eps = {eps} and at least {least} points, "
            "counting the point itself. Say which points are core, border and noise, and give the clusters.",
            eps=_EPS,
            least=_MIN_POINTS,
        ),
        10,
        _good_for_dbscan,
        {"eps": float(_EPS), "min_points": _MIN_POINTS},
    ),
}


@dataclass(frozen=True)
class Exercise:
    kind: Kind
    number: int  # from 1
    points: tuple[Point, ...]
    start: tuple[int, ...]  # rows

    @property
    def names(self) -> str:
        return ascii_uppercase[: len(self.points)]

    def project(self) -> Project:
        """It opens in Predict mode, before the first step."""
        x, y = ([str(point[axis]) for point in self.points] for axis in (0, 1))
        columns = [Column.of_text(tr("Point"), list(self.names)), Column.of_numbers("x", x), Column.of_numbers("y", y)]
        table = Table.of(columns, name_column=0)
        setup = Setup(self.kind.method, self.kind.settings).prepared(scale="none", distance=self.kind.distance)
        setup = setup.with_start_rows(table, self.start) if self.start else setup
        return Project(Document(table), setup, view={"predict": True})

    def is_good(self) -> bool:
        kind = self.kind
        data = Dataset.of(self.points).measured_by(kind.distance)
        start = {"k": len(self.start), "start_rows": self.start} if self.start else {}
        run = Run(find_method(kind.method), data, {**kind.settings, **start})
        questions = questions_of(run)
        return min(question.margin for question in questions) >= LEAST_MARGIN and kind.is_good(run, questions)


def make_exercises(kind_id: str, how_many: int, seed: int) -> list[Exercise]:
    """A longer set from the same seed begins with the shorter one, so that a late student can be added."""
    if not 1 <= how_many <= MOST_EXERCISES:
        raise InputError("A set has from 1 to {most} exercises, not {n}.", most=MOST_EXERCISES, n=how_many)
    kind, random = KINDS[kind_id], Random(f"{kind_id} {seed}")
    made: dict[frozenset[Point], Exercise] = {}
    while len(made) < how_many:
        points = _scattered(random, kind.points)
        start = tuple(sorted(random.sample(range(kind.points), kind.start_rows)))
        exercise = Exercise(kind, len(made) + 1, points, start)
        with part(len(made) / how_many):
            if exercise.is_good():
                made.setdefault(frozenset(points), exercise)
    return list(made.values())


def _scattered(random: Random, how_many: int) -> tuple[Point, ...]:
    """In two loose clumps, with a few strays."""
    clumps = [(random.randint(0, GRID), random.randint(0, GRID)) for _ in range(2)]
    while math.dist(*clumps) < GRID / 2:
        clumps[1] = random.randint(0, GRID), random.randint(0, GRID)
    points: list[Point] = []
    while len(points) < how_many:
        middle, spread = clumps[len(points) % 2], GRID if len(points) >= how_many - _STRAYS else _SPREAD
        x, y = (random.randint(max(0, at - spread), min(GRID, at + spread)) for at in middle)
        if (x, y) not in points:
            points.append((x, y))
    random.shuffle(points)
    return tuple(points)
