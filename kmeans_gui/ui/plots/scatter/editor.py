"""The plot under the mouse and the keyboard: which gesture a press begins, by the tool in hand."""

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.symbols import pen
from kmeans_gui.ui.plots.scatter import gestures
from kmeans_gui.ui.plots.scatter.canvas import Canvas
from kmeans_gui.ui.plots.scatter.gestures import Gesture, current_plane
from kmeans_gui.ui.plots.scatter.hover import Target, draw_card
from kmeans_gui.ui.plots.scatter.scene import FEW_ROWS
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.editing import delete_rows, is_quick

Key = Qt.Key
Modifier = Qt.KeyboardModifier
Cursor = Qt.CursorShape

_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_ZOOMS = {Key.Key_Plus: 1.4, Key.Key_Equal: 1.4, Key.Key_Minus: 1 / 1.4}
_KEY_STEP = 10  # pixels
_SLIP = 6  # pixels that a click may move without becoming a drag


class Editor(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.state)
        self._controller = controller
        self.tool = "add"
        self.locked = False  # the points can't be moved
        self.pointer: QPointF | None = None
        self._by_keyboard = False
        self._press: tuple[QPointF, Qt.MouseButton] | None = None
        self._gesture: Gesture | None = None
        self._target: tuple[object, Target] = (None, Target())
        self._visited = -1
        self.editing = False  # a gesture is changing the table, so the view must hold still
        self.setObjectName("plot")
        self.setAccessibleName(tr("Scatter plot"))
        self.viewport().setMouseTracking(True)

    @property
    def target(self) -> Target:
        """What is under the pointer."""
        key = self.shown and (self.shown.plane, self.shown.frame), self.camera, self.pointer
        if key != self._target[0]:
            found = Target() if self.pointer is None else Target.under(self, self._controller, self.pointer)
            self._target = key, found
        return self._target[1]

    @property
    def description(self) -> list[str]:
        return self.target.describe(self.shown, self._controller) if self.shown else []

    def set_tool(self, tool: str) -> None:
        self.tool = tool
        self._end(finish=False)

    # A press, a move and a release, by mouse or by key

    def _begin(self, at: QPointF, button: Qt.MouseButton) -> None:
        self._end(finish=False)
        self.pointer = at
        if self.shown is None or not (self.tool == "add" or self.camera.rect.contains(at)):
            return
        self._press = at, button
        if button == Qt.MouseButton.LeftButton and self.tool == "brush" and self._can_add():
            self.editing = True
            self._gesture = gestures.Brush(self, self._controller, at)
        elif button == Qt.MouseButton.LeftButton and self.tool == "erase":
            table, self.editing = self._state.table, True
            self._gesture = gestures.Erase(self, self._controller, at, is_quick(len(table), len(table.columns)))

    def _move(self, to: QPointF, modifiers: Modifier) -> None:
        if self._press and not self._gesture and QLineF(self._press[0], to).length() > _SLIP:
            self._gesture = self._drag(*self._press, modifiers)
        self.pointer = to
        if self._gesture:
            self._gesture.move(to)
        self._show_pointer()

    def _release(self, modifiers: Modifier) -> None:
        if self._press and not self._gesture and self._press[1] == Qt.MouseButton.LeftButton:
            self._click(self._press[0], bool(modifiers & (Modifier.ControlModifier | Modifier.ShiftModifier)))
        elif self._press and not self._gesture and self._press[1] == Qt.MouseButton.RightButton:
            self.customContextMenuRequested.emit(self._press[0].toPoint())
        self._end(finish=True)

    def _end(self, finish: bool) -> None:
        gesture, self._gesture, self._press = self._gesture, None, None
        if gesture:
            gesture.finish() if finish else gesture.abandon()
        self.editing = False
        self._show_pointer()

    def _drag(self, start: QPointF, button: Qt.MouseButton, modifiers: Modifier) -> Gesture:
        controller, plane = self._controller, current_plane(self, self._controller)
        if button != Qt.MouseButton.LeftButton or plane is None:
            return gestures.Pan(self, controller, start)
        target = Target.under(self, controller, start)
        shifted = modifiers & Modifier.ShiftModifier and not self._by_keyboard
        adding = bool(shifted or modifiers & Modifier.ControlModifier)
        if not adding and target.centre is not None and self._controller.method.move_centres:
            return gestures.MoveCentre(self, controller, start, target.centre)
        if not adding and target.row is not None and self._can_move(target.row):
            selected = self._state.selected
            together = selected[target.row] and selected.sum() <= FEW_ROWS
            rows = np.flatnonzero(selected) if together else np.array([target.row])
            self.editing = True
            return gestures.MovePoints(self, controller, start, plane, rows[np.isfinite(plane.at(rows)).all(axis=1)])
        if not adding and target.row is not None and self.locked and self.points_in_view <= FEW_ROWS:
            self._state.said.emit(
                tr("The points are locked, as moving one would change its marks. Untick Lock to move them.")
            )
        if self.tool == "select" or adding:
            return gestures.BoxSelect(self, controller, start, adding)
        return gestures.Pan(self, controller, start)

    def _click(self, at: QPointF, toggling: bool) -> None:
        if self.tool == "add" and not toggling:
            if self._can_add():
                self.editing = True
                place = at if self.camera.rect.contains(at) else gestures.kept_within(at, self.camera.rect)
                Gesture(self, self._controller, at).add_points(tr("Add point"), [place])
        elif self.tool in ("select", "add") and current_plane(self, self._controller):
            chosen, row = self._state.selected & toggling, Target.under(self, self._controller, at).row
            if row is not None:
                chosen[row] = not chosen[row]
            self._state.select(chosen)

    def _can_add(self) -> bool:
        if self.shown and self.shown.plane.columns == (None, None):
            self._state.said.emit(tr("Points can't be added on these axes. Choose columns of the table as the axes."))
            return False
        return True

    def _can_move(self, row: int) -> bool:
        """In a crowd every drag starts on some point, so there only a selected one moves."""
        if self.locked or self.shown is None or self.shown.plane.columns == (None, None):
            return False
        selected = self._state.selected
        return self.points_in_view <= FEW_ROWS or bool(selected[row] and selected.sum() <= FEW_ROWS)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keyboard = False
        self._begin(event.position(), event.button())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._by_keyboard:
            self._by_keyboard = False
            self._end(finish=True)
        self._move(event.position(), event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._release(event.modifiers())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.2 ** (max(-1200, min(1200, event.angleDelta().y())) / 120), event.position())

    def leaveEvent(self, event: QEvent) -> None:
        if not self._by_keyboard and not self._press:
            self.pointer = None
            self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(max(0.1, 1 + event.value()), event.position())
            return True
        return bool(super().viewportEvent(event))

    # The keyboard: the arrows move a pointer, Enter clicks, and Shift holds the button down

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, area = Key(event.key()), self.camera.rect
        at = self.pointer if self.pointer is not None and area.contains(self.pointer) else area.center()
        if key in _ARROWS:
            self._nudge(at, QPointF(*_ARROWS[key]) * _KEY_STEP, event.modifiers())
        elif key in (Key.Key_Return, Key.Key_Enter):
            self._by_keyboard = True
            self._begin(at, Qt.MouseButton.LeftButton)
            self._release(event.modifiers())
        elif key in (Key.Key_PageDown, Key.Key_PageUp):
            self._visit(1 if key == Key.Key_PageDown else -1)
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key], at)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            delete_rows(self._state, self._state.selected)
        elif key == Key.Key_Escape and self._press:
            self._end(finish=False)
        elif key == Key.Key_Escape and self._state.selected.any():
            self._state.select([])
        else:
            QWidget.keyPressEvent(self, event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Shift and self._by_keyboard:
            self._end(finish=True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._by_keyboard, self.pointer = True, self.camera.rect.center()
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._by_keyboard:
            self._by_keyboard, self.pointer = False, None
            self._end(finish=True)
        super().focusOutEvent(event)

    def _nudge(self, at: QPointF, step: QPointF, modifiers: Modifier) -> None:
        self._by_keyboard = True
        if not modifiers & Modifier.ShiftModifier:
            self._end(finish=True)
        elif not self._press:
            self._begin(at, Qt.MouseButton.LeftButton)
        if self._press or self.camera.rect.contains(at + step):
            self._move(gestures.kept_within(at + step, self.camera.rect), modifiers)
        else:
            self.pointer = at
            self.pan(step * -3)
        self._announce()

    def _visit(self, direction: int) -> None:
        """Put the pointer on the next centre or point, in the order of the table, and bring it into view."""
        if (plane := current_plane(self, self._controller)) is None or self.shown is None:
            return
        centres = np.zeros((0, 2)) if self.shown.centres is None else self.shown.centres
        drawn = np.flatnonzero(np.isfinite(plane.x.values) & np.isfinite(plane.y.values))
        if not len(drawn):
            return
        self._visited = index = (self._visited + direction) % (len(centres) + len(drawn))
        x, y = centres[index] if index < len(centres) else plane.at(drawn[index - len(centres), None])[0]
        if not np.isfinite([x, y]).all():
            return
        camera = self.camera
        if not camera.rect.contains(camera.pixel(x, y)):
            self.pan(camera.rect.center() - camera.pixel(x, y))
        self._by_keyboard, self.pointer = True, self.camera.pixel(x, y)
        self._end(finish=True)
        self._announce()

    def _announce(self) -> None:
        if QAccessible.isActive() and self.description:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, "\n".join(self.description)))

    # What follows the pointer

    def _show_pointer(self) -> None:
        cursor = Cursor.ArrowCursor if self.tool == "select" else Cursor.CrossCursor
        if isinstance(self._gesture, gestures.Pan | gestures.MovePoints | gestures.MoveCentre):
            cursor = Cursor.ClosedHandCursor
        elif self.tool in ("select", "add") and not self._gesture:
            target = self.target
            on_centre = target.centre is not None and self._controller.method.move_centres
            if on_centre or (target.row is not None and self._can_move(target.row)):
                cursor = Cursor.OpenHandCursor
        self.viewport().setCursor(cursor)
        self.viewport().update()

    def draw_pointer(self, painter: QPainter) -> None:
        at, theme, camera = self.pointer, self._state.theme, self.camera
        if at is None or self.shown is None:
            return
        if self._gesture:
            self._gesture.draw(painter)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self._by_keyboard:
            painter.setPen(pen(theme.accent, 2))
            painter.drawRect(camera.rect)
            for x, y in _ARROWS.values():
                painter.drawLine(at + QPointF(x, y) * 4, at + QPointF(x, y) * 16)
        if not camera.rect.contains(at):
            return
        if self.tool in ("brush", "erase"):
            radius = gestures.BRUSH_RADIUS if self.tool == "brush" else gestures.ERASER_RADIUS
            gestures.draw_reach(painter, theme.muted if self.tool == "brush" else theme.error, at, radius)
        elif not self._gesture and (lines := self.description):
            if self.target.centre is None and self.target.row is not None:
                at = camera.pixel(*self.shown.plane.at(np.array([self.target.row]))[0])
                painter.setPen(pen(theme.text, 1.2))
                painter.drawEllipse(at, 10, 10)
            draw_card(painter, theme, lines, at, QRectF(self.rect()))
