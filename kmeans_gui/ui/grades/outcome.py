"""What the page always shows of a grading, worked out on a worker thread so that it only has to be drawn."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.grades import wording
from kmeans_gui.grades.borrowing import KeptScheme
from kmeans_gui.grades.charts import RESULT_COLOURS
from kmeans_gui.grades.listings import Listing, differing_listing
from kmeans_gui.grades.own_total import OwnTotal, own_total
from kmeans_gui.grades.result_columns import result_columns
from kmeans_gui.grades.roster import FullRoster
from kmeans_gui.grades.rule import Grading, grade
from kmeans_gui.grades.scheme import has_own_weights
from kmeans_gui.grades.scores import header_weight
from kmeans_gui.grades.settings import RESULTS, GradeSettings
from kmeans_gui.grades.statistics import total_statistics
from kmeans_gui.text import Text
from kmeans_gui.ui.table.results import ResultColumn

_MOST_NAMED = 4
_AFTER_THE_RESULT = ("letter", "rank", "class_rank", "band", "group", "note")


@dataclass(frozen=True, eq=False)
class Outcome:
    grading: Grading
    headline: Text
    pass_rate: float
    decision: list[Text]  # which line decides, and what else has
    division: list[Text]  # where k-means divides the class
    differing: Listing
    own_total: OwnTotal | None
    roster: FullRoster
    notes: pl.Series
    columns: list[ResultColumn]  # for the table
    scheme: KeptScheme | None  # to offer for the next class; None if the teacher has set nothing

    @classmethod
    def of(cls, table: Table, settings: GradeSettings) -> "Outcome":
        grading = grade(table, settings)
        columns, roster, scheme = result_columns(grading), FullRoster(grading), KeptScheme.of(table, settings)
        return cls(
            grading,
            wording.headline(grading),
            total_statistics(grading).pass_rate,
            [wording.line_sentence(grading), *wording.remarks(grading), *_unused_weights(grading)],
            _division(grading),
            differing_listing(grading, roster),
            own_total(grading),
            roster,
            columns["note"].cells,
            _for_table(grading, columns),
            None if scheme == KeptScheme.of(table, GradeSettings()) else scheme,
        )


def _unused_weights(grading: Grading) -> list[Text]:
    """A project of release 1.0.0 leaves them aside, without its teacher having chosen to."""
    settings, in_headers = grading.settings, any(header_weight(column.name) for column in grading.scheme.columns)
    unused = in_headers and not settings.header_weights and not has_own_weights(grading.table, settings)
    return [Text("The weights in the headers are not used.")] if unused else []


def _division(grading: Grading) -> list[Text]:
    found, *shape = wording.division(grading)
    rows = grading.would_differ
    names = [grading.table.row_name(row)[:30] for row in rows[:_MOST_NAMED].tolist()]
    if len(rows) > _MOST_NAMED:
        return [found, Text("They are {names} and {n:,} more.", names=names, n=len(rows) - _MOST_NAMED), *shape]
    return [found, *([Text("That is {names}.", names=names)] if names else []), *shape]


def _for_table(grading: Grading, columns: dict[str, Column]) -> list[ResultColumn]:
    colours = [colour if isinstance(colour, int) else NOISE for colour in RESULT_COLOURS.values()]
    labels = np.array(colours, np.int32)[grading.results]
    pinned = [
        ResultColumn.of(columns["total"], pinned=True),
        ResultColumn.of(columns["result"], pinned=True, labels=labels, texts=[str(word) for word in RESULTS.values()]),
    ]
    return [*pinned, *(ResultColumn.of(columns[key]) for key in _AFTER_THE_RESULT if key in columns)]
