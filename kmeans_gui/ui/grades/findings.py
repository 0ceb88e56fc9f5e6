"""The sections that only show things."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kmeans_gui.grades.borderline import REASONS_KEY
from kmeans_gui.grades.histogram import Histogram
from kmeans_gui.grades.wording import STATISTICS_KEY, interval_sentence
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.grades.charts import paint_histogram
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.outcome import Outcome, Review
from kmeans_gui.ui.grades.section import Section, StudentGrid, button
from kmeans_gui.ui.work.state import State


class HistogramView(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.histogram: Histogram | None = None
        self.setAccessibleName(tr("Histogram of the totals"))
        self.setFixedHeight(13 * self.fontMetrics().height())
        state.theme_changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._state.theme.base))
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            if self.histogram:
                paint_histogram(painter, QRectF(self.rect()), self._state.theme, self.histogram)


class Totals(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.chart = self.add(HistogramView(self.state))

    def show_outcome(self, outcome: Outcome) -> None:
        self.chart.histogram = outcome.histogram
        self.chart.setVisible(bool(outcome.histogram.counts))
        self.chart.update()


class AgainstPassMark(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Against the plain pass mark"))
        self.grid = self.add(Grid(tr("Against the plain pass mark")))
        self.add(Note(tr("Click a number to select those students."), muted=True))
        self.grid.picked.connect(self._select)
        self._outcome: Outcome | None = None

    def show_settings(self) -> None:
        self._outcome = None

    def show_outcome(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self.grid.fill(outcome.pass_mark.header, outcome.pass_mark.rows)

    def _select(self, result: int, column: int) -> None:
        if self._outcome:
            holding, under = self._outcome.pass_mark_students[result]
            self.state.select((holding | under, holding, under)[column])


class BorderlineStudents(Section):
    def __init__(self, editor: Editor, retry: Callable[[], None]) -> None:
        super().__init__(editor, tr("Borderline students"))
        self.interval = self.add(Note(muted=True))
        self.count = self.add(Note())
        self.grid = self.add(StudentGrid(self.state, tr("Borderline students")))
        self.key = self.add(Note(str(REASONS_KEY), muted=True))
        self.retry = button(tr("Find the borderline students"), retry)
        self.add_row(self.retry, None)
        self.retry.hide()
        self.key.hide()

    def show_stopped(self) -> None:
        self.interval.setText(tr("The work was cancelled."))
        self.count.clear()
        self.grid.hide()
        self.key.hide()
        self.retry.show()

    def show_review(self, review: Review) -> None:
        count = len(review.borderline.rows)
        self.interval.setText(str(interval_sentence(review.interval)))
        if count:
            self.count.setText(tr("{n:,} {n:student|students}, nearest to the cut first:", n=count))
        else:
            self.count.setText(tr("No student is borderline."))
        self.grid.show_listing(review.borderline)
        self.key.setVisible(count > 0)
        self.retry.hide()


class Statistics(Section):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Statistics"))
        self.grid = self.add(Grid(tr("Statistics"), visible_rows=12))
        self.add(Note(str(STATISTICS_KEY), muted=True))

    def show_outcome(self, outcome: Outcome) -> None:
        metrics = self.fontMetrics()

        @cache
        def short(name: object) -> str:
            """So that a long name doesn't push the figures out of sight."""
            return metrics.elidedText(str(name), Qt.TextElideMode.ElideMiddle, 7 * metrics.height())

        self.grid.fill(outcome.statistics.header, [[short(name), *rest] for name, *rest in outcome.statistics.rows])
