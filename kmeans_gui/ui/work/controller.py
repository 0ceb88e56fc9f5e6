"""Owns the run, and is the only thing that steps it. Views draw `frame` and ask here for changes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from kmeans_gui.data.cluster_names import names_by_label, renamed
from kmeans_gui.data.clustering import Clustering, Setup
from kmeans_gui.data.following import followed, moved_ids
from kmeans_gui.data.table import Table
from kmeans_gui.engine.arrays import NOISE, Floats
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.resolve import typed_in_units
from kmeans_gui.engine.run import Turn
from kmeans_gui.engine.settings import K, Settings
from kmeans_gui.text import InputError, Text, tr
from kmeans_gui.ui.work.frame import Frame
from kmeans_gui.ui.work.state import State
from kmeans_gui.ui.work.tasks import RUN, Queue

_END = None
NORMAL_SPEED = 1.0  # steps a second


class Controller(QObject):
    frame_changed = Signal()  # `frame` or `problem`
    setup_changed = Signal()
    playing_changed = Signal()
    moved = Signal()  # the user has asked for another position in the run

    def __init__(self, state: State, queue: Queue = RUN) -> None:
        super().__init__(state)
        self.state = state
        self._queue = queue
        self.setup = Setup()
        # Always of the current table and setup: it is None from any change until the new one is ready.
        self.frame: Frame | None = None
        self.problem: Text | None = None  # why there is no frame, if it is not just on its way
        self.playing = False
        self.steps_per_second = NORMAL_SPEED
        self.turns: tuple[Turn, ...] = ()
        self.drawn: Settings = {}  # the values of the automatic settings, once they are known
        self.target: int | None = 0  # the position asked for; None is the end, which edits then follow
        self._table = state.table
        self._then: Callable[[Clustering | None], None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self.names: Mapping[int, str] = {}  # the document's cluster names, by their labels in `frame`
        state.table_changed.connect(self._table_changed)
        # Connected before any view's slots, which therefore see the new names.
        state.document_changed.connect(self._match_names)
        self.frame_changed.connect(self._match_names)

    @property
    def method(self) -> Method:
        return find_method(self.setup.method)

    @property
    def scale(self) -> str:
        """The scaling in force."""
        return self.setup.shared_preparation.in_force(self.method.distances).scale

    @property
    def clustering(self) -> Clustering | None:
        """What is on show, once points have been assigned."""
        if self.frame is None or self.frame.result is None or self.frame.result.labels.max() < NOISE:
            return None
        return Clustering(self.frame.features, self.frame.result, self.names)

    @property
    def next_action(self) -> Text | None:
        """What Step will do; None at the end."""
        if self.frame is None or self.frame.position == 0:
            return self.method.first_action
        return None if self.frame.at_end else self.frame.run.steps[self.frame.position].action

    @property
    def finishing(self) -> bool:
        return self._then is not None

    def cluster_name(self, label: int) -> str:
        return tr("Noise") if label == NOISE else self.names.get(label) or str(label + 1)

    def name_cluster(self, label: int, name: str) -> None:
        document = self.state.document
        if self.frame and name != self.names.get(label, ""):
            names = renamed(document.cluster_names, document.table, self.frame.labels, label, name)
            self.state.change(tr("Name a cluster"), replace(document, cluster_names=names))

    # Settings

    def start(
        self, setup: Setup, position: int | None = 0, turns: Sequence[Turn] = (), drawn: Settings | None = None
    ) -> None:
        """Begin another run, and show it at `position` (None: its end). `drawn` is a project's."""
        self.pause()
        self.setup = setup
        self.turns = tuple(turns)
        self.drawn = drawn or {}
        self.frame = self.problem = None
        self._request(position)
        self.setup_changed.emit()
        self.frame_changed.emit()

    def configure(self, setup: Setup) -> None:
        """A finished run follows the new setup to its end; any other starts again."""
        if setup != self.setup:
            self.start(setup, _END if self.target is _END or setup.to_find else 0)

    def set(self, changes: Mapping[str, object]) -> None:
        """Change some settings; None puts one back to its default. A length is in the units of the run on show."""
        setup = self.setup
        if self.frame and typed_in_units(self.method, changes):
            setup = setup.with_scale_fixed(self.frame.features)
        self.configure(setup.with_settings(changes))

    def set_method(self, method_id: str) -> None:
        self.configure(self.setup.with_method(method_id))

    def find_groups(self) -> None:
        """Choose the method, and k unless the user has, and run to the end."""
        self.start(self.setup.finding_groups(self.setup.chosen_k), _END)

    def start_from_selection(self) -> None:
        # One over the limit is enough to be refused, and spares listing a million.
        self.start_from_rows(self.state.selected.nonzero()[0][: int(K.maximum) + 1].tolist())

    def start_from_rows(self, rows: Sequence[int]) -> None:
        """A manual start from these rows of the table."""
        self.start(self.setup.with_start_rows(self.state.table, rows), 1)

    # Moving through the run

    def step(self) -> None:
        self.pause()
        self._advance()
        self.moved.emit()

    def back(self) -> None:
        if self.target is not _END:
            self.go_to(max(0, self.target - 1))
        else:
            self.go_to(max(0, self.frame.position - 1) if self.frame else 0)

    def run(self) -> None:
        self.go_to(_END)

    def finish(self, then: Callable[[Clustering | None], None]) -> None:
        """Run to the end and hand over the result; or None, if it fails or something else is asked for first."""
        self.run()
        self._then = then

    def reset(self) -> None:
        self.turns = ()
        self.go_to(0)

    def go_to(self, position: int | None) -> None:
        self.pause()
        self._request(position)
        self.moved.emit()

    def play(self) -> None:
        self.moved.emit()
        self.playing = True
        self.playing_changed.emit()
        if self.target is _END:
            self._request(1)
        else:
            self._advance()

    def pause(self) -> None:
        self._timer.stop()
        if self.playing:
            self.playing = False
            self.playing_changed.emit()

    def move_centres(self, centres: Floats) -> None:
        """Go on from these centres, in the data's units. The drag becomes a step of the history."""
        if self.frame and self.frame.position and self.method.move_centres:
            position = self.frame.position
            self._turn(Turn(position, tuple(map(tuple, centres.tolist()))), position + 1)

    def improve(self) -> None:
        """Go on from the end of the run, out of its local optimum."""
        if self.frame and self.frame.at_end and self.method.improve and not self.frame.improved:
            self._turn(Turn(self.frame.position), _END)

    def _turn(self, turn: Turn, target: int | None) -> None:
        self.turns = (*(earlier for earlier in self.turns if earlier.position < turn.position), turn)
        self.go_to(target)

    def _advance(self) -> None:
        if self.target is not _END:
            self._request(self.target + 1)

    def _match_names(self) -> None:
        document, frame = self.state.document, self.frame
        self.names = names_by_label(document.cluster_names, document.table, frame.labels) if frame else {}

    def _table_changed(self) -> None:
        before, self._table = self._table, self.state.table
        self._follow_start_rows(before)
        self._follow_left_out_rows(before)
        old, new = ([column for column in table.columns if column.used] for table in (before, self._table))
        same_columns = [(c.key, c.numeric) for c in old] == [(c.key, c.numeric) for c in new]
        if same_columns and all(a.cells is b.cells for a, b in zip(old, new, strict=True)):
            self.start(self.setup, self.target, self.turns, self.drawn)  # only names or unused columns have changed
            return
        self.setup = replace(self.setup, found=None)
        if self.target is not _END:
            self.start(self.setup)
        else:
            # An edit must not undo the drag or the Improve that led to the result on show.
            drags = [Turn(1, turn.centres) for turn in self.turns if turn.centres and same_columns]
            improved = [turn for turn in self.turns[-1:] if turn.centres is None]
            self.start(self.setup, _END, drags[-1:] + improved)

    def _follow_start_rows(self, before: Table) -> None:
        """A deleted one stays chosen, so that Undo mends the run, which meanwhile says what is wrong."""
        chosen = self.setup.start_ids
        moves = moved_ids(before, self._table, chosen, renaming=True)
        moves = {row_id: now for row_id, now in moves.items() if self._table.row_of(row_id) is not None}
        if None in moves.values():
            self.setup = self.setup.without_manual_start()
            self.state.edit_noted.emit([Text("A start row was overwritten, so the start is automatic again.")])
        elif moves:
            self.setup = replace(self.setup, start_ids=followed(chosen, moves))

    def _follow_left_out_rows(self, before: Table) -> None:
        """A deleted one stays listed, for Undo."""
        preparation = self.setup.preparation
        moves = moved_ids(before, self._table, preparation.left_out_ids, renaming=True)
        if moves := {row_id: now for row_id, now in moves.items() if self._table.row_of(row_id) is not None}:
            moved = replace(preparation, left_out_ids=followed(preparation.left_out_ids, moves))
            self.setup = replace(self.setup, preparation=moved)

    def _request(self, target: int | None) -> None:
        self.target = target
        self._hand_over(None)
        table, setup, turns, drawn, shown = self.state.table, self.setup, self.turns, self.drawn, self.frame
        if not len(table):
            self.setup = setup.prepared()  # whatever comes next is decided afresh
            self.state.tasks.drop(self._queue)
            self.pause()
            return

        def work() -> Frame:
            if shown:
                return Frame.at(shown.setup, shown.features, shown.run.following(turns), target, shown)
            decided = setup.decided(table)
            features = decided.features(table)
            return Frame.at(decided, features, decided.run(features, drawn).following(turns), target)

        label = tr("Finding the groups") if setup.to_find else tr("Clustering")
        tasks = self.state.tasks
        tasks.start(self._queue, work, self._arrived, failed=self._failed, stopped=self._stopped, label=label)

    def _arrived(self, frame: Frame) -> None:
        self.frame, self.problem, self.turns = frame, None, frame.run.turns
        asked, self.setup, self.drawn = self.setup, frame.setup, frame.run.drawn
        self.target = _END if frame.at_end else frame.position
        if asked != self.setup:
            self.setup_changed.emit()
        if frame.at_end:
            self.pause()
        elif self.playing:
            self._timer.start(round(1000 / self.steps_per_second))
        self.frame_changed.emit()
        if self._then:
            self._hand_over(self.clustering)

    def _hand_over(self, clustering: Clustering | None) -> None:
        then, self._then = self._then, None
        if then:
            then(clustering)

    def _failed(self, error: InputError) -> None:
        self.setup = replace(self.setup, to_find="")
        self.pause()
        self._hand_over(None)
        self.frame, self.problem, self.turns = None, error.text, ()
        if self.target is not _END:
            self.target = 0
        self.frame_changed.emit()

    def _stopped(self) -> None:
        self.setup = replace(self.setup, to_find="")
        self.pause()
        self._hand_over(None)
        self.turns = self.frame.run.turns if self.frame else ()
        self.target = 0 if self.frame is None else _END if self.frame.at_end else self.frame.position
        self.frame_changed.emit()
