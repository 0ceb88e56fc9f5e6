"""A method's settings, declared as data: forms, command-line options and checks all come from these."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from kmeans_gui.text import InputError, Text

Settings = Mapping[str, Any]

AUTO = "auto"  # in place of a value: choose it from the data

_SWITCH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True, eq=False)
class Setting:
    name: str
    label: Text
    help: Text
    # `rows` (indexes from 0) and `centres` come from gestures or code, so forms don't show them.
    kind: Literal["int", "float", "bool", "choice", "text", "rows", "centres"]
    default: Any = None  # None: drawn from the data by `Method.suggest`, or else not in use
    minimum: float = 0
    maximum: float = math.inf
    above_minimum: bool = False  # the minimum itself is not allowed
    choices: Mapping[str, Text] = field(default_factory=dict)
    advanced: bool = False  # folded away in the window
    in_units: bool = False  # a length or a place, which means something else once the columns are scaled
    overrides: str = ""  # a setting that this one takes the place of; changing that one clears this
    applies: Callable[[Settings], bool] = lambda settings: True

    def parse(self, value: Any) -> Any:
        """The value in its proper type, from that type or from typed text."""
        if self.kind in ("int", "float"):
            return self._number(value)
        if self.kind == "text":
            return str(value)
        if self.kind not in ("bool", "choice"):
            return value.item() if getattr(value, "ndim", None) == 0 else value  # such an array has no length
        allowed: Mapping[str, object] = _SWITCH if self.kind == "bool" else {key: key for key in self.choices}
        word = str(value).strip().lower()
        if word not in allowed:
            raise InputError(
                "{name} must be one of {choices}, not {value}.", name=self.name, choices=list(allowed), value=value
            )
        return allowed[word]

    def _number(self, value: Any) -> float:
        try:
            parsed = math.nan if isinstance(value, bool) else float(value)
        except (TypeError, ValueError, OverflowError):
            parsed = math.nan
        about = {"name": self.name, "value": value}
        if not math.isfinite(parsed):
            raise InputError("{name} must be a number, not {value}.", **about)
        if self.kind == "int" and not parsed.is_integer():
            raise InputError("{name} must be a whole number, not {value}.", **about)
        if self.above_minimum and parsed <= self.minimum:
            raise InputError("{name} must be more than {limit:num}, not {value}.", limit=self.minimum, **about)
        if parsed < self.minimum:
            raise InputError("{name} must be at least {limit:num}, not {value}.", limit=self.minimum, **about)
        if parsed > self.maximum:
            raise InputError("{name} must be at most {limit:num}, not {value}.", limit=self.maximum, **about)
        return int(parsed) if self.kind == "int" else parsed


K = Setting("k", Text("Clusters (k)"), Text("How many clusters to find."), "int", 2, 1, 1000)
SEED = Setting(
    "seed", Text("Seed"), Text("The same seed gives the same random choices."), "int", 0, 0, 2**32 - 1, advanced=True
)
INSIST = Setting(
    "insist",
    Text("Run however long"),
    Text("Run even if that is likely to take more than ten minutes."),
    "bool",
    advanced=True,
)
START_ROWS = Setting("start_rows", Text("Start rows"), Text("The rows to start from, one for each cluster."), "rows")
CENTRES = Setting(
    "centres", Text("Start centres"), Text("The centres to start from, one for each cluster."), "centres", in_units=True
)
