"""The Groups tab: what k-means finds in the class. Picking a group selects its students."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtWidgets import QLineEdit

from kmeans_gui.engine.arrays import Ints
from kmeans_gui.engine.picture import Chart, Tabulation
from kmeans_gui.grades import tables
from kmeans_gui.grades.charts import profiles_chart, totals_chart
from kmeans_gui.grades.listings import Listing
from kmeans_gui.grades.profiles import profiles_of
from kmeans_gui.grades.settings import BAND_COUNTS, band_names
from kmeans_gui.grades.wording import DIVISION, bands_problem
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note, Problem
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.fields import Choice
from kmeans_gui.ui.grades.findings import CHART_LINES
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Findings, StudentList, shortened
from kmeans_gui.ui.plots.views import ChartView


@dataclass(frozen=True, eq=False)
class _Groups:
    outcome: Outcome
    histogram: Chart
    differing: Listing
    leanings: Chart | None
    tables: list[tuple[Tabulation, list[Ints]]]  # the division, the tiers and the profiles, with each line's students


class GroupsTab(Findings[_Groups]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.chart = self.add(ChartView(self.state, tr("The class's own division")))
        self.division = self.add(Grid(tr("The class's own division")))
        self.add(Note(str(DIVISION), muted=True))
        self.differing = self.add(StudentList(self.state, tr("Who would fare differently"), visible_rows=5))
        self.add_heading(tr("Tiers"))
        self.count = Choice(tr("Tiers"), self._set_count)
        hint = Note(tr("Levels for grouping the class, best first. They don't change who passes."), muted=True)
        self.add(hint)
        self.names = [QLineEdit(maxLength=60) for _ in range(max(BAND_COUNTS))]
        for place, name in enumerate(self.names, 1):
            name.setAccessibleName(tr("Name of tier {n}", n=place))
            name.editingFinished.connect(self._rename)
        self.add_row(self.count, *self.names, None)
        self.tiers_problem = self.add(Problem(self.state))
        self.tiers = self.add(Grid(tr("Tiers")))
        self.add_heading(tr("Who leans to which subjects"))
        self.no_profiles = self.add(
            Note(tr("This needs two scores or more, and students who differ in them."), muted=True)
        )
        self.profiles = self.add(Grid(tr("Who leans to which subjects")))
        self.leanings = self.add(ChartView(self.state, tr("Who leans to which subjects")))
        self.column.addStretch()
        self.chart.setFixedHeight(CHART_LINES * self.fontMetrics().height())
        self.leanings.setFixedHeight(round(1.3 * self.chart.height()))
        self._grids = self.division, self.tiers, self.profiles
        for place, grid in enumerate(self._grids):
            grid.picked.connect(partial(self._select, place))
        self._found: _Groups | None = None

    def show_settings(self) -> None:
        bands = self.editor.settings.bands
        self.count.offer([(0, tr("No tiers")), *((n, tr("{n} tiers", n=n)) for n in BAND_COUNTS)], len(bands))
        for place, field in enumerate(self.names):
            if place < len(bands) and field.text() != bands[place]:
                field.setText(bands[place])
                field.setCursorPosition(0)
            field.setVisible(place < len(bands))

    def work_out(self, outcome: Outcome) -> _Groups:
        grading = outcome.grading
        profiles, bands = profiles_of(grading), grading.bands
        tiers = [np.flatnonzero(bands.labels == tier) for tier in range(len(bands.names))] if bands else []
        return _Groups(
            outcome,
            totals_chart(grading, by_group=True),
            shortened(outcome.differing),
            profiles_chart(grading, profiles) if profiles else None,
            [
                (tables.groups_table(grading), [np.flatnonzero(grading.groups == group) for group in range(2)]),
                (tables.tiers_table(grading), tiers),
                (tables.profiles_table(grading, profiles), [profile.rows for profile in profiles]),
            ],
        )

    def present(self, found: _Groups) -> None:
        self._found = found
        self.chart.draw(found.histogram)
        self.differing.show_listing(found.differing, found.outcome)
        self.tiers_problem.say(bands_problem(found.outcome.grading))
        for grid, (table, _) in zip(self._grids, found.tables, strict=True):
            grid.show_table(table)
            grid.setVisible(len(table.rows) > 0)
        self.no_profiles.setVisible(found.leanings is None)
        self.leanings.setVisible(found.leanings is not None)
        if found.leanings:
            self.leanings.draw(found.leanings)

    def _set_count(self, count: int) -> None:
        self.editor.change(tr("Tiers"), bands=band_names(count, self.editor.settings.bands))

    def _rename(self) -> None:
        names = tuple(field.text().strip() for field in self.names[: len(self.editor.settings.bands)])
        self.tiers_problem.say(bands_problem(self._found.outcome.grading) if self._found else None)
        try:
            self.editor.change(tr("Tiers"), bands=names)
        except InputError as error:
            self.tiers_problem.say(error)

    def _select(self, place: int, line: int, _: int) -> None:
        if self._found and self._found.outcome.grading.table is self.state.table:
            self.state.select(self._found.tables[place][1][line])
