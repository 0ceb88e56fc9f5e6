"""Facts about a result that the command line and the exported summary both give."""

import json
import re
import shlex
from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np

from kmeans_gui.data.centres import spell_centres
from kmeans_gui.data.clustering import Clustering
from kmeans_gui.data.features import Features
from kmeans_gui.engine.arrays import NOISE, Floats
from kmeans_gui.engine.result import Result


def noise_count(result: Result) -> int:
    return int(np.count_nonzero(result.labels == NOISE))


def settings_in_use(result: Result) -> dict[str, object]:
    """Those that applied and can be typed, including the ones drawn from the data."""
    applied = (setting.name for setting in result.method.settings if setting.applies(result.settings))
    return {name: result.settings[name] for name in applied if isinstance(result.settings[name], str | Real)}


def named_centres(clustering: Clustering) -> tuple[tuple[str, ...], Floats]:
    """A matrix of distances has no columns to give a centre in."""
    data, centres = clustering.features.data, clustering.result.centres
    return ((), centres[:, :0]) if data.distance.name == "matrix" else (data.column_names, centres)


def columns_in_use(features: Features) -> list[str]:
    categories = features.data.categories
    return [
        *(features.table.columns[index].name for index in features.columns),
        *(categories.names if categories else ()),
    ]


def preparation_in_use(features: Features) -> dict[str, Any]:
    """By the names of the command line's options. Rows count from 1."""
    data, preparation = features.data, features.preparation
    return {
        "scale": data.scaling.kind,
        "log_columns": [data.column_names[column] for column in data.scaling.logged],
        "missing": preparation.missing,
        "distance": data.distance.name,
        "leave_out": sorted((preparation.left_out_rows(features.table) + 1).tolist()),
    }


def start_in_use(clustering: Clustering) -> dict[str, Any]:
    """A start that was made by hand."""
    settings = clustering.result.settings
    if (rows := settings.get("start_rows")) is not None:
        return {"start_rows": (clustering.features.rows[list(rows)] + 1).tolist()}
    return {} if settings.get("centres") is None else {"start_centres": spell_centres(settings["centres"])}


def repeating_options(clustering: Clustering) -> list[str]:
    """The words after `kmeans-gui cluster FILE` that give the same clusters again."""
    features, result = clustering.features, clustering.result
    options: dict[str, Any] = {"columns": columns_in_use(features), "method": result.method.id}
    words: list[str] = []
    for name, value in (options | preparation_in_use(features) | start_in_use(clustering)).items():
        if text := ",".join(map(str, value)) if isinstance(value, list) else value:
            words += ["--" + name.replace("start_centres", "centres").replace("_", "-"), text]
    for name, value in settings_in_use(result).items():
        spelt = str(value).lower() if isinstance(value, bool) else str(value)
        words += ["-k", spelt] if name == "k" else ["--set", f"{name}={spelt}"]
    return words


def repeating_command(clustering: Clustering, file_name: str = "FILE", reading: Sequence[str] = ()) -> str:
    """`reading` are the options with which the file is read."""
    options = repeating_options(clustering)
    if "--transpose" in reading:  # its --columns are those that become rows
        options = options[2:]
    name = f"./{file_name}" if file_name.startswith("-") else file_name
    return " ".join(map(_quoted, ["kmeans-gui", "cluster", name, *reading, *options]))


def _quoted(word: str) -> str:
    """Double quotes suit every system's shell, but Bash and PowerShell look inside them for variables and commands."""
    if re.fullmatch(r"[\w.,=+-]+", word):
        return word
    return shlex.quote(word) if re.search(r"\$[^\s),]|[`!]", word) else json.dumps(word, ensure_ascii=False)
