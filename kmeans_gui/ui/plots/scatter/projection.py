"""Between the space in which a method works and the plane of the scatter. A logarithm may bend one to the other."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.projection import Components
from kmeans_gui.engine.scaling import Logarithm
from kmeans_gui.ui.plots.base import Pair


def east_of(west: float | None, longitudes: Floats) -> Floats:
    return longitudes if west is None else np.where(longitudes < west, longitudes + 360, longitudes)


@dataclass(frozen=True, eq=False)
class Projection:
    data: Dataset
    features: tuple[int | None, int | None] = (None, None)  # the dataset's column on each axis
    level: float = 0  # where everything lies along an axis that has none
    west: float | None = None  # as the plane's
    logarithms: tuple[Logarithm | None, Logarithm | None] = (None, None)  # of the plane's axes
    components: Components | None = None  # in place of `features`

    def __call__(self, points: Floats) -> Floats:
        if self.components:
            return self.components.project(points)
        values = self.data.in_units(points)
        x, y = (np.full(len(values), self.level) if at is None else values[:, at] for at in self.features)
        x, y = (log.apply(each) if log else each for each, log in zip((x, y), self.logarithms, strict=True))
        return np.column_stack([east_of(self.west, x), y])

    @property
    def flat_axis(self) -> int | None:
        """The axis along which nothing varies, if there is one."""
        return self.features.index(None) if None in self.features and not self.components else None

    @property
    def directions(self) -> Floats:
        """For each axis, a row of length 1 in the method's space; of length 0 for a flat axis."""
        if self.components:
            return self.components.axes
        return np.array([np.arange(self.data.points.shape[1]) == feature for feature in self.features], float)

    @property
    def shows_everything(self) -> bool:
        """Whether the axes are all the features, and the nearest centre is the nearest in a straight line."""
        straight = self.data.distance.name == "euclidean" and self.data.categories is None
        return straight and not self.components and bool(self.directions.any(axis=0).all())

    def moved(self, points: Floats, to: Floats | Pair) -> Floats:
        """The points nearest to `points` that lie at `to` on the plane; not finite where there is none."""
        if self.components:
            shifted: Floats = points + (to - self(points)) @ self.directions
            return shifted
        values = self.data.in_units(points).copy()
        for axis, (feature, logarithm) in enumerate(zip(self.features, self.logarithms, strict=True)):
            if feature is not None:
                along = np.asarray(to)[..., axis]
                values[:, feature] = logarithm.undo(along) if logarithm else along
        with np.errstate(all="ignore"):
            return self.data.placed(values)
