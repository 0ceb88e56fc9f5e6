"""The scatter: follows the document and the run, and decides what the plot shows and where it looks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from kmeans_gui.data.features import feature_columns
from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.scaling import Logarithm
from kmeans_gui.grades.scores import column_of, is_gradebook
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.corner_menu import CornerMenu
from kmeans_gui.ui.basics.widgets import flush
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.saving import add_picture_entries
from kmeans_gui.ui.plots.scatter.axis_bar import AxisBar
from kmeans_gui.ui.plots.scatter.camera import Extent
from kmeans_gui.ui.plots.scatter.colouring import Colouring
from kmeans_gui.ui.plots.scatter.editor import Editor
from kmeans_gui.ui.plots.scatter.plane import (
    COMPONENTS,
    LINE,
    ROW,
    Choice,
    Choices,
    Plane,
    column_axes,
    is_wide,
    logarithms_of,
    space_of,
    suggested_axes,
)
from kmeans_gui.ui.plots.scatter.scene import FEW_ROWS, OPTIONS, Scene
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

_HOLD_MS = 100  # old colours stay this long after an edit, so that a dragged point doesn't make the plot flicker


class ScatterView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._state = state = controller.state
        self.plot = Editor(controller)
        self.axis_bar = AxisBar()
        self._options = frozenset({*OPTIONS, "shapes"})
        self._chosen: Sequence[Choice] = ()
        self._hint: tuple[Choice, ...] = ()  # the axes that the picture or the distance asks for
        self._hint_refused = False
        self._plane: Plane | None = None
        self._logarithms: dict[Choice, Logarithm] = {}
        self._logarithms_of: object = None  # the axes and the preparation for which they were taken
        self._components_of: tuple[Table, object] | None = None
        self._components: Plane | str | None = None  # or why there are none; None while they are on their way
        self._looked_at: Plane | None = None
        self._fit_wanted = True
        self._fitted: tuple[Table, Extent] | None = None
        self._colour_by: int | None = None  # a column's key
        self._colouring_of: Column | None = None
        self._colouring: Colouring | None = None
        self._components_queue, self._colours_queue = (
            Queue(name, subject=id(self)) for name in ("components", "colours")
        )
        self._hold = QTimer(self, singleShot=True, interval=_HOLD_MS)
        self._hold.timeout.connect(self._stop_holding)
        layout = flush(QVBoxLayout(self))
        layout.addWidget(self.axis_bar)
        layout.addWidget(self.plot, 1)
        self.setFocusProxy(self.plot)
        self.axis_bar.changed.connect(self._choose)
        CornerMenu(self.plot, tr("Copy or save"), self._fill_menu)
        self.plot.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)  # a right drag pans
        self.axis_bar.colour_chosen.connect(self.colour_by)
        self.axis_bar.lock.toggled.connect(self._lock)
        state.loaded.connect(self._start_afresh)
        changes = state.document_changed, state.selection_changed, state.theme_changed
        for signal in (controller.frame_changed, *changes):
            signal.connect(self._refresh)
        self._start_afresh()

    def set_tool(self, tool: str) -> None:
        """One of "select", "add", "brush" and "erase"."""
        self.plot.set_tool(tool)
        self._refresh()

    def set_option(self, name: str, on: bool) -> None:
        """One of OPTIONS, or "shapes" for those of the step."""
        self._options = self._options | {name} if on else self._options - {name}
        self._stop_holding()

    def colour_by(self, key: int | None) -> None:
        """A column's key; None for the clusters."""
        self._colour_by = key
        self._stop_holding()

    def fit(self) -> None:
        self._fit_wanted, self._logarithms_of = True, None
        self._stop_holding()

    @property
    def axes(self) -> list[int | str]:
        """Each is the index of a column, "row", "line", "pc1" or "pc2"; none if there is nothing to plot."""
        index: dict[Choice, int] = {column.key: at for at, column in enumerate(self._state.table.columns)}
        choices = COMPONENTS if self._wants_components() else self._column_axes() or ()
        return [index.get(choice, choice) for choice in choices]

    def set_axes(self, axes: Sequence[object]) -> None:
        """As `axes` gives them. Whatever is not an axis of this table gives way to the default."""
        known: dict[object, Choice] = {at: column.key for at, column in enumerate(self._state.table.columns)}
        known |= {name: name for name in (ROW, LINE, *COMPONENTS)}
        self._choose([known.get(axis, "") if isinstance(axis, int | str) else "" for axis in axes[:2]])

    def figure(self) -> Callable[[], Plot]:
        """For export, so never with the colours that are held over an edit."""
        self._stop_holding()
        return self.plot.figure()

    def _fill_menu(self, menu: QMenu) -> None:
        add_picture_entries(menu, self, self._state)

    def _lock(self, on: bool) -> None:
        self.plot.locked = on

    # The axes

    def _choose(self, choices: Sequence[Choice]) -> None:
        self._chosen, self._hint_refused = tuple(choices), True
        self._components_of = None if isinstance(self._components, str) else self._components_of
        self._stop_holding()

    def _start_afresh(self) -> None:
        self._chosen = COMPONENTS if is_wide(self._state.table) else ()
        self._hint, self._hint_refused, self._plane, self._colour_by, self._fit_wanted = (), False, None, None, True
        self._logarithms, self._logarithms_of = {}, None
        gradebook = len(self._state.table) > 0 and is_gradebook(self._state.document)
        self.axis_bar.lock.setChecked(gradebook)
        self.axis_bar.lock.setVisible(gradebook)
        self._stop_holding()

    def _take_hint(self) -> None:
        if (frame := self._controller.frame) and (hint := suggested_axes(frame)) != self._hint:
            self._hint, self._hint_refused = hint, False

    def _wanted(self) -> Sequence[Choice]:
        return self._hint if self._hint and not self._hint_refused else self._chosen

    def _wants_components(self) -> bool:
        wanted = tuple(self._wanted()) == COMPONENTS
        return wanted and (self._hint == COMPONENTS or len(feature_columns(self._state.table)) > 2)

    def _column_axes(self) -> Choices | None:
        return column_axes(self._state.table, self._wanted())

    def _current_plane(self) -> Plane | None:
        table, choices = self._state.table, self._column_axes()
        self.axis_bar.display(table, choices, self._wants_components(), self._colour_by)
        if self._wants_components():
            self._order_components()
            return self._components if isinstance(self._components, Plane) else None
        self._components_of = self._components = None
        self._state.tasks.drop(self._components_queue)
        if choices is None:
            return None
        self._take_logarithms(choices)
        if not (self._plane and self._plane.table is table and self._plane.choices == choices):
            self._plane = Plane.of_columns(table, choices, self._logarithms, self._plane)
        if frame := self._controller.frame:
            self._plane = self._plane.as_map(frame)
        return self._plane

    def _take_logarithms(self, choices: Choices) -> None:
        """Not anew after an edit, or an axis could change its kind under the pointer."""
        if (frame := self._controller.frame) and self._logarithms_of != (wanted := (choices, frame.setup.preparation)):
            before, self._logarithms, self._logarithms_of = self._logarithms, logarithms_of(frame.features), wanted
            if any(before.get(choice) != self._logarithms.get(choice) for choice in choices):
                self._plane, self._fit_wanted = None, True

    def _order_components(self) -> None:
        table, setup, frame = self._state.table, self._controller.setup, self._controller.frame
        found = self._components if isinstance(self._components, Plane) else None
        other_space = bool(found and frame and found.table is table and found.space != space_of(frame.features.data))
        if self._components_of != (table, setup.preparation) or other_space:
            self._fit_wanted |= other_space or (self._components_of or (table, None))[1] != setup.preparation
            self._components_of, self._components = (table, setup.preparation), None
            self._state.tasks.start(
                self._components_queue,
                lambda: Plane.of_components(
                    frame.features if frame and frame.features.table is table else setup.features(table)
                ),
                self._components_arrived,
                failed=self._components_arrived,
                stopped=partial(self._choose, ()),
                label=tr("Finding the principal components"),
            )

    def _components_arrived(self, outcome: Plane | InputError) -> None:
        self._components = outcome if isinstance(outcome, Plane) else str(outcome)
        self._refresh()

    # The colours

    def _current_colouring(self) -> Colouring | None:
        """None for the clusters, and while a large table's is on its way."""
        column = column_of(self._state.table, self._colour_by)
        if column is not self._colouring_of:
            self._colouring_of, self._colouring = column, None
            self._state.tasks.drop(self._colours_queue)
            if column and len(column.cells) <= FEW_ROWS:
                self._colouring = Colouring.of(column)
            elif column:
                work, cancelled = partial(Colouring.of, column), partial(self.colour_by, None)
                self._state.tasks.start(self._colours_queue, work, self._colouring_arrived, stopped=cancelled)
        self._colour_by = column.key if column else None
        return self._colouring

    def _colouring_arrived(self, colouring: Colouring) -> None:
        self._colouring = colouring
        self._refresh()

    # The scene

    def _stop_holding(self) -> None:
        self._hold.stop()
        self._refresh(may_hold=False)

    def _refresh(self, *, may_hold: bool = True) -> None:
        state, controller, before = self._state, self._controller, self.plot.shown
        if self._wants_components():
            self._order_components()
        holding = may_hold and self._should_hold(before)
        if not holding:
            self._hold.stop()
        elif not self._hold.isActive():
            self._hold.start()
        self._take_hint()
        colouring = self._current_colouring()
        plane = self._current_plane()
        if plane is None:
            if not holding:
                self.plot.display(None, self._why_no_plane())
            return
        same_axes = before is not None and before.plane.choices == plane.choices
        if holding and before and same_axes:
            scene = before.carried_to(plane, state.selected)
        else:
            scene = Scene.of(plane, controller.frame, state.theme, state.selected, controller.names)
            scene = replace(scene, options=self._options, shapes=scene.shapes if "shapes" in self._options else ())
        scene = scene.coloured(colouring) if colouring else scene
        stepped = bool(before and before.frame and scene.frame and same_axes)
        glide = (0.8 / controller.steps_per_second if controller.playing else 1) if stepped else 0
        self.plot.setAccessibleDescription(
            tr("{y} against {x}, {n:,} {n:row|rows}.", x=plane.x.name, y=plane.y.name, n=len(plane.table))
        )
        self.plot.display(scene, self._message(plane), self._new_extent(plane), glide)

    def _should_hold(self, before: Scene | None) -> bool:
        """Whether what was on show is about to be replaced by its like, for a small table that has just changed."""
        state, controller = self._state, self._controller
        if before is None or not 0 < len(state.table) <= FEW_ROWS or len(before.labels) > FEW_ROWS:
            return False
        if before.plane.table is state.table and not self._hold.isActive():
            return False
        if self._wants_components() and self._components is None:
            return True
        return controller.frame is None and controller.problem is None and controller.target is None

    def _new_extent(self, plane: Plane) -> Extent | None:
        """None to hold still."""
        before, self._looked_at = self._looked_at, plane
        extent = plane.extent(scaled=self._controller.scale != "none")
        # A table's scaling and distance are known only a moment after the table.
        rescaled = (
            self._fitted and self._fitted[0] is plane.table and self._fitted[1] != extent and not self.plot.wandered
        )
        if (
            self._fit_wanted
            or rescaled
            or not before
            or before.choices != plane.choices
            or self._outgrown(before, plane)
        ):
            self._fit_wanted, self._fitted = False, (plane.table, extent)
            return extent
        return None

    def _outgrown(self, before: Plane, plane: Plane) -> bool:
        """Whether an edit calls for another view. One that the user has zoomed into, or is drawing in, stays."""
        camera = self.plot.camera
        if before is plane or plane.bounds is None or (self.plot.editing and ROW not in plane.choices):
            return False
        if before.bounds is None:
            return len(plane.table) > 2 or not camera.holds(plane.bounds)
        if camera.holds(before.bounds) and not camera.holds(plane.bounds):
            return True
        # As when a mistyped value, which the view had stretched to hold, is put right.
        spans = zip(plane.extent(scaled=True).span, before.extent(scaled=True).span, strict=True)
        return any(new < old / 4 for new, old in spans) and not self.plot.wandered

    def _message(self, plane: Plane) -> str:
        if not len(plane.table):
            if self.plot.tool in ("add", "brush"):
                return tr("Click to add points, or open a file or a sample.")
            return tr("Choose Add and click to add points, or open a file or a sample.")
        return "" if plane.bounds else tr("No row has a value on both axes.")

    def _why_no_plane(self) -> str:
        if self._wants_components():
            return self._components if isinstance(self._components, str) else tr("Finding the principal components")
        return tr("There is no column of numbers to plot.")
