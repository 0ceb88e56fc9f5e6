"""From the settings that someone gave to the complete, checked set that a method runs with."""

from collections.abc import Sized
from typing import Any

from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.method import LONGEST_SECONDS, Method
from kmeans_gui.engine.methods import all_methods
from kmeans_gui.engine.settings import AUTO, INSIST, SEED, K, Setting, Settings
from kmeans_gui.text import InputError, duration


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
    _check_time(method, data, settings)
    for start in ("start_rows", "centres"):
        if isinstance(settings.get(start), Sized) and "k" in settings and given.get("k") is None:
            settings["k"] = len(settings[start])
    if auto_k:
        settings["k"] = (method.choose_k or _usual_k)(data, settings)
    return method.completed(data, settings)


def _usual_k(data: Dataset, settings: Settings) -> int:
    from kmeans_gui.engine.choosing_k.choose_k import choose_k  # late, for a quick start

    if data.categories and data.distance.name != "gower":
        raise InputError("With text columns, k can be chosen only by the Gower distance. Give a number.")
    return choose_k(data, settings.get("seed") or 0).k


def _check_size(method: Method, data: Dataset, settings: Settings) -> None:
    if method.takes(data, settings):
        return
    other = _alternative(method, data)
    rows, columns = method.limits_for(data, settings)
    sizes = {"method": method.name, "rows": rows, "columns": columns, "n": len(data), "d": data.points.shape[1]}
    if other is None:
        raise InputError(
            "{method} takes at most {rows:,} rows and {columns:,} columns; this table has {n:,} and {d:,}.", **sizes
        )
    raise InputError(
        "{method} takes at most {rows:,} rows and {columns:,} columns; this table has {n:,} and {d:,}. Try {other}.",
        other=other.name,
        **sizes,
    )


def _check_time(method: Method, data: Dataset, settings: Settings) -> None:
    seconds = 0.0 if settings.get(INSIST.name) else method.seconds(data, settings)
    if seconds <= LONGEST_SECONDS:
        return
    about = {"method": method.name, "time": duration(seconds), "insist": INSIST.label}
    if other := _alternative(method, data):
        raise InputError(
            "{method} would take about {time} on this table. Try {other}, or turn on “{insist}” (insist=yes).",
            other=other.name,
            **about,
        )
    raise InputError(
        "{method} would take about {time} on this table. Use fewer rows, or turn on “{insist}” (insist=yes).", **about
    )


def _alternative(method: Method, data: Dataset) -> Method | None:
    """One that can do the job, of the same family if possible."""
    others = sorted(all_methods(), key=lambda other: other.family != method.family)
    able = (other for other in others if other.id != method.id and other.takes(data, other.defaults()))
    return next((other for other in able if other.seconds(data, other.defaults()) <= LONGEST_SECONDS), None)
