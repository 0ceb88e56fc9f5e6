"""The declaration of a clustering method."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from kmeans_gui.engine.arrays import Floats, Labels
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.distances import DISTANCES
from kmeans_gui.engine.settings import Setting, Settings
from kmeans_gui.engine.step import Step
from kmeans_gui.text import InputError, Text

Family = Literal["partitioning", "hierarchical", "density", "grid", "model"]

FAMILIES: dict[Family, Text] = {
    "partitioning": Text("Partitioning"),
    "hierarchical": Text("Hierarchical"),
    "density": Text("Density-based"),
    "grid": Text("Grid-based"),
    "model": Text("Model-based"),
}

MAX_ROWS = 20_000_000
MAX_COLUMNS = 10_000
LONGEST_SECONDS = 600  # a run that is likely to take longer is refused, unless someone insists


@dataclass(frozen=True, eq=False)
class Method:
    id: str
    name: Text
    family: Family
    summary: Text  # one sentence on what it is good for
    citation: str  # Authors (year), Title
    settings: tuple[Setting, ...]
    first_action: Text
    # At least one step, the same ones for the same arguments, and a number that stays bounded on large tables.
    steps: Callable[[Dataset, Settings], Iterator[Step]]
    # Values for the settings that are None, drawn from the data.
    suggest: Callable[[Dataset, Settings], Settings] = lambda data, settings: {}
    # The most rows and columns that it takes with these settings (before `suggest` has filled any), which
    # also hold the `distance` once there is a table.
    limits: Callable[[Settings], tuple[int, int]] = lambda settings: (MAX_ROWS, MAX_COLUMNS)
    # About how long a run takes, for a method that can be slow within those limits. It then has the setting `INSIST`.
    seconds: Callable[[Dataset, Settings], float] = lambda data, settings: 0.0
    objective: Text | None = None  # the name of `Step.objective`
    distances: tuple[str, ...] = ("euclidean",)  # those that it takes, as `DISTANCES` names them
    takes_text: bool = False
    takes_singles: bool = False  # its kernels read float32 points as they would their float64 copy
    nearest_centre: bool = False  # a point belongs to its nearest centre, so regions can be drawn
    # Optional abilities.
    last_step: Callable[[Dataset, Settings], Step] | None = None  # a short cut to the same end
    choose_k: Callable[[Dataset, Settings], int] | None = None  # for k="auto"
    move_centres: Callable[[Dataset, Settings, Step, Floats], Iterator[Step]] | None = None  # go on after a drag
    improve: Callable[[Dataset, Settings, Step], Iterator[Step]] | None = None  # go on from the last step
    try_improving: Callable[[Dataset, Settings, Step], float] | None = None  # the SSE that a quick try reaches

    def setting(self, name: str) -> Setting | None:
        return next((setting for setting in self.settings if setting.name == name), None)

    def defaults(self) -> dict[str, Any]:
        return {setting.name: setting.default for setting in self.settings}

    def completed(self, data: Dataset, given: Settings) -> dict[str, Any]:
        """Every setting: as given, or its default, or drawn from the data. Nothing is checked; `resolve` does that."""
        settings = {name: given.get(name, default) for name, default in self.defaults().items()}
        suggested = self.suggest(data, settings)
        return {name: suggested.get(name) if value is None else value for name, value in settings.items()}

    def run_to_end(self, data: Dataset, settings: Settings) -> Step:
        return self.last_step(data, settings) if self.last_step else deque(self.steps(data, settings), 1)[0]

    def final_labels(self, data: Dataset, given: Settings) -> Labels:
        return self.run_to_end(data, self.completed(data, given)).labels()

    def takes(self, data: Dataset, settings: Settings) -> bool:
        rows, columns = self.limits_for(data, settings)
        return data.distance.name in self.distances and len(data) <= rows and data.points.shape[1] <= columns

    def limits_for(self, data: Dataset, settings: Settings) -> tuple[int, int]:
        return self.limits({**settings, "distance": data.distance.name})

    def check_distance(self, data: Dataset) -> None:
        if data.distance.name not in self.distances:
            raise InputError(
                "{method} can't use this distance: {distance}. It takes {others}.",
                method=self.name,
                distance=DISTANCES[data.distance.name],
                others=[DISTANCES[name] for name in self.distances],
            )
