"""What a press, a drag and a release on the plot do. Each gesture is one entry in the undo history."""

from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from kmeans_gui.data import edits
from kmeans_gui.data.features import feature_columns
from kmeans_gui.data.numbers import spell_number
from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.text import first_few, tr
from kmeans_gui.ui.basics.symbols import pen, see_through
from kmeans_gui.ui.plots.captions import one_line
from kmeans_gui.ui.plots.scatter.camera import Camera
from kmeans_gui.ui.plots.scatter.canvas import Canvas
from kmeans_gui.ui.plots.scatter.plane import Plane
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.editing import apply_edit

BRUSH_RADIUS = 36
ERASER_RADIUS = 16

_DAB_SPACING = 12  # pixels of travel
_POINTS_IN_A_DAB = 4
_WIDEST_ADDED_AT_ONCE = 1000  # columns
_MOST_NAMED = 5


class Gesture:
    """Begins as it is made. It acts on the plane as it is at each moment, as its own edits replace that."""

    def __init__(self, canvas: Canvas, controller: Controller, start: QPointF) -> None:
        self.canvas = canvas
        self.controller = controller
        self.state = controller.state
        self.start = self.last = start

    def move(self, to: QPointF) -> None:
        self.last = to

    def finish(self) -> None:
        pass

    def abandon(self) -> None:
        """Esc. Edits already made stay, and can be undone."""

    def draw(self, painter: QPainter) -> None:
        pass

    @property
    def plane(self) -> Plane | None:
        return current_plane(self.canvas, self.controller)

    def cells_for(self, plane: Plane, xy: Floats) -> dict[int, list[str]]:
        camera = self.canvas.camera

        def value(axis: int, place: float) -> float:
            along = (plane.x, plane.y)[axis]
            return camera.rounded(along.in_units(place), axis, along.stretch(place))

        return {
            column: [spell_number(value(axis, at), plane.table.columns[column].decimal) for at in xy[:, axis]]
            for axis, column in enumerate(plane.columns)
            if column is not None
        }

    def add_points(self, label: str, places: list[QPointF]) -> None:
        camera = self.canvas.camera
        if (plane := self.plane) and (inside := [camera.value(at) for at in places if camera.rect.contains(at)]):
            work = partial(edits.add_rows, count=len(inside), cells=self.cells_for(plane, np.array(inside)))
            quick = len(plane.table.columns) <= _WIDEST_ADDED_AT_ONCE
            apply_edit(self.state, label, work, quick, self, lambda _: self._name_the_unfilled(plane))

    def _name_the_unfilled(self, plane: Plane) -> None:
        if unfilled := sorted(set(feature_columns(plane.table)) - set(plane.columns)):
            shown = first_few([one_line(plane.table.columns[column].name) for column in unfilled], _MOST_NAMED)
            self.state.said.emit(tr("New points are left out until you fill in: {columns}.", columns=shown))


def current_plane(canvas: Canvas, controller: Controller) -> Plane | None:
    """None while the plot still shows an earlier table."""
    return canvas.shown.plane if canvas.shown and canvas.shown.plane.table is controller.state.table else None


def _rows_within(camera: Camera, plane: Plane, box: QRectF) -> Ints:
    """Of those in sight. `box` is in pixels."""
    seen = box.intersected(camera.rect)
    return plane.within(camera.bounds_of(seen)) if seen.isValid() else np.zeros(0, np.intp)


def rows_near(canvas: Canvas, plane: Plane, at: QPointF, radius: float) -> tuple[Ints, Floats]:
    """With their distances in pixels."""
    camera = canvas.camera
    rows = _rows_within(camera, plane, QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius))
    distances = np.hypot(*(camera.pixels(plane.at(rows)) - (at.x(), at.y())).T)
    return rows[distances <= radius], distances[distances <= radius]


class Pan(Gesture):
    def move(self, to: QPointF) -> None:
        self.canvas.pan(to - self.last)
        super().move(to)


class BoxSelect(Gesture):
    def __init__(self, canvas: Canvas, controller: Controller, start: QPointF, adding: bool) -> None:
        super().__init__(canvas, controller, start)
        self._adding = adding

    def finish(self) -> None:
        if plane := self.plane:
            chosen = self.state.selected & self._adding
            chosen[plane.within(self.canvas.camera.bounds_of(self._box))] = True
            self.state.select(chosen)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(pen(self.state.theme.accent, 1.2))
        painter.setBrush(see_through(self.state.theme.accent, 0.12))
        painter.drawRect(self._box)

    @property
    def _box(self) -> QRectF:
        return QRectF(self.start, self.last).normalized().intersected(self.canvas.camera.rect)


