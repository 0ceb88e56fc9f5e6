"""What the Compare methods view shows, worked out one method at a time. It outlasts the view, which can be reopened."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QGuiApplication, QImage

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.features import Features, feature_columns
from kmeans_gui.data.known import KnownClasses
from kmeans_gui.data.preparation import Preparation
from kmeans_gui.data.table import Table
from kmeans_gui.engine.analysis.method_comparison import Sensitivity, Trial, measure_sensitivity, try_method
from kmeans_gui.engine.arrays import Floats
from kmeans_gui.engine.methods import METHOD_IDS, find_method
from kmeans_gui.engine.projection import principal_components
from kmeans_gui.engine.settings import K, Settings
from kmeans_gui.text import InputError, Text, tr
from kmeans_gui.ui.basics.theme import Theme
from kmeans_gui.ui.plots.scatter.thumbnail import thumbnail
from kmeans_gui.ui.work.controller import Controller
from kmeans_gui.ui.work.tasks import Queue

PICTURE = QSize(196, 150)

_QUEUE = Queue("methods")
_CHOSEN_AT_FIRST = ("kmeans", "kmedoids", "agnes", "cure", "chameleon", "dbscan", "wavecluster", "gmm")
_QUICK_CELLS = 30_000


@dataclass(frozen=True, eq=False)
class Entry:
    """What is known so far about one method on the current table."""

    setup: Setup
    trial: Trial | None = None
    agreement: float | None = None
    picture: QImage | None = None
    sensitivity: Sensitivity | None = None
    refusal: Text | None = None  # of the trial, or if there is one, of the sensitivity


class _Subject:
    """A table as the methods take it. Only workers use it, one after another."""

    def __init__(self, table: Table, preparation: Preparation) -> None:
        self.table, self.preparation = table, preparation
        self._forms: dict[object, tuple[Features, Floats, KnownClasses | None]] = {}

    def advance(self, entry: Entry, theme: Theme, ratio: float) -> Entry:
        """The entry with its trial and picture, or if it has those, with its sensitivity."""
        method = find_method(entry.setup.method)
        form = entry.setup.takes_text, entry.setup.shared_preparation, "great-circle" in method.distances
        if form not in self._forms:
            features = entry.setup.features(self.table)
            self._forms[form] = features, _flattened(features.data.points), KnownClasses.of(features)
        features, xy, known = self._forms[form]
        settings = entry.setup.given(features)
        if entry.trial and entry.picture:
            return replace(entry, sensitivity=measure_sensitivity(method, features.data, settings, entry.trial.labels))
        trial = entry.trial or try_method(method, features.data, settings)
        cross = known.against(trial.labels) if known else None
        picture = thumbnail(xy, trial.labels, theme, PICTURE, ratio)
        return replace(entry, trial=trial, agreement=cross.adjusted_rand if cross else None, picture=picture)


def _flattened(points: Floats) -> Floats:
    """Two coordinates for each row; where columns are lacking, the row's number stands in."""
    if points.shape[1] > 2:
        return principal_components(points).project(points)
    order = np.arange(len(points), dtype=float)
    return np.column_stack([points, order, order])[:, :2]


class MethodTrials(QObject):
    """Change `chosen`, `k`, `with_sensitivity` or `watched`, then call `update`."""

    changed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller, self._state = controller, controller.state
        self.chosen = {*_CHOSEN_AT_FIRST, controller.setup.method}
        self.k: int = K.default
        self.with_sensitivity = False
        self.watched = False  # nothing runs unless it is
        self.entries: dict[str, Entry] = {}
        self.working_on: Entry | None = None
        self._subject = _Subject(self._state.table, controller.setup.shared_preparation)
        self._tuned: dict[str, Settings] = {}  # by method: the settings last seen in the window
        self._going = False
        self._follow_setup()
        self._state.table_changed.connect(self.update)
        self._state.loaded.connect(self._forget_tuning)
        self._state.theme_changed.connect(self._recolour)
        controller.setup_changed.connect(self._follow_setup)

    @classmethod
    def of(cls, controller: Controller) -> "MethodTrials":
        return controller.findChild(cls) or cls(controller)

    @property
    def lacking(self) -> list[Entry]:
        """In the order in which they will be worked on."""
        entries = [entry for method_id, entry in self.entries.items() if method_id in self.chosen]
        unseen = [entry for entry in entries if not entry.picture and (entry.trial or not entry.refusal)]
        unmeasured = [entry for entry in entries if entry.picture and not entry.sensitivity and not entry.refusal]
        return unseen + unmeasured * self.with_sensitivity

    def go(self) -> None:
        self._going = True
        self.update()

    def stop(self) -> None:
        self._going = False
        self.update()

    def update(self) -> None:
        """Forget what is out of date, and go on with what is lacking."""
        table, preparation = self._state.table, self._controller.setup.shared_preparation
        if self._subject.table is not table or self._subject.preparation != preparation:
            self._subject, self.entries = _Subject(table, preparation), {}
        for setup in map(self._setup, METHOD_IDS):
            if setup.method not in self.entries or self.entries[setup.method].setup != setup:
                self.entries[setup.method] = Entry(setup)
                self._going = len(table) * max(2, len(feature_columns(table))) <= _QUICK_CELLS
        wanted = next(iter(self.lacking), None) if self._going and self.watched else None
        if wanted is not self.working_on:
            self.working_on = wanted
            if wanted:
                self._start(wanted)
            else:
                self._state.tasks.drop(_QUEUE)
        self.changed.emit()

    def _setup(self, method_id: str) -> Setup:
        k = {"k": self.k} if find_method(method_id).setting("k") else {}
        return self._controller.setup.using(method_id, {**self._tuned.get(method_id, {}), **k})

    def _follow_setup(self) -> None:
        setup = self._controller.setup
        self._tuned[setup.method] = setup.without_manual_start().settings  # which means nothing on shuffled rows
        k = setup.settings.get("k", K.default if self._controller.method.setting("k") else None)
        self.k = k if isinstance(k, int) else self.k
        self.update()

    def _forget_tuning(self) -> None:
        self._tuned.clear()
        self._follow_setup()

    def _recolour(self) -> None:
        self.entries = {method_id: replace(entry, picture=None) for method_id, entry in self.entries.items()}
        self.update()

    def _start(self, entry: Entry) -> None:
        subject, theme = self._subject, self._state.theme
        ratio = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
        self._state.tasks.start(
            _QUEUE,
            lambda: subject.advance(entry, theme, ratio),
            self._arrived,
            failed=self._refused,
            stopped=self.stop,
            label=tr("Comparing methods: {method}", method=find_method(entry.setup.method).name),
        )

    def _arrived(self, entry: Entry) -> None:
        self.entries[entry.setup.method] = entry
        self.update()

    def _refused(self, error: InputError) -> None:
        assert self.working_on
        self._arrived(replace(self.working_on, refusal=error.text))
