"""The read-only columns after the table's own: cluster and distance, or those that a page gives."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np
import polars as pl
from PySide6.QtCore import QObject, Signal

from kmeans_gui.data.features import Features, why_left_out
from kmeans_gui.data.reasons import REASONS
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import LEFT_OUT, NOISE, Floats, Ints, Labels
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.step import RowColumn
from kmeans_gui.text import number, tr
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.state import State

SEARCHED_COLUMNS = 50  # in a wider table, which rows lack a value is left to the frame that is on its way

_BLOCK = 32  # rows whose distances are measured together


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
    pinned: bool = False  # stays in sight at the right edge

    @classmethod
    def of(
        cls, column: Column, pinned: bool = False, labels: Labels | None = None, texts: Sequence[str] = ()
    ) -> "ResultColumn":
        cells = column.cells
        return cls(
            column.name, column.numeric, cells.item, cells.gather, lambda: sort_keys(column), labels, texts, pinned
        )

    def as_column(self, rows: int) -> Column:
        """To search in."""
        numbers = pl.Series(self.keys()) if self.numeric and self.keys else None
        blank = self.numeric or self.keys is None  # spelling a million numbers is slow, and nobody looks for digits
        return Column(self.name, pl.repeat("", rows, eager=True) if blank else self.cells(np.arange(rows)), numbers)


class Results(QObject):
    """What a page shows beside the table's own columns. It gives them with `show`, for each new table."""

    changed = Signal()
    pins_names = True

    def __init__(self, state: State, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._state = state
        self._table: Table | None = None
        self._columns: Sequence[ResultColumn] = ()
        self._used: Collection[int] = ()

    def show(self, table: Table, columns: Sequence[ResultColumn], used: Collection[int] = ()) -> None:
        """`used` has the keys of the table's columns that the results come from."""
        if table is self._state.table:
            self._table, self._columns, self._used = table, columns, used
            self.changed.emit()

    def columns(self) -> list[ResultColumn]:
        """After an edit they stand empty until the new ones come, so that nothing is stale and nothing jumps."""
        if self._table is self._state.table:
            return list(self._columns)
        return [ResultColumn(column.name, column.numeric, pinned=column.pinned) for column in self._columns]

    def basis(self) -> object:
        """While this stays the same, only the results' cells change. None promises nothing."""
        return None

    def uses(self, column: Column) -> bool:
        return column.key in self._used

    def role(self, column: Column) -> str:
        return (
            tr("It counts towards the results.") if self.uses(column) else tr("It doesn't count towards the results.")
        )

    def leaves_out(self, row: int) -> bool:
        return False

    def why_left_out(self, row: int) -> str | None:
        return None


class ClusterResults(Results):
    pins_names = False

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.state)
        self._controller = controller
        self._sources = self._present_sources()
        self._reason = lru_cache(256)(
            lambda row: why_left_out(controller.state.table, row, controller.setup.preparation)
        )
        state = controller.state
        for signal in (state.table_changed, controller.frame_changed):
            signal.connect(self._forget_reasons)
        for signal in (state.document_changed, controller.frame_changed):
            signal.connect(self._follow)

    def columns(self) -> list[ResultColumn]:
        return _result_columns(self._controller)

    def basis(self) -> object:
        frame = self._controller.frame
        return (frame.run, self._controller.names) if frame and frame.result else None

    def uses(self, column: Column) -> bool:
        return column.used and (column.numeric or self._controller.setup.takes_text)

    def role(self, column: Column) -> str:
        if self.uses(column):
            return tr("A feature: it is used for clustering.")
        if reason := REASONS.get(column.reason if column.numeric else column.reason or "text"):
            return tr("Not used for clustering: {reason}.", reason=reason)
        return tr("Not used for clustering.")

    def leaves_out(self, row: int) -> bool:
        if frame := self._controller.frame:
            return bool(frame.labels[row] == LEFT_OUT)
        if len(self._state.table.columns) > SEARCHED_COLUMNS and not self._controller.problem:
            return False
        return self._reason(row) is not None

    def why_left_out(self, row: int) -> str | None:
        return str(reason) if self.leaves_out(row) and (reason := self._reason(row)) else None

    def _forget_reasons(self) -> None:
        self._reason.cache_clear()

    def _present_sources(self) -> object:
        controller = self._controller
        return controller.frame, controller.setup, self._state.document.cluster_names

    def _follow(self) -> None:
        if (sources := self._present_sources()) != self._sources:
            self._sources = sources
            self.changed.emit()


