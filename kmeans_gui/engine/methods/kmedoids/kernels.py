"""Keeping the table of the prices of all swaps up to date."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import kernel
from kmeans_gui.engine.kernels.metric import Metric, measure
from kmeans_gui.engine.shared.medoids.pricing import OWN, RUNNER_UP


@kernel
def reprice(
    metric: Metric,
    rows: Ints,
    old: Floats,
    old_owner: Ints,
    new: Floats,
    new_owner: Ints,
    start: int,
    stop: int,
    adding: Floats,
    removing: Floats,
) -> None:
    """Replace the part that `rows` play in the price of every swap that brings in a row from `start` to `stop`.

    Swapping the medoid of cluster m for row c changes the cost by `adding[c] + removing[m, c]`.
    """
    distances = np.empty(stop - start)
    shared = adding[start:stop]
    for row in rows:
        measure(metric, row, start, distances)
        was, now = old[OWN, row], new[OWN, row]
        for i in range(len(distances)):
            distance = distances[i]
            shared[i] += min(distance - now, 0.0) - min(distance - was, 0.0)
        for near, owner, sign in ((old, old_owner, -1.0), (new, new_owner, 1.0)):
            own, runner_up = near[OWN, row], near[RUNNER_UP, row]
            if runner_up > own:
                prices = removing[owner[row], start:stop]
                for i in range(len(distances)):
                    prices[i] += sign * (min(max(distances[i], own), runner_up) - own)
