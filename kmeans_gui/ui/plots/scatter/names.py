"""Finding room for the names of points."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from kmeans_gui.engine.arrays import Floats

_SPOTS_ON_A_LINE = 200


class Room:
    """An area, and what in it must not be covered."""

    def __init__(self, area: QRectF) -> None:
        self._area = area
        self._taken = np.zeros((0, 4))

    def keep_clear(self, spots: Floats, radius: float) -> None:
        self._taken = np.vstack([self._taken, np.hstack([spots - radius, spots + radius])])

    def keep_line_clear(self, line: QLineF) -> None:
        self.keep_clear(np.linspace((line.x1(), line.y1()), (line.x2(), line.y2()), _SPOTS_ON_A_LINE), 0)

    def take_beside(self, at: QPointF, size: QSizeF, gaps: Sequence[float]) -> QRectF | None:
        """On the first free side, at the first gap that has one."""
        width, height = size.width(), size.height()
        for gap in gaps:
            beside = (gap, -height / 2), (-gap - width, -height / 2), (-width / 2, -gap - height), (-width / 2, gap)
            for left, top in (*beside, (gap, -height), (-gap - width, 0), (gap, 0), (-gap - width, -height)):
                box = QRectF(at + QPointF(left, top), size)
                edges = box.left(), box.top(), box.right(), box.bottom()
                apart = (self._taken[:, :2] >= edges[2:]) | (self._taken[:, 2:] <= edges[:2])
                if self._area.contains(box) and apart.any(axis=1).all():
                    self._taken = np.vstack([self._taken, edges])
                    return box
        return None
