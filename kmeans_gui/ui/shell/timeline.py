"""The slider that scrubs through a run, and the speed of Play."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QSizePolicy, QSlider, QWidget

from kmeans_gui.text import tr
from kmeans_gui.ui.shell.stage import Stage
from kmeans_gui.ui.work.controller import NORMAL_SPEED, Controller

_SPEEDS = (0.5, 1, 2, 4, 10)


class Timeline(QWidget):
    def __init__(self, controller: Controller, stage: Stage) -> None:
        super().__init__()
        self._controller, self._stage = controller, stage
        self._concealed = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(2)
        self.slider.setObjectName("timeline")
        self.slider.setAccessibleName(tr("Timeline"))
        self.slider.setMinimumWidth(60)
        self.slider.valueChanged.connect(lambda position: (stage.race or controller).go_to(position))
        self.slider.sliderReleased.connect(self._follow)
        self._place = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._place.setMinimumWidth(self.fontMetrics().horizontalAdvance("00 / 00+"))
        self._speed = QComboBox()
        self._speed.setObjectName("speed")
        self._speed.setAccessibleName(tr("Speed of Play"))
        self._speed.setToolTip(tr("Speed of Play"))
        self._speed.addItems([f"{speed}×" for speed in _SPEEDS])
        self._speed.setCurrentIndex(self._speed.findText(f"{controller.steps_per_second / NORMAL_SPEED:g}×"))
        self._speed.currentIndexChanged.connect(self._set_speed)
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 0, 4, 0)
        row.addWidget(self.slider, 1)
        row.addWidget(self._place)
        row.addWidget(self._speed)
        for signal in (controller.frame_changed, stage.changed, stage.race_changed):
            signal.connect(self._follow)
        self._follow()

    def conceal(self, concealed: bool) -> None:
        """For Predict: the count of steps tells whether the next is the last."""
        self._concealed = concealed
        self._follow()

    def change_speed(self, notches: int) -> None:
        self._speed.setCurrentIndex(min(max(self._speed.currentIndex() + notches, 0), len(_SPEEDS) - 1))

    def _set_speed(self, index: int) -> None:
        self._controller.steps_per_second = NORMAL_SPEED * _SPEEDS[index]

    def _follow(self) -> None:
        race = self._stage.race
        frames = race.frames if race else list(filter(None, [self._controller.frame]))
        frames = [] if self._concealed else frames
        position = max((frame.position for frame in frames), default=0)
        known = max((len(frame.run.steps) for frame in frames), default=0)
        # The plus says that a run has steps which nobody has asked for yet.
        more = "" if all(frame.run.complete for frame in frames) else "+"
        self._place.setText(f"{position} / {known}{more}" if known else "")
        self.slider.setEnabled(known > 0)
        if not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setMaximum(known)
                self.slider.setValue(position)
