"""A race on the stage: a second scatter, and over each scatter its run's name and figures."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from kmeans_gui.engine.methods import all_methods
from kmeans_gui.engine.settings import SEED
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.keyboard import Menu
from kmeans_gui.ui.basics.widgets import Note, discard, flush
from kmeans_gui.ui.plots.scatter.editor import Editor
from kmeans_gui.ui.plots.scatter.view import ScatterView
from kmeans_gui.ui.shell.headline import Headline
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.race import Race
from kmeans_gui.ui.work.rivals import Rival, main_choice, other_choices, run_name


class Heading(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.name = Note(bold=True)
        self.name.setWordWrap(False)
        self.headline = Headline(controller, says_the_end=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # so that the two are equally wide
        column = flush(QVBoxLayout(self))
        column.setContentsMargins(12, 2, 4, 0)
        column.addWidget(self.name)
        column.addWidget(self.headline)
        controller.frame_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.name.setText(str(run_name(self._controller.setup, self._controller.frame)))


class RaceView(QObject):
    end_wanted = Signal()

    def __init__(self, race: Race, leader: ScatterView, grid: QGridLayout) -> None:
        """The leader's scatter is in row 1 of the grid's first column."""
        super().__init__(race)
        self._race, self._leader, self._grid = race, leader, grid
        self.scatter = ScatterView(race.follower)
        self.scatter.plot.setObjectName("rival_plot")
        self.scatter.axis_bar.hide()
        self.headings = [Heading(side) for side in race.sides]
        self.controls = self._make_controls()
        for column, heading in enumerate(self.headings):
            grid.addWidget(heading, 0, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(self.scatter, 1, 1)
        self._removed = False
        race.leader.state.tasks.pacer.show_next(self.scatter, lambda: not self._removed)
        self._mirroring = False
        leader.axis_bar.changed.connect(self._follow_leader)
        leader.axis_bar.lock.toggled.connect(self._follow_leader)
        leader.axis_bar.colour_chosen.connect(self.scatter.colour_by)
        race.leader.frame_changed.connect(self._follow_leader)
        self._follow_leader()
        leader.fit()
        leader.plot.box.sigRangeChanged.connect(self._look_as_leader)
        self.scatter.plot.box.sigRangeChanged.connect(self._look_as_rival)

    def remove(self) -> None:
        self._removed = True
        for widget in (self.scatter, self.controls, *self.headings):
            discard(widget)
        self._grid.setColumnStretch(1, 0)

    def _follow_leader(self) -> None:
        self.scatter.axis_bar.lock.setChecked(self._leader.axis_bar.lock.isChecked())
        if self.scatter.axes != self._leader.axes:
            self.scatter.set_axes(self._leader.axes)

    def _look_as_leader(self) -> None:
        self._mirror(self._leader.plot, self.scatter.plot)

    def _look_as_rival(self) -> None:
        self._mirror(self.scatter.plot, self._leader.plot)

    def _mirror(self, moved: Editor, other: Editor) -> None:
        """A pan or a zoom of either plot is one of both."""
        if moved.wandered and not moved.arranging and not self._mirroring:
            self._mirroring = True
            other.show_range(moved.camera.bounds, bool(moved.box.getState()["aspectLocked"]))
            other.wandered, self._mirroring = True, False

    def _make_controls(self) -> QWidget:
        against = QPushButton(tr("Race against"))
        against.setObjectName("race_against")
        menu = Menu(against)
        menu.aboutToShow.connect(partial(self._list_rivals, menu))
        against.setMenu(menu)
        end = QPushButton(tr("End the race"))
        end.setObjectName("end_race")
        end.clicked.connect(self.end_wanted)
        controls = QWidget()
        row = QHBoxLayout(controls)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(against)
        row.addWidget(end)
        row.addStretch()
        return controls

    def _list_rivals(self, menu: QMenu) -> None:
        race = self._race
        method, follower = race.leader.method, race.follower
        menu.clear()
        if choice := main_choice(method):
            for value, label in other_choices(method).items():
                menu.addAction(str(label), partial(race.set_rival, Rival(method.id, {choice.name: value})))
        seed = follower.method.setting(SEED.name)
        if seed and follower.frame and seed.applies(settings := follower.frame.run.settings):
            reseeded = {**race.rival.settings, SEED.name: (settings[SEED.name] + 1) % (int(SEED.maximum) + 1)}
            menu.addAction(tr("Another seed"), partial(race.set_rival, Rival(race.rival.method, reseeded)))
        menu.addSeparator()
        for other in all_methods():
            if other.id != method.id:
                menu.addAction(str(other.name), partial(race.set_rival, Rival(other.id)))
        menu.addSeparator()
        menu.addAction(tr("Go on with the right-hand run alone"), self._keep_the_rival)

    def _keep_the_rival(self) -> None:
        race = self._race
        self.end_wanted.emit()
        race.leader.start(race.rival.setup(race.leader.setup), race.target)
