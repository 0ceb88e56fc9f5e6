"""Putting columns on a common scale, and back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.kernels.threads import over_chunks, rows_per_chunk
from kmeans_gui.text import InputError, Text

SCALES = {
    "auto": Text("Automatic"),
    "none": Text("None"),
    "standard": Text("Standardise"),
    "log": Text("Logarithms, then standardise"),
    "range": Text("Range 0 to 1"),
}


@dataclass(frozen=True)
class Logarithm:
    """log(value + shift). Below the column's lowest value it goes on as a straight line, so that it takes any value."""

    column: int
    shift: float
    floor: float  # the lowest value, shifted

    @classmethod
    def fit(cls, column: int, values: Floats) -> "Logarithm":
        """A column that reaches 0 is shifted to start at its first step up, so that counts become log(1 + n)."""
        low = float(np.fmin.reduce(values))
        if low > 0:
            return cls(column, 0.0, low)
        higher = values[values > low]
        step = float(higher.min()) - low if len(higher) else 1.0
        return cls(column, step - low, step)

    def apply(self, values: Floats) -> Floats:
        shifted = values + self.shift
        logs: Floats = np.log(np.maximum(shifted, self.floor)) + np.minimum(shifted / self.floor - 1, 0)
        return logs

    def undo(self, logs: Floats) -> Floats:
        above = logs - np.log(self.floor)
        with np.errstate(over="ignore"):
            values: Floats = self.floor * np.where(above > 0, np.exp(above), 1 + above) - self.shift
        return values


@dataclass(frozen=True, eq=False)
class Scaling:
    kind: str  # never "auto"
    offset: Floats
    unit: Floats
    logarithms: tuple[Logarithm, ...] = ()  # taken first

    @classmethod
    def fit(cls, points: Floats, kind: str, logged: Sequence[int] = ()) -> "Scaling":
        """NaN is a gap. `logged` are the columns for the kind "log"."""
        if not isinstance(kind, str) or kind not in SCALES or kind == "auto":
            raise InputError("scale must be one of {choices}, not {value}.", choices=list(SCALES), value=kind)
        width = points.shape[1]
        plain = cls(kind, np.zeros(width), np.ones(width))
        if kind == "none":
            return plain
        if kind == "log":
            plain = replace(plain, logarithms=tuple(Logarithm.fit(column, points[:, column]) for column in logged))
            points = plain.apply(points)
        ends = _by_column(points, lambda block: (np.fmin.reduce(block, axis=1), np.fmax.reduce(block, axis=1)))
        low = np.fmin.reduce(ends[:, 0])
        span = np.fmax.reduce(ends[:, 1]) - low
        constant = span == 0
        span[constant] = 1
        if kind == "range":
            return replace(plain, offset=low, unit=span)
        mean, deviation = _moments(points, low, span)
        return replace(plain, offset=low + span * mean, unit=np.where(constant, 1.0, span * deviation))

    @property
    def logged(self) -> list[int]:
        return [logarithm.column for logarithm in self.logarithms]

    def of_columns(self, columns: Sequence[int]) -> "Scaling":
        kept = (replace(each, column=columns.index(each.column)) for each in self.logarithms if each.column in columns)
        return Scaling(self.kind, self.offset[list(columns)], self.unit[list(columns)], tuple(kept))

    def apply(self, points: Floats) -> Floats:
        if self.kind == "none":
            return points
        scaled = np.empty(points.shape)

        def scale(start: int, stop: int) -> None:
            block = scaled[start:stop]
            block[:] = points[start:stop]
            for each in self.logarithms:
                block[..., each.column] = each.apply(block[..., each.column])
            block -= self.offset
            block /= self.unit

        over_chunks(scale, len(points), max(len(self.unit), _rows_in_cache(points)))
        return scaled

    def undo(self, points: Floats) -> Floats:
        if self.kind == "none":
            return points
        values = points * self.unit + self.offset
        for each in self.logarithms:
            values[..., each.column] = each.undo(values[..., each.column])
        return values


def _moments(points: Floats, low: Floats, span: Floats) -> tuple[Floats, Floats]:
    """Mean and deviation on the 0 to 1 range, where neither tiny values nor a large offset lose digits."""

    def tally(block: Floats) -> tuple[Any, ...]:
        block -= low[:, None]
        block /= span[:, None]
        gaps = np.isnan(block)
        counts, block[gaps] = block.shape[1] - np.count_nonzero(gaps, axis=1), 0
        means = block.sum(axis=1) / np.maximum(counts, 1)
        block -= means[:, None]
        block[gaps] = 0
        return counts, means, np.square(block, out=block).sum(axis=1)

    counts, means, squares = _by_column(points, tally).swapaxes(0, 1)
    mean = (counts / counts.sum(axis=0) * means).sum(axis=0)
    return mean, np.sqrt((squares + counts * (means - mean) ** 2).sum(axis=0) / counts.sum(axis=0))


def _by_column(points: Floats, figures: Callable[[Floats], tuple[Any, ...]]) -> Floats:
    """Chunks x figures x columns. Each chunk is turned on its side first, as numpy is slow down a narrow table."""
    return np.array(
        over_chunks(lambda start, stop: figures(points[start:stop].T.copy()), len(points), _rows_in_cache(points))
    )


def _rows_in_cache(points: Floats) -> int:
    return rows_per_chunk(8 * points.shape[-1])
