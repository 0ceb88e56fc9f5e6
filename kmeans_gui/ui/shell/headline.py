"""A run's figures and its last step, in type that can be read from the back of a room."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import Note
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.figures import figures

_FIGURE_SCALE = 1.9  # of the text around it
_CAPTION_LINES = 2
_BELOW_CAPTION = 6
_SMALLEST_POINTS = 8  # a long sentence shrinks to fit, down to this
_GAP = "\N{NO-BREAK SPACE}" * 5


class Headline(QLabel):
    def __init__(self, controller: Controller, says_the_end: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText)
        self._says_the_end = says_the_end
        self._controller = controller
        self.figures: dict[str, str] = {}
        controller.frame_changed.connect(self._follow)
        controller.state.theme_changed.connect(self._draw)
        self._follow()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._draw()

    def _follow(self) -> None:
        controller = self._controller
        # While a point is dragged the next frame is moments away, and a blank between the two would flicker.
        awaited = controller.frame is None and controller.problem is None and len(controller.state.table) > 0
        if not (awaited and controller.target is None):
            self.figures = figures(controller.frame, compared=self._says_the_end)
        self._draw(stale=awaited)

    def _draw(self, *, stale: bool = False) -> None:
        theme = self._controller.state.theme
        size = f"font-size: {self.font().pointSizeF() * _FIGURE_SCALE:.0f}pt"
        ink = f"font-weight: 600; color: {theme.line if stale else theme.text}"
        pairs = [
            f'<span style="color: {theme.muted}">{escape(name)}</span> <span style="{size}; {ink}">{value}</span>'
            for name, value in self.figures.items()
        ]
        frame = self._controller.frame
        if self._says_the_end and frame and frame.at_end:
            pairs.append(f'<span style="font-weight: 600; color: {theme.accent}">{escape(tr("Finished"))}</span>')
        self.setText(_GAP.join(pairs) or f'<span style="{size}">\N{NO-BREAK SPACE}</span>')  # as tall as with figures


class Caption(Note):
    """The step's sentence, at a fixed height so that the plot above it holds still."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setObjectName("caption")
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setContentsMargins(12, 0, 12, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(_CAPTION_LINES * self.fontMetrics().lineSpacing() + _BELOW_CAPTION)
        controller.frame_changed.connect(self._follow)
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow()

    def _follow(self) -> None:
        frame = self._controller.frame
        self.setText(frame.result.message if frame and frame.result else str(self._controller.problem or ""))
        self.setFont(QApplication.font())
        while self.heightForWidth(self.width()) > self.height() and self.font().pointSizeF() > _SMALLEST_POINTS:
            smaller = self.font()
            smaller.setPointSizeF(smaller.pointSizeF() - 1)
            self.setFont(smaller)
