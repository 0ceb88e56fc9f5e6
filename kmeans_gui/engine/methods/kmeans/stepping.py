"""The steps of k-means, and their sentences."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Floats, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import Manhattan, OnSphere
from kmeans_gui.engine.kernels.tallies import total_error
from kmeans_gui.engine.kmeans.lloyd import Lloyd, Solution, converge
from kmeans_gui.engine.kmeans.refine import Improvement, improvements, quick_improvement
from kmeans_gui.engine.kmeans.starts import Weighting, checked_centres, require_distinct
from kmeans_gui.engine.methods.kmeans import working
from kmeans_gui.engine.methods.kmeans.start import Start, start_of
from kmeans_gui.engine.settings import Settings
from kmeans_gui.engine.step import Step
from kmeans_gui.text import InputError, Text, first_few

CHOOSE = Text("Choose centres")
ASSIGN = Text("Assign points")
MOVE = Text("Move centres")
IMPROVE = Text("Improve")

_MOST_START_ROWS_NAMED = 8


def steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    data = _as_set(data, settings)
    start = start_of(data, settings)
    yield Step(
        CHOOSE,
        _start_message(data, start, settings["seed"]),
        lambda: np.full(len(data), UNASSIGNED, np.int32),
        start.centres,
        picture=partial(working.start_picture, data, start),
    )
    yield from _to_the_end(Lloyd(data, start.centres), settings)


def last_step(data: Dataset, settings: Settings) -> Step:
    data = _as_set(data, settings)
    lloyd = Lloyd(data, start_of(data, settings).centres)
    lloyd.run(settings["max_iter"])
    labels = lloyd.labels()
    last = replace(_end_step(lloyd, settings, labels), labels=lambda: labels)
    if settings["refine"]:
        *_, last = last, *_improving_steps(data, settings, last)
    return last


def move_centres(data: Dataset, settings: Settings, before: Step, centres: Floats) -> Iterator[Step]:
    """Go on from dragged centres in the data's units, with the iterations counted on from `before`."""
    data = _as_set(data, settings)
    centres = checked_centres(data, centres, settings["k"])
    require_distinct(data, len(centres))
    labels = before.labels()
    assigned = labels[0] != UNASSIGNED
    yield Step(
        MOVE,
        Text("The centres were put where you chose."),
        before.labels,
        centres,
        before.iteration,
        total_error(data.points, labels, centres) if assigned else None,
    )
    yield from _to_the_end(Lloyd(data, centres), settings, before.iteration, labels if assigned else None)


def improve(data: Dataset, settings: Settings, before: Step) -> Iterator[Step]:
    """When it is asked for, there is a step even if nothing comes of it."""
    step = None
    for step in _improving_steps(data, settings, before):
        yield step
    if step is None:
        message = Text("Moving centres elsewhere found no lower SSE, so nothing changed.")
        yield replace(before, action=IMPROVE, message=message)


def _improving_steps(data: Dataset, settings: Settings, before: Step) -> Iterator[Step]:
    """A step for each fall in SSE, all with k centres. The iteration count stays that of the plain run."""
    assert before.centres is not None
    assert before.objective is not None
    data = _as_set(data, settings)
    centres, sse, start = before.centres, before.objective, _converged(data, before)
    unfinished = [] if before.converged or start.sse >= sse else [Improvement(start, np.empty(0, np.int64))]
    for found in chain(unfinished, improvements(data, start, settings["seed"], settings["every_row"])):
        yield _improved_step(data, found, centres, sse, before.iteration)
        centres, sse = found.solution.centres, found.solution.sse


def try_improving(data: Dataset, settings: Settings, last: Step) -> float:
    data = _as_set(data, settings)
    return quick_improvement(data, _converged(data, last), settings["seed"], settings["every_row"])


def _converged(data: Dataset, last: Step) -> Solution:
    assert last.centres is not None
    if last.converged and last.objective is not None:
        return Solution(last.centres, last.iteration, last.objective, True, last.labels)
    return converge(data, last.centres)


def _as_set(data: Dataset, settings: Settings) -> Dataset:
    if settings.get("centre") != "median":
        return data
    if not isinstance(data.distance, Manhattan):
        raise InputError("Medians go with the Manhattan distance. Choose that, or means.")
    return replace(data, distance=Manhattan(medians=True))


def _improved_step(data: Dataset, found: Improvement, centres: Floats, sse: float, iteration: int) -> Step:
    solution = found.solution
    change = {"before": sse, "after": solution.sse}
    if len(found.relocated):
        message = Text(
            "Moved {n} {n:centre|centres} from where {n:it was|they were} least needed into the loosest "
            "{n:cluster|clusters}, and let all settle. SSE fell from {before:num} to {after:num}.",
            n=len(found.relocated),
            **change,
        )
    else:
        message = Text("Shifted the centres, and let them settle. SSE fell from {before:num} to {after:num}.", **change)
    message = Text("Improve: {sentence}", sentence=message)
    picture = partial(working.improved_picture, data, centres, found)
    return Step(
        IMPROVE, message, solution.labels, solution.centres, iteration, solution.sse, solution.converged, picture
    )


