"""The lists that can follow the summary form, in their order. They stand apart so that `--help` needn't import more."""

from kmeans_gui.text import Text

LISTS = {
    "statistics": Text("Statistics"),
    "classes": Text("Classes"),
    "questions": Text("Questions"),
    "borderline": Text("Borderline students"),
    "resits": Text("Students who must resit"),
    "incomplete": Text("Incomplete students"),
    "overrides": Text("Overrides"),
    "groups": Text("Groups found by k-means"),
    "students": Text("Class list"),
}
