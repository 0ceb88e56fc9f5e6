"""Cluster a table and see how it happens."""

from importlib import import_module
from typing import TYPE_CHECKING

from kmeans_gui.text import InputError

if TYPE_CHECKING:
    from kmeans_gui.engine.api import choose_k, cluster, describe, steps
    from kmeans_gui.engine.result import Result

__version__ = "2.0.0"
__all__ = ["InputError", "Result", "choose_k", "cluster", "describe", "steps"]

_ENGINE_MODULES = {"Result": "result", "choose_k": "api", "cluster": "api", "describe": "api", "steps": "api"}


def __getattr__(name: str) -> object:
    """The engine is imported at its first use, so that the program can still explain a library that fails to load."""
    if name not in _ENGINE_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.engine.{_ENGINE_MODULES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
