"""Undo and redo, in about as much memory as what changed.

The present document and the two next to it are held whole, so that a step is taken at once. Any other with a large
table is let go, once a worker has found the patches that lead to it.
"""

import weakref
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from kmeans_gui.data.document import Document
from kmeans_gui.data.patches import Patch
from kmeans_gui.data.table import Table
from kmeans_gui.ui.work.tasks import Purpose, Queue, Tasks

SMALL_TABLE = 10_000  # cells; a patch would be hardly smaller
_QUEUE = Queue("history", Purpose.DOCUMENT)
_NO_TABLE = Table.of([])


class _Version:
    def __init__(self, document: Document) -> None:
        self.held: Document | None = document
        self.large = len(document.table) * len(document.table.columns) > SMALL_TABLE
        self._rest = replace(document, table=_NO_TABLE)
        # The saved document is known by its identity, so undoing back to it must give that very one.
        self._original = weakref.ref(document)
        # From the version before and from the one after; None where that has the same table.
        self.patches: dict[int, Patch | None] = {}

    def restored(self, side: int, neighbour: Document) -> Document:
        """`side` is -1 if `neighbour` is the version before, and 1 if it is the one after."""
        if (document := self.held or self._original()) is not None:
            return document
        patch = self.patches[side]
        return replace(self._rest, table=patch.applied(neighbour.table) if patch else neighbour.table)


class History(QUndoStack):
    def __init__(self, parent: QObject, tasks: Tasks, show: Callable[[Document], None]) -> None:
        super().__init__(parent)
        self._tasks = tasks
        self._show = show
        self._versions: list[_Version] = []
        self._present = 0

    def record(self, label: str, before: Document, after: Document, gesture: object) -> None:
        """Show `after`. Successive changes with the same `gesture` are undone as one."""
        if not self.count():
            self._versions, self._present = [_Version(before)], 0
        last = self.command(self.index() - 1) if self.index() else None
        merges = gesture is not None and isinstance(last, _Change) and last.gesture is gesture
        if merges:
            self._hold(self._present - 1)
        place = self._present if merges else self._present + 1
        self._versions[place:] = [_Version(after)]
        self._versions[place - 1].patches.pop(1, None)
        self.push(_Change(label, self._go_to, place, gesture))

    def forget(self) -> None:
        self._tasks.drop(_QUEUE)
        self._versions, self._present = [], 0
        self.clear()

    def _go_to(self, place: int) -> None:
        document = self._hold(place)
        self._present = place
        self._show(document)
        self._tidy()

    def _hold(self, place: int) -> Document:
        """Of the present version, or of one next to it."""
        version = self._versions[place]
        if version.held is None:
            version.held = version.restored(self._present - place, self._hold(self._present))
        return version.held

    def _tidy(self) -> None:
        """Lets go of what it can, and starts the next piece of work, whose end brings it here again."""
        versions, present = self._versions, self._present
        if not versions or self._tasks.pending(_QUEUE):
            return
        for place, version in enumerate(versions):
            sides = (place > 0) + (place < len(versions) - 1)
            if version.large and abs(place - present) > 1 and len(version.patches) == sides:
                version.held = None
        for place in (present - 1, present + 1):
            if 0 <= place < len(versions) and versions[place].held is None:
                self._restore(versions[place], present - place, self._hold(present))
                return
        for place, (earlier, later) in enumerate(pairwise(versions)):
            if 1 not in earlier.patches and (earlier.large or later.large) and present not in (place, place + 1):
                self._compare(place, earlier, later)
                return

    def _restore(self, version: _Version, side: int, neighbour: Document) -> None:
        def done(document: Document) -> None:
            version.held = version.held or document
            self._tidy()

        self._tasks.start(_QUEUE, lambda: version.restored(side, neighbour), done, quiet=True)

    def _compare(self, place: int, earlier: _Version, later: _Version) -> None:
        assert earlier.held and later.held  # a version is let go only once it has its patches
        first, second = earlier.held.table, later.held.table

        def work() -> tuple[Patch | None, Patch | None]:
            return (None, None) if first is second else (Patch.between(second, first), Patch.between(first, second))

        def done(patches: tuple[Patch | None, Patch | None]) -> None:
            if self._versions[place : place + 2] == [earlier, later]:  # or an undo and an edit have come between
                earlier.patches[1], later.patches[-1] = patches
            self._tidy()

        self._tasks.start(_QUEUE, work, done, quiet=True)


class _Change(QUndoCommand):
    def __init__(self, label: str, go_to: Callable[[int], None], place: int, gesture: object) -> None:
        super().__init__(label)
        self.gesture = gesture
        self._go_to = go_to
        self._place = place

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        return isinstance(other, _Change) and other._place == self._place

    def redo(self) -> None:
        self._go_to(self._place)

    def undo(self) -> None:
        self._go_to(self._place - 1)
