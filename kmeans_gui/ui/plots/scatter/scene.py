"""Everything that the scatter shows at one moment, apart from where it is looking."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from kmeans_gui.data.features import feature_columns
from kmeans_gui.engine.arrays import LEFT_OUT, NOISE, UNASSIGNED, Bools, Floats, Labels
from kmeans_gui.engine.picture import Blends, Markers, Shape
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.scatter.colouring import Colouring
from kmeans_gui.ui.plots.scatter.plane import Plane
from kmeans_gui.ui.plots.scatter.projection import Projection
from kmeans_gui.ui.plots.scatter.shapes import count_of
from kmeans_gui.ui.work.frame import Frame

OPTIONS = ("regions", "trails", "lines", "names")
FEW_ROWS = 3000  # up to here every point is drawn by itself, on the GUI thread

_MOST_TRAIL_POINTS = 2000
_MOST_NAMED_CLUSTERS = 60
_SPARE_ROWS = 50_000


@dataclass(frozen=True, eq=False)
class Scene:
    plane: Plane
    plain_theme: Theme
    labels: Labels
    selected: Bools
    options: frozenset[str] = frozenset(OPTIONS)
    changed: Bools | None = None
    legend: Mapping[int, str] = field(default_factory=dict)  # by label; perhaps only the first clusters
    clusters: int = 0
    projection: Projection | None = None
    shapes: Sequence[Shape] = ()
    centres: Floats | None = None  # on the plane
    centre_name: str = ""
    trails: Sequence[Floats] = ()  # the centres of earlier steps, oldest first
    has_regions: bool = False  # each point joins the centre that is nearest on this plane
    colouring: Colouring | None = None  # where `labels` are not the clusters
    frame: Frame | None = None  # None unless that is what is shown, and it is current

    @classmethod
    def of(cls, plane: Plane, frame: Frame | None, theme: Theme, selected: Bools, names: Mapping[int, str]) -> "Scene":
        if frame is None:
            return cls(plane, theme, _unclustered(plane), selected)
        return _with_frame(cls(plane, theme, frame.labels, selected), frame, names)

    @property
    def theme(self) -> Theme:
        """Of the clusters. Beside the colours of a column they are grey."""
        theme = self.plain_theme
        return replace(theme, clusters=(theme.line,)) if self.colouring else theme

    @property
    def palette(self) -> Theme:
        """Of the points."""
        return self.colouring.palette(self.plain_theme) if self.colouring else self.theme

    def coloured(self, by: Colouring) -> "Scene":
        options = self.options - {"lines", "trails"}
        plain = replace(self, shapes=[shape for shape in self.shapes if not isinstance(shape, Blends)], changed=None)
        return replace(plain, colouring=by, labels=by.labels, legend=by.legend, clusters=0, options=options)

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


def _with_frame(scene: Scene, frame: Frame, names: Mapping[int, str]) -> Scene:
    result, features = frame.result, frame.features
    # Without centres, the numbers in use may have gaps until the last step.
    present = np.flatnonzero(result.sizes + (result.step.centres is not None)) if result else np.zeros(0, int)
    count = len(present)
    legend = {label: names.get(label) or str(label + 1) for label in present[:_MOST_NAMED_CLUSTERS].tolist()}
    if result and result.labels.min() < 0:
        if (result.labels == NOISE).any():
            legend[NOISE] = tr("Noise")
        if (result.labels == UNASSIGNED).any():
            legend[UNASSIGNED] = tr("Not assigned")
    projection = scene.plane.projection(features)
    if features.left_out > (scene.plane.undrawn if projection else 0):  # some of them are drawn
        legend[LEFT_OUT] = tr("Left out")
    unmarked = frame.changed is not None and frame.changed.any() and not frame.picture.marks_changes
    changed = frame.changed if unmarked else None
    scene = replace(scene, frame=frame, legend=legend, clusters=count, changed=changed, projection=projection)
    if projection is None or result is None:
        return scene
    scene = replace(scene, shapes=[shape for shape in frame.picture.shapes if count_of(shape)])
    if result.step.centres is None or not count:
        return scene
    trails = [projection(centres) for centres in _earlier_centres(frame)]
    # Markers of the centres themselves would be hidden behind them, and only say what to call them.
    twins = [s for s in scene.shapes if isinstance(s, Markers) and np.array_equal(s.at, result.step.centres)]
    return replace(
        scene,
        shapes=[shape for shape in scene.shapes if shape not in twins],
        centres=projection(result.step.centres),
        centre_name=next((str(shape.legend) for shape in twins if shape.legend), tr("Centre")),
        trails=trails,
        has_regions=frame.run.method.nearest_centre and projection.shows_everything,
    )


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
