"""A table that holds the distances between its own rows: recognising it, completing it and drawing it."""

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

_FEWEST_RECOGNISED = 3  # rows
_MIRROR_TOLERANCE = 1e-6  # as a share of the distance
_MOST_LANDMARKS = 300
_STRESS_PASSES = 60


def looks_like_matrix(values: Floats) -> bool:
    """Whether these cells, with NaN for the empty ones, can hardly be anything but distances."""
    if len(values) < _FEWEST_RECOGNISED:
        return False
    try:
        matrix = whole_matrix(values)
    except InputError:
        return False
    return bool(np.count_nonzero(matrix) > matrix.size / 2)


def whole_matrix(values: Floats) -> Floats:
    """A checked, symmetric matrix, from a whole one or from a triangle whose other half is NaN or 0."""
    rows, columns = values.shape
    if rows != columns:
        raise InputError(
            "A matrix of distances has a column for each row, but this has {rows:,} {rows:row|rows} and "
            "{columns:,} {columns:column|columns}.",
            rows=rows,
            columns=columns,
        )
    if len(wrong := np.flatnonzero(np.nan_to_num(values.diagonal()))):
        raise InputError(
            "In a matrix of distances each row is 0 from itself, but row {row} is {value:num}.",
            row=int(wrong[0]) + 1,
            value=values[wrong[0], wrong[0]],
        )
    filled = np.abs(values) > 0
    triangle = not np.triu(filled).any() or not np.tril(filled).any()
    matrix: Floats = np.fmax(values, values.T, order="C")
    np.fill_diagonal(matrix, 0)
    if len(place := np.argwhere((values < 0) | np.isnan(matrix))):
        row, column = place[0].tolist()
        raise InputError(
            "The distance between rows {one} and {other} is missing or negative.", one=row + 1, other=column + 1
        )
    if not triangle and len(place := np.argwhere(values < matrix * (1 - _MIRROR_TOLERANCE))):
        row, column = place[0].tolist()
        raise InputError(
            "The distance between rows {one} and {other} is given as both {first:num} and {second:num}.",
            one=row + 1,
            other=column + 1,
            first=values[row, column],
            second=values[column, row],
        )
    return matrix


def first_copies(matrix: Floats) -> Floats:
    """Each row's coordinate: its index, or that of an earlier row with all the same distances."""
    indexes = np.arange(len(matrix))
    first = matrix.argmin(axis=1)
    for row in np.flatnonzero(first != indexes):
        if np.array_equal(matrix[row], matrix[first[row]]):
            indexes[row] = first[row]
    return indexes[:, None].astype(np.float64)


def layout(matrix: Floats) -> Floats:
    """Points in a plane that are about this far apart.

    Classical scaling places some landmark rows and, from them, the rest. Guttman's transform then lowers the stress.
    """
    count, unit = len(matrix), float(matrix.max()) or 1.0
    landmarks = np.sort(np.random.default_rng(0).permutation(count)[:_MOST_LANDMARKS])
    wanted = matrix[:, landmarks] / unit
    centred = wanted**2 - (wanted[landmarks] ** 2).mean(axis=0)
    centred -= centred.mean(axis=1, keepdims=True)
    spreads, axes = np.linalg.eigh(-centred[landmarks] / 2)
    points = np.zeros((count, 2))
    for index, (spread, axis) in enumerate(zip(spreads[:-3:-1], axes.T[:-3:-1], strict=True)):
        if spread > 1e-12:
            points[:, index] = centred @ axis * (np.sign(axis[np.abs(axis).round(9).argmax()]) / -2 / np.sqrt(spread))
    for _ in range(_STRESS_PASSES if count == len(landmarks) else 0):
        checkpoint()
        apart = np.hypot(*(np.subtract.outer(column, column) for column in points.T))
        pull = np.divide(wanted, apart, out=np.zeros_like(apart), where=apart > 1e-9)
        points = (pull.sum(axis=1, keepdims=True) * points - pull @ points) / count
    return points * unit
