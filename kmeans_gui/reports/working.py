"""The worked solution: each step of a run, with its sentence, its figure and its tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.data.features import Features
from kmeans_gui.data.summary import columns_in_use, noise_count
from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.engine.distances import DISTANCES
from kmeans_gui.engine.picture import Chart, Tabulation, Words, cell_text
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.shared.thinning import evenly_spaced
from kmeans_gui.engine.shared.writing import BY_HAND, names_of
from kmeans_gui.progress import checkpoint
from kmeans_gui.reports.blocks import Block, Cell, Figure, Form, Heading, Paragraph, Report, Table
from kmeans_gui.text import Text

MOST_STEPS = 20
_MOST_NAMED = 30  # clusters, and rows of each
_MOST_COLUMNS = 14
_FIGURE_WIDTH, _FIGURE_HEIGHT = 120, 72
_INDENT = "\N{NO-BREAK SPACE}" * 4
_ROWS_BESIDE, _LETTERS_BESIDE = 12, 46  # a table up to this size stands beside the figure

PlotAt = Callable[[int], Callable[[], object]]  # what makes the plot of a position in the run


def abridged(steps: int, most: int) -> list[int]:
    """At most `most` of the positions from 1 to `steps`: the first ones all, and then evenly to the last."""
    first = min(steps, most // 2)
    return [*range(1, first + 1), *(first + 1 + evenly_spaced(steps - first, most - first)).tolist()]


def worked_solution(name: str, features: Features, run: Run, plot_at: PlotAt) -> Report:
    title = Text("{name}: worked solution", name=name)
    steps = run.reach(None)
    positions = abridged(steps, MOST_STEPS)
    blocks: list[Block] = [Heading(title, 0), Paragraph(_setting_out(features, run))]
    if len(positions) < steps:
        blocks.append(Paragraph(Text("Abridged: {n} of the {steps:,} steps are shown.", n=len(positions), steps=steps)))
    blocks += _with_plot(plot_at(0), [_table(_data(features))])
    blocks += worked_steps(run, positions, plot_at)
    blocks += [Heading(Text("Result"), 2), _table(_clusters(run.result(steps)))]
    return Report(title, blocks)


def worked_steps(run: Run, positions: Sequence[int], plot_at: PlotAt | None = None) -> Iterator[Block]:
    """Without `plot_at`, sentences and tables alone. A chart that doesn't change is shown once."""
    drawn: list[Chart] = []
    for earlier, position in zip([0, *positions], positions, strict=False):
        checkpoint()
        if skipped := position - earlier - 1:
            yield Paragraph(Text("{n:,} {n:step is|steps are} left out here.", n=skipped), "note")
        step = run.steps[position - 1]
        picture = step.picture()
        shown = [working for working in picture.working if not working.picks]  # one with picks is a control
        tables = [_table(working) for working in shown if not working.written]
        lines = [_written(working) for working in shown if working.written]
        yield Heading(Text("Step {n:,}: {action}", n=position, action=step.action), 2)
        yield Paragraph(step.message, keep_with_next=bool(plot_at or shown))
        charts = [chart for chart in picture.charts if chart not in drawn]
        drawn += charts
        if plot_at and not charts:
            yield from _with_plot(plot_at(position), tables, lines)
            continue
        if plot_at:
            plot, chart = (Figure(each, height=_FIGURE_HEIGHT) for each in (plot_at(position), charts[0]))
            yield side_by_side([plot], [chart])
        if lines and _are_small(tables):
            yield side_by_side(tables, lines)
        else:
            yield from tables
            yield from lines


def members(result: Result) -> list[tuple[Words, str]]:
    """Each cluster's name, and that of any noise, with the names of its first rows."""
    found: list[tuple[Words, str]] = []
    for label in [*range(min(result.k, _MOST_NAMED)), NOISE]:
        rows = np.flatnonzero(result.labels == label)
        names = [*names_of(result.data, rows[:_MOST_NAMED]), *["…"] * (len(rows) > _MOST_NAMED)]
        if names or label != NOISE:
            found.append((Text("Noise") if label == NOISE else str(label + 1), "{" + ", ".join(names) + "}"))
    return found


def side_by_side(left: Sequence[Block], right: Sequence[Block]) -> Form:
    return Form([[Cell(left, align="left"), Cell(), Cell(right, align="left")]], widths=[24, 1, 24], ruled=False)


def _setting_out(features: Features, run: Run) -> Text:
    settings = [
        Text("{column}: {value}", column=each.label, value=each.choices.get(value) or cell_text(value))
        for each in run.method.settings
        if each.kind in ("int", "float", "choice") and not each.advanced and each.applies(run.settings)
        if (value := run.settings[each.name]) is not None
    ]
    distance = Text("{column}: {value}", column=Text("Distance"), value=DISTANCES[run.data.distance.name])
    scaled = [Text("scaled columns")] * (run.data.scaling.kind != "none")
    return Text(
        "{method} on {n:,} {n:row|rows} ({settings}).",
        method=run.method.name,
        n=len(run.data),
        settings=[*settings, distance, *scaled],
    )


def _data(features: Features) -> Tabulation:
    table, rows = features.table, features.rows[: BY_HAND + 1].tolist()
    columns = [table.columns[table.find(name)] for name in columns_in_use(features)[: _MOST_COLUMNS + 1]]
    cells = [[table.row_name(row), *(column.cells[row] for column in columns)] for row in rows]
    return Tabulation(Text("The data"), [Text("Row"), *(column.name for column in columns)], cells)


def _clusters(result: Result) -> Tabulation:
    sizes = [*result.sizes[:_MOST_NAMED].tolist(), noise_count(result)]
    rows = [[name, size, names] for (name, names), size in zip(members(result), sizes, strict=False)]
    title = Text("{n:,} {n:cluster|clusters}.", n=result.k)
    return Tabulation(title, [Text("Cluster"), Text("Rows"), Text("Members")], rows)


def _table(content: Tabulation) -> Table:
    whole = len(content.rows) <= BY_HAND
    if whole and len(content.header) <= _MOST_COLUMNS:
        return Table(content)
    rows = [row[:_MOST_COLUMNS] for row in content.rows[: None if whole else _ROWS_BESIDE]]
    shortened = replace(content, header=content.header[:_MOST_COLUMNS], rows=rows)
    return Table(shortened, note=Text("Abridged: only the start of this table is shown."))


def _written(working: Tabulation) -> Paragraph:
    return Paragraph("\n".join(str(line).replace("    ", _INDENT) for line, *_ in working.rows))


def _with_plot(plot: Callable[[], object], tables: Sequence[Table], lines: Sequence[Paragraph] = ()) -> list[Block]:
    figure = Figure(plot, height=_FIGURE_HEIGHT, width=_FIGURE_WIDTH)
    return [side_by_side([figure], [*tables, *lines])] if _are_small(tables) else [figure, *tables, *lines]


def _are_small(tables: Sequence[Table]) -> bool:
    """Whether there are some, and half the page's width will do for them."""
    contents = [table.content for table in tables]
    return (
        0 < sum(len(each.rows) for each in contents) <= _ROWS_BESIDE and max(map(_letters, contents)) <= _LETTERS_BESIDE
    )


def _letters(table: Tabulation) -> int:
    lines = [[cell_text(cell, table.decimals) for cell in row] for row in (table.header, *table.rows)]
    return sum(max(map(len, column)) + 2 for column in zip(*lines, strict=False))
