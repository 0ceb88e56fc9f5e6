"""From the settings that someone gave to the complete, checked set that a method runs with."""

from collections.abc import Sized
from typing import Any

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import all_methods
from kmeans_gui.engine.settings import AUTO, SEED, K, Setting, Settings
from kmeans_gui.text import InputError


def parsed(method: Method, given: Settings) -> dict[str, Any]:
    """Each value in its proper type. Those that are None are left out."""
    settings = {}
    for name, value in given.items():
        setting = method.setting(name) or (SEED if name == SEED.name else None)  # harmless where nothing is random
        if setting is None:
            raise InputError(
                "{method} has no setting {name}. Its settings are {names}.",
                method=method.name,
                name=name,
                names=list(method.defaults()),
            )
        if name == K.name and isinstance(value, str) and value.strip().lower() == AUTO:
            settings[name] = AUTO
        elif value is not None:
            settings[name] = setting.parse(value)
    return settings


def typed_in_units(method: Method, given: Settings) -> Setting | None:
    """A setting that was given in the data's units, so that the columns must not be scaled unasked."""
    return next((each for each in method.settings if each.in_units and given.get(each.name) is not None), None)


def resolve(method: Method, data: Dataset, given: Settings) -> dict[str, Any]:
    given = parsed(method, given)
    auto_k = given.get("k") == AUTO
    settings = {name: given.get(name, default) for name, default in method.defaults().items()}
    if auto_k:
        settings["k"] = method.defaults()["k"]
    method.check_distance(data)
    _check_size(method, data, settings)
    for start in ("start_rows", "centres"):
        if isinstance(settings.get(start), Sized) and "k" in settings and given.get("k") is None:
            settings["k"] = len(settings[start])
    if auto_k:
        if method.choose_k is None:
            raise InputError("{method} can't choose k by itself. Give a number.", method=method.name)
        settings["k"] = method.choose_k(data, settings)
    suggested = method.suggest(data, settings)
    return {name: suggested.get(name) if value is None else value for name, value in settings.items()}


def _check_size(method: Method, data: Dataset, settings: Settings) -> None:
    if method.takes(data, settings):
        return
    able = [other for other in all_methods() if other is not method and other.takes(data, other.defaults())]
    rows, columns = method.limits_for(data, settings)
    sizes = {"method": method.name, "rows": rows, "columns": columns, "n": len(data), "d": data.points.shape[1]}
    if not able:
        raise InputError(
            "{method} takes at most {rows:,} rows and {columns:,} columns; this table has {n:,} and {d:,}.", **sizes
        )
    raise InputError(
        "{method} takes at most {rows:,} rows and {columns:,} columns; this table has {n:,} and {d:,}. Try {other}.",
        other=next((other for other in able if other.family == method.family), able[0]).name,
        **sizes,
    )
