"""What is under the pointer, and the card that says so."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from kmeans_gui.data.features import why_left_out
from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.text import number, tr
from kmeans_gui.ui.basics.symbols import pen, see_through
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.scatter.canvas import Canvas
from kmeans_gui.ui.plots.scatter.centres import centre_radius
from kmeans_gui.ui.plots.scatter.gestures import current_plane, rows_near
from kmeans_gui.ui.plots.scatter.scene import Scene
from kmeans_gui.ui.work.controller import Controller

_REACH = 9


@dataclass(frozen=True)
class Target:
    row: int | None = None
    centre: int | None = None

    @classmethod
    def under(cls, canvas: Canvas, controller: Controller, at: QPointF) -> "Target":
        plane, camera, row, centre = current_plane(canvas, controller), canvas.camera, None, None
        if plane is None or not camera.rect.contains(at):
            return cls()
        rows, distances = rows_near(canvas, plane, at, _REACH * canvas.magnification)
        if len(rows):
            row = int(rows[::-1][distances[::-1].argmin()])  # of equals, the one drawn last
        if canvas.shown and canvas.shown.frame and (centres := canvas.shown.centres) is not None:
            gaps = np.nan_to_num(np.hypot(*(camera.pixels(centres) - (at.x(), at.y())).T), nan=np.inf)
            if gaps.min() <= centre_radius(len(gaps)) * canvas.magnification + 2:
                centre = int(gaps.argmin())
        return cls(row, centre)

    def describe(self, scene: Scene, controller: Controller) -> list[str]:
        """A heading, then details. A centre is drawn over the points, so it comes first."""
        plane, frame = scene.plane, scene.frame
        if self.centre is not None and scene.centres is not None and frame and frame.result:
            lines = [tr("Centre of cluster {name}", name=one_line(controller.cluster_name(self.centre), 40))]
            flat = scene.projection.flat_axis if scene.projection else None
            lines += _values(scene, [None if axis == flat else v for axis, v in enumerate(scene.centres[self.centre])])
            if size := int(frame.result.sizes[self.centre]):
                lines.append(tr("{n:,} {n:point|points}", n=size))
            if (
                self.row is not None
                and scene.centres[self.centre].tolist() == plane.at(np.array([self.row]))[0].tolist()
            ):
                lines.append(_row_title(scene, self.row))
            return lines
        if self.row is None:
            return []
        row, label = self.row, int((frame or scene).labels[self.row])
        values = [plane.x.values[row], plane.y.values[row]]
        cells = [
            v if c is None else plane.table.columns[c].cells[row] for v, c in zip(values, plane.columns, strict=True)
        ]
        lines = [_row_title(scene, row), *_values(scene, cells)]
        if scene.colouring and scene.colouring.column.key not in plane.choices:
            column = scene.colouring.column
            lines.append(tr("{column}: {value}", column=one_line(column.name), value=one_line(column.cells[row])))
        may_be_left_out = frame is None or label < NOISE  # finding out why is slow in a wide table
        if may_be_left_out and (reason := why_left_out(plane.table, row, controller.setup.preparation)):
            lines.append(one_line(tr("Left out: {reason}.", reason=reason), 60))
        elif frame and label >= NOISE:
            name = one_line(controller.cluster_name(label), 40)
            lines.append(name if label == NOISE else tr("Cluster {name}", name=name))
        return lines


def _row_title(scene: Scene, row: int) -> str:
    name = scene.plane.table.row_name(row)
    if name == str(row + 1):
        return tr("Row {row}", row=row + 1)
    return tr("{name} (row {row})", name=one_line(name, 40), row=row + 1)


def _values(scene: Scene, values: list[float | str | None]) -> list[str]:
    plane = scene.plane
    return [
        tr(
            "{column}: {value}",
            column=one_line(axis.name),
            value=one_line(v) if isinstance(v, str) else number(axis.in_units(v)),
        )
        for axis, column, v in zip((plane.x, plane.y), plane.columns, values, strict=True)
        if column is not None and v is not None
    ]


def draw_card(painter: QPainter, theme: Theme, lines: list[str], beside: QPointF, room: QRectF) -> None:
    plain, bold = painter.font(), painter.font()
    bold.setBold(True)
    fonts = [bold, *[plain] * (len(lines) - 1)]
    height = QFontMetricsF(plain).height() + 1
    width = max(QFontMetricsF(font).horizontalAdvance(line) for font, line in zip(fonts, lines, strict=True))
    card = QRectF(beside.x() + 16, beside.y() + 14, width + 16, height * len(lines) + 10)
    if card.right() > room.right():
        card.moveLeft(max(room.left(), beside.x() - 16 - card.width()))
    if card.bottom() > room.bottom():
        card.moveBottom(beside.y() - 14)
    painter.setPen(pen(theme.muted, 0.8))
    painter.setBrush(see_through(theme.base, 0.96))
    painter.drawRoundedRect(card, 5, 5)
    painter.setPen(QColor(theme.text))
    for index, (font, line) in enumerate(zip(fonts, lines, strict=True)):
        painter.setFont(font)
        painter.drawText(card.adjusted(8, 5 + index * height, 0, 0), Qt.AlignmentFlag.AlignLeft, line)
    painter.setFont(plain)
