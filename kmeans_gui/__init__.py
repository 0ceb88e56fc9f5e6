"""Cluster a table and see how it happens."""

from kmeans_gui.engine.api import cluster, describe, steps
from kmeans_gui.engine.result import Result
from kmeans_gui.text import InputError

__version__ = "1.0.0"
__all__ = ["InputError", "Result", "cluster", "describe", "steps"]
