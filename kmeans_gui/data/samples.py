"""Tables to try things on. The generated ones are seeded, and carry their true groups in a `label` column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator, default_rng

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.numbers import spell_number
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.text import Text, tr


@dataclass(frozen=True)
class Sample:
    name: Text
    k: int
    make: Callable[[Generator], Table]
    setup: Setup | None = None  # its own; otherwise the method in use stays, to be tried on one sample after another

    def table(self) -> Table:
        return self.make(default_rng(7))

    def setup_after(self, method_id: str) -> Setup:
        return (self.setup or Setup(method_id, {"k": self.k})).prepared(scale="none")


def _marks(name: str, cells: Sequence[str], full_marks: float) -> Column:
    return replace(Column.of_numbers(name, cells), full_marks=full_marks)


def _students(count: int) -> Column:
    return Column.of_text(tr("Name"), [tr("Student {n}", n=number + 1) for number in range(count)])


def _four_students(rng: Generator) -> Table:
    coursework = _marks(tr("Coursework"), ["100", "200", "400", "500"], 500)
    return Table.of([_students(4), coursework, _marks(tr("Exam"), ["100", "100", "300", "400"], 400)], name_column=0)


def _school_class(rng: Generator) -> Table:
    ability = rng.permutation(np.concatenate([rng.normal(76, 9, 28), rng.normal(44, 8, 12)]))
    coursework, exam = ([f"{m:.0f}" for m in np.clip(rng.normal(ability + lift, 6), 0, 100)] for lift in (4, -2))
    exam[17] = tr("Absent")
    columns = [_students(len(ability)), _marks(tr("Coursework"), coursework, 100), _marks(tr("Exam"), exam, 100)]
    return Table.of(columns, name_column=0)


def grouped(
    rng: Generator, groups: Sequence[Floats], noise: int | Floats = 0, text: Sequence[Column] = (), decimals: int = 2
) -> Table:
    """The groups' points in shuffled rows, with `noise` as label 0: its points, or how many to scatter evenly."""
    points = np.vstack(groups)
    bounds = points.min(axis=0) - 1, points.max(axis=0) + 1
    scattered = rng.uniform(*bounds, (noise, points.shape[1])) if isinstance(noise, int) else noise
    labels = np.repeat([*range(1, len(groups) + 1), 0], [*map(len, groups), len(scattered)])
    order = rng.permutation(len(labels))
    points = np.vstack([points, scattered])[order].round(decimals) + 0.0  # adding zero turns -0.0 into 0.0
    names = ["x", "y"] if points.shape[1] == 2 else [f"x{column + 1}" for column in range(points.shape[1])]
    columns = [Column.of_numbers(name, [*map(spell_number, v)]) for name, v in zip(names, points.T, strict=True)]
    columns += [replace(column, cells=column.cells.gather(order), used=True) for column in text]
    known = replace(Column.of_numbers("label", labels[order].astype(str).tolist()), used=False, reason="label")
    return Table.of([*columns, known], known_column=len(columns))


def blob(rng: Generator, centre: Sequence[float], spread: float, count: int) -> Floats:
    return rng.normal(centre, spread, (count, len(centre)))


def curve(rng: Generator, angles: Floats, radius: float | Floats, spread: float) -> Floats:
    return rng.normal(np.column_stack([radius * np.cos(angles), radius * np.sin(angles)]), spread)


def _blobs(rng: Generator) -> Table:
    return grouped(rng, [blob(rng, centre, 0.9, 60) for centre in ((2, 3), (7, 2), (4, 8), (9.5, 7))])


def _moons(rng: Generator) -> Table:
    angles = np.linspace(0, np.pi, 150)
    return grouped(rng, [curve(rng, angles, 4, 0.2), np.array([4, 1.8]) - curve(rng, angles, 4, 0.2)])


def _rings(rng: Generator) -> Table:
    return grouped(rng, [curve(rng, np.linspace(0, 2 * np.pi, n), r, 0.18) for r, n in ((2, 120), (5, 280))])


def _spirals(rng: Generator) -> Table:
    along = np.sqrt(np.linspace(0.04, 1, 150))
    return grouped(rng, [curve(rng, 2 * np.pi * (along + arm / 3), 8 * along, 0.08) for arm in range(3)])


def _noisy(rng: Generator) -> Table:
    return grouped(rng, [blob(rng, centre, 0.5, 120) for centre in ((2, 2), (9, 3), (5, 9))], noise=70)


def _unequal_sizes(rng: Generator) -> Table:
    return grouped(rng, [blob(rng, (5, 5), 1.5, 500), blob(rng, (11, 7), 0.4, 30), blob(rng, (11, 3), 0.4, 30)])


def _unequal_densities(rng: Generator) -> Table:
    return grouped(rng, [blob(rng, (2, 4), 0.2, 150), blob(rng, (3.6, 4), 0.2, 150), blob(rng, (10, 5), 1.6, 150)])


def _subspaces(rng: Generator) -> Table:
    """Each group is tight in two of the five columns, and spread over the others."""
    groups = [rng.uniform(0, 10, (200, 5)) for _ in range(3)]
    for group, columns, centre in zip(groups, ([0, 1], [0, 1], [2, 3]), ((2, 3), (7, 8), (8, 2)), strict=True):
        group[:, columns] = blob(rng, centre, 0.3, len(group))
    return grouped(rng, groups)


def _mixed(rng: Generator) -> Table:
    """Two of the groups overlap in the numbers, and only their text tells them apart."""

    def mostly(name: str, usual: Sequence[str]) -> Column:
        cells = np.where(rng.random(240) < 0.94, np.repeat(usual, 80), rng.choice(usual, 240))
        return Column.of_text(name, cells.tolist())

    text = [
        mostly(tr("Transport"), [tr("Bus"), tr("Bicycle"), tr("Car")]),
        mostly(tr("Home"), [tr("City"), tr("Town"), tr("Village")]),
        mostly(tr("Club"), [tr("Music"), tr("Sport"), tr("Chess")]),
    ]
    return grouped(rng, [blob(rng, centre, 0.8, 80) for centre in ((3, 3), (3.8, 3.5), (7, 6))], text=text)


FOUR_STUDENTS = Sample(Text("Four students"), 2, _four_students, Setup(settings={"init": "weighted"}))
PLAIN_SAMPLES = (
    Sample(Text("A class of 40"), 2, _school_class),
    Sample(Text("Blobs"), 4, _blobs),
    Sample(Text("Moons"), 2, _moons),
    Sample(Text("Rings"), 2, _rings),
)
DISPUTED_SAMPLES = (
    Sample(Text("Clusters in noise"), 3, _noisy),
    Sample(Text("Unequal sizes"), 3, _unequal_sizes),
    Sample(Text("Unequal densities"), 3, _unequal_densities),
    Sample(Text("Spirals"), 3, _spirals),
    Sample(Text("Subspaces"), 3, _subspaces),
    Sample(Text("Numbers and text"), 3, _mixed),
)
