"""A round of Predict: it holds the run just before the step that is asked for, and keeps the score."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, Signal

from kmeans_gui.engine.run import Run
from kmeans_gui.exercises.asking import questions_of
from kmeans_gui.exercises.questions import Marks, Question
from kmeans_gui.text import InputError, Text, tr
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

_ASKING = Queue("questions")


class Round(QObject):
    """It begins where the run stands, or again if that has ended. Another table or setting begins another."""

    changed = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._run: Run | None = None
        self._questions: Sequence[Question] = ()
        self.problem: Text | None = None  # why this run can't be predicted
        self.question: Question | None = None
        self.marks: Marks | None = None  # of the answer to `question`
        self.score: list[bool] = []
        self.finished = False
        self.position = controller.target or 0  # at which the run is held
        controller.frame_changed.connect(self._follow)
        controller.moved.connect(self._hold, Qt.ConnectionType.QueuedConnection)
        self._follow()

    def end(self) -> None:
        self._controller.frame_changed.disconnect(self._follow)
        self._controller.moved.disconnect(self._hold)
        self._controller.state.tasks.drop(_ASKING)

    def answered(self, marks: Marks) -> None:
        """The step is then shown."""
        assert self.question
        self.marks = marks
        self.score.append(marks.right)
        self.position += 1
        self._hold()
        self.changed.emit()

    def go_on(self) -> None:
        self._ask_from(self.position)

    def restart(self) -> None:
        if self.question or self.finished:
            self.score = []
            self._ask_from(0)

    def _ask_from(self, position: int) -> None:
        assert self._run
        self.question = next((each for each in self._questions if each.position >= position), None)
        self.marks, self.finished = None, self.question is None
        self.position = self.question.position if self.question else len(self._run.steps)
        self._hold()
        self.changed.emit()

    def _hold(self) -> None:
        """Whatever else has moved the run, such as an export or an edit that follows it to its end."""
        controller, frame = self._controller, self._controller.frame
        arrived_at_end = controller.target is None and frame and frame.at_end and frame.position == self.position
        if controller.playing or (controller.target != self.position and not arrived_at_end):
            controller.go_to(self.position)

    def _follow(self) -> None:
        frame = self._controller.frame
        run = frame.run if frame else None
        if run is None or run is not self._run:
            # A refused run is back at its start; holding it further on would ask for it again and again.
            if self._run is not None or self._controller.problem:
                self.position = 0
            self._begin(run)
        self._hold()

    def _begin(self, run: Run | None) -> None:
        tasks = self._controller.state.tasks
        self._run, self.problem, self.question, self.marks = run, self._controller.problem, None, None
        self.score, self.finished = [], False
        tasks.drop(_ASKING)
        if run:
            tasks.start(_ASKING, lambda: questions_of(run), self._arrived, failed=self._refused, label=tr("Clustering"))
        self.changed.emit()

    def _arrived(self, questions: Sequence[Question]) -> None:
        self._questions = questions
        self.go_on()

    def _refused(self, error: InputError) -> None:
        self.problem = error.text
        self.changed.emit()
