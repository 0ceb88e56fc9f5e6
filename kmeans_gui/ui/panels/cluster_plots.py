"""One part of a study at a time, chosen from a list: its tables and charts."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from kmeans_gui.data.study import charts, tables
from kmeans_gui.data.study.exhibit import Exhibit, named_lines
from kmeans_gui.data.study.study import Study
from kmeans_gui.engine.picture import Chart
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note, discard
from kmeans_gui.ui.plots.views import ChartView
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Queue

_QUEUE = Queue("exhibits")
_FRAME_LINES, _LEAST_LINES, _MOST_LINES = 6, 16, 210  # a chart's height, in lines of text
_NO_NUMBERS = Text("This needs clusters, and columns of numbers.")
_ONE_CLUSTER = Text("This needs two clusters or more.")

Part = Callable[[Study], list[Exhibit]]

# Each has a name, what makes it, and what is said when that makes nothing.
_PARTS: Sequence[tuple[Text, Sequence[Part], Text]] = (
    (Text("Profiles"), [charts.profiles], _NO_NUMBERS),
    (Text("Means and standard deviations"), [tables.means], _NO_NUMBERS),
    (Text("Which columns matter"), [tables.ranking, tables.shares], _ONE_CLUSTER),
    (
        Text("The columns that were not clustered"),
        [tables.other_columns],
        Text("This needs two clusters or more, and a column that is not clustered, such as gender or age."),
    ),
    (Text("The most typical rows"), [tables.typical_rows], _ONE_CLUSTER),
    (Text("Centres and their distances"), [tables.centres, tables.centre_distances], _ONE_CLUSTER),
    (Text("Heat map"), [charts.heat_map], _NO_NUMBERS),
    (Text("Dendrogram"), [charts.dendrogram], Text("For a dendrogram, choose the method AGNES or DIANA.")),
    (Text("Principal components"), [charts.components], Text("This needs two columns of numbers or more.")),
    (Text("Silhouettes"), [charts.silhouettes], _ONE_CLUSTER),
)


class TallChart(ChartView):
    """With a line for each name down its side, enlarged or not."""

    def draw(self, chart: Chart) -> None:
        lines = min(max(named_lines(chart) + _FRAME_LINES, _LEAST_LINES), _MOST_LINES)
        self.setMinimumHeight(lines * (self.fontMetrics().height() + 2))
        super().draw(chart)


class ExhibitView(QWidget):
    def __init__(self, state: State, exhibit: Exhibit) -> None:
        super().__init__()
        self._heading, self.note = Note(bold=True), Note(muted=True)
        self.content = TallChart(state, "") if isinstance(exhibit.content, Chart) else Grid("", visible_rows=12)
        column = QVBoxLayout(self)
        column.setSpacing(4)
        column.setContentsMargins(0, 0, 0, 4)
        for widget in (self._heading, self.content, self.note):
            column.addWidget(widget)

    def shows_such(self, exhibit: Exhibit) -> bool:
        return isinstance(self.content, TallChart) == isinstance(exhibit.content, Chart)

    def show_exhibit(self, exhibit: Exhibit) -> None:
        self._heading.setText(str(exhibit.title))
        self.content.setAccessibleName(str(exhibit.title))
        self.note.setText(str(exhibit.note))
        self.note.setVisible(bool(exhibit.note))
        if isinstance(self.content, TallChart) and isinstance(exhibit.content, Chart):
            self.content.draw(exhibit.content)
            self.content.setMaximumHeight(self.content.minimumHeight())
        elif isinstance(self.content, Grid) and not isinstance(exhibit.content, Chart):
            self.content.show_table(exhibit.content)


class Exhibits(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._study: Study | None = None
        self.views: list[ExhibitView] = []
        self.chooser = QComboBox(minimumContentsLength=12, maxVisibleItems=len(_PARTS))
        self.chooser.setObjectName("exhibit")
        self.chooser.setAccessibleName(tr("Table or chart"))
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.addItems([str(name) for name, _, _ in _PARTS])
        self.chooser.currentIndexChanged.connect(self._choose)
        self.lacking = Note(muted=True)
        self.lacking.hide()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.chooser)
        self._column.addWidget(self.lacking)

    def follow(self, study: Study | None) -> None:
        self._study = study
        self._choose()

    def _choose(self) -> None:
        study, parts = self._study, _PARTS[self.chooser.currentIndex()][1]
        if study is None:
            self._state.tasks.drop(_QUEUE)
        else:
            self._state.tasks.start(
                _QUEUE,
                lambda: [exhibit for part in parts for exhibit in part(study)],
                self._show,
                label=tr("Describing the clusters…"),
            )

    def _show(self, exhibits: Sequence[Exhibit]) -> None:
        """A view that can stay does, so that its enlarged twin follows the run."""
        self.lacking.setText(str(_PARTS[self.chooser.currentIndex()][2]))
        self.lacking.setVisible(not exhibits)
        kept = 0
        while kept < min(len(exhibits), len(self.views)) and self.views[kept].shows_such(exhibits[kept]):
            kept += 1
        for view in self.views[kept:]:
            discard(view)
        self.views[kept:] = [ExhibitView(self._state, exhibit) for exhibit in exhibits[kept:]]
        for view in self.views[kept:]:
            self._column.addWidget(view)
        for view, exhibit in zip(self.views, exhibits, strict=True):
            view.show_exhibit(exhibit)
