"""Numbering one run's clusters as another's, so that the two can be compared by eye."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

import numpy as np

from kmeans_gui.engine.agreement import CrossTable
from kmeans_gui.engine.arrays import Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.picture import Picture
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.step import Step


def matching_numbers(labels: Labels, other: Labels, k: int) -> Ints:
    """For each of `k` clusters, a new number below k: that of the other run's cluster with which it shares most rows.

    The largest overlaps are matched first, and no number is given twice.
    """
    numbers, taken = np.full(k, -1), np.zeros(k, bool)
    usable = (labels >= 0) & (other >= 0) & (other < k)
    if usable.any():
        cross = CrossTable.of(labels[usable], other[usable])
        for pair in np.argsort(-cross.counts, kind="stable"):
            own, theirs = cross.first[cross.rows[pair]], cross.second[cross.columns[pair]]
            if numbers[own] < 0 and not taken[theirs]:
                numbers[own], taken[theirs] = theirs, True
    numbers[numbers < 0] = np.flatnonzero(~taken)
    return numbers


def renumbered(method: Method, numbers: Ints) -> Method:
    """The same steps with cluster i called `numbers[i]`. They are only for drawing: they have no working or turns."""

    def steps(data: Dataset, settings: Settings) -> Iterator[Step]:
        return (_renumbered_step(step, numbers) for step in method.steps(data, settings))

    return replace(method, steps=steps, last_step=None, move_centres=None, improve=None, try_improving=None)


def _renumbered_step(step: Step, numbers: Ints) -> Step:
    if step.centres is not None and len(step.centres) != len(numbers):
        return step  # these are not yet the final clusters

    def new(labels: Ints) -> Labels:
        final = (labels >= 0) & (labels < len(numbers))
        renamed = labels.astype(np.int32)
        renamed[final] = numbers[labels[final]]
        return renamed

    def picture() -> Picture:
        old = step.picture()
        shapes = [each if each.clusters is None else replace(each, clusters=new(each.clusters)) for each in old.shapes]
        return Picture(shapes, axes=old.axes)

    message = copy(step.message)
    if isinstance(cluster := message.fields.get("cluster"), int | np.integer):
        message.fields = {**message.fields, "cluster": int(new(np.array([cluster - 1]))[0]) + 1}
    centres = None if step.centres is None else step.centres[np.argsort(numbers)]
    return replace(
        step, message=message, labels=lambda: new(step.labels()), centres=centres, picture=picture, columns=tuple
    )
