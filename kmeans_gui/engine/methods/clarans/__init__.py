"""CLARANS: take the first random swap of a medoid that helps, stop when many in a row fail, and start again."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import ANY_DISTANCE
from kmeans_gui.engine.kernels.kdtree import build_tree
from kmeans_gui.engine.kernels.threads import parallel_map
from kmeans_gui.engine.kmeans.starts import checked_rows, random_rows
from kmeans_gui.engine.method import MAX_COLUMNS, Method
from kmeans_gui.engine.methods.clarans.kernels import SUM_OWN, first_saving_swap, make_swap, summarise
from kmeans_gui.engine.picture import Working
from kmeans_gui.engine.settings import SEED, START_ROWS, K, Setting, Settings
from kmeans_gui.engine.shared.medoids.pricing import OWN, RUNNER_UP
from kmeans_gui.engine.shared.medoids.steps import (
    COST,
    beyond_reach,
    medoid_picture,
    medoid_step,
    nearest_two,
    swap_step,
    swapped_names,
)
from kmeans_gui.engine.shared.thinning import evenly_spaced
from kmeans_gui.engine.step import Step
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import Text

_CHOOSE = Text("Choose medoids")
_MOST_SWAP_STEPS = 200
_NEIGHBOURS_FOR_EACH_CLUSTER = 250
_MOST_BLOCKS = 512


class _Blocks:
    """The rows reordered into equal blocks of near neighbours, each with its bounding box."""

    def __init__(self, data: Dataset) -> None:
        tree = build_tree(data.coordinates)
        blocks = max(1, min(_MOST_BLOCKS, len(tree.start) // 4))
        level = slice(blocks, 2 * blocks)
        self.edges = np.append(tree.start[level], len(data))
        self.metric = data.distance.metric(tree.points)
        self.low, self.high = (np.array(corners[level].T, order="C") for corners in (tree.low, tree.high))
        self.rows, self.places = tree.rows, tree.by_row(np.arange(len(data)))
        self.far = beyond_reach(data)


@dataclass
class _Search:
    """One descent. Its swaps are (cluster, new row, neighbours tried); `costs` also has the start's."""

    start: Ints
    costs: list[float]
    swaps: list[tuple[int, int, int]] = field(default_factory=list)

    @property
    def medoids(self) -> Ints:
        return self.medoids_after(len(self.swaps))

    def medoids_after(self, swaps: int) -> Ints:
        medoids = self.start.copy()
        for cluster, row, _ in self.swaps[:swaps]:
            medoids[cluster] = row
        return medoids


def _losses(near: Floats, owners: Ints, k: int) -> Floats:
    """What removing each medoid would add to the cost."""
    return np.asarray(np.bincount(owners[OWN], near[RUNNER_UP] - near[OWN], k), np.float64)


def _search(data: Dataset, blocks: _Blocks, settings: Settings, attempt: int) -> _Search:
    k, patience = settings["k"], settings["neighbours"]
    random = np.random.default_rng([settings["seed"], attempt])
    if attempt == 0 and settings["start_rows"] is not None:
        start = checked_rows(data, settings["start_rows"], k)
    else:
        start = random_rows(data, k, int(random.integers(2**32)))
    medoids = blocks.places[start]
    near, owners = nearest_two(blocks.metric, medoids, blocks.far)
    reach, present = np.empty((4, len(blocks.edges) - 1)), np.empty(len(blocks.edges) - 1, np.int64)
    for block in range(len(present)):
        summarise(near, owners, blocks.edges, block, reach, present)
    losses = _losses(near, owners, k)
    state = (blocks.metric, blocks.edges, blocks.low, blocks.high, near, owners, reach, present, losses)
    search = _Search(start, [float(reach[SUM_OWN].sum())])
    batch = int(np.clip(2e8 / data.coordinates.size, 1, 2048))
    clusters = rows = medoids[:0]
    failed = 0
    while failed < patience:
        checkpoint()
        if not len(rows):
            clusters, rows = random.integers(k, size=batch), random.integers(len(data), size=batch)
        tried = min(len(rows), patience - failed)
        found = first_saving_swap(*state, clusters[:tried], rows[:tried])
        if found < 0:
            failed += tried
        else:
            tried = found + 1
            make_swap(*state, medoids, clusters[found], rows[found], blocks.far)
            # Summed afresh: corrections would keep the rounding of distances to an outlier long after it has gone.
            if losses.min() < 0 or losses.max() > 1e3 * search.costs[-1]:
                losses[:] = _losses(near, owners, k)
            search.swaps.append((int(clusters[found]), int(blocks.rows[rows[found]]), failed + tried))
            search.costs.append(float(reach[SUM_OWN].sum()))
            failed = 0
        clusters, rows = clusters[tried:], rows[tried:]
    return search


