"""The report's parts, in order."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from kmeans_gui.data.clustering import Clustering, Setup
from kmeans_gui.data.study import charts, tables
from kmeans_gui.data.study.exhibit import Exhibit, named_lines
from kmeans_gui.data.study.study import Study
from kmeans_gui.data.summary import repeating_command
from kmeans_gui.engine.picture import Chart, Tabulation
from kmeans_gui.reports.blocks import Block, Figure, Heading, Paragraph, Report, Space, Table
from kmeans_gui.reports.study.methods import methods
from kmeans_gui.reports.study.references import References
from kmeans_gui.text import prose, tr

# A figure's height, in mm.
_FRAME, _LINE, _LOWEST, _ROOMY, _SQUARE = 22, 3.9, 58, 100, 125
_ABOVE_FIGURE = 3
_LINES_TO_A_PAGE = 55


@dataclass(frozen=True)
class Origin:
    """Where the command line finds the table."""

    file_name: str
    reading: tuple[str, ...] = ()  # the options with which it is read
    exists: bool = True  # or else it is a project that has still to be saved


def study_report(clustering: Clustering, setup: Setup, title: str, origin: Origin) -> Report:
    study, references, numbered = Study(clustering), References(), _Numbering()
    verdict = study.description.verdict
    title, source = tr("Cluster analysis of {name}", name=title), origin.file_name if origin.exists else title
    noise = tr("{n:,} {n:row is|rows are} noise, in no cluster.", n=study.noise) if study.noise else ""
    stability = verdict.stability.jaccard if verdict.clusters > 1 and verdict.stability.resamples else None
    blocks: list[Block] = [
        Heading(title, 0),
        Heading(tr("Findings")),
        Paragraph(verdict.sentence, bold=True),
        Paragraph(prose(tables.headline(study), noise, tables.agreement(study))),
        *numbered(tables.overview(study, stability)),
        *_section(tr("Are the clusters real?"), [Paragraph(prose(*verdict.reasons))] if verdict.reasons else []),
        Heading(tr("Methods")),
        *map(Paragraph, methods(study, setup, source, references)),
    ]
    describing = tables.means, tables.ranking, charts.profiles, tables.typical_rows, charts.heat_map
    placing = charts.dendrogram, charts.components, tables.centre_distances, charts.silhouettes
    for heading, parts in (
        (tr("What the clusters are like"), describing),
        (tr("Where the clusters lie"), placing),
        (tr("The columns that were not clustered"), [tables.other_columns]),
    ):
        blocks += _section(heading, numbered(exhibit for part in parts for exhibit in part(study)))
    blocks += _section(tr("References"), map(Paragraph, references.listed()))
    return Report(title, [*blocks, *_repeating(clustering, origin)])


def _section(heading: str, blocks: Iterable[Block]) -> list[Block]:
    content = list(blocks)
    return [Heading(heading), *content] if content else []


def _repeating(clustering: Clustering, origin: Origin) -> list[Block]:
    if origin.exists:
        advice = tr("In the folder that holds {name}, run this command, as one line:", name=origin.file_name)
    else:
        advice = tr(
            "No file holds this table as it was analysed. Save it as the project {name}, and in that folder run this "
            "command, as one line:",
            name=origin.file_name,
        )
    return [
        Heading(tr("To get the same result again")),
        Paragraph(advice, keep_with_next=True),
        Paragraph(repeating_command(clustering, origin.file_name, origin.reading), "code"),
    ]


class _Numbering:
    def __init__(self) -> None:
        self._tables, self._figures = count(1), count(1)

    def __call__(self, exhibits: Iterable[Exhibit]) -> Iterator[Block]:
        for place, exhibit in enumerate(exhibits):
            if isinstance(exhibit.content, Tabulation):
                caption = tr("Table {n}. {title}", n=next(self._tables), title=exhibit.title)
                yield Table(replace(exhibit.content, title=caption), note=exhibit.note)
            else:
                caption = tr("Figure {n}. {title}", n=next(self._figures), title=exhibit.title)
                if place:  # a heading must stay with its figure
                    yield Space(_ABOVE_FIGURE)
                yield from (replace(figure, note=exhibit.note) for figure in _figures(exhibit.content, caption))


def _figures(chart: Chart, caption: str) -> Iterator[Figure]:
    """Tall enough for each name to have its line; a long tree goes on over several pages."""
    lines = named_lines(chart)
    if lines <= _LINES_TO_A_PAGE or not chart.cut:
        least = _SQUARE if chart.equal else _LOWEST if chart.sideways and lines else _ROOMY
        yield Figure(chart, caption, height=max(least, _FRAME + _LINE * min(lines, _LINES_TO_A_PAGE)))
        return
    pages = math.ceil(lines / _LINES_TO_A_PAGE)
    each = math.ceil(lines / pages)
    for page in range(pages):
        part = replace(chart, x_range=(page * each + 0.5, (page + 1) * each + 0.5))
        words = tr("{caption} (part {n} of {all})", caption=caption, n=page + 1, all=pages)
        yield Figure(part, words, height=_FRAME + _LINE * each)
