"""The manual, the list of shortcuts, and About."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QAction,
    QImage,
    QKeySequence,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QTextBrowser, QVBoxLayout, QWidget

from kmeans_gui import __version__
from kmeans_gui.paths import DOCS
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.icons import app_icon
from kmeans_gui.ui.basics.widgets import Note

_PICTURE_WIDTH = 800
_CONTENTS = "README.md"
_FIRST_PAGES = {"zh_CN": "quick-start.zh-CN.md", "zh_TW": "quick-start.zh-TW.md"}
_GUIDES = {"zh_CN": "grades.zh-CN.md", "zh_TW": "grades.zh-TW.md"}


class _Sheet(QDialog):
    def __init__(self, title: str, parent: QWidget, *contents: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.close)
        column = QVBoxLayout(self)
        for widget in (*contents, self.buttons):
            column.addWidget(widget)


class _Pages(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("User manual"))
        self.document().setDocumentMargin(18)
        self.anchorClicked.connect(self.setSource)
        self.sourceChanged.connect(self._finish_page)

    def open_page(self, name: str) -> None:
        self.setSource(QUrl.fromLocalFile(str(DOCS / name)))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind == QTextDocument.ResourceType.ImageResource.value:
            image = QImage(self.source().resolved(name).toLocalFile())
            width = round(_PICTURE_WIDTH * self.devicePixelRatio())
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            image.setDevicePixelRatio(self.devicePixelRatio())
            return image
        return super().loadResource(kind, name)

    def _finish_page(self, source: QUrl) -> None:
        """Qt's Markdown comes with no room around paragraphs or inside tables, and a link can't lead to a heading."""
        block = self.document().begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                _finish_heading(block)
            elif not block.textList() and not QTextCursor(block).currentTable():
                _leave_room(block, 10, 10)
            block = block.next()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                cells = frame.format()
                cells.setCellPadding(4)
                frame.setFormat(cells)
        self.scrollToAnchor(source.fragment())


def _leave_room(block: QTextBlock, above: int, below: int) -> None:
    room = block.blockFormat()
    room.setTopMargin(above)
    room.setBottomMargin(below)
    QTextCursor(block).setBlockFormat(room)


def _finish_heading(block: QTextBlock) -> None:
    _leave_room(block, 20, 8)
    anchor = QTextCharFormat()
    anchor.setAnchor(True)
    anchor.setAnchorNames(["-".join(re.sub(r"[^\w -]", "", block.text()).lower().split())])  # as GitHub names it
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    cursor.mergeCharFormat(anchor)


class _Book(_Sheet):
    def __init__(self, first_page: str, parent: QWidget) -> None:
        self.pages = _Pages()
        super().__init__(tr("User manual"), parent, self.pages)
        role = QDialogButtonBox.ButtonRole.ResetRole
        back = self.buttons.addButton(tr("Previous page"), role)
        back.clicked.connect(self.pages.backward)
        self.pages.backwardAvailable.connect(back.setEnabled)
        self.buttons.addButton(tr("Contents"), role).clicked.connect(lambda: self.pages.open_page(_CONTENTS))
        self.pages.open_page(first_page)
        self.resize(_PICTURE_WIDTH + 90, 620)


class Manual(_Book):
    def __init__(self, language: str, parent: QWidget) -> None:
        super().__init__(_FIRST_PAGES.get(language, _CONTENTS), parent)


class TeachersGuide(_Book):
    def __init__(self, language: str, parent: QWidget) -> None:
        super().__init__(_GUIDES.get(language, "grades.md"), parent)


class Shortcuts(_Sheet):
    def __init__(self, actions: Sequence[QAction], parent: QWidget) -> None:
        native = QKeySequence.SequenceFormat.NativeText
        rows = [
            (action.text().removesuffix("…"), ",  ".join(keys.toString(native) for keys in action.shortcuts()))
            for action in actions
            if action.shortcuts()
        ]
        rows.append((tr("Cancel long work"), "Esc"))
        grid = Grid(tr("Keyboard shortcuts"), visible_rows=20)
        grid.fill([tr("Command"), tr("Keys")], rows)
        more = Note(tr("The keys of the table and the plot are in the manual, under A first clustering."), muted=True)
        super().__init__(tr("Keyboard shortcuts"), parent, grid, more)
        self.setMinimumWidth(480)


class About(_Sheet):
    def __init__(self, parent: QWidget) -> None:
        picture = QLabel()
        picture.setPixmap(app_icon().pixmap(64))
        words = [
            f"kmeans-gui {__version__}",
            tr("Cluster a table and see how it happens."),
            tr("Built with Qt for Python, under the LGPL. The Chinese translations are model-made."),
        ]
        super().__init__(tr("About kmeans-gui"), parent, picture, *map(Note, words))
        self.setMinimumWidth(380)
