"""Telling from its values that a column was worked out from others."""

import numpy as np

from kmeans_gui.engine.arrays import Bools, Floats, Ints

_FEWEST_VALUES = 6  # with fewer, a match may be chance
_SPARE_ROWS = 3  # more than there are weights to fit
_MOST_DECIMALS = 7
_SUM_ROUNDING = 0.051  # parts that are shown rounded miss their sum by no more than this
_MOST_NEGATIVE_WEIGHT = -0.02  # a weight of 0, fitted to rounded values
_FEWEST_TO_DROP_FROM = 3
_WIDEST_ERROR = 0.1  # of the values' spread, however coarsely they are rounded
_FEWEST_FOR_A_GRADE = 12  # rows to spare
_GRADE_ERROR, _WIDEST_GRADE_ERROR = 0.7, 0.3  # of a step between grades, and of their spread
_NEARLY_ALWAYS = 0.95
_CLOSE_FIT = 0.5  # of the values' spread, left unexplained


def rounding_of(values: Floats) -> float:
    """How far rounding may have moved these values, to judge by their decimals."""
    fitting = (count for count in range(_MOST_DECIMALS) if np.abs(values - values.round(count)).max() <= 1e-9)
    return 0.501 * 10.0 ** -next(fitting, _MOST_DECIMALS)


def varies_enough(values: Floats) -> bool:
    return len(np.unique(values[np.isfinite(values)])) >= _FEWEST_VALUES


def sums_neighbours(values: Floats, others: Floats) -> bool:
    """Whether `values` are the sum or the mean of the first two or more columns of `others`."""
    known = np.isfinite(values)
    values, others = values[known], others[known]
    if others.shape[1] < 2 or not varies_enough(values):
        return False
    sums = np.nancumsum(others, axis=1)
    means = sums / np.maximum(np.isfinite(others).cumsum(axis=1), 1)
    rounding = min(rounding_of(values), _WIDEST_ERROR / 2 * values.std())
    for worked_out, tolerance in ((sums, min(rounding, _SUM_ROUNDING)), (means, rounding)):
        for last in np.flatnonzero((np.abs(worked_out - values[:, None]) <= tolerance).all(axis=0)):
            if _differ_in_kind(others[:, : last + 1], values):
                return True
    return False


def is_weighted_sum(values: Floats, others: Floats) -> bool:
    return _weights(values, others) is not None


def blends(values: Floats, others: Floats) -> bool:
    """A weighted sum that two or more of `others` have a real part in, with rows to spare to prove it."""
    complete = np.isfinite(values) & np.isfinite(others).all(axis=1)
    if complete.sum() < others.shape[1] + _FEWEST_VALUES or not varies_enough(values):
        return False
    weights = _weights(values, others)
    return weights is not None and _differ_in_kind(others[complete] * weights, values[complete] / 2)


def blends_to_a_grade(values: Floats, others: Floats) -> bool:
    """A weighted mean that was rounded to halves or whole grades, too coarsely for `blends` to know it."""
    values, others = _complete(values, others)
    if others.shape[1] < 2 or len(values) < others.shape[1] + _FEWEST_FOR_A_GRADE or (values % 0.5).any():
        return False
    step = 0.5 if (values % 1).any() else 1
    weights = np.linalg.lstsq(others, values)[0]
    error = np.abs(others @ weights - values).max()
    fits = error <= min(_GRADE_ERROR * step, _WIDEST_GRADE_ERROR * values.std())
    return bool(fits and abs(weights.sum() - 1) < _WIDEST_ERROR and _differ_in_kind(others * weights, values / 2))


def drops_lowest(values: Floats, others: Floats) -> bool:
    """Whether `values` follow the sum of the first few columns of `others`, less the lowest in each row."""
    kept = np.cumsum(others, axis=1) - np.minimum.accumulate(others, axis=1)
    return len(copied_columns(values, kept[:, _FEWEST_TO_DROP_FROM - 1 :])) > 0


def copied_columns(values: Floats, others: Floats) -> Ints:
    """The columns of `others` that `values` are a multiple of, as a percentage is of a mark."""
    known = np.isfinite(values)
    values, others = values[known], np.nan_to_num(others[known])
    if not varies_enough(values):
        return np.empty(0, np.int64)
    factors = values @ others / np.maximum((others**2).sum(axis=0), np.finfo(float).tiny)
    errors = np.abs(others * factors - values[:, None]).max(axis=0)
    return np.flatnonzero((factors > 0) & (errors <= _tolerance(values)))


def follows_closely(values: Floats, others: Floats) -> bool:
    """As a total does whose rule we don't know: a capped one, or the best three of five."""
    values, others = _complete(values, others)
    if len(values) < 2 * others.shape[1] + _SPARE_ROWS or others.shape[1] < 2:
        return False
    return bool((others @ np.linalg.lstsq(others, values)[0] - values).std() < _CLOSE_FIT * values.std())


def keeps_order(values: Floats, other: Floats) -> bool:
    """Whether `values` only rise or only fall as the other column rises, as a grade or a rank does."""
    known = np.isfinite(values) & np.isfinite(other)
    values, other = values[known], other[known]
    if not varies_enough(other) or values.min() == values.max():
        return False
    return any((np.diff(signed[np.lexsort((signed, other))]) >= 0).all() for signed in (values, -values))


def are_the_lowest(chosen: Bools, values: Floats) -> bool:
    """Whether the chosen rows have lower values than the others, but for the odd one who stayed away."""
    return bool(np.mean(values[chosen][:, None] < values[~chosen]) >= _NEARLY_ALWAYS)


def _weights(values: Floats, others: Floats) -> Floats | None:
    """None unless `values` are a sum of the other columns, each with a weight that isn't negative."""
    values, others = _complete(values, others)
    if not others.shape[1] or len(values) < others.shape[1] + _SPARE_ROWS:
        return None
    weights = np.linalg.lstsq(others, values)[0].astype(np.float64)
    fits = np.abs(others @ weights - values).max() <= _tolerance(values)
    if not fits:
        return None
    counted = weights > _MOST_NEGATIVE_WEIGHT
    if counted.all():
        return weights
    refitted = _weights(values, others[:, counted])  # a column that has no part may get any weight from the rounding
    if refitted is None:
        return None
    weights[counted], weights[~counted] = refitted, 0
    return weights


def _tolerance(values: Floats) -> float:
    return min(2 * rounding_of(values), _WIDEST_ERROR * float(values.std()))


def _complete(values: Floats, others: Floats) -> tuple[Floats, Floats]:
    complete = np.isfinite(values) & np.isfinite(others).all(axis=1)
    return values[complete], others[complete]


def _differ_in_kind(parts: Floats, values: Floats) -> bool:
    """Columns that merely rise together, or repeat one another, add up too."""
    parts = np.nan_to_num(parts)
    return bool(np.linalg.matrix_rank(parts - parts.mean(axis=0), tol=values.std() / 2) > 1)
