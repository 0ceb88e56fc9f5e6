"""Colouring the points by a column of the table, in place of their clusters."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import polars as pl

from kmeans_gui.data.table import Column
from kmeans_gui.engine.arrays import LEFT_OUT, UNASSIGNED, Labels
from kmeans_gui.text import number, tr
from kmeans_gui.ui.basics.theme import Theme

_MOST_LEVELS = 30  # of text; the rarer ones are grey
_MOST_NUMBERED_LEVELS = 10  # more distinct numbers than this are put in bands
_BANDS = ("#5e3c99", "#3b6fb6", "#21a09a", "#7ac043", "#e8b600")  # from low to high


@dataclass(frozen=True, eq=False)
class Colouring:
    column: Column
    labels: Labels  # for each of the table's rows
    legend: dict[int, str]
    banded: bool = False

    @classmethod
    def of(cls, column: Column) -> "Colouring":
        made = _by_number(column) if column.numeric else _by_text(column)
        if (made.labels == LEFT_OUT).any():
            made.legend[LEFT_OUT] = tr("No value")
        return made

    def palette(self, theme: Theme) -> Theme:
        return replace(theme, clusters=_BANDS) if self.banded else theme


def _by_text(column: Column) -> Colouring:
    cells = column.cells.str.strip_chars().rename("cell")
    counts = cells.filter(cells != "").value_counts().sort(["count", "cell"], descending=[True, False])
    levels = sorted(counts["cell"].head(_MOST_LEVELS))
    codes = {"": LEFT_OUT} | {level: label for label, level in enumerate(levels)}
    labels = cells.replace_strict(codes, default=UNASSIGNED, return_dtype=pl.Int32).to_numpy(writable=True)
    others = {UNASSIGNED: tr("Others")} if len(counts) > len(levels) else {}
    return Colouring(column, labels, dict(enumerate(levels)) | others)


def _by_number(column: Column) -> Colouring:
    values = column.values()
    known = values[np.isfinite(values)]
    lows = np.unique(known)
    names = [number(level) for level in lows[:_MOST_NUMBERED_LEVELS]]
    if banded := len(lows) > _MOST_NUMBERED_LEVELS:  # with about as many rows in each band
        starts = np.unique(np.quantile(known, np.arange(len(_BANDS)) / len(_BANDS), method="lower"))
        bands = pairwise([*np.searchsorted(lows, starts), len(lows)])
        names = [tr("{low} to {high}", low=number(lows[a], 4), high=number(lows[b - 1], 4)) for a, b in bands]
        lows = starts
    labels = np.where(np.isfinite(values), np.searchsorted(lows, values, "right") - 1, LEFT_OUT)
    return Colouring(column, labels.astype(np.int32), dict(enumerate(names)), banded)
