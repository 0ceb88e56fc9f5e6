"""From the settings to the first centres."""

from dataclasses import dataclass

from kmeans_gui.engine.arrays import Floats, Ints
from kmeans_gui.engine.dataset import Dataset
from kmeans_gui.engine.kmeans.starts import (
    checked_centres,
    checked_rows,
    kmeans_plus_plus_rows,
    random_rows,
    require_distinct,
    weighted_rows,
)
from kmeans_gui.engine.settings import Settings
from kmeans_gui.text import InputError


@dataclass(frozen=True, eq=False)
class Start:
    kind: str
    centres: Floats
    rows: Ints | None = None  # the rows that the centres are, if they are rows


def start_of(data: Dataset, settings: Settings) -> Start:
    k, kind = settings["k"], settings["init"]
    require_distinct(data, k)
    if settings.get("start_rows") is not None:
        kind, rows = "manual", checked_rows(data, settings["start_rows"], k)
    elif settings.get("centres") is not None:
        return Start("manual", checked_centres(data, settings["centres"], k))
    elif kind == "weighted":
        rows = weighted_rows(data, k)
    elif kind == "random":
        rows = random_rows(data, k, settings["seed"])
    elif kind == "kmeans++":
        rows = kmeans_plus_plus_rows(data, k, settings["seed"])
    else:
        raise InputError("A manual start needs a row or a centre for each cluster. Choose them, or another start.")
    return Start(kind, data.points[rows].astype(float), rows)
