"""All that the panel shows of a grading, worked out on a worker thread so that it only has to be drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.table import Column, Table
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.grades import listings
from kmeans_gui.grades.borderline import Borderline
from kmeans_gui.grades.columns import result_columns
from kmeans_gui.grades.histogram import Histogram
from kmeans_gui.grades.listings import Listing
from kmeans_gui.grades.resampling import Interval, cut_interval
from kmeans_gui.grades.roster import Roster
from kmeans_gui.grades.rule import Grading, grade
from kmeans_gui.grades.settings import RESULTS, GradeSettings
from kmeans_gui.grades.wording import explanation, headline
from kmeans_gui.text import Text
from kmeans_gui.ui.grades.charts import RESULT_LABELS
from kmeans_gui.ui.table.results import ResultColumn


@dataclass(frozen=True, eq=False)
class Outcome:
    grading: Grading
    headline: Text
    explanation: list[Text]
    columns: list[ResultColumn]  # for the table
    histogram: Histogram
    pass_mark_students: list[list[Bools]]
    pass_mark: Listing
    incomplete: Listing
    statistics: Listing
    bands: Listing
    overrides: Listing

    @classmethod
    def of(cls, table: Table, settings: GradeSettings) -> "Outcome":
        grading = grade(table, settings)
        columns, roster = result_columns(grading, str), Roster(grading)
        return cls(
            grading,
            headline(grading),
            explanation(grading),
            _for_table(grading, columns),
            Histogram.of(grading),
            listings.against_pass_mark(grading),
            listings.pass_mark_listing(grading),
            listings.incomplete_listing(grading, columns[3].cells, roster),
            listings.statistics_listing(grading),
            listings.bands_listing(grading),
            listings.overrides_listing(grading, roster),
        )


@dataclass(frozen=True, eq=False)
class Review:
    """What needs the resampling, and so follows the outcome rather than hold it up."""

    interval: Interval | None
    borderline: Listing

    @classmethod
    def of(cls, grading: Grading, earlier: Interval | None) -> "Review":
        interval = cut_interval(grading, earlier)
        listing = listings.borderline_listing(grading, Borderline(grading, interval), Roster(grading))
        return cls(interval, listing)


def _for_table(grading: Grading, columns: Sequence[Column]) -> list[ResultColumn]:
    total, group, result, *others = columns
    labels = np.array(list(RESULT_LABELS.values()), np.int32)[grading.results]
    return [
        ResultColumn.of(total, pinned=True),
        ResultColumn.of(result, pinned=True, labels=labels, texts=[str(word) for word in RESULTS.values()]),
        *map(ResultColumn.of, (group, *others)),
    ]
