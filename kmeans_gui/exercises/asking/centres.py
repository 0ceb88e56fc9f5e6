"""Questions about k-means and PAM."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from kmeans_gui.engine.arrays import UNASSIGNED, Floats, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.methods.kmeans.stepping import ASSIGN, MOVE
from kmeans_gui.engine.picture import Words
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.shared.writing import figure, mean_of, point, set_of, sum_of
from kmeans_gui.engine.step import Step
from kmeans_gui.exercises.arithmetic import distance, name_of
from kmeans_gui.exercises.questions import Assign, Choice, Option, PickBest, Place, Question
from kmeans_gui.text import Text


def of_kmeans(run: Run) -> Iterator[Question]:
    """The start, Improve, a drag and the refilling of an empty cluster are shown, not asked for."""
    data = run.data
    for position, (before, step) in enumerate(pairwise(run.steps), 1):
        assert before.centres is not None
        labels = before.labels()
        stopped = step is run.steps[-1] and not step.converged
        if step.action is ASSIGN and not stopped:
            given = [
                Text("Centre {n}: {place}", n=n, place=point(centre))
                for n, centre in enumerate(data.in_units(before.centres), 1)
            ]
            distances = data.distance.between(data.points, before.centres)
            prompt = Text("Which centre does each point join?")
            yield _assign(data, position, prompt, given, before.centres, distances, labels, step.labels())
        elif step.action is MOVE and np.array_equal(labels, step.labels()) and not _is_a_drag(run, position):
            yield _place(run, position, step)


def _is_a_drag(run: Run, position: int) -> bool:
    return any(turn.position == position for turn in run.turns)


def _assign(
    data: Dataset,
    position: int,
    prompt: Text,
    given: Sequence[Words],
    centres: Floats,
    distances: Floats,
    before: Labels,
    after: Labels,
) -> Assign:
    def working(row: int) -> Words:
        sums = [
            Text("to {n}: {working}", n=n, working=distance(data, data.points[row], centre, apart))
            for n, (centre, apart) in enumerate(zip(centres, distances[row], strict=True), 1)
        ]
        verdict = Text("{name} is nearest to {n}.", name=name_of(data, row), n=int(after[row]) + 1)
        return "\n".join(map(str, [verdict, *sums]))

    return Assign(position, prompt, given, centres, distances, before, after, working)


def _place(run: Run, position: int, step: Step) -> Place:
    assert step.centres is not None
    data, labels = run.data, step.labels()
    values, centres = data.in_units(data.points), data.in_units(step.centres)
    members = [np.flatnonzero(labels == cluster) for cluster in range(len(centres))]

    def sum_for(column: Floats, centre: float) -> Words:
        if run.settings["centre"] == "median":
            median = Text("median of {values}", values=[*map(figure, np.sort(column))])
            return f"{median} = {figure(centre)}"
        # On a logarithmic scale or a sphere, the centre is not the plain mean.
        is_mean = len(column) > 1 and np.isclose(column.mean(), centre)
        return f"{mean_of(column)} = {figure(centre)}" if is_mean else figure(centre)

    def working(cluster: int) -> Words:
        columns = zip(data.column_names, values[members[cluster]].T, centres[cluster], strict=True)
        verdict = Text("Centre {n} goes to {place}.", n=cluster + 1, place=point(centres[cluster]))
        return "\n".join([str(verdict), *(f"{name} = {sum_for(column, at)}" for name, column, at in columns)])

    given = [Text("Cluster {n}: {rows}", n=n, rows=set_of(data, rows)) for n, rows in enumerate(members, 1)]
    prompt = Text("Where does each centre go?")
    return Place(position, prompt, given, data.column_names, centres, np.ptp(values, axis=0), working)


def of_pam(run: Run) -> Iterator[Question]:
    data, rows = run.data, np.arange(len(run.data))
    distances = data.between(rows, rows)
    medoids: list[int] = []
    for position, step in enumerate(run.steps):
        before, medoids = medoids, _medoids(data, step)
        if len(before) == len(medoids):
            yield _swap(data, distances, position, before, medoids)
        elif run.settings["start_rows"] is None:
            yield _build(data, distances, position, before, medoids[-1])
        else:
            prompt, given = Text("Which medoid does each point join?"), _listed(data, medoids)
            nowhere = np.full(len(data), UNASSIGNED, np.int32)
            centres = data.points[medoids]
            yield _assign(data, position, prompt, given, centres, distances[:, medoids], nowhere, step.labels())


def _medoids(data: Dataset, step: Step) -> list[int]:
    assert step.centres is not None
    labels = step.labels()
    return [int(np.argmax((data.points == at).all(axis=1) & (labels == n))) for n, at in enumerate(step.centres)]


def _listed(data: Dataset, medoids: Sequence[int]) -> list[Text]:
    return [Text("Medoid {n}: {name}", n=n, name=name_of(data, row)) for n, row in enumerate(medoids, 1)]


def _cheapest(
    data: Dataset,
    distances: Floats,
    question: Question,
    options: Sequence[Option],
    outcomes: dict[Choice, list[int]],
    answer: Choice,
) -> PickBest:
    """`outcomes` has the medoids to which each possible answer leads."""

    def working(choice: Choice) -> Words:
        nearest = distances[:, outcomes[choice]].min(axis=1)
        return Text(
            "with {medoids}, the total distance is {terms} = {total}",
            medoids=set_of(data, np.array(outcomes[choice])),
            terms=sum_of(nearest),
            total=figure(nearest.sum()),
        )

    costs = {choice: float(distances[:, medoids].min(axis=1).sum()) for choice, medoids in outcomes.items()}
    return PickBest(question.position, question.prompt, question.given, options, answer, costs, working)


def _build(data: Dataset, distances: Floats, position: int, medoids: list[int], chosen: int) -> PickBest:
    free = [row for row in range(len(data)) if row not in medoids]
    outcomes = {frozenset({place}): [*medoids, row] for place, row in enumerate(free)}
    question = Question(position, Text("Which point becomes medoid {n}?", n=len(medoids) + 1), _listed(data, medoids))
    options = [Option(name_of(data, row), [row]) for row in free]
    return _cheapest(data, distances, question, options, outcomes, frozenset({free.index(chosen)}))


def _swap(data: Dataset, distances: Floats, position: int, medoids: list[int], after: list[int]) -> PickBest:
    """An option is a row, by its number; the one after the last is to stop."""
    stop = frozenset({len(data)})
    outcomes = {stop: medoids} | {
        frozenset({old, new}): [new if row == old else row for row in medoids]
        for old in medoids
        for new in range(len(data))
        if new not in medoids
    }
    names = [name_of(data, row) for row in range(len(data))]
    options = [
        *(
            Option(Text("{name} out", name=name) if row in medoids else Text("{name} in", name=name), [row])
            for row, name in enumerate(names)
        ),
        Option(Text("No swap")),
    ]
    prompt = Text("Which swap lowers the total distance most? Pick the medoid that leaves and the point that comes in.")
    question = Question(position, prompt, _listed(data, medoids))
    return _cheapest(data, distances, question, options, outcomes, frozenset(medoids) ^ frozenset(after) or stop)