def _numbered_like(model: _Search, search: _Search, data: Dataset) -> _Search:
    """The same search, with its clusters numbered so that they end in the colours of the model's."""
    apart = data.between(search.medoids, model.medoids)
    numbers = np.empty(len(apart), np.int64)
    for cluster in np.argsort(apart.min(axis=1), kind="stable"):
        numbers[cluster] = apart[cluster].argmin()
        apart[:, numbers[cluster]] = np.inf
    swaps = [(int(numbers[cluster]), row, tried) for cluster, row, tried in search.swaps]
    return _Search(search.start[np.argsort(numbers)], search.costs, swaps)


def _swap_steps(data: Dataset, search: _Search, most: int, earlier: int) -> Iterator[Step]:
    done, before = 0, search.start
    for number in (evenly_spaced(len(search.swaps), most) + 1).tolist():
        after, cost = search.medoids_after(number), search.costs[number]
        tried = sum(swap[2] for swap in search.swaps[done:number])
        if number == done + 1:
            message = Text(
                "Random swap {tried:,} helps: row {new} replaces row {old} as the medoid of cluster {cluster}, "
                "and the total distance falls to {cost:num}. The count of tries starts again.",
                tried=tried,
                cost=cost,
                **swapped_names(data, before, after),
            )
        else:
            message = Text(
                "{n} of {tried:,} random swaps help, and the total distance falls to {cost:num}.",
                n=number - done,
                tried=tried,
                cost=cost,
            )
        yield swap_step(data, before, after, cost, message, earlier + number)
        done, before = number, after


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    first, *others = parallel_map(partial(_search, data, _Blocks(data), settings), range(settings["searches"]))
    searches = [first, *(_numbered_like(first, search, data) for search in others)]
    swaps = 0
    for number, search in enumerate(searches, 1):
        fields = {"number": number, "cost": search.costs[0], "tried": settings["neighbours"]}
        if number > 1:
            message = Text(
                "{tried:,} random swaps in a row failed. Search {number} starts from new random medoids, "
                "with a total distance of {cost:num}.",
                **fields,
            )
        elif settings["start_rows"] is None:
            message = Text("Search 1 starts from random medoids, with a total distance of {cost:num}.", **fields)
        else:
            message = Text("Search 1 starts from the chosen rows, with a total distance of {cost:num}.", **fields)
        action = _CHOOSE if number == 1 else Text("Start again")
        yield medoid_step(data, search.start, search.costs[0], action, message, swaps)
        yield from _swap_steps(data, search, _MOST_SWAP_STEPS // len(searches), swaps)
        swaps += len(search.swaps)
    yield _best_step(data, settings, searches)


def _best_step(data: Dataset, settings: Settings, searches: list[_Search]) -> Step:
    best = int(np.argmin([search.costs[-1] for search in searches]))
    medoids, cost = searches[best].medoids, searches[best].costs[-1]
    message = Text(
        "{tried:,} random swaps in a row failed. Search {best} of {n} is kept, with a total distance of {cost:num}.",
        tried=settings["neighbours"],
        best=best + 1,
        n=len(searches),
        cost=cost,
    )
    rows = [[number, len(search.swaps), search.costs[-1]] for number, search in enumerate(searches, 1)]
    working = Working(Text("Searches"), [Text("Search"), Text("Swaps"), COST], rows, frozenset({(best, 2)}))
    swaps = sum(len(search.swaps) for search in searches)
    picture = partial(medoid_picture, data, medoids, working)
    return medoid_step(data, medoids, cost, Text("Keep the best"), message, swaps, converged=True, picture=picture)


METHOD = Method(
    id="clarans",
    name=Text("CLARANS"),
    family="partitioning",
    summary=Text("k-medoids for large tables: it tries random swaps, not all of them."),
    citation="Ng and Han (2002), CLARANS: a method for clustering objects for spatial data mining",
    settings=(
        K,
        Setting(
            "searches", Text("Searches"), Text("How many random starts to try. The best is kept."), "int", 2, 1, 100
        ),
        Setting(
            "neighbours",
            Text("Swaps to try"),
            Text("A search ends when this many random swaps in a row have failed."),
            "int",
            minimum=1,
            maximum=10**8,
        ),
        SEED,
        START_ROWS,
    ),
    first_action=_CHOOSE,
    steps=_steps,
    suggest=lambda data, settings: {"neighbours": _NEIGHBOURS_FOR_EACH_CLUSTER * settings["k"]},
    limits=lambda settings: (2_000_000, MAX_COLUMNS),
    distances=ANY_DISTANCE,
    objective=COST,
    nearest_centre=True,
)
