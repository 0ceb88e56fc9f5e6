"""The Python interface."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from kmeans_gui.engine.dataset import Categories, Dataset
from kmeans_gui.engine.frames import parts_of
from kmeans_gui.engine.kernels.jit import always_compile
from kmeans_gui.engine.method import Method
from kmeans_gui.engine.methods import find_method
from kmeans_gui.engine.resolve import resolve
from kmeans_gui.engine.result import Result
from kmeans_gui.engine.run import final_result
from kmeans_gui.engine.settings import Settings


def cluster(
    points: object, k: int | str | None = None, *, method: str = "kmeans", scale: str = "none", **settings: Any
) -> Result:
    """Cluster anything like an n x d array. k is 2 unless given, or "auto"; other settings are the method's own."""
    result = final_result(*_request(points, k, method, scale, settings))
    result.data.forget()  # a script may keep many results
    return result


def steps(
    points: object, k: int | str | None = None, *, method: str = "kmeans", scale: str = "none", **settings: Any
) -> Iterator[Result]:
    """Every step on the way to what `cluster` returns."""
    chosen, data, given = _request(points, k, method, scale, settings)
    resolved = resolve(chosen, data, given)
    source = chosen.steps(data, resolved)
    first = next(source)  # now, so that bad input is refused by this call
    return (Result(chosen, data, resolved, step) for step in chain([first], source))


def _request(
    points: object, k: int | str | None, method_id: str, scale: str, settings: dict[str, Any]
) -> tuple[Method, Dataset, Settings]:
    always_compile()  # a script that clusters once is likely to do so again
    method = find_method(method_id)
    data = _dataset(points, scale, method.takes_text)
    if k is not None:
        settings["k"] = k
    if settings.get("init") is not None and not isinstance(settings["init"], str):
        settings.update(init="manual", centres=settings["init"])
    return method, data, settings


def _dataset(points: object, scale: str, takes_text: bool) -> Dataset:
    parts = parts_of(points, takes_text)
    categories = Categories.of(parts.text_names, parts.text) if parts.text else None
    return Dataset.of(parts.numbers(), scale, parts.names, categories=categories)
