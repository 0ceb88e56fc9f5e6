"""The automatic scale: whether the columns share one unit, and which of them have heavy tails."""

import re
from collections.abc import Sequence

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints
from kmeans_gui.engine.scaling import Logarithm
from kmeans_gui.engine.shared.thinning import sampled_rows

_ALIKE = 4  # the widest range is at most this many times the narrowest
_MANY_COLUMNS = 10  # from here on the narrowest fifth are not compared, such as the edge pixels of a picture
_STRAY_SHARE = 0.025  # of the rows at each end, which don't count towards a range
_HEAVY_SKEW = 2
_MANY_TIMES = 4  # amounts whose top values are this many times their median are better compared by ratios
_FINEST_RATING = 20  # distinct values
_JUDGED_CELLS, _FEWEST_JUDGED_ROWS, _MOST_JUDGED_ROWS = 500_000, 500, 20_000
_AXES = re.compile(r"x y( z)?|x1 x2")


def judged_rows(rows: int, columns: int) -> Ints:
    """All of a small table, and a sample of a large one."""
    most = int(np.clip(_JUDGED_CELLS // max(columns, 1), _FEWEST_JUDGED_ROWS, _MOST_JUDGED_ROWS))
    return sampled_rows(rows, most)


def choose_scale(values: Floats, names: Sequence[str]) -> tuple[str, tuple[int, ...]]:
    """The kind of scaling, and the columns to take logarithms of. NaN is a gap."""
    if len(names) < 2 or not len(values) or _AXES.fullmatch(" ".join(sorted(name.strip().lower() for name in names))):
        return "none", ()
    ordered = np.sort(values, axis=0)
    amounts = _run_over_magnitudes(ordered)
    if _share_a_unit(ordered) and amounts.mean() <= 0.5:
        return "none", ()
    logged = tuple(np.flatnonzero(amounts | _skewed(ordered)).tolist())
    return "log" if logged else "standard", logged


def columns_to_log(values: Floats) -> tuple[int, ...]:
    """When logarithms are asked for: the heavy-tailed columns or, if none is, all with no negative value."""
    ordered = np.sort(values, axis=0)
    heavy = _run_over_magnitudes(ordered) | _skewed(ordered)
    return tuple(np.flatnonzero(heavy if heavy.any() else ordered[0] >= 0).tolist())


def _quantile(ordered: Floats, share: float) -> Floats:
    """Of sorted columns, whose gaps come last."""
    last = np.maximum(np.count_nonzero(~np.isnan(ordered), axis=0) - 1, 0)
    found: Floats = ordered[np.rint(share * last).astype(np.int64), np.arange(len(last))]
    return found


def _share_a_unit(ordered: Floats) -> bool:
    usual = _quantile(ordered, 1 - _STRAY_SHARE) - _quantile(ordered, _STRAY_SHARE)
    ranges = np.where(usual > 0, usual, _quantile(ordered, 1) - ordered[0])
    ranges = np.sort(ranges[ranges > 0])
    spared = len(ranges) // 5 if len(ranges) >= _MANY_COLUMNS else 0
    return len(ranges) < 2 or bool(ranges[-1] <= _ALIKE * ranges[spared])


def _run_over_magnitudes(ordered: Floats) -> Bools:
    """Such as money spent: a long tail that is the work of many rows, not of a few strays or of a second group."""
    low, median, upper, high = (_quantile(ordered, share) for share in (0, 0.5, 0.75, 1 - _STRAY_SHARE))
    fine = np.count_nonzero(np.diff(ordered, axis=0) > 0, axis=0) >= _FINEST_RATING
    found: Bools = fine & (low >= 0) & (median > 0) & (high >= _MANY_TIMES * median) & (high >= 2 * upper)
    return found


def _skewed(ordered: Floats) -> Bools:
    """Columns with no negative value whose heavy tail a logarithm shortens."""
    skewed = np.zeros(ordered.shape[1], bool)
    for column in np.flatnonzero(ordered[0] >= 0).tolist():
        values = ordered[:, column][~np.isnan(ordered[:, column])]
        if (skew := _skewness(values)) > _HEAVY_SKEW:
            skewed[column] = abs(_skewness(Logarithm.fit(column, values).apply(values))) < skew * (1 - 1e-6)
    return skewed


def _skewness(rising: Floats) -> float:
    if rising[-1] == rising[0]:
        return 0
    ranged = (rising - rising[0]) / (rising[-1] - rising[0])
    ranged -= ranged.mean()
    squares = ranged * ranged
    return float((squares * ranged).mean() / squares.mean() ** 1.5)
