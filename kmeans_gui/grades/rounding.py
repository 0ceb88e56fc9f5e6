"""Rounding for display, which never puts a student on the wrong side of a line."""

from collections.abc import Iterable

import numpy as np

from kmeans_gui.engine.arrays import Floats

DECIMALS = 9
_HALF = 0.5 + 1e-7  # 64.345 is a hair less as a float, and must still go up


def round_faithfully(values: Floats, landmarks: Iterable[float], decimals: int) -> Floats:
    """To `decimals`, or to as many more as keep each value under, on or over every landmark, as it really is."""
    marks = np.unique(list(landmarks))
    shown = values.copy()
    rows = np.flatnonzero(~np.isnan(values))
    for places in range(decimals, DECIMALS):
        exact = values[rows]
        rounded = np.floor(exact * 10**places + _HALF) / 10**places
        faithful = np.ones(len(rows), bool)
        for mark in marks:
            faithful &= np.sign(rounded - mark) == np.sign(exact - mark)
        shown[rows[faithful]] = rounded[faithful]
        rows = rows[~faithful]
    return shown


def round_cut(cut: float, totals: Floats, bounds: Iterable[float] = ()) -> float:
    """To three decimals, but never past a student or a bound."""
    nearest = totals[totals <= cut].max(initial=-np.inf), totals[totals >= cut].min(initial=np.inf)
    return float(round_faithfully(np.array([cut]), (*nearest, *bounds), 3)[0])


def spell(value: float) -> str:
    """An already rounded value, with every decimal that it has."""
    return "–" if np.isnan(value) else f"{value:.{DECIMALS}f}".rstrip("0").removesuffix(".")


def brief(value: float, decimals: int = 2) -> str:
    """Rounded half up, for a figure that decides nothing."""
    return spell(np.floor(value * 10**decimals + _HALF) / 10**decimals)
