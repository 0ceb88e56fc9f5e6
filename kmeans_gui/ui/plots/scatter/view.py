"""The scatter: follows the document and the run, and decides what the plot shows and where it looks."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from kmeans_gui.data.table import Table
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.plots.scatter.axis_bar import AxisBar, Choices, column_axes, has_components
from kmeans_gui.ui.plots.scatter.camera import Extent
from kmeans_gui.ui.plots.scatter.export import Snapshot
from kmeans_gui.ui.plots.scatter.plane import COMPONENTS, ROW, Choice, Plane
from kmeans_gui.ui.plots.scatter.plot import Plot
from kmeans_gui.ui.plots.scatter.scene import FEW_ROWS, Scene
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

OPTIONS = ("regions", "trails", "lines", "names")

_QUEUE = Queue("components")
_HOLD_MS = 100  # old colours stay this long after an edit, so that a dragged point doesn't make the plot flicker


class ScatterView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._state = state = controller.state
        self.plot = Plot(controller)
        self.axis_bar = AxisBar()
        self._options = frozenset(OPTIONS)
        self._chosen: Sequence[Choice] = ()
        self._hint: tuple[Choice, ...] = ()  # the axes that the picture or the overlay asks for
        self._hint_refused = False
        self._plane: Plane | None = None
        self._components_of: tuple[Table, object] | None = None
        self._components: Plane | str | None = None  # or why there are none; None while they are on their way
        self._looked_at: Plane | None = None
        self._fit_wanted = True
        self._fitted: Extent | None = None  # as long as the user hasn't looked elsewhere, the view follows edits
        self._showing_overlay = False
        self._hold = QTimer(self, singleShot=True, interval=_HOLD_MS)
        self._hold.timeout.connect(self._stop_holding)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.axis_bar)
        layout.addWidget(self.plot, 1)
        self.setFocusProxy(self.plot)
        self.axis_bar.changed.connect(self._choose)
        state.loaded.connect(self._start_afresh)
        changes = state.document_changed, state.selection_changed, state.overlay_changed, state.theme_changed
        for signal in (controller.frame_changed, *changes):
            signal.connect(self._refresh)
        self._refresh()

    def set_tool(self, tool: str) -> None:
        """One of "select", "add", "brush" and "erase"."""
        self.plot.set_tool(tool)
        self._refresh()

    def set_option(self, name: str, on: bool) -> None:
        self._options = self._options | {name} if on else self._options - {name}
        self._stop_holding()

    def fit(self) -> None:
        if self.plot.shown:
            self._fitted = self.plot.shown.plane.extent
            self.plot.look_at(self._fitted)

    @property
    def axes(self) -> list[int | str]:
        """Each is the index of a column, "row", "pc1" or "pc2"; none if there is nothing to plot."""
        index: dict[Choice, int] = {column.key: at for at, column in enumerate(self._state.table.columns)}
        choices = COMPONENTS if self._wants_components() else self._column_axes() or ()
        return [index.get(choice, choice) for choice in choices]

    def set_axes(self, axes: Sequence[object]) -> None:
        """As `axes` gives them. Whatever is not an axis of this table gives way to the default."""
        known: dict[object, Choice] = {at: column.key for at, column in enumerate(self._state.table.columns)}
        known |= {name: name for name in (ROW, *COMPONENTS)}
        self._choose([known.get(axis, "") if isinstance(axis, int | str) else "" for axis in axes[:2]])

    def snapshot(self) -> Snapshot:
        """For export, so never with the colours that are held over an edit."""
        self._stop_holding()
        plot = self.plot
        return Snapshot(plot.shown, plot.camera, plot.size(), plot.plot_font, self._state.theme.base)

    # The axes

    def _choose(self, choices: Sequence[Choice]) -> None:
        self._chosen, self._hint_refused = tuple(choices), True
        self._components_of = None if isinstance(self._components, str) else self._components_of
        self._stop_holding()

    def _start_afresh(self) -> None:
        self._chosen, self._hint, self._plane, self._fit_wanted = (), (), None, True
        self._hint_refused = False
        self._stop_holding()

    def _take_hint(self) -> None:
        table, overlay, frame = self._state.table, self._state.overlay, self._controller.frame
        if overlay is not None:
            columns = overlay.axes
        elif frame is not None and not (self._showing_overlay and self._hold.isActive()):
            columns = tuple(frame.features.columns[axis] for axis in frame.picture.axes)
        else:
            return
        hint = tuple(table.columns[column].key for column in columns[:2])
        if hint != self._hint:
            self._hint, self._hint_refused = hint, False

    def _wanted(self) -> Sequence[Choice]:
        if not self._hint or self._hint_refused:
            return self._chosen
        return (self._hint[0], ROW) if len(self._hint) == 1 and self._showing_overlay else self._hint

    def _wants_components(self) -> bool:
        return tuple(self._wanted()) == COMPONENTS and has_components(self._state.table)

    def _column_axes(self) -> Choices | None:
        return column_axes(self._state.table, self._wanted())

    def _current_plane(self) -> Plane | None:
        table, choices = self._state.table, self._column_axes()
        self.axis_bar.display(table, choices, self._wants_components())
        if self._wants_components():
            self._order_components()
            return self._components if isinstance(self._components, Plane) else None
        self._components_of = self._components = None
        self._state.tasks.drop(_QUEUE)
        if choices is None:
            return None
        if not (self._plane and self._plane.table is table and self._plane.choices == choices):
            self._plane = Plane.of_columns(table, choices, self._plane)
        return self._plane

    def _order_components(self) -> None:
        table, setup = self._state.table, self._controller.setup
        if self._components_of != (table, setup.preparation):
            self._fit_wanted |= self._components_of is not None and self._components_of[1] != setup.preparation
            self._components_of, self._components = (table, setup.preparation), None
            self._state.tasks.start(
                _QUEUE,
                lambda: Plane.of_components(setup.features(table)),
                self._components_arrived,
                failed=self._components_arrived,
                stopped=partial(self._choose, ()),
                label=tr("Finding the principal components"),
            )

    def _components_arrived(self, outcome: Plane | InputError) -> None:
        self._components = outcome if isinstance(outcome, Plane) else str(outcome)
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
            self._showing_overlay = state.overlay is not None
        elif not self._hold.isActive():
            self._hold.start()
        self._take_hint()
        plane = self._current_plane()
        if plane is None:
            if not holding:
                self.plot.display(None, self._why_no_plane())
            return
        same_axes = before is not None and before.plane.choices == plane.choices
        if holding and before and same_axes:
            scene = before.carried_to(plane, state.selected)
        else:
            scene = Scene.of(plane, controller, self._options)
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
        if self._showing_overlay:
            return state.overlay is None
        return controller.frame is None and controller.problem is None and controller.target is None

    def _new_extent(self, plane: Plane) -> Extent | None:
        """None to hold still."""
        before, self._looked_at = self._looked_at, plane
        if self._fit_wanted or before is None or before.choices != plane.choices or self._outgrown(before, plane):
            self._fit_wanted, self._fitted = False, plane.extent
            return self._fitted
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
        shrunk = any(new < old / 4 for new, old in zip(plane.extent.span, before.extent.span, strict=True))
        return shrunk and self.plot.extent == self._fitted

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