class MovePoints(Gesture):
    def __init__(self, canvas: Canvas, controller: Controller, start: QPointF, plane: Plane, rows: Ints) -> None:
        super().__init__(canvas, controller, start)
        self._rows = rows
        self._ids = plane.table.ids
        self._choices = plane.choices
        self._offsets = plane.at(rows) - canvas.camera.value(start)

    def move(self, to: QPointF) -> None:
        plane, camera = self.plane, self.canvas.camera
        if plane and plane.table.ids is self._ids and plane.choices == self._choices:
            cells = self.cells_for(plane, self._offsets + camera.value(kept_within(to, camera.rect)))
            label = tr("Move point") if len(self._rows) == 1 else tr("Move points")
            apply_edit(self.state, label, partial(edits.set_cells, rows=self._rows, cells=cells), gesture=self)


class MoveCentre(Gesture):
    def __init__(self, canvas: Canvas, controller: Controller, start: QPointF, label: int) -> None:
        super().__init__(canvas, controller, start)
        controller.pause()
        self._label = label
        self._scene = canvas.shown

    def move(self, to: QPointF) -> None:
        super().move(to)
        scene = self._scene
        if scene and scene.projection and (centres := self._moved()) is not None:
            self.canvas.put_centres(scene.projection(centres))

    def finish(self) -> None:
        frame, centres = self.controller.frame, self._moved()
        if frame and centres is not None:
            self.controller.move_centres(frame.features.data.in_units(centres))
        else:
            self.abandon()

    def abandon(self) -> None:
        self.canvas.put_centres(self.canvas.shown.centres if self.canvas.shown else None)

    def _moved(self) -> Floats | None:
        """All the centres, in the scaled space; None if the run has gone on meanwhile."""
        scene, frame, camera = self._scene, self.controller.frame, self.canvas.camera
        if not (scene and scene.projection and frame and frame.result and frame is scene.frame):
            return None
        centres = frame.result.scaled_centres.copy()
        x, y = camera.value(kept_within(self.last, camera.rect))
        to = camera.rounded(x, 0), camera.rounded(y, 1)
        centres[[self._label]] = scene.projection.moved(centres[[self._label]], to)
        return centres if np.isfinite(centres).all() else None


class Brush(Gesture):
    def __init__(self, canvas: Canvas, controller: Controller, start: QPointF) -> None:
        super().__init__(canvas, controller, start)
        self._random = np.random.default_rng([abs(round(start.x())), abs(round(start.y())), self.state.table.next_id])
        self._dab([start] * 3)

    def move(self, to: QPointF) -> None:
        if places := _along(self.last, to, _DAB_SPACING):
            self._dab(places)
            super().move(places[-1])

    def _dab(self, places: list[QPointF]) -> None:
        spread = self._random.normal(0, BRUSH_RADIUS / 2, (len(places), _POINTS_IN_A_DAB, 2)).tolist()
        cloud = [at + QPointF(x, y) for at, offsets in zip(places, spread, strict=True) for x, y in offsets]
        self.add_points(tr("Brush points"), cloud)


class Erase(Gesture):
    """Points go as they are touched. In a crowd they are marked by selecting them, and go on release."""

    def __init__(self, canvas: Canvas, controller: Controller, start: QPointF, at_once: bool) -> None:
        super().__init__(canvas, controller, start)
        self._at_once = at_once
        self._table = self.state.table
        self._doomed = np.zeros(len(self._table), bool)
        self.move(start)

    def move(self, to: QPointF) -> None:
        plane, camera = self.plane, self.canvas.camera
        if plane is None:
            return
        if plane.table is not self._table:
            self._table, self._doomed = plane.table, np.zeros(len(plane.table), bool)
        reach = ERASER_RADIUS
        rows = _rows_within(camera, plane, QRectF(self.last, to).normalized().adjusted(-reach, -reach, reach, reach))
        offsets = camera.pixels(plane.at(rows)) - (self.last.x(), self.last.y())
        stroke = np.array([to.x() - self.last.x(), to.y() - self.last.y()])
        shares = np.clip(offsets @ stroke / max(stroke @ stroke, 1e-9), 0, 1)
        self._doomed[rows[np.hypot(*(offsets - shares[:, None] * stroke).T) <= reach]] = True
        super().move(to)
        if self._at_once:
            self.finish()
        else:
            self.state.select(self._doomed)

    def finish(self) -> None:
        if self.state.table is self._table and self._doomed.any():
            work = partial(edits.delete_rows, doomed=self._doomed)
            apply_edit(self.state, tr("Erase points"), work, self._at_once, self)


def draw_reach(painter: QPainter, colour: str, at: QPointF, radius: float) -> None:
    painter.setPen(pen(colour, 1.2, Qt.PenStyle.DashLine))
    painter.setBrush(see_through(colour, 0.06))
    painter.drawEllipse(at, radius, radius)


def kept_within(at: QPointF, area: QRectF) -> QPointF:
    area = area.adjusted(2, 2, -2, -2)
    return QPointF(min(max(at.x(), area.left()), area.right()), min(max(at.y(), area.top()), area.bottom()))


def _along(start: QPointF, end: QPointF, spacing: float) -> list[QPointF]:
    line = QLineF(start, end)
    return [line.pointAt(step * spacing / line.length()) for step in range(1, int(line.length() / spacing) + 1)]
