"""Bringing the description in an older project up to the present format."""

from typing import Any

from kmeans_gui.engine.methods import find_method
from kmeans_gui.text import Text

# Format 1 stored only the settings that were changed. These are release 1.0.0's values for the others.
_DEFAULTS_1: dict[str, dict[str, Any]] = {
    "kmeans": {"k": 2, "init": "weighted", "seed": 0, "max_iter": 1000, "refine": False},
    "kmedoids": {"k": 2},
    "clarans": {"k": 2, "searches": 2, "seed": 0},
    "kprototypes": {"k": 2, "max_iter": 500, "seed": 0},
    "agnes": {"k": 2, "linkage": "single"},
    "diana": {"k": 2},
    "birch": {"k": 2, "branching": 50, "passes": 3},
    "cure": {"k": 2, "representatives": 10, "shrink": 0.3, "seed": 0},
    "chameleon": {"k": 2, "alpha": 2.0},
    "optics": {"valleys": "cut", "xi": 0.05},
    "wavecluster": {"levels": 1, "wavelet": "hat"},
    "clique": {"prune": False},
    "gmm": {"k": 2, "covariance": "full", "show_bic": False, "start": "best", "max_iter": 1000, "seed": 0},
    "som": {"k": 2, "start": "plane", "epochs": 20, "neighbourhood": "gaussian", "final_radius": 0.4, "seed": 0},
}
# It drew these from the data, and kept no record of them.
_DRAWN_1 = {
    "clarans": ("neighbours",),
    "kprototypes": ("gamma",),
    "birch": ("threshold", "max_subclusters"),
    "cure": ("sample", "remove_outliers"),
    "chameleon": ("neighbours", "part_size"),
    "dbscan": ("eps", "min_points"),
    "optics": ("min_points", "eps", "min_size"),
    "sting": ("cells", "threshold", "min_rows"),
    "wavecluster": ("cells", "threshold", "min_rows"),
    "clique": ("intervals", "threshold", "subspace", "min_rows", "max_subspaces"),
    "gmm": ("tolerance",),
    "som": ("width", "height", "radius"),
}


def migrated(described: dict[str, Any]) -> tuple[dict[str, Any], tuple[Text, ...]]:
    """The description in the present format, and what the user should be told."""
    return _from_format_1(described) if described["version"] == 1 else (described, ())


def _from_format_1(old: dict[str, Any]) -> tuple[dict[str, Any], tuple[Text, ...]]:
    method, given = find_method(old["method"]), old["settings"]
    defaults = _DEFAULTS_1.get(method.id, {})
    if method.id == "kmeans" and (given.get("refine") or any(turn["centres"] is None for turn in old["turns"])):
        defaults = {**defaults, "every_row": True}  # its Improve took no sample
    described = {
        **old,
        "defaults": {name: value for name, value in defaults.items() if name not in given},
        "drawn": {},
        "preparation": {
            "scale": old["scale"],
            "missing": "leave-out",
            "distance": "euclidean",
            "log_columns": None,
            "left_out_ids": [],
            "decision": None,
        },
        "grades": {} if old["grades"] is None else old["grades"],  # without a version, they are read as 1.0.0's
    }
    drawn = [
        setting.label
        for setting in method.settings
        if given.get(setting.name) == "auto"
        or (setting.name in _DRAWN_1.get(method.id, ()) and setting.name not in given)
    ]
    notice = Text(
        "This project is from kmeans-gui 1.0.0, which did not save the settings that it drew from the data: {names}. "
        "They were drawn again, so the clusters may differ.",
        names=drawn,
    )
    return described, (notice,) if drawn else ()
