"""A small invented table for each method, with settings under which the method's own idea does the work."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

import numpy as np
from numpy.random import Generator

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.samples import Sample, blob, curve, grouped
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.text import Text, tr


def _lettered(x: Sequence[int], y: Sequence[int], *text: Column) -> Table:
    """Points A, B, C and so on, in whole numbers, which can be worked by hand."""
    columns = [Column.of_numbers(name, [*map(str, values)]) for name, values in (("x", x), ("y", y))]
    return Table.of([Column.of_text(tr("Point"), list(ascii_uppercase[: len(x)])), *columns, *text], name_column=0)


def _three_groups(rng: Generator) -> Table:
    return _lettered([1, 2, 3, 6, 7, 8, 12, 13, 14], [2, 4, 1, 8, 10, 7, 3, 1, 4])


def _with_an_outlier(rng: Generator) -> Table:
    return _lettered([1, 2, 3, 4, 9, 10, 11, 11, 19], [3, 6, 2, 4, 3, 6, 4, 1, 9])


def _small_blobs(rng: Generator) -> Table:
    return grouped(rng, [blob(rng, centre, 0.9, 10) for centre in ((2, 3), (9, 2), (6, 8))], decimals=1)


def _told_by_text(rng: Generator) -> Table:
    """By their numbers alone, D and E would change places."""
    bus, car = tr("Bus"), tr("Car")
    transport = replace(Column.of_text(tr("Transport"), [bus] * 4 + [car] * 4), used=True)
    return _lettered([1, 2, 3, 6, 5, 8, 9, 10], [2, 4, 1, 3, 5, 6, 4, 7], transport)


def _seven_points(rng: Generator) -> Table:
    return _lettered([1, 2, 4, 8, 10, 14, 14], [2, 3, 1, 6, 6, 2, 5])


def _in_arrival_order(rng: Generator) -> Table:
    return _lettered([2, 3, 12, 5, 13, 1, 9, 10, 6, 14, 2, 15, 12, 5], [2, 3, 7, 1, 8, 6, 9, 8, 2, 4, 7, 3, 8, 2])


def _bar(rng: Generator, start: Sequence[float], end: Sequence[float], spread: float, count: int) -> Floats:
    return rng.normal(np.linspace(start, end, count), spread)


def _long_bars(rng: Generator) -> Table:
    return grouped(rng, [_bar(rng, (1, y), (13, y + 1), 0.25, 18) for y in (1, 5.5)], decimals=1)


def _small_moons(rng: Generator) -> Table:
    angles = np.linspace(0, np.pi, 30)
    return grouped(rng, [curve(rng, angles, 4, 0.25), np.array([4, 1.8]) - curve(rng, angles, 4, 0.25)], decimals=1)


def _with_strays(rng: Generator) -> Table:
    """Single linkage would spend its two clusters on the stray and the rest."""
    return _lettered([1, 2, 2, 4, 8, 9, 10, 12, 19], [2, 1, 5, 4, 3, 5, 2, 4, 7])


def _arc_and_strays(rng: Generator) -> Table:
    x = [1, 1, 2, 3, 4, 5, 6, 7, 7, 11, 11, 12, 12, 13, 4, 10]
    return _lettered(x, [3, 4, 5, 6, 6, 6, 5, 4, 3, 2, 3, 2, 3, 4, 1, 7])


def _tight_and_loose(rng: Generator) -> Table:
    """No one radius parts the two tight groups and also holds the loose one together."""
    return grouped(rng, [blob(rng, (2, 4), 0.2, 12), blob(rng, (3.8, 4), 0.2, 12), blob(rng, (11, 4), 1.5, 12)])


def _strays(rng: Generator, count: int, side: float, columns: int = 2) -> Floats:
    """Two lie in the corners, so that the cells of a grid have round edges."""
    return np.vstack([rng.uniform(0, side, (count, columns)), np.repeat([[0], [side]], columns, axis=1)])


def _blocks_in_noise(rng: Generator) -> Table:
    blocks = [rng.uniform((2, 2), (7.9, 5.9), (48, 2)), rng.uniform((10, 8), (13.9, 13.9), (48, 2))]
    return grouped(rng, blocks, _strays(rng, 22, 16), decimals=1)


def _ring_in_noise(rng: Generator) -> Table:
    ring = 10 + curve(rng, np.linspace(0, 2 * np.pi, 170), 7.5, 0.45)
    return grouped(rng, [ring, blob(rng, (10, 10), 0.8, 40)], _strays(rng, 40, 20), decimals=1)


def _two_of_three_columns(rng: Generator) -> Table:
    groups = [rng.uniform(0, 10, (45, 3)) for _ in range(2)]
    for group, low in zip(groups, ((0.1, 2.1), (6.1, 6.1)), strict=True):
        group[:, :2] = rng.uniform(low, np.add(low, (3.7, 1.7)), (len(group), 2))
    return grouped(rng, groups, _strays(rng, 22, 10, 3), decimals=1)


def _overlapping(rng: Generator) -> Table:
    return grouped(
        rng,
        [
            rng.multivariate_normal((4, 4), np.array([[5, 3], [3, 2.1]]), 45, method="cholesky"),
            blob(rng, (6.7, 2.7), 1.1, 35),
        ],
        decimals=1,
    )


def _horseshoe(rng: Generator) -> Table:
    return grouped(rng, [curve(rng, np.linspace(a, a + 1, 20), 5, 0.3) for a in (-0.5, 1.07, 2.64)], decimals=1)


def _sample(name: Text, make: Callable[[Generator], Table], method: str, *start: int, **settings: Any) -> Sample:
    return Sample(name, settings.get("k", 0), make, Setup(method, settings, start_ids=start))


METHOD_SAMPLES = (
    _sample(Text("k-means: from a poor start"), _three_groups, "kmeans", 0, 2, 1, k=3),
    _sample(Text("PAM: despite an outlier"), _with_an_outlier, "kmedoids", 0, 1, k=2),
    _sample(Text("CLARANS: random swaps"), _small_blobs, "clarans", k=3, neighbours=20),
    _sample(Text("k-prototypes: text decides"), _told_by_text, "kprototypes", k=2, gamma=12),
    _sample(Text("AGNES: a tree of merges"), _seven_points, "agnes", k=2, linkage="complete"),
    _sample(Text("Genie: no cluster for a stray"), _with_strays, "agnes", k=2, linkage="genie"),
    _sample(Text("DIANA: splinter groups"), _seven_points, "diana", k=3),
    _sample(Text("BIRCH: a tree of summaries"), _in_arrival_order, "birch", k=2, threshold=1.0, branching=3),
    _sample(Text("CURE: long clusters"), _long_bars, "cure", k=2, representatives=5, shrink=0.2),
    _sample(Text("Chameleon: cut, then merge"), _small_moons, "chameleon", k=2, neighbours=5, part_size=12),
    _sample(Text("DBSCAN: core, border and noise"), _arc_and_strays, "dbscan", eps=1.5, min_points=3),
    _sample(
        Text("OPTICS: valleys of any depth"),
        _tight_and_loose,
        "optics",
        valleys="steep",
        min_points=5,
        min_size=8,
        xi=0.2,
    ),
    _sample(Text("HDBSCAN: unequal densities"), _tight_and_loose, "hdbscan", min_size=7, min_points=3),
    _sample(Text("STING: ever finer cells"), _blocks_in_noise, "sting", cells=8, threshold=4),
    _sample(Text("WaveCluster: noise blurred away"), _ring_in_noise, "wavecluster", cells=24, threshold=1.7),
    _sample(Text("CLIQUE: two columns of three"), _two_of_three_columns, "clique", intervals=5, threshold=0.15),
    _sample(Text("Gaussian mixture: overlapping clusters"), _overlapping, "gmm", k=2, start="kmeans", tolerance=0.0005),
    _sample(Text("Self-organising map: a chain that bends"), _horseshoe, "som", k=3, width=12, height=1),
)


def sample_for(setup: Setup) -> Sample:
    """The method's own, with the same linkage if there is one."""
    own = [(sample, sample.setup) for sample in METHOD_SAMPLES if sample.setup and sample.setup.method == setup.method]
    return max(own, key=lambda each: each[1].settings.get("linkage") == setup.settings.get("linkage"))[0]
