"""What a teacher hands in: the summary form, followed by the lists that they tick."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property

import polars as pl

from kmeans_gui.engine.picture import Tabulation, Words
from kmeans_gui.grades import listings, tables
from kmeans_gui.grades.borderline import margin_of
from kmeans_gui.grades.charts import profiles_chart, totals_chart
from kmeans_gui.grades.classes import classes_of
from kmeans_gui.grades.listings import Listing
from kmeans_gui.grades.profiles import profiles_of
from kmeans_gui.grades.result_columns import notes
from kmeans_gui.grades.roster import FullRoster, NamelessRoster
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.settings import GradeSettings
from kmeans_gui.grades.statistics import Statistics, reliability, score_statistics
from kmeans_gui.grades.wording import DIVISION, QUESTIONS_KEY, RATES_KEY, bands_problem, division
from kmeans_gui.reports.blocks import Block, Figure, Heading, PageBreak, Paragraph, Report, Table
from kmeans_gui.reports.grades_form import FORM_TITLE, summary_form
from kmeans_gui.reports.grades_lists import LISTS
from kmeans_gui.text import Text, prose

LONGEST_LIST = 5000


def usual_lists(settings: GradeSettings) -> list[str]:
    """Those to tick at first: no empty one, and none that speaks of k-means."""
    has = {"overrides": settings.overrides, "classes": settings.by is not None}
    return [
        key for key in ("statistics", "classes", "borderline", "resits", "overrides", "students") if has.get(key, True)
    ]


def grades_report(
    grading: Grading, title: str = "", lists: Collection[str] = (), score: int | None = None, named: bool = True
) -> Report:
    """`lists` are keys of LISTS, and `score` a place in the scheme, for a form of that score alone.

    `title` is the sheet's. It goes with the names, since a file may be named after a person.
    """
    sections = _Sections(grading, named)
    following = [block for key in LISTS if key in lists for block in getattr(sections, key)()]
    if any(map(len, grading.moved)):  # whoever signs the form must be able to see whom the class's cut has moved
        following[:0] = _listed(listings.moved_listing(grading, sections.roster))
    if following and not named:
        following.insert(0, Paragraph(Text("Students are numbered from the best total down."), "note"))
    name = Text("{form}: {title}", form=FORM_TITLE, title=title) if named and title else FORM_TITLE
    return Report(name, [*summary_form(grading, score), PageBreak(), *following])


class _Sections:
    """A method for each key of LISTS."""

    def __init__(self, grading: Grading, named: bool) -> None:
        self._grading = grading
        self.roster = FullRoster(grading) if named else NamelessRoster(grading)

    @cached_property
    def _notes(self) -> pl.Series:
        return notes(self._grading, quote=self.roster.named)

    @cached_property
    def _scores(self) -> list[Statistics]:
        return score_statistics(self._grading)

    def statistics(self) -> Iterator[Block]:
        note = Text("Each score's figures are in marks, and of everybody who has that score.")
        yield from _headed(tables.statistics_table(self._grading, self._scores), note)
        if self._grading.letters:
            yield Table(tables.letters_table(self._grading))

    def classes(self) -> Iterator[Block]:
        yield Heading(LISTS["classes"])
        if not (classes := classes_of(self._grading)):
            yield Paragraph(Text("No column of classes is chosen."))
            return
        for measure in tables.MEASURES:
            yield Table(tables.classes_table(self._grading, classes, self._scores, measure))
        yield Paragraph(RATES_KEY, "note")

    def questions(self) -> Iterator[Block]:
        yield from _headed(tables.questions_table(self._grading, self._scores), QUESTIONS_KEY)
        yield Paragraph(tables.reliability_sentence(reliability(self._grading)))

    def borderline(self) -> Iterator[Block]:
        note = Text(
            "Totals within {n:num} of the line, nearest first, and students who fail only by a minimum.",
            n=margin_of(self._grading),
        )
        yield from _listed(listings.borderline_listing(self._grading, self.roster), note)

    def resits(self) -> Iterator[Block]:
        yield from _listed(listings.resit_listing(self._grading, self._notes, self.roster))

    def incomplete(self) -> Iterator[Block]:
        yield from _listed(listings.incomplete_listing(self._grading, self._notes, self.roster))

    def overrides(self) -> Iterator[Block]:
        yield from _listed(listings.overrides_listing(self._grading, self.roster))

    def groups(self) -> Iterator[Block]:
        grading = self._grading
        yield Heading(Text("The class's own division"))
        yield Paragraph(prose(DIVISION, *division(grading)))
        if grading.cuts.class_cut is not None:
            yield Figure(totals_chart(grading, by_group=True), height=60)
            yield Table(replace(tables.groups_table(grading), title=""))
        if len(grading.would_differ):
            yield from _listed(listings.differing_listing(grading, self.roster), level=2)
        if problem := bands_problem(grading):
            yield Paragraph(problem)
        elif grading.bands:
            yield from _headed(tables.tiers_table(grading), level=2)
        if profiles := profiles_of(grading):
            yield from _headed(tables.profiles_table(grading, profiles), level=2)
            yield Figure(profiles_chart(grading, profiles), height=60)

    def students(self) -> Iterator[Block]:
        yield from _listed(listings.class_listing(self._grading, self._notes, self.roster))


def _headed(table: Tabulation, note: Words = "", level: int = 1, ruled: bool = False) -> list[Block]:
    return [Heading(table.title, level), Table(replace(table, title=""), ruled=ruled, note=note)]


def _listed(listing: Listing, note: Words = "", level: int = 1) -> list[Block]:
    if not len(listing.rows):
        return [Heading(listing.title, level), Paragraph(Text("There are none."))]
    blocks = _headed(Tabulation(listing.title, listing.header, listing.rows[:LONGEST_LIST]), note, level, ruled=True)
    if len(listing.rows) > LONGEST_LIST:
        cut_short = Text(
            "These are the first {n:,} of {all:,}. The exported sheet has every student.",
            n=LONGEST_LIST,
            all=len(listing.rows),
        )
        blocks.insert(1, Paragraph(cut_short, keep_with_next=True))
    return blocks
