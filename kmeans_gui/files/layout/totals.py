"""Telling from its values that a column was worked out from others."""

import numpy as np

from kmeans_gui.engine.arrays import Floats

_FEWEST_ROWS = 6  # with fewer, a match may be chance
MOST_PARTS = 40


def rounding_of(values: Floats) -> float:
    """How far rounding may have moved these values, to judge by their decimals."""
    decimals = next((count for count in range(7) if np.allclose(values, values.round(count), 0, 1e-9)), 7)
    return 0.501 * 10.0**-decimals


def sums_neighbours(values: Floats, others: Floats) -> bool:
    """Whether `values` are the sum or the mean of the first two or more columns of `others`."""
    known = np.isfinite(values)
    values, others = values[known], others[known]
    if others.shape[1] < 2 or len(np.unique(values)) < _FEWEST_ROWS:
        return False
    sums = np.nancumsum(others, axis=1)
    means = sums / np.maximum(np.isfinite(others).cumsum(axis=1), 1)
    if not (np.minimum(np.abs(sums[0] - values[0]), np.abs(means[0] - values[0])) <= values.std() / 20).any():
        return False  # as most columns show in their first row
    rounding = min(rounding_of(values), values.std() / 20)
    for worked_out, tolerance in ((sums, min(rounding, 0.051)), (means, rounding)):
        for last in np.flatnonzero((np.abs(worked_out - values[:, None]) <= tolerance).all(axis=0)):
            # Columns that merely rise together, or repeat one another, add up too.
            parts = np.nan_to_num(others[:, : last + 1])
            if np.linalg.matrix_rank(parts - parts.mean(axis=0), tol=values.std() / 2) > 1:
                return True
    return False


def is_weighted_sum(values: Floats, others: Floats) -> bool:
    complete = np.isfinite(values) & np.isfinite(others).all(axis=1)
    values, others = values[complete], others[complete]
    if not 0 < others.shape[1] <= len(values) - 3:
        return False
    weights = np.linalg.lstsq(others, values)[0]
    error = np.abs(others @ weights - values).max()
    return bool(weights.min() > -0.02 and error <= min(2 * rounding_of(values), values.std() / 10))


def rescales(values: Floats, other: Floats) -> bool:
    """As a percentage does the mark beside it."""
    return len(np.unique(values)) >= _FEWEST_ROWS and is_weighted_sum(values, other[:, None])


def keeps_order(values: Floats, total: Floats) -> bool:
    """Whether `values` only rise or only fall as the total rises, as a grade or a rank does."""
    known = np.isfinite(values) & np.isfinite(total)
    values, total = values[known], total[known]
    if len(values) < 2 * _FEWEST_ROWS or len(np.unique(values)) < 3 or len(np.unique(total)) < _FEWEST_ROWS:
        return False
    return any((np.diff(signed[np.lexsort((signed, total))]) >= 0).all() for signed in (values, -values))
