"""The manual, the list of shortcuts, and About."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QImage, QKeySequence, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QTextBrowser, QVBoxLayout, QWidget

from kmeans_gui import __version__
from kmeans_gui.paths import DOCS
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.grid import Grid
from kmeans_gui.ui.basics.icons import app_icon
from kmeans_gui.ui.basics.widgets import Note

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
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._space_out)

    def open_page(self, name: str) -> None:
        self.setSource(QUrl.fromLocalFile(str(DOCS / name)))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind == QTextDocument.ResourceType.ImageResource.value:
            image = QImage(self.source().resolved(name).toLocalFile())
            width = round(720 * self.devicePixelRatio())
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            image.setDevicePixelRatio(self.devicePixelRatio())
            return image
        return super().loadResource(kind, name)

    def _follow(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if target.isLocalFile():
            self.setSource(target)
        else:
            QDesktopServices.openUrl(target)

    def _space_out(self) -> None:
        """Qt's Markdown comes with no room around headings or inside tables."""
        block = self.document().begin()
        while block.isValid():
            if (style := block.blockFormat()).headingLevel():
                style.setTopMargin(16)
                style.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(style)
            block = block.next()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                cells = frame.format()
                cells.setCellPadding(4)
                frame.setFormat(cells)


class Manual(_Sheet):
    def __init__(self, language: str, parent: QWidget) -> None:
        self.pages = _Pages()
        super().__init__(tr("User manual"), parent, self.pages)
        role = QDialogButtonBox.ButtonRole.ResetRole
        back = self.buttons.addButton(tr("Previous page"), role)
        back.clicked.connect(self.pages.backward)
        self.pages.backwardAvailable.connect(back.setEnabled)
        self.buttons.addButton(tr("Contents"), role).clicked.connect(lambda: self.pages.open_page("README.md"))
        self.pages.open_page(_FIRST_PAGES.get(language, "README.md"))
        self.resize(840, 620)


class TeachersGuide(Manual):
    def __init__(self, language: str, parent: QWidget) -> None:
        super().__init__(language, parent)
        self.pages.open_page(_GUIDES.get(language, "grades.md"))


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
        more = Note(tr("The keys of the table and the plot are in the manual, under The window."), muted=True)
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
