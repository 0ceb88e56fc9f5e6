"""What the whole window does alike for the keyboard."""

from collections.abc import Iterator
from functools import cmp_to_key

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QMenu, QScrollArea, QTabWidget, QWidget


def finish_typing(window: QWidget) -> None:
    """Enter what is still being typed in a cell or a field, as leaving it would."""
    field = window.focusWidget()
    if isinstance(field, QLineEdit | QAbstractSpinBox):
        line = field if isinstance(field, QLineEdit) else field.findChild(QLineEdit)
        selection = (line.selectionStart(), line.selectionLength()) if line and line.hasSelectedText() else None
        field.clearFocus()
        # A cell's editor has closed by now.
        (field if field.isVisible() else field.parentWidget() or window).setFocus()
        if line and selection:  # Copy may be what comes next
            line.setSelection(*selection)


def tab_onwards(window: QWidget, forward: bool) -> bool:
    """In the order of reading. Qt's is the order of making, which puts a panel far from its tab."""
    stops, focused = list(_tab_stops(window)), window.focusWidget()
    if focused is None or focused not in stops:
        return False
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stops[(stops.index(focused) + (1 if forward else -1)) % len(stops)].setFocus(reason)
    return True


def _tab_stops(holder: QWidget) -> Iterator[QWidget]:
    children = holder.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    usable = [child for child in children if child.isVisible() and child.isEnabled() and not child.isWindow()]
    for child in sorted(usable, key=cmp_to_key(_reading_order)):
        is_stop = bool(child.focusPolicy() & Qt.FocusPolicy.TabFocus) and not child.focusProxy()
        if is_stop:
            yield child
        if not is_stop or isinstance(child, QScrollArea | QTabWidget):
            yield from _tab_stops(child)


def _reading_order(first: QWidget, second: QWidget) -> int:
    a, b = first.geometry(), second.geometry()
    side_by_side = a.top() < b.center().y() < a.bottom() or b.top() < a.center().y() < b.bottom()
    return a.x() - b.x() if side_by_side else a.y() - b.y()


class Menu(QMenu):
    """A letter goes to the next entry that begins with it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter, entries = event.text().casefold(), self.actions()
        after = entries.index(self.activeAction()) + 1 if self.activeAction() in entries else 0
        for entry in entries[after:] + entries[:after]:
            if letter.isalnum() and entry.isEnabled() and entry.text().casefold().startswith(letter):
                self.setActiveAction(entry)
                return
        super().keyPressEvent(event)
