"""A project's setup as plain JSON values, and back. Anything that contradicts the format is a ValueError."""

from dataclasses import asdict
from typing import Any

from kmeans_gui.data.clustering import Setup
from kmeans_gui.data.preparation import Decision, Preparation
from kmeans_gui.engine.dataset import as_points
from kmeans_gui.engine.distances import DISTANCES
from kmeans_gui.engine.filling import MISSING
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.resolve import parsed
from kmeans_gui.engine.run import Turn
from kmeans_gui.engine.scaling import SCALES
from kmeans_gui.engine.settings import AUTO, K, Settings


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("the project contradicts its format")


def typed(value: Any, *types: type) -> Any:
    require(type(value) in types)
    return value


def whole_numbers(described: list[Any]) -> tuple[int, ...]:
    return tuple(typed(number, int) for number in described)


def describe_setup(setup: Setup, drawn: Settings) -> dict[str, Any]:
    """Every setting in force is in one of `settings`, `defaults` and `drawn`."""
    defaults = find_method(setup.method).defaults()
    return {
        "method": setup.method,
        "settings": dict(setup.settings),
        "defaults": {
            name: value for name, value in defaults.items() if value is not None and name not in setup.settings
        },
        "drawn": dict(drawn),
        "preparation": asdict(setup.preparation),
        "start_ids": setup.start_ids,
    }


def read_setup(described: dict[str, Any]) -> tuple[Setup, Settings]:
    """The setup, and the values that were drawn. A default that has since changed becomes a given setting."""
    method = find_method(described["method"])
    given, defaults, drawn = (_settings(method, described[part]) for part in ("settings", "defaults", "drawn"))
    changed = {name: value for name, value in defaults.items() if value != method.defaults().get(name)}
    preparation = _preparation(described["preparation"])
    return Setup(method.id, changed | given, preparation, whole_numbers(described["start_ids"])), drawn


def read_turn(described: dict[str, Any]) -> Turn:
    position, centres = typed(described["position"], int), described["centres"]
    return Turn(position, None if centres is None else tuple(map(tuple, as_points(centres).tolist())))


def _settings(method: Method, described: Any) -> dict[str, Any]:
    settings = dict(typed(described, dict))
    idle_k = {} if method.setting(K.name) or K.name not in settings else {K.name: settings.pop(K.name)}
    if settings.get("centres") is not None:
        settings["centres"] = as_points(settings["centres"]).tolist()
    return parsed(method, settings) | {name: k if k == AUTO else K.parse(k) for name, k in idle_k.items()}


def _preparation(described: dict[str, Any]) -> Preparation:
    scale, missing, distance, logged = (described[name] for name in ("scale", "missing", "distance", "log_columns"))
    require(scale in SCALES and missing in MISSING and distance in (AUTO, *DISTANCES))
    decision = None
    if (found := described["decision"]) is not None:
        require(found["scale"] in SCALES and found["scale"] != AUTO and found["distance"] in DISTANCES)
        keys = whole_numbers(found["columns"])
        decision = Decision(keys, found["scale"], whole_numbers(found["log_columns"]), found["distance"])
    left_out = whole_numbers(described["left_out_ids"])
    return Preparation(scale, missing, distance, None if logged is None else whole_numbers(logged), left_out, decision)
