"""One part of a study at a time, chosen from a list: its tables and charts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kmeans_gui.data.study import charts, tables
from kmeans_gui.data.study.exhibit import Exhibit, named_lines
from kmeans_gui.data.study.study import Study
from kmeans_gui.engine.picture import Chart
from kmeans_gui.text import Text, tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.widgets import Note, discard, scroll_area
from kmeans_gui.ui.panels.panel import save_grid
from kmeans_gui.ui.plots.views import ChartView
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import Queue

_QUEUE = Queue("exhibits")
_LINES, _ENLARGED_LINES = 14, 26  # of text: the least height of a chart, and the most of a table
_FRAME_LINES, _MOST_NAMED_LINES = 6, 200
_NO_NUMBERS = Text("This needs clusters, and columns of numbers.")
_ONE_CLUSTER = Text("This needs two clusters or more.")


class Part(NamedTuple):
    name: Text
    makers: Sequence[Callable[[Study], list[Exhibit]]]
    lacking: Text  # said when they make nothing


PARTS = {
    "profiles": Part(Text("Profiles"), [charts.profiles], _NO_NUMBERS),
    "verdict": Part(Text("Are the clusters real?"), [tables.evidence], Text("Run to the end first.")),
    "means": Part(Text("Means and SDs"), [tables.means], _NO_NUMBERS),
    "ranking": Part(Text("Which columns matter"), [tables.ranking, tables.shares], _ONE_CLUSTER),
    "others": Part(
        Text("Other columns"),
        [tables.other_columns],
        Text("This needs two clusters or more, and a column that is not clustered, such as gender or age."),
    ),
    "typical": Part(Text("The most typical rows"), [tables.typical_rows], _ONE_CLUSTER),
    "centres": Part(Text("Centres"), [tables.centres, tables.centre_distances], _ONE_CLUSTER),
    "heat": Part(Text("Heat map"), [charts.heat_map], _NO_NUMBERS),
    "tree": Part(Text("Dendrogram"), [charts.dendrogram], Text("For a dendrogram, choose the method AGNES or DIANA.")),
    "components": Part(
        Text("Principal components"), [charts.components], Text("This needs two columns of numbers or more.")
    ),
    "silhouettes": Part(Text("Silhouettes"), [charts.silhouettes], _ONE_CLUSTER),
}


class _ExhibitView(QWidget):
    def __init__(self, state: State, is_chart: bool, lines: int) -> None:
        super().__init__()
        self.is_chart, self._lines = is_chart, lines
        self._heading, self.note = Note(bold=True), Note(muted=True)
        self.content = ChartView(state, "") if is_chart else Grid("", visible_rows=lines)
        column = QVBoxLayout(self)
        column.setSpacing(4)
        column.setContentsMargins(0, 0, 0, 4)
        for widget in (self._heading, self.content, self.note):
            column.addWidget(widget)

    def fill(self, exhibit: Exhibit) -> None:
        self._heading.setText(str(exhibit.title))
        self.content.setAccessibleName(str(exhibit.title))
        self.note.setText(str(exhibit.note))
        self.note.setVisible(bool(exhibit.note))
        if isinstance(self.content, ChartView) and isinstance(exhibit.content, Chart):
            lines = max(min(named_lines(exhibit.content), _MOST_NAMED_LINES) + _FRAME_LINES, self._lines)
            self.content.setFixedHeight(lines * (self.fontMetrics().height() + 2))
            self.content.draw(exhibit.content)
        elif isinstance(self.content, Grid) and not isinstance(exhibit.content, Chart):
            self.content.show_table(exhibit.content)


class ExhibitList(QWidget):
    def __init__(self, state: State, lines: int) -> None:
        super().__init__()
        self._state, self._lines = state, lines
        self.views: list[_ExhibitView] = []
        self.lacking = Note(muted=True)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.lacking)
        self._column.addStretch()

    def fill(self, exhibits: Sequence[Exhibit], lacking: str) -> None:
        """Views of the right kinds stay, as making a plot takes longer than drawing in it."""
        self.lacking.setText(lacking)
        self.lacking.setVisible(not exhibits)
        kinds = [isinstance(exhibit.content, Chart) for exhibit in exhibits]
        if kinds != [view.is_chart for view in self.views]:
            for view in self.views:
                discard(view)
            self.views = [_ExhibitView(self._state, kind, self._lines) for kind in kinds]
            for place, view in enumerate(self.views):
                self._column.insertWidget(place, view)
        for view, exhibit in zip(self.views, exhibits, strict=True):
            view.fill(exhibit)

    def save_table(self, grid: Grid) -> None:
        save_grid(self, self._state, grid)


class Exhibits(QWidget):
    chosen = Signal()  # another part has arrived
    withdrawn = Signal()  # what was on show is out of date
    filled = Signal(object, str)  # as `ExhibitList.fill` takes them

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._study: Study | None = None
        self._shown: tuple[Sequence[Exhibit], str] = (), ""
        self._shown_part = next(iter(PARTS))
        self.chooser = QComboBox(minimumContentsLength=10, maxVisibleItems=len(PARTS))
        self.chooser.setObjectName("exhibit")
        self.chooser.setAccessibleName(tr("Table or chart"))
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for key, part in PARTS.items():
            self.chooser.addItem(str(part.name), key)
        self.chooser.view().setMinimumWidth(self.chooser.view().sizeHintForColumn(0) + 16)
        self.chooser.currentIndexChanged.connect(self._make)
        enlarge = QPushButton(tr("Enlarge"))
        enlarge.clicked.connect(lambda: state.enlarge_wanted.emit(self._enlarged))
        self.list = ExhibitList(state, _LINES)
        self.filled.connect(self.list.fill)
        row = QHBoxLayout()
        row.addWidget(self.chooser, 1)
        row.addWidget(enlarge)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row)
        column.addWidget(self.list)

    @property
    def part(self) -> str:
        return str(self.chooser.currentData())

    def choose(self, part: str) -> None:
        self.chooser.setCurrentIndex(self.chooser.findData(part))

    def follow(self, study: Study | None) -> None:
        """With None, there is nothing to show, or it is out of date."""
        self._study = study
        self._make()

    def _make(self) -> None:
        study, makers = self._study, PARTS[self.part].makers
        if study is None:
            self._state.tasks.drop(_QUEUE)
            self._shown = (), ""
            self.withdrawn.emit()
            return
        self._state.tasks.start(
            _QUEUE,
            lambda: [exhibit for make in makers for exhibit in make(study)],
            self._arrived,
            label=tr("Describing the clusters…"),
        )

    def _arrived(self, exhibits: Sequence[Exhibit]) -> None:
        self._shown = exhibits, str(PARTS[self.part].lacking)
        self.filled.emit(*self._shown)
        if self._shown_part != self.part:
            self._shown_part = self.part
            self.chosen.emit()

    def _enlarged(self) -> QWidget:
        """It follows the list, and scrolls where there are more names than fit."""
        twin = ExhibitList(self._state, _ENLARGED_LINES)
        twin.fill(*self._shown)
        self.filled.connect(twin.fill)
        self.withdrawn.connect(twin.hide)
        self.filled.connect(twin.show)
        frame = scroll_area(tr("Clusters"))
        frame.setWidget(twin)
        return frame
