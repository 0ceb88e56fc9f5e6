"""Arithmetic on whole numbers, so that a tie is a tie however the marks are weighted.

Arrays are int64 while that is safe, and hold Python's unbounded integers beyond. A ratio becomes a float only at the
end, correctly rounded, so that two equal ratios are the same float.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.arrays import Floats, Ints

Wholes = NDArray[Any]

_NARROW = 2**49  # a sum of one such number for each of 10,000 columns still fits int64
_NOISE = 1e-14  # spreadsheets save 15 digits
_FIRST_ROWS = 1000
_TYPED_DIGITS = 12
_SIMPLE_DENOMINATOR = 10**6
_FINEST_SCALE = 63 * 10**9  # nine decimals, and also thirds, sevenths and ninths


def fraction_of(value: float) -> Fraction:
    """What a float stands for: 0.1 for one tenth, and a formula's 33.3333333333333 for a third of 100."""
    typed = f"{value:.{_TYPED_DIGITS}g}"
    simple = Fraction(typed) if float(typed) == value else Fraction(value).limit_denominator(_SIMPLE_DENOMINATOR)
    return simple if math.isclose(simple, value, rel_tol=_NOISE) else Fraction(value)


def in_proportion(values: Iterable[float]) -> list[int]:
    """The smallest whole numbers with the same ratios."""
    fractions = [fraction_of(value) for value in values]
    scale = math.lcm(*(each.denominator for each in fractions))
    wholes = [int(each * scale) for each in fractions]
    return [whole // math.gcd(*wholes) for whole in wholes]


def in_one_unit(marks: Floats, full_marks: Floats) -> tuple[Wholes, Wholes]:
    """Both as whole numbers of the largest unit that measures them all. None may be negative, and NaN becomes 0."""
    marks = np.where(np.isnan(marks), 0, marks)
    scale = _measuring(np.append(full_marks, marks[:_FIRST_ROWS]), 1)  # which nearly always measures the rest too
    scale = _measuring(marks.ravel("K"), scale)
    return _wholes(np.rint(marks * scale)), _wholes(np.rint(full_marks * scale))


def times(left: Wholes, right: Wholes | int) -> Wholes:
    """The product, which can't overflow."""
    narrow = left.dtype != object and _largest(left) * _largest(np.asarray(right)) < _NARROW
    product: Wholes = left * right if narrow else left.astype(object) * right
    return product


@dataclass(frozen=True, eq=False)
class Ratios:
    """One for each student. A denominator of 0 stands for no value."""

    tops: Wholes
    bottoms: Wholes

    @classmethod
    def of(cls, marks: Floats, full_marks: float) -> "Ratios":
        tops, bottom = in_one_unit(marks, np.array([full_marks]))
        return cls(tops, times((~np.isnan(marks)).astype(np.int64), bottom))

    def scaled(self, factor: int) -> "Ratios":
        return Ratios(times(self.tops, factor), self.bottoms)

    def rounded(self, decimals: int | None) -> "Ratios":
        """Half up."""
        if decimals is None:
            return self
        present = self.bottoms > 0
        tops = (times(self.tops, 2 * 10**decimals) + self.bottoms) // np.where(present, 2 * self.bottoms, 1)
        return Ratios(tops, present * 10**decimals)

    def over_one_denominator(self) -> tuple[Wholes, int]:
        """The numerators, with 0 for no value, and their denominator."""
        usual = int(self.bottoms.max())
        distinct = [*np.unique(self.bottoms[self.bottoms != usual]).tolist(), usual]
        if distinct == [usual] and usual:
            return self.tops, usual
        common = math.lcm(*filter(None, distinct))
        factors = [common // bottom if bottom else 0 for bottom in distinct]
        places = np.searchsorted(np.array(distinct, self.bottoms.dtype), self.bottoms)
        return times(self.tops, np.array(factors, np.int64 if common < _NARROW else object)[places]), common

    def mean(self, rows: Ints) -> Fraction:
        tops, bottom = Ratios(self.tops[rows], self.bottoms[rows]).over_one_denominator()
        return Fraction(sum(tops.tolist()), bottom * len(rows))

    def floats(self) -> Floats:
        present = self.bottoms > 0
        tops = self.tops if max(_largest(self.tops), _largest(self.bottoms)) < _NARROW else self.tops.astype(object)
        return np.where(present, np.asarray(tops / np.where(present, self.bottoms, 1), float), np.nan)


def _measuring(values: Floats, scale: int) -> int:
    """The least multiple of `scale` that makes every value whole."""
    while scale < _FINEST_SCALE:
        scaled = values * scale
        values = values[np.abs(scaled - np.rint(scaled)) > _NOISE * scaled]
        if not len(values):
            return scale
        scale, values = math.lcm(scale, fraction_of(float(values[0])).denominator), values[1:]
    return _FINEST_SCALE


def _largest(values: Wholes) -> int:
    return _NARROW if values.dtype == object else max(int(values.max(initial=1)), -int(values.min(initial=0)))


def _wholes(values: Floats) -> Wholes:
    if values.max(initial=0) < _NARROW:
        return values.astype(np.int64)
    return np.asarray(np.frompyfunc(int, 1, 1)(values))
