"""The methods, in the order of the window's list. Each is the `METHOD` of the module named by its id."""

from importlib import import_module

from kmeans_gui.engine.method import Method
from kmeans_gui.progress import checkpoint
from kmeans_gui.text import InputError

METHOD_IDS = (
    *("kmeans", "kmedoids", "clarans", "kprototypes"),
    *("agnes", "diana", "birch", "cure", "chameleon"),
    *("dbscan", "optics", "hdbscan"),
    *("sting", "wavecluster", "clique"),
    *("gmm", "som"),
)


def find_method(method_id: str) -> Method:
    if method_id not in METHOD_IDS:
        raise InputError("There is no method {name}. Choose from {names}.", name=method_id, names=METHOD_IDS)
    method: Method = import_module(f"{__name__}.{method_id}").METHOD
    return method


def all_methods() -> list[Method]:
    methods = []
    for method_id in METHOD_IDS:
        checkpoint()  # the first time, each is imported
        methods.append(find_method(method_id))
    return methods
