"""k-medoids by PAM: BUILD, then the best swap until none helps.

The price of every possible swap is kept in a table, and corrected only for the rows whose two nearest medoids have
changed. That gives PAM's own swaps with no matrix of distances.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import ANY_DISTANCE
from kmeans_gui.engine.kernels.threads import over_chunks
from kmeans_gui.engine.kmeans.starts import checked_rows, require_distinct
from kmeans_gui.engine.method import MAX_COLUMNS, Method
from kmeans_gui.engine.methods.kmedoids.candidates import candidate_swaps, with_ties
from kmeans_gui.engine.methods.kmedoids.kernels import reprice
from kmeans_gui.engine.picture import Picture
from kmeans_gui.engine.settings import INSIST, START_ROWS, K, Settings
from kmeans_gui.engine.shared.medoids.pricing import OWN, ROUNDING
from kmeans_gui.engine.shared.medoids.steps import (
    COST,
    beyond_reach,
    medoid_picture,
    medoid_step,
    nearest_two,
    swap_step,
    swapped_names,
)
from kmeans_gui.engine.shared.neighbourhood import metric_of
from kmeans_gui.engine.shared.thinning import thinned
from kmeans_gui.engine.shared.workload import pair_seconds
from kmeans_gui.engine.step import Step
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text

_CHOOSE = Text("Choose a medoid")
_CANDIDATES_AT_ONCE = 512
_ROWS_BY_COLUMNS_AT_ONCE = 100_000


class _Prices:
    """Swapping the medoid of cluster m for row c changes the cost by `adding[c] + removing[m, c]`."""

    def __init__(self, data: Dataset, k: int) -> None:
        self.metric = metric_of(data)
        self.far = beyond_reach(data)
        self.adding, self.removing = np.zeros(len(data)), np.zeros((k, len(data)))
        self.near: Floats = np.zeros((2, len(data)))
        self.owner: Ints = np.zeros(len(data), np.int64)

    @property
    def cost(self) -> float:
        return float(self.near[OWN].sum())

    def update(self, near: Floats, owner: Ints) -> None:
        def correct(rows: Ints, start: int, stop: int) -> None:
            reprice(self.metric, rows, self.near, self.owner, near, owner, start, stop, self.adding, self.removing)

        changed = np.flatnonzero((near != self.near).any(axis=0) | (owner != self.owner))
        batch = _ROWS_BY_COLUMNS_AT_ONCE // len(self.metric.columns)
        for first in range(0, len(changed), batch):
            over_chunks(partial(correct, changed[first : first + batch]), len(owner), _CANDIDATES_AT_ONCE)
        self.near, self.owner = near, owner

    def restart(self, near: Floats, owner: Ints) -> None:
        self.adding[:] = self.removing[:] = 0
        self.near = np.zeros_like(near)
        self.update(near, owner)


def _first_lowest(values: Floats, scale: float) -> int:
    """Ties go to the first, also where rounding has parted them."""
    return int(np.argmax(values <= values.min() + ROUNDING * scale))


def _build(prices: _Prices, k: int) -> Iterator[tuple[Ints, float]]:
    owner = prices.owner
    # With every row at no distance from a medoid that has no runner-up, a swap's price is the sum of all distances.
    prices.update(np.repeat([[0.0], [prices.far]], len(owner), axis=1), owner)
    medoids = np.array([_first_lowest(prices.removing[0], prices.removing[0].min())])
    distances = nearest_two(prices.metric, medoids, prices.far)[0][OWN]
    yield medoids, float(distances.sum())
    prices.near = np.zeros_like(prices.near)
    while len(medoids) < k:
        checkpoint(len(medoids) / k / 2)
        prices.update(np.array([distances, distances]), owner)
        adding = prices.adding.copy()
        adding[medoids] = np.inf
        medoids = np.append(medoids, _first_lowest(adding, prices.cost))
        distances = np.minimum(distances, nearest_two(prices.metric, medoids[-1:], prices.far)[0][OWN])
        yield medoids, float(distances.sum())


def _swaps(prices: _Prices, medoids: Ints) -> Iterator[tuple[Ints, float]]:
    near, owners = nearest_two(prices.metric, medoids, prices.far)
    prices.restart(near, owners[OWN])
    while True:
        changes = prices.adding + prices.removing.min(axis=0)
        changes[medoids] = np.inf
        row = _first_lowest(changes, prices.cost)
        medoids = medoids.copy()
        medoids[_first_lowest(prices.removing[:, row], prices.cost)] = row
        near, owners = nearest_two(prices.metric, medoids, prices.far)
        if near[OWN].sum() >= prices.cost * (1 - ROUNDING):
            return
        yield medoids, float(near[OWN].sum())
        prices.update(near, owners[OWN])


def _starting_steps(data: Dataset, settings: Settings, prices: _Prices) -> Iterator[tuple[Ints, float, Text]]:
    if settings["start_rows"] is not None:
        medoids = checked_rows(data, settings["start_rows"], settings["k"])
        cost = float(nearest_two(prices.metric, medoids, prices.far)[0][OWN].sum())
        yield medoids, cost, Text("The chosen rows are the medoids. The total distance is {cost:num}.", cost=cost)
        return
    for number, (medoids, cost) in thinned(_build(prices, settings["k"])):
        fields = {"row": data.row_name(medoids[-1]), "number": number, "cost": cost}
        if number == 1:
            message = Text(
                "Row {row} is the first medoid: its total distance to all rows, {cost:num}, is least.", **fields
            )
        else:
            message = Text("Row {row} is medoid {number}: it lowers the total distance most, to {cost:num}.", **fields)
        yield medoids, cost, message


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    require_distinct(data, settings["k"])
    prices = _Prices(data, settings["k"])
    for medoids, cost, message in _starting_steps(data, settings, prices):
        yield medoid_step(data, medoids, cost, _CHOOSE, message)
    done = 0
    for number, (swapped, lower) in thinned(_swaps(prices, medoids)):
        if number == done + 1:
            message = Text(
                "The best swap makes row {new} the medoid of cluster {cluster} in place of row {old}. "
                "The total distance falls from {was:num} to {cost:num}.",
                was=cost,
                cost=lower,
                **swapped_names(data, medoids, swapped),
            )
            message = with_ties(message, data, medoids)
        else:
            message = Text("{n} more swaps lower the total distance to {cost:num}.", n=number - done, cost=lower)
        tried = partial(candidate_swaps, data, medoids, swapped) if number == done + 1 else list
        yield swap_step(data, medoids, swapped, lower, message, number, tried)
        medoids, cost, done = swapped, lower, number
    message = Text("No swap of a medoid for another row lowers the total distance of {cost:num}.", cost=cost)
    picture = partial(_last_picture, data, medoids)
    yield medoid_step(data, medoids, cost, Text("Try all swaps"), message, done, converged=True, picture=picture)


def _last_picture(data: Dataset, medoids: Ints) -> Picture:
    return medoid_picture(data, medoids, *candidate_swaps(data, medoids, medoids))


METHOD = Method(
    id="kmedoids",
    name=Text("k-medoids (PAM)"),
    family="partitioning",
    summary=Text("Like k-means, but each centre is a real row, and outliers pull it less."),
    citation="Kaufman and Rousseeuw (1990), Finding groups in data, chapter 2",
    settings=(K, START_ROWS, INSIST),
    first_action=_CHOOSE,
    steps=_steps,
    limits=lambda settings: (30_000, MAX_COLUMNS),
    seconds=lambda data, settings: pair_seconds(data, 1.0),
    distances=ANY_DISTANCE,
    objective=COST,
    nearest_centre=True,
)
