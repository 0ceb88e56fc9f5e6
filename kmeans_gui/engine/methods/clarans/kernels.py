"""Trying and making swaps, a block of neighbouring rows at a time."""

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.kernels.jit import kernel, kernel_with
from kmeans_gui.engine.kernels.metric import Metric, measure, measure_to_boxes
from kmeans_gui.engine.shared.medoids.pricing import OWN, ROUNDING, RUNNER_UP, note_medoid

# The rows of `reach`, which has a column for each block: the most and the sum of its points' distances.
MOST_OWN, MOST_RUNNER_UP, SUM_OWN, SUM_RUNNER_UP = 0, 1, 2, 3


@kernel
def summarise(near: Floats, owners: Ints, edges: Ints, block: int, reach: Floats, present: Ints) -> None:
    """Bit `m % 64` of `present` is set where the block has a point of cluster m."""
    most_own = most_runner_up = sum_own = sum_runner_up = 0.0
    bits = 0
    for row in range(edges[block], edges[block + 1]):
        most_own, most_runner_up = max(most_own, near[OWN, row]), max(most_runner_up, near[RUNNER_UP, row])
        sum_own += near[OWN, row]
        sum_runner_up += near[RUNNER_UP, row]
        bits |= 1 << (owners[OWN, row] & 63)
    reach[MOST_OWN, block], reach[MOST_RUNNER_UP, block] = most_own, most_runner_up
    reach[SUM_OWN, block], reach[SUM_RUNNER_UP, block] = sum_own, sum_runner_up
    present[block] = bits


@kernel_with(fastmath={"reassoc", "nsz", "nnan"})
def _saving(distances: Floats, own: Floats, runner_up: Floats, owner: Ints, cluster: int) -> float:
    """What a new medoid at these distances saves a block's rows, once `cluster` has lost its own."""
    saving = 0.0
    for i in range(len(distances)):
        first, second = own[i], runner_up[i]
        saving += max((second if owner[i] == cluster else first) - distances[i], 0.0)
    return saving


@kernel
def first_saving_swap(
    metric: Metric,
    edges: Ints,
    low: Floats,
    high: Floats,
    near: Floats,
    owners: Ints,
    reach: Floats,
    present: Ints,
    losses: Floats,
    clusters: Ints,
    rows: Ints,
) -> int:
    """The index of the first swap of `clusters[i]` for `rows[i]` that lowers the cost, or -1.

    A swap pays if the new medoid saves more than removing the old one loses. The blocks' boxes bound the saving, so
    most swaps are turned down without measuring a single row.
    """
    blocks = len(present)
    bounds, distances = np.empty(blocks), np.empty(edges[-1] // blocks + 2)
    cost = 0.0
    for block in range(blocks):
        cost += reach[SUM_OWN, block]
    for index in range(len(rows)):
        cluster, row = clusters[index], rows[index]
        if near[OWN, row] == 0:
            continue
        needed = losses[cluster] + ROUNDING * (losses[cluster] + cost)
        measure_to_boxes(metric, row, low, high, bounds)
        possible = saving = 0.0
        for block in range(blocks):
            side = (present[block] >> (cluster & 63)) & 1
            most = (edges[block + 1] - edges[block]) * max(reach[MOST_OWN + side, block] - bounds[block], 0.0)
            bounds[block] = min(most, reach[SUM_OWN + side, block])
            possible += bounds[block]
        for block in range(blocks):
            if saving + possible < losses[cluster] or saving > needed:
                break
            if bounds[block] > 0:
                start, stop = edges[block], edges[block + 1]
                part = distances[: stop - start]
                measure(metric, row, start, part)
                own, runner_up = near[OWN, start:stop], near[RUNNER_UP, start:stop]
                saving += _saving(part, own, runner_up, owners[OWN, start:stop], cluster)
                possible -= bounds[block]
        if saving > needed:
            return index
    return -1


@kernel
def _copy_row(source: Metric, row: int, target: Metric, place: int) -> None:
    for column in range(len(source.columns)):
        target.columns[column, place] = source.columns[column, row]


@kernel
def make_swap(
    metric: Metric,
    edges: Ints,
    low: Floats,
    high: Floats,
    near: Floats,
    owners: Ints,
    reach: Floats,
    present: Ints,
    losses: Floats,
    medoids: Ints,
    cluster: int,
    new: int,
    far: float,
) -> None:
    """Bring everything up to date, in the blocks that the old or the new medoid can reach."""
    to_old, to_new = np.empty(len(present)), np.empty(len(present))
    measure_to_boxes(metric, medoids[cluster], low, high, to_old)
    measure_to_boxes(metric, new, low, high, to_new)
    medoids[cluster] = new
    from_new, from_medoids = np.empty(edges[-1] // len(present) + 2), np.empty(len(medoids))
    # The medoids side by side, and then a place for one row to be measured against them.
    together = Metric(metric.kind, np.empty((len(low), len(medoids) + 1)), metric.given)
    for index in range(len(medoids)):
        _copy_row(metric, medoids[index], together, index)
    for block in range(len(present)):
        if min(to_old[block], to_new[block]) > reach[MOST_RUNNER_UP, block]:
            continue
        measure(metric, new, edges[block], from_new[: edges[block + 1] - edges[block]])
        for row in range(edges[block], edges[block + 1]):
            losses[owners[OWN, row]] -= near[RUNNER_UP, row] - near[OWN, row]
            distance, runner_up = from_new[row - edges[block]], near[RUNNER_UP, row]
            led = owners[OWN, row] == cluster
            if led:
                near[OWN, row], owners[OWN, row] = runner_up, owners[RUNNER_UP, row]
            if led or owners[RUNNER_UP, row] == cluster:
                near[RUNNER_UP, row] = far
                if distance > runner_up:  # any of the others may now be second
                    _copy_row(metric, row, together, len(medoids))
                    measure(together, len(medoids), 0, from_medoids)
                    for other in range(len(medoids)):
                        if other != cluster and other != owners[OWN, row]:
                            note_medoid(near, owners, row, other, from_medoids[other])
            note_medoid(near, owners, row, cluster, distance)
            losses[owners[OWN, row]] += near[RUNNER_UP, row] - near[OWN, row]
        summarise(near, owners, edges, block, reach, present)
