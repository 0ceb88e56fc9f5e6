"""The Python interface."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any

from kmeans_gui.engine.auto_scale import choose_scale, columns_to_log, judged_rows
from kmeans_gui.engine.dataset import Categories, Dataset, numbered_columns
from kmeans_gui.engine.frames import Gaps, parts_of
from kmeans_gui.engine.kernels.jit import always_compile
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.preparing import SCALED_BY_DEFAULT, prepare
from kmeans_gui.engine.resolve import typed_in_units
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.run import Run
from kmeans_gui.engine.settings import AUTO, K
from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.engine.analysis.description import Description
    from kmeans_gui.engine.choosing_k.choose_k import Choice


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
    """Cluster anything like an n x d array. k is 2 unless given, or "auto"; other settings are the method's own.

    The method "auto" is chosen from the data, and so is k unless it is given.
    """
    run, gaps, reason = _request(points, k, method, scale, missing, distance, settings)
    result = Result(run.method, run.data, run.settings, run.last_step(), gaps, reason)
    run.data.forget()  # a script may keep many results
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
    run, gaps, reason = _request(points, k, method, scale, missing, distance, settings)
    source = run.method.steps(run.data, run.settings)
    first = next(source)  # now, so that bad input is refused by this call
    return (Result(run.method, run.data, run.settings, step, gaps, reason) for step in chain([first], source))


def describe(result: Result) -> "Description":
    """What a result's clusters are like, and whether they are real."""
    from kmeans_gui.engine.analysis.description import Description

    return Description(result)


def choose_k(
    points: object,
    *,
    up_to: int | None = None,
    scale: str = "none",
    missing: str | None = None,
    distance: str = "euclidean",
) -> "Choice":
    """The best k, a shortlist, and how clear the groups are. `up_to` tries every k that far, and no more."""
    from kmeans_gui.engine.choosing_k.choose_k import choose_k

    largest = None if up_to is None else replace(K, name="up_to", minimum=2).parse(up_to)
    return choose_k(_prepared(points, scale, missing, distance)[0], up_to=largest)


def _request(
    points: object,
    k: int | str | None,
    method_id: str,
    scale: str,
    missing: str | None,
    distance: str,
    settings: dict[str, Any],
) -> tuple[Run, Gaps, str]:
    """Also why the method or k was chosen, if it was."""
    if k is not None:
        settings["k"] = k
    if isinstance(method_id, str) and method_id == AUTO:
        from kmeans_gui.engine.analysis.find_groups import find_groups, wanted_k

        wanted = wanted_k(settings)
        data, gaps = _prepared(points, scale, missing, distance)
        found = find_groups(data, wanted)
        return (
            Run(find_method(found.method), data, {"seed": settings.get("seed"), **found.settings}),
            gaps,
            found.reason,
        )
    method = find_method(method_id)
    if settings.get("init") is not None and not isinstance(settings["init"], str):
        settings.update(init="manual", centres=settings["init"])
    if scale == AUTO and typed_in_units(method, settings):
        scale = "none"
    chooses_k = isinstance(k, str) and k.strip().lower() == AUTO
    data, gaps = _prepared(points, scale, missing, distance, method.takes_text, method.takes_singles and not chooses_k)
    if settings.get("start_rows") is not None:
        settings["start_rows"] = gaps.among_kept(settings["start_rows"])
    run = Run(method, data, settings)
    if not chooses_k:
        return run, gaps, ""
    from kmeans_gui.engine.choosing_k.choose_k import choice_behind

    choice = choice_behind(method, data, run.settings)
    return run, gaps, choice.reason if choice else ""


def _prepared(
    points: object,
    scale: str,
    missing: str | None,
    distance: str,
    takes_text: bool = False,
    takes_singles: bool = False,
) -> tuple[Dataset, Gaps]:
    always_compile()  # a script that clusters once is likely to do so again
    parts = parts_of(points, takes_text or distance == "gower")
    allow_gaps = missing is not None or distance == "matrix"
    as_given = scale == "none" and distance == "euclidean" and not allow_gaps
    values = parts.numbers(allow_gaps, singles=takes_singles and as_given)
    gaps = Gaps.of(values, None if distance == "matrix" else missing)
    names = parts.names or numbered_columns(values.shape[1])
    if scale == AUTO and distance not in SCALED_BY_DEFAULT:
        scale = "none"
    logged: tuple[int, ...] = ()
    if scale in (AUTO, "log"):
        sample = values[judged_rows(*values.shape)]
        # The names that an array is given would pass for those of a plot's axes.
        named = parts.names or [""] * len(names)
        scale, logged = choose_scale(sample, named) if scale == AUTO else (scale, columns_to_log(sample))
    if gaps.kept is not None and not gaps.kept.any():
        raise InputError("There are no points to cluster.")
    categories = Categories.of(parts.text_names, gaps.select_cells(parts.text)) if parts.text else None
    return prepare(gaps.select(values), names, scale, logged, distance, categories, complete=not allow_gaps), gaps
