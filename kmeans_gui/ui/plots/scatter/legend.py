"""The legend, in the lines above the plot, where it hides no point."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from kmeans_gui.engine.arrays import UNASSIGNED
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.symbols import SMALLEST_RINGED, Emphasis, draw_marker, pen, see_through
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.scatter.axes import LEGEND_LINES
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.centres import draw_badge
from kmeans_gui.ui.plots.scatter.points import marker_size
from kmeans_gui.ui.plots.scatter.scene import Scene
from kmeans_gui.ui.plots.scatter.shapes import draw_key

_KEY = 19
_GAP = 12
_FEWEST_CLUSTERS = 5


@dataclass(frozen=True)
class _Entry:
    text: str
    key: Callable[[QPointF], None] | None = None


def draw_legend(painter: QPainter, scene: Scene, camera: Camera) -> None:
    area, metrics = camera.rect, QFontMetricsF(painter.font())
    clusters, others = _entries(painter, scene, camera)
    total = max(scene.clusters, len(clusters))
    # Clusters give way first: the markers of the rest can be told from the table.
    for shown in range(len(clusters), min(len(clusters), _FEWEST_CLUSTERS) - 1, -1):
        more = [_Entry(tr("and {n:,} more", n=total - shown))] if 0 < shown < total else []
        lines = _flow([*clusters[:shown], *more, *others], metrics, area.width())
        if len(lines) <= LEGEND_LINES:
            break
    height, above = metrics.height() + 2, min(len(lines), LEGEND_LINES)
    for index, line in enumerate(lines[: 3 * LEGEND_LINES]):
        middle = area.top() - 4 - (above - index - 0.5) * height
        if index >= above:  # a key that is needed matters more than the top edge of the plot
            width = line[-1][0] + _KEY + metrics.horizontalAdvance(line[-1][1].text) + 4
            painter.fillRect(
                QRectF(area.left() - 1, middle - height / 2, width, height), see_through(scene.theme.base, 0.9)
            )
        for left, entry in line:
            if entry.key:
                entry.key(QPointF(area.left() + left + 8, middle))
            painter.setPen(QColor(scene.theme.text if entry.key else scene.theme.muted))
            baseline = middle + (metrics.ascent() - metrics.descent()) / 2
            painter.drawText(QPointF(area.left() + left + (_KEY if entry.key else 0), baseline), entry.text)


def _entries(painter: QPainter, scene: Scene, camera: Camera) -> tuple[list[_Entry], list[_Entry]]:
    theme = scene.theme

    def marker(label: int, name: str, size: float = 10, emphasis: int = 0) -> _Entry:
        return _Entry(one_line(name), lambda at: draw_marker(painter, theme, at, label, size, emphasis))

    def dashes(at: QPointF) -> None:
        painter.setPen(pen(theme.text, 1.4, Qt.PenStyle.DashLine))
        painter.drawLine(at - QPointF(7, 0), at + QPointF(7, 0))

    clusters = [marker(label, name) for label, name in scene.legend.items() if label >= 0]
    others = [marker(label, name) for label, name in scene.legend.items() if label < 0]
    if scene.line and scene.line.name:
        others.append(_Entry(one_line(scene.line.name, 40), dashes))
    if scene.centres is not None:
        others.append(_Entry(scene.centre_name, lambda at: draw_badge(painter, theme, at, 6, QColor(theme.line), "")))
    if scene.changed is not None and marker_size(len(scene.labels), camera) >= SMALLEST_RINGED:
        others.append(marker(UNASSIGNED, tr("Changed cluster"), 6, Emphasis.CHANGED))
    elif scene.changed is not None:
        others.append(_Entry(tr("Paler: changed cluster") if theme.dark else tr("Darker: changed cluster")))
    keyed = {str(shape.legend): shape for shape in scene.shapes if shape.legend}
    others += [_Entry(one_line(name, 60), partial(draw_key, painter, theme, shape)) for name, shape in keyed.items()]
    if undrawn := scene.plane.undrawn:
        others.append(_Entry(tr("{n:,} {n:row lacks|rows lack} a value on these axes", n=undrawn)))
    return clusters, others


def _flow(entries: list[_Entry], metrics: QFontMetricsF, room: float) -> list[list[tuple[float, _Entry]]]:
    lines: list[list[tuple[float, _Entry]]] = []
    left = 0.0
    for entry in entries:
        width = (_KEY if entry.key else 0) + metrics.horizontalAdvance(entry.text)
        if not lines or left + width > room:
            lines.append([])
            left = 0
        lines[-1].append((left, entry))
        left += width + _GAP
    return lines
