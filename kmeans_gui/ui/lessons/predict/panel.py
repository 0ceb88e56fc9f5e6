"""Predict's panel, which takes the place of the others: the question, the answer, and its marks."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kmeans_gui.text import InputError, Text, tr
from kmeans_gui.ui.basics.widgets import Note, Problem, discard, scroll_area
from kmeans_gui.ui.lessons.predict.answers import Answer, answer_for
from kmeans_gui.ui.lessons.predict.overlay import Overlay
from kmeans_gui.ui.lessons.predict.round import Round
from kmeans_gui.ui.plots.scatter.editor import Editor
from kmeans_gui.ui.work.controller import Controller


class PredictPanel(QWidget):
    changed = Signal()  # `next_action`
    leave_wanted = Signal()

    def __init__(self, controller: Controller, plot: Editor) -> None:
        super().__init__()
        self._controller, self._plot = controller, plot
        self.round = Round(controller, self)
        self._overlay = Overlay(plot, controller)
        self._answer: Answer | None = None
        self._score = Note(muted=True)
        self._prompt, self._verdict = Note(bold=True), Note(bold=True)
        self._mistaken = Problem(controller.state)
        self._mistaken.setFont(self._verdict.font())
        self._given, self._working, self._hint, self._happened = Note(), Note(), Note(muted=True), Note(muted=True)
        self._unfinished = Problem(controller.state)
        self._go, leave = QPushButton(), QPushButton(tr("Leave Predict"))
        self._go.setDefault(True)
        self._go.clicked.connect(self.step)
        leave.clicked.connect(self.leave_wanted)
        self.setObjectName("predict_panel")
        self._go.setObjectName("predict_go")
        self._lay_out(leave)
        self._overlay.clicked.connect(self._take_focus)
        self.round.changed.connect(self._show)
        controller.frame_changed.connect(self._say_what_happened)
        self._show()

    def _lay_out(self, leave: QPushButton) -> None:
        inside = QWidget()
        self._column = QVBoxLayout(inside)
        self._column.setContentsMargins(0, 0, 0, 0)
        notes = self._prompt, self._verdict, self._mistaken, self._working, self._happened, self._given, self._hint
        for note in notes:
            self._column.addWidget(note)
        self._column.addStretch(1)
        self._scroll = scroll_area()
        self._scroll.setWidget(inside)
        buttons = QHBoxLayout()
        buttons.addWidget(self._go, 1)
        buttons.addWidget(leave)
        column = QVBoxLayout(self)
        column.addWidget(self._score)
        column.addWidget(self._scroll, 1)
        column.addWidget(self._unfinished)
        column.addLayout(buttons)

    def end(self) -> None:
        self.round.end()
        self._overlay.answer = None
        discard(self._overlay)
        discard(self)

    @property
    def next_action(self) -> Text | None:
        if self.round.question is None:
            return Text("Start again") if self.round.finished else None
        return Text("Next") if self.round.marks else Text("Check")

    def step(self) -> None:
        """Whatever `next_action` says."""
        if self.round.finished:
            self.round.restart()
        elif self.round.marks:
            self.round.go_on()
        elif self._answer:
            try:
                self.round.answered(self._answer.mark())
            except InputError as error:
                self._unfinished.say(error)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._answer:
            QTimer.singleShot(0, self, self._take_focus)  # after Present has given it to the plot

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step()
        else:
            super().keyPressEvent(event)

    def _show(self) -> None:
        round_, question, marks = self.round, self.round.question, self.round.marks
        so_far = {"right": sum(round_.score), "n": len(round_.score)}
        self._score.setText(tr("Predict: {right} of {n} right", **so_far) if round_.score else tr("Predict"))
        self._go.setText(str(self.next_action or tr("Check")))
        self._go.setEnabled(self.next_action is not None)
        self._unfinished.say(None)
        self._mistaken.say(tr("✗ Not quite.") if marks and not marks.right else None)
        if marks and self._answer:
            self._go.setFocus()
            self._answer.wrong = marks.wrong
            self._answer.setEnabled(False)
        else:
            self._renew_answer()
        ending = tr("Finished: {right} of {n} right.", **so_far) if round_.finished else ""
        _say(self._verdict, tr("✓ Right.") if marks and marks.right else ending)
        _say(self._prompt, str(question.prompt) if question else "")
        _say(self._working, "\n\n".join(map(str, filter(None, [*marks.working, marks.remark]))) if marks else "")
        _say(self._given, self._why_no_question() if question is None else "\n".join(map(str, question.given)))
        _say(self._hint, self._answer.hint if self._answer and not marks else "")
        self._say_what_happened()
        self._scroll.verticalScrollBar().setValue(0)
        self._overlay.update()
        self.changed.emit()

    def _why_no_question(self) -> str:
        if len(self._controller.state.table):
            return str(self.round.problem or "")
        return tr("Click to add points, or open a file or a sample.")

    def _say_what_happened(self) -> None:
        """Only once the step is no longer asked for, so that an earlier one's sentence isn't taken for it."""
        frame, told = self._controller.frame, self.round.marks or self.round.finished
        current = frame and frame.position == self.round.position
        _say(self._happened, str(frame.result.message) if told and current and frame and frame.result else "")

    def _renew_answer(self) -> None:
        # An edit of the table or of a setting brings a new question too, and must keep the focus.
        focused = self.window().focusWidget() or self.window()
        had_focus = self.isAncestorOf(focused) or (focused is self._plot and self._plot.tool == "select")
        if self._answer and had_focus:
            self._go.setFocus()  # or it would pass to whatever comes after the old answer
        discard(self._answer)
        self._answer = self._overlay.answer = None
        question, frame = self.round.question, self._controller.frame
        if question and frame:
            self._answer = self._overlay.answer = answer_for(question, frame.features, self._controller.state.theme)
            self._answer.changed.connect(self._answer_changed)
            self._column.insertWidget(self._column.indexOf(self._hint), self._answer)
            self._answer.show()
            if had_focus:
                self._answer.setFocus()

    def _take_focus(self) -> None:
        """From the plot, so that Enter checks the answer."""
        answer = self._answer
        (answer.focusWidget() or answer if answer and answer.isEnabled() else self._go).setFocus()

    def _answer_changed(self) -> None:
        self._unfinished.say(None)
        self._overlay.update()
        if self._answer and (focused := self._answer.focusWidget()) and focused.hasFocus():
            self._scroll.ensureWidgetVisible(focused)


def _say(note: Note, words: str) -> None:
    note.setText(words)
    note.setVisible(bool(words))
