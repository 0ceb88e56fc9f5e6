"""Everything that the scatter shows at one moment, apart from where it is looking."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from kmeans_gui.data.features import feature_columns
from kmeans_gui.engine.arrays import LEFT_OUT, NOISE, UNASSIGNED, Bools, Floats, Labels
from kmeans_gui.engine.picture import Boxes, Markers, Segments, Shape
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.scatter.camera import Pair
from kmeans_gui.ui.plots.scatter.plane import Plane, Projection
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.frame import Frame
from kmeans_gui.ui.work.state import Overlay

FEW_ROWS = 3000  # up to here every point is drawn by itself, on the GUI thread

_MOST_TRAIL_POINTS = 2000
_MOST_NAMED_CLUSTERS = 60
_SPARE_ROWS = 50_000


@dataclass(frozen=True)
class CutLine:
    weights: Pair  # the line is where weights . (x, y) = level
    level: float
    name: str


@dataclass(frozen=True, eq=False)
class Scene:
    plane: Plane
    theme: Theme
    labels: Labels
    selected: Bools
    options: frozenset[str] = frozenset()
    changed: Bools | None = None
    legend: Mapping[int, str] = field(default_factory=dict)  # by label; perhaps only the first clusters
    clusters: int = 0
    projection: Projection | None = None
    shapes: Sequence[Shape] = ()
    centres: Floats | None = None  # on the plane
    centre_name: str = ""
    trails: Sequence[Floats] = ()  # the centres of earlier steps, oldest first
    metric: Pair | None = None  # where regions are true: the length of a unit on each axis, as the method sees it
    line: CutLine | None = None
    frame: Frame | None = None  # None unless that is what is shown, and it is current

    @classmethod
    def of(cls, plane: Plane, controller: Controller, options: frozenset[str]) -> "Scene":
        state, frame = controller.state, controller.frame
        if state.overlay is not None:
            return _with_overlay(cls(plane, state.theme, state.overlay.labels, state.selected, options), state.overlay)
        if frame is None:
            return cls(plane, state.theme, _unclustered(plane), state.selected, options)
        return _with_frame(cls(plane, state.theme, frame.labels, state.selected, options), frame, controller)

    def carried_to(self, plane: Plane, selected: Bools) -> "Scene":
        """The same colours and centres on the points of an edited table, while their own are on the way."""
        old, new = self.plane.table.ids.to_numpy(), plane.table.ids.to_numpy()
        labels = np.full(len(new), UNASSIGNED, np.int32)
        labels[np.isin(new, old)] = self.labels[np.isin(old, new)]
        return replace(self, plane=plane, labels=labels, selected=selected, changed=None, frame=None)


def _unclustered(plane: Plane) -> Labels:
    rows = len(plane.table)
    if rows > FEW_ROWS:
        return _unassigned((rows // _SPARE_ROWS + 1) * _SPARE_ROWS)[:rows]
    labels = np.full(rows, UNASSIGNED, np.int32)
    for index in feature_columns(plane.table)[:50]:  # the frame, which is on its way, has the rest
        labels[np.isnan(plane.table.columns[index].values())] = LEFT_OUT
    return labels


@lru_cache(1)
def _unassigned(rows: int) -> Labels:
    """Shared, so that an edit of a large table doesn't wait for fresh memory."""
    return np.full(rows, UNASSIGNED, np.int32)


def _with_overlay(scene: Scene, overlay: Overlay) -> Scene:
    line, (x, y) = None, scene.plane.columns
    if x is not None and y is not None and x != y and set(overlay.line_weights) == {x, y}:
        line = CutLine((overlay.line_weights[x], overlay.line_weights[y]), overlay.line_level, overlay.line_name)
    return replace(scene, labels=np.require(overlay.labels, np.int32, ["C", "W"]), legend=overlay.legend, line=line)


def _with_frame(scene: Scene, frame: Frame, controller: Controller) -> Scene:
    result, features = frame.result, frame.features
    # Without centres, the numbers in use may have gaps until the last step.
    present = np.flatnonzero(result.sizes + (result.step.centres is not None)) if result else np.zeros(0, int)
    count = len(present)
    legend = {label: controller.cluster_name(label) for label in present[:_MOST_NAMED_CLUSTERS].tolist()}
    if result and result.labels.min() < 0:
        if (result.labels == NOISE).any():
            legend[NOISE] = controller.cluster_name(NOISE)
        if (result.labels == UNASSIGNED).any():
            legend[UNASSIGNED] = tr("Not assigned")
    projection = scene.plane.projection(features)
    if features.left_out > (scene.plane.undrawn if projection else 0):  # some of them are drawn
        legend[LEFT_OUT] = tr("Left out")
    changed = frame.changed if frame.changed is not None and frame.changed.any() else None
    scene = replace(scene, frame=frame, legend=legend, clusters=count, changed=changed, projection=projection)
    if projection is None or result is None:
        return scene
    scene = replace(scene, shapes=[shape for shape in frame.picture.shapes if _has_items(shape)])
    if result.step.centres is None or not count:
        return scene
    metric = None
    on_axes = np.abs(projection.matrix).sum(axis=0) > 0
    if controller.method.nearest_centre and scene.plane.components is None and on_axes.all():
        units = np.abs(projection.matrix).sum(axis=1)
        across, up = np.divide(1, units, out=np.zeros(2), where=units > 0).tolist()
        metric = across, up
    trails = [projection(centres) for centres in _earlier_centres(frame)]
    # Markers of the centres themselves would be hidden behind them, and only say what to call them.
    twins = [s for s in scene.shapes if isinstance(s, Markers) and np.array_equal(s.at, result.step.centres)]
    return replace(
        scene,
        shapes=[shape for shape in scene.shapes if shape not in twins],
        centres=projection(result.step.centres),
        centre_name=next((str(shape.legend) for shape in twins if shape.legend), tr("Centre")),
        trails=trails,
        metric=metric,
    )


def _has_items(shape: Shape) -> bool:
    return len(shape.start if isinstance(shape, Segments) else shape.low if isinstance(shape, Boxes) else shape.at) > 0


def _earlier_centres(frame: Frame) -> list[Floats]:
    """Back to where there were more or fewer of them, as a centre is then no longer the same one."""
    found: list[Floats] = []
    for step in reversed(frame.history):
        centres = step.centres
        if centres is None or (found and len(centres) != len(found[0])):
            break
        if not found or not (centres is found[-1] or np.array_equal(centres, found[-1])):
            found.append(centres)
        if len(found) * len(centres) > _MOST_TRAIL_POINTS:
            break
    return found[:0:-1]
