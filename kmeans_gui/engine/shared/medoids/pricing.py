"""Each row's two nearest medoids, from which the price of any swap follows."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.metric import Metric, measure

ROUNDING = 1e-12  # a swap must save more than this share of the sums behind it

# The rows of `near`, which has a column for each point.
OWN, RUNNER_UP = 0, 1


@kernel
def note_medoid(near: Floats, owners: Ints, row: int, cluster: int, distance: float) -> None:
    if distance < near[OWN, row]:
        near[RUNNER_UP, row], owners[RUNNER_UP, row] = near[OWN, row], owners[OWN, row]
        near[OWN, row], owners[OWN, row] = distance, cluster
    elif distance < near[RUNNER_UP, row]:
        near[RUNNER_UP, row], owners[RUNNER_UP, row] = distance, cluster


@kernel
def two_nearest(metric: Metric, medoids: Ints, far: float, start: int, stop: int, near: Floats, owners: Ints) -> None:
    """Each row's two nearest medoids. With only one, the runner-up is `far` away."""
    for row in range(start, stop):
        near[OWN, row] = near[RUNNER_UP, row] = far
        owners[OWN, row] = owners[RUNNER_UP, row] = 0
    distances = np.empty(stop - start)
    for cluster in range(len(medoids)):
        measure(metric, medoids[cluster], start, distances)
        for i in range(len(distances)):
            note_medoid(near, owners, start + i, cluster, distances[i])
