"""How a table is to be prepared for clustering, whichever method then runs, and what "automatic" comes to."""

import re
from dataclasses import dataclass, field, replace

import numpy as np

from kmeans_gui.data.table import Column, Table
from kmeans_gui.data.words import fold
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.auto_scale import choose_scale, columns_to_log, judged_rows
from kmeans_gui.engine.distance_matrix import looks_like_matrix
from kmeans_gui.engine.preparing import SCALED_BY_DEFAULT
from kmeans_gui.engine.settings import AUTO

_LATITUDE = re.compile(r"(?<![a-z])lat(?![a-z])|latitud|纬度|緯度|北纬|北緯")
_LONGITUDE = re.compile(r"(?<![a-z])(lon|long|lng)(?![a-z])|longitud|经度|經度|东经|東經")


@dataclass(frozen=True)
class Decision:
    """What some columns were found to need. It stands while their values are edited, so that a result doesn't flip."""

    columns: tuple[int, ...]  # their keys
    scale: str
    log_columns: tuple[int, ...]  # keys
    distance: str


@dataclass(frozen=True)
class Preparation:
    scale: str = AUTO
    missing: str = AUTO
    distance: str = AUTO
    log_columns: tuple[int, ...] | None = None  # keys, for the scale "log"; None leaves them to the data
    left_out_ids: tuple[int, ...] = ()  # `Table.ids` of the rows that someone left out
    decision: Decision | None = field(default=None, compare=False)

    def left_out_rows(self, table: Table) -> Ints:
        return np.array([row for row in map(table.row_of, self.left_out_ids) if row is not None], np.int64)

    def decided(self, table: Table) -> "Preparation":
        """With a decision for the columns in use, if anything is left to one."""
        columns = [column for column in table.columns if column.is_feature]
        keys = tuple(column.key for column in columns)
        if self.decision and self.decision.columns == keys:
            return self
        wants_logs = self.scale == "log" and self.log_columns is None
        if not columns or not len(table) or not (wants_logs or AUTO in (self.scale, self.distance)):
            return replace(self, decision=None)
        sample = _stacked(columns, np.setdiff1d(judged_rows(len(table), len(columns)), self.left_out_rows(table)))
        scale, logged = choose_scale(sample, [column.name for column in columns])
        if wants_logs and len(sample):
            logged = columns_to_log(sample)
        return replace(
            self, decision=Decision(keys, scale, tuple(keys[at] for at in logged), _distance(table, columns))
        )

    def in_force(self, distances: tuple[str, ...]) -> "Preparation":
        """Once decided: with nothing automatic but the gaps, for a method that takes these distances."""
        decision = self.decision or Decision((), "none", (), "euclidean")
        distance = decision.distance if self.distance == AUTO else self.distance
        scale = self.scale if self.scale != AUTO else decision.scale if distance in SCALED_BY_DEFAULT else "none"
        if self.distance == AUTO and distance == "great-circle" and distance not in distances:
            distance = "euclidean"
        if distance in ("great-circle", "gower", "matrix"):
            scale = "none"
        logged = decision.log_columns if self.log_columns is None or self.scale == AUTO else self.log_columns
        return replace(self, scale=scale, distance=distance, log_columns=logged if scale == "log" else None)


def _stacked(columns: list[Column], rows: Ints | slice) -> Floats:
    return np.column_stack([column.values()[rows] for column in columns])


def _distance(table: Table, columns: list[Column]) -> str:
    square = len(columns) == len(table)
    if square and len(table) > 2:
        values = _stacked(columns, slice(None))
        # Rows that are named as the columns were meant as a matrix, so a slip in it is refused, not clustered.
        named_alike = table.name_column is not None and all(
            table.row_name(row) == column.name for row, column in enumerate(columns)
        )
        if (named_alike and not np.nan_to_num(values.diagonal()).any()) or looks_like_matrix(values):
            return "matrix"
    for latitude, longitude in (columns, columns[::-1]) if len(columns) == 2 else ():
        if _in_degrees(latitude, _LATITUDE, 90) and _in_degrees(longitude, _LONGITUDE, 360):
            return "great-circle"
    return "euclidean"


def _in_degrees(column: Column, name: re.Pattern[str], largest: float) -> bool:
    return bool(name.search(fold(column.name))) and not (np.abs(column.values()) > largest).any()
