"""WaveCluster: count the rows in a grid, smooth it by a wavelet transform, and connect the cells that stay dense."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Floats, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods.wavecluster.transform import transformed
from kmeans_gui.engine.picture import Chart, Cut, Picture, Series
from kmeans_gui.engine.settings import Setting, Settings
from kmeans_gui.engine.shared.grids.cells import Densities, Grid, bounds_of
from kmeans_gui.engine.shared.grids.showing import cell_boxes, connecting_steps, undecided_or_noise
from kmeans_gui.engine.shared.grids.tuning import MIN_ROWS, MOST_SIDE, Tuner, fewest_rows
from kmeans_gui.engine.shared.thinning import evenly_spaced
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text

_COUNT = Text("Count in cells")
_MOST_PLOTTED = 2000


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    levels, threshold = settings["levels"], settings["threshold"]
    found = Densities.counted(Grid.over(bounds_of(data.points), settings["cells"]), data.points)
    unassigned = partial(np.full, len(data), UNASSIGNED, np.int32)
    message = Text(
        "The rows are counted in a grid of {side:,} {side:cell|cells} along each column; "
        "{n:,} {n:cell is|cells are} occupied.",
        side=settings["cells"],
        n=len(found.keys),
    )
    yield Step(_COUNT, message, unassigned, picture=partial(_density_picture, found))
    for level in range(1, levels + 1):
        found = transformed(found, data.points, settings["wavelet"])
        message = Text(
            "Transform {level} of {levels}: the wavelet's filter smooths the counts, and cells double in width.",
            level=level,
            levels=levels,
        )
        yield Step(Text("Transform"), message, unassigned, iteration=level, picture=partial(_density_picture, found))
    message = Text(
        "{n:,} transformed {n:cell reaches|cells reach} the threshold of {threshold:num}. Rows elsewhere are noise.",
        n=int(np.count_nonzero(found.values >= threshold)),
        threshold=threshold,
    )
    picture = partial(_threshold_picture, found, threshold)
    yield Step(Text("Keep dense cells"), message, partial(_kept, found, threshold), iteration=levels, picture=picture)
    for step in connecting_steps(found, threshold, settings["min_rows"], levels):
        yield replace(step, picture=partial(_with_chart, step, found, threshold))


def _with_chart(step: Step, found: Densities, threshold: float) -> Picture:
    return replace(step.picture(), charts=[_density_chart(found, threshold)])


def _kept(found: Densities, threshold: float) -> Labels:
    return undecided_or_noise(found.values >= threshold)[found.cell_of_row]


def _density_picture(found: Densities) -> Picture:
    shown = found.values > 0
    return Picture([cell_boxes(found.grid, found.keys[shown], Text("Density"), found.values[shown], faintest=0.05)])


def _threshold_picture(found: Densities, threshold: float) -> Picture:
    dense = found.values >= threshold
    boxes = cell_boxes(found.grid, found.keys[dense], Text("Dense cell"), found.values[dense])
    return Picture([boxes], [_density_chart(found, threshold)])


def _density_chart(found: Densities, threshold: float) -> Chart:
    values = np.sort(found.values[found.values > 0])[::-1]
    ranks = np.union1d(evenly_spaced(len(values), _MOST_PLOTTED), np.arange(min(1, len(values))))
    line = Series("line", ranks + 1.0, values[ranks])
    return Chart(Text("Cells, densest first"), Text("Density"), [line], Cut(threshold, "threshold"))


def _suggest(data: Dataset, settings: Settings) -> Settings:
    def densities(grid: Grid, points: Floats) -> Densities:
        found = Densities.counted(grid, points)
        for _ in range(settings["levels"]):
            found = transformed(found, points, settings["wavelet"])
        return found

    given = settings["cells"], settings["threshold"]
    side, threshold, _ = Tuner(densities, corners=True, shrink=2 ** settings["levels"]).choose(data.points, *given)
    return {"cells": side, "threshold": float(f"{threshold:.3g}"), "min_rows": fewest_rows(len(data), *given)}


METHOD = Method(
    id="wavecluster",
    name=Text("WaveCluster"),
    family="grid",
    summary=Text("Treats the rows as a picture, blurs the noise away, and finds clusters of any shape."),
    citation=(
        "Sheikholeslami, Chatterjee and Zhang (1998), "
        "WaveCluster: a multi-resolution clustering approach for very large spatial databases"
    ),
    settings=(
        Setting(
            "cells",
            Text("Cells along a column"),
            Text("How fine the grid is before the transform."),
            "int",
            minimum=1,
            maximum=MOST_SIDE,
        ),
        Setting(
            "threshold",
            Text("Rows in a dense cell"),
            Text("The smoothed count that a transformed cell must reach."),
            "float",
            above_minimum=True,
        ),
        Setting("levels", Text("Transforms"), Text("Each one halves the grid, for coarser clusters."), "int", 1, 1, 6),
        Setting(
            "wavelet",
            Text("Wavelet"),
            Text("The filter that smooths the counts."),
            "choice",
            "hat",
            choices={
                "hat": Text("Hat (reverse CDF 2,2)"),
                "cdf22": Text("CDF 2,2"),
                "db2": Text("Daubechies 2"),
                "haar": Text("Haar"),
            },
            advanced=True,
        ),
        MIN_ROWS,
    ),
    first_action=_COUNT,
    steps=_steps,
    suggest=_suggest,
    limits=lambda settings: (10_000_000, 6),
)
