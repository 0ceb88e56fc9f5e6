"""A set of exercises on paper: a sheet for each student, and the teacher's worked key."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from kmeans_gui.engine.picture import Tabulation, Words
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.shared.writing import figure, point
from kmeans_gui.exercises.asking import questions_of
from kmeans_gui.exercises.problems import Exercise
from kmeans_gui.exercises.questions import PickBest
from kmeans_gui.reports.blocks import Block, Cell, Figure, Form, Heading, PageBreak, Paragraph, Report, Table
from kmeans_gui.reports.working import members, side_by_side, worked_steps
from kmeans_gui.text import Text

_FIGURE_HEIGHT, _TREE_HEIGHT = 80, 55


@dataclass(frozen=True, eq=False)
class Solved:
    exercise: Exercise
    run: Run  # at its end
    plain_plot: Callable[[], object]
    final_plot: Callable[[], object]


def sheets(solved: Sequence[Solved]) -> Report:
    blocks: list[Block] = []
    for each in solved:
        who = [Cell(Text("Name"), label=True), Cell(), Cell(Text("Student number"), label=True), Cell()]
        blocks += [
            Heading(_title(each.exercise), 0),
            Form([who], widths=[2, 5, 3, 4]),
            *_problem(each.exercise, each.plain_plot),
            Heading(Text("Your working"), 2),
            PageBreak(),
        ]
    return Report(Text("Exercises: {kind}", kind=solved[0].exercise.kind.name), blocks, footer=False)


def answer_key(solved: Sequence[Solved], seed: int) -> Report:
    title = Text("Answer key: {kind}, seed {seed}", kind=solved[0].exercise.kind.name, seed=seed)
    answers = [_answer(each.run) for each in solved]
    rows = [[each.exercise.number, *answer.values()] for each, answer in zip(solved, answers, strict=True)]
    blocks: list[Block] = [Heading(title, 0), Table(Tabulation("", [Text("Exercise"), *answers[0]], rows))]
    for each in solved:
        steps = worked_steps(each.run, range(1, len(each.run.steps) + 1))
        blocks += [PageBreak(), Heading(_title(each.exercise)), *_problem(each.exercise, each.final_plot), *steps]
        trees = (chart for chart in each.run.steps[-1].picture().charts if chart.staged)
        blocks += [Figure(tree, height=_TREE_HEIGHT) for tree in trees]
    return Report(title, blocks)


def _title(exercise: Exercise) -> Text:
    return Text("Exercise {n}: {kind}", n=exercise.number, kind=exercise.kind.name)


def _problem(exercise: Exercise, plot: Callable[[], object]) -> Iterator[Block]:
    yield Paragraph(exercise.kind.task)
    if exercise.start:
        first, second = (exercise.names[row] for row in exercise.start)
        start = Text("Start cluster 1 from {first}, and cluster 2 from {second}.", first=first, second=second)
        yield Paragraph(start, bold=True)
    rows = [(name, x, y) for name, (x, y) in zip(exercise.names, exercise.points, strict=True)]
    points = Table(Tabulation("", [Text("Point"), "x", "y"], rows))
    yield side_by_side([points], [Figure(plot, height=_FIGURE_HEIGHT)])


def _answer(run: Run) -> dict[Words, Words]:
    """In brief, to mark by."""
    result = run.result(len(run.steps))
    answer: dict[Words, Words] = {
        name if isinstance(name, Text) else Text("Cluster {name}", name=name): rows for name, rows in members(result)
    }
    if result.step.centres is not None:
        name = Text("Centres") if run.method.id == "kmeans" else Text("Medoids")
        answer[name] = "; ".join(map(point, result.step.centres))
    if run.method.id == "agnes":
        merges = (each for each in questions_of(run) if isinstance(each, PickBest))
        answer[Text("Merge distances")] = ", ".join(figure(merge.costs[merge.answer]) for merge in merges)
    if run.method.objective and result.step.objective is not None:
        answer[run.method.objective] = figure(result.step.objective)
    return answer
