"""Compiling and loading kernels before they are needed."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import numpy as np

from kmeans_gui.engine.analysis.differences import Anova
from kmeans_gui.engine.analysis.find_groups import find_groups
from kmeans_gui.engine.choosing_k.borders import Neighbours
from kmeans_gui.engine.choosing_k.sweep import sweep
from kmeans_gui.engine.dataset import Categories, Dataset
from kmeans_gui.engine.kernels.jit import always_compile
from kmeans_gui.engine.kernels.tallies import cluster_means, cluster_sizes
from kmeans_gui.engine.kmeans.assigners import FEWEST_FOR_TREE, FEWEST_WIDE_PRODUCTS, Plain
from kmeans_gui.engine.kmeans.coreset import coreset
from kmeans_gui.engine.kmeans.lloyd import converge
from kmeans_gui.engine.kmeans.starts import weighted_rows
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import all_methods
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.run import final_result
from kmeans_gui.engine.settings import Settings
from kmeans_gui.progress import part
from kmeans_gui.text import InputError

STEPS_DRAWN = 8


def warm_up() -> None:
    """The kernels of k-means. The first time ever, this compiles for some seconds; tiny jobs don't wait for it."""
    always_compile()
    for rows in (20, FEWEST_FOR_TREE):
        data = Dataset.of(np.random.default_rng(0).random((rows, 2)))
        labels = converge(data, data.points[weighted_rows(data, 3)]).labels()
        cluster_sizes(labels, 3)
        cluster_means(data.points, labels, 3)
        sweep(data, [2])
    Plain(data, 3).advance(data.points[:3], 1, 0)


def warm_up_the_rest() -> None:
    """Put every other kernel of the engine in the cache on disk, by using them all on small tables."""
    always_compile()
    narrow, wide = _three_groups(2), _three_groups(24)
    bent = narrow.measured_by("manhattan")
    methods = all_methods()
    with part(0):
        find_groups(narrow)
        find_groups(wide)
        Neighbours.of(narrow)
        Anova.of(narrow.points, np.zeros(len(narrow), np.int32), 1)
        narrow.measured_by("cosine").distance.from_chord(0)
        widest = _three_groups(FEWEST_WIDE_PRODUCTS // 2)
        ended = converge(widest, widest.points[:3])
        coreset(widest, ended.labels(), ended.centres, 10)
    for index, method in enumerate(methods, 1):
        with part(index / (len(methods) + 1)):
            for data in (narrow, wide, bent):
                for settings in _variants(method):
                    with suppress(InputError):  # not every method or choice goes with every table
                        _try(method, data, settings)


def _three_groups(columns: int) -> Dataset:
    groups = np.arange(300) % 3
    points = np.random.default_rng(0).normal(size=(len(groups), columns)) + 8 * groups[:, None]
    return Dataset.of(points, categories=Categories.of(["group"], [list(map(str, groups))]))


def _variants(method: Method) -> Iterator[Settings]:
    """The defaults, and each other choice that a form offers."""
    yield {}
    for setting in method.settings:
        choices = (False, True) if setting.kind == "bool" else setting.choices
        yield from ({setting.name: choice} for choice in choices if choice not in (setting.default, "manual"))


def _try(method: Method, data: Dataset, given: Settings) -> None:
    end = final_result(method, data, given)
    for step in (*islice(method.steps(data, end.settings), STEPS_DRAWN), end.step):
        step.picture()
        Result(method, data, end.settings, step).sse  # noqa: B018 (worked out on demand)
