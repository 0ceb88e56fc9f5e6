"""One method's result in the Compare methods view: a button with a small plot and its figures."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QVBoxLayout, QWidget

from kmeans_gui.engine.method import Method
from kmeans_gui.text import number, tr
from kmeans_gui.ui.basics.widgets import Note, tooltip
from kmeans_gui.ui.dialogs.method_trials import PICTURE, Entry
from kmeans_gui.ui.work.state import State

_MARGIN = 8
CARD_WIDTH = PICTURE.width() + 2 * _MARGIN


class MethodCard(QAbstractButton):
    opened = Signal(str)  # the method's id

    def __init__(self, state: State, method: Method, parent: QWidget) -> None:
        super().__init__(parent)
        self._method_id = method.id
        self._state = state
        self.setAccessibleName(str(method.name))
        self.setToolTip(tooltip(str(method.summary)))
        self.setFixedWidth(CARD_WIDTH)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        title = Note(str(method.name), bold=True)
        self.picture = Note(muted=True)
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture.setMinimumSize(PICTURE)
        self.figures = Note()
        column = QVBoxLayout(self)
        column.setSpacing(2)
        column.setContentsMargins(*[_MARGIN] * 4)
        for label in (title, self.picture, self.figures):
            column.addWidget(label)
        column.addStretch()
        self.clicked.connect(self._open)

    def draw(self, entry: Entry, working: bool) -> None:
        if entry.picture:
            self.picture.setPixmap(QPixmap.fromImage(entry.picture))
        else:
            self.picture.setText(str(entry.refusal or (tr("Working…") if working else tr("Not run yet"))))
        self.figures.setText("\n".join(_figures(entry, working)))
        self.setAccessibleDescription(self.figures.text() or self.picture.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, marked = self._state.theme, self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.accent if marked else theme.line), 2 if self.hasFocus() else 1))
            painter.setBrush(QColor(theme.base))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)

    def _open(self) -> None:
        self.opened.emit(self._method_id)


def _figures(entry: Entry, working: bool) -> list[str]:
    trial = entry.trial
    if trial is None:
        return []
    lines = [tr("{n:,} {n:cluster|clusters}, {noise:,} noise", n=trial.clusters, noise=trial.noise)]
    if trial.silhouettes is None:
        lines.append(tr("Silhouette unavailable"))
    elif trial.silhouettes.sampled:
        lines.append(tr("Silhouette {value:z.2f} (sampled)", value=trial.silhouettes.mean))
    else:
        lines.append(tr("Silhouette {value:z.2f}", value=trial.silhouettes.mean))
    if entry.agreement is not None:
        lines.append(tr("Agreement {value:z.2f}", value=entry.agreement))
    lines.append(tr("Time {time} ms", time=number(1000 * trial.seconds, 2)))
    if entry.sensitivity:
        lines.append(tr("Kept with outliers {value:z.2f}", value=entry.sensitivity.outliers))
        lines.append(tr("Kept when shuffled {value:z.2f}", value=entry.sensitivity.order))
    elif entry.refusal:
        lines.append(tr("Sensitivity not measured. {cause}", cause=entry.refusal))
    elif working and entry.picture:
        lines.append(tr("Measuring…"))
    return lines
