"""All that the panel shows of a grading, worked out on a worker thread so that it only has to be drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import NOISE
from kmeans_gui.engine.picture import Chart, Tabulation
from kmeans_gui.grades import listings, tables
from kmeans_gui.grades.charts import RESULT_COLOURS, totals_chart
from kmeans_gui.grades.listings import Listing
from kmeans_gui.grades.own_total import own_total
from kmeans_gui.grades.result_columns import result_columns
from kmeans_gui.grades.roster import Roster
from kmeans_gui.grades.rule import Grading, grade
from kmeans_gui.grades.settings import RESULTS, GradeSettings
from kmeans_gui.grades.statistics import score_statistics
from kmeans_gui.grades.wording import explanation, headline
from kmeans_gui.text import Text
from kmeans_gui.ui.table.results import ResultColumn


@dataclass(frozen=True, eq=False)
class Outcome:
    grading: Grading
    headline: Text
    explanation: list[Text]
    columns: list[ResultColumn]  # for the table
    histogram: Chart
    borderline: Listing
    incomplete: Listing
    statistics: Tabulation
    bands: Tabulation
    overrides: Listing

    @classmethod
    def of(cls, table: Table, settings: GradeSettings) -> "Outcome":
        grading = grade(table, settings)
        columns, roster, differing = result_columns(grading), Roster(grading), own_total(grading)
        return cls(
            grading,
            headline(grading),
            [*([differing.sentence] if differing else []), *explanation(grading)],
            _for_table(grading, list(columns.values())),
            totals_chart(grading),
            listings.borderline_listing(grading, roster),
            listings.incomplete_listing(grading, columns["note"].cells, roster),
            tables.statistics_table(grading, score_statistics(grading)),
            tables.tiers_table(grading),
            listings.overrides_listing(grading, roster),
        )


def _for_table(grading: Grading, columns: Sequence[Column]) -> list[ResultColumn]:
    total, group, result, *others = columns
    colours = [colour if isinstance(colour, int) else NOISE for colour in RESULT_COLOURS.values()]
    labels = np.array(colours, np.int32)[grading.results]
    return [
        ResultColumn.of(total, pinned=True),
        ResultColumn.of(result, pinned=True, labels=labels, texts=[str(word) for word in RESULTS.values()]),
        *map(ResultColumn.of, (group, *others)),
    ]
