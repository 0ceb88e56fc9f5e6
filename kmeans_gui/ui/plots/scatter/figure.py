"""The scatter itself: a scene as pyqtgraph's items. It knows no controller, so a document can draw it too."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsItem

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.theme import LIGHT
from kmeans_gui.ui.plots.base import Plot
from kmeans_gui.ui.plots.scatter import centres, words
from kmeans_gui.ui.plots.scatter.camera import Camera, Extent
from kmeans_gui.ui.plots.scatter.plane import LINE, ROW, Choice, Plane
from kmeans_gui.ui.plots.scatter.points import Layer, Points, marker_size
from kmeans_gui.ui.plots.scatter.scene import Scene
from kmeans_gui.ui.plots.scatter.shapes import lies_on_top, shape_items
from kmeans_gui.ui.work.frame import Frame

_REGIONS, _SHAPES_BELOW, _LINES, _TRAILS_BELOW, _POINTS, _SHAPES_ABOVE, _TRAILS_ABOVE, _CAPTIONS, _CENTRES = range(9)
_MOST_OVER_TRAILS = 200  # more points than this would bury the trails
_LARGE_TYPE = 1.4
_LEAST_SHARPNESS = 2  # of a crowd of points in a file, which may be enlarged

_Maker = Callable[[Plot, Scene, Floats], Iterable[QGraphicsItem]]


class ScatterPlot(Plot):
    def __init__(self, scene: Scene | None = None, extent: Extent | None = None) -> None:
        super().__init__()
        self.shown = scene
        self.centres: Floats | None = scene.centres if scene else None  # where they are drawn just now
        self.layer: Layer | None = None
        self._made_from: dict[int, object] = {}
        self._extent = extent or Extent()
        self.look_at(self._extent)

    @property
    def camera(self) -> Camera:
        return Camera.of(self)

    def look_at(self, extent: Extent) -> None:
        self.show_range(extent.bounds, extent.equal)

    def redraw(self) -> None:
        self.look_at(self._extent)
        self.set_frame()

    def slow_part(self, embed: Callable[[QImage], QImage]) -> Callable[[], Layer | None]:
        scene, camera, ratio = self.shown, self.camera, max(self.ratio, _LEAST_SHARPNESS)

        def points() -> Layer | None:
            layer = Points.of(scene).layer(camera, ratio) if scene else None
            return layer if layer is None or layer.image is None else replace(layer, image=embed(layer.image))

        return points

    def add_slow_part(self, part: Layer | None) -> None:
        self.layer = part
        self.set_items()

    def set_frame(self) -> None:
        """The axes and the legend."""
        scene = self.shown
        self.plotItem.setVisible(scene is not None)
        if scene:
            for axis, dimension in zip(self.axes, (scene.plane.x, scene.plane.y), strict=True):
                axis.title, axis.whole = dimension.name, dimension.choice == ROW
                if (logarithm := dimension.logarithm) is not None:
                    axis.title = tr("{name} (log scale)", name=dimension.name)
                axis.logarithm = logarithm
                axis.names = {} if dimension.choice == LINE else None
                axis.setGrid(255)
            self.legend.keys, self.legend.notes = words.legend_keys(scene, marker_size(len(scene.labels), self.camera))
            self.legend.total = scene.clusters
        # Under a pointer the margins are kept steady, unless large type leaves no room to spare.
        self.axes[1].steady = steady = self.sharpness is None and self.magnification < _LARGE_TYPE
        self.arrange(legend_lines=2 * steady)
        self.box.setBorder(self.pen(self.theme.line))

    def set_items(self) -> None:
        scene, camera, at, layer = self.shown, self.camera, self.centres, self.layer
        if scene is None:
            return
        style = self.ratio, self.magnification, [(axis.origin, axis.unit) for axis in self.axes]

        def renew(level: int, source: object, make: Callable[[], Iterable[QGraphicsItem]]) -> None:
            """Only if what it is made from has changed: a step moves the centres or recolours the points."""
            if self._made_from.get(level) != (source, style):
                self._made_from[level] = source, style
                self.put(level, make())

        def renew_of_centres(level: int, wanted: bool, make: _Maker, *sources: object) -> None:
            if wanted and at is not None:
                renew(level, (at.tobytes(), camera, scene.theme, *sources), lambda: make(self, scene, at))
            else:
                renew(level, None, tuple)

        options, crowded = scene.options, len(scene.labels) > _MOST_OVER_TRAILS
        projection = scene.projection and (scene.projection.data, scene.plane)
        trails = [trail.tobytes() for trail in scene.trails]
        renew(_POINTS, layer, lambda: layer.items(self) if layer else ())
        renew(_SHAPES_BELOW, (scene, camera), partial(self._shapes, scene, on_top=False))
        renew(_SHAPES_ABOVE, (scene, camera, layer), partial(self._shapes, scene, on_top=True))
        renew_of_centres(_REGIONS, "regions" in options and scene.has_regions, centres.regions, projection)
        renew_of_centres(_LINES, "lines" in options, centres.lines_to_centres, scene)
        renew_of_centres(_TRAILS_BELOW, "trails" in options and not crowded, centres.trails, trails)
        renew_of_centres(_TRAILS_ABOVE, "trails" in options and crowded, centres.trails, trails)
        renew_of_centres(_CENTRES, True, centres.badges, projection)
        self.put(_CAPTIONS, words.captions(self, scene, layer, at) if layer else ())

    def figure(self) -> Callable[[], Plot]:
        if self.shown is None:
            return ScatterPlot
        scene = replace(self.shown, plain_theme=LIGHT, selected=np.zeros(len(self.shown.labels), bool))
        ends = np.array(self.box.targetRange()) * [[axis.unit] for axis in self.axes]
        (x, y), (width, height) = (ends.mean(axis=1) + [axis.origin for axis in self.axes]), np.ptp(ends, axis=1)
        return partial(ScatterPlot, scene, Extent((x, y), (width, height), bool(self.box.getState()["aspectLocked"])))

    def _shapes(self, scene: Scene, on_top: bool) -> Iterator[QGraphicsItem]:
        if scene.plane.y.choice == LINE and not on_top:
            yield pg.InfiniteLine(0, 0, self.pen(scene.theme.muted, 1.5))
        size = self.layer.size if self.layer else marker_size(len(scene.labels), self.camera)
        for shape in scene.shapes:
            if scene.projection and lies_on_top(shape) == on_top:
                yield from shape_items(self, scene.theme, shape, scene.projection, size)


def step_figure(
    frame: Frame, names: Mapping[int, str] | None = None, axes: Sequence[Choice] = ()
) -> Callable[[], Plot]:
    """Any step of any run, for `output.render` and `output.image`."""
    plane = Plane.of_frame(frame, axes)
    scene = Scene.of(plane, frame, LIGHT, np.zeros(len(plane.table), bool), names or {})
    return partial(ScatterPlot, scene, plane.extent(frame.features.data.scaling.kind != "none"))
