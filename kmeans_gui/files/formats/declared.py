"""Grids of files that declare their columns' names and types."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import polars as pl

from kmeans_gui.files.formats.grid import Declared, Grid, frame_of
from kmeans_gui.files.limits import check_columns
from kmeans_gui.files.options import ReadOptions
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError, Text


class Variable(NamedTuple):
    name: str
    cells: pl.Series
    declared: Declared


def declared_grid(variables: Sequence[Variable], options: ReadOptions, notices: Sequence[Text] = ()) -> Grid:
    if not variables:
        raise InputError("It is empty.")
    check_columns(len(variables))
    cells = frame_of(pl.Series(values=[each.name]).append(each.cells) for each in variables)
    decided = replace(options, separator=None, sheet=None, decimal=".", header_row=1)
    return Grid(cells, decided, declared=tuple(each.declared for each in variables), notices=tuple(notices))


def spelt(values: pl.Series) -> pl.Series:
    """As cells, with "" for no value."""
    checkpoint()
    if values.dtype.is_float():
        text = values.fill_nan(None).cast(pl.String).str.strip_suffix(".0")
    elif values.dtype == pl.Datetime:
        text = values.dt.to_string("%Y-%m-%d %H:%M:%S%.f").str.strip_suffix(" 00:00:00")
    elif values.dtype == pl.Boolean:
        text = values.cast(pl.String).str.to_uppercase()
    elif values.dtype.is_nested() or values.dtype in (pl.Binary, pl.Duration, pl.Object):
        text = pl.Series(values=[None if value is None else str(value) for value in values.to_list()], dtype=pl.String)
    else:
        text = values.cast(pl.String)
    return text.fill_null("")
