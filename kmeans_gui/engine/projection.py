"""How a table's rows are spread: along each column, and in the plane where they are most spread out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.progress import checkpoint

_CHUNK_CELLS = 131_072
_MOST_EXACT_COLUMNS = 256
_SEARCH_WIDTH = 8
_SEARCH_PASSES = 8
_DOMINANT_SHARE, _DOMINANT_LEAD = 1 / 3, 6


@dataclass(frozen=True, eq=False)
class Components:
    mean: Floats
    axes: Floats  # 2 x columns, of length 1, each with its largest entry positive; one column has a second axis of 0
    shares: Floats  # of the total variance, along each axis

    def project(self, points: Floats) -> Floats:
        return np.concatenate([chunk @ self.axes.T for chunk in _centred_chunks(points, self.mean)])


def column_moments(points: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and variance, with no digits lost to a large offset and no copy of the table."""
    mean = _mean(points)
    return mean, _total(points, mean, lambda chunk: np.einsum("ij,ij->j", chunk, chunk)) / len(points)


def column_shares(points: Floats) -> Floats:
    """Each column's part of the squared distances between all rows; all 0 if the rows are all the same."""
    _, variances = column_moments(points)
    return variances / (variances.sum() or 1.0)


def dominant_column(shares: Floats) -> int | None:
    """The column that has a third of the distances or more, and six times the mean of the others that vary."""
    varying = np.sort(shares[shares > 0])
    if len(varying) < 2 or varying[-1] < max(_DOMINANT_SHARE, _DOMINANT_LEAD * varying[:-1].mean()):
        return None
    return int(shares.argmax())


def principal_components(points: Floats) -> Components:
    d = points.shape[1]
    if d <= _MOST_EXACT_COLUMNS:
        mean = _mean(points)
        basis, scatter = np.eye(d), _total(points, mean, lambda chunk: chunk.T @ chunk)
        total = np.trace(scatter)
    else:
        mean, variances = column_moments(points)
        basis, scatter = _leading_subspace(points, mean)
        total = variances.sum() * len(points)
    spreads, directions = np.linalg.eigh(scatter)
    axes, shares = np.zeros((2, d)), np.zeros(2)
    for index in range(min(2, d)):
        axis = basis @ directions[:, -1 - index]
        axes[index] = axis * np.sign(axis[np.abs(axis).round(9).argmax()])  # rounded, so that a tie goes to the first
        shares[index] = max(0.0, spreads[-1 - index]) / (total or 1.0)
    return Components(mean, axes, shares)


def _leading_subspace(points: Floats, mean: Floats) -> tuple[Floats, Floats]:
    """A block Krylov basis and the scatter matrix within it: a few passes in place of columns x columns work."""
    width = _SEARCH_WIDTH
    basis = np.linalg.qr(np.random.default_rng(0).normal(size=(points.shape[1], width))).Q
    images: list[Floats] = []

    def scatter_newest(chunk: Floats) -> Floats:
        image: Floats = ((chunk @ basis[:, -width:]).T @ chunk).T
        return image

    while True:
        images.append(_total(points, mean, scatter_newest))
        if len(images) == _SEARCH_PASSES:
            return basis, basis.T @ np.hstack(images)
        basis = np.hstack([basis, np.linalg.qr(np.hstack([basis, images[-1]])).Q[:, -width:]])


def _mean(points: Floats) -> Floats:
    mean: Floats = points[0] + _total(points, points[0], lambda chunk: np.einsum("ij->j", chunk)) / len(points)
    return mean


def _total(points: Floats, origin: Floats, measure: Callable[[Floats], Floats]) -> Floats:
    chunks = _centred_chunks(points, origin)
    return sum(map(measure, chunks), start=measure(next(chunks)))


def _centred_chunks(points: Floats, origin: Floats) -> Iterator[Floats]:
    rows = max(1, _CHUNK_CELLS // max(1, points.shape[1]))
    for start in range(0, max(1, len(points)), rows):
        checkpoint()
        yield points[start : start + rows] - origin