def _to_the_end(lloyd: Lloyd, settings: Settings, earlier: int = 0, labels: Labels | None = None) -> Iterator[Step]:
    """`earlier` iterations have gone before, and ended with `labels`."""
    data, before = lloyd.data, None
    while lloyd.iterations < settings["max_iter"]:
        changed = lloyd.assign()
        if lloyd.converged:
            break
        if lloyd.iterations > 1:
            message = _changed_message(changed)
        elif labels is None:
            message = Text("Each point joined its nearest centre.")
        else:
            message, labels = _changed_message(int(np.count_nonzero(labels != lloyd.labels()))), None
        picture = partial(working.distances_picture, data, lloyd.centres, before)
        iteration, before = earlier + lloyd.iterations, lloyd.centres
        message = working.with_ties(message, data, before)
        yield Step(ASSIGN, message, lloyd.partition, before, iteration, lloyd.quick_sse(), picture=picture)
        lloyd.move()
        picture = partial(
            working.means_picture, data, lloyd.centres, lloyd.sizes(), lloyd.partition.refills, lloyd.partition
        )
        yield Step(
            MOVE, _move_message(lloyd), lloyd.partition, lloyd.centres, iteration, lloyd.quick_sse(), picture=picture
        )
    else:
        lloyd.stop()
    last = _end_step(lloyd, settings, lloyd.labels(), earlier)
    yield last
    if settings["refine"]:
        yield from _improving_steps(data, settings, last)


def _end_step(lloyd: Lloyd, settings: Settings, labels: Labels, earlier: int = 0) -> Step:
    iterations, sse = earlier + lloyd.iterations, total_error(lloyd.data.points, labels, lloyd.centres)
    if lloyd.converged:
        message = Text("No point changed cluster: converged after {n} {n:iteration|iterations}.", n=iterations)
        message = working.with_ties(message, lloyd.data, lloyd.centres)
    else:
        message = Text(
            "Stopped at the limit of {n:,} {n:iteration|iterations}, without converging. Raise the limit to go on.",
            n=settings["max_iter"],
        )
    picture = partial(working.distances_picture, lloyd.data, lloyd.partition.centres)
    return Step(ASSIGN, message, lloyd.partition, lloyd.centres, iterations, sse, lloyd.converged, picture)


def _changed_message(changed: int) -> Text:
    return Text("Each point joined its nearest centre: {n:,} {n:point|points} changed cluster.", n=changed)


def _move_message(lloyd: Lloyd) -> Text:
    refills = lloyd.partition.refills
    if working.by_medians(lloyd.data):
        return Text("Each centre moved to the median of its points, column by column.")
    if not refills and isinstance(lloyd.data.distance, OnSphere):
        return Text("Each centre moved to the mean direction of its points.")
    if not refills:
        return Text("Each centre moved to the mean of its points.")
    return Text(
        "{n:Cluster|Clusters} {clusters} had emptied, and took the {n:point|points} farthest from "
        "{n:its centre|their centres} ({rows}). Each centre then moved to the mean of its points.",
        n=len(refills),
        clusters=[cluster + 1 for _, cluster in refills],
        rows=[lloyd.data.row_name(row) for row, _ in refills],
    )


def _start_message(data: Dataset, start: Start, seed: int) -> Text:
    k = len(start.centres)
    if start.rows is None:
        return Text("Started from the {k} given {k:centre|centres}.", k=k)
    rows = first_few([data.row_name(int(row)) for row in start.rows], _MOST_START_ROWS_NAMED)
    if start.kind == "manual":
        return Text("Started from the chosen {k:row|rows}: {rows}.", k=k, rows=rows)
    if start.kind == "random":
        return Text(
            "Started from {k} {k:row|rows} drawn at random with seed {seed}: {rows}.", k=k, seed=seed, rows=rows
        )
    if start.kind == "kmeans++":
        return Text(
            "Started from {k} {k:row|rows} drawn by k-means++, which favours points far apart, with seed {seed}: "
            "{rows}.",
            k=k,
            seed=seed,
            rows=rows,
        )
    if k == 1:
        return Text("Started from the row with the lowest weighted score: {rows}.", rows=rows)
    weighting = Weighting.of(data)
    scores = weighting.scores(start.centres)
    if scores.max() <= weighting.tie(scores.min()):
        return Text("All weighted scores are equal, so started from rows as far apart as possible: {rows}.", rows=rows)
    if k == 2:
        return Text("Started from the rows with the lowest and the highest weighted score: {rows}.", rows=rows)
    return Text(
        "Started from the rows with the lowest and the highest weighted score, and {n} more, each the farthest from "
        "those already chosen: {rows}.",
        n=k - 2,
        rows=rows,
    )