def _result_columns(controller: Controller) -> list[ResultColumn]:
    frame = controller.frame
    distance = tr("Distance") if controller.scale == "none" else tr("Distance (scaled)")
    if frame is None or frame.result is None:
        return [ResultColumn(tr("Cluster")), *[ResultColumn(distance, numeric=True)] * controller.method.nearest_centre]
    clusters = _clusters(frame.labels, controller.cluster_name)
    result, features = frame.result, frame.features
    columns = [clusters]
    if result.step.centres is not None and features.columns:
        columns.append(_distances(features, distance, result))
    return [
        *columns,
        *(_of_method(features, column) for column in (*result.row_columns, *features.row_columns) if not column.detail),
    ]


def _clusters(labels: Labels, name_of: Callable[[int], str]) -> ResultColumn:
    def name(label: int) -> str:
        return name_of(label) if label >= NOISE else ""

    def cells(rows: Ints) -> pl.Series:
        names = pl.Series([name(label) for label in range(LEFT_OUT, int(labels.max()) + 1)])
        return names.gather(labels[rows] - LEFT_OUT)

    def keys() -> Floats:
        return np.where(labels >= 0, labels, np.where(labels == NOISE, np.inf, np.nan))

    return ResultColumn(tr("Cluster"), False, lambda row: name(int(labels[row])), cells, keys, labels, pinned=True)


def _numbers(features: Features, name: str, values: Callable[[], Floats]) -> ResultColumn:
    """`values` gives one for each clustered row."""

    def text(row: int) -> str:
        return _spelt(features.values_at(values(), np.array([row]))[0])

    def cells(rows: Ints) -> pl.Series:
        spelt = pl.Series(features.values_at(values(), rows), nan_to_null=True).cast(pl.String).fill_null("")
        return spelt.str.replace(".", features.table.columns[features.columns[0]].decimal, literal=True)

    return ResultColumn(name, True, text, cells, lambda: features.values_by_row(values()))


def _distances(features: Features, name: str, result: Result) -> ResultColumn:
    """Only the rows on show are measured at each step; all of them, for sorting or copying."""

    @cache
    def block(number: int) -> dict[int, str]:
        at = np.arange(*np.searchsorted(features.rows, [number * _BLOCK, (number + 1) * _BLOCK]))
        if not len(at):
            return {}
        distances = result.data.subset(at).distances_to_own(result.labels[at], result.scaled_centres)
        return dict(zip(features.rows[at].tolist(), map(_spelt, distances.tolist()), strict=True))

    def text(row: int) -> str:
        return block(row // _BLOCK).get(row, "")

    column = _numbers(features, name, lambda: result.distances)
    return replace(column, text=text) if result.data.measured is None else column


def _spelt(value: float) -> str:
    return "" if math.isnan(value) else number(float(value), 4)


def _of_method(features: Features, column: RowColumn) -> ResultColumn:
    name = str(column.name).replace("_", " ").capitalize()
    if not column.words:
        return _numbers(features, name, lambda: column.values)
    words = [*map(str, column.words), ""]

    def cells(rows: Ints) -> pl.Series:
        return pl.Series(words).gather(column.places(features.values_at(column.values, rows)))

    return ResultColumn(
        name,
        False,
        lambda row: cells(np.array([row]))[0],
        cells,
        lambda: features.values_by_row(column.values),
        texts=words,
    )


def sort_keys(column: Column) -> Floats | pl.Series:
    return column.values() if column.numeric else column.cells
