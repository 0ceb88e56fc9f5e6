"""What was chosen for the user, in a few sentences, each with a link that changes it."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from kmeans_gui.data.choices import Choice, choices
from kmeans_gui.text import tr
from kmeans_gui.ui.work.controller import Controller


class ChoicesLabel(QLabel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(wordWrap=True)
        self._controller = controller
        self.shown: list[Choice] = []
        self._table: object = None  # that the sentences are about
        self.setObjectName("choices")
        self.setAccessibleDescription(tr("What was chosen for you"))
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.linkActivated.connect(self._change)
        for signal in (controller.frame_changed, controller.state.theme_changed):
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        controller = self._controller
        frame, theme = controller.frame, controller.state.theme
        if frame is None and len(controller.state.table) and not controller.problem:
            return  # the next frame is on its way, and the panel would jump if these lines went meanwhile
        self.shown = []
        lines = []
        if frame:
            self._table = frame.features.table
            settings = frame.run.settings_at(frame.position)
            self.shown = [*choices(frame.setup, frame.features, settings), *filter(None, [frame.outliers])]
            for index, choice in enumerate(self.shown):
                colour = theme.error if choice is frame.outliers else theme.muted
                link = f'<a href="{index}" style="white-space: nowrap">{escape(str(choice.change))}</a>'
                lines.append(f'<span style="color: {colour}">{escape(str(choice.sentence))}</span> {link}')
        self.setText("<br>".join(lines))
        self.setAccessibleName(" ".join(str(choice.sentence) for choice in self.shown))
        self.setVisible(bool(lines) or self.minimumHeight() > 0)

    def hold_height(self, held: bool) -> None:
        """While it is held, a sentence that goes leaves its room. Another table starts afresh."""
        held &= self._table is self._controller.state.table
        # Not `height()`, which is still the last table's until the layout has had its turn.
        needed = max(self.minimumHeight(), self.heightForWidth(self.width()))
        self.setMinimumHeight(needed if held and self.isVisible() else 0)
        self._follow()

    def _change(self, link: str) -> None:
        if self._controller.frame:
            self._controller.configure(self.shown[int(link)].changed)
