"""Messages that block nothing: bars across the top of the window, and passing remarks at its foot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton, QVBoxLayout, QWidget

from kmeans_gui.text import Text, prose, tr
from kmeans_gui.ui.basics.icons import icon
from kmeans_gui.ui.basics.widgets import Note, discard, tooltip
from kmeans_gui.ui.work.state import State

_LONGEST = 420  # characters shown; the tooltip has the rest


@dataclass(frozen=True, eq=False)
class Notice:
    sentences: Sequence[Text | str]
    buttons: Sequence[tuple[Text, Callable[[], None]]] = ()
    error: bool = False

    def __str__(self) -> str:
        return prose(*self.sentences)


class Notices(QObject):
    """At most one notice on each topic."""

    changed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.shown: dict[str, Notice] = {}
        self._expiry = QTimer(self, singleShot=True, interval=7000)
        self._expiry.timeout.connect(lambda: self.remove("remark"))
        state.said.connect(self.remark)
        state.tasks.refused.connect(self.refusal)

    def post(self, topic: str, notice: Notice) -> None:
        self.shown[topic] = notice
        self.changed.emit()

    def remove(self, *topics: str) -> None:
        if [self.shown.pop(topic) for topic in topics if topic in self.shown]:
            self.changed.emit()

    def remark(self, sentence: str) -> None:
        if "refusal" in self.shown or str(self.shown.get("remark")) != sentence:
            self.shown.pop("refusal", None)
            self.post("remark", Notice([sentence]))
        self._expiry.start()

    def refusal(self, cause: object) -> None:
        self.shown.pop("remark", None)
        self.post("refusal", Notice([str(cause)], error=True))


class NoticeBars(QWidget):
    def __init__(self, state: State, notices: Notices, parent: QWidget, remarks: bool) -> None:
        super().__init__(parent)
        self._remarks = remarks
        self._only_errors = False
        self._state = state
        self._notices = notices
        self._bars: list[QFrame] = []
        self._drawn: object = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(1)
        notices.changed.connect(self._rebuild)
        state.theme_changed.connect(self._rebuild)
        self._rebuild()

    def show_only_errors(self, only_errors: bool) -> None:
        self._only_errors = only_errors
        self._rebuild()

    def _rebuild(self) -> None:
        shown = {topic: each for topic, each in self._notices.shown.items() if (topic == "remark") == self._remarks}
        shown = {topic: each for topic, each in shown.items() if each.error or not self._only_errors}
        if (shown, self._state.theme) == self._drawn:
            return
        self._drawn = shown, self._state.theme
        for bar in self._bars:
            discard(bar)
        self._bars = [self._bar(topic, notice) for topic, notice in shown.items()]
        for bar in self._bars:
            self._column.addWidget(bar)
            bar.show()
        self.setVisible(bool(self._bars))

    def _bar(self, topic: str, notice: Notice) -> QFrame:
        theme = self._state.theme
        bar = QFrame()
        bar.setObjectName("notice")
        stripe = theme.error if notice.error else theme.accent
        bar.setStyleSheet(f"#notice {{ background: {theme.notice}; border-left: 4px solid {stripe}; }}")
        row = QHBoxLayout(bar)
        row.setContentsMargins(10, 3, 4, 3)
        text = str(notice)
        note = Note(text if len(text) <= _LONGEST else text[:_LONGEST] + "…")
        note.let_copy()
        if len(text) > _LONGEST:
            note.setToolTip(tooltip("\n".join(map(str, notice.sentences))))
        row.addWidget(note, 1)
        for label, act in notice.buttons:
            button = QPushButton(str(label))
            button.clicked.connect(lambda _=False, act=act: act())
            row.addWidget(button)
        close = QToolButton(autoRaise=True)
        close.setIcon(icon("close", theme.muted))
        close.setAccessibleName(tr("Dismiss"))
        close.setToolTip(tr("Dismiss"))
        close.clicked.connect(lambda: self._notices.remove(topic))
        row.addWidget(close)
        return bar
