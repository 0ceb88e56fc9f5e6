"""The read-only columns after the table's own: cluster and distance, or an overlay's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.data.table import Column
from kmeans_gui.engine.arrays import LEFT_OUT, NOISE, Floats, Ints, Labels
from kmeans_gui.text import number, tr
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.frame import Frame
from kmeans_gui.ui.work.state import Overlay


@dataclass(frozen=True, eq=False)
class ResultColumn:
    """Of one moment, so that a worker can sort or copy by it."""

    name: str
    numeric: bool = False
    text: Callable[[int], str] = lambda row: ""
    cells: Callable[[Ints], pl.Series] = lambda rows: pl.repeat("", len(rows), eager=True)
    keys: Callable[[], Floats | pl.Series] | None = None  # to sort by
    labels: Labels | None = None  # whose markers stand beside the text
    texts: Sequence[str] = ()  # what it may hold further down, to measure it by


def result_columns(controller: Controller) -> list[ResultColumn]:
    overlay, frame = controller.state.overlay, controller.frame
    if overlay is not None and overlay.columns:
        return _overlay_columns(overlay)
    distance = tr("Distance") if controller.setup.scale == "none" else tr("Distance (scaled)")
    if frame is None or frame.result is None:
        return [ResultColumn(tr("Cluster")), *[ResultColumn(distance, numeric=True)] * controller.method.nearest_centre]
    clusters = _clusters(frame.labels, controller.cluster_name)
    if frame.result.step.centres is None or not frame.features.columns:
        return [clusters]
    return [clusters, _distances(frame, frame.result.squared_distances, distance)]


def _clusters(labels: Labels, name_of: Callable[[int], str]) -> ResultColumn:
    def name(label: int) -> str:
        return name_of(label) if label >= NOISE else ""

    def cells(rows: Ints) -> pl.Series:
        names = pl.Series([name(label) for label in range(LEFT_OUT, int(labels.max()) + 1)])
        return names.gather(labels[rows] - LEFT_OUT)

    def keys() -> Floats:
        return np.where(labels >= 0, labels, np.where(labels == NOISE, np.inf, np.nan))

    return ResultColumn(tr("Cluster"), False, lambda row: name(int(labels[row])), cells, keys, labels)


def _distances(frame: Frame, squares: Floats, name: str) -> ResultColumn:
    features = frame.features

    def text(row: int) -> str:
        if frame.labels[row] < 0:
            return ""
        return number(float(squares[np.searchsorted(features.rows, row)]) ** 0.5, 4)

    def keys() -> Floats:
        return features.values_by_row(np.sqrt(squares))

    def cells(rows: Ints) -> pl.Series:
        spelt = pl.Series(keys()[rows], nan_to_null=True).cast(pl.String).fill_null("")
        return spelt.str.replace(".", features.table.columns[features.columns[0]].decimal, literal=True)

    return ResultColumn(name, True, text, cells, keys)


def _overlay_columns(overlay: Overlay) -> list[ResultColumn]:
    """The markers go beside the column that says what the legend says, or else beside the last of text."""
    text = [column for column in overlay.columns if not column.numeric]
    named = {name.casefold() for name in overlay.legend.values()}
    spelling_it = (column for column in text if len(column.cells) and column.cells[0].casefold() in named)
    marked = next(spelling_it, text[-1] if text else overlay.columns[0])

    def shown(column: Column) -> ResultColumn:
        return ResultColumn(
            column.name,
            column.numeric,
            column.cells.item,
            column.cells.gather,
            lambda: sort_keys(column),
            overlay.labels if column is marked else None,
            list(overlay.legend.values()) if column is marked else (),
        )

    return [shown(column) for column in overlay.columns]


def sort_keys(column: Column) -> Floats | pl.Series:
    return column.values() if column.numeric else column.cells
