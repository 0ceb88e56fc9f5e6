"""What a student can be asked about the next step of a run, and how an answer is marked.

Rows are the dataset's. Where the arithmetic ties, every tied answer is right.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.engine.arrays import Floats, Labels
from kmeans_gui.engine.picture import Words
from kmeans_gui.text import InputError, Text

TIE = 1e-9  # of the largest value; a smaller difference is only rounding
_BY_EYE = 0.04  # of the data's range: how far off a centre may be that was placed with a click

Choice = frozenset[int]  # of a question's options


@dataclass(frozen=True)
class Marks:
    working: Sequence[Words] = ()  # for what was wrong
    wrong: frozenset[int] = frozenset()  # the question's rows, centres or options
    remark: Text | None = None  # about a tie

    @property
    def right(self) -> bool:
        return not self.wrong


@dataclass(frozen=True, eq=False)
class Question:
    position: int  # of the run, just before the step that is asked for
    prompt: Text
    given: Sequence[Words]  # what is needed to work it out, besides the table

    @property
    def margin(self) -> float:
        """By how much the right answer beats the next best."""
        return math.inf


@dataclass(frozen=True, eq=False)
class Assign(Question):
    """Which centre each row joins."""

    centres: Floats  # in the method's space
    distances: Floats  # rows x centres
    before: Labels
    after: Labels
    working: Callable[[int], Words]  # for a row

    @property
    def margin(self) -> float:
        return float(np.diff(np.sort(self.distances)[:, :2]).min(initial=math.inf))

    def mark(self, chosen: Sequence[int]) -> Marks:
        own = self.distances[np.arange(len(chosen)), chosen]
        wrong = np.flatnonzero(own > self.distances.min(axis=1) + TIE * self.distances.max()).tolist()
        tied = any(row not in wrong for row in np.flatnonzero(self.after != chosen))
        return Marks([self.working(row) for row in wrong], frozenset(wrong), _tie() if tied else None)


@dataclass(frozen=True, eq=False)
class Place(Question):
    """Where each centre goes, in the data's units."""

    columns: Sequence[str]
    centres: Floats
    ranges: Floats  # of each column
    working: Callable[[int], Words]  # for a centre

    @property
    def decimals(self) -> int:
        """The fewest that a typed answer needs."""
        return max(1, 1 - math.floor(math.log10(self.ranges[self.ranges > 0].min(initial=1))))

    def mark(self, values: Floats, by_eye: Sequence[bool]) -> Marks:
        rounding = 0.5 * 10.0**-self.decimals * (1 + 1e-6)
        allowed = np.maximum(rounding, np.outer(by_eye, _BY_EYE * self.ranges))
        wrong = np.flatnonzero((np.abs(values - self.centres) > allowed).any(axis=1)).tolist()
        return Marks([self.working(centre) for centre in wrong], frozenset(wrong))


@dataclass(frozen=True)
class Option:
    name: Words
    rows: Sequence[int] = ()  # a click on any of them picks it


@dataclass(frozen=True, eq=False)
class Pick(Question):
    """Some of the options."""

    options: Sequence[Option]
    answer: Choice  # the one that the run takes

    def toggled(self, picked: Sequence[int], option: int) -> list[int]:
        """What is picked after a click on an option, oldest first."""
        return [each for each in picked if each != option] if option in picked else [*picked, option]

    def is_complete(self, picked: Choice) -> bool:
        return True

    def mark(self, picked: Choice) -> Marks:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class PickAll(Pick):
    """Every option that meets a condition."""

    working: Callable[[int], Words]  # for an option
    closest_call: float  # how near any option comes to the other side of the condition
    either: Choice  # those that rounding decides

    @property
    def margin(self) -> float:
        return self.closest_call

    def mark(self, picked: Choice) -> Marks:
        differing = picked ^ self.answer
        wrong = differing - self.either
        return Marks([self.working(each) for each in sorted(wrong)], wrong, _tie() if differing - wrong else None)


@dataclass(frozen=True, eq=False)
class PickBest(Pick):
    """The option, or the pair of them, that costs least."""

    costs: Mapping[Choice, float]  # of every possible answer
    working: Callable[[Choice], Words]

    @property
    def margin(self) -> float:
        others = (cost for choice, cost in self.costs.items() if choice != self.answer)
        return min(others, default=math.inf) - self.costs[self.answer]

    def toggled(self, picked: Sequence[int], option: int) -> list[int]:
        """The newest option stays, with the latest other one that it can be paired with."""
        if option in picked:
            return super().toggled(picked, option)
        partners = [each for each in picked if frozenset({each, option}) in self.costs]
        return [*partners[-1:], option]

    def is_complete(self, picked: Choice) -> bool:
        return picked in self.costs

    def mark(self, picked: Choice) -> Marks:
        if self.costs[picked] <= self.costs[self.answer] + TIE * max(self.costs.values()):
            return Marks(remark=None if picked == self.answer else _tie())
        working = [
            Text("Yours: {working}", working=self.working(picked)),
            Text("The least: {working}", working=self.working(self.answer)),
        ]
        return Marks(working, picked - self.answer)


def _tie() -> Text:
    return Text("There was a tie, and your choice is as good as the one that the run goes on with.")


def read_value(typed: str) -> float:
    """A number, with a decimal point or comma, or a fraction such as 11/3."""
    try:
        above, line, below = typed.replace(",", ".").replace("−", "-").partition("/")
        value = float(above) / (float(below) if line else 1)
    except (ValueError, ZeroDivisionError):
        value = math.nan
    if not math.isfinite(value):
        raise InputError("“{text}” is not a number or a fraction.", text=typed)
    return value
