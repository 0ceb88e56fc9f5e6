"""Giving another table's rows the clusters that they fall in, without refitting."""

from dataclasses import replace
from functools import partial

import numpy as np

from kmeans_gui.data.clustering import Clustering
from kmeans_gui.data.features import Features, check_used_are_numbers, gathered, rows_taking_part, why_left_out
from kmeans_gui.data.numbers import are_numbers, missing_kind
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.model import Model
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.rules import Telling
from kmeans_gui.text import InputError


def assigned(clustering: Clustering, new: Table) -> Clustering:
    """The new rows in the same clusters, after the same preparation. Columns are matched by name."""
    result, preparation = clustering.result, replace(clustering.features.preparation, left_out_ids=())
    if not len(new):
        raise InputError("The table has no rows to cluster.")
    model = Model.of(result.data, result.rule, preparation.missing)
    model.check_takes_new_rows()
    indexes, text_indexes = (
        tuple(_place(new, name) for name in names) for names in (model.column_names, model.text_names)
    )
    new = new.using(indexes)
    for index in indexes:
        new = new.with_column(index, _as_numbers(new.columns[index]))
    check_used_are_numbers(new)
    columns = [new.columns[index] for index in indexes]
    taking_part, gapped = rows_taking_part(columns, len(new), preparation.missing)
    rows = np.flatnonzero(taking_part)
    if not len(rows):
        raise InputError("No new row has enough values (in row 1, {reason}).", reason=why_left_out(new, 0, preparation))
    text = [new.columns[index].cells.gather(rows).to_list() for index in text_indexes]
    data = model.prepare(gathered(columns, rows), text)
    labels, rule = model.rule(data), model.rule
    told = partial(rule.columns, data) if isinstance(rule, Telling) else tuple
    step = replace(result.step, labels=lambda: labels, objective=None, columns=told, rule=lambda: rule)
    features = Features(new, indexes, rows, data, preparation, gapped[rows] if gapped[rows].any() else None)
    return Clustering(features, Result(result.method, data, result.settings, step), clustering.names)


def _place(new: Table, name: str) -> int:
    try:
        return new.find(name)
    except InputError as error:
        raise InputError("The new rows need every column that was clustered. {cause}", cause=error.text) from None


def _as_numbers(column: Column) -> Column:
    """In a short file, a column of numbers and gaps may have been taken for text."""
    if column.numeric or not all(map(missing_kind, column.cells.filter(~are_numbers(column.cells)).unique())):
        return column
    return Column.of_numbers(column.name, column.cells, column.decimal)
