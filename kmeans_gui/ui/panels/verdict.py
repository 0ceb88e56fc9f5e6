"""Whether the clusters on show are real, worked out in the background once a run has ended."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kmeans_gui.engine.result import Result
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import Note, flush
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

if TYPE_CHECKING:  # imported when there is a result to judge, for a quick start
    from kmeans_gui.engine.analysis.verdict import Verdict

_QUEUE = Queue("verdict")
_REST = 600  # milliseconds without a change, so that the work never competes with dragging or stepping


def _has_rows_to_judge(count: int) -> bool:
    from kmeans_gui.engine.choosing_k.tendency import TOO_FEW_TO_JUDGE

    return count >= TOO_FEW_TO_JUDGE


def _verdict_of(result: Result) -> "Verdict":
    from kmeans_gui.engine.analysis.verdict import Verdict

    return Verdict.of(result)


class VerdictBar(QWidget):
    """It says nothing about a handful of points, and works only while it can be seen."""

    reasons_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._verdict: Verdict | None = None
        self._timer = QTimer(self, singleShot=True, interval=_REST)
        self._timer.timeout.connect(self._judge)
        self._sentence = Note(bold=True)
        self._sentence.setObjectName("verdict")
        why = QPushButton(tr("Details"))
        why.clicked.connect(self.reasons_wanted)
        self._bar = QFrame(frameShape=QFrame.Shape.StyledPanel)
        row = QHBoxLayout(self._bar)
        row.setContentsMargins(8, 4, 8, 4)
        row.addWidget(self._sentence, 1)
        row.addWidget(why)
        flush(QVBoxLayout(self)).addWidget(self._bar)
        controller.frame_changed.connect(self._start_over)
        self._start_over()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._verdict is None:
            self._start_over()

    def _start_over(self) -> None:
        controller = self._controller
        controller.state.tasks.drop(_QUEUE)
        self._arrived(None)
        self._timer.stop()
        if frame := controller.frame:
            self._bar.setVisible(frame.at_end and _has_rows_to_judge(len(frame.features.rows)))
            if not self._bar.isHidden():
                self._timer.start()
        elif controller.problem or controller.target is not None or not len(controller.state.table):
            self._bar.hide()  # but not while a finished run follows an edit, or the panel would flicker

    def _judge(self) -> None:
        if self.isVisible() and (frame := self._controller.frame) and (result := frame.result):
            self._controller.state.tasks.start(_QUEUE, lambda: _verdict_of(result), self._arrived, quiet=True)

    def _arrived(self, verdict: "Verdict | None") -> None:
        self._verdict = verdict
        self._sentence.setEnabled(verdict is not None)
        self._sentence.setText(str(verdict.sentence) if verdict else tr("Checking whether the groups are real…"))
