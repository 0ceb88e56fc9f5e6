"""All that the panel shows of a grading, worked out on a worker thread so that it only has to be drawn."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import Bools
from kmeans_gui.grades import listings
from kmeans_gui.grades.borderline import Borderline
from kmeans_gui.grades.columns import result_columns
from kmeans_gui.grades.histogram import Histogram
from kmeans_gui.grades.listings import Listing
from kmeans_gui.grades.resampling import Interval, cut_interval
from kmeans_gui.grades.roster import Roster
from kmeans_gui.grades.rounding import spell
from kmeans_gui.grades.rule import Grading, grade
from kmeans_gui.grades.settings import RESULTS, GradeSettings
from kmeans_gui.grades.wording import explanation, headline
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.grades.charts import RESULT_LABELS
from kmeans_gui.ui.work.state import Overlay


@dataclass(frozen=True, eq=False)
class Outcome:
    grading: Grading
    headline: Text
    explanation: list[Text]
    overlay: Overlay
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
        overlay, roster = _overlay(grading), Roster(grading)
        return cls(
            grading,
            headline(grading),
            explanation(grading),
            overlay,
            Histogram.of(grading),
            listings.against_pass_mark(grading),
            listings.pass_mark_listing(grading),
            listings.incomplete_listing(grading, overlay.columns[3].cells, roster),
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


def _overlay(grading: Grading) -> Overlay:
    axes = tuple(grading.table.columns.index(column) for column in grading.scheme.columns)
    labels = np.array(list(RESULT_LABELS.values()), np.int32)
    return Overlay(
        grading.table,
        labels[grading.results],
        dict(zip(labels.tolist(), map(str, RESULTS.values()), strict=True)),
        result_columns(grading, str),
        dict(zip(axes, grading.scheme.points_per_mark.tolist(), strict=True)) if len(axes) == 2 else {},
        grading.cuts.applied,
        tr("cut {cut}%", cut=spell(grading.shown_cuts.applied)),
        axes,
        str(headline(grading)),
    )
