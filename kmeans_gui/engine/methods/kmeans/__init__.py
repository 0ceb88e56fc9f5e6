"""k-means."""

from dataclasses import replace

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import STRAIGHT_DISTANCES
from kmeans_gui.engine.kmeans.lloyd import MAX_ITER
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods.kmeans.stepping import CHOOSE, improve, last_step, move_centres, steps, try_improving
from kmeans_gui.engine.settings import CENTRES, SEED, START_ROWS, K, Setting, Settings
from kmeans_gui.engine.step import SSE
from kmeans_gui.text import Text

STARTS = {
    "weighted": Text("Weighted"),
    "random": Text("Random"),
    "kmeans++": Text("k-means++"),
    "manual": Text("Manual"),
}


def _suggest(data: Dataset, settings: Settings) -> Settings:
    """Someone who chooses a start, or stops the run early, wants to see plain Lloyd."""
    by_hand = settings["start_rows"] is not None or settings["centres"] is not None
    chosen = {**settings, "init": settings["init"] or ("manual" if by_hand else "weighted"), "refine": False}
    refine = settings["refine"] is None and settings["init"] is None and not by_hand
    if refine and settings["max_iter"] < MAX_ITER:
        refine = last_step(data, chosen).converged
    return {"init": chosen["init"], "refine": refine, "centre": "mean" if data.distance.name == "manhattan" else None}


METHOD = Method(
    id="kmeans",
    name=Text("k-means"),
    family="partitioning",
    summary=Text("Finds k round clusters of similar spread, and is quick on any size of table."),
    citation="Lloyd (1982), Least squares quantization in PCM",
    settings=(
        K,
        Setting(
            "init",
            Text("Start"),
            Text("How the first centres are chosen. Unless you choose, the weighted start is followed by Improve."),
            "choice",
            choices=STARTS,
        ),
        replace(SEED, applies=lambda settings: settings["init"] in ("random", "kmeans++") or bool(settings["refine"])),
        Setting(
            "max_iter",
            Text("Most iterations"),
            Text("Stop after this many iterations, even if points are still changing cluster."),
            "int",
            MAX_ITER,
            1,
            100_000,
            advanced=True,
        ),
        Setting(
            "refine",
            Text("Improve"),
            Text("After converging, go on to look for a lower SSE by moving centres to where they are needed."),
            "bool",
            advanced=True,
        ),
        Setting(
            "every_row",
            Text("Improve on every row"),
            Text("On a large table, Improve searches a sample. Searching every row takes several times as long."),
            "bool",
            False,
            advanced=True,
            applies=lambda settings: bool(settings["every_row"]),
        ),
        Setting(
            "centre",
            Text("Move centres to"),
            Text("With the Manhattan distance, medians give the least total distance, and outliers pull them less."),
            "choice",
            choices={"mean": Text("Means"), "median": Text("Medians")},
            applies=lambda settings: settings["centre"] is not None,
        ),
        START_ROWS,
        CENTRES,
    ),
    first_action=CHOOSE,
    steps=steps,
    suggest=_suggest,
    distances=(*STRAIGHT_DISTANCES, "manhattan"),
    objective=SSE,
    takes_singles=True,
    nearest_centre=True,
    last_step=last_step,
    move_centres=move_centres,
    improve=improve,
    try_improving=try_improving,
)
