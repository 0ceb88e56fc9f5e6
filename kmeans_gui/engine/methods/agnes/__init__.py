"""AGNES: from one cluster for each row, merge the two nearest again and again."""

from collections.abc import Iterator
from itertools import pairwise, starmap

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import ANY_DISTANCE
from kmeans_gui.engine.method import MAX_COLUMNS, Method
from kmeans_gui.engine.methods.agnes.linking import BY_NEAREST_ROWS, GINI, LINKAGE, in_a_tree, link
from kmeans_gui.engine.methods.agnes.steps import Nesting
from kmeans_gui.engine.settings import INSIST, K, Settings
from kmeans_gui.engine.shared.dendrogram import HEIGHT, merges_below_cut, require_cut
from kmeans_gui.engine.shared.merges import merge_stages
from kmeans_gui.engine.shared.workload import pair_seconds, search_seconds
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text


def _nest(data: Dataset, settings: Settings) -> tuple[Nesting, list[int]]:
    """Also returns the count of merges before the first step and after each."""
    require_cut(data, settings)
    gini = settings["gini"] if GINI.applies(settings) else None
    linked = data.memo(("agnes", settings["linkage"], gini), lambda: link(data, settings))
    stages = merge_stages(merges_below_cut(linked.tree, settings))
    return Nesting(data, settings, linked.tree, linked.pairs, linked.distances, linked.genie), [0, 0, *stages]


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    nesting, stages = _nest(data, settings)
    yield from starmap(nesting.step, pairwise(stages))


def _last_step(data: Dataset, settings: Settings) -> Step:
    nesting, stages = _nest(data, settings)
    return nesting.step(*stages[-2:])


def _usual_linkage(distance: str) -> str:
    return "ward" if distance == "euclidean" else "average"


def _limits(settings: Settings) -> tuple[int, int]:
    """The other linkages keep the distance of every pair of rows: 900 MB at their limit."""
    distance = settings.get("distance", "euclidean")
    linkage = settings["linkage"] or _usual_linkage(distance)
    lean = linkage in BY_NEAREST_ROWS or (linkage, distance) == ("ward", "euclidean")
    return (1_000_000 if lean else 15_000), MAX_COLUMNS


def _seconds(data: Dataset, settings: Settings) -> float:
    linkage = settings["linkage"] or _usual_linkage(data.distance.name)
    if linkage in BY_NEAREST_ROWS:
        return search_seconds(data, 0.4)
    return search_seconds(data, 3.0) if in_a_tree(data, linkage) else pair_seconds(data, 0.3)


METHOD = Method(
    id="agnes",
    name=Text("AGNES"),
    family="hierarchical",
    summary=Text("Merges the nearest clusters into a tree that you can cut at any height."),
    citation="Kaufman and Rousseeuw (1990), Finding groups in data, chapter 5",
    settings=(K, LINKAGE, GINI, HEIGHT, INSIST),
    first_action=Text("Start"),
    steps=_steps,
    suggest=lambda data, settings: {"linkage": _usual_linkage(data.distance.name)},
    limits=_limits,
    seconds=_seconds,
    distances=ANY_DISTANCE,
    last_step=_last_step,
)
