"""A run of a method: its steps so far, made as they are asked for, and the turns that a person gave it."""

import threading
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Any

import numpy as np

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.resolve import resolve
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.settings import AUTO, Settings
from kmeans_gui.engine.step import Step
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError


@dataclass(frozen=True)
class Turn:
    """After its first `position` steps, the run goes on from dragged centres or, with none, by improving.

    Improving always starts at the run's end, wherever that has come to be.
    """

    position: int
    centres: tuple[tuple[float, ...], ...] | None = None  # in the data's units


def final_result(method: Method, data: Dataset, given: Settings) -> Result:
    return Run(method, data, given).end()


class Run:
    """Position 0 is before the first step; position p is just after `steps[p - 1]`."""

    def __init__(self, method: Method, data: Dataset, given: Settings, drawn: Settings | None = None) -> None:
        """`drawn` has values that were drawn from this same data before, for settings that are not given."""
        self.method = method
        self.data = data
        self.given = given
        self.settings = resolve(method, data, {**given, **(drawn or {})})
        self.turns: tuple[Turn, ...] = ()
        self.steps: list[Step] = []
        self.complete = False
        # For each turn, settings that lead to the same end without it.
        self._after_turns: tuple[Settings, ...] = ()
        self._source: Iterator[Step] | None = None
        self._lock = threading.Lock()

    @property
    def drawn(self) -> dict[str, Any]:
        """The settings that were left to the data, with their values."""
        automatic = {
            each.name for each in self.method.settings if self.given.get(each.name, each.default) in (None, AUTO)
        }
        return {name: value for name, value in self.settings.items() if name in automatic and value is not None}

    def end(self) -> Result:
        """Without keeping the history, where nothing needs it."""
        if self.turns:
            return self.result(self.reach(None))
        return Result(self.method, self.data, self.settings, self.last_step())

    def last_step(self) -> Step:
        """Of the run before any turn."""
        return self.method.run_to_end(self.data, self.settings)

    def reach(self, position: int | None) -> int:
        """Make the steps up to `position` (None: the end) and the one after; return the position reached."""
        with self._lock:
            # Taken out while in use: a generator that is cancelled half-way is dead, and must be made anew.
            source, self._source = self._source, None
            while not self.complete and (position is None or len(self.steps) <= position):
                source = source or self._remaining_steps()
                checkpoint()
                step = next(source, None)
                if step is None:
                    self.complete = True
                else:
                    self.steps.append(step)
            self._source = source
            return len(self.steps) if position is None else min(position, len(self.steps))

    def turned(self, turn: Turn) -> "Run":
        """A run that shares this one's steps up to the turn."""
        if turn.centres is None:
            turn = Turn(self.reach(None))
        able = self.method.improve if turn.centres is None else self.method.move_centres
        fits = turn.centres is None or len(turn.centres[0]) == len(self.data.column_names)
        if able is None or not fits or turn.position < 1 or self.reach(turn.position) < turn.position:
            raise InputError("This run can't be continued from step {n}.", n=turn.position)
        kept = sum(earlier.position < turn.position for earlier in self.turns)
        run = self._branch(kept, turn.position)
        if turn.centres is None:
            settings = {**self.settings_at(turn.position), "refine": True}
        else:
            start = {"init": "manual", "start_rows": None, "centres": turn.centres, "k": len(turn.centres)}
            settings = resolve(self.method, self.data, {**self.given, **start})
        run.turns, run._after_turns = (*run.turns, turn), (*run._after_turns, settings)
        return run

    def following(self, turns: Sequence[Turn]) -> "Run":
        """This run with exactly these turns, keeping the steps that come before any difference."""
        run = self
        if self.turns != tuple(turns[: len(self.turns)]):
            run = self._branch(0, self.turns[0].position)
        return reduce(Run.turned, turns[len(run.turns) :], run)

    def settings_at(self, position: int) -> Settings:
        """Settings that give the same clusters by themselves, whatever turns were taken before this position."""
        return (self.settings, *self._after_turns)[sum(turn.position < position for turn in self.turns)]

    def result(self, position: int) -> Result:
        return Result(self.method, self.data, self.settings_at(position), self.steps[position - 1])

    def _branch(self, turns: int, steps: int) -> "Run":
        run = copy(self)
        run.turns, run._after_turns, run.steps = self.turns[:turns], self._after_turns[:turns], self.steps[:steps]
        run.complete, run._source, run._lock = False, None, threading.Lock()
        return run

    def _remaining_steps(self) -> Iterator[Step]:
        if not self.turns:
            return islice(self.method.steps(self.data, self.settings), len(self.steps), None)
        turn, settings = self.turns[-1], self._after_turns[-1]
        before = self.steps[turn.position - 1]
        if turn.centres is None:
            assert self.method.improve
            source = self.method.improve(self.data, settings, before)
        else:
            assert self.method.move_centres
            source = self.method.move_centres(self.data, settings, before, np.array(turn.centres, np.float64))
        return islice(source, len(self.steps) - turn.position, None)
