"""STING: a pyramid of ever finer cells, read from the top, in which only the relevant cells are opened.

The question put to it is "where does a bottom cell hold at least `threshold` rows?" A cell with fewer can't contain
such a place, so the answer is that of a flat grid, reached by looking at fewer cells.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.picture import Picture, Working
from kmeans_gui.engine.settings import Setting, Settings
from kmeans_gui.engine.shared.grids.cells import Densities, Grid, bounds_of, grouped, summed
from kmeans_gui.engine.shared.grids.showing import cell_boxes, connecting_steps, undecided_or_noise
from kmeans_gui.engine.shared.grids.tuning import MIN_ROWS, MOST_SIDE, Tuner, fewest_rows
from kmeans_gui.engine.shared.thinning import evenly_spaced
from kmeans_gui.engine.step import Step
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text, number

_BUILD = Text("Build the cells")
_MOST_LISTED = 64


class _Pyramid:
    """Level 0 is one cell. Each level's counts are summed from those of the level below, not from the rows."""

    def __init__(self, data: Dataset, side: int) -> None:
        self.data = data
        self.bottom = Densities.counted(Grid.over(bounds_of(data.points), side), data.points)
        self.grids, self.keys, self.counts = [self.bottom.grid], [self.bottom.keys], [self.bottom.values]
        self.parents: list[Ints] = []  # entry i gives each cell of level i + 1 its cell in level i
        while (fine := self.grids[0]).size > 1:
            checkpoint()
            shape = (fine.shape + 1) // 2
            coarse = Grid(fine.low, fine.extent * np.where(fine.shape > 1, 2 * shape / fine.shape, 1), shape)
            keys, parents = grouped(coarse.keys_at(fine.places(self.keys[0]) // 2), coarse.size)
            self.grids.insert(0, coarse)
            self.keys.insert(0, keys)
            self.counts.insert(0, summed(parents, self.counts[0]))
            self.parents.insert(0, parents)

    def cell_of_row(self, level: int) -> Ints:
        cells = np.arange(len(self.bottom.keys))
        for parents in reversed(self.parents[level:]):
            cells = parents[cells]
        return cells[self.bottom.cell_of_row]

    def labels(self, level: int, relevant: Bools) -> Labels:
        return undecided_or_noise(relevant[self.cell_of_row(level)])

    def examined(self, level: int, opened: Bools) -> Bools:
        """Which occupied cells of a level lie in the opened cells of the level above."""
        return opened[self.parents[level - 1]] if level else opened

    def picture(self, level: int, opened: Bools, relevant: Bools) -> Picture:
        grid, keys = self.grids[level], self.keys[level]
        boxes = cell_boxes(grid, keys[relevant], Text("Relevant"), self.counts[level][relevant])
        top = self.bottom.grid.low + self.bottom.grid.extent  # an odd number of cells is padded on the way up
        shapes = [replace(boxes, high=np.minimum(boxes.high, top))] if relevant.any() else []
        return Picture(shapes, working=[self._statistics(level, self.examined(level, opened), relevant)])

    def _statistics(self, level: int, examined: Bools, relevant: Bools) -> Working:
        cells, cell_of_row = np.flatnonzero(examined), self.cell_of_row(level)
        cells = cells[np.argsort(-self.counts[level][cells], kind="stable")][evenly_spaced(len(cells), _MOST_LISTED)]
        rows: list[list[Text | str | float]] = []
        for cell, place in zip(cells, self.grids[level].places(self.keys[level][cells]) + 1, strict=True):
            checkpoint()
            values = self.data.scaling.undo(self.data.points[cell_of_row == cell])
            verdict = Text("Yes") if relevant[cell] else Text("No")
            rows.append([Text("({place})", place=place.tolist()), len(values), verdict, *map(_summary, values.T)])
        header: list[Text | str] = [Text("Cell"), Text("Rows"), Text("Relevant"), *self.data.column_names]
        return Working(Text("Cells examined: mean ± standard deviation (least to most)"), header, rows)


def _summary(values: Floats) -> Text:
    mean, sd, low, high = (number(figure, 3) for figure in (values.mean(), values.std(), values.min(), values.max()))
    return Text("{mean} ± {sd} ({low} to {high})", mean=mean, sd=sd, low=low, high=high)


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    pyramid, threshold = _Pyramid(data, settings["cells"]), settings["threshold"]
    levels = len(pyramid.grids)
    relevant = np.ones(1, bool)
    for level, counts in enumerate(pyramid.counts):
        opened = relevant
        relevant = pyramid.examined(level, opened) & (counts >= threshold)
        if level == 0:
            message = Text(
                "The rows are summed up in {levels} {levels:level|levels} of cells. The top cell holds all {n:,}; "
                "a cell is relevant if it holds at least {threshold:,}.",
                levels=levels,
                n=len(data),
                threshold=threshold,
            )
        else:
            message = Text(
                "Level {level} of {levels}: {opened:,} relevant {opened:cell is|cells are} opened, and "
                "{relevant:,} of the cells inside {relevant:holds|hold} enough rows to be relevant.",
                level=level + 1,
                levels=levels,
                relevant=int(relevant.sum()),
                opened=int(opened.sum()),
            )
        labels, picture = partial(pyramid.labels, level, relevant), partial(pyramid.picture, level, opened, relevant)
        yield Step(Text("Open cells") if level else _BUILD, message, labels, iteration=level + 1, picture=picture)
    answer = replace(pyramid.bottom, values=np.where(relevant, pyramid.bottom.values, 0))
    yield from connecting_steps(answer, threshold, settings["min_rows"], levels)


def _suggest(data: Dataset, settings: Settings) -> Settings:
    given = settings["cells"], settings["threshold"]
    side, threshold, _ = Tuner(Densities.counted, corners=True).choose(data.points, *given)
    return {"cells": side, "threshold": math.ceil(threshold), "min_rows": fewest_rows(len(data), *given)}


METHOD = Method(
    id="sting",
    name=Text("STING"),
    family="grid",
    summary=Text("Finds dense regions of any shape by opening ever finer cells, only where there are enough rows."),
    citation="Wang, Yang and Muntz (1997), STING: a statistical information grid approach to spatial data mining",
    settings=(
        Setting(
            "cells",
            Text("Cells along a column"),
            Text("How fine the bottom level is. Finer cells part close clusters, but may break thin ones."),
            "int",
            minimum=1,
            maximum=MOST_SIDE,
        ),
        Setting(
            "threshold",
            Text("Rows in a dense cell"),
            Text("The fewest rows that make a cell relevant."),
            "int",
            minimum=1,
        ),
        MIN_ROWS,
    ),
    first_action=_BUILD,
    steps=_steps,
    suggest=_suggest,
    limits=lambda settings: (10_000_000, 6),
)
