"""The Results and Questions tabs."""

from dataclasses import dataclass

from kmeans_gui.engine.picture import Chart, Tabulation
from kmeans_gui.grades import listings, tables
from kmeans_gui.grades.charts import totals_chart
from kmeans_gui.grades.listings import Listing
from kmeans_gui.grades.statistics import reliability, score_statistics
from kmeans_gui.grades.wording import QUESTIONS_KEY
from kmeans_gui.text import Text, first_few, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Findings, StudentList, shortened
from kmeans_gui.ui.plots.views import ChartView

CHART_LINES = 10  # a chart's height, in lines of text
_MOST_NAMED = 8


@dataclass(frozen=True, eq=False)
class _Results:
    outcome: Outcome
    histogram: Chart
    lists: list[Listing]
    statistics: Tabulation
    letters: Tabulation


class ResultsTab(Findings[_Results]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.chart = self.add(ChartView(self.state, tr("Histogram of the totals")))
        self.chart.setFixedHeight(CHART_LINES * self.fontMetrics().height())
        self.borderline = self.add(StudentList(self.state, tr("Borderline students")))
        self.resits = self.add(StudentList(self.state, tr("Students who must resit")))
        self.incomplete = self.add(StudentList(self.state, tr("Incomplete students")))
        self.moved = self.add(StudentList(self.state, tr("Results that the class's cut changed")))
        self.overrides = self.add(StudentList(self.state, tr("Overrides")))
        self.add_heading(tr("Statistics"))
        self.statistics = self.add(Grid(tr("Statistics"), visible_rows=12))
        self.letters = self.add(Grid(tr("Letters"), visible_rows=18))
        self.column.addStretch()

    def work_out(self, outcome: Outcome) -> _Results:
        grading, roster, notes = outcome.grading, outcome.roster, outcome.notes
        lists = (
            listings.borderline_listing(grading, roster),
            listings.resit_listing(grading, notes, roster),
            listings.incomplete_listing(grading, notes, roster),
            listings.moved_listing(grading, roster),
            listings.overrides_listing(grading, roster),
        )
        statistics = tables.statistics_table(grading, score_statistics(grading))
        return _Results(
            outcome, totals_chart(grading), list(map(shortened, lists)), statistics, tables.letters_table(grading)
        )

    def present(self, found: _Results) -> None:
        self.chart.draw(found.histogram)
        views = self.borderline, self.resits, self.incomplete, self.moved, self.overrides
        for view, listing in zip(views, found.lists, strict=True):
            view.show_listing(listing, found.outcome)
        self.statistics.show_table(found.statistics)
        self.letters.show_table(found.letters)
        self.letters.setVisible(len(found.letters.rows) > 0)


class QuestionsTab(Findings[tuple[Text, Tabulation, Text]]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.poor = self.add(Note(bold=True))
        self.grid = self.add(Grid(tr("Questions"), visible_rows=14))
        self.reliability = self.add(Note())
        self.add(Note(str(QUESTIONS_KEY), muted=True))
        self.column.addStretch()

    def work_out(self, outcome: Outcome) -> tuple[Text, Tabulation, Text]:
        grading = outcome.grading
        scores = score_statistics(grading)
        poor = [name for name, each in zip(grading.scheme.short_names, scores, strict=True) if each.flags]
        named = first_few(poor, _MOST_NAMED)
        verdict = Text("Worth a second look: {names}.", names=named) if poor else Text("No question is flagged.")
        return verdict, tables.questions_table(grading, scores), tables.reliability_sentence(reliability(grading))

    def present(self, found: tuple[Text, Tabulation, Text]) -> None:
        verdict, table, sentence = found
        self.poor.setText(str(verdict))
        self.grid.show_table(table)
        self.reliability.setText(str(sentence))
