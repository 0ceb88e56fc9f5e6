"""k-prototypes: k-means for tables with text columns. With none it is k-means, and with no numbers k-modes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Floats, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.lloyd import nearest
from kmeans_gui.engine.kmeans.starts import checked_rows
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods.kprototypes.mixed import Cheapest, MixedRows, Prototypes, balanced_gamma
from kmeans_gui.engine.picture import Markers, Picture, Working
from kmeans_gui.engine.settings import SEED, START_ROWS, K, Setting, Settings
from kmeans_gui.engine.shared.thinning import MOST_DRAWN, sampled_rows, thinned
from kmeans_gui.engine.step import Step
from kmeans_gui.text import Text, number

_CHOOSE, _ASSIGN, _UPDATE = Text("Choose prototypes"), Text("Assign points"), Text("Update prototypes")
_MOST_LISTED = 100
_MOST_ACROSS = 20


@dataclass(frozen=True, eq=False)
class _Pass:
    prototypes: Prototypes  # that the rows were assigned to
    cost: float
    changed: int
    refilled: int
    updated: Prototypes | None  # None in the last pass


def _passes(rows: MixedRows, prototypes: Prototypes, most: int) -> Iterator[_Pass]:
    labels: Labels = np.full(len(rows.data), UNASSIGNED, np.int32)
    for iteration in range(1, most + 1):
        assignment = rows.assign(prototypes)
        changed, labels = int(np.count_nonzero(assignment.labels != labels)), assignment.labels
        updated = rows.summarise(labels, len(prototypes.means)) if changed and iteration < most else None
        yield _Pass(prototypes, assignment.cost, changed, assignment.refilled, updated)
        if updated is None:
            return
        prototypes = updated


def _steps(data: Dataset, settings: Settings) -> Iterator[Step]:
    rows, k = MixedRows(data, settings["gamma"]), settings["k"]
    if settings["start_rows"] is None:
        start = rows.spread_rows(k, settings["seed"])
    else:
        start = checked_rows(data, settings["start_rows"], k)
    first = rows.as_prototypes(start)
    if k <= _MOST_ACROSS:
        message = Text("The first prototypes are these rows: {rows}.", rows=[data.row_name(row) for row in start])
    else:
        message = Text("{k} rows are the first prototypes.", k=k)
    unassigned = partial(np.full, len(data), UNASSIGNED, np.int32)
    yield Step(_CHOOSE, message, unassigned, first.means, picture=partial(_prototype_picture, data, first))
    for iteration, done in thinned(_passes(rows, first, settings["max_iter"])):
        labels = partial(_labels, rows, done.prototypes)
        picture = partial(_cost_picture, rows, done.prototypes)
        message = _assigned_message(done, iteration)
        step = Step(_ASSIGN, message, labels, done.prototypes.means, iteration, done.cost, not done.changed, picture)
        yield replace(step, rule=partial(Cheapest, done.prototypes, rows.gamma))
        if done.updated:
            message = Text(
                "Each prototype takes its cluster's means and commonest categories. "
                "{n} {n:category|categories} changed.",
                n=int(np.count_nonzero(done.updated.modes != done.prototypes.modes)),
            )
            picture = partial(_prototype_picture, data, done.updated)
            yield Step(_UPDATE, message, labels, done.updated.means, iteration, picture=picture)


def _labels(rows: MixedRows, prototypes: Prototypes) -> Labels:
    return rows.assign(prototypes).labels


def _assigned_message(done: _Pass, iteration: int) -> Text:
    fields = {"n": done.changed, "cost": done.cost, "number": iteration, "empty": done.refilled}
    if not done.changed:
        return Text("No row changed cluster, so the run has converged with a cost of {cost:num}.", **fields)
    if done.updated is None:
        return Text("Stopped at the limit of {number} {number:iteration|iterations}, with rows still moving.", **fields)
    if done.refilled:
        return Text(
            "Each row joins its cheapest prototype; {empty} empty {empty:cluster takes|clusters take} the costliest "
            "{empty:row|rows}. The cost is {cost:num}.",
            **fields,
        )
    if iteration == 1:
        return Text("Each row joins the prototype that costs it least. The cost is {cost:num}.", **fields)
    return Text("{n:,} {n:row changes|rows change} to a cheaper prototype. The cost is {cost:num}.", **fields)


def _prototype_table(data: Dataset, prototypes: Prototypes) -> Working:
    names, levels = (data.categories.names, data.categories.levels) if data.categories else ((), ())
    means = data.scaling.undo(prototypes.means)[:, :_MOST_ACROSS].tolist()
    rows = [
        [
            cluster + 1,
            *means[cluster],
            *(known[mode] if mode >= 0 else "" for known, mode in zip(levels, modes, strict=True)),
        ]
        for cluster, modes in enumerate(prototypes.modes[:_MOST_LISTED])
    ]
    return Working(Text("Prototypes"), [Text("Cluster"), *data.column_names[:_MOST_ACROSS], *names], rows)


def _prototype_picture(data: Dataset, prototypes: Prototypes) -> Picture:
    return Picture(working=[_prototype_table(data, prototypes)])


def _cost_picture(rows: MixedRows, prototypes: Prototypes) -> Picture:
    """The first rows' costs, with the rows marked whose categories outweighed a nearer prototype."""
    data, labels = rows.data, _labels(rows, prototypes)
    means, modes = prototypes.means[:_MOST_ACROSS], prototypes.modes[:_MOST_ACROSS]
    table: list[list[Text | str]] = []
    for row in range(min(len(data), _MOST_LISTED)):
        squared: Floats = ((data.points[row] - means) ** 2).sum(axis=1)
        unlike = ((rows.codes[:, row] != modes) & (rows.codes[:, row] >= 0)).sum(axis=1)
        costs = [
            f"{number(part, 4)} + {count} × γ = {number(part + rows.gamma * count, 4)}"
            for part, count in zip(squared.tolist(), unlike.tolist(), strict=True)
        ]
        table.append([data.row_name(row), *costs])
    header = [Text("Row"), *(Text("Prototype {n}", n=cluster + 1) for cluster in range(len(means)))]
    title = Text("Squared distance + unlike categories × γ, with γ = {gamma:num}", gamma=rows.gamma)
    bold = frozenset((row, int(labels[row]) + 1) for row in range(len(table)) if labels[row] < len(means))
    shapes = []
    if data.points.size and data.categories:
        swayed = np.flatnonzero(labels != nearest(data.points, prototypes.means))
        swayed = swayed[sampled_rows(len(swayed), MOST_DRAWN)]
        if len(swayed):
            shapes.append(Markers(data.points[swayed], "square", labels[swayed], Text("Placed by its categories")))
    return Picture(shapes, working=[Working(title, header, table, bold), _prototype_table(data, prototypes)])


METHOD = Method(
    id="kprototypes",
    name=Text("k-prototypes"),
    family="partitioning",
    summary=Text("k-means for tables that mix numbers with categories."),
    citation="Huang (1998), Extensions to the k-means algorithm for clustering large data sets with categorical values",
    settings=(
        K,
        Setting(
            "gamma",
            Text("Category weight (γ)"),
            Text("What one unlike category adds to the squared distance."),
            "float",
            maximum=1e295,
            in_units=True,
        ),
        Setting(
            "max_iter",
            Text("Most iterations"),
            Text("Stop after this many iterations, even if points are still changing cluster."),
            "int",
            500,
            1,
            100_000,
            advanced=True,
        ),
        SEED,
        START_ROWS,
    ),
    first_action=_CHOOSE,
    steps=_steps,
    suggest=lambda data, settings: {"gamma": balanced_gamma(data)} if settings["gamma"] is None else {},
    objective=Text("Cost"),
    takes_text=True,
)
