"""The run's state in a sentence, the offer to improve it, and progress with Cancel."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSizePolicy, QStatusBar, QToolButton

from kmeans_gui.text import prose, tr
from kmeans_gui.ui.shell.commands import Commands
from kmeans_gui.ui.shell.views import Views
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.figures import has_clusters
from kmeans_gui.ui.work.frame import Frame
from kmeans_gui.ui.work.tasks import RUN, Queue

_PROGRESS_DELAY_MS = 250  # quicker work shows nothing
_WORTH_OFFERING = 0.005  # of the SSE
_ROUNDING = 1e-9  # a share of the SSE that is no gain


def describe_run(controller: Controller) -> str:
    frame, rows = controller.frame, len(controller.state.table)
    if not rows:
        return tr("No points yet.")
    if frame is None:
        return str(controller.problem or (tr("Working…") if controller.state.tasks.pending(RUN) else tr("Stopped.")))
    sentences, result = [_progress(frame)], frame.result
    if result and has_clusters(frame):
        if result.step.centres is None:
            sentences.append(tr("{n:,} {n:cluster|clusters}.", n=result.k))
        if result.k and frame.features.data.scaling.kind == "none":
            sentences.append(tr("SSE {sse:num}.", sse=result.sse))
        elif result.k:
            sentences.append(tr("SSE {sse:num} (scaled).", sse=result.sse))
    if left_out := frame.features.left_out:
        sentences.append(tr("{n:,} {n:row|rows}, {left_out:,} left out.", n=rows, left_out=left_out))
    else:
        sentences.append(tr("{n:,} {n:row|rows}, none left out.", n=rows))
    return prose(*sentences)


def _progress(frame: Frame) -> str:
    if frame.result is None:
        return tr("Ready.")
    n = frame.result.iterations
    iterative = frame.result.step.centres is not None and n > 0
    if not frame.at_end:
        return tr("Iteration {n:,}.", n=n) if iterative else tr("Step {n:,}.", n=frame.position)
    if not frame.result.converged:
        return tr("Not converged: stopped after {n:,} {n:iteration|iterations}.", n=n)
    if frame.improved and frame.result.sse < _sse_before_improving(frame) * (1 - _ROUNDING):
        return tr("Converged after {n:,} {n:iteration|iterations}, then improved.", n=n)
    if iterative:
        return tr("Converged after {n:,} {n:iteration|iterations}.", n=n)
    return tr("Finished after {n:,} {n:step|steps}.", n=frame.position)


def _sse_before_improving(frame: Frame) -> float:
    return next(step.objective or 0 for step in frame.history if step.converged)


class StatusBar(QStatusBar):
    def __init__(self, commands: Commands, views: Views) -> None:
        super().__init__(sizeGripEnabled=False)
        self._views = views
        self._controller = controller = views.controller
        self._tasks = controller.state.tasks
        self._tried: Frame | None = None
        self._status = QLabel(textFormat=Qt.TextFormat.PlainText, indent=6)
        self._status.setObjectName("status")
        self._status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._offer = QPushButton()
        self._offer.setObjectName("offer")
        self._offer.clicked.connect(controller.improve)
        self._doing = QLabel()
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedSize(160, 12)
        self._cancel = QPushButton(tr("Cancel"))
        self._cancel.setObjectName("cancel")
        self._cancel.setShortcut("Esc")
        self._cancel.clicked.connect(self._tasks.cancel)
        # As tall as its buttons from the start, or the plot would jump whenever one appears.
        self._status.setMinimumHeight(self._cancel.sizeHint().height())
        self._folders = [QToolButton(autoRaise=True), QToolButton(autoRaise=True)]
        for button, name in zip(self._folders, ("show_table", "show_side"), strict=True):
            button.setDefaultAction(commands[name])
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.addWidget(self._folders[0])
        self.addWidget(self._status, 1)
        for widget in (self._offer, self._doing, self._progress, self._cancel):
            self.addPermanentWidget(widget)
            widget.hide()
        self.addPermanentWidget(self._folders[1])
        self._timer = QTimer(self, interval=_PROGRESS_DELAY_MS)
        self._timer.timeout.connect(self._show_progress)
        controller.frame_changed.connect(self._frame_changed)
        views.sidebar.changed.connect(self._frame_changed)
        self._tasks.changed.connect(self._tasks_changed)
        self._frame_changed()
        self._tasks_changed()

    def _frame_changed(self) -> None:
        controller, clustering = self._controller, self._views.page == "cluster"
        rows = tr("{n:,} {n:row|rows}.", n=len(controller.state.table))
        self._status.setText(describe_run(controller) if clustering else rows)
        for button in self._folders:
            button.setVisible(clustering)
        frame = controller.frame if clustering else None
        if frame is not self._tried:
            self._tried = frame
            self._offer.hide()
            self._tasks.drop(Queue("offer"))
            if frame and frame.at_end and self._views.can_run():
                self._try_improving(frame)

    def _try_improving(self, frame: Frame) -> None:
        result, estimate = frame.result, frame.run.method.try_improving
        if result is None or estimate is None or frame.improved or result.sse == 0:
            return
        self._tasks.start(
            Queue("offer"),
            lambda: 1 - estimate(result.data, result.settings, result.step) / result.sse,
            self._make_offer,
            quiet=True,
        )

    def _make_offer(self, gain: float) -> None:
        if gain >= _WORTH_OFFERING:
            self._offer.setText(tr("Improve: a clustering with {gain:.1%} less SSE exists", gain=gain))
            self._offer.show()

    def _tasks_changed(self) -> None:
        if not self._tasks.busy:
            self._timer.stop()
            self._show_progress()
        elif not self._timer.isActive():
            self._timer.start()

    def _show_progress(self) -> None:
        label, fraction = self._tasks.progress()
        self._doing.setText(label)
        self._progress.setMaximum(0 if fraction is None else 1000)
        self._progress.setValue(round(1000 * (fraction or 0)))
        for widget in (self._doing, self._progress, self._cancel):
            widget.setVisible(self._tasks.busy)
