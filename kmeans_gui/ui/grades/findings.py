"""The sections that only show things."""

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome
from kmeans_gui.ui.grades.section import Section, StudentGrid
from kmeans_gui.ui.plots.views import ChartView


class Totals(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.chart = self.add(ChartView(self.state, tr("Histogram of the totals")))
        self.chart.setFixedHeight(13 * self.fontMetrics().height())

    def show_outcome(self, outcome: Outcome) -> None:
        self.chart.draw(outcome.histogram)


class BorderlineStudents(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Borderline students"))
        self.count = self.add(Note())
        self.grid = self.add(StudentGrid(self.state, tr("Borderline students")))

    def show_outcome(self, outcome: Outcome) -> None:
        if count := len(outcome.borderline.rows):
            self.count.setText(tr("{n:,} {n:student|students}, nearest to the cut first:", n=count))
        else:
            self.count.setText(tr("No student is borderline."))
        self.grid.show_listing(outcome.borderline)


class Statistics(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Statistics"))
        self.grid = self.add(Grid(tr("Statistics"), visible_rows=12))

    def show_outcome(self, outcome: Outcome) -> None:
        self.grid.show_table(outcome.statistics)
