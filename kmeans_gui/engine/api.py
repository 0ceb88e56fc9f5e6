"""The Python interface."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any

from kmeans_gui.engine.auto_scale import choose_scale, columns_to_log, judged_rows
from kmeans_gui.engine.dataset import Categories, numbered_columns
from kmeans_gui.engine.frames import Gaps, parts_of
from kmeans_gui.engine.kernels.jit import always_compile
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.preparing import SCALED_BY_DEFAULT, prepare
from kmeans_gui.engine.resolve import typed_in_units
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.settings import AUTO
from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.engine.analysis.description import Description


def cluster(
    points: object,
    k: int | str | None = None,
    *,
    method: str = "kmeans",
    scale: str = "none",
    missing: str | None = None,
    distance: str = "euclidean",
    **settings: Any,
) -> Result:
    """Cluster anything like an n x d array. k is 2 unless given, or "auto"; other settings are the method's own."""
    run, gaps = _request(points, k, find_method(method), scale, missing, distance, settings)
    result = Result(run.method, run.data, run.settings, run.last_step(), gaps)
    result.data.forget()  # a script may keep many results
    return result


def steps(
    points: object,
    k: int | str | None = None,
    *,
    method: str = "kmeans",
    scale: str = "none",
    missing: str | None = None,
    distance: str = "euclidean",
    **settings: Any,
) -> Iterator[Result]:
    """Every step on the way to what `cluster` returns."""
    run, gaps = _request(points, k, find_method(method), scale, missing, distance, settings)
    source = run.method.steps(run.data, run.settings)
    first = next(source)  # now, so that bad input is refused by this call
    return (Result(run.method, run.data, run.settings, step, gaps) for step in chain([first], source))


def describe(result: Result) -> "Description":
    """What a result's clusters are like, and whether they are real."""
    from kmeans_gui.engine.analysis.description import Description

    return Description(result)


def _request(
    points: object,
    k: int | str | None,
    method: Method,
    scale: str,
    missing: str | None,
    distance: str,
    settings: dict[str, Any],
) -> tuple[Run, Gaps]:
    always_compile()  # a script that clusters once is likely to do so again
    if k is not None:
        settings["k"] = k
    if settings.get("init") is not None and not isinstance(settings["init"], str):
        settings.update(init="manual", centres=settings["init"])
    parts = parts_of(points, method.takes_text or distance == "gower")
    values = parts.numbers(allow_gaps=missing is not None or distance == "matrix")
    gaps = Gaps.of(values, None if distance == "matrix" else missing)
    names = parts.names or numbered_columns(values.shape[1])
    if scale == AUTO and (distance not in SCALED_BY_DEFAULT or typed_in_units(method, settings)):
        scale = "none"
    logged: tuple[int, ...] = ()
    if scale in (AUTO, "log"):
        sample = values[judged_rows(*values.shape)]
        # The names that an array is given would pass for those of a plot's axes.
        named = parts.names or [""] * len(names)
        scale, logged = choose_scale(sample, named) if scale == AUTO else (scale, columns_to_log(sample))
    if gaps.kept is not None and not gaps.kept.any():
        raise InputError("There are no points to cluster.")
    if settings.get("start_rows") is not None:
        settings["start_rows"] = gaps.among_kept(settings["start_rows"])
    categories = Categories.of(parts.text_names, gaps.select_cells(parts.text)) if parts.text else None
    return Run(method, prepare(gaps.select(values), names, scale, logged, distance, categories), settings), gaps
