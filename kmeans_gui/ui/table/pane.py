"""The table under its find box."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from kmeans_gui.text import tr
from kmeans_gui.ui.basics.widgets import Note, tooltip
from kmeans_gui.ui.table.view import TableView
from kmeans_gui.ui.work.controller import Controller


class TablePane(QWidget):
    width_wanted = Signal()  # `sizeHint` has another width

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.view = TableView(controller)
        self._model = model = self.view.table_model
        self.find_box = box = QLineEdit(placeholderText=tr("Find"), clearButtonEnabled=True)
        box.setObjectName("find")
        box.setAccessibleName(tr("Find"))
        hint = tr("Shows only the rows with these words. Conditions work too: Exam<60; Cluster=2")
        box.setAccessibleDescription(hint)
        box.setToolTip(tooltip(hint))
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._count = Note(muted=True)
        self._count.setWordWrap(False)
        bar = QHBoxLayout()
        bar.setContentsMargins(4, 4, 4, 4)
        bar.setSpacing(6)
        bar.addWidget(box, 1)
        bar.addWidget(self._count)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(bar)
        layout.addWidget(self.view)
        box.textChanged.connect(model.find)
        model.find_ended.connect(box.clear)
        model.modelReset.connect(self._recount)
        self.view.widths.changed.connect(self.width_wanted)
        self._recount()

    def start_finding(self) -> None:
        self.find_box.setFocus()
        self.find_box.selectAll()

    def sizeHint(self) -> QSize:
        return QSize(self.view.sizeHint().width(), super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that the box and the table have no use for."""
        if event.key() == Qt.Key.Key_Escape and self.find_box.text():
            self.find_box.clear()
            self.view.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down) and self.find_box.hasFocus():
            self._model.find(self.find_box.text())  # again, as cells may have been edited since
            self.view.setFocus()
        else:
            super().keyPressEvent(event)

    def _recount(self) -> None:
        model = self._model
        self._count.setText(tr("{shown:,} of {all:,}", shown=model.rowCount(), all=len(model.table)))
        self._count.setVisible(model.filtered)
