"""Arrays of pixel positions as Qt's lines and polygons, and short lines of text."""

from collections.abc import Iterable, Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPolygonF

from kmeans_gui.engine.arrays import Floats


def polygon(corners: Iterable[Sequence[float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in corners])


def clipped_lines(start: Floats, end: Floats, area: QRectF) -> list[QLineF]:
    """Only what is within the area: Qt takes very long over a line of millions of pixels."""
    low, high = np.array([area.left(), area.top()]) - 4, np.array([area.right(), area.bottom()]) + 4
    along = end - start
    with np.errstate(divide="ignore", invalid="ignore"):
        first, second = (low - start) / along, (high - start) / along
        enter = np.maximum(np.minimum(first, second).max(axis=1), 0)
        leave = np.minimum(np.maximum(first, second).min(axis=1), 1)
    seen = enter < leave
    start, along = start[seen], along[seen]
    ends = np.hstack([start + along * enter[seen, None], start + along * leave[seen, None]])
    return [QLineF(*line) for line in ends.tolist()]
