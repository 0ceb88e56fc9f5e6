"""The second run of a race, without Qt: what it can be, what it is called, and both runs' frames."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kmeans_gui.data.clustering import Clustering, Setup
from kmeans_gui.data.features import Features
from kmeans_gui.data.table import Table
from kmeans_gui.engine.analysis.matching import matching_numbers, renumbered
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import METHOD_IDS, find_method
from kmeans_gui.engine.run import Run, Turn
from kmeans_gui.engine.settings import SEED, Setting, Settings
from kmeans_gui.text import InputError, Text
from kmeans_gui.ui.work.frame import Frame

_MOST_NAMED_ROWS = 4


@dataclass(frozen=True)
class Rival:
    """How the second run differs from the first, whose preparation and k it follows."""

    method: str
    settings: Settings = field(default_factory=dict)
    start_ids: tuple[int, ...] = ()

    @classmethod
    def from_json(cls, stored: Any) -> "Rival | None":
        """None for whatever `asdict` didn't make."""
        match stored:
            case {"method": str(method), "settings": dict(settings), "start_ids": [*ids]} if method in METHOD_IDS:
                return cls(method, settings, tuple(each for each in ids if isinstance(each, int)))
        return None

    def setup(self, leader: Setup) -> Setup:
        shared = replace(leader.without_manual_start(), preparation=leader.shared_preparation)
        setup = shared.with_method(self.method).with_settings(self.settings)
        k = setup.settings.get("k", len(self.start_ids))
        return replace(setup, start_ids=self.start_ids) if k == len(self.start_ids) else setup

    def matched(self, leader: Setup, turns: Sequence[Turn]) -> "Matched":
        return Matched(**vars(self.setup(leader)), leader=leader, leader_turns=tuple(turns))


@dataclass(frozen=True, kw_only=True)
class Matched(Setup):
    """A run whose clusters have the numbers, and so the colours, of those that they match at the leader's end."""

    leader: Setup
    leader_turns: tuple[Turn, ...]

    def run(self, features: Features, drawn: Settings | None = None) -> Run:
        run = super().run(features, drawn)
        try:
            theirs = Clustering.of(features.table, self.leader, self.leader_turns)
        except InputError:  # the leader says why itself
            return run
        own = run.end()
        labels = features.labels_by_row(own.labels), theirs.features.labels_by_row(theirs.result.labels)
        run.method = renumbered(run.method, matching_numbers(*labels, own.k))
        return run


def starting_frames(
    table: Table, leader: Setup, turns: Sequence[Turn] = (), drawn: Settings | None = None, rival: Rival | None = None
) -> list[Frame]:
    """A run, and any rival of it, before the first step."""

    def start(setup: Setup, turns: Sequence[Turn] = (), drawn: Settings | None = None) -> Frame:
        features = setup.features(table)
        return Frame.at(setup, features, setup.run(features, drawn).following(turns), 0)

    return [start(leader, turns, drawn), *([start(rival.matched(leader, turns))] if rival else [])]


def main_choice(method: Method) -> Setting | None:
    """The setting that tells a method's runs apart, such as the start or the linkage."""
    return next((setting for setting in method.settings if setting.choices and not setting.advanced), None)


def other_choices(method: Method) -> Mapping[str, Text]:
    """The values of the main choice that need nothing more from the user."""
    choice = main_choice(method)
    return {value: label for value, label in choice.choices.items() if value != "manual"} if choice else {}


def as_leader(setup: Setup, frame: Frame | None) -> Setup:
    """With its main choice given outright, as the rival's is: a default start would also be improved."""
    choice = main_choice(find_method(setup.method))
    if choice is None or frame is None or choice.name in setup.settings or setup.start_ids:
        return setup
    return replace(setup, settings={**setup.settings, choice.name: frame.run.settings[choice.name]})


def default_rival(leader: Setup) -> Rival:
    """Another start or linkage, or for a method without such a choice, k-means."""
    method = find_method(leader.method)
    if choice := main_choice(method):
        for value in other_choices(method):
            if value != leader.settings.get(choice.name):
                return Rival(method.id, {choice.name: value})
    return Rival("kmeans")


def run_name(setup: Setup, frame: Frame | None) -> Text:
    """Such as "k-means: Random, seed 3"."""
    method = find_method(setup.method)
    settings = frame.run.settings if frame else {**method.defaults(), **setup.settings}
    choice, seed = main_choice(method), method.setting(SEED.name)
    details = []
    if frame and 0 < len(rows := settings.get("start_rows") or ()) <= _MOST_NAMED_ROWS:
        details.append(Text("from {rows}", rows=[frame.run.data.row_name(row) for row in rows]))
    elif choice and settings.get(choice.name) in choice.choices:
        details.append(choice.choices[settings[choice.name]])
    if frame and frame.run.settings.get("refine"):
        details.append(Text("Improved"))
    elif frame and seed and SEED.name in setup.settings and seed.applies(settings):
        details.append(Text("seed {seed}", seed=settings[SEED.name]))
    return Text("{column}: {value}", column=method.name, value=details) if details else method.name
