"""Two runs on one table, stepped together."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from kmeans_gui.data.clustering import Setup
from kmeans_gui.engine.method import Method
from kmeans_gui.text import Text
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.frame import Frame
from kmeans_gui.ui.work.rivals import Rival
from kmeans_gui.ui.work.tasks import RUN, Queue

_QUEUE = Queue("rival")


class _Follower(Controller):
    @property
    def method(self) -> Method:
        """Its centres can't be dragged."""
        return replace(super().method, move_centres=None, improve=None)


class Race(QObject):
    """Has the stepping controls of a `Controller`. The leader is the window's own run: the table and panels show it."""

    changed = Signal()

    def __init__(self, leader: Controller, rival: Rival, parent: QObject) -> None:
        super().__init__(parent)
        self.leader = leader
        self.follower: Controller = _Follower(leader.state, _QUEUE)
        self.follower.setParent(self)
        self.rival = rival
        self.playing = False
        self.target = leader.target  # as a controller's; None once both runs are at their ends
        self._moving = False
        self._asked: Setup | None = None  # of the follower, whose own setup then has more decided
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        leader.pause()
        leader.setup_changed.connect(self._follow_leader)
        leader.moved.connect(self._leader_moved)
        for side in self.sides:
            side.frame_changed.connect(self._arrived)
        self._follow_leader()

    @property
    def sides(self) -> tuple[Controller, Controller]:
        return self.leader, self.follower

    @property
    def frames(self) -> list[Frame]:
        return [side.frame for side in self.sides if side.frame]

    @property
    def next_action(self) -> Text | None:
        """What Step will do; None when both have ended."""
        actions = [action for side in self.sides if side.problem is None and (action := side.next_action)]
        if len({str(action) for action in actions}) > 1:
            return Text("Next step")
        return actions[0] if actions else None

    def set_rival(self, rival: Rival) -> None:
        self.rival = rival
        self._restart_follower()

    def end(self) -> None:
        self.pause()
        self.leader.state.tasks.drop(_QUEUE)
        self.leader.setup_changed.disconnect(self._follow_leader)
        self.leader.moved.disconnect(self._leader_moved)
        self.deleteLater()

    def step(self) -> None:
        self.pause()
        self._advance()

    def back(self) -> None:
        position = max((frame.position for frame in self.frames), default=0) if self.target is None else self.target
        self.go_to(max(position - 1, 0))

    def run(self) -> None:
        self.go_to(None)

    def reset(self) -> None:
        self.leader.turns = ()
        self.go_to(0)

    def go_to(self, position: int | None) -> None:
        self.pause()
        self._move(position)

    def play(self) -> None:
        self.playing = True
        self._move(1 if self.target is None else self.target + 1)

    def pause(self) -> None:
        self._timer.stop()
        if self.playing:
            self.playing = False
            self.changed.emit()

    def _advance(self) -> None:
        if self.target is not None:
            self._move(self.target + 1)

    def _move(self, position: int | None) -> None:
        self.target, self._moving = position, True
        self.leader.go_to(position)
        self._moving = False
        self._bring_follower()

    def _leader_moved(self) -> None:
        """By itself, as when a centre is dragged."""
        if not self._moving:
            self.pause()
            self.target = self.leader.target
            self._bring_follower()

    def _bring_follower(self) -> None:
        if self._asked == self._wanted():
            self.follower.go_to(self.target)
            self.changed.emit()
        else:
            self._restart_follower()

    def _follow_leader(self) -> None:
        if self.leader.frame is None:  # it starts again, and hasn't just settled what was automatic
            self.pause()
            self.target = self.leader.target
        self._restart_follower()

    def _wanted(self) -> Setup:
        return self.rival.matched(self.leader.setup, self.leader.turns)

    def _restart_follower(self) -> None:
        self._asked = self._wanted()
        self.follower.start(self._asked, self.target)

    def _arrived(self) -> None:
        tasks = self.leader.state.tasks
        if not tasks.pending(RUN) and not tasks.pending(_QUEUE):
            frames = self.frames
            reached = max((frame.position for frame in frames), default=0)
            stopped = reached != self.target or not frames  # as by Cancel
            self.target = None if frames and all(frame.at_end for frame in frames) else reached
            self.follower.steps_per_second = self.leader.steps_per_second
            if stopped or self.target is None:
                self.pause()
            elif self.playing:
                self._timer.start(round(1000 / self.leader.steps_per_second))
        self.changed.emit()
