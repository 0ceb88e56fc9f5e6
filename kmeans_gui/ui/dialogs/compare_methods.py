"""Compare methods: the chosen methods on the current table, side by side."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from kmeans_gui.data.features import feature_columns
from kmeans_gui.engine.analysis.method_comparison import OUTLIER_SHARE, TRIES
from kmeans_gui.engine.methods import all_methods
from kmeans_gui.engine.settings import K
from kmeans_gui.text import tr
from kmeans_gui.ui.basics.number_fields import SpinBox
from kmeans_gui.ui.basics.widgets import Note, scroll_area
from kmeans_gui.ui.dialogs.method_card import CARD_WIDTH, MethodCard
from kmeans_gui.ui.dialogs.method_trials import MethodTrials
from kmeans_gui.ui.work.controller import Controller

Tick = Qt.CheckState


class CompareMethodsDialog(QDialog):
    def __init__(self, controller: Controller, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare methods"))
        self.resize(self.screen().availableSize().boundedTo(QSize(1090, 660)))
        self._controller = controller
        self.trials = MethodTrials.of(controller)

        self.choices = QListWidget()
        self.choices.setSpacing(2)
        self.choices.setAccessibleName(tr("Methods to compare"))
        self.all = QPushButton(tr("Choose all"), autoDefault=False)
        self.k = SpinBox(minimum=1, maximum=int(K.maximum))
        self.k.setKeyboardTracking(False)
        self.k.setAccessibleName(str(K.label))
        self.sensitivity = QCheckBox(tr("Measure sensitivity to outliers and to row order"))
        self.sensitivity.setChecked(self.trials.with_sensitivity)
        self.go = QPushButton(autoDefault=False)
        self.note = Note(muted=True)
        sheet = QWidget()
        self._grid = QGridLayout(sheet)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self.cards = {method.id: MethodCard(controller.state, method, sheet) for method in all_methods()}
        for method_id, card in self.cards.items():
            item = QListWidgetItem(card.accessibleName(), self.choices)
            item.setCheckState(Tick.Checked if method_id in self.trials.chosen else Tick.Unchecked)
            card.opened.connect(self._open)
        self.choices.setFixedWidth(self.choices.sizeHintForColumn(0) + 14)
        self._scroll = scroll_area(tr("Results"))
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setMinimumWidth(CARD_WIDTH + 20)
        self._scroll.setWidget(sheet)
        self._lay_out()
        self._show()

        for signal in (self.choices.itemChanged, self.k.valueChanged, self.sensitivity.toggled):
            signal.connect(self._read_controls)
        self.all.clicked.connect(self._choose_all)
        self.go.clicked.connect(self._go_or_stop)
        self.trials.changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.trials.watched = True
        self.trials.update()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.trials.watched = False
        self.trials.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _lay_out(self) -> None:
        label = QLabel(str(K.label))
        label.setBuddy(self.k)
        top, left, right, whole = QHBoxLayout(), QVBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        for control in (label, self.k, self.sensitivity):
            top.addWidget(control)
        top.insertSpacing(2, 16)
        top.addStretch()
        top.addWidget(self.go)
        left.addWidget(self.choices)
        left.addWidget(self.all)
        right.addLayout(top)
        right.addWidget(self._scroll)
        right.addWidget(self.note)
        whole.addLayout(left)
        whole.addLayout(right)

    def _read_controls(self) -> None:
        ticks = {method_id: self.choices.item(row).checkState() for row, method_id in enumerate(self.cards)}
        self.trials.chosen = {method_id for method_id, tick in ticks.items() if tick == Tick.Checked}
        self.trials.k, self.trials.with_sensitivity = self.k.value(), self.sensitivity.isChecked()
        self.trials.update()

    def _choose_all(self) -> None:
        for row in range(self.choices.count()):
            self.choices.item(row).setCheckState(Tick.Checked)

    def _go_or_stop(self) -> None:
        (self.trials.stop if self.trials.working_on else self.trials.go)()

    def _open(self, method_id: str) -> None:
        self._controller.start(self.trials.entries[method_id].setup)
        self._controller.run()
        window = self.parentWidget()
        if window and self.frameGeometry().contains(window.mapToGlobal(window.rect().center())):
            self.close()  # it would hide the run; its results are kept for the next time

    def _show(self) -> None:
        trials = self.trials
        with QSignalBlocker(self.k):
            if self.k.value() != trials.k:
                self.k.setValue(trials.k)
        for method_id, card in self.cards.items():
            card.setVisible(method_id in trials.chosen)
            card.draw(trials.entries[method_id], trials.entries[method_id] is trials.working_on)
        self.go.setText(tr("Stop") if trials.working_on else tr("Compare"))
        self.go.setEnabled(bool(trials.lacking))
        self.note.setText(self._explanation())
        self._arrange()

    def _explanation(self) -> str:
        table = self._controller.state.table
        sentences = [tr("Click a method to open its run.")]
        if len(feature_columns(table)) > 2:
            sentences.append(tr("The plots show the first two principal components."))
        sentences.append(tr("The silhouette leaves noise out, and favours round clusters."))
        if table.known_column is not None:
            sentences.append(tr("Agreement is the adjusted Rand index with the known labels."))
        if self.trials.with_sensitivity:
            sentences.append(
                tr(
                    "“Kept” is the adjusted Rand index with the result after adding {share:.0%} of outliers, or after "
                    "shuffling the rows, as the mean of {n} tries: 1 means that nothing changed.",
                    share=OUTLIER_SHARE,
                    n=TRIES,
                )
            )
        return " ".join(sentences)

    def _arrange(self) -> None:
        room = self._scroll.width() - self._scroll.verticalScrollBar().sizeHint().width() + self._grid.spacing()
        across = max(1, room // (CARD_WIDTH + self._grid.spacing()))
        for card in self.cards.values():
            self._grid.removeWidget(card)
        for place, method_id in enumerate(each for each in self.cards if each in self.trials.chosen):
            self._grid.addWidget(self.cards[method_id], *divmod(place, across))
