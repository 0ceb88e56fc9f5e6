"""Whether the clusters on show are real, worked out in the background once a run has ended."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kmeans_gui.data.study.exhibit import prose
from kmeans_gui.engine.analysis.verdict import Verdict
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

_HANDFUL = 20  # rows
_REST = 600  # milliseconds without a change, so that the work never competes with dragging or stepping


class VerdictView(QWidget):
    """The sentence, with its reasons or with a button that asks for them. It works only while it can be seen."""

    changed = Signal()  # `verdict`
    reasons_wanted = Signal()

    def __init__(self, controller: Controller, with_reasons: bool) -> None:
        super().__init__()
        self.verdict: Verdict | None = None
        self._controller, self._with_reasons = controller, with_reasons
        self._queue = Queue("verdict", subject=with_reasons)
        self._timer = QTimer(self, singleShot=True, interval=0 if with_reasons else _REST)
        self._timer.timeout.connect(self._judge)
        self.sentence, self.reasons = Note(bold=True), Note(muted=True)
        self.sentence.setObjectName("explained_verdict" if with_reasons else "verdict")
        self.why = QPushButton(tr("Describe"))
        self.why.clicked.connect(self.reasons_wanted)
        self._content = QWidget()
        column = QVBoxLayout(self._content)
        column.setContentsMargins(*[0 if with_reasons else 8] * 4)
        row = QHBoxLayout()
        row.addWidget(self.sentence, 1)
        row.addWidget(self.why, 0, Qt.AlignmentFlag.AlignVCenter)
        column.addLayout(row)
        column.addWidget(self.reasons)
        (self.why if with_reasons else self.reasons).hide()
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(self._content)
        controller.frame_changed.connect(self._start_over)
        controller.state.document_changed.connect(self._say)  # a cluster may have been named
        self._say()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.verdict is None:
            self._start_over()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._timer.stop()

    @property
    def _wanted(self) -> bool:
        """Unasked, nothing is said about a handful of points."""
        frame = self._controller.frame
        return bool(frame and frame.at_end and (self._with_reasons or len(frame.features.rows) >= _HANDFUL))

    def _start_over(self) -> None:
        self._controller.state.tasks.drop(self._queue)
        self._timer.stop()
        if self._wanted and self.isVisible():
            self._timer.start()
        self._arrived(None)

    def _judge(self) -> None:
        if (frame := self._controller.frame) and (result := frame.result):
            self._controller.state.tasks.start(self._queue, lambda: Verdict.of(result), self._arrived, quiet=True)

    def _arrived(self, verdict: Verdict | None) -> None:
        before, self.verdict = self.verdict, verdict
        self._say()
        if verdict is not before:
            self.changed.emit()

    def _say(self) -> None:
        verdict = self.verdict
        self._content.setVisible(self._wanted)
        self.sentence.setEnabled(verdict is not None)
        self.sentence.setText(
            str(verdict.sentence(self._controller.cluster_name))
            if verdict
            else tr("Checking whether the groups are real…")
        )
        self.reasons.setText(prose(*verdict.reasons) if verdict else "")
